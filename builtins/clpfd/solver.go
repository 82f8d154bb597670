// Package clpfd solves constraints over the integers. It is the Go half of
// library(clpfd).
//
// A constraint is enforced by propagators, which remove from their variables'
// domains the values that cannot be part of a solution. A change to a domain
// schedules the propagators that watch it, and a run ends when none is left.
//
// Domains and propagators are ordinary terms, reached from the variables'
// attributes and changed with setarg. So backtracking restores them, the
// collector reclaims them, and copy_term/2 and findall/3 make independent
// copies, with no help from this package. Go holds only the queues of one run.
package clpfd

import (
	"math/big"

	"gprolog/engine"
)

type solver struct {
	*engine.Machine
	fields engine.Fields
	// run numbers the calls of the solver. Marks that are made with it need no
	// clearing when a run fails or is interrupted.
	run int64
	// The work that is left, most urgent first.
	bindings      []binding
	cheap, costly queue
	// moving holds the records whose moves this run has counted.
	moving []engine.Cell

	parser   parser
	short    shortSum
	formulas []formula
	graph    valueGraph

	// Buffers, each for one function.
	operands       [2]big.Int
	ends, listed   []engine.Cell
	parsed         [1]interval
	before, after  set
	summands       []summand
	open           []weighted
	holders        []handle
	rows           []engine.Cell
	parts, profile []period
	changes        []change
}

var solvers = engine.NewExtension(func(m *engine.Machine) *solver { return &solver{Machine: m, fields: m.Fields()} })

// begin starts a run.
func begin(m *engine.Machine) *solver {
	s := solvers.Of(m)
	s.run++
	s.bindings, s.formulas, s.moving = s.bindings[:0], s.formulas[:0], s.moving[:0]
	s.cheap.clear()
	s.costly.clear()
	return s
}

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

// pollWhileGrowing is for loops over a term, which sharing can make
// exponentially long, that have gathered count things so far.
func (s *solver) pollWhileGrowing(count int) {
	s.Poll()
	s.Reserve(8 * count)
}

func (s *solver) mustBeAcyclic(c engine.Cell) {
	if !s.IsAcyclic(c) {
		s.TypeError("acyclic_term", c)
	}
}
