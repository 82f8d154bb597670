package huge

import (
	"math/big"
	"math/rand"
	"strings"
	"testing"
)

// samples returns integers of a size in words: a random one, and those with runs
// of zeros and ones, on which a guessed quotient is most often wrong.
func samples(size int) []*big.Int {
	one := big.NewInt(1)
	power := new(big.Int).Lsh(one, uint(64*size))
	random := new(big.Int).Rand(rand.New(rand.NewSource(int64(size))), power)
	return []*big.Int{random.Neg(random), new(big.Int).Sub(power, one), new(big.Int).Add(power, one)}
}

func TestMain(m *testing.M) {
	plainProduct, plainQuotient, plainText = 10, 20, 100
	m.Run()
}

func TestProductsAndQuotientsAgreeWithMathBig(t *testing.T) {
	for _, sizes := range [][2]int{{30, 7}, {400, 200}, {900, 30}, {900, 850}, {4000, 2000}} {
		for i, x := range samples(sizes[0]) {
			for j, y := range samples(sizes[1]) {
				var quotient, rest big.Int
				QuoRem(&quotient, &rest, x, y)
				wantQuotient, wantRest := new(big.Int).QuoRem(x, y, new(big.Int))
				if quotient.Cmp(wantQuotient) != 0 || rest.Cmp(wantRest) != 0 {
					t.Errorf("sizes %v, samples %d and %d: wrong quotient or rest", sizes, i, j)
				}
				if product := Mul(new(big.Int), &quotient, y); product.Add(product, &rest).Cmp(x) != 0 {
					t.Errorf("sizes %v, samples %d and %d: wrong product", sizes, i, j)
				}
			}
		}
	}
}

func TestDigitsAgreeWithMathBig(t *testing.T) {
	round := new(big.Int).Exp(big.NewInt(10), big.NewInt(20_000), nil)
	for i, n := range []*big.Int{samples(1000)[0], round, new(big.Int).Sub(round, big.NewInt(1))} {
		digits := Text(n, 10)
		if digits != n.String() {
			t.Errorf("sample %d: wrong digits", i)
		}
		if Parse(strings.TrimPrefix(digits, "-"), 10).CmpAbs(n) != 0 {
			t.Errorf("sample %d: the digits do not read back", i)
		}
	}
}
