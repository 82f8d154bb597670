package plunit

// The predicates of library(plunit): the directives that mark a unit, and the
// report that run_tests/0,1 prints.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/catalog"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/syntax"
)

func beginTests(c *engine.Call) bool {
	l := load.MustBeLoading(c, "begin_tests")
	name := NameOf(c.Machine, c.MustCallable(c.Arg(0)))
	prefix := ""
	if l.Module.Sealed {
		prefix = c.AtomName(l.Module.Name) + "_" // so that the unit's name is secret too
	}
	module := c.Module(c.Atom(prefix + "plunit_" + name))
	for outer := l.Module; outer != nil; outer = outer.Parent {
		if outer == module {
			c.RaiseWithMessage(c.Term("permission_error", c.Atom("open"), c.Atom("unit_test"), c.Arg(0)),
				"it is open already; is end_tests/1 missing?")
		}
	}
	options := engine.Nil
	if c.Arity() == 2 {
		options = c.Arg(1)
	}
	module.Parent, module.Sealed, l.Module = l.Module, l.Module.Sealed, module
	*syntax.QuotingIn(c.Machine, module) = syntax.Quoting{}
	for _, f := range TestFunctors {
		d := load.DeclarationOf(c.Machine, c.Predicate(module, f))
		d.Discontiguous, d.Multifile = true, true
	}
	origin := &engine.Origin{Source: l.Source, Span: l.Clause.Span, Wording: new(engine.Wording)}
	Declare(c.Machine, &Unit{Name: name, Module: module, Origin: origin}, options)
	return true
}

func endTests(c *engine.Call) bool {
	l := load.MustBeLoading(c, "end_tests")
	if name := NameOf(c.Machine, c.Arg(0)); !strings.HasSuffix(c.AtomName(l.Module.Name), "plunit_"+name) || l.Module.Parent == nil {
		c.RaiseWithMessage(c.Term("permission_error", c.Atom("close"), c.Atom("unit_test"), c.Arg(0)),
			"the name must be that of the last begin_tests/1,2")
	}
	for _, unit := range Units(c.Machine) {
		if unit.Module != l.Module {
			continue
		}
		for _, test := range unit.Tests(c.Machine) {
			if test.Fault != nil {
				load.Report(c.Machine, test.Fault)
			}
		}
	}
	l.Module = l.Module.Parent
	return true
}

// testRun is one call of run_tests/0,1.
type testRun struct {
	Runner
	counts Counts
}

func runTests(c *engine.Call) bool {
	m := c.Machine
	r := testRun{Runner: Runner{Machine: m, Explain: func(err error) *diagnostic.Diagnostic { return load.Explain(m, err, nil) }}}
	registries.Of(m).fixmes = nil
	if c.Arity() == 0 || c.Arg(0) == c.Atom("all") {
		for _, unit := range Units(m) {
			r.runUnit(unit, unit.Tests(m))
		}
	} else {
		for _, spec := range argument.OneOrList(m, c.Arg(0)) {
			r.runUnit(selectTests(m, spec))
		}
	}
	if r.counts[Failed] > 0 || !settingsFor(m, m.User).silent {
		report.Inform(m, r.counts.String())
	}
	if settingsFor(m, m.User).cleanup {
		forget(m)
	}
	return r.counts[Failed] == 0
}

// selectTests finds Unit, Unit:Test or Unit:ListOfTests.
func selectTests(m *engine.Machine, spec engine.Cell) (*Unit, []*Test) {
	name, selection := m.MustCallable(spec), engine.Cell(0)
	if m.FunctorOf(spec) == engine.FunctorQualified {
		name, selection = m.MustCallable(m.ArgOf(spec, 0)), m.ArgOf(spec, 1)
	}
	units := Units(m)
	i := slices.IndexFunc(units, func(unit *Unit) bool { return unit.Name == NameOf(m, name) })
	if i < 0 {
		m.ExistenceError("unit_test", name)
	}
	tests := units[i].Tests(m)
	if selection == 0 || selection.IsVar() {
		return units[i], tests
	}
	wanted := map[string]bool{}
	for _, each := range argument.OneOrList(m, selection) {
		wanted[NameOf(m, each)] = true
	}
	return units[i], slices.DeleteFunc(tests, func(test *Test) bool { return !wanted[test.Name] })
}

func (r *testRun) runUnit(unit *Unit, tests []*Test) {
	if len(tests) == 0 {
		return
	}
	if start := r.Begin(unit); start.Verdict != Passed {
		r.report(start.Problem)
		r.counts[start.Verdict] += len(tests)
		return
	}
	var counts Counts
	for _, test := range tests {
		for _, outcome := range r.Run(test) {
			r.report(outcome.Problem)
			r.noteFixme(test, outcome.Verdict)
			counts[outcome.Verdict]++
			r.counts[outcome.Verdict]++
		}
	}
	r.report(r.End(unit))
	if !settingsFor(r.Machine, unit.Module).silent {
		report.Inform(r.Machine, fmt.Sprintf("PL-Unit: %s: %s", unit.Name, counts.Details()))
	}
}

func (r *testRun) noteFixme(test *Test, verdict Verdict) {
	result, ran := map[Verdict]string{Passed: "passed", Unfixed: "failed"}[verdict]
	if test.fixme != "" && ran {
		place := test.Origin.Source.Place(test.Origin.Span.Start)
		state := registries.Of(r.Machine)
		state.fixmes = append(state.fixmes, fmt.Sprintf("%s: test %s %s; fixme: %s", place, test.Name, result, test.fixme))
	}
}

func testReport(c *engine.Call) bool {
	if c.AtomArg(0) != "fixme" {
		c.DomainError("report_class", c.Arg(0))
	}
	for _, line := range registries.Of(c.Machine).fixmes {
		report.Inform(c.Machine, line)
	}
	return true
}

func (r *testRun) report(d *diagnostic.Diagnostic) {
	if d != nil && d.Severity == diagnostic.Hint {
		report.Inform(r.Machine, d.Error())
	} else if d != nil {
		load.Report(r.Machine, d)
	}
}

// loadTestFiles loads the file x.plt beside each x.pl that is loaded.
func loadTestFiles(c *engine.Call) bool {
	for _, file := range load.Files(c.Machine) {
		tests := c.Atom(file.Path + "t")
		if _, exists := load.FindSource(c.Machine, tests); exists && file.Loaded && !file.Library {
			load.Load(c.Machine, cmp.Or(file.Module, c.User), tests, load.Options{IfChanged: true})
		}
	}
	return true
}

// Sections are the predicates of this topic.
var Sections = []catalog.Section{
	{Title: "Unit tests", Builtins: assignmentBuiltins},
	{Title: "Unit tests", Builtins: predicates},
}

var predicates = []engine.Builtin{
	{
		Head:    "begin_tests(+Unit)",
		Doc:     "As a directive, starts a unit, in which each clause for test(Name) or test(Name, Options) is a test.",
		Example: "?- catch(begin_tests(lists), error(Error, _), true).\nError = context_error(nodirective, begin_tests).",
		Effect:  engine.Lasting,
		Run:     beginTests,
	},
	{
		Head:    "begin_tests(+Unit, +Options)",
		Doc:     "Starts a unit with the options blocked/1, condition/1, setup/1, cleanup/1, timeout/1, occurs_check/1 or points/1.",
		Example: "?- catch(begin_tests(lists, []), error(Error, _), true).\nError = context_error(nodirective, begin_tests).",
		Effect:  engine.Lasting,
		Run:     beginTests,
	},
	{
		Head:    "end_tests(+Unit)",
		Doc:     "As a directive, ends the unit that begin_tests/1,2 started.",
		Example: "?- catch(end_tests(lists), error(Error, _), true).\nError = context_error(nodirective, end_tests).",
		Effect:  engine.Lasting,
		Run:     endTests,
	},
	{
		Head:    "run_tests",
		Doc:     "Runs every unit that is loaded, and fails if a test does.",
		Example: "?- run_tests.\n% No tests to run\ntrue.",
		Effect:  engine.Lasting,
		Run:     runTests,
	},
	{
		Head:    "run_tests(+Which)",
		Doc:     "Runs a Unit, a Unit:Test, or a list of those, and fails if a test does.",
		Example: "?- catch(run_tests(lists), error(Error, _), true).\nError = existence_error(unit_test, lists).",
		Effect:  engine.Lasting,
		Run:     runTests,
	},
	{
		Head:    "load_test_files(+Options)",
		Doc:     "For each file name.pl that is loaded, loads name.plt if there is one. Options are ignored.",
		Example: "?- load_test_files([]).\ntrue.",
		Effect:  engine.Lasting,
		Run:     loadTestFiles,
	},
	{
		Head: "set_test_options(+Options)",
		Doc: "Sets timeout/1 and occurs_check/1 for every test. load(never) skips later units, cleanup(true) forgets units after a run, " +
			"and silent(true) reports only what goes wrong.",
		Example: "?- set_test_options([silent(true)]).\ntrue.",
		Effect:  engine.Lasting,
		Run:     setTestOptions,
	},
	{
		Head:    "test_report(+Class)",
		Doc:     "With the class fixme, tells how each test that is so marked fared in the last run.",
		Example: "?- test_report(fixme).\ntrue.",
		Effect:  engine.Writes,
		Run:     testReport,
	},
}
