package harness

// These files have bytes and links that a script's archive cannot hold.

import (
	"io"
	"os"
	"path/filepath"
	"testing"
)

func newFile(t *testing.T, name, content string, mode os.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectOnlyFile(t *testing.T, path, content string) {
	t.Helper()
	if data, err := os.ReadFile(path); string(data) != content {
		t.Errorf("the file has %q (%v), want %q", data, err, content)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("its folder has %v", entries)
	}
}

func TestUpdateOnlyAddsLines(t *testing.T) {
	const latin1 = ":- encoding(iso_latin_1).\na(f\xfcr).\n"
	for _, c := range []struct{ name, before, after string }{
		{"windows.pl", "\ufeffa(é).\r\n% ?- a(X).\r\n", "\ufeffa(é).\r\n% ?- a(X).\r\n% X = é.\r\n"},
		{"unended.pl", "% ?- true.", "% ?- true.\n% true."},
		{"latin1.pl", latin1 + "% ?- a(X).\n% ?- a(_).\n", latin1 + "% ?- a(X).\n% ?- a(_).\n% true.\n"},
		{"control.pl", "% ?- put_code(0).\n", "% ?- put_code(0).\n"},
		{"input.pl", "% ?- write('|: a').\n", "% ?- write('|: a').\n"},
		{"exercise.md", "```prolog\n% exercise\n?- fail.\n\n% ?- true.\n```\n", "```prolog\n% exercise\n?- fail.\nfalse.\n\n% ?- true.\n% true.\n```\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := newFile(t, c.name, c.before, 0o600)
			if err := Update(io.Discard, []string{path}, Options{}); err != nil {
				t.Error(err)
			}
			expectOnlyFile(t, path, c.after)
		})
	}
}

func TestUpdateKeepsLinks(t *testing.T) {
	for name, link := range map[string]func(string, string) error{"hard": os.Link, "symbolic": os.Symlink} {
		t.Run(name, func(t *testing.T) {
			path, other := newFile(t, "a.pl", "% ?- true.\n", 0o600), filepath.Join(t.TempDir(), "b.pl")
			if err := link(path, other); err != nil {
				t.Skip(err)
			}
			if _, err := os.Stat(other); err != nil {
				t.Skip(err) // wine only pretends to make symbolic links
			}
			if err := Update(io.Discard, []string{other}, Options{}); err != nil {
				t.Error(err)
			}
			expectOnlyFile(t, path, "% ?- true.\n% true.\n")
		})
	}
}

func TestUpdateRespectsAReadOnlyFile(t *testing.T) {
	path := newFile(t, "a.pl", "% ?- true.\n", 0o400)
	if file, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		file.Close()
		t.Skip("this user may write any file")
	}
	if Update(io.Discard, []string{path}, Options{}) == nil {
		t.Error("there was no error")
	}
	expectOnlyFile(t, path, "% ?- true.\n")
}
