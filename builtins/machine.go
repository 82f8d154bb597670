package builtins

// Wiring: the engine knows no library, no arithmetic and no files until New
// hands them to it.

import (
	"cmp"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/engine/compiler"
	"gprolog/system/arithmetic"
	"gprolog/system/flags"
	"gprolog/system/host"
	"gprolog/system/load"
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
	// NoMachineCode has the portable loop run everything.
	NoMachineCode bool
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

// New returns a Prolog with an empty program. Close it to flush its output and
// free its memory.
func New(config Config) (*engine.Machine, error) {
	m, err := engine.New(engine.Config{
		StackLimit:   config.StackLimit,
		StackCeiling: config.StackCeiling,
		Builtins:     Catalog.Builtins,
		Autoload:     load.Autoload,
		IsLibrary:    Catalog.IsModule,
		Protected:    isProtected,
		Compiler:     compiler.Compiler{},
		Evaluate:     arithmetic.Evaluate,
		Apply:        arithmetic.Apply,
	})
	if err != nil {
		return nil, err
	}
	m.ISO = config.ISO
	if config.NoMachineCode {
		m.SetTranslating(engine.TranslateNever)
	}
	Catalog.Attach(m)
	load.ReportTo(m, config.Report)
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
	return m, nil
}

func isProtected(m *engine.Machine, name engine.Indicator) bool {
	return Catalog.IsStandard(name, m.ISO)
}
