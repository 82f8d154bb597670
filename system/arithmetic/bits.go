package arithmetic

// Integers as strings of bits, in two's complement without end.

import (
	"math/big"
	"math/bits"

	"gprolog/engine"
)

func bitwise(small func(i, j int64) int64, large func(z, i, j *big.Int) *big.Int) func(call, engine.Cell, engine.Cell) engine.Cell {
	return func(c call, x, y engine.Cell) engine.Cell {
		if bothSmall(x, y) {
			return engine.SmallInt(small(x.SmallInt(), y.SmallInt()))
		}
		w, i, j := c.bigs(x, y)
		return c.integer(large(&w.result, i, j))
	}
}

func complement(c call, x engine.Cell) engine.Cell {
	c.mustBeIntegers(x)
	return subtract(c, minusOne, x)
}

func shiftLeft(c call, x, y engine.Cell) engine.Cell  { return c.shift(x, y, +1) }
func shiftRight(c call, x, y engine.Cell) engine.Cell { return c.shift(x, y, -1) }

func (c call) shift(x, y engine.Cell, direction int) engine.Cell {
	c.mustBeIntegers(x, y)
	left := c.MustInt(y) * direction
	if n := x.SmallInt(); x.IsSmallInt() {
		if left <= 0 || n == 0 {
			return engine.SmallInt(n >> uint(-left))
		}
		if n<<left>>left == n {
			return c.Int(n << left)
		}
	}
	w, i, _ := c.bigs(x, y)
	if left <= 0 {
		return c.integer(w.result.Rsh(i, uint(-left)))
	}
	c.mustFit(float64(i.BitLen() + left))
	return c.integer(w.result.Lsh(i, uint(left)))
}

func highestBit(c call, x engine.Cell) engine.Cell {
	c.mustBePositive(x)
	return engine.SmallInt(c.big(x).BitLen() - 1)
}

func lowestBit(c call, x engine.Cell) engine.Cell {
	c.mustBePositive(x)
	return engine.SmallInt(int(c.big(x).TrailingZeroBits()))
}

func countBits(c call, x engine.Cell) engine.Cell {
	c.mustBeNatural(x)
	count := 0
	for _, word := range c.big(x).Bits() {
		count += bits.OnesCount(uint(word))
	}
	return engine.SmallInt(count)
}

func bitAt(c call, x, place engine.Cell) engine.Cell {
	c.mustBeNatural(x)
	c.mustBeNatural(place)
	return engine.SmallInt(int(c.big(x).Bit(c.MustInt(place))))
}
