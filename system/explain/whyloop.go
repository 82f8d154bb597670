package explain

// The goal is run twice. The first run goes on until it is too long or too deep, and
// notes only who called whom. That gives the chain of calls that went deepest, and the
// goal of the library that gave the most answers. The second run looks at the
// arguments of just those calls, as they were made: do they repeat, or only grow?

import (
	"errors"
	"slices"

	"gprolog/engine"
)

const (
	// A search is taken to be endless after loopSteps, or loopDepth calls deep.
	loopSteps = 2_000_000
	loopDepth = 100_000
	// A chain whose calls do not repeat must be longChain long to count as a loop.
	longChain = 100
	// Past the first weighedCalls of a chain, only small ones are compared.
	weighedCalls = 50
)

// pastCall is a goal of the first run.
type pastCall struct {
	parent          *pastCall
	predicate       *engine.Predicate
	frame           engine.Frame
	number, answers int

	// The second run fills in the rest, as far as it is needed.
	label     string
	arguments []measure
	// support holds the clauses that proved the goals before it in its clause.
	support []*engine.Clause
}

type loopSearch struct {
	*inquiry
	calls, answers int
	firstAnswer    string
	deepest        *pastCall
	depth          int
	generator      *pastCall
}

// loop is what keeps a search from ending.
type loop struct {
	// chain leads from the query into the loop, whose first round starts at chain[start].
	chain []*pastCall
	start int
	// repeats is the index of the call that the last of the chain repeats, or -1.
	repeats int
	// trend says how the arguments change, if they do not repeat.
	trend trend
}

// findLoop returns nil if the search ends, or if nothing shows that it will not.
func (s *loopSearch) findLoop() (found *loop, ended bool, err error) {
	ended = true
	notify := func(port engine.Port, g *engine.Goal) engine.Reply {
		s.record(port, g)
		if g.Depth > loopDepth || s.steps > loopSteps {
			ended = false
			s.m.Stop(errEnough)
		}
		return engine.Proceed
	}
	err = s.rehearse(engine.Observer{Notify: notify}, func(bool) bool {
		s.answers++
		if s.answers == 1 {
			s.firstAnswer = s.answer(s.variables)
		}
		return true
	})
	if s.isOutOfMemory(err) {
		ended, err = false, nil
		// The second run needs a little more memory, so it must not go as deep.
		for range s.depth / 4 {
			s.deepest = s.deepest.parent
		}
	}
	if ended || err != nil {
		return nil, ended, err
	}
	found = newLoop(s.deepest)
	if err = s.inspect(found); err != nil || found.isEndless() {
		return found, false, err
	}
	if s.generator == nil {
		return nil, false, nil
	}
	found = &loop{chain: chainTo(s.generator), repeats: -1}
	found.start = len(found.chain) - 1
	return found, false, s.inspect(found)
}

func (q *inquiry) isOutOfMemory(err error) bool {
	exception, raised := errors.AsType[*engine.Exception](err)
	if !raised {
		return false
	}
	ball := q.m.Load(exception.Ball)
	return q.m.FunctorOf(ball) == engine.FunctorError && q.m.IndicatorOf(q.m.FunctorOf(q.m.ArgOf(ball, 0))).Name == "resource_error"
}

func (s *loopSearch) record(port engine.Port, g *engine.Goal) {
	// A long search may start with deep calls that are innocent.
	const settled = loopSteps / 2
	before := s.steps
	after := s.step(port, g)
	if before < settled && after >= settled && after < loopSteps {
		s.depth, s.generator = 0, nil
	}
	own, _ := g.Data.(*pastCall)
	switch port {
	case engine.PortCall:
		s.calls++
		own = &pastCall{predicate: g.Definition, number: s.calls}
		own.parent, _ = g.Parent.Data.(*pastCall)
		own.frame, _ = g.Frame()
		g.Data = own
		if g.Depth > s.depth && g.IsOpen() {
			s.deepest, s.depth = own, g.Depth
		}
	case engine.PortExit:
		own.answers++
		if !g.IsOpen() && own.answers >= manyAnswers && (s.generator == nil || own.answers > s.generator.answers) {
			s.generator = own
		}
	}
}

func chainTo(last *pastCall) (chain []*pastCall) {
	for ; last != nil; last = last.parent {
		chain = append(chain, last)
	}
	slices.Reverse(chain)
	return chain
}

// newLoop takes the clauses that keep coming back in the second half of a chain for its loop.
func newLoop(deepest *pastCall) *loop {
	l := &loop{chain: chainTo(deepest), repeats: -1}
	uses := map[*engine.Clause]int{}
	for _, c := range l.chain[len(l.chain)/2:] {
		uses[c.frame.Clause]++
	}
	// The last few calls may be of a helper beside the loop.
	isInLoop := func(c *pastCall) bool { return uses[c.frame.Clause] > max(len(l.chain)/longChain/10, 1) }
	for len(l.chain) > 0 && !isInLoop(l.chain[len(l.chain)-1]) {
		l.chain = l.chain[:len(l.chain)-1]
	}
	l.start = max(len(l.chain)-1, 0)
	for l.start > 0 && isInLoop(l.chain[l.start]) {
		l.start--
	}
	return l
}

func (l *loop) isEndless() bool { return l.repeats >= 0 || l.trend.argument > 0 }

// inspect runs the goal again as far as the end of the chain. If a call of the loop
// repeats an earlier one, the chain ends there.
func (s *loopSearch) inspect(l *loop) error {
	if len(l.chain) == 0 {
		return nil
	}
	last := len(l.chain) - 1
	earlier := l.start + slices.IndexFunc(l.chain[l.start:], func(c *pastCall) bool { return c.predicate == l.chain[last].predicate })
	middle := max(earlier, last/2)
	for l.chain[middle].predicate != l.chain[last].predicate {
		middle++
	}
	seen, next, calls := map[uint64]int{}, 0, 0
	notify := func(port engine.Port, g *engine.Goal) engine.Reply {
		if port != engine.PortCall {
			return engine.Proceed
		}
		calls++
		if calls < l.chain[next].number {
			return engine.Proceed
		}
		c, isEarly := l.chain[next], next < l.start+weighedCalls
		if next >= l.start && g.IsOpen() && (isEarly || sizeOf(s.m, g.Term, longChain) < longChain) {
			hash, ok := variantHash(s.m, g.Term)
			if first, known := seen[hash]; ok && known {
				l.repeats, last = first, next
			}
			seen[hash] = next
		}
		if next < weighedCalls || isEarly && next >= l.start || next == last {
			c.label, c.support = s.text(g.Term), supportOf(g)
		}
		if next == middle || next == last {
			c.arguments = measures(s.m, g.Term, next)
		}
		next++
		if next > last {
			s.m.Stop(errEnough)
		}
		return engine.Proceed
	}
	err := s.rehearse(engine.Observer{Notify: notify}, func(bool) bool { return true })
	l.chain = l.chain[:last+1]
	if l.repeats < 0 && last-l.start >= longChain {
		l.trend = trendOf(l.chain[middle].arguments, l.chain[last].arguments, numbersIn(s.m, l.chain[last].predicate))
	}
	if s.isOutOfMemory(err) {
		return nil
	}
	return err
}

// supportOf returns the first few clauses that proved the goals before g in its clause.
func supportOf(g *engine.Goal) (clauses []*engine.Clause) {
	examined := 0
	for step := range stepsOf(&engine.Goal{Last: g.Previous}) {
		examined++
		if examined > largeTerm {
			break
		}
		if step.Clause != nil && !slices.Contains(clauses, step.Clause) {
			clauses = append(clauses, step.Clause)
		}
	}
	return clauses
}
