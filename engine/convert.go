package engine

// Conversion between cells and the Go values of package term.

import (
	"strconv"

	"gprolog/term"
)

// Put builds t on the heap. Variable number i of t becomes variables[i]; where
// that is missing or 0 it is made, and the completed slice is returned.
func (m *Machine) Put(t *term.Term, variables []Cell) (Cell, []Cell) {
	type job struct {
		terms []term.Term
		at    address
	}
	root := m.allocate(1)
	jobs := make([]job, 0, 16)
	for at := root; ; {
		var c Cell
		switch t.Kind {
		case term.Variable:
			for int(t.Int) >= len(variables) {
				variables = append(variables, 0)
			}
			if variables[t.Int] == 0 {
				variables[t.Int] = at
			}
			c = variables[t.Int]
		case term.Atom:
			c = m.Atom(t.Text)
		case term.Integer:
			c = m.Int(t.Int)
		case term.Compound:
			c = m.Atom(t.Text)
			if len(t.Args) > 0 {
				var args address
				c, args = m.newCompound(NewFunctor(c, len(t.Args)))
				jobs = append(jobs, job{t.Args, args})
			}
		default:
			c = m.putConstant(t)
		}
		m.mem.set(at, c)
		if len(jobs) == 0 {
			return m.Deref(root), variables
		}
		next := &jobs[len(jobs)-1]
		t, at = &next.terms[0], next.at
		next.terms, next.at = next.terms[1:], at+cellSize
		if len(next.terms) == 0 {
			jobs = jobs[:len(jobs)-1]
		}
	}
}

// putConstant builds a string or a number.
func (m *Machine) putConstant(t *term.Term) Cell {
	switch t.Kind {
	case term.Integer:
		return m.Int(t.Int)
	case term.BigInteger:
		return m.BigInt(t.Big)
	case term.Rational:
		return m.Rational(t.Fraction())
	case term.Float:
		return m.Float(t.Float)
	}
	return m.NewString(t.Text)
}

// Export returns c as a Go value, in which parts that are shared on the heap
// are shared too. Variables are numbered in order of appearance. It raises a
// type error if c is cyclic.
func (m *Machine) Export(c Cell) term.Term {
	if !m.IsAcyclic(c) {
		m.TypeError("acyclic_term", c)
	}
	type job struct {
		c    Cell
		into *term.Term
	}
	var root term.Term
	numbers := map[Cell]int64{}
	shared := map[Cell][]term.Term{}
	for jobs := []job{{m.Deref(c), &root}}; len(jobs) > 0; {
		c, t := jobs[len(jobs)-1].c, jobs[len(jobs)-1].into
		jobs = jobs[:len(jobs)-1]
		switch {
		case c.IsVar():
			if _, ok := numbers[c]; !ok {
				numbers[c] = int64(len(numbers))
			}
			*t = term.Term{Kind: term.Variable, Int: numbers[c], Text: "_" + strconv.FormatInt(numbers[c], 10)}
		case c.IsCompound():
			f := m.FunctorOf(c)
			*t = term.Term{Kind: term.Compound, Text: m.AtomName(f.Name()), Args: shared[c]}
			if t.Args == nil {
				t.Args = make([]term.Term, f.Arity())
				shared[c] = t.Args
				for i := f.Arity() - 1; i >= 0; i-- {
					jobs = append(jobs, job{m.ArgOf(c, i), &t.Args[i]})
				}
			}
		default:
			*t = m.exportAtomic(c)
		}
	}
	return root
}

func (m *Machine) exportAtomic(c Cell) term.Term {
	switch {
	case c.IsAtom():
		return term.Term{Kind: term.Atom, Text: m.AtomName(c)}
	case c.IsSmallInt():
		return term.Term{Kind: term.Integer, Int: c.SmallInt()}
	case c.IsFloat():
		return term.Term{Kind: term.Float, Float: m.FloatValue(c)}
	case m.IsFraction(c):
		return term.NewRational(m.BorrowRational(c).Rat())
	case m.IsString(c):
		return term.Term{Kind: term.String, Text: m.StringValue(c)}
	}
	return term.NewInteger(m.BigValue(c))
}
