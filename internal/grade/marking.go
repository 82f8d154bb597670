package grade

// Marking one submission. The tests are loaded first, into a sealed module, so
// nothing that the submission does can change how they are read. Then the
// machine is confined and given the submission's disk in place of the real one.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gprolog/builtins"
	"gprolog/builtins/plunit"
	"gprolog/engine"
	"gprolog/internal/grade/policy"
	"gprolog/internal/harness"
	"gprolog/system/arithmetic"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/stream"
)

type marking struct {
	*harness.Suite
	m      *engine.Machine
	advice string
}

// mark runs the tests from r.From on, unless one leaves the machine unfit for more.
func mark(r request, send func(event)) error {
	m, err := builtins.New(builtins.Config{Host: host.OS(host.Standard{}), StackLimit: r.Memory, ISO: r.ISO, Quiet: true})
	if err != nil {
		return err
	}
	// Nothing that is left unwritten matters, as a submission can write no file.
	defer func() { _ = m.Close() }()
	k := &marking{Suite: harness.NewSuite(m, r.Timeout), m: m}
	k.Module, k.Strict, k.WhyNot = policy.TestModule(m), true, r.Explain
	cases, err := k.loadTests(string(r.Tests))
	if err != nil {
		return err
	}
	k.watchForUnprovided()
	// Each test gets random numbers that no submission has chosen or seen.
	seed := arithmetic.DrawSeed(m)
	var loaded event
	if stream.Of(m).Attach(host.Confined(host.Standard{}, nil)); len(r.Submission) == 0 {
		for _, c := range cases {
			loaded.Plan = append(loaded.Plan, Result{Name: c.Name, MaxPoints: c.Points})
		}
	} else if files, err := openSubmission(string(r.Submission), string(r.Tests)); err != nil {
		loaded.Messages = "error: " + err.Error() + "\n"
	} else {
		defer files.close()
		loaded.Messages = k.loadSubmission(files)
	}
	send(loaded)
	for i := r.From; i < len(cases); i++ {
		c := cases[i]
		arithmetic.Seed(m, fmt.Sprint(seed, " ", i))
		result := k.run(c)
		if result.Passed && len(r.Submission) == 0 {
			k.advice = k.adviceOnPassing(c)
		}
		crowded := !result.Passed && k.IsCrowded()
		send(event{Result: &result, Advice: k.advice, GaveUp: crowded})
		if k.advice = ""; crowded {
			break
		}
	}
	return nil
}

func (k *marking) loadTests(path string) ([]harness.Case, error) {
	source, err := harness.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if messages, ok := k.LoadTests(source); !ok {
		return nil, fmt.Errorf("the tests have errors:\n%s", strings.TrimSpace(policy.WithoutSecrets(messages)))
	}
	cases := append(k.UnitCases(), harness.TranscriptCases(source)...)
	if cases = slices.DeleteFunc(cases, func(c harness.Case) bool { return c.Excused }); len(cases) == 0 {
		return nil, errors.New(path + " has no tests")
	}
	return cases, k.m.Try(func() { policy.Confine(k.m, plunit.AssignmentOf(k.m)) })
}

// loadSubmission returns the messages about it. Whatever does load is marked.
func (k *marking) loadSubmission(files *submission) string {
	stream.Of(k.m).Attach(host.Confined(host.Standard{}, files))
	names, err := files.programs()
	if err != nil {
		return "error: " + err.Error() + "\n"
	}
	messages, _ := k.Load(func() (first error) {
		for _, name := range names {
			// One file may have loaded another already.
			if err := load.EnsureLoaded(k.m, "/"+name); err != nil && first == nil {
				first = err
			}
			if k.IsOutOfTime() {
				break
			}
		}
		return first
	})
	return policy.WithoutSecrets(messages)
}

func (k *marking) run(c harness.Case) Result {
	result := Result{Name: c.Name, MaxPoints: c.Points}
	switch outcome := k.Run(c); {
	case outcome.Verdict == plunit.Passed:
		result.Passed, result.Points = true, c.Points
	case outcome.Problem != nil:
		result.Message, result.Details = policy.WithoutSecrets(outcome.Problem.Message), policy.WithoutSecrets(outcome.Problem.Render(false))
	default:
		result.fail("its condition does not hold, or its forall has no answer")
	}
	return result
}

// watchForUnprovided notices a submission that calls a predicate of the tests.
func (k *marking) watchForUnprovided() {
	m, usual := k.m, k.m.Unknown
	m.Unknown = func(p *engine.Predicate) bool {
		if own := m.Visible(k.Module, p.Functor); own != nil && own.Module == k.Module && m.IsConfined(p.Module) {
			name := report.Name(m.IndicatorOf(p.Functor))
			k.advice = fmt.Sprintf("a submission calls %s, which only the tests define; if it is meant to, add :- provide([%s]).", name, name)
		}
		return usual != nil && usual(p)
	}
}

// adviceOnPassing says how to mend a test that an empty program passes.
func (k *marking) adviceOnPassing(c harness.Case) string {
	var answerers []string
	for _, f := range k.Mentions(c) {
		p := k.m.Resolve(k.Module, f)
		if name := report.Name(k.m.IndicatorOf(f)); p != nil && !k.m.IsProtected(f) && !slices.Contains(answerers, name) {
			answerers = append(answerers, name)
		}
	}
	advice := fmt.Sprintf("%s: an empty submission passes the test %s\n  ", c.Source.Place(c.Span.Start), c.Name)
	if answerers == nil {
		return advice + "Make it call the submission. If it expects an error, name that error: a missing definition raises one too."
	}
	advice += fmt.Sprintf("Say what the submission must define, by adding :- exercise([%s]).", strings.Join(answerers, ", "))
	if len(answerers) > 1 {
		advice += " Leave out those that only check the answer."
	}
	return advice
}
