package tabling

// Calling a tabled predicate, and the builtins that library/tabling.pl drives.

import (
	"gprolog/engine"
	"gprolog/system/catalog"
)

var (
	atomAnswer      = engine.StaticAtom("answer")
	functorEvaluate = engine.StaticFunctor("evaluate", 4)
	functorSolve    = engine.StaticFunctor("solve", 3)
)

// Sections are the predicates of this topic.
var Sections = []catalog.Section{{Title: "Tabling", Builtins: steps}}

// These are the steps of an evaluation. A Table is the number of its call.
var steps = []engine.Builtin{
	{Head: "$table(:Head, +Moded, +Incremental, +Declaration)", Run: declare},
	{Head: "$untable(:Head)", Run: func(c *engine.Call) bool {
		module, head := c.GoalArg(0)
		c.Wrap(c.Predicate(module, c.FunctorOf(head)), nil)
		return true
	}},
	{Head: "$abolish_tables", Run: func(c *engine.Call) bool {
		state.Of(c.Machine).abolish()
		return true
	}},
	{Head: "$run_clauses(+Table, +Goal)", Run: func(c *engine.Call) bool {
		t := tableArg(c)
		return t != nil && c.FunctorOf(c.Arg(1)) == t.predicate.Functor && c.CallClauses(t.predicate, c.Arg(1))
	}},
	{Head: "$add_answer(+Table, +Answer)", Run: addAnswer},
	{Head: "$best_values(+Table, +Answer, -Values)", Run: bestValues},
	{Head: "$improve(+Table, +Answer, +Values)", Run: improve},
	{Head: "$feed_consumers(+Table)", Run: feedConsumers},
	{Head: "$answers(+Table, ?Answer)", Run: func(c *engine.Call) bool {
		t := tableArg(c)
		return t != nil && answer(c, c.Context(), t, c.Arg(1))
	}},
}

// tableArg returns the table that the first argument names; nil if an exception has dropped it.
func tableArg(c *engine.Call) *table {
	if ts, n := state.Of(c.Machine), c.IntArg(0); 0 <= n && n < len(ts.byCall) {
		return ts.byCall[n]
	}
	return nil
}

// declare tables a predicate. Moded lists the arguments, from 0, that are not indexed.
func declare(c *engine.Call) bool {
	module, head := c.GoalArg(0)
	p, library := c.Predicate(module, c.FunctorOf(head)), c.Context()
	isModed := make([]bool, p.Functor.Arity())
	for _, i := range c.ListArg(1) {
		isModed[min(max(c.MustInt(i), 0), len(isModed)-1)] = true
	}
	d := &declaration{isModed: isModed, incremental: c.Arg(2) == engine.True, text: c.AtomArg(3)}
	state.Of(c.Machine).declarations[p] = d
	c.Wrap(p, func(c *engine.Call) bool { return call(c, library, p, d) })
	return true
}

// Declaration returns what followed the word table in the declaration of p, if it is tabled.
func Declaration(m *engine.Machine, p *engine.Predicate) (string, bool) {
	if d := state.Of(m).declarations[p]; d != nil && p.IsWrapped() {
		return d.text, true
	}
	return "", false
}

// call is what a call of a tabled predicate does.
func call(c *engine.Call, library *engine.Module, p *engine.Predicate, d *declaration) bool {
	isModed := d.isModed
	arguments, wanted, values := make([]engine.Cell, 0, 8), make([]engine.Cell, 0, 4), make([]engine.Cell, 0, 4)
	for i, moded := range isModed {
		arguments = append(arguments, c.Arg(i))
		if moded {
			wanted = append(wanted, arguments[i])
			arguments[i] = engine.Nil
		}
	}
	ts := state.Of(c.Machine)
	if d.incremental {
		ts.dropStale()
	}
	key := c.Compound(engine.NewFunctor(p.Functor.Name(), len(arguments)+1), append(arguments, p.Module.Name)...)
	number, isNew := ts.calls.Add(c.Machine, key)
	if isNew {
		ts.byCall = append(ts.byCall, nil)
	}
	variables := c.Variables(key)
	template := c.Compound(engine.NewFunctor(atomAnswer, len(variables)), variables...)
	result := template
	if len(wanted) > 0 {
		result = c.Compound(engine.FunctorPair, template, c.List(wanted...))
	}
	if t := ts.byCall[number]; t != nil {
		return answer(c, library, t, result)
	}

	for i, moded := range isModed {
		if moded {
			arguments[i] = c.NewVar()
			values = append(values, arguments[i])
		}
	}
	if len(wanted) > 0 {
		template = c.Compound(engine.FunctorPair, template, c.Cons(p.Module.Name, c.List(values...)))
	}
	goal := c.Compound(functorEvaluate, engine.SmallInt(number), c.Compound(p.Functor, arguments...), template, result)
	t := &table{predicate: p, number: number, moded: len(wanted) > 0}
	ts.open(t)
	if d.incremental {
		ts.incremental = append(ts.incremental, t)
	}
	// If an exception or Ctrl-C comes before the evaluation is over, this is undone.
	// The trail may keep this long after the table is abolished, so it holds only its place.
	position, opened := t.position, t.opened
	c.OnBacktrack(func() {
		if position < len(ts.incomplete) && ts.incomplete[position].opened == opened && !ts.incomplete[position].evaluated {
			ts.close(ts.incomplete[position], false)
		}
	})
	return c.Become(library, goal)
}

// answer gives the answers of a complete table, or else suspends the call.
func answer(c *engine.Call, library *engine.Module, t *table, result engine.Cell) bool {
	if t.complete {
		if t.answers.Len() == 1 {
			return t.unify(c.Machine, 0, result)
		}
		c.KeepArgs(result)
		return c.Enumerate(t.answers.Len(), func(c *engine.Call, i int) bool { return t.unify(c.Machine, i, c.Arg(0)) })
	}
	continuation, ok := c.Capture(c.Predicate(library, functorSolve))
	if !ok {
		return c.RaiseWithMessage(
			c.Term("permission_error", c.Atom("negate"), c.Atom("incomplete_table"), c.IndicatorTerm(t.predicate.Functor)),
			"its answers depend on a negation, if-then-else or findall/3 of itself")
	}
	ts := state.Of(c.Machine)
	waiting := &consumer{table: t, call: c.Store(c.Compound(engine.FunctorPair, result, continuation))}
	ts.charge(t, waiting.call.Size())
	t.consumers = append(t.consumers, waiting)
	ts.dependOn(t)
	ts.schedule(waiting)
	return false
}

// unify unifies result with answer i.
func (t *table) unify(m *engine.Machine, i int, result engine.Cell) bool {
	if t.moded {
		return m.Unify(result, m.Load(t.best[i]))
	}
	return t.answers.Unify(m, i, result)
}

// addAnswer and improve always fail, to look for the next answer.
func addAnswer(c *engine.Call) bool {
	if t := tableArg(c); t != nil && !t.complete && !t.moded {
		if _, isNew := t.answers.Add(c.Machine, c.Arg(1)); isNew {
			state.Of(c.Machine).announce(t)
		}
	}
	return false
}

// bestValues unifies its last argument with Answer-Values as the table has it, or fails.
func bestValues(c *engine.Call) bool {
	t := tableArg(c)
	if t == nil || !t.moded {
		return false
	}
	i, ok := t.answers.Find(c.Machine, c.Arg(1))
	return ok && t.unify(c.Machine, i, c.Arg(2))
}

func improve(c *engine.Call) bool {
	t, ts := tableArg(c), state.Of(c.Machine)
	if t == nil || t.complete || !t.moded {
		return false
	}
	best := c.Store(c.Compound(engine.FunctorPair, c.Arg(1), c.Arg(2)))
	ts.charge(t, best.Size()+4)
	i, isNew := t.answers.Add(c.Machine, c.Arg(1))
	if isNew {
		t.best, t.latest = append(t.best, nil), append(t.latest, 0)
	} else {
		ts.charge(t, -t.best[i].Size())
	}
	t.best[i], t.latest[i], t.news = best, int32(len(t.news)), append(t.news, int32(i))
	ts.announce(t)
	return false
}

// feedConsumers resumes consumers, on backtracking, for as long as the table
// leads its component. It never returns: each continuation ends in failure.
func feedConsumers(c *engine.Call) bool {
	t, ts := tableArg(c), state.Of(c.Machine)
	if t == nil || t.complete {
		return false
	}
	if !ts.isLeader(t) {
		t.evaluated = true
		return false
	}
	waiting := ts.nextConsumer()
	if waiting == nil {
		ts.close(t, true)
		return false
	}
	c.Retry(feedConsumers)
	suspended := c.Load(waiting.call)
	c.Resume(c.ArgOf(suspended, 1))
	c.KeepArgs(c.ArgOf(suspended, 0))
	var feed func(*engine.Call) bool
	feed = func(c *engine.Call) bool {
		if !waiting.hasNews() {
			return false
		}
		i := waiting.next
		waiting.next++
		if waiting.table.moded {
			i = int(waiting.table.news[i])
		}
		c.Retry(feed)
		return waiting.table.unify(c.Machine, i, c.Arg(0))
	}
	return feed(c)
}
