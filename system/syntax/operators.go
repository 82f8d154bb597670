package syntax

import (
	"cmp"

	"gprolog/engine"
	"gprolog/term"
)

// Operators returns the operator table of a module; nil is the user's. A module
// inherits the user's operators, unless it is part of the library.
func Operators(m *engine.Machine, module *engine.Module) *term.Operators {
	s := Of(m)
	module = orTests(m, module)
	if module == m.User {
		if s.user == nil && m.ISO {
			s.user = term.ISOOperators()
		} else if s.user == nil {
			s.user = term.DefaultOperators()
		}
		return s.user
	}
	table := s.operators[module]
	if table == nil {
		if module.Library || module.Sealed && module.Parent == nil {
			table = term.DefaultOperators()
		} else {
			table = Operators(m, module.Parent).Child()
		}
		s.operators[module] = table
	}
	return table
}

// orTests replaces the user's module, or nil, by the tests' while they are the
// caller: how they read and write is not for the program under test to change.
func orTests(m *engine.Machine, module *engine.Module) *engine.Module {
	if module != nil && module != m.User {
		return module
	}
	return cmp.Or(m.ShieldedCaller(), m.User)
}

// Priority returns the value of an operator's priority.
func Priority(m *engine.Machine, c engine.Cell) int {
	priority := m.MustInt(c)
	if priority < 0 || priority > term.MaxPriority {
		m.DomainError("operator_priority", c)
	}
	return priority
}

// Specifier returns the specifier that an atom such as xfy stands for.
func Specifier(m *engine.Machine, c engine.Cell) term.Specifier {
	specifier, ok := term.ParseSpecifier(m.MustAtom(c))
	if !ok {
		m.DomainError("operator_specifier", c)
	}
	return specifier
}

// operatorOverhead is the memory that a name takes in a table, besides its text.
const operatorOverhead = 100

// DefineOperators is op/3 (ISO 8.14.3). It defines all of the names, or none.
func DefineOperators(m *engine.Machine, module *engine.Module, priorityTerm, specifierTerm, names engine.Cell) {
	priority, specifier := Priority(m, priorityTerm), Specifier(m, specifierTerm)
	if module == nil {
		module = m.User
	}
	home, names := m.StripModule(module, names)
	if home != module && home.Library {
		home = m.User // the library's own syntax is fixed
	}
	list := []engine.Cell{names}
	if !names.IsAtom() || names == engine.Nil {
		list = m.MustList(names)
	}
	table := Operators(m, home)
	for _, name := range list {
		checkOperator(m, table, priority, specifier, name)
	}
	for _, atom := range list {
		name := m.AtomName(atom)
		if !table.Lookup(name).Any() {
			m.Charge(len(name) + operatorOverhead)
		}
		table.Define(priority, specifier, name)
	}
}

func checkOperator(m *engine.Machine, table *term.Operators, priority int, specifier term.Specifier, atom engine.Cell) {
	name := m.MustAtom(atom)
	if name == "," {
		m.PermissionError("modify", "operator", atom)
	}
	current := table.Lookup(name)
	infixAndPostfix := specifier.IsInfix() && current.Postfix.Defined() || specifier.IsPostfix() && current.Infix.Defined()
	// In an argument or a list, a bar of low priority could not be told from punctuation.
	ambiguousBar := name == "|" && (!specifier.IsInfix() || priority > 0 && priority <= term.ArgumentPriority+1)
	if ambiguousBar || name == term.Nil || name == "{}" || m.ISO && priority > 0 && infixAndPostfix {
		m.PermissionError("create", "operator", atom)
	}
}

// FunctorOperator is op/3.
var FunctorOperator = engine.StaticFunctor("op", 3)
