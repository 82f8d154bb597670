package core

// Predicates on numbers. The functions themselves are in package arithmetic.

import (
	"math"
	"math/rand/v2"
	"strconv"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/arithmetic"
	"gprolog/system/textform"
)

// The ways in which two values can be ordered, as a set.
const (
	valueLess = 1 << iota
	valueEqual
	valueGreater
)

func valuesRelate(c *engine.Call, accepted int) bool {
	left := arithmetic.Evaluate(c.Machine, c.Arg(0))
	order, ordered := arithmetic.Compare(c.Machine, left, arithmetic.Evaluate(c.Machine, c.Arg(1)))
	return ordered && accepted>>(order+1)&1 != 0
}

func unifyValue(c *engine.Call, i int, expression engine.Cell) bool {
	return c.UnifyArg(i, arithmetic.Evaluate(c.Machine, expression))
}

var functorSum, functorDifference = engine.StaticFunctor("+", 2), engine.StaticFunctor("-", 2)

func succ(c *engine.Call) bool {
	number, next := argument.NaturalOrUnbound(c.Machine, c.Arg(0)), argument.NaturalOrUnbound(c.Machine, c.Arg(1))
	switch {
	case number == engine.MaxSmallInt:
		return unifyValue(c, 1, c.Compound(functorSum, c.Arg(0), engine.SmallInt(1)))
	case number >= 0:
		return c.UnifyInt(1, number+1)
	case next == engine.MaxSmallInt:
		return unifyValue(c, 0, c.Compound(functorDifference, c.Arg(1), engine.SmallInt(1)))
	case next >= 0:
		return next > 0 && c.UnifyInt(0, next-1)
	}
	return c.InstantiationError()
}

func succShortcuts(m *engine.Machine, goal engine.Cell) []engine.Shortcut {
	number, next, one := m.ArgOf(goal, 0), m.ArgOf(goal, 1), engine.SmallInt(1)
	return []engine.Shortcut{
		{Test: allOf(m, m.Term("integer", number), m.Term("var", next), m.Term(">=", number, engine.SmallInt(0))), Goal: m.Term("is", next, m.Term("+", number, one))},
		{Test: allOf(m, m.Term("var", number), m.Term("integer", next), m.Term(">=", next, one)), Goal: m.Term("is", number, m.Term("-", next, one))},
	}
}

func plus(c *engine.Call) bool {
	for i := range 3 {
		if !c.Arg(i).IsVar() {
			c.IntArg(i)
		}
	}
	switch left, right, sum := c.Arg(0), c.Arg(1), c.Arg(2); {
	case left.IsSmallInt() && right.IsSmallInt():
		return c.UnifyArg(2, c.Int(left.SmallInt()+right.SmallInt()))
	case left.IsVar():
		return unifyValue(c, 0, c.Compound(functorDifference, sum, right))
	case right.IsVar():
		return unifyValue(c, 1, c.Compound(functorDifference, sum, left))
	default:
		return unifyValue(c, 2, c.Compound(functorSum, left, right))
	}
}

func twoFromTwoIntegers(c *engine.Call, f func(*engine.Machine, engine.Cell, engine.Cell) (engine.Cell, engine.Cell)) bool {
	c.IntArg(0)
	c.IntArg(1)
	first, second := f(c.Machine, c.Arg(0), c.Arg(1))
	return c.UnifyArg(2, first) && c.UnifyArg(3, second)
}

func floatClass(f float64) string {
	switch {
	case math.IsNaN(f):
		return "nan"
	case math.IsInf(f, 0):
		return "infinite"
	case f == 0:
		return "zero"
	case math.Abs(f) < 0x1p-1022:
		return "subnormal"
	}
	return "normal"
}

func currentArithmeticFunction(c *engine.Call) bool {
	if _, head := c.StripModule(c.Context(), c.Arg(0)); !head.IsVar() {
		return arithmetic.IsFunction(c.FunctorOf(c.MustCallable(head)))
	}
	functions := arithmetic.Functions()
	return c.Enumerate(len(functions), func(c *engine.Call, i int) bool {
		_, head := c.StripModule(c.Context(), c.Arg(0))
		indicator := functions[i].Indicator()
		return c.Unify(head, c.Compound(engine.NewFunctor(c.Atom(indicator.Name), indicator.Arity)))
	})
}

func setRandom(c *engine.Call) bool {
	option := c.Arg(0)
	if c.FunctorOf(option).Arity() != 1 {
		c.TypeError("random_option", option)
	}
	switch value := c.ArgOf(option, 0); c.AtomName(c.FunctorOf(option).Name()) {
	case "seed":
		if value == c.Atom("random") {
			arithmetic.Seed(c.Machine, strconv.FormatUint(rand.Uint64(), 10))
		} else if c.IsNumber(value) {
			arithmetic.Seed(c.Machine, textform.Of(c.Machine, value))
		} else {
			c.TypeError("seed", value)
		}
		return true
	case "state":
		return arithmetic.SetRandomState(c.Machine, value) || c.TypeError("state", value)
	}
	return c.DomainError("random_option", option)
}

var evaluationBuiltins = []engine.Builtin{
	{
		Head:    "is(?Value, +Expression)",
		Doc:     "Value is the number that Expression stands for.",
		Example: "?- X is 2 + 3 * 4.\nX = 14.",
		ISO:     "8.6.1",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(0, arithmetic.Evaluate(c.Machine, c.Arg(1))) },
	},
	{
		Head:    "=:=(+Left, +Right)",
		Doc:     "The two expressions have the same value.",
		Example: "?- 1 + 1 =:= 2.0.\ntrue.",
		ISO:     "8.7.1",
		Run:     func(c *engine.Call) bool { return valuesRelate(c, valueEqual) },
	},
	{
		Head:    `=\=(+Left, +Right)`,
		Doc:     "The two expressions have different values.",
		Example: "?- 1 + 1 =\\= 3.\ntrue.",
		ISO:     "8.7.1",
		Run:     func(c *engine.Call) bool { return !valuesRelate(c, valueEqual) },
	},
	{
		Head:    "<(+Left, +Right)",
		Doc:     "The value of Left is less than that of Right.",
		Example: "?- 2 * 3 < 7.\ntrue.",
		ISO:     "8.7.1",
		Run:     func(c *engine.Call) bool { return valuesRelate(c, valueLess) },
	},
	{
		Head:    "=<(+Left, +Right)",
		Doc:     "The value of Left is less than or equal to that of Right.",
		Example: "?- 2 * 3 =< 6.\ntrue.",
		ISO:     "8.7.1",
		Run:     func(c *engine.Call) bool { return valuesRelate(c, valueLess|valueEqual) },
	},
	{
		Head:    ">(+Left, +Right)",
		Doc:     "The value of Left is greater than that of Right.",
		Example: "?- 2 * 3 > 7.\nfalse.",
		ISO:     "8.7.1",
		Run:     func(c *engine.Call) bool { return valuesRelate(c, valueGreater) },
	},
	{
		Head:    ">=(+Left, +Right)",
		Doc:     "The value of Left is greater than or equal to that of Right.",
		Example: "?- 2 * 3 >= 6.\ntrue.",
		ISO:     "8.7.1",
		Run:     func(c *engine.Call) bool { return valuesRelate(c, valueGreater|valueEqual) },
	},
	{
		Head:      "succ(?Number, ?Next)",
		Doc:       "Next is Number + 1, and neither is negative. One must be given.",
		Example:   "?- succ(X, 4).\nX = 3.",
		Run:       succ,
		Shortcuts: succShortcuts,
	},
	{
		Head:    "plus(?Left, ?Right, ?Sum)",
		Doc:     "Sum is Left + Right. Any two of the three integers give the third.",
		Example: "?- plus(2, X, 5).\nX = 3.",
		Run:     plus,
	},
	{
		Head:    "truncate(+Expression, ?Integer)",
		Doc:     "Integer is truncate(Expression).",
		Example: "?- truncate(3.7, X).\nX = 3.",
		Run:     func(c *engine.Call) bool { return unifyValue(c, 1, c.Term("truncate", c.Arg(0))) },
	},
	{
		Head:    "divmod(+Dividend, +Divisor, ?Quotient, ?Remainder)",
		Doc:     "Quotient is Dividend div Divisor, and Remainder is Dividend mod Divisor.",
		Example: "?- divmod(-7, 2, Q, R).\nQ = -4,\nR = 1.",
		Run:     func(c *engine.Call) bool { return twoFromTwoIntegers(c, arithmetic.DivMod) },
	},
	{
		Head:    "nth_integer_root_and_remainder(+N, +Integer, ?Root, ?Remainder)",
		Doc:     "Integer is Root ^ N + Remainder, with Root as far from zero as it can be.",
		Example: "?- nth_integer_root_and_remainder(2, 27, Root, Rest).\nRoot = 5,\nRest = 2.",
		Run:     func(c *engine.Call) bool { return twoFromTwoIntegers(c, arithmetic.Root) },
	},
	{
		Head:    "float_class(+Float, ?Class)",
		Doc:     "Class is nan, infinite, zero, subnormal or normal.",
		Example: "?- float_class(0.0, Class).\nClass = zero.",
		Run:     func(c *engine.Call) bool { return c.UnifyAtom(1, floatClass(argument.MustFloat(c.Machine, c.Arg(0)))) },
	},
	{
		Head:    "float_parts(+Float, ?Mantissa, ?Base, ?Exponent)",
		Doc:     "Float is Mantissa * Base ^ Exponent, where Base is 2 and the size of Mantissa is from 0.5 to below 1.",
		Example: "?- float_parts(6.0, M, 2, E).\nM = 0.75,\nE = 3.",
		Run: func(c *engine.Call) bool {
			mantissa, exponent := math.Frexp(argument.MustFloat(c.Machine, c.Arg(0)))
			return c.UnifyArg(1, c.Float(mantissa)) && c.UnifyInt(2, 2) && c.UnifyInt(3, exponent)
		},
	},
	{
		Head:    "current_arithmetic_function(?Head)",
		Doc:     "Head is a function that is/2 can evaluate.",
		Example: "?- current_arithmetic_function(sin(_)).\ntrue.",
		Run:     currentArithmeticFunction,
	},
	{
		Head:    "set_random(+Option)",
		Doc:     "Restarts the random numbers from seed(Number), from seed(random), or from a state(State) that random_property/1 gave.",
		Example: "?- forall((set_random(seed(7)), X is random(1000)), (set_random(seed(7)), X =:= random(1000))).\ntrue.",
		Run:     setRandom,
	},
	{
		Head:    "random_property(?Property)",
		Doc:     "Property is state(State), from which set_random/1 can repeat the random numbers that come next.",
		Example: "?- forall((random_property(State), X is random(1000)), (set_random(State), X =:= random(1000))).\ntrue.",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(0, c.Term("state", arithmetic.RandomState(c.Machine))) },
	},
}
