package clpfd

// Most models have only modest numbers, whose sums and products fit in a word. For
// those the commonest propagators need none of the care of integer.go. Each function
// here does what its general form does, or reports that the case is not one of its own.

import (
	"math"
	"math/bits"

	"gprolog/engine"
)

const (
	// Modest integers lie closer to zero than maxModest.
	maxModest = 1 << (rangeBits - 1)
	// A sum of maxSummands modest products, with coefficients below maxCoefficient, cannot overflow.
	maxCoefficient, maxSummands = 1 << 22, 1 << 10
	// After maxRounds a sum that still narrows its variables lets the other propagators run.
	maxRounds = 8
)

func (n integer) isModest() bool { return uint64(n+maxModest) < 2*maxModest }

// operand is an integer, or a variable and its record, with bounds that are modest.
type operand struct {
	variable, record engine.Cell
	domain           domain
	interval
}

// load reports whether x is modest.
func (s *solver) load(o *operand, x engine.Cell) bool {
	x = s.fields.Deref(x)
	if !x.IsVar() {
		n := integer(x.SmallInt())
		*o = operand{x, 0, 0, interval{n, n}}
		return x.IsSmallInt() && n.isModest()
	}
	record := s.fields.Attribute(x, atomClpfd)
	if !s.fields.Is(record, functorRecord) {
		return false
	}
	d := s.domainIn(record)
	o.variable, o.record, o.domain = x, record, d
	if d.isPacked() {
		o.interval = d.packedHull()
		return true
	}
	o.interval = s.hull(d)
	return o.low.isModest() && o.high.isModest()
}

// tighten is confine. It brings the operand's bounds up to date.
func (s *solver) tighten(o *operand, low, high integer) bool {
	return low <= o.low && o.high <= high || s.shrink(o, low, high)
}

func (s *solver) shrink(o *operand, low, high integer) bool {
	low, high = max(low, o.low), min(high, o.high)
	if low > high {
		return false
	}
	o.interval = interval{low, high}
	d := s.domainIn(o.record)
	if d != o.domain || s.fields.Deref(o.variable) != o.variable {
		// Two operands have been unified, and the other has just been narrowed.
		return s.confine(o.variable, o.interval)
	}
	if d.isPacked() && !d.isBitset() {
		d = o.packed()
	} else {
		d = s.clip(d, o.interval)
		if d == emptyDomain {
			return false
		}
		o.interval = s.hull(d)
	}
	o.domain = d
	return s.narrowTo(o.variable, o.record, d, o.interval, true)
}

// enforceModest runs a propagator until it has no more to do, if the case is one of its own.
// If not it may have done a part of the work.
func (s *solver) enforceModest(p propagator) (holds, isOwn bool) {
	switch s.kind(p) {
	case kindLinear:
		return s.enforceModestSum(p)
	case kindOffset:
		return s.enforceModestOffset(p)
	case kindFunction:
		op, isDefined := operator(s.field(p, 3).SmallInt()), s.field(p, 4) == one
		if isDefined && op == opTimes {
			return s.enforceModestProduct(p)
		}
		if isDefined && op == opPower && s.field(p, 1) == engine.SmallInt(2) {
			return s.enforceModestSquare(p)
		}
	}
	return false, false
}

// enforceModestOffset is enforceOffset for two bitsets, or for domains without holes.
func (s *solver) enforceModestOffset(p propagator) (holds, isOwn bool) {
	var x, y, offset operand
	if !s.load(&x, s.field(p, 0)) || !s.load(&y, s.field(p, 1)) || !s.load(&offset, s.field(p, 2)) || x.variable == y.variable {
		return false, false
	}
	sign, shift := integer(s.field(p, 3).SmallInt()), offset.low
	if x.record != 0 && y.record != 0 {
		a, b := x.domain, y.domain
		if a.isBitset() && b.isBitset() {
			common := a.bits() & mapped(b.bits(), sign, shift)
			return s.narrow(x.variable, x.record, bitset(common)) && s.narrow(y.variable, y.record, bitset(mapped(common, sign, -sign*shift))), true
		}
		if s.size(a) != x.high-x.low+1 || s.size(b) != y.high-y.low+1 {
			return false, false
		}
	}
	forX := y.times(sign)
	if !s.tighten(&x, forX.low+shift, forX.high+shift) {
		return false, true
	}
	forY := interval{x.low - shift, x.high - shift}.times(sign)
	return s.tighten(&y, forY.low, forY.high), true
}

// mapped returns the bits of sign*n + offset for the members n of a bitset, as far as they fit.
func mapped(members uint64, sign, offset integer) uint64 {
	if sign < 0 {
		members, offset = bits.Reverse64(members), offset-63
	}
	if offset < 0 {
		return members >> uint64(-offset)
	}
	return members << uint64(offset)
}

// weighted is a summand whose variable is unbound.
type weighted struct {
	operand
	coefficient integer
}

func (t *weighted) product() (low, high integer) {
	a, b := t.coefficient*t.low, t.coefficient*t.high
	return min(a, b), max(a, b)
}

// loadModestSum puts the open summands of a linear propagator in s.open, and returns
// the bounds of the whole sum less its constant.
func (s *solver) loadModestSum(p propagator) (sum interval, ok bool) {
	count, constant := s.operandCount(p), s.field(p, linearConstant)
	if count > 2*maxSummands || !constant.IsSmallInt() {
		return sum, false
	}
	if len(s.open) < count/2 {
		s.open = make([]weighted, count)
	}
	low := -integer(constant.SmallInt())
	high, open := low, 0
	for i := linearSummands; i < count; i += 2 {
		t, coefficient := &s.open[open], s.field(p, i)
		t.coefficient = integer(coefficient.SmallInt())
		if !coefficient.IsSmallInt() || t.coefficient.abs() > maxCoefficient || !s.load(&t.operand, s.field(p, i+1)) {
			return sum, false
		}
		least, most := t.product()
		low, high = low+least, high+most
		if t.record != 0 {
			open++
		}
	}
	s.openCount = open
	return interval{low, high}, true
}

// enforceModestSum is enforceLinear, run until it has no more to do.
func (s *solver) enforceModestSum(p propagator) (holds, isOwn bool) {
	r, truth := relation(s.field(p, linearRelation).SmallInt()), s.operand(p, linearTruth)
	if r == notEqual || r == equal && truth != one {
		return false, false
	}
	sum, ok := s.loadModestSum(p)
	open := s.open[:s.openCount]
	if !ok || r == equal && s.isOffsetLeft(p, open) {
		return false, false
	}
	allowed := interval{0, 0}
	switch {
	case truth.IsVar():
		isKnown := sum.high <= 0 || sum.low > 0
		return !isKnown || s.retire(p) && s.assign(truth, truthValue(sum.high <= 0)), true
	case r == atMost && truth == zero:
		allowed = interval{1, max(sum.high, 1)}
	case r == atMost:
		allowed.low = min(sum.low, 0)
	}
	for range maxRounds {
		before := sum
		if !s.limitModestSum(open, &sum, allowed) {
			return false, true
		}
		if r == atMost {
			return sum.low < allowed.low || sum.high > allowed.high || s.retire(p), true
		}
		if sum == before {
			return true, !s.isOffsetLeft(p, open)
		}
	}
	return false, false
}

// isOffsetLeft reports whether an equation has come down to X #= Y+C; see enforceLinear.
func (s *solver) isOffsetLeft(p propagator, open []weighted) bool {
	if s.operandCount(p) > linearSummands+2*3 {
		return false
	}
	units := 0
	for i := range open {
		t := &open[i]
		if t.low == t.high {
			continue
		}
		if t.coefficient.abs() != 1 {
			return false
		}
		units++
	}
	return units == 2
}

// limitModestSum narrows each summand to what the others leave it, and the sum with it.
func (s *solver) limitModestSum(open []weighted, sum *interval, allowed interval) bool {
	for i := range open {
		up, down := allowed.high-sum.low, sum.high-allowed.low
		t := &open[i]
		weight := t.coefficient.abs()
		width := weight * (t.high - t.low)
		if width <= up && width <= down {
			continue
		}
		if up < 0 || down < 0 {
			return false
		}
		if t.coefficient < 0 {
			up, down = down, up
		}
		if weight != 1 {
			up, down = up/weight, down/weight
		}
		low, high := t.product()
		if !s.tighten(&t.operand, t.high-down, t.low+up) {
			return false
		}
		newLow, newHigh := t.product()
		*sum = interval{sum.low + newLow - low, sum.high + newHigh - high}
	}
	return sum.low <= allowed.high && sum.high >= allowed.low
}

// enforceModestProduct is enforceProduct for factors above 0. A factor of 1 is left to
// that, which makes the other equal the product.
func (s *solver) enforceModestProduct(p propagator) (holds, isOwn bool) {
	var x, y, z operand
	if !s.load(&x, s.field(p, 0)) || !s.load(&y, s.field(p, 1)) || !s.load(&z, s.field(p, 2)) || min(x.low, y.low) < 1 ||
		x.variable == y.variable || x.variable == z.variable || y.variable == z.variable {
		return false, false
	}
	for range maxRounds {
		if !s.tighten(&z, x.low*y.low, x.high*y.high) {
			return false, true
		}
		a, b := x.interval, y.interval
		if !s.tightenFactor(&x, &y, &z) || !s.tightenFactor(&y, &x, &z) {
			return false, true
		}
		if x.interval == a && y.interval == b {
			return true, min(x.high, y.high) > 1 || z.low == z.high
		}
	}
	return false, false
}

func (s *solver) tightenFactor(x, y, z *operand) bool {
	low, high := x.low, x.high
	if low*y.high < z.low {
		low = (z.low + y.high - 1) / y.high
	}
	if high*y.low > z.high {
		high = z.high / y.low
	}
	return s.tighten(x, low, high)
}

// enforceModestSquare is enforceFixedPower for the square of what is not negative.
func (s *solver) enforceModestSquare(p propagator) (holds, isOwn bool) {
	var x, z operand
	if !s.load(&x, s.field(p, 0)) || !s.load(&z, s.field(p, 2)) || x.low < 0 || z.high < 0 || x.variable == z.variable {
		return false, false
	}
	for range maxRounds {
		low, high := x.low, x.high
		if low*low < z.low {
			low = integer(math.Ceil(math.Sqrt(float64(z.low))))
		}
		if high*high > z.high {
			high = integer(math.Sqrt(float64(z.high)))
		}
		if !s.tighten(&x, low, high) || !s.tighten(&z, x.low*x.low, x.high*x.high) {
			return false, true
		}
		if z.interval == (interval{x.low * x.low, x.high * x.high}) {
			return true, true
		}
	}
	return false, false
}
