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
	w.Rarely(variable.Below(trailBelow), func() { w.trail(variable) })
}

// trail records a binding, and notes if goals may have been waiting for it.
func (w *wam) trail(variable ir.Value) {
	entry := w.Copy(trailTop)
	w.Store(entry, variable)
	w.Rarely(variable.Below(plainFrom), func() {
		w.Assign(wakeFrom, w.Compute(ir.Min, wakeFrom, entry))
		w.Assign(fuel, w.Compute(ir.Or, fuel, ir.Const(Attention)))
	})
	w.Assign(trailTop, entry.Plus(CellSize))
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
		w.callUnify(unifyRoutine, a, b, done)
		tooLarge()
	})
	w.Place(done)
}
