package loading

import (
	"gprolog/engine"
	"gprolog/system/load"
)

var expansionBuiltins = []engine.Builtin{
	{
		Head: "expand_term(+Term, -Expanded)",
		Doc: "Expanded is what the loader makes of Term: it applies the program's term_expansion/2, " +
			"translates a grammar rule, and applies goal_expansion/2 to each goal.",
		Example: "?- expand_term((pet --> [cat]), pet(Words, [])).\nWords = [cat].",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			return c.UnifyArg(1, load.ExpandTerm(c.Machine, c.Arg(0)))
		},
	},
	{
		Head:    "expand_goal(+Goal, -Expanded)",
		Doc:     "Expanded is Goal after the program's goal_expansion/2 has been applied to each of its goals.",
		Example: "?- assertz(goal_expansion(twice(G), (G, G))), expand_goal(\\+ twice(nl), Goal).\nGoal = (\\+ (nl, nl)).",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			return c.UnifyArg(1, load.ExpandGoal(c.Machine, c.Arg(0)))
		},
	},
}
