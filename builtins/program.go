package builtins

// What a machine remembers about the program beyond its clauses: which file
// each predicate came from, and what was declared of it. That is what lets
// loading a file again replace exactly what the file gave before.

import (
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/term"
)

type program struct {
	files        []*sourceFile // in the order first loaded
	filesByPath  map[string]*sourceFile
	declarations map[*engine.Predicate]*declaration
	interfaces   map[*engine.Module]*moduleInterface
	loading      *load // the innermost load in progress
	typedFiles   int   // how often [user] has been consulted
	otherErrors  int   // errors that the program printed outside any load

	survives func(error) *diagnostic.Diagnostic // see SurviveStops

	main   *postponedGoal // from initialization(Goal, main)
	atHalt []*postponedGoal
}

var loadedProgram = engine.NewExtension(func(*engine.Machine) *program {
	return &program{
		filesByPath:  map[string]*sourceFile{},
		declarations: map[*engine.Predicate]*declaration{},
		interfaces:   map[*engine.Module]*moduleInterface{},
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

// sourceFile is a text that is or was loaded.
type sourceFile struct {
	path    string
	library bool
	// context is the module from which the file was loaded, and module the one
	// that it declares, if any.
	context, module  *engine.Module
	loading, loaded  bool
	errors, warnings int

	sources    []*diagnostic.Source // its own text and those that it includes
	checksums  map[string]uint64    // of those that are on disk, by path
	predicates []*engine.Predicate  // that it defines, declares or adds to
}

func (p *program) file(path string) *sourceFile {
	file, ok := p.filesByPath[path]
	if !ok {
		file = &sourceFile{path: path}
		p.filesByPath[path] = file
		p.files = append(p.files, file)
	}
	return file
}

// declaration is what the loader knows of a predicate.
type declaration struct {
	file                     *sourceFile // that gave the clauses
	multifile, discontiguous bool
	meta                     *term.Term
}

func (p *program) declarationOf(predicate *engine.Predicate) *declaration {
	d, ok := p.declarations[predicate]
	if !ok {
		d = new(declaration)
		p.declarations[predicate] = d
	}
	return d
}

func declared(m *engine.Machine, p *engine.Predicate) declaration {
	if d, ok := loadedProgram.Of(m).declarations[p]; ok {
		return *d
	}
	return declaration{}
}

func isMultifile(m *engine.Machine, p *engine.Predicate) bool {
	return declared(m, p).multifile || isHook(m, p)
}

func isDiscontiguous(m *engine.Machine, p *engine.Predicate) bool {
	return declared(m, p).discontiguous
}

// metaSpec returns the head that meta_predicate/1 was given for p.
func metaSpec(m *engine.Machine, p *engine.Predicate) (engine.Cell, bool) {
	spec := declared(m, p).meta
	if spec == nil {
		return 0, false
	}
	head, _ := m.Put(spec, nil)
	return head, true
}

// sourceFileOf returns the path of the file that defines p.
func sourceFileOf(m *engine.Machine, p *engine.Predicate) (string, bool) {
	if file := declared(m, p).file; file != nil {
		return file.path, true
	}
	return "", false
}

// isHook reports whether p is one through which programs extend the system.
// Hooks are dynamic and multifile without being declared so.
func isHook(m *engine.Machine, p *engine.Predicate) bool {
	switch p.Functor {
	case functorTermExpansion, functorGoalExpansion, functorPortray, functorMessageHook, functorFileSearchPath:
		return p.Module == m.User || p.Module == m.System
	case functorBeforeReload:
		return p.Module == m.System
	case functorMessage:
		return p.Module.Name == atomProlog
	}
	return false
}

var (
	functorPortray      = engine.StaticFunctor("portray", 1)
	functorBeforeReload = engine.StaticFunctor("before_reload", 1)
)

// noteDeclared records that the file being loaded, if any, declares p.
func noteDeclared(m *engine.Machine, p *engine.Predicate) {
	if l := loadedProgram.Of(m).loading; l != nil {
		l.progressOf(p)
	}
}

// reloadHooks run before a file is loaded again.
var reloadHooks []func(*engine.Machine)

// unload removes what a file gave. Clauses that were asserted stay.
func unload(m *engine.Machine, file *sourceFile) {
	if len(file.sources) > 0 && !file.library {
		for _, hook := range reloadHooks {
			hook(m)
		}
		if m.Predicate(m.System, functorBeforeReload).ClauseCount() > 0 {
			m.Once(m.System, m.Term("forall", m.Compound(functorBeforeReload, m.Atom(file.path)), engine.True))
		}
	}
	program := loadedProgram.Of(m)
	for _, p := range file.predicates {
		file.eraseClauses(m, p)
		d := program.declarationOf(p)
		if d.file == file {
			d.file = nil
		}
		// What another file declared dynamic or multifile is still that file's.
		if p.ClauseCount() == 0 && p.Builtin == nil && !program.isMentionedElsewhere(p, file) {
			m.Undefine(p)
			delete(program.declarations, p)
		}
	}
	if file.module != nil {
		delete(program.interfaces, file.module)
	}
	*file = sourceFile{path: file.path, library: file.library}
}

func (f *sourceFile) eraseClauses(m *engine.Machine, p *engine.Predicate) {
	for clause := range p.Clauses() {
		if clause.Origin != nil && slices.Contains(f.sources, clause.Origin.Source) {
			m.Erase(clause)
		}
	}
}

func (p *program) isMentionedElsewhere(predicate *engine.Predicate, file *sourceFile) bool {
	if !predicate.IsDynamic() && !p.declarationOf(predicate).multifile {
		return false
	}
	return slices.ContainsFunc(p.files, func(other *sourceFile) bool {
		return other != file && slices.Contains(other.predicates, predicate)
	})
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
