package engine

// Delimited continuations. shift/1 captures the frames between itself and a
// reset/3, and returns from that reset/3 at once. The rest is in
// library/continuations.pl.
//
// The frames are listed innermost first, and resumed one at a time, so that
// another shift/1 need not copy those that have yet to run. A frame that
// encloses others, as that of catch/3 does, must be in place while they run: it
// is listed as '$around'(Frame, Commits, Inner).

import "gprolog/engine/ops"

var (
	atomContinuations       = StaticAtom("continuations")
	atomTabling             = StaticAtom("tabling")
	functorDelimit          = StaticFunctor("delimit", 2)
	functorResume           = StaticFunctor("resume", 2)
	functorCallContinuation = StaticFunctor("call_continuation", 1)
	functorAround           = StaticFunctor("$around", 3)
)

func isInLibrary(p *Predicate, module Cell) bool {
	return p != nil && p.Module.Library && p.Module.Name == module
}

func isOfContinuations(p *Predicate, f Functor) bool {
	return isInLibrary(p, atomContinuations) && p.Functor == f
}

func shift(c *Call) bool {
	ball, frames := c.Arg(0), make([]Cell, 0, 8)
	var left []leftCondition
	for frame, at := c.frame, c.continuation; ; {
		r := c.mustPass(at)
		isReset := isOfContinuations(r.predicate(), functorDelimit)
		if isReset {
			result := c.Deref(frame + address(r.slots[0]))
			if c.FunctorOf(result) == FunctorPair && c.UnifiesIgnoringAttributes(c.ArgOf(result, 0), ball) {
				if left != nil {
					c.awaitCommits(left)
				}
				c.returnFrom(frame)
				continuation := c.Compound(functorCallContinuation, c.List(frames...))
				return c.Unify(ball, c.ArgOf(result, 0)) && c.Unify(c.ArgOf(result, 1), continuation)
			}
		}
		saved := c.captureFrame(r, frame)
		if c.isSecret(r) {
			saved = c.hideFrame(saved)
		}
		if isReset || r.block == nil || len(r.conditions) > 0 {
			var commits Cell
			left, commits = c.leaveConditions(left, r, frame)
			saved = c.Compound(functorAround, saved, commits, c.List(frames...))
			frames = frames[:0]
		}
		frames = append(frames, saved)
		frame, at = c.mem.get(frame-ops.FramePrevious), c.mem.get(frame-ops.FrameContinuation)
	}
}

// mustPass returns the return point at an address, if shift/1 can capture it.
func (c *Call) mustPass(at address) *returnPoint {
	r := c.returnPointAt(at)
	var reason string
	switch {
	case at == c.stubs.afterWake:
		reason = "shift/1 cannot leave a goal that a binding has woken"
	case r == nil && c.query.outer != nil && c.query.savedCall.functor != 0:
		reason = "no reset/3 is waiting for this ball inside " + c.IndicatorOf(c.query.savedCall.functor).String() + ", which shift/1 cannot leave"
	case r == nil:
		reason = "no reset/3 is waiting for this ball"
	case r.collects:
		reason = "shift/1 cannot leave findall/3"
	case isInLibrary(r.predicate(), atomTabling):
		reason = "shift/1 cannot leave a tabled goal"
	default:
		return r
	}
	c.RaiseWithMessage(c.Term("existence_error", c.Atom("reset"), c.Arg(0)), reason)
	return nil
}

// returnFrom leaves every frame up to and including last.
func (m *Machine) returnFrom(last address) {
	for m.frame != last {
		if m.continuation == m.stubs.catchExit {
			m.exitCatch()
		} else {
			m.popFrame()
		}
	}
	m.popFrame()
	m.pc = m.continuation
}

// resumeShifted runs one element of a continuation, which a program may have changed.
func resumeShifted(c *Call) bool {
	saved, isAround := c.Arg(0), c.FunctorOf(c.Arg(0)) == functorAround
	if isAround {
		saved = c.ArgOf(saved, 0)
	}
	wasHidden := saved.IsSmallInt()
	if wasHidden {
		saved = c.hiddenFrame(saved)
	}
	r := c.returnPointOf(saved)
	if r == nil || c.isSecret(r) && !wasHidden || len(r.conditions) > 0 && !isAround {
		return c.TypeError("continuation", c.Arg(0))
	}
	barrier := c.choice
	if len(r.cuts) > 0 || r.block != nil && r.holdsChoices() {
		barrier = c.choiceUpTo(c.IntArg(1))
	}
	if isAround {
		inner := c.Compound(functorCallContinuation, c.ArgOf(c.Arg(0), 2))
		c.reenterConditions(r, c.ArgOf(c.Arg(0), 1))
		c.resumeFrame(r, saved, barrier)
		return c.Become(c.Context(), inner)
	}
	c.resumeFrame(r, saved, barrier)
	c.pc = c.continuation
	return true
}

// returnPointOf returns nil unless saved has the shape of a frame that was captured.
func (m *Machine) returnPointOf(saved Cell) *returnPoint {
	if !saved.IsCompound() || m.FunctorOf(saved).Name() != atomFrame || !m.ArgOf(saved, 0).IsSmallInt() {
		return nil
	}
	r := captured.Of(m).known[address(m.ArgOf(saved, 0).SmallInt())]
	slots := m.FunctorOf(saved).Arity() - 1
	switch {
	case r == nil:
	case r.block == nil && slots == ops.CatchModule+1 && m.ArgOf(saved, 1+ops.CatchModule).IsAtom():
		return r
	case r.block != nil && slots == len(r.slots):
		return r
	}
	return nil
}
