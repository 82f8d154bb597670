package clpfd

// Most comparisons are between short sums with modest numbers. Those are read in one
// pass, without the stack machine of expression.go.

import "gprolog/engine"

// shortSum is the sum that has been read so far, and the constant that it is compared with.
type shortSum struct {
	summands []summand
	constant integer
	// room is how many more operators may be read. It bounds the recursion.
	room int
}

const shortExpression = 100

// gather adds a multiple of an expression to s.short, or reports that it is not such a sum.
func (s *solver) gather(e engine.Cell, coefficient integer) bool {
	sum, f := &s.short, s.fields
	for ; sum.room > 0; sum.room-- {
		e = f.Deref(e)
		switch {
		case e.IsVar():
			return sum.add(coefficient, e)
		case e.IsSmallInt():
			sum.constant -= coefficient * integer(e.SmallInt())
			return integer(e.SmallInt()).isModest()
		case f.Is(e, functorPlus), f.Is(e, functorMinus):
			sum.room--
			if !s.gather(f.Get(e, 0), coefficient) {
				return false
			}
			if f.Is(e, functorMinus) {
				coefficient = -coefficient
			}
			e = f.Get(e, 1)
		case f.Is(e, functorTimes):
			factor, other := f.Deref(f.Get(e, 0)), f.Deref(f.Get(e, 1))
			if !factor.IsSmallInt() {
				factor, other = other, factor
			}
			n := integer(factor.SmallInt())
			if !factor.IsSmallInt() || !n.isModest() || n == 0 || (coefficient*n).abs() > maxCoefficient {
				return false
			}
			e, coefficient = other, coefficient*n
		default:
			return false
		}
	}
	return false
}

// add gathers like terms. It leaves those that cancel to collect.
func (sum *shortSum) add(coefficient integer, x engine.Cell) bool {
	for i := range sum.summands {
		if t := &sum.summands[i]; t.variable == x {
			t.coefficient += coefficient
			return t.coefficient != 0
		}
	}
	sum.summands = append(sum.summands, summand{coefficient: coefficient, variable: x})
	return true
}
