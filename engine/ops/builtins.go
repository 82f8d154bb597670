package ops

// The few builtins that are worth an instruction, because programs call them in
// their inner loops and they do less work than it is to go to Go and back. Each is
// the instruction of its predicate's entry table, so its arguments are in the
// registers and it ends by returning. Its general case is the builtin itself.

import "gprolog/engine/native/ir"

// The operands of an entry table's instruction.
const (
	ownArity = 2 + iota
	ownModule
)

// maxBuilt is the most arguments that these instructions put on the heap.
const maxBuilt = 32

// succeed returns from a builtin.
func (w *wam) succeed() {
	w.Rarely(fuel.Below(zero), func() { w.Exit(ir.Const(ReturnStub)) })
	w.Jump(continuation)
}

// maxSpread is the most arguments that a goal can have for callGoal's common case.
const maxSpread = 6

// callGoal is call/N. It looks the goal up among those that it has called lately,
// and spreads its arguments over the registers, before the extra ones.
func (w *wam) callGoal() {
	extra := w.operand(ownArity).Plus(-1)
	goal, table := w.lookUpGoal(extra)
	w.callFound(goal, table, extra)
}

// catch is catch/3. It leaves a choice point, to restore the state from, and a frame
// that points to it. The catch is active while that frame is one of those to return to.
func (w *wam) catch() {
	goal, table := w.lookUpGoal(zero)
	w.Assign(register(CatchModule), w.ShiftLeft(w.operand(ownModule), 32).Plus(TagAtom))
	w.saveChoice(ir.Const(CatchModule+1), ir.Const(RetreatStub))
	w.pushFrame(choice.Plus(FirstSlot))
	w.Store(frame.Plus(-FirstSlot), choice)
	w.Assign(continuation, ir.Const(CatchExitStub))
	w.Expect(ir.Const(CatchExitStub))
	w.callFound(goal, table, zero)
}

// catchExit is where the goal of catch/3 returns to.
func (w *wam) catchExit() {
	w.stepIf(fuel.Below(zero))
	w.If(w.Load(frame.Plus(-FirstSlot)).Is(choice), func() { w.dropChoices(w.Load(choice.Plus(-ChoicePrevious))) })
	w.deallocate()
	w.Jump(continuation)
}

// lookUpGoal returns the goal in X0 without its module, and the entry table that it
// leads to when it has some extra arguments.
func (w *wam) lookUpGoal(extra ir.Value) (goal, table ir.Value) {
	goal = w.Copy(register(0))
	functor, qualifier := w.Temporary(), w.Copy(zero)
	w.findFunctor(goal, functor)
	w.If(functor.Is(ir.Const(QualifiedFunctor)), func() {
		w.Assign(qualifier, w.Load(w.argument(goal, zero)))
		w.Assign(goal, w.Load(w.argument(goal, ir.Const(1))))
		w.expect(qualifier, TagAtom, w.generalCase)
		w.findFunctor(goal, functor)
	})
	w.stepIf(w.arityOf(functor).Above(ir.Const(maxSpread)))
	w.Assign(functor, w.Add(functor, w.ShiftLeft(extra, ArityShift)))
	module := w.operand(ownModule)
	hash := w.Add(w.Add(w.ShiftRight(functor, 32), functor), module)
	recent := w.Compute(ir.Multiply, w.And(hash, ir.Const(RecentCount-1)), ir.Const(RecentSize)).Plus(RecentGoals)
	w.stepIf(w.Load(recent.Plus(RecentFunctor)).IsNot(functor))
	w.stepIf(w.Load(recent.Plus(RecentModule)).IsNot(module))
	w.stepIf(w.Load(recent.Plus(RecentQualifier)).IsNot(qualifier))
	return goal, w.Load(recent.Plus(RecentTable))
}

// findFunctor dereferences a goal, and gives functor its name and arity.
func (w *wam) findFunctor(goal, functor ir.Value) {
	w.deref(goal)
	w.IfElse(goal.HasTag(TagStruct), func() {
		w.Assign(functor, w.functorOf(goal))
	}, func() {
		w.stepIf(goal.LacksTag(TagAtom))
		w.Assign(functor, w.newFunctor(goal, zero))
	})
}

func (w *wam) callFound(goal, table, extra ir.Value) {
	arity, spread := w.Subtract(w.LoadWord(table.Plus(TableArity)), extra), w.NewLabel()
	for own := range int64(maxSpread) {
		w.If(arity.Is(ir.Const(own)), func() {
			w.spread(goal, own, extra)
			w.Goto(spread)
		})
	}
	w.spread(goal, maxSpread, extra)
	w.Place(spread)
	w.enter(table, ir.Const(1), site)
}

// spread moves the extra arguments, which start in X1, to follow a goal's own.
func (w *wam) spread(goal ir.Value, own int64, extra ir.Value) {
	if own != 1 {
		w.Repeat(extra, func(i ir.Value) {
			if own > 1 {
				i = w.Subtract(extra.Plus(-1), i) // the last first, so that none is overwritten
			}
			at := w.cells(i)
			w.Store(at.Plus(own*CellSize), w.Load(at.Plus(CellSize)))
		})
	}
	for i := range own {
		w.Assign(register(i), w.Load(w.argument(goal, ir.Const(i))))
	}
}

// functorBuiltin is functor/3.
func (w *wam) functorBuiltin() {
	term, name, arity := w.Copy(register(0)), w.Copy(register(1)), w.Copy(register(2))
	w.derefOr(term, func() {
		w.expect(arity, TagInt, w.generalCase)
		count := w.Copy(w.valueOf(arity))
		w.startStructure(term, name, count)
		w.Repeat(count, func(i ir.Value) {
			w.newVariable(w.Add(heapTop, w.cells(i)).Plus(CellSize), ir.Const(Discard))
		})
		w.finishStructure(term, count)
	})
	w.inspect(term, func(ownName, ownArity ir.Value) {
		w.unifyConstant(name, ownName)
		w.unifyConstant(arity, ownArity)
	})
	w.succeed()
}

// startStructure writes a functor on top of the heap. With no arguments to come, it binds
// the variable to the name, and returns.
func (w *wam) startStructure(variable, name, count ir.Value) {
	w.deref(name)
	w.If(count.Is(zero), func() {
		w.stepIf(w.isImmediate(name).Not())
		w.bind(variable, name)
		w.succeed()
	})
	w.stepIf(name.LacksTag(TagAtom))
	w.stepIf(count.Below(zero))
	w.stepIf(count.Above(ir.Const(maxBuilt)))
	w.Store(heapTop, w.newFunctor(name, count))
}

// finishStructure binds a variable to that structure, and returns. A list has no use for its functor.
func (w *wam) finishStructure(variable, count ir.Value) {
	w.IfElse(w.Load(heapTop).IsNot(ir.Const(ConsFunctor)), func() {
		w.bind(variable, heapTop.Plus(TagStruct))
	}, func() {
		w.Store(heapTop, ir.Const(Nil))
		w.bind(variable, heapTop.Plus(CellSize+TagList))
	})
	w.claim(w.cells(count).Plus(CellSize))
	w.succeed()
}

// univ is =../2.
func (w *wam) univ() {
	term := w.Copy(register(0))
	w.derefOr(term, func() { w.compose(term) })
	own, count := w.Temporary(), w.Temporary()
	w.inspect(term, func(name, arity ir.Value) {
		w.Assign(own, name)
		w.Assign(count, w.valueOf(arity))
	})
	w.stepIf(count.Above(ir.Const(maxBuilt)))

	// Unless the list is unbound or [Name|Unbound], it may be one that is an error.
	list, arguments := w.Copy(register(1)), w.Copy(heapTop.Plus(TagList))
	w.deref(list)
	w.IfElse(list.HasTag(TagRef), func() {
		w.Store(heapTop, own)
		w.Store(heapTop.Plus(CellSize), heapTop.Plus(2*CellSize+TagList))
		w.claim(ir.Const(2 * CellSize))
	}, func() {
		w.stepIf(list.LacksTag(TagList))
		name := w.Load(list.Plus(-TagList))
		w.Assign(list, w.Load(list.Plus(CellSize-TagList)))
		w.deref(list)
		w.stepIf(list.LacksTag(TagRef))
		w.deref(name)
		w.stepIf(name.Is(list))
		w.stepIf(count.Is(zero))
		w.unifyConstant(name, own)
	})
	w.Repeat(count, func(i ir.Value) {
		w.Store(heapTop, w.Load(w.argument(term, i)))
		w.Store(heapTop.Plus(CellSize), heapTop.Plus(2*CellSize+TagList))
		w.claim(ir.Const(2 * CellSize))
	})
	w.Store(heapTop.Plus(-CellSize), ir.Const(Nil))
	w.bind(list, arguments)
	w.succeed()
}

// compose binds a variable to the structure that the list in X1 describes.
func (w *wam) compose(variable ir.Value) {
	rest, count := w.Copy(register(1)), w.Copy(ir.Const(-1))
	w.expect(rest, TagList, w.generalCase)
	w.Loop(func(again ir.Label) {
		w.Assign(count, count.Plus(1))
		w.stepIf(count.Above(ir.Const(maxBuilt)))
		w.Store(w.Add(heapTop, w.cells(count)), w.Load(rest.Plus(-TagList)))
		w.Assign(rest, w.Load(rest.Plus(CellSize-TagList)))
		w.deref(rest)
		w.GotoIf(rest.HasTag(TagList), again)
	}, count)
	w.stepIf(rest.IsNot(ir.Const(Nil)))
	w.startStructure(variable, w.Load(heapTop), count)
	w.finishStructure(variable, count)
}

// unifyFinite is unify_with_occurs_check/2.
func (w *wam) unifyFinite() {
	done := w.NewLabel()
	w.callUnify(unifyFiniteRoutine, register(0), register(1), done)
	w.step()
	w.Place(done)
	w.succeed()
}

// These bound the lists that memberCheck and length go through, which may be cyclic.
const maxSearched, maxCounted = 4096, 256

// memberCheck is memberchk/2, for an atom or a small integer.
func (w *wam) memberCheck() {
	wanted, rest, room := w.Copy(register(0)), w.Copy(register(1)), w.Copy(ir.Const(maxSearched))
	w.deref(wanted)
	w.stepIf(w.isImmediate(wanted).Not())
	w.Loop(func(again ir.Label) {
		w.Rarely(rest.LacksTag(TagList), func() {
			w.deref(rest)
			w.failIf(rest.Is(ir.Const(Nil)))
			w.stepIf(rest.LacksTag(TagList))
		})
		element := w.Load(rest.Plus(-TagList))
		w.Rarely(element.HasTag(TagRef), func() { w.derefOr(element, w.step) })
		w.If(element.Is(wanted), w.succeed)
		w.Assign(rest, w.Load(rest.Plus(CellSize-TagList)))
		w.Assign(room, room.Plus(-1))
		w.GotoIf(room.Above(zero), again)
	}, rest, room)
	w.step()
}

// length is length/2, for a list and an unbound length.
func (w *wam) length() {
	rest, count, length := w.Copy(register(0)), w.Copy(zero), w.Copy(register(1))
	w.deref(length)
	w.stepIf(length.LacksTag(TagRef))
	w.Loop(func(again ir.Label) {
		w.deref(rest)
		w.If(rest.HasTag(TagList), func() {
			w.Assign(rest, w.Load(rest.Plus(CellSize-TagList)))
			w.Assign(count, count.Plus(1))
			w.GotoIf(count.Below(ir.Const(maxCounted)), again)
			w.step()
		})
	}, rest, count)
	w.stepIf(rest.IsNot(ir.Const(Nil)))
	w.bind(length, w.integer(count))
	w.succeed()
}

// maxNewAnswers is the size past which the engine is left to empty NewAnswers.
const maxNewAnswers = 256 * CellSize

// addToBag keeps a simple answer of findall/3, and fails to ask for the next.
func (w *wam) addToBag() {
	bag, answer, size := w.Copy(register(0)), w.Copy(register(1)), w.Copy(answersSize)
	keep := func(cell ir.Value) {
		w.Store(size.Plus(NewAnswers), cell)
		w.Assign(size, size.Plus(CellSize))
	}
	keepImmediate := func(term ir.Value) {
		w.stepIf(w.isImmediate(term).Not())
		w.stepIf(size.Above(ir.Const(maxNewAnswers)))
		keep(term)
	}
	w.expect(bag, TagInt, w.generalCase)
	w.stepIf(bag.IsNot(newestBag))
	w.deref(answer)
	w.IfElse(answer.HasTag(TagStruct), func() {
		functor := w.functorOf(answer)
		keep(functor)
		w.Repeat(w.arityOf(functor), func(i ir.Value) {
			part := w.Load(w.argument(answer, i))
			w.deref(part)
			keepImmediate(part)
		})
	}, func() { keepImmediate(answer) })
	w.Assign(answersSize, size)
	w.fail()
}

// setArg is setarg/3. The trail gets the old value, unless backtracking would discard the term.
func (w *wam) setArg() {
	place, value := w.placeToSet()
	w.If(place.Below(trailBelow), func() {
		entry := w.Copy(trailTop)
		w.Store(entry, place.Plus(TrailValue))
		w.Store(entry.Plus(CellSize), w.Load(place))
		w.Store(entry.Plus(2*CellSize), place.Plus(TrailValue))
		w.Assign(trailTop, entry.Plus(3*CellSize))
	})
	w.Store(place, value)
	w.succeed()
}

// setArgForever is nb_setarg/3, for a value that needs no copy.
func (w *wam) setArgForever() {
	place, value := w.placeToSet()
	w.stepIf(w.isImmediate(value).Not())
	w.Store(place, value)
	w.succeed()
}

func (w *wam) placeToSet() (place, value ir.Value) {
	position, term, value := w.Copy(register(0)), w.Copy(register(1)), w.Copy(register(2))
	w.expect(position, TagInt, w.generalCase)
	w.expect(term, TagStruct, w.generalCase)
	w.stepIf(w.functorOf(term).Is(ir.Const(QualifiedFunctor))) // a policy may guard it
	place = w.Copy(w.placeOf(position, term, w.functorOf(term)))
	w.deref(value)
	return place, value
}
