package ops

// What all definitions share: the machine's state, the operands of the current
// instruction, and the ways to leave it.

import "gprolog/engine/native/ir"

var (
	heapTop  = ir.AlignedCellAt(heapTopAt)
	trailTop = ir.AlignedCellAt(trailTopAt)
	// Binding a variable below trailBelow must be recorded on the trail.
	trailBelow = ir.CellAt(trailBelowAt)
	// Backtracking never lowers heapTop past frozen.
	frozen = ir.CellAt(frozenAt)
	// fuel counts inferences down to the next poll.
	fuel = ir.CellAt(fuelAt)
	// cleanupTop is the newest choice point that has a cleanup goal.
	cleanupTop = ir.CellAt(cleanupTopAt)
	// wakeFrom is where on the trail the bindings that have goals to wake start.
	wakeFrom = ir.CellAt(wakeFromAt)
	// target is the entry table of a call that was put off, or that Go makes.
	target = ir.CellAt(targetAt)
	// Variables below plainFrom have attributes.
	plainFrom = ir.CellAt(plainFromAt)
	// matched is the term whose arguments match_struct has left to the engine.
	matched = ir.CellAt(matchedAt)
	// The first answersSize bytes of NewAnswers belong in the bag whose number is newestBag.
	newestBag, answersSize = ir.CellAt(newestBagAt), ir.CellAt(answersSizeAt)

	continuation = ir.CellAt(continuationAt) // where to go on when the predicate succeeds
	frame        = ir.CellAt(frameAt)
	choice       = ir.CellAt(choiceAt)
	cutBarrier   = ir.CellAt(CutBarrierAt) // the newest choice point when the predicate was called
	site         = ir.CellAt(SiteAt)       // the latest call of Go, for error messages

	zero = ir.Const(0)
)

func register(i int64) ir.Value { return ir.CellAt(i * CellSize) }

// wam builds one instruction.
type wam struct {
	*ir.Builder
	pc       ir.Value
	operands string
	// failure and generalCase are the labels that fail and step lead to.
	failure, generalCase ir.Label
}

// instruction builds the instruction at pc, and returns where it goes on if it does not jump.
func (w *wam) instruction(b *ir.Builder, pc ir.Value, instruction Instruction) (next ir.Value) {
	*w = wam{b, pc, instruction.Operands, b.NewLabel(), b.NewLabel()}
	instruction.define(w)
	next = w.next()
	w.Next(next)
	w.Aside(w.failure, func() { w.Jump(w.Load(choice.Plus(-ChoiceAlternative))) })
	w.Aside(w.generalCase, func() { w.Exit(w.pc.Plus(Stepping)) })
	return next
}

// fail resumes the newest choice point.
func (w *wam) fail() { w.Goto(w.failure) }

// step leaves the instruction to the engine, which starts it again.
func (w *wam) step() { w.Goto(w.generalCase) }

func (w *wam) failIf(c ir.Condition) { w.GotoIf(c, w.failure) }
func (w *wam) stepIf(c ir.Condition) { w.GotoIf(c, w.generalCase) }

// jump goes to a label, which may be the one that stands for failure.
func (w *wam) jump(label ir.Value) {
	if w.Surely(label.Is(ir.Const(FailStub))) {
		w.fail()
		return
	}
	w.Jump(label)
}

// jumpIf goes to the label that is operand i, if a condition holds.
func (w *wam) jumpIf(c ir.Condition, i int64) { w.If(c, func() { w.jump(w.operand(i)) }) }

// operand returns operand i, counting from 1.
func (w *wam) operand(i int64) ir.Value { return w.LoadWord(w.pc.Plus(i * WordSize)) }

// element returns word i of those that start at operand first.
func (w *wam) element(first int64, i ir.Value) ir.Value {
	return w.LoadWord(w.Add(w.pc, w.ShiftLeft(i, 2)).Plus(first * WordSize))
}

// next returns the address of the following instruction.
func (w *wam) next() ir.Value {
	count := int64(len(w.operands))
	end := w.pc.Plus((1 + count) * WordSize)
	if count > 0 && w.operands[count-1] == 'M' {
		return w.Add(end, w.ShiftLeft(w.operand(count), 3))
	}
	if count > 0 && w.operands[count-1] == 'C' {
		return w.Add(end, w.ShiftLeft(w.operand(count), 2))
	}
	return end
}

// get returns what is in the register or constant that operand i names. In a
// translation that is the register itself, not a copy.
func (w *wam) get(i int64) ir.Value { return w.Load(w.operand(i)) }

// set puts a value in the register that operand i names.
func (w *wam) set(i int64, value ir.Value) { w.Store(w.operand(i), value) }

// source is get for an operand that may also name a slot.
func (w *wam) source(i int64) ir.Value { return w.fetch(w.operand(i)) }

// fetch reads a source. Only a slot is negative, and only it adds the frame.
func (w *wam) fetch(source ir.Value) ir.Value {
	return w.Load(w.Add(source, w.And(frame, w.ShiftRight(source, 63))))
}

// slot returns the address of the slot that operand i names.
func (w *wam) slot(i int64) ir.Value { return w.Add(frame, w.operand(i)) }

// stackTop returns the start of the free space on the stack.
func (w *wam) stackTop() ir.Value { return w.Compute(ir.Max, frame, choice) }

// cells returns the size of n cells.
func (w *wam) cells(n ir.Value) ir.Value { return w.ShiftLeft(n, 3) }

// argument returns the address of argument i of a structure, counting from 0.
func (w *wam) argument(structure, i ir.Value) ir.Value {
	return w.Add(structure, w.cells(i)).Plus(CellSize - TagStruct)
}

func (w *wam) functorOf(structure ir.Value) ir.Value { return w.Load(structure.Plus(-TagStruct)) }

func (w *wam) newFunctor(name, arity ir.Value) ir.Value {
	return w.Add(name, w.ShiftLeft(arity, ArityShift)).Plus(TagHeader - TagAtom)
}

func (w *wam) nameOf(functor ir.Value) ir.Value {
	return w.ShiftLeft(w.ShiftRight(functor, 32), 32).Plus(TagAtom)
}

func (w *wam) arityOf(functor ir.Value) ir.Value {
	return w.And(w.ShiftRight(functor, ArityShift), ir.Const(1<<(32-ArityShift)-1))
}

// isImmediate is the condition that a term is an atom or a small integer, and so
// equal to no other cell.
func (w *wam) isImmediate(term ir.Value) ir.Condition {
	return w.TagIn(term, ir.Const(1<<TagAtom|1<<TagInt))
}
