package engine

// A continuation is what remains to be done after a goal: the frames that it
// returns to. Captured as a term, it can be stored and resumed many times. That
// is how tabling suspends a goal until there are answers for it, and how shift/1
// works (delimited.go).
//
// A frame becomes '$frame'(Address, Slot...): where it goes on, and its live
// slots. Choice points are not captured, so a cut in a resumed frame removes
// only those made since it was resumed.

import (
	"slices"

	"gprolog/engine/ops"
)

var (
	atomFrame      = StaticAtom("$frame")
	functorFillBag = StaticFunctor("$fill_bag", 5)
)

// returnPoint describes the frames that go on at one address.
type returnPoint struct {
	at    address
	block *block // nil for catch/3
	slots []int32
	// cuts are the slots that a later cut of the clause goes back to. conditions
	// are those of the conditions that the call is in, outermost first, and soft
	// those of them that belong to *->.
	cuts, conditions, soft []int32
	// negated says that something else happens if the call has no solution, and
	// collects that findall/3 is gathering its solutions.
	negated, collects bool
	// goesOn says that more than cuts remain to be done.
	goesOn bool
}

// returnPoints holds the addresses that have been captured. Only those can be
// resumed, and their code is never freed, since any term may hold them.
type returnPoints struct {
	known  map[address]*returnPoint
	hidden int // counts the calls of hideFrame
}

const returnPointOverhead = 200

var captured = NewExtension(func(m *Machine) *returnPoints {
	return &returnPoints{known: map[address]*returnPoint{m.stubs.catchExit: {at: m.stubs.catchExit}}}
})

// returnPointAt returns nil if Go code goes on at the address, and no clause.
func (m *Machine) returnPointAt(at address) *returnPoint {
	known := captured.Of(m).known
	if r := known[at]; r != nil {
		return r
	}
	call := m.siteAt(at - 1)
	if call == nil {
		return nil
	}
	m.Charge(returnPointOverhead)
	b := m.blockAt(at - 1)
	r := &returnPoint{at: at, block: b, slots: call.Slots, negated: call.Negated}
	r.collects = r.predicate().Module == m.System && r.predicate().Functor == functorFillBag
	m.readRest(r)
	known[at] = r
	return r
}

// readRest notes what the code that follows a return point does with choice points.
func (m *Machine) readRest(r *returnPoint) {
	branchedAt := map[int32]address{}
	var lastCalled Functor
	for _, s := range r.block.Sites {
		op, slot := m.opcodeAt(s.Start), int32(m.operandWord(s.Start, 1))
		if s.Callee != nil {
			lastCalled = s.Callee.Functor
		}
		switch {
		case s.Start == s.End || op == ops.Wake:
		case op == ops.Branch:
			branchedAt[slot] = s.Start
		case s.Start < r.at:
		case op == ops.Cut:
			if slot < 0 && branchedAt[slot] == 0 {
				r.cuts = append(r.cuts, slot)
			}
		case op == ops.Commit || op == ops.SoftCut:
			if branchedAt[slot] < r.at {
				r.conditions = slices.Insert(r.conditions, 0, slot)
				r.collects = r.collects || lastCalled == functorAddToBag
			}
			if op == ops.SoftCut {
				r.soft = append(r.soft, slot)
			}
		default:
			r.goesOn = true
		}
	}
}

// predicate returns the predicate whose clause goes on, or nil for catch/3.
func (r *returnPoint) predicate() *Predicate {
	if r.block == nil {
		return nil
	}
	return r.block.clause.Predicate
}

// holdsChoices reports whether the integers in the frame are choice points, for '$cut'/1 and the like.
func (r *returnPoint) holdsChoices() bool {
	p := r.predicate()
	return p.Module.Library && p.Functor == functorInterpret || isOfContinuations(p, functorResume)
}

// captureFrame returns the term for a frame.
func (m *Machine) captureFrame(r *returnPoint, frame address) Cell {
	parts := append(make([]Cell, 0, 16), SmallInt(int64(r.at)))
	if r.block == nil {
		// The goal of catch/3 has been called, and need not be kept.
		parts = append(append(parts, True), m.savedArguments(m.mem.get(frame - ops.FirstSlot))[1:]...)
	}
	for _, slot := range r.slots {
		parts = append(parts, m.mem.get(frame+address(slot)))
	}
	return m.Compound(NewFunctor(atomFrame, len(parts)), parts...)
}

// resumeFrame makes a captured frame the one to return to. A cut of its clause
// goes back to barrier. The caller has left a choice point for each condition to remove.
func (m *Machine) resumeFrame(r *returnPoint, saved Cell, barrier address) {
	if r.block == nil {
		m.pushCatch()
		arguments := m.savedArguments(m.choice)
		for i := range arguments {
			arguments[i] = m.ArgOf(saved, 1+i)
		}
		return
	}
	m.pushFrame(r.block.FrameSize)
	m.continuation = r.at
	choice := m.choice
	for _, slot := range slices.Backward(r.conditions) {
		m.mem.set(m.frame+address(slot), choice)
		choice = m.mem.get(choice - ops.ChoicePrevious)
	}
	for _, slot := range r.cuts {
		m.mem.set(m.frame+address(slot), barrier)
	}
	for i, slot := range r.slots {
		value := m.ArgOf(saved, 1+i)
		if value.IsSmallInt() && r.holdsChoices() {
			value = SmallInt(int64(barrier))
		}
		m.mem.set(m.frame+address(slot), value)
	}
}

// Suspension is the continuation of a call that is to fail for now, and go on later.
type Suspension struct {
	// Frames is a list, outermost first.
	Frames Cell
	// Prunes says that a cut in it would remove choices that the call's failure will take.
	Prunes bool
	// GoesOn says that more than cuts lie between the call and the outermost frame.
	GoesOn bool
}

// Suspend captures the continuation of the call, up to and including the nearest
// clause of delimiter, which must end in failure. It reports false if on the way
// a goal would take the call's failure to mean that it has no solution: a
// negation, an if-then-else, findall/3, or a builtin that runs a query.
func (c *Call) Suspend(delimiter *Predicate) (Suspension, bool) {
	s := Suspension{Frames: Nil}
	for frame, at := c.frame, c.continuation; ; {
		r := c.returnPointAt(at)
		if r == nil || r.negated || r.collects {
			return s, false
		}
		s.Frames = c.Cons(c.captureFrame(r, frame), s.Frames)
		if r.predicate() == delimiter {
			return s, true
		}
		prunes := func(slot int32) bool { return c.mem.get(frame+address(slot)) < c.choice }
		s.Prunes = s.Prunes || slices.ContainsFunc(r.cuts, prunes) || slices.ContainsFunc(r.conditions, prunes)
		s.GoesOn = s.GoesOn || r.goesOn
		frame, at = c.mem.get(frame-ops.FramePrevious), c.mem.get(frame-ops.FrameContinuation)
	}
}

// FrameReturnedTo captures the frame that the call returns to, if that is of a clause of p.
func (c *Call) FrameReturnedTo(p *Predicate) (frame Cell, ok bool) {
	if b := c.blockAt(c.continuation - 1); b == nil || b.clause == nil || b.clause.Predicate != p {
		return 0, false
	}
	return c.captureFrame(c.returnPointAt(c.continuation), c.frame), true
}

// Resume makes the call return to a copy of a Suspension's frames.
func (c *Call) Resume(frames Cell) {
	known := captured.Of(c.Machine).known
	for ; frames.IsCons(); frames = c.Tail(frames) {
		saved := c.Head(frames)
		r, barrier := known[address(c.ArgOf(saved, 0).SmallInt())], c.choice
		for range r.conditions {
			c.pushChoice(0, c.stubs.retreat)
		}
		c.resumeFrame(r, saved, barrier)
	}
	c.pc = c.continuation
}
