package ops

// Backtracking. A choice point records the state of the machine, and an
// alternative. To fail is to jump to the alternative of the newest: an instruction
// that restores that state, and goes on with another clause or branch.

import "gprolog/engine/native/ir"

// try leaves a choice point with some arguments, and starts the first clause.
func (w *wam) try() {
	w.saveChoice(w.operand(1), w.operand(3))
	w.jump(w.operand(2))
}

func (w *wam) saveChoice(count, alternative ir.Value) {
	start := w.stackTop()
	w.Repeat(count, func(i ir.Value) { w.Store(w.Add(start, w.cells(i)), w.Load(w.cells(i))) })
	w.pushChoice(start, w.cells(count), alternative, continuation)
}

// branch leaves a choice point inside a clause, and notes it in a slot. What the
// other branch needs is in the frame, so no registers are saved.
func (w *wam) branch() {
	w.spend(ir.Const(1))
	w.stepIf(fuel.Below(zero))
	w.pushChoice(w.stackTop(), zero, w.operand(2), w.next())
	w.Store(w.slot(1), choice)
}

func (w *wam) pushChoice(start, size, alternative, returnTo ir.Value) {
	point := w.Add(start, size).Plus(ChoiceSize)
	w.Store(point.Plus(-ChoiceArguments), size)
	w.Store(point.Plus(-ChoiceTrail), trailTop)
	w.Store(point.Plus(-ChoiceHeap), heapTop)
	w.Store(point.Plus(-ChoiceContinuation), returnTo)
	w.Store(point.Plus(-ChoiceFrame), frame)
	w.Store(point.Plus(-ChoicePrevious), choice)
	w.Store(point.Plus(-ChoiceAlternative), alternative)
	w.Expect(alternative)
	w.Assign(choice, point)
	w.Assign(trailBelow, heapTop)
}

// retry starts a clause that is not the last, and so keeps the choice point.
func (w *wam) retry() {
	point := w.restore()
	w.Store(point.Plus(-ChoiceAlternative), w.operand(3))
	w.Expect(w.operand(3))
	w.Assign(cutBarrier, w.Load(point.Plus(-ChoicePrevious)))
	w.Assign(trailBelow, heapTop)
	w.jump(w.operand(2))
}

// trust starts the last clause or branch, and drops the choice point.
func (w *wam) trust() {
	previous := w.Load(w.restore().Plus(-ChoicePrevious))
	w.Assign(cutBarrier, previous)
	w.dropChoices(previous)
	w.jump(w.operand(2))
}

// restore returns the machine to its state at the newest choice point, which is the result.
func (w *wam) restore() (point ir.Value) {
	point = w.Copy(choice)
	w.untrail(w.Load(point.Plus(-ChoiceTrail)))
	w.Assign(heapTop, w.heapAt(point))
	w.Assign(frame, w.Load(point.Plus(-ChoiceFrame)))
	w.Assign(continuation, w.Load(point.Plus(-ChoiceContinuation)))
	count := w.operand(1)
	start := w.Subtract(point, w.cells(count)).Plus(-ChoiceSize)
	w.Repeat(count, func(i ir.Value) { w.Store(w.cells(i), w.Load(w.Add(start, w.cells(i)))) })
	w.spend(ir.Const(1))
	return point
}

// longTrail is more than is worth undoing where Go cannot interrupt.
const longTrail = 1 << 20

// untrail undoes the changes that the trail lists above floor.
func (w *wam) untrail(floor ir.Value) {
	top := w.Copy(trailTop)
	w.If(top.Above(floor), func() {
		w.stepIf(top.Above(floor.Plus(longTrail)))
		w.Loop(func(again ir.Label) {
			w.Assign(top, top.Plus(-CellSize))
			entry, undone := w.Load(top), w.NewLabel()
			w.Rarely(entry.LacksTag(TrailBinding), func() {
				w.If(entry.LacksTag(TrailValue), func() {
					w.Assign(trailTop, top.Plus(CellSize))
					w.step()
				})
				w.Store(entry.Plus(-TrailValue), w.Load(top.Plus(-CellSize)))
				w.Assign(top, top.Plus(-2*CellSize))
				w.Goto(undone)
			})
			w.Store(entry, entry)
			w.Place(undone)
			w.GotoIf(top.Above(floor), again)
		})
		w.Assign(trailTop, floor)
	})
}

// heapAt returns the heap top that backtracking to a choice point would restore.
func (w *wam) heapAt(point ir.Value) ir.Value {
	return w.Compute(ir.Max, w.Load(point.Plus(-ChoiceHeap)), frozen)
}

// dropChoices makes a choice point the newest.
func (w *wam) dropChoices(point ir.Value) {
	w.Assign(choice, point)
	w.Assign(trailBelow, w.heapAt(point))
}

// cut drops the choice points that are newer than the one in a source.
func (w *wam) cut() { w.cutTo(w.Copy(w.source(1))) }

// commit, for ->, also drops the one in the source.
func (w *wam) commit() { w.cutTo(w.Load(w.source(1).Plus(-ChoicePrevious))) }

func (w *wam) cutTo(point ir.Value) {
	w.stepIf(point.Below(cleanupTop))
	w.dropChoices(point)
}
