package core

// Many programs call retract/1 on a predicate that they never declare, and then
// call that predicate. In SWI-Prolog the call fails, as the predicate has become dynamic.

import "gprolog/engine"

// searched holds the predicates whose callers have been looked for, since each
// search reads every rule of a module.
var searched = engine.NewExtension(func(*engine.Machine) *map[*engine.Predicate]bool {
	return &map[*engine.Predicate]bool{}
})

// declareIfCalled makes f dynamic in a module that has no definition of it, but calls it.
func declareIfCalled(m *engine.Machine, module *engine.Module, f engine.Functor) {
	if m.ISO || module.IsTrusted() || f.Arity() > engine.MaxPredicateArity {
		return
	}
	p, done := m.Predicate(module, f), *searched.Of(m)
	if visible := m.Visible(module, f); visible != nil && visible.Module.Library {
		return
	}
	var isMissed bool
	if m.HasAdopted(module, f) {
		isMissed = m.Resolve(module, f) == nil
	} else {
		isMissed = !done[p] && hasCaller(m, module, f)
	}
	if isMissed {
		m.SetDynamic(p)
	} else {
		done[p] = true
	}
}

func hasCaller(m *engine.Machine, module *engine.Module, f engine.Functor) bool {
	for p := range module.Definitions() {
		for clause := range p.Clauses() {
			if !clause.IsFact() && calls(m, clause, f) {
				return true
			}
		}
	}
	return false
}

func calls(m *engine.Machine, clause *engine.Clause, f engine.Functor) bool {
	defer m.Undo(m.Mark())
	_, body := m.LoadClause(clause)
	for goals := []engine.Cell{body}; len(goals) > 0; {
		goal := goals[len(goals)-1]
		goals = goals[:len(goals)-1]
		switch called := m.FunctorOf(goal); {
		case called == f:
			return true
		case called == engine.FunctorNot, engine.IsControl(called) && called != engine.FunctorQualified:
			goals = m.AppendArgs(goals, goal)
		}
	}
	return false
}
