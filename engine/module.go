package engine

// A predicate is known by its module, name and arity. Compiled code always
// calls the Predicate of its own module; if the module does not define it, that
// Predicate is linked at its first call to the one that is meant: an import,
// the user's, a builtin, or one from the library, in that order. Library
// modules skip the user's, so a program's own append/3 never disturbs them.

import (
	"iter"
	"strings"
)

// Module is a name space for predicates.
type Module struct {
	Name Cell
	// Library marks a module that is part of the system. It does not see the
	// user's predicates, and programs cannot change it.
	Library bool
	// Sealed marks a module that programs cannot see into; see Seal.
	Sealed bool
	// Parent, if set, is searched before the user's module.
	Parent *Module

	predicates []*Predicate
}

// Predicate is a predicate as one module sees it. A Definition is the Predicate
// that holds the clauses or the builtin.
type Predicate struct {
	Module  *Module
	Functor Functor
	// Builtin is set for a predicate written in Go.
	Builtin *Builtin
	// Opaque marks generated code, whose insides mean nothing to an observer.
	Opaque bool

	defined, dynamic bool
	// meta has a bit for each argument that is a goal or depends on the module.
	meta     uint64
	imported *Predicate
	wrapper  func(*Call) bool
	// link is the definition that calls go to, once it has been looked up;
	// linked lists the other Predicates whose link this is.
	link   *Predicate
	linked []*Predicate
	run    func(*Call) bool // of the builtin that it is linked to
	// inlined is set once the compiler has relied on the library's meaning.
	inlined bool
	// called is set once the module has called it.
	called bool

	clauses group
	// indexed is the sum of the sizes of the indexes that have been asked for; see grantIndex.
	indexed int
	// How often the clauses have been searched, by calls and by clause/2, since they last changed.
	searches, inspections demand
	// erasedCode counts the compiled clauses that have been erased.
	erasedCode int
	mirror     *Predicate

	table    address  // the entry table; see link.go
	dispatch *block   // the compiled choice of clause, if any
	reliance reliance // on its entry table
}

// Module returns the module named by an atom, making it if need be.
func (m *Machine) Module(name Cell) *Module {
	uses := m.usesOf(name)
	if uses.module == nil {
		m.Charge(predicateOverhead)
		uses.module = &Module{Name: name, Library: m.config.IsLibrary != nil && m.config.IsLibrary(m.AtomName(name))}
		m.modules = append(m.modules, uses.module)
	}
	return uses.module
}

// Modules returns every module that is not sealed, oldest first.
func (m *Machine) Modules() []*Module {
	if m.confinement != nil {
		return m.unsealedModules()
	}
	return m.modules
}

// StripModule removes the qualifications from Module:Term, and returns the
// innermost module, or context if there is none.
func (m *Machine) StripModule(context *Module, c Cell) (*Module, Cell) {
	c = m.Deref(c)
	for steps := 0; c.tag() == tagStruct && Functor(m.mem.get(c-tagStruct)) == FunctorQualified; steps++ {
		name := m.ArgOf(c, 0)
		if !name.IsAtom() {
			break
		}
		if steps == shortWalk && !m.IsAcyclic(c) {
			m.TypeError("acyclic_term", c)
		}
		context, c = m.Reach(context, name), m.ArgOf(c, 1)
	}
	return context, c
}

// Qualify returns module:c, unless c is qualified already.
func (m *Machine) Qualify(module *Module, c Cell) Cell {
	c = m.Deref(c)
	if m.FunctorOf(c) == FunctorQualified {
		if !m.IsConfined(module) {
			return c
		}
		module, c = m.StripModule(module, c) // the library would take its word for it
	}
	return m.Compound(FunctorQualified, module.Name, c)
}

// QualifyForMessage returns c as an error names it: with its module only if a program has named that.
func (m *Machine) QualifyForMessage(module *Module, c Cell) Cell {
	if module == m.User || module.IsTrusted() {
		return c
	}
	return m.Qualify(module, c)
}

const predicateOverhead = 400

// Predicate returns the predicate f of a module, which need not be defined.
func (m *Machine) Predicate(module *Module, f Functor) *Predicate {
	if p := m.existing(module, f); p != nil {
		return p
	}
	if f.Arity() > MaxPredicateArity {
		m.RepresentationError("max_procedure_arity")
	}
	m.Charge(predicateOverhead)
	p := &Predicate{Module: module, Functor: f}
	if module == m.System {
		p.Builtin = m.builtinNamed(m.IndicatorOf(f))
		p.defined = p.Builtin != nil
	}
	uses := m.usesOf(f.Name())
	uses.predicates = append(uses.predicates, p)
	module.predicates = append(module.predicates, p)
	return p
}

func (m *Machine) existing(module *Module, f Functor) *Predicate {
	recent := &m.recent[uint8(Cell(f)>>32+Cell(f)+module.Name>>30)]
	if p := *recent; p != nil && p.Functor == f && p.Module == module {
		return p
	}
	if uses := m.atoms.entries[f>>32].uses; uses != nil {
		for _, p := range uses.predicates {
			if p.Functor == f && p.Module == module {
				*recent = p
				return p
			}
		}
	}
	return nil
}

func (m *Machine) builtinNamed(name Indicator) *Builtin {
	if b, ok := m.config.Builtins[name]; ok {
		return b
	}
	return m.primitives[name]
}

// Definitions yields the predicates that a module defines, in order of first mention.
func (module *Module) Definitions() iter.Seq[*Predicate] {
	return func(yield func(*Predicate) bool) {
		for _, p := range module.predicates {
			if p.defined && !yield(p) {
				return
			}
		}
	}
}

// Imports yields the definitions that a module imports, each with the functor that it has there.
func (module *Module) Imports() iter.Seq2[Functor, *Predicate] {
	return func(yield func(Functor, *Predicate) bool) {
		for _, p := range module.predicates {
			if !p.defined && p.imported != nil && p.imported.defined && !yield(p.Functor, p.imported) {
				return
			}
		}
	}
}

// HasAdopted reports whether a module treats the definition of f that it sees as
// its own, when it adds or removes clauses. As in SWI-Prolog, one that it only
// inherits becomes so at the first call; until then the module gets a new one.
func (m *Machine) HasAdopted(module *Module, f Functor) bool {
	p := m.existing(module, f)
	return p != nil && (p.defined || p.imported != nil || p.called)
}

// Resolve returns the definition that a call of f from a module reaches, or
// nil. It may load a library file.
func (m *Machine) Resolve(module *Module, f Functor) *Predicate {
	if m.confinement != nil && !module.Library {
		return m.confinement.Resolve(module, f)
	}
	return m.LookUp(module, f)
}

// LookUp is Resolve without regard to a Policy.
func (m *Machine) LookUp(module *Module, f Functor) *Predicate {
	if p := m.Visible(module, f); p != nil || m.config.Autoload == nil {
		return p
	}
	return m.config.Autoload(m, m.IndicatorOf(f))
}

// Visible is Resolve without the library predicates that were never imported.
// Builtins whose names start with $ are visible only to the library.
func (m *Machine) Visible(module *Module, f Functor) *Predicate {
	for scope := module; scope != nil; scope = m.parentOf(scope) {
		if p := m.existing(scope, f); p != nil && p.defined {
			return p
		} else if p != nil && p.imported != nil && p.imported.defined {
			return p.imported
		}
	}
	name := m.IndicatorOf(f)
	if strings.HasPrefix(name.Name, "$") && !module.Library {
		return nil
	}
	if p := m.existing(m.System, f); p != nil && p.defined {
		return p
	}
	if m.builtinNamed(name) != nil {
		return m.Predicate(m.System, f)
	}
	return m.controlPredicate(f)
}

func (m *Machine) parentOf(module *Module) *Module {
	if module.Parent != nil || module.IsTrusted() || module == m.User {
		return module.Parent
	}
	return m.User
}

// Import makes a definition visible in a module under the functor f. The
// module's own definition, if it has or gets one, wins.
func (m *Machine) Import(into *Module, f Functor, definition *Predicate) {
	if p := m.Predicate(into, f); p != definition && p.imported != definition {
		p.imported = definition
		m.meaningChanged(p)
	}
}

// IsDefined reports whether p is a definition, even one with no clauses.
func (p *Predicate) IsDefined() bool { return p.defined }

// IsDynamic reports whether programs may change the clauses of p.
func (p *Predicate) IsDynamic() bool { return p.dynamic }

// Define makes p a definition, so that calling it is no error. It raises a
// permission error if p is protected; library modules may define anything.
func (m *Machine) Define(p *Predicate) {
	if p.Builtin != nil || !p.defined && !p.Module.Library && m.IsProtected(p.Functor) {
		m.refuseToModify(p)
	}
	if !p.defined {
		p.defined = true
		m.meaningChanged(p)
	}
}

// IsProtected reports whether programs are forbidden to define f.
func (m *Machine) IsProtected(f Functor) bool {
	return IsControl(f) || m.config.Protected != nil && m.config.Protected(m, m.IndicatorOf(f))
}

func (m *Machine) refuseToModify(p *Predicate) {
	m.PermissionError("modify", "static_procedure", m.IndicatorTerm(p.Functor))
}

// SetDynamic defines p and lets programs change its clauses.
func (m *Machine) SetDynamic(p *Predicate) {
	m.Define(p)
	if !p.dynamic {
		p.dynamic = true
		m.invalidate(p)
	}
}

// SetMeta says which arguments of p, counting from 0, arrive as Module:Term.
func (m *Machine) SetMeta(p *Predicate, arguments ...int) {
	p.meta = 0
	for _, i := range arguments {
		p.meta |= 1 << i
	}
	m.invalidate(p)
}

// IsMetaArgument reports whether SetMeta has named argument i.
func (p *Predicate) IsMetaArgument(i int) bool { return p.meta>>i&1 != 0 }

// Wrap has the calls of p go to wrapper, which can reach the clauses through
// CallClauses. A nil wrapper undoes that.
func (m *Machine) Wrap(p *Predicate, wrapper func(*Call) bool) {
	m.Define(p)
	p.wrapper = wrapper
	m.invalidate(p)
}

// IsWrapped reports whether p has a wrapper, as a tabled predicate does.
func (p *Predicate) IsWrapped() bool { return p.wrapper != nil }

// DefineBuiltin gives one machine a predicate written in Go, in place of any
// definition that p has.
func (m *Machine) DefineBuiltin(p *Predicate, b *Builtin) {
	m.Undefine(p)
	m.Define(p)
	p.Builtin = b
}

// Undefine erases the clauses and declarations of p.
func (m *Machine) Undefine(p *Predicate) {
	for clause := range p.Clauses() {
		m.Erase(clause)
	}
	p.defined, p.dynamic, p.meta, p.Builtin, p.wrapper = false, false, 0, nil, nil
	p.Opaque = false
	m.meaningChanged(p)
}

// meaningChanged forgets every link that p could now intercept or no longer serve.
func (m *Machine) meaningChanged(p *Predicate) {
	for _, other := range m.usesOf(p.Functor.Name()).predicates {
		if other.Functor != p.Functor {
			continue
		}
		if other.inlined && !p.Module.Library {
			other.inlined = false
			m.recompile()
		}
		m.invalidate(other)
	}
}
