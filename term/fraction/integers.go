package fraction

// The parts of fractions. No function here changes a big.Int that it is given,
// so one may return its argument.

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
	twos := bits.TrailingZeros64(a | b)
	for a >>= bits.TrailingZeros64(a); b != 0; {
		b >>= bits.TrailingZeros64(b)
		a, b = min(a, b), max(a, b)-min(a, b)
	}
	return int64(a << twos)
}

func isOne(n *big.Int) bool { return n.IsInt64() && n.Int64() == 1 }

func bigGCD(i, j *big.Int) *big.Int {
	switch {
	case isOne(i) || isOne(j):
		return bigOne
	case i.BitLen() <= smallBits && j.BitLen() <= smallBits:
		return big.NewInt(GCD(i.Int64(), j.Int64()))
	case i.BitLen() < j.BitLen():
		i, j = j, i
	}
	if j.Sign() == 0 || j.BitLen() > smallBits {
		return new(big.Int).GCD(nil, nil, i, j)
	}
	twos := min(i.TrailingZeroBits(), j.TrailingZeroBits())
	odd := oddPart(j)
	if odd == 1 {
		return big.NewInt(1 << twos)
	}
	return big.NewInt(GCD(int64(divideFromBelow(nil, i.Bits(), odd)), int64(odd)) << twos)
}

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

func times(i, j *big.Int) *big.Int {
	switch {
	case isOne(i):
		return j
	case isOne(j):
		return i
	}
	return new(big.Int).Mul(i, j)
}

// divided returns n over one of its positive divisors.
func divided(n, divisor *big.Int) *big.Int {
	switch {
	case isOne(divisor):
		return n
	case divisor.BitLen() > smallBits:
		return new(big.Int).Quo(n, divisor)
	}
	digits := make([]big.Word, len(n.Bits()))
	divideFromBelow(digits, n.Bits(), oddPart(divisor))
	quotient := new(big.Int).SetBits(digits)
	quotient.Rsh(quotient, divisor.TrailingZeroBits())
	if n.Sign() < 0 {
		quotient.Neg(quotient)
	}
	return quotient
}

// withSign returns an integer that shares the digits of n.
func withSign(n *big.Int, sign int) *big.Int {
	z := new(big.Int).SetBits(n.Bits())
	if sign < 0 {
		z.Neg(z)
	}
	return z
}
