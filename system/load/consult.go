package load

// The ways to ask for a file to be loaded, from Go and from Prolog.

import (
	"errors"
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/catalog"
	"gprolog/system/report"
	"gprolog/system/stream"
)

// Consult loads a file, and reports its mistakes as it goes. The error is an
// *engine.Exception if the file cannot be read, or what stopped the machine.
func Consult(m *engine.Machine, name string) error { return ConsultInto(m, m.User, name) }

// ConsultInto is Consult with the module that receives the clauses.
func ConsultInto(m *engine.Machine, module *engine.Module, name string) error {
	return m.Try(func() { loadSpec(m, module, m.Atom(name), Options{}) })
}

// EnsureLoaded is Consult, unless the file is loaded.
func EnsureLoaded(m *engine.Machine, name string) error {
	return m.Try(func() { loadSpec(m, m.User, m.Atom(name), Options{UnlessLoaded: true}) })
}

// SurviveStops has the loader ask whether to go on after a directive has been
// stopped, as by halt/0. If survives returns a message, it is reported and loading goes on.
func SurviveStops(m *engine.Machine, survives func(error) *diagnostic.Diagnostic) {
	loadedProgram.Of(m).survives = survives
}

// SkipGoals says whether directives are only to declare, as in an inspection.
func SkipGoals(m *engine.Machine, skip bool) { loadedProgram.Of(m).skipsGoals = skip }

// ConsultSource is Consult for a text in hand. It replaces any text of the same name.
func ConsultSource(m *engine.Machine, source *diagnostic.Source) error {
	return consultAs(m, m.User, source.Name, source)
}

// ConsultPassage loads one part of a text, such as a code block of a Markdown
// file. It silently replaces the predicates that it shares with earlier parts.
func ConsultPassage(m *engine.Machine, module *engine.Module, passage *diagnostic.Source) error {
	return consultAs(m, module, passage.Place(0), passage)
}

func consultAs(m *engine.Machine, module *engine.Module, path string, source *diagnostic.Source) error {
	return m.Try(func() { Text(m, module, path, source) })
}

// Text loads a text in hand as if it were the file at path.
func Text(m *engine.Machine, module *engine.Module, path string, source *diagnostic.Source) {
	file := loadedProgram.Of(m).file(path)
	loadFile(m, file, module, func(l *Loader) { l.readText(source.Name, source) })
	importFrom(m, module, file, 0)
}

// Options say when a file is loaded, and what is imported if it is a module.
type Options struct {
	UnlessLoaded, IfChanged bool
	Imports                 engine.Cell // a list or except(List); 0 for all
	Reexport                bool
	IfExists, MustBeModule  bool
	Encoding                string // if empty, the flag's
}

// Load loads a file, or each of a list. There an error, such as a missing file,
// is reported and costs only that file.
func Load(m *engine.Machine, context *engine.Module, specs engine.Cell, options Options) {
	context, specs = m.StripModule(context, specs)
	if !specs.IsCons() && specs != engine.Nil {
		loadSpec(m, context, specs, options)
		return
	}
	for _, spec := range m.MustList(specs) {
		if err := m.Try(func() { loadSpec(m, context, spec, options) }); err != nil {
			reportOrPassOn(m, err)
		}
	}
}

// reportOrPassOn reports an error/2, and lets halt/0, a time limit or the like go on.
func reportOrPassOn(m *engine.Machine, err error) {
	if exception, ok := errors.AsType[*engine.Exception](err); !ok || m.FunctorOf(m.Load(exception.Ball)) != engine.FunctorError {
		m.Propagate(err)
	}
	var directive *report.Typed
	if l := Current(m); l != nil && l.IsReading() {
		directive = &l.Typed
	}
	reportException(m, err, directive)
}

func loadSpec(m *engine.Machine, context *engine.Module, spec engine.Cell, options Options) {
	context, spec = m.StripModule(context, spec)
	program := loadedProgram.Of(m)
	if context.Library && (program.loading == nil || !program.loading.File.Library) {
		context = m.User
	}
	if spec == m.User.Name {
		program.typedFiles++
		loadFile(m, program.file(fmt.Sprintf("user://%d", program.typedFiles)), context, (*Loader).readUser)
		return
	}
	if options.IfExists && !SourceExists(m, spec) {
		return
	}
	file := loadIfNeeded(m, context, spec, options)
	if options.MustBeModule && file != nil && file.Module == nil {
		m.DomainError("module_file", spec)
	}
	imported := importFrom(m, context, file, options.Imports)
	if options.Reexport {
		program.interfaceOf(context).add(imported)
	}
}

// loadIfNeeded returns the file that spec names, or nil for a library that is built in.
func loadIfNeeded(m *engine.Machine, context *engine.Module, spec engine.Cell, options Options) *File {
	if m.FunctorOf(spec) == functorLibrary {
		if library, hasFile, ok := catalog.Of(m).LibraryNamed(PathText(m, m.ArgOf(spec, 0))); hasFile {
			return Library(m, library)
		} else if ok {
			return nil
		}
	}
	file := loadedProgram.Of(m).file(MustFindSource(m, spec))
	once := options.UnlessLoaded || loadedProgram.Of(m).inspector != nil
	current := file.Loaded && (once || options.IfChanged && !file.hasChanged(stream.Of(m).Host))
	if !current && !file.loading {
		loadFromDisk(m, file, context, options.Encoding)
	}
	return file
}

func loadFromDisk(m *engine.Machine, file *File, context *engine.Module, encoding string) {
	// Reading comes first, so that a file that has become unreadable loses nothing.
	source, checksum := readSource(m, file.Path, encoding)
	loadFile(m, file, context, func(l *Loader) { l.readFile(file.Path, source, checksum) })
}

// ReloadChanged loads again each file that differs from what was loaded.
func ReloadChanged(m *engine.Machine) {
	h := stream.Of(m).Host
	for _, file := range Files(m) {
		if !file.loading && file.hasChanged(h) {
			loadFromDisk(m, file, file.context, "")
			importFrom(m, file.context, file, 0)
			report.Inform(m, "Reloaded "+shortPath(h, file.Path)+".")
		}
	}
}

// MustBeLoading returns the load that a directive belongs to.
func MustBeLoading(c *engine.Call, directive string) *Loader {
	l := Current(c.Machine)
	if l == nil || l.reader == nil {
		c.RaiseWithMessage(c.Term("context_error", c.Atom("nodirective"), c.Atom(directive)), directive+" can only be a directive in a file")
	}
	return l
}

// Include reads the file that spec names as if its text stood at the current clause.
func (l *Loader) Include(spec engine.Cell) {
	m := l.m
	path := MustFindSource(m, spec)
	if slices.Contains(l.including, path) {
		m.RaiseWithMessage(m.Term("permission_error", m.Atom("include"), m.Atom("source_sink"), spec), "the file includes itself")
	}
	if l.inspector != nil {
		program := loadedProgram.Of(m)
		program.inspectedTexts++
		if program.inspectedTexts > maxInspectedTexts {
			m.ResourceError("nested_files")
		}
	}
	source, checksum := readSource(m, path, "")
	l.readFile(path, source, checksum)
}

// Unload removes the clauses that the file named by spec gave, unless it is being loaded.
func Unload(m *engine.Machine, spec engine.Cell) {
	path, _ := FindSource(m, spec)
	if file, ok := loadedProgram.Of(m).filesByPath[path]; ok && !file.loading {
		unload(m, file)
	}
}
