package clpfd

// The six comparisons between expressions.

import "gprolog/engine"

// comparison says how to write Left Op Right as sign*(Left-Right) Relation constant.
type comparison struct {
	functor        engine.Functor
	relation       relation
	sign, constant integer
	// arithmetic compares two numbers in the same way.
	arithmetic string
}

var (
	functorEqual    = engine.StaticFunctor("#=", 2)
	functorNotEqual = engine.StaticFunctor(`#\=`, 2)
	functorAtMost   = engine.StaticFunctor("#=<", 2)
	functorAtLeast  = engine.StaticFunctor("#>=", 2)
	functorLess     = engine.StaticFunctor("#<", 2)
	functorGreater  = engine.StaticFunctor("#>", 2)

	comparisons = [...]comparison{
		{functorEqual, equal, 1, 0, "=:="},
		{functorNotEqual, notEqual, 1, 0, `=\=`},
		{functorAtMost, atMost, 1, 0, "=<"},
		{functorAtLeast, atMost, -1, 0, ">="},
		{functorLess, atMost, 1, -1, "<"},
		{functorGreater, atMost, -1, -1, ">"},
	}
)

func comparisonOf(f engine.Functor) (*comparison, bool) {
	for i := range comparisons {
		if comparisons[i].functor == f {
			return &comparisons[i], true
		}
	}
	return nil, false
}

// postComparison makes truth, which is 0, 1 or a variable, say whether the comparison holds.
func (s *solver) postComparison(c *comparison, left, right, truth engine.Cell) bool {
	short := &s.short
	short.summands, short.constant, short.room = short.summands[:0], c.constant, shortExpression
	if s.gather(left, c.sign) && s.gather(right, -c.sign) {
		return s.postCollected(linear{short.summands, c.relation, short.constant}, truth)
	}
	truth = s.asTruth(truth)
	s.parser.reset(truth != one)
	leftTarget, rightTarget := noTarget, noTarget
	switch {
	case truth != one:
	case c.relation == notEqual && s.FunctorOf(left) == functorAbs:
		return s.postAbsoluteNotEqual(left, right)
	case c.relation == notEqual && s.FunctorOf(right) == functorAbs:
		return s.postAbsoluteNotEqual(right, left)
	case c.relation != equal:
	case left.IsVar() || s.IsInteger(left):
		rightTarget = left
	case right.IsVar() || s.IsInteger(right):
		leftTarget = right
	}
	return s.flatten(left, c.sign, leftTarget) && s.flatten(right, -c.sign, rightTarget) && s.postDifference(c, truth)
}

// postDifference finishes a comparison whose two sides are on the parser's stack.
func (s *solver) postDifference(c *comparison, truth engine.Cell) bool {
	s.addSums()
	l := s.popLinear(c.relation)
	l.constant = s.add(l.constant, c.constant)
	for _, defined := range s.parser.defined {
		holds := s.newTruth()
		s.postConnective(tableAnd, defined, holds, truth)
		truth = holds
	}
	return s.postLinear(l, truth)
}

// postAbsoluteNotEqual posts abs(E) #\= Other. If Other is a constant, that only
// forbids two values of E, and needs no variable for the absolute value.
func (s *solver) postAbsoluteNotEqual(absolute, other engine.Cell) bool {
	if !s.flatten(other, 1, noTarget) {
		return false
	}
	if len(s.parser.summands) > 0 {
		return s.flatten(absolute, -1, noTarget) && s.postDifference(&comparison{relation: notEqual}, one)
	}
	distance := pop(&s.parser.sums).constant
	if !s.flatten(s.ArgOf(absolute, 0), 1, noTarget) {
		return false
	}
	l := s.collect(s.popLinear(notEqual))
	if distance < 0 {
		return true
	}
	if l.isDifference() && l.constant == 0 {
		return s.postApart(kindDistance, l.summands[0].variable, l.summands[1].variable, distance)
	}
	below := linear{append([]summand(nil), l.summands...), notEqual, s.add(l.constant, -distance)}
	l.constant = s.add(l.constant, distance)
	return s.postLinear(l, one) && s.postLinear(below, one)
}

// postScalarProduct compares a weighted sum with an expression. Without
// coefficients, each weighs 1.
func (s *solver) postScalarProduct(coefficients, variables []engine.Cell, name, expression engine.Cell) bool {
	s.MustAtom(name)
	c, ok := comparisonOf(engine.NewFunctor(name, 2))
	if !ok {
		s.DomainError("scalar_product_relation", name)
	}
	s.parser.reset(false)
	s.pushOperand(1, zero)
	for i, x := range variables {
		coefficient := c.sign
		if coefficients != nil {
			coefficient *= s.integerOf(coefficients[i])
		}
		s.pushOperand(coefficient, x)
		s.addSums()
	}
	return s.flatten(expression, -c.sign, noTarget) && s.postDifference(c, one)
}
