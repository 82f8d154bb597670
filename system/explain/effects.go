package explain

// Asking why a goal fails must change nothing. Its output is dropped, what it
// asserts is taken back, and at any other effect the search stops.

import (
	"fmt"

	"gprolog/engine"
	"gprolog/system/load"
	"gprolog/system/stream"
)

func (s *failureSearch) withoutEffects(run func() error) (err error) {
	stream.Of(s.m).Discarding(func() { err = run() })
	for _, clause := range s.asserted {
		s.m.Erase(clause)
	}
	return err
}

func (s *failureSearch) guard(c *engine.Call, builtin *engine.Builtin) bool {
	switch effectOf(c, builtin) {
	case engine.Writes:
	case engine.Lasting:
		return s.stop(fmt.Sprintf("going on would run %s, and whynot changes nothing and reads no input", builtin.Indicator()))
	case engine.Asserts:
		s.asserted = append(s.asserted, c.Assert(c.Context(), c.Arg(0), builtin.Indicator().Name == "asserta"))
	default:
		return builtin.Run(c)
	}
	return true
}

func effectOf(c *engine.Call, builtin *engine.Builtin) engine.Effect {
	switch {
	case load.SourceModule(c.Machine).Library:
		return engine.Pure // a library that is being loaded must finish
	case builtin.Effect != engine.WritesOrBuilds:
		return builtin.Effect
	case c.Arg(0).IsCompound() && !stream.IsTerm(c.Machine, c.Arg(0)):
		return engine.Pure
	}
	return engine.Writes
}
