package ops

// Tests of terms. Each goes on if it holds, and otherwise jumps to the label that
// is its third operand: to the else branch of an if-then-else, or to failure.

import "gprolog/engine/native/ir"

const otherwise = 3

// typeTest holds if a term's tag is in a set. Only the engine can tell what is in a box.
func (w *wam) typeTest() {
	term := w.source(1)
	w.deref(term)
	tags := w.And(w.operand(2), ir.Const(1<<TagBox-1))
	w.If(w.TagIn(term, tags).Not(), func() {
		w.stepIf(term.HasTag(TagBox))
		w.jump(w.operand(otherwise))
	})
}

// pair returns source i and the next, dereferenced.
func (w *wam) pair(i int64) (a, b ir.Value) {
	a, b = w.source(i), w.source(i+1)
	w.deref(a)
	w.deref(b)
	return a, b
}

// ifPlainlyDistinct goes to distinct if either of two different cells is the whole of its term.
func (w *wam) ifPlainlyDistinct(a, b ir.Value, distinct ir.Label) {
	w.GotoIf(w.isImmediate(b), distinct)
	w.GotoIf(w.TagIn(a, ir.Const(1<<TagRef|1<<TagAtom|1<<TagInt)), distinct)
}

// requireClash leaves two different cells to the engine if they may yet unify.
func (w *wam) requireClash(a, b ir.Value) {
	clash := w.NewLabel()
	w.stepIf(a.HasTag(TagRef))
	w.stepIf(b.HasTag(TagRef))
	w.ifPlainlyDistinct(a, b, clash)
	w.stepIf(w.includes(w.possibleOrders(a, b), mayUnify))
	w.Place(clash)
}

// attempt is = as the condition of an if-then-else, which must bind nothing if it fails.
func (w *wam) attempt() {
	a, b := w.pair(1)
	done := w.NewLabel()
	w.GotoIf(a.Is(b), done)
	w.Rarely(a.HasTag(TagRef), func() {
		w.stepIf(w.isImmediate(b).Not())
		w.stepIf(a.Below(plainFrom)) // a goal that it wakes may fail
		w.bind(a, b)
		w.Goto(done)
	})
	w.requireClash(a, b)
	w.jump(w.operand(otherwise))
	w.Place(done)
}

// differ is \=.
func (w *wam) differ() {
	a, b := w.pair(1)
	w.jumpIf(a.Is(b), otherwise)
	w.requireClash(a, b)
}

// order defines a test of the standard order of terms, which accepts a set of outcomes.
func order(test ir.Test, accepts int64) func(*wam) {
	return func(w *wam) {
		a, b := w.pair(1)
		byCells, done := w.NewLabel(), w.NewLabel()
		w.GotoIf(a.Is(b), byCells)
		if test == ir.Equal || test == ir.NotEqual {
			w.ifPlainlyDistinct(a, b, byCells)
		} else {
			w.ifIntegers(a, b, func() { w.Goto(byCells) })
		}
		orders := w.possibleOrders(a, b)
		w.jumpIf(w.includes(orders, accepts).Not(), otherwise)
		w.stepIf(w.includes(orders, anyOrder&^accepts))
		w.Goto(done)
		w.Place(byCells)
		w.jumpIf(ir.Condition{Test: test.Opposite(), A: a, B: b}, otherwise)
		w.Place(done)
	}
}
