package clpfd

// A constrained variable has a record as its clpfd attribute: its domain, and a
// list of the propagators that wait for each kind of change to it. A variable
// whose domain shrinks to one value is bound to that value.
//
// One unification can bind several variables, and they are woken one by one. So
// a propagator may meet a value that has not yet been checked against its
// variable's domain, or a variable that has no record yet. Neither does harm,
// since the other variables are still to be woken, but no propagator may assume
// that a domain is still within what it was.
//
// A packed domain can be read and narrowed without asking whether its variable is
// bound. A variable that gets a value keeps that as its domain, one that is merged
// with another is left a domain that is not packed, and one that is still to be
// woken will be checked against whatever its domain is by then.

import (
	"gprolog/engine"
	"gprolog/system/attribute"
)

// The arguments of a record.
const (
	fieldDomain = iota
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
	record = s.Compound(functorRecord, engine.Cell(d), engine.Nil, engine.Nil, engine.Nil, zero)
	return attribute.Put(s.Machine, x, atomClpfd, record), record
}

// constrained returns an integer as it is, and a variable in the place where it has a record.
func (s *solver) constrained(x engine.Cell) engine.Cell {
	x = s.fields.Deref(x)
	if x.IsVar() {
		x, _ = s.constrain(x)
	}
	return x
}

func (s *solver) domainIn(record engine.Cell) domain {
	return domain(s.fields.Get(record, fieldDomain))
}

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
	return s.contains(s.domainIn(record), n) && s.bind(x, record, n)
}

// exclude removes n from the domain of x.
func (s *solver) exclude(x engine.Cell, n integer) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		return !s.equal(s.integerOf(x), n)
	}
	record := s.fields.Attribute(x, atomClpfd)
	if !s.fields.Is(record, functorRecord) {
		x, record = s.constrain(x)
	}
	d := s.domainIn(record)
	if !d.isBitset() {
		return s.narrow(x, record, s.without(d, n))
	}
	members := d.bits() &^ (1 << uint64(n))
	return members == d.bits() || s.narrowBits(x, record, members)
}

// confine keeps x within an interval, which may be empty.
func (s *solver) confine(x engine.Cell, i interval) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		return s.covers(i, s.bounds(x))
	}
	x, record := s.constrain(x)
	d := s.domainIn(record)
	return s.covers(i, s.hull(d)) || !s.isEmpty(i) && s.narrow(x, record, s.clip(d, i))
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
		x, record = s.constrain(x)
	}
	return s.narrow(x, record, s.within(s.domainIn(record), a))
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
		x, record = s.constrain(x)
	}
	return s.narrow(x, record, s.common(s.domainIn(record), d))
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

// narrow gives x a part of its domain, and schedules the propagators that care.
func (s *solver) narrow(x, record engine.Cell, d domain) bool {
	old := s.domainIn(record)
	if d == old || d == emptyDomain {
		return d == old
	}
	hull := s.hull(d)
	if hull.low == hull.high || !d.isPacked() && s.equal(hull.low, hull.high) {
		return s.bind(x, record, hull.low)
	}
	s.SetField(record, fieldDomain, engine.Cell(d))
	s.NoteConstrained(x)
	if !d.isPacked() && hull.isVast() && s.keepsMoving(record, hull) {
		return true
	}
	if hull != s.hull(old) {
		s.scheduleWaiting(record, onBounds)
	}
	s.scheduleWaiting(record, onDomain)
	return true
}

// narrowBits is narrow for a bitset that loses members.
func (s *solver) narrowBits(x, record engine.Cell, members uint64) bool {
	if members&(members-1) == 0 {
		return members != 0 && s.bind(x, record, hullOfBits(members).low)
	}
	old := s.domainIn(record).bits()
	s.SetField(record, fieldDomain, engine.Cell(bitset(members)))
	s.NoteConstrained(x)
	if waiting := s.fields.Get(record, onBounds); waiting.IsCons() && hullOfBits(members) != hullOfBits(old) {
		s.scheduleAll(waiting)
	}
	s.scheduleWaiting(record, onDomain)
	return true
}

func (i interval) isVast() bool {
	return !i.low.isSmall() || !i.high.isSmall() || i.high-i.low > vastWidth
}

const (
	// A domain wider than this is vast: too wide to empty one value at a time.
	vastWidth = 1 << 32
	// How often in one run an infinite or a vast domain may wake propagators.
	maxInfiniteMoves = 16
	maxVastMoves     = 1 << 16
)

// keepsMoving counts the changes to a vast domain, and reports whether there
// have been too many: X #> Y, Y #> X, X #> 0 would raise both bounds for ever.
// No solution is gained or lost by stopping, since every propagator runs again
// when its variables are bound.
func (s *solver) keepsMoving(record engine.Cell, hull interval) bool {
	first := s.run * (maxVastMoves + 1)
	moves := s.ArgOf(record, fieldMoves).SmallInt() - first
	if moves < 0 || moves > maxVastMoves { // counted in another run
		moves = 0
	}
	if moves == maxVastMoves || moves >= maxInfiniteMoves && !hull.isFinite() {
		return true
	}
	if moves == 0 {
		s.moving = append(s.moving, record)
	}
	s.SetArgForever(record, fieldMoves, engine.SmallInt(first+moves+1))
	return false
}

// forgetMoves clears the counts, so that =@=/2 finds equal constraints equal.
func (s *solver) forgetMoves() {
	for _, record := range s.moving {
		s.SetArgForever(record, fieldMoves, zero)
	}
}

func (s *solver) bind(x, record engine.Cell, n integer) bool {
	s.announce(x, record, n)
	switch {
	case s.fields.Deref(x) != x: // it is still to be woken
	case s.fields.Get(s.Attributes(x), attribute.Rest) == engine.Nil:
		s.BindWithoutWaking(x, s.cell(n))
	default:
		return s.Unify(x, s.cell(n))
	}
	return true
}

// announce schedules all that waits for a variable that is now n.
func (s *solver) announce(x, record engine.Cell, n integer) {
	if n.isModest() {
		s.SetField(record, fieldDomain, engine.Cell(interval{n, n}.packed()))
	}
	if s.fields.Get(record, onValue).IsCons() {
		s.bindings = append(s.bindings, binding{x, record, n})
	}
	s.scheduleWaiting(record, onBounds)
	s.scheduleWaiting(record, onDomain)
}

func (s *solver) scheduleWaiting(record engine.Cell, event int) {
	if waiting := s.fields.Get(record, event); waiting != engine.Nil {
		s.scheduleAll(waiting)
	}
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

// watchVariable returns x in the place where it has a record.
func (s *solver) watchVariable(p propagator, event int, x engine.Cell) engine.Cell {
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
	return x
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
	if !s.contains(s.domainIn(record), n) {
		return false
	}
	s.announce(0, record, n)
	return true
}

// merge passes the constraints in a record on to the variable x.
func (s *solver) merge(record, x engine.Cell) bool {
	s.constrain(x)
	d := s.domainIn(record)
	s.SetField(record, fieldDomain, engine.Cell(s.allIntegers()))
	for event := onValue; event <= onDomain; event++ {
		for waiting := range s.Elements(s.ArgOf(record, event)) {
			p := propagator(waiting)
			if s.isDead(p) {
				continue
			}
			x = s.fields.Deref(x)
			if x.IsVar() && s.mentionsTwice(p, x) && !s.simplify(p) {
				return false
			}
			if s.kind(p) <= kindDistance { // its neighbours in the list change
				s.SetField(engine.Cell(p), firstOperand+apartCovered, zero)
			}
			s.watch(p, event, x)
			s.schedule(p)
		}
	}
	return s.restrictTo(x, d)
}
