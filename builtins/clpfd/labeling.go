package clpfd

// Which variable to label next. The search itself is in library(clpfd), where
// Prolog's own backtracking does it.

import "gprolog/engine"

var (
	atomLeftmost = engine.StaticAtom("leftmost")
	atomFf       = engine.StaticAtom("ff")
	atomFfc      = engine.StaticAtom("ffc")
	atomMin      = engine.StaticAtom("min")
	atomMax      = engine.StaticAtom("max")
	atomDown     = engine.StaticAtom("down")
)

// selectVariable returns the leftmost of the variables that a strategy likes
// best, and the list from its first unbound variable on, which is [] if none is.
func (s *solver) selectVariable(strategy, list engine.Cell) (best, rest engine.Cell) {
	for list.IsCons() && !s.Head(list).IsVar() {
		list = s.Tail(list)
	}
	if !list.IsCons() {
		return engine.Nil, engine.Nil
	}
	best = s.Head(list)
	if strategy == atomLeftmost {
		return best, list
	}
	bestRank, bestDegree := s.rank(strategy, best), none
	// No variable has fewer than two values.
	for others := s.Tail(list); others.IsCons() && (bestRank != 2 || strategy != atomFf); others = s.Tail(others) {
		x := s.Head(others)
		if !x.IsVar() {
			continue
		}
		if rank := s.rank(strategy, x); s.less(rank, bestRank) {
			best, bestRank, bestDegree = x, rank, none
		} else if strategy == atomFfc && s.equal(rank, bestRank) {
			if bestDegree == none {
				bestDegree = s.degree(best)
			}
			if degree := s.degree(x); degree > bestDegree {
				best, bestDegree = x, degree
			}
		}
	}
	return best, list
}

// firstValue returns the value of x that comes first in an order, up or down.
func (s *solver) firstValue(order, x engine.Cell) integer {
	if order == atomDown {
		return s.bounds(x).high
	}
	return s.bounds(x).low
}

// rank is lower for a variable that should come sooner.
func (s *solver) rank(strategy, x engine.Cell) integer {
	switch strategy {
	case atomMin:
		return s.bounds(x).low
	case atomMax:
		return -s.bounds(x).high
	}
	if record := s.fields.Attribute(x, atomClpfd); s.fields.Is(record, functorRecord) && s.domainIn(record).isBitset() {
		return s.domainIn(record).count()
	}
	return s.size(s.domainOf(x))
}

// degree counts the constraints on x.
func (s *solver) degree(x engine.Cell) (count int) {
	if !x.IsVar() {
		return 0
	}
	if record, ok := s.recordOf(x); ok {
		for range s.pending(record) {
			count++
		}
	}
	return count
}
