// Package plunit runs unit tests written for SWI-Prolog's library(plunit).
//
// A unit is a module, and its tests are that module's clauses for test/1 and
// test/2, which the loader adds like any others. Running one is a few nested
// queries: its condition, set-up, body, check and clean-up.
package plunit

import (
	"cmp"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/writer"
)

// Unit is the tests between begin_tests/1,2 and end_tests/1.
type Unit struct {
	Name   string
	Module *engine.Module
	// Origin is the directive that began the unit.
	Origin  *engine.Origin
	options *engine.Stored
}

type registry struct {
	units     []*Unit
	withdrawn []*Unit
	settings  settings
	fixmes    []string // what the last run found of tests marked fixme
}

var registries = engine.NewExtension(func(*engine.Machine) *registry { return new(registry) })

func (r *registry) KeepCells(keep func(engine.Cell)) {
	for _, unit := range slices.Concat(r.units, r.withdrawn) {
		unit.options.KeepCells(keep)
	}
}

// Units returns the units that have been loaded, in order.
func Units(m *engine.Machine) []*Unit { return slices.Clone(registries.Of(m).units) }

// Declare adds a unit, in place of any that has the same module.
func Declare(m *engine.Machine, unit *Unit, options engine.Cell) {
	if o, fault := parseOptions(m, options); fault != "" || !o.suitsUnit() {
		m.DomainError("test_option", options)
	}
	if settingsFor(m, unit.Module).skipLoading {
		return
	}
	unit.options = m.Store(options)
	m.Charge(unit.options.Size())
	r := registries.Of(m)
	if i := slices.IndexFunc(r.units, func(old *Unit) bool { return old.Module == unit.Module }); i >= 0 {
		m.Charge(-r.units[i].options.Size())
		r.units[i] = unit
		return
	}
	r.units = append(r.units, unit)
}

// forget drops the units that run_tests/0 would run.
func forget(m *engine.Machine) {
	r := registries.Of(m)
	for _, unit := range r.units {
		m.Charge(-unit.options.Size())
	}
	r.units = nil
}

// Withdraw puts the units loaded so far out of the program's reach. Go code that
// holds one can still run it.
func Withdraw(m *engine.Machine) {
	r := registries.Of(m)
	r.withdrawn = append(r.withdrawn, r.units...)
	r.units = nil
}

// TestFunctors are the predicates whose clauses are tests.
var TestFunctors = [...]engine.Functor{engine.StaticFunctor("test", 1), engine.StaticFunctor("test", 2)}

// Test is one test of a unit.
type Test struct {
	Name   string
	Origin *engine.Origin
	// Points is what the test is worth. It is 1 unless the test or its unit says otherwise.
	Points float64
	// Excused is set for a test that is blocked or marked fixme.
	Excused bool
	// Hidden is set if students are to see only its result.
	Hidden bool
	// Fault, if not nil, says what is wrong with its options.
	Fault *diagnostic.Diagnostic

	fixme  string // the reason, if it is so marked
	unit   *Unit
	clause *engine.Clause
}

// Tests returns the unit's tests in the order in which they were written.
func (u *Unit) Tests(m *engine.Machine) []*Test {
	var tests []*Test
	file := map[*diagnostic.Source]int{}
	for _, f := range TestFunctors {
		for clause := range m.Predicate(u.Module, f).Clauses() {
			if clause.Origin == nil {
				continue
			}
			if _, seen := file[clause.Origin.Source]; !seen {
				file[clause.Origin.Source] = len(file)
			}
			tests = append(tests, u.test(m, clause))
		}
	}
	slices.SortStableFunc(tests, func(a, b *Test) int {
		return cmp.Or(file[a.Origin.Source]-file[b.Origin.Source], int(a.Origin.Span.Start-b.Origin.Span.Start))
	})
	return tests
}

func (u *Unit) test(m *engine.Machine, clause *engine.Clause) *Test {
	t := &Test{Origin: clause.Origin, Points: 1, unit: u, clause: clause}
	mark := m.Mark()
	head, _ := m.LoadClause(clause)
	t.Name = NameOf(m, m.ArgOf(head, 0))
	for _, list := range []engine.Cell{m.Load(u.options), optionsOf(m, head)} {
		o, fault := parseOptions(m, list)
		t.Excused = t.Excused || o.blocked != 0 || o.fixme != 0
		t.Hidden = t.Hidden || o.hidden
		if o.fixme != 0 {
			t.fixme = NameOf(m, o.fixme)
		}
		if o.points != nil {
			t.Points = *o.points
		}
		if fault != "" {
			t.Fault = message(t.Origin, diagnostic.Error, "test "+t.Name+" "+fault)
		}
	}
	m.Undo(mark)
	return t
}

// NameOf returns the name of a unit or a test as text.
func NameOf(m *engine.Machine, name engine.Cell) string {
	names := map[engine.Cell]string{}
	for _, v := range m.Variables(name) {
		names[v] = "_"
	}
	return writer.Text(m, name, writer.Options{Names: names})
}

func optionsOf(m *engine.Machine, head engine.Cell) engine.Cell {
	if m.FunctorOf(head).Arity() == 1 {
		return engine.Nil
	}
	return m.ArgOf(head, 1)
}
