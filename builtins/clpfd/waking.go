package clpfd

// What happens when a unification binds a constrained variable.
//
// One unification can bind several variables, and they are woken one by one. So
// a propagator may meet a value that has not yet been checked against its
// variable's domain, or a variable that has no record yet. Neither does harm,
// since the other variables are still to be woken, but no propagator may assume
// that a domain is still within what it was.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/attribute"
)

var functorUnifyHook = engine.StaticFunctor("attr_unify_hook", 2)

// beforeWaking brings handles up to date, since a goal that wakes before this solver does may
// use it. A value goes into its handle. Two variables are merged early, unless that fails:
// the failure must wait for its turn.
func (s *solver) beforeWaking(goals engine.Cell) engine.Cell {
	var merges []engine.Cell
	for rest, isFirst := goals, true; rest != engine.True; isFirst = false {
		goal := rest
		rest = engine.True
		if s.FunctorOf(goal) == engine.FunctorAnd {
			goal, rest = s.ArgOf(goal, 0), s.ArgOf(goal, 1)
		}
		attributes, value := s.ArgOf(goal, 0), s.ArgOf(goal, 1)
		record, _ := attribute.Find(s.Machine, attributes, atomClpfd)
		switch {
		case !s.fields.Is(record, functorRecord) || isFirst && s.ArgOf(attributes, attribute.Module) == atomClpfd:
		case value.IsVar():
			merges = append(merges, s.Compound(engine.FunctorQualified, atomClpfd, s.Compound(functorUnifyHook, record, value)))
		case s.IsInteger(value):
			s.takeValue(record, s.integerOf(value))
		}
	}
	for _, merge := range slices.Backward(merges) {
		goals = s.Compound(engine.FunctorAnd, s.Term("ignore", merge), goals)
	}
	return goals
}

// takeValue makes n the whole domain in a record, and reports whether it was in that.
func (s *solver) takeValue(record engine.Cell, n integer) bool {
	if !s.contains(s.domainIn(record), n) {
		return false
	}
	s.SetField(engine.Cell(s.handleIn(record)), handleDomain, engine.Cell(s.singleton(n)))
	return true
}

// wake is called after a unification has bound the variable that had this record.
func (s *solver) wake(record, value engine.Cell) bool {
	if value.IsVar() {
		return s.merge(record, value)
	}
	if !s.IsInteger(value) {
		attribute.Refuse(s.Machine, s.Term("type_error", s.Atom("integer"), value), "so it can only be an integer")
	}
	n := s.integerOf(value)
	if !s.takeValue(record, n) {
		return false
	}
	s.announce(record, n)
	return true
}

// merge passes the constraints in a record on to the variable x. It leaves the record
// empty, so that waking it again does nothing.
func (s *solver) merge(record, x engine.Cell) bool {
	s.constrain(x)
	old := s.handleIn(record)
	d := s.domainAt(old)
	// A group in another variable's list keeps the old handle, and must not find a bitset there.
	s.SetField(engine.Cell(old), handleDomain, engine.Cell(s.allIntegers()))
	for event := onValue; event <= onDomain; event++ {
		for p := range s.ungrouped(s.ArgOf(record, event)) {
			if s.isDead(p) {
				continue
			}
			x = s.fields.Deref(x)
			if x.IsVar() && s.mentionsTwice(p, x) && !s.simplify(p) {
				return false
			}
			x = s.fields.Deref(x)
			s.replaceHandle(p, old, s.handleOf(x))
			s.watch(p, event, x)
			s.schedule(p)
		}
		s.SetField(record, event, engine.Nil)
	}
	s.SetField(record, fieldHandle, engine.Cell(s.newHandle(s.allIntegers(), x)))
	return s.restrictTo(x, d)
}
