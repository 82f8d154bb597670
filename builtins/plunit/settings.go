package plunit

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/syntax"
)

// settings are what set_test_options/1 has asked for.
type settings struct {
	limits
	skipLoading, silent, cleanup bool
}

// settingsFor returns the settings for a unit's module. Those by which a program
// is marked are not for the program to change.
func settingsFor(m *engine.Machine, module *engine.Module) settings {
	if module.Sealed {
		return settings{}
	}
	return registries.Of(m).settings
}

func setTestOptions(c *engine.Call) bool {
	changed := registries.Of(c.Machine).settings
	for _, option := range c.ListArg(0) {
		f := c.FunctorOf(c.MustCallable(option))
		if f.Arity() != 1 || !changed.add(c.Machine, c.IndicatorOf(f).String(), c.ArgOf(option, 0)) {
			c.DomainError("test_option", option)
		}
	}
	registries.Of(c.Machine).settings = changed
	return true
}

func (s *settings) add(m *engine.Machine, name string, value engine.Cell) (ok bool) {
	switch name {
	case "timeout/1", "occurs_check/1":
		return s.take(m, name, value)
	case "load/1":
		var when string
		ok = argument.Choose(m, &when, value, "always", "normal", "never")
		s.skipLoading = when == "never"
	case "silent/1":
		s.silent, ok = syntax.Boolean(m, value)
	case "cleanup/1":
		s.cleanup, ok = syntax.Boolean(m, value)
	case "run/1", "sto/1", "concurrent/1", "jobs/1", "format/1", "output/1":
		return true // they change no verdict
	}
	return ok
}
