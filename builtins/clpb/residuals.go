package clpb

// A store as goals, in SWI-Prolog's form. It is split into parts over fewer
// variables, and each is written as an exclusive or of products: its algebraic
// normal form. Both steps can take exponential time, so each has a limit.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/attribute"
)

const (
	// mostSplittingWork bounds the nodes that are looked at in the search for parts.
	mostSplittingWork = 1 << 22
	mostProducts      = 1 << 10
)

// residualGoals returns the goals for the store of a record. It takes the attribute
// from all that it describes, so that each is described once. A variable that
// has lost its attribute already is left out.
func (s *solver) residualGoals(record engine.Cell) (goals []engine.Cell) {
	s.include(record)
	f := s.quantify(s.load(), s.or, func(level int) bool { return !s.slots[level].isAtom && !s.isLive(s.slots[level]) })
	sat := func(formula engine.Cell) {
		goals = append(goals, s.Qualify(s.Module(atomClpb), s.Term("sat", formula)))
	}
	s.isMonotonic = s.hasFlag("clpb_monotonic", engine.True)
	if f > truth && s.hasFlag("clpb_residuals", s.Atom("bdd")) {
		goals = append(goals, s.Qualify(s.Module(atomClpb), s.Term("$clpb_bdd", s.nodeList(f))))
	} else {
		for _, part := range s.parts(f) {
			sat(s.formulaOf(part))
		}
	}
	for level, u := range s.extract(f).usages(len(s.slots)) {
		if v := s.slots[level]; s.isLive(v) {
			if !u.isTested() {
				sat(s.Compound(functorSame, s.written(level), s.written(level)))
			}
			attribute.Delete(s.Machine, v.cell, atomClpb)
		}
	}
	return goals
}

// written returns the variable or atom at a level, as a formula has it.
func (s *solver) written(level int) engine.Cell {
	v := s.slots[level]
	if s.isMonotonic && !v.isAtom {
		return s.Compound(functorVariable, v.cell)
	}
	return v.cell
}

// nodeList returns node(N)-(v(X, Level) -> High ; Low) for each node of f, from the top level down.
func (s *solver) nodeList(f ref) engine.Cell {
	levels, count := make([][]engine.Cell, len(s.slots)), 0
	fold(s.extract(f), s.Atom("false"), engine.True, func(n node, low, high engine.Cell) engine.Cell {
		count++
		name := s.Term("node", engine.SmallInt(count))
		test := s.Term("v", s.slots[n.level()].cell, engine.SmallInt(n.level()))
		choice := s.Compound(engine.FunctorOr, s.Term("->", test, high), low)
		levels[n.level()] = append(levels[n.level()], s.Compound(engine.FunctorPair, name, choice))
		return name
	})
	return s.List(slices.Concat(levels...)...)
}

// parts returns functions whose conjunction is f.
func (s *solver) parts(f ref) (parts []ref) {
	said, work := truth, mostSplittingWork
	for pending := []ref{f}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if s.and(said, next) == said {
			continue
		}
		if first, second, ok := s.split(next, &work); ok {
			pending = append(pending, second, first)
		} else {
			parts, said = append(parts, next), s.and(said, next)
		}
	}
	return s.withoutRedundant(parts)
}

// withoutRedundant drops each part that the others imply.
func (s *solver) withoutRedundant(parts []ref) (needed []ref) {
	later := slices.Repeat([]ref{truth}, len(parts))
	for i := len(parts) - 1; i > 0; i-- {
		later[i-1] = s.and(parts[i], later[i])
	}
	earlier := truth
	for i, part := range parts {
		if others := s.and(earlier, later[i]); s.and(others, part) != others {
			needed, earlier = append(needed, part), s.and(earlier, part)
		}
	}
	return needed
}

// split looks for two variables such that f is the conjunction of what it says
// without the one and what it says without the other.
func (s *solver) split(f ref, work *int) (first, second ref, ok bool) {
	d := s.extract(f)
	var earlier []ref
	for level, u := range d.usages(len(s.slots)) {
		if !u.isTested() || s.slots[level].isAtom {
			continue
		}
		*work -= len(d)*(len(earlier)+1) + int(f)/16
		if *work < 0 {
			break
		}
		first = s.without(f, level)
		for _, second := range earlier {
			if s.and(first, second) == f {
				return first, second, true
			}
		}
		earlier = append(earlier, first)
	}
	return f, f, false
}

// products returns the normal form of f as lists of levels, unless it is too long.
// With X on top, f is low # X*(low # high).
func (s *solver) products(f ref) (products [][]int, ok bool) {
	type job struct {
		f       ref
		factors []int
	}
	for jobs := []job{{f, nil}}; len(jobs) > 0 && len(products)+len(jobs) <= mostProducts; ok = len(jobs) == 0 {
		next := jobs[len(jobs)-1]
		jobs = jobs[:len(jobs)-1]
		if n := s.nodes[next.f]; next.f > truth {
			jobs = append(jobs, job{s.xor(n.low(), n.high()), append(slices.Clip(next.factors), n.level())}, job{n.low(), next.factors})
		} else if next.f == truth {
			products = append(products, next.factors)
		}
	}
	return products, ok
}

// formulaOf writes f as an equation, if its first product is one variable.
func (s *solver) formulaOf(f ref) engine.Cell {
	products, ok := s.products(f)
	if !ok {
		return s.decisions(f)
	}
	// Atoms go last.
	order := func(a, b int) int { return s.placeOf(a) - s.placeOf(b) }
	for _, factors := range products {
		slices.SortFunc(factors, order)
	}
	slices.SortFunc(products, func(a, b []int) int { return slices.CompareFunc(a, b, order) })
	relation, rest := functorDifferent, products
	if len(rest[0]) == 0 {
		relation, rest = functorSame, rest[1:]
	}
	if len(rest) < 2 || len(rest[0]) > 1 {
		return s.sum(products)
	}
	return s.Compound(relation, s.written(rest[0][0]), s.sum(rest[1:]))
}

func (s *solver) placeOf(level int) int {
	if s.slots[level].isAtom {
		return leafLevel + level
	}
	return level
}

func (s *solver) sum(products [][]int) engine.Cell {
	sum := zero
	for _, factors := range products {
		product := one
		for _, level := range factors {
			product = s.join(functorAnd, product, s.written(level), one)
		}
		sum = s.join(functorXor, sum, product, zero)
	}
	return sum
}

// join returns f(left, right), without an operand that makes no difference.
func (s *solver) join(f engine.Functor, left, right, neutral engine.Cell) engine.Cell {
	switch neutral {
	case left:
		return right
	case right:
		return left
	}
	return s.Compound(f, left, right)
}

// decisions writes f node by node, as X*High + ~X*Low. Its parts are shared as the nodes are.
func (s *solver) decisions(f ref) engine.Cell {
	given := func(condition, rest engine.Cell) engine.Cell {
		if rest == zero {
			return zero
		}
		return s.join(functorAnd, condition, rest, one)
	}
	return fold(s.extract(f), zero, one, func(n node, low, high engine.Cell) engine.Cell {
		x := s.written(n.level())
		return s.join(functorOr, given(x, high), given(s.Compound(functorNot, x), low), zero)
	})
}
