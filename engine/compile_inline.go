package engine

// Compiling the goals that need no call: tests and arithmetic.

var (
	functorPlus = StaticFunctor("+", 2)

	// arithmeticOps are the functions that have an instruction.
	arithmeticOps = map[Functor]opcode{
		functorPlus:             opAdd,
		FunctorPair:             opSubtract,
		StaticFunctor("*", 2):   opMultiply,
		StaticFunctor("//", 2):  opQuotient,
		StaticFunctor("mod", 2): opModulo,
		StaticFunctor(`/\`, 2):  opBitAnd,
		StaticFunctor(">>", 2):  opShiftRight,
		StaticFunctor("min", 2): opMin,
		StaticFunctor("max", 2): opMax,
		StaticFunctor("abs", 1): opAbs,
	}
)

func (c *compiler) inline(g *goal) {
	defer c.endSite(c.startSite(g, g.position))
	if g.kind == goalCut {
		c.cut()
		return
	}
	left := c.m.ArgOf(g.term, 0)
	if g.kind == goalType {
		if c.fresh(left) == nil || g.accepts&typeVariable == 0 {
			c.emit(opType, c.value(left, -1), operand(g.accepts), c.onFailure)
		}
		return
	}
	switch right := c.m.ArgOf(g.term, 1); g.kind {
	case goalUnify:
		c.unifyGoal(left, right)
	case goalDiffer:
		c.emit(opDiffer, c.value(left, -1), c.value(right, -1), c.onFailure)
	case goalOrder:
		c.emit(opOrder, c.value(left, -1), c.value(right, -1), c.onFailure, operand(g.accepts))
	case goalCompare:
		c.emit(opCompare, c.input(opCompare, left), c.input(opCompare, right), c.onFailure, operand(g.accepts))
	case goalIs:
		c.is(left, right, g.end)
	}
}

func (c *compiler) is(result, expression Cell, next int) {
	op, sources := c.operation(expression)
	if v := c.fresh(result); v != nil {
		c.emit(op, append([]operand{c.introduce(v, next)}, sources...)...)
		return
	}
	r := c.temporary(-1)
	c.emit(op, append([]operand{r}, sources...)...)
	c.match(r, result)
}

// expression returns a source that holds a number, or else a term that the
// instruction that uses it will evaluate.
func (c *compiler) expression(term Cell) operand {
	if !term.IsCallable() {
		return c.value(term, -1)
	}
	op, sources := c.operation(term)
	if op != opAddInt && op != opMultiplyInt {
		c.release(sources[len(sources)-1])
	}
	c.release(sources[0])
	r := c.temporary(-1)
	c.emit(op, append([]operand{r}, sources...)...)
	return r
}

// input is expression for an operand of op.
func (c *compiler) input(op opcode, term Cell) operand {
	if returnsOperand := op == opMin || op == opMax || op == opAbs; term.IsFloat() && !returnsOperand {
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
		return opEvaluate, []operand{c.application(term)}
	}
	c.allocated += 2 // for a float
	if op == opMultiply {
		for i := range 2 {
			if n := c.m.ArgOf(term, i); isImmediate(n) {
				return opMultiplyInt, []operand{c.expression(c.m.ArgOf(term, 1-i)), operand(n.SmallInt() << 3)}
			}
		}
	}
	left := c.input(op, c.m.ArgOf(term, 0))
	if f.Arity() == 1 {
		return op, []operand{left}
	}
	right := c.m.ArgOf(term, 1)
	if n := right.SmallInt(); isImmediate(right) {
		switch {
		case op == opAdd && n >= 0:
			return opAddInt, []operand{left, operand(n << 3)}
		case op == opSubtract && n > 0:
			return opAddInt, []operand{left, operand(-n << 3)}
		}
	}
	return op, []operand{left, c.input(op, right)}
}

func isImmediate(c Cell) bool { return c.IsSmallInt() && -1<<24 < c.SmallInt() && c.SmallInt() < 1<<24 }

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
