package engine

// Running code. An instruction runs in one of three ways: as machine code if it has
// been translated (translate.go); otherwise in the loop that is generated from the
// same definitions; and in Go, if it has no common case or this is not it (step.go).

import "gprolog/engine/ops"

// run executes from pc until the current query succeeds or is exhausted.
func (m *Machine) run(pc address) bool {
	for mem := m.mem; ; {
		switch word := Cell(uint32(mem.word(pc))); {
		case word>>8 != 0:
			pc = address(m.translation.cache.Run(uint32(word >> 8)))
		case word < ops.FirstInGo:
			pc = m.runUntranslated(pc)
		case word == ops.Builtin:
			pc = m.runBuiltin(m.tables[m.operandWord(pc, 1)])
		case word == ops.Search:
			pc = m.after(m.stepEntry(word, pc))
		case word == ops.Succeed && !m.wakePending():
			return true
		case word == ops.Exhausted:
			return false
		default:
			pc += ops.Stepping
		}
		if pc&ops.Stepping != 0 {
			pc = m.after(m.step(pc - ops.Stepping))
		}
	}
}

func (m *Machine) runBuiltin(p *Predicate) address {
	m.call.functor, m.call.caller = p.Functor, p
	m.live, m.pc = p.Functor.Arity(), m.continuation
	return m.after(p.run(&m.call) && (m.fuel >= 0 || m.wakeIfReturning()))
}

// after returns where to go on once Go code has succeeded or failed.
func (m *Machine) after(succeeded bool) address {
	if succeeded {
		return m.pc
	}
	return m.mem.get(m.choice - ops.ChoiceAlternative)
}
