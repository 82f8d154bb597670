package grade

// Marking one submission. The tests are loaded first, into a sealed module, so
// nothing that the submission does can change how they are read. Then the
// machine is confined and given the submission's disk in place of the real one.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"gprolog/builtins"
	"gprolog/builtins/plunit"
	"gprolog/engine"
	"gprolog/internal/grade/class"
	"gprolog/internal/grade/policy"
	"gprolog/internal/harness"
	"gprolog/system/arithmetic"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/stream"
)

// marking is a machine that holds the tests and one version of a submission.
type marking struct {
	*harness.Suite
	*request
	m     *engine.Machine
	cases []harness.Case
	// seed gives each test random numbers that no submission has chosen or seen.
	seed string
	choice
	// loaded is the report of loading, and next that of the test being run.
	loaded, next event
}

// withMarking loads the tests and the submission on a new machine, for use.
func withMarking(r *request, unpacker *class.Unpacker, use func(*marking)) error {
	m, err := builtins.New(builtins.Config{Host: host.OS(host.Standard{}), StackLimit: r.Memory, ISO: r.ISO, Quiet: true})
	if err != nil {
		return err
	}
	// Nothing that is left unwritten matters, as a submission can write no file.
	defer func() { _ = m.Close() }()
	k := &marking{Suite: harness.NewSuite(m, r.Limit), request: r, m: m, seed: r.Seed}
	k.Seal()
	if err := k.loadTests(string(r.Tests)); err != nil {
		return err
	}
	if k.seed == "" {
		k.seed = fmt.Sprint(arithmetic.DrawSeed(m))
	}
	stream.Of(m).Attach(host.Confined(host.Standard{}, nil))
	if r.Submission != nil {
		k.loadSubmission(unpacker.Unpack(r.Submission, r.Encoding))
	}
	use(k)
	return nil
}

// runTests runs the tests that are asked for, unless one leaves the machine unfit for more.
func (k *marking) runTests(send func(event)) {
	k.loaded.Seed = k.seed
	if k.Submission == nil {
		for _, c := range k.cases {
			k.loaded.Plan = append(k.loaded.Plan, Result{Name: c.Name, MaxPoints: c.Points, Hidden: c.Hidden})
		}
	}
	send(k.loaded)
	k.watchUnknownCalls()
	for i := k.From; i < len(k.cases); i++ {
		c := k.cases[i]
		if c.Hidden && k.OnlyVisible {
			send(event{Result: &Result{Name: c.Name, Hidden: true}})
			continue
		}
		k.reseed(i)
		k.run(c)
		send(k.next)
		if k.next.GaveUp {
			return
		}
	}
}

func (k *marking) reseed(test int) { arithmetic.Seed(k.m, fmt.Sprint(k.seed, " ", test)) }

func (k *marking) loadTests(path string) error {
	source, err := harness.ReadFile(path)
	if err != nil {
		return err
	}
	if messages, ok := k.LoadTests(source); !ok {
		return fmt.Errorf("the tests have errors:\n%s", strings.TrimSpace(messages))
	}
	k.cases = append(k.UnitCases(), harness.TranscriptCases(source)...)
	k.cases = slices.DeleteFunc(k.cases, func(c harness.Case) bool { return c.Excused })
	if len(k.cases) == 0 {
		return errors.New(path + " has no tests")
	}
	return k.m.Try(func() { policy.Confine(k.m, plunit.AssignmentOf(k.m)) })
}

// loadSubmission loads the version that is asked for. Whatever does load is marked.
func (k *marking) loadSubmission(disk *class.Disk) {
	required := sync.OnceValue(k.unresolvedNames)
	k.choice = choice{disk: disk, review: disk.Problems, isRequired: func(name engine.Indicator) bool {
		return k.m.IsExpected(name) || required()[name]
	}}
	k.choose(k.request)
	stream.Of(k.m).Attach(host.Confined(host.Standard{}, disk))
	ofTests := len(load.Files(k.m))
	var failure error
	messages, _ := k.Load(func() error {
		for _, name := range k.files() {
			// One file may have loaded another already.
			if err := load.EnsureLoaded(k.m, "/"+name); failure == nil {
				failure = err
			}
			if k.IsOutOfTime() {
				break
			}
		}
		k.importRequired()
		return failure
	})
	switch {
	case k.WasCutShort():
		k.flag("loading was cut short by the time limit")
	case failure != nil:
		k.flag("loading was cut short by an error")
	case strings.Contains(messages, "[syntax-unclosed-comment]"):
		k.flag("loading was cut short by a comment that is never closed")
	case slices.ContainsFunc(load.Files(k.m)[ofTests:], func(file *load.File) bool { return file.EndsEarly }):
		k.flag("loading was cut short by the clause end_of_file")
	case len(k.ownDefinitions()) == 0:
		k.flag("no Prolog found")
	}
	if strings.Contains(messages, "[missing-file]") {
		k.doubts = append(k.doubts, "it needs a file that was not handed in")
	}
	k.doubtReplacements()
	for _, reason := range k.review {
		messages += "warning: " + reason + "\n"
	}
	k.loaded = event{Messages: messages, Review: k.review, Versions: k.versions}
}

// importRequired lets the tests see what they need of a module that only another module has loaded.
func (k *marking) importRequired() {
	m := k.m
	for _, file := range load.Files(m) {
		if !m.IsConfined(file.Module) {
			continue
		}
		for _, f := range load.InterfaceOf(m, file.Module).Predicates {
			seen, exported := m.Visible(m.User, f), m.Visible(file.Module, f)
			if (seen == nil || seen.Module.Library) && exported != nil && k.isRequired(m.IndicatorOf(f)) {
				m.Import(m.User, f, exported)
			}
		}
	}
}

func (k *marking) files() []string { return k.versions[min(k.Version, len(k.versions)-1)] }

// unresolvedNames returns the terms in the tests that neither they nor the library define.
func (k *marking) unresolvedNames() map[engine.Indicator]bool {
	names := map[engine.Indicator]bool{}
	for _, c := range k.cases {
		for _, f := range k.Mentions(c) {
			// If a library cannot be loaded, the test will say so.
			_ = k.m.Try(func() { names[k.m.IndicatorOf(f)] = k.m.LookUp(k.Module, f) == nil })
		}
	}
	return names
}

// run runs a test, and leaves the report of it in next.
func (k *marking) run(c harness.Case) {
	result := Result{Name: c.Name, MaxPoints: c.Points, Hidden: c.Hidden}
	k.next = event{Result: &result}
	k.WhyNot = k.Explain && !c.Hidden
	outcome := k.Run(c)
	if outcome.Verdict == plunit.Passed {
		result.Passed, result.Points = true, c.Points
		if k.Submission == nil {
			k.next.Advice = k.adviceOnPassing(c)
		}
		return
	}
	result.Message, result.Details = harness.Reworded(outcome.Problem.Message), harness.Reworded(outcome.Problem.Render(false))
	k.next.Instance = k.FailedInstance()
	k.next.GaveUp = k.IsCrowded()
	k.next.Review = append(k.next.Review, k.doubts...)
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
