package engine

// catch/3 leaves a choice point, to restore the state from, and a frame that
// points to it. The catch is active just while that frame is one of those to
// return to; so a ball looks for its catcher along the chain of frames.

import (
	"errors"

	"gprolog/engine/ops"
)

func enterCatch(c *Call) bool {
	c.ReplaceArg(ops.CatchModule, c.Context().Name)
	c.pushCatch()
	c.callGoal(c.Context(), 0)
	return true
}

func (m *Machine) pushCatch() {
	m.pushChoice(ops.CatchModule+1, m.stubs.retreat)
	m.pushFrame(ops.FirstSlot)
	m.mem.set(m.frame-ops.FirstSlot, m.choice)
	m.continuation = m.stubs.catchExit
}

func (m *Machine) exitCatch() {
	if m.mem.get(m.frame-ops.FirstSlot) == m.choice {
		m.dropChoices(m.mem.get(m.choice - ops.ChoicePrevious))
	}
	m.popFrame()
	m.pc = m.continuation
}

func throw(c *Call) bool {
	if c.Arg(0).IsVar() {
		c.InstantiationError()
	}
	c.handle(&Exception{Ball: c.Store(c.Arg(0))})
	return true
}

// nearestCatch returns the choice point of the innermost active catch/3, or 0.
func (m *Machine) nearestCatch() address {
	for frame, continuation := m.frame, m.continuation; continuation != m.stubs.succeed; {
		if continuation == m.stubs.catchExit {
			return m.mem.get(frame - ops.FirstSlot)
		}
		frame, continuation = m.mem.get(frame-ops.FramePrevious), m.mem.get(frame-ops.FrameContinuation)
	}
	return 0
}

// handle sets m.pc to the recovery goal that catches an error, or else to the
// end of the query.
func (m *Machine) handle(err error) {
	exception, catchable := errors.AsType[*Exception](err)
	if catchable {
		// Trying a catcher destroys the frames, so note them first.
		var buffer [shortTrace]address
		choice := m.nearestCatch()
		returns := m.returnAddresses(buffer[:0], choice == 0)
		for ; choice != 0; choice = m.nearestCatch() {
			if m.tryCatcher(choice, exception) {
				return
			}
		}
		exception.Trace = append(exception.Trace, m.framesAt(returns)...)
	}
	m.query.err = err
	for m.isCancelledBy(err) && m.cleanupTop > m.query.barrier {
		m.forgetCleanup()
	}
	m.unwindTo(m.query.barrier, exception)
	m.pc = m.stubs.exhausted
}

func (m *Machine) tryCatcher(choice address, exception *Exception) bool {
	m.unwindTo(choice, exception)
	m.restoreArguments()
	m.call.functor, m.live, m.site = 0, ops.CatchModule+1, 0
	ball := m.Load(exception.Ball)
	if !m.attempt(ball, m.call.Arg(1), true) {
		return false
	}
	m.dropChoices(m.mem.get(choice - ops.ChoicePrevious))
	m.call.Become(m.Module(m.call.Arg(ops.CatchModule)), m.call.Arg(2))
	return true
}

var (
	atomAborted      = StaticAtom("$aborted")
	functorException = StaticFunctor("exception", 1)
)

// unwindTo returns to the state at a choice point, running cleanup goals on the
// way. The exception is nil if the query was stopped.
func (m *Machine) unwindTo(choice address, exception *Exception) {
	m.wakeFrom, m.live = nothingToWake, 0
	for m.cleanupTop > choice {
		m.choice = m.cleanupTop
		m.restoreChoice()
		ball := atomAborted
		if exception != nil {
			ball = m.Load(exception.Ball)
		}
		// An exception from the cleanup goal gives way to the one being handled.
		err := m.runCleanup(m.Compound(functorException, ball))
		_, isException := errors.AsType[*Exception](err)
		if err != nil && !isException && exception != nil || m.isCancelledBy(err) {
			m.Stop(err)
		}
	}
	m.choice = choice
	m.restoreChoice()
	m.dropChoices(choice)
	m.dropBags()
}
