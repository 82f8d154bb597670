package clpfd

// An expression is flattened into a sum of variables with coefficients. Each
// part that is not linear, such as X*Y, gets a new variable and a propagator.

import "gprolog/engine"

var (
	functorPlus       = engine.StaticFunctor("+", 2)
	functorMinus      = engine.StaticFunctor("-", 2)
	functorNegation   = engine.StaticFunctor("-", 1)
	functorFloatPower = engine.StaticFunctor("**", 2)
	functorIntegerOf  = engine.StaticFunctor("#", 1)
	functorQuery      = engine.StaticFunctor("?", 1)
)

// parser is a stack machine. The value of each finished subexpression is a sum
// whose summands are a stretch at the top of one shared stack, so adding two
// sums moves nothing.
type parser struct {
	steps    []step
	sums     []partialSum
	summands []summand
	// reified says that an undefined part, such as 1//0, makes the constraint
	// false instead of failing. Each part that may be so adds a truth value to defined.
	reified bool
	defined []engine.Cell
}

// step is a subexpression to read or, once its operands are read, to combine.
type step struct {
	expression engine.Cell
	sign       integer
	combine    bool
}

type partialSum struct {
	start    int
	constant integer
}

// noTarget tells flatten to make a new variable for the outermost function too.
var noTarget = engine.Nil

// longExpression is the number of steps after which an expression is checked for cycles.
const longExpression = 1000

// checkLength is for a loop over a term, which has gathered some things in a count of steps.
func (s *solver) checkLength(term engine.Cell, count, gathered int) {
	if count == longExpression {
		s.mustBeAcyclic(term)
	} else if count > longExpression {
		s.pollWhileGrowing(gathered)
	}
}

func (p *parser) reset(reified bool) {
	p.steps, p.sums, p.summands, p.defined, p.reified = p.steps[:0], p.sums[:0], p.summands[:0], p.defined[:0], reified
}

// flatten pushes the sum for sign*expression. If the expression is a function,
// target is known to equal it, which saves a variable.
func (s *solver) flatten(expression engine.Cell, sign integer, target engine.Cell) bool {
	p := &s.parser
	p.steps = append(p.steps, step{expression: expression, sign: sign})
	for count := 1; len(p.steps) > 0; count++ {
		s.checkLength(expression, count, len(p.summands))
		next, result := pop(&p.steps), noTarget
		if next.expression == expression {
			result = target
		}
		if !next.combine {
			s.read(next)
		} else if !s.combine(next, result) {
			return false
		}
	}
	return true
}

func (s *solver) read(next step) {
	p, e := &s.parser, s.Deref(next.expression)
	if e.IsVar() || s.IsInteger(e) {
		s.pushOperand(next.sign, e)
		return
	}
	f := s.FunctorOf(e)
	signs := [2]integer{1, 1}
	switch f {
	case functorIntegerOf, functorQuery:
		s.pushOperand(next.sign, s.ArgOf(e, 0))
		return
	case functorNegation:
		p.steps = append(p.steps, step{expression: s.ArgOf(e, 0), sign: -next.sign})
		return
	case functorPlus:
		signs = [2]integer{next.sign, next.sign}
	case functorMinus:
		signs = [2]integer{next.sign, -next.sign}
	default:
		if _, ok := operatorOf(f); !ok {
			s.refuseExpression(e)
		}
	}
	p.steps = append(p.steps, step{e, next.sign, true})
	for i := f.Arity() - 1; i >= 0; i-- {
		p.steps = append(p.steps, step{expression: s.ArgOf(e, i), sign: signs[i]})
	}
}

func (s *solver) refuseExpression(e engine.Cell) {
	advice := "constraints take integers, variables and + - * // div mod rem ^ min max abs"
	switch {
	case s.FunctorOf(e) == engine.FunctorSlash:
		advice = "write // to divide integers, or multiply the other side instead"
	case s.FunctorOf(e) == functorFloatPower:
		advice = "write ^ for a power"
	case e.IsFloat():
		advice = "constraints are about integers; use is/2 for floats"
	}
	s.RaiseWithMessage(s.Term("domain_error", s.Atom("clpfd_expression"), e), advice)
}

// pushOperand pushes the sum for a multiple of a variable or an integer.
func (s *solver) pushOperand(coefficient integer, x engine.Cell) {
	p := &s.parser
	sum := partialSum{start: len(p.summands)}
	if x.IsVar() {
		p.summands = append(p.summands, summand{coefficient: coefficient, variable: x})
	} else {
		sum.constant = s.multiply(coefficient, s.integerOf(x))
	}
	p.sums = append(p.sums, sum)
}

// addSums replaces the top two sums by their sum.
func (s *solver) addSums() {
	p := &s.parser
	right := pop(&p.sums)
	left := &p.sums[len(p.sums)-1]
	left.constant = s.add(left.constant, right.constant)
}

func (s *solver) combine(next step, result engine.Cell) bool {
	f := s.FunctorOf(next.expression)
	if f == functorPlus || f == functorMinus {
		s.addSums()
		return true
	}
	if f == functorTimes && s.scale(next.sign) {
		return true
	}
	operands := [2]engine.Cell{zero, zero}
	for i := f.Arity() - 1; i >= 0; i-- {
		var ok bool
		operands[i], ok = s.popOperand()
		if !ok {
			return false
		}
	}
	op, _ := operatorOf(f)
	result, ok := s.applyFunction(op, s.Deref(operands[0]), s.Deref(operands[1]), result)
	if ok {
		s.pushOperand(next.sign, s.Deref(result))
	}
	return ok
}

// scale replaces the top two sums by sign times their product, if one is a constant.
func (s *solver) scale(sign integer) bool {
	p := &s.parser
	left, right := p.sums[len(p.sums)-2], p.sums[len(p.sums)-1]
	factor := left.constant
	if left.start != right.start {
		if right.start != len(p.summands) {
			return false
		}
		factor = right.constant
	}
	for i := left.start; sign*factor != 1 && i < len(p.summands); i++ {
		p.summands[i].coefficient = s.multiply(p.summands[i].coefficient, sign*factor)
	}
	pop(&p.sums)
	p.sums[len(p.sums)-1].constant = sign * s.multiply(left.constant, right.constant)
	return true
}

// popLinear pops a sum, as the constraint that relates it to zero. Use the
// result before pushing anything else.
func (s *solver) popLinear(r relation) linear {
	p := &s.parser
	sum := pop(&p.sums)
	summands := p.summands[sum.start:]
	p.summands = p.summands[:sum.start]
	return linear{summands, r, -sum.constant}
}

// popOperand pops a sum, as one integer or variable.
func (s *solver) popOperand() (engine.Cell, bool) {
	l := s.popLinear(equal)
	switch {
	case len(l.summands) == 0:
		return s.cell(-l.constant), true
	case len(l.summands) == 1 && l.summands[0].coefficient == 1 && l.constant == 0:
		return l.summands[0].variable, true
	}
	x := s.NewVar()
	l.summands = append(l.summands, summand{coefficient: -1, variable: x})
	return x, s.postLinear(l, one)
}

// applyFunction returns an integer or a variable that equals op(x, y).
func (s *solver) applyFunction(op operator, x, y, result engine.Cell) (engine.Cell, bool) {
	p := &s.parser
	if !x.IsVar() && !y.IsVar() {
		n, ok := s.apply(op, s.integerOf(x), s.integerOf(y))
		if !ok {
			p.defined = append(p.defined, zero)
		}
		return s.cell(n), ok || p.reified
	}
	defined := one
	if p.reified {
		if condition, needed := s.definedWhen(op, x, y); needed {
			defined = s.truthOf(condition)
			p.defined = append(p.defined, defined)
		}
	}
	if result == noTarget {
		result = s.NewVar()
	}
	return result, s.postFunction(op, x, y, result, defined)
}
