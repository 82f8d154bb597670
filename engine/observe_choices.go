package engine

// An observer tells which alternatives were pruned by watching their choice points:
// one that is gone, although nothing has backtracked to it, was cut.

import (
	"slices"

	"gprolog/engine/ops"
)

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

func (o *observation) noteChoice(g *Goal, choice address) {
	if !o.ended && !o.Forward {
		g.choices, o.choosing = choice, append(o.choosing, g)
	}
}

// dropCutChoices forgets the goals whose choice points are gone, and returns them.
func (o *observation) dropCutChoices(m *Machine) []*Goal {
	top := len(o.choosing)
	for top > 0 && o.choosing[top-1].choices > m.choice {
		top--
	}
	dropped := o.choosing[top:]
	o.choosing = o.choosing[:top]
	return dropped
}

// cutReporting is the cut of an interpreted body.
func (m *Machine) cutReporting(choice address) bool {
	o := m.observation
	if o == nil || o.Forward || o.running == nil || o.running.isOpaque() {
		m.cutTo(choice)
		return true
	}
	if o.SparesCut != nil && o.SparesCut(o.running) {
		return true
	}
	o.dropCutChoices(m)
	m.cutTo(choice)
	g := o.running
	g.Pruned, g.Last = slices.Clone(o.dropCutChoices(m)), o.succeeded
	slices.Reverse(g.Pruned)
	return o.report(m, PortCut, g)
}
