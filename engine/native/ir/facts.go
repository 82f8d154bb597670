package ir

// The Builder remembers the tags that it has tested or computed, so that a second
// test of the same variable costs nothing.

// Tags holds what is known of the tags of sixteen variables, four bits for each.
type Tags uint64

const (
	tracked = 16
	isKnown = 8
)

func (t Tags) get(i int32) (tag int64, ok bool) {
	bits := int64(t>>(4*i)) & 15
	return bits & TagMask, bits&isKnown != 0
}

func (t *Tags) set(i int32, tag int64, ok bool) {
	*t &^= 15 << (4 * i)
	if ok {
		*t |= Tags(isKnown|tag&TagMask) << (4 * i)
	}
}

// Common returns what both t and u say.
func (t Tags) Common(u Tags) Tags {
	differ := t ^ u
	differ |= differ >> 1
	differ |= differ >> 2
	return t &^ (differ & 0x1111111111111111 * 15)
}

// facts covers the first cells and the newest temporaries.
type facts struct{ cells, temporaries Tags }

func (f facts) common(g facts) facts {
	return facts{f.cells.Common(g.cells), f.temporaries.Common(g.temporaries)}
}

// slotOf returns where the tag of a variable is kept, or nil.
func (b *Builder) slotOf(v Value) (*Tags, int32) {
	switch {
	case v.Kind == Temporary && v.Index >= b.temporaries-tracked:
		return &b.known.temporaries, v.Index % tracked
	case v.Kind == Cell && v.Index < tracked*8 && !b.IsInterpreter():
		return &b.known.cells, v.Index / 8
	}
	return nil, 0
}

func (b *Builder) tagOf(v Value) (tag int64, ok bool) {
	if tags, i := b.slotOf(v); tags != nil {
		tag, ok = tags.get(i)
	}
	return (tag + v.Offset) & TagMask, ok || v.aligned || v.IsConstant()
}

func (b *Builder) noteTag(v Value, tag int64, ok bool) {
	if tags, i := b.slotOf(v); tags != nil {
		tags.set(i, tag-v.Offset, ok)
	}
}

// ForgetFrom says that the cells from an address on no longer matter, so that
// their tags give rise to no further versions of the code that follows.
func (b *Builder) ForgetFrom(address Value) {
	if !address.IsConstant() {
		b.known.cells = 0
	} else if address.Offset < tracked*8 {
		b.known.cells &= 1<<(address.Offset/8*4) - 1
	}
}

// Surely reports whether a condition is known to hold. A definition uses it to
// leave out work that would be harmless.
func (b *Builder) Surely(c Condition) bool {
	holds, decided := b.decide(c)
	return holds && decided
}

func (b *Builder) decide(c Condition) (holds, decided bool) {
	x, y := c.A.Offset, c.B.Offset
	decided = c.A.IsConstant() && c.B.IsConstant()
	switch c.Test &^ 1 {
	case Equal:
		tagA, knownA := b.tagOf(c.A)
		tagB, knownB := b.tagOf(c.B)
		holds = c.A.IsSame(c.B)
		decided = decided || holds || knownA && knownB && tagA != tagB
	case Less:
		holds = x < y
	case Greater:
		holds = x > y
	case HasTag:
		x, decided = b.tagOf(c.A)
		holds = x == y
	case HasBit:
		holds = x>>(y&63)&1 != 0
	}
	return holds != (c.Test&1 != 0), decided
}

// learn notes what follows from a condition that holds.
func (b *Builder) learn(c Condition) {
	switch c.Test {
	case HasTag:
		b.noteTag(c.A, c.B.Offset, true)
	case Equal:
		if tag, ok := b.tagOf(c.B); ok {
			b.noteTag(c.A, tag, true)
		}
	}
}
