package tabling

// Negation through cycles, by the method of Chen and Warren's SLG resolution.
// When tnot/1 waits for a table that waits for it in turn, it goes on as if it
// had succeeded, and notes that in a list of delays. An answer found with delays
// is conditional, and whoever uses it is delayed too. When the component is
// complete, wellfounded.go decides each condition or leaves it undefined.
//
// The delays are a global variable, which backtracking restores: a list of
// Literal-Result, newest first.

import "gprolog/engine"

var (
	atomDelays = engine.StaticAtom("$delays")
	// atomNegated stands for the result of a call of tnot/1.
	atomNegated = engine.StaticAtom("negated")
)

// A literal is the id of a condition, or the negative of one.
type literal int

// condition is a statement that is not known to be true or false: that a table
// has a certain answer, or that it has any.
type condition struct {
	id     literal
	table  *table
	answer int // or anyAnswer
	truth  truth
	// supports holds the delays with which each proof of the answer ended.
	supports [][]literal
	// derivation is used while the component is settled.
	derivation
}

const (
	anyAnswer         = -1
	conditionOverhead = 256
	literalOverhead   = 32
	// unknown is the literal of a table that has been dropped. It is undefined.
	unknown literal = 0
)

// doubts are the conditions about one table.
type doubts struct {
	all []*condition
	// ofAnswer holds those of the answers that are not true.
	ofAnswer map[int]*condition
	ofAny    *condition
}

// conditions is the part of a machine's tables that serves negation.
type conditions struct {
	byID   map[literal]*condition // nil until there is a condition
	lastID literal
	global engine.Global
}

func (ts *tables) delays() engine.Cell {
	if ts.byID != nil {
		if list, ok := ts.m.GlobalValue(ts.global); ok {
			return list
		}
	}
	return engine.Nil
}

func (ts *tables) setDelays(list engine.Cell) {
	if ts.byID != nil {
		ts.m.SetGlobal(ts.global, list)
	}
}

func (ts *tables) delay(l literal, result engine.Cell) {
	ts.setDelays(ts.m.Cons(ts.m.Compound(engine.FunctorPair, engine.SmallInt(int(l)), result), ts.delays()))
}

// literalsOf returns the literals of a list of delays.
func (ts *tables) literalsOf(delays engine.Cell) (literals []literal) {
	for _, delay := range ts.m.MustList(delays) {
		if ts.m.FunctorOf(delay) != engine.FunctorPair {
			ts.m.TypeError("pair", delay)
		}
		literals = append(literals, literal(ts.m.MustInt(ts.m.ArgOf(delay, 0))))
	}
	return literals
}

// conditionOf returns nil if the literal's table has been dropped.
func (ts *tables) conditionOf(l literal) *condition { return ts.byID[max(l, -l)] }

func (ts *tables) newCondition(t *table, answer int) *condition {
	ts.charge(t, conditionOverhead)
	if ts.byID == nil {
		ts.byID, ts.global = map[literal]*condition{}, ts.m.Global(atomDelays)
	}
	if t.doubts == nil {
		t.doubts = &doubts{ofAnswer: map[int]*condition{}}
	}
	ts.lastID++
	c := &condition{id: ts.lastID, table: t, answer: answer}
	ts.byID[c.id] = c
	t.doubts.all = append(t.doubts.all, c)
	return c
}

func (ts *tables) forgetConditions(t *table) {
	if t.doubts != nil {
		for _, c := range t.doubts.all {
			delete(ts.byID, c.id)
		}
	}
}

func (t *table) hasTrueAnswer() bool {
	if t.doubts == nil {
		return t.answers.Len() > 0
	}
	return t.answers.Len() > len(t.doubts.ofAnswer)
}

// noteSupport records that answer i has been proved with these delays, which may be none.
func (ts *tables) noteSupport(t *table, i int, isNew bool, delays engine.Cell) {
	if isNew && delays != engine.Nil {
		c := ts.newCondition(t, i)
		t.doubts.ofAnswer[i] = c
	}
	if t.doubts == nil || t.doubts.ofAnswer[i] == nil {
		return // it is true already
	}
	c := t.doubts.ofAnswer[i]
	if delays == engine.Nil {
		c.supports = [][]literal{nil}
		delete(t.doubts.ofAnswer, i)
		return
	}
	support := ts.literalsOf(delays)
	ts.charge(t, literalOverhead*(1+len(support)))
	c.supports = append(c.supports, support)
}

// negate goes on past tnot/1, with a delay unless t is complete and empty.
func (ts *tables) negate(t *table) bool {
	switch {
	case t.hasTrueAnswer():
		return false
	case t.stage == complete && t.answers.Len() == 0:
		return true
	case ts.byCall[t.number] != t:
		ts.delay(unknown, atomNegated)
		return true
	case t.doubts == nil || t.doubts.ofAny == nil:
		c := ts.newCondition(t, anyAnswer)
		t.doubts.ofAny = c
	}
	ts.delay(-t.doubts.ofAny.id, atomNegated)
	return true
}

// tnot is tnot/1.
func (ts *tables) tnot(c *engine.Call) bool {
	module, goal := c.GoalArg(0)
	p := c.Resolve(module, c.FunctorOf(goal))
	d := ts.declarationOf(p)
	switch {
	case p == nil:
		return c.Become(module, goal) // which raises the usual error
	case d == nil:
		return c.RaiseWithMessage(
			c.Term("permission_error", c.Atom("tnot"), c.Atom("non_tabled_procedure"), c.IndicatorTerm(p.Functor)),
			`declare it with :- table, or negate it with \+`)
	case d.hasModes():
		return c.Become(ts.library, c.Compound(engine.FunctorNot, c.Qualify(module, goal)))
	}
	arguments := c.AppendArgs(make([]engine.Cell, 0, 8), goal)
	c.QualifyArguments(p, module, arguments)
	return ts.call(c, d, arguments, true)
}
