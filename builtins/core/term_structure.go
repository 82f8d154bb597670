package core

// Taking a compound apart, building one, and changing one in place.

import (
	"gprolog/engine"
	"gprolog/system/argument"
)

func functorOfTerm(c *engine.Call) bool {
	switch t := c.Arg(0); {
	case t.IsCompound():
		f := c.FunctorOf(t)
		return c.UnifyArg(1, f.Name()) && c.UnifyArg(2, engine.SmallInt(f.Arity()))
	case t.IsAtomic():
		return c.UnifyArg(1, t) && c.UnifyInt(2, 0)
	case !c.Arg(1).IsAtomic() && !c.Arg(2).IsVar():
		c.TypeError("atomic", c.Arg(1))
	}
	return c.UnifyArg(0, argument.NewTerm(c.Machine, c.Arg(1), argument.Natural(c, 2)))
}

var functorEachArg = engine.StaticFunctor("$each_arg", 4)

func argumentOfTerm(c *engine.Call) bool {
	t := argument.MustCompound(c.Machine, c.Arg(1))
	arity := c.FunctorOf(t).Arity()
	if c.Arg(0).IsVar() && !c.ISO {
		// Compiled Prolog backtracks faster than a builtin can.
		return c.Become(c.System, c.Compound(functorEachArg, c.Arg(0), t, c.Arg(2), engine.SmallInt(arity)))
	}
	n := argument.Natural(c, 0)
	return 1 <= n && n <= arity && c.UnifyArg(2, c.ArgOf(t, n-1))
}

func univ(c *engine.Call) bool {
	t, list := c.Arg(0), c.Arg(1)
	if t.IsVar() {
		parts := c.AppendList(make([]engine.Cell, 0, 8), list)
		if len(parts) == 0 {
			c.DomainError("non_empty_list", list)
		}
		return c.UnifyArg(0, argument.NewTerm(c.Machine, parts[0], len(parts)-1, parts[1:]...))
	}
	name := t
	if t.IsCompound() {
		name = c.FunctorOf(t).Name()
	}
	c.MustPartialList(list)
	if list.IsCons() {
		return c.Unify(c.Head(list), name) && c.Unify(c.Tail(list), c.ArgumentList(t))
	}
	return c.UnifyArg(1, c.Cons(name, c.ArgumentList(t)))
}

func compoundNameArity(c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		c.AtomArg(1)
	} else {
		argument.MustCompound(c.Machine, c.Arg(0))
	}
	return functorOfTerm(c)
}

func compoundNameArguments(c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		c.AtomArg(1)
		args := c.ListArg(2)
		return c.UnifyArg(0, argument.NewTerm(c.Machine, c.Arg(1), len(args), args...))
	}
	t := argument.MustCompound(c.Machine, c.Arg(0))
	return c.UnifyArg(1, c.FunctorOf(t).Name()) && c.UnifyArg(2, c.ArgumentList(t))
}

func settingArgument(set func(*engine.Machine, engine.Cell, int, engine.Cell)) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		n, t := argument.Natural(c, 0), c.Arg(1)
		if !t.IsCallable() {
			c.TypeError("compound", t)
		}
		if n == 0 || n > c.FunctorOf(t).Arity() {
			return false
		}
		set(c.Machine, t, n-1, c.Arg(2))
		return true
	}
}

func copyTerm(c *engine.Call) bool { return c.UnifyArg(1, c.Copy(c.Arg(0))) }

var termStructureBuiltins = []engine.Builtin{
	{
		Head: "functor(?Term, ?Name, ?Arity)", ISO: "8.5.1",
		Doc:     "Term has this name and number of arguments.",
		Example: "?- functor(point(1, 2), Name, Arity).\nName = point,\nArity = 2.",
		Run:     functorOfTerm,
	},
	{
		Head: "arg(?N, +Term, ?Argument)", ISO: "8.5.2",
		Doc:     "Argument is the Nth argument of Term, counting from 1.",
		Example: "?- arg(2, point(3, 4), Y).\nY = 4.",
		Run:     argumentOfTerm,
	},
	{
		Head: "=..(?Term, ?List)", ISO: "8.5.3",
		Doc:     "List is the name of Term followed by its arguments.",
		Example: "?- T =.. [point, 1, 2].\nT = point(1, 2).",
		Run:     univ,
	},
	{
		Head:    "compound_name_arity(?Compound, ?Name, ?Arity)",
		Doc:     "As functor/3, for compounds only.",
		Example: "?- compound_name_arity(f(a), Name, Arity).\nName = f,\nArity = 1.",
		Run:     compoundNameArity,
	},
	{
		Head:    "compound_name_arguments(?Compound, ?Name, ?Arguments)",
		Doc:     "Compound has this name and this list of arguments.",
		Example: "?- compound_name_arguments(T, f, [a, b]).\nT = f(a, b).",
		Run:     compoundNameArguments,
	},
	{
		Head: "copy_term(@Term, ?Copy)", ISO: "8.5.4",
		Doc:     "Copy is Term with fresh variables, which have the same constraints.",
		Example: "?- copy_term(f(X, X), f(a, Y)).\nY = a.",
		Run:     copyTerm,
	},
	{
		Head:    "copy_term_nat(@Term, ?Copy)",
		Doc:     "Copy is Term with fresh variables that have no constraints.",
		Example: "?- dif(X, a), copy_term_nat(X, a), X = b.\nX = b.",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.CopyPlain(c.Arg(0))) },
	},
	{
		Head:    "duplicate_term(@Term, ?Copy)",
		Doc:     "Copy is a copy that shares nothing with Term, so setarg/3 on one leaves the other alone.",
		Example: "?- T = f(a), duplicate_term(T, C), setarg(1, C, b).\nT = f(a),\nC = f(b).",
		Run:     copyTerm,
	},
	{
		Head:    "setarg(+N, +Term, ?Value)",
		Doc:     "Replaces the Nth argument of Term, until backtracking.",
		Example: "?- T = f(a), setarg(1, T, b).\nT = f(b).",
		Run:     settingArgument((*engine.Machine).SetArg),
	},
	{
		Head:    "nb_setarg(+N, +Term, ?Value)",
		Doc:     "Replaces the Nth argument of Term by a copy of Value; backtracking does not undo it.",
		Example: "?- T = f(a), ( nb_setarg(1, T, b), fail ; true ).\nT = f(b).",
		Run:     settingArgument((*engine.Machine).SetArgForever),
	},
	{
		Head:    "nb_linkarg(+N, +Term, ?Value)",
		Doc:     "As nb_setarg/3, but Value is copied only if backtracking could change it.",
		Example: "?- T = f(a), V = g(_), nb_linkarg(1, T, V), V = g(1).\nT = f(g(1)),\nV = g(1).",
		Run:     settingArgument((*engine.Machine).ShareArgForever),
	},
	{Head: "$link_arg(+N, +Term, +Value)", Run: settingArgument((*engine.Machine).LinkArgForever)},
}
