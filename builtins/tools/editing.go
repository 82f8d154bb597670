package tools

// Opening the user's editor on a file or a predicate, and loading what changed.

import (
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"gprolog/engine"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/stream"
)

// placeToEdit returns where a predicate is defined, or else the file that spec names.
func placeToEdit(c *engine.Call, spec engine.Cell) (path string, line int) {
	module, spec := c.StripModule(c.Context(), spec)
	for p := range module.Definitions() {
		if spec != p.Functor.Name() && c.Compare(spec, c.IndicatorTerm(p.Functor)) != 0 {
			continue
		}
		for clause := range p.Clauses() {
			if file := load.Declared(c.Machine, p).File; file != nil && clause.Origin != nil {
				return file.Path, clause.Origin.Source.Line(clause.Origin.Span.Start)
			}
		}
	}
	if f := c.FunctorOf(spec); f.Arity() == 1 && c.AtomName(f.Name()) == "file" {
		if _, exists := load.FindSource(c.Machine, c.ArgOf(spec, 0)); !exists {
			return filepath.Join(stream.Of(c.Machine).Host.Directory(), load.PathText(c.Machine, c.ArgOf(spec, 0))), 1
		}
		spec = c.ArgOf(spec, 0)
	}
	return load.MustFindSource(c.Machine, spec), 1
}

func editFirstFile(c *engine.Call) bool {
	for _, file := range load.Files(c.Machine) {
		if file.IsOnDisk() {
			return edit(c, file.Path, 1)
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
	load.ReloadChanged(c.Machine)
	return true
}

var editingBuiltins = []engine.Builtin{
	{
		Head:    "edit",
		Doc:     "Edits the first file that was loaded; see edit/1.",
		Example: "?- ( 1 > 2 -> edit ; true ).\ntrue.",
		Effect:  engine.Lasting,
		Run:     editFirstFile,
	},
	{
		Head: "edit(:What)",
		Doc: "Opens a predicate (Name or Name/Arity), a file, or the new file(Name) in the editor that VISUAL or EDITOR names, " +
			"and then reloads what changed.",
		Example: "?- catch(edit(nothing), error(Error, _), true).\nError = existence_error(source_sink, nothing).",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			path, line := placeToEdit(c, c.Arg(0))
			return edit(c, path, line)
		},
	},
}
