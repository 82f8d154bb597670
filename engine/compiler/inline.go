package compiler

// Compiling the goals that need no call: tests and arithmetic.

import (
	"gprolog/engine"
	"gprolog/engine/ops"
)

// arithmeticOps are the functions that have an instruction.
var arithmeticOps = func() map[engine.Functor]opcode {
	instructions := map[engine.Functor]opcode{}
	for op, f := range ops.Functions {
		if f.Name != "" {
			instructions[engine.StaticFunctor(f.Name, f.Arity)] = opcode(op)
		}
	}
	return instructions
}()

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
		if c.fresh(left) == nil || g.accepts&ops.TypeVariable == 0 {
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
		c.emit(ops.Before+g.accepts-ops.Less, c.value(left, -1), c.value(right, -1), c.onFailure)
	case goalCompare:
		op := ops.IsLess + g.accepts - ops.Less
		c.emit(op, c.input(op, left), c.input(op, right), c.onFailure, noHint)
	case goalIs:
		c.is(left, right, g.end)
	}
}

func (c *compiler) is(result, expression engine.Cell, next int) {
	op, sources := c.operation(expression)
	if v := c.fresh(result); v != nil {
		c.compute(op, c.introduce(v, next), sources)
		return
	}
	r := c.temporary(-1)
	c.compute(op, r, sources)
	c.match(r, result)
}

func (c *compiler) compute(op opcode, result operand, sources []operand) {
	c.emit(op, append([]operand{result}, sources...)...)
	if ops.Instructions[op].HasHint() {
		c.words = append(c.words, noHint)
	}
}

// expression returns a source that holds a number, or else a term that the
// instruction that uses it will evaluate.
func (c *compiler) expression(term engine.Cell) operand {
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
func (c *compiler) input(op opcode, term engine.Cell) operand {
	if term.IsFloat() && ops.Instructions[op].HasHint() {
		return c.floatConstant(c.m.Box(term))
	}
	return c.expression(term)
}

// operation compiles the arguments of an expression, and returns the
// instruction that finishes it.
func (c *compiler) operation(term engine.Cell) (opcode, []operand) {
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
func (c *compiler) application(term engine.Cell) operand {
	if tagOf(term) != ops.TagStruct {
		return c.value(term, -1)
	}
	ready := map[engine.Cell]operand{}
	for _, argument := range c.m.AppendArgs(nil, term) {
		if _, ok := arithmeticOps[c.m.FunctorOf(argument)]; ok {
			ready[argument] = c.expression(argument)
		}
	}
	r := c.temporary(-1)
	c.build(r, term, ready)
	return r
}
