package tabling

// When a tabled goal is the last of its clause, as in right recursion, each of its
// answers often does no more than complete an answer to the clause's own table:
//
//	path(X, Z) :- edge(X, Y), path(Y, Z).
//
// If all before Z is ground, the key of that answer is a fixed prefix followed by
// the key of the answer for Z. So answers go from table to table as they are, and
// no term is built.

import (
	"slices"

	"gprolog/engine"
)

// forward passes on the answers of source from some number on, if that is all that
// returning them from the call would do. It reports whether it has.
func (ts *tables) forward(c *engine.Call, source *table, from int, result engine.Cell) bool {
	c.Poll() // this is one inference, however many answers there are
	if source.hasModes() || source.doubts != nil || ts.delays() != engine.Nil {
		return false
	}
	target, prefix := ts.targetOf(c, result)
	if target == nil {
		return false
	}
	key := append(make(engine.Key, 0, 64), prefix...)
	for i := from; i < source.answers.Len(); i++ {
		key = append(key[:len(prefix)], source.answers.Key(i)...)
		ts.addTrue(target, key)
	}
	return true
}

// targetOf returns the table that the call's continuation adds an answer to at once,
// and the key of what comes before the variables of result in that answer; or nil.
func (ts *tables) targetOf(c *engine.Call, result engine.Cell) (*table, engine.Key) {
	// The frame of solve/3 holds the table and its answer.
	frame, ok := c.FrameReturnedTo(ts.solve)
	if !ok {
		return nil, nil
	}
	target, answer := ts.tableNumbered(c.ArgOf(frame, 1)), c.ArgOf(frame, 2)
	if target == nil || target.stage == complete || target.ground || target.hasModes() || target.doubts != nil {
		return nil, nil
	}
	parts, variables := c.AppendArgs(make([]engine.Cell, 0, 8), answer), c.AppendArgs(make([]engine.Cell, 0, 8), result)
	fixed := len(parts) - len(variables)
	if fixed < 0 || !slices.Equal(parts[fixed:], variables) {
		return nil, nil
	}
	front := c.Compound(engine.NewFunctor(atomAnswer, fixed), parts[:fixed]...)
	if !c.IsGround(front) {
		return nil, nil
	}
	prefix, _ := c.KeyOfArgs(front)
	return target, prefix
}
