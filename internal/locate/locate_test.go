package locate_test

import (
	"encoding/json"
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
			if line := strings.Split(string(file.Data), "\n")[first.Line-1]; !strings.HasSuffix(line, "% fault") {
				t.Errorf("%s\n%s", first.Message, line)
			}
		})
	}
}

func firstSuspect(t *testing.T, path string) (record diagnostic.Record) {
	t.Helper()
	jobs, err := harness.Plan([]string{path})
	if err != nil {
		t.Fatal(err)
	}
	report, err := jobs[0].Run(harness.Options{JSON: true, Timeout: 100 * time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(report.Text) {
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			t.Fatal(err)
		}
		if record.Code == "suspect" {
			return record
		}
	}
	t.Fatalf("no suspect:\n%s", report.Text)
	return record
}
