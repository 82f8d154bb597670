package core

// The inner loop of library(assoc).

import "gprolog/engine"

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

var assocBuiltins = []engine.Builtin{
	{
		Head:    "get_assoc(+Key, +Assoc, -Value)",
		Doc:     "Assoc maps Key to Value.",
		Example: "?- list_to_assoc([a-1, b-2], _A), get_assoc(b, _A, V).\nV = 2.",
		Run:     findInTree,
	},
}
