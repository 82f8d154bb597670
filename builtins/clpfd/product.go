package clpfd

// Bounds for products, quotients, remainders and powers. A divisor's negative
// and positive values are considered apart, the negative ones in a mirror, so
// that each rule is stated only for positive divisors.

import "gprolog/engine"

// maxBoundBits is the size past which a bound is not multiplied any further.
// In X #= Y*Y, Y #> X each round would double it.
const maxBoundBits = 1 << 16

// tamed widens an interval until its finite ends are of moderate size.
func (s *solver) tamed(i interval) interval {
	lower := func(n integer) integer {
		switch {
		case !n.isLarge() || s.bitLength(n) <= maxBoundBits:
			return n
		case n > 0:
			return maxSmall
		}
		return inf
	}
	return interval{lower(i.low), -lower(-i.high)}
}

func (s *solver) product(a, b interval) interval {
	a, b = s.tamed(a), s.tamed(b)
	p, q, r, t := s.multiply(a.low, b.low), s.multiply(a.low, b.high), s.multiply(a.high, b.low), s.multiply(a.high, b.high)
	return interval{s.min(s.min(p, q), s.min(r, t)), s.max(s.max(p, q), s.max(r, t))}
}

// eitherSign joins what rule makes of the positive values of a divisor, and of
// its negative values negated.
func (s *solver) eitherSign(divisor interval, rule func(sign integer, positive interval) interval) set {
	var parts []interval
	for sign := integer(-1); sign <= 1; sign += 2 {
		if positive := s.overlap(divisor.times(sign), interval{1, sup}); !s.isEmpty(positive) {
			parts = append(parts, rule(sign, positive))
		}
	}
	return s.normalize(parts)
}

// leastQuotient returns the least of divide(n, d) for d in a positive interval.
func leastQuotient(n integer, d interval, divide func(a, b integer) integer) integer {
	if n >= 0 {
		return divide(n, d.high)
	}
	return divide(n, d.low)
}

func (s *solver) enforceProduct(p propagator, x, y, z engine.Cell) bool {
	if !x.IsVar() {
		x, y = y, x
	}
	switch {
	case !y.IsVar():
		summands := []summand{{coefficient: s.integerOf(y), variable: x}, {coefficient: -1, variable: z}}
		return s.retire(p) && s.postLinear(linear{summands, equal, 0}, one)
	case x == y:
		return s.retire(p) && s.postFunction(opTimes, x, y, z, one)
	}
	return s.confine(z, s.product(s.bounds(x), s.bounds(y))) && s.confineFactor(x, y, z) && s.confineFactor(y, x, z)
}

// confineFactor narrows x in x*y = z.
func (s *solver) confineFactor(x, y, z engine.Cell) bool {
	if s.canBe(z, 0) {
		if s.canBe(y, 0) {
			return true
		}
	} else if !s.exclude(x, 0) {
		return false
	}
	product := s.bounds(z)
	quotients := s.eitherSign(s.bounds(y), func(sign integer, d interval) interval {
		n := product.times(sign)
		return interval{leastQuotient(n.low, d, s.ceilingDivide), -leastQuotient(-n.high, d, s.ceilingDivide)}
	})
	return len(quotients) > 0 && s.confine(x, interval{quotients[0].low, quotients[len(quotients)-1].high})
}

// enforceQuotient enforces x // y = z or x div y = z.
func (s *solver) enforceQuotient(op operator, x, y, z engine.Cell) bool {
	dividend := s.bounds(x)
	if !s.restrict(z, s.eitherSign(s.bounds(y), func(sign integer, d interval) interval {
		n := dividend.times(sign)
		if op == opDiv {
			return interval{leastQuotient(n.low, d, s.floorDivide), -leastQuotient(-n.high, d, s.ceilingDivide)}
		}
		return interval{leastQuotient(n.low, d, s.truncateDivide), -leastQuotient(-n.high, d, s.truncateDivide)}
	})) {
		return false
	}
	// The exact quotient lies within these bounds, and short of one that was moved.
	quotient := s.bounds(z)
	exact, inward := quotient, interval{}
	if op == opQuotient && quotient.low <= 0 {
		exact.low, inward.low = s.add(exact.low, -1), 1
	}
	if op == opDiv || quotient.high >= 0 {
		exact.high, inward.high = s.add(exact.high, 1), -1
	}
	if !s.restrict(x, s.eitherSign(s.bounds(y), func(sign integer, d interval) interval {
		n := s.product(exact, d)
		return interval{s.add(n.low, inward.low), s.add(n.high, inward.high)}.times(sign)
	})) {
		return false
	}
	sizes, dividends := s.magnitudes(exact), s.magnitudes(s.bounds(x))
	divisors := interval{s.floorDivide(dividends.low, s.max(sizes.high, 1)), sup}
	if sizes.low > 0 {
		divisors.high = s.floorDivide(dividends.high, sizes.low)
	}
	return s.confineMagnitude(y, divisors)
}

// enforceRemainder enforces x mod y = z or x rem y = z.
func (s *solver) enforceRemainder(op operator, x, y, z engine.Cell) bool {
	dividend, divisor := s.bounds(x), s.bounds(y)
	// The remainder has the sign of its leader, and lies no further from zero.
	leader, margin := y, integer(1)
	if op == opRem {
		leader, margin = x, 0
	}
	lead, most := s.bounds(leader), s.add(s.magnitudes(divisor).high, -1)
	allowed := s.overlap(interval{-most, most}, interval{s.min(0, s.add(lead.low, margin)), s.max(0, s.add(lead.high, -margin))})
	if dividend.low >= 0 && divisor.low > 0 {
		allowed.high = s.min(allowed.high, dividend.high)
	}
	if !s.confine(z, allowed) {
		return false
	}
	remainder := s.bounds(z)
	if remainder.low > 0 && !s.atLeast(leader, remainder.low) || remainder.high < 0 && !s.atMost(leader, remainder.high) {
		return false
	}
	y = s.Deref(y)
	if y.IsVar() {
		return s.confineMagnitude(y, interval{s.add(s.magnitudes(remainder).low, 1), sup})
	}
	return s.enforceCongruence(op, x, s.integerOf(y), z)
}

// enforceCongruence moves the bounds of x to the nearest values with a remainder that z allows.
func (s *solver) enforceCongruence(op operator, x engine.Cell, divisor integer, z engine.Cell) bool {
	raise := func(n integer, remainder interval) integer {
		if n == inf {
			return n
		}
		past := s.modulo(s.add(n, -remainder.low), divisor.abs())
		if s.less(s.add(remainder.high, -remainder.low), past) {
			return s.add(n, s.add(divisor.abs(), -past))
		}
		return n
	}
	dividend, remainder := s.bounds(x), s.bounds(z)
	if !s.confine(x, interval{raise(dividend.low, remainder), -raise(-dividend.high, remainder.negated())}) {
		return false
	}
	dividend = s.bounds(x)
	if !dividend.isFinite() {
		return true
	}
	low, _ := s.apply(op, dividend.low, divisor)
	high, _ := s.apply(op, dividend.high, divisor)
	wraps := !s.equal(s.add(high, -low), s.add(dividend.high, -dividend.low))
	return wraps || s.confine(z, interval{low, high})
}

// powers bounds base^exponent, for intervals with no negative member and, if
// the base may be 0, an exponent that is not.
func (s *solver) powers(base, exponent interval) interval {
	raise := func(b, e, tooLarge integer) integer {
		switch {
		case e == 0:
			return 1
		case b <= 1:
			return b
		case b == sup || e > maxBoundBits || s.bitLength(b)*e > maxBoundBits:
			return tooLarge
		}
		return s.evaluate(functorPower, b, e)
	}
	return interval{raise(base.low, exponent.low, maxSmall), raise(base.high, exponent.high, sup)}
}

// roots returns the integers from 0 up whose nth power lies in an interval.
func (s *solver) roots(i interval, n integer) interval {
	if i.high < 0 {
		return interval{1, 0}
	}
	result := interval{0, s.root(i.high, n)}
	if i.low > 0 {
		result.low = s.add(s.root(s.add(i.low, -1), n), 1)
	}
	return result
}

func (s *solver) enforcePower(p propagator, x, y, z engine.Cell) bool {
	switch {
	case x == one || y == zero:
		return s.retire(p) && s.assign(z, 1)
	case y == one:
		return s.retire(p) && s.equate(x, z)
	case s.bounds(y).high < 0:
		return s.restrict(x, units) && s.restrict(z, units)
	case !y.IsVar():
		return s.enforceFixedPower(p, x, s.integerOf(y), z)
	case !s.canBe(x, 1) && !s.canBe(x, -1) && !s.atLeast(y, 0):
		return false
	}
	base, exponent := s.bounds(x), s.overlap(s.bounds(y), interval{0, sup})
	sizes := s.magnitudes(base)
	result := s.powers(interval{s.max(sizes.low, 1), s.max(sizes.high, 1)}, exponent)
	if base.low < 0 {
		result.low = -result.high
	} else if base.low == 0 {
		result.low = 0
	}
	if !s.confine(z, result) {
		return false
	}
	result = s.magnitudes(s.bounds(z))
	if sizes.low >= 2 && !s.atMost(y, s.logarithm(result.high, sizes.low)) {
		return false
	}
	if result.low >= 2 && sizes.high >= 2 && sizes.high != sup &&
		!s.atLeast(y, s.logarithm(s.add(result.low, -1), sizes.high)+1) {
		return false
	}
	if result.low >= 2 && (!s.atLeast(y, 1) || !s.confineMagnitude(x, interval{2, sup})) {
		return false
	}
	least := s.bounds(y).low
	return least < 1 || s.confineMagnitude(x, interval{0, s.root(result.high, least)})
}

// enforceFixedPower enforces x^n = z, for n >= 2.
func (s *solver) enforceFixedPower(p propagator, x engine.Cell, n integer, z engine.Cell) bool {
	if !z.IsVar() {
		s.retire(p)
	}
	// An odd power keeps the sign of a negative base, and an even one drops it.
	signOfNegative := 1 - 2*s.modulo(n, 2)
	var bases, results []interval
	for _, signs := range [][2]integer{{1, 1}, {-1, signOfNegative}} {
		sizes := s.overlap(s.bounds(x).times(signs[0]), s.roots(s.bounds(z).times(signs[1]), n))
		if !s.isEmpty(sizes) {
			bases = append(bases, sizes.times(signs[0]))
			results = append(results, s.powers(sizes, interval{n, n}).times(signs[1]))
		}
	}
	return s.restrict(x, s.normalize(bases)) && s.restrict(z, s.normalize(results))
}
