package load

// Finding the file that a program names. A relative name is looked for beside
// the file that names it, then in the working directory, and last among the
// bundled programs; ".pl" may be left off.

import (
	"cmp"
	"errors"
	"hash/maphash"
	"path/filepath"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/programs"
	"gprolog/system/argument"
	"gprolog/system/catalog"
	"gprolog/system/flags"
	"gprolog/system/host"
	"gprolog/system/stream"
	"gprolog/system/textform"
)

// The path of a bundled program starts with this.
const bundledPrefix = "bundled:"

var (
	functorLibrary        = engine.StaticFunctor("library", 1)
	functorFileSearchPath = engine.StaticFunctor("file_search_path", 2)
	checksumSeed          = maphash.MakeSeed()
)

// FindSource returns the absolute path of the file that spec names.
func FindSource(m *engine.Machine, spec engine.Cell) (path string, ok bool) {
	from := ""
	if l := Current(m); l != nil {
		from = l.Path
	}
	// A bundled program may be the answer to a submission's exercise.
	mayBeBundled := !spec.IsCompound() && !m.IsConfined(m.User)
	for _, name := range candidateNames(m, spec, 0) {
		if path, ok := LocateSource(stream.Of(m).Host, name, from); ok && (mayBeBundled || host.IsRooted(path)) {
			return firstSpelling(m, path), true
		}
	}
	return "", false
}

// firstSpelling returns the path under which a file has been loaded already, or else path.
func firstSpelling(m *engine.Machine, path string) string {
	for _, file := range loadedProgram.Of(m).files {
		if host.IsRooted(file.Path) && host.IsRooted(path) && host.SameFile(stream.Of(m).Host, file.Path, path) {
			return file.Path
		}
	}
	return path
}

// LocateSource returns the path of the file that the file at from calls name.
func LocateSource(h host.Host, name, from string) (path string, ok bool) {
	name = host.ExpandHome(h, name)
	places := []string{name}
	if host.IsRooted(from) && !host.IsRooted(name) {
		places = []string{filepath.Join(filepath.Dir(from), name), name}
	}
	for _, place := range places {
		for _, extension := range []string{".pl", "", ".prolog"} {
			if info, err := h.Stat(place + extension); err == nil && !info.IsDir() {
				return host.Absolute(h, place+extension), true
			}
		}
	}
	bundled := strings.TrimSuffix(name, ".pl") + ".pl"
	_, err := programs.FS.ReadFile(bundled)
	return bundledPrefix + bundled, err == nil
}

// maxAliasDepth bounds aliases that are defined by other aliases.
const maxAliasDepth = 4

// candidateNames returns the file names that a text, a/b or Alias(Name) stands for.
func candidateNames(m *engine.Machine, spec engine.Cell, depth int) []string {
	f := m.FunctorOf(spec)
	if f.Arity() != 1 {
		return []string{PathText(m, spec)}
	}
	folder := m.NewVar()
	hooks := []engine.Cell{m.Compound(functorFileSearchPath, f.Name(), folder)}
	if f == functorLibrary {
		hooks = append(hooks, m.Term("library_directory", folder))
	}
	var names []string
	for _, hook := range hooks {
		if depth > maxAliasDepth || m.Predicate(m.User, m.FunctorOf(hook)).ClauseCount() == 0 {
			continue
		}
		folders := m.NewVar()
		m.Once(m.User, m.Term("findall", folder, hook, folders))
		for each := range m.Elements(m.Deref(folders)) {
			for _, name := range candidateNames(m, each, depth+1) {
				names = append(names, filepath.Join(name, PathText(m, m.ArgOf(spec, 0))))
			}
		}
	}
	return names
}

// PathText returns the path that is written 'a/b' or a/b.
func PathText(m *engine.Machine, spec engine.Cell) string {
	argument.MustBeAcyclic(m, spec)
	segment := func(c engine.Cell) string {
		text, ok := textform.OfAtomic(m, c)
		if c.IsVar() {
			m.InstantiationError()
		} else if !ok {
			m.DomainError("source_sink", spec)
		}
		return strings.Clone(text)
	}
	rest, tail := spec, ""
	for ; m.FunctorOf(rest) == engine.FunctorSlash; rest = m.ArgOf(rest, 0) {
		tail = "/" + segment(m.ArgOf(rest, 1)) + tail
	}
	return segment(rest) + tail
}

// SourceExists reports whether there is a file or a library to load for spec.
func SourceExists(m *engine.Machine, spec engine.Cell) bool {
	if m.FunctorOf(spec) == functorLibrary {
		if _, _, ok := catalog.Of(m).LibraryNamed(PathText(m, m.ArgOf(spec, 0))); ok {
			return true
		}
	}
	_, ok := FindSource(m, spec)
	return ok
}

// MustFindSource is FindSource, with an error for a file that does not exist.
func MustFindSource(m *engine.Machine, spec engine.Cell) string {
	path, ok := FindSource(m, spec)
	if !ok {
		m.ExistenceError("source_sink", spec)
	}
	return path
}

// readSource returns the text at a path from FindSource, and its checksum. An
// empty encoding stands for that of the flag.
func readSource(m *engine.Machine, path, encoding string) (*diagnostic.Source, uint64) {
	if inspector := loadedProgram.Of(m).inspector; inspector != nil && inspector.Unsaved(path) != nil {
		return inspector.Unsaved(path), 0
	}
	var name string
	var data []byte
	var err error
	streams, limit := stream.Of(m), m.StackLimit()
	info, _ := streams.Host.Stat(path) // reading reports a failure
	streams.UseFile(info, func() { name, data, err = readBytes(streams.Host, path, limit) })
	var source *diagnostic.Source
	if err == nil {
		if !host.IsRooted(path) {
			encoding = "utf8" // a bundled program
		}
		source, err = parser.DecodeAs(name, data, cmp.Or(encoding, flags.Of(m).Encoding))
	}
	if errors.Is(err, host.ErrTooLarge) {
		m.RaiseWithMessage(m.Term("resource_error", m.Atom("memory")), err.Error())
	}
	if err != nil {
		m.RaiseWithMessage(m.Term("permission_error", m.Atom("open"), m.Atom("source_sink"), m.Atom(name)), err.Error())
	}
	return source, maphash.Bytes(checksumSeed, data)
}

// readBytes returns the bytes at a path from LocateSource, and their name in messages.
func readBytes(h host.Host, path string, stackLimit int64) (name string, data []byte, err error) {
	if name, isBundled := strings.CutPrefix(path, bundledPrefix); isBundled {
		data, err = programs.FS.ReadFile(name)
		return name, data, err
	}
	data, err = host.ReadFile(h, path, stackLimit)
	return shortPath(h, path), data, err
}

// shortPath returns a path as messages show it: from the working directory, if it is inside.
func shortPath(h host.Host, path string) string {
	if relative, err := filepath.Rel(h.Directory(), path); err == nil && filepath.IsLocal(relative) {
		return filepath.ToSlash(relative)
	}
	return path
}

// readFile gives a load the text that readSource returned.
func (l *Loader) readFile(path string, source *diagnostic.Source, checksum uint64) {
	if host.IsRooted(path) {
		if l.File.checksums == nil {
			l.File.checksums = map[string]uint64{}
		}
		l.File.checksums[path] = checksum
	}
	l.readText(path, source)
}
