package clpqr

// In a dense system the exact coefficients grow long, and those of one row have
// nearly the same denominator, a determinant. To put each in lowest terms would take
// most of the time. So such a row has integer coefficients over one denominator,
// and is reduced as a whole (Edmonds, 1967; Bareiss, 1968).

import (
	"math/big"
	"slices"

	"gprolog/term/fraction"
)

type exact = fraction.Fraction

// multiple is a summand of a combination.
type multiple[N number[N]] struct {
	factor N
	linear[N]
}

// isScaled reports whether a has a denominator.
func (a linear[N]) isScaled() bool { return a.denominator.Sign() != 0 }

// unscaled returns what one of a's numbers stands for.
func (a linear[N]) unscaled(k N) N {
	if a.isScaled() {
		return k.Quo(a.denominator)
	}
	return k
}

// plain returns a without a denominator.
func (a linear[N]) plain() linear[N] {
	if !a.isScaled() {
		return a
	}
	return linear[N]{constant: a.constant, terms: a.terms}.over(a.denominator, nil)
}

// expandedLong is expanded, where a or some of the rows have a denominator.
func (a linear[N]) expandedLong() linear[N] {
	var parts []multiple[N]
	rest := linear[N]{constant: a.constant, denominator: a.denominator}
	for _, t := range a.terms {
		if t.variable.isBasic {
			parts = append(parts, multiple[N]{a.unscaled(t.coefficient), t.variable.row})
		} else {
			rest.terms = append(rest.terms, t)
		}
	}
	return combination(nil, append(parts, multiple[N]{a.constant.One(), rest})...)
}

// combination returns a sum of multiples, without the term of one variable, which may
// be nil. Only exact numbers are ever long, so only they come here.
func combination[N number[N]](omitted *variable[N], parts ...multiple[N]) linear[N] {
	exactParts, _ := any(parts).([]multiple[exact])
	exactOmitted, _ := any(omitted).(*variable[exact])
	sum, _ := any(exactCombination(exactOmitted, exactParts)).(linear[N])
	return sum
}

func exactCombination(omitted *variable[exact], parts []multiple[exact]) linear[exact] {
	below, longest := fraction.Int(1), 0
	for i, part := range parts {
		part.linear = inIntegers(part.linear)
		part.factor = part.factor.Quo(part.denominator)
		below, longest, parts[i] = below.Clearing(part.factor), max(longest, len(part.terms)), part
	}

	// The sums are the denominator, the constant, and then the coefficient of each of terms.
	const firstTerm = 2
	terms, sums := make([]term[exact], 0, longest+1), make([]big.Int, firstTerm, firstTerm+longest+1)
	var product big.Int
	add := func(place int, weight *big.Int, k exact) {
		if sum := &sums[place]; sum.Sign() == 0 {
			sum.Mul(weight, k.Numerator())
		} else {
			sum.Add(sum, product.Mul(weight, k.Numerator()))
		}
	}
	sums[0].Set(below.Numerator())
	for _, part := range parts {
		weight := below.Mul(part.factor).Numerator()
		add(1, weight, part.constant)
		for _, t := range part.terms {
			v := t.variable
			if v == omitted {
				continue
			}
			if v.place >= len(terms) || terms[v.place].variable != v {
				v.place = len(terms)
				terms, sums = append(terms, term[exact]{variable: v}), append(sums, big.Int{})
			}
			add(firstTerm+v.place, weight, t.coefficient)
		}
	}

	reduced := fraction.Coprime(sums)
	for i := range terms {
		terms[i].coefficient = reduced[firstTerm+i]
	}
	sum := collect(reduced[1], terms)
	sum.denominator = reduced[0]
	if !sum.denominator.IsLong() || len(sum.terms) < 2 {
		return sum.plain()
	}
	return sum
}

// inIntegers returns a with a denominator, even if that is 1.
func inIntegers(a linear[exact]) linear[exact] {
	if a.isScaled() {
		return a
	}
	below := fraction.Int(1).Clearing(a.constant)
	for _, t := range a.terms {
		below = below.Clearing(t.coefficient)
	}
	terms := slices.Clone(a.terms)
	for i, t := range terms {
		terms[i].coefficient = t.coefficient.Mul(below)
	}
	return linear[exact]{a.constant.Mul(below), terms, below}
}
