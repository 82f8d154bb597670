package arithmetic

// The functions that take numbers of every kind. Small integers have 61
// bits, so their sum or difference always fits in an int64.

import (
	"math"
	"math/big"
	"math/bits"

	"gprolog/engine"
	"gprolog/term/huge"
)

func identity(_ call, x engine.Cell) engine.Cell { return x }

func add(c call, x, y engine.Cell) engine.Cell {
	switch {
	case bothSmall(x, y):
		return c.Int(x.SmallInt() + y.SmallInt())
	case eitherFloat(x, y):
		return c.finite(c.float(x) + c.float(y))
	case c.eitherFraction(x, y):
		return c.Rational(c.rational(x).Add(c.rational(y)))
	}
	w, i, j := c.bigs(x, y)
	return c.integer(c.place(w, max(words(i), words(j))+1).Add(i, j))
}

func subtract(c call, x, y engine.Cell) engine.Cell {
	switch {
	case bothSmall(x, y):
		return c.Int(x.SmallInt() - y.SmallInt())
	case eitherFloat(x, y):
		return c.finite(c.float(x) - c.float(y))
	case c.eitherFraction(x, y):
		return c.Rational(c.rational(x).Sub(c.rational(y)))
	}
	w, i, j := c.bigs(x, y)
	return c.integer(c.place(w, max(words(i), words(j))+1).Sub(i, j))
}

func multiply(c call, x, y engine.Cell) engine.Cell {
	switch {
	case bothSmall(x, y):
		if product, ok := smallProduct(x.SmallInt(), y.SmallInt()); ok {
			return engine.SmallInt(product)
		}
	case eitherFloat(x, y):
		return c.finite(c.float(x) * c.float(y))
	case c.eitherFraction(x, y):
		return c.Rational(c.rational(x).Mul(c.rational(y)))
	}
	w, i, j := c.bigs(x, y)
	c.mustFit(float64(i.BitLen() + j.BitLen() - 1))
	if x == y {
		j = i // math/big squares faster than it multiplies
	}
	return c.integer(huge.Mul(c.place(w, words(i)+words(j)), i, j))
}

// smallProduct returns i*j, and whether it is a small integer.
func smallProduct(i, j int64) (int64, bool) {
	high, low := bits.Mul64(magnitude(i), magnitude(j))
	return i * j, high == 0 && low <= engine.MaxSmallInt
}

func magnitude(i int64) uint64 { return uint64(max(i, -i)) }

func divide(c call, x, y engine.Cell) engine.Cell {
	if eitherFloat(x, y) {
		dividend, divisor := c.float(x), c.float(y)
		if divisor == 0 && (dividend != 0 || c.ISO) {
			c.evaluationError("zero_divisor")
		}
		return c.finite(dividend / divisor)
	}
	if c.eitherFraction(x, y) || c.prefersRationals() {
		return rationalQuotient(c, x, y)
	}
	c.mustDivide(x, y)
	if bothSmall(x, y) {
		i, j := x.SmallInt(), y.SmallInt()
		if i%j == 0 && !c.ISO {
			return c.Int(i / j)
		}
		return c.Float(float64(i) / float64(j))
	}
	w, i, j := c.bigs(x, y)
	huge.QuoRem(&w.result, &w.spare, i, j)
	if w.spare.Sign() == 0 && !c.ISO {
		return c.integer(&w.result)
	}
	if max(i.BitLen(), j.BitLen()) < 1024 {
		return c.finite(c.float(x) / c.float(y))
	}
	// The quotient may be a float even though these are too large for one.
	quotient, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(i), new(big.Float).SetInt(j)).Float64()
	return c.finite(quotient)
}

func negate(c call, x engine.Cell) engine.Cell {
	if x.IsFloat() {
		return c.Float(-c.FloatValue(x))
	}
	return subtract(c, zero, x)
}

// isNegative counts -0.0 as negative.
func (c call) isNegative(x engine.Cell) bool {
	if x.IsFloat() {
		return math.Signbit(c.FloatValue(x))
	}
	return c.sign(x) < 0
}

func absolute(c call, x engine.Cell) engine.Cell {
	if c.isNegative(x) {
		return negate(c, x)
	}
	return x
}

func copySign(c call, x, y engine.Cell) engine.Cell {
	if c.isNegative(x) != c.isNegative(y) {
		return negate(c, x)
	}
	return x
}

func signum(c call, x engine.Cell) engine.Cell {
	switch {
	case !x.IsFloat():
		return engine.SmallInt(c.sign(x))
	case c.isNaN(x):
		return x
	case c.FloatValue(x) == 0:
		return c.Float(0)
	}
	return c.Float(math.Copysign(1, c.FloatValue(x)))
}

func (c call) isNaN(x engine.Cell) bool { return x.IsFloat() && math.IsNaN(c.FloatValue(x)) }

func minimum(c call, x, y engine.Cell) engine.Cell { return c.extreme(x, y, -1) }
func maximum(c call, x, y engine.Cell) engine.Cell { return c.extreme(x, y, +1) }

// extreme returns whichever of x and y lies further in a direction. Of two
// equal values -0.0 counts as the lesser; otherwise a float is preferred.
func (c call) extreme(x, y engine.Cell, direction int) engine.Cell {
	order, ordered := Compare(c.Machine, x, y)
	var first bool
	switch {
	case !ordered:
		first = c.isNaN(y)
	case order != 0:
		first = order*direction > 0
	case c.isNegative(x) != c.isNegative(y):
		first = c.isNegative(x) == (direction < 0)
	default:
		first = x.IsFloat()
	}
	if first {
		return x
	}
	return y
}

// Compare orders two numbers as the comparison predicates do. They are not
// ordered if either is NaN.
func Compare(m *engine.Machine, x, y engine.Cell) (order int, ordered bool) {
	if bothSmall(x, y) {
		return int(max(-1, min(x.SmallInt()-y.SmallInt(), 1))), true
	}
	return m.CompareNumbers(x, y)
}
