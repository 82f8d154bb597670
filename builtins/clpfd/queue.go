package clpfd

// The propagators that are still to run, and the loop that runs them.

import "gprolog/engine"

// queue is first in, first out. It holds items[next:end].
type queue struct {
	items     []engine.Cell
	next, end int
}

func (q *queue) clear()        { q.next, q.end = 0, 0 }
func (q *queue) isEmpty() bool { return q.next == q.end }

func (q *queue) add(p propagator) {
	if q.end == len(q.items) {
		q.makeRoom()
	}
	q.items[q.end] = engine.Cell(p)
	q.end++
}

func (q *queue) take() propagator {
	q.next++
	return propagator(q.items[q.next-1])
}

func (q *queue) makeRoom() {
	waiting := q.items[q.next:q.end]
	if 2*len(waiting) >= len(q.items) {
		q.items = make([]engine.Cell, 2*len(q.items)+256)
	}
	q.next, q.end = 0, copy(q.items, waiting)
}

// schedule queues p as cheap. If it is costly, it moves on when its turn comes.
func (s *solver) schedule(p propagator) {
	if queued := engine.SmallInt(s.run); s.state(p) < queued {
		s.mark(p, queued)
		s.cheap.add(p)
	}
}

// scheduleAll is schedule for a list. Which are idle is hard for the processor to
// predict, so there is no branch on that.
func (s *solver) scheduleAll(list engine.Cell) {
	f, items, end, queued := s.fields, s.cheap.items, s.cheap.end, engine.SmallInt(s.run)
	for list.IsCons() && uint(end) < uint(len(items)) {
		var p engine.Cell
		p, list = f.Split(list)
		state := f.Get(p, 0)
		f.Overwrite(p, 0, max(state, queued))
		items[end] = p
		end += int(truthValue(state < queued))
	}
	s.cheap.end = end
	if list.IsCons() {
		s.cheap.makeRoom()
		s.scheduleAll(list)
	}
}

// stepsPerCall is how many propagators run before the collector gets a turn.
const stepsPerCall = 1 << 14

// propagate runs propagators until none is scheduled, and reports whether
// every variable still has a value left. Return its result from the builtin.
func (s *solver) propagate(c *engine.Call) bool {
	for steps := uint(0); ; steps++ {
		if steps%64 == 63 {
			s.Poll()
		}
		switch {
		case len(s.bindings) > 0:
			if !s.deliver(pop(&s.bindings)) {
				return false
			}
		case steps > stepsPerCall:
			return s.pause(c)
		case !s.cheap.isEmpty():
			p := s.cheap.take()
			if s.isDead(p) {
				continue
			}
			var result outcome
			switch k := s.kind(p); k {
			case kindOrder:
				result = s.enforceOrder(p)
			case kindSum:
				result = s.enforceSum(p)
			case kindEquality:
				result = s.enforceEquality(p)
			case kindOffset:
				result = s.enforceModestOffset(p)
			case kindProduct:
				result = s.enforceModestProduct(p)
			case kindSquare:
				result = s.enforceSquare(p)
			default:
				if k >= firstCostlyKind {
					s.costly.add(p)
					continue
				}
			}
			switch {
			case result == settled:
				s.mark(p, idle)
			case result == entailed:
				s.retire(p)
			case result == unfinished:
				s.cheap.add(p)
			case result == failed || !s.runQueued(p):
				return false
			}
		case !s.costly.isEmpty():
			if p := s.costly.take(); !s.isDead(p) && !s.runQueued(p) {
				return false
			}
		default:
			s.forgetMoves()
			return true
		}
	}
}

// runQueued runs p, which is still marked as queued. It keeps the mark
// meanwhile if its own changes could give it nothing more to do.
func (s *solver) runQueued(p propagator) bool {
	if !s.isIdempotent(p) {
		s.mark(p, idle)
		return s.enforce(p)
	}
	ok := s.enforce(p)
	if !s.isDead(p) {
		s.mark(p, idle)
	}
	return ok
}

// pause goes on in a new call, because garbage is collected only between calls.
func (s *solver) pause(c *engine.Call) bool {
	scheduled := s.ListWithTail(s.cheap.items[s.cheap.next:s.cheap.end], s.List(s.costly.items[s.costly.next:s.costly.end]...))
	return c.Become(s.Module(atomClpfd), s.Term("$resume", engine.SmallInt(s.run), scheduled))
}

// resume is the call that pause makes. It keeps the run's number, so that
// keepsMoving keeps its counts, unless a woken goal has used the solver since.
func (s *solver) resume(run int64, scheduled []engine.Cell) bool {
	if s.run == run+1 {
		s.run = run
	}
	for _, p := range scheduled {
		if s.FunctorOf(p).Name() != atomPropagator || !p.IsCompound() {
			s.TypeError("propagator", p)
		} else if !s.isDead(propagator(p)) {
			s.mark(propagator(p), idle)
			s.schedule(propagator(p))
		}
	}
	return true
}
