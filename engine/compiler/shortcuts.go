package compiler

// A builtin may tell the compiler when it need not be called: X #= Y+1 is just
// X is Y+1 if Y is an integer. The call is then compiled as the last branch of
// an if-then-else. The clause is unchanged, so listing/1 shows what was written.

import (
	"slices"

	"gprolog/engine"
	"gprolog/engine/ops"
)

// maxRepeated is the number of goals after a shortcut that may be compiled twice.
const maxRepeated = 8

// withShortcuts rewrites the calls in goals that have shortcuts.
func (m machine) withShortcuts(goals []goal) []goal {
	for i := range goals {
		g, rest := &goals[i], goals[i+1:]
		if g.isControl() {
			g.condition, g.then, g.otherwise = m.withShortcuts(g.condition), m.withShortcuts(g.then), m.withShortcuts(g.otherwise)
		}
		shortcuts := m.shortcutsOf(g)
		for _, s := range slices.Backward(shortcuts) {
			*g = m.tryShortcut(s, *g)
		}
		// If the branches joined again, the short one would have to put its
		// variables where the call leaves them. So each gets its own ending.
		if len(shortcuts) == 1 && len(rest) <= maxRepeated && !slices.ContainsFunc(rest, func(g goal) bool { return g.isControl() }) {
			g.otherwise = append(g.otherwise, rest...)
			g.then = append(g.then, m.withShortcuts(rest)...)
			return goals[:i+1]
		}
	}
	return goals
}

func (m machine) shortcutsOf(g *goal) []engine.Shortcut {
	if g.kind != goalCall {
		return nil
	}
	module, f := g.callee.Module, g.callee.Functor
	if p := m.Visible(module, f); p != nil && p.Builtin != nil && p.Builtin.Shortcuts != nil && m.MayInline(module, f) {
		return p.Builtin.Shortcuts(m.Machine, g.term)
	}
	return nil
}

// tryShortcut returns ( Test -> Goal ; otherwise ).
func (m machine) tryShortcut(s engine.Shortcut, otherwise goal) goal {
	parse := func(body engine.Cell) []goal {
		goals := m.parseBody(nil, m.System, m.Compound(functorCall, body).Place(0))
		for i := range goals {
			goals[i].at = otherwise.at // where an error is shown
		}
		return goals
	}
	test := parse(s.Test)
	if s.Result != 0 {
		test = append(test, goal{kind: goalType, term: m.Compound(functorCall, s.Result), at: otherwise.at, accepts: ops.TypeVariable | ops.TypeInteger})
	}
	return goal{kind: goalIf, term: otherwise.term, at: otherwise.at, condition: test, then: parse(s.Goal), otherwise: []goal{otherwise}}
}
