package properties_test

import (
	"testing"

	"pgregory.net/rapid"

	"gprolog/engine"
)

func TestObservingChangesNoAnswers(t *testing.T) {
	proceed := func(engine.Port, *engine.Goal) engine.Reply { return engine.Proceed }
	rapid.Check(t, func(t *rapid.T) {
		p := programs.Draw(t, "program")
		want := output(t, driver+p.text("", compiled), engine.Flags{})
		for _, way := range []struct {
			name, format string
			prepare      func(*engine.Machine)
		}{
			{"observed", compiled, func(m *engine.Machine) { m.Observe(engine.Observer{Notify: proceed}) }},
			{"observed and asserted", asserted, func(m *engine.Machine) { m.Observe(engine.Observer{Notify: proceed}) }},
			{"observed forward", compiled, func(m *engine.Machine) { m.Observe(engine.Observer{Notify: proceed, Forward: true}) }},
			{"with coverage", compiled, func(m *engine.Machine) { m.Cover(func(*engine.Clause) {}) }},
		} {
			text := p.text("", way.format)
			requireSame(t, way.name, text, output(t, driver+text, engine.Flags{}, way.prepare), want)
		}
	})
}
