package arithmetic

// Functions of floats, and conversions between floats and integers.

import (
	"math"
	"math/big"

	"gprolog/engine"
)

func floatConstant(f float64) func(call) engine.Cell {
	return func(c call) engine.Cell { return c.Float(f) }
}

// real1 and real2 make evaluable functions of Go's.
func real1(f func(float64) float64) func(call, engine.Cell) engine.Cell {
	return func(c call, x engine.Cell) engine.Cell { return c.finite(f(c.float(x))) }
}

func real2(f func(x, y float64) float64) func(call, engine.Cell, engine.Cell) engine.Cell {
	return func(c call, x, y engine.Cell) engine.Cell { return c.finite(f(c.float(x), c.float(y))) }
}

func logarithm(f func(float64) float64) func(call, engine.Cell) engine.Cell {
	return func(c call, x engine.Cell) engine.Cell {
		value := c.float(x)
		if value <= 0 {
			c.evaluationError("undefined")
		}
		return c.finite(f(value))
	}
}

func angle(c call, y, x engine.Cell) engine.Cell {
	if c.ISO && c.float(y) == 0 && c.float(x) == 0 {
		c.evaluationError("undefined")
	}
	return c.finite(atan2(c.float(y), c.float(x)))
}

func logGamma(x float64) float64 {
	size, _ := math.Lgamma(x)
	return size
}

func toFloat(c call, x engine.Cell) engine.Cell {
	if x.IsFloat() {
		return x
	}
	return c.Float(c.rationalAsFloat(x))
}

func rounding(direction func(float64) float64) func(call, engine.Cell) engine.Cell {
	return func(c call, x engine.Cell) engine.Cell { return c.toInteger(x, direction) }
}

func round(c call, x engine.Cell) engine.Cell {
	if c.ISO {
		return c.toInteger(x, roundHalfUp)
	}
	return c.toInteger(x, math.Round)
}

// roundHalfUp is floor(f + 1/2), without the rounding error of that sum.
func roundHalfUp(f float64) float64 {
	if down := math.Floor(f); f-down < 0.5 {
		return down
	}
	return math.Ceil(f)
}

func (c call) toInteger(x engine.Cell, direction func(float64) float64) engine.Cell {
	if c.IsFraction(x) {
		return c.roundFraction(x, direction)
	}
	if !x.IsFloat() {
		return x
	}
	switch f := direction(c.FloatValue(x)); {
	case math.Abs(f) < 1<<62:
		return c.Int(int64(f))
	case f-f == 0:
		n, _ := big.NewFloat(f).Int(nil)
		return c.BigInt(n)
	case c.ISO:
		c.evaluationError("undefined")
	}
	return x // infinity and NaN have no integer
}

func integerPart(c call, x engine.Cell) engine.Cell {
	if !c.hasPoint(x) {
		return c.toInteger(x, math.Trunc)
	}
	return c.Float(math.Trunc(c.FloatValue(x)))
}

func fractionalPart(c call, x engine.Cell) engine.Cell {
	if !c.hasPoint(x) {
		return subtract(c, x, integerPart(c, x))
	}
	f := c.FloatValue(x)
	if math.IsInf(f, 0) {
		return c.Float(math.Copysign(0, f))
	}
	_, fraction := math.Modf(f)
	return c.finite(fraction)
}

// hasPoint reports whether x is a float, as the standard demands that it be.
func (c call) hasPoint(x engine.Cell) bool {
	if c.ISO && !x.IsFloat() {
		c.typeError("float", x)
	}
	return x.IsFloat()
}
