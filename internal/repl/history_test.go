//go:build unix

package repl_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Each sample is what some release wrote, and must open whole for ever.
func TestStoredHistories(t *testing.T) {
	t.Parallel()
	stored, home := read(t, "testdata/history-1.txt"), t.TempDir()
	path := filepath.Join(home, ".gprolog_history")
	write(t, path, stored)
	u := start(t, home, nil, "-q")
	u.sees("?- ")
	for _, query := range slices.Backward(strings.Split(strings.TrimSpace(stored), "\n")) {
		u.edits("\x1b[A", "?- "+query)
	}
	u.asks("", "X = zoë.")
	if got, want := read(t, path), stored+"X = 'zoë'.\n"; got != want {
		t.Errorf("the history is now %q, want %q", got, want)
	}
}

func TestAFullHistoryKeepsItsLinkItsModeAndOtherPromptsLines(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	target, link := filepath.Join(home, "kept elsewhere"), filepath.Join(home, ".gprolog_history")
	write(t, target, "oldest.\n"+strings.Repeat("old.\n", 1999))
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	one := start(t, home, nil, "-q")
	one.sees("?- ")
	one.asks("A = 1.", "A = 1.")
	two := start(t, home, nil, "-q")
	two.sees("?- ")
	two.asks("B = 2.", "B = 2.")
	one.asks("C = 3.", "C = 3.")

	if got := read(t, target); got != strings.Repeat("old.\n", 1999)+"A = 1.\nB = 2.\nC = 3.\n" {
		t.Errorf("the history starts %.20q and ends %q", got, got[len(got)-40:])
	}
	if _, err := os.Readlink(link); err != nil {
		t.Errorf("the link is gone: %v", err)
	}
	if info, err := os.Stat(link); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the history is not private: %v, %v", info, err)
	}
}
