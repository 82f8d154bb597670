package explain

// Asking why a goal fails must change nothing. Its output is dropped, what it
// asserts is taken back, and at any other effect the search stops.

import (
	"fmt"

	"gprolog/engine"
	"gprolog/system/stream"
)

// Effect says what a call of a builtin would do besides binding variables.
type Effect uint8

// The effects.
const (
	// Pure includes writing to the current output.
	Pure Effect = iota
	Writes
	Asserts
	Lasting
)

func (s *failureSearch) withoutEffects(run func() error) (err error) {
	stream.Of(s.m).Discarding(func() { err = run() })
	for _, clause := range s.asserted {
		s.m.Erase(clause)
	}
	return err
}

func (s *failureSearch) guard(c *engine.Call, builtin *engine.Builtin) bool {
	switch systems.Of(s.m).EffectOf(c, builtin) {
	case Pure:
		return builtin.Run(c)
	case Writes:
	case Lasting:
		return s.stop(fmt.Sprintf("going on would run %s, and whynot changes nothing and reads no input", builtin.Indicator()))
	case Asserts:
		s.asserted = append(s.asserted, c.Assert(c.Context(), c.Arg(0), builtin.Indicator().Name == "asserta"))
	}
	return true
}
