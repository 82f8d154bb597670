package core

// What a program can ask about its own predicates.

import (
	"slices"

	"gprolog/builtins/tabling"
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/load"
)

func isBuiltIn(m *engine.Machine, p *engine.Predicate) bool {
	return p.Builtin != nil || p.Module == m.System && !p.IsDynamic() || p.Module.Library && slices.Contains(systemLibraries, m.AtomName(p.Module.Name))
}

// systemLibraries are written in Prolog, but count as built in.
var systemLibraries = []string{"limits"}

// A member is a definition as it is known in a module that has it or imports it.
type member struct {
	module     *engine.Module
	functor    engine.Functor
	definition *engine.Predicate
}

// membersOf returns the members of a module that have a name. No module, or an
// unbound name, means any.
func membersOf(c *engine.Call, module *engine.Module, name engine.Cell) (found []member) {
	modules := []*engine.Module{module}
	if module == nil {
		modules = load.CurrentModules(c.Machine)
	}
	add := func(each member) {
		if name.IsVar() || name == each.functor.Name() {
			found = append(found, each)
		}
	}
	for _, module := range modules {
		for p := range module.Definitions() {
			add(member{module, p.Functor, p})
		}
		for f, p := range module.Imports() {
			if !c.ISO || !p.Module.Library {
				add(member{module, f, p})
			}
		}
	}
	return found
}

// stripAnyModule is StripModule that also takes off an unbound module. It then
// returns no module, and that variable.
func stripAnyModule(c *engine.Call, t engine.Cell) (module *engine.Module, name, rest engine.Cell) {
	module, rest = c.StripModule(c.Context(), t)
	if c.FunctorOf(rest) == engine.FunctorQualified && c.ArgOf(rest, 0).IsVar() {
		return nil, c.ArgOf(rest, 0), c.ArgOf(rest, 1)
	}
	return module, module.Name, rest
}

func currentPredicate(c *engine.Call) bool {
	module, moduleName, indicator := stripAnyModule(c, c.Arg(0))
	if indicator.IsVar() && !c.Unify(indicator, c.Compound(engine.FunctorSlash)) {
		return false
	}
	indicator = c.Deref(indicator)
	if c.FunctorOf(indicator) == argument.FunctorNonterminal && c.ArgOf(indicator, 1).IsSmallInt() {
		indicator = c.Compound(engine.FunctorSlash, c.ArgOf(indicator, 0), c.Int(c.ArgOf(indicator, 1).SmallInt()+2))
	}
	if c.FunctorOf(indicator) != engine.FunctorSlash {
		c.TypeError("predicate_indicator", indicator)
	}
	name, arity := c.ArgOf(indicator, 0), c.ArgOf(indicator, 1)
	if c.FunctorOf(name) == engine.FunctorQualified {
		module, moduleName, name = stripAnyModule(c, name)
	}
	if !name.IsVar() && !name.IsAtom() || !arity.IsVar() && (!c.IsInteger(arity) || c.MustInt(arity) < 0) {
		c.TypeError("predicate_indicator", indicator)
	}
	if module != nil && name.IsAtom() && !arity.IsVar() {
		return c.MustInt(arity) <= engine.MaxPredicateArity && isCurrent(c, module, engine.NewFunctor(name, c.MustInt(arity)))
	}
	var found []engine.Cell
	for _, p := range membersOf(c, module, name) {
		found = append(found, c.List(p.module.Name, p.functor.Name(), engine.SmallInt(p.functor.Arity())))
	}
	return argument.UnifyMatching(c, c.List(moduleName, name, arity), found)
}

func isCurrent(c *engine.Call, module *engine.Module, f engine.Functor) bool {
	p := c.Visible(module, f)
	if p == nil && module.Sealed {
		p = c.Visible(c.User, f) // the submission's
	}
	return p != nil && (!c.ISO || !p.Module.Library)
}

func currentPredicateHead(c *engine.Call) bool {
	module, moduleName, head := stripAnyModule(c, c.Arg(1))
	name := c.Arg(0)
	if !head.IsVar() {
		f := c.FunctorOf(c.MustCallable(head))
		if module != nil {
			return isCurrent(c, module, f) && c.UnifyArg(0, f.Name())
		}
	}
	var found []engine.Cell
	for _, p := range membersOf(c, module, name) {
		found = append(found, c.List(p.module.Name, p.functor.Name(), c.Compound(p.functor)))
	}
	return argument.UnifyMatching(c, c.List(moduleName, name, head), found)
}

// propertyNames lists what hasProperty and propertyValue know.
var propertyNames = [...]string{
	"defined", "visible", "built_in", "system", "foreign", "interpreted", "iso", "static", "dynamic", "exported",
	"tabled", "multifile", "discontiguous", "imported_from", "implementation_module", "file", "line_count",
	"number_of_clauses", "number_of_rules", "meta_predicate",
}

// hasProperty reports whether p has a property that takes no argument.
func hasProperty(m *engine.Machine, p *engine.Predicate, name string) bool {
	switch name {
	case "defined", "visible":
		return true
	case "built_in", "system":
		return isBuiltIn(m, p)
	case "foreign":
		return p.Builtin != nil
	case "interpreted":
		return !isBuiltIn(m, p)
	case "iso":
		return p.Module.Library && m.IsProtected(p.Functor)
	case "static":
		return !p.IsDynamic()
	case "dynamic":
		return p.IsDynamic()
	case "tabled":
		_, ok := tabling.Declaration(m, p)
		return ok
	case "exported":
		return load.IsExported(m, p)
	case "multifile":
		return load.IsMultifile(m, p)
	case "discontiguous":
		return load.IsDiscontiguous(m, p)
	}
	return false
}

// propertyValue returns the argument of a property of p as a module sees it, if p has it.
func propertyValue(m *engine.Machine, module *engine.Module, p *engine.Predicate, name string) (engine.Cell, bool) {
	switch name {
	case "imported_from":
		return p.Module.Name, p.Module != module
	case "implementation_module":
		return p.Module.Name, true
	case "file":
		file, ok := load.PathOf(m, p)
		return m.Atom(file), ok
	case "line_count":
		for clause := range p.Clauses() {
			if origin := clause.Origin; origin != nil {
				line, _ := origin.Source.Position(origin.Span.Start)
				return engine.SmallInt(line), true
			}
			break
		}
	case "number_of_clauses":
		return engine.SmallInt(p.ClauseCount()), !isBuiltIn(m, p)
	case "number_of_rules":
		rules := 0
		for clause := range p.Clauses() {
			if !clause.IsFact() {
				rules++
			}
		}
		return engine.SmallInt(rules), !isBuiltIn(m, p)
	case "meta_predicate":
		if head := load.MetaOf(m, p); head != nil {
			declaration, _ := m.Put(head, nil)
			return declaration, true
		}
	}
	return 0, false
}

// propertiesLike returns those properties of p that have the name of wanted, or all if it is unbound.
func propertiesLike(m *engine.Machine, module *engine.Module, p *engine.Predicate, wanted engine.Cell) (found []engine.Cell) {
	names := propertyNames[:]
	if wanted.IsCallable() {
		names = []string{m.AtomName(m.FunctorOf(wanted).Name())}
	}
	for _, name := range names {
		if hasProperty(m, p, name) {
			found = append(found, m.Atom(name))
		} else if value, ok := propertyValue(m, module, p, name); ok {
			found = append(found, m.Term(name, value))
		}
	}
	return found
}

func predicateProperty(c *engine.Call) bool {
	module, moduleName, head := stripAnyModule(c, c.Arg(0))
	wanted := c.Arg(1)
	if module == nil || head.IsVar() {
		var found []engine.Cell
		for _, p := range membersOf(c, module, c.NewVar()) {
			for _, property := range propertiesLike(c.Machine, p.module, p.definition, wanted) {
				found = append(found, c.List(p.module.Name, c.Compound(p.functor), property))
			}
		}
		return argument.UnifyMatching(c, c.List(moduleName, head, wanted), found)
	}
	if !head.IsCallable() {
		return false
	}
	switch p := c.Resolve(module, c.FunctorOf(head)); {
	case p == nil:
		return wanted.IsAtom() && c.AtomName(wanted) == "undefined"
	case wanted.IsAtom():
		return hasProperty(c.Machine, p, c.AtomName(wanted))
	default:
		return argument.UnifyMatching(c, wanted, propertiesLike(c.Machine, module, p, wanted))
	}
}

func currentAtom(c *engine.Call) bool {
	if !c.Arg(0).IsVar() {
		return c.Arg(0).IsAtom()
	}
	names := c.Atoms()
	return c.Enumerate(len(names), func(c *engine.Call, i int) bool { return c.UnifyAtom(0, names[i]) })
}

var predicatePropertiesBuiltins = []engine.Builtin{
	{
		Head: "current_predicate(:Indicator)", ISO: "8.8.2",
		Doc:     "The program defines or imports the predicate Name/Arity.",
		Example: "?- assertz(edge(a, b)), current_predicate(edge/N).\nN = 2.",
		Meta:    ":",
		Effect:  engine.Pure,
		Run:     currentPredicate,
	},
	{
		Head:    "current_predicate(?Name, :Head)",
		Doc:     "Head is a goal for a predicate called Name that is defined.",
		Example: "?- assertz(edge(a, b)), current_predicate(Name, edge(_, _)).\nName = edge.",
		Meta:    "?, :",
		Effect:  engine.Pure,
		Run:     currentPredicateHead,
	},
	{
		Head:    "predicate_property(:Head, ?Property)",
		Doc:     "The predicate of Head has Property, such as defined, built_in, dynamic, static, number_of_clauses(N) or file(F).",
		Example: "?- predicate_property(atom(_), built_in).\ntrue.",
		Meta:    ":, ?",
		Effect:  engine.Pure,
		Run:     predicateProperty,
	},
	{
		Head:    "current_atom(?Atom)",
		Doc:     "Atom is an atom that is in use.",
		Example: "?- current_atom(true).\ntrue.",
		Effect:  engine.Lasting,
		Run:     currentAtom,
	},
}
