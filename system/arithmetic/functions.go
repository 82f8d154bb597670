package arithmetic

// The evaluable functions, a row each.

import (
	"math"
	"math/big"
	"slices"
	"time"

	"gprolog/engine"
	"gprolog/system/cputime"
	"gprolog/term"
	"gprolog/term/fraction"
)

// Function is an evaluable functor.
type Function struct {
	// Head gives the name, unquoted, and the arguments: "atan2(Y, X)".
	Head string
	// Doc says what the value is.
	Doc string

	// The one that suits the arity is set. Its arguments are numbers.
	constant func(c call) engine.Cell
	unary    func(c call, x engine.Cell) engine.Cell
	binary   func(c call, x, y engine.Cell) engine.Cell
	ternary  func(c call, x, y, z engine.Cell) engine.Cell

	functor engine.Functor
}

// Indicator returns the name and arity in f's Head.
func (f *Function) Indicator() engine.Indicator {
	name, arity := term.SplitHead(f.Head)
	return engine.Indicator{Name: name, Arity: arity}
}

var functions = []Function{
	{Head: "+(X, Y)", Doc: "The sum.", binary: add},
	{Head: "-(X, Y)", Doc: "The difference.", binary: subtract},
	{Head: "*(X, Y)", Doc: "The product.", binary: multiply},
	{Head: "/(X, Y)", Doc: "The quotient: for two integers, an integer if it is exact, else a float, or a rational number under the flag prefer_rationals.", binary: divide},
	{Head: "//(I, J)", Doc: "The integer quotient, rounded toward zero.", binary: truncatedQuotient},
	{Head: "rem(I, J)", Doc: "The remainder of //, which has the sign of I.", binary: remainder},
	{Head: "div(I, J)", Doc: "The integer quotient, rounded down.", binary: flooredQuotient},
	{Head: "mod(I, J)", Doc: "The remainder of div, which has the sign of J.", binary: modulo},
	{Head: "-(X)", Doc: "X with the opposite sign.", unary: negate},
	{Head: "+(X)", Doc: "X itself.", unary: identity},
	{Head: "eval(X)", Doc: "X itself.", unary: identity},
	{Head: "abs(X)", Doc: "X without its sign.", unary: absolute},
	{Head: "sign(X)", Doc: "-1, 0 or 1, as a float if X is one.", unary: signum},
	{Head: "copysign(X, Y)", Doc: "X with the sign of Y.", binary: copySign},
	{Head: "min(X, Y)", Doc: "The lesser.", binary: minimum},
	{Head: "max(X, Y)", Doc: "The greater.", binary: maximum},
	{Head: "succ(I)", Doc: "I + 1.", unary: successor},
	{Head: "plus(X, Y)", Doc: "The sum.", binary: add},
	{Head: "gcd(I, J)", Doc: "The greatest common divisor.", binary: greatestCommonDivisor},
	{Head: "lcm(I, J)", Doc: "The least common multiple.", binary: leastCommonMultiple},

	{Head: "rdiv(X, Y)", Doc: "The exact quotient of two rational numbers: 2 rdiv 6 is 1r3.", binary: rationalQuotient},
	{Head: "numerator(X)", Doc: "The numerator of a rational number in lowest terms.", unary: numerator},
	{Head: "denominator(X)", Doc: "The denominator of a rational number in lowest terms, which is positive.", unary: denominator},
	{Head: "rational(X)", Doc: "The rational number that equals X exactly.", unary: toRational(fraction.Exactly)},
	{Head: "rationalize(X)", Doc: "A simple rational number that rounds to X: 1r10 for 0.1.", unary: toRational(fraction.Simplest)},

	{Head: "**(X, Y)", Doc: "X to the power Y. With --iso it is always a float.", binary: starPower},
	{Head: "^(X, Y)", Doc: "X to the power Y. With --iso it is an integer if both are.", binary: power},
	{Head: "powm(I, J, Modulus)", Doc: "I ^ J mod Modulus, without computing I ^ J.", ternary: modularPower},
	{Head: "sqrt(X)", Doc: "The square root.", unary: real1(math.Sqrt)},
	{Head: "exp(X)", Doc: "e to the power X.", unary: real1(exp)},
	{Head: "log(X)", Doc: "The natural logarithm.", unary: logarithm(log)},
	{Head: "log2(X)", Doc: "The logarithm to base 2.", unary: logarithm(func(x float64) float64 { return logBase(2, x) })},
	{Head: "log10(X)", Doc: "The logarithm to base 10.", unary: logarithm(func(x float64) float64 { return logBase(10, x) })},
	{Head: "log(Base, X)", Doc: "The logarithm of X to Base.", binary: real2(logBase)},

	{Head: `/\(I, J)`, Doc: "Bitwise and.", binary: bitwise(func(i, j int64) int64 { return i & j }, (*big.Int).And)},
	{Head: `\/(I, J)`, Doc: "Bitwise or.", binary: bitwise(func(i, j int64) int64 { return i | j }, (*big.Int).Or)},
	{Head: "xor(I, J)", Doc: "Bitwise exclusive or.", binary: bitwise(func(i, j int64) int64 { return i ^ j }, (*big.Int).Xor)},
	{Head: `\(I)`, Doc: "Bitwise complement.", unary: complement},
	{Head: "<<(I, Places)", Doc: "I shifted left.", binary: shiftLeft},
	{Head: ">>(I, Places)", Doc: "I shifted right, rounded down.", binary: shiftRight},
	{Head: "msb(I)", Doc: "The place of the highest 1 bit, from 0.", unary: highestBit},
	{Head: "lsb(I)", Doc: "The place of the lowest 1 bit, from 0.", unary: lowestBit},
	{Head: "popcount(I)", Doc: "The number of 1 bits.", unary: countBits},
	{Head: "getbit(I, Place)", Doc: "The bit at Place, from 0.", binary: bitAt},

	{Head: "float(X)", Doc: "X as a float.", unary: toFloat},
	{Head: "integer(X)", Doc: "The nearest integer; a half goes away from zero.", unary: rounding(math.Round)},
	{Head: "round(X)", Doc: "The nearest integer; a half goes away from zero, or up with --iso.", unary: round},
	{Head: "truncate(X)", Doc: "The nearest integer toward zero.", unary: rounding(math.Trunc)},
	{Head: "trunc(X)", Doc: "The nearest integer toward zero.", unary: rounding(math.Trunc)},
	{Head: "floor(X)", Doc: "The greatest integer that is not above X.", unary: rounding(math.Floor)},
	{Head: "ceiling(X)", Doc: "The least integer that is not below X.", unary: rounding(math.Ceil)},
	{Head: "ceil(X)", Doc: "The least integer that is not below X.", unary: rounding(math.Ceil)},
	{Head: "float_integer_part(X)", Doc: "The part before the point, with the sign of X.", unary: integerPart},
	{Head: "float_fractional_part(X)", Doc: "The part after the point, with the sign of X.", unary: fractionalPart},
	{Head: "nexttoward(X, Y)", Doc: "The float next to X in the direction of Y.", binary: real2(math.Nextafter)},

	{Head: "sin(X)", Doc: "The sine of X radians.", unary: real1(sin)},
	{Head: "cos(X)", Doc: "The cosine of X radians.", unary: real1(cos)},
	{Head: "tan(X)", Doc: "The tangent of X radians.", unary: real1(tan)},
	{Head: "cot(X)", Doc: "The cotangent of X radians.", unary: real1(cot)},
	{Head: "asin(X)", Doc: "The angle whose sine is X.", unary: real1(asin)},
	{Head: "acos(X)", Doc: "The angle whose cosine is X.", unary: real1(acos)},
	{Head: "atan(X)", Doc: "The angle whose tangent is X.", unary: real1(func(x float64) float64 { return atan2(x, 1) })},
	{Head: "acot(X)", Doc: "The angle whose cotangent is X.", unary: real1(func(x float64) float64 { return atan2(1/x, 1) })},
	{Head: "atan2(Y, X)", Doc: "The angle of the point (X, Y), from -pi to pi.", binary: angle},
	{Head: "atan(Y, X)", Doc: "The same as atan2.", binary: angle},
	{Head: "sinh(X)", Doc: "The hyperbolic sine.", unary: real1(math.Sinh)},
	{Head: "cosh(X)", Doc: "The hyperbolic cosine.", unary: real1(math.Cosh)},
	{Head: "tanh(X)", Doc: "The hyperbolic tangent.", unary: real1(math.Tanh)},
	{Head: "asinh(X)", Doc: "The inverse of sinh.", unary: real1(math.Asinh)},
	{Head: "acosh(X)", Doc: "The inverse of cosh.", unary: real1(math.Acosh)},
	{Head: "atanh(X)", Doc: "The inverse of tanh.", unary: real1(math.Atanh)},
	{Head: "acoth(X)", Doc: "The inverse of the hyperbolic cotangent.", unary: real1(func(x float64) float64 { return math.Atanh(1 / x) })},
	{Head: "erf(X)", Doc: "The error function.", unary: real1(math.Erf)},
	{Head: "erfc(X)", Doc: "1 - erf(X).", unary: real1(math.Erfc)},
	{Head: "lgamma(X)", Doc: "The logarithm of the size of the gamma function.", unary: real1(logGamma)},

	{Head: "pi", Doc: "3.14159...", constant: floatConstant(math.Pi)},
	{Head: "e", Doc: "2.71828...", constant: floatConstant(math.E)},
	{Head: "inf", Doc: "A float above every number.", constant: floatConstant(math.Inf(1))},
	{Head: "nan", Doc: "The float that is not a number.", constant: floatConstant(math.NaN())},
	{Head: "epsilon", Doc: "The gap between 1.0 and the next float.", constant: floatConstant(0x1p-52)},
	{Head: "max_tagged_integer", Doc: "The greatest integer that fits in a cell.", constant: integerConstant(engine.MaxSmallInt)},
	{Head: "min_tagged_integer", Doc: "The least integer that fits in a cell.", constant: integerConstant(engine.MinSmallInt)},
	{Head: "max_integer", Doc: "The greatest 64-bit integer. Integers go on beyond it.", constant: integerConstant(math.MaxInt64)},
	{Head: "min_integer", Doc: "The least 64-bit integer. Integers go on beyond it.", constant: integerConstant(math.MinInt64)},
	{Head: "random(Limit)", Doc: "A random integer from 0 to Limit - 1.", unary: randomInteger},
	{Head: "random_float", Doc: "A random float between 0 and 1, and never either.", constant: randomFloat},
	{Head: "cputime", Doc: "The processor time used so far, in seconds.", constant: func(c call) engine.Cell { return c.Float(cputime.Used().Seconds()) }},
	{Head: "realtime", Doc: "The whole seconds since the start of 1970.", constant: func(c call) engine.Cell { return c.Int(time.Now().Unix()) }},
}

const mostArguments = 3

// byName finds a function by its atom's number and its arity. The names are
// static atoms, so their numbers are small and the same in every machine.
var byName = indexFunctions()

func indexFunctions() (index [][mostArguments + 1]*Function) {
	for i := range functions {
		f := &functions[i]
		indicator := f.Indicator()
		f.functor = engine.StaticFunctor(indicator.Name, indicator.Arity)
		number := f.functor.Name().AtomNumber()
		if missing := number + 1 - len(index); missing > 0 {
			index = append(index, make([][mostArguments + 1]*Function, missing)...)
		}
		index[number][indicator.Arity] = f
	}
	return index
}

// lookup returns nil for a functor that is not evaluable, and for none at all.
func lookup(functor engine.Functor) *Function {
	if number, arity := functor.Name().AtomNumber(), functor.Arity(); number < len(byName) && arity <= mostArguments {
		return byName[number][arity]
	}
	return nil
}

// Functions returns every evaluable function, related ones together.
func Functions() []Function { return functions }

// IsFunction reports whether a functor is evaluable.
func IsFunction(functor engine.Functor) bool { return lookup(functor) != nil }

// IsEvaluable is IsFunction for code that has no machine.
func IsEvaluable(name string, arity int) bool {
	return slices.ContainsFunc(functions, func(f Function) bool {
		return f.Indicator() == engine.Indicator{Name: name, Arity: arity}
	})
}
