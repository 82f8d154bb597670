package engine

// A rational number that is not an integer is a box. Its first cell is the
// number of cells in the numerator, negated for a negative number. The digits
// of the numerator follow, and then those of the denominator. It is in lowest
// terms, so equal numbers have equal boxes.

import (
	"math/big"

	"gprolog/term/fraction"
)

// IsFraction reports whether c is a rational number other than an integer.
func (m *Machine) IsFraction(c Cell) bool {
	return c.tag() == tagBox && m.mem.get(c-tagBox)&boxKindMask == boxFraction
}

// IsRational reports whether c is an integer or a fraction.
func (m *Machine) IsRational(c Cell) bool {
	return c.IsSmallInt() || c.tag() == tagBox && m.mem.get(c-tagBox)&boxText == 0
}

// Rational returns the number f, as an integer if it is one.
func (m *Machine) Rational(f fraction.Fraction) Cell {
	if n, d, isSmall := f.SmallParts(); isSmall && d == 1 {
		return m.Int(n)
	} else if isSmall {
		return m.fractionBox(f.Sign(), []big.Word{big.Word(max(n, -n))}, []big.Word{big.Word(d)})
	}
	n, d := f.Parts()
	if f.IsInteger() {
		return m.BigInt(n)
	}
	return m.fractionBox(f.Sign(), n.Bits(), d.Bits())
}

func (m *Machine) fractionBox(sign int, numerator, denominator []big.Word) Cell {
	size := len(numerator) + len(denominator)
	box := m.newBox(boxFraction, (1+size)*cellSize)
	m.mem.set(box+cellSize, Cell(sign*len(numerator)))
	digits := m.mem.digits(box+2*cellSize, size)
	copy(digits[copy(digits, numerator):], denominator)
	return box | tagBox
}

// BorrowRational returns the value of an integer or a fraction. It may share the
// heap's memory, as may what is computed from it: keep neither after the builtin returns.
func (m *Machine) BorrowRational(c Cell) fraction.Fraction {
	switch {
	case c.IsSmallInt():
		return fraction.Int(c.SmallInt())
	case !m.IsFraction(c):
		return fraction.Whole(m.BorrowBig(new(big.Int), c))
	}
	box := m.Box(c)
	length := int64(box[1])
	digits := m.mem.digits(c.address()+2*cellSize, len(box)-2)
	if len(digits) == 2 && int64(digits[0]|digits[1]) > 0 {
		return fraction.Small(length*int64(digits[0]), int64(digits[1]))
	}
	split := max(length, -length)
	return fraction.FromDigits(length < 0, digits[:split], digits[split:])
}
