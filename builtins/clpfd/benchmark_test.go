package clpfd_test

import (
	"os"
	"path/filepath"
	"testing"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/testmachine"
	"gprolog/system/load"
	"gprolog/system/query"
)

func BenchmarkModels(b *testing.B) {
	files, err := filepath.Glob("../../bench/constraints/*.pl")
	if err != nil {
		b.Fatal(err)
	}
	for _, file := range files {
		b.Run(filepath.Base(file), func(b *testing.B) {
			m, report := consulted(b, file, 0)
			for b.Loop() {
				if ok, err := query.RunGoal(m, "goal", "main"); !ok {
					b.Fatal(err, *report)
				}
			}
		})
	}
}

// consulted returns a machine that has consulted a file, and the messages that it gives.
func consulted(t testing.TB, file string, stackLimit int64) (*engine.Machine, *string) {
	report := new(string)
	m := testmachine.New(t, builtins.Config{StackLimit: stackLimit, Report: func(d *diagnostic.Diagnostic) { *report += d.Render(false) }})
	text, err := os.ReadFile(file)
	if err == nil {
		err = load.ConsultSource(m, diagnostic.NewSource(file, string(text)))
	}
	if err != nil || *report != "" {
		t.Fatal(err, *report)
	}
	return m, report
}
