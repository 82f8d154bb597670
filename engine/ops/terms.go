package ops

// Building terms and taking them apart. A term in a body is built, all of it by
// one instruction. A term in a head is matched a level at a time, and each level is
// built instead if the call has a variable there: Warren's read and write modes are
// the two halves of one instruction.

import "gprolog/engine/native/ir"

func (w *wam) move() { w.set(1, w.source(2)) }

// claim takes the cells that have just been written on top of the heap.
func (w *wam) claim(size ir.Value) { w.Assign(heapTop, w.Add(heapTop, size)) }

// newVariable makes the cell at an address an unbound variable, and puts it in a register.
func (w *wam) newVariable(address, register ir.Value) {
	variable := w.Copy(address)
	w.Store(address, variable)
	if !w.Surely(register.Is(ir.Const(Discard))) {
		w.Store(register, variable)
	}
}

func (w *wam) newVar() {
	w.newVariable(heapTop, w.operand(1))
	w.claim(ir.Const(CellSize))
}

// newSavedVar also saves the variable in a slot.
func (w *wam) newSavedVar() {
	w.Store(w.slot(2), heapTop)
	w.newVar()
}

// build writes the parts of a term. Operand 2 is the tag of the whole.
func (w *wam) build() {
	count := w.operand(3)
	w.Repeat(count, func(i ir.Value) { w.writePart(w.Add(heapTop, w.cells(i)), w.element(4, i)) })
	w.set(1, w.Add(heapTop, w.operand(2)))
	w.claim(w.cells(count))
}

func (w *wam) writePart(address, part ir.Value) {
	w.IfElse(part.HasTag(0), func() {
		w.Store(address, w.fetch(part))
	}, func() {
		w.IfElse(part.HasTag(PartFresh), func() {
			w.newVariable(address, part.Plus(-PartFresh))
		}, func() {
			w.Store(address, w.Add(heapTop, part))
		})
	})
}

func (w *wam) buildList() {
	w.Store(heapTop, w.source(2))
	w.Store(heapTop.Plus(CellSize), w.source(3))
	w.set(1, heapTop.Plus(TagList))
	w.claim(ir.Const(2 * CellSize))
}

// matchConstant unifies a register with an atom or a small integer.
func (w *wam) matchConstant() { w.unifyConstant(w.get(1), w.get(2)) }

func (w *wam) unifyConstant(term, constant ir.Value) {
	done := w.NewLabel()
	w.derefOr(term, func() {
		w.bind(term, constant)
		w.Goto(done)
	})
	w.failIf(term.IsNot(constant))
	w.Place(done)
}

// match runs read if the term in a register has a tag. If it is unbound, match binds
// it to the top of the heap, and write must build the term there.
func (w *wam) match(tag, hint int64, read func(term ir.Value), write func()) {
	term, unbound, done := w.get(1), w.NewLabel(), w.NewLabel()
	build := func() {
		w.Note(w.pc.Plus(hint*WordSize), 1)
		w.bind(term, heapTop.Plus(tag))
		write()
		w.Goto(done)
	}
	inspect := func() {
		w.derefOr(term, func() { w.Goto(unbound) })
		w.failIf(term.LacksTag(tag))
	}
	// A translation lays out straight the case that the interpreter has met.
	if !w.IsInterpreter() && w.Surely(w.operand(hint).IsNot(zero)) {
		bound := w.NewLabel()
		w.GotoIf(term.LacksTag(TagRef), bound)
		w.GotoIf(w.Load(term).IsNot(term), bound)
		w.Aside(bound, func() {
			inspect()
			read(w.Copy(term))
			w.Goto(done)
		})
		w.Place(unbound)
		build()
	} else {
		w.Rarely(term.LacksTag(tag), inspect)
		read(w.Copy(term))
		w.Aside(unbound, build)
	}
	w.Place(done)
}

// matchList puts the head and the tail of a list in registers.
func (w *wam) matchList() {
	w.match(TagList, 4, func(list ir.Value) {
		w.readArgument(list.Plus(-TagList), w.operand(2))
		w.readArgument(list.Plus(CellSize-TagList), w.operand(3))
	}, func() {
		w.newVariable(heapTop, w.operand(2))
		w.newVariable(heapTop.Plus(CellSize), w.operand(3))
		w.claim(ir.Const(2 * CellSize))
	})
}

func (w *wam) readArgument(address, register ir.Value) {
	if !w.Surely(register.Is(ir.Const(Discard))) {
		w.Store(register, w.Load(address))
	}
}

// matchListHead unifies the head with a register instead.
func (w *wam) matchListHead() {
	w.match(TagList, 4, func(list ir.Value) {
		w.unify(w.Load(list.Plus(-TagList)), w.get(2), w.step)
		w.readArgument(list.Plus(CellSize-TagList), w.operand(3))
	}, func() {
		w.Store(heapTop, w.get(2))
		w.newVariable(heapTop.Plus(CellSize), w.operand(3))
		w.claim(ir.Const(2 * CellSize))
	})
}

// matchStruct matches a functor, and a part for each argument.
func (w *wam) matchStruct() {
	w.match(TagStruct, 3, func(structure ir.Value) {
		w.failIf(w.functorOf(structure).IsNot(w.get(2)))
		w.Repeat(w.operand(4), func(i ir.Value) {
			part, address := w.element(5, i), w.argument(structure, i)
			w.IfElse(part.HasTag(PartFresh), func() {
				w.readArgument(address, part.Plus(-PartFresh))
			}, func() {
				w.unify(w.Load(address), w.fetch(part), func() {
					w.Assign(matched, structure) // its register may hold an argument by now
					w.step()
				})
			})
		})
	}, func() {
		count := w.operand(4)
		w.Store(heapTop, w.get(2))
		w.Repeat(count, func(i ir.Value) { w.writePart(w.Add(heapTop, w.cells(i)).Plus(CellSize), w.element(5, i)) })
		w.claim(w.cells(count).Plus(CellSize))
	})
}

func (w *wam) unifySources() { w.unify(w.source(1), w.source(2), w.step) }

// asStructure dereferences a term, and returns its functor, or goes to other if it is no compound.
// It moves a list's pointer to where a structure's would be, so that argument works for both.
func (w *wam) asStructure(term ir.Value, other ir.Label) (functor ir.Value) {
	functor, done := w.Temporary(), w.NewLabel()
	w.Rarely(term.LacksTag(TagStruct), func() {
		w.deref(term)
		w.If(term.LacksTag(TagStruct), func() {
			w.GotoIf(term.LacksTag(TagList), other)
			w.Assign(functor, ir.Const(ConsFunctor))
			w.Assign(term, term.Plus(TagStruct-TagList-CellSize))
			w.Goto(done)
		})
	})
	w.Assign(functor, w.functorOf(term))
	w.Place(done)
	return functor
}

// inspect gives use the name and the arity of a compound, an atom or a small integer.
func (w *wam) inspect(term ir.Value, use func(name, arity ir.Value)) {
	atomic, done := w.NewLabel(), w.NewLabel()
	functor := w.asStructure(term, atomic)
	use(w.nameOf(functor), w.integer(w.arityOf(functor)))
	w.Goto(done)
	w.Place(atomic)
	w.stepIf(w.isImmediate(term).Not())
	use(term, w.integer(zero))
	w.Place(done)
}

// arg is arg/3 for a known position and a compound.
func (w *wam) arg() {
	position, term := w.source(2), w.Copy(w.source(3))
	w.expect(position, TagInt, w.generalCase)
	w.set(1, w.Load(w.placeOf(position, term, w.asStructure(term, w.generalCase))))
}

// placeOf returns the address of the argument at a position, or fails if there are not so many.
func (w *wam) placeOf(position, structure, functor ir.Value) ir.Value {
	n := w.valueOf(position)
	w.stepIf(n.Below(ir.Const(1)))
	w.failIf(n.Above(w.arityOf(functor)))
	return w.argument(structure, n).Plus(-CellSize)
}

// functor is functor/3 for a term that is known.
func (w *wam) functor() {
	w.inspect(w.Copy(w.source(3)), func(name, arity ir.Value) {
		w.set(1, name)
		w.set(2, arity)
	})
}
