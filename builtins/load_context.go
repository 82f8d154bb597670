package builtins

// What a program can ask about its own source.

import (
	"path/filepath"

	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/system/syntax"
)

// sourceModule returns the module that is being loaded into, or else user.
func sourceModule(m *engine.Machine) *engine.Module {
	if l := loadedProgram.Of(m).loading; l != nil {
		return l.module
	}
	return m.User
}

func loadContext(c *engine.Call) bool {
	l := loadedProgram.Of(c.Machine).loading
	if l == nil {
		return false
	}
	var pairs []engine.Cell
	add := func(key string, value engine.Cell) {
		pairs = append(pairs, c.Compound(engine.FunctorPair, c.Atom(key), value))
	}
	add("module", l.module.Name)
	add("source", c.Atom(l.file.path))
	add("file", c.Atom(l.path))
	add("directory", c.Atom(filepath.Dir(l.path)))
	add("dialect", c.Atom("swi"))
	if l.reader != nil {
		offset := l.Clause.Span.Start
		line, column := l.Source.Position(offset)
		add("term_position", positionTerm(c.Machine, stream.Position{Characters: int64(offset), Line: line, Column: column - 1, Bytes: int64(offset)}))
		add("variable_names", syntax.Term{Variables: l.variables, Clause: l.Clause}.Bindings(c.Machine))
	}
	return unifyEachPair(c, pairs)
}

func sourceFiles(c *engine.Call) bool {
	var paths []engine.Cell
	for _, file := range loadedProgram.Of(c.Machine).files {
		if len(file.sources) > 0 && !file.library {
			paths = append(paths, c.Atom(file.path))
		}
	}
	return unifyMatching(c, c.Arg(0), paths)
}

func predicateSources(c *engine.Call) bool {
	module, head := c.StripModule(c.Context(), c.Arg(0))
	c.ReplaceArg(0, head)
	var pairs []engine.Cell
	for p := range module.Definitions() {
		if path, ok := sourceFileOf(c.Machine, p); ok && (head.IsVar() || c.FunctorOf(head) == p.Functor) {
			pairs = append(pairs, c.Compound(engine.FunctorPair, c.Compound(p.Functor), c.Atom(path)))
		}
	}
	return unifyEachPair(c, pairs)
}

func init() {
	declare("Loading files", []engine.Builtin{
		{
			Head: "prolog_load_context(?Key, ?Value)",
			Doc: "Describes the load in progress, and fails if there is none. " +
				"Key is module, source, file, directory, dialect, term_position or variable_names.",
			Example: "?- prolog_load_context(directory, Folder).\nfalse.",
			Run:     loadContext,
		},
		{
			Head:    "source_location(-File, -Line)",
			Doc:     "The clause being loaded starts at Line of File. Fails if no file is being loaded.",
			Example: "?- source_location(File, Line).\nfalse.",
			Run: func(c *engine.Call) bool {
				l := loadedProgram.Of(c.Machine).loading
				return l != nil && l.reader != nil && c.UnifyAtom(0, l.path) && c.UnifyInt(1, l.Source.Line(l.Clause.Span.Start))
			},
		},
		{
			Head:    "exists_source(+File)",
			Doc:     "There is a file or library that consult/1 would load for File.",
			Example: "?- exists_source(library(lists)), \\+ exists_source(library(chr)).\ntrue.",
			Run:     existsSource,
		},
		{
			Head:    "source_file(?File)",
			Doc:     "File is the path of a file that has been loaded.",
			Example: "?- consult(queens), source_file('bundled:queens.pl').\ntrue.",
			Run:     sourceFiles,
		},
		{
			Head:    "source_file(:Head, ?File)",
			Doc:     "The predicate of Head was loaded from File.",
			Example: "?- consult(queens), source_file(template(_), File).\nFile = 'bundled:queens.pl'.",
			Run:     predicateSources,
		},
	})
}
