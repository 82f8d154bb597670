// Package testmachine starts a Prolog for a test.
package testmachine

import (
	"testing"

	"gprolog/builtins"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/syntax"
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

// Read builds the term that text holds, or returns the syntax error.
func Read(m *engine.Machine, text string) (syntax.Term, error) {
	clause, err := parser.ReadTerm("text", text, syntax.Options(m, m.User))
	if err != nil {
		return syntax.Term{}, err
	}
	return syntax.Build(m, clause), nil
}
