// Package settings holds the Prolog flags of a machine.
package settings

import "gprolog/engine"

// Version is the version of gprolog.
const Version = "0.1.0"

// Flags are the values that Go code reads and sets.
type Flags struct {
	Argv             []string
	OnError, Verbose string
	Colour           bool
}

var extension = engine.NewExtension(func(*engine.Machine) *Flags { return new(Flags) })

// Of returns the flags of m.
func Of(m *engine.Machine) *Flags { return extension.Of(m) }
