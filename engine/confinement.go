package engine

// A machine can hold tests beside a program that must not be trusted. The tests
// live in sealed modules, which the program cannot list and whose names it
// cannot guess. Once the machine is confined, the program's code stays in the
// program's modules: a qualification such as lists:Goal does not take it into
// the library, where it could change what the tests rely on.

import (
	"crypto/rand"
	"slices"
)

// Confinement says what a program is to define, and what it may not use.
type Confinement struct {
	// Exercises mean the program's definitions, to the tests and to the program
	// itself, even if the library has some.
	Exercises map[Indicator]bool
	// Forbidden are predicates of the library that the program may not call.
	Forbidden map[Indicator]bool
}

// SealedModule returns a new module for tests. It does not inherit from the user's.
func (m *Machine) SealedModule() *Module {
	module := m.Module(m.secretName())
	module.Sealed = true
	return module
}

func (m *Machine) secretName() Cell { return m.Atom("tests_" + rand.Text()) }

// Confine seals every module that has been loaded so far, and confines whatever
// is loaded from now on.
func (m *Machine) Confine(c Confinement) {
	for _, module := range m.modules {
		if !module.IsTrusted() && module != m.User {
			// The program is free to use the name, for a module of its own.
			m.usesOf(module.Name).module = nil
			module.Name, module.Sealed = m.secretName(), true
			m.usesOf(module.Name).module = module
		}
	}
	m.confinement = &c
	m.recompile()
}

// IsTrusted reports whether a module holds the library or tests, and not a program.
func (module *Module) IsTrusted() bool { return module.Library || module.Sealed }

// IsConfined reports whether code in a module is kept from the library's
// insides and from the tests. A nil module stands for no code at all.
func (m *Machine) IsConfined(module *Module) bool {
	return m.confinement != nil && module != nil && !module.IsTrusted()
}

// Reach returns the module that a name stands for in code of the module from. A
// confined program gets a stand-in for a trusted module: through it lists:append/3
// is still the library's, but whatever the program adds there stays its own.
func (m *Machine) Reach(from *Module, name Cell) *Module {
	module := m.Module(name)
	if !m.IsConfined(from) || !module.IsTrusted() {
		return module
	}
	name = m.Atom("own_" + m.AtomName(name))
	if m.usesOf(name).module == nil {
		m.Module(name).StandIn = true
	}
	return m.Module(name)
}

// CallingTests returns the sealed module that called the running builtin, if one did.
func (m *Machine) CallingTests() *Module {
	if m.confinement != nil && m.call.functor != 0 && m.call.caller != nil && m.call.caller.Module.Sealed {
		return m.call.caller.Module
	}
	return nil
}

// checkSetArg keeps a program from moving a goal that the library holds into another module.
func (m *Machine) checkSetArg(c Cell, i int) {
	if m.confinement != nil && i == 0 && m.FunctorOf(c) == FunctorQualified {
		m.PermissionError("modify", "module", m.ArgOf(c, 0))
	}
}

// WrittenInTests returns the functor of each compound in the clauses of the tests.
func (m *Machine) WrittenInTests() map[Functor]bool {
	written := map[Functor]bool{}
	for _, module := range m.modules {
		if !module.Sealed {
			continue
		}
		for _, p := range module.predicates {
			for clause := range p.Clauses() {
				mark := m.Mark()
				m.Walk(m.Cons(m.LoadClause(clause)), func(c Cell) bool {
					written[m.FunctorOf(c)] = true
					return true
				})
				m.Undo(mark)
			}
		}
	}
	return written
}

func (m *Machine) unsealedModules() []*Module {
	return slices.DeleteFunc(slices.Clone(m.modules), func(module *Module) bool { return module.Sealed })
}

// CanConfine reports whether calls of f can be redirected or refused. Control
// constructs cannot, since they are never looked up.
func CanConfine(f Functor) bool {
	return !IsControl(f) && f != FunctorNot && f != functorOnce && f.Name() != True
}

// IsExercise reports whether a confined program is expected to define a predicate.
func (m *Machine) IsExercise(name Indicator) bool {
	return m.confinement != nil && m.confinement.Exercises[name]
}

// isRestricted reports whether f must be looked up, and not compiled in line.
func (m *Machine) isRestricted(f Functor) bool {
	c := m.confinement
	return c != nil && (c.Exercises[m.IndicatorOf(f)] || c.Forbidden[m.IndicatorOf(f)])
}

// resolveConfined is Resolve for tests and for the program. Tests prefer their
// own predicates and the library's, so the program cannot change their checks.
func (m *Machine) resolveConfined(module *Module, f Functor) *Predicate {
	var p *Predicate
	if !module.Sealed || !m.IsExercise(m.IndicatorOf(f)) {
		p = m.lookUp(module, f)
	}
	if p == nil && (module.Sealed || module.StandIn) {
		p = m.Visible(m.User, f)
	} else if module.Sealed {
		return p
	}
	// The definition's own name counts, since an import can give it another.
	switch {
	case p == nil || !p.Module.IsTrusted():
		return p
	case m.IsExercise(m.IndicatorOf(p.Functor)):
		return nil
	case m.confinement.Forbidden[m.IndicatorOf(p.Functor)]:
		return &Predicate{Module: m.System, Functor: f, defined: true, Builtin: &Builtin{Run: func(c *Call) bool {
			c.call.functor = 0 // the fault is the caller's
			return c.RaiseWithMessage(c.Term("permission_error", c.Atom("call"), c.Atom("procedure"), c.IndicatorTerm(p.Functor)),
				"this exercise is to be solved without it")
		}}}
	}
	return p
}
