package engine

// How a predicate written in Go gives more than one answer.

import (
	"slices"

	"gprolog/engine/ops"
)

// redo is the Go half of a choice point, which cannot hold Go pointers itself.
type redo struct {
	choice address
	caller *Predicate
	live   int
	// It goes on with resume; or if that is nil with enumeration, or else with search.
	resume      func(*Call) bool
	enumeration enumeration
	search      search
}

// enumeration is what is left of a call of Enumerate.
type enumeration struct {
	answer    func(c *Call, i int) bool
	next, end int
}

// Retry leaves a choice point: on backtracking, resume is called with the same
// arguments, and may call Retry again. Call it before binding anything, and at
// most once. The collector may run in between, so resume must hold no cells
// other than small integers and static atoms; see ReplaceArg.
func (c *Call) Retry(resume func(*Call) bool) { c.pushPlainRedo().resume = resume }

func (c *Call) pushRedo() *redo {
	// A cut leaves redos behind; they are dropped here.
	top := len(c.redos)
	for top > 0 && c.redos[top-1].choice > c.choice {
		top--
	}
	c.pushChoice(c.live, c.stubs.redo)
	// Filling it in place is much faster than appending a literal.
	if top == cap(c.redos) {
		c.redos = slices.Grow(c.redos, 1)
	}
	c.redos = c.redos[:top+1]
	r := &c.redos[top]
	r.choice, r.caller, r.live = c.choice, c.caller, c.live
	r.resume, r.enumeration.answer = nil, nil
	return r
}

// pushPlainRedo is pushRedo for what is no search, and so must keep no clauses alive.
func (c *Call) pushPlainRedo() *redo {
	r := c.pushRedo()
	r.search.clauses = nil
	return r
}

// redo is the alternative of a choice point that Go has made. An enumeration or a
// search keeps the choice point, and drops it when it comes to its last candidate.
func (m *Machine) redo() bool {
	m.restoreChoice()
	m.restoreArguments()
	m.cutBarrier, m.trailBelow = m.mem.get(m.choice-ops.ChoicePrevious), m.heapTop
	top := len(m.redos) - 1
	for m.redos[top].choice > m.choice {
		top--
	}
	m.redos = m.redos[:top+1]
	r := &m.redos[top]
	m.call.functor, m.call.caller, m.live = r.caller.Functor, r.caller, r.live
	m.site, m.pc = 0, m.continuation
	m.fuel--
	if m.fuel < 0 && m.cleanupTop < m.choice {
		m.pollInPlace()
		m.redos, m.cutBarrier = m.redos[:top+1], m.mem.get(m.choice-ops.ChoicePrevious) // polling may run queries
		r = &m.redos[top]
	}
	switch e := &r.enumeration; {
	case r.resume != nil:
		m.dropRedo()
		return r.resume(&m.call)
	case e.answer != nil:
		e.next++
		if e.next == e.end {
			m.dropRedo()
		}
		return e.answer(&m.call, e.next-1)
	}
	return m.call.resumeSearch(&r.search)
}

// dropRedo drops the choice point that redo has resumed.
func (m *Machine) dropRedo() {
	m.dropChoices(m.mem.get(m.choice - ops.ChoicePrevious))
	m.redos = m.redos[:len(m.redos)-1]
}

// Enumerate tries answer with each of 0 to n-1 in turn, on backtracking. It
// leaves no choice point at the last. What Retry says of resume holds for answer.
func (c *Call) Enumerate(n int, answer func(c *Call, i int) bool) bool {
	if n > 1 {
		c.pushPlainRedo().enumeration = enumeration{answer, 1, n}
	}
	return n > 0 && answer(c, 0)
}

// UnifyEach unifies argument i with each element of a list in turn.
func (c *Call) UnifyEach(i int, list Cell) bool {
	c.KeepArgs(c.Arg(i), list)
	return unifyEach(c)
}

func unifyEach(c *Call) bool {
	list := c.Arg(1)
	if !list.IsCons() {
		return false
	}
	if rest := c.Tail(list); rest.IsCons() {
		c.ReplaceArg(1, rest)
		c.Retry(unifyEach)
	}
	return c.UnifyArg(0, c.Head(list))
}
