// Package fraction computes with exact rational numbers, for the evaluator and
// for CLP(Q). Most fractions have small parts, and those take no memory of
// their own. Unlike big.Rat, it cancels common factors before it multiplies
// (Knuth, The Art of Computer Programming, 4.5.1), which keeps each gcd small.
package fraction

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// Fraction is a rational number in lowest terms, with a positive denominator.
// It never changes. The zero value is 0.
type Fraction struct {
	numerator int64
	excess    int64  // the denominator less one
	large     *parts // set instead, if a part has more than smallBits
}

type parts struct{ numerator, denominator *big.Int }

// smallBits leaves room in an int64 for the sum of two parts.
const smallBits = 62

// MaxBits bounds the parts that callers may compute with. A gcd takes quadratic
// time and cannot be interrupted: some seconds at this size.
const MaxBits = 1 << 22

// Int returns the integer n.
func Int(n int64) Fraction { return Small(n, 1) }

// Small returns n/d, which must be in lowest terms with d positive.
func Small(n, d int64) Fraction {
	if (magnitude(n)|uint64(d))>>smallBits != 0 {
		return Fraction{large: &parts{big.NewInt(n), big.NewInt(d)}}
	}
	return Fraction{numerator: n, excess: d - 1}
}

// Large is Small for parts of any size. It keeps them, so they must not change.
func Large(n, d *big.Int) Fraction {
	if n.BitLen() <= smallBits && d.BitLen() <= smallBits {
		return Small(n.Int64(), d.Int64())
	}
	return Fraction{large: &parts{n, d}}
}

// FromDigits is Large for parts that are given by their digits, and allocates once.
func FromDigits(isNegative bool, n, d []big.Word) Fraction {
	kept := new(struct {
		parts
		values [2]big.Int
	})
	kept.parts = parts{kept.values[0].SetBits(n), kept.values[1].SetBits(d)}
	if isNegative {
		kept.numerator.Neg(kept.numerator)
	}
	if kept.numerator.BitLen() <= smallBits && kept.denominator.BitLen() <= smallBits {
		return Small(kept.numerator.Int64(), kept.denominator.Int64())
	}
	return Fraction{large: &kept.parts}
}

var bigOne = big.NewInt(1)

// Whole is Int for an integer of any size, which must not change.
func Whole(n *big.Int) Fraction { return Large(n, bigOne) }

// SmallParts returns the numerator and denominator, if they are small.
func (a Fraction) SmallParts() (n, d int64, ok bool) {
	return a.numerator, a.excess + 1, a.large == nil
}

// Parts returns the numerator and denominator. Do not change them.
func (a Fraction) Parts() (n, d *big.Int) {
	switch {
	case a.large != nil:
		return a.large.numerator, a.large.denominator
	case a.excess == 0:
		return big.NewInt(a.numerator), bigOne
	}
	return big.NewInt(a.numerator), big.NewInt(a.excess + 1)
}

// Numerator returns the first of Parts.
func (a Fraction) Numerator() *big.Int {
	if a.large != nil {
		return a.large.numerator
	}
	return big.NewInt(a.numerator)
}

// IsLong reports whether a part is too long for a word.
func (a Fraction) IsLong() bool { return a.large != nil }

// One returns 1, for code that is generic in its numbers.
func (Fraction) One() Fraction { return Fraction{numerator: 1} }

// Bits returns a bound on the length of the longer part.
func (a Fraction) Bits() int {
	if a.large == nil {
		return smallBits
	}
	return max(a.large.numerator.BitLen(), a.large.denominator.BitLen())
}

// IsInteger reports whether the denominator is 1.
func (a Fraction) IsInteger() bool {
	if a.large == nil {
		return a.excess == 0
	}
	return isOne(a.large.denominator)
}

// Sign returns -1, 0 or 1.
func (a Fraction) Sign() int {
	if a.large == nil {
		return cmp.Compare(a.numerator, 0)
	}
	return a.large.numerator.Sign()
}

// Neg returns -a.
func (a Fraction) Neg() Fraction {
	if a.large == nil {
		return Fraction{numerator: -a.numerator, excess: a.excess}
	}
	return FromDigits(a.Sign() > 0, a.large.numerator.Bits(), a.large.denominator.Bits())
}

// Inverse returns 1/a, for an a that is not 0.
func (a Fraction) Inverse() Fraction {
	if n, d, ok := a.SmallParts(); ok {
		return Small(d*int64(a.Sign()), max(n, -n))
	}
	return FromDigits(a.Sign() < 0, a.large.denominator.Bits(), a.large.numerator.Bits())
}

// Add returns a + b.
func (a Fraction) Add(b Fraction) Fraction {
	if sum, ok := smallSum(a, b); ok {
		return sum
	}
	w := newWorkspace()
	return w.finish(w.sum(w.load(a), w.load(b)))
}

// Sub returns a - b.
func (a Fraction) Sub(b Fraction) Fraction { return a.Add(b.Neg()) }

// Mul returns a * b.
func (a Fraction) Mul(b Fraction) Fraction {
	if result, ok := smallProduct(a, b); ok {
		return result
	}
	w := newWorkspace()
	return w.finish(w.product(w.load(a), w.load(b)))
}

// AddProduct returns a + b*c, which is the step of Gaussian elimination.
func (a Fraction) AddProduct(b, c Fraction) Fraction {
	if result, ok := smallProduct(b, c); ok {
		return a.Add(result)
	}
	w := newWorkspace()
	x, y, z := w.load(a), w.load(b), w.load(c)
	if b.large == nil || c.large == nil {
		return w.finish(w.sum(x, w.product(y, z)))
	}
	// Between long parts, one gcd at the end is quicker than four on the way.
	below := w.times(y.denominator, z.denominator)
	n := w.next().Add(w.times(x.numerator, below), w.times(w.times(y.numerator, z.numerator), x.denominator))
	d := w.times(x.denominator, below)
	common := w.gcd(n, d)
	return w.finish(parts{w.divided(n, common), w.divided(d, common)})
}

// smallSum returns a + b, if that needs no large number.
func smallSum(a, b Fraction) (Fraction, bool) {
	if a.large != nil || b.large != nil {
		return a, false
	}
	if a.excess|b.excess == 0 {
		return Int(a.numerator + b.numerator), true
	}
	p, q := a.excess+1, b.excess+1
	common := GCD(p, q)
	left, leftFits := product(a.numerator, q/common)
	right, rightFits := product(b.numerator, p/common)
	if !leftFits || !rightFits {
		return a, false
	}
	rest := GCD(left+right, common)
	d, fits := product(p/common, q/rest)
	if !fits {
		return a, false
	}
	return Small((left+right)/rest, d), true
}

// smallProduct returns a * b, if that needs no large number.
func smallProduct(a, b Fraction) (Fraction, bool) {
	if a.large != nil || b.large != nil {
		return a, false
	}
	m, p, n, q := a.numerator, a.excess+1, b.numerator, b.excess+1
	if common := GCD(m, q); common != 1 {
		m, q = m/common, q/common
	}
	if common := GCD(n, p); common != 1 {
		n, p = n/common, p/common
	}
	numerator, fits := product(m, n)
	denominator, alsoFits := product(p, q)
	return Fraction{numerator: numerator, excess: denominator - 1}, fits && alsoFits
}

// Quo returns a / b, for a b that is not 0.
func (a Fraction) Quo(b Fraction) Fraction { return a.Mul(b.Inverse()) }

// Cmp returns the sign of a - b.
func (a Fraction) Cmp(b Fraction) int {
	if order := cmp.Compare(a.Sign(), b.Sign()); order != 0 {
		return order
	}
	if a.large == nil && b.large == nil {
		leftHigh, leftLow := bits.Mul64(magnitude(a.numerator), uint64(b.excess+1))
		rightHigh, rightLow := bits.Mul64(magnitude(b.numerator), uint64(a.excess+1))
		return a.Sign() * cmp.Or(cmp.Compare(leftHigh, rightHigh), cmp.Compare(leftLow, rightLow))
	}
	w := newWorkspace()
	defer workspaces.Put(w)
	x, y := w.load(a), w.load(b)
	return w.times(x.numerator, y.denominator).Cmp(w.times(y.numerator, x.denominator))
}

// Floor returns the greatest integer that is not above a.
func (a Fraction) Floor() Fraction {
	if n, d, ok := a.SmallParts(); ok {
		if n%d < 0 {
			return Int(n/d - 1)
		}
		return Int(n / d)
	}
	return Whole(new(big.Int).Div(a.Parts()))
}

// Round returns the nearest integer; a half goes away from zero.
func (a Fraction) Round() Fraction {
	if a.Sign() < 0 {
		return a.Neg().Round().Neg()
	}
	return a.Add(Small(1, 2)).Floor()
}

// Rat returns a copy of a.
func (a Fraction) Rat() *big.Rat {
	n, d := a.Parts()
	r := new(big.Rat).SetInt(n)
	r.Denom().Set(d) // SetFrac would look for a common factor again
	return r
}

// Float returns the nearest float, which may be infinite.
func (a Fraction) Float() float64 {
	if n, d, ok := a.SmallParts(); ok && max(n, -n, d) <= 1<<53 {
		return float64(n) / float64(d)
	}
	f, _ := a.Rat().Float64()
	return f
}

// Exactly returns the value of a finite float.
func Exactly(f float64) Fraction {
	r := new(big.Rat).SetFloat64(f)
	return Large(r.Num(), r.Denom())
}

// Simplest returns a fraction with small parts that rounds to a finite float, such
// as 1/10 for 0.1: the first convergent of its continued fraction that does.
func Simplest(f float64) Fraction {
	if f < 0 {
		return Simplest(-f).Neg()
	}
	// The parts at least double in two steps, so after these they are longer than a float's.
	const mostSteps = 128
	n, d, earlierN, earlierD := Int(1), Int(0), Int(0), Int(1)
	for rest, steps := f, 0; !math.IsInf(rest, 0) && steps < mostSteps; steps++ {
		whole := Exactly(math.Floor(rest))
		n, earlierN = whole.Mul(n).Add(earlierN), n
		d, earlierD = whole.Mul(d).Add(earlierD), d
		if convergent := n.Quo(d); convergent.Float() == f {
			return convergent
		}
		rest = 1 / (rest - math.Floor(rest))
	}
	return Exactly(f) // rounding errors have led it astray
}
