package compiler

// arg/3, functor/3 and compare/3 need no call where they take a term apart and
// put the result in a new variable.

import (
	"gprolog/engine"
	"gprolog/engine/ops"
)

var (
	functorArg     = engine.StaticFunctor("arg", 3)
	functorFunctor = engine.StaticFunctor("functor", 3)
	functorCompare = engine.StaticFunctor("compare", 3)
)

// isInspection reports whether a call is one of those. It is asked before the
// goal's own variables are noted.
func (c *compiler) isInspection(g *goal) bool {
	isNew := func(i int) bool {
		argument := c.m.ArgOf(g.term, i)
		return argument.IsVar() && c.named[argument] == nil
	}
	var ok bool
	switch g.callee.Functor {
	case functorArg:
		ok = !isNew(0) && !isBuilt(c.m.ArgOf(g.term, 0)) && c.m.ArgOf(g.term, 1).IsVar() && !isNew(1)
	case functorFunctor:
		ok = isNew(1) && isNew(2)
	case functorCompare:
		ok = isNew(0)
	}
	return ok && !c.m.IsIntercepted(g.callee.Functor)
}

func (c *compiler) inspect(g *goal) {
	arguments := c.m.AppendArgs(nil, g.term)
	op, inputs, outputs := opcode(ops.Arg), arguments[:2], arguments[2:]
	switch c.m.FunctorOf(g.term) {
	case functorFunctor:
		op, inputs, outputs = ops.Functor, arguments[:1], arguments[1:]
	case functorCompare:
		op, inputs, outputs = ops.CompareTerms, arguments[1:], arguments[:1]
	}
	// The site must list the inputs, since arg may resume after a call.
	for _, input := range inputs {
		if v := c.fresh(input); v != nil {
			c.newVariable(v)
		}
	}
	defer c.endSite(c.startSite(g, g.position))
	operands := make([]operand, len(outputs))
	for _, input := range inputs {
		operands = append(operands, c.value(input, -1))
	}
	var toMatch []int
	for i, output := range outputs {
		if v := c.fresh(output); v != nil {
			operands[i] = c.freshRegister(v)
		} else {
			operands[i], toMatch = c.temporary(-1), append(toMatch, i)
		}
	}
	if op == ops.CompareTerms {
		operands = append(operands, c.constant(engine.OrderAtoms[ops.Less]), c.constant(engine.OrderAtoms[ops.Equal]), c.constant(engine.OrderAtoms[ops.Greater]))
	}
	c.emit(op, operands...)
	c.owed++
	for _, i := range toMatch {
		c.match(operands[i], outputs[i])
	}
}
