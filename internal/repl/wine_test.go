//go:build unix && wine

package repl_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gprolog/internal/testenv"
)

// Wine shows a Windows console on the terminal, and turns its keys into events. It
// repaints the screen as it likes, so only single words can be awaited.
func TestTheWindowsConsole(t *testing.T) {
	home := t.TempDir()
	build := exec.Command("go", "build", "-o", home, "gprolog/cmd/gprolog")
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	wine := exec.Command(filepath.Join(testenv.Root(t), ".ci", "wine"), "gprolog.exe", "jump")
	u := startCommand(t, home, append(os.Environ(), "GPROLOG_HISTORY=history"), wine)
	const up, right, left, start, end, remove = "\x1b[A", "\x1b[C", "\x1b[D", "\x1b[H", "\x1b[F", "\x1b[3~"
	u.sees("?-")
	u.edits("xove"+left+left+"l"+start+remove+"s"+right+end+".\r", "[[x],[o,o],[o,o,o],[o,o,o,o],[o,o,o,o,o]]")
	u.sees("true")
	u.edits(".", "?-")
	u.edits("X is 111*3.\r", "333")
	u.sees("?-")
	u.edits(up+left+"0\r", "3330")
	u.sees("?-")
	u.edits("atom_length('zoë', N), M is N*1111.\r", "3333")
	u.sees("?-")
	u.types("halt.\r")
	u.exits(0)
	if history := read(t, filepath.Join(home, "history")); !strings.HasPrefix(history, "solve.\nX is 111*3.\nX is 111*30.\n") {
		t.Errorf("the history is %q", history)
	}
}
