package locate

// Each edit must find the dynamic predicates and the global variables as the
// first one did, whatever the tests have done to them since.

import (
	"slices"
	"strings"

	"gprolog/engine"
)

type savedClause struct {
	*engine.Stored
	origin *engine.Origin
}

// state is what a machine held when the search began.
type state struct {
	facts   map[*engine.Predicate][]savedClause
	globals map[engine.Cell]*engine.Stored
	// seen holds the clauses that each dynamic predicate had before the latest tests.
	seen map[*engine.Predicate][]*engine.Clause
}

var states = engine.NewExtension(func(*engine.Machine) *state { return new(state) })

func (s *state) KeepCells(keep func(engine.Cell)) {
	for _, clauses := range s.facts {
		for _, c := range clauses {
			c.KeepCells(keep)
		}
	}
	for name, value := range s.globals {
		keep(name)
		value.KeepCells(keep)
	}
}

func dynamicPredicates(m *engine.Machine) (predicates []*engine.Predicate) {
	for _, module := range m.Modules() {
		if module.Library {
			continue
		}
		for p := range module.Definitions() {
			if p.IsDynamic() {
				predicates = append(predicates, p)
			}
		}
	}
	return predicates
}

// ownGlobals returns the names of the global variables that are not the library's.
func ownGlobals(m *engine.Machine) []engine.Cell {
	return slices.DeleteFunc(m.GlobalNames(), func(name engine.Cell) bool { return strings.HasPrefix(m.AtomName(name), "$") })
}

func saveState(m *engine.Machine) *state {
	s := states.Of(m)
	*s = state{map[*engine.Predicate][]savedClause{}, map[engine.Cell]*engine.Stored{}, map[*engine.Predicate][]*engine.Clause{}}
	for _, p := range dynamicPredicates(m) {
		s.seen[p] = slices.Collect(p.Clauses())
		for c := range p.Clauses() {
			mark := m.Mark()
			s.facts[p] = append(s.facts[p], savedClause{m.Store(m.Cons(m.LoadClause(c))), c.Origin})
			m.Undo(mark)
		}
	}
	for _, name := range ownGlobals(m) {
		value, _ := m.GlobalValue(m.Global(name))
		s.globals[name] = m.Store(value)
	}
	return s
}

// restore returns the number of clauses that it has looked at, and whether anything had changed.
func (s *state) restore(m *engine.Machine) (size int, changed bool) {
	mark := m.Mark()
	for _, p := range dynamicPredicates(m) {
		size += p.ClauseCount()
		if p.ClauseCount() == len(s.seen[p]) && !slices.ContainsFunc(s.seen[p], (*engine.Clause).IsErased) {
			continue
		}
		changed = true
		for c := range p.Clauses() {
			m.Erase(c)
		}
		for _, c := range s.facts[p] {
			pair := m.Load(c.Stored)
			m.AddClause(p, m.Head(pair), m.Tail(pair), c.origin)
		}
		s.seen[p] = slices.Collect(p.Clauses())
	}
	for _, name := range ownGlobals(m) {
		changed = true
		m.UnsetGlobal(m.Global(name))
	}
	for name, value := range s.globals {
		m.SetGlobalForever(m.Global(name), m.Load(value))
	}
	m.Undo(mark)
	return size, changed
}
