package writer

import (
	"bytes"
	"math"
	"math/big"
	"slices"
	"strconv"

	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/term/huge"
)

// Number returns the text of a number.
func Number(m *engine.Machine, c engine.Cell) string {
	var buffer [32]byte
	return string(AppendNumber(m, buffer[:0], c))
}

// AppendNumber appends the text of a number.
func AppendNumber(m *engine.Machine, to []byte, c engine.Cell) []byte {
	switch {
	case c.IsSmallInt():
		return strconv.AppendInt(to, c.SmallInt(), 10)
	case c.IsFloat():
		return appendFloat(to, m.FloatValue(c))
	case m.IsFraction(c):
		numerator, denominator := m.BorrowRational(c).Parts()
		return append(to, Digits(m, numerator, 10)+"r"+Digits(m, denominator, 10)...)
	}
	return append(to, Digits(m, m.BorrowBig(new(big.Int), c), 10)...)
}

// Converting to decimal cannot be interrupted, so past quickBits it runs on a
// goroutine that Ctrl-C can leave behind.
const quickBits = 1 << 18

// Digits returns an integer in a base from 2 to 36.
func Digits(m *engine.Machine, n *big.Int, base int) string {
	if n.BitLen() <= quickBits {
		return n.Text(base)
	}
	digits := make(chan string, 1)
	go func(n *big.Int) { digits <- huge.Text(n, base) }(new(big.Int).Set(n))
	return stream.Await(m, digits)
}

// appendFloat appends the shortest text that reads back as f.
func appendFloat(to []byte, f float64) []byte {
	size := math.Abs(f)
	switch {
	case math.IsNaN(f):
		return append(to, "1.5NaN"...)
	case math.IsInf(f, 1):
		return append(to, "1.0Inf"...)
	case math.IsInf(f, -1):
		return append(to, "-1.0Inf"...)
	case size == 0 || 1e-4 <= size && (size < 1e15 || f != math.Trunc(f)):
		to = strconv.AppendFloat(to, f, 'f', -1, 64)
		if f == math.Trunc(f) {
			to = append(to, ".0"...)
		}
		return to
	}
	start := len(to)
	to = strconv.AppendFloat(to, f, 'e', -1, 64)
	exponent := bytes.LastIndexByte(to, 'e')
	if firstDigit := exponent + len("e+"); to[firstDigit] == '0' {
		to = slices.Delete(to, firstDigit, firstDigit+1)
	}
	if bytes.IndexByte(to[start:], '.') < 0 {
		to = slices.Insert(to, exponent, '.', '0')
	}
	return to
}

func isNegative(m *engine.Machine, number engine.Cell) bool {
	if number.IsFloat() {
		return math.Signbit(m.FloatValue(number)) && !math.IsNaN(m.FloatValue(number))
	}
	return m.BorrowRational(number).Sign() < 0
}
