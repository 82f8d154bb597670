package core

// Unification, and the relations between terms that are defined by it or by
// the standard order.

import (
	"cmp"
	"slices"

	"gprolog/engine"
)

// orders names the results of compare/3, from less to greater.
var orders = [...]engine.Cell{engine.StaticAtom("<"), engine.StaticAtom("="), engine.StaticAtom(">")}

func compareTerms(c *engine.Call) bool {
	if order := c.Arg(0); !order.IsVar() && !slices.Contains(orders[:], order) {
		c.MustAtom(order)
		c.DomainError("order", order)
	}
	return c.UnifyArg(0, orders[1+cmp.Compare(c.Compare(c.Arg(1), c.Arg(2)), 0)])
}

func orderOfArgs(c *engine.Call) int { return c.Compare(c.Arg(0), c.Arg(1)) }

// plainlyDiffer reports whether a glance shows that two terms do not unify.
func plainlyDiffer(a, b engine.Cell) bool {
	return a != b && (a.IsAtom() || a.IsSmallInt()) && !b.IsVar()
}

// areIdentical is ==/2, and quick on atoms, small integers and floats.
func areIdentical(m *engine.Machine, a, b engine.Cell) bool {
	if a == b || plainlyDiffer(a, b) {
		return a == b
	}
	m.Poll()
	return m.Compare(a, b) == 0
}

// isAfter is @>/2, and quick on atoms and numbers.
func isAfter(m *engine.Machine, a, b engine.Cell) bool {
	if a.IsSmallInt() && b.IsSmallInt() {
		return a.SmallInt() > b.SmallInt()
	}
	if a.IsAtom() && b.IsAtom() {
		return a != b && m.AtomName(a) > m.AtomName(b)
	}
	if a.IsFloat() && b.IsFloat() {
		if x, y := m.FloatValue(a), m.FloatValue(b); x < y || x > y {
			return x > y
		}
	}
	return m.Compare(a, b) > 0
}

// stillDistinct reports whether variables are all unbound, and none to another.
func stillDistinct(m *engine.Machine, variables []engine.Cell) bool {
	for i, v := range variables {
		variables[i] = m.Deref(v)
		if !variables[i].IsVar() {
			return false
		}
	}
	slices.Sort(variables)
	return len(slices.Compact(variables)) == len(variables)
}

func subsumesTerm(c *engine.Call) bool {
	// Constraints are woken only if the shapes fit.
	return subsumesBy(c, c.Unify) && (!c.HasAttributed(c.Arg(0)) || subsumesBy(c, c.Attempt))
}

func subsumesBy(c *engine.Call, unify func(a, b engine.Cell) bool) bool {
	variables := c.AppendVariables(make([]engine.Cell, 0, fewVariables), c.Arg(1))
	mark := c.Mark()
	ok := unify(c.Arg(0), c.Arg(1)) && stillDistinct(c.Machine, variables)
	c.Undo(mark)
	return ok
}

// smallVariants walks two terms together, pairing off their variables. It
// gives up on terms that are large, and so perhaps cyclic.
func smallVariants(m *engine.Machine, a, b engine.Cell) (variants, decided bool) {
	const small = 200
	type pair struct{ a, b engine.Cell }
	renamed, stack := make([]pair, 0, 8), append(make([]pair, 0, 16), pair{a, b})
	for budget := small; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch f := m.FunctorOf(p.a); {
		case p.a.IsVar() && p.b.IsVar():
			if i := slices.IndexFunc(renamed, func(q pair) bool { return q.a == p.a || q.b == p.b }); i < 0 {
				renamed = append(renamed, p)
				if attributes := (pair{m.Attributes(p.a), m.Attributes(p.b)}); attributes.a != engine.Nil || attributes.b != engine.Nil {
					stack = append(stack, attributes)
				}
			} else if renamed[i] != p {
				return false, true
			}
		case p.a.IsCompound() && f == m.FunctorOf(p.b):
			budget -= f.Arity()
			if budget < 0 {
				return false, false
			}
			for i := f.Arity() - 1; i >= 0; i-- {
				stack = append(stack, pair{m.ArgOf(p.a, i), m.ArgOf(p.b, i)})
			}
		case !areIdentical(m, p.a, p.b):
			return false, true
		}
	}
	return true, true
}

// withAttributes returns [t|Pairs], with a pair of each attributed variable and its attributes.
func withAttributes(m *engine.Machine, t engine.Cell) engine.Cell {
	pairs := m.AttributedVariables(t)
	for i, v := range pairs {
		pairs[i] = m.Cons(v, m.Attributes(v))
	}
	return m.Cons(t, m.List(pairs...))
}

// areVariants reports whether copies of a and b unify by renaming alone. The
// attributes of a variable count as part of the term.
func areVariants(m *engine.Machine, a, b engine.Cell) bool {
	if variants, decided := smallVariants(m, a, b); decided {
		return variants
	}
	mark := m.Mark()
	a, b = m.CopyPlain(withAttributes(m, a)), m.CopyPlain(withAttributes(m, b))
	left, right := m.Variables(a), m.Variables(b)
	ok := len(left) == len(right) && m.Unify(a, b) && stillDistinct(m, left) && stillDistinct(m, right)
	m.Undo(mark)
	return ok
}

func isDecided(c *engine.Call) bool {
	bindings, ok := c.Unifier(c.Arg(0), c.Arg(1))
	return !ok || len(bindings) == 0
}

func unifiable(c *engine.Call) bool {
	bindings, ok := c.Unifier(c.Arg(0), c.Arg(1))
	if !ok {
		return false
	}
	list := engine.Nil
	for _, binding := range bindings {
		list = c.Cons(c.Compound(engine.FunctorEquals, binding.Variable, binding.Value), list)
	}
	return c.UnifyArg(2, list)
}

var comparisonBuiltins = []engine.Builtin{
	{
		Head: "=(?Left, ?Right)", ISO: "8.2.1",
		Doc:     "Unifies Left and Right.",
		Example: "?- f(X, b) = f(a, Y).\nX = a,\nY = b.",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(0, c.Arg(1)) },
	},
	{
		Head: "\\=(@Left, @Right)", ISO: "8.2.3",
		Doc:     "Left and Right do not unify.",
		Example: "?- a \\= b.\ntrue.",
		Run:     func(c *engine.Call) bool { return !c.Unifies(c.Arg(0), c.Arg(1)) },
	},
	{
		Head: "unify_with_occurs_check(?Left, ?Right)", ISO: "8.2.2",
		Doc:     "Unifies Left and Right, unless that would make a term contain itself.",
		Example: "?- unify_with_occurs_check(X, f(X)).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.UnifyWithOccursCheck(c.Arg(0), c.Arg(1)) },
	},
	{
		Head: "subsumes_term(@General, @Specific)", ISO: "8.2.4",
		Doc:     "Binding variables of General alone can make it identical to Specific, within their constraints.",
		Example: "?- subsumes_term(f(_), f(a)).\ntrue.",
		Run:     subsumesTerm,
	},
	{
		Head:    "unifiable(@Left, @Right, -Bindings)",
		Doc:     "Bindings lists, as Variable = Value, what unifying Left and Right would do.",
		Example: "?- unifiable(f(X), f(a), B).\nB = [X=a].",
		Run:     unifiable,
	},
	{
		Head:    "?=(@Left, @Right)",
		Doc:     "Left and Right are identical, or can never be.",
		Example: "?- ?=(a, b).\ntrue.",
		Run:     isDecided,
	},
	{
		Head:    "=@=(@Left, @Right)",
		Doc:     "Left and Right are variants: the same, constraints too, but for the names of their variables.",
		Example: "?- f(_, _) =@= f(_, _).\ntrue.",
		Run:     func(c *engine.Call) bool { return areVariants(c.Machine, c.Arg(0), c.Arg(1)) },
	},
	{
		Head:    "\\=@=(@Left, @Right)",
		Doc:     "Left and Right are not variants.",
		Example: "?- f(X, X) \\=@= f(_, _).\ntrue.",
		Run:     func(c *engine.Call) bool { return !areVariants(c.Machine, c.Arg(0), c.Arg(1)) },
	},
	{
		Head: "==(@Left, @Right)", ISO: "8.4.1",
		Doc:     "Left and Right are identical. Nothing is bound.",
		Example: "?- X == a.\nfalse.",
		Run:     func(c *engine.Call) bool { return orderOfArgs(c) == 0 },
	},
	{
		Head: "\\==(@Left, @Right)", ISO: "8.4.1",
		Doc:     "Left and Right are not identical.",
		Example: "?- 1 \\== 1.0.\ntrue.",
		Run:     func(c *engine.Call) bool { return orderOfArgs(c) != 0 },
	},
	{
		Head: "@<(@Left, @Right)", ISO: "8.4.1",
		Doc:     "Left is before Right in the standard order: variables, numbers, strings, atoms, compounds.",
		Example: "?- 9 @< a.\ntrue.",
		Run:     func(c *engine.Call) bool { return orderOfArgs(c) < 0 },
	},
	{
		Head: "@=<(@Left, @Right)", ISO: "8.4.1",
		Doc:     "Left is not after Right in the standard order.",
		Example: "?- a @=< a.\ntrue.",
		Run:     func(c *engine.Call) bool { return orderOfArgs(c) <= 0 },
	},
	{
		Head: "@>(@Left, @Right)", ISO: "8.4.1",
		Doc:     "Left is after Right in the standard order.",
		Example: "?- f(a) @> z.\ntrue.",
		Run:     func(c *engine.Call) bool { return orderOfArgs(c) > 0 },
	},
	{
		Head: "@>=(@Left, @Right)", ISO: "8.4.1",
		Doc:     "Left is not before Right in the standard order.",
		Example: "?- a @>= b.\nfalse.",
		Run:     func(c *engine.Call) bool { return orderOfArgs(c) >= 0 },
	},
	{
		Head: "compare(?Order, @Left, @Right)", ISO: "8.4.2",
		Doc:     "Order is <, = or >, as Left stands to Right in the standard order.",
		Example: "?- compare(Order, 1, a).\nOrder = (<).",
		Run:     compareTerms,
	},
	{
		Head:    "same_term(@Left, @Right)",
		Doc:     "Left and Right are one term in memory, so that setarg/3 on either changes both.",
		Example: "?- same_term(f(a), f(a)).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.Arg(0) == c.Arg(1) || c.Arg(0).IsAtomic() && orderOfArgs(c) == 0 },
	},
}
