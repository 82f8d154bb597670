package builtins

// The list predicates that are too hot, or too subtle, to leave to the library.

import "gprolog/engine"

func listLength(c *engine.Call) bool {
	wanted := naturalOrUnbound(c.Machine, c.Arg(1))
	length, end := c.SkipList(c.Arg(0))
	switch {
	case end == engine.Nil:
		return c.UnifyArg(1, engine.SmallInt(length))
	case !end.IsVar():
		return c.TypeError("list", c.Arg(0))
	case wanted >= 0:
		return wanted >= length && c.Unify(end, c.FreshList(wanted-length))
	case end == c.Arg(1):
		return c.ResourceError("finite_memory") // no list is its own length, and the search would never end
	}
	c.ReplaceArg(0, end)
	return c.Enumerate(engine.MaxSmallInt, func(c *engine.Call, more int) bool {
		return c.UnifyArg(0, c.FreshList(more)) && c.UnifyInt(1, length+more)
	})
}

func memberCheck(c *engine.Call) bool {
	wanted, list := c.Arg(0), c.Arg(1)
	f, first := c.FunctorOf(wanted), wanted
	if wanted.IsCompound() {
		first = c.ArgOf(wanted, 0)
	}
	var remembered engine.Cell // a cycle brings us back to it, as in SkipList
	for steps := 0; list.IsCons() && list != remembered; steps++ {
		switch element := c.Head(list); {
		case element == wanted:
			return true
		case plainlyDiffer(wanted, element):
		case wanted.IsCompound() && !element.IsVar() && (c.FunctorOf(element) != f || plainlyDiffer(first, c.ArgOf(element, 0))):
		case c.Attempt(wanted, element):
			return true
		default:
			c.Poll()
		}
		if steps&(steps-1) == 0 {
			remembered = list
		}
		list = c.Tail(list)
	}
	if list.IsVar() {
		return c.Unify(list, c.Cons(wanted, c.NewVar()))
	}
	return list != engine.Nil && c.TypeError("list", list)
}

func skipList(c *engine.Call) bool {
	length, end := c.SkipList(c.Arg(1))
	return c.UnifyInt(0, length) && c.UnifyArg(2, end)
}

func init() {
	declare("Lists", []engine.Builtin{
		{
			Head:    "length(?List, ?Length)",
			Doc:     "List has Length elements. If neither is known, it gives longer and longer lists.",
			Example: "?- length([a, b, c], N).\nN = 3.",
			Run:     listLength,
		},
		{
			Head:    "memberchk(?Element, ?List)",
			Doc:     "Element unifies with an element of List; only the first such is used.",
			Example: "?- memberchk(b-X, [a-1, b-2, b-3]).\nX = 2.",
			Run:     memberCheck,
		},
		{Head: "$skip_list(-Length, @List, -Tail)", Run: skipList},
	})
}
