package core

// Clauses use compiled code in place of most of these; the builtins serve call/N.

import (
	"gprolog/engine"
	"gprolog/system/argument"
)

var typeTestsBuiltins = []engine.Builtin{
	{
		Head: "var(@Term)", ISO: "8.3.1",
		Doc:     "Term is an unbound variable.",
		Example: "?- var(_).\ntrue.",
		Run:     func(c *engine.Call) bool { return c.Arg(0).IsVar() },
	},
	{
		Head: "nonvar(@Term)", ISO: "8.3.7",
		Doc:     "Term is not an unbound variable.",
		Example: "?- nonvar(f(_)).\ntrue.",
		Run:     func(c *engine.Call) bool { return !c.Arg(0).IsVar() },
	},
	{
		Head: "atom(@Term)", ISO: "8.3.2",
		Doc:     "Term is an atom.",
		Example: "?- atom(peg).\ntrue.",
		Run:     func(c *engine.Call) bool { return c.Arg(0).IsAtom() },
	},
	{
		Head: "number(@Term)", ISO: "8.3.8",
		Doc:     "Term is an integer, a rational number or a float.",
		Example: "?- number(1 + 2).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.IsNumber(c.Arg(0)) },
	},
	{
		Head: "integer(@Term)", ISO: "8.3.3",
		Doc:     "Term is an integer.",
		Example: "?- integer(3.0).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.IsInteger(c.Arg(0)) },
	},
	{
		Head:    "rational(@Term)",
		Doc:     "Term is an integer, or a fraction such as 1r3.",
		Example: "?- rational(1r3).\ntrue.",
		Run:     func(c *engine.Call) bool { return c.IsRational(c.Arg(0)) },
	},
	{
		Head:    "rational(@Term, ?Numerator, ?Denominator)",
		Doc:     "Term is a rational number with these parts, in lowest terms.",
		Example: "?- rational(6r4, N, D).\nN = 3,\nD = 2.",
		Run: func(c *engine.Call) bool {
			if !c.IsRational(c.Arg(0)) {
				return false
			}
			numerator, denominator := c.BorrowRational(c.Arg(0)).Parts()
			return c.UnifyArg(1, c.BigInt(numerator)) && c.UnifyArg(2, c.BigInt(denominator))
		},
	},
	{
		Head: "float(@Term)", ISO: "8.3.4",
		Doc:     "Term is a float.",
		Example: "?- float(3.0).\ntrue.",
		Run:     func(c *engine.Call) bool { return c.Arg(0).IsFloat() },
	},
	{
		Head: "atomic(@Term)", ISO: "8.3.5",
		Doc:     "Term is an atom, a number or a string.",
		Example: "?- atomic(42).\ntrue.",
		Run:     func(c *engine.Call) bool { return c.Arg(0).IsAtomic() },
	},
	{
		Head: "compound(@Term)", ISO: "8.3.6",
		Doc:     "Term has arguments.",
		Example: "?- compound([a]).\ntrue.",
		Run:     func(c *engine.Call) bool { return c.Arg(0).IsCompound() },
	},
	{
		Head: "callable(@Term)", ISO: "8.3.9",
		Doc:     "Term is an atom or a compound.",
		Example: "?- callable(3).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.Arg(0).IsCallable() },
	},
	{
		Head:    "string(@Term)",
		Doc:     "Term is a string.",
		Example: "?- string(\"peg\").\ntrue.",
		Run:     func(c *engine.Call) bool { return c.IsString(c.Arg(0)) },
	},
	{
		Head:    "is_list(@Term)",
		Doc:     "Term is a list that ends in [].",
		Example: "?- is_list([a|_]).\nfalse.",
		Run:     func(c *engine.Call) bool { return argument.IsProperList(c.Machine, c.Arg(0)) },
	},
	{
		Head:    "blob(@Term, ?Type)",
		Doc:     "Term is an atom, and Type is text.",
		Example: "?- blob(peg, T).\nT = text.",
		Run:     func(c *engine.Call) bool { return c.Arg(0).IsAtom() && c.UnifyAtom(1, "text") },
	},
	{
		Head: "ground(@Term)", ISO: "8.3.10",
		Doc:     "Term has no unbound variable.",
		Example: "?- ground(f(a, _)).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.IsGround(c.Arg(0)) },
	},
	{
		Head: "acyclic_term(@Term)", ISO: "8.3.11",
		Doc:     "Term is finite.",
		Example: "?- X = f(X), acyclic_term(X).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.IsAcyclic(c.Arg(0)) },
	},
	{
		Head:    "cyclic_term(@Term)",
		Doc:     "Term contains itself, or a part that does.",
		Example: "?- cyclic_term(f(a)).\nfalse.",
		Run:     func(c *engine.Call) bool { return !c.IsAcyclic(c.Arg(0)) },
	},
}
