package clpqr

// Reading an expression as a linear one. Operands wait on a stack, and their
// terms lie end to end on another, so a sum of any length costs no copying.

import (
	"math"
	"slices"

	"gprolog/engine"
	"gprolog/system/arithmetic"
)

type operation uint8

const (
	opAdd operation = iota + 1
	opSubtract
	opNegate
	opSame
	opMultiply
	opDivide
	opPower
	opWave     // linear only if constant, and then a float
	opFunction // linear only if constant
)

var (
	functorPlus, functorMinus = engine.StaticFunctor("+", 2), engine.StaticFunctor("-", 2)
	functorTimes              = engine.StaticFunctor("*", 2)
	functorNegative           = engine.StaticFunctor("-", 1)
	functorPower              = engine.StaticFunctor("^", 2)

	operations = map[engine.Functor]operation{
		functorPlus: opAdd, functorMinus: opSubtract, functorNegative: opNegate, engine.StaticFunctor("+", 1): opSame,
		functorTimes: opMultiply, engine.FunctorSlash: opDivide, engine.StaticFunctor("rdiv", 2): opDivide,
		functorPower: opPower, engine.StaticFunctor("pow", 2): opPower, engine.StaticFunctor("exp", 2): opPower,
		engine.StaticFunctor("sin", 1): opWave, engine.StaticFunctor("cos", 1): opWave, engine.StaticFunctor("tan", 1): opWave,
		engine.StaticFunctor("abs", 1): opFunction, engine.StaticFunctor("min", 2): opFunction, engine.StaticFunctor("max", 2): opFunction,
	}
)

type parser[N number[N]] struct {
	jobs     []job
	operands []operand[N]
	terms    []term[N]
	// isNonlinear is set by a part that is not linear, and then the result means nothing.
	isNonlinear bool
}

// job is an expression to read, or with an operation, one whose arguments have been read.
type job struct {
	expression engine.Cell
	operation  operation
}

// operand has the terms from start up to those of the next operand.
type operand[N any] struct {
	constant N
	start    int
}

// parse returns an expression, and whether it is linear. Division by zero sets s.failed.
func (s *solver[N]) parse(expression engine.Cell) (linear[N], bool) {
	p := &s.parser
	*p = parser[N]{jobs: append(p.jobs[:0], job{expression: expression}), operands: p.operands[:0], terms: p.terms[:0]}
	for steps := 1; len(p.jobs) > 0; steps++ {
		if steps%stepsPerCheck == 0 {
			s.checkLong(expression, steps, len(p.terms))
		}
		switch next := pop(&p.jobs); {
		case next.operation != 0:
			s.apply(next)
		case next.expression.IsVar():
			p.pushVariable(s.variableOf(next.expression), s.one)
		case s.IsNumber(next.expression):
			p.operands = append(p.operands, operand[N]{s.fitting(s.valueOf(s.Machine, next.expression)), len(p.terms)})
		default:
			f := s.FunctorOf(next.expression)
			next.operation = operations[f]
			if next.operation == 0 {
				s.TypeError(s.AtomName(s.module)+"_expression", next.expression)
			}
			p.jobs = append(p.jobs, next)
			for i := f.Arity() - 1; i >= 0; i-- {
				p.jobs = append(p.jobs, job{expression: s.ArgOf(next.expression, i)})
			}
		}
	}
	return collect(p.operands[0].constant, slices.Clone(p.terms)), !p.isNonlinear
}

const stepsPerCheck = 256

// checkLong is for a walk over a term that has taken some steps, and gathered
// some things. The term may be cyclic, or very long because it shares its parts.
func (s *solver[N]) checkLong(c engine.Cell, steps, gathered int) {
	if steps == stepsPerCheck && !s.IsAcyclic(c) {
		s.TypeError("acyclic_term", c)
	}
	s.Poll()
	s.Reserve(4 * gathered)
}

func (p *parser[N]) pushVariable(v *variable[N], one N) {
	if v.isFixed() {
		p.operands = append(p.operands, operand[N]{v.row.constant, len(p.terms)})
		return
	}
	p.operands = append(p.operands, operand[N]{start: len(p.terms)})
	p.terms = append(p.terms, term[N]{v, one})
}

// scale applies an operation to the last operand's numbers.
func (p *parser[N]) scale(by func(N) N) {
	last := &p.operands[len(p.operands)-1]
	last.constant = by(last.constant)
	for i := last.start; i < len(p.terms); i++ {
		p.terms[i].coefficient = by(p.terms[i].coefficient)
	}
}

// apply replaces the last operands by the result of an operation on them.
func (s *solver[N]) apply(j job) {
	p, f := &s.parser, s.FunctorOf(j.expression)
	if j.operation == opNegate || j.operation == opSubtract {
		p.scale(N.Neg)
	}
	right := p.operands[len(p.operands)-1]
	p.operands = p.operands[:len(p.operands)-f.Arity()+1]
	left, rightIsConstant := &p.operands[len(p.operands)-1], right.start == len(p.terms)
	switch op := j.operation; {
	case op == opNegate || op == opSame || p.isNonlinear || s.failed:
	case op == opAdd || op == opSubtract:
		left.constant = s.fitting(left.constant.Add(right.constant))
	case op == opMultiply && (rightIsConstant || left.start == right.start):
		k := right.constant
		if !rightIsConstant {
			k, left.constant = left.constant, k
		}
		p.scale(func(n N) N { return s.fitting(n.Mul(k)) })
	case op == opDivide && rightIsConstant && right.constant.Sign() == 0:
		s.failed = true
	case op == opDivide && rightIsConstant:
		p.scale(func(n N) N { return s.fitting(n.Quo(right.constant)) })
	case left.start < len(p.terms):
		p.isNonlinear = true
	case op == opPower:
		left.constant = s.power(left.constant, right.constant)
	default:
		left.constant = s.evaluate(f, left.constant, right.constant)
		if op == opWave && math.Abs(left.constant.Float()) < shareOfLargest*min(1, math.Abs(right.constant.Float())) {
			left.constant = *new(N) // the sine of the float nearest to pi
		}
	}
}

// evaluate applies a function of is/2, to x alone if it takes one argument.
func (s *solver[N]) evaluate(f engine.Functor, x, y N) N {
	arguments := []engine.Cell{s.cell(x), s.cell(y)}[:f.Arity()]
	return s.fitting(s.valueOf(s.Machine, arithmetic.Evaluate(s.Machine, s.Compound(f, arguments...))))
}

// power keeps a negative power of an integer exact.
func (s *solver[N]) power(base, exponent N) N {
	if s.isExact && exponent.Sign() < 0 && base.Sign() != 0 {
		base, exponent = s.one.Quo(base), exponent.Neg()
	}
	return s.evaluate(functorPower, base, exponent)
}
