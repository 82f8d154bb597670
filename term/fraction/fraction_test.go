package fraction

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// The sizes of the parts straddle the border between small and large.
func TestAgreesWithBigRat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	part := func() *big.Int {
		n := big.NewInt(1)
		for range random.IntN(4) {
			n.Mul(n, new(big.Int).SetUint64(1+random.Uint64()>>(1+random.IntN(63))))
		}
		return n
	}
	draw := func() (Fraction, *big.Rat) {
		r := new(big.Rat).SetFrac(part(), part())
		r.Mul(r, big.NewRat(random.Int64N(9)-4, 1))
		return Large(r.Num(), r.Denom()), r
	}
	for range 5000 {
		a, x := draw()
		b, y := draw()
		check := func(name string, got Fraction, want *big.Rat) {
			if n, d := got.Parts(); n.Cmp(want.Num()) != 0 || d.Cmp(want.Denom()) != 0 {
				t.Fatalf("%s of %v and %v is %v/%v, want %v", name, x, y, n, d, want)
			}
		}
		check("sum", a.Add(b), new(big.Rat).Add(x, y))
		check("difference", a.Sub(b), new(big.Rat).Sub(x, y))
		check("difference from itself", a.Sub(a), new(big.Rat))
		check("product", a.Mul(b), new(big.Rat).Mul(x, y))
		c, z := draw()
		check("sum with a product", c.AddProduct(a, b), new(big.Rat).Add(z, new(big.Rat).Mul(x, y)))
		check("floor", a.Floor(), new(big.Rat).SetInt(new(big.Int).Div(x.Num(), x.Denom())))
		check("order", Int(int64(a.Cmp(b))), big.NewRat(int64(x.Cmp(y)), 1))
		if y.Sign() != 0 {
			check("quotient", a.Quo(b), new(big.Rat).Quo(x, y))
		}
		if f, _ := x.Float64(); a.Float() != f || Simplest(f).Float() != f {
			t.Fatalf("%v as a float is %v, and back is %v", x, a.Float(), Simplest(f).Rat())
		}
	}
}

func TestLongDivisorsAgreeWithBigInt(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	draw := func() *big.Int {
		n := big.NewInt(1)
		for range random.IntN(9) {
			extremes := []uint64{0, 1<<64 - 1, random.Uint64(), random.Uint64()}
			n.Lsh(n, uint(56+random.IntN(9))).Or(n, new(big.Int).SetUint64(extremes[random.IntN(len(extremes))]))
		}
		return n
	}
	for range 20000 {
		common, i, j := draw(), draw(), draw()
		i.Mul(i, common)
		j.Mul(j, common.Neg(common))
		if got, want := newWorkspace().gcd(i, j), new(big.Int).GCD(nil, nil, i, j); got.Cmp(want) != 0 {
			t.Fatalf("the divisor of %v and %v is %v, want %v", i, j, got, want)
		}
	}
}
