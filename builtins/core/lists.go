package core

// The list predicates that are too hot, or too subtle, to leave to the library.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
)

var functorGrowList = engine.StaticFunctor("$grow_list", 3)

func listLength(c *engine.Call) bool {
	wanted := argument.NaturalOrUnbound(c.Machine, c.Arg(1))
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
	return c.Become(c.System, c.Compound(functorGrowList, end, engine.SmallInt(length), c.Arg(1)))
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

// dropElements passes up to Count elements of a list. Left is the number that it lacked.
func dropElements(c *engine.Call) bool {
	count, list := c.IntArg(0), c.Arg(1)
	for ; count > 0 && list.IsCons(); count-- {
		list = c.Tail(list)
		if count%(1<<16) == 0 {
			c.Poll() // the list may be cyclic
		}
	}
	return c.UnifyInt(2, count) && c.UnifyArg(3, list)
}

// shortSet is the size up to which looking through a set beats sorting it.
const shortSet = 32

// siftMembers keeps the elements of List that are in Set, or those that are not.
// It fails unless both are lists without variables, where unifying is comparing.
func siftMembers(c *engine.Call) bool {
	length, listEnd := c.SkipList(c.Arg(0))
	size, setEnd := c.SkipList(c.Arg(1))
	if listEnd != engine.Nil || setEnd != engine.Nil || min(length, size) <= shortSet || !c.IsGround(c.Arg(0)) || !c.IsGround(c.Arg(1)) {
		return false
	}
	set, wanted := c.ListArg(1), c.Arg(2) == engine.True
	var contains func(engine.Cell) bool
	if slices.ContainsFunc(set, func(x engine.Cell) bool { return !x.IsAtom() && !x.IsSmallInt() }) {
		slices.SortFunc(set, func(x, y engine.Cell) int { c.Poll(); return c.Compare(x, y) })
		contains = func(x engine.Cell) bool { _, found := slices.BinarySearchFunc(set, x, c.Compare); return found }
	} else {
		slices.Sort(set) // equal atoms and small integers are equal cells
		contains = func(x engine.Cell) bool { _, found := slices.BinarySearch(set, x); return found }
	}
	kept := slices.DeleteFunc(c.ListArg(0), func(x engine.Cell) bool { c.Poll(); return contains(x) != wanted })
	return c.UnifyArg(3, c.ListWithTail(kept, c.Arg(4)))
}

var listsBuiltins = []engine.Builtin{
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
	// The inner loops of the library. Each handles the common case, and leaves the rest to Prolog.
	{Head: "$drop(+Count, +List, -Left, -Rest)", Run: dropElements},
	{Head: "$sift(+List, +Set, +Inside, -Kept, ?Tail)", Run: siftMembers},
}
