package core

// Named values: global variables, which hold terms on the heap, and the
// counters of flag/3. A submission has its own, apart from those of its tests.

import (
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/arithmetic"
)

func globalArg(c *engine.Call) engine.Global {
	if !c.Arg(0).IsAtom() {
		c.TypeError("atom", c.Arg(0))
	}
	if c.IsConfined(c.Context()) {
		return c.Global(c.Atom(confinedPrefix + c.AtomName(c.Arg(0))))
	}
	return c.Global(c.Arg(0))
}

// confinedPrefix starts the true name of each global variable of a submission.
const confinedPrefix = "$confined "

func getGlobal(c *engine.Call) bool {
	value, ok := c.GlobalValue(globalArg(c))
	if !ok {
		c.ExistenceError("variable", c.Arg(0))
	}
	return c.UnifyArg(1, value)
}

func currentGlobal(c *engine.Call) bool {
	if c.Arg(0).IsAtom() {
		value, ok := c.GlobalValue(globalArg(c))
		return ok && c.UnifyArg(1, value)
	}
	var pairs []engine.Cell
	for _, name := range slices.SortedFunc(slices.Values(c.GlobalNames()), c.Compare) {
		value, _ := c.GlobalValue(c.Global(name))
		own, confined := strings.CutPrefix(c.AtomName(name), confinedPrefix)
		if confined != c.IsConfined(c.Context()) {
			continue
		}
		if confined {
			name = c.Atom(own)
		}
		pairs = append(pairs, c.Compound(engine.FunctorPair, name, value))
	}
	return argument.UnifyEachPair(c, pairs)
}

func setGlobalForever(c *engine.Call) bool {
	c.SetGlobalForever(globalArg(c), c.Arg(1))
	return true
}

type counterTable map[counterKey]*engine.Stored

type counterKey struct {
	name     engine.Cell // an integer, or a functor
	confined bool
}

var counters = engine.NewExtension(func(*engine.Machine) *counterTable { return &counterTable{} })

// KeepCells makes the table an engine.CellHolder.
func (t *counterTable) KeepCells(keep func(engine.Cell)) {
	for key, value := range *t {
		keep(key.name)
		value.KeepCells(keep)
	}
}

func counterArg(c *engine.Call) counterKey {
	name := keyArg(c)
	if name.IsCallable() {
		name = engine.Cell(c.FunctorOf(name))
	}
	return counterKey{name, c.IsConfined(c.Context())}
}

func getCounter(c *engine.Call) bool {
	if value, ok := (*counters.Of(c.Machine))[counterArg(c)]; ok {
		return c.UnifyArg(1, c.Load(value))
	}
	return c.UnifyInt(1, 0)
}

func setCounter(c *engine.Call) bool {
	all, key, value := *counters.Of(c.Machine), counterArg(c), c.Arg(argument.Last(c))
	if !value.IsAtom() && !c.IsString(value) {
		value = arithmetic.Evaluate(c.Machine, value)
	}
	stored := c.Store(value)
	if old, ok := all[key]; ok {
		c.Charge(stored.Size() - old.Size())
	} else {
		c.Charge(stored.Size())
	}
	all[key] = stored
	return true
}

var globalVariablesBuiltins = []engine.Builtin{
	{
		Head:    "nb_setval(+Name, @Value)",
		Doc:     "Gives the global variable Name a copy of Value, which backtracking does not take away.",
		Example: "?- ( nb_setval(best, 3), fail ; nb_getval(best, B) ).\nB = 3.",
		Effect:  engine.Lasting,
		Run:     setGlobalForever,
	},
	{
		Head:    "nb_linkval(+Name, ?Value)",
		Doc:     "As nb_setval/2, but Value is copied only if backtracking could change it.",
		Example: "?- ( between(1, 3, N), nb_linkval(last, n(N)), fail ; nb_getval(last, L) ).\nL = n(3).",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { c.ShareGlobalForever(globalArg(c), c.Arg(1)); return true },
	},
	{
		Head:    "nb_getval(+Name, ?Value)",
		Doc:     "Value is the value of the global variable Name.",
		Example: "?- nb_setval(total, 0), nb_getval(total, T).\nT = 0.",
		Effect:  engine.Pure,
		Run:     getGlobal,
	},
	{
		Head:    "b_setval(+Name, ?Value)",
		Doc:     "Makes Value the value of the global variable Name, until backtracking.",
		Example: "?- b_setval(v, 1), ( b_setval(v, 2), fail ; b_getval(v, V) ).\nV = 1.",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { c.SetGlobal(globalArg(c), c.Arg(1)); return true },
	},
	{
		Head:    "b_getval(+Name, ?Value)",
		Doc:     "The same as nb_getval/2.",
		Example: "?- b_setval(v, 1), b_getval(v, V).\nV = 1.",
		Effect:  engine.Pure,
		Run:     getGlobal,
	},
	{
		Head:    "nb_current(?Name, ?Value)",
		Doc:     "The global variable Name exists, and has Value.",
		Example: "?- nb_current(never_set, _).\nfalse.",
		Effect:  engine.Pure,
		Run:     currentGlobal,
	},
	{
		Head:    "nb_delete(+Name)",
		Doc:     "Removes the global variable Name.",
		Example: "?- nb_setval(v, 1), nb_delete(v), nb_current(v, _).\nfalse.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { c.UnsetGlobal(globalArg(c)); return true },
	},
	{
		Head:    "flag(+Key, ?Old, +New)",
		Doc:     "Old is the counter Key, which starts at 0, and the value of New replaces it.",
		Example: "?- flag(hits, N, N + 1), flag(hits, M, M).\nN = 0,\nM = 1.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return getCounter(c) && setCounter(c) },
	},
	{
		Head:    "get_flag(+Key, ?Value)",
		Doc:     "Value is the counter Key of flag/3.",
		Example: "?- get_flag(misses, N).\nN = 0.",
		Effect:  engine.Pure,
		Run:     getCounter,
	},
	{
		Head:    "set_flag(+Key, +Value)",
		Doc:     "Sets the counter Key of flag/3.",
		Example: "?- set_flag(lives, 9), get_flag(lives, N).\nN = 9.",
		Effect:  engine.Lasting,
		Run:     setCounter,
	},
}
