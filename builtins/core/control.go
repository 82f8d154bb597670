package core

// between/3, which drives a loop by backtracking, and apply/2. The control
// constructs themselves are the engine's.

import (
	"gprolog/engine"
	"gprolog/system/argument"
)

var (
	atomInf, atomInfinite = engine.StaticAtom("inf"), engine.StaticAtom("infinite")
	functorCountUp        = engine.StaticFunctor("$count_up", 3)
)

// isAtMost compares an integer with another, or with an atom that means no bound.
func isAtMost(m *engine.Machine, n, bound engine.Cell) bool {
	return bound.IsAtom() || !isAfter(m, n, bound)
}

func between(c *engine.Call) bool {
	low, high, n := c.Arg(0), c.Arg(1), c.Arg(2)
	c.MustInt(low)
	if high != atomInf && high != atomInfinite {
		c.MustInt(high)
	}
	switch {
	case !n.IsVar():
		c.MustInt(n)
		return isAtMost(c.Machine, low, n) && isAtMost(c.Machine, n, high)
	case isAtMost(c.Machine, low, high) && !areIdentical(c.Machine, low, high):
		// Compiled Prolog backtracks faster than a builtin can.
		return c.Become(c.System, c.Compound(functorCountUp, low, high, n))
	}
	return areIdentical(c.Machine, low, high) && c.Unify(n, low)
}

func allOf(m *engine.Machine, first engine.Cell, rest ...engine.Cell) engine.Cell {
	for _, goal := range rest {
		first = m.Compound(engine.FunctorAnd, first, goal)
	}
	return first
}

func betweenShortcuts(m *engine.Machine, goal engine.Cell) []engine.Shortcut {
	low, high, n := m.ArgOf(goal, 0), m.ArgOf(goal, 1), m.ArgOf(goal, 2)
	test := allOf(m, m.Term("integer", low), m.Term("integer", high), m.Term("var", n), m.Term("<", low, high))
	return []engine.Shortcut{{Test: test, Goal: m.Compound(functorCountUp, low, high, n)}}
}

func applyGoal(c *engine.Call) bool {
	module, goal := c.GoalArg(0)
	return c.Become(module, argument.WithArguments(c.Machine, goal, c.ListArg(1)...))
}

var controlBuiltins = []engine.Builtin{
	{
		Head:      "between(+Low, +High, ?N)",
		Doc:       "N is an integer from Low to High, which may be inf.",
		Example:   "?- between(1, 3, N).\nN = 1 ;\nN = 2 ;\nN = 3.",
		Run:       between,
		Shortcuts: betweenShortcuts,
	},
	{
		Head:    "apply(:Goal, +Arguments)",
		Doc:     "Runs Goal with the elements of a list as further arguments.",
		Example: "?- apply(plus(1), [2, X]).\nX = 3.",
		Meta:    ":, +",
		Run:     applyGoal,
	},
}
