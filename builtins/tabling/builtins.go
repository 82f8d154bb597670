package tabling

// The builtins that library/tabling.pl and library/wfs.pl drive.

import (
	"gprolog/engine"
	"gprolog/system/catalog"
)

// Sections are the predicates of this topic. A Table is the number of its call.
var Sections = []catalog.Section{{Title: "Tabling", Builtins: []engine.Builtin{
	{Head: "$table(+Head, +Modes, +Incremental, +Declaration)", Run: onTables((*tables).declare)},
	{Head: "$untable(+Head)", Run: onTables(func(ts *tables, c *engine.Call) bool {
		module, head := c.GoalArg(0)
		ts.untable(c.Predicate(module, c.FunctorOf(head)))
		return true
	})},
	{Head: "$abolish_tables", Run: func(c *engine.Call) bool {
		state.Of(c.Machine).abolishAll()
		return true
	}},
	{Head: "$abolish_tables(+Goal)", Run: onTables((*tables).abolishMatching)},
	{Head: "$table_of(+Goal, -Table)", Run: onTables((*tables).tableOf)},
	{Head: "$tables(-Pairs)", Run: onTables((*tables).list)},

	{Head: "$run_clauses(+Table, +Goal)", Run: onTable((*tables).runClauses)},
	{Head: "$add_answer(+Table, +Answer)", Run: onTable((*tables).addAnswer)},
	{Head: "$improve(+Table, +Number, +Value)", Run: onTable((*tables).improveJoined)},
	{Head: "$finish(+Table, +Goal, +Answer, ?Result)", Run: onTable((*tables).finish)},

	{Head: "$tnot(+Goal)", Run: onTables((*tables).tnot)},
	{Head: "$delays(-Delays)", Run: func(c *engine.Call) bool { return c.UnifyArg(0, state.Of(c.Machine).delays()) }},
	{Head: "$set_delays(+Delays)", Run: func(c *engine.Call) bool {
		state.Of(c.Machine).setDelays(c.Arg(0))
		return true
	}},
	{Head: "$delayed_goals(+Delays, -Goals)", Run: onTables((*tables).delayedGoals)},
	{Head: "$residual_rules(+Delays, +Limit, -Rules)", Run: onTables((*tables).residualRules)},
}}}

func onTables(run func(*tables, *engine.Call) bool) func(*engine.Call) bool {
	return func(c *engine.Call) bool { return run(state.Of(c.Machine), c) }
}

// onTable makes a builtin whose first argument names a table. It fails if an exception has dropped that.
func onTable(run func(*tables, *engine.Call, *table) bool) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		ts := state.Of(c.Machine)
		t := ts.tableNumbered(c.Arg(0))
		return t != nil && run(ts, c, t)
	}
}

// declare tables a predicate. It is given a mode for each argument.
func (ts *tables) declare(c *engine.Call) bool {
	module, head := c.GoalArg(0)
	p := c.Predicate(module, c.FunctorOf(head))
	d := &declaration{predicate: p, incremental: c.Arg(2) == engine.True, text: c.AtomArg(3)}
	for _, term := range c.ListArg(1) {
		given := mode{computed, c.Store(term)}
		if kind, ok := modeKinds[c.AtomName(c.FunctorOf(term).Name())]; ok {
			given = mode{kind: kind}
		}
		d.modes = append(d.modes, given)
		if given.kind != indexed {
			d.aggregated = append(d.aggregated, given)
		}
	}
	if len(d.modes) != p.Functor.Arity() {
		return c.DomainError("tabled_modes", c.Arg(1))
	}
	if d.incremental {
		ts.watchDatabase()
	}
	ts.library, ts.solve = c.Context(), c.Predicate(c.Context(), functorSolve)
	ts.untable(p)
	ts.declarations[p] = d
	c.Wrap(p, func(c *engine.Call) bool {
		arguments := make([]engine.Cell, 0, 8)
		for i := range d.modes {
			arguments = append(arguments, c.Arg(i))
		}
		return ts.call(c, d, arguments, false)
	})
	return true
}

func (ts *tables) untable(p *engine.Predicate) {
	if d := ts.declarations[p]; d != nil {
		ts.abolishIf(func(t *table) bool { return t.declaration == d })
		ts.m.Wrap(p, nil)
	}
}

// declarationOf returns nil unless p is a tabled predicate.
func (ts *tables) declarationOf(p *engine.Predicate) *declaration {
	if p == nil || !p.IsWrapped() {
		return nil
	}
	return ts.declarations[p]
}

// Declaration returns what followed the word table in the declaration of p, if it is tabled.
func Declaration(m *engine.Machine, p *engine.Predicate) (string, bool) {
	if d := state.Of(m).declarationOf(p); d != nil {
		return d.text, true
	}
	return "", false
}

// tabledGoalArg returns the goal in the first argument, and its declaration or nil.
func (ts *tables) tabledGoalArg(c *engine.Call) (*declaration, engine.Cell) {
	module, goal := c.GoalArg(0)
	return ts.declarationOf(c.Resolve(module, c.FunctorOf(goal))), goal
}

// abolishMatching abolishes the tables whose calls unify with a goal.
func (ts *tables) abolishMatching(c *engine.Call) bool {
	d, goal := ts.tabledGoalArg(c)
	if d == nil {
		return true
	}
	call := c.CopyPlain(d.callOf(c.Machine, c.AppendArgs(nil, goal)))
	ts.abolishIf(func(t *table) bool {
		if t.declaration != d {
			return false
		}
		defer c.Undo(c.Mark())
		return c.Unify(call, ts.callNumbered(t.number))
	})
	return true
}

// tableOf finds the table whose call is a variant of a goal.
func (ts *tables) tableOf(c *engine.Call) bool {
	d, goal := ts.tabledGoalArg(c)
	if d == nil {
		return false
	}
	key, _ := c.KeyOfArgs(d.callOf(c.Machine, c.AppendArgs(nil, goal)))
	n, ok := ts.calls.Find(key)
	return ok && ts.byCall[n] != nil && c.UnifyInt(1, n)
}

// list gives Goal-Table for each table of the program.
func (ts *tables) list(c *engine.Call) bool {
	var pairs []engine.Cell
	for _, t := range ts.byCall {
		if t != nil && !t.predicate.Module.IsTrusted() {
			goal, _ := ts.goalOf(t.number)
			pairs = append(pairs, c.Compound(engine.FunctorPair, goal, engine.SmallInt(t.number)))
		}
	}
	return c.UnifyArg(0, c.List(pairs...))
}
