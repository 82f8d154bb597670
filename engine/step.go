package engine

// What the definitions in package ops leave to Go: the rare instructions, and the
// general case of the others.

import "gprolog/engine/ops"

// step executes the instruction at pc. Unless that fails, it sets m.pc to the next.
func (m *Machine) step(pc address) bool {
	switch op := m.opcodeAt(pc); op {
	case ops.Search, ops.Qualify, ops.Resolve:
		return m.stepEntry(op, pc)
	case ops.CallGoal, ops.Catch, ops.FunctorBuiltin, ops.Univ, ops.UnifyFinite, ops.MemberCheck:
		m.pc = m.runBuiltin(m.tables[m.operandWord(pc, 1)])
	case ops.Poll:
		m.pollAtCall()
	case ops.Return:
		m.pollAtReturn()
	case ops.Retry, ops.Trust:
		m.untrail(m.mem.get(m.choice - choiceTrail))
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

// redo is the alternative of a choice point that Go has made.
func (m *Machine) redo() bool {
	m.restoreChoice()
	m.restoreArguments()
	m.cutBarrier = m.mem.get(m.choice - choicePrevious)
	m.dropChoices(m.cutBarrier)
	r := m.popRedo()
	m.call.functor, m.call.caller, m.live = r.caller.Functor, r.caller, r.live
	resume, search := r.resume, r.search
	m.site, m.pc = 0, m.continuation
	m.fuel--
	if m.fuel < 0 && m.cleanupTop <= m.choice {
		m.pollInPlace()
	}
	if resume != nil {
		return resume(&m.call)
	}
	return m.call.resumeSearch(search)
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

// stepInline executes an instruction of a goal that was compiled in line.
func (m *Machine) stepInline(op opcode, pc address) bool {
	m.site, m.call.functor = pc, 0
	m.pc = m.nextInstruction(pc)
	switch {
	case op == ops.Wake:
		if m.wakePending() {
			m.keepRegistersAt(pc, ops.Discard)
			m.wake(m.pc)
		}
	case op == ops.Branch || op == ops.Cut || op == ops.Commit || op == ops.SoftCut:
		m.stepChoice(op, pc)
	case op == ops.Arg || op == ops.Functor || op == ops.CompareTerms:
		m.stepInspect(op, pc)
	case unifies(op):
		return m.stepUnify(op, pc)
	case op >= ops.Evaluate:
		m.mem.set(m.operandWord(pc, 1), m.compute(op, pc))
	case !m.passes(op, pc):
		m.pc = m.operandWord(pc, 3)
		return m.pc != m.stubs.fail
	}
	return true
}

func (m *Machine) stepChoice(op opcode, pc address) {
	m.live = m.blockAt(pc).registers
	if op == ops.Branch {
		m.pollInPlace()
		m.continuation = m.pc
		m.pushChoice(0, m.operandWord(pc, 2))
		m.mem.set(m.frame+m.operandWord(pc, 1), m.choice)
		return
	}
	switch choice := m.mem.get(m.sourceAddress(m.operandWord(pc, 1))); {
	case op == ops.Cut:
		m.cutTo(choice)
	case op == ops.Commit || choice == m.choice:
		m.cutTo(m.mem.get(choice - choicePrevious))
	default:
		m.mem.set(choice-choiceAlternative, m.stubs.retreat)
	}
}

// unifies reports whether an instruction can bind a variable to a compound.
func unifies(op opcode) bool { return ops.MatchList <= op && op <= ops.Unify }

// stepUnify builds the pattern that an instruction matches, and unifies with that.
func (m *Machine) stepUnify(op opcode, pc address) bool {
	term := m.operandAt(pc, 1)
	part := func(word Cell) Cell {
		if word.tag() == ops.PartFresh {
			m.mem.set(word.address(), m.NewVar())
		}
		return m.fetch(word.address())
	}
	switch op {
	case ops.Unify:
		return m.Unify(term, m.operandAt(pc, 2))
	case ops.MatchList:
		return m.Unify(term, m.Cons(part(m.operandWord(pc, 2)|ops.PartFresh), part(m.operandWord(pc, 3)|ops.PartFresh)))
	case ops.MatchListHead:
		return m.Unify(term, m.Cons(part(m.operandWord(pc, 2)), part(m.operandWord(pc, 3)|ops.PartFresh)))
	}
	if m.mem.word(pc)&ops.Checked == 0 {
		term = m.matched
	}
	arguments := make([]Cell, 0, 8)
	for i := range m.operandWord(pc, 4) {
		arguments = append(arguments, part(m.operandWord(pc, 5+i)))
	}
	return m.Unify(term, m.Compound(Functor(m.mem.get(m.operandWord(pc, 2))), arguments...))
}

// passes makes a test.
func (m *Machine) passes(op opcode, pc address) bool {
	a := m.operandAt(pc, 1)
	switch {
	case op == ops.Type:
		return m.operandWord(pc, 2)&m.typeOf(a) != 0
	case op == ops.Attempt || op == ops.Differ:
		m.live = m.blockAt(pc).registers
		return m.attempt(a, m.operandAt(pc, 2), op == ops.Attempt) == (op == ops.Attempt)
	case op < ops.IsLess:
		return (op-ops.Before+less)&orderOf(m.Compare(a, m.operandAt(pc, 2))) != 0
	}
	m.noteFloats(pc, a, m.operandAt(pc, 2))
	return m.compareExpressions(a, m.operandAt(pc, 2), op-ops.IsLess+less)
}

var (
	functorIs = StaticFunctor("is", 2)

	comparisons = [...]Functor{
		less: StaticFunctor("<", 2), less | equal: StaticFunctor("=<", 2), equal: StaticFunctor("=:=", 2),
		greater: StaticFunctor(">", 2), greater | equal: StaticFunctor(">=", 2), less | greater: StaticFunctor(`=\=`, 2),
	}

	// functionOf gives the evaluable functor behind an instruction.
	functionOf = func() (functors [ops.FirstInGo]Functor) {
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
	switch f := functionOf[op]; f.Arity() {
	case 1:
		expression = m.Compound(f, expression)
	case 2:
		if hasHint(op) {
			m.noteFloats(pc, expression, m.operandAt(pc, 3))
		}
		expression = m.Compound(f, expression, m.operandAt(pc, 3))
	}
	return m.config.Evaluate(m, expression)
}

// noteFloats sets the hint of an arithmetic instruction that has met a float, so
// that floats become its common case too.
func (m *Machine) noteFloats(pc address, a, b Cell) {
	if hint := pc + 4*wordSize; (a.IsFloat() || b.IsFloat()) && m.mem.word(hint) == 0 {
		m.beforeChanging(m.blockAt(pc).reliance)
		m.mem.setWord(hint, 1)
	}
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
