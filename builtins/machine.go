package builtins

// Wiring: the engine knows no library, no arithmetic and no files until New
// hands them to it.

import (
	"cmp"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/arithmetic"
	"gprolog/system/explain"
	"gprolog/system/flags"
	"gprolog/system/host"
	"gprolog/system/stream"
)

// Config says how a Prolog starts. The zero value has no input, output or files.
type Config struct {
	Host host.Host
	// StackLimit is in bytes; 0 is the default.
	StackLimit int64
	// StackCeiling is how far the program may raise that limit.
	StackCeiling int64
	// ISO makes syntax, arithmetic, ordering and errors strictly the standard's.
	ISO bool
	// Quiet drops informational messages, and Colour paints the others.
	Quiet, Colour bool
	// OnError says what an error in a file does besides being reported: "status",
	// the default, makes the exit status 1; "halt" ends the program; "print" nothing.
	OnError string
	// OnWarning is the same for a warning, and "print" by default.
	OnWarning string
	// Argv is the value of the flag argv.
	Argv []string
	// Report, if set, receives each diagnostic in place of user_error.
	Report func(*diagnostic.Diagnostic)
}

var configs = engine.NewExtension(func(*engine.Machine) *Config { return new(Config) })

// New returns a Prolog with an empty program. Close it to flush its output and
// free its memory.
func New(config Config) (*engine.Machine, error) {
	m, err := engine.New(engine.Config{
		StackLimit:   config.StackLimit,
		StackCeiling: config.StackCeiling,
		Builtins:     byIndicator,
		Autoload:     autoload,
		Protected:    func(m *engine.Machine, name engine.Indicator) bool { return IsStandard(name, m.ISO) },
		Evaluate:     arithmetic.Evaluate,
	})
	if err != nil {
		return nil, err
	}
	m.ISO = config.ISO
	*configs.Of(m) = config
	settings := flags.Of(m)
	settings.Argv, settings.Colour = config.Argv, config.Colour
	if config.Quiet {
		settings.Verbose = "silent"
	}
	settings.OnError = cmp.Or(config.OnError, "status")
	settings.OnWarning = cmp.Or(config.OnWarning, "print")
	if config.Host != nil {
		stream.Of(m).Attach(config.Host)
	}
	explain.Attach(m, explain.System{EffectOf: effectOf, Abort: ErrAborted})
	reserveLibraryModules(m)
	return m, nil
}

// IsStandard reports whether a predicate is the standard's, and so not a
// program's to define.
func IsStandard(name engine.Indicator, iso bool) bool {
	if isClassicExercise(name) {
		return iso
	}
	if builtin, ok := byIndicator[name]; ok {
		return builtin.ISO != ""
	}
	return isStandardPrimitive(name) || libraryIndex()[name].standard
}

func isClassicExercise(name engine.Indicator) bool {
	return name.Arity == 2 && (name.Name == "length" || name.Name == "sort")
}
