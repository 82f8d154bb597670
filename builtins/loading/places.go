package loading

import (
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/load"
)

// placeBuiltins serve a library that compiles a language of its own; see load/places.go.
var placeBuiltins = []engine.Builtin{
	{
		Head: "$clause_place(-Place)",
		Run: func(c *engine.Call) bool {
			l := load.Current(c.Machine)
			return l != nil && l.IsReading() && c.UnifyInt(0, l.KeepPlace())
		},
	},
	{
		Head: "$opaque(+Module, +Name, +Arity)",
		Run: func(c *engine.Call) bool {
			f := engine.NewFunctor(c.Atom(c.AtomArg(1)), c.IntArg(2))
			c.Predicate(c.Module(c.Atom(c.AtomArg(0))), f).Opaque = true
			return true
		},
	},
	{
		Head: "$report_at(+Place, ?Culprit, +Code, +Message, +Fix)",
		Run: func(c *engine.Call) bool {
			l := load.Current(c.Machine)
			if l != nil {
				l.ReportAt(c.Arg(0), c.Arg(1), &diagnostic.Diagnostic{Code: c.AtomArg(2), Message: c.AtomArg(3), Fix: c.AtomArg(4)})
			}
			return l != nil
		},
	},
}
