package engine

// The general case of the instructions of goals that are compiled in line.

import "gprolog/engine/ops"

// stepInline executes an instruction of a goal that was compiled in line.
func (m *Machine) stepInline(op opcode, pc address) bool {
	m.site, m.call.functor = pc, 0
	m.pc = m.nextInstruction(pc)
	switch {
	case ops.Evaluate <= op && op < ops.FirstInGo:
		m.mem.set(m.operandWord(pc, 1), m.compute(op, pc))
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
	case !m.passes(op, pc):
		m.pc = m.operandWord(pc, 3)
		return m.pc != m.stubs.fail
	}
	return true
}

func (m *Machine) stepChoice(op opcode, pc address) {
	m.live = m.blockAt(pc).Registers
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
		m.cutTo(m.mem.get(choice - ops.ChoicePrevious))
	default:
		m.mem.set(choice-ops.ChoiceAlternative, m.stubs.retreat)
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
		m.live = m.blockAt(pc).Registers
		return m.attempt(a, m.operandAt(pc, 2), op == ops.Attempt) == (op == ops.Attempt)
	case op < ops.IsLess:
		return (op-ops.Before+ops.Less)&orderOf(m.Compare(a, m.operandAt(pc, 2))) != 0
	}
	b := m.operandAt(pc, 2)
	if a.IsFloat() || b.IsFloat() {
		m.noteFloats(pc)
	}
	return m.compareExpressions(a, b, op-ops.IsLess+ops.Less)
}

var (
	functorIs = StaticFunctor("is", 2)

	comparisons = [...]Functor{
		ops.Less: StaticFunctor("<", 2), ops.Less | ops.Equal: StaticFunctor("=<", 2), ops.Equal: StaticFunctor("=:=", 2),
		ops.Greater: StaticFunctor(">", 2), ops.Greater | ops.Equal: StaticFunctor(">=", 2), ops.Less | ops.Greater: StaticFunctor(`=\=`, 2),
	}

	// functionOf gives the evaluable functor behind an instruction.
	functionOf = func() (functors [ops.FirstInGo]Functor) {
		for op, f := range ops.Functions {
			if f.Name != "" {
				functors[op] = StaticFunctor(f.Name, f.Arity)
			}
		}
		return functors
	}()
)

// compute hands an arithmetic instruction to the evaluator.
func (m *Machine) compute(op opcode, pc address) Cell {
	m.call.functor = functorIs
	f, x := functionOf[op], m.operandAt(pc, 2)
	switch f.Arity() {
	case 0:
		return m.config.Evaluate(m, x)
	case 1:
		return m.config.Evaluate(m, m.Compound(f, x))
	}
	y := m.operandAt(pc, 3)
	if (x.IsFloat() || y.IsFloat()) && ops.Instructions[op].HasHint() {
		m.noteFloats(pc)
	}
	if m.IsNumber(x) && m.IsNumber(y) {
		return m.config.Apply(m, f, x, y)
	}
	return m.config.Evaluate(m, m.Compound(f, x, y))
}

// noteFloats sets the hint of an arithmetic instruction that has met a float, so
// that floats become its common case too.
func (m *Machine) noteFloats(pc address) {
	if hint := pc + 4*wordSize; m.mem.word(hint) == 0 {
		m.beforeChanging(m.blockAt(pc).reliance)
		m.mem.setWord(hint, 1)
	}
}

func (m *Machine) compareExpressions(a, b Cell, accepts Cell) bool {
	m.call.functor = comparisons[accepts]
	if !m.IsNumber(a) {
		a = m.config.Evaluate(m, a)
	}
	if !m.IsNumber(b) {
		b = m.config.Evaluate(m, b)
	}
	order, ordered := m.CompareNumbers(a, b)
	if !ordered {
		return accepts == ops.Less|ops.Greater
	}
	return accepts&orderOf(order) != 0
}

// OrderAtoms gives the atom that compare/3 has for each outcome.
var OrderAtoms = [...]Cell{ops.Less: StaticAtom("<"), ops.Equal: StaticAtom("="), ops.Greater: StaticAtom(">")}

var (
	functorArg     = StaticFunctor("arg", 3)
	functorFunctor = StaticFunctor("functor", 3)
)

// stepInspect is the general case of the instructions that take a term apart.
func (m *Machine) stepInspect(op opcode, pc address) {
	result := m.mem.word(pc + wordSize)
	switch op {
	case ops.CompareTerms:
		m.mem.set(result, OrderAtoms[orderOf(m.Compare(m.operandAt(pc, 2), m.operandAt(pc, 3)))])
	case ops.Functor:
		t := m.operandAt(pc, 3)
		m.call.functor = functorFunctor
		if t.IsVar() {
			m.InstantiationError()
		}
		f := m.FunctorOf(t)
		if f != 0 {
			t = f.Name()
		}
		m.mem.set(result, t)
		m.mem.set(m.mem.word(pc+2*wordSize), SmallInt(f.Arity()))
	case ops.Arg:
		// It may enumerate, or raise any of several errors.
		goal := m.Compound(functorArg, m.operandAt(pc, 2), m.operandAt(pc, 3))
		m.mem.set(result, m.ArgOf(goal, 2))
		m.keepRegistersAt(pc, result)
		m.interruptWith(goal, m.pc)
	}
}
