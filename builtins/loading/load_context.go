package loading

// What a program can ask about its own source.

import (
	"path/filepath"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/load"
	"gprolog/system/stream"
)

func loadContext(c *engine.Call) bool {
	l := load.Current(c.Machine)
	if l == nil {
		return false
	}
	var pairs []engine.Cell
	add := func(key string, value engine.Cell) {
		pairs = append(pairs, c.Compound(engine.FunctorPair, c.Atom(key), value))
	}
	add("module", l.Module.Name)
	add("source", c.Atom(l.File.Path))
	add("file", c.Atom(l.Path))
	add("directory", c.Atom(filepath.ToSlash(filepath.Dir(l.Path))))
	add("dialect", c.Atom("swi"))
	if l.IsReading() {
		offset := l.Clause.Span.Start
		line, column := l.Source.Position(offset)
		add("term_position", stream.PositionTerm(c.Machine, stream.Position{Characters: int64(offset), Line: line, Column: column - 1, Bytes: int64(offset)}))
		add("variable_names", l.Bindings())
	}
	return argument.UnifyEachPair(c, pairs)
}

func sourceFiles(c *engine.Call) bool {
	var paths []engine.Cell
	for _, file := range load.Files(c.Machine) {
		if file.HasText() && !file.Library {
			paths = append(paths, c.Atom(file.Path))
		}
	}
	return argument.UnifyMatching(c, c.Arg(0), paths)
}

func predicateSources(c *engine.Call) bool {
	module, head := c.StripModule(c.Context(), c.Arg(0))
	c.ReplaceArg(0, head)
	var pairs []engine.Cell
	for p := range module.Definitions() {
		if path, ok := load.PathOf(c.Machine, p); ok && (head.IsVar() || c.FunctorOf(head) == p.Functor) {
			pairs = append(pairs, c.Compound(engine.FunctorPair, c.Compound(p.Functor), c.Atom(path)))
		}
	}
	return argument.UnifyEachPair(c, pairs)
}

var loadContextBuiltins = []engine.Builtin{
	{
		Head: "prolog_load_context(?Key, ?Value)",
		Doc: "Describes the load in progress, and fails if there is none. " +
			"Key is module, source, file, directory, dialect, term_position or variable_names.",
		Example: "?- prolog_load_context(directory, Folder).\nfalse.",
		Effect:  engine.Lasting,
		Run:     loadContext,
	},
	{
		Head:    "source_location(-File, -Line)",
		Doc:     "The clause being loaded starts at Line of File. Fails if no file is being loaded.",
		Example: "?- source_location(File, Line).\nfalse.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			l := load.Current(c.Machine)
			return l != nil && l.IsReading() && c.UnifyAtom(0, l.Path) && c.UnifyInt(1, l.Source.Line(l.Clause.Span.Start))
		},
	},
	{
		Head:    "exists_source(+File)",
		Doc:     "There is a file or library that consult/1 would load for File.",
		Example: "?- exists_source(library(lists)), \\+ exists_source(library(socket)).\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return load.SourceExists(c.Machine, c.Arg(0)) },
	},
	{
		Head:    "source_file(?File)",
		Doc:     "File is the path of a file that has been loaded.",
		Example: "?- consult(queens), source_file('bundled:queens.pl').\ntrue.",
		Effect:  engine.Lasting,
		Run:     sourceFiles,
	},
	{
		Head:    "source_file(:Head, ?File)",
		Doc:     "The predicate of Head was loaded from File.",
		Example: "?- consult(queens), source_file(template(_), File).\nFile = 'bundled:queens.pl'.",
		Meta:    ":, ?",
		Effect:  engine.Lasting,
		Run:     predicateSources,
	},
}
