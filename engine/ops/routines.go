package ops

// Unifying two compounds. This is a routine, which every instruction that unifies
// shares. It walks the two terms in step: it is at a pair of arguments, with more
// to come, and when it goes deeper it puts those off on top of the stack.

import "gprolog/engine/native/ir"

// The second routine makes the occurs check.
const (
	unifyRoutine = iota
	unifyFiniteRoutine
)

// A routine unifies left with right, and gives one of three outcomes.
var (
	left, right, outcome = ir.CellAt(leftAt), ir.CellAt(rightAt), ir.CellAt(outcomeAt)

	clashed, unified, abandoned = ir.Const(0), ir.Const(1), ir.Const(2)
)

const (
	// unifyBudget is the size of the compounds that a routine goes through before
	// it gives up. So it ends on cyclic terms, and never keeps Go waiting.
	unifyBudget = 32 << 10
	// maxScreened is the most arguments that screen looks at.
	maxScreened = 8
	// A run of pairs that is put off takes three cells.
	runSize = 3 * CellSize
)

// callUnify fails, or goes to done, or else goes on if the routine gives up.
func (w *wam) callUnify(routine int64, a, b ir.Value, done ir.Label) {
	w.Assign(left, a)
	w.Assign(right, b)
	w.Call(routine)
	w.failIf(outcome.Is(clashed))
	w.GotoIf(outcome.Is(unified), done)
}

// unifier builds a routine. Its variables are those of the routine.
type unifier struct {
	wam
	isFinite bool
	a, b     ir.Value
	// The pairs that come next are from atA and atB, until atA is at end.
	atA, atB, end ir.Value
	// top is the newest run that has been put off.
	top, budget ir.Value
}

func defineUnify(b *ir.Builder, isFinite bool) {
	u := unifier{wam: wam{Builder: b, failure: b.NewLabel(), generalCase: b.NewLabel()}, isFinite: isFinite}
	u.a, u.b = u.Copy(left), u.Copy(right)
	if !isFinite {
		u.screen()
	}
	u.atA, u.atB, u.end = u.Copy(zero), u.Copy(zero), u.Copy(zero)
	u.top, u.budget = u.Copy(u.stackTop()), u.Copy(ir.Const(unifyBudget))
	u.Store(u.top, zero) // which is no address, and so marks the bottom
	u.Loop(func(again ir.Label) {
		u.unifyPair()
		u.If(u.atA.Is(u.end), u.resume)
		u.Assign(u.a, u.Load(u.atA))
		u.Assign(u.b, u.Load(u.atB))
		u.Assign(u.atA, u.atA.Plus(CellSize))
		u.Assign(u.atB, u.atB.Plus(CellSize))
		u.Goto(again)
	})
	u.Aside(u.failure, func() { u.finish(clashed) })
	u.Aside(u.generalCase, func() { u.finish(abandoned) })
}

func (u *unifier) finish(result ir.Value) {
	u.Assign(outcome, result)
	u.Return()
}

// screen fails if two structures have different constants in some argument. Searching
// a list of records mostly fails so. Looking for that first takes fewer branches
// that depend on the data, and binds nothing that would have to be undone.
func (u *unifier) screen() {
	done := u.NewLabel()
	u.GotoIf(u.a.LacksTag(TagStruct), done)
	u.GotoIf(u.b.LacksTag(TagStruct), done)
	functor := u.functorOf(u.a)
	u.failIf(functor.IsNot(u.functorOf(u.b)))
	atA, atB := u.Copy(u.a), u.Copy(u.b)
	last := u.Add(atA, u.cells(u.Compute(ir.Min, u.arityOf(functor), ir.Const(maxScreened))))
	u.Loop(func(again ir.Label) {
		u.Assign(atA, atA.Plus(CellSize))
		u.Assign(atB, atB.Plus(CellSize))
		x, y := u.Load(atA.Plus(-TagStruct)), u.Load(atB.Plus(-TagStruct))
		// TagInt follows TagAtom, so this is 0 just if both are one or the other.
		others := u.And(u.Compute(ir.Or, x.Plus(-TagAtom), y.Plus(-TagAtom)), ir.Const(6))
		u.failIf(u.And(u.ShiftRight(others.Plus(-1), 63), u.Compute(ir.Xor, x, y)).IsNot(zero))
		u.GotoIf(atA.Below(last), again)
	})
	u.Place(done)
}

// unifyPair unifies the outermost level of a and b.
func (u *unifier) unifyPair() {
	a, b := u.a, u.b
	done, unbound, binding := u.NewLabel(), u.NewLabel(), u.NewLabel()
	u.derefOr(a, func() { u.Goto(unbound) })
	u.derefOr(b, func() {
		u.swap()
		u.Goto(binding)
	})
	u.GotoIf(a.Is(b), done)
	u.If(a.HasTag(TagStruct), func() {
		u.failIf(b.LacksTag(TagStruct))
		functor := u.functorOf(a)
		u.failIf(functor.IsNot(u.functorOf(b)))
		u.descend(CellSize-TagStruct, u.cells(u.arityOf(functor)))
		u.Goto(done)
	})
	u.If(a.HasTag(TagList), func() {
		u.failIf(b.LacksTag(TagList))
		u.descend(-TagList, ir.Const(2*CellSize))
		u.Goto(done)
	})
	u.failIf(u.isImmediate(a))
	u.failIf(u.Subtract(a, b).LacksTag(0))
	u.stepIf(a.LacksTag(TagFloat))
	u.failIf(u.bitsOf(a).IsNot(u.bitsOf(b)))
	u.Goto(done)

	u.Place(unbound)
	u.derefOr(b, func() {
		// Of two variables, bind the younger: it may need no trail entry.
		u.GotoIf(a.Is(b), done)
		younger := u.Compute(ir.Max, a, b)
		u.Assign(b, u.Compute(ir.Min, a, b))
		u.Assign(a, younger)
		u.Goto(binding)
	})
	u.Place(binding)
	if u.isFinite {
		u.failIfInside(a, b)
	}
	u.Store(a, b)
	u.If(a.Below(trailBelow), func() { u.trail(a) })
	u.Place(done)
}

func (u *unifier) swap() {
	was := u.Copy(u.a)
	u.Assign(u.a, u.b)
	u.Assign(u.b, was)
}

func (u *unifier) spend(size ir.Value) {
	u.Assign(u.budget, u.Subtract(u.budget, size))
	u.stepIf(u.budget.Below(zero))
}

// descend goes on with the arguments of a and b, which are at an offset from them.
func (u *unifier) descend(offset int64, size ir.Value) {
	u.If(u.atA.Below(u.end), func() {
		u.Assign(u.top, u.top.Plus(runSize))
		u.Store(u.top, u.atA)
		u.Store(u.top.Plus(CellSize), u.atB)
		u.Store(u.top.Plus(2*CellSize), u.end)
	})
	u.Assign(u.atA, u.a.Plus(offset))
	u.Assign(u.atB, u.b.Plus(offset))
	u.Assign(u.end, u.Add(u.atA, size))
	u.spend(size)
}

// resume goes back to the newest run that was put off, or ends the routine.
func (u *unifier) resume() {
	u.Assign(u.atA, u.Load(u.top))
	u.If(u.atA.Is(zero), func() { u.finish(unified) })
	u.Assign(u.atB, u.Load(u.top.Plus(CellSize)))
	u.Assign(u.end, u.Load(u.top.Plus(2*CellSize)))
	u.Assign(u.top, u.top.Plus(-runSize))
}

// failIfInside fails if a variable occurs in a term. The cells that it has yet to
// look at are piled above the runs.
func (u *unifier) failIfInside(variable, term ir.Value) {
	u.If(u.TagIn(term, ir.Const(1<<TagStruct|1<<TagList)), func() {
		part, pile := u.Copy(term), u.Copy(u.top.Plus(runSize))
		push := func(address ir.Value) {
			u.Assign(pile, pile.Plus(CellSize))
			u.Store(pile, u.Load(address))
		}
		u.Store(pile, zero)
		u.Loop(func(again ir.Label) {
			u.deref(part)
			u.failIf(part.Is(variable))
			u.If(part.HasTag(TagStruct), func() {
				count := u.Copy(u.arityOf(u.functorOf(part)))
				u.spend(u.cells(count))
				u.Repeat(count, func(i ir.Value) { push(u.argument(part, i)) })
			})
			u.If(part.HasTag(TagList), func() {
				u.spend(ir.Const(2 * CellSize))
				push(part.Plus(CellSize - TagList))
				push(part.Plus(-TagList))
			})
			u.Assign(part, u.Load(pile))
			u.Assign(pile, pile.Plus(-CellSize))
			u.GotoIf(part.IsNot(zero), again)
		})
	})
}
