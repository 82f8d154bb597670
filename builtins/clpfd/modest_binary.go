package clpfd

// Comparisons between two variables whose numbers are modest.

import (
	"math/bits"

	"gprolog/engine"
)

// postOrder is postLinear for X #=< Y+C. The propagator has X first.
func (s *solver) postOrder(l *linear, truth engine.Cell) bool {
	side := int(truthValue(l.summands[0].coefficient < 0))
	x, y := s.packedDomain(l.summands[side].variable), s.packedDomain(l.summands[1-side].variable)
	isUndecided := false
	if x != emptyDomain && y != emptyDomain {
		a, b := x.packedHull(), y.packedHull()
		holds := a.high <= b.low+l.constant
		isUndecided = !holds && a.low <= b.high+l.constant
		// One that is decided needs no propagator, unless it must take its turn in a formula.
		if !isUndecided && (!truth.IsVar() || s.Attributes(truth) == engine.Nil) {
			return s.assign(truth, truthValue(holds))
		}
	}
	truth = s.asTruth(truth)
	p := s.newPropagator(kindOrder, truth, engine.SmallInt(int(atMost)), s.cell(l.constant), one, zero, engine.SmallInt(-1), zero)
	s.attach(p, linearSummands+1+2*side, onBounds, l.summands[0].variable)
	s.attach(p, linearSummands+3-2*side, onBounds, l.summands[1].variable)
	if isUndecided && truth.IsVar() {
		s.watchVariable(p, onBounds, truth)
		return true
	}
	return s.start(p, onBounds, truth)
}

// packedDomain returns the domain of a variable if that is plainly packed, and otherwise the empty one.
func (s *solver) packedDomain(x engine.Cell) domain {
	if record := s.fields.Attribute(x, atomClpfd); s.fields.Is(record, functorRecord) && s.domainIn(record).isPacked() {
		return s.domainIn(record)
	}
	return emptyDomain
}

// enforceOrder is enforceLinear for X #=< Y+C.
func (s *solver) enforceOrder(p propagator) outcome {
	x, y := operand{handle: s.handle(p, linearSummands+1)}, operand{handle: s.handle(p, linearSummands+3)}
	c, truth := integer(s.field(p, linearConstant).SmallInt()), s.fields.Deref(s.field(p, linearTruth))
	if truth == zero {
		x.handle, y.handle, c = y.handle, x.handle, -c-1
	}
	if a, b := s.domainAt(x.handle), s.domainAt(y.handle); a.isPacked() && b.isPacked() {
		x.interval, y.interval = a.packedHull(), b.packedHull()
	} else if !s.load(&x, x.handle) || !s.load(&y, y.handle) {
		return passed
	}
	switch {
	case x.low > y.high+c:
		return entailed.provided(truth.IsVar() && s.assign(truth, 0))
	case x.high <= y.low+c:
		return entailed.provided(!truth.IsVar() || s.assign(truth, 1))
	case truth.IsVar():
		return settled
	case x.high > y.high+c && !s.shrink(&x, x.low, y.high+c), y.low < x.low-c && !s.shrink(&y, x.low-c, y.high):
		return failed
	case x.high <= y.low+c:
		return entailed
	}
	return settled
}

// enforceModestOffset is enforceOffset for two bitsets, or for domains without holes.
func (s *solver) enforceModestOffset(p propagator) outcome {
	sign, shift := integer(s.field(p, 3).SmallInt()), integer(s.field(p, 2).SmallInt())
	if !s.field(p, 2).IsSmallInt() {
		return passed
	}
	first, second := s.handle(p, 0), s.handle(p, 1)
	a, b := s.domainAt(first), s.domainAt(second)
	if a.isBitset() && b.isBitset() {
		forX := a.bits() & mapped(b.bits(), sign, shift)
		forY := mapped(forX, sign, -sign*shift)
		return settled.provided((forX == a.bits() || s.narrowBits(first, forX)) && (forY == b.bits() || s.narrowBits(second, forY)))
	}
	var x, y operand
	if !s.load(&x, first) || !s.load(&y, second) || x.low != x.high && y.low != y.high && (a != x.packed() || b != y.packed()) {
		return passed
	}
	forX := y.times(sign)
	if !s.tighten(&x, forX.low+shift, forX.high+shift) {
		return failed
	}
	forY := interval{x.low - shift, x.high - shift}.times(sign)
	return settled.provided(s.tighten(&y, forY.low, forY.high))
}

// enforceEquality is enforceLinear for a reified X #= C or X #= Sign*Y+C, or its opposite.
func (s *solver) enforceEquality(p propagator) outcome {
	var x, y operand
	first, sign := integer(s.field(p, linearSummands).SmallInt()), integer(1)
	offset := first * integer(s.field(p, linearConstant).SmallInt())
	if !s.load(&x, s.handle(p, linearSummands+1)) {
		return passed
	}
	if s.operandCount(p) > linearSummands+2 {
		sign = -first * integer(s.field(p, linearSummands+2).SmallInt())
		if !s.load(&y, s.handle(p, linearSummands+3)) {
			return passed
		}
	}
	if y.low != y.high {
		x, y, offset = y, x, -sign*offset
	}
	d, truth := s.domainAt(x.handle), s.fields.Deref(s.field(p, linearTruth))
	isEquation := relation(s.field(p, linearRelation).SmallInt()) == equal
	if y.low != y.high {
		if other := s.domainAt(y.handle); truth.IsVar() && d.isBitset() && other.isBitset() && d.bits()&mapped(other.bits(), sign, offset) != 0 {
			return settled
		}
		return passed
	}
	n := sign*y.low + offset
	switch canEqual := s.contains(d, n); {
	case truth.IsVar() && canEqual && x.low != x.high:
		return settled
	case truth.IsVar():
		return entailed.provided(s.assign(truth, truthValue(canEqual == isEquation)))
	case isEquation == (truth == zero):
		return entailed.provided(s.remove(x.handle, n))
	default:
		return entailed.provided(canEqual && s.tighten(&x, n, n))
	}
}

// mapped returns the bits of sign*n + offset for the members n of a bitset, as far as they fit.
func mapped(members uint64, sign, offset integer) uint64 {
	if sign < 0 {
		members, offset = bits.Reverse64(members), offset-63
	}
	if offset < 0 {
		return members >> uint64(-offset)
	}
	return members << uint64(offset)
}
