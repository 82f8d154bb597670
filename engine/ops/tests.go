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

// pair returns the two sources of a test, dereferenced.
func (w *wam) pair() (a, b ir.Value) {
	a, b = w.source(1), w.source(2)
	w.deref(a)
	w.deref(b)
	return a, b
}

// requireClash leaves two different cells to the engine if they may yet unify.
func (w *wam) requireClash(a, b ir.Value) {
	w.stepIf(a.HasTag(TagRef))
	w.stepIf(b.HasTag(TagRef))
	w.requireDistinct(a, b)
}

// requireDistinct leaves two different cells to the engine if they may yet be equal terms.
func (w *wam) requireDistinct(a, b ir.Value) {
	distinct := w.NewLabel()
	w.GotoIf(w.isImmediate(b), distinct)
	w.GotoIf(w.TagIn(a, ir.Const(1<<TagRef|1<<TagAtom|1<<TagInt)), distinct)
	w.GotoIf(w.Subtract(a, b).LacksTag(0), distinct)
	w.stepIf(a.LacksTag(TagStruct))
	w.stepIf(w.functorOf(a).Is(w.functorOf(b)))
	w.Place(distinct)
}

// attempt is = as the condition of an if-then-else, which must bind nothing if it fails.
func (w *wam) attempt() {
	a, b := w.pair()
	w.If(a.IsNot(b), func() {
		w.requireClash(a, b)
		w.jump(w.operand(otherwise))
	})
}

// differ is \=.
func (w *wam) differ() {
	a, b := w.pair()
	w.jumpIf(a.Is(b), otherwise)
	w.requireClash(a, b)
}

// order defines a test of the standard order of terms.
func order(test ir.Test) func(*wam) {
	return func(w *wam) {
		a, b := w.pair()
		w.If(a.IsNot(b), func() {
			if test == ir.Equal || test == ir.NotEqual {
				w.requireDistinct(a, b)
				return
			}
			w.stepIf(a.LacksTag(TagInt))
			w.stepIf(b.LacksTag(TagInt))
		})
		w.jumpIf(ir.Condition{Test: test.Opposite(), A: a, B: b}, otherwise)
	}
}
