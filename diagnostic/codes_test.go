package diagnostic_test

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// The ways in which the source gives a diagnostic its code.
var codeInSource = regexp.MustCompile(`(?:\bCode:\s+|\.Code(?:, [\w.]+)* = |\b(?:say|mistake|syntaxError|notImported|Silences)\()"([a-z-]+)"`)

func TestEveryCodeIsDocumented(t *testing.T) {
	project := os.DirFS("..")
	manual, err := fs.ReadFile(project, "docs/diagnostics.md")
	if err != nil {
		t.Fatal(err)
	}
	seen := 0
	err = fs.WalkDir(project, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(project, path)
		for _, match := range codeInSource.FindAllSubmatch(text, -1) {
			seen++
			if !strings.Contains(string(manual), "\n| `"+string(match[1])+"` |") {
				t.Errorf("%s: docs/diagnostics.md has no row for %s", path, match[1])
			}
		}
		return err
	})
	if err != nil || seen == 0 {
		t.Errorf("found %d codes: %v", seen, err)
	}
}
