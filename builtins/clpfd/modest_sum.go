package clpfd

// Linear equations and inequalities whose numbers are modest.

const (
	// A sum of maxSummands modest products, with coefficients up to maxCoefficient, cannot overflow.
	maxCoefficient, maxSummands = 1 << 22, 1 << 10
	// maxSlack is more than such a sum can use up.
	maxSlack = 3 << 61
)

// weighted is a summand.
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
	if len(s.weighted) < count {
		s.weighted = make([]weighted, 2*count)
	}
	summands := s.weighted[:count]
	total, widest, isModest := s.loadSum(p, summands)
	if !isModest {
		return passed
	}
	low, high := total.low, total.high
	if relation(s.field(p, linearRelation).SmallInt()) == equal {
		if low > 0 || high < 0 {
			return failed
		}
		if isOffsetLeft(summands) {
			return s.becomeOffset(p, summands)
		}
		if widest <= min(-low, high) {
			return settled
		}
		result := s.limitSum(summands, widest, -low, high)
		if result == settled && isOffsetLeft(summands) {
			return s.becomeOffset(p, summands)
		}
		return result
	}
	var result outcome
	var excess integer // how far the sum can still go on the wrong side
	switch truth := s.fields.Deref(s.field(p, linearTruth)); {
	case truth.IsVar() && low <= 0 && high > 0:
		return settled
	case truth.IsVar():
		return entailed.provided(s.assign(truth, truthValue(high <= 0)))
	case truth == zero:
		result, excess = s.limitSum(summands, widest, maxSlack, high-1), 1-high
	default:
		result, excess = s.limitSum(summands, widest, -low, maxSlack), low
	}
	for i := range summands {
		excess += summands[i].width
	}
	if result == settled && excess <= 0 {
		return entailed
	}
	return result
}

// limitSum narrows the summands of a sum that may lie so far up from its least value,
// and so far down from its greatest. No summand can then be wider than either.
func (s *solver) limitSum(summands []weighted, widest, up, down integer) outcome {
	for range maxRounds {
		if min(up, down) < 0 {
			return failed
		}
		if widest <= min(up, down) {
			return settled
		}
		widest = 0
		for i := range summands {
			t := &summands[i]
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

// becomeOffset posts what is left of an equation for which isOffsetLeft holds. It can be satisfied,
// so its new constant is modest.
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
func isOffsetLeft(summands []weighted) bool {
	if len(summands) > 3 {
		return false
	}
	// Only a unit coefficient makes the product as wide as the variable.
	open, extraWidth := integer(0), integer(0)
	for i := range summands {
		t := &summands[i]
		open += truthValue(t.width != 0)
		extraWidth += t.width - (t.high - t.low)
	}
	return open == 2 && extraWidth == 0
}
