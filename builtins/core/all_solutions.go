package core

// bagof/3 is findall/3 of Witness-Template, where the witness holds the goal's
// free variables, followed by one answer for each different witness. Sorting
// brings equal witnesses together.

import (
	"gprolog/engine"
	"gprolog/system/argument"
)

var (
	functorExists     = engine.StaticFunctor("^", 2)
	functorFindAll    = engine.StaticFunctor("findall", 3)
	functorEachBag    = engine.StaticFunctor("$each_bag", 3)
	functorSortUnique = engine.StaticFunctor("sort", 2)
)

// splitQuantified takes the marks off V^Goal, and returns the goal and its
// variables that are neither marked nor in the template.
func splitQuantified(c *engine.Call) (goal engine.Cell, free []engine.Cell) {
	bound := c.Arg(0)
	module, goal := c.StripModule(c.Context(), c.Arg(1))
	for steps := 0; c.FunctorOf(goal) == functorExists; steps++ {
		if steps == 1000 {
			argument.MustBeAcyclic(c.Machine, goal)
		}
		bound = c.Cons(c.ArgOf(goal, 0), bound)
		module, goal = c.StripModule(module, c.ArgOf(goal, 1))
	}
	c.MustCallable(goal)
	return c.Qualify(module, goal), c.Variables(c.Cons(bound, goal))[len(c.Variables(bound)):]
}

// bagGoal returns a goal that makes bag each list of solutions in turn.
func bagGoal(c *engine.Call, bag engine.Cell) engine.Cell {
	goal, free := splitQuantified(c)
	if c.ISO {
		c.MustPartialList(c.Arg(2))
	}
	witness, template, found := c.List(free...), c.Arg(0), c.NewVar()
	if len(free) == 1 {
		witness = free[0] // it sorts faster on its own
	}
	if len(free) > 0 {
		template = c.Compound(engine.FunctorPair, witness, template)
	}
	return c.Compound(engine.FunctorAnd,
		c.Compound(functorFindAll, template, goal, found),
		c.Compound(functorEachBag, found, witness, bag))
}

func setOf(c *engine.Call) bool {
	bag := c.NewVar()
	return c.Become(c.System, c.Compound(engine.FunctorAnd, bagGoal(c, bag), c.Compound(functorSortUnique, bag, c.Arg(2))))
}

// shareVariables makes witnesses that are variants identical, by unifying the
// first variable of each, the second of each, and so on.
func shareVariables(m *engine.Machine, pairs engine.Cell) bool {
	var shared []engine.Cell
	for pair := range m.Elements(pairs) {
		if witness := m.ArgOf(pair, 0); !witness.IsAtomic() {
			for i, v := range m.Variables(witness) {
				if i == len(shared) {
					shared = append(shared, v)
				} else if !m.Unify(v, shared[i]) {
					return false
				}
			}
		}
	}
	return true
}

func eachBag(c *engine.Call) bool {
	if c.Arg(1) == engine.Nil {
		return c.Arg(0) != engine.Nil && c.UnifyArg(2, c.Arg(0))
	}
	if !shareVariables(c.Machine, c.Arg(0)) {
		return false
	}
	pairs := keyedElements(c.Machine, nil, c.Arg(0), keyOfPair)
	sortKeyed(c.Machine, pairs)
	var bags, solutions []engine.Cell
	for i, pair := range pairs {
		solutions = append(solutions, c.ArgOf(pair.element, 1))
		if i+1 == len(pairs) || !areIdentical(c.Machine, pair.key, pairs[i+1].key) {
			bags, solutions = append(bags, c.Cons(pair.key, c.List(solutions...))), solutions[:0]
		}
	}
	c.ReplaceArg(1, c.Cons(c.Arg(1), c.Arg(2)))
	return c.UnifyEach(1, c.List(bags...))
}

var allSolutionsBuiltins = []engine.Builtin{
	{
		Head: "bagof(?Template, ^Goal, ?Bag)", ISO: "8.10.2",
		Doc:     "Bag lists Template for the solutions of Goal, once for each value of its other variables. It fails if there are none.",
		Example: "?- bagof(X, member(K-X, [a-1, b-2, a-3]), Xs).\nK = a,\nXs = [1, 3] ;\nK = b,\nXs = [2].",
		Meta:    "?, ^, ?",
		Run:     func(c *engine.Call) bool { return c.Become(c.System, bagGoal(c, c.Arg(2))) },
	},
	{
		Head: "setof(?Template, ^Goal, ?Set)", ISO: "8.10.3",
		Doc:     "As bagof/3, but each list is sorted and has no duplicates.",
		Example: "?- setof(X, member(X, [b, a, b]), Xs).\nXs = [a, b].",
		Meta:    "?, ^, ?",
		Run:     setOf,
	},
	{
		Head:    "^(?Variables, :Goal)",
		Doc:     "Runs Goal. As the goal of bagof/3 or setof/3, it says not to group the solutions by Variables.",
		Example: "?- setof(X, K^member(K-X, [a-2, b-1]), Xs).\nXs = [1, 2].",
		Meta:    "?, 0",
		Run:     func(c *engine.Call) bool { return c.Become(c.Context(), c.Arg(1)) },
	},
	{Head: "$each_bag(+Solutions, ?Witness, ?Bag)", Run: eachBag},
}
