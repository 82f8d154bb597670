package ops

// The routines that unify two compounds.

import "gprolog/engine/native/ir"

// The outcomes of unifying.
var clashed, unified, abandoned = ir.Const(0), ir.Const(1), ir.Const(2)

// callUnify fails, or goes to done, or else goes on if the routine gives up.
func (w *wam) callUnify(routine int64, a, b ir.Value, done ir.Label) {
	w.callRoutine(routine, a, b)
	w.failIf(outcome.Is(clashed))
	w.GotoIf(outcome.Is(unified), done)
}

type unifier struct {
	*walker
	isFinite bool
}

func defineUnify(b *ir.Builder, isFinite bool) {
	u := unifier{newWalker(b), isFinite}
	u.eachPair(unifyBudget, u.unifyPair, unified, abandoned)
	u.Aside(u.failure, func() { u.finish(clashed) })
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
	u.enterCompounds(done, u.failure)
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
