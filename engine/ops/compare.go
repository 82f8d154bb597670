package ops

// The standard order of terms: variables, then numbers, strings, atoms, and compounds
// by arity, name and arguments. The first pair that differs decides. The routine's outcome
// is the set of orders that are still possible, and that is often enough for a test.

import "gprolog/engine/native/ir"

const (
	anyOrder = Less | Equal | Greater
	// mayUnify is added to an outcome unless the terms are sure to clash.
	mayUnify = Greater << 1
)

// possibleOrders runs the routine, and returns its outcome.
func (w *wam) possibleOrders(a, b ir.Value) ir.Value {
	w.callRoutine(compareRoutine, a, b)
	return outcome
}

// includes is the condition that a set has any of some outcomes.
func (w *wam) includes(set ir.Value, outcomes int64) ir.Condition {
	return w.And(set, ir.Const(outcomes)).IsNot(zero)
}

func defineCompare(builder *ir.Builder) {
	w := newWalker(builder)
	w.eachPair(compareBudget, func() {
		same, different := w.NewLabel(), w.NewLabel()
		w.GotoIf(w.a.Is(w.b), same)
		w.deref(w.a)
		w.deref(w.b)
		w.GotoIf(w.a.Is(w.b), same)
		w.enterCompounds(same, different)
		w.Place(different)
		w.orderDifferent(w.a, w.b)
		w.Place(same)
	}, ir.Const(Equal|mayUnify), ir.Const(anyOrder|mayUnify))
}

// orderDifferent ends the routine at two cells that differ, and are not compounds of one functor.
func (w *walker) orderDifferent(a, b ir.Value) {
	w.firstOfItsKind(TagRef, mayUnify)
	isBoxed := func(term ir.Value) ir.Condition { return w.TagIn(term, ir.Const(1<<TagFloat|1<<TagBox)) }
	w.If(isBoxed(a), func() {
		w.stepIf(isBoxed(b))
		w.finish(ir.Const(Less | Greater))
	})
	w.If(isBoxed(b), func() { w.finish(ir.Const(Less | Greater)) })
	w.firstOfItsKind(TagInt, 0)

	w.replaceByFunctor(a)
	w.replaceByFunctor(b)
	w.finishUnlessEqual(w.arityOf(a), w.arityOf(b), 0)
	w.finishUnlessEqual(w.prefixOf(a), w.prefixOf(b), 0)
	w.finish(ir.Const(Less | Greater))
}

// firstOfItsKind ends the routine if a or b has a tag, whose terms come before all
// that are left, in the order of their cells.
func (w *walker) firstOfItsKind(tag, more int64) {
	w.If(w.a.HasTag(tag), func() {
		w.If(w.b.HasTag(tag), func() { w.finishUnlessEqual(w.a, w.b, more) })
		w.finish(ir.Const(Less | more))
	})
	w.If(w.b.HasTag(tag), func() { w.finish(ir.Const(Greater | more)) })
}

func (w *walker) finishUnlessEqual(x, y ir.Value, more int64) {
	w.If(x.Below(y), func() { w.finish(ir.Const(Less | more)) })
	w.If(x.Above(y), func() { w.finish(ir.Const(Greater | more)) })
}

// replaceByFunctor takes an atom for a functor of arity 0.
func (w *walker) replaceByFunctor(term ir.Value) {
	w.IfElse(term.HasTag(TagStruct), func() {
		w.Assign(term, w.functorOf(term))
	}, func() {
		w.If(term.HasTag(TagList), func() { w.Assign(term, ir.Const(ConsFunctor)) })
	})
}

// prefixOf returns the start of a functor's name. If Prefixes lacks it, the routine ends.
func (w *walker) prefixOf(functor ir.Value) ir.Value {
	entry := w.ShiftLeft(w.And(w.ShiftRight(functor, 32), ir.Const(PrefixCount-1)), 4).Plus(Prefixes)
	w.If(w.Load(entry.Plus(PrefixAtom)).IsNot(w.nameOf(functor)), func() { w.finish(ir.Const(Less | Greater)) })
	return w.Load(entry.Plus(PrefixBytes))
}

// compareTerms is compare/3. Its last operands are the atoms <, = and >.
func (w *wam) compareTerms() {
	a, b := w.pair(2)
	less, equal, greater, done := w.NewLabel(), w.NewLabel(), w.NewLabel(), w.NewLabel()
	w.GotoIf(a.Is(b), equal)
	w.ifIntegers(a, b, func() {
		w.GotoIf(a.Below(b), less)
		w.Goto(greater)
	})
	orders := w.And(w.possibleOrders(a, b), ir.Const(anyOrder))
	w.GotoIf(orders.Is(ir.Const(Less)), less)
	w.GotoIf(orders.Is(ir.Const(Greater)), greater)
	w.stepIf(orders.IsNot(ir.Const(Equal)))
	give := func(start ir.Label, operand int64) {
		w.Place(start)
		w.set(1, w.get(operand))
		w.Goto(done)
	}
	give(equal, 5)
	give(greater, 6)
	give(less, 4)
	w.Place(done)
}

func (w *wam) ifIntegers(a, b ir.Value, then func()) {
	w.If(a.HasTag(TagInt), func() { w.If(b.HasTag(TagInt), then) })
}
