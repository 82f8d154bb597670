package compiler

// A clause's guard is what can be known about it without binding anything: the
// shapes in its head, and the unifications and tests with which its body starts.
// Given some facts about a call, a guard may show that the clause must fail, or
// that it must reach its cut.

import (
	"slices"

	"gprolog/engine"
	"gprolog/engine/ops"
)

const (
	maxGuardDepth = 3
	maxConditions = 24
)

// spot is a place in a call: an argument, or an argument of what is at another spot.
type spot struct {
	parent    *spot
	parentKey engine.Cell // the functor that must be at parent
	argument  int
	depth     int
	// constant is set instead for a small integer that a guard compares with.
	constant engine.Cell
}

type conditionKind uint8

const (
	conditionOpaque conditionKind = iota // may fail or bind, but raises no error
	conditionKey
	conditionBox // a float, big integer or string, which only a search tells apart
	conditionType
	conditionOrder
	conditionCut
	conditionWake // goals may run here, if what came before has bound anything
)

// subject is what a condition is about: one spot, or two that are compared.
type subject struct{ spot, other *spot }

type condition struct {
	kind conditionKind
	subject
	accepts engine.Cell // a key, a typeSet or an orderSet
}

func (c condition) mayHaveEffect() bool { return c.kind == conditionOrder || c.kind == conditionWake }

type guard struct {
	engine.Compiled
	conditions []condition
	hasCut     bool
	// inHead holds the spots at which the head has more than a variable.
	inHead []*spot
	// unified holds the pairs of spots that the clause unifies before it can have any effect.
	unified []subject
}

// spots makes equal spots the same pointer, and numbers them.
type spots struct {
	interned map[spot]*spot
	numbers  map[*spot]int
}

func (s *spots) intern(wanted spot) *spot {
	if s.interned[wanted] == nil {
		s.interned[wanted] = &wanted
		s.numbers[&wanted] = len(s.numbers)
	}
	return s.interned[wanted]
}

type guardReader struct {
	m machine
	*spots
	guard
	variables map[engine.Cell]*spot
	inBody    bool
}

func (m machine) readGuard(clause *engine.Clause, all *spots) *guard {
	r := guardReader{m: m, spots: all, variables: map[engine.Cell]*spot{}}
	r.conditions = make([]condition, 0, 4)
	m.WithClause(clause, func(head, body engine.Cell) {
		for i, argument := range m.AppendArgs(nil, m.Deref(head)) {
			r.pattern(all.intern(spot{argument: i}), argument)
		}
		r.inBody = true
		mayWake := m.HasCoroutines() && !clause.Predicate.Module.Library
		for _, g := range m.parseBody(nil, clause.Predicate.Module, body) {
			if mayWake {
				r.add(conditionWake, subject{}, 0)
			}
			if !r.goal(&g) {
				break
			}
		}
	})
	return &r.guard
}

func (r *guardReader) add(kind conditionKind, about subject, accepts engine.Cell) {
	r.conditions = append(r.conditions, condition{kind, about, accepts})
}

func (r *guardReader) pattern(at *spot, term engine.Cell) {
	if !term.IsVar() && !r.inBody {
		r.inHead = append(r.inHead, at)
	}
	switch {
	case term.IsVar() && r.variables[term] == nil:
		r.variables[term] = at
	case term.IsVar() && !slices.ContainsFunc(r.conditions, condition.mayHaveEffect):
		r.unified = append(r.unified, subject{r.variables[term], at})
		fallthrough
	case term.IsVar() || at.depth >= maxGuardDepth || len(r.conditions) >= maxConditions:
		r.add(conditionOpaque, subject{}, 0)
	case term.IsBoxed():
		r.add(conditionBox, subject{spot: at}, tagOf(term))
	default:
		key := r.m.keyOf(term)
		r.add(conditionKey, subject{spot: at}, key)
		for i, argument := range r.m.AppendArgs(nil, term) {
			r.pattern(r.intern(spot{parent: at, parentKey: key, argument: i, depth: at.depth + 1}), argument)
		}
	}
}

// A key is what a switch tells terms apart by. Any list cell has the same.
const anyKey engine.Cell = 0

func (m machine) keyOf(term engine.Cell) engine.Cell {
	switch {
	case term.IsCons():
		return ops.TagList
	case term.IsCompound():
		return engine.Cell(m.FunctorOf(term))
	}
	return term
}

// goal adds the conditions of a goal, and reports whether the guard goes on.
func (r *guardReader) goal(g *goal) bool {
	switch g.kind {
	case goalCut:
		r.add(conditionCut, subject{}, 0)
		r.hasCut = true
	case goalType:
		if at := r.variables[r.m.ArgOf(g.term, 0)]; at != nil {
			r.add(conditionType, subject{spot: at}, g.accepts)
			return true
		}
	case goalUnify, goalOrder:
		left, right := r.m.ArgOf(g.term, 0), r.m.ArgOf(g.term, 1)
		if r.variables[left] == nil {
			left, right = right, left
		}
		if at := r.variables[left]; at != nil && (g.kind == goalUnify || g.accepts == ops.Equal && right.IsAtomic()) {
			r.pattern(at, right)
			return true
		}
	case goalCompare:
		left, right, accepts := r.operand(r.m.ArgOf(g.term, 0)), r.operand(r.m.ArgOf(g.term, 1)), g.accepts
		if left == nil || right == nil {
			return false
		}
		if r.numbers[left] > r.numbers[right] {
			left, right, accepts = right, left, accepts&ops.Equal|accepts&ops.Less<<2|accepts&ops.Greater>>2
		}
		r.add(conditionOrder, subject{left, right}, accepts)
		return true
	}
	return false
}

func (r *guardReader) operand(term engine.Cell) *spot {
	if term.IsSmallInt() {
		return r.intern(spot{constant: term})
	}
	return r.variables[term]
}

// fact is what a switch found out about a subject.
type fact struct {
	tag engine.Cell
	// key is anyKey if it is none of those that the switch looked for.
	key engine.Cell
	// order is 0 if the two spots did not both hold small integers.
	order orderSet
}

type facts map[subject]fact

type verdict uint8

const (
	undecided verdict = iota
	fails
	holds // of a whole guard: the clause reaches its cut
)

func verdictOf(ok bool) verdict {
	if ok {
		return holds
	}
	return fails
}

func (known facts) integerAt(at *spot) (engine.Cell, bool) {
	key := at.constant | known[subject{spot: at}].key
	return key, key.IsSmallInt()
}

// judge decides a condition. unbound says that no earlier one can have bound a variable.
func (known facts) judge(c condition, unbound bool) verdict {
	f, ok := known[c.subject]
	switch {
	case c.kind == conditionOrder:
		a, aKnown := known.integerAt(c.spot)
		if b, bKnown := known.integerAt(c.other); aKnown && bKnown {
			f.order = engine.Cell(ops.OrderOf(int(a.SmallInt() - b.SmallInt())))
		}
		if f.order != 0 {
			return verdictOf(f.order&c.accepts != 0)
		}
	case !ok:
	case c.kind == conditionKey && f.tag != ops.TagRef:
		return verdictOf(f.key == c.accepts)
	case c.kind == conditionBox && f.tag != ops.TagRef && f.tag != c.accepts:
		return fails
	case c.kind == conditionType && (f.tag != ops.TagRef || unbound):
		possible := typeSet(1) << f.tag
		if f.tag == ops.TagBox {
			possible |= ops.TypeString | ops.TypeFraction
		}
		if common := possible & c.accepts; common == 0 || common == possible {
			return verdictOf(common != 0)
		}
	}
	return undecided
}

// verdict decides a guard, and returns the conditions that might yet decide it,
// appended to an empty buffer.
func (known facts) verdict(g *guard, open []condition) (verdict, []condition) {
	for _, c := range g.conditions {
		if c.kind == conditionCut && len(open) == 0 {
			return holds, nil
		}
		if c.kind == conditionWake {
			if len(open) > 0 {
				return undecided, open // what woken goals write or throw must not be lost
			}
			continue
		}
		switch known.judge(c, len(open) == 0) {
		case fails:
			return fails, nil
		case undecided:
			// A comparison that is not decided may raise an error, which a
			// later condition must not hide.
			open = append(open, c)
			if c.kind == conditionOrder {
				return undecided, open
			}
		}
	}
	return undecided, open
}
