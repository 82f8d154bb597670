package ops

// Variables and unification. A variable is a cell on the heap. While it is unbound
// it refers to itself; to bind it is to overwrite it.

import "gprolog/engine/native/ir"

// derefOr follows a chain of bound variables, leaving its end in term. If that is
// an unbound variable it runs unbound, which must jump away.
func (w *wam) derefOr(term ir.Value, unbound func()) {
	w.If(term.HasTag(TagRef), func() {
		w.Loop(func(again ir.Label) {
			value := w.Load(term)
			w.If(value.Is(term), unbound)
			w.Assign(term, value)
			w.GotoIf(term.HasTag(TagRef), again)
		})
	})
}

// deref is derefOr that goes on in either case.
func (w *wam) deref(term ir.Value) {
	done := w.NewLabel()
	w.derefOr(term, func() { w.Goto(done) })
	w.Place(done)
}

// expect dereferences a term, and goes to otherwise unless it then has a tag.
func (w *wam) expect(term ir.Value, tag int64, otherwise ir.Label) {
	w.Rarely(term.LacksTag(tag), func() {
		w.derefOr(term, func() { w.Goto(otherwise) })
		w.GotoIf(term.LacksTag(tag), otherwise)
	})
}

// bind gives a variable a value. The trail records the binding so that backtracking
// can undo it, unless the variable is younger than the newest choice point:
// backtracking discards the heap above that point anyway.
func (w *wam) bind(variable, value ir.Value) {
	w.Store(variable, value)
	w.Rarely(variable.Below(trailBelow), func() {
		entry := w.Copy(trailTop)
		w.Store(entry, variable)
		w.Rarely(variable.Below(plainFrom), func() {
			w.Assign(wakeFrom, w.Compute(ir.Min, wakeFrom, entry))
			w.Assign(fuel, w.Compute(ir.Or, fuel, ir.Const(Attention)))
		})
		w.Assign(trailTop, entry.Plus(CellSize))
	})
}

// unify makes two terms equal, or fails. It does the simplest cases itself. If the
// terms are very large it runs tooLarge, which must leave them to the engine; what
// has been bound by then is part of the answer anyway.
func (w *wam) unify(a, b ir.Value, tooLarge func()) {
	done, deep := w.NewLabel(), w.NewLabel()
	w.deref(b)
	w.derefOr(a, func() {
		w.GotoIf(b.HasTag(TagRef), deep)
		w.bind(a, b)
		w.Goto(done)
	})
	w.GotoIf(a.Is(b), done)
	w.If(b.LacksTag(TagRef), func() {
		w.failIf(w.isImmediate(b))
		w.Goto(deep)
	})
	w.bind(b, a)
	w.Aside(deep, func() {
		w.Assign(left, a)
		w.Assign(right, b)
		w.Call(unifyRoutine)
		w.failIf(outcome.Is(clashed))
		w.GotoIf(outcome.Is(unified), done)
		tooLarge()
	})
	w.Place(done)
}

const unifyRoutine = 0

// The routine unifies left with right, and gives one of three outcomes.
var (
	left, right, outcome = ir.CellAt(leftAt), ir.CellAt(rightAt), ir.CellAt(outcomeAt)

	clashed, unified, abandoned = ir.Const(0), ir.Const(1), ir.Const(2)
)

// unifyBudget is the size of the compounds that the routine goes through before it
// gives up. So it ends on cyclic terms, and never keeps Go waiting.
const unifyBudget = 32 << 10

// defineUnify walks two terms in step. It is at a pair of arguments, with more to
// come up to end; when it goes deeper it puts those off, on top of the stack.
func defineUnify(builder *ir.Builder) {
	w := &wam{Builder: builder, failure: builder.NewLabel(), generalCase: builder.NewLabel()}
	a, b := w.Copy(left), w.Copy(right)
	atA, atB, end := w.Copy(zero), w.Copy(zero), w.Copy(zero)
	budget, top := w.Copy(ir.Const(unifyBudget)), w.Copy(w.stackTop())
	const putOff = 3 * CellSize
	w.Store(top, zero) // which is no address, and so marks the bottom
	descend := func(first int64, size ir.Value) {
		w.If(atA.Below(end), func() {
			w.Assign(top, top.Plus(putOff))
			w.Store(top, atA)
			w.Store(top.Plus(CellSize), atB)
			w.Store(top.Plus(2*CellSize), end)
		})
		w.Assign(atA, a.Plus(first))
		w.Assign(atB, b.Plus(first))
		w.Assign(end, w.Add(atA, size))
		w.Assign(budget, w.Subtract(budget, size))
		w.stepIf(budget.Below(zero))
	}
	w.Loop(func(again ir.Label) {
		w.unifyPair(a, b, descend)
		w.If(atA.Is(end), func() {
			w.Assign(atA, w.Load(top))
			w.If(atA.Is(zero), func() { w.finish(unified) })
			w.Assign(atB, w.Load(top.Plus(CellSize)))
			w.Assign(end, w.Load(top.Plus(2*CellSize)))
			w.Assign(top, top.Plus(-putOff))
		})
		w.Assign(a, w.Load(atA))
		w.Assign(b, w.Load(atB))
		w.Assign(atA, atA.Plus(CellSize))
		w.Assign(atB, atB.Plus(CellSize))
		w.Goto(again)
	})
	w.Aside(w.failure, func() { w.finish(clashed) })
	w.Aside(w.generalCase, func() { w.finish(abandoned) })
}

// unifyPair unifies the outermost level of two terms, and calls descend with the
// offset and the size of the arguments of two compounds.
func (w *wam) unifyPair(a, b ir.Value, descend func(first int64, size ir.Value)) {
	done, unbound := w.NewLabel(), w.NewLabel()
	w.derefOr(a, func() { w.Goto(unbound) })
	w.derefOr(b, func() {
		w.bind(b, a)
		w.Goto(done)
	})
	w.GotoIf(a.Is(b), done)
	w.If(a.HasTag(TagStruct), func() {
		w.failIf(b.LacksTag(TagStruct))
		functor := w.functorOf(a)
		w.failIf(functor.IsNot(w.functorOf(b)))
		descend(CellSize-TagStruct, w.cells(w.arityOf(functor)))
		w.Goto(done)
	})
	w.If(a.HasTag(TagList), func() {
		w.failIf(b.LacksTag(TagList))
		descend(-TagList, ir.Const(2*CellSize))
		w.Goto(done)
	})
	w.failIf(w.isImmediate(a))
	w.failIf(w.Subtract(a, b).LacksTag(0))
	w.stepIf(a.LacksTag(TagFloat))
	w.failIf(w.bitsOf(a).IsNot(w.bitsOf(b)))
	w.Goto(done)

	w.Place(unbound)
	w.derefOr(b, func() {
		// Of two variables, bind the younger: it may need no trail entry.
		w.GotoIf(a.Is(b), done)
		w.bind(w.Compute(ir.Max, a, b), w.Compute(ir.Min, a, b))
		w.Goto(done)
	})
	w.bind(a, b)
	w.Place(done)
}

func (w *wam) finish(result ir.Value) {
	w.Assign(outcome, result)
	w.Return()
}
