// Package properties_test checks laws of the whole system on random programs.
// The seeds are fixed; -rapid.seed and -rapid.checks try others.
package properties_test

import (
	"strings"
	"testing"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/testenv"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/query"
)

func TestMain(m *testing.M) {
	testenv.SeedRapid()
	m.Run()
}

type failer interface {
	Fatalf(format string, args ...any)
}

// output loads a program, runs main/0 and returns what it writes.
func output(t failer, program string, flags engine.Flags, prepare ...func(*engine.Machine)) string {
	var out strings.Builder
	m, err := builtins.New(builtins.Config{
		Host: host.Confined(host.Standard{Out: &out}, nil),
		Report: func(d *diagnostic.Diagnostic) {
			if d.Severity == diagnostic.Error {
				out.WriteString(d.Render(false))
			}
		},
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	m.Flags = flags
	for _, f := range prepare {
		f(m)
	}
	if err := load.ConsultSource(m, diagnostic.NewSource("random.pl", program)); err != nil {
		t.Fatalf("%v", err)
	}
	ok, err := query.RunGoal(m, "test", "main")
	if closed := m.Close(); !ok || err != nil || closed != nil {
		t.Fatalf("main gave %v, %v, %v\n%s\n%s", ok, err, closed, &out, program)
	}
	return out.String()
}
