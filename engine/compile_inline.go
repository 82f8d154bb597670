package engine

// Compiling the goals that need no call: tests and arithmetic.

import (
	"strings"

	"gprolog/engine/ops"
)

var (
	functorPlus = StaticFunctor("+", 2)

	// arithmeticOps are the functions that have an instruction.
	arithmeticOps = map[Functor]opcode{
		functorPlus:             ops.Add,
		FunctorPair:             ops.Subtract,
		StaticFunctor("*", 2):   ops.Multiply,
		FunctorSlash:            ops.Divide,
		StaticFunctor("rem", 2): ops.Remainder,
		StaticFunctor(`\/`, 2):  ops.BitOr,
		StaticFunctor("xor", 2): ops.BitXor,
		StaticFunctor("<<", 2):  ops.ShiftLeft,
		StaticFunctor("-", 1):   ops.Negate,
		StaticFunctor("//", 2):  ops.Quotient,
		StaticFunctor("mod", 2): ops.Modulo,
		StaticFunctor(`/\`, 2):  ops.BitAnd,
		StaticFunctor(">>", 2):  ops.ShiftRight,
		StaticFunctor("min", 2): ops.Min,
		StaticFunctor("max", 2): ops.Max,
		StaticFunctor("abs", 1): ops.Abs,
	}
)

func (c *compiler) inline(g *goal) {
	defer c.endSite(c.startSite(g, g.position))
	if g.kind == goalCut {
		c.cut()
		return
	}
	if g.kind != goalUnify {
		c.owed++
	}
	left := c.m.ArgOf(g.term, 0)
	if g.kind == goalType {
		if c.fresh(left) == nil || g.accepts&typeVariable == 0 {
			c.emit(ops.Type, c.value(left, -1), operand(g.accepts), c.onFailure)
		}
		return
	}
	switch right := c.m.ArgOf(g.term, 1); g.kind {
	case goalUnify:
		c.unifyGoal(left, right)
	case goalDiffer:
		c.emit(ops.Differ, c.value(left, -1), c.value(right, -1), c.onFailure)
	case goalOrder:
		c.emit(ops.Before+g.accepts-less, c.value(left, -1), c.value(right, -1), c.onFailure)
	case goalCompare:
		op := ops.IsLess + g.accepts - less
		c.emit(op, c.input(op, left), c.input(op, right), c.onFailure, noHint)
	case goalIs:
		c.is(left, right, g.end)
	}
}

func (c *compiler) is(result, expression Cell, next int) {
	op, sources := c.operation(expression)
	if v := c.fresh(result); v != nil {
		c.compute(op, c.introduce(v, next), sources)
		return
	}
	r := c.temporary(-1)
	c.compute(op, r, sources)
	c.match(r, result)
}

func hasHint(op opcode) bool { return strings.HasSuffix(ops.Instructions[op].Operands, "h") }

func (c *compiler) compute(op opcode, result operand, sources []operand) {
	c.emit(op, append([]operand{result}, sources...)...)
	if hasHint(op) {
		c.words = append(c.words, noHint)
	}
}

// expression returns a source that holds a number, or else a term that the
// instruction that uses it will evaluate.
func (c *compiler) expression(term Cell) operand {
	if !term.IsCallable() {
		return c.value(term, -1)
	}
	op, sources := c.operation(term)
	for _, source := range sources {
		c.release(source)
	}
	r := c.temporary(-1)
	c.compute(op, r, sources)
	return r
}

// input is expression for an operand of op.
func (c *compiler) input(op opcode, term Cell) operand {
	if term.IsFloat() && hasHint(op) {
		return c.floatConstant(c.m.box(term))
	}
	return c.expression(term)
}

// operation compiles the arguments of an expression, and returns the
// instruction that finishes it.
func (c *compiler) operation(term Cell) (opcode, []operand) {
	f := c.m.FunctorOf(term)
	op, ok := arithmeticOps[f]
	if !ok {
		return ops.Evaluate, []operand{c.application(term)}
	}
	c.allocated += 2 // for a float
	left := c.input(op, c.m.ArgOf(term, 0))
	if f.Arity() == 1 {
		return op, []operand{left}
	}
	return op, []operand{left, c.input(op, c.m.ArgOf(term, 1))}
}

// application builds a term for the evaluator, computing in line those of its
// arguments that can be.
func (c *compiler) application(term Cell) operand {
	if term.tag() != tagStruct {
		return c.value(term, -1)
	}
	ready := map[Cell]operand{}
	for _, argument := range c.m.AppendArgs(nil, term) {
		if _, ok := arithmeticOps[c.m.FunctorOf(argument)]; ok {
			ready[argument] = c.expression(argument)
		}
	}
	r := c.temporary(-1)
	c.build(r, term, ready)
	return r
}
