package tabling

// While an incremental table is being filled, each call of a dynamic predicate
// or of another incremental table is recorded as a fact of a hidden predicate:
//
//	'$depends'(Module, Goal, Table)
//	'$depends'([], OtherTable, Table)
//
// So the indexes of the database find the tables that a changed clause bears
// on. Those, and all that depend on them, are stale, and are dropped.

import (
	"slices"

	"gprolog/engine"
)

var functorDepends = engine.StaticFunctor("$depends", 3)

// dependencies is the part of a machine's tables that serves incremental ones.
type dependencies struct {
	depends *engine.Predicate // nil until an incremental table is declared
	// facts holds those of each table that has any.
	facts map[*table][]*engine.Clause
	// filling counts the incomplete incremental tables, and recorded holds what they have read.
	filling  int
	recorded engine.VariantSet
	// anyFresh says that an incremental table may exist that is not stale.
	anyFresh bool
	toDrop   []*table
}

func (ts *tables) watchDatabase() {
	if ts.depends == nil {
		ts.depends = ts.m.Predicate(ts.m.System, functorDepends)
		ts.facts = map[*table][]*engine.Clause{}
		ts.m.SetDynamic(ts.depends)
		ts.m.Watch(ts)
	}
}

func (ts *tables) noteFilled() {
	ts.filling--
	if ts.filling == 0 {
		ts.m.Charge(-ts.recorded.Size())
		ts.recorded = engine.VariantSet{}
	}
}

// reader returns the table that is held to depend on what is being read. The
// members of a component depend on each other, so its leader serves for all.
func (ts *tables) reader() *table { return ts.incomplete[ts.top().leader] }

// Read implements engine.Watcher.
func (ts *tables) Read(p *engine.Predicate, arguments []engine.Cell) {
	if ts.filling == 0 {
		return
	}
	m := ts.m
	goal := m.Compound(p.Functor, arguments...)
	if !m.IsAcyclic(goal) {
		goal = m.Compound(p.Functor)
	}
	ts.record(ts.reader(), p.Module.Name, m.CopyPlain(goal))
}

// noteUse records the call of a complete incremental table.
func (ts *tables) noteUse(t *table) {
	if t.stale {
		ts.invalidate(ts.reader())
	} else {
		ts.record(ts.reader(), engine.Nil, engine.SmallInt(t.number))
	}
}

func (ts *tables) record(t *table, module, goal engine.Cell) {
	m := ts.m
	key, _ := m.KeyOfArgs(m.Compound(functorDepends, module, goal, engine.SmallInt(t.opened)))
	if _, isNew := ts.recorded.Add(m, key); isNew {
		fact := m.Compound(functorDepends, module, goal, engine.SmallInt(t.number))
		ts.facts[t] = append(ts.facts[t], m.Assert(m.System, fact, false))
	}
}

// shareDependencies links the members of a component in a ring.
func (ts *tables) shareDependencies(members []*table) {
	if ts.filling == 0 || len(members) == 1 {
		return
	}
	for i, t := range members {
		ts.record(t, engine.Nil, engine.SmallInt(members[(i+1)%len(members)].number))
	}
	if slices.ContainsFunc(members, func(t *table) bool { return t.stale }) {
		ts.invalidate(members...)
	}
}

func (ts *tables) forgetDependencies(t *table) {
	for _, fact := range ts.facts[t] {
		ts.m.Erase(fact)
	}
	delete(ts.facts, t)
}

// Changed implements engine.Watcher.
func (ts *tables) Changed(clause *engine.Clause) {
	m, p := ts.m, clause.Predicate
	switch {
	case !ts.anyFresh || p == ts.depends:
	case p.IsDynamic():
		mark := m.Mark()
		head, _ := m.LoadClause(clause)
		ts.invalidate(ts.dependents(p.Module.Name, head)...)
		m.Undo(mark)
	case !p.Module.Library: // a file is being loaded, and calls of static predicates are not recorded
		for _, t := range ts.byCall {
			if t != nil && t.incremental {
				ts.invalidate(t)
			}
		}
		ts.anyFresh = false
	}
}

func (ts *tables) dependents(module, goal engine.Cell) (found []*table) {
	m := ts.m
	for _, fact := range m.Candidates(ts.depends, m.Compound(functorDepends, module, goal)) {
		mark := m.Mark()
		head, _ := m.LoadClause(fact)
		found = append(found, ts.byCall[m.ArgOf(head, 2).SmallInt()])
		m.Undo(mark)
	}
	return found
}

// invalidate makes tables stale, with all that depend on them.
func (ts *tables) invalidate(changed ...*table) {
	if ts.depends == nil {
		return
	}
	for queue := slices.Clip(changed); len(queue) > 0; queue = queue[1:] {
		t := queue[0]
		if t.stale {
			continue
		}
		t.stale = true
		if t.incremental {
			ts.toDrop = append(ts.toDrop, t)
		}
		ts.forgetDependencies(t)
		mark := ts.m.Mark()
		queue = append(queue, ts.dependents(engine.Nil, engine.SmallInt(t.number))...)
		ts.m.Undo(mark)
	}
}

// dropStale waits until no table is being filled that could notice, so that one
// evaluation sees one set of tables.
func (ts *tables) dropStale() {
	if ts.filling > 0 || ts.toDrop[0].stage != complete {
		return
	}
	ts.toDrop = slices.DeleteFunc(ts.toDrop, func(t *table) bool {
		if t.stage == complete && ts.byCall[t.number] == t {
			ts.drop(t)
		}
		return t.stage == complete
	})
}
