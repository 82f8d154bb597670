package clpfd

// Most models have only modest numbers, whose sums and products fit in a word. For
// those the commonest propagators need none of the care of integer.go. Each function
// here does what its general form does, until it has no more to do, or passes the case on.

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
	// maxSlack is more than such a sum can use up.
	maxSlack = 3 << 61
	// After maxRounds a sum that still narrows its variables lets the other propagators run.
	maxRounds = 8
)

func (n integer) isModest() bool { return uint64(n+maxModest) < 2*maxModest }

// outcome is how the run of a modest propagator ends.
type outcome int

const (
	passed outcome = iota // to the general form, perhaps with a part of the work done
	failed
	settled
	unfinished // it should run again after the others
	entailed   // it holds, whatever values its variables get
)

func (o outcome) provided(holds bool) outcome {
	if holds {
		return o
	}
	return failed
}

// operand is a handle and its bounds, which are modest.
type operand struct {
	handle handle
	interval
}

// load reports whether h is modest.
func (s *solver) load(o *operand, h handle) bool {
	d := s.domainAt(h)
	o.handle = h
	if d.isPacked() {
		o.interval = d.packedHull()
		return true
	}
	ends := engine.Cell(d)
	low, high := s.fields.Get(ends, 0), s.fields.Get(ends, s.fields.Arity(ends)-1)
	o.interval = interval{integer(low.SmallInt()), integer(high.SmallInt())}
	return low.IsSmallInt() && high.IsSmallInt() && o.low.isModest() && o.high.isModest()
}

// tighten is confine. It brings the operand's bounds up to date.
func (s *solver) tighten(o *operand, low, high integer) bool {
	return low <= o.low && o.high <= high || s.shrink(o, low, high)
}

// shrink is tighten for bounds that cut some values off. No other operand has o's handle.
func (s *solver) shrink(o *operand, low, high integer) bool {
	low, high = max(low, o.low), min(high, o.high)
	if low > high {
		return false
	}
	d := s.domainAt(o.handle)
	switch {
	case d.isBitset():
		members := d.bits() & (2<<(high&63) - 1<<(low&63))
		if members == 0 {
			return false
		}
		d, o.interval = bitset(members), hullOfBits(members)
	case d.isPacked():
		o.interval = interval{low, high}
		d = o.packed()
	default:
		d = s.clip(d, interval{low, high})
		o.interval = s.hull(d)
		return s.narrow(o.handle, d)
	}
	if o.low == o.high {
		return s.bind(o.handle, o.low)
	}
	s.change(o.handle, d, true)
	return true
}

// postOrder is postLinear for X #=< Y+C. The propagator has X first.
func (s *solver) postOrder(l *linear, truth engine.Cell) bool {
	side := int(truthValue(l.summands[0].coefficient < 0))
	x, y := s.packedDomain(l.summands[side].variable), s.packedDomain(l.summands[1-side].variable)
	isUndecided := x != emptyDomain && y != emptyDomain
	if isUndecided {
		a, b := x.packedHull(), y.packedHull()
		if holds := a.high <= b.low+l.constant; holds || a.low > b.high+l.constant {
			if !truth.IsVar() || s.Attributes(truth) == engine.Nil {
				return s.assign(truth, truthValue(holds))
			}
			isUndecided = false // it takes its turn among the parts of a formula
		}
	}
	truth = s.asTruth(truth)
	p := s.newPropagator(kindOrder, truth, engine.SmallInt(int(atMost)), s.cell(l.constant), one, zero, engine.SmallInt(-1), zero)
	s.attach(p, linearSummands+1+2*side, onBounds, l.summands[0].variable)
	s.attach(p, linearSummands+3-2*side, onBounds, l.summands[1].variable)
	if isUndecided && truth.IsVar() {
		s.watchVariable(p, onBounds, truth)
		return true
	}
	return s.start(p, onBounds, truth)
}

// packedDomain returns the domain of a variable if that is plainly packed, and otherwise the empty one.
func (s *solver) packedDomain(x engine.Cell) domain {
	if record := s.fields.Attribute(x, atomClpfd); s.fields.Is(record, functorRecord) && s.domainIn(record).isPacked() {
		return s.domainIn(record)
	}
	return emptyDomain
}

// enforceOrder is enforceLinear for X #=< Y+C.
func (s *solver) enforceOrder(p propagator) outcome {
	x, y := operand{handle: s.handle(p, linearSummands+1)}, operand{handle: s.handle(p, linearSummands+3)}
	c, truth := integer(s.field(p, linearConstant).SmallInt()), s.fields.Deref(s.field(p, linearTruth))
	if truth == zero {
		x.handle, y.handle, c = y.handle, x.handle, -c-1
	}
	if a, b := s.domainAt(x.handle), s.domainAt(y.handle); a.isPacked() && b.isPacked() {
		x.interval, y.interval = a.packedHull(), b.packedHull()
	} else if !s.load(&x, x.handle) || !s.load(&y, y.handle) {
		return passed
	}
	switch {
	case x.low > y.high+c:
		return entailed.provided(truth.IsVar() && s.assign(truth, 0))
	case x.high <= y.low+c:
		return entailed.provided(!truth.IsVar() || s.assign(truth, 1))
	case truth.IsVar():
		return settled
	case x.high > y.high+c && !s.shrink(&x, x.low, y.high+c), y.low < x.low-c && !s.shrink(&y, x.low-c, y.high):
		return failed
	case x.high <= y.low+c:
		return entailed
	}
	return settled
}

// enforceModestOffset is enforceOffset for two bitsets, or for domains without holes.
func (s *solver) enforceModestOffset(p propagator) outcome {
	var x, y operand
	sign, shift := integer(s.field(p, 3).SmallInt()), integer(s.field(p, 2).SmallInt())
	if !s.load(&x, s.handle(p, 0)) || !s.load(&y, s.handle(p, 1)) || !s.field(p, 2).IsSmallInt() {
		return passed
	}
	if x.low != x.high && y.low != y.high {
		a, b := s.domainAt(x.handle), s.domainAt(y.handle)
		if a.isBitset() && b.isBitset() {
			forX := a.bits() & mapped(b.bits(), sign, shift)
			forY := mapped(forX, sign, -sign*shift)
			return settled.provided((forX == a.bits() || s.narrowBits(x.handle, forX)) &&
				(forY == b.bits() || s.narrowBits(y.handle, forY)))
		}
		if a != x.packed() || b != y.packed() {
			return passed
		}
	}
	forX := y.times(sign)
	if !s.tighten(&x, forX.low+shift, forX.high+shift) {
		return failed
	}
	forY := interval{x.low - shift, x.high - shift}.times(sign)
	return settled.provided(s.tighten(&y, forY.low, forY.high))
}

// enforceEquality is enforceLinear for a reified X #= C or X #= Sign*Y+C, or its opposite.
func (s *solver) enforceEquality(p propagator) outcome {
	var x, y operand
	first, sign := integer(s.field(p, linearSummands).SmallInt()), integer(1)
	offset := first * integer(s.field(p, linearConstant).SmallInt())
	if !s.load(&x, s.handle(p, linearSummands+1)) {
		return passed
	}
	if s.operandCount(p) > linearSummands+2 {
		sign = -first * integer(s.field(p, linearSummands+2).SmallInt())
		if !s.load(&y, s.handle(p, linearSummands+3)) {
			return passed
		}
	}
	if y.low != y.high {
		x, y, offset = y, x, -sign*offset
	}
	d, truth := s.domainAt(x.handle), s.fields.Deref(s.field(p, linearTruth))
	isEquation := relation(s.field(p, linearRelation).SmallInt()) == equal
	if y.low != y.high {
		if other := s.domainAt(y.handle); truth.IsVar() && d.isBitset() && other.isBitset() && d.bits()&mapped(other.bits(), sign, offset) != 0 {
			return settled
		}
		return passed
	}
	n := sign*y.low + offset
	switch canEqual := s.contains(d, n); {
	case truth.IsVar() && canEqual && x.low != x.high:
		return settled
	case truth.IsVar():
		return entailed.provided(s.assign(truth, truthValue(canEqual == isEquation)))
	case isEquation == (truth == zero):
		return entailed.provided(s.remove(x.handle, n))
	default:
		return entailed.provided(canEqual && s.tighten(&x, n, n))
	}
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
	// width is the distance between the bounds of the product.
	width integer
}

// loadSum loads the summands of p. The sum less its constant lies within total.
func (s *solver) loadSum(p propagator, summands []weighted) (total interval, widest integer, isModest bool) {
	for i := range summands {
		h := s.handle(p, linearSummands+2*i+1)
		if d := s.domainAt(h); d.isPacked() {
			summands[i].operand = operand{h, d.packedHull()}
		} else if !s.load(&summands[i].operand, h) {
			return total, 0, false
		}
	}
	low, span := -integer(s.field(p, linearConstant).SmallInt()), integer(0)
	for i := range summands {
		t := &summands[i]
		t.coefficient = integer(s.field(p, linearSummands+2*i).SmallInt())
		t.width = t.coefficient.abs() * (t.high - t.low)
		low, span, widest = low+min(t.coefficient*t.low, t.coefficient*t.high), span+t.width, max(widest, t.width)
	}
	return interval{low, low + span}, widest, true
}

// enforceSum is enforceLinear.
func (s *solver) enforceSum(p propagator) outcome {
	count := (s.operandCount(p) - linearSummands) >> 1
	if len(s.open) < count {
		s.open = make([]weighted, 2*count)
	}
	open := s.open[:count]
	total, widest, isModest := s.loadSum(p, open)
	if !isModest {
		return passed
	}
	low, high := total.low, total.high
	if relation(s.field(p, linearRelation).SmallInt()) == equal {
		if count <= 3 && isOffsetLeft(open) {
			return s.becomeOffset(p, open)
		}
		if widest <= min(-low, high) {
			return settled
		}
		result := s.limitSum(open, widest, -low, high)
		if result == settled && count <= 3 && isOffsetLeft(open) {
			return s.becomeOffset(p, open)
		}
		return result
	}
	var result outcome
	var excess integer // how far the sum can go on the wrong side
	switch truth := s.fields.Deref(s.field(p, linearTruth)); {
	case truth.IsVar() && low <= 0 && high > 0:
		return settled
	case truth.IsVar():
		return entailed.provided(s.assign(truth, truthValue(high <= 0)))
	case truth == zero:
		result, excess = s.limitSum(open, widest, maxSlack, high-1), 1-high
	default:
		result, excess = s.limitSum(open, widest, -low, maxSlack), low
	}
	for i := range open {
		excess += open[i].width
	}
	if result == settled && excess <= 0 {
		return entailed
	}
	return result
}

// limitSum narrows the summands of a sum that may lie so far up from its least value,
// and so far down from its greatest. No summand can then be wider than either.
func (s *solver) limitSum(open []weighted, widest, up, down integer) outcome {
	for range maxRounds {
		if min(up, down) < 0 {
			return failed
		}
		if widest <= min(up, down) {
			return settled
		}
		widest = 0
		for i := range open {
			t := &open[i]
			if t.width > min(up, down) {
				rise, fall, weight, old := up, down, t.coefficient.abs(), t.interval
				if t.coefficient < 0 {
					rise, fall = fall, rise
				}
				if weight != 1 {
					rise, fall = rise/weight, fall/weight
				}
				if min(up, down) < 0 || !s.shrink(&t.operand, t.high-fall, t.low+rise) {
					return failed
				}
				raised, lowered := weight*(t.low-old.low), weight*(old.high-t.high)
				if t.coefficient < 0 {
					raised, lowered = lowered, raised
				}
				up, down, t.width = up-raised, down-lowered, t.width-raised-lowered
			}
			widest = max(widest, t.width)
		}
	}
	return unfinished
}

// becomeOffset posts what is left of such an equation.
func (s *solver) becomeOffset(p propagator, summands []weighted) outcome {
	l := linear{s.summands[:0], equal, s.constant(p, linearConstant)}
	for i := range summands {
		if t := &summands[i]; t.width == 0 {
			l.constant -= t.coefficient * t.low
		} else {
			l.summands = append(l.summands, summand{coefficient: t.coefficient, variable: s.variableAt(t.handle)})
		}
	}
	s.summands = l.summands
	if x, y := l.summands[0].variable, l.summands[1].variable; !x.IsVar() || !y.IsVar() || x == y {
		return passed
	}
	return entailed.provided(s.postOffset(l))
}

// isOffsetLeft reports whether an equation has come down to X #= Y+C; see enforceLinear.
func isOffsetLeft(open []weighted) bool {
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

// enforceModestProduct is enforceProduct for factors that are not negative.
func (s *solver) enforceModestProduct(p propagator) outcome {
	var x, y, z operand
	x.handle, y.handle, z.handle = s.handle(p, 0), s.handle(p, 1), s.handle(p, 2)
	if a, b, c := s.domainAt(x.handle), s.domainAt(y.handle), s.domainAt(z.handle); a.isPacked() && b.isPacked() && c.isPacked() {
		x.interval, y.interval, z.interval = a.packedHull(), b.packedHull(), c.packedHull()
	} else if !s.load(&x, x.handle) || !s.load(&y, y.handle) || !s.load(&z, z.handle) {
		return passed
	}
	if min(x.low, y.low) < 0 || x.handle == y.handle || x.handle == z.handle || y.handle == z.handle {
		return passed
	}
	for range maxRounds {
		if !s.tighten(&z, x.low*y.low, x.high*y.high) {
			return failed
		}
		if !areFactors(x.interval, y.interval, z.interval) {
			a, b := factors(x.interval, y.interval, z.interval)
			if !s.tighten(&x, a.low, a.high) || !s.tighten(&y, b.low, b.high) {
				return failed
			}
			continue
		}
		// The general form makes a linear constraint of these.
		isLinear := min(x.high, y.high) == 1 && min(x.low, y.low) == 1 || min(x.low, y.low) == 0 && (x.low == x.high || y.low == y.high)
		if isLinear && (x.low != x.high || y.low != y.high) {
			return passed
		}
		return settled
	}
	return unfinished
}

// areFactors reports whether each bound of x, times the opposite bound of y, is within z.
func areFactors(x, y, z interval) bool {
	a, b := x.low*y.high, x.high*y.low
	return z.low <= min(a, b) && max(a, b) <= z.high
}

// factors narrows x and y towards that. A narrow z takes many steps, as in trial division.
func factors(x, y, z interval) (interval, interval) {
	for range 16 * maxRounds {
		if x.low*y.high < z.low {
			x.low = integer(uint32(z.low+y.high-1) / uint32(y.high))
		}
		if x.high*y.low > z.high {
			x.high = integer(uint32(z.high) / uint32(y.low))
		}
		if x.low > x.high {
			break
		}
		if y.low*x.high < z.low {
			y.low = integer(uint32(z.low+x.high-1) / uint32(x.high))
		}
		if y.high*x.low > z.high {
			y.high = integer(uint32(z.high) / uint32(x.low))
		}
		if y.low > y.high || areFactors(x, y, z) {
			break
		}
	}
	return x, y
}

// enforceSquare is enforceFixedPower for the square of what is not negative.
func (s *solver) enforceSquare(p propagator) outcome {
	var x, z operand
	if !s.load(&x, s.handle(p, 0)) || !s.load(&z, s.handle(p, 2)) || x.low < 0 || z.high < 0 || x.handle == z.handle {
		return passed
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
			return failed
		}
		if z.interval == (interval{x.low * x.low, x.high * x.high}) {
			return settled
		}
	}
	return unfinished
}
