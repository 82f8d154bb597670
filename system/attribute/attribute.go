// Package attribute divides the one term that the engine keeps for an attributed
// variable among modules. The term is a chain att(Module, Value, Rest) that ends
// in [], oldest attribute first.
package attribute

import "gprolog/engine"

// Functor is att/3.
var Functor = engine.StaticFunctor("att", 3)

// The arguments of att/3.
const (
	Module = iota
	Value
	Rest
)

// Get returns the attribute that the unbound variable v has in a module.
func Get(m *engine.Machine, v, module engine.Cell) (engine.Cell, bool) {
	return Find(m, m.Attributes(v), module)
}

// Find is Get for a chain.
func Find(m *engine.Machine, chain, module engine.Cell) (engine.Cell, bool) {
	for link := chain; link != engine.Nil; link = m.ArgOf(link, Rest) {
		if m.ArgOf(link, Module) == module {
			return m.ArgOf(link, Value), true
		}
	}
	return engine.Nil, false
}

// Put sets an attribute until backtracking, and returns the variable, which
// has moved if it had no attributes before.
func Put(m *engine.Machine, v, module, value engine.Cell) engine.Cell {
	if m.Attributes(v) == engine.Nil {
		return m.SetAttributes(v, m.Compound(Functor, module, value, engine.Nil))
	}
	return m.SetAttributes(v, replace(m, m.Attributes(v), module, func(rest engine.Cell) engine.Cell {
		return m.Compound(Functor, module, value, rest)
	}))
}

// Delete removes an attribute, if v has it, until backtracking.
func Delete(m *engine.Machine, v, module engine.Cell) {
	if _, ok := Get(m, v, module); ok {
		m.SetAttributes(v, replace(m, m.Attributes(v), module, func(rest engine.Cell) engine.Cell { return rest }))
	}
}

// replace returns a chain in which a module's link, or else the end, is what
// link makes of the rest. The old chain stays as it is: a program may hold it.
func replace(m *engine.Machine, chain, module engine.Cell, link func(rest engine.Cell) engine.Cell) engine.Cell {
	before := make([]engine.Cell, 0, 4)
	for ; chain != engine.Nil && m.ArgOf(chain, Module) != module; chain = m.ArgOf(chain, Rest) {
		before = append(before, chain)
	}
	if chain != engine.Nil {
		chain = m.ArgOf(chain, Rest)
	}
	chain = link(chain)
	for i := len(before) - 1; i >= 0; i-- {
		chain = m.Compound(Functor, m.ArgOf(before[i], Module), m.ArgOf(before[i], Value), chain)
	}
	return chain
}

// Refuse raises an error, in the name of =/2, for a value that a constrained
// variable has been unified with. Reason follows "the variable has a constraint".
func Refuse(m *engine.Machine, formal engine.Cell, reason string) bool {
	context := m.Term("context", m.IndicatorTerm(engine.FunctorEquals), m.Atom("the variable has a constraint, "+reason))
	return m.Throw(m.Compound(engine.FunctorError, formal, context))
}
