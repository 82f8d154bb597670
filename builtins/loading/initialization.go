package loading

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/load"
)

func initialization(c *engine.Call) bool {
	when := "after_load"
	if c.Arity() == 2 {
		when = c.AtomArg(1)
	}
	switch {
	case when == "main":
		load.PostponeAsMain(c)
	case !slices.Contains([]string{"now", "after_load", "program"}, when):
		c.DomainError("initialization_type", c.Arg(1))
	case when == "now" || load.Current(c.Machine) == nil:
		return c.Become(c.Context(), c.Term("once", c.Arg(0)))
	default:
		load.Current(c.Machine).Postpone(c)
	}
	return true
}

var initializationBuiltins = []engine.Builtin{
	{
		Head:    "initialization(:Goal)",
		Doc:     "Runs Goal once the file that holds this directive is loaded.",
		Example: "?- initialization(writeln(ready)).\nready\ntrue.",
		Meta:    "0",
		Effect:  engine.Lasting,
		Run:     initialization,
	},
	{
		Head: "initialization(:Goal, +When)",
		Doc: "Runs Goal now or after_load. If When is main, the file is a script: gprolog runs Goal and ends, " +
			"and the words after the file's name are its arguments.",
		Example: "?- initialization(writeln(ready), now).\nready\ntrue.",
		Meta:    "0, +",
		Effect:  engine.Lasting,
		Run:     initialization,
	},
}
