package tabling

// Suspending the calls of incomplete tables, and resuming them with answers.

import (
	"slices"

	"gprolog/engine"
)

var functorSuspended = engine.StaticFunctor("suspended", 3)

// consumer is a suspended call.
type consumer struct {
	table  *table
	call   *engine.Stored // suspended(Result, Frames, Delays)
	next   int            // the first of the table's news that it has not had
	queued bool
	behind *consumer // in the queue
	feed   func(*engine.Call) bool
}

// queue is a list of consumers, first in, first out.
type queue struct{ first, last *consumer }

func (q *queue) join(other queue) {
	switch {
	case q.first == nil:
		*q = other
	case other.first != nil:
		q.last.behind, q.last = other.first, other.last
	}
}

// await is answer for a table that is incomplete.
func (ts *tables) await(c *engine.Call, t *table, result engine.Cell) bool {
	ts.dependOn(t)
	s, canWait := c.Suspend(ts.solve)
	switch {
	case !canWait:
		return ts.answerFrom(c, ts.guess(t), result)
	case t.hasTrueAnswer() && (t.ground || result == atomNegated):
		return result != atomNegated // no later answer can change that
	case s.Prunes && result != atomNegated && ts.cutsOnAnyAnswer(s, result):
		return ts.answerFrom(c, ts.guess(t), result)
	}
	waiting := &consumer{table: t, call: c.Store(c.Compound(functorSuspended, result, s.Frames, ts.delays()))}
	ts.charge(t, waiting.call.Size())
	if t.consumers == nil {
		for i := range t.values {
			t.noteNews(i)
		}
	}
	t.consumers = append(t.consumers, waiting)
	if result == atomNegated {
		waiting.queued = true // so that no answer wakes it
		ts.top().negations = append(ts.top().negations, waiting)
	} else {
		ts.schedule(waiting)
	}
	return false
}

// cutsOnAnyAnswer reports whether a call that is followed by a cut only asks if
// there is an answer, and it matters that the choices are then cut. Such a call
// is the condition of an if-then-else by another name.
func (ts *tables) cutsOnAnyAnswer(s engine.Suspension, result engine.Cell) bool {
	m := ts.m
	// The frame of solve/3 holds the answer that the continuation works towards.
	if !s.GoesOn && slices.Contains(m.AppendArgs(nil, m.Head(s.Frames)), atomAnswer) {
		return false // one proof of a ground goal is as good as another
	}
	both := m.Variables(m.Cons(result, s.Frames))
	return len(both) == len(m.Variables(result))+len(m.Variables(s.Frames))
}

// nextAnswer returns the number of the answer that the consumer is to have next, if there is one.
func (c *consumer) nextAnswer() (int, bool) {
	t := c.table
	switch {
	case t.stage == complete:
		return 0, false
	case !t.hasModes():
		return c.next, c.next < t.answers.Len()
	}
	for ; c.next < len(t.news); c.next++ {
		if i := t.news[c.next]; t.values[i].latest == c.next {
			return int(i), true // else it has since been improved
		}
	}
	return 0, false
}

func (ts *tables) schedule(c *consumer) {
	if !c.queued {
		c.queued, c.behind = true, nil
		ts.top().queue.join(queue{c, c})
	}
}

// announce tells the consumers of t that it has a new answer.
func (ts *tables) announce(t *table) {
	for _, c := range t.consumers {
		ts.schedule(c)
	}
}

// nextConsumer returns a consumer in the newest component that has answers
// waiting; failing that a negation that may hold; or nil.
func (ts *tables) nextConsumer() *consumer {
	top := ts.top()
	for ; top.queue.first != nil; top.queue.first = top.queue.first.behind {
		c := top.queue.first
		if _, ok := c.nextAnswer(); ok {
			return c
		}
		c.queued = false
	}
	for len(top.negations) > 0 {
		last := len(top.negations) - 1
		c := top.negations[last]
		top.negations = top.negations[:last]
		if c.table.stage != complete && !c.table.hasTrueAnswer() {
			return c
		}
	}
	return nil
}

// resume goes on with a consumer's continuation, for each answer that it has
// not had. That never returns: it ends in the failure of solve/3.
func (ts *tables) resume(c *engine.Call, waiting *consumer) bool {
	suspended := c.Load(waiting.call)
	if delays := c.ArgOf(suspended, 2); delays != ts.delays() {
		ts.setDelays(delays)
	}
	c.Resume(c.ArgOf(suspended, 1))
	c.KeepArgs(c.ArgOf(suspended, 0))
	if c.Arg(0) == atomNegated {
		return ts.negate(waiting.table)
	}
	if ts.forward(c, waiting.table, waiting.next, c.Arg(0)) {
		waiting.next = waiting.table.answers.Len()
		return false
	}
	if waiting.feed == nil {
		waiting.feed = func(c *engine.Call) bool { return ts.feed(c, waiting) }
	}
	return ts.feed(c, waiting)
}

// feed gives a resumed consumer its next answer, and on backtracking the others.
func (ts *tables) feed(c *engine.Call, waiting *consumer) bool {
	if waiting.next == waiting.table.answers.Len() {
		ts.addBatch()
	}
	i, ok := waiting.nextAnswer()
	if !ok {
		return false
	}
	waiting.next++
	c.Retry(waiting.feed)
	return ts.give(waiting.table, i, c.Arg(0))
}
