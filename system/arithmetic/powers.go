package arithmetic

// Powers and roots.

import (
	"math"
	"math/big"
	"math/bits"

	"gprolog/engine"
	"gprolog/term/huge"
)

func starPower(c call, x, y engine.Cell) engine.Cell {
	if c.ISO {
		return floatPower(c, x, y)
	}
	return power(c, x, y)
}

func power(c call, x, y engine.Cell) engine.Cell {
	switch {
	case c.IsFraction(y):
		return fractionalPower(c, x, y)
	case c.IsFraction(x) && !y.IsFloat():
		return rationalPower(c, x, y)
	case !eitherFloat(x, y):
		return integerPower(c, x, y)
	case c.ISO:
	case x == one, y == zero, y.IsFloat() && c.FloatValue(y) == 0:
		return one // as in SWI-Prolog, an exact result is an integer
	case x == zero && c.float(y) > 0:
		return zero
	}
	return floatPower(c, x, y)
}

func floatPower(c call, x, y engine.Cell) engine.Cell {
	base, exponent := c.float(x), c.float(y)
	if base == 0 && exponent < 0 {
		return c.powerOfZero()
	}
	return c.finite(pow(base, exponent))
}

func (c call) powerOfZero() engine.Cell {
	if c.ISO {
		return c.evaluationError("undefined")
	}
	return c.evaluationError("zero_divisor")
}

func integerPower(c call, x, y engine.Cell) engine.Cell {
	switch negative := c.sign(y) < 0; {
	case x == one || y == zero:
		return one
	case x == minusOne:
		return engine.SmallInt(1 - 2*int(c.big(y).Bit(0)))
	case negative && c.ISO && x != zero:
		return c.typeError("float", x)
	case negative && c.prefersRationals():
		return rationalPower(c, x, y)
	case negative:
		return floatPower(c, x, y)
	case x == zero:
		return zero
	case bothSmall(x, y):
		if result, ok := smallPower(x.SmallInt(), y.SmallInt()); ok {
			return engine.SmallInt(result)
		}
	}
	exponent := c.MustInt(y)
	w, base, _ := c.bigs(x, y)
	if exponent > maxIntegerBits/base.BitLen() {
		c.mustFit(binaryLog(base) * float64(exponent))
	}
	// The base's factors of two cost only a shift.
	twos := base.TrailingZeroBits()
	c.raiseTo(&w.result, w.spare.Rsh(base, twos), exponent)
	return c.integer(w.result.Lsh(&w.result, twos*uint(exponent)))
}

// smallPower returns base^exponent, and whether it is a small integer.
func smallPower(base, exponent int64) (result int64, ok bool) {
	for result = 1; ; {
		if exponent&1 != 0 {
			result, ok = smallProduct(result, base)
			if !ok {
				return 0, false
			}
		}
		exponent >>= 1
		if exponent == 0 {
			return result, true
		}
		base, ok = smallProduct(base, base)
		if !ok {
			return 0, false
		}
	}
}

// raiseTo sets z to base^exponent. Unlike Exp, it reuses its buffers and hears Ctrl-C.
func (c call) raiseTo(z, base *big.Int, exponent int) *big.Int {
	square := &workspaces.Of(c.Machine).square
	z.SetInt64(1)
	for place := bits.Len(uint(exponent)) - 1; place >= 0; place-- {
		c.Poll()
		huge.Mul(square, z, z)
		if exponent>>place&1 != 0 {
			huge.Mul(z, square, base)
		} else {
			z.Set(square)
		}
	}
	return z
}

// binaryLog returns the logarithm to base 2 of the size of n.
func binaryLog(n *big.Int) float64 {
	dropped := max(n.BitLen()-64, 0)
	top, _ := new(big.Int).Rsh(n, uint(dropped)).Float64()
	return math.Log2(math.Abs(top)) + float64(dropped)
}

// mostModularWork bounds one call of math/big's Exp, counted as the exponent's
// bits times the square of the modulus's. It is about a tenth of a second.
const mostModularWork = 1 << 38

func modularPower(c call, x, y, z engine.Cell) engine.Cell {
	c.mustBeNatural(x)
	c.mustBeNatural(y)
	c.mustBePositive(z)
	w, base, exponent := c.bigs(x, y)
	modulus := w.operands[2].load(c.Machine, z)
	if size := float64(modulus.BitLen()); float64(exponent.BitLen())*size*size <= mostModularWork {
		return c.integer(w.result.Exp(base, exponent, modulus))
	}
	// Square and multiply, so that Ctrl-C is heard between the steps.
	result := big.NewInt(1)
	for place := exponent.BitLen() - 1; place >= 0; place-- {
		c.Poll()
		result.Mod(w.spare.Mul(result, result), modulus)
		if exponent.Bit(place) != 0 {
			result.Mod(w.spare.Mul(result, base), modulus)
		}
	}
	return c.integer(result)
}

var functorRoot = engine.StaticFunctor("nth_integer_root_and_remainder", 4)

// Root returns the nth root of the integer x, rounded toward zero, and what x
// has left over.
func Root(m *engine.Machine, n, x engine.Cell) (root, rest engine.Cell) {
	c := call{m, functorRoot}
	c.mustBePositive(n)
	if c.sign(x) < 0 && c.big(n).Bit(0) == 0 {
		c.evaluationError("undefined")
	}
	size := m.BigValue(x)
	root = copySign(c, c.BigInt(c.root(size.Abs(size), c.MustInt(n))), x)
	return root, subtract(c, x, integerPower(c, root, n))
}

// root is Newton's method, which comes down to the root from above. It starts
// from the root of x's upper half, so that a few steps are enough.
func (c call) root(x *big.Int, n int) *big.Int {
	if x.BitLen() <= n {
		return big.NewInt(int64(x.Sign()))
	}
	var guess *big.Int
	if rootBits := x.BitLen() / n; rootBits < 40 {
		guess = big.NewInt(int64(math.Exp2(binaryLog(x)/float64(n))) + 2)
	} else {
		guess = c.root(new(big.Int).Rsh(x, uint(rootBits/2*n)), n)
		guess.Lsh(guess.Add(guess, big.NewInt(1)), uint(rootBits/2))
	}
	for {
		next := c.raiseTo(new(big.Int), guess, n-1)
		huge.QuoRem(next, new(big.Int), x, next)
		next.Add(next, new(big.Int).Mul(guess, big.NewInt(int64(n-1))))
		if next.Quo(next, big.NewInt(int64(n))).Cmp(guess) >= 0 {
			return guess
		}
		guess = next
	}
}
