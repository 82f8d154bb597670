package fraction

// Large parts are computed in buffers that are used again, so that only the
// result takes new memory. No function here changes a big.Int that it is given,
// so one may return its argument.

import (
	"math/big"
	"slices"
	"sync"
)

type workspace struct {
	buffers [32]big.Int // more than any one operation takes
	// remainders are those of longGCD.
	remainders [4]big.Int
	used       int
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func newWorkspace() *workspace {
	w, _ := workspaces.Get().(*workspace)
	w.used = 0
	return w
}

func (w *workspace) next() *big.Int {
	w.used++
	return &w.buffers[w.used-1]
}

func (w *workspace) load(a Fraction) parts {
	if a.large != nil {
		return *a.large
	}
	return parts{w.next().SetInt64(a.numerator), w.next().SetInt64(a.excess + 1)}
}

// finish returns a copy of the result, and gives up the workspace.
func (w *workspace) finish(result parts) Fraction {
	defer workspaces.Put(w)
	n, d := result.numerator, result.denominator
	if n.BitLen() <= smallBits && d.BitLen() <= smallBits {
		return Small(n.Int64(), d.Int64())
	}
	digits, split := slices.Concat(n.Bits(), d.Bits()), len(n.Bits())
	return FromDigits(n.Sign() < 0, digits[:split], digits[split:])
}

func (w *workspace) sum(a, b parts) parts {
	common := w.gcd(a.denominator, b.denominator)
	p := w.divided(a.denominator, common)
	n := w.next().Add(w.times(a.numerator, w.divided(b.denominator, common)), w.times(b.numerator, p))
	rest := w.gcd(n, common)
	return parts{w.divided(n, rest), w.times(p, w.divided(b.denominator, rest))}
}

func (w *workspace) product(a, b parts) parts {
	first, second := w.gcd(a.numerator, b.denominator), w.gcd(b.numerator, a.denominator)
	return parts{
		w.times(w.divided(a.numerator, first), w.divided(b.numerator, second)),
		w.times(w.divided(a.denominator, second), w.divided(b.denominator, first)),
	}
}

func (w *workspace) times(i, j *big.Int) *big.Int {
	switch {
	case isOne(i):
		return j
	case isOne(j):
		return i
	}
	return w.next().Mul(i, j)
}

func (w *workspace) gcd(i, j *big.Int) *big.Int {
	if isOne(i) || isOne(j) {
		return bigOne
	}
	if i.BitLen() < j.BitLen() {
		i, j = j, i
	}
	if j.Sign() == 0 {
		return w.next().Abs(i)
	}
	if j.BitLen() > smallBits {
		return w.longGCD(i, j)
	}
	twos, odd := min(i.TrailingZeroBits(), j.TrailingZeroBits()), oddPart(j)
	if odd > 1 {
		odd = uint64(GCD(int64(divideFromBelow(nil, i.Bits(), odd)), int64(odd)))
	}
	return w.next().SetUint64(odd << twos)
}

// divided returns n over one of its positive divisors.
func (w *workspace) divided(n, divisor *big.Int) *big.Int {
	if isOne(divisor) {
		return n
	}
	quotient := w.next()
	if divisor.BitLen() > smallBits {
		quotient.QuoRem(n, divisor, w.next())
		return quotient
	}
	digits := quotient.Set(n).Bits()
	divideFromBelow(digits, digits, oddPart(divisor))
	quotient.Rsh(quotient.SetBits(digits), divisor.TrailingZeroBits())
	if n.Sign() < 0 {
		quotient.Neg(quotient)
	}
	return quotient
}
