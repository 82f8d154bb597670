package engine

// An attributed variable is two cells, the variable and its attributes. Binding
// one only notes that there are goals to wake. They run before the next goal: at a
// call, at a return, or at the instruction wake if that goal is compiled in line.

import "gprolog/engine/ops"

const (
	attributedSize = 2 * cellSize
	nothingToWake  = address(1<<63 - 1)
)

// Attributes returns the attributes of an unbound variable, or [] if it has
// none. The engine copies them and gives them to '$wake'/2, and no more.
func (m *Machine) Attributes(v Cell) Cell {
	if v >= m.heapBase {
		return Nil
	}
	return m.Deref(m.mem.get(v + cellSize))
}

// SetAttributes replaces the attributes of an unbound variable until
// backtracking. A plain v is bound to a new variable, which is returned.
func (m *Machine) SetAttributes(v, attributes Cell) Cell {
	m.NoteConstrained(v)
	if v < m.heapBase {
		m.assign(v+cellSize, attributes)
		return v
	}
	attributed := m.attributedTop
	if attributed == m.heapBase {
		m.overflow()
	}
	m.attributedTop += attributedSize
	m.pushTrail(attributed | ops.TrailAttributed)
	m.mem.set(attributed, attributed)
	m.mem.set(attributed+cellSize, attributes)
	m.bind(v, attributed)
	return attributed
}

// ExpectCoroutines says that woken goals may do more than succeed or fail. From then
// on, indexing skips no clause that could wake a goal before its body fails.
func (m *Machine) ExpectCoroutines() {
	if !m.hasCoroutines {
		m.hasCoroutines = true
		m.recompile()
	}
}

// HasCoroutines reports whether ExpectCoroutines has been called.
func (m *Machine) HasCoroutines() bool { return m.hasCoroutines }

func (m *Machine) wakePending() bool { return m.wakeFrom < m.trailTop }

var functorWake = StaticFunctor("$wake", 2)

// wokenGoals returns a conjunction of '$wake'(Attributes, Value), one for each
// attributed variable bound since it was last called.
func (m *Machine) wokenGoals() Cell {
	goals := True
	for at := m.trailTop; at > m.wakeFrom; {
		at -= cellSize
		entry := m.mem.get(at)
		if entry.tag() == ops.TrailValue {
			at -= valueEntrySize - cellSize
		}
		if entry.tag() != ops.TrailBinding || entry >= m.heapBase || m.Attributes(entry) == Nil {
			continue
		}
		if goal := m.Compound(functorWake, m.Attributes(entry), m.Deref(entry)); goals == True {
			goals = goal
		} else {
			goals = m.Compound(FunctorAnd, goal, goals)
		}
	}
	m.wakeFrom = nothingToWake
	if m.BeforeWaking != nil && goals != True {
		return m.BeforeWaking(goals)
	}
	return goals
}

// The slots of the frame that holds an interrupted computation while woken goals run.
const (
	wakeRegisters = ops.FirstSlot + iota*cellSize
	wakeResume
	wakeTarget
	wakeCutBarrier
	wakeFrameSize = wakeCutBarrier
)

var atomRegisters = StaticAtom("$registers")

// wake interrupts with the woken goals.
func (m *Machine) wake(resume address) {
	goals := m.wokenGoals()
	if goals == True {
		m.pc = resume
		return
	}
	m.interruptWith(goals, resume)
}

// interruptWith calls goals, and then goes on at resume with the first m.live
// registers as they are now.
func (m *Machine) interruptWith(goals Cell, resume address) {
	saved := m.Compound(NewFunctor(atomRegisters, m.live), m.mem.cells(0, m.live)...)
	m.pushFrame(wakeFrameSize)
	m.mem.set(m.frame-wakeRegisters, saved)
	m.mem.set(m.frame-wakeResume, resume)
	m.mem.set(m.frame-wakeTarget, m.target)
	m.mem.set(m.frame-wakeCutBarrier, m.cutBarrier)
	m.continuation = m.stubs.afterWake
	m.call.Become(m.System, goals)
}

// wakeIfReturning wakes goals if a predicate is about to return. It reports true.
func (m *Machine) wakeIfReturning() bool {
	if m.pc == m.continuation && m.wakePending() {
		m.live = 0
		m.wake(m.pc)
	}
	return true
}

// keepRegistersAt prepares to interrupt the goal compiled in line at pc. It
// clears the registers that hold garbage, which result does not.
func (m *Machine) keepRegistersAt(pc, result address) {
	s := m.siteAt(pc)
	m.live = m.blockAt(pc).Registers
	wanted := s.Registers
	for r := range m.live {
		if len(wanted) > 0 && int(wanted[0]) == r {
			wanted = wanted[1:]
		} else if register(r) != result {
			m.mem.set(register(r), Nil)
		}
	}
	if s.HasFrame {
		m.continuation = pc + 1 // never run: it tells the collector which slots are live
	}
}

func (m *Machine) resumeAfterWake() {
	frame := m.frame
	saved := m.mem.get(frame - wakeRegisters)
	m.live = m.FunctorOf(saved).Arity()
	for i := range m.live {
		m.mem.set(register(i), m.ArgOf(saved, i))
	}
	m.pc, m.target = m.mem.get(frame-wakeResume), m.mem.get(frame-wakeTarget)
	m.cutBarrier = m.mem.get(frame - wakeCutBarrier)
	m.popFrame()
}

// Attempt unifies a and b as ( A = B -> true ) would: woken goals run at once,
// and if anything fails nothing stays bound.
func (m *Machine) Attempt(a, b Cell) bool { return m.attempt(a, b, true) }

// Unifies reports whether Attempt would succeed, and binds nothing.
func (m *Machine) Unifies(a, b Cell) bool { return m.attempt(a, b, false) }

func (m *Machine) attempt(a, b Cell, keep bool) bool {
	mark, earlier := m.Mark(), m.wakeFrom
	m.wakeFrom = nothingToWake
	ok := m.Unify(a, b) && (!m.wakePending() || m.Once(m.System, m.wokenGoals()))
	m.wakeFrom = earlier
	if ok && keep {
		m.keep(mark)
	} else {
		m.Undo(mark)
	}
	return ok
}
