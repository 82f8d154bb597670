package builtins

// The checks of arguments that builtins of several topics share. Each raises the
// standard's error for a term that is not what it asks for.

import (
	"slices"
	"time"

	"gprolog/engine"
	"gprolog/system/arithmetic"
	"gprolog/system/syntax"
)

// lastArg is the index of the last argument.
func lastArg(c *engine.Call) int { return c.Arity() - 1 }

func unboundArg(c *engine.Call, i int) engine.Cell {
	if !c.Arg(i).IsVar() {
		c.UninstantiationError(c.Arg(i))
	}
	return c.Arg(i)
}

// naturalOrUnbound returns a count or a position, or -1 if it is unbound.
func naturalOrUnbound(m *engine.Machine, n engine.Cell) int {
	if n.IsVar() {
		return -1
	}
	value := m.MustInt(n)
	if value < 0 {
		m.DomainError("not_less_than_zero", n)
	}
	return value
}

// naturalArg returns argument i, which must be an integer and not negative.
func naturalArg(c *engine.Call, i int) int {
	n := naturalOrUnbound(c.Machine, c.Arg(i))
	if n < 0 {
		c.InstantiationError()
	}
	return n
}

func mustFloat(m *engine.Machine, c engine.Cell) float64 {
	if !c.IsFloat() {
		m.TypeError("float", c)
	}
	return m.FloatValue(c)
}

var functorFloat = engine.StaticFunctor("float", 1)

// numberAsFloat is mustFloat that takes an integer too.
func numberAsFloat(m *engine.Machine, c engine.Cell) float64 {
	if m.IsInteger(c) {
		c = arithmetic.Evaluate(m, m.Compound(functorFloat, c))
	}
	return mustFloat(m, c)
}

// durationOf converts seconds, of which it takes at most a century: a Duration
// holds little more.
func durationOf(seconds float64) time.Duration {
	const century = 100 * 365 * 24 * 60 * 60
	return time.Duration(min(seconds, century) * float64(time.Second))
}

func mustCompound(m *engine.Machine, c engine.Cell) engine.Cell {
	if !c.IsCompound() {
		m.TypeError("compound", c)
	}
	return c
}

func mustBeAcyclic(m *engine.Machine, c engine.Cell) {
	if !m.IsAcyclic(c) {
		m.TypeError("acyclic_term", c)
	}
}

func isProperList(m *engine.Machine, c engine.Cell) bool {
	_, end := m.SkipList(c)
	return end == engine.Nil
}

// oneOrList returns the elements of a list, or else the term itself.
func oneOrList(m *engine.Machine, c engine.Cell) []engine.Cell {
	if c.IsCons() || c == engine.Nil {
		return m.MustList(c)
	}
	return []engine.Cell{c}
}

// eachOption calls accept on each Name(Value) in a list, and raises a domain
// error for one that it refuses.
func eachOption(m *engine.Machine, list engine.Cell, domain string, accept func(name string, value engine.Cell) bool) {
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

// choose stores the name of an atom in setting, if it is one of the choices.
func choose(m *engine.Machine, setting *string, value engine.Cell, choices ...string) bool {
	if value.IsVar() {
		m.InstantiationError()
	}
	if !value.IsAtom() || !slices.Contains(choices, m.AtomName(value)) {
		return false
	}
	*setting = m.AtomName(value)
	return true
}

// mustIndicator reads Name/Arity or Name//Arity.
func mustIndicator(m *engine.Machine, c engine.Cell) engine.Functor {
	f := m.FunctorOf(c)
	if f != engine.FunctorSlash && f != functorNonterminal {
		m.TypeError("predicate_indicator", c)
	}
	name, arity := m.ArgOf(c, 0), m.MustInt(m.ArgOf(c, 1))
	m.MustAtom(name)
	if arity < 0 {
		m.DomainError("not_less_than_zero", m.ArgOf(c, 1))
	}
	if f == functorNonterminal {
		arity += 2
	}
	return engine.NewFunctor(name, min(arity, engine.MaxArity))
}
