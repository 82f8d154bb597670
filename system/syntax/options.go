package syntax

import "gprolog/engine"

// SplitOption takes Name(Value) apart, or outside ISO mode Name=Value.
func SplitOption(m *engine.Machine, option engine.Cell) (name string, value engine.Cell, ok bool) {
	switch f := m.FunctorOf(option); {
	case f.Arity() == 1:
		return m.AtomName(f.Name()), m.ArgOf(option, 0), true
	case f == engine.FunctorEquals && !m.ISO && m.ArgOf(option, 0).IsAtom():
		return m.AtomName(m.ArgOf(option, 0)), m.ArgOf(option, 1), true
	}
	return "", 0, false
}

// Boolean returns the value of an option that is true or false, and whether it is either.
func Boolean(m *engine.Machine, c engine.Cell) (value, ok bool) {
	if c.IsVar() {
		m.InstantiationError()
	}
	return c == engine.True, c == engine.True || c == engine.False
}

// Unsupported raises the error for an option or a flag value that SWI-Prolog
// obeys and gprolog does not. To ignore it would give another result in silence.
func Unsupported(m *engine.Machine, domain, name string, value engine.Cell) bool {
	formal := m.Term("domain_error", m.Atom(domain), m.Term(name, value))
	return m.RaiseWithMessage(formal, "gprolog does not support this setting of "+name)
}
