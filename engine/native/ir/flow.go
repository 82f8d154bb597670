package ir

// The Builder's flow of control. Jumps go forward, except to the start of a Loop
// that they are in, and never into a loop: WebAssembly allows no others.

type label struct {
	known    facts // on every jump to it so far
	jumps    int32
	isPlaced bool
}

// NewLabel returns a label that is not yet placed.
func (b *Builder) NewLabel() Label {
	b.labels = append(b.labels, label{})
	return Label(len(b.labels))
}

// ForgetLabels numbers new labels from 1 again.
func (b *Builder) ForgetLabels() { b.labels = b.labels[:0] }

// arrive notes a jump from here to a label.
func (b *Builder) arrive(to Label) {
	switch l := &b.labels[to-1]; {
	case !b.reachable:
		return
	case l.isPlaced:
		if l.known.cells.Common(b.known.cells) != l.known.cells {
			panic("ir: a loop changes a variable that it does not list")
		}
	case l.jumps == 0:
		l.known = b.known
	default:
		l.known = l.known.common(b.known)
	}
	b.labels[to-1].jumps++
}

// Goto jumps to a label.
func (b *Builder) Goto(to Label) {
	b.arrive(to)
	b.end(Instruction{Op: Goto, Label: to})
}

func (b *Builder) end(last Instruction) {
	b.emit(last)
	b.reachable = false
}

// GotoIf jumps to a label if a condition holds.
func (b *Builder) GotoIf(c Condition, to Label) {
	holds, decided := b.decide(c)
	if decided || !b.reachable {
		if holds {
			b.Goto(to)
		}
		return
	}
	branch := Instruction{Op: Branch, Test: c.Test, A: b.plain(c.A), B: b.plain(c.B), Label: to}
	before := b.known
	b.learn(c)
	b.arrive(to)
	b.known = before
	b.learn(c.Not())
	b.emit(branch)
}

// Place puts a label here.
func (b *Builder) Place(here Label) {
	l := &b.labels[here-1]
	if l.jumps == 0 {
		return
	}
	if b.reachable {
		l.known = l.known.common(b.known)
	}
	b.known, b.reachable = l.known, true
	if n := len(b.Code); l.jumps == 1 && n >= 2 {
		// A branch over a jump is one branch, the other way, if it can run on to here.
		branch, jump := &b.Code[n-2], b.Code[n-1]
		if branch.Op == Branch && branch.Label == here && branch.Depth == b.depth && jump.Op == Goto {
			branch.Test, branch.Label = branch.Test.Opposite(), jump.Label
			b.Code = b.Code[:n-1]
			return
		}
	}
	b.emit(Instruction{Op: Place, Label: here})
}

// If runs then if a condition holds.
func (b *Builder) If(c Condition, then func()) {
	end := b.NewLabel()
	b.GotoIf(c.Not(), end)
	if b.reachable {
		then()
	}
	b.Place(end)
}

// IfElse runs then if a condition holds, and otherwise if not.
func (b *Builder) IfElse(c Condition, then, otherwise func()) {
	end := b.NewLabel()
	b.If(c, func() {
		then()
		b.Goto(end)
	})
	if b.reachable {
		otherwise()
	}
	b.Place(end)
}

// Rarely is If for a condition that seldom holds. A translator moves then out of the way.
func (b *Builder) Rarely(c Condition, then func()) {
	if _, decided := b.decide(c); decided || b.IsInterpreter() {
		b.If(c, then)
		return
	}
	start, end := b.NewLabel(), b.NewLabel()
	b.GotoIf(c, start)
	b.Aside(start, func() {
		then()
		b.Goto(end)
	})
	b.Place(end)
}

// Aside emits code that only jumps to a label reach, and that must end in a jump.
func (b *Builder) Aside(start Label, body func()) {
	if b.labels[start-1].jumps == 0 {
		return
	}
	after := b.NewLabel()
	if b.IsInterpreter() {
		b.Goto(after) // an interpreter's code stays in order
	}
	known, reachable := b.known, b.reachable
	b.known, b.reachable = b.labels[start-1].known, true
	b.depth++
	b.emit(Instruction{Op: Place, Label: start})
	body()
	b.depth--
	b.known, b.reachable = known, reachable
	b.Place(after)
}

// Loop runs body, which may jump back to again. It lists the variables from
// outside whose tags it changes.
func (b *Builder) Loop(body func(again Label), changing ...Value) {
	if !b.reachable {
		return
	}
	for _, v := range changing {
		b.noteTag(v, 0, false)
	}
	again := b.NewLabel()
	b.labels[again-1] = label{known: b.known, isPlaced: true}
	b.emit(Instruction{Op: Loop, Label: again})
	body(again)
	b.Code = append(b.Code, Instruction{Op: EndLoop, Label: again, Depth: b.depth})
}

// Repeat runs body for each i from 0 up to count. If count is known it is unrolled.
func (b *Builder) Repeat(count Value, body func(i Value)) {
	if count.IsConstant() {
		for i := int64(0); i < count.Offset && b.reachable; i++ {
			body(Const(i))
		}
		return
	}
	i := b.Copy(Const(0))
	b.If(count.Above(Const(0)), func() {
		b.Loop(func(again Label) {
			body(i)
			b.Assign(i, i.Plus(1))
			b.GotoIf(i.Below(count), again)
		}, i)
	})
}

// Jump goes on with the machine's instruction at an address.
func (b *Builder) Jump(address Value) {
	if version := b.versionOf(address, b.known.cells); version != 0 {
		b.Goto(version)
		return
	}
	b.end(Instruction{Op: Dispatch, A: b.plain(address)})
}

// Next goes on with the instruction that follows this one, at an address. A
// translator just runs on into it.
func (b *Builder) Next(address Value) {
	if b.IsInterpreter() {
		b.Jump(address)
	}
}

// Expect says that an address will be jumped to by way of a variable, as a
// return address is. A translator then translates the code there too.
func (b *Builder) Expect(address Value) { b.versionOf(address, 0) }

func (b *Builder) versionOf(address Value, tags Tags) Label {
	if b.IsInterpreter() || !address.IsConstant() || !b.reachable {
		return 0
	}
	return b.Program.Version(address.Offset, tags)
}

// Exit returns a value to the host.
func (b *Builder) Exit(value Value) { b.end(Instruction{Op: Exit, A: b.plain(value)}) }

// Call runs a routine, which must not change the first cells.
func (b *Builder) Call(routine int64) { b.emit(Instruction{Op: Call, A: Const(routine)}) }

// Return ends a routine.
func (b *Builder) Return() { b.end(Instruction{Op: Return}) }
