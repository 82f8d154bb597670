package builtins

// The predicates of library(plunit). Package plunit runs the tests; here are the
// directives that mark a unit, and the report that run_tests/0,1 prints.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gprolog/builtins/plunit"
	"gprolog/diagnostic"
	"gprolog/engine"
)

func beginTests(c *engine.Call) bool {
	l := mustBeLoading(c, "begin_tests")
	name := plunit.NameOf(c.Machine, c.MustCallable(c.Arg(0)))
	prefix := ""
	if l.module.Sealed {
		prefix = c.AtomName(l.module.Name) + "_" // so that the unit's name is secret too
	}
	module := c.Module(c.Atom(prefix + "plunit_" + name))
	for outer := l.module; outer != nil; outer = outer.Parent {
		if outer == module {
			c.RaiseWithMessage(c.Term("permission_error", c.Atom("open"), c.Atom("unit_test"), c.Arg(0)),
				"it is open already; is end_tests/1 missing?")
		}
	}
	options := engine.Nil
	if c.Arity() == 2 {
		options = c.Arg(1)
	}
	module.Parent, module.Sealed, l.module = l.module, l.module.Sealed, module
	for _, f := range plunit.TestFunctors {
		d := loadedProgram.Of(c.Machine).declarationOf(c.Predicate(module, f))
		d.discontiguous, d.multifile = true, true
	}
	origin := &engine.Origin{Source: l.Source, Span: l.Clause.Span}
	plunit.Declare(c.Machine, &plunit.Unit{Name: name, Module: module, Origin: origin}, options)
	return true
}

func endTests(c *engine.Call) bool {
	l := mustBeLoading(c, "end_tests")
	if name := plunit.NameOf(c.Machine, c.Arg(0)); !strings.HasSuffix(c.AtomName(l.module.Name), "plunit_"+name) || l.module.Parent == nil {
		c.RaiseWithMessage(c.Term("permission_error", c.Atom("close"), c.Atom("unit_test"), c.Arg(0)),
			"the name must be that of the last begin_tests/1,2")
	}
	for _, unit := range plunit.Units(c.Machine) {
		if unit.Module != l.module {
			continue
		}
		for _, test := range unit.Tests(c.Machine) {
			if test.Fault != nil {
				Report(c.Machine, test.Fault)
			}
		}
	}
	l.module = l.module.Parent
	return true
}

// testRun is one call of run_tests/0,1.
type testRun struct {
	plunit.Runner
	counts plunit.Counts
}

func runTests(c *engine.Call) bool {
	m := c.Machine
	r := testRun{Runner: plunit.Runner{Machine: m, Explain: func(err error) *diagnostic.Diagnostic { return Explain(m, err, nil) }}}
	if c.Arity() == 0 || c.Arg(0) == c.Atom("all") {
		for _, unit := range openUnits(m) {
			r.runUnit(unit, unit.Tests(m))
		}
	} else {
		for _, spec := range oneOrList(m, c.Arg(0)) {
			r.runUnit(selectTests(m, spec))
		}
	}
	inform(m, r.counts.String())
	return r.counts[plunit.Failed] == 0
}

// openUnits leaves out those by which the program is being marked.
func openUnits(m *engine.Machine) []*plunit.Unit {
	return slices.DeleteFunc(plunit.Units(m), func(unit *plunit.Unit) bool { return unit.Module.Sealed })
}

// selectTests finds Unit, Unit:Test or Unit:ListOfTests.
func selectTests(m *engine.Machine, spec engine.Cell) (*plunit.Unit, []*plunit.Test) {
	name, selection := m.MustCallable(spec), engine.Cell(0)
	if m.FunctorOf(spec) == engine.FunctorQualified {
		name, selection = m.MustCallable(m.ArgOf(spec, 0)), m.ArgOf(spec, 1)
	}
	units := openUnits(m)
	i := slices.IndexFunc(units, func(unit *plunit.Unit) bool { return unit.Name == plunit.NameOf(m, name) })
	if i < 0 {
		m.ExistenceError("unit_test", name)
	}
	tests := units[i].Tests(m)
	if selection == 0 || selection.IsVar() {
		return units[i], tests
	}
	wanted := map[string]bool{}
	for _, each := range oneOrList(m, selection) {
		wanted[plunit.NameOf(m, each)] = true
	}
	return units[i], slices.DeleteFunc(tests, func(test *plunit.Test) bool { return !wanted[test.Name] })
}

func (r *testRun) runUnit(unit *plunit.Unit, tests []*plunit.Test) {
	if len(tests) == 0 {
		return
	}
	if start := r.Begin(unit); start.Verdict != plunit.Passed {
		r.report(start.Problem)
		r.counts[start.Verdict] += len(tests)
		return
	}
	var counts plunit.Counts
	for _, test := range tests {
		for _, outcome := range r.Run(test) {
			r.report(outcome.Problem)
			counts[outcome.Verdict]++
			r.counts[outcome.Verdict]++
		}
	}
	r.report(r.End(unit))
	inform(r.Machine, fmt.Sprintf("PL-Unit: %s: %s", unit.Name, counts.Details()))
}

func (r *testRun) report(d *diagnostic.Diagnostic) {
	if d != nil && d.Severity == diagnostic.Hint {
		inform(r.Machine, d.Error())
	} else if d != nil {
		Report(r.Machine, d)
	}
}

// loadTestFiles loads the file x.plt beside each x.pl that is loaded.
func loadTestFiles(c *engine.Call) bool {
	for _, file := range slices.Clone(loadedProgram.Of(c.Machine).files) {
		tests := c.Atom(file.path + "t")
		if _, exists := findSource(c.Machine, tests); exists && file.loaded && !file.library {
			loadSpec(c.Machine, cmp.Or(file.module, c.User), tests, loadOptions{ifChanged: true})
		}
	}
	return true
}

func init() {
	declare("Unit tests", []engine.Builtin{
		{
			Head:    "begin_tests(+Unit)",
			Doc:     "As a directive, starts a unit, in which each clause for test(Name) or test(Name, Options) is a test.",
			Example: "?- catch(begin_tests(lists), error(Error, _), true).\nError = context_error(nodirective, begin_tests).",
			Run:     beginTests,
		},
		{
			Head:    "begin_tests(+Unit, +Options)",
			Doc:     "Starts a unit with the options blocked/1, condition/1, setup/1, cleanup/1 or points/1.",
			Example: "?- catch(begin_tests(lists, []), error(Error, _), true).\nError = context_error(nodirective, begin_tests).",
			Run:     beginTests,
		},
		{
			Head:    "end_tests(+Unit)",
			Doc:     "As a directive, ends the unit that begin_tests/1,2 started.",
			Example: "?- catch(end_tests(lists), error(Error, _), true).\nError = context_error(nodirective, end_tests).",
			Run:     endTests,
		},
		{
			Head:    "run_tests",
			Doc:     "Runs every unit that is loaded, and fails if a test does.",
			Example: "?- run_tests.\n% No tests to run\ntrue.",
			Run:     runTests,
		},
		{
			Head:    "run_tests(+Which)",
			Doc:     "Runs a Unit, a Unit:Test, or a list of those, and fails if a test does.",
			Example: "?- catch(run_tests(lists), error(Error, _), true).\nError = existence_error(unit_test, lists).",
			Run:     runTests,
		},
		{
			Head:    "load_test_files(+Options)",
			Doc:     "For each file name.pl that is loaded, loads name.plt if there is one. Options are ignored.",
			Example: "?- load_test_files([]).\ntrue.",
			Run:     loadTestFiles,
		},
		{
			Head:    "set_test_options(+Options)",
			Doc:     "Does nothing, so that suites which tune SWI-Prolog's report still load.",
			Example: "?- set_test_options([silent(true)]).\ntrue.",
			Run:     func(c *engine.Call) bool { c.ListArg(0); return true },
		},
	})
}
