package engine

// arg/3, functor/3 and compare/3 need no call where they take a term apart and
// put the result in a new variable.

import "gprolog/engine/ops"

var (
	functorArg     = StaticFunctor("arg", 3)
	functorFunctor = StaticFunctor("functor", 3)
	functorCompare = StaticFunctor("compare", 3)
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
	return ok && !c.m.isIntercepted(g.callee.Functor)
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
		operands = append(operands, c.constant(orderAtoms[less]), c.constant(orderAtoms[equal]), c.constant(orderAtoms[greater]))
	}
	c.emit(op, operands...)
	c.owed++
	for _, i := range toMatch {
		c.match(operands[i], outputs[i])
	}
}

var orderAtoms = [...]Cell{less: StaticAtom("<"), equal: StaticAtom("="), greater: StaticAtom(">")}

// stepInspect is the general case of these instructions.
func (m *Machine) stepInspect(op opcode, pc address) {
	result := m.mem.word(pc + wordSize)
	switch op {
	case ops.CompareTerms:
		m.mem.set(result, orderAtoms[orderOf(m.Compare(m.operandAt(pc, 2), m.operandAt(pc, 3)))])
	case ops.Functor:
		t := m.operandAt(pc, 3)
		if m.call.functor = functorFunctor; t.IsVar() {
			m.InstantiationError()
		}
		f := m.FunctorOf(t)
		if f != 0 {
			t = f.Name()
		}
		m.mem.set(result, t)
		m.mem.set(m.mem.word(pc+2*wordSize), SmallInt(f.Arity()))
	case ops.Arg:
		if n, t := m.operandAt(pc, 2), m.operandAt(pc, 3); t.IsCons() && (n == SmallInt(1) || n == SmallInt(2)) {
			m.mem.set(result, m.ArgOf(t, int(n.SmallInt())-1))
			break
		}
		// It may enumerate, or raise any of several errors.
		goal := m.Compound(functorArg, m.operandAt(pc, 2), m.operandAt(pc, 3))
		m.mem.set(result, m.ArgOf(goal, 2))
		m.keepRegistersAt(pc, result)
		m.interruptWith(goal, m.pc)
	}
}
