package engine

// setup_call_cleanup/3 leaves a choice point that holds the catcher and the
// cleanup goal. However that choice point goes, the goal runs.

import "gprolog/engine/ops"

var (
	atomExit = StaticAtom("exit")
	atomFail = StaticAtom("fail")
)

func onCleanup(c *Call) bool {
	c.GoalArg(1)
	c.Retry(func(c *Call) bool {
		c.forgetCleanup()
		if err := c.callCleanup(c.Arg(0), c.Arg(1), atomFail); err != nil {
			c.Propagate(err)
		}
		return false
	})
	c.cleanups, c.cleanupTop = append(c.cleanups, c.cleanupTop), c.choice
	return true
}

func exitCleanup(c *Call) bool {
	if c.choice == address(c.IntArg(0)) && c.choice == c.cleanupTop {
		if err := c.runCleanup(atomExit); err != nil {
			c.Propagate(err)
		}
	}
	return true
}

// cutTo removes the choice points above choice.
func (m *Machine) cutTo(choice address) {
	for m.cleanupTop > choice {
		if err := m.runCleanup(atomCut); err != nil {
			m.Propagate(err)
		}
	}
	m.dropChoices(choice)
}

// runCleanup removes the newest choice point that has a cleanup goal, with all
// above it, and runs the goal.
func (m *Machine) runCleanup(reason Cell) error {
	choice := m.cleanupTop
	saved := m.savedArguments(choice)
	m.forgetCleanup()
	m.dropChoices(m.mem.get(choice - ops.ChoicePrevious))
	return m.callCleanup(saved[0], saved[1], reason)
}

func (m *Machine) forgetCleanup() {
	last := len(m.cleanups) - 1
	m.cleanupTop, m.cleanups = m.cleanups[last], m.cleanups[:last]
}

func (m *Machine) callCleanup(catcher, cleanup, reason Cell) error {
	if !m.UnifiesIgnoringAttributes(catcher, reason) {
		return nil
	}
	m.Unify(catcher, reason)
	q := m.NewQuery(m.System, cleanup)
	q.unwinding = reason.IsCompound() // exception(Ball)
	q.Next()
	q.Commit()
	return q.err
}
