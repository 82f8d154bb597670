package locate

// Ranking the findings, and wording them.

import (
	"cmp"
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/system/report"
	"gprolog/term"
)

// A finding that costs this much more than the best is not worth the reader's time.
const maxGap = 9

// finding is a reason to suspect a clause or, if it has none, to mark a test.
type finding struct {
	clause *clause
	place  term.Span
	test   *Test
	cost   float64
	// isMissingClause says that it is about the clause's whole predicate.
	isMissingClause bool
	message, hint   string
}

func nameOf(p *predicate) string {
	if p.clauses[0].isGrammarRule() {
		return fmt.Sprintf("%s//%d", call(p.Name, nil), p.Arity-2)
	}
	return report.Name(p.Indicator)
}

func titleOf(c *clause) string {
	if len(c.owner.clauses) == 1 {
		return "the clause of " + nameOf(c.owner)
	}
	return fmt.Sprintf("clause %d of %s", slices.Index(c.owner.clauses, c)+1, nameOf(c.owner))
}

// finding words an edit that has been run, and what it does.
func (a *attempt) finding(cost float64, effect string) finding {
	f := finding{clause: a.clause, place: a.place, cost: cost, hint: a.hint, isMissingClause: a.addsClause()}
	if f.isMissingClause {
		f.message = nameOf(a.clause.owner) + " seems to lack a clause: one more here" + effect
	} else {
		f.message = titleOf(a.clause) + " is suspect: a change here" + effect
	}
	return f
}

func (s *search) findings() (findings []finding) {
	for _, a := range s.mends {
		effect := " " + s.cure()
		if !s.isCure(a) {
			effect = fmt.Sprintf(" mends %d of the %d failing tests, and breaks none", a.mended, len(s.failing))
		}
		findings = append(findings, a.finding(s.costOf(a), effect))
	}
	return findings
}

// cure says what an edit does that mends every failing test.
func (s *search) cure() string {
	switch n := len(s.all); {
	case n < len(s.Tests):
		return fmt.Sprintf("makes %d of the %d tests pass; the others could not be run again", n, len(s.Tests))
	case n == 1:
		return "makes the test pass"
	case n == 2:
		return "makes both tests pass"
	}
	return fmt.Sprintf("makes all %d tests pass", len(s.all))
}

// pairFindings words a first edit, and the cheapest with which it mends everything.
func (s *search) pairFindings(first *attempt) []finding {
	cures := slices.DeleteFunc(slices.Clone(s.mends), func(a *attempt) bool { return !s.isCure(a) })
	second := slices.MinFunc(cures, func(a, b *attempt) int { return cmp.Compare(a.cost, b.cost) })
	with := func(other *attempt) string {
		origin := other.clause.origin
		return fmt.Sprintf(", with another at %s:%d, %s", origin.Source.Name, origin.Source.Line(origin.Span.Start+other.place.Start), s.cure())
	}
	cost := first.cost + second.cost
	return []finding{first.finding(cost, with(second)), second.finding(cost, with(first))}
}

// report returns the best finding for each of the likeliest clauses.
func (l *lab) report(findings []finding) (suspects []diagnostic.Diagnostic) {
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(a.cost, b.cost) })
	var shown []finding
	for _, f := range findings {
		if len(shown) == MaxSuspects || f.cost > findings[0].cost+maxGap {
			break
		}
		if !slices.ContainsFunc(shown, f.repeats) {
			shown = append(shown, f)
			suspects = append(suspects, l.diagnose(f))
		}
	}
	return suspects
}

func (f finding) repeats(other finding) bool {
	if f.clause == nil || other.clause == nil {
		return false
	}
	return f.clause == other.clause || f.isMissingClause && other.isMissingClause && f.clause.owner == other.clause.owner
}

func (l *lab) diagnose(f finding) diagnostic.Diagnostic {
	d := diagnostic.Diagnostic{Severity: diagnostic.Hint, Code: "suspect", Message: f.message}
	if f.clause == nil {
		d.Source, d.Span = f.test.Source, f.test.Span
		d.Span.End = min(d.Span.End, d.Source.LineAround(d.Span.Start).End)
		return d
	}
	start := f.clause.origin.Span.Start
	d.Source, d.Span = f.clause.origin.Source, term.Span{Start: start + f.place.Start, End: start + f.place.End}
	if l.Hints {
		d.Fix = f.hint
	}
	return d
}
