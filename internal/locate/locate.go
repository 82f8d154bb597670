// Package locate finds the faulty clause of a program from its tests alone.
//
// It tries small edits to each clause, the likeliest slips first, and blames the
// clause where an edit mends failing tests and breaks no other. Where no edit
// does, it goes by what the failing tests do that the passing ones do not. The
// clauses are changed in place, and all work is counted in inferences, so the
// result does not depend on the computer's speed.
package locate

import (
	"cmp"
	"errors"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/term"
)

// Test is a test that has a verdict, and can be run again.
type Test struct {
	Passed bool
	Source *diagnostic.Source
	Span   term.Span
	// Words is a term that holds the constants which the test mentions. It may be nil.
	Words *term.Term
	// Run runs it, and returns the exception or the stop that made it fail, if one did.
	Run func() (passed bool, err error)
}

// ErrGiveUp is the error with which a Test ends the whole search.
var ErrGiveUp = errors.New("the search has taken too long")

// Problem is a program with its tests.
type Problem struct {
	Machine *engine.Machine
	// Modules hold the program.
	Modules []*engine.Module
	Tests   []Test
	// Reset is called after the tests of each edit, to undo what they did to files and streams.
	Reset func()
	// Hints asks for the edits to be shown.
	Hints bool
	// Budget is the work that the search may do, in inferences; 0 is DefaultBudget.
	Budget int64
}

// DefaultBudget takes about a second to use up. Half of a budget is kept for a second fault.
const DefaultBudget = 80_000_000

// MaxSuspects is the most that a student is shown at once.
const MaxSuspects = 3

// Suspects returns up to MaxSuspects diagnostics, best first. The machine should not be used afterwards.
func Suspects(problem Problem) (suspects []diagnostic.Diagnostic) {
	if !slices.ContainsFunc(problem.Tests, func(t Test) bool { return !t.Passed }) {
		return nil
	}
	// The tests have their verdicts; a search that goes wrong has no suspects.
	_ = problem.Machine.Try(func() {
		problem.Budget = cmp.Or(problem.Budget, DefaultBudget)
		l := newLab(problem)
		first := l.search(nil, problem.Budget/2)
		findings := slices.Concat(first.clues(), first.findings())
		if !first.hasCure() && !first.lacksPredicate() {
			findings = append(findings, first.pairs()...)
		}
		suspects = l.report(findings)
	})
	return suspects
}

// pairs looks for a second fault, with the most promising edits in place.
func (s *search) pairs() (findings []finding) {
	for _, first := range s.leads() {
		rest := s.search(first.patch, s.Budget/2/maxLeads)
		if rest.hasCure() {
			findings = append(findings, rest.pairFindings(first)...)
		}
	}
	return findings
}
