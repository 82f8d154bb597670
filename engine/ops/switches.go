package ops

// Indexing: choosing the clauses that could match, without trying the others.
//
// A switch looks at a spot in the call, which two operands give. With offset 0 it
// is a register; otherwise it is an argument of the compound in that register.

import "gprolog/engine/native/ir"

func (w *wam) spot(i int64) ir.Value {
	term, offset := w.get(i), w.operand(i+1)
	if w.Surely(offset.Is(zero)) {
		return term
	}
	term = w.Copy(term)
	w.If(offset.IsNot(zero), func() { w.Assign(term, w.Load(w.Add(term, offset))) })
	return term
}

// switchOnTag leaves the term at a spot in a register, and jumps by its tag.
func (w *wam) switchOnTag() {
	term := w.spot(2)
	label := func(tag int64) ir.Value { return w.operand(4 + tag) }
	leave := func(tag int64) {
		w.set(1, term)
		w.jump(label(tag))
	}
	// Indexing by the tag would make the next instruction wait for the term. The
	// processor predicts these branches instead, and runs ahead.
	var tags []int64
	for _, tag := range [...]int64{TagList, TagStruct, TagAtom, TagInt, TagFloat} {
		if w.IsInterpreter() || !w.Surely(label(tag).Is(label(TagBox))) {
			tags = append(tags, tag)
		}
	}
	if len(tags) == 0 {
		w.derefOr(term, func() { leave(TagRef) })
		leave(TagBox)
		return
	}
	w.Rarely(term.LacksTag(tags[0]), func() {
		w.derefOr(term, func() { leave(TagRef) })
		for _, tag := range tags[1:] {
			w.If(term.HasTag(tag), func() { leave(tag) })
		}
		w.If(term.LacksTag(tags[0]), func() { leave(TagBox) })
	})
	leave(tags[0])
}

// switchOnConstant jumps by the atom or small integer in a register.
func (w *wam) switchOnConstant() { w.lookUp(w.get(1)) }

// switchOnFunctor jumps by the functor of the structure in a register.
func (w *wam) switchOnFunctor() { w.lookUp(w.functorOf(w.get(1))) }

// lookUp jumps to the label that the table has for a key, or else to operand 2.
// With a mask of 0 the keys are few, and are compared in turn.
func (w *wam) lookUp(key ir.Value) {
	mask, first := w.operand(3), w.pc.Plus(4*WordSize)
	found := func(slot ir.Value) {
		w.If(key.Is(w.Load(slot)), func() { w.jump(w.LoadWord(slot.Plus(SlotLabel))) })
	}
	w.IfElse(mask.Is(zero), func() {
		w.Repeat(w.LoadWord(first.Plus(SlotFollowing)), func(i ir.Value) { found(w.Add(first, w.ShiftLeft(i, 4))) })
	}, func() {
		slot := w.Copy(w.Add(first, w.ShiftLeft(w.hashOf(key, mask), 4)))
		w.Loop(func(again ir.Label) {
			found(slot)
			w.Assign(slot, slot.Plus(SlotSize))
			w.GotoIf(w.Load(slot.Plus(-SlotSize)).IsNot(zero), again)
		})
	})
	w.jump(w.operand(2))
}

// hashOf is HashKey.
func (w *wam) hashOf(key, mask ir.Value) ir.Value {
	return w.And(w.ShiftRight(w.Compute(ir.Multiply, key, ir.Const(hashFactor)), hashShift), mask)
}

// switchOnClash compares two spots that a clause would unify, as that of member(X, [X|_])
// does. Its first label is for terms that plainly clash, and so need no choice point.
func (w *wam) switchOnClash() {
	clash, unsure := w.NewLabel(), w.NewLabel()
	a := w.Copy(w.spot(1))
	w.derefOr(a, func() { w.Goto(unsure) })
	b := w.Copy(w.spot(3))
	w.derefOr(b, func() { w.Goto(unsure) })
	w.GotoIf(a.Is(b), unsure)
	w.If(a.HasTag(TagStruct), func() {
		w.GotoIf(b.LacksTag(TagStruct), clash)
		w.screen(a, b, clash)
		w.Goto(unsure)
	})
	w.GotoIf(w.isImmediate(a), clash)
	w.Place(unsure)
	w.jump(w.operand(6))
	w.Place(clash)
	w.jump(w.operand(5))
}

// maxScreened is the most arguments that screen looks at.
const maxScreened = 8

// screen goes to clash if two structures have different functors, or different constants
// in one of their first arguments. It changes a and b.
func (w *wam) screen(a, b ir.Value, clash ir.Label) {
	functor := w.functorOf(a)
	w.GotoIf(functor.IsNot(w.functorOf(b)), clash)
	last := left // a cell, so that the loop has registers enough
	w.Assign(last, w.Add(a, w.cells(w.Compute(ir.Min, w.arityOf(functor), ir.Const(maxScreened)))))
	w.Loop(func(again ir.Label) {
		w.Assign(a, a.Plus(CellSize))
		w.Assign(b, b.Plus(CellSize))
		x := w.Load(a.Plus(-TagStruct))
		difference := w.Compute(ir.Xor, w.Load(b.Plus(-TagStruct)), x)
		// One branch is easier to predict than three. TagInt follows TagAtom, so this
		// has the tag 0 just if both are atoms, or both small integers.
		difference = w.Compute(ir.Or, difference, w.And(x.Plus(-TagAtom), ir.Const(6)))
		w.If(difference.HasTag(0), func() { w.GotoIf(difference.IsNot(zero), clash) })
		w.GotoIf(a.Below(last), again)
	})
}

// switchOnOrder compares two spots. Its labels are for less, equal, greater, and
// anything but two small integers.
func (w *wam) switchOnOrder() {
	other := w.NewLabel()
	a := w.spot(1)
	w.expect(a, TagInt, other)
	b := w.spot(3)
	w.expect(b, TagInt, other)
	w.jumpIf(a.Below(b), 5)
	if w.IsInterpreter() || !w.Surely(w.operand(6).Is(w.operand(7))) {
		w.jumpIf(a.Is(b), 6)
	}
	w.jump(w.operand(7))
	w.Aside(other, func() { w.jump(w.operand(8)) })
}
