package fraction

// What fractions need of integers.

import (
	"math/big"
	"math/bits"
)

func magnitude(n int64) uint64 { return uint64(max(n, -n)) }

// product returns i*j, and whether it is small.
func product(i, j int64) (int64, bool) {
	high, low := bits.Mul64(magnitude(i), magnitude(j))
	return i * j, high|low>>smallBits == 0
}

// GCD returns the greatest common divisor, by Stein's binary method.
func GCD(i, j int64) int64 {
	a, b := magnitude(i), magnitude(j)
	switch {
	case a == 1 || b == 1:
		return 1
	case a == 0 || b == 0:
		return int64(a | b)
	}
	a, b = min(a, b), max(a, b)
	if b>>8 > a { // one division is then quicker than many subtractions
		b = b%a + a
	}
	twos := bits.TrailingZeros64(a | b)
	a, b = a>>bits.TrailingZeros64(a), b>>bits.TrailingZeros64(b)
	for a != b {
		// Counting the zeros need not wait to learn which is the greater.
		zeros := bits.TrailingZeros64(a-b) & 63
		a, b = min(a, b), (max(a, b)-min(a, b))>>zeros
	}
	return int64(a << twos)
}

func isOne(n *big.Int) bool { return len(n.Bits()) == 1 && n.Bits()[0] == 1 && n.Sign() > 0 }

// oddPart returns the size of a small integer without its factors of two.
func oddPart(n *big.Int) uint64 { return magnitude(n.Int64()) >> n.TrailingZeroBits() }

// divideFromBelow divides by an odd word, starting at the lowest digit, with
// multiplications only (Jebelean, "An Algorithm for Exact Division", 1993). The
// quotient, which may be nil, is right if the division is exact. It returns a
// word that has the same common factors with the divisor as the digits have.
func divideFromBelow(quotient, digits []big.Word, odd uint64) (carry uint64) {
	inverse := odd // modulo 8; each of Newton's steps doubles the bits that are right
	for range 5 {
		inverse *= 2 - odd*inverse
	}
	for i, digit := range digits {
		rest, borrow := bits.Sub64(uint64(digit), carry, 0)
		next := rest * inverse
		if quotient != nil {
			quotient[i] = big.Word(next)
		}
		high, _ := bits.Mul64(next, odd)
		carry = high + borrow
	}
	return carry
}
