package harness

// After a failure, the tests are run again and again for package locate.

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"gprolog/builtins"
	"gprolog/builtins/plunit"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/locate"
	"gprolog/system/cputime"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/stream"
	"gprolog/term"
)

// The search counts inferences. These limits are for the few goals, such as
// arithmetic on huge numbers, that take long and count as one.
const (
	retrialTimeout = 500 * time.Millisecond
	searchTimeout  = 5 * time.Second
)

// Suspects returns up to three diagnostics that say which clauses make cases fail,
// given the verdict of each. With hints they also show the edits. No file is
// changed, but the suite and its machine should not be used afterwards.
func (s *Suite) Suspects(cases []Case, verdicts []plunit.Verdict, hints bool) []diagnostic.Diagnostic {
	s.Finish()
	streams := stream.Of(s.m)
	world := newRehearsal(streams.Host)
	streams.Host = world
	s.skipSleeping()
	s.Timeout, s.WhyNot, s.runner.IsHurried = retrialTimeout, false, true
	var isLate atomic.Bool
	defer cputime.After(searchTimeout, cputime.Used, func() { isLate.Store(true) })()
	open := streams.Streams()
	problem := locate.Problem{Machine: s.m, Modules: programModules(s.m), Hints: hints, Budget: s.SearchBudget}
	problem.Reset = func() {
		s.Finish()
		for _, each := range streams.Streams() {
			if !slices.Contains(open, each) {
				_ = streams.CloseStream(each) // nothing that it holds is wanted
			}
		}
		world.forget()
	}
	for i, c := range cases {
		if c.Excused || c.Hidden || verdicts[i] != plunit.Passed && verdicts[i] != plunit.Failed {
			continue
		}
		run := func() (bool, error) {
			if isLate.Load() {
				return false, locate.ErrGiveUp
			}
			s.lastError = nil
			return s.Run(c).Verdict == plunit.Passed, s.lastError
		}
		problem.Tests = append(problem.Tests, locate.Test{
			Passed: verdicts[i] == plunit.Passed, Source: c.Source, Span: c.Span, Words: s.wordsOf(c), Run: run,
		})
	}
	return locate.Suspects(problem)
}

// programModules returns those that hold neither tests nor the library.
func programModules(m *engine.Machine) []*engine.Module {
	units := plunit.Units(m)
	return slices.DeleteFunc(slices.Clone(m.Modules()), func(module *engine.Module) bool {
		return module.Library || slices.ContainsFunc(units, func(unit *plunit.Unit) bool { return unit.Module == module })
	})
}

func (s *Suite) skipSleeping() {
	sleep := s.m.Predicate(s.m.System, engine.NewFunctor(s.m.Atom("sleep"), 1))
	instant := *sleep.Builtin
	instant.Run = func(*engine.Call) bool { return true }
	s.m.DefineBuiltin(sleep, &instant)
}

// wordsOf returns a term with what a case runs and what it expects.
func (s *Suite) wordsOf(c Case) *term.Term {
	texts := []string{c.Source.Slice(c.Span)}
	if c.transcript != nil {
		texts = append([]string{c.transcript.query}, c.transcript.expected...)
	}
	words := &term.Term{Kind: term.Compound}
	for _, text := range texts {
		typed, err := query.Read(s.m, s.Module, strings.TrimRight(text, ",; "))
		if err != nil {
			continue
		}
		if test := &typed.Clause.Term; c.test != nil && test.IsRule() && len(test.Args[0].Args) > 0 {
			test.Args[0].Args = test.Args[0].Args[1:] // its name is no constant of the program
		}
		words.Args = append(words.Args, typed.Clause.Term)
	}
	return words
}

// addSuspects loads the job again on a machine that can change no file, and searches there.
func (r *jobRun) addSuspects() error {
	world := newRehearsal(host.OS(host.Standard{}))
	timeout, memory := r.limits()
	if r.report.LoadFailures > 0 {
		timeout = min(timeout, retrialTimeout) // a directive may loop
	}
	isUnreadable := false
	m, err := builtins.New(builtins.Config{Host: world, StackLimit: memory, ISO: r.ISO, Report: func(d *diagnostic.Diagnostic) {
		isUnreadable = isUnreadable || d.Severity == diagnostic.Error && strings.HasPrefix(d.Code, "syntax")
	}})
	if err != nil {
		return err
	}
	again := &jobRun{Job: r.Job, Suite: NewSuite(m, timeout), assignment: r.assignment}
	again.skipSleeping()
	cases := again.casesUntilChanged(world, r.verdicts)
	load.ReportTo(m, nil)
	// A syntax error is the first thing to mend, and has its own message.
	if !isUnreadable {
		r.report.Suspects = again.Suspects(cases, r.verdicts, r.Hints)
	}
	return m.Close()
}

// bestSuspects chooses among those of several jobs: the first of each, then the
// second of each, and so on. Jobs that test one program may name the same place.
func bestSuspects(ofJobs [][]diagnostic.Diagnostic) (best []diagnostic.Diagnostic) {
	for rank := range locate.MaxSuspects {
		for _, suspects := range ofJobs {
			if rank >= len(suspects) || len(best) == locate.MaxSuspects {
				continue
			}
			next := suspects[rank]
			isSamePlace := func(d diagnostic.Diagnostic) bool { return d.Source.Name == next.Source.Name && d.Span == next.Span }
			if !slices.ContainsFunc(best, isSamePlace) {
				best = append(best, next)
			}
		}
	}
	return best
}

// casesUntilChanged loads the program as it was at the first failure, and returns the
// cases that run on it: a later block of a Markdown file may replace its predicates.
func (r *jobRun) casesUntilChanged(world host.Host, verdicts []plunit.Verdict) (cases []Case) {
	for c := range r.allCases(world) {
		if r.hasSkippedLoad || len(cases) == len(verdicts) {
			break
		}
		r.skipsLoads = r.skipsLoads || verdicts[len(cases)] == plunit.Failed
		cases = append(cases, c)
	}
	return cases
}

// noteError keeps the first error of a hurried test, and spends no time on wording it.
func (s *Suite) noteError(err error) *diagnostic.Diagnostic {
	s.lastError = cmp.Or(s.lastError, err)
	return new(diagnostic.Diagnostic)
}
