// Package tests runs the project's Prolog tests through the harness of gprolog
// test. To run one file: go test ./tests -run Files/lists
package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"gprolog/builtins"
	"gprolog/builtins/plunit"
	"gprolog/internal/harness"
	"gprolog/system/host"
)

func TestFiles(t *testing.T) {
	for _, pattern := range []string{"*.pl", "../programs/*.pl", "../docs/*.md", "../README.md"} {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				jobs, err := harness.Plan([]string{path})
				if err != nil {
					t.Fatal(err)
				}
				for _, job := range jobs {
					report, err := job.Run(harness.Options{Timeout: 6 * harness.DefaultTimeout, ISO: strings.HasSuffix(path, "_iso.pl")})
					check(t, report, err)
				}
			})
		}
	}
}

// TestExamples runs the example of every builtin and library predicate, each on
// a new machine and in an empty folder.
func TestExamples(t *testing.T) {
	for _, entry := range builtins.Catalog.Entries() {
		name := entry.Indicators[0].String()
		t.Run(strings.ReplaceAll(name, "/", "_"), func(t *testing.T) {
			t.Parallel()
			world := host.OS(host.Standard{})
			if err := world.SetDirectory(t.TempDir()); err != nil {
				t.Fatal(err)
			}
			example := entry.Example
			if library := entry.Import; library != "" {
				example = strings.Replace(example, "?-", "?- use_module(library("+library+")).\ntrue.\n?-", 1)
			}
			report, err := harness.RunExample(name, example, world)
			if check(t, report, err); report.Counts[plunit.Skipped] > 0 {
				t.Error("a query has no answers under it")
			}
		})
	}
}

func check(t *testing.T, report harness.Report, err error) {
	t.Helper()
	switch {
	case err != nil:
		t.Error(err)
	case !report.OK():
		t.Errorf("%s\n%s", report.Counts, report.Text)
	case report.Counts[plunit.Passed] == 0 && !strings.HasSuffix(t.Name(), ".md"):
		t.Errorf("no test was run: %s", report.Counts)
	}
}
