package load

// A module's interface is the predicates and operators that it exports.

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/catalog"
	"gprolog/system/report"
	"gprolog/system/syntax"
	"gprolog/term"
)

// Interface is what a module exports, and the file that declares it.
type Interface struct {
	File       *File
	Predicates []engine.Functor
	Operators  []term.Term // op(Priority, Specifier, Names)
	// imported holds the definitions that came from the program's other modules.
	imported map[*engine.Predicate]bool
}

// InterfaceOf returns what a module exports.
func InterfaceOf(m *engine.Machine, module *engine.Module) *Interface {
	return loadedProgram.Of(m).interfaceOf(module)
}

func (p *program) interfaceOf(module *engine.Module) *Interface {
	exports, ok := p.interfaces[module]
	if !ok {
		exports = &Interface{imported: map[*engine.Predicate]bool{}}
		p.interfaces[module] = exports
	}
	return exports
}

func (i *Interface) add(other Interface) {
	i.Predicates = append(i.Predicates, other.Predicates...)
	i.Operators = append(i.Operators, other.Operators...)
}

func (p *program) imports(module *engine.Module, definition *engine.Predicate) bool {
	exports, ok := p.interfaces[module]
	return ok && exports.imported[definition]
}

// IsExported reports whether p is in its module's interface.
func IsExported(m *engine.Machine, p *engine.Predicate) bool {
	exports, ok := loadedProgram.Of(m).interfaces[p.Module]
	return ok && slices.Contains(exports.Predicates, p.Functor)
}

func defineOperator(m *engine.Machine, module *engine.Module, op engine.Cell) {
	syntax.DefineOperators(m, module, m.ArgOf(op, 0), m.ArgOf(op, 1), m.ArgOf(op, 2))
}

// Export adds a predicate indicator, or an operator as op/3, to a module's interface.
func Export(m *engine.Machine, module *engine.Module, item engine.Cell) {
	exports := InterfaceOf(m, module)
	if m.FunctorOf(item) == syntax.FunctorOperator {
		defineOperator(m, module, item)
		exports.Operators = append(exports.Operators, m.Export(item))
		return
	}
	exports.Predicates = append(exports.Predicates, m.Predicate(module, argument.MustIndicator(m, item)).Functor)
}

// DeclareModule puts the rest of the file in a module that exports items.
func (l *Loader) DeclareModule(name string, items engine.Cell) {
	m := l.m
	module := l.claimModule(name)
	exports := m.MustList(items)
	*syntax.QuotingIn(m, module) = syntax.Quoting{} // forget what an earlier load set
	l.Module = module
	l.File.Module = module
	l.declaration = l.keepClause()
	InterfaceOf(m, module).File = l.File
	for _, item := range exports {
		Export(m, module, item)
	}
}

// claimModule returns the module that the file being loaded calls name. A
// program may take the name of a library that it has not used; that library
// then goes by another.
func (l *Loader) claimModule(name string) *engine.Module {
	m := l.m
	module := m.Reach(l.Module, m.Atom(name))
	owner := InterfaceOf(m, module).File
	if l.File.Library {
		if _, reserved := catalog.Of(m).LibraryTexts()[name]; owner != nil && owner != l.File || reserved && !module.Library {
			module = m.Module(m.Atom("library_" + name))
		}
		module.Library = true
		return module
	}
	if module == m.System || owner != nil && owner != l.File {
		reason := "the name is taken by the system"
		if owner != nil {
			reason = "the name is taken by " + owner.Path
		}
		m.RaiseWithMessage(m.Term("permission_error", m.Atom("redefine"), m.Atom("module"), module.Name), reason)
	}
	module.Library = false
	return module
}

// loadModuleOfLibrary loads the library whose name was reserved for module.
func loadModuleOfLibrary(m *engine.Machine, module *engine.Module) {
	if library, hasFile, _ := catalog.Of(m).LibraryNamed(m.AtomName(module.Name)); hasFile {
		Library(m, library)
	}
}

func (l *Loader) checkExports() {
	m, module := l.m, l.File.Module
	for _, f := range InterfaceOf(m, module).Predicates {
		if m.Resolve(module, f) == nil {
			Report(m, &diagnostic.Diagnostic{
				Code: "undefined-export", Source: l.declaration.Source, Span: l.declaration.Clause.Span,
				Message: fmt.Sprintf("module %s exports %s but does not define it", m.AtomName(module.Name), report.Name(m.IndicatorOf(f))),
				Fix:     "define it, or remove it from the list",
			})
		}
	}
}

// CurrentModules returns the modules that exist, leaving out the libraries that
// only have their names reserved.
func CurrentModules(m *engine.Machine) []*engine.Module {
	interfaces := loadedProgram.Of(m).interfaces
	return slices.DeleteFunc(slices.Clone(m.Modules()), func(module *engine.Module) bool {
		return module.Library && module != m.System && interfaces[module] == nil
	})
}
