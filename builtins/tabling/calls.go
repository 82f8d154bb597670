package tabling

// Calling a tabled predicate. The key of a call is that of its module and goal.
// Its result, which answers are unified with, is answer(Variable...); with modes
// that is paired with the aggregated arguments.

import "gprolog/engine"

var (
	atomAnswer      = engine.StaticAtom("answer")
	functorEvaluate = engine.StaticFunctor("evaluate", 4)
	functorSolve    = engine.StaticFunctor("solve", 3)
)

// callOf returns Module:Goal for a call with these arguments, and overwrites those that are aggregated.
func (d *declaration) callOf(m *engine.Machine, arguments []engine.Cell) engine.Cell {
	for i, mode := range d.modes {
		if mode.kind != indexed {
			arguments[i] = engine.Nil
		}
	}
	p := d.predicate
	return m.Compound(engine.FunctorQualified, p.Module.Name, m.Compound(p.Functor, arguments...))
}

func templateOf(m *engine.Machine, variables []engine.Cell) engine.Cell {
	return m.Compound(engine.NewFunctor(atomAnswer, len(variables)), variables...)
}

// call is what a call of a tabled predicate does, or if negated tnot/1 of one.
func (ts *tables) call(c *engine.Call, d *declaration, arguments []engine.Cell, negated bool) bool {
	if len(ts.toDrop) > 0 {
		ts.dropStale()
	}
	var wanted engine.Cell
	if d.hasModes() {
		wanted = d.aggregatedIn(c.Machine, arguments)
	}
	call := d.callOf(c.Machine, arguments)
	key, variables := c.KeyOfArgs(call)
	number, isNew := ts.calls.Add(c.Machine, key)
	if isNew {
		ts.byCall = append(ts.byCall, nil)
	}
	template := templateOf(c.Machine, variables)
	result := template
	if negated {
		result = atomNegated
	} else if d.hasModes() {
		result = c.Compound(engine.FunctorPair, template, wanted)
	}
	if t := ts.byCall[number]; t != nil {
		return ts.answer(c, t, result)
	}

	goal := c.ArgOf(call, 1)
	if d.hasModes() {
		d.freeAggregated(c.Machine, arguments)
		goal = c.Compound(d.predicate.Functor, arguments...)
		template = c.Compound(engine.FunctorPair, template, d.aggregatedIn(c.Machine, arguments))
	}
	ts.open(&table{declaration: d, number: number, ground: template == atomAnswer})
	return c.Become(ts.library, c.Compound(functorEvaluate, engine.SmallInt(number), goal, template, result))
}

// callNumbered returns a copy of a call, as callOf gave it.
func (ts *tables) callNumbered(number int) engine.Cell {
	call := ts.m.Compound(engine.FunctorQualified)
	ts.m.UnifyArgs(call, ts.calls.Key(number))
	return call
}

// goalOf returns a copy of the call with some number, and the template of its answers.
func (ts *tables) goalOf(number int) (goal, template engine.Cell) {
	m := ts.m
	call := ts.callNumbered(number)
	p := m.Predicate(m.Module(m.ArgOf(call, 0)), m.FunctorOf(m.ArgOf(call, 1)))
	arguments := m.AppendArgs(nil, m.ArgOf(call, 1))
	ts.declarations[p].freeAggregated(m, arguments)
	return m.Qualify(p.Module, m.Compound(p.Functor, arguments...)), templateOf(m, m.Variables(call))
}

// answer gives the answers of t, now or when it has them.
func (ts *tables) answer(c *engine.Call, t *table, result engine.Cell) bool {
	if t.stage != complete {
		return ts.await(c, t, result)
	}
	if t.incremental && ts.filling > 0 {
		ts.noteUse(t)
	}
	return ts.answerFrom(c, t, result)
}

// answerFrom gives the answers of a complete table.
func (ts *tables) answerFrom(c *engine.Call, t *table, result engine.Cell) bool {
	switch {
	case result == atomNegated:
		return ts.negate(t)
	case t.answers.Len() == 1:
		return ts.give(t, 0, result)
	case t.answers.Len() == 0 || ts.forward(c, t, 0, result):
		return false
	}
	c.KeepArgs(result)
	return c.Enumerate(t.answers.Len(), func(c *engine.Call, i int) bool { return ts.give(t, i, c.Arg(0)) })
}

// runClauses starts the clauses of a table with no delays.
func (ts *tables) runClauses(c *engine.Call, t *table) bool {
	if ts.delays() != engine.Nil {
		ts.setDelays(engine.Nil)
	}
	return c.FunctorOf(c.Arg(1)) == t.predicate.Functor && c.CallClauses(t.predicate, c.Arg(1))
}

// addAnswer fails, to look for the next answer, unless the table's clauses need go no further.
func (ts *tables) addAnswer(c *engine.Call, t *table) bool {
	if t.stage == complete {
		return false
	}
	if t.hasModes() {
		return ts.aggregate(c, t)
	}
	key, _ := c.KeyOfArgs(c.Arg(1))
	if delays := ts.delays(); delays == engine.Nil && t.doubts == nil {
		ts.addTrue(t, key)
	} else {
		ts.addBatch()
		i, isNew := ts.add(t, key)
		ts.noteSupport(t, i, isNew, delays)
	}
	return t.ground && t.stage == running && t.hasTrueAnswer()
}

// add returns the number of an answer in t, and whether it is new.
func (ts *tables) add(t *table, answer engine.Key) (number int, isNew bool) {
	number, isNew = t.answers.Add(ts.m, answer)
	if isNew {
		ts.announce(t)
	}
	return number, isNew
}

// finish follows the clauses of a table. If the table leads its component it
// resumes consumers, on backtracking, until the component is complete. Then it
// answers the table's caller.
func (ts *tables) finish(c *engine.Call, t *table) bool {
	if t.stage == complete || ts.top().leader != t.position {
		t.stage = max(t.stage, waiting)
		return ts.answer(c, t, c.Arg(3))
	}
	t.stage = feeding
	ts.addBatch()
	if next := ts.nextConsumer(); next != nil {
		c.Retry(finishAgain)
		return ts.resume(c, next)
	}
	if goal, ok := ts.unvisited(t.rounds); ok {
		c.Retry(finishAgain)
		return c.Become(ts.library, goal)
	}
	members := ts.incomplete[t.position:]
	ts.settle(members)
	if !ts.isLastRound(t) {
		return c.Become(ts.library, c.Compound(functorEvaluate, c.Arg(0), c.Arg(1), c.Arg(2), c.Arg(3)))
	}
	ts.shareDependencies(members)
	ts.close(t, true)
	return ts.answer(c, t, c.Arg(3))
}

func finishAgain(c *engine.Call) bool { return onTable((*tables).finish)(c) }
