//go:build unix

package repl_test

import (
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"gprolog/internal/testenv"
)

func TestASignalEndsThePromptInGoodOrder(t *testing.T) {
	program := `
		:- open(log, write, _, [alias(log)]), write(log, loaded), at_halt(write(log, ' halted')).
		wait(G) :- format('~a~n', [waiting]), setup_call_cleanup(true, G, write(log, ' cleaned')).`
	for name, c := range map[string]struct{ keys, shown, want string }{
		"editing":   {"write(log, unfinished).", "unfinished", "loaded halted"},
		"answering": {"wait(member(X, [1, 2])).\r", "X = 1 ", "loaded cleaned halted"},
		"reading":   {"wait(read(_)).\r", "|: ", "loaded cleaned halted"},
		"running":   {"wait((repeat, fail)).\r", "\nwaiting\n", "loaded cleaned halted"},
	} {
		for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM} {
			t.Run(name+" "+signal.String(), func(t *testing.T) {
				u := atPrompt(t, map[string]string{"a.pl": program}, "a")
				u.edits(c.keys, c.shown)
				if err := u.process.Process.Signal(signal); err != nil {
					t.Fatal(err)
				}
				u.exits(-1)
				if got := u.process.ProcessState.Sys().(syscall.WaitStatus).Signal(); got != signal {
					t.Errorf("it was ended by %v", got)
				}
				if got := read(t, filepath.Join(u.process.Dir, "log")); got != c.want {
					t.Errorf("the file holds %q, want %q", got, c.want)
				}
			})
		}
	}
}

func TestControlZStopsTheWholeJob(t *testing.T) {
	t.Parallel()
	shell := startCommand(t, t.TempDir(), []string{"PS1=shell> ", "GPROLOG=" + testenv.Binary(t)}, exec.Command("/bin/sh", "-i"))
	shell.sees("shell> ")
	// As under make, the shell's own child is gprolog's grandparent.
	shell.edits(`/bin/sh -c '/bin/sh -c "$GPROLOG -q; exit"; exit'`+"\r", "?- ")
	shell.edits("member(X, [1,", "[1,")
	shell.edits("\x1a", "shell> ")
	shell.edits("fg\r", "?- member(X, [1,")
	shell.edits(" 2]).\r", "X = 1 ")
	shell.edits("\x1a", "shell> ")
	shell.edits("fg\r", "X = 1 ")
	shell.edits(";", "X = 2.\n\n?- ")
	shell.edits("halt.\r", "shell> ")
}
