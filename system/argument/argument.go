// Package argument holds what builtins of several topics do with their arguments.
// Each check raises the standard's error for a term that is not what it asks for.
package argument

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/arithmetic"
	"gprolog/system/syntax"
)

// Last is the index of the last argument.
func Last(c *engine.Call) int { return c.Arity() - 1 }

// Unbound returns argument i, which must be a variable.
func Unbound(c *engine.Call, i int) engine.Cell {
	if !c.Arg(i).IsVar() {
		c.UninstantiationError(c.Arg(i))
	}
	return c.Arg(i)
}

// NaturalOrUnbound returns a count or a position, or -1 if it is unbound.
func NaturalOrUnbound(m *engine.Machine, n engine.Cell) int {
	if n.IsVar() {
		return -1
	}
	value := m.MustInt(n)
	if value < 0 {
		m.DomainError("not_less_than_zero", n)
	}
	return value
}

// Natural returns argument i, which must be an integer and not negative.
func Natural(c *engine.Call, i int) int {
	n := NaturalOrUnbound(c.Machine, c.Arg(i))
	if n < 0 {
		c.InstantiationError()
	}
	return n
}

// MustFloat returns the value of a float.
func MustFloat(m *engine.Machine, c engine.Cell) float64 {
	if !c.IsFloat() {
		m.TypeError("float", c)
	}
	return m.FloatValue(c)
}

var functorFloat = engine.StaticFunctor("float", 1)

// NumberAsFloat is MustFloat that takes any number.
func NumberAsFloat(m *engine.Machine, c engine.Cell) float64 {
	if m.IsRational(c) {
		c = arithmetic.Evaluate(m, m.Compound(functorFloat, c))
	}
	return MustFloat(m, c)
}

// MustCompound returns c if it is a compound.
func MustCompound(m *engine.Machine, c engine.Cell) engine.Cell {
	if !c.IsCompound() {
		m.TypeError("compound", c)
	}
	return c
}

// MustBeAcyclic raises a type error for a cyclic term.
func MustBeAcyclic(m *engine.Machine, c engine.Cell) {
	if !m.IsAcyclic(c) {
		m.TypeError("acyclic_term", c)
	}
}

// IsProperList reports whether c is a list that ends in [].
func IsProperList(m *engine.Machine, c engine.Cell) bool {
	_, end := m.SkipList(c)
	return end == engine.Nil
}

// OneOrList returns the elements of a list, or else the term itself.
func OneOrList(m *engine.Machine, c engine.Cell) []engine.Cell {
	if c.IsCons() || c == engine.Nil {
		return m.MustList(c)
	}
	return []engine.Cell{c}
}

// EachOption calls accept on each Name(Value) in a list, and raises a domain
// error for one that it refuses.
func EachOption(m *engine.Machine, list engine.Cell, domain string, accept func(name string, value engine.Cell) bool) {
	options := m.MustList(list)
	for _, option := range options {
		if option.IsVar() {
			m.InstantiationError()
		}
	}
	for _, option := range options {
		if name, value, ok := syntax.SplitOption(m, option); !ok || !accept(name, value) {
			m.DomainError(domain, option)
		}
	}
}

// Choose stores the name of an atom in setting, if it is one of the choices.
func Choose(m *engine.Machine, setting *string, value engine.Cell, choices ...string) bool {
	if value.IsVar() {
		m.InstantiationError()
	}
	if !value.IsAtom() || !slices.Contains(choices, m.AtomName(value)) {
		return false
	}
	*setting = m.AtomName(value)
	return true
}

// FunctorNonterminal is that of Name//Arity.
var FunctorNonterminal = engine.StaticFunctor("//", 2)

// MustIndicator reads Name/Arity or Name//Arity.
func MustIndicator(m *engine.Machine, c engine.Cell) engine.Functor {
	f := m.FunctorOf(c)
	if f != engine.FunctorSlash && f != FunctorNonterminal {
		m.TypeError("predicate_indicator", c)
	}
	name, arity := m.ArgOf(c, 0), m.MustInt(m.ArgOf(c, 1))
	m.MustAtom(name)
	if arity < 0 {
		m.DomainError("not_less_than_zero", m.ArgOf(c, 1))
	}
	if f == FunctorNonterminal {
		arity += 2
	}
	return engine.NewFunctor(name, min(arity, engine.MaxArity))
}
