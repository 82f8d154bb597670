package load

// What a machine remembers about the program beyond its clauses: which file
// each predicate came from, and what was declared of it. That is what lets
// loading a file again replace exactly what the file gave before.

import (
	"maps"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/catalog"
	"gprolog/system/flags"
	"gprolog/term"
)

type program struct {
	files        []*File // in the order first loaded
	filesByPath  map[string]*File
	stamps       map[string]stamp // by path; see Changes
	declarations map[*engine.Predicate]*Declaration
	interfaces   map[*engine.Module]*Interface
	loading      *Loader // the innermost load in progress
	typedFiles   int     // how often [user] has been consulted
	otherErrors  int     // errors that the program printed outside any load

	receive        func(*diagnostic.Diagnostic)       // see ReportTo
	survives       func(error) *diagnostic.Diagnostic // see SurviveStops
	skipsGoals     bool                               // see SkipGoals
	reloadHooks    []func()
	inspector      Inspector // see Inspect
	inspectedTexts int

	main   *postponedGoal // from initialization(Goal, main)
	atHalt []*postponedGoal
}

var loadedProgram = engine.NewExtension(func(*engine.Machine) *program {
	return &program{
		filesByPath:  map[string]*File{},
		stamps:       map[string]stamp{},
		declarations: map[*engine.Predicate]*Declaration{},
		interfaces:   map[*engine.Module]*Interface{},
	}
})

func (p *program) KeepCells(keep func(engine.Cell)) {
	goals := slices.Clone(p.atHalt)
	if p.main != nil {
		goals = append(goals, p.main)
	}
	for l := p.loading; l != nil; l = l.outer {
		goals = append(goals, l.initialization...)
	}
	for _, g := range goals {
		g.goal.KeepCells(keep)
	}
}

// File is a text that is or was loaded.
type File struct {
	Path    string
	Library bool
	// context is the module from which the file was loaded, and Module the one
	// that it declares, if any.
	context, Module  *engine.Module
	loading, Loaded  bool
	errors, warnings int
	// EndsEarly says that a clause end_of_file has more after it.
	EndsEarly bool

	sources    []*diagnostic.Source // its own text and those that it includes
	checksums  map[string]uint64    // of those that are on disk, by path
	predicates []*engine.Predicate  // that it defines, declares or adds to
}

func (p *program) file(path string) *File {
	file, ok := p.filesByPath[path]
	if !ok {
		file = &File{Path: path}
		p.filesByPath[path] = file
		p.files = append(p.files, file)
	}
	return file
}

// Files returns the files that are or were loaded, in the order first loaded.
func Files(m *engine.Machine) []*File { return slices.Clone(loadedProgram.Of(m).files) }

// ForgetFiles keeps what the program's files gave, and forgets the files: they
// can no longer be listed, reloaded or unloaded.
func ForgetFiles(m *engine.Machine) {
	p := loadedProgram.Of(m)
	p.files = slices.DeleteFunc(p.files, func(file *File) bool { return !file.Library })
	maps.DeleteFunc(p.filesByPath, func(_ string, file *File) bool { return !file.Library })
}

// HasText reports whether any of f has been read since it was last unloaded.
func (f *File) HasText() bool { return len(f.sources) > 0 }

// IsOnDisk reports whether f, or a file that it includes, was read from the host.
func (f *File) IsOnDisk() bool { return f.checksums != nil }

// Declaration is what the loader knows of a predicate.
type Declaration struct {
	File                     *File // that gave the clauses
	Multifile, Discontiguous bool
	Meta                     *term.Term
	// noMatch is the clause that follows rules written with =>.
	noMatch *engine.Clause
}

func (p *program) declarationOf(predicate *engine.Predicate) *Declaration {
	d, ok := p.declarations[predicate]
	if !ok {
		d = new(Declaration)
		p.declarations[predicate] = d
	}
	return d
}

// DeclarationOf returns the declaration of p, to be changed.
func DeclarationOf(m *engine.Machine, p *engine.Predicate) *Declaration {
	return loadedProgram.Of(m).declarationOf(p)
}

// Declared returns a copy of p's declaration.
func Declared(m *engine.Machine, p *engine.Predicate) Declaration {
	if d, ok := loadedProgram.Of(m).declarations[p]; ok {
		return *d
	}
	return Declaration{}
}

// IsMultifile reports whether several files may give clauses for p.
func IsMultifile(m *engine.Machine, p *engine.Predicate) bool {
	return Declared(m, p).Multifile || IsHook(m, p)
}

// IsDiscontiguous reports whether the clauses of p may stand apart.
func IsDiscontiguous(m *engine.Machine, p *engine.Predicate) bool {
	return Declared(m, p).Discontiguous
}

// MetaOf returns the meta_predicate declaration of p, or nil.
func MetaOf(m *engine.Machine, p *engine.Predicate) *term.Term {
	if p.Module == m.System {
		return catalog.Of(m).Meta(m.IndicatorOf(p.Functor))
	}
	return Declared(m, p).Meta
}

// VisibleMeta is MetaOf for what a module means by f. It loads no library.
func VisibleMeta(m *engine.Machine, module *engine.Module, f engine.Functor) *term.Term {
	if p := m.Visible(module, f); p != nil {
		return MetaOf(m, p)
	}
	return catalog.Of(m).Meta(m.IndicatorOf(f))
}

// PathOf returns the path of the file that defines p.
func PathOf(m *engine.Machine, p *engine.Predicate) (string, bool) {
	if file := Declared(m, p).File; file != nil {
		return file.Path, true
	}
	return "", false
}

// NoteDeclared records that the file being loaded, if any, declares p.
func NoteDeclared(m *engine.Machine, p *engine.Predicate) {
	if l := Current(m); l != nil {
		l.progressOf(p)
	}
}

// ErrorCount returns the number of errors in the files as last loaded, and of
// those that the program printed itself.
func ErrorCount(m *engine.Machine) int {
	p := loadedProgram.Of(m)
	count := p.otherErrors
	for _, file := range p.files {
		count += file.errors
	}
	return count
}

// ExitStatus returns the status for a program that ends without naming one.
func ExitStatus(m *engine.Machine) int {
	settings := flags.Of(m)
	if settings.OnError != "print" && ErrorCount(m) > 0 {
		return 1
	}
	for _, file := range Files(m) {
		if settings.OnWarning != "print" && file.warnings > 0 {
			return 1
		}
	}
	return 0
}
