package tools

import (
	"strings"

	"gprolog/builtins/tabling"
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/stream"
	"gprolog/system/writer"
)

func clauseOptions(m *engine.Machine) writer.Options {
	return writer.Options{Quoted: true, Spaced: true, NumberVars: true, Portray: writer.UserPortray(m)}
}

func portrayClause(c *engine.Call) bool {
	p := stream.Sink(c, 1)
	return p.Check(writer.Clause(c.Machine, p.Stream, c.Arg(argument.Last(c)), clauseOptions(c.Machine)))
}

func listing(c *engine.Call) bool {
	naming := "source"
	if c.Arity() == 2 {
		argument.EachOption(c.Machine, c.Arg(1), "listing_option", func(name string, value engine.Cell) bool {
			return name != "variable_names" || argument.Choose(c.Machine, &naming, value, "source", "generated")
		})
	}
	module, specification := c.StripModule(c.Context(), c.Arg(0))
	for _, specification := range argument.OneOrList(c.Machine, specification) {
		listMatching(c, module, specification, naming == "source")
	}
	return true
}

func listMatching(c *engine.Call, module *engine.Module, specification engine.Cell, keepNames bool) {
	const anyArity = -1
	module, name := c.StripModule(module, specification)
	arity, pattern := anyArity, engine.Cell(0)
	switch f := c.FunctorOf(name); {
	case f == engine.FunctorSlash || f == argument.FunctorNonterminal:
		if count := c.ArgOf(name, 1); !count.IsVar() {
			arity = max(c.MustInt(count), 0)
			if f == argument.FunctorNonterminal {
				arity += 2
			}
		}
		module, name = c.StripModule(module, c.ArgOf(name, 0))
	case name.IsCompound():
		name, arity, pattern = f.Name(), f.Arity(), name
	}
	if !name.IsVar() && !name.IsAtom() {
		c.TypeError("predicate_indicator", specification)
	}
	var found []*engine.Predicate
	for p := range module.Definitions() {
		if (name.IsVar() || p.Functor.Name() == name) && (arity == anyArity || p.Functor.Arity() == arity) {
			found = append(found, p)
		}
	}
	if found == nil && name.IsAtom() {
		found = predicatesNamed(c.Machine, module, name, arity)
		if found == nil {
			c.ExistenceError("procedure", specification)
		}
	}
	for _, p := range found {
		listPredicate(c, p, pattern, keepNames)
	}
}

// predicatesNamed finds what a module defines, imports or autoloads under a name. A
// negative arity stands for any that is likely.
func predicatesNamed(m *engine.Machine, module *engine.Module, name engine.Cell, arity int) (found []*engine.Predicate) {
	const likelyArity = 31
	first, last := arity, min(arity, engine.MaxPredicateArity)
	if arity < 0 {
		first, last = 0, likelyArity
	}
	for n := first; n <= last; n++ {
		if p := m.Resolve(module, engine.NewFunctor(name, n)); p != nil {
			found = append(found, p)
		}
	}
	return found
}

// listPredicate writes the clauses of p; if pattern is not 0, only those whose head it matches.
func listPredicate(c *engine.Call, p *engine.Predicate, pattern engine.Cell, keepNames bool) {
	m, out := c.Machine, stream.Port{Stream: stream.Of(c.Machine).Output, Call: c}
	indicator := writer.Quoted(m, m.IndicatorTerm(p.Functor))
	if p.Builtin != nil {
		out.Wrote(out.WriteString("%   Built in: " + indicator + "\n\n"))
		return
	}
	if declaration, ok := tabling.Declaration(m, p); ok {
		out.Wrote(out.WriteString(":- table " + declaration + ".\n\n"))
	}
	if p.IsDynamic() {
		out.Wrote(out.WriteString(":- dynamic " + indicator + ".\n\n"))
	}
	for clause := range p.Clauses() {
		m.Poll()
		mark := m.Mark()
		head, body := m.LoadClause(clause)
		if pattern == 0 || m.Unifies(head, pattern) {
			rule := m.Compound(engine.FunctorRule, head, body)
			options := writer.Options{Quoted: true, Spaced: true, Module: p.Module}
			if keepNames {
				options.Names = sourceNames(m, clause, rule)
			}
			out.Check(writer.Clause(m, out.Stream, rule, options))
		}
		m.Undo(mark)
	}
	out.Put('\n')
}

// sourceNames returns the names that the variables of rule had in its source.
func sourceNames(m *engine.Machine, clause *engine.Clause, rule engine.Cell) map[engine.Cell]string {
	if clause.Origin == nil {
		return nil
	}
	names := map[engine.Cell]string{}
	for i, variable := range m.Variables(rule) {
		// A grammar rule or an expansion adds variables that have no name.
		if i < len(clause.Origin.Names) && clause.Origin.Names[i] != "_" && clause.Origin.Names[i] != "" {
			names[variable] = clause.Origin.Names[i]
		}
	}
	return names
}

var listingBuiltins = []engine.Builtin{
	{
		Head:    "portray_clause(+Clause)",
		Doc:     "Writes Clause as it would stand in a program: a goal on each line, letters for variables, and a full stop.",
		Example: "?- portray_clause((p(X) :- q(X, _), r)).\np(A) :-\n    q(A, _),\n    r.\ntrue.",
		Effect:  engine.Pure,
		Run:     portrayClause,
	},
	{
		Head:    "portray_clause(+Stream, +Clause)",
		Doc:     "As portray_clause/1, to Stream.",
		Example: "?- portray_clause(user_output, peg('A', [1,2])).\npeg('A', [1, 2]).\ntrue.",
		Effect:  engine.Writes,
		Run:     portrayClause,
	},
	{
		Head:    "portray_clause(+Stream, +Clause, +Options)",
		Doc:     "As portray_clause/2, with options of write_term/2 such as variable_names(Pairs).",
		Example: "?- portray_clause(user_output, peg(X), [variable_names(['Hole'=X])]).\npeg(Hole).\ntrue.",
		Effect:  engine.Writes,
		Run: func(c *engine.Call) bool {
			p := stream.Sink(c, 2)
			return p.Check(writer.Clause(c.Machine, p.Stream, c.Arg(1), writer.ParseOptions(c.Machine, c.Arg(2), clauseOptions(c.Machine))))
		},
	},
	{
		Head:    "listing",
		Doc:     "Writes the clauses of every predicate of your program.",
		Example: "?- assertz(peg(1)), listing.\n:- dynamic peg/1.\n\npeg(1).\n\ntrue.",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			for p := range c.Context().Definitions() {
				if p.Builtin == nil && !strings.HasPrefix(c.AtomName(p.Functor.Name()), "$") {
					listPredicate(c, p, 0, true)
				}
			}
			return true
		},
	},
	{
		Head:    "listing(:Predicates)",
		Doc:     "Writes the clauses of Name, Name/Arity, Name//Arity or a list of those, with the variable names of their source. Given a term such as peg(1), it writes the clauses that match.",
		Example: "?- assertz(peg(1)), listing(peg/1).\n:- dynamic peg/1.\n\npeg(1).\n\ntrue.",
		Meta:    ":",
		Effect:  engine.Pure,
		Run:     listing,
	},
	{
		Head:    "listing(:Predicates, +Options)",
		Doc:     "As listing/1. With variable_names(generated), the variables are called A, B and so on.",
		Example: "?- assertz(same(X, X)), listing(same, [variable_names(generated)]).\n:- dynamic same/2.\n\nsame(A, A).\n\ntrue.",
		Meta:    ":, +",
		Effect:  engine.Pure,
		Run:     listing,
	},
}
