package chr

// A bag holds suspensions, newest first: bag(Live, Dead, List). A join walks
// List while rule bodies add and remove constraints. That is safe because new
// ones go in front, and only removed ones are ever unlinked. The counts merely
// say when to tidy up, so a copy of a variable, which brings copies of its
// suspensions, can do no harm by upsetting them.

import "gprolog/engine"

type bag struct {
	m    *engine.Machine
	term engine.Cell
}

var functorBag = engine.StaticFunctor("bag", 3)

const bagLive, bagDead, bagList = 0, 1, 2

// sweepDepth is how many live suspensions a removal passes in search of dead
// ones. Most rules remove one of the first few.
const sweepDepth = 4

func newBag(m *engine.Machine, suspensions ...engine.Cell) bag {
	return bag{m, m.Compound(functorBag, engine.SmallInt(len(suspensions)), engine.SmallInt(0), m.List(suspensions...))}
}

func asBag(m *engine.Machine, c engine.Cell) bag { return bag{m, mustBe(m, functorBag, c)} }

func (b bag) list() engine.Cell { return b.m.ArgOf(b.term, bagList) }

func (b bag) size() int { return countAt(b.m, b.term, bagLive) }

func (b bag) add(s suspension) {
	addToCount(b.m, b.term, bagLive, 1)
	b.m.SetArg(b.term, bagList, b.m.Cons(s.term, b.list()))
}

func (b bag) refill(suspensions []engine.Cell) {
	b.m.SetArg(b.term, bagLive, engine.SmallInt(len(suspensions)))
	b.m.SetArg(b.term, bagDead, engine.SmallInt(0))
	b.m.SetArg(b.term, bagList, b.m.List(suspensions...))
}

// noteRemoval unlinks the dead near the front, or all once they are the majority.
func (b bag) noteRemoval() {
	const tail = 1
	m := b.m
	live := max(countAt(m, b.term, bagLive)-1, 0)
	deadBefore := countAt(m, b.term, bagDead)
	dead := deadBefore + 1
	depth := sweepDepth
	if dead > live {
		depth += live
	}
	holder, field := b.term, bagList
	for list := b.list(); list.IsCons() && dead > 0 && depth > 0; list = m.Tail(list) {
		if s := m.Head(list); m.FunctorOf(s) == functorSuspension && m.ArgOf(s, suspensionRemoved).IsVar() {
			holder, field = list, tail
			depth--
		} else {
			m.SetArg(holder, field, m.Tail(list))
			dead--
		}
	}
	m.SetArg(b.term, bagLive, engine.SmallInt(live))
	if dead != deadBefore {
		m.SetArg(b.term, bagDead, engine.SmallInt(dead))
	}
}

// appendLive appends the suspensions that have not been removed.
func (b bag) appendLive(live []engine.Cell) []engine.Cell {
	m := b.m
	for s := range m.Elements(b.list()) {
		if m.FunctorOf(s) == functorSuspension && m.ArgOf(s, suspensionRemoved).IsVar() {
			live = append(live, s)
		}
	}
	return live
}

func countAt(m *engine.Machine, c engine.Cell, field int) int {
	return int(m.ArgOf(c, field).SmallInt())
}

func addToCount(m *engine.Machine, c engine.Cell, field, change int) {
	m.SetArg(c, field, engine.SmallInt(countAt(m, c, field)+change))
}

// mustBe guards each read of the store, whose terms a program can reach.
func mustBe(m *engine.Machine, f engine.Functor, c engine.Cell) engine.Cell {
	if m.FunctorOf(c) != f {
		m.TypeError("chr_store", c)
	}
	return c
}
