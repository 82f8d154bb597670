package clpfd

// A constrained variable has a record as its clpfd attribute: its handle, which holds
// its domain, and a list of the propagators that wait for each kind of change to that.
// A variable whose domain shrinks to one value is bound to that value.

import (
	"gprolog/engine"
	"gprolog/system/attribute"
)

// The arguments of a record.
const (
	fieldHandle = iota
	onValue     // the variable is bound
	onBounds    // its least or greatest value changes
	onDomain    // it loses any value
	fieldMoves  // see keepsMoving
)

var (
	atomClpfd     = engine.StaticAtom("clpfd")
	functorRecord = engine.StaticFunctor("$domain", 5)
	zero, one     = engine.SmallInt(0), engine.SmallInt(1)
	everything    = interval{inf, sup}
)

func (s *solver) recordOf(x engine.Cell) (engine.Cell, bool) {
	// It is mostly the first attribute.
	if record := s.fields.Attribute(x, atomClpfd); s.fields.Is(record, functorRecord) {
		return record, true
	}
	if s.Attributes(x) == engine.Nil {
		return 0, false
	}
	record, ok := attribute.Get(s.Machine, x, atomClpfd)
	if ok {
		s.mustBeRecord(record)
	}
	return record, ok
}

// mustBeRecord refuses what a program has put in the attribute itself.
func (s *solver) mustBeRecord(c engine.Cell) {
	if s.FunctorOf(c) != functorRecord {
		s.TypeError("clpfd_attribute", c)
	}
}

// constrain returns the unbound variable x and its record, which it makes if need be.
func (s *solver) constrain(x engine.Cell) (variable, record engine.Cell) {
	record, ok := s.recordOf(x)
	if !ok {
		return s.newRecord(x, s.allIntegers())
	}
	return x, record
}

func (s *solver) newRecord(x engine.Cell, d domain) (variable, record engine.Cell) {
	h := s.newHandle(d, zero) // the variable moves when it gets its first attribute
	record = s.Compound(functorRecord, engine.Cell(h), engine.Nil, engine.Nil, engine.Nil, zero)
	x = attribute.Put(s.Machine, x, atomClpfd, record)
	s.fields.Overwrite(engine.Cell(h), handleVariable, x)
	return x, record
}

func (s *solver) handleIn(record engine.Cell) handle {
	return handle(s.fields.Get(record, fieldHandle))
}
func (s *solver) domainIn(record engine.Cell) domain { return s.domainAt(s.handleIn(record)) }

// The functions below take a variable or an integer, which they dereference.

func (s *solver) domainOf(x engine.Cell) domain {
	x = s.fields.Deref(x)
	if x.IsVar() {
		if record, ok := s.recordOf(x); ok {
			return s.domainIn(record)
		}
	}
	return s.newDomain(set{s.bounds(x)})
}

func (s *solver) setOf(x engine.Cell) set { return s.appendSet(nil, s.domainOf(x)) }

func (s *solver) bounds(x engine.Cell) interval {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		n := s.integerOf(x)
		return interval{n, n}
	}
	if record, ok := s.recordOf(x); ok {
		return s.hull(s.domainIn(record))
	}
	return everything
}

func (s *solver) canBe(x engine.Cell, n integer) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		return s.equal(s.integerOf(x), n)
	}
	return s.contains(s.domainOf(x), n)
}

// assign binds x to n. Like all that narrow a domain, it reports whether a value is left.
func (s *solver) assign(x engine.Cell, n integer) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		return s.equal(s.integerOf(x), n)
	}
	record, ok := s.recordOf(x)
	if !ok {
		return s.Unify(x, s.cell(n))
	}
	return s.contains(s.domainIn(record), n) && s.bind(s.handleIn(record), n)
}

// exclude removes n from the domain of x.
func (s *solver) exclude(x engine.Cell, n integer) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		return !s.equal(s.integerOf(x), n)
	}
	return s.remove(s.handleOf(x), n)
}

// confine keeps x within an interval, which may be empty.
func (s *solver) confine(x engine.Cell, i interval) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		return s.covers(i, s.bounds(x))
	}
	h := s.handleOf(x)
	d := s.domainAt(h)
	return s.covers(i, s.hull(d)) || !s.isEmpty(i) && s.narrow(h, s.clip(d, i))
}

func (s *solver) atLeast(x engine.Cell, n integer) bool { return s.confine(x, interval{n, sup}) }
func (s *solver) atMost(x engine.Cell, n integer) bool  { return s.confine(x, interval{inf, n}) }

// restrict keeps x within a set.
func (s *solver) restrict(x engine.Cell, a set) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		return s.within(s.domainOf(x), a) != emptyDomain
	}
	record, ok := s.recordOf(x)
	if !ok && len(a) == 1 && a[0].low.isModest() && a[0].high.isModest() && a[0].low < a[0].high {
		s.newRecord(x, a[0].packed())
		return true
	}
	if !ok {
		_, record = s.constrain(x)
	}
	return s.narrow(s.handleIn(record), s.within(s.domainIn(record), a))
}

// restrictTo keeps x within a domain.
func (s *solver) restrictTo(x engine.Cell, d domain) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		return s.contains(d, s.integerOf(x))
	}
	record, ok := s.recordOf(x)
	if !ok && d == truthValues {
		s.newRecord(x, d)
		return true
	}
	if !ok {
		_, record = s.constrain(x)
	}
	return s.narrow(s.handleIn(record), s.common(s.domainIn(record), d))
}

// equate unifies x and y. If both are variables the engine wakes one later; see merge.
func (s *solver) equate(x, y engine.Cell) bool {
	x, y = s.Deref(x), s.Deref(y)
	switch {
	case !x.IsVar():
		return s.assign(y, s.integerOf(x))
	case !y.IsVar():
		return s.assign(x, s.integerOf(y))
	}
	if _, ok := s.recordOf(y); !ok {
		x, _ = s.constrain(x)
	}
	return s.Unify(x, y)
}

// watch makes p wait for an event on each of the cells that is a variable.
func (s *solver) watch(p propagator, event int, cells ...engine.Cell) {
	for _, x := range cells {
		x = s.fields.Deref(x)
		if x.IsVar() {
			s.watchVariable(p, event, x)
		}
	}
}

// attach is watch for one integer or variable, whose handle it makes operand i of the new p.
func (s *solver) attach(p propagator, i, event int, x engine.Cell) {
	x = s.fields.Deref(x)
	if x.IsVar() {
		s.fill(p, i, engine.Cell(s.watchVariable(p, event, x)))
	} else {
		s.fill(p, i, engine.Cell(s.handleOf(x)))
	}
}

func (s *solver) watchVariable(p propagator, event int, x engine.Cell) handle {
	record := s.fields.Attribute(x, atomClpfd)
	if !s.fields.Is(record, functorRecord) {
		x, record = s.constrain(x)
	}
	// Without this a long-lived variable would keep every constraint it ever had.
	waiting := s.fields.Get(record, event)
	for waiting.IsCons() {
		first, rest := s.fields.Split(waiting)
		if !s.isSpent(propagator(first)) {
			break
		}
		waiting = rest
	}
	s.SetField(record, event, s.Cons(engine.Cell(p), waiting))
	s.NoteConstrained(x)
	return s.handleIn(record)
}
