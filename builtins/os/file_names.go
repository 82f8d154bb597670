package os

// The names of files: taking them apart, making them absolute and matching them.
// Programs see / between folders on every system.

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/host"
	"gprolog/system/textform"
)

// pathArg returns a file name that is only taken apart, never opened.
func pathArg(c *engine.Call, i int) string { return filepath.ToSlash(textform.Of(c.Machine, c.Arg(i))) }

// withExtension adds an extension, which may start with its dot, unless name has it.
func withExtension(name, extension string) string {
	extension = "." + strings.TrimPrefix(extension, ".")
	if extension == "." || strings.HasSuffix(host.Fold(name), host.Fold(extension)) {
		return name
	}
	return name + extension
}

func fileNameExtension(c *engine.Call) bool {
	if c.Arg(2).IsVar() {
		return c.UnifyAtom(2, withExtension(pathArg(c, 0), pathArg(c, 1)))
	}
	name := pathArg(c, 2)
	extension := path.Ext(name)
	base, extension := strings.TrimSuffix(name, extension), strings.TrimPrefix(extension, ".")
	if !c.Arg(1).IsVar() {
		return host.Fold(strings.TrimPrefix(pathArg(c, 1), ".")) == host.Fold(extension) && c.UnifyAtom(0, base)
	}
	return c.UnifyAtom(1, extension) && c.UnifyAtom(0, base)
}

// fileSearch holds the options of absolute_file_name/3.
type fileSearch struct {
	*engine.Call
	extensions          []string
	modes               []engine.Cell
	from, kind          string
	onFailure, quantity string
	expands             bool
}

func (s *fileSearch) accept(name string, value engine.Cell) bool {
	switch name {
	case "extensions":
		for _, extension := range s.MustList(value) {
			s.extensions = append(s.extensions, s.MustAtom(extension))
		}
	case "file_type":
		s.kind = s.MustAtom(value)
		if s.kind == "prolog" || s.kind == "source" {
			s.extensions = append(s.extensions, "pl", "prolog", "")
		}
	case "access":
		s.modes = append(s.modes, value)
	case "relative_to":
		s.from, _ = argument.TryFileName(s.Machine, value)
		if info, err := hostOf(s.Call).Stat(s.from); err != nil || !info.IsDir() {
			s.from = filepath.Dir(s.from)
		}
	case "expand":
		s.expands = value == engine.True
	case "file_errors":
		return argument.Choose(s.Machine, &s.onFailure, value, "error", "fail")
	case "solutions":
		return argument.Choose(s.Machine, &s.quantity, value, "first", "all")
	}
	return true
}

func (s *fileSearch) fits(name string) bool {
	info, err := hostOf(s.Call).Stat(name)
	if isDirectory := err == nil && info.IsDir(); isDirectory != (s.kind == "directory") && (s.kind != "" || s.modes != nil) {
		return false
	}
	return !slices.ContainsFunc(s.modes, func(mode engine.Cell) bool { return !canAccess(s.Call, name, mode) })
}

// names returns what the first argument stands for, before extensions are added.
func (s *fileSearch) names() []string {
	name, ok := argument.TryFileName(s.Machine, s.Arg(0))
	switch {
	case !ok:
		return nil
	case s.expands:
		return expandPattern(s.Call, name)
	}
	return []string{name}
}

func absoluteFileName(c *engine.Call, result int, options engine.Cell) bool {
	search := fileSearch{Call: c}
	argument.EachOption(c.Machine, options, "absolute_file_name_option", search.accept)
	if search.extensions == nil {
		search.extensions = []string{""}
	}
	var found []engine.Cell
	for _, name := range search.names() {
		if !host.IsRooted(name) {
			name = filepath.Join(search.from, name)
		}
		for _, extension := range search.extensions {
			if candidate := withExtension(host.Absolute(hostOf(c), name), extension); search.fits(candidate) {
				found = append(found, c.Atom(candidate))
			}
		}
	}
	switch {
	case found == nil:
		return search.onFailure != "fail" && c.ExistenceError("source_sink", c.Arg(0))
	case search.quantity == "all":
		return c.UnifyEach(result, c.List(found...))
	}
	return c.UnifyArg(result, found[0])
}

func expandFileName(c *engine.Call) bool {
	var atoms []engine.Cell
	for _, name := range expandPattern(c, argument.FileName(c, 0)) {
		atoms = append(atoms, c.Atom(name))
	}
	return c.UnifyArg(1, c.List(atoms...))
}

// expandPattern replaces $variables, and returns the files that match any wildcards, in order.
func expandPattern(c *engine.Call, pattern string) []string {
	pattern = os.Expand(filepath.ToSlash(pattern), func(name string) string { return environmentValue(c, name) })
	if !strings.ContainsAny(pattern, "*?[{") {
		return []string{pattern}
	}
	var names []string
	for pending := []string{pattern}; len(pending) > 0; c.Poll() {
		pattern, pending = pending[len(pending)-1], pending[:len(pending)-1]
		before, rest, _ := strings.Cut(pattern, "{")
		choices, after, found := strings.Cut(rest, "}")
		if !found {
			names = append(names, host.Glob(hostOf(c), pattern)...)
			continue
		}
		for choice := range strings.SplitSeq(choices, ",") {
			pending = append(pending, before+choice+after)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func environmentValue(c *engine.Call, name string) string {
	value, ok := lookUpEnvironment(c, name)
	if !ok {
		c.ExistenceError("variable", c.Atom(name))
	}
	return value
}

var fileNamesBuiltins = []engine.Builtin{
	{
		Head:    "file_base_name(+Path, -Name)",
		Doc:     "Name is the last part of Path.",
		Example: "?- file_base_name('games/jump.pl', N).\nN = 'jump.pl'.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			name := pathArg(c, 0)
			if name != "" {
				name = path.Base(name)
			}
			return c.UnifyAtom(1, name)
		},
	},
	{
		Head:    "file_directory_name(+Path, -Directory)",
		Doc:     "Directory is Path without its last part.",
		Example: "?- file_directory_name('games/jump.pl', D).\nD = games.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			name := pathArg(c, 0)
			if len(name) > 1 {
				name = strings.TrimSuffix(name, "/")
			}
			return c.UnifyAtom(1, path.Dir(name))
		},
	},
	{
		Head:    "file_name_extension(?Base, ?Extension, ?Name)",
		Doc:     "Name is Base with a dot and Extension after it.",
		Example: "?- file_name_extension(B, E, 'jump.pl').\nB = jump,\nE = pl.",
		Effect:  engine.Lasting,
		Run:     fileNameExtension,
	},
	{
		Head:    "is_absolute_file_name(+Path)",
		Doc:     "Path starts at the root.",
		Example: "?- is_absolute_file_name('jump.pl').\nfalse.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			name, _ := textform.Try(c.Machine, c.Arg(0))
			return path.IsAbs(name) || filepath.IsAbs(name)
		},
	},
	{
		Head:    "absolute_file_name(+File, -Path)",
		Doc:     "Path is the shortest name of File that starts at the root.",
		Example: "?- absolute_file_name('/games/../jump.pl', P).\nP = '/jump.pl'.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return absoluteFileName(c, 1, engine.Nil) },
	},
	{
		Head:    "absolute_file_name(+File, -Path, +Options)",
		Doc:     "As absolute_file_name/2, with the options extensions(List), file_type(prolog or directory), access(Mode), relative_to(Directory), file_errors(fail) and solutions(all).",
		Example: "?- absolute_file_name(jump, P, [relative_to('/'), extensions([pl])]).\nP = '/jump.pl'.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			if c.Arg(1).IsCons() || c.Arg(1) == engine.Nil { // the older order of arguments
				return absoluteFileName(c, 2, c.Arg(1))
			}
			return absoluteFileName(c, 1, c.Arg(2))
		},
	},
	{
		Head:    "expand_file_name(+Pattern, -Files)",
		Doc:     "Files has the names that match Pattern, in which * is any text, ? any character, [a-z] a choice of characters, {a,b} a choice of texts, and $NAME an environment variable.",
		Example: "?- tell('a.pegs'), told, expand_file_name('*.pegs', Files).\nFiles = ['a.pegs'].",
		Effect:  engine.Lasting,
		Run:     expandFileName,
	},
}
