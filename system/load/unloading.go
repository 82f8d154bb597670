package load

// Loading a file again starts by taking away exactly what it gave before.

import (
	"slices"

	"gprolog/engine"
)

// BeforeReload has hook run each time that a file is about to be loaded again.
func BeforeReload(m *engine.Machine, hook func()) {
	p := loadedProgram.Of(m)
	p.reloadHooks = append(p.reloadHooks, hook)
}

// unload removes what a file gave. Clauses that were asserted stay.
func unload(m *engine.Machine, file *File) {
	if file.HasText() && !file.Library {
		for _, hook := range loadedProgram.Of(m).reloadHooks {
			hook()
		}
		if m.Predicate(m.System, functorBeforeReload).ClauseCount() > 0 {
			m.Once(m.System, m.Term("forall", m.Compound(functorBeforeReload, m.Atom(file.Path)), engine.True))
		}
	}
	program := loadedProgram.Of(m)
	for _, p := range file.predicates {
		file.eraseClauses(m, p)
		d := program.declarationOf(p)
		if d.File == file {
			d.File = nil
		}
		// What another file declared dynamic or multifile is still that file's.
		if p.ClauseCount() == 0 && p.Builtin == nil && !program.isMentionedElsewhere(p, file) {
			m.Undefine(p)
			delete(program.declarations, p)
		}
	}
	if file.Module != nil {
		delete(program.interfaces, file.Module)
	}
	*file = File{Path: file.Path, Library: file.Library}
}

func (f *File) eraseClauses(m *engine.Machine, p *engine.Predicate) {
	for clause := range p.Clauses() {
		if clause.Origin != nil && slices.Contains(f.sources, clause.Origin.Source) {
			m.Erase(clause)
		}
	}
}

func (p *program) isMentionedElsewhere(predicate *engine.Predicate, file *File) bool {
	if !predicate.IsDynamic() && !p.declarationOf(predicate).Multifile {
		return false
	}
	return slices.ContainsFunc(p.files, func(other *File) bool {
		return other != file && slices.Contains(other.predicates, predicate)
	})
}
