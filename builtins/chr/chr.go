// Package chr is the constraint store of library(chr). The compiler, which is
// in library/chr, turns rules into Prolog clauses that call these builtins.
//
// The store is made of ordinary terms, so backtracking restores it. Each
// constraint in it is wrapped in a suspension, which can be found in three ways:
// among all of its kind, by a hash of some arguments, and through its variables.
package chr

import (
	"gprolog/engine"
	"gprolog/system/catalog"
)

// Sections are the predicates of this topic.
var Sections = []catalog.Section{{Title: "Constraint Handling Rules", Builtins: storeBuiltins}}

var storeBuiltins = []engine.Builtin{
	{Head: "$chr_kind(+Arity, +Watched, +Indexes, -Kind)", Run: declareKind},
	{Head: "$chr_insert(+Kind, +Constraint, -Suspension, -Id)", Run: insert},
	{Head: "$chr_remove(+Suspension)", Run: remove},
	{Head: "$chr_all(+Kind, -Suspensions)", Run: all},
	{Head: "$chr_candidates(+Kind, +Index, +Key, -Suspensions)", Run: candidates},
	{Head: "$chr_first_firing(+Firing, +ActiveId)", Run: firstFiring},
	{Head: "$chr_hand_over(+Attribute, ?Value, -Woken)", Run: handOver},
}

// suspension is suspension(Id, Constraint, Kind, Filing, History, Removed).
// Removed is unbound for as long as the constraint is in the store.
type suspension struct {
	m    *engine.Machine
	term engine.Cell
}

const (
	suspensionID = iota
	suspensionConstraint
	suspensionKind
	suspensionFiling
	suspensionHistory
	suspensionRemoved
)

var (
	functorSuspension = engine.StaticFunctor("suspension", 6)

	// Filing is one of these, or the count of unfiled constraints; see store.
	filedForGood = engine.StaticAtom("settled") // no binding can wake it
	filedByKey   = engine.StaticAtom("filed")
)

func asSuspension(m *engine.Machine, c engine.Cell) suspension {
	return suspension{m, mustBe(m, functorSuspension, c)}
}

func (s suspension) field(i int) engine.Cell { return s.m.ArgOf(s.term, i) }

func (s suspension) id() int64 { return s.field(suspensionID).SmallInt() }

func insert(c *engine.Call) bool {
	m := c.Machine
	state := states.Of(m)
	k := state.kind(m, c.Arg(0))
	constraint := k.mustFit(m, c.Arg(1))
	st := k.store(m)
	variables := state.variablesAt(m, constraint, k.watched)
	filing := filedForGood
	if len(variables) > 0 {
		filing = filedByKey
		if !k.hasGroundKeys(m, constraint) {
			filing = st.unfiled()
			addToCount(m, filing, 0, 1)
		}
	}
	state.lastID++
	id := engine.SmallInt(state.lastID)
	s := suspension{m, m.Compound(functorSuspension, id, constraint, k.number, filing, engine.Nil)}
	st.add(s)
	for _, v := range variables {
		bagOn(m, v, k.number).add(s)
	}
	return c.UnifyArg(2, s.term) && c.UnifyArg(3, id)
}

func remove(c *engine.Call) bool {
	m := c.Machine
	s := asSuspension(m, c.Arg(0))
	removed := s.field(suspensionRemoved)
	if !removed.IsVar() { // a guard has seen to it
		return true
	}
	m.Unify(removed, engine.True)
	state := states.Of(m)
	k := state.kind(m, s.field(suspensionKind))
	k.store(m).noteRemoval(s)
	if s.field(suspensionFiling) != filedForGood {
		for _, v := range state.variablesAt(m, k.constraintOf(s), k.watched) {
			release(m, v, k.number)
		}
	}
	return true
}

func all(c *engine.Call) bool {
	k := states.Of(c.Machine).kind(c.Machine, c.Arg(0))
	return c.UnifyArg(1, k.store(c.Machine).all().list())
}

// candidates finds a short list with every constraint that has Key at the positions
// of an index. A key of several arguments is key(First, Second, ...). For index 0
// there is no table, and the parts of Key may be in any watched argument.
func candidates(c *engine.Call) bool {
	m, key := c.Machine, c.Arg(2)
	k := states.Of(m).kind(m, c.Arg(0))
	st, ok := k.existingStore(m)
	if !ok {
		return c.UnifyArg(3, engine.Nil)
	}
	if key.IsVar() || key.IsCompound() {
		if v, found := firstVariable(m, key); found {
			return c.UnifyArg(3, suspendedOn(m, v, k.number))
		}
	}
	return c.UnifyArg(3, st.withKey(int(c.Arg(1).SmallInt())-1, key))
}
