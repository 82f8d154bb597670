package ops

// Calling and returning. Arguments travel in the registers X0, X1 and so on. A
// clause that needs anything after a call keeps it in a frame.

import "gprolog/engine/native/ir"

// call runs a goal that is not the last of its clause.
func (w *wam) call() {
	w.moveArguments()
	next := w.next()
	w.Assign(continuation, next)
	w.Expect(next)
	w.callOperand()
}

// execute runs the last goal, which returns straight to this clause's caller.
func (w *wam) execute() {
	w.moveArguments()
	w.callOperand()
}

// executeFramed first drops the frame, so recursion in the last goal takes no stack.
func (w *wam) executeFramed() {
	w.moveArguments()
	w.deallocate()
	w.callOperand()
}

func (w *wam) moveArguments() {
	w.Repeat(w.operand(3), func(i ir.Value) {
		move := w.ShiftLeft(i, 1)
		w.Store(w.element(4, move), w.fetch(w.element(5, move)))
	})
}

func (w *wam) callOperand() { w.enter(w.operand(1), w.operand(2), w.pc) }

// enterTarget is how Go makes a call.
func (w *wam) enterTarget() { w.enter(w.Copy(target), ir.Const(1), site) }

// enter goes to the predicate that has an entry table. Its one test of the fuel
// serves the collector, Ctrl-C, every limit, and goals that a binding has woken.
func (w *wam) enter(table, cost, from ir.Value) {
	entry := w.LoadWord(table.Plus(TableEntry))
	if w.Program == nil || !w.Surely(w.LoadWord(table.Plus(TableCuts)).Is(zero)) {
		w.Assign(cutBarrier, choice)
	}
	if !w.Surely(entry.IsNot(table.Plus(TableInstruction))) {
		w.Assign(site, from)
	}
	w.spend(cost)
	w.Rarely(fuel.Below(zero), func() {
		w.Assign(site, from)
		w.Assign(target, table)
		w.Exit(ir.Const(PollStub))
	})
	if entry.IsConstant() {
		w.ForgetFrom(w.cells(w.LoadWord(table.Plus(TableArity))))
	}
	w.jump(entry)
}

func (w *wam) spend(cost ir.Value) { w.Assign(fuel, w.Subtract(fuel, cost)) }

// maxSpread is the most arguments that a goal can have for callGoal's common case.
const maxSpread = 6

// callGoal is call/N. It looks the goal up among those that it has called lately,
// and spreads its arguments over the registers, before the extra ones.
func (w *wam) callGoal() {
	goal, functor, qualifier := w.Copy(register(0)), w.Temporary(), w.Copy(zero)
	w.findFunctor(goal, functor)
	w.If(functor.Is(qualified), func() {
		w.Assign(qualifier, w.Load(w.argument(goal, zero)))
		w.Assign(goal, w.Load(w.argument(goal, ir.Const(1))))
		w.expect(qualifier, TagAtom, w.generalCase)
		w.findFunctor(goal, functor)
	})
	extra, module := w.operand(2).Plus(-1), w.operand(3)
	wanted := w.Copy(w.Add(functor, w.ShiftLeft(extra, ArityShift)))
	hash := w.Add(w.Add(w.ShiftRight(wanted, 32), wanted), module)
	recent := w.Compute(ir.Multiply, w.And(hash, ir.Const(RecentCount-1)), ir.Const(RecentSize)).Plus(RecentGoals)
	w.stepIf(w.Load(recent.Plus(RecentFunctor)).IsNot(wanted))
	w.stepIf(w.Load(recent.Plus(RecentModule)).IsNot(module))
	w.stepIf(w.Load(recent.Plus(RecentQualifier)).IsNot(qualifier))

	table, arity, spread := w.Load(recent.Plus(RecentTable)), w.arityOf(functor), w.NewLabel()
	for own := range int64(maxSpread + 1) {
		w.If(arity.Is(ir.Const(own)), func() {
			w.spread(goal, own, extra)
			w.Goto(spread)
		})
	}
	w.step()
	w.Place(spread)
	w.enter(table, ir.Const(1), site)
}

// findFunctor dereferences a goal, and gives functor its name and arity.
func (w *wam) findFunctor(goal, functor ir.Value) {
	w.deref(goal)
	w.IfElse(goal.HasTag(TagStruct), func() {
		w.Assign(functor, w.functorOf(goal))
	}, func() {
		w.stepIf(goal.LacksTag(TagAtom))
		w.Assign(functor, goal.Plus(TagHeader-TagAtom))
	})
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

// proceed returns from a clause that has no frame.
func (w *wam) proceed() {
	w.spend(w.operand(1))
	w.stepIf(fuel.Below(zero))
	w.Jump(continuation)
}

func (w *wam) proceedFramed() {
	w.deallocate()
	w.proceed()
}

// allocate makes a frame of some size, and saves registers in its slots.
func (w *wam) allocate() {
	top := w.Add(w.stackTop(), w.operand(1))
	w.Store(top.Plus(-FrameContinuation), continuation)
	w.Store(top.Plus(-FramePrevious), frame)
	w.Assign(frame, top)
	// The continuation always belongs to the frame; a call is about to see to that.
	if w.Program == nil || !w.Surely(w.And(w.LoadWord(w.next()), ir.Const(0xFF)).Is(ir.Const(Call))) {
		w.Assign(continuation, w.pc)
	}
	w.Repeat(w.operand(2), func(i ir.Value) {
		move := w.ShiftLeft(i, 1)
		w.Store(w.Add(frame, w.element(3, move)), w.Load(w.element(4, move)))
	})
}

func (w *wam) deallocate() {
	w.Assign(continuation, w.Load(frame.Plus(-FrameContinuation)))
	w.Assign(frame, w.Load(frame.Plus(-FramePrevious)))
}

// save puts a register in a slot of the frame.
func (w *wam) save() { w.Store(w.slot(1), w.get(2)) }

func (w *wam) jumpToLabel() { w.jump(w.operand(1)) }

// wake runs the goals that have been waiting for a binding. It stands between a
// unification and a goal that is compiled in line.
func (w *wam) wake() { w.stepIf(fuel.Below(zero)) }
