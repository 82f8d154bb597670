package clpfd

// Linear constraints. In general only the bounds of the variables are narrowed.
// The commonest forms with two variables have propagators of their own.

import (
	"slices"

	"gprolog/engine"
)

type relation int

const (
	equal relation = iota
	notEqual
	atMost
)

// linear says that the sum of the summands stands in a relation to a constant.
type linear struct {
	summands []summand
	relation relation
	constant integer
}

type summand struct {
	coefficient integer
	variable    engine.Cell
	// interval bounds the product, while a propagator runs.
	interval
}

// The operands of a linear propagator.
const (
	linearTruth = iota
	linearRelation
	linearConstant
	linearSummands
)

func (l linear) isUnitPair() bool {
	return len(l.summands) == 2 && l.summands[0].coefficient.abs() == 1 && l.summands[1].coefficient.abs() == 1
}

func (l linear) isDifference() bool {
	return l.isUnitPair() && l.summands[0].coefficient != l.summands[1].coefficient
}

// mirrored negates both sides, in place, and keeps the relation.
func (l linear) mirrored() linear {
	for i := range l.summands {
		t := &l.summands[i]
		t.coefficient, t.interval = -t.coefficient, t.negated()
	}
	l.constant = -l.constant
	return l
}

// opposite returns the constraint that holds when l does not.
func (s *solver) opposite(l linear) linear {
	switch l.relation {
	case equal:
		l.relation = notEqual
	case notEqual:
		l.relation = equal
	case atMost:
		l = l.mirrored()
		l.constant = s.add(l.constant, -1)
	}
	return l
}

// longSum is the length past which a map is faster than searching a sum.
const longSum = 16

// collect gathers like terms, in place, and moves bound variables to the constant.
func (s *solver) collect(l linear) linear {
	var places map[engine.Cell]int
	if len(l.summands) > longSum {
		places = make(map[engine.Cell]int, len(l.summands))
	}
	kept := l.summands[:0]
	for _, t := range l.summands {
		t.variable = s.Deref(t.variable)
		if !t.variable.IsVar() {
			l.constant = s.add(l.constant, -s.multiply(t.coefficient, s.integerOf(t.variable)))
			continue
		}
		at := places[t.variable] - 1
		if places == nil {
			at = slices.IndexFunc(kept, func(other summand) bool { return other.variable == t.variable })
		}
		if at >= 0 {
			kept[at].coefficient = s.add(kept[at].coefficient, t.coefficient)
		} else {
			kept = append(kept, t)
			if places != nil {
				places[t.variable] = len(kept)
			}
		}
	}
	l.summands = kept[:0]
	for _, t := range kept {
		if t.coefficient != 0 {
			l.summands = append(l.summands, t)
		} else {
			s.constrain(t.variable) // it must still be an integer
		}
	}
	return l
}

// reduce divides l by the common factor of its coefficients. If the constant
// of an equation lacks that factor, the sum can never equal it.
func (s *solver) reduce(l linear) linear {
	factor := integer(0)
	for _, t := range l.summands {
		factor = s.gcd(factor, t.coefficient)
		if factor == 1 {
			break
		}
	}
	if factor <= 1 {
		return l
	}
	if l.relation != atMost && s.modulo(l.constant, factor) != 0 {
		for _, t := range l.summands {
			s.constrain(t.variable)
		}
		return linear{nil, l.relation, 1}
	}
	for i := range l.summands {
		l.summands[i].coefficient = s.floorDivide(l.summands[i].coefficient, factor)
	}
	l.constant = s.floorDivide(l.constant, factor)
	return l
}

// postLinear makes truth say whether l holds. It overwrites l's summands.
func (s *solver) postLinear(l linear, truth engine.Cell) bool {
	return s.postCollected(s.collect(l), truth)
}

func (s *solver) postCollected(l linear, truth engine.Cell) bool {
	if len(l.summands) > 0 && l.summands[0].coefficient.abs() != 1 {
		l = s.reduce(l)
	}
	truth = s.Deref(truth)
	if truth == zero {
		l, truth = s.opposite(l), one
	}
	if l.relation == atMost && l.isDifference() && l.constant.isModest() {
		return s.postOrder(&l, truth)
	}
	truth = s.asTruth(truth)
	event := onBounds
	switch {
	case len(l.summands) == 0:
		return s.assign(truth, truthValue(l.holdsOfNothing()))
	case truth != one:
		if l.relation != atMost && len(l.summands) <= 2 {
			event = onDomain
		}
	case len(l.summands) == 1:
		return s.enforceSingle(l)
	case l.isUnitPair() && l.relation == equal:
		return s.postOffset(l)
	case l.relation == notEqual:
		if l.isDifference() {
			return s.postApart(kindNotEqual, l.summands[0].variable, l.summands[1].variable, l.summands[0].coefficient*l.constant)
		}
		event = onValue
	}
	p := s.blankPropagator(l.kind(truth), linearSummands+2*len(l.summands))
	s.fill(p, linearTruth, truth)
	s.fill(p, linearRelation, engine.SmallInt(int(l.relation)))
	s.fill(p, linearConstant, s.cell(l.constant))
	for i, t := range l.summands {
		s.fill(p, linearSummands+2*i, s.cell(t.coefficient))
		s.attach(p, linearSummands+2*i+1, event, t.variable)
	}
	return s.start(p, onBounds, truth)
}

// kind chooses the propagator for l.
func (l *linear) kind(truth engine.Cell) kind {
	switch {
	case len(l.summands) > maxSummands || l.constant.abs() >= maxSmall:
		return kindLinear
	case l.relation != atMost && truth != one && (len(l.summands) == 1 || l.isUnitPair()):
		return kindEquality
	case l.relation == notEqual || l.relation == equal && truth != one:
		return kindLinear
	}
	for i := range l.summands {
		if l.summands[i].coefficient.abs() > maxCoefficient {
			return kindLinear
		}
	}
	return kindSum
}

func (l linear) holdsOfNothing() bool {
	switch l.relation {
	case equal:
		return l.constant == 0
	case notEqual:
		return l.constant != 0
	default:
		return l.constant >= 0
	}
}

// solution returns the value that makes the only summand equal the constant.
func (s *solver) solution(l linear) (n integer, exists bool) {
	coefficient := l.summands[0].coefficient
	n = s.floorDivide(l.constant, coefficient)
	return n, s.equal(s.multiply(n, coefficient), l.constant)
}

// enforceSingle enforces, once and for all, a constraint on one variable.
func (s *solver) enforceSingle(l linear) bool {
	if l.relation == atMost {
		return s.limit(l.summands[0], l.constant)
	}
	n, exists := s.solution(l)
	if l.relation == equal {
		return exists && s.assign(l.summands[0].variable, n)
	}
	return !exists || s.exclude(l.summands[0].variable, n)
}

// limit keeps a summand at or below n.
func (s *solver) limit(t summand, n integer) bool {
	if t.coefficient > 0 {
		return s.atMost(t.variable, s.floorDivide(n, t.coefficient))
	}
	return s.atLeast(t.variable, s.ceilingDivide(n, t.coefficient))
}

// loadLinear returns what is left of p's constraint, given the variables that
// are bound. If its truth is known, that is the constraint that must hold.
func (s *solver) loadLinear(p propagator) linear {
	l := linear{s.summands[:0], relation(s.constant(p, linearRelation)), s.constant(p, linearConstant)}
	for i, count := linearSummands, s.operandCount(p); i < count; i += 2 {
		coefficient, x := s.constant(p, i), s.operand(p, i+1)
		if !x.IsVar() {
			l.constant = s.add(l.constant, -s.multiply(coefficient, s.integerOf(x)))
			continue
		}
		product := s.bounds(x).times(coefficient)
		if weight := coefficient.abs(); weight != 1 {
			product = interval{s.multiply(weight, product.low), s.multiply(weight, product.high)}
		}
		l.summands = append(l.summands, summand{coefficient, x, product})
	}
	s.summands = l.summands
	if s.operand(p, linearTruth) == zero {
		return s.opposite(l)
	}
	return l
}

func (s *solver) total(l linear) (total interval) {
	for i := range l.summands {
		total = interval{s.add(total.low, l.summands[i].low), s.add(total.high, l.summands[i].high)}
	}
	return total
}

func (s *solver) enforceLinear(p propagator) bool {
	l := s.loadLinear(p)
	if truth := s.operand(p, linearTruth); truth.IsVar() {
		holds, known := s.decide(l)
		return !known || s.retire(p) && s.assign(truth, truthValue(holds))
	}
	switch {
	case len(l.summands) == 0:
		return l.holdsOfNothing()
	case len(l.summands) == 1:
		return s.retire(p) && s.enforceSingle(l)
	case l.relation == notEqual:
		return true
	case l.relation == equal && l.isUnitPair() && s.operandCount(p) <= linearSummands+2*3:
		// What is left of X+Y #= Z can pass on holes as well as bounds.
		return s.retire(p) && s.postLinear(l, one)
	}
	total := s.total(l)
	if l.relation == equal {
		return s.limitAll(l, total.low) && s.limitAll(l.mirrored(), -total.high)
	}
	if !s.less(l.constant, total.high) {
		return s.retire(p)
	}
	return s.limitAll(l, total.low)
}

// limitAll keeps the sum, which is at least low, at or below the constant: each
// summand may exceed its own least value only by the slack that all leave.
func (s *solver) limitAll(l linear, low integer) bool {
	if low == inf {
		return s.limitUnbounded(l)
	}
	slack := s.add(l.constant, -low)
	if slack < 0 {
		return false
	}
	for i := range l.summands {
		t := &l.summands[i]
		if most := s.add(t.low, slack); s.less(most, t.high) && !s.limit(*t, most) {
			return false
		}
	}
	return true
}

// limitUnbounded is limitAll for a sum with no least value. If just one summand
// is the cause, that one can be limited.
func (s *solver) limitUnbounded(l linear) bool {
	var unbounded *summand
	for i := range l.summands {
		switch t := &l.summands[i]; {
		case t.low != inf:
			l.constant = s.add(l.constant, -t.low)
		case unbounded != nil:
			return true
		default:
			unbounded = t
		}
	}
	return s.limit(*unbounded, l.constant)
}

// decide finds out whether the domains already make l true or false.
func (s *solver) decide(l linear) (holds, known bool) {
	total := s.total(l)
	above := s.less(l.constant, total.low)
	if l.relation == atMost {
		return !above, above || !s.less(l.constant, total.high)
	}
	canEqual := !above && !s.less(total.high, l.constant)
	switch {
	case !canEqual:
	case len(l.summands) == 0:
		return l.relation == equal, true
	case len(l.summands) == 1:
		n, exists := s.solution(l)
		canEqual = exists && s.canBe(l.summands[0].variable, n)
	case l.isUnitPair():
		x, y, sign, offset := l.asOffset()
		canEqual = s.common(s.domainOf(x), s.image(y, sign, offset)) != emptyDomain
	}
	return l.relation == notEqual, !canEqual
}
