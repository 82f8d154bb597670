package fraction

// What is needed to keep many numbers over one denominator.

import "math/big"

// Clearing returns the least multiple of the positive integer a whose product with b is an integer.
func (a Fraction) Clearing(b Fraction) Fraction {
	if b.IsInteger() {
		return a
	}
	w := newWorkspace()
	n, d := w.load(a).numerator, w.load(b).denominator
	return w.finish(parts{w.times(n, w.divided(d, w.gcd(n, d))), bigOne})
}

// Coprime returns some integers over their greatest common divisor. The first
// must be positive. The results take over their memory.
func Coprime(integers []big.Int) []Fraction {
	// The first few mostly settle the divisor, so each is divided by it as it stands.
	divisor := new(big.Int).Set(&integers[0])
	var quotient, rest, smaller big.Int
	for i := 0; i < len(integers) && !isOne(divisor); i++ {
		n := &integers[i]
		quotient.QuoRem(n, divisor, &rest)
		if rest.Sign() != 0 {
			smaller.GCD(nil, nil, divisor, &rest)
			surplus := rest.Quo(divisor, &smaller)
			for earlier := range i {
				integers[earlier].Set(quotient.Mul(&integers[earlier], surplus))
			}
			quotient.Quo(n, divisor.Set(&smaller))
		}
		n.Set(&quotient)
	}
	results, long := make([]Fraction, len(integers)), make([]parts, len(integers))
	for i := range integers {
		if n := &integers[i]; n.BitLen() <= smallBits {
			results[i] = Int(n.Int64())
		} else {
			long[i] = parts{n, bigOne}
			results[i] = Fraction{large: &long[i]}
		}
	}
	return results
}
