package explain

// Where two terms fail to unify, and whether that is a slip of spelling.

import (
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/writer"
)

// searchedPairs bounds the search for a clash, which may be in a cyclic term.
const searchedPairs = 100_000

// clash is a pair of subterms that differ in their names, arities or values.
type clash struct{ left, right engine.Cell }

// firstClash unifies two terms from left to right, as far as it can.
func firstClash(m *engine.Machine, left, right engine.Cell) (clash, bool) {
	pending := []clash{{m.Deref(left), m.Deref(right)}}
	for count := 0; len(pending) > 0 && count < searchedPairs; count++ {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		a, b := m.Deref(next.left), m.Deref(next.right)
		if f := m.FunctorOf(a); a.IsCompound() && f == m.FunctorOf(b) {
			for i := f.Arity() - 1; i >= 0; i-- {
				pending = append(pending, clash{m.ArgOf(a, i), m.ArgOf(b, i)})
			}
		} else if !m.UnifiesIgnoringAttributes(a, b) {
			return clash{a, b}, true
		}
	}
	return clash{}, false
}

func (c clash) isSlip(m *engine.Machine) bool {
	return c.left.IsAtom() && c.right.IsAtom() && len(diagnostic.Near(m.AtomName(c.left), []string{m.AtomName(c.right)})) > 0
}

// describeClash says which parts of two terms clash, or returns "" if that is the whole of them.
func describeClash(leftNames, rightNames *namer, left, right engine.Cell) string {
	m := leftNames.m
	found, ok := firstClash(m, left, right)
	if !ok || found.left == m.Deref(left) {
		return ""
	}
	return leftNames.text(found.left) + " meets " + rightNames.text(found.right)
}

// clashOf is describeClash for the two sides of a goal. Where they clash only once a
// variable has been bound, it names that variable.
func (n *namer) clashOf(left, right engine.Cell) string {
	if where := describeClash(n, n, left, right); where != "" {
		return where
	}
	variables, _ := variablesIn(n.m, n.m.Cons(left, right))
	for _, v := range variables {
		if first, second, ok := valuesMet(n.m, v, left, right); ok {
			return n.text(v) + " would be both " + n.text(first) + " and " + n.text(second)
		}
	}
	return ""
}

// valuesMet returns two values that a variable meets in two terms, if they do not unify.
func valuesMet(m *engine.Machine, v, left, right engine.Cell) (first, second engine.Cell, ok bool) {
	pairs := []clash{{left, right}}
	for next := 0; next < min(len(pairs), largeTerm); next++ {
		a, b := pairs[next].left, pairs[next].right
		if b == v {
			a, b = b, a
		}
		switch f := m.FunctorOf(a); {
		case a == v && first == 0 && !b.IsVar():
			first = b
		case a == v && first != 0 && !m.UnifiesIgnoringAttributes(first, b):
			return first, b, true
		case a.IsCompound() && f == m.FunctorOf(b):
			for i := range f.Arity() {
				pairs = append(pairs, clash{m.ArgOf(a, i), m.ArgOf(b, i)})
			}
		}
	}
	return 0, 0, false
}

// comparedClauses bounds the work of looking for slips in one search.
const comparedClauses = 200_000

// checkedNames bounds the names of a query, and the parts of a goal, whose spelling is checked.
const checkedNames = 32

// spelling knows the names in a query that the program never mentions.
type spelling struct {
	m         *engine.Machine
	strangers []engine.Cell
	compared  int
}

func newSpelling(q Question) spelling {
	m := q.m
	s := spelling{m: m}
	m.Walk(q.goal, func(part engine.Cell) bool {
		if part.IsAtom() && part != engine.Nil && !slices.Contains(s.strangers, part) {
			s.strangers = append(s.strangers, part)
		}
		return len(s.strangers) < checkedNames
	})
	for p := range q.module.Definitions() {
		for clause := range p.Clauses() {
			if len(s.strangers) == 0 {
				return s
			}
			mark := m.Mark()
			m.Walk(m.Cons(m.LoadClause(clause)), func(part engine.Cell) bool {
				s.strangers = slices.DeleteFunc(s.strangers, func(name engine.Cell) bool { return name == part })
				return true
			})
			m.Undo(mark)
		}
	}
	return s
}

func (s *spelling) hasSlip(g *engine.Goal) bool {
	if len(s.strangers) == 0 || s.compared > comparedClauses {
		return false
	}
	_, meant := s.slipIn(g.Term, g.Definition)
	return meant != ""
}

// slipIn finds a clause that would match a goal further, if one of its names were not misspelt.
func (s *spelling) slipIn(goal engine.Cell, p *engine.Predicate) (written, meant string) {
	if !s.hasStranger(goal) {
		return "", ""
	}
	s.compared += p.ClauseCount()
	for _, d := range closestClauses(s.m, goal, p, engine.Edits{}, 1) {
		if d.wrong == 1 && d.isSlip && slices.Contains(s.strangers, d.slip.left) {
			return writer.QuoteAtom(s.m.AtomName(d.slip.left)), writer.QuoteAtom(s.m.AtomName(d.slip.right))
		}
	}
	return "", ""
}

// hasStranger looks among the first parts of a goal.
func (s *spelling) hasStranger(goal engine.Cell) (found bool) {
	seen := 0
	s.m.Walk(goal, func(part engine.Cell) bool {
		found = slices.Contains(s.strangers, part)
		seen++
		return !found && seen < checkedNames
	})
	return found
}
