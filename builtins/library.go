package builtins

// The library is Prolog text inside the binary. Each export is documented by a
// line that starts with "%!", so finding the file that defines a predicate
// takes a search for those lines and no parsing. A file is read when one of its
// predicates is first called.

import (
	"path"
	"slices"
	"strings"
	"sync"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/library"
)

var libraryTexts = library.Texts

// libraryExport is what the index knows of a predicate.
type libraryExport struct {
	library  string
	standard bool // ISO defines it
}

var libraryIndex = sync.OnceValue(func() map[engine.Indicator]libraryExport {
	index := make(map[engine.Indicator]libraryExport, 1024)
	for library, text := range libraryTexts() {
		for comment := range docComments(text) {
			export := libraryExport{library, strings.Contains(comment, "\n"+isoPrefix)}
			for head := range documentedHeads(comment) {
				name := indicatorOfHead(head)
				if other, taken := index[name]; !taken || isHidden(other.library) {
					index[name] = export
				}
			}
		}
	}
	return index
})

// isHidden reports whether a library keeps its names to itself until it is
// imported.
func isHidden(name string) bool { return library.ImportFor(name) != "" }

// libraryOf returns the library that would be loaded for a call to name.
func libraryOf(name engine.Indicator) (library string, ok bool) {
	export, ok := libraryIndex()[name]
	return export.library, ok && !isHidden(export.library)
}

func autoload(m *engine.Machine, name engine.Indicator) *engine.Predicate {
	library, ok := libraryOf(name)
	if !ok {
		return nil
	}
	module := loadLibrary(m, library).module
	if module == nil {
		return nil
	}
	return m.Visible(module, engine.NewFunctor(m.Atom(name.Name), name.Arity))
}

// loadLibrary loads a library file unless it is loaded.
func loadLibrary(m *engine.Machine, library string) *sourceFile {
	file := loadedProgram.Of(m).file("library(" + library + ")")
	if !file.loaded && !file.loading {
		file.library = true
		source := librarySource(library)
		loadFile(m, file, m.System, func(l *load) { l.readText(file.path, source) })
	}
	return file
}

// reserveLibraryModules makes lists:append/3 mean the library's even before the
// library is loaded, when the program has an append/3 of its own.
func reserveLibraryModules(m *engine.Machine) {
	for library := range libraryTexts() {
		if !strings.Contains(library, "/") {
			m.Module(m.Atom(library)).Library = true
		}
	}
}

// builtInLibraries are the libraries of SWI-Prolog whose predicates are here
// without a file of that name. Importing one does nothing.
var builtInLibraries = []string{
	"aggregate", "ansi_term", "apply_macros", "arithmetic", "backcomp", "between", "charsio", "codesio", "pio",
	"date", "dialect", "dif", "edinburgh", "edit", "files", "filesex", "format", "help", "iso_ext", "listing", "main",
	"make", "operators", "plunit", "prolog_stack", "quintus", "readutil", "shell", "statistics",
	"strings", "system", "tables", "tabling", "time", "tty", "when", "writef", "yall",
}

// libraryNamed returns the library that a program means by library(name).
func libraryNamed(name string) (library string, hasFile, ok bool) {
	name = strings.TrimSuffix(name, ".pl")
	if slices.Contains([]string{"clp/clpfd", "bounds", "clp/bounds"}, name) {
		name = "clpfd"
	}
	_, hasFile = libraryTexts()[path.Clean(name)]
	return path.Clean(name), hasFile, hasFile || slices.Contains(builtInLibraries, name)
}

func librarySource(library string) *diagnostic.Source {
	return diagnostic.NewSource("library/"+library+".pl", libraryTexts()[library])
}

// LibrarySource returns the text of library(name), which is nil if its
// predicates are built in, and reports whether there is such a library.
func LibrarySource(name string) (source *diagnostic.Source, ok bool) {
	library, hasFile, ok := libraryNamed(name)
	if hasFile {
		source = librarySource(library)
	}
	return source, ok
}
