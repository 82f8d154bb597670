package clpqr

// The two kinds of number. Nothing else differs between CLP(Q) and CLP(R).

import (
	"cmp"
	"math"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/arithmetic"
	"gprolog/term/fraction"
)

// number is what the solver computes with. The zero value is 0.
type number[N any] interface {
	Add(N) N
	Sub(N) N
	Mul(N) N
	AddProduct(N, N) N
	Quo(N) N
	Neg() N
	Inverse() N
	One() N
	Floor() N
	Cmp(N) int
	Sign() int
	Float() float64
	Bits() int
	IsLong() bool
}

func magnitude[N number[N]](k N) N {
	if k.Sign() < 0 {
		return k.Neg()
	}
	return k
}

// field connects a kind of number with Prolog.
type field[N any] struct {
	// module names the library and its attribute; rival is the other one.
	module, rival engine.Cell
	isExact       bool
	one           N
	// valueOf takes any Prolog number.
	valueOf func(*engine.Machine, engine.Cell) N
	cellOf  func(*engine.Machine, N) engine.Cell
}

var (
	atomQ, atomR       = engine.StaticAtom("clpq"), engine.StaticAtom("clpr")
	functorRationalize = engine.StaticFunctor("rationalize", 1)
)

func rationals() field[fraction.Fraction] {
	return field[fraction.Fraction]{
		module: atomQ, rival: atomR, isExact: true, one: fraction.Int(1),
		valueOf: func(m *engine.Machine, c engine.Cell) fraction.Fraction {
			if c.IsFloat() {
				c = arithmetic.Evaluate(m, m.Compound(functorRationalize, c))
			}
			return m.BorrowRational(c)
		},
		cellOf: (*engine.Machine).Rational,
	}
}

func reals() field[approximate] {
	return field[approximate]{
		module: atomR, rival: atomQ, one: 1,
		valueOf: func(m *engine.Machine, c engine.Cell) approximate {
			switch {
			case c.IsSmallInt():
				return approximate(c.SmallInt())
			case c.IsFloat():
				return approximate(finite(m, m.FloatValue(c)))
			}
			return approximate(argument.NumberAsFloat(m, c))
		},
		cellOf: func(m *engine.Machine, a approximate) engine.Cell {
			if a == 0 {
				return m.Float(0) // never -0.0
			}
			return m.Float(finite(m, float64(a)))
		},
	}
}

func finite(m *engine.Machine, f float64) float64 {
	if !(math.Abs(f) <= math.MaxFloat64) { // which NaN is not
		overflow(m)
	}
	return f
}

func overflow(m *engine.Machine) { m.Raise(m.Term("evaluation_error", m.Atom("float_overflow"))) }

// approximate is a float whose sums are 0 when all but rounding errors cancel.
type approximate float64

// A sum is 0 if it is below tolerance, as in SWI-Prolog, unless its operands are
// themselves tiny. Large operands have larger errors, in their last three digits.
const (
	tolerance      = 1e-10
	shareOfTiny    = 1e-7
	shareOfLargest = 1e-13
)

func (a approximate) Add(b approximate) approximate {
	sum, size := math.Abs(float64(a+b)), math.Abs(float64(a))
	if sum < size*shareOfTiny && (sum < tolerance || sum < size*shareOfLargest) {
		return 0
	}
	return a + b
}

func (a approximate) AddProduct(b, c approximate) approximate { return a.Add(b * c) }

func (a approximate) Sub(b approximate) approximate { return a.Add(-b) }
func (a approximate) Mul(b approximate) approximate { return a * b }
func (a approximate) Quo(b approximate) approximate { return a / b }
func (a approximate) Neg() approximate              { return -a }
func (a approximate) Inverse() approximate          { return 1 / a }
func (a approximate) One() approximate              { return 1 }
func (a approximate) IsLong() bool                  { return false }
func (a approximate) Floor() approximate            { return approximate(math.Floor(float64(a))) }
func (a approximate) Cmp(b approximate) int         { return a.Sub(b).Sign() }
func (a approximate) Sign() int                     { return cmp.Compare(a, 0) }
func (a approximate) Float() float64                { return float64(a) }
func (a approximate) Bits() int                     { return 64 }

// nudged is standard + nudge*δ, for a positive δ that is smaller than any number.
type nudged[N number[N]] struct{ standard, nudge N }

func (a nudged[N]) plus(b nudged[N]) nudged[N] {
	return nudged[N]{a.standard.Add(b.standard), a.nudge.Add(b.nudge)}
}

func (a nudged[N]) minus(b nudged[N]) nudged[N] {
	return nudged[N]{a.standard.Sub(b.standard), a.nudge.Sub(b.nudge)}
}

func (a nudged[N]) times(k N) nudged[N] { return nudged[N]{a.standard.Mul(k), a.nudge.Mul(k)} }
func (a nudged[N]) over(k N) nudged[N]  { return nudged[N]{a.standard.Quo(k), a.nudge.Quo(k)} }
func (a nudged[N]) isZero() bool        { return a.standard.Sign() == 0 && a.nudge.Sign() == 0 }

func (a nudged[N]) compare(b nudged[N]) int {
	if order := a.standard.Cmp(b.standard); order != 0 {
		return order
	}
	return a.nudge.Cmp(b.nudge)
}
