package fraction

// The greatest common divisor of long integers, by Lehmer's method (Knuth, 4.5.2).
// Euclid's first steps depend only on the leading bits, so they are found in words,
// and applied to the long numbers all at once. math/big does the same, but it
// allocates, and takes six passes for the one here.

import (
	"math/big"
	"math/bits"
)

// longGCD needs i to be at least as long as j.
func (w *workspace) longGCD(i, j *big.Int) *big.Int {
	a, b, spare, quotient := &w.remainders[0], &w.remainders[1], &w.remainders[2], &w.remainders[3]
	quotient.QuoRem(i, j, b)
	a.Abs(j)
	b.Abs(b)
	for len(b.Bits()) > 1 {
		if !leadingSteps(a, b) {
			quotient.QuoRem(a, b, spare)
			a, b, spare = b, spare, a
		}
	}
	if b.Sign() == 0 {
		return w.next().Set(a)
	}
	quotient.QuoRem(a, b, spare)
	x, y := b.Uint64(), spare.Uint64()
	for y != 0 {
		x, y = y, x%y
	}
	return w.next().SetUint64(x)
}

// leadingSteps takes the steps that the leading word of a settles, and reports whether
// there are any. It needs a > b, each of several words.
func leadingSteps(a, b *big.Int) bool {
	as, bs := a.Bits(), b.Bits()
	if len(as) > len(bs)+1 {
		return false
	}
	if len(as) > len(bs) {
		bs = append(bs, 0)
	}
	top := len(as) - 1
	shift := bits.LeadingZeros(uint(as[top]))
	x := as[top]<<shift | as[top-1]>>(bits.UintSize-shift)
	y := bs[top]<<shift | bs[top-1]>>(bits.UintSize-shift)

	// Up to their signs, the remainder before x is u0*a - v0*b, x is u1*a - v1*b and y is u2*a - v2*b.
	// The test, which is Jebelean's, says that the last quotient was right.
	var u0, u1, u2, v0, v1, v2 big.Word = 0, 1, 0, 0, 0, 1
	steps := 0
	for ; y >= v2 && x-y >= v1+v2; steps++ {
		q := x / y
		x, y = y, x-q*y
		u0, u1, u2 = u1, u2, u1+q*u2
		v0, v1, v2 = v1, v2, v1+q*v2
	}
	if steps < 2 {
		return false
	}

	// The last step is in doubt, and is not taken.
	var first, second difference
	for k := range as {
		if p, q := as[k], bs[k]; steps%2 == 1 {
			as[k], bs[k] = first.next(u0, p, v0, q), second.next(v1, q, u1, p)
		} else {
			as[k], bs[k] = first.next(v0, q, u0, p), second.next(u1, p, v1, q)
		}
	}
	a.SetBits(as)
	b.SetBits(bs)
	return true
}

// difference computes u*p - v*q from the lowest digit up, and holds what the two products carry.
type difference struct{ plus, minus uint }

func (d *difference) next(u, p, v, q big.Word) big.Word {
	plusHigh, plus := bits.Mul(uint(u), uint(p))
	minusHigh, minus := bits.Mul(uint(v), uint(q))
	plus, plusCarry := bits.Add(plus, d.plus, 0)
	minus, minusCarry := bits.Add(minus, d.minus, 0)
	digit, borrow := bits.Sub(plus, minus, 0)
	d.plus, d.minus = plusHigh+plusCarry, minusHigh+minusCarry+borrow
	return big.Word(digit)
}
