package core

// Adding, reading and removing clauses. The engine gives each call the clauses
// as they were when it started.

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/load"
)

func asserting(atFront bool) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		if c.Arity() == 1 {
			load.Assert(c.Machine, c.Context(), c.Arg(0), atFront)
			return true
		}
		reference := argument.Unbound(c, 1)
		return c.Unify(reference, clauseReference(c.Machine, load.Assert(c.Machine, c.Context(), c.Arg(0), atFront)))
	}
}

func refuseChange(m *engine.Machine, f engine.Functor) {
	m.PermissionError("modify", "static_procedure", m.IndicatorTerm(f))
}

// ownDefinition returns the definition of f that a program means to change, or
// nil. A builtin whose name the program is free to take does not count, nor does
// another module's predicate that this one has not adopted.
func ownDefinition(m *engine.Machine, module *engine.Module, f engine.Functor) *engine.Predicate {
	p := m.Visible(module, f)
	if p == nil && module.Sealed {
		p = m.Resolve(module, f) // it may be the submission's
	}
	if p != nil && p.Module != module && !p.Module.Library && !module.IsTrusted() && !m.HasAdopted(module, f) {
		return nil
	}
	if p != nil && (p.IsDynamic() || !p.Module.Library) {
		return p
	}
	if m.IsProtected(f) || p != nil && module.Library {
		refuseChange(m, f)
	}
	return nil
}

func retract(c *engine.Call) bool {
	module, head := c.StripModule(c.Context(), c.Arg(0))
	body := engine.True
	if c.FunctorOf(head) == engine.FunctorRule {
		body = c.ArgOf(head, 1)
		module, head = c.StripModule(module, c.ArgOf(head, 0))
	}
	f := c.FunctorOf(c.MustCallable(head))
	p := ownDefinition(c.Machine, module, f)
	if p == nil {
		declareIfCalled(c.Machine, module, f)
		return false
	}
	if !p.IsDynamic() {
		refuseChange(c.Machine, p.Functor)
	}
	return c.MatchClauses(p, head, body, func(c *engine.Call, clause *engine.Clause) bool {
		c.Erase(clause)
		return true
	})
}

func retractAll(c *engine.Call) bool {
	module, head := c.GoalArg(0)
	p := ownDefinition(c.Machine, module, c.FunctorOf(head))
	if p == nil {
		p = c.Predicate(module, c.FunctorOf(head))
	}
	load.RetractAll(c.Machine, c.Modifiable(p), head)
	return true
}

func abolish(c *engine.Call, module *engine.Module, name, arity engine.Cell) bool {
	if name.IsVar() || arity.IsVar() {
		c.InstantiationError()
	}
	n := argument.NaturalOrUnbound(c.Machine, arity)
	c.MustAtom(name)
	if n > engine.MaxArity {
		c.RepresentationError("max_arity")
	}
	p := ownDefinition(c.Machine, module, engine.NewFunctor(name, n))
	if p == nil {
		return true
	}
	if p.Module.Library || p.Module.Sealed && !module.Sealed || c.ISO && !p.IsDynamic() {
		refuseChange(c.Machine, p.Functor)
	}
	c.Undefine(p)
	return true
}

func abolishIndicator(c *engine.Call) bool {
	module, indicator := c.StripModule(c.Context(), c.Arg(0))
	if c.FunctorOf(indicator) != engine.FunctorSlash {
		c.TypeError("predicate_indicator", indicator)
	}
	module, name := c.StripModule(module, c.ArgOf(indicator, 0))
	return abolish(c, module, name, c.ArgOf(indicator, 1))
}

// readableArg returns the head in the first argument, and its definition or nil.
func readableArg(c *engine.Call) (*engine.Predicate, engine.Cell) {
	module, head := c.GoalArg(0)
	f := c.FunctorOf(head)
	p := c.Resolve(module, f)
	if p != nil && !p.IsDynamic() && (c.ISO || isBuiltIn(c.Machine, p)) {
		c.PermissionError("access", "private_procedure", c.IndicatorTerm(f))
	}
	return p, head
}

func clauseOf(c *engine.Call) bool {
	if c.Arity() == 3 && !c.Arg(2).IsVar() {
		return clauseOfReference(c)
	}
	p, head := readableArg(c)
	if body := c.Arg(1); body.IsAtomic() && c.ISO {
		c.MustCallable(body)
	}
	switch {
	case p == nil:
		return false
	case c.Arity() == 3:
		return c.MatchClauses(p, head, c.Arg(1), unifyReference)
	case p.Module.Library && !p.IsDynamic() && p.Module != c.Context():
		return libraryClause(c, p, head)
	}
	return c.UnifyClauses(p, head, c.Arg(1))
}

// libraryClause gives bodies that mean the same in the caller's module, so that
// a meta-interpreter can follow a call into the library.
func libraryClause(c *engine.Call, p *engine.Predicate, wanted engine.Cell) bool {
	private := false
	var qualify func(goal engine.Cell) engine.Cell // it recurses only on the library's own text
	qualify = func(goal engine.Cell) engine.Cell {
		switch f := c.FunctorOf(goal); {
		case f == engine.FunctorQualified:
		case engine.IsControl(f) || f == engine.FunctorNot:
			parts := c.AppendArgs(nil, goal)
			for i := range parts {
				parts[i] = qualify(parts[i])
			}
			return c.Compound(f, parts...)
		case f != 0 && c.Resolve(p.Module, f) != c.Resolve(c.Context(), f):
			private = true
			return c.Qualify(p.Module, goal)
		}
		return goal
	}
	var clauses []engine.Cell
	for clause := range p.Clauses() {
		head, body := c.LoadClause(clause)
		clauses = append(clauses, c.Cons(head, qualify(body)))
	}
	if private && c.IsConfined(c.Context()) {
		// A submission could not call such a body, so it gets each answer as a fact.
		return c.UnifyArg(1, engine.True) && c.Become(c.Context(), wanted)
	}
	return argument.UnifyMatching(c, c.Cons(wanted, c.Arg(1)), clauses)
}

func declareDynamic(c *engine.Call) bool {
	for module, item := range load.DeclaredItems(c) {
		if c.FunctorOf(item) == engine.FunctorSlash { // Module:Name/Arity is (Module:Name)/Arity
			var name engine.Cell
			module, name = c.StripModule(module, c.ArgOf(item, 0))
			load.MustBeOwnModule(c, module)
			item = c.Compound(engine.FunctorSlash, name, c.ArgOf(item, 1))
		}
		p := c.Predicate(module, argument.MustIndicator(c.Machine, item))
		load.NoteDeclared(c.Machine, p)
		c.SetDynamic(p)
	}
	return true
}

// declareDynamicWith goes on with the declarations that its options stand for.
func declareDynamicWith(c *engine.Call) bool {
	more := engine.True
	argument.EachOption(c.Machine, c.Arg(1), "dynamic_option", func(name string, value engine.Cell) bool {
		if (name == "multifile" || name == "discontiguous") && value == engine.True {
			more = c.Compound(engine.FunctorAnd, c.Term(name, c.Arg(0)), more)
		}
		return true
	})
	return declareDynamic(c) && c.Become(c.Context(), more)
}

var databaseBuiltins = []engine.Builtin{
	{
		Head: "assertz(:Clause)", ISO: "8.9.2",
		Doc:     "Adds Clause after the others of its predicate.",
		Example: "?- assertz(item(a)), assertz(item(b)), findall(X, item(X), L).\nL = [a, b].",
		Meta:    ":",
		Effect:  engine.Asserts,
		Run:     asserting(false),
	},
	{
		Head: "asserta(:Clause)", ISO: "8.9.1",
		Doc:     "Adds Clause before the others of its predicate.",
		Example: "?- asserta(pile(a)), asserta(pile(b)), findall(X, pile(X), L).\nL = [b, a].",
		Meta:    ":",
		Effect:  engine.Asserts,
		Run:     asserting(true),
	},
	{
		Head:    "assert(:Clause)",
		Doc:     "The older name of assertz/1.",
		Example: "?- assert(age(ann, 7)), age(ann, N).\nN = 7.",
		Meta:    ":",
		Effect:  engine.Asserts,
		Run:     asserting(false),
	},
	{
		Head:    "assertz(:Clause, -Reference)",
		Doc:     "As assertz/1; Reference names the new clause for erase/1 and clause/3.",
		Example: "?- assertz(lit(lamp), R), erase(R), lit(_).\nfalse.",
		Meta:    ":, -",
		Effect:  engine.Lasting,
		Run:     asserting(false),
	},
	{
		Head:    "asserta(:Clause, -Reference)",
		Doc:     "As asserta/1; Reference names the new clause.",
		Example: "?- asserta(lit(lamp), R), erase(R), lit(_).\nfalse.",
		Meta:    ":, -",
		Effect:  engine.Lasting,
		Run:     asserting(true),
	},
	{
		Head:    "assert(:Clause, -Reference)",
		Doc:     "The older name of assertz/2.",
		Example: "?- assert(lit(lamp), R), erase(R), lit(_).\nfalse.",
		Meta:    ":, -",
		Effect:  engine.Lasting,
		Run:     asserting(false),
	},
	{
		Head: "retract(:Clause)", ISO: "8.9.3",
		Doc:     "Removes the first clause that unifies with Clause, and on backtracking the next.",
		Example: "?- assertz(at(home)), retract(at(Place)).\nPlace = home.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     retract,
	},
	{
		Head: "retractall(:Head)", ISO: "8.9.5",
		Doc:     "Removes every clause whose head unifies with Head. A predicate that does not exist becomes dynamic.",
		Example: "?- retractall(visited(_)), visited(_).\nfalse.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     retractAll,
	},
	{
		Head: "abolish(:Indicator)", ISO: "8.9.4",
		Doc:     "Removes the predicate Name/Arity altogether, so that calling it is an error.",
		Example: "?- assertz(old(1)), abolish(old/1), current_predicate(old/1).\nfalse.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     abolishIndicator,
	},
	{
		Head:    "abolish(+Name, +Arity)",
		Doc:     "As abolish(Name/Arity).",
		Example: "?- assertz(old(1)), abolish(old, 1), current_predicate(old/1).\nfalse.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			module, name := c.StripModule(c.Context(), c.Arg(0))
			return abolish(c, module, name, c.Arg(1))
		},
	},
	{
		Head: "clause(:Head, ?Body)", ISO: "8.8.1",
		Doc:     "The program has the clause Head :- Body. The body of a fact is true.",
		Example: "?- assertz((wet :- raining)), clause(wet, Body).\nBody = raining.",
		Meta:    ":, ?",
		Effect:  engine.Pure,
		Run:     clauseOf,
	},
	{
		Head:    "clause(:Head, ?Body, ?Reference)",
		Doc:     "As clause/2, and Reference names the clause. Head may be unbound if Reference is given.",
		Example: "?- assertz(lit(lamp)), clause(lit(_), true, R), erase(R), lit(_).\nfalse.",
		Meta:    ":, ?, ?",
		Effect:  engine.Pure,
		Run:     clauseOf,
	},
	{
		Head:    "dynamic(:Indicators)",
		Doc:     "Declares that the program may add and remove clauses of these predicates, and that having none is no error.",
		Example: "?- dynamic(known/2), known(_, _).\nfalse.",
		Meta:    ":",
		Effect:  engine.Pure,
		Run:     declareDynamic,
	},
	{
		Head:    "dynamic(:Indicators, +Options)",
		Doc:     "As dynamic/1. With multifile(true) or discontiguous(true), it declares that too.",
		Example: "?- dynamic([known/2], []), known(_, _).\nfalse.",
		Meta:    ":, +",
		Effect:  engine.Pure,
		Run:     declareDynamicWith,
	},
	{
		Head:    "thread_local(:Indicators)",
		Doc:     "As dynamic/1, since there is one thread.",
		Example: "?- thread_local(known/2), known(_, _).\nfalse.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     declareDynamic,
	},
}
