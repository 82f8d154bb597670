package locate_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"gprolog/diagnostic"
	"gprolog/internal/harness"
)

func TestTheFaultyClauseComesFirst(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/faults.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), file.Name)
			if err := os.WriteFile(path, file.Data, 0o600); err != nil {
				t.Fatal(err)
			}
			first := firstSuspect(t, path)
			line := first.Source.Slice(first.Source.LineAround(first.Span.Start))
			if !strings.HasSuffix(line, "% fault") {
				t.Errorf("%s\n%s", first.Message, line)
			}
		})
	}
}

func firstSuspect(t *testing.T, path string) diagnostic.Diagnostic {
	t.Helper()
	jobs, err := harness.Plan([]string{path})
	if err != nil {
		t.Fatal(err)
	}
	report, err := jobs[0].Run(harness.Options{Timeout: 100 * time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Suspects) == 0 {
		t.Fatalf("no suspect:\n%s", report.Text)
	}
	return report.Suspects[0]
}
