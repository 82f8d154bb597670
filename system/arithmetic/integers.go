package arithmetic

// Division and divisors, which are defined only on integers.

import (
	"gprolog/engine"
	"gprolog/term/fraction"
	"gprolog/term/huge"
)

func (c call) mustDivide(x, y engine.Cell) {
	c.mustBeIntegers(x, y)
	if y == zero {
		c.evaluationError("zero_divisor")
	}
}

func truncatedQuotient(c call, x, y engine.Cell) engine.Cell {
	c.mustDivide(x, y)
	if bothSmall(x, y) {
		return c.Int(x.SmallInt() / y.SmallInt())
	}
	w, i, j := c.bigs(x, y)
	huge.QuoRem(&w.result, &w.spare, i, j)
	return c.integer(&w.result)
}

func remainder(c call, x, y engine.Cell) engine.Cell {
	c.mustDivide(x, y)
	if bothSmall(x, y) {
		return engine.SmallInt(x.SmallInt() % y.SmallInt())
	}
	w, i, j := c.bigs(x, y)
	huge.QuoRem(&w.spare, &w.result, i, j)
	return c.integer(&w.result)
}

func modulo(c call, x, y engine.Cell) engine.Cell {
	rest := remainder(c, x, y)
	if c.sign(rest) == -c.sign(y) {
		return add(c, rest, y)
	}
	return rest
}

func flooredQuotient(c call, x, y engine.Cell) engine.Cell {
	quotient, _ := c.divideDown(x, y)
	return quotient
}

func (c call) divideDown(x, y engine.Cell) (quotient, rest engine.Cell) {
	c.mustDivide(x, y)
	if bothSmall(x, y) {
		quotient, rest = c.Int(x.SmallInt()/y.SmallInt()), engine.SmallInt(x.SmallInt()%y.SmallInt())
	} else {
		w, i, j := c.bigs(x, y)
		huge.QuoRem(&w.result, &w.spare, i, j)
		quotient, rest = c.BigInt(&w.result), c.BigInt(&w.spare)
	}
	if c.sign(rest) == -c.sign(y) {
		return add(c, quotient, minusOne), add(c, rest, y)
	}
	return quotient, rest
}

var functorDivMod = engine.StaticFunctor("divmod", 4)

// DivMod returns x div y and x mod y, for two integers.
func DivMod(m *engine.Machine, x, y engine.Cell) (quotient, rest engine.Cell) {
	return call{m, functorDivMod}.divideDown(x, y)
}

func successor(c call, x engine.Cell) engine.Cell {
	c.mustBeIntegers(x)
	return add(c, x, one)
}

func greatestCommonDivisor(c call, x, y engine.Cell) engine.Cell {
	if bothSmall(x, y) {
		return c.Int(fraction.GCD(x.SmallInt(), y.SmallInt()))
	}
	w, i, j := c.bigs(x, y)
	c.mustFitFraction(float64(min(i.BitLen(), j.BitLen())))
	return c.integer(w.result.GCD(nil, nil, i, j))
}

func leastCommonMultiple(c call, x, y engine.Cell) engine.Cell {
	divisor := greatestCommonDivisor(c, x, y)
	if divisor == zero {
		return zero
	}
	return absolute(c, multiply(c, truncatedQuotient(c, x, divisor), y))
}

func integerConstant(n int64) func(call) engine.Cell {
	return func(c call) engine.Cell { return c.Int(n) }
}
