package core

// A flag that Go code obeys is a row of systemFlags. Any other is kept as a
// term, so that a file written for another Prolog can set what it likes.

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/argument"
	"gprolog/system/flags"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/syntax"
	"gprolog/system/textform"
	"gprolog/system/writer"
)

type systemFlag struct {
	name string
	get  func(*engine.Machine) engine.Cell
	// set reports whether the flag can have the value. It is nil for a constant.
	set func(*engine.Machine, engine.Cell) bool
}

func constantFlag(name, value string) systemFlag {
	return systemFlag{name: name, get: func(m *engine.Machine) engine.Cell { return m.Atom(value) }}
}

// fixedFlag is one of SWI-Prolog's whose other values gprolog cannot obey.
func fixedFlag(name, value string) systemFlag {
	flag := constantFlag(name, value)
	flag.set = func(m *engine.Machine, given engine.Cell) bool {
		return given == m.Atom(value) || syntax.Unsupported(m, "flag_value", name, given)
	}
	return flag
}

func integerFlag(name string, value int64) systemFlag {
	return systemFlag{name: name, get: func(m *engine.Machine) engine.Cell { return m.Int(value) }}
}

func choiceFlag(name string, field func(*flags.Table) *string, choices ...string) systemFlag {
	return systemFlag{
		name,
		func(m *engine.Machine) engine.Cell { return m.Atom(*field(flags.Of(m))) },
		func(m *engine.Machine, value engine.Cell) bool {
			return argument.Choose(m, field(flags.Of(m)), value, choices...)
		},
	}
}

// booleanFlag shows the standard's own switches as on and off under --iso.
func booleanFlag(name string, standard bool, field func(*engine.Machine) *bool) systemFlag {
	return systemFlag{
		name,
		func(m *engine.Machine) engine.Cell {
			switch on := *field(m); {
			case !standard || !m.ISO:
				return m.Atom(strconv.FormatBool(on))
			case on:
				return m.Atom("on")
			}
			return m.Atom("off")
		},
		func(m *engine.Machine, value engine.Cell) bool {
			var word string
			if !argument.Choose(m, &word, value, "true", "on", "false", "off") {
				return false
			}
			*field(m) = word == "true" || word == "on"
			return true
		},
	}
}

var systemFlags = sync.OnceValue(func() []systemFlag {
	return []systemFlag{
		constantFlag("bounded", "false"),
		integerFlag("max_integer", 1<<63-1),
		integerFlag("min_integer", -1<<63),
		integerFlag("max_tagged_integer", engine.MaxSmallInt),
		integerFlag("min_tagged_integer", engine.MinSmallInt),
		constantFlag("integer_rounding_function", "toward_zero"),
		integerFlag("max_arity", engine.MaxArity),
		integerFlag("max_procedure_arity", engine.MaxPredicateArity),
		constantFlag("dialect", "swi"),
		constantFlag("gprolog", flags.Version),
		constantFlag("unix", strconv.FormatBool(runtime.GOOS != "windows")),
		constantFlag("windows", strconv.FormatBool(runtime.GOOS == "windows")),
		constantFlag("threads", "false"),
		integerFlag("cpu_count", 1),
		// The release of SWI-Prolog whose dialect this is.
		integerFlag("version", 90004),
		{name: "version_data", get: func(m *engine.Machine) engine.Cell {
			return m.Term("swi", engine.SmallInt(9), engine.SmallInt(0), engine.SmallInt(4), engine.Nil)
		}},
		booleanFlag("char_conversion", true, func(m *engine.Machine) *bool { return &syntax.Of(m).ConvertChars }),
		booleanFlag("debug", true, func(m *engine.Machine) *bool { return &flags.Of(m).Debug }),
		booleanFlag("iso", false, func(m *engine.Machine) *bool { return &m.ISO }),
		booleanFlag("color_term", false, func(m *engine.Machine) *bool { return &flags.Of(m).Colour }),
		booleanFlag("prefer_rationals", false, func(m *engine.Machine) *bool { return &flags.Of(m).PreferRationals }),
		booleanFlag("toplevel_print_anon", false, func(m *engine.Machine) *bool { return &flags.Of(m).ToplevelPrintAnon }),
		choiceFlag("on_error", func(t *flags.Table) *string { return &t.OnError }, "print", "halt", "status"),
		choiceFlag("on_warning", func(t *flags.Table) *string { return &t.OnWarning }, "print", "halt", "status"),
		choiceFlag("verbose", func(t *flags.Table) *string { return &t.Verbose }, "normal", "silent"),
		{"occurs_check", func(m *engine.Machine) engine.Cell { return m.Atom(occursChecks[m.OccursCheck()]) }, setOccursCheck},
		{"encoding", func(m *engine.Machine) engine.Cell { return m.Atom(flags.Of(m).Encoding) }, setEncoding},
		fixedFlag("rational_syntax", "compatibility"),
		fixedFlag("var_prefix", "false"),
		fixedFlag("allow_dot_in_atom", "false"),
		fixedFlag("allow_variable_name_as_functor", "false"),
		fixedFlag("fileerrors", "true"),
		fixedFlag("float_overflow", "error"),
		fixedFlag("float_zero_div", "error"),
		fixedFlag("float_undefined", "error"),
		fixedFlag("float_underflow", "ignore"),
		fixedFlag("float_rounding", "to_nearest"),
		fixedFlag("write_attributes", "ignore"),
		fixedFlag("toplevel_residue_vars", "false"),
		fixedFlag("toplevel_mode", "backtracking"),
		fixedFlag("table_incremental", "false"),
		fixedFlag("max_answers_for_subgoal", "infinite"),
		fixedFlag("clpfd_monotonic", "false"),
		{"argv", getArguments, setArguments},
		{"stack_limit", func(m *engine.Machine) engine.Cell { return m.Int(m.Usage().Limit) }, setStackLimit},
	}
})

func setEncoding(m *engine.Machine, value engine.Cell) bool {
	_, known := parser.Encoding(m.MustAtom(value))
	if known {
		flags.Of(m).Encoding = m.AtomName(value)
	}
	return known
}

var occursChecks = []string{engine.OccursCheckOff: "false", engine.OccursCheckFail: "true", engine.OccursCheckError: "error"}

func setOccursCheck(m *engine.Machine, value engine.Cell) bool {
	var word string
	if !argument.Choose(m, &word, value, occursChecks...) {
		return false
	}
	m.SetOccursCheck(engine.OccursCheck(slices.Index(occursChecks, word)))
	return true
}

func getArguments(m *engine.Machine) engine.Cell {
	var words []engine.Cell
	for _, word := range flags.Of(m).Argv {
		words = append(words, m.Atom(word))
	}
	return m.List(words...)
}

func setArguments(m *engine.Machine, list engine.Cell) bool {
	var words []string
	for _, word := range m.MustList(list) {
		words = append(words, strings.Clone(textform.Of(m, word)))
	}
	flags.Of(m).Argv = words
	return true
}

func setStackLimit(m *engine.Machine, value engine.Cell) bool {
	if !m.IsInteger(value) {
		return false
	}
	if !m.SetStackLimit(int64(m.MustInt(value))) {
		report.Inform(m, "The stack limit cannot pass what was reserved at start-up: use --stack-limit to raise it.")
	}
	return true
}

func systemFlagNamed(module *engine.Module, name string) *systemFlag {
	isNamed := func(flag systemFlag) bool { return flag.name == name }
	all := systemFlags()
	if !slices.ContainsFunc(all, isNamed) {
		all = moduleFlags(module)
	}
	if i := slices.IndexFunc(all, isNamed); i >= 0 {
		return &all[i]
	}
	return nil
}

func flagValue(m *engine.Machine, module *engine.Module, name string) (engine.Cell, bool) {
	if flag := systemFlagNamed(module, name); flag != nil {
		return flag.get(m), true
	}
	return flags.Of(m).Term(name)
}

// flagArg returns the name of a flag, and the module that it is asked of: the
// one in front of it, or else the one being loaded.
func flagArg(c *engine.Call) (*engine.Module, engine.Cell) {
	module, name := c.StripModule(c.Context(), c.Arg(0))
	if name == c.Arg(0) {
		module = load.SourceModule(c.Machine)
	}
	return module, name
}

func currentPrologFlag(c *engine.Call) bool {
	module, wanted := flagArg(c)
	if !wanted.IsVar() {
		value, ok := flagValue(c.Machine, module, c.MustAtom(wanted))
		if !ok && c.ISO {
			c.DomainError("prolog_flag", wanted)
		}
		return ok && c.UnifyArg(1, value)
	}
	var names []string
	for _, flag := range slices.Concat(systemFlags(), moduleFlags(module)) {
		names = append(names, flag.name)
	}
	var pairs []engine.Cell
	for _, name := range append(names, flags.Of(c.Machine).Names()...) {
		value, _ := flagValue(c.Machine, module, name)
		pairs = append(pairs, c.Cons(c.Atom(name), value))
	}
	return argument.UnifyMatching(c, c.Cons(wanted, c.Arg(1)), pairs)
}

// IsSystemFlag reports whether a flag changes how the system works, and is not merely kept for programs.
func IsSystemFlag(m *engine.Machine, name string) bool { return systemFlagNamed(m.User, name) != nil }

func flagExists(c *engine.Call) bool {
	module, name := flagArg(c)
	_, exists := flagValue(c.Machine, module, c.MustAtom(name))
	return exists
}

func setPrologFlag(c *engine.Call) bool {
	if c.Arg(1).IsVar() {
		c.InstantiationError()
	}
	if c.ISO && !flagExists(c) {
		c.DomainError("prolog_flag", c.Arg(0))
	}
	return assignFlag(c)
}

// flagRule is what create_prolog_flag/3 said of a flag.
type flagRule struct{ access, kind string }

var flagRules = engine.NewExtension(func(*engine.Machine) *map[string]flagRule { return &map[string]flagRule{} })

// converted returns a value as a flag of the rule's type holds it.
func (r flagRule) converted(m *engine.Machine, value engine.Cell) engine.Cell {
	switch r.kind {
	case "boolean":
		if _, ok := syntax.Boolean(m, value); !ok {
			m.TypeError("bool", value)
		}
	case "atom":
		m.MustAtom(value)
	case "integer":
		m.MustInt(value)
	case "float":
		return m.Float(argument.NumberAsFloat(m, value))
	}
	return value
}

func createPrologFlag(c *engine.Call) bool {
	var rule flagRule
	keep := false
	argument.EachOption(c.Machine, c.Arg(2), "prolog_flag_option", func(name string, value engine.Cell) bool {
		switch name {
		case "access":
			return argument.Choose(c.Machine, &rule.access, value, "read_write", "read_only")
		case "type":
			return argument.Choose(c.Machine, &rule.kind, value, "boolean", "atom", "integer", "float", "term")
		}
		keep = keep || name == "keep" && value == engine.True
		return true
	})
	if flagExists(c) && keep {
		return true
	}
	rule.converted(c.Machine, c.Arg(1)) // a value of another type makes no flag
	_, name := flagArg(c)
	(*flagRules.Of(c.Machine))[c.AtomName(name)] = rule
	return assignFlag(c)
}

func assignFlag(c *engine.Call) bool {
	module, atom := flagArg(c)
	name, value := c.MustAtom(atom), c.Arg(1)
	switch flag := systemFlagNamed(module, name); {
	case flag == nil:
		if strings.HasSuffix(name, "_write_options") {
			writer.ParseOptions(c.Machine, value, writer.Options{}) // an error now is better than one at every answer
		}
		rule := (*flagRules.Of(c.Machine))[name]
		if rule.access == "read_only" && c.Arity() == 2 {
			c.PermissionError("modify", "flag", c.Arg(0))
		}
		flags.Of(c.Machine).SetTerm(name, rule.converted(c.Machine, value))
	case flag.set == nil:
		c.PermissionError("modify", "flag", c.Arg(0))
	case !flag.set(c.Machine, value):
		c.DomainError("flag_value", c.Term("+", c.Arg(0), value))
	}
	return true
}

var prologFlagsBuiltins = []engine.Builtin{
	{
		Head: "current_prolog_flag(?Flag, ?Value)", ISO: "8.17.2",
		Doc:     "Value is the setting of Flag.",
		Example: "?- current_prolog_flag(bounded, B).\nB = false.",
		Effect:  engine.Pure,
		Run:     currentPrologFlag,
	},
	{
		Head: "set_prolog_flag(+Flag, +Value)", ISO: "8.17.1",
		Doc: "Changes a setting, such as double_quotes (codes, chars, atom, string), occurs_check " +
			"(false, true, error), unknown (error, fail, warning) or answer_write_options. " +
			"The flags double_quotes, back_quotes, character_escapes and unknown belong to the module being loaded, or to that in Module:Flag.",
		Example: "?- set_prolog_flag(unknown, fail), no_such_predicate.\nfalse.",
		Effect:  engine.Lasting,
		Run:     setPrologFlag,
	},
	{
		Head:    "create_prolog_flag(+Flag, +Value, +Options)",
		Doc:     "Makes a flag of the program's own. With keep(true), one that exists keeps its value; access(read_only) and type(boolean, atom, integer, float or term) limit later changes.",
		Example: "?- create_prolog_flag(level, 3, []), current_prolog_flag(level, L).\nL = 3.",
		Effect:  engine.Lasting,
		Run:     createPrologFlag,
	},
}
