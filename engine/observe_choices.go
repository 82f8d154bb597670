package engine

// An observer tells which alternatives were pruned by watching their choice points:
// one that is gone, although nothing has backtracked to it, was cut.

import "gprolog/engine/ops"

// Choice names a choice point. A later one at the same address has a longer trail.
type Choice struct{ at, trail address }

func (m *Machine) choiceAt(at address) Choice { return Choice{at, m.mem.get(at - ops.ChoiceTrail)} }

// ChoiceOf returns the newest choice point, and whether g has made it. It is for
// PortTry, where that holds the other clauses, and PortExit.
func (m *Machine) ChoiceOf(g *Goal) (Choice, bool) { return m.choiceAt(m.choice), m.choice > g.box }

// ChoiceBefore returns the choice point that was the nth newest at g's call, counting from 1.
func (m *Machine) ChoiceBefore(g *Goal, n int) Choice {
	at := g.box
	for range n {
		at = m.mem.get(at - ops.ChoicePrevious)
	}
	return m.choiceAt(at)
}

// IsCut reports whether a choice point has gone since the previous port.
func (m *Machine) IsCut(choice Choice) bool {
	// No more than this are made between a cut and the next port.
	const mostNew = 32
	at := m.choice
	for range mostNew {
		if at <= choice.at {
			return m.choiceAt(at) != choice
		}
		at = m.mem.get(at - ops.ChoicePrevious)
	}
	return false
}
