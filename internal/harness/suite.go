// Package harness runs tests, which are plunit units and transcripts of the
// REPL. It serves gprolog test, gprolog grade and the project's own tests.
package harness

import (
	"errors"
	"strings"
	"time"

	"gprolog/builtins/plunit"
	"gprolog/builtins/tools"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/check"
	"gprolog/system/explain"
	"gprolog/system/halting"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/syntax"
	"gprolog/term"
)

// Suite runs tests on one machine, each within a time limit, and keeps what
// they print from reaching the user.
type Suite struct {
	// Module is where the queries of transcripts are run.
	Module  *engine.Module
	Timeout time.Duration
	// WhyNot asks for an explanation of each unexpected failure.
	WhyNot bool
	// Strict is for programs that may cheat: no text that they print counts as
	// an answer, they have no say in how answers are written, and a skipped test fails.
	Strict bool
	// SearchBudget is the work that Suspects may do, in inferences; 0 is locate.DefaultBudget.
	SearchBudget int64

	m      *engine.Machine
	output recorder
	runner plunit.Runner
	// timeouts counts the times that the limit has been reached.
	timeouts int
	// unit is the unit that has begun and not ended, and start what came of beginning it.
	unit  *plunit.Unit
	start plunit.Outcome
	// lastError is what made a test fail, while the runner is hurried.
	lastError error
	// asJSON has Load give each message as a line of JSON.
	asJSON bool
}

// NewSuite returns a suite for the tests of the program in m.
func NewSuite(m *engine.Machine, timeout time.Duration) *Suite {
	tools.UseChecker(m, check.Loaded)
	s := &Suite{m: m, Module: m.User, Timeout: timeout}
	s.runner = plunit.Runner{Machine: m, Explain: s.explain}
	return s
}

// Case is a test that is ready to be run.
type Case struct {
	Name   string
	Source *diagnostic.Source
	Span   term.Span
	Points float64
	// Excused is set for a test that cannot fail: it is blocked or marked fixme,
	// or is a query whose answers are not given.
	Excused bool
	// Hidden is set if students are to see only its result.
	Hidden bool

	unit       *plunit.Unit
	test       *plunit.Test
	transcript *transcript
}

// UnitCases returns the tests of every unit that is loaded.
func (s *Suite) UnitCases() (cases []Case) {
	for _, unit := range plunit.Units(s.m) {
		for _, test := range unit.Tests(s.m) {
			cases = append(cases, Case{
				Name: unit.Name + ":" + test.Name, Source: test.Origin.Source, Span: test.Origin.Span,
				Points: test.Points, Excused: test.Excused, Hidden: test.Hidden, unit: unit, test: test,
			})
		}
	}
	return cases
}

// TranscriptCases returns the transcripts of a Prolog or Markdown file.
func TranscriptCases(source *diagnostic.Source) []Case { return casesAmong(passagesIn(source)) }

func casesAmong(passages []passage) (cases []Case) {
	for _, p := range passages {
		if p.transcript != nil {
			cases = append(cases, p.transcript.asCase())
		}
	}
	return cases
}

func (t *transcript) asCase() Case {
	return Case{
		Name: "?- " + strings.Join(strings.Fields(t.query), " "), Source: t.source, Span: t.span,
		Points: 1, Excused: len(t.expected) == 0, transcript: t,
	}
}

// Run runs a case. The cases of a unit must be run together, and Finish called after the last.
func (s *Suite) Run(c Case) (outcome plunit.Outcome) {
	if c.unit != s.unit {
		s.Finish()
	}
	var input string
	if c.transcript != nil {
		input = c.transcript.input
	}
	if err := s.limited(strings.NewReader(input), func() { outcome = s.outcomeOf(c) }); err != nil {
		failure := plunit.Failure(c.Source, c.Span, "test "+c.Name+" was stopped")
		outcome = plunit.Outcome{Verdict: plunit.Failed, Problem: plunit.Because(failure, s.explain(err))}
	}
	if s.Strict && outcome.Verdict == plunit.Skipped && !c.Excused {
		failure := plunit.Failure(c.Source, c.Span, "test "+c.Name+" failed: its condition does not hold, or its forall has no answer")
		outcome = plunit.Outcome{Verdict: plunit.Failed, Problem: failure}
	}
	var lines []string
	for _, each := range s.takeOutput() {
		lines = append(lines, each.text)
	}
	if outcome.Verdict == plunit.Failed && lines != nil {
		problem := *outcome.Problem
		problem.Notes = append(problem.Notes, plunit.Block("printed", abridge(lines)))
		outcome.Problem = &problem
	}
	return outcome
}

func (s *Suite) outcomeOf(c Case) plunit.Outcome {
	switch {
	case c.transcript == nil:
		return s.unitOutcome(c)
	case c.Excused:
		return plunit.Outcome{Verdict: plunit.Skipped}
	}
	if problem := s.replay(c.transcript); problem != nil {
		return plunit.Outcome{Verdict: plunit.Failed, Problem: problem}
	}
	return plunit.Outcome{Verdict: plunit.Passed}
}

// unitOutcome returns one outcome for a test, however often forall/1 runs it.
func (s *Suite) unitOutcome(c Case) plunit.Outcome {
	if s.unit == nil {
		s.start = s.runner.Begin(c.unit)
		s.unit = c.unit
	}
	if s.start.Verdict != plunit.Passed {
		return s.start
	}
	s.runner.WhyNot = nil
	if s.WhyNot {
		s.runner.WhyNot = func(module *engine.Module, goal engine.Cell, start engine.Moment) string {
			return s.whyNot(module, syntax.Term{Cell: goal}, start)
		}
	}
	worst := plunit.Outcome{Verdict: plunit.Skipped}
	for i, outcome := range s.runner.Run(c.test) {
		switch {
		case outcome.Verdict == plunit.Failed:
			// The message quotes the instance, so the shortest is about the smallest.
			if worst.Verdict != plunit.Failed || len(outcome.Problem.Message) < len(worst.Problem.Message) {
				worst, s.runner.Instance = outcome, i
			}
		case outcome.Verdict != plunit.Skipped && worst.Problem == nil:
			worst = outcome
		}
	}
	return worst
}

// Finish cleans up after the last unit that was run.
func (s *Suite) Finish() {
	if unit := s.unit; unit != nil && s.start.Verdict == plunit.Passed {
		// Its tests have their verdicts, whatever the clean-up does.
		_ = s.limited(strings.NewReader(""), func() { _ = s.runner.End(unit) })
		s.output.take()
	}
	s.unit = nil
}

// Mentions returns the name and arity of each term in a case that could be a goal.
func (s *Suite) Mentions(c Case) (functors []engine.Functor) {
	text := c.Source.Slice(c.Span)
	if c.transcript != nil {
		text = c.transcript.query
	}
	typed, err := query.Read(s.m, s.Module, text)
	if err != nil {
		return nil
	}
	goal := &typed.Clause.Term
	if goal.Is(":-", 2) {
		goal = &goal.Args[1]
	}
	for t := range goal.Subterms() {
		if t.Kind == term.Compound && !term.NeedsQuotes(t.Text) && term.IsWord(t.Text) {
			functors = append(functors, engine.NewFunctor(s.m.Atom(t.Text), len(t.Args)))
		}
	}
	return functors
}

func (s *Suite) explain(err error) *diagnostic.Diagnostic {
	if s.runner.IsHurried {
		return s.noteError(err)
	}
	return s.clarify(err, load.Explain(s.m, err, nil))
}

// clarify rewords the message for an error that means something else in a test.
func (*Suite) clarify(err error, d *diagnostic.Diagnostic) *diagnostic.Diagnostic {
	if limit, ok := errors.AsType[*timeLimit](err); ok {
		d.Code, d.Message = "time-limit", limit.Error()
	} else if halt, ok := errors.AsType[*halting.Halt](err); ok {
		return &diagnostic.Diagnostic{Code: "halt-ignored", Message: "the program called " + halt.Error()}
	}
	return d
}

func isStop(err error) bool {
	_, isException := errors.AsType[*engine.Exception](err)
	return !isException
}

// whyNot returns what whynot/1 says of a goal that was run at start.
func (s *Suite) whyNot(module *engine.Module, goal syntax.Term, start engine.Moment) (reason string) {
	// The test has failed already; an explanation that goes wrong is left out.
	_ = s.m.Try(func() {
		question := explain.Ask(s.m, module, goal)
		question.Past = s.m.EditsSince(start)
		if picture, err := explain.WhyNot(question); err == nil {
			reason = picture.Text()
		}
	})
	return reason
}
