package clpfd

// A handle is the term '$handle'(Domain, Variable). The commonest propagators have handles
// as operands, and so read and narrow a domain without asking whether its variable is
// bound. One that has a value keeps that as its domain; waking.go sees to that after a unification.
//
// A handle leads to propagators only through its variable. So attributes are not
// cyclic terms, and a bound variable keeps nothing from the collector.

import (
	"gprolog/engine"
	"gprolog/system/attribute"
)

type handle engine.Cell

// The arguments of a handle.
const (
	handleDomain = iota
	handleVariable
)

var functorHandle = engine.StaticFunctor("$handle", 2)

func (s *solver) newHandle(d domain, x engine.Cell) handle {
	h := s.NewStructure(functorHandle)
	s.fields.Overwrite(h, handleDomain, engine.Cell(d))
	s.fields.Overwrite(h, handleVariable, x)
	return handle(h)
}

// handleOf takes an integer or an unbound variable.
func (s *solver) handleOf(x engine.Cell) handle {
	if !x.IsVar() {
		return s.newHandle(s.singleton(s.integerOf(x)), x)
	}
	_, record := s.constrain(x)
	return s.handleIn(record)
}

func (s *solver) domainAt(h handle) domain { return domain(s.fields.Get(engine.Cell(h), handleDomain)) }

func (s *solver) variableAt(h handle) engine.Cell {
	return s.fields.Deref(s.fields.Get(engine.Cell(h), handleVariable))
}

// remove is exclude for a handle.
func (s *solver) remove(h handle, n integer) bool {
	d := s.domainAt(h)
	if !d.isBitset() {
		return s.narrow(h, s.without(d, n))
	}
	members := d.bits() &^ (1 << uint64(n))
	return members == d.bits() || s.narrowBits(h, members)
}

// narrow gives h a part of its domain, and schedules the propagators that care.
func (s *solver) narrow(h handle, d domain) bool {
	old := s.domainAt(h)
	if d == old || d == emptyDomain {
		return d == old
	}
	hull := s.hull(d)
	if s.equal(hull.low, hull.high) {
		return s.bind(h, hull.low)
	}
	if !d.isPacked() && hull.isVast() && s.keepsMoving(s.variableAt(h), hull) {
		s.SetField(engine.Cell(h), handleDomain, engine.Cell(d))
		s.NoteConstrained(s.variableAt(h))
		return true
	}
	s.change(h, d, hull != s.hull(old))
	return true
}

// narrowBits is narrow for a bitset that loses members.
func (s *solver) narrowBits(h handle, members uint64) bool {
	if members&(members-1) == 0 {
		return members != 0 && s.bind(h, hullOfBits(members).low)
	}
	// A bound moves if the highest or the lowest bit of all is among those lost.
	lost := s.domainAt(h).bits() &^ members
	s.change(h, bitset(members), lost > members || lost&-lost < members&-members)
	return true
}

// change is narrow for a domain that is known to be smaller, and to have several members.
func (s *solver) change(h handle, d domain, boundsMove bool) {
	s.SetField(engine.Cell(h), handleDomain, engine.Cell(d))
	f, x := s.fields, s.variableAt(h)
	if !x.IsVar() {
		return
	}
	record := f.Attribute(x, atomClpfd)
	if !f.Is(record, functorRecord) {
		_, record = s.constrain(x)
	}
	if waiting := f.Get(record, onBounds); waiting != engine.Nil && boundsMove {
		s.scheduleAll(waiting)
	}
	if waiting := f.Get(record, onDomain); waiting != engine.Nil {
		s.scheduleAll(waiting)
	}
	s.NoteConstrained(x)
}

// bind leaves h only n, which is one of several in its domain.
func (s *solver) bind(h handle, n integer) bool {
	s.SetField(engine.Cell(h), handleDomain, engine.Cell(s.singleton(n)))
	f, x := s.fields, s.variableAt(h)
	if !x.IsVar() {
		return true
	}
	record := f.Attribute(x, atomClpfd)
	if f.Is(record, functorRecord) && s.handleIn(record) == h && f.Get(f.Attributes(x), attribute.Rest) == engine.Nil {
		s.announce(record, n)
		s.BindWithoutWaking(x, s.cell(n))
		return true
	}
	if record, ok := s.recordOf(x); ok && s.handleIn(record) == h {
		s.announce(record, n)
	}
	return s.Unify(x, s.cell(n)) // which wakes the other attributes
}

// announce schedules all that waits for a variable that is now n.
func (s *solver) announce(record engine.Cell, n integer) {
	f := s.fields
	if waiting := f.Get(record, onValue); waiting != engine.Nil {
		s.bindings = append(s.bindings, binding{s.handleIn(record), waiting, n})
	}
	if waiting := f.Get(record, onBounds); waiting != engine.Nil {
		s.scheduleAll(waiting)
	}
	if waiting := f.Get(record, onDomain); waiting != engine.Nil {
		s.scheduleAll(waiting)
	}
}
