package builtins

// The ways to ask for a file to be loaded, from Go and from Prolog.

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/system/syntax"
)

// Consult loads a file, and reports its mistakes as it goes. The error is an
// *engine.Exception if the file cannot be read, or what stopped the machine.
func Consult(m *engine.Machine, name string) error { return ConsultInto(m, m.User, name) }

// ConsultInto is Consult with the module that receives the clauses.
func ConsultInto(m *engine.Machine, module *engine.Module, name string) error {
	return m.Try(func() { loadSpec(m, module, m.Atom(name), loadOptions{}) })
}

// EnsureLoaded is Consult, unless the file is loaded.
func EnsureLoaded(m *engine.Machine, name string) error {
	return m.Try(func() { loadSpec(m, m.User, m.Atom(name), loadOptions{unlessLoaded: true}) })
}

// SurviveStops has the loader ask whether to go on after a directive has been
// stopped, as by halt/0. If survives returns a message, it is reported and loading goes on.
func SurviveStops(m *engine.Machine, survives func(error) *diagnostic.Diagnostic) {
	loadedProgram.Of(m).survives = survives
}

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
	return m.Try(func() {
		file := loadedProgram.Of(m).file(path)
		loadFile(m, file, module, func(l *load) { l.readText(source.Name, source) })
		importFrom(m, module, file, 0)
	})
}

// loadOptions say when a file is loaded, and what is imported if it is a module.
type loadOptions struct {
	unlessLoaded, ifChanged bool
	imports                 engine.Cell // a list or except(List); 0 for all
	reexport                bool
}

// loadSpecs loads a file or each of a list.
func loadSpecs(m *engine.Machine, context *engine.Module, specs engine.Cell, options loadOptions) bool {
	context, specs = m.StripModule(context, specs)
	for _, spec := range oneOrList(m, specs) {
		loadSpec(m, context, spec, options)
	}
	return true
}

func loadSpec(m *engine.Machine, context *engine.Module, spec engine.Cell, options loadOptions) {
	context, spec = m.StripModule(context, spec)
	program := loadedProgram.Of(m)
	if context.Library && (program.loading == nil || !program.loading.file.library) {
		context = m.User
	}
	if spec == m.User.Name {
		program.typedFiles++
		loadFile(m, program.file(fmt.Sprintf("user://%d", program.typedFiles)), context, (*load).readUser)
		return
	}
	file := loadIfNeeded(m, context, spec, options)
	imported := importFrom(m, context, file, options.imports)
	if options.reexport {
		program.interfaceOf(context).add(imported)
	}
}

// loadIfNeeded returns the file that spec names, or nil for a library that is built in.
func loadIfNeeded(m *engine.Machine, context *engine.Module, spec engine.Cell, options loadOptions) *sourceFile {
	if m.FunctorOf(spec) == functorLibrary {
		if library, hasFile, ok := libraryNamed(pathText(m, m.ArgOf(spec, 0))); hasFile {
			return loadLibrary(m, library)
		} else if ok {
			return nil
		}
	}
	file := loadedProgram.Of(m).file(mustFindSource(m, spec))
	current := file.loaded && (options.unlessLoaded || options.ifChanged && !file.hasChanged(stream.Of(m).Host))
	if !current && !file.loading {
		loadFromDisk(m, file, context)
	}
	return file
}

func loadFromDisk(m *engine.Machine, file *sourceFile, context *engine.Module) {
	// Reading comes first, so that a file that has become unreadable loses nothing.
	source, checksum := readSource(m, file.path)
	loadFile(m, file, context, func(l *load) { l.readFile(file.path, source, checksum) })
}

func reloadChanged(m *engine.Machine) {
	h := stream.Of(m).Host
	for _, file := range slices.Clone(loadedProgram.Of(m).files) {
		if !file.loading && file.hasChanged(h) {
			loadFromDisk(m, file, file.context)
			importFrom(m, file.context, file, 0)
			inform(m, "Reloaded "+shortPath(h, file.path)+".")
		}
	}
}

func loadingWith(options loadOptions) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		if c.Arity() == 2 {
			options := options
			options.imports = c.Arg(1)
			return loadSpecs(c.Machine, c.Context(), c.Arg(0), options)
		}
		return loadSpecs(c.Machine, c.Context(), c.Arg(0), options)
	}
}

func loadFiles(c *engine.Call) bool {
	var options loadOptions
	for _, option := range c.ListArg(1) {
		switch name, value, _ := syntax.SplitOption(c.Machine, c.MustCallable(option)); name {
		case "if":
			when := c.MustAtom(value)
			options.unlessLoaded, options.ifChanged = when == "not_loaded", when == "changed"
		case "imports":
			if !value.IsAtom() || value == engine.Nil {
				options.imports = value
			}
		}
	}
	return loadSpecs(c.Machine, c.Context(), c.Arg(0), options)
}

// mustBeLoading returns the load that a directive belongs to.
func mustBeLoading(c *engine.Call, directive string) *load {
	l := loadedProgram.Of(c.Machine).loading
	if l == nil || l.reader == nil {
		c.RaiseWithMessage(c.Term("context_error", c.Atom("nodirective"), c.Atom(directive)), directive+" can only be a directive in a file")
	}
	return l
}

func include(c *engine.Call) bool {
	l := mustBeLoading(c, "include")
	path := mustFindSource(c.Machine, c.Arg(0))
	if slices.Contains(l.including, path) {
		c.RaiseWithMessage(c.Term("permission_error", c.Atom("include"), c.Atom("source_sink"), c.Arg(0)), "the file includes itself")
	}
	source, checksum := readSource(c.Machine, path)
	l.readFile(path, source, checksum)
	return true
}

func styleCheck(c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		c.InstantiationError()
	}
	if l := loadedProgram.Of(c.Machine).loading; l != nil {
		l.allowed.Directive(new(c.Export(c.Term("style_check", c.Arg(0)))))
	}
	return true
}

func init() {
	declare("Loading files", []engine.Builtin{
		{
			Head: "consult(:Files)",
			Doc: "Loads a file or a list of files; .pl may be left off. Loading a file again replaces its clauses. " +
				"The file user is what you type, up to Ctrl-D or end_of_file.",
			Example: "?- consult(queens), current_predicate(solution/Arity).\nArity = 1.",
			Run:     loadingWith(loadOptions{}),
		},
		{
			Head:    "reconsult(:Files)",
			Doc:     "The same as consult/1.",
			Example: "?- reconsult(queens).\ntrue.",
			Run:     loadingWith(loadOptions{}),
		},
		{
			Head:    ".(:File, :Files)",
			Doc:     "The goal [File|Files] consults each file of the list.",
			Example: "?- [queens, jump].\ntrue.",
			Run: func(c *engine.Call) bool {
				return loadSpecs(c.Machine, c.Context(), c.Cons(c.Arg(0), c.Arg(1)), loadOptions{})
			},
		},
		{
			Head:    "ensure_loaded(:Files)",
			Doc:     "Consults each file unless it is loaded already.",
			Example: "?- ensure_loaded(queens).\ntrue.",
			Run:     loadingWith(loadOptions{unlessLoaded: true}),
		},
		{
			Head:    "load_files(:Files)",
			Doc:     "The same as consult/1.",
			Example: "?- load_files([queens]).\ntrue.",
			Run:     loadingWith(loadOptions{}),
		},
		{
			Head:    "load_files(:Files, +Options)",
			Doc:     "Consults Files. The options are if(true), if(changed), if(not_loaded) and imports(List).",
			Example: "?- load_files(queens, [if(not_loaded)]).\ntrue.",
			Run:     loadFiles,
		},
		{
			Head:    "unload_file(+File)",
			Doc:     "Removes the clauses that File gave.",
			Example: "?- consult(queens), unload_file(queens), current_predicate(template/1).\nfalse.",
			Run: func(c *engine.Call) bool {
				path, _ := findSource(c.Machine, c.Arg(0))
				if file, ok := loadedProgram.Of(c.Machine).filesByPath[path]; ok && !file.loading {
					unload(c.Machine, file)
				}
				return true
			},
		},
		{
			Head:    "make",
			Doc:     "Loads again each file that has changed since it was loaded.",
			Example: "?- make.\ntrue.",
			Run:     func(c *engine.Call) bool { reloadChanged(c.Machine); return true },
		},
		{
			Head:    "include(+File)",
			Doc:     "As a directive, reads File as if its text stood in the directive's place.",
			Example: "?- catch(include(rules), error(Error, _), true).\nError = context_error(nodirective, include).",
			Run:     include,
		},
		{
			Head:    "encoding(+Name)",
			Doc:     "As a directive, reads the rest of the file in an encoding such as utf8, iso_latin_1 or 'windows-1252'.",
			Example: "?- catch(encoding(utf8), error(Error, _), true).\nError = context_error(nodirective, encoding).",
			Run: func(c *engine.Call) bool {
				return mustBeLoading(c, "encoding").setEncoding(c.AtomArg(0)) || c.DomainError("encoding", c.Arg(0))
			},
		},
		{
			Head:    "style_check(+Switch)",
			Doc:     "As a directive, -singleton or -discontiguous turns that warning off for the rest of the file, and + turns it on.",
			Example: "?- style_check(-singleton).\ntrue.",
			Run:     styleCheck,
		},
	})
}
