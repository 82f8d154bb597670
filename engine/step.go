package engine

// What the definitions in package ops leave to Go: the rare instructions, and the
// general case of the others.

import "gprolog/engine/ops"

// step executes the instruction at pc. Unless that fails, it sets m.pc to the next.
func (m *Machine) step(pc address) bool {
	switch op := m.opcodeAt(pc); op {
	case ops.Qualify, ops.Resolve:
		return m.stepEntry(op, pc)
	case ops.CallGoal, ops.Catch, ops.FunctorBuiltin, ops.Univ, ops.UnifyFinite, ops.MemberCheck, ops.Length, ops.AddToBag, ops.SetArg, ops.SetArgForever:
		m.pc = m.runBuiltin(m.tables[m.operandWord(pc, 1)])
	case ops.Poll:
		m.pollAtCall()
	case ops.Return:
		m.pollAtReturn()
	case ops.Retry, ops.Trust:
		m.untrail(m.mem.get(m.choice - ops.ChoiceTrail))
		m.pc = pc
	case ops.Redo:
		return m.redo() && m.wakeIfReturning()
	case ops.PollSoon:
		m.requestPoll()
		m.pc = pc + wordSize
	case ops.AfterWake:
		m.resumeAfterWake()
	case ops.Succeed, ops.CatchExit:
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

// stepEntry starts a call that has no compiled code to go to.
func (m *Machine) stepEntry(op opcode, pc address) bool {
	p := m.tables[m.operandWord(pc, 1)]
	m.call.functor, m.call.caller, m.live, m.pc = 0, p, p.Functor.Arity(), m.continuation
	switch op {
	case ops.Qualify:
		return m.qualify(p) && m.wakeIfReturning()
	case ops.Resolve:
		return m.resolve(p)
	}
	if pc == p.ownInstruction() { // else a compiled choice of clause has given up
		p = p.link
	}
	return m.searchOrCompile(p) && m.wakeIfReturning()
}

// pollAtCall polls before the call of m.target. Woken goals come before that call.
func (m *Machine) pollAtCall() {
	target := m.target
	m.maintain(int(m.mem.word(target + ops.TableArity)))
	m.target, m.cutBarrier = target, m.choice
	m.pc = m.entryOf(target)
	if m.wakePending() {
		m.wake(m.stubs.enter)
	}
}

// pollAtReturn serves a long chain of returns, which makes no call, and the goals
// that a clause has woken last.
func (m *Machine) pollAtReturn() {
	m.site = 0
	m.maintain(0)
	m.pc = m.continuation
	m.wakeIfReturning()
}
