package clpfd

// Constraints between two variables that act on holes as well as on bounds.

import "gprolog/engine"

// asOffset writes a unit pair as x = sign*y + offset.
func (l linear) asOffset() (x, y engine.Cell, sign, offset integer) {
	first, second := l.summands[0], l.summands[1]
	return first.variable, second.variable, -first.coefficient * second.coefficient, first.coefficient * l.constant
}

func (s *solver) postOffset(l linear) bool {
	x, y, sign, offset := l.asOffset()
	if sign == 1 && offset == 0 {
		return s.equate(x, y)
	}
	if sign < 0 {
		x, y = y, x // the same constraint, but answers list the variables as they were written
	}
	p := s.newPropagator(kindOffset, x, y, s.cell(offset), s.cell(sign))
	s.attach(p, 1, onDomain, y)
	s.attach(p, 0, onDomain, x)
	s.schedule(p)
	return true
}

func (s *solver) enforceOffset(p propagator) bool {
	x, y, offset, sign := s.operand(p, 0), s.operand(p, 1), s.constant(p, 2), s.constant(p, 3)
	switch {
	case !y.IsVar():
		return s.assign(x, s.add(sign*s.integerOf(y), offset))
	case !x.IsVar():
		return s.assign(y, sign*s.add(s.integerOf(x), -offset))
	}
	return s.follow(x, y, sign, offset) && s.follow(y, x, sign, -sign*offset)
}

// follow keeps x within the values of sign*y + offset.
func (s *solver) follow(x, y engine.Cell, sign, offset integer) bool {
	if d := s.domainOf(y); !d.isBitset() && s.endCount(d) == 2 {
		return s.confine(x, s.shift(s.hull(d).times(sign), offset))
	}
	return s.restrictTo(x, s.image(y, sign, offset))
}

// image returns the domain of sign*x + offset.
func (s *solver) image(x engine.Cell, sign, offset integer) domain {
	d := s.domainOf(x)
	if d.isBitset() && sign == 1 && offset.isSmall() {
		if hull := s.hull(d); hull.low+offset >= 0 && hull.high+offset < bitsetSize {
			return bitset(d.bits() >> hull.low << (hull.low + offset))
		}
	}
	return s.newDomain(s.translate(s.appendSet(s.before[:0], d), sign, offset))
}

// enforceCompare binds the order of zcompare/3 once the bounds decide it. The
// library does the rest when the order is bound.
func (s *solver) enforceCompare(p propagator) bool {
	x, y := s.operand(p, 1), s.operand(p, 2)
	var order string
	switch a, b := s.bounds(x), s.bounds(y); {
	case s.less(a.high, b.low):
		order = "<"
	case s.less(b.high, a.low):
		order = ">"
	case x == y || !x.IsVar() && !y.IsVar():
		order = "="
	default:
		return s.operand(p, 0).IsVar() || s.retire(p)
	}
	return s.retire(p) && s.Unify(s.operand(p, 0), s.Atom(order))
}
