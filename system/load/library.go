package load

// A library's file is read when it is imported, or when one of its predicates
// is first called.

import (
	"gprolog/engine"
	"gprolog/system/catalog"
)

// Autoload returns the library's predicate of a name, or nil if it has none.
func Autoload(m *engine.Machine, name engine.Indicator) *engine.Predicate {
	library, ok := catalog.Of(m).LibraryOf(name)
	if !ok {
		return nil
	}
	module := Library(m, library).Module
	if module == nil {
		return nil
	}
	return m.Visible(module, engine.NewFunctor(m.Atom(name.Name), name.Arity))
}

// Library loads a library file unless it is loaded.
func Library(m *engine.Machine, library string) *File {
	file := loadedProgram.Of(m).file("library(" + library + ")")
	if !file.Loaded && !file.loading {
		file.Library = true
		source, _ := catalog.Of(m).LibrarySource(library)
		loadFile(m, file, m.System, func(l *Loader) { l.readText(file.Path, source) })
	}
	return file
}
