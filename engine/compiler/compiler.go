// Package compiler turns clauses into the instructions of package ops.
//
// A clause's body first becomes a tree of goals (goals.go). Code is then made for
// its head and each goal in turn (clause.go), with variables kept in registers for
// as long as no call overwrites them (registers.go). A predicate gets a decision
// tree that chooses among its clauses (dispatch.go).
//
// The compiler recurses on a clause, whose size is bounded; the engine interprets
// a larger one from its stored form.
package compiler

import (
	"gprolog/engine"
	"gprolog/engine/ops"
)

// Compiler is what an engine.Config needs. It has no state.
type Compiler struct{}

// machine gives the compiler's own methods to the machine that it works for.
type machine struct{ *engine.Machine }

const maxCompiledSize = 4000 // subterms

// Clause is part of engine.Compiler.
func (Compiler) Clause(em *engine.Machine, clause *engine.Clause, first engine.Cell) (code *engine.Code) {
	m := machine{em}
	m.WithClause(clause, func(head, body engine.Cell) {
		if !m.isCompilable(head, body) {
			return
		}
		goals := m.withShortcuts(m.withFindallsInLine(m.parseBody(nil, clause.Predicate.Module, body)))
		if first != 0 {
			goals = append([]goal{{kind: goalCall, term: first, at: body, callee: m.Predicate(m.System, m.FunctorOf(first))}}, goals...)
		}
		c := compiler{
			m: m, written: clause, loadedAt: head, named: map[engine.Cell]*variable{}, held: map[int]bool{},
			onFailure: ops.FailStub, onlyTests: true,
		}
		c.clause(m.Deref(head), goals)
		code = c.finish()
	})
	return code
}

func (m machine) isCompilable(head, body engine.Cell) bool {
	room := maxCompiledSize
	var count func(engine.Cell)
	count = func(c engine.Cell) {
		for i := 0; i < m.FunctorOf(c).Arity() && room > 0; i++ {
			room--
			count(m.ArgOf(c, i))
		}
	}
	count(m.Deref(head))
	count(m.Deref(body))
	return room > 0
}

// Choice is part of engine.Compiler.
func (Compiler) Choice(em *engine.Machine, p *engine.Predicate, clauses []engine.Compiled) *engine.Code {
	d := newDispatcher(machine{em}, p)
	guards := make([]*guard, len(clauses))
	for i, clause := range clauses {
		guards[i] = new(guard)
		if !em.NoIndexing && len(clauses) > 1 {
			guards[i] = d.m.readGuard(clause.Clause, &d.spots)
		}
		guards[i].Compiled = clause
	}
	d.shape.Entry = d.resolve(d.root(guards))
	return d.finish()
}

func tagOf(c engine.Cell) engine.Cell { return c & (1<<ops.TagBits - 1) }
