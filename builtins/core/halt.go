package core

// Starting a program, and ending it or its query.

import (
	"gprolog/engine"
	"gprolog/system/flags"
	"gprolog/system/halting"
	"gprolog/system/load"
	"gprolog/system/report"
)

var functorMain = engine.StaticFunctor("main", 1)

func callMain(c *engine.Call) bool {
	if c.Visible(c.Context(), functorMain) == nil {
		c.ExistenceError("procedure", c.IndicatorTerm(engine.NewFunctor(functorMain.Name(), 0)))
	}
	arguments := c.NewVar()
	argv := c.Term("current_prolog_flag", c.Atom("argv"), arguments)
	return c.Become(c.Context(), c.Compound(engine.FunctorAnd, argv, c.Compound(functorMain, arguments)))
}

var haltBuiltins = []engine.Builtin{
	{
		Head:    "halt",
		Doc:     "Ends the program, with exit status 0, or 1 if a loaded file has errors.",
		Example: "?- ( 1 > 2 -> halt ; true ).\ntrue.",
		ISO:     "8.17.3",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return c.Stop(&halting.Halt{Status: load.ExitStatus(c.Machine)}) },
	},
	{
		Head:    "halt(+Status)",
		Doc:     "Ends the program with the exit status given.",
		Example: "?- ( 1 > 2 -> halt(3) ; true ).\ntrue.",
		ISO:     "8.17.4",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return c.Stop(&halting.Halt{Status: c.IntArg(0)}) },
	},
	{
		Head:    "at_halt(:Goal)",
		Doc:     "Runs Goal when the program ends.",
		Example: "?- at_halt(flush_output).\ntrue.",
		Meta:    "0",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			load.PostponeUntilHalt(c)
			return true
		},
	},
	{
		Head:    "abort",
		Doc:     "Abandons the query and returns to the prompt.",
		Example: "?- ( 1 > 2 -> abort ; true ).\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return c.Stop(halting.ErrAborted) },
	},
	{
		Head:    "version",
		Doc:     "Prints the name and version of this Prolog as an informational message.",
		Example: "?- version.\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { report.Inform(c.Machine, "gprolog "+flags.Version); return true },
	},
	{
		Head:    "main",
		Doc:     "Calls the program's main/1 with the list of command-line arguments.",
		Example: "?- assertz((main(Arguments) :- is_list(Arguments))), main.\ntrue.",
		Effect:  engine.Lasting,
		Run:     callMain,
	},
}
