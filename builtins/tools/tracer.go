package tools

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/explain"
	"gprolog/system/flags"
	"gprolog/system/load"
	"gprolog/system/report"
)

func debuggerMode(debugging, tracing bool) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		explain.TracerOf(c.Machine).SetMode(debugging, tracing)
		return true
	}
}

func watchSpyPoints(c *engine.Call) bool {
	return debuggerMode(true, explain.TracerOf(c.Machine).IsTracing())(c)
}

// spyPointsArg returns the predicates named; a bare name stands for every arity that it has.
func spyPointsArg(c *engine.Call) (points []engine.Indicator) {
	for module, item := range load.DeclaredItems(c) {
		if !item.IsAtom() {
			points = append(points, c.IndicatorOf(argument.MustIndicator(c.Machine, item)))
			continue
		}
		named := predicatesNamed(c.Machine, module, item, -1)
		if named == nil {
			c.ExistenceError("predicate", item)
		}
		for _, p := range named {
			points = append(points, c.IndicatorOf(p.Functor))
		}
	}
	return points
}

func spy(c *engine.Call) bool {
	tracer := explain.TracerOf(c.Machine)
	for _, point := range spyPointsArg(c) {
		report.Inform(c.Machine, "Spy point on "+report.Name(point))
		if !slices.Contains(tracer.Spied, point) {
			tracer.Spied = append(tracer.Spied, point)
		}
	}
	return watchSpyPoints(c)
}

func noSpy(c *engine.Call) bool {
	points := spyPointsArg(c)
	return keepSpyPoints(c, slices.DeleteFunc(explain.TracerOf(c.Machine).Spied, func(point engine.Indicator) bool {
		return slices.Contains(points, point)
	}))
}

func keepSpyPoints(c *engine.Call, points []engine.Indicator) bool {
	tracer := explain.TracerOf(c.Machine)
	tracer.Spied = points
	return debuggerMode(flags.Of(c.Machine).Debug, tracer.IsTracing())(c)
}

func leash(c *engine.Call) bool {
	const call, exit, redo, fail = engine.PortCall, engine.PortExit, engine.PortRedo, engine.PortFail
	named := map[string][]engine.Port{
		"call": {call}, "exit": {exit}, "redo": {redo}, "fail": {fail}, "unify": nil, "exception": nil, "none": nil, "off": nil,
		"all": {call, exit, redo, fail}, "full": {call, exit, redo, fail}, "tight": {call, redo, fail}, "half": {call, redo}, "loose": {call},
	}
	tracer := explain.TracerOf(c.Machine)
	// A port without a sign replaces the old setting, as does an empty list.
	leashed, replaced := slices.Clone(tracer.Leashed), false
	if c.Arg(0) == engine.Nil {
		leashed = nil
	}
	for _, item := range load.DeclaredItems(c) {
		sign := ""
		if f := c.FunctorOf(item); f.Arity() == 1 {
			sign, item = c.AtomName(f.Name()), c.ArgOf(item, 0)
		}
		ports, known := named[c.MustAtom(item)]
		if !known || sign != "" && sign != "+" && sign != "-" {
			c.DomainError("port", item)
		}
		if sign == "" && !replaced {
			leashed, replaced = nil, true
		}
		leashed = slices.DeleteFunc(leashed, func(p engine.Port) bool { return slices.Contains(ports, p) })
		if sign != "-" {
			leashed = append(leashed, ports...)
		}
	}
	tracer.Leashed = leashed
	return true
}

var tracerBuiltins = []engine.Builtin{
	{
		Head:    "trace",
		Doc:     "Shows every goal from now on, at its call, exit, redo and failure, and waits there for a key; h lists the keys.",
		Example: "?- leash(none), trace, X = 1, notrace.\n   Call: (1) X=1\n   Exit: (1) 1=1\nX = 1.",
		Effect:  engine.Lasting,
		Run:     debuggerMode(true, true),
	},
	{Head: "gtrace", Doc: "The same as trace/0.", Example: "?- gtrace, notrace.\ntrue.", Effect: engine.Lasting, Run: debuggerMode(true, true)},
	{Head: "notrace", Doc: "Stops tracing, until the next spy point.", Example: "?- notrace.\ntrue.", Effect: engine.Lasting, Run: func(c *engine.Call) bool {
		return debuggerMode(flags.Of(c.Machine).Debug, false)(c)
	}},
	{Head: "tracing", Doc: "The tracer is on.", Example: "?- tracing.\nfalse.", Effect: engine.Lasting, Run: func(c *engine.Call) bool {
		return explain.TracerOf(c.Machine).IsTracing()
	}},
	{Head: "debug", Doc: "Starts tracing at each spy point from now on.", Example: "?- debug.\ntrue.", Effect: engine.Lasting, Run: watchSpyPoints},
	{Head: "nodebug", Doc: "Stops tracing, and ignores the spy points.", Example: "?- nodebug.\ntrue.", Effect: engine.Lasting, Run: debuggerMode(false, false)},
	{
		Head:    "spy(:Predicates)",
		Doc:     "Tracing is to start at these predicates: a Name, Name/Arity or Name//Arity, or a list of them.",
		Example: "?- spy(atom_length/2).\ntrue.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     spy,
	},
	{Head: "nospy(+Predicates)", Doc: "Removes spy points.", Example: "?- nospy(atom_length/2).\ntrue.", Effect: engine.Lasting, Run: noSpy},
	{Head: "nospyall", Doc: "Removes every spy point.", Example: "?- nospyall.\ntrue.", Effect: engine.Lasting, Run: func(c *engine.Call) bool {
		return keepSpyPoints(c, nil)
	}},
	{
		Head: "leash(+Ports)",
		Doc: "Says at which ports the tracer waits for a key: call, exit, redo, fail, all, full, tight, half, loose or none, " +
			"or a list of them. +Port adds and -Port removes.",
		Example: "?- leash(-all).\ntrue.",
		Effect:  engine.Lasting,
		Run:     leash,
	},
}
