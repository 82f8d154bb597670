// Package testmachine starts a Prolog for a test.
package testmachine

import (
	"testing"

	"gprolog/builtins"
	"gprolog/engine"
)

// New returns a machine that is closed when the test ends. A test that cares
// how that goes closes it first.
func New(t testing.TB, config builtins.Config) *engine.Machine {
	t.Helper()
	m, err := builtins.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}
