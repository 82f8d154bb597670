package loading

import (
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/load"
	"gprolog/system/stream"
	"gprolog/system/syntax"
)

func loadingWith(options load.Options) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		options := options
		if c.Arity() == 2 {
			options.Imports = c.Arg(1)
		}
		load.Load(c.Machine, c.Context(), c.Arg(0), options)
		return true
	}
}

func loadFiles(c *engine.Call) bool {
	var options load.Options
	var from engine.Cell
	for _, option := range c.ListArg(1) {
		switch name, value, _ := syntax.SplitOption(c.Machine, c.MustCallable(option)); name {
		case "if":
			when := c.MustAtom(value)
			options.UnlessLoaded, options.IfChanged, options.IfExists = when == "not_loaded", when == "changed" || when == "exists", when == "exists"
		case "imports":
			if !value.IsAtom() || value == engine.Nil {
				options.Imports = value
			}
		case "reexport":
			options.Reexport = value == engine.True
		case "must_be_module":
			options.MustBeModule = value == engine.True
		case "encoding":
			options.Encoding = c.MustAtom(value)
			if _, known := parser.Encoding(options.Encoding); !known {
				c.DomainError("encoding", value)
			}
		case "stream":
			from = value
		}
	}
	if from != 0 {
		return loadStream(c, from)
	}
	load.Load(c.Machine, c.Context(), c.Arg(0), options)
	return true
}

// loadStream loads the rest of a stream, under the name in the first argument.
func loadStream(c *engine.Call, from engine.Cell) bool {
	module, name := c.StripModule(c.Context(), c.Arg(0))
	path := load.PathText(c.Machine, name)
	c.ReplaceArg(1, from)
	p := stream.PortArg(c, 1, true)
	text, err := p.ReadThrough(func([]byte) int { return -1 })
	p.Reached(err)
	load.Text(c.Machine, module, path, diagnostic.NewSource(path, text))
	return true
}

func include(c *engine.Call) bool {
	load.MustBeLoading(c, "include").Include(c.Arg(0))
	return true
}

func styleCheck(c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		c.InstantiationError()
	}
	if l := load.Current(c.Machine); l != nil {
		l.CheckStyle(c.Term("style_check", c.Arg(0)))
	}
	return true
}

var consultBuiltins = []engine.Builtin{
	{
		Head: "consult(:Files)",
		Doc: "Loads a file or a list of files; .pl may be left off. Loading a file again replaces its clauses. " +
			"The file user is what you type, up to Ctrl-D or end_of_file.",
		Example: "?- consult(queens), current_predicate(solution/Arity).\nArity = 1.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     loadingWith(load.Options{}),
	},
	{
		Head:    "reconsult(:Files)",
		Doc:     "The same as consult/1.",
		Example: "?- reconsult(queens).\ntrue.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     loadingWith(load.Options{}),
	},
	{
		Head:    ".(:File, :Files)",
		Doc:     "The goal [File|Files] consults each file of the list.",
		Example: "?- [queens, jump].\ntrue.",
		Meta:    ":, :",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			files := c.Arg(0) // alone, a missing file is an exception
			if c.Arg(1) != engine.Nil {
				files = c.Cons(files, c.Arg(1))
			}
			load.Load(c.Machine, c.Context(), files, load.Options{})
			return true
		},
	},
	{
		Head:    "ensure_loaded(:Files)",
		Doc:     "Consults each file unless it is loaded already.",
		Example: "?- ensure_loaded(queens).\ntrue.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     loadingWith(load.Options{UnlessLoaded: true}),
	},
	{
		Head:    "load_files(:Files)",
		Doc:     "The same as consult/1.",
		Example: "?- load_files([queens]).\ntrue.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     loadingWith(load.Options{}),
	},
	{
		Head:    "load_files(:Files, +Options)",
		Doc:     "Consults Files. The options are if(true, changed, not_loaded or exists), imports(List), reexport(Bool), must_be_module(Bool), encoding(Name) and stream(Stream).",
		Example: "?- load_files(queens, [if(not_loaded)]).\ntrue.",
		Meta:    ":, +",
		Effect:  engine.Lasting,
		Run:     loadFiles,
	},
	{
		Head:    "unload_file(+File)",
		Doc:     "Removes the clauses that File gave.",
		Example: "?- consult(queens), unload_file(queens), current_predicate(template/1).\nfalse.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			load.Unload(c.Machine, c.Arg(0))
			return true
		},
	},
	{
		Head:    "make",
		Doc:     "Loads again each file that has changed since it was loaded.",
		Example: "?- make.\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { load.ReloadChanged(c.Machine); return true },
	},
	{
		Head:    "include(+File)",
		Doc:     "As a directive, reads File as if its text stood in the directive's place.",
		Example: "?- catch(include(rules), error(Error, _), true).\nError = context_error(nodirective, include).",
		Effect:  engine.Lasting,
		Run:     include,
	},
	{
		Head:    "encoding(+Name)",
		Doc:     "As a directive, reads the rest of the file in an encoding such as utf8, iso_latin_1 or 'windows-1252'.",
		Example: "?- catch(encoding(utf8), error(Error, _), true).\nError = context_error(nodirective, encoding).",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			return load.MustBeLoading(c, "encoding").SetEncoding(c.AtomArg(0)) || c.DomainError("encoding", c.Arg(0))
		},
	},
	{
		Head:    "style_check(+Switch)",
		Doc:     "As a directive, -singleton or -discontiguous turns that warning off for the rest of the file, and + turns it on.",
		Example: "?- style_check(-singleton).\ntrue.",
		Effect:  engine.Lasting,
		Run:     styleCheck,
	},
}
