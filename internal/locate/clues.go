package locate

// What the survey shows without any edit. These findings are on the same scale of
// cost as edits are, and apart from a missing predicate they rank below a cure.

import (
	"errors"
	"fmt"
	"slices"

	"gprolog/engine"
	"gprolog/system/report"
	"gprolog/term"
)

// The least cost of each kind of clue.
const (
	costOfMissingPredicate = 2.5
	costOfUnmatchedCall    = 12
	costOfRefusedCall      = 14
	costOfMereUse          = 16
)

func (s *search) clues() (findings []finding) {
	for _, p := range s.undefined() {
		findings = append(findings, s.missingPredicate(p))
	}
	for _, p := range s.predicates {
		if f, ok := s.missingClause(p, unmatched, costOfUnmatchedCall, "no head matches"); ok {
			findings = append(findings, f)
		}
		if f, ok := s.missingClause(p, refused, costOfRefusedCall, "no clause answers"); ok {
			findings = append(findings, f)
		}
	}
	for c := range s.clauses() {
		if f, ok := s.usedByFailing(c); ok {
			findings = append(findings, f)
		}
	}
	return findings
}

// ofFailing returns "2 of the 3 failing tests" or the like, with a verb that agrees.
func (s *search) ofFailing(n int, verb string) string {
	switch {
	case len(s.failing) == 1:
		return "the failing test " + verb + "s"
	case n == 2 && len(s.failing) == 2:
		return "both failing tests " + verb
	case n == len(s.failing):
		return fmt.Sprintf("all %d failing tests %s", n, verb)
	case n == 1:
		verb += "s"
	}
	return fmt.Sprintf("%d of the %d failing tests %s", n, len(s.failing), verb)
}

// missingPredicate marks a call in the program, or else the test that makes it.
func (s *search) missingPredicate(p *engine.Predicate) finding {
	name := s.m.IndicatorOf(p.Functor)
	callsIt := func(t *profile) bool { return slices.Contains(t.undefined, p) }
	test := s.failing[slices.IndexFunc(s.failing, callsIt)]
	n := count(s.failing, callsIt)
	f := finding{
		cost: costOfMissingPredicate + float64(len(s.failing)-n)/float64(len(s.failing)), test: test.Test,
		message: fmt.Sprintf("%s seems to be missing: %s it, and it has no clauses", report.Name(name), s.ofFailing(n, "call")),
	}
	for c := range s.clauses() {
		if !test.enters(c) || len(c.text) > maxText {
			continue
		}
		sites, _ := sitesOf(s.m, c)
		i := slices.IndexFunc(sites, func(s site) bool { return s.IsCallable() && s.indicator() == name })
		if i >= 0 && (f.clause == nil || s.suspicion(c) > s.suspicion(f.clause)) {
			f.clause, f.place = c, sites[i].Span
		}
	}
	return f
}

// missingClause looks for calls of one kind that only failing tests make of p.
func (s *search) missingClause(p *predicate, kind func(*calls) [][]string, cost float64, evidence string) (finding, bool) {
	gaps := s.gaps(p, kind)
	best, most := []string(nil), 0
	meets := func(t *profile, gaps ...[]string) bool {
		return t.calls[p] != nil && slices.ContainsFunc(kind(t.calls[p]), func(shape []string) bool {
			return slices.ContainsFunc(gaps, func(gap []string) bool { return slices.Equal(gap, shape) })
		})
	}
	for _, gap := range gaps {
		if n := count(s.failing, func(t *profile) bool { return meets(t, gap) }); n > most {
			best, most = gap, n
		}
	}
	if best == nil {
		return finding{}, false
	}
	explained := count(s.failing, func(t *profile) bool { return meets(t, gaps...) })
	cost += 6 * (1 - float64(explained)/float64(len(s.failing)))
	if p.isData {
		cost++
	}
	// A predicate that says no to passing tests may be right to say it here.
	if slices.ContainsFunc(s.passing, func(t *profile) bool { return t.calls[p] != nil && kind(t.calls[p]) != nil }) {
		cost += 4
	}
	last := p.clauses[len(p.clauses)-1]
	return finding{
		cost: cost, clause: last, place: last.head().Span, isMissingClause: true,
		message: fmt.Sprintf("%s seems to lack a clause: %s %s, which %s", nameOf(p), s.ofFailing(most, "call"), call(p.Name, best), evidence),
	}, true
}

func (s *search) usedByFailing(c *clause) (finding, bool) {
	uses := func(t *profile) bool { return t.enters(c) }
	failing, passing := count(s.failing, uses), count(s.passing, uses)
	if failing == 0 {
		return finding{}, false
	}
	f := finding{cost: costOfMereUse + 6*(1-s.correlation(uses)) - flawsOf(c), clause: c, place: c.head().Span}
	evidence := s.ofFailing(failing, "use") + " it"
	if passing == 0 && len(s.passing) > 0 {
		evidence += ", and no passing test does"
	}
	if lone := c.loneVariables(); len(lone) > 0 {
		f.place = lone[0].Span
	}
	if body := c.body(); body == nil {
		f.cost += 2
	} else if body.Contains(func(t *term.Term) bool { return t.Text == c.owner.Name }) {
		f.cost -= 0.5 + 2*s.correlation(func(t *profile) bool { return t.enters(c) && t.ranOut() })
	}
	if raising := count(s.failing, func(t *profile) bool { return raisedIn(t.err) == c.origin }); raising > 0 {
		f.cost -= 2
		evidence = s.ofFailing(raising, "raise") + " an error in it"
	}
	f.message = titleOf(c) + " is suspect: " + evidence
	return f, true
}

// raisedIn returns the innermost written clause that was running when an exception was raised.
func raisedIn(err error) *engine.Origin {
	if exception, ok := errors.AsType[*engine.Exception](err); ok {
		for _, frame := range exception.Trace {
			if frame.Clause.Origin != nil && !frame.Clause.Predicate.Module.Library {
				return frame.Clause.Origin
			}
		}
	}
	return nil
}
