package engine

// A continuation is what remains to be done after a goal: the frames that it
// returns to. Captured as a term, it can be stored and resumed many times, which
// is how tabling suspends a goal until there are answers for it.
//
// The term is a list, outermost first, of '$frame'(Address, Slot...).

var (
	atomFrame      = StaticAtom("$frame")
	functorFillBag = StaticFunctor("$fill_bag", 5)
)

// Capture returns the continuation of the call, up to and including the nearest
// clause of delimiter, which must end in failure. It reports false if on the way
// a goal would take the call's failure to mean that it has no solution: a
// negation, an if-then-else, findall/3, or a builtin that runs a query.
func (c *Call) Capture(delimiter *Predicate) (Cell, bool) {
	frames := Nil
	var parts []Cell
	for frame, at := c.frame, c.continuation; ; {
		var p *Predicate
		parts = append(parts[:0], SmallInt(int64(at)))
		if at == c.stubs.catchExit {
			parts = append(parts, c.savedArguments(c.mem.get(frame-firstSlot))...)
		} else {
			s := c.siteAt(at - 1)
			if s == nil || s.negated {
				return 0, false
			}
			if p = c.blockAt(at - 1).clause.Predicate; p.Module == c.System && p.Functor == functorFillBag {
				return 0, false
			}
			for _, slot := range s.slots {
				parts = append(parts, c.mem.get(frame+address(slot)))
			}
		}
		frames = c.Cons(c.Compound(NewFunctor(atomFrame, len(parts)), parts...), frames)
		if p == delimiter {
			return frames, true
		}
		frame, at = c.mem.get(frame-framePrevious), c.mem.get(frame-frameContinuation)
	}
}

// Resume makes the call return to a copy of what Capture gave. A cut in there
// removes only choices that are made from now on.
func (c *Call) Resume(frames Cell) {
	for saved := range c.Elements(frames) {
		at := address(c.ArgOf(saved, 0).SmallInt())
		if at == c.stubs.catchExit {
			c.resumeCatch(saved)
		} else {
			c.resumeFrame(at, saved)
		}
		c.continuation = at
	}
	c.pc = c.continuation
}

func (m *Machine) resumeFrame(at address, saved Cell) {
	b := m.blockAt(at - 1)
	isInterpreter := b.clause.Predicate.Functor == functorInterpret
	older := m.choice
	// Each place that a cut may go back to gets a choice point that only fails.
	for range b.barriers {
		m.pushChoice(0, m.stubs.retreat)
	}
	m.pushFrame(b.frameSize)
	for i, choice := len(b.barriers)-1, m.choice; i >= 0; i-- {
		m.mem.set(m.frame+address(b.barriers[i]), choice)
		choice = m.mem.get(choice - choicePrevious)
	}
	for i, slot := range m.siteAt(at - 1).slots {
		value := m.ArgOf(saved, 1+i)
		if isInterpreter && value.IsSmallInt() {
			value = SmallInt(int64(older))
		}
		m.mem.set(m.frame+address(slot), value)
	}
}

func (m *Machine) resumeCatch(saved Cell) {
	m.pushCatch()
	arguments := m.savedArguments(m.choice)
	for i := range arguments {
		arguments[i] = m.ArgOf(saved, 1+i)
	}
}
