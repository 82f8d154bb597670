package clpfd

// Sets of integers as Go values, and as the terms that programs write.

import (
	"slices"

	"gprolog/engine"
)

// interval holds the integers from low to high.
type interval struct{ low, high integer }

// set is a rising sequence of intervals that are not empty and do not touch.
type set []interval

var (
	functorRange = engine.StaticFunctor("..", 2)
	functorUnion = engine.StaticFunctor(`\/`, 2)
)

func (i interval) negated() interval { return interval{-i.high, -i.low} }
func (i interval) isFinite() bool    { return i.low != inf && i.high != sup }

// times returns i or its mirror image, for a sign of 1 or -1.
func (i interval) times(sign integer) interval {
	if sign < 0 {
		return i.negated()
	}
	return i
}

func (s *solver) isEmpty(i interval) bool { return s.less(i.high, i.low) }

func (s *solver) covers(outer, inner interval) bool {
	return !s.less(inner.low, outer.low) && !s.less(outer.high, inner.high)
}

func (s *solver) shift(i interval, offset integer) interval {
	return interval{s.add(i.low, offset), s.add(i.high, offset)}
}

func (s *solver) overlap(a, b interval) interval {
	return interval{s.max(a.low, b.low), s.min(a.high, b.high)}
}

// normalize makes a set of any intervals, reusing their memory.
func (s *solver) normalize(intervals []interval) set {
	slices.SortFunc(intervals, func(a, b interval) int { return s.compare(a.low, b.low) })
	result := intervals[:0]
	for _, next := range intervals {
		switch last := len(result) - 1; {
		case s.isEmpty(next):
		case last >= 0 && !s.less(s.add(result[last].high, 1), next.low):
			result[last].high = s.max(result[last].high, next.high)
		default:
			result = append(result, next)
		}
	}
	return result
}

// intersect appends to result what a and b share.
func (s *solver) intersect(result, a, b set) set {
	for len(a) > 0 && len(b) > 0 {
		if shared := s.overlap(a[0], b[0]); !s.isEmpty(shared) {
			result = append(result, shared)
		}
		if s.less(a[0].high, b[0].high) {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return result
}

func (s *solver) complement(a set) set {
	result := make(set, 0, len(a)+1)
	low := inf
	for _, i := range a {
		if i.low != inf {
			result = append(result, interval{low, s.add(i.low, -1)})
		}
		low = s.add(i.high, 1)
	}
	if low != sup {
		result = append(result, interval{low, sup})
	}
	return result
}

// translate changes each member n of a into sign*n + offset.
func (s *solver) translate(a set, sign, offset integer) set {
	for at, i := range a {
		a[at] = s.shift(i.times(sign), offset)
	}
	if sign < 0 {
		slices.Reverse(a)
	}
	return a
}

func (s *solver) sameSet(a, b set) bool {
	return slices.EqualFunc(a, b, func(a, b interval) bool { return s.equal(a.low, b.low) && s.equal(a.high, b.high) })
}

// parseSet reads a domain such as 1..3 \/ 7 \/ 9..sup. Its next call may overwrite the result.
func (s *solver) parseSet(written engine.Cell) set {
	if s.FunctorOf(written) == functorRange {
		if low, high := s.ArgOf(written, 0), s.ArgOf(written, 1); low.IsSmallInt() && high.IsSmallInt() && low.SmallInt() <= high.SmallInt() {
			s.parsed[0] = interval{s.integerOf(low), s.integerOf(high)}
			return s.parsed[:]
		}
	}
	if !s.IsGround(written) {
		s.InstantiationError()
	}
	s.mustBeAcyclic(written)
	isBound := func(c, infinity engine.Cell) bool { return c == infinity || s.IsInteger(c) }
	var intervals []interval
	for parts := []engine.Cell{written}; len(parts) > 0; {
		s.pollWhileGrowing(len(intervals))
		switch part := pop(&parts); {
		case s.FunctorOf(part) == functorUnion:
			parts = append(parts, s.ArgOf(part, 1), s.ArgOf(part, 0))
		case s.IsInteger(part):
			intervals = append(intervals, interval{s.integerOf(part), s.integerOf(part)})
		case s.FunctorOf(part) == functorRange && isBound(s.ArgOf(part, 0), atomInf) && isBound(s.ArgOf(part, 1), atomSup):
			intervals = append(intervals, interval{s.boundOf(s.ArgOf(part, 0)), s.boundOf(s.ArgOf(part, 1))})
		default:
			s.DomainError("clpfd_domain", written)
		}
	}
	return s.normalize(intervals)
}

// setTerm writes a set as parseSet reads it.
func (s *solver) setTerm(a set) engine.Cell {
	written := s.Compound(functorRange, engine.SmallInt(1), engine.SmallInt(0))
	for at, i := range a {
		part := s.cell(i.low)
		if len(a) == 1 || !s.equal(i.low, i.high) {
			part = s.Compound(functorRange, part, s.cell(i.high))
		}
		if at > 0 {
			part = s.Compound(functorUnion, written, part)
		}
		written = part
	}
	return written
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
