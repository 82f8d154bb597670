package lint

import (
	"slices"

	"gprolog/term"
)

// Builds reports whether a clause makes larger terms or new numbers as it recurses
// through call, which the goals of after follow. Its answers or its calls may then
// be endless, and a table would never be complete.
func Builds(head, call *term.Term, after []*term.Term) bool {
	holdsVariable := func(argument term.Term) bool {
		return argument.Kind == term.Compound && argument.Contains(func(part *term.Term) bool { return part.Kind == term.Variable })
	}
	makes := func(goal *term.Term) bool {
		return goal.Is("=", 2) && slices.ContainsFunc(goal.Args, holdsVariable) ||
			goal.IsCallable() && slices.Contains([]string{"is", "#=", "succ", "plus", "append", "atom_concat", "string_concat"}, goal.Text)
	}
	return slices.ContainsFunc(head.Args, holdsVariable) || slices.ContainsFunc(call.Args, holdsVariable) || slices.ContainsFunc(after, makes)
}
