package ops

// Unifying and comparing two compounds are routines, which all instructions share.
// A routine walks the two terms in step: it is at a pair of arguments, with more to
// come, and when it goes deeper it puts those off on top of the stack.

import "gprolog/engine/native/ir"

const (
	unifyRoutine       = iota
	unifyFiniteRoutine // makes the occurs check
	compareRoutine
)

// A routine takes its terms from left and right.
var left, right, outcome = ir.CellAt(leftAt), ir.CellAt(rightAt), ir.CellAt(outcomeAt)

const (
	// A budget is the size of the compounds that a routine goes through before it gives
	// up. So it ends on cyclic terms, and never keeps Go waiting. The engine then starts
	// again, and is as quick to compare long terms.
	unifyBudget, compareBudget = 32 << 10, 2 << 10
	// A run of pairs that is put off takes three cells.
	runSize = 3 * CellSize
)

func (w *wam) callRoutine(routine int64, a, b ir.Value) {
	w.Assign(left, a)
	w.Assign(right, b)
	w.Call(routine)
}

// walker builds a routine. Its variables are those of the routine.
type walker struct {
	wam
	a, b ir.Value
	// The pairs that come next are from atA and atB, until atA is at end.
	atA, atB, end ir.Value
	// top is the newest run that has been put off.
	top, budget ir.Value
	// visit is where the work on a and b starts.
	visit ir.Label
}

func newWalker(b *ir.Builder) *walker {
	return &walker{wam: wam{Builder: b, failure: b.NewLabel(), generalCase: b.NewLabel()}, a: b.Copy(left), b: b.Copy(right)}
}

// eachPair runs visit with each pair in a and b. Its outcome is atEnd if it gets to the
// end, and givingUp if a visit steps or the budget is spent.
func (w *walker) eachPair(budget int64, visit func(), atEnd, givingUp ir.Value) {
	w.atA, w.atB, w.end = w.Copy(zero), w.Copy(zero), w.Copy(zero)
	w.top, w.budget = w.Copy(w.stackTop()), w.Copy(ir.Const(budget))
	w.Store(w.top, zero) // which is no address, and so marks the bottom
	w.Loop(func(again ir.Label) {
		w.visit = again
		visit()
		w.If(w.atA.Is(w.end), func() { w.resume(atEnd) })
		w.Assign(w.a, w.Load(w.atA))
		w.Assign(w.b, w.Load(w.atB))
		w.Assign(w.atA, w.atA.Plus(CellSize))
		w.Assign(w.atB, w.atB.Plus(CellSize))
		w.Goto(again)
	})
	w.Aside(w.generalCase, func() { w.finish(givingUp) })
}

func (w *walker) finish(result ir.Value) {
	w.Assign(outcome, result)
	w.Return()
}

func (w *walker) spend(size ir.Value) {
	w.Assign(w.budget, w.Subtract(w.budget, size))
	w.stepIf(w.budget.Below(zero))
}

// enterCompounds has the walk go on with the arguments of a and b, and goes to done, if
// they have the same functor. If a is another compound it goes to different.
func (w *walker) enterCompounds(done, different ir.Label) {
	w.If(w.a.HasTag(TagStruct), func() {
		w.GotoIf(w.b.LacksTag(TagStruct), different)
		functor := w.functorOf(w.a)
		w.GotoIf(functor.IsNot(w.functorOf(w.b)), different)
		w.descend(CellSize-TagStruct, w.cells(w.arityOf(functor)))
		w.Goto(done)
	})
	w.If(w.a.HasTag(TagList), func() {
		w.GotoIf(w.b.LacksTag(TagList), different)
		// Lists that start alike need nothing put off.
		w.If(w.Load(w.a.Plus(-TagList)).Is(w.Load(w.b.Plus(-TagList))), func() {
			w.spend(ir.Const(CellSize))
			w.Assign(w.a, w.Load(w.a.Plus(CellSize-TagList)))
			w.Assign(w.b, w.Load(w.b.Plus(CellSize-TagList)))
			w.Goto(w.visit)
		})
		w.descend(-TagList, ir.Const(2*CellSize))
		w.Goto(done)
	})
}

// descend goes on with the arguments of a and b, which are at an offset from them.
func (w *walker) descend(offset int64, size ir.Value) {
	w.If(w.atA.Below(w.end), func() {
		w.Assign(w.top, w.top.Plus(runSize))
		w.Store(w.top, w.atA)
		w.Store(w.top.Plus(CellSize), w.atB)
		w.Store(w.top.Plus(2*CellSize), w.end)
	})
	w.Assign(w.atA, w.a.Plus(offset))
	w.Assign(w.atB, w.b.Plus(offset))
	w.Assign(w.end, w.Add(w.atA, size))
	w.spend(size)
}

// resume goes back to the newest run that was put off, or ends the routine.
func (w *walker) resume(atEnd ir.Value) {
	w.Assign(w.atA, w.Load(w.top))
	w.If(w.atA.Is(zero), func() { w.finish(atEnd) })
	w.Assign(w.atB, w.Load(w.top.Plus(CellSize)))
	w.Assign(w.end, w.Load(w.top.Plus(2*CellSize)))
	w.Assign(w.top, w.top.Plus(-runSize))
}
