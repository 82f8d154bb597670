package builtins

// The inner loops of the library's searches in lists and trees. Each handles the
// common case and leaves the rest to its caller in Prolog.

import (
	"slices"

	"gprolog/engine"
)

// dropElements passes up to Count elements of a list. Left is the number that it lacked.
func dropElements(c *engine.Call) bool {
	count, list := c.IntArg(0), c.Arg(1)
	for ; count > 0 && list.IsCons(); count-- {
		if list = c.Tail(list); count%(1<<16) == 0 {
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

var (
	functorTree   = engine.StaticFunctor("t", 5)
	atomEmptyTree = engine.StaticAtom("t")
)

// findInTree looks a key up in a tree of library(assoc).
func findInTree(c *engine.Call) bool {
	const key, value, left, right = 0, 1, 3, 4
	wanted := c.Arg(0)
	for depth, tree := 1, c.Arg(1); tree != atomEmptyTree; depth++ {
		if c.FunctorOf(tree) != functorTree {
			return c.TypeError("btree", tree)
		}
		var order int
		if here := c.ArgOf(tree, key); here.IsSmallInt() && wanted.IsSmallInt() {
			order = int(wanted.SmallInt() - here.SmallInt())
		} else {
			order = c.Compare(wanted, here)
		}
		switch {
		case order < 0:
			tree = c.ArgOf(tree, left)
		case order > 0:
			tree = c.ArgOf(tree, right)
		default:
			return c.UnifyArg(2, c.ArgOf(tree, value))
		}
		if depth%(1<<16) == 0 {
			c.Poll() // the tree may be cyclic
		}
	}
	return false
}

func init() {
	declare("Association lists", []engine.Builtin{
		{
			Head:    "get_assoc(+Key, +Assoc, -Value)",
			Doc:     "Assoc maps Key to Value.",
			Example: "?- list_to_assoc([a-1, b-2], _A), get_assoc(b, _A, V).\nV = 2.",
			Run:     findInTree,
		},
		{Head: "$drop(+Count, +List, -Left, -Rest)", Run: dropElements},
		{Head: "$sift(+List, +Set, +Inside, -Kept, ?Tail)", Run: siftMembers},
	})
}
