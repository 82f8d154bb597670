package builtins

// A module's interface is the predicates and operators that it exports.

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/report"
	"gprolog/system/syntax"
	"gprolog/term"
)

type moduleInterface struct {
	file       *sourceFile
	predicates []engine.Functor
	operators  []term.Term // op(Priority, Specifier, Names)
	// imported holds the definitions that came from the program's other modules.
	imported map[*engine.Predicate]bool
}

func (p *program) interfaceOf(module *engine.Module) *moduleInterface {
	exports, ok := p.interfaces[module]
	if !ok {
		exports = &moduleInterface{imported: map[*engine.Predicate]bool{}}
		p.interfaces[module] = exports
	}
	return exports
}

func (i *moduleInterface) add(other moduleInterface) {
	i.predicates = append(i.predicates, other.predicates...)
	i.operators = append(i.operators, other.operators...)
}

func (p *program) imports(module *engine.Module, definition *engine.Predicate) bool {
	exports, ok := p.interfaces[module]
	return ok && exports.imported[definition]
}

func isExported(m *engine.Machine, p *engine.Predicate) bool {
	exports, ok := loadedProgram.Of(m).interfaces[p.Module]
	return ok && slices.Contains(exports.predicates, p.Functor)
}

var (
	functorOperator    = engine.StaticFunctor("op", 3)
	functorNonterminal = engine.StaticFunctor("//", 2)
)

func defineOperator(m *engine.Machine, module *engine.Module, op engine.Cell) {
	syntax.DefineOperators(m, module, m.ArgOf(op, 0), m.ArgOf(op, 1), m.ArgOf(op, 2))
}

func export(m *engine.Machine, module *engine.Module, item engine.Cell) {
	exports := loadedProgram.Of(m).interfaceOf(module)
	if m.FunctorOf(item) == functorOperator {
		defineOperator(m, module, item)
		exports.operators = append(exports.operators, m.Export(item))
		return
	}
	exports.predicates = append(exports.predicates, m.Predicate(module, mustIndicator(m, item)).Functor)
}

// declareModule is the directive module/2.
func declareModule(c *engine.Call) bool {
	l := mustBeLoading(c, "module")
	module, items := l.claimModule(c.AtomArg(0)), c.ListArg(1)
	if l.file.module == nil && !l.file.library {
		flags := syntax.Of(c.Machine)
		l.quotes, flags.DoubleQuotes = flags.DoubleQuotes, parser.DefaultQuotes
	}
	l.module, l.file.module, l.declaration = module, module, l.keepClause()
	loadedProgram.Of(c.Machine).interfaceOf(module).file = l.file
	for _, item := range items {
		export(c.Machine, module, item)
	}
	return true
}

// claimModule returns the module that the file being loaded calls name. A
// program may take the name of a library that it has not used; that library
// then goes by another.
func (l *load) claimModule(name string) *engine.Module {
	m := l.m
	module := m.Reach(l.module, m.Atom(name))
	owner := loadedProgram.Of(m).interfaceOf(module).file
	if l.file.library {
		if _, reserved := libraryTexts()[name]; owner != nil && owner != l.file || reserved && !module.Library {
			module = m.Module(m.Atom("library_" + name))
		}
		module.Library = true
		return module
	}
	if module == m.System || owner != nil && owner != l.file {
		reason := "the name is taken by the system"
		if owner != nil {
			reason = "the name is taken by " + owner.path
		}
		m.RaiseWithMessage(m.Term("permission_error", m.Atom("redefine"), m.Atom("module"), module.Name), reason)
	}
	module.Library, module.StandIn = false, false
	return module
}

// loadModuleOfLibrary loads the library whose name was reserved for module.
func loadModuleOfLibrary(m *engine.Machine, module *engine.Module) {
	if library, hasFile, _ := libraryNamed(m.AtomName(module.Name)); hasFile {
		loadLibrary(m, library)
	}
}

func (l *load) checkExports() {
	m, module := l.m, l.file.module
	for _, f := range loadedProgram.Of(m).interfaceOf(module).predicates {
		if m.Resolve(module, f) == nil {
			Report(m, &diagnostic.Diagnostic{
				Code: "undefined-export", Source: l.declaration.Source, Span: l.declaration.Clause.Span,
				Message: fmt.Sprintf("module %s exports %s but does not define it", m.AtomName(module.Name), report.Name(m.IndicatorOf(f))),
				Fix:     "define it, or remove it from the list",
			})
		}
	}
}

// currentModules returns the modules that exist, leaving out the libraries that
// only have their names reserved.
func currentModules(m *engine.Machine) []*engine.Module {
	interfaces := loadedProgram.Of(m).interfaces
	return slices.DeleteFunc(slices.Clone(m.Modules()), func(module *engine.Module) bool {
		return module.Library && module != m.System && interfaces[module] == nil
	})
}

func currentModule(c *engine.Call) bool {
	var names []engine.Cell
	for _, module := range currentModules(c.Machine) {
		names = append(names, module.Name)
	}
	return unifyMatching(c, c.Arg(0), names)
}

func moduleProperty(c *engine.Call) bool {
	var pairs []engine.Cell
	for _, module := range currentModules(c.Machine) {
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
		exports := loadedProgram.Of(c.Machine).interfaceOf(module)
		if exports.file != nil {
			add("file", c.Atom(exports.file.path))
		}
		var predicates, operators []engine.Cell
		for _, f := range exports.predicates {
			predicates = append(predicates, c.IndicatorTerm(f))
		}
		for _, op := range exports.operators {
			declaration, _ := c.Put(&op, nil)
			operators = append(operators, declaration)
		}
		add("exports", c.List(predicates...))
		if operators != nil {
			add("exported_operators", c.List(operators...))
		}
	}
	return unifyEachPair(c, pairs)
}

func init() {
	declare("Modules", []engine.Builtin{
		{
			Head: "module(+Name, +Exports)",
			Doc: "As the first directive of a file, puts its predicates in a module. " +
				"Exports lists those that importers see, as Name/Arity or Name//Arity, and operators as op/3.",
			Example: "?- catch(module(shapes, [area/2]), error(Error, _), true).\nError = context_error(nodirective, module).",
			Run:     declareModule,
		},
		{
			Head:    "use_module(:Files)",
			Doc:     "Loads a module unless it is loaded, and imports all that it exports. Of the libraries, only clpfd and dcg/basics need it.",
			Example: "?- use_module(library(lists)).\ntrue.",
			Run:     loadingWith(loadOptions{unlessLoaded: true}),
		},
		{
			Head:    "use_module(:File, +Imports)",
			Doc:     "Imports only a list of Name/Arity, Name/Arity as Other and op/3; or all except(List).",
			Example: "?- use_module(library(lists), [last/2 as final]), final([a, b], X).\nX = b.",
			Run:     loadingWith(loadOptions{unlessLoaded: true}),
		},
		{
			Head:    "reexport(:Files)",
			Doc:     "As use_module/1, and exports again what it imports.",
			Example: "?- tools:reexport(library(pairs)).\ntrue.",
			Run:     loadingWith(loadOptions{unlessLoaded: true, reexport: true}),
		},
		{
			Head:    "reexport(:File, +Imports)",
			Doc:     "As use_module/2, and exports again what it imports.",
			Example: "?- kit:reexport(library(lists), [last/2]), module_property(kit, exports(Exports)).\nExports = [last/2].",
			Run:     loadingWith(loadOptions{unlessLoaded: true, reexport: true}),
		},
		{
			Head:    "export(:Indicator)",
			Doc:     "Adds a predicate to those that its module exports.",
			Example: "?- export(zoo:animal/1), module_property(zoo, exports(Exports)).\nExports = [animal/1].",
			Run: func(c *engine.Call) bool {
				for module, item := range declaredItems(c) {
					export(c.Machine, module, item)
				}
				return true
			},
		},
		{
			Head:    "import(+Indicator)",
			Doc:     "Makes Module:Name/Arity callable without the module's name.",
			Example: "?- assertz(farm:crop(oats)), import(farm:crop/1), crop(X).\nX = oats.",
			Run: func(c *engine.Call) bool {
				module, item := c.StripModule(c.Context(), c.Arg(0))
				f := mustIndicator(c.Machine, item)
				mustBeOwnModule(c, c.Context())
				importPredicate(c.Machine, c.Context(), f, definitionFor(c.Machine, module, f, false))
				return true
			},
		},
		{
			Head:    "current_module(?Module)",
			Doc:     "Module exists.",
			Example: "?- current_module(user).\ntrue.",
			Run:     currentModule,
		},
		{
			Head:    "module_property(?Module, ?Property)",
			Doc:     "Property is class(Class), file(Path), exports(Indicators) or exported_operators(Operators).",
			Example: "?- module_property(user, class(Class)).\nClass = user.",
			Run:     moduleProperty,
		},
		{
			Head:    "context_module(-Module)",
			Doc:     "Module is the one from which this goal is called.",
			Example: "?- garden:context_module(Module).\nModule = garden.",
			Run:     func(c *engine.Call) bool { return c.UnifyArg(0, c.Context().Name) },
		},
		{
			Head:    "strip_module(:Term, -Module, -Plain)",
			Doc:     "Plain is Term without its Module: prefixes, and Module is the innermost of them, or the caller's.",
			Example: "?- strip_module(a:b:goal, Module, Plain).\nModule = b,\nPlain = goal.",
			Run: func(c *engine.Call) bool {
				module, plain := c.StripModule(c.Context(), c.Arg(0))
				return c.UnifyArg(1, module.Name) && c.UnifyArg(2, plain)
			},
		},
		{
			Head: "$set_source_module(-Old, +New)",
			Run: func(c *engine.Call) bool {
				l := mustBeLoading(c, "set_source_module")
				if !c.UnifyArg(0, l.module.Name) {
					return false
				}
				l.module = c.Module(c.Atom(c.AtomArg(1)))
				return true
			},
		},
		{
			Head: "$set_parent(+Module, +Parent)",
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
	})
}
