package locate

// What the profiles of all the tests show together: what the failing ones do that
// the passing ones do not.

import (
	"maps"
	"math"
	"slices"

	"gprolog/engine"
)

// survey is the profiles of the tests that behave here as they did for their verdicts.
type survey struct {
	all, passing, failing []*profile
	// inOrder says that the tests change the database, and so may rely on each other.
	inOrder bool
}

func (l *lab) survey(base patch, budget int64) (s survey) {
	l.begin(base)
	for i := range l.Tests {
		if l.spent > budget || l.gaveUp {
			break
		}
		p := l.watch(&l.Tests[i])
		switch {
		case p.Passed && p.ranOut():
			p.passed = true
		case base == nil && p.passed != p.Passed:
			continue
		}
		s.all = append(s.all, p)
		if p.passed {
			s.passing = append(s.passing, p)
		} else {
			s.failing = append(s.failing, p)
		}
	}
	s.inOrder = l.end()
	return s
}

func count(profiles []*profile, holds func(*profile) bool) (n int) {
	for _, p := range profiles {
		if holds(p) {
			n++
		}
	}
	return n
}

// correlation is Ochiai's measure, from 0 to 1, of how well a property of tests goes with failing.
func (s *survey) correlation(holds func(*profile) bool) float64 {
	failing, passing := count(s.failing, holds), count(s.passing, holds)
	if failing == 0 {
		return 0
	}
	return float64(failing) / math.Sqrt(float64(len(s.failing)*(failing+passing)))
}

// suspicion is high for a clause that the failing tests use and the passing ones do not.
// The head of a clause can be at fault even if it is never entered.
func (s *survey) suspicion(c *clause) float64 {
	entering := s.correlation(func(p *profile) bool { return p.enters(c) })
	reaching := s.correlation(func(p *profile) bool { return p.reaches(c) })
	return max(entering, 0.8*reaching)
}

// undefined returns the predicates that failing tests call and that do not exist.
func (s *survey) undefined() (predicates []*engine.Predicate) {
	for _, p := range s.failing {
		predicates = appendNew(predicates, p.undefined...)
	}
	return predicates
}

// lacksPredicate reports whether every failing test calls one that does not exist.
func (s *survey) lacksPredicate() bool {
	return count(s.failing, func(p *profile) bool { return p.undefined != nil }) == len(s.failing)
}

func unmatched(c *calls) [][]string { return c.unmatched }
func refused(c *calls) [][]string   { return c.refused }

// gaps returns the calls of a predicate, of one kind, that only failing tests make.
func (s *survey) gaps(callee *predicate, kind func(*calls) [][]string) [][]string {
	gaps := map[string][]string{}
	for _, p := range slices.Concat(s.failing, s.passing) {
		if p.calls[callee] == nil {
			continue
		}
		for _, shape := range kind(p.calls[callee]) {
			key := call(callee.Name, shape)
			if p.passed {
				delete(gaps, key)
			} else {
				gaps[key] = shape
			}
		}
	}
	return slices.SortedFunc(maps.Values(gaps), slices.Compare)
}
