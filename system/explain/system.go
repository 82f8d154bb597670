package explain

import "gprolog/engine"

// System is what this package needs to know of the builtins, which import it.
type System struct {
	// EffectOf classifies a call, for WhyNot.
	EffectOf func(*engine.Call, *engine.Builtin) Effect
	// Abort is the error that ends the query at the tracer's key a.
	Abort error
}

var systems = engine.NewExtension(func(*engine.Machine) *System { return new(System) })

// Attach readies a new machine to be explained.
func Attach(m *engine.Machine, system System) { *systems.Of(m) = system }
