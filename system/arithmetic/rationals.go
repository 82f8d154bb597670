package arithmetic

// Rational numbers. An integer is one too, so a result whose denominator is 1
// is an ordinary integer.

import (
	"math"

	"gprolog/engine"
	"gprolog/system/flags"
	"gprolog/term/fraction"
)

func (c call) eitherFraction(x, y engine.Cell) bool { return c.IsFraction(x) || c.IsFraction(y) }

func (c call) prefersRationals() bool { return !c.ISO && flags.Of(c.Machine).PreferRationals }

// rational returns the value of a number that must not be a float.
func (c call) rational(x engine.Cell) fraction.Fraction {
	if x.IsFloat() {
		c.typeError("rational", x)
	}
	value := c.BorrowRational(x)
	if value.Bits() > quickWords {
		c.mustFitFraction(float64(value.Bits()))
		c.Poll()
	}
	return value
}

func (c call) mustFitFraction(bits float64) { c.mustFit(bits * (maxIntegerBits / fraction.MaxBits)) }

func rationalQuotient(c call, x, y engine.Cell) engine.Cell {
	dividend, divisor := c.rational(x), c.rational(y)
	if y == zero {
		c.evaluationError("zero_divisor")
	}
	return c.Rational(dividend.Quo(divisor))
}

func numerator(c call, x engine.Cell) engine.Cell {
	if c.IsInteger(x) {
		return x
	}
	n, _ := c.rational(x).Parts()
	return c.BigInt(n)
}

func denominator(c call, x engine.Cell) engine.Cell {
	if c.IsInteger(x) {
		return one
	}
	_, d := c.rational(x).Parts()
	return c.BigInt(d)
}

// toRational makes an evaluable function of a conversion from finite floats.
func toRational(convert func(float64) fraction.Fraction) func(call, engine.Cell) engine.Cell {
	return func(c call, x engine.Cell) engine.Cell {
		switch {
		case !x.IsFloat():
			return x
		case c.isNaN(x):
			c.evaluationError("undefined")
		case math.IsInf(c.FloatValue(x), 0):
			c.evaluationError("rational_overflow")
		}
		return c.Rational(convert(c.FloatValue(x)))
	}
}

// roundFraction rounds x as direction rounds floats. All that matters is the
// sign, and which side of a half x lies on, so a float stands in for the part
// after the point.
func (c call) roundFraction(x engine.Cell, direction func(float64) float64) engine.Cell {
	whole := truncatedQuotient(c, numerator(c, x), denominator(c, x))
	sign := int64(c.sign(x))
	side := c.rational(x).Sub(c.rational(whole)).Cmp(fraction.Small(sign, 2))
	return add(c, whole, engine.SmallInt(int(direction(float64(sign)/2+float64(side)/4))))
}

// rationalPower returns x to an integer power, exactly.
func rationalPower(c call, x, y engine.Cell) engine.Cell {
	base := c.rational(x)
	if c.sign(y) < 0 {
		if x == zero {
			return c.powerOfZero()
		}
		base, y = base.Inverse(), negate(c, y)
	}
	n, d := base.Parts()
	c.mustFitFraction(max(binaryLog(n), binaryLog(d)) * float64(c.MustInt(y)))
	above, below := integerPower(c, c.BigInt(n), y), integerPower(c, c.BigInt(d), y)
	return c.Rational(fraction.Large(c.BigValue(above), c.BigValue(below)))
}

// fractionalPower returns x to the power of a fraction: exactly, if x is
// rational and has such a root.
func fractionalPower(c call, x, y engine.Cell) engine.Cell {
	p, q := numerator(c, y), denominator(c, y)
	if c.isNegative(x) && c.big(q).Bit(0) == 1 {
		return multiply(c, integerPower(c, minusOne, p), fractionalPower(c, negate(c, x), y))
	}
	if !x.IsFloat() && !c.isNegative(x) {
		above, aboveRest := Root(c.Machine, q, numerator(c, x))
		below, belowRest := Root(c.Machine, q, denominator(c, x))
		if aboveRest == zero && belowRest == zero {
			return rationalPower(c, rationalQuotient(c, above, below), p)
		}
	}
	return floatPower(c, x, y)
}
