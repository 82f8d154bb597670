package engine

// When shift/1 leaves the condition of an if-then-else or a negation, the choice
// point of the other branch stays behind, below whatever the handler does next.
// If the condition succeeds once it is resumed, that branch must not run.
//
// So the continuation holds a flag, '$commit'(Boolean). Resuming sets it, and
// leaves a choice point that clears it again, unless the condition's commit
// removes that. Backtracking to the shift/1 then cuts what the flags say.

import (
	"slices"

	"gprolog/engine/ops"
)

var functorCommit = StaticFunctor("$commit", 1)

type leftCondition struct {
	choice address
	isSoft bool
	flag   Cell // valid only until shift/1 returns
}

// leaveConditions appends those of a frame to left, innermost first. It also
// returns the list of their flags, outermost first.
func (m *Machine) leaveConditions(left []leftCondition, r *returnPoint, frame address) ([]leftCondition, Cell) {
	flags := Nil
	for _, slot := range slices.Backward(r.conditions) {
		flag := m.Compound(functorCommit, False)
		left = append(left, leftCondition{m.mem.get(frame + address(slot)), slices.Contains(r.soft, slot), flag})
		flags = m.Cons(flag, flags)
	}
	return left, flags
}

func (c *Call) awaitCommits(left []leftCondition) {
	flags := Nil
	for _, condition := range slices.Backward(left) {
		flags = c.Cons(condition.flag, flags)
	}
	c.KeepArgs(flags)
	c.Retry(func(c *Call) bool {
		keep := c.choice
		for i, flag := range c.ListArg(0) {
			switch choice := left[i].choice; {
			case c.ArgOf(flag, 0) != True:
			case left[i].isSoft:
				c.mem.set(choice-ops.ChoiceAlternative, c.stubs.retreat)
			default:
				keep = c.mem.get(choice - ops.ChoicePrevious)
			}
		}
		c.cutTo(keep)
		return false
	})
}

func (c *Call) reenterConditions(r *returnPoint, flags Cell) {
	for range r.conditions {
		if !flags.IsCons() || c.FunctorOf(c.Head(flags)) != functorCommit {
			c.TypeError("continuation", flags)
		}
		c.KeepArgs(c.Head(flags))
		c.LinkArgForever(c.Arg(0), 0, True)
		c.Retry(func(c *Call) bool {
			c.LinkArgForever(c.Arg(0), 0, False)
			return false
		})
		flags = c.Tail(flags)
	}
}
