package engine

// The hooks by which a tool runs trusted code beside a program that it does not
// trust. The trusted code lives in sealed modules. The engine only asks; what
// the program may do is for the tool's Policy to say (see internal/grade/policy).

import (
	"crypto/rand"
	"slices"
)

// Policy decides what names mean in a confined machine.
type Policy interface {
	// Resolve takes the place of LookUp, for every module outside the library.
	// It may answer with a Substitute, to refuse or to guard a predicate.
	Resolve(from *Module, f Functor) *Predicate
	// Intercepts reports whether a goal that is usually compiled in line must go through Resolve.
	Intercepts(f Functor) bool
	// Reach returns the module that the program gets when it names a trusted one.
	Reach(trusted *Module) *Module
	// Expects reports whether the program is meant to define a predicate.
	Expects(name Indicator) bool
}

// Confine puts the machine under a policy. From now on, every module that is
// neither sealed nor the library's is confined.
func (m *Machine) Confine(policy Policy) {
	m.confinement = policy
	m.recompile()
}

// Seal gives a module a name that cannot be guessed, and frees its old one. A
// sealed module is not listed or observed, and takes nothing from the user's
// module: no predicates, operators, flags of syntax or hooks.
func (m *Machine) Seal(module *Module) {
	m.usesOf(module.Name).module = nil
	module.Name, module.Sealed = m.Atom("tests_"+rand.Text()), true
	m.usesOf(module.Name).module = module
}

// IsTrusted reports whether a module is sealed or the library's.
func (module *Module) IsTrusted() bool { return module.Library || module.Sealed }

// IsConfined reports whether a policy holds for the code in a module. Such code
// has global variables and records of its own. A nil module stands for no code.
func (m *Machine) IsConfined(module *Module) bool {
	return m.confinement != nil && module != nil && !module.IsTrusted()
}

// IsShielded reports whether a module must be kept from a confined program's settings and hooks.
func (m *Machine) IsShielded(module *Module) bool { return m.confinement != nil && module.IsTrusted() }

// ShieldedCaller returns the sealed module that called the running builtin, if it is shielded.
func (m *Machine) ShieldedCaller() *Module {
	if m.confinement != nil && m.call.functor != 0 && m.call.caller != nil && m.call.caller.Module.Sealed {
		return m.call.caller.Module
	}
	return nil
}

// Reach returns the module that a name stands for in code of the module from.
func (m *Machine) Reach(from *Module, name Cell) *Module {
	module := m.Module(name)
	if m.IsConfined(from) && module.IsTrusted() {
		return m.confinement.Reach(module)
	}
	return module
}

// IsExpected reports whether a confined program is meant to define a predicate.
func (m *Machine) IsExpected(name Indicator) bool {
	return m.confinement != nil && m.confinement.Expects(name)
}

// Substitute returns a builtin that passes for a definition, and calls run in its place.
func (m *Machine) Substitute(definition *Predicate, run func(*Call) bool) *Predicate {
	var builtin Builtin
	if definition.Builtin != nil {
		builtin = *definition.Builtin
	}
	builtin.Run = run
	return &Predicate{Module: m.System, Functor: definition.Functor, defined: true, Builtin: &builtin}
}

// RefuseCall raises a permission error that blames the caller of the running Substitute.
func (c *Call) RefuseCall(f Functor, reason string) bool {
	c.functor = 0
	return c.RaiseWithMessage(c.Term("permission_error", c.Atom("call"), c.Atom("procedure"), c.IndicatorTerm(f)), reason)
}

// CanIntercept reports whether calls of f can go through a Policy. Control
// constructs cannot, since they are never looked up.
func CanIntercept(f Functor) bool {
	return !IsControl(f) && f != FunctorNot && f != functorOnce && f.Name() != True
}

// IsIntercepted reports whether calls of f must go through the Policy.
func (m *Machine) IsIntercepted(f Functor) bool {
	return m.confinement != nil && m.confinement.Intercepts(f)
}

// checkSetArg keeps a program from moving a goal that the library holds into another module.
func (m *Machine) checkSetArg(c Cell, i int) {
	if m.confinement != nil { // so that the usual case is inlined
		m.refuseToRequalify(c, i)
	}
}

func (m *Machine) refuseToRequalify(c Cell, i int) {
	if i == 0 && m.FunctorOf(c) == FunctorQualified {
		m.PermissionError("modify", "module", m.ArgOf(c, 0))
	}
}

func (m *Machine) unsealedModules() []*Module {
	return slices.DeleteFunc(slices.Clone(m.modules), func(module *Module) bool { return module.Sealed })
}
