package core

// Attributed variables. When one is bound, each module that has an attribute on
// it is asked, through its attr_unify_hook/2, whether that is acceptable.

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/attribute"
)

var functorUnifyHook = engine.StaticFunctor("attr_unify_hook", 2)

func hasAttributes(m *engine.Machine, c engine.Cell) bool {
	return c.IsVar() && m.Attributes(c) != engine.Nil
}

func moduleNameArg(c *engine.Call, i int) engine.Cell {
	c.AtomArg(i)
	return c.Arg(i)
}

// checkedAttributes returns chain, which must be a proper chain of attributes.
func checkedAttributes(c *engine.Call, chain engine.Cell) engine.Cell {
	seen := map[engine.Cell]bool{}
	for link := chain; link != engine.Nil; link = c.ArgOf(link, attribute.Rest) {
		if c.FunctorOf(link) != attribute.Functor || seen[link] {
			c.TypeError("attributes", link)
		}
		c.MustAtom(c.ArgOf(link, attribute.Module))
		seen[link] = true
	}
	return chain
}

// wakeAttributes calls the hook of each module in a chain of attributes.
func wakeAttributes(c *engine.Call) bool {
	link, value := c.Arg(0), c.Arg(1)
	if c.FunctorOf(link) != attribute.Functor {
		return true
	}
	module := c.Module(c.ArgOf(link, attribute.Module))
	hook := c.Compound(functorUnifyHook, c.ArgOf(link, attribute.Value), value)
	if rest := c.ArgOf(link, attribute.Rest); rest != engine.Nil {
		return c.Become(c.System, c.Compound(engine.FunctorAnd, c.Qualify(module, hook), c.Term("$wake", rest, value)))
	}
	return c.Become(module, hook)
}

var attributedBuiltins = []engine.Builtin{
	{
		Head:    "attvar(@Term)",
		Doc:     "Term is a variable that has attributes.",
		Example: "?- \\+ \\+ (freeze(X, true), attvar(X)).\ntrue.",
		Run:     func(c *engine.Call) bool { return hasAttributes(c.Machine, c.Arg(0)) },
	},
	{
		Head:    "put_attr(-Variable, +Module, +Value)",
		Doc:     "Sets Variable's attribute in Module until backtracking. Binding Variable then calls Module:attr_unify_hook(Value, Other).",
		Example: "?- put_attr(X, colour, red).\nput_attr(X, colour, red).",
		Run: func(c *engine.Call) bool {
			c.ExpectCoroutines()
			attribute.Put(c.Machine, argument.Unbound(c, 0), moduleNameArg(c, 1), c.Arg(2))
			return true
		},
	},
	{
		Head:    "get_attr(@Variable, +Module, ?Value)",
		Doc:     "Value is Variable's attribute in Module.",
		Example: "?- put_attr(X, colour, red), get_attr(X, colour, C).\nC = red,\nput_attr(X, colour, red).",
		Run: func(c *engine.Call) bool {
			if !c.Arg(0).IsVar() {
				return false
			}
			value, ok := attribute.Get(c.Machine, c.Arg(0), moduleNameArg(c, 1))
			return ok && c.UnifyArg(2, value)
		},
	},
	{
		Head:    "del_attr(@Variable, +Module)",
		Doc:     "Removes Variable's attribute in Module, if it has one, until backtracking.",
		Example: "?- put_attr(X, colour, red), del_attr(X, colour).\ntrue.",
		Run: func(c *engine.Call) bool {
			if module := moduleNameArg(c, 1); c.Arg(0).IsVar() {
				attribute.Delete(c.Machine, c.Arg(0), module)
			}
			return true
		},
	},
	{
		Head:    "get_attrs(@Variable, ?Attributes)",
		Doc:     "Attributes holds all of Variable's attributes, as a chain att(Module, Value, More) that ends in [].",
		Example: "?- put_attr(X, colour, red), get_attrs(X, A).\nA = att(colour, red, []),\nput_attr(X, colour, red).",
		Run: func(c *engine.Call) bool {
			return hasAttributes(c.Machine, c.Arg(0)) && c.UnifyArg(1, checkedAttributes(c, c.Attributes(c.Arg(0))))
		},
	},
	{
		Head:    "put_attrs(-Variable, +Attributes)",
		Doc:     "Replaces all of Variable's attributes by a chain such as get_attrs/2 gives.",
		Example: "?- put_attrs(X, att(colour, red, [])).\nput_attr(X, colour, red).",
		Run: func(c *engine.Call) bool {
			c.ExpectCoroutines()
			c.SetAttributes(argument.Unbound(c, 0), checkedAttributes(c, c.Arg(1)))
			return true
		},
	},
	{
		Head:    "del_attrs(@Variable)",
		Doc:     "Removes all of Variable's attributes until backtracking.",
		Example: "?- dif(X, a), del_attrs(X), X = a.\nX = a.",
		Run: func(c *engine.Call) bool {
			if hasAttributes(c.Machine, c.Arg(0)) {
				c.SetAttributes(c.Arg(0), engine.Nil)
			}
			return true
		},
	},
	{
		Head:    "term_attvars(@Term, -Variables)",
		Doc:     "Variables are the attributed variables in Term, and those in their attributes.",
		Example: "?- freeze(X, true), term_attvars(f(X, Y), Vs).\nVs = [X],\nfreeze(X, true).",
		Run: func(c *engine.Call) bool {
			return c.UnifyArg(1, c.List(c.AttributedVariables(c.Arg(0))...))
		},
	},
	{Head: "$wake(+Attributes, ?Value)", Run: wakeAttributes},
	{
		Head: "$record_attributed(-Earlier)",
		Run:  func(c *engine.Call) bool { return c.UnifyArg(0, c.RecordAttributed()) },
	},
	{
		Head: "$recorded_attributed(+Earlier, -Variables)",
		Run:  func(c *engine.Call) bool { return c.UnifyArg(1, c.List(c.RecordedAttributed(c.Arg(0))...)) },
	},
}
