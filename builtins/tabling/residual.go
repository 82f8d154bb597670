package tabling

// Showing why an answer is undefined: its delays as goals, and the clauses
// that are left of the program once all that is true or false has been removed.

import (
	"slices"

	"gprolog/engine"
)

var (
	atomUndefined = engine.StaticAtom("undefined")
	functorTnot   = engine.StaticFunctor("tnot", 1)
)

// IsUndefined reports whether the answer that a query has reached is undefined.
func IsUndefined(m *engine.Machine) bool { return state.Of(m).delays() != engine.Nil }

// literalGoal returns the goal that a literal stands for, with the variables of result unless that is unbound.
func (ts *tables) literalGoal(l literal, result engine.Cell) engine.Cell {
	c := ts.conditionOf(l)
	if c == nil {
		return atomUndefined
	}
	goal, template := ts.goalOf(c.table.number)
	if c.answer == anyAnswer {
		return ts.m.Compound(functorTnot, goal)
	}
	c.table.unify(ts.m, c.answer, template)
	ts.m.Unify(template, result)
	return goal
}

func (ts *tables) delayedGoals(c *engine.Call) bool {
	literals, delays := ts.literalsOf(c.Arg(0)), c.ListArg(0)
	for i, delay := range delays {
		delays[i] = ts.literalGoal(literals[i], c.ArgOf(delay, 1))
	}
	return c.UnifyArg(1, c.List(delays...))
}

// residualRules gives Head-Bodies for the answers that some delays lead to, up
// to a limit. A body is a list of goals.
func (ts *tables) residualRules(c *engine.Call) bool {
	var rules []engine.Cell
	seen := map[*condition]bool{}
	toVisit := ts.literalsOf(c.Arg(0))
	slices.Reverse(toVisit)
	for len(toVisit) > 0 && len(rules) < c.IntArg(1) {
		c.Poll()
		last := len(toVisit) - 1
		head := ts.conditionOf(toVisit[last])
		toVisit = toVisit[:last]
		if head == nil || seen[head] {
			continue
		}
		seen[head] = true
		if head.answer == anyAnswer {
			for _, answer := range slices.Backward(head.table.doubts.all) {
				toVisit = append(toVisit, answer.id)
			}
			continue
		}
		var bodies []engine.Cell
		for _, support := range head.supports {
			var goals []engine.Cell
			for _, l := range support {
				goals = append(goals, ts.literalGoal(l, c.NewVar()))
			}
			bodies, toVisit = append(bodies, c.List(goals...)), append(toVisit, support...)
		}
		slices.Reverse(bodies)
		rules = append(rules, c.Compound(engine.FunctorPair, ts.literalGoal(head.id, c.NewVar()), c.List(bodies...)))
	}
	return c.UnifyArg(2, c.List(rules...))
}
