package builtins

// What a program can ask about its own source, and editing that source.

import (
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"gprolog/builtins/host"
	"gprolog/builtins/stream"
	"gprolog/builtins/syntax"
	"gprolog/engine"
)

// sourceModule returns the module that is being loaded into, or else user.
func sourceModule(m *engine.Machine) *engine.Module {
	if l := loadedProgram.Of(m).loading; l != nil {
		return l.module
	}
	return m.User
}

// unifyEachPair unifies a call's two arguments with each Key-Value in turn.
func unifyEachPair(c *engine.Call, pairs []engine.Cell) bool {
	return unifyMatching(c, c.Compound(engine.FunctorPair, c.Arg(0), c.Arg(1)), pairs)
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

// placeToEdit returns where a predicate is defined, or else the file that spec names.
func placeToEdit(c *engine.Call, spec engine.Cell) (path string, line int) {
	module, spec := c.StripModule(c.Context(), spec)
	for p := range module.Definitions() {
		if spec != p.Functor.Name() && c.Compare(spec, c.IndicatorTerm(p.Functor)) != 0 {
			continue
		}
		for clause := range p.Clauses() {
			if file := declared(c.Machine, p).file; file != nil && clause.Origin != nil {
				return file.path, clause.Origin.Source.Line(clause.Origin.Span.Start)
			}
		}
	}
	if f := c.FunctorOf(spec); f.Arity() == 1 && c.AtomName(f.Name()) == "file" {
		if _, exists := findSource(c.Machine, c.ArgOf(spec, 0)); !exists {
			return filepath.Join(stream.Of(c.Machine).Host.Directory(), pathText(c.Machine, c.ArgOf(spec, 0))), 1
		}
		spec = c.ArgOf(spec, 0)
	}
	return mustFindSource(c.Machine, spec), 1
}

func editFirstFile(c *engine.Call) bool {
	for _, file := range loadedProgram.Of(c.Machine).files {
		if file.checksums != nil {
			return edit(c, file.path, 1)
		}
	}
	return c.RaiseWithMessage(c.Term("existence_error", c.Atom("source_sink"), c.Atom("user")), "no file is loaded")
}

func edit(c *engine.Call, path string, line int) bool {
	refuse := func(reason string) {
		c.RaiseWithMessage(c.Term("permission_error", c.Atom("edit"), c.Atom("source_sink"), c.Atom(path)), reason)
	}
	if !host.IsRooted(path) {
		refuse("it is not a file on disk")
	}
	streams := stream.Of(c.Machine)
	editor := "vi"
	if runtime.GOOS == "windows" {
		editor = "notepad"
	}
	for _, variable := range []string{"EDITOR", "VISUAL"} {
		if value, err := streams.Host.Getenv(variable); err == nil && strings.TrimSpace(value) != "" {
			editor = value
		}
	}
	command := strings.Fields(editor)
	switch filepath.Base(command[0]) {
	case "vi", "vim", "nvim", "nano", "emacs", "emacsclient", "micro", "gedit":
		command = append(command, "+"+strconv.Itoa(line))
	}
	if _, err := streams.Run(append(command, path)); err != nil {
		refuse(err.Error())
	}
	reloadChanged(c.Machine)
	return true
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
		{
			Head:    "edit",
			Doc:     "Edits the first file that was loaded; see edit/1.",
			Example: "?- ( 1 > 2 -> edit ; true ).\ntrue.",
			Run:     editFirstFile,
		},
		{
			Head: "edit(:What)",
			Doc: "Opens a predicate (Name or Name/Arity), a file, or the new file(Name) in the editor that VISUAL or EDITOR names, " +
				"and then reloads what changed.",
			Example: "?- catch(edit(nothing), error(Error, _), true).\nError = existence_error(source_sink, nothing).",
			Run: func(c *engine.Call) bool {
				path, line := placeToEdit(c, c.Arg(0))
				return edit(c, path, line)
			},
		},
	})
}
