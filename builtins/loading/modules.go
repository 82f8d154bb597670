package loading

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/load"
)

func declareModule(c *engine.Call) bool {
	load.MustBeLoading(c, "module").DeclareModule(c.AtomArg(0), c.Arg(1))
	return true
}

func currentModule(c *engine.Call) bool {
	var names []engine.Cell
	for _, module := range load.CurrentModules(c.Machine) {
		names = append(names, module.Name)
	}
	return argument.UnifyMatching(c, c.Arg(0), names)
}

func moduleProperty(c *engine.Call) bool {
	var pairs []engine.Cell
	for _, module := range load.CurrentModules(c.Machine) {
		add := func(property string, value engine.Cell) {
			pairs = append(pairs, c.Compound(engine.FunctorPair, module.Name, c.Term(property, value)))
		}
		class := "user"
		if module == c.System {
			class = "system"
		} else if module.Library {
			class = "library"
		}
		add("class", c.Atom(class))
		exports := load.InterfaceOf(c.Machine, module)
		if exports.File != nil {
			add("file", c.Atom(exports.File.Path))
		}
		var predicates, operators []engine.Cell
		for _, f := range exports.Predicates {
			predicates = append(predicates, c.IndicatorTerm(f))
		}
		for _, op := range exports.Operators {
			declaration, _ := c.Put(&op, nil)
			operators = append(operators, declaration)
		}
		add("exports", c.List(predicates...))
		if operators != nil {
			add("exported_operators", c.List(operators...))
		}
	}
	return argument.UnifyEachPair(c, pairs)
}

// callInContext finds a goal's predicate in one module, and calls it from another.
func callInContext(c *engine.Call) bool {
	home, goal := c.GoalArg(0)
	c.MustAtom(c.Arg(1))
	context, f := c.Reach(c.Context(), c.Arg(1)), c.FunctorOf(goal)
	p := c.Resolve(home, f)
	switch {
	case p == nil:
		return c.Become(home, goal)
	case p == c.Resolve(context, f):
		return c.Become(context, goal)
	}
	arguments := c.AppendArgs(nil, goal)
	for i := range arguments {
		if p.IsMetaArgument(i) {
			arguments[i] = c.Qualify(context, arguments[i])
		}
	}
	return c.Become(home, c.Compound(f, arguments...))
}

var modulesBuiltins = []engine.Builtin{
	{
		Head: "module(+Name, +Exports)",
		Doc: "As the first directive of a file, puts its predicates in a module. " +
			"Exports lists those that importers see, as Name/Arity or Name//Arity, and operators as op/3.",
		Example: "?- catch(module(shapes, [area/2]), error(Error, _), true).\nError = context_error(nodirective, module).",
		Effect:  engine.Lasting,
		Run:     declareModule,
	},
	{
		Head:    "use_module(:Files)",
		Doc:     "Loads a module unless it is loaded, and imports all that it exports. Of the libraries, only the constraint solvers and dcg/basics need it.",
		Example: "?- use_module(library(lists)).\ntrue.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     loadingWith(load.Options{UnlessLoaded: true}),
	},
	{
		Head:    "use_module(:File, +Imports)",
		Doc:     "Imports only a list of Name/Arity, Name/Arity as Other and op/3; or all except(List).",
		Example: "?- use_module(library(lists), [last/2 as final]), final([a, b], X).\nX = b.",
		Meta:    ":, +",
		Effect:  engine.Lasting,
		Run:     loadingWith(load.Options{UnlessLoaded: true}),
	},
	{
		Head:    "reexport(:Files)",
		Doc:     "As use_module/1, and exports again what it imports.",
		Example: "?- tools:reexport(library(pairs)).\ntrue.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     loadingWith(load.Options{UnlessLoaded: true, Reexport: true}),
	},
	{
		Head:    "reexport(:File, +Imports)",
		Doc:     "As use_module/2, and exports again what it imports.",
		Example: "?- kit:reexport(library(lists), [last/2]), module_property(kit, exports(Exports)).\nExports = [last/2].",
		Meta:    ":, +",
		Effect:  engine.Lasting,
		Run:     loadingWith(load.Options{UnlessLoaded: true, Reexport: true}),
	},
	{
		Head:    "export(:Indicator)",
		Doc:     "Adds a predicate to those that its module exports.",
		Example: "?- export(zoo:animal/1), module_property(zoo, exports(Exports)).\nExports = [animal/1].",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			for module, item := range load.DeclaredItems(c) {
				load.Export(c.Machine, module, item)
			}
			return true
		},
	},
	{
		Head:    "import(+Indicator)",
		Doc:     "Makes Module:Name/Arity callable without the module's name.",
		Example: "?- assertz(farm:crop(oats)), import(farm:crop/1), crop(X).\nX = oats.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			module, item := c.StripModule(c.Context(), c.Arg(0))
			f := argument.MustIndicator(c.Machine, item)
			load.MustBeOwnModule(c, c.Context())
			load.Import(c.Machine, c.Context(), module, f)
			return true
		},
	},
	{
		Head:    "current_module(?Module)",
		Doc:     "Module exists.",
		Example: "?- current_module(user).\ntrue.",
		Effect:  engine.Pure,
		Run:     currentModule,
	},
	{
		Head:    "module_property(?Module, ?Property)",
		Doc:     "Property is class(Class), file(Path), exports(Indicators) or exported_operators(Operators).",
		Example: "?- module_property(user, class(Class)).\nClass = user.",
		Effect:  engine.Pure,
		Run:     moduleProperty,
	},
	{
		Head:    "context_module(-Module)",
		Doc:     "Module is the one from which this goal is called.",
		Example: "?- garden:context_module(Module).\nModule = garden.",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return c.UnifyArg(0, c.Context().Name) },
	},
	{
		Head:    "@(:Goal, +Module)",
		Doc:     "Calls Goal as if from Module, so that its goals and other arguments that depend on a module refer to that one.",
		Example: "?- @(context_module(Module), garden).\nModule = garden.",
		Meta:    "0, +",
		Effect:  engine.Pure,
		Run:     callInContext,
	},
	{
		Head:    "strip_module(:Term, -Module, -Plain)",
		Doc:     "Plain is Term without its Module: prefixes, and Module is the innermost of them, or the caller's.",
		Example: "?- strip_module(a:b:goal, Module, Plain).\nModule = b,\nPlain = goal.",
		Meta:    ":, -, -",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			module, plain := c.StripModule(c.Context(), c.Arg(0))
			return c.UnifyArg(1, module.Name) && c.UnifyArg(2, plain)
		},
	},
	{
		Head:   "$set_source_module(-Old, +New)",
		Effect: engine.Lasting,
		Run: func(c *engine.Call) bool {
			l := load.MustBeLoading(c, "set_source_module")
			if !c.UnifyArg(0, l.Module.Name) {
				return false
			}
			l.Module = c.Module(c.Atom(c.AtomArg(1)))
			return true
		},
	},
	{
		Head:   "$set_parent(+Module, +Parent)",
		Effect: engine.Lasting,
		Run: func(c *engine.Call) bool {
			module, parent := c.Module(c.Atom(c.AtomArg(0))), c.Module(c.Atom(c.AtomArg(1)))
			for ancestor := parent; ancestor != nil; ancestor = ancestor.Parent {
				if ancestor == module || module == c.User || module.Library {
					c.PermissionError("modify", "module", module.Name)
				}
			}
			module.Parent = parent
			return true
		},
	},
}
