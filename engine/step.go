package engine

// What the dispatch loop leaves to Go: the rare instructions, and the general
// case of the others.

// step executes the instruction at pc. Unless that fails, it sets m.pc to the next.
func (m *Machine) step(pc address) bool {
	switch op := m.mem.word(pc); op {
	case opSearch, opQualify, opResolve:
		p := m.tables[m.mem.word(pc+wordSize)]
		m.call.functor, m.call.caller, m.live, m.pc = 0, p, p.Functor.Arity(), m.continuation
		switch op {
		case opQualify:
			return m.qualify(p) && m.wakeIfReturning()
		case opResolve:
			return m.resolve(p)
		}
		if pc == p.ownInstruction() { // else a compiled choice of clause has given up
			p = p.link
		}
		return m.searchOrCompile(p) && m.wakeIfReturning()
	case opProceed:
		m.pc = m.continuation
		m.wakeIfReturning()
	case opFail:
		m.wakeBeforeFailing()
		return false
	case opRedo:
		return m.redo() && m.wakeIfReturning()
	case opPollSoon:
		m.requestPoll()
		m.pc = pc + wordSize
	case opAfterWake:
		m.resumeAfterWake()
	case opSucceed, opCatchExit:
		if m.wakePending() {
			m.live = 0
			m.wake(pc)
		} else {
			m.exitCatch()
		}
	default:
		return m.stepInline(op, pc)
	}
	return true
}

func (m *Machine) redo() bool {
	r := m.popRedo()
	m.call.functor, m.call.caller, m.live = r.caller.Functor, r.caller, r.live
	resume, search := r.resume, r.search
	m.site, m.pc = 0, m.continuation
	if m.fuel--; m.fuel < 0 && m.cleanupTop <= m.choice {
		m.pollInPlace()
	}
	if resume != nil {
		return resume(&m.call)
	}
	return m.call.resumeSearch(search)
}

// pollAtCall polls before the call of m.target. It reports whether woken goals
// come first, in which case m.pc is where they start.
func (m *Machine) pollAtCall() bool {
	target := m.target
	m.maintain(int(m.mem.code(target)[tableArity]))
	if m.target = target; m.wakePending() {
		m.wake(m.stubs.enter)
		return true
	}
	return false
}

// pollAtReturn lets a long chain of returns, which makes no call, collect its garbage.
func (m *Machine) pollAtReturn() {
	m.site = 0
	m.maintain(0)
	m.pc = m.continuation
	m.wakeIfReturning()
}

// operandAt returns the term in the source that is operand i of the instruction at pc.
func (m *Machine) operandAt(pc address, i address) Cell {
	source := m.mem.word(pc + i*wordSize)
	if int64(source) < 0 {
		source += m.frame
	}
	return m.mem.deref(m.mem.get(source))
}

// stepInline executes an instruction of a goal that was compiled in line.
func (m *Machine) stepInline(op opcode, pc address) bool {
	m.site, m.call.functor = pc, 0
	m.pc = pc + wordSize*address(1+len(instructions[op].operands))
	if op == opUnifyChecked {
		return m.Unify(m.operandAt(pc, 1), m.operandAt(pc, 2))
	}
	if m.fuel < 0 && m.wakePending() {
		m.wakeInline(pc)
		return true
	}
	passed := true
	switch op {
	case opBranch, opCutNow, opCut, opCommit, opSoftCut:
		m.stepChoice(op, pc)
	case opArg, opFunctor, opCompareTerms:
		m.stepInspect(op, pc)
	case opType:
		c := m.operandAt(pc, 1)
		kind := typeSet(1) << c.tag()
		if m.IsString(c) {
			kind = typeString
		}
		passed = m.mem.word(pc+2*wordSize)&kind != 0
	case opOrder:
		passed = m.mem.word(pc+4*wordSize)&orderOf(m.Compare(m.operandAt(pc, 1), m.operandAt(pc, 2))) != 0
	case opAttempt, opDiffer:
		m.live = m.blockAt(pc).registers
		passed = m.attempt(m.operandAt(pc, 1), m.operandAt(pc, 2), op == opAttempt) == (op == opAttempt)
	case opCompare:
		passed = m.compareExpressions(m.operandAt(pc, 1), m.operandAt(pc, 2), m.mem.word(pc+4*wordSize))
	default:
		m.mem.set(m.mem.word(pc+wordSize), m.compute(op, pc))
	}
	if !passed {
		m.pc = m.mem.word(pc + 3*wordSize)
	}
	return true
}

func (m *Machine) stepChoice(op opcode, pc address) {
	m.live = m.blockAt(pc).registers
	if op == opCutNow {
		m.cutTo(m.cutBarrier)
		return
	}
	slot := m.frame + m.mem.word(pc+wordSize)
	switch choice := m.mem.get(slot); {
	case op == opBranch:
		m.pollInPlace()
		m.continuation = m.pc
		m.pushChoice(0, m.mem.word(pc+2*wordSize))
		m.mem.set(slot, m.choice)
	case op == opCut:
		m.cutTo(choice)
	case op == opCommit || choice == m.choice:
		m.cutTo(m.mem.get(choice - choicePrevious))
	default:
		m.mem.set(choice-choiceAlternative, m.stubs.fail)
	}
}

var (
	functorIs = StaticFunctor("is", 2)

	comparisons = [...]Functor{
		less: StaticFunctor("<", 2), less | equal: StaticFunctor("=<", 2), equal: StaticFunctor("=:=", 2),
		greater: StaticFunctor(">", 2), greater | equal: StaticFunctor(">=", 2), less | greater: StaticFunctor(`=\=`, 2),
	}

	// functionOf gives the evaluable functor behind an instruction.
	functionOf = func() (functors [len(instructions)]Functor) {
		for f, op := range arithmeticOps {
			functors[op] = f
		}
		return functors
	}()
)

// compute hands an arithmetic instruction to the evaluator.
func (m *Machine) compute(op opcode, pc address) Cell {
	m.call.functor = functorIs
	expression := m.operandAt(pc, 2)
	switch op {
	case opEvaluate:
	case opAbs:
		expression = m.Compound(functionOf[op], expression)
	case opMultiplyInt:
		expression = m.Compound(functionOf[opMultiply], expression, SmallInt(m.mem.word(pc+3*wordSize).SmallInt()))
	case opAddInt:
		if n := int64(m.mem.word(pc+3*wordSize)) >> 3; n < 0 {
			expression = m.Compound(FunctorPair, expression, SmallInt(-n))
		} else {
			expression = m.Compound(functorPlus, expression, SmallInt(n))
		}
	default:
		expression = m.Compound(functionOf[op], expression, m.operandAt(pc, 3))
	}
	return m.config.Evaluate(m, expression)
}

func (m *Machine) compareExpressions(a, b Cell, accepts orderSet) bool {
	m.call.functor = comparisons[accepts]
	if !m.IsNumber(a) {
		a = m.config.Evaluate(m, a)
	}
	if !m.IsNumber(b) {
		b = m.config.Evaluate(m, b)
	}
	order, ordered := m.CompareNumbers(a, b)
	if !ordered {
		return accepts == less|greater
	}
	return accepts&orderOf(order) != 0
}
