package core

// The variables of a term: listing them and numbering them.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/syntax"
	"gprolog/system/writer"
)

// fewVariables is as many as are listed without allocating.
const fewVariables = 32

func termVariables(c *engine.Call) bool {
	if c.ISO {
		c.MustPartialList(c.Arg(1))
	}
	return c.UnifyArg(1, c.List(c.AppendVariables(make([]engine.Cell, 0, fewVariables), c.Arg(0))...))
}

// singletonsOf returns the variables that occur once in a term.
func singletonsOf(m *engine.Machine, t engine.Cell) []engine.Cell {
	counts := writer.Occurrences(m, nil, t)
	return slices.DeleteFunc(m.Variables(t), func(v engine.Cell) bool { return counts[v] > 1 })
}

var functorNumberedVariable = engine.StaticFunctor("$VAR", 1)

// numbering holds the options of numbervars/4.
type numbering struct {
	*engine.Machine
	wrapper    engine.Functor
	singletons bool
	// attributed says what to do with such a variable: error, skip or bind.
	attributed string
}

func (n *numbering) accept(name string, value engine.Cell) (ok bool) {
	switch name {
	case "singletons":
		n.singletons, ok = syntax.Boolean(n.Machine, value)
		return ok
	case "attvar":
		return argument.Choose(n.Machine, &n.attributed, value, "error", "skip", "bind")
	case "functor_name":
		n.MustAtom(value)
		n.wrapper = engine.NewFunctor(value, 1)
	}
	return true
}

// chosen returns those of the variables of t that are to be bound.
func (n *numbering) chosen(t engine.Cell, variables []engine.Cell) []engine.Cell {
	isAttributed := func(v engine.Cell) bool { return hasAttributes(n.Machine, v) }
	if n.attributed == "bind" || !slices.ContainsFunc(variables, isAttributed) {
		return variables
	}
	if n.attributed == "error" {
		n.TypeError("free_of_attvar", t)
	}
	return slices.DeleteFunc(variables, isAttributed)
}

// number binds the variables of t to wrapper(start) and so on, and returns the
// first number that it did not use.
func (n *numbering) number(t engine.Cell, start int) (end int) {
	if n.singletons {
		for _, v := range n.chosen(t, singletonsOf(n.Machine, t)) {
			n.Unify(v, n.Compound(n.wrapper, n.Atom("_")))
		}
	}
	variables := n.chosen(t, n.AppendVariables(make([]engine.Cell, 0, fewVariables), t))
	if start == engine.MinSmallInt || start >= engine.MaxSmallInt-len(variables) {
		n.RepresentationError("tagged_integer")
	}
	for i, v := range variables {
		n.Unify(v, n.Compound(n.wrapper, engine.SmallInt(start+i)))
	}
	return start + len(variables)
}

func numberVars(c *engine.Call) bool {
	n := numbering{Machine: c.Machine, wrapper: functorNumberedVariable, attributed: "error"}
	if c.Arity() == 1 {
		n.number(c.Arg(0), 0)
		return true
	}
	start := c.IntArg(1)
	if c.Arity() == 4 {
		argument.EachOption(c.Machine, c.Arg(3), "numbervar_option", n.accept)
	}
	return c.UnifyInt(2, n.number(c.Arg(0), start))
}

var termVariablesBuiltins = []engine.Builtin{
	{
		Head: "term_variables(@Term, ?Variables)", ISO: "8.5.5",
		Doc:     "Variables lists the variables of Term, in order of first appearance.",
		Example: "?- term_variables(f(X, g(Y, X)), Vs).\nVs = [X, Y].",
		Run:     termVariables,
	},
	{
		Head:    "term_variables(@Term, ?Variables, ?Tail)",
		Doc:     "As term_variables/2, but the list ends in Tail.",
		Example: "?- term_variables(f(X), Vs, [end]).\nVs = [X, end].",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.ListWithTail(c.Variables(c.Arg(0)), c.Arg(2))) },
	},
	{
		Head:    "term_singletons(@Term, ?Variables)",
		Doc:     "Variables lists the variables that occur only once in Term.",
		Example: "?- term_singletons(f(X, Y, X), Vs).\nVs = [Y].",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.List(singletonsOf(c.Machine, c.Arg(0))...)) },
	},
	{
		Head:    "nonground(@Term, -Variable)",
		Doc:     "Variable is the first variable of Term.",
		Example: "?- nonground(f(a), _).\nfalse.",
		Run: func(c *engine.Call) bool {
			variables := c.Variables(c.Arg(0))
			return len(variables) > 0 && c.UnifyArg(1, variables[0])
		},
	},
	{
		Head:    "numbervars(?Term)",
		Doc:     "As numbervars(Term, 0, _).",
		Example: "?- numbervars(f(X)), var(X).\nfalse.",
		Run:     numberVars,
	},
	{
		Head:    "numbervars(?Term, +Start, -End)",
		Doc:     "Binds the variables of Term to '$VAR'(Start) and onwards, which print as A, B and so on. A constrained variable is an error.",
		Example: "?- numbervars(f(_, _), 0, End).\nEnd = 2.",
		Run:     numberVars,
	},
	{
		Head:    "numbervars(?Term, +Start, -End, +Options)",
		Doc:     "As numbervars/3. With singletons(true), a variable that occurs once prints as _; functor_name(Name) replaces '$VAR'; attvar(error, skip or bind) is for constrained variables.",
		Example: "?- numbervars(f(_, _), 0, End, [singletons(true)]).\nEnd = 0.",
		Run:     numberVars,
	},
}
