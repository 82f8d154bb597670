package core

// A snapshot holds what a program can change that backtracking does not undo: its
// dynamic predicates, records, global variables and counters. With it, tests can be
// run many times from the same start.

import (
	"maps"
	"slices"
	"strings"

	"gprolog/engine"
)

// Snapshot is the lasting state of a program.
type Snapshot struct {
	clauses  map[*engine.Predicate][]savedClause
	globals  map[engine.Cell]*engine.Stored
	counters counterTable
	// current holds the clauses that each predicate had when it was last saved or restored.
	current map[*engine.Predicate][]*engine.Clause
}

type savedClause struct {
	headAndBody *engine.Stored
	origin      *engine.Origin
	// constrained is the term of a record that has constraints, or nil.
	constrained *engine.Stored
}

var snapshots = engine.NewExtension(func(*engine.Machine) *Snapshot { return new(Snapshot) })

// KeepCells makes a snapshot an engine.CellHolder.
func (s *Snapshot) KeepCells(keep func(engine.Cell)) {
	for _, clauses := range s.clauses {
		for _, c := range clauses {
			c.headAndBody.KeepCells(keep)
			if c.constrained != nil {
				c.constrained.KeepCells(keep)
			}
		}
	}
	for name, value := range s.globals {
		keep(name)
		value.KeepCells(keep)
	}
	s.counters.KeepCells(keep)
}

// TakeSnapshot replaces the machine's one snapshot, and returns it.
func TakeSnapshot(m *engine.Machine) *Snapshot {
	s := snapshots.Of(m)
	*s = Snapshot{
		clauses:  map[*engine.Predicate][]savedClause{},
		globals:  map[engine.Cell]*engine.Stored{},
		counters: maps.Clone(*counters.Of(m)),
		current:  map[*engine.Predicate][]*engine.Clause{},
	}
	for _, p := range changeablePredicates(m) {
		s.current[p] = slices.Collect(p.Clauses())
		for _, c := range s.current[p] {
			mark := m.Mark()
			headAndBody := m.Store(m.Cons(m.LoadClause(c)))
			m.Undo(mark)
			s.clauses[p] = append(s.clauses[p], savedClause{headAndBody, c.Origin, (*constrainedRecords.Of(m))[c]})
		}
	}
	for _, name := range programGlobals(m) {
		value, _ := m.GlobalValue(m.Global(name))
		s.globals[name] = m.Store(value)
	}
	return s
}

// Restore puts the state back. It returns the number of clauses that it has looked
// at, and whether anything may have changed.
func (s *Snapshot) Restore(m *engine.Machine) (clauses int, changed bool) {
	defer m.Undo(m.Mark())
	changed = s.restoreGlobals(m)
	changed = s.restoreCounters(m) || changed
	for _, p := range changeablePredicates(m) {
		clauses += p.ClauseCount()
		changed = s.restoreClauses(m, p) || changed
	}
	return clauses, changed
}

func (s *Snapshot) restoreClauses(m *engine.Machine, p *engine.Predicate) (changed bool) {
	if p.ClauseCount() == len(s.current[p]) && !slices.ContainsFunc(s.current[p], (*engine.Clause).IsErased) {
		return false
	}
	constrained := constrainedRecords.Of(m)
	for c := range p.Clauses() {
		constrained.remove(m, c)
		m.Erase(c)
	}
	for _, saved := range s.clauses[p] {
		pair := m.Load(saved.headAndBody)
		c := m.AddClause(p, m.Head(pair), m.Tail(pair), saved.origin)
		if saved.constrained != nil {
			constrained.add(m, c, m.Load(saved.constrained))
		}
	}
	s.current[p] = slices.Collect(p.Clauses())
	return true
}

// restoreGlobals takes any global variable to have changed, as its term can be changed in place.
func (s *Snapshot) restoreGlobals(m *engine.Machine) (changed bool) {
	names := programGlobals(m)
	for _, name := range names {
		m.UnsetGlobal(m.Global(name))
	}
	for name, value := range s.globals {
		m.SetGlobalForever(m.Global(name), m.Load(value))
	}
	return len(names)+len(s.globals) > 0
}

func (s *Snapshot) restoreCounters(m *engine.Machine) (changed bool) {
	table := counters.Of(m)
	if maps.Equal(*table, s.counters) {
		return false
	}
	for _, value := range *table {
		m.Charge(-value.Size())
	}
	*table = maps.Clone(s.counters)
	for _, value := range *table {
		m.Charge(value.Size())
	}
	return true
}

// changeablePredicates returns the program's dynamic predicates, and those that hold records.
func changeablePredicates(m *engine.Machine) []*engine.Predicate {
	predicates := []*engine.Predicate{m.Predicate(m.System, functorRecord), m.Predicate(m.System, functorConfinedRecord)}
	for _, module := range m.Modules() {
		if !module.Library {
			predicates = slices.AppendSeq(predicates, module.Definitions())
		}
	}
	return slices.DeleteFunc(predicates, func(p *engine.Predicate) bool { return !p.IsDynamic() })
}

// programGlobals returns the names of the global variables that are not the library's.
func programGlobals(m *engine.Machine) []engine.Cell {
	return slices.DeleteFunc(m.GlobalNames(), func(name engine.Cell) bool {
		return strings.HasPrefix(strings.TrimPrefix(m.AtomName(name), confinedPrefix), "$")
	})
}
