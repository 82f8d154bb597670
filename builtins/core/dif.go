package core

// dif/2 holds while at least one of the bindings that would unify its arguments
// has not been made. It keeps a count of those, and each waits on its variable:
//
//	'$dif'(Open, Bindings)            Open is 0 once the terms cannot unify
//	'$binding'(Dif, Variable, Value)  Dif is [] once it has been looked at again
//
// When a variable is bound, its binding is replaced by those that it now takes
// to unify Variable with Value. So a step costs only the part that changed.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/attribute"
)

var (
	atomDif        = engine.StaticAtom("dif")
	functorDif     = engine.StaticFunctor("$dif", 2)
	functorBinding = engine.StaticFunctor("$binding", 3)
	noneOpen       = engine.SmallInt(0)
)

const (
	difOpen, difBindings                      = 0, 1
	bindingDif, bindingVariable, bindingValue = 0, 1, 2
)

// awaitDifference replaces one open binding of dif by those that unify left and right.
func awaitDifference(m *engine.Machine, dif, left, right engine.Cell) bool {
	bindings, unifiable := m.Unifier(left, right)
	if !unifiable {
		closeDifference(m, dif)
		return true
	}
	if len(bindings) == 1 && left.IsVar() {
		bindings[0] = engine.Binding{Variable: left, Value: right} // answers keep the order written
	}
	open := m.ArgOf(dif, difOpen).SmallInt() - 1 + int64(len(bindings))
	m.SetArg(dif, difOpen, engine.SmallInt(open))
	all := m.ArgOf(dif, difBindings)
	for _, b := range bindings {
		binding := m.Compound(functorBinding, dif, b.Variable, b.Value)
		all = m.Cons(binding, all)
		for _, side := range [...]engine.Cell{b.Variable, b.Value} {
			side = m.Deref(side)
			if side.IsVar() {
				attribute.Put(m, side, atomDif, m.Cons(binding, waitingBindings(m, side)))
			}
		}
	}
	m.SetArg(dif, difBindings, all)
	return open > 0
}

// closeDifference ends a dif that must hold, and frees its variables of it.
func closeDifference(m *engine.Machine, dif engine.Cell) {
	m.SetArg(dif, difOpen, noneOpen)
	for binding := range m.Elements(m.ArgOf(dif, difBindings)) {
		releaseSides(m, binding)
	}
}

func releaseSides(m *engine.Machine, binding engine.Cell) {
	for _, i := range [...]int{bindingVariable, bindingValue} {
		if side := m.ArgOf(binding, i); side.IsVar() && waitingBindings(m, side) == engine.Nil {
			attribute.Delete(m, side, atomDif)
		}
	}
}

func isOpenBinding(m *engine.Machine, binding engine.Cell) bool {
	if m.FunctorOf(binding) != functorBinding { // a program can put anything in an attribute
		m.TypeError("dif_attribute", binding)
	}
	dif := m.ArgOf(binding, bindingDif)
	return dif != engine.Nil && m.ArgOf(dif, difOpen) != noneOpen
}

// waitingBindings returns the list of v's bindings, from the first open one on.
func waitingBindings(m *engine.Machine, v engine.Cell) engine.Cell {
	list, _ := attribute.Get(m, v, atomDif)
	for list.IsCons() && !isOpenBinding(m, m.Head(list)) {
		list = m.Tail(list)
	}
	return list
}

func wakeDifferences(c *engine.Call) bool {
	for binding := range c.Elements(c.Arg(0)) {
		if !isOpenBinding(c.Machine, binding) {
			continue
		}
		dif := c.ArgOf(binding, bindingDif)
		c.SetArg(binding, bindingDif, engine.Nil)
		if !awaitDifference(c.Machine, dif, c.ArgOf(binding, bindingVariable), c.ArgOf(binding, bindingValue)) {
			return false
		}
		releaseSides(c.Machine, binding)
	}
	return true
}

// differenceGoals gives a goal for each dif on a variable. It closes them, so
// that the other variables do not give them again; copy_term/3 undoes that.
func differenceGoals(c *engine.Call) bool {
	var goals []engine.Cell
	for binding := range c.Elements(waitingBindings(c.Machine, argument.Unbound(c, 0))) {
		if !isOpenBinding(c.Machine, binding) {
			continue
		}
		dif := c.ArgOf(binding, bindingDif)
		var variables, values []engine.Cell
		for other := range c.Elements(c.ArgOf(dif, difBindings)) {
			if isOpenBinding(c.Machine, other) {
				variables, values = append(variables, c.ArgOf(other, bindingVariable)), append(values, c.ArgOf(other, bindingValue))
			}
		}
		c.SetArg(dif, difOpen, noneOpen)
		slices.Reverse(variables)
		slices.Reverse(values)
		left, right := variables[0], values[0]
		if len(variables) > 1 {
			left, right = c.Term("f", variables...), c.Term("f", values...)
		}
		// Bindings that are each possible may not be so together.
		if c.UnifiesIgnoringAttributes(left, right) {
			goals = append(goals, c.Term("dif", left, right))
		}
	}
	slices.Reverse(goals)
	return c.UnifyArg(1, c.ListWithTail(goals, c.Arg(2)))
}

var difBuiltins = []engine.Builtin{
	{
		Head: "$dif(?Left, ?Right)",
		Run: func(c *engine.Call) bool {
			return awaitDifference(c.Machine, c.Compound(functorDif, engine.SmallInt(1), engine.Nil), c.Arg(0), c.Arg(1))
		},
	},
	{Head: "$dif_wake(+Bindings, ?Value)", Run: wakeDifferences},
	{Head: "$dif_goals(+Variable, -Goals, ?Tail)", Run: differenceGoals},
}
