package clpfd

// The solver computes with integers of any size and with the two infinities,
// all in one machine word. A small integer is itself. A large one is the heap
// cell that holds its magnitude, offset past every small integer and given its
// sign. So Go's own minus negates any integer, and Go's own comparisons are
// right whenever one side is small or infinite, as in n < 0 or n == sup.

import (
	"math"
	"math/big"
	"math/bits"

	"gprolog/engine"
	"gprolog/system/arithmetic"
)

// integer lasts as long as a cell does: until the running builtin returns.
type integer int64

const (
	maxSmall    integer = 1 << 60
	largeOffset integer = 1 << 62
	sup         integer = math.MaxInt64
	inf                 = -sup
)

var (
	atomInf = engine.StaticAtom("inf")
	atomSup = engine.StaticAtom("sup")
)

func (n integer) isSmall() bool  { return uint64(n+maxSmall) <= uint64(2*maxSmall) }
func (n integer) isFinite() bool { return n != inf && n != sup }
func (n integer) isLarge() bool  { return !n.isSmall() && n.isFinite() }
func (n integer) abs() integer   { return max(n, -n) }
func (n integer) sign() integer  { return min(max(n, -1), 1) }

// integerOf returns the value of c, which must be an integer.
func (s *solver) integerOf(c engine.Cell) integer {
	if c.IsSmallInt() {
		return integer(c.SmallInt())
	}
	return s.largeInteger(c)
}

func (s *solver) largeInteger(c engine.Cell) integer {
	if !s.IsInteger(c) {
		s.TypeError("integer", c)
	}
	n := s.BorrowBig(&s.operands[0], c)
	if n.IsInt64() && integer(n.Int64()).isSmall() {
		return integer(n.Int64())
	}
	return integer(n.Sign()) * (largeOffset + integer(c))
}

// boundOf returns the value of an integer, inf or sup.
func (s *solver) boundOf(c engine.Cell) integer {
	switch {
	case c.IsSmallInt():
		return integer(c.SmallInt())
	case c == atomInf:
		return inf
	case c == atomSup:
		return sup
	}
	return s.largeInteger(c)
}

// cell returns n as a term.
func (s *solver) cell(n integer) engine.Cell {
	if n.isModest() {
		return engine.SmallInt(int64(n))
	}
	return s.largeCell(n)
}

func (s *solver) largeCell(n integer) engine.Cell {
	switch {
	case n.isSmall():
		return s.Int(int64(n))
	case n == inf:
		return atomInf
	case n == sup:
		return atomSup
	}
	if z := s.magnitude(0, n); integer(z.Sign()) != n.sign() {
		return s.BigInt(z.Neg(z))
	}
	return engine.Cell(n.abs() - largeOffset)
}

// magnitude borrows a large integer, with either sign, into one of s.operands.
func (s *solver) magnitude(operand int, n integer) *big.Int {
	return s.BorrowBig(&s.operands[operand], engine.Cell(n.abs()-largeOffset))
}

func (s *solver) bitLength(n integer) integer {
	if n.isSmall() {
		return integer(bits.Len64(uint64(n.abs())))
	}
	return integer(s.magnitude(0, n).BitLen())
}

func (s *solver) less(a, b integer) bool {
	if a.isSmall() {
		return a < b
	}
	return s.lessLarge(a, b)
}

func (s *solver) lessLarge(a, b integer) bool {
	if !a.isLarge() || !b.isLarge() || a.sign() != b.sign() {
		return a < b
	}
	return integer(s.magnitude(0, a).CmpAbs(s.magnitude(1, b))) == -a.sign()
}

func (s *solver) compare(a, b integer) int {
	switch {
	case s.less(a, b):
		return -1
	case s.less(b, a):
		return 1
	}
	return 0
}

func (s *solver) equal(a, b integer) bool { return a == b || !a.isSmall() && s.compare(a, b) == 0 }

func (s *solver) min(a, b integer) integer {
	if s.less(a, b) {
		return a
	}
	return b
}

func (s *solver) max(a, b integer) integer { return -s.min(-a, -b) }

// evaluate leaves to is/2 what does not fit in a word.
func (s *solver) evaluate(f engine.Functor, a, b integer) integer {
	arguments := []engine.Cell{s.cell(a), s.cell(b)}
	return s.integerOf(arithmetic.Evaluate(s.Machine, s.Compound(f, arguments[:f.Arity()]...)))
}

// add returns a+b. They are not opposite infinities.
func (s *solver) add(a, b integer) integer {
	switch {
	case a.isSmall() && b.isSmall() && (a + b).isSmall():
		return a + b
	case !a.isFinite() || b == 0:
		return a
	case !b.isFinite() || a == 0:
		return b
	}
	return s.evaluate(functorPlus, a, b)
}

// multiply returns a*b, where zero times an infinity is zero.
func (s *solver) multiply(a, b integer) integer {
	switch {
	case a.abs()|b.abs() < 1<<30 || a.abs() <= 1 || b.abs() <= 1:
		return a * b
	case !a.isFinite() || !b.isFinite():
		return a.sign() * b.sign() * sup
	case s.bitLength(a)+s.bitLength(b) <= 60:
		return a * b
	}
	return s.evaluate(functorTimes, a, b)
}

// floorDivide returns a/b rounded down, for b other than zero. An infinity
// stays one, and anything else divided by an infinity is zero.
func (s *solver) floorDivide(a, b integer) integer {
	switch {
	case b.abs() == 1:
		return a * b
	case a.isSmall() && b.isSmall():
		if a%b != 0 && a^b < 0 {
			return a/b - 1
		}
		return a / b
	case !a.isFinite():
		return a * b.sign()
	case !b.isFinite():
		return 0
	}
	return s.evaluate(functorDiv, a, b)
}

func (s *solver) ceilingDivide(a, b integer) integer { return -s.floorDivide(-a, b) }

func (s *solver) truncateDivide(a, b integer) integer {
	return a.sign() * b.sign() * s.floorDivide(a.abs(), b.abs())
}

// modulo returns a mod b, for finite numbers.
func (s *solver) modulo(a, b integer) integer { return s.add(a, -s.multiply(s.floorDivide(a, b), b)) }

func (s *solver) gcd(a, b integer) integer {
	for b != 0 && b.abs() != 1 {
		a, b = b, s.modulo(a, b)
	}
	if b != 0 {
		return 1
	}
	return a.abs()
}

// root returns the greatest r whose nth power is at most a, for a >= 0 and n >= 1.
func (s *solver) root(a, n integer) integer {
	if a == sup || a <= 1 || n == 1 {
		return a
	}
	length := s.bitLength(a)
	if n >= length {
		return 1
	}
	// Newton's method, from above.
	for r := s.evaluate(functorShiftLeft, 1, (length+n-1)/n); ; {
		s.Poll()
		next := s.floorDivide(s.add(s.multiply(n-1, r), s.floorDivide(a, s.evaluate(functorPower, r, n-1))), n)
		if !s.less(next, r) {
			return r
		}
		r = next
	}
}

// logarithm returns the greatest e for which base^e is at most a, or -1 if
// there is none, for a finite base >= 2.
func (s *solver) logarithm(a, base integer) integer {
	if a == sup {
		return sup
	}
	low, high := integer(-1), s.bitLength(a)/(s.bitLength(base)-1)
	for low < high {
		s.Poll()
		if middle := (low + high + 1) / 2; s.less(a, s.evaluate(functorPower, base, middle)) {
			high = middle - 1
		} else {
			low = middle
		}
	}
	return low
}
