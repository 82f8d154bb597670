package engine

// The standard order of terms: variables, then numbers, strings, atoms, and
// compounds by arity, name and arguments.

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strings"

	"gprolog/engine/ops"
	"gprolog/term/fraction"
)

// Compare returns a negative number, zero or a positive number as a comes
// before b, is identical to it, or comes after it.
func (m *Machine) Compare(a, b Cell) int {
	a, b = m.mem.deref(a), m.mem.deref(b)
	if !a.IsCompound() || !b.IsCompound() {
		return m.compareSimple(a, b)
	}
	for m.walk.start(); ; a, b = Nil, Nil {
		a, b = m.firstDifference(a, b)
		switch {
		case a == b:
			return 0
		case !a.IsCompound() || !b.IsCompound():
			if order := m.compareSimple(a, b); order != 0 {
				return order
			}
		case m.FunctorOf(a) == m.FunctorOf(b):
			m.descend(a, b)
		default:
			f, g := m.FunctorOf(a), m.FunctorOf(b)
			if f.Arity() != g.Arity() {
				return f.Arity() - g.Arity()
			}
			return m.compareAtoms(f.Name(), g.Name())
		}
	}
}

func (m *Machine) compareAtoms(a, b Cell) int {
	x, y := m.AtomName(a), m.AtomName(b)
	p, q := prefixOf(x), prefixOf(y)
	if p == q {
		return strings.Compare(x, y)
	}
	m.notePrefix(a, p)
	m.notePrefix(b, q)
	return cmp.Compare(p, q)
}

// prefixOf returns the start of a name as a number. An eighth byte would reach the sign.
func prefixOf(name string) (prefix Cell) {
	const size = 7
	if len(name) > size {
		return Cell(bits.ReverseBytes64(wordOf(name)) >> 8)
	}
	for i := range len(name) {
		prefix |= Cell(name[i]) << (8 * (size - 1 - i) & 63)
	}
	return prefix
}

// notePrefix lets compiled code compare an atom next time.
func (m *Machine) notePrefix(atom, prefix Cell) {
	entry := ops.Prefixes + atom>>32%ops.PrefixCount*ops.PrefixSize
	m.mem.set(entry+ops.PrefixAtom, atom)
	m.mem.set(entry+ops.PrefixBytes, prefix)
}

// firstDifference walks a and b, and then the pairs that m.walk has put off, up
// to a pair that may differ. It makes no call, and so runs in registers.
func (m *Machine) firstDifference(a, b Cell) (Cell, Cell) {
	mem, w := m.mem, &m.walk
	left, right, end := w.rest.left, w.rest.right, w.rest.end
	steps := w.steps
	for {
		// Lists that start alike need nothing put off.
		for a != b && a.IsCons() && b.IsCons() && mem.get(a-tagList) == mem.get(b-tagList) && steps < shortWalk {
			a, b = mem.deref(mem.get(a+(cellSize-tagList))), mem.deref(mem.get(b+(cellSize-tagList)))
			steps++
		}
		if a != b {
			sameFunctor := a.tag() == b.tag() && (a.IsCons() || a.tag() == tagStruct && mem.get(a-tagStruct) == mem.get(b-tagStruct))
			steps++
			if !sameFunctor || steps > shortWalk {
				w.rest, w.steps = pending{left, right, end}, steps
				return a, b
			}
			w.postpone(left, right, end)
			left, right, end = mem.pairs(a, b)
		} else if left == end {
			if w.depth == 0 {
				return a, b
			}
			left, right, end = w.resume()
		}
		a, b = mem.deref(mem.get(left)), mem.deref(mem.get(right))
		left, right = left+cellSize, right+cellSize
	}
}

const (
	rankVariable = iota
	rankFloat    // the standard puts every float before every integer
	rankNumber
	rankString
	rankAtom
	rankCompound
)

func (m *Machine) rank(c Cell) int {
	switch {
	case c.IsAtom():
		return rankAtom
	case c.IsVar():
		return rankVariable
	case c.IsCompound():
		return rankCompound
	case m.IsString(c):
		return rankString
	case c.IsFloat() && m.ISO:
		return rankFloat
	}
	return rankNumber
}

// compareSimple compares two terms that are not both compound.
func (m *Machine) compareSimple(a, b Cell) int {
	switch {
	case a == b:
		return 0
	case a.IsSmallInt() && b.IsSmallInt():
		return cmp.Compare(int64(a), int64(b))
	case a.IsAtom() && b.IsAtom():
		return m.compareAtoms(a, b)
	}
	rank := m.rank(a)
	if order := rank - m.rank(b); order != 0 {
		return order
	}
	switch rank {
	case rankVariable:
		return cmp.Compare(a, b)
	case rankString:
		x, _ := m.BorrowText(a)
		y, _ := m.BorrowText(b)
		return strings.Compare(x, y)
	}
	order, _ := m.CompareNumbers(a, b)
	if order != 0 {
		return order
	}
	// Of equal values, a float comes first, and -0.0 before 0.0.
	return m.tieBreak(a) - m.tieBreak(b)
}

func (m *Machine) tieBreak(number Cell) int {
	switch {
	case !number.IsFloat():
		return 2
	case math.Signbit(m.FloatValue(number)):
		return 0
	}
	return 1
}

// CompareNumbers compares two numbers by their values. If either is NaN
// they are not ordered, and NaN counts as the lesser.
func (m *Machine) CompareNumbers(a, b Cell) (order int, ordered bool) {
	x, xFits := m.exactFloat(a)
	y, yFits := m.exactFloat(b)
	var p, q big.Int
	switch {
	case xFits && yFits || math.IsNaN(x) || math.IsNaN(y):
		return cmp.Compare(x, y), !math.IsNaN(x) && !math.IsNaN(y)
	case a.IsFloat():
		return -m.compareWithFloat(b, x), true
	case b.IsFloat():
		return m.compareWithFloat(a, y), true
	case m.IsFraction(a) || m.IsFraction(b):
		return m.BorrowRational(a).Cmp(m.BorrowRational(b)), true
	}
	return m.BorrowBig(&p, a).Cmp(m.BorrowBig(&q, b)), true
}

// compareWithFloat rounds a fraction first, as SWI-Prolog does, so that 1r10 =:= 0.1.
// Where floats are further apart than integers, that would make the order circular.
func (m *Machine) compareWithFloat(rational Cell, f float64) int {
	switch value := m.BorrowRational(rational); {
	case math.IsInf(f, 0):
		return cmp.Compare(0, f)
	case math.Abs(f) < 1<<53:
		return cmp.Compare(value.Float(), f)
	default:
		return value.Cmp(fraction.Exactly(f))
	}
}

// exactFloat returns a number as a float, if that loses nothing.
func (m *Machine) exactFloat(c Cell) (float64, bool) {
	if c.IsFloat() {
		return m.mem.float(c), true
	}
	n := c.SmallInt()
	return float64(n), c.IsSmallInt() && -1<<53 <= n && n <= 1<<53
}
