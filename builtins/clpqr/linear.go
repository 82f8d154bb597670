package clpqr

import "slices"

// linear is a constant plus multiples of variables. Its terms are in order of
// their variables' ids, no coefficient is 0, and they never change once it is made.
type linear[N number[N]] struct {
	constant N
	terms    []term[N]
	// denominator divides all the rest, unless it is 0, as it mostly is; see long_rows.go.
	denominator N
}

type term[N number[N]] struct {
	variable    *variable[N]
	coefficient N
}

func (a linear[N]) isConstant() bool { return len(a.terms) == 0 }

// collect makes a linear of terms in any order, which it overwrites.
func collect[N number[N]](constant N, terms []term[N]) linear[N] {
	if len(terms) == 0 {
		return linear[N]{constant: constant}
	}
	merged := terms
	if !isInOrder(terms) {
		merged = mergedInOrder(terms)
	}
	return linear[N]{constant: constant, terms: slices.DeleteFunc(merged, func(t term[N]) bool { return t.coefficient.Sign() == 0 })}
}

func isInOrder[N number[N]](terms []term[N]) bool {
	for i := 1; i < len(terms); i++ {
		if terms[i-1].variable.id >= terms[i].variable.id {
			return false
		}
	}
	return true
}

func mergedInOrder[N number[N]](terms []term[N]) []term[N] {
	slices.SortStableFunc(terms, func(a, b term[N]) int { return a.variable.id - b.variable.id })
	merged := terms[:0]
	for _, t := range terms {
		if last := len(merged) - 1; last >= 0 && merged[last].variable == t.variable {
			merged[last].coefficient = merged[last].coefficient.Add(t.coefficient)
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

// find returns the place of v's term, and whether it has one.
func (a linear[N]) find(v *variable[N]) (int, bool) {
	return slices.BinarySearchFunc(a.terms, v.id, func(t term[N], id int) int { return t.variable.id - id })
}

// coefficient returns the coefficient of v, and whether it has one.
func (a linear[N]) coefficient(v *variable[N]) (k N, ok bool) {
	i, ok := a.find(v)
	if ok {
		k = a.unscaled(a.terms[i].coefficient)
	}
	return k, ok
}

// over returns a/k without the term of one variable, which may be nil.
func (a linear[N]) over(k N, omitted *variable[N]) linear[N] {
	if a.isScaled() {
		return combination(omitted, multiple[N]{k.Inverse(), a})
	}
	terms := make([]term[N], 0, len(a.terms))
	for _, t := range a.terms {
		if t.variable != omitted {
			terms = append(terms, term[N]{t.variable, t.coefficient.Quo(k)})
		}
	}
	return linear[N]{constant: a.constant.Quo(k), terms: terms}
}

// solvedFor returns what v equals if a is 0.
func (a linear[N]) solvedFor(v *variable[N]) linear[N] {
	k, _ := a.coefficient(v)
	return a.over(k.Neg(), v)
}

// denseTerms is the least length at which a row gains by one denominator.
const denseTerms = 4

// plus returns a + k*b without a's term of one variable, which may be nil.
func (a linear[N]) plus(k N, b linear[N], omitted *variable[N]) linear[N] {
	if a.isScaled() || b.isScaled() || k.IsLong() && len(b.terms) >= denseTerms {
		return combination(omitted, multiple[N]{k.One(), a}, multiple[N]{k, b})
	}
	terms, rest := make([]term[N], 0, len(a.terms)+len(b.terms)), b.terms
	for _, t := range a.terms {
		for ; len(rest) > 0 && rest[0].variable.id < t.variable.id; rest = rest[1:] {
			terms = append(terms, term[N]{rest[0].variable, k.Mul(rest[0].coefficient)})
		}
		if len(rest) > 0 && rest[0].variable == t.variable {
			t.coefficient = t.coefficient.AddProduct(k, rest[0].coefficient)
			rest = rest[1:]
			if t.coefficient.Sign() == 0 {
				continue
			}
		}
		if t.variable != omitted {
			terms = append(terms, t)
		}
	}
	for _, t := range rest {
		terms = append(terms, term[N]{t.variable, k.Mul(t.coefficient)})
	}
	return linear[N]{constant: a.constant.AddProduct(k, b.constant), terms: terms}
}

// value returns what a comes to, if its variables are all parameters.
func (a linear[N]) value() nudged[N] {
	sum := nudged[N]{standard: a.constant}
	for _, t := range a.terms {
		if !t.variable.value.isZero() {
			sum = sum.plus(t.variable.value.times(t.coefficient))
		}
	}
	return nudged[N]{a.unscaled(sum.standard), a.unscaled(sum.nudge)}
}

// expanded returns a in terms of parameters.
func (a linear[N]) expanded() linear[N] {
	if !slices.ContainsFunc(a.terms, func(t term[N]) bool { return t.variable.isBasic }) {
		return a
	}
	if a.isScaled() || slices.ContainsFunc(a.terms, func(t term[N]) bool { return t.variable.row.isScaled() }) {
		return a.expandedLong()
	}
	var terms []term[N]
	// entry returns v's coefficient so far. Its place needs no clearing, since it is checked.
	entry := func(v *variable[N]) *N {
		if v.place >= len(terms) || terms[v.place].variable != v {
			v.place, terms = len(terms), append(terms, term[N]{variable: v})
		}
		return &terms[v.place].coefficient
	}
	for _, t := range a.terms {
		if !t.variable.isBasic {
			sum := entry(t.variable)
			*sum = (*sum).Add(t.coefficient)
			continue
		}
		a.constant = a.constant.AddProduct(t.coefficient, t.variable.row.constant)
		for _, inner := range t.variable.row.terms {
			sum := entry(inner.variable)
			*sum = (*sum).AddProduct(t.coefficient, inner.coefficient)
		}
	}
	return collect(a.constant, terms)
}

// cells estimates the memory that a takes, in words.
func (a linear[N]) cells() int {
	const cellsPerTerm, bitsPerCell = 4, 32 // a fraction has two parts
	if _, isFloat := any(a.constant).(approximate); isFloat {
		return (cellsPerTerm + 2) * (1 + len(a.terms))
	}
	size := (a.constant.Bits() + a.denominator.Bits()) / bitsPerCell
	for _, t := range a.terms {
		size += cellsPerTerm + t.coefficient.Bits()/bitsPerCell
	}
	return size
}
