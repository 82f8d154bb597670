//go:build js && wasm

package main

// The Check button does what gprolog test does, for one program or one exercise.

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/builtins/plunit"
	"gprolog/internal/harness"
	"gprolog/system/halting"
	"gprolog/system/load"
)

// checking is the tests that have been run, and how each fared.
type checking struct {
	*session
	suite    *harness.Suite
	cases    []harness.Case
	verdicts []plunit.Verdict
	counts   plunit.Counts
}

func (s *session) check(p program) error {
	earlier, own := p.passages()
	suite, err := s.start(p, earlier)
	if err != nil {
		return err
	}
	suite.WhyNot = true
	c := &checking{session: s, suite: suite}
	earlierUnits := len(suite.UnitCases())
	for _, passage := range append(own, p.otherTranscripts(own)...) {
		if passage.Program == nil {
			c.run(passage.Case)
		} else if err := s.consult(passage.Program); err != nil {
			return err
		}
	}
	units := suite.UnitCases()
	for _, test := range units[min(earlierUnits, len(units)):] {
		c.run(test)
	}
	suite.Finish()
	if s.wasStopped {
		return &halting.Interrupted{}
	}
	c.conclude()
	return nil
}

// otherTranscripts returns those in a program's comments or, for an exercise, those
// that the reader has changed or deleted.
func (p program) otherTranscripts(own []harness.Passage) (others []harness.Passage) {
	if p.Blocks == nil {
		for _, c := range harness.TranscriptCases(p.source()) {
			others = append(others, harness.Passage{Case: c})
		}
		return others
	}
	_, set := harness.Passages("exercise", []harness.Block{{Text: p.Exercise, IsProgram: true}})
	return slices.DeleteFunc(set, func(t harness.Passage) bool {
		isKept := func(o harness.Passage) bool { return o.Query == t.Query && o.Expected == t.Expected }
		return t.Program != nil || slices.ContainsFunc(own, isKept)
	})
}

func (c *checking) run(test harness.Case) {
	if c.wasStopped {
		return
	}
	load.ReportTo(c.m, nil) // a transcript may expect a warning
	outcome := c.suite.Run(test)
	load.ReportTo(c.m, c.report)
	c.cases, c.verdicts = append(c.cases, test), append(c.verdicts, outcome.Verdict)
	c.counts[outcome.Verdict]++
	if outcome.Verdict == plunit.Failed && !c.wasStopped {
		c.report(outcome.Problem)
	}
}

func (c *checking) reportSuspects() {
	if c.loadError != nil && strings.HasPrefix(c.loadError.Code, "syntax") {
		return // that comes first, and has its own message
	}
	load.ReportTo(c.m, nil)
	c.problems = 0
	for _, suspect := range c.suite.Suspects(c.cases, c.verdicts, false) {
		c.report(&suspect)
	}
}

func (c *checking) conclude() {
	passed, failed := c.counts[plunit.Passed], c.counts[plunit.Failed]
	tally := fmt.Sprintf("%d of %d passed.", passed, passed+failed)
	switch {
	case passed+failed == 0:
		c.send(event{Kind: "note", Text: "There is nothing to check. Write a query and its answers in a comment:\n% ?- X is 1 + 1.\n% X = 2."})
	case failed > 0:
		c.reportSuspects()
		c.send(event{Kind: "failed", Text: tally})
	case c.loadError != nil:
		c.send(event{Kind: "failed", Text: tally + " The program has errors."})
	default:
		c.send(event{Kind: "passed", Text: tally})
	}
}
