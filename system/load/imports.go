package load

// Importing links names in one module to definitions in another; the engine
// does the rest.

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/report"
	"gprolog/system/syntax"
)

// The forms in a list of imports.
var (
	FunctorAs     = engine.StaticFunctor("as", 2)
	functorExcept = engine.StaticFunctor("except", 1)
)

// importList is the second argument of use_module/2.
type importList struct {
	// except is set if the list names what to leave out.
	except     bool
	predicates []engine.Functor
	operators  []engine.Cell  // patterns op(Priority, Specifier, Name)
	renamed    []importedName // these are imported in either case
}

type importedName struct{ from, to engine.Functor }

// readImportList reads a list, except(List), or 0 for all.
func readImportList(m *engine.Machine, selection engine.Cell) importList {
	if selection == 0 {
		return importList{except: true}
	}
	var list importList
	list.except = m.FunctorOf(selection) == functorExcept
	if list.except {
		selection = m.ArgOf(selection, 0)
	}
	for _, item := range m.MustList(selection) {
		switch m.FunctorOf(item) {
		case syntax.FunctorOperator:
			list.operators = append(list.operators, item)
		case FunctorAs:
			from := argument.MustIndicator(m, m.ArgOf(item, 0))
			list.renamed = append(list.renamed, importedName{from, engine.NewFunctor(m.Atom(m.MustAtom(m.ArgOf(item, 1))), from.Arity())})
		default:
			list.predicates = append(list.predicates, argument.MustIndicator(m, item))
		}
	}
	return list
}

// chosen returns the predicates to import, given those that are exported.
func (list importList) chosen(exported []engine.Functor) []importedName {
	wanted := list.predicates
	if list.except {
		wanted = slices.DeleteFunc(slices.Clone(exported), func(f engine.Functor) bool {
			return slices.Contains(list.predicates, f) || slices.ContainsFunc(list.renamed, func(r importedName) bool { return r.from == f })
		})
	}
	chosen := slices.Clone(list.renamed)
	for _, f := range wanted {
		chosen = append(chosen, importedName{f, f})
	}
	return chosen
}

// importFrom imports a selection of what a file exports, if it is a module, and
// returns what was imported. A nil file is a library that is built in.
func importFrom(m *engine.Machine, into *engine.Module, file *File, selection engine.Cell) (imported Interface) {
	from, exports, unfinished := m.System, Interface{}, false
	if file != nil {
		if file.Module == nil || file.Module == into {
			return imported
		}
		from, exports, unfinished = file.Module, *InterfaceOf(m, file.Module), file.loading
	}
	list := readImportList(m, selection)
	for _, each := range list.chosen(exports.Predicates) {
		importPredicate(m, into, each.to, definitionFor(m, from, each.from, unfinished))
		imported.Predicates = append(imported.Predicates, each.to)
	}
	for _, op := range exports.Operators {
		declaration, _ := m.Put(&op, nil)
		named := slices.ContainsFunc(list.operators, func(pattern engine.Cell) bool { return m.UnifiesIgnoringAttributes(pattern, declaration) })
		if named != list.except {
			defineOperator(m, into, declaration)
			imported.Operators = append(imported.Operators, op)
		}
	}
	return imported
}

// Import makes what one module means by f callable in another.
func Import(m *engine.Machine, into, from *engine.Module, f engine.Functor) {
	importPredicate(m, into, f, definitionFor(m, from, f, false))
}

// definitionFor returns what a module means by f. Of two modules that import
// each other, one is unfinished and has yet to define its exports.
func definitionFor(m *engine.Machine, module *engine.Module, f engine.Functor, unfinished bool) *engine.Predicate {
	if !unfinished {
		if definition := m.Resolve(module, f); definition != nil {
			return definition
		}
	}
	return m.Predicate(module, f)
}

func importPredicate(m *engine.Machine, into *engine.Module, f engine.Functor, definition *engine.Predicate) {
	program := loadedProgram.Of(m)
	current := m.Visible(into, f)
	if definition.Module.Library {
		if current == nil || !program.imports(into, current) {
			m.Import(into, f, definition)
		}
		return
	}
	var d *diagnostic.Diagnostic
	switch {
	case current != nil && current != definition && current.Module == into:
		d = importOverridden(m, definition)
	case current != nil && current != definition && program.imports(into, current):
		d = &diagnostic.Diagnostic{
			Code: "import-conflict",
			Message: fmt.Sprintf("modules %s and %s both export %s; the first is kept",
				m.AtomName(current.Module.Name), m.AtomName(definition.Module.Name), report.Name(m.IndicatorOf(f))),
			Fix: "import one under another name: use_module(File, [Name/Arity as Other])",
		}
	default:
		m.Import(into, f, definition)
		program.interfaceOf(into).imported[definition] = true
		return
	}
	Report(m, PlacedAtLoad(m, d))
}

func importOverridden(m *engine.Machine, imported *engine.Predicate) *diagnostic.Diagnostic {
	name := report.Name(m.IndicatorOf(imported.Functor))
	return &diagnostic.Diagnostic{
		Severity: diagnostic.Warning, Code: "import-overridden",
		Message: fmt.Sprintf("the local definition of %s hides the one that module %s exports", name, m.AtomName(imported.Module.Name)),
		Fix:     fmt.Sprintf("rename it, or import with except([%s])", name),
	}
}
