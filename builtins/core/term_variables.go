package core

// The variables of a term: listing them, numbering them, and hashing a term
// whatever they are called.

import (
	"math"
	"math/bits"
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/writer"
)

// fewVariables is as many as are listed without allocating.
const fewVariables = 32

func termVariables(c *engine.Call) bool {
	if c.ISO {
		c.MustPartialList(c.Arg(1))
	}
	return c.UnifyArg(1, c.List(c.AppendVariables(make([]engine.Cell, 0, fewVariables), c.Arg(0))...))
}

// singletonsOf returns the variables that occur once in a term.
func singletonsOf(m *engine.Machine, t engine.Cell) []engine.Cell {
	counts := writer.Occurrences(m, nil, t)
	return slices.DeleteFunc(m.Variables(t), func(v engine.Cell) bool { return counts[v] > 1 })
}

var functorNumberedVariable = engine.StaticFunctor("$VAR", 1)

// numberVariables binds the variables of t to wrapper(start) and so on, and
// returns the first number that it did not use.
func numberVariables(m *engine.Machine, t engine.Cell, wrapper engine.Functor, start int) (end int, ok bool) {
	variables := m.AppendVariables(make([]engine.Cell, 0, fewVariables), t)
	if start == engine.MinSmallInt || start >= engine.MaxSmallInt-len(variables) {
		m.RepresentationError("tagged_integer")
	}
	for i, v := range variables {
		if !m.Unify(v, m.Compound(wrapper, engine.SmallInt(start+i))) {
			return 0, false
		}
	}
	return start + len(variables), true
}

func numberVars(c *engine.Call) bool {
	start, wrapper, singletons := c.IntArg(1), functorNumberedVariable, false
	if c.Arity() == 4 {
		argument.EachOption(c.Machine, c.Arg(3), "numbervar_option", func(name string, value engine.Cell) bool {
			switch name {
			case "singletons":
				singletons = value == engine.True
			case "functor_name":
				c.MustAtom(value)
				wrapper = engine.NewFunctor(value, 1)
			}
			return true
		})
	}
	if singletons {
		for _, v := range singletonsOf(c.Machine, c.Arg(0)) {
			c.Unify(v, c.Compound(wrapper, c.Atom("_")))
		}
	}
	end, ok := numberVariables(c.Machine, c.Arg(0), wrapper, start)
	return ok && c.UnifyInt(2, end)
}

// hashedParts bounds the work of a hash, and so lets it end on a cyclic term.
const hashedParts = 1 << 16

// hashOf returns a number of 24 bits that is the same for variants, in any run.
func hashOf(m *engine.Machine, t engine.Cell) int {
	hash := uint64(1)
	numbers := map[engine.Cell]uint64{}
	queue := append(make([]engine.Cell, 0, 128), t)
	for i := 0; i < len(queue); i++ {
		var text string
		var number uint64
		switch t := queue[i]; {
		case t.IsVar():
			if numbers[t] == 0 {
				numbers[t] = uint64(len(numbers) + 1)
			}
			number = numbers[t]
		case t.IsCallable():
			f := m.FunctorOf(t)
			text, number = m.AtomName(f.Name()), uint64(f.Arity())
			if len(queue) < hashedParts {
				queue = m.AppendArgs(queue, t)
			}
		case t.IsSmallInt():
			number = uint64(t)
		case t.IsFloat():
			number = math.Float64bits(m.FloatValue(t))
		case m.IsString(t):
			text, _ = m.BorrowText(t)
		default:
			text = string(m.BigValue(t).Bytes())
		}
		for i := range len(text) {
			number = number*31 + uint64(text[i])
		}
		high, low := bits.Mul64(hash^number, 0x9E3779B97F4A7C15)
		hash = high ^ low + 1
		if len(text) > 1<<10 {
			m.Poll()
		}
	}
	return int(hash >> 40)
}

var termVariablesBuiltins = []engine.Builtin{
	{
		Head: "term_variables(@Term, ?Variables)", ISO: "8.5.5",
		Doc:     "Variables lists the variables of Term, in order of first appearance.",
		Example: "?- term_variables(f(X, g(Y, X)), Vs).\nVs = [X, Y].",
		Run:     termVariables,
	},
	{
		Head:    "term_variables(@Term, ?Variables, ?Tail)",
		Doc:     "As term_variables/2, but the list ends in Tail.",
		Example: "?- term_variables(f(X), Vs, [end]).\nVs = [X, end].",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.ListWithTail(c.Variables(c.Arg(0)), c.Arg(2))) },
	},
	{
		Head:    "term_singletons(@Term, ?Variables)",
		Doc:     "Variables lists the variables that occur only once in Term.",
		Example: "?- term_singletons(f(X, Y, X), Vs).\nVs = [Y].",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.List(singletonsOf(c.Machine, c.Arg(0))...)) },
	},
	{
		Head:    "nonground(@Term, -Variable)",
		Doc:     "Variable is the first variable of Term.",
		Example: "?- nonground(f(a), _).\nfalse.",
		Run: func(c *engine.Call) bool {
			variables := c.Variables(c.Arg(0))
			return len(variables) > 0 && c.UnifyArg(1, variables[0])
		},
	},
	{
		Head:    "numbervars(?Term)",
		Doc:     "As numbervars(Term, 0, _).",
		Example: "?- numbervars(f(X)), var(X).\nfalse.",
		Run: func(c *engine.Call) bool {
			_, ok := numberVariables(c.Machine, c.Arg(0), functorNumberedVariable, 0)
			return ok
		},
	},
	{
		Head:    "numbervars(?Term, +Start, -End)",
		Doc:     "Binds the variables of Term to '$VAR'(Start) and onwards, which print as A, B and so on.",
		Example: "?- numbervars(f(_, _), 0, End).\nEnd = 2.",
		Run:     numberVars,
	},
	{
		Head:    "numbervars(?Term, +Start, -End, +Options)",
		Doc:     "As numbervars/3. With singletons(true), a variable that occurs once prints as _; functor_name(Name) replaces '$VAR'.",
		Example: "?- numbervars(f(_, _), 0, End, [singletons(true)]).\nEnd = 0.",
		Run:     numberVars,
	},
	{
		Head:    "term_hash(@Term, -Hash)",
		Doc:     "Hash is an integer that equal terms share. It stays unbound unless Term is ground.",
		Example: "?- term_hash(f(_), H), nonvar(H).\nfalse.",
		Run:     func(c *engine.Call) bool { return !c.IsGround(c.Arg(0)) || c.UnifyInt(1, hashOf(c.Machine, c.Arg(0))) },
	},
	{
		Head:    "variant_hash(@Term, -Hash)",
		Doc:     "Hash is an integer that variants share.",
		Example: "?- variant_hash(f(_), H), \\+ variant_hash(f(_), H).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.UnifyInt(1, hashOf(c.Machine, c.Arg(0))) },
	},
}
