// Package huge speeds up math/big on integers of a hundred thousand digits and
// more. Their products are by Fourier transform, and quotients and digits are
// found by halves, which turns them into products. Smaller integers go straight
// to math/big.
package huge

import (
	"math"
	"math/big"
	"math/bits"
	"strings"

	"github.com/remyoudompheng/bigfft"
)

// The sizes, in words, up to which math/big is faster. Tests lower them.
var plainProduct, plainQuotient, plainText = 6000, 12_000, 100_000

func words(n *big.Int) int { return len(n.Bits()) }

// Mul sets z to x*y, and returns z.
func Mul(z, x, y *big.Int) *big.Int {
	if min(words(x), words(y)) <= plainProduct {
		return z.Mul(x, y)
	}
	return z.Set(bigfft.Mul(x, y))
}

// QuoRem sets quotient to x/y, rounded toward zero, and rest to what is left over.
func QuoRem(quotient, rest, x, y *big.Int) {
	if isPlainDivision(x, y) {
		quotient.QuoRem(x, y, rest)
		return
	}
	q, r := divide(new(big.Int).SetBits(x.Bits()), new(big.Int).SetBits(y.Bits()))
	if x.Sign() != y.Sign() {
		q.Neg(q)
	}
	if x.Sign() < 0 {
		r.Neg(r)
	}
	quotient.Set(q)
	rest.Set(r)
}

func isPlainDivision(x, y *big.Int) bool { return min(words(y), words(x)-words(y)) <= plainQuotient }

// divide is long division of natural numbers, with a quotient of two huge digits
// (Burnikel and Ziegler, "Fast Recursive Division", 1998).
func divide(x, y *big.Int) (quotient, rest *big.Int) {
	if isPlainDivision(x, y) {
		return new(big.Int).QuoRem(x, y, new(big.Int))
	}
	size := words(x) - words(y)
	if unneeded := words(y) - size - 2; unneeded > 0 {
		// Without the divisor's low words, the quotient is at most 1 too large.
		xHigh, xLow := split(x, unneeded)
		yHigh, yLow := split(y, unneeded)
		quotient, rest = divide(xHigh, yHigh)
		rest = join(rest, xLow, unneeded)
		rest.Sub(rest, Mul(new(big.Int), quotient, yLow))
		if rest.Sign() < 0 {
			quotient.Sub(quotient, big.NewInt(1))
			rest.Add(rest, y)
		}
		return quotient, rest
	}
	half := size / 2
	xHigh, xLow := split(x, half)
	high, rest := divide(xHigh, y)
	low, rest := divide(join(rest, xLow, half), y)
	return join(high, low, half), rest
}

// split returns n without its lowest words, and those words. Both share n's memory.
func split(n *big.Int, count int) (high, low *big.Int) {
	return new(big.Int).SetBits(n.Bits()[count:]), new(big.Int).SetBits(n.Bits()[:count])
}

// join is the inverse of split. It overwrites high.
func join(high, low *big.Int, count int) *big.Int {
	return high.Add(high.Lsh(high, uint(count*bits.UintSize)), low)
}

// powers holds those powers of a base that a conversion has needed.
type powers struct {
	base  int
	known map[int]*big.Int
}

func (p powers) get(exponent int) *big.Int {
	if exponent <= 1 {
		return big.NewInt(int64(max(1, p.base*exponent)))
	}
	if p.known[exponent] == nil {
		root := p.get(exponent / 2)
		power := Mul(new(big.Int), root, root)
		p.known[exponent] = power.Mul(power, p.get(exponent%2))
	}
	return p.known[exponent]
}

// Text returns n in a base from 2 to 36.
func Text(n *big.Int, base int) string {
	if words(n) <= plainText || base&(base-1) == 0 {
		return n.Text(base)
	}
	var text strings.Builder
	if n.Sign() < 0 {
		text.WriteByte('-')
	}
	powers{base, map[int]*big.Int{}}.write(&text, new(big.Int).SetBits(n.Bits()), 0)
	return text.String()
}

// write writes a natural number, with zeros in front to fill width.
func (p powers) write(text *strings.Builder, n *big.Int, width int) {
	if words(n) <= 2*plainQuotient {
		digits := n.Text(p.base)
		text.WriteString(strings.Repeat("0", max(width-len(digits), 0)))
		text.WriteString(digits)
		return
	}
	lowWidth := width / 2
	if width == 0 {
		lowWidth = int(float64(n.BitLen()) / math.Log2(float64(p.base)) / 2)
	}
	high, low := divide(n, p.get(lowWidth))
	p.write(text, high, max(width-lowWidth, 0))
	p.write(text, low, lowWidth)
}

// Parse returns the value of digits, which must be valid in the base. SetString
// alone would take quadratic time.
func Parse(digits string, base int) *big.Int { return powers{base, map[int]*big.Int{}}.parse(digits) }

func (p powers) parse(digits string) *big.Int {
	const convertedWhole = 2000
	if len(digits) <= convertedWhole {
		value, _ := new(big.Int).SetString(digits, p.base)
		return value
	}
	cut := len(digits) - len(digits)/2
	value := Mul(new(big.Int), p.parse(digits[:cut]), p.get(len(digits)-cut))
	return value.Add(value, p.parse(digits[cut:]))
}
