package argument

import "gprolog/engine"

// NewTerm returns name(args...), filled up to arity with fresh variables.
func NewTerm(m *engine.Machine, name engine.Cell, arity int, args ...engine.Cell) engine.Cell {
	switch {
	case arity == 0 && name.IsAtomic():
		return name
	case arity == 0:
		m.TypeError("atomic", name)
	case !name.IsAtom():
		m.TypeError("atom", name)
	case arity > engine.MaxArity:
		m.RepresentationError("max_arity")
	}
	return m.Compound(engine.NewFunctor(name, arity), args...)
}

// WithArguments returns a callable term with more arguments after its own.
func WithArguments(m *engine.Machine, goal engine.Cell, more ...engine.Cell) engine.Cell {
	arguments := append(m.AppendArgs(make([]engine.Cell, 0, 8), goal), more...)
	return NewTerm(m, m.FunctorOf(goal).Name(), len(arguments), arguments...)
}
