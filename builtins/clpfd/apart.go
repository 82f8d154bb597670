package clpfd

// X #\= Y+C and abs(X-Y) #\= C, which act only when X or Y is bound. Several on one pair
// mostly follow one another, as for two queens. Those share one place in the variables'
// lists, as a group, and deliver removes all that they forbid at once.

import (
	"iter"

	"gprolog/engine"
)

// The operands of a group, after X and Y.
const (
	groupMembers = 2 // a list, newest first
	groupMasks   = 3 // for X and then Y, two bitsets of what it cannot be: if the other is 0, and if it is 59
)

// postApart takes two different variables.
func (s *solver) postApart(k kind, x, y engine.Cell, c integer) bool {
	x, first := s.constrain(x)
	y, second := s.constrain(y)
	p := s.newPropagator(k, engine.Cell(s.handleIn(first)), engine.Cell(s.handleIn(second)), s.cell(c))
	a, b := s.fields.Get(first, onValue), s.fields.Get(second, onValue)
	if !a.IsCons() || !b.IsCons() || s.Head(a) != s.Head(b) || s.kind(propagator(s.Head(a))) > kindGroup {
		s.watch(p, onValue, x, y)
		return true
	}
	group := propagator(s.Head(a))
	if s.kind(group) != kindGroup {
		earlier := group
		group = s.newPropagator(kindGroup, s.field(p, 0), s.field(p, 1), engine.Nil, zero, zero, zero, zero)
		s.join(group, earlier)
		s.SetField(first, onValue, s.Cons(engine.Cell(group), s.Tail(a)))
		s.SetField(second, onValue, s.Cons(engine.Cell(group), s.Tail(b)))
	}
	s.join(group, p)
	s.NoteConstrained(x)
	s.NoteConstrained(y)
	return true
}

func (s *solver) join(group, p propagator) {
	s.setOperand(group, groupMembers, s.Cons(engine.Cell(p), s.field(group, groupMembers)))
	for side := range 2 {
		at := groupMasks + 2*side
		for i, other := range [...]integer{0, bitsetSize - 1} {
			a, b := s.forbidden(p, binding{handle: s.handle(group, 1-side), value: other})
			s.setOperand(group, at+i, s.field(group, at+i)|bitOf(a)|bitOf(b))
		}
	}
}

// ungrouped yields a list of propagators, with its members in place of each group.
func (s *solver) ungrouped(list engine.Cell) iter.Seq[propagator] {
	return func(yield func(propagator) bool) {
		for p := range s.Elements(list) {
			if s.kind(propagator(p)) != kindGroup {
				if !yield(propagator(p)) {
					return
				}
				continue
			}
			for member := range s.Elements(s.field(propagator(p), groupMembers)) {
				if !yield(propagator(member)) {
					return
				}
			}
		}
	}
}

// forbidden returns the values, which may be the same, that a binding denies to p's other variable.
func (s *solver) forbidden(p propagator, b binding) (integer, integer) {
	c := s.constant(p, 2)
	if s.handle(p, 0) == b.handle {
		c = -c
	}
	n := s.add(b.value, c)
	if s.kind(p) == kindDistance {
		return n, s.add(b.value, -c)
	}
	return n, n
}

func (s *solver) keepApart(p propagator, b binding) bool {
	other := s.handle(p, 0)
	if other == b.handle {
		other = s.handle(p, 1)
	}
	first, second := s.forbidden(p, b)
	return s.remove(other, first) && (second == first || s.remove(other, second))
}

func (s *solver) enforceApart(p propagator) bool {
	for side := range 2 {
		if x := s.operand(p, side); !x.IsVar() {
			return s.keepApart(p, binding{handle: s.handle(p, side), value: s.integerOf(x)})
		}
	}
	return true
}
