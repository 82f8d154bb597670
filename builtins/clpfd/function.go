package clpfd

// The functions that are not linear: what each means, and where it is defined.
// Their propagators narrow bounds, and compute the result once the operands are
// bound, so a function with no propagator of its own is still enforced.

import "gprolog/engine"

// operator is an index into functions.
type operator int

const (
	opTimes operator = iota
	opQuotient
	opDiv
	opMod
	opRem
	opPower
	opMin
	opMax
	opAbs
	opMsb
	opLsb
	opPopcount
)

var (
	functorTimes     = engine.StaticFunctor("*", 2)
	functorDiv       = engine.StaticFunctor("div", 2)
	functorPower     = engine.StaticFunctor("^", 2)
	functorAbs       = engine.StaticFunctor("abs", 1)
	functorShiftLeft = engine.StaticFunctor("<<", 2)

	functions = [...]engine.Functor{
		opTimes:    functorTimes,
		opQuotient: engine.StaticFunctor("//", 2),
		opDiv:      functorDiv,
		opMod:      engine.StaticFunctor("mod", 2),
		opRem:      engine.StaticFunctor("rem", 2),
		opPower:    functorPower,
		opMin:      engine.StaticFunctor("min", 2),
		opMax:      engine.StaticFunctor("max", 2),
		opAbs:      functorAbs,
		opMsb:      engine.StaticFunctor("msb", 1),
		opLsb:      engine.StaticFunctor("lsb", 1),
		opPopcount: engine.StaticFunctor("popcount", 1),
		functorShiftLeft, engine.StaticFunctor(">>", 2), engine.StaticFunctor(`\`, 1),
		engine.StaticFunctor(`/\`, 2), functorUnion, engine.StaticFunctor("xor", 2),
	}
)

func operatorOf(f engine.Functor) (operator, bool) {
	for op := range functions {
		if functions[op] == f {
			return operator(op), true
		}
	}
	return 0, false
}

func (op operator) divides() bool { return opQuotient <= op && op <= opRem }

// leastOperand is the least X of which op(X) is defined.
func (op operator) leastOperand() integer {
	switch op {
	case opMsb, opLsb:
		return 1
	case opPopcount:
		return 0
	default:
		return inf
	}
}

// apply returns op(x, y), if that is defined. A function of one operand ignores y.
func (s *solver) apply(op operator, x, y integer) (result integer, defined bool) {
	if op.divides() && y == 0 || op == opPower && y < 0 && x.abs() != 1 || x < op.leastOperand() {
		return 0, false
	}
	switch op {
	case opTimes:
		return s.multiply(x, y), true
	case opQuotient:
		return s.truncateDivide(x, y), true
	case opDiv:
		return s.floorDivide(x, y), true
	case opMod:
		return s.modulo(x, y), true
	case opRem:
		return x.sign() * s.modulo(x.abs(), y.abs()), true
	case opMin:
		return s.min(x, y), true
	case opMax:
		return s.max(x, y), true
	case opAbs:
		return x.abs(), true
	case opPower:
		if y == 2 {
			return s.multiply(x, x), true
		}
		return s.evaluate(functorPower, x, y.abs()), true
	default:
		return s.evaluate(functions[op], x, y), true
	}
}

// definedWhen returns the condition under which op(x, y) is defined, unless it must be.
func (s *solver) definedWhen(op operator, x, y engine.Cell) (condition engine.Cell, needed bool) {
	switch {
	case op.divides() && s.canBe(y, 0):
		return s.Compound(functorNotEqual, y, zero), true
	case op == opPower && s.bounds(y).low < 0:
		isUnit := s.Compound(functorIn, x, s.setTerm(units))
		return s.Compound(functorOr, s.Compound(functorAtLeast, y, zero), isUnit), true
	case s.bounds(x).low < op.leastOperand():
		return s.Compound(functorAtLeast, x, s.cell(op.leastOperand())), true
	}
	return one, false
}

var units = set{{-1, -1}, {1, 1}}

func (s *solver) postFunction(op operator, x, y, z, defined engine.Cell) bool {
	if op == opTimes && x == y {
		op, y = opPower, engine.SmallInt(2)
	}
	k, event := kindFunction, onBounds
	switch {
	case op == opAbs:
		event = onDomain
	case op == opTimes && defined == one:
		k = kindProduct
	case op == opPower && defined == one && y == engine.SmallInt(2):
		k = kindSquare
	}
	p := s.newPropagator(k, x, y, z, engine.SmallInt(int(op)), defined)
	for i, operand := range [...]engine.Cell{x, y, z} {
		s.attach(p, i, event, operand)
	}
	return s.start(p, event, defined)
}

func (s *solver) enforceFunction(p propagator) bool {
	x, y, z, op := s.operand(p, 0), s.operand(p, 1), s.operand(p, 2), operator(s.constant(p, 3))
	switch defined := s.operand(p, 4); {
	case defined.IsVar():
		return true
	case defined == zero: // nothing depends on z, so leave no variable behind
		return s.retire(p) && s.assign(z, 0)
	case !x.IsVar() && !y.IsVar():
		result, ok := s.apply(op, s.integerOf(x), s.integerOf(y))
		return ok && s.retire(p) && s.assign(z, result)
	}
	switch op {
	case opTimes:
		return s.enforceProduct(p, x, y, z)
	case opQuotient, opDiv:
		return s.exclude(y, 0) && s.enforceQuotient(op, x, y, z)
	case opMod, opRem:
		return s.exclude(y, 0) && s.enforceRemainder(op, x, y, z)
	case opPower:
		return s.enforcePower(p, x, y, z)
	case opMin:
		return s.enforceExtreme(p, -1, x, y, z)
	case opMax:
		return s.enforceExtreme(p, 1, x, y, z)
	case opAbs:
		return s.enforceAbs(p, x, z)
	default:
		return s.atLeast(x, op.leastOperand())
	}
}

// enforceExtreme enforces max(x, y) = z, or in a mirror, with sign -1, min.
func (s *solver) enforceExtreme(p propagator, sign integer, x, y, z engine.Cell) bool {
	a, b, c := s.bounds(x).times(sign), s.bounds(y).times(sign), s.bounds(z).times(sign)
	switch {
	case x == y || !s.less(a.low, b.high) || s.less(b.high, c.low):
		return s.retire(p) && s.equate(z, x) && s.confine(y, interval{inf, c.high}.times(sign))
	case !s.less(b.low, a.high) || s.less(a.high, c.low):
		return s.retire(p) && s.equate(z, y) && s.confine(x, interval{inf, c.high}.times(sign))
	}
	below := interval{inf, c.high}.times(sign)
	return s.confine(z, interval{s.max(a.low, b.low), s.max(a.high, b.high)}.times(sign)) &&
		s.confine(x, below) && s.confine(y, below)
}

func (s *solver) enforceAbs(p propagator, x, z engine.Cell) bool {
	if !z.IsVar() {
		s.retire(p)
	}
	return s.atLeast(z, 0) && s.restrict(z, s.withMirrorImage(s.setOf(x))) && s.restrict(x, s.withMirrorImage(s.setOf(z)))
}

func (s *solver) withMirrorImage(a set) set {
	for _, i := range a {
		a = append(a, i.negated())
	}
	return s.normalize(a)
}

// magnitudes returns the bounds of abs(n) for n in i.
func (s *solver) magnitudes(i interval) interval {
	return interval{s.max(0, s.max(i.low, -i.high)), s.max(-i.low, i.high)}
}

// confineMagnitude keeps abs(x) within an interval.
func (s *solver) confineMagnitude(x engine.Cell, i interval) bool {
	return s.restrict(x, s.withMirrorImage(set{i}))
}
