package clpfd

// Products and squares whose numbers are modest.

import "math"

// enforceModestProduct is enforceProduct for factors that are not negative.
func (s *solver) enforceModestProduct(p propagator) outcome {
	x, y, z := operand{handle: s.handle(p, 0)}, operand{handle: s.handle(p, 1)}, operand{handle: s.handle(p, 2)}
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
		// With one factor known, if that is 1 or either can be 0, the general form posts a linear constraint.
		if (x.low == x.high) != (y.low == y.high) && (min(x.low, y.low) == 0 || min(x.high, y.high) == 1) {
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

// maxTrials is how many steps factors takes before the domains are brought up to date.
const maxTrials = 128

// factors narrows x and y towards bounds that z supports. A narrow z takes many steps, as in trial division.
func factors(x, y, z interval) (interval, interval) {
	for range maxTrials {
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
