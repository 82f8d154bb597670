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
	if w.IsInterpreter() || !w.Surely(w.LoadWord(table.Plus(TableCuts)).Is(zero)) {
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

// proceed returns from a clause that has no frame.
func (w *wam) proceed() {
	w.spend(w.operand(1))
	w.succeed()
}

func (w *wam) proceedFramed() {
	w.deallocate()
	w.proceed()
}

// allocate makes a frame of some size, and saves registers in its slots.
func (w *wam) allocate() {
	w.pushFrame(w.Add(w.stackTop(), w.operand(1)))
	// The continuation always belongs to the frame; a call is about to see to that.
	if w.IsInterpreter() || !w.Surely(w.And(w.LoadWord(w.next()), ir.Const(0xFF)).Is(ir.Const(Call))) {
		w.Assign(continuation, w.pc)
	}
	w.Repeat(w.operand(2), func(i ir.Value) {
		move := w.ShiftLeft(i, 1)
		w.Store(w.Add(frame, w.element(3, move)), w.Load(w.element(4, move)))
	})
}

func (w *wam) pushFrame(top ir.Value) {
	w.Store(top.Plus(-FrameContinuation), continuation)
	w.Store(top.Plus(-FramePrevious), frame)
	w.Assign(frame, top)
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
