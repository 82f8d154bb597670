//go:build unix

package repl_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"gprolog/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// patience is long because it only ends a test that has failed.
const patience = 30 * time.Second

// user is someone at a pseudo-terminal that runs gprolog.
type user struct {
	*testing.T
	process *exec.Cmd
	device  *os.File
	arrived chan string
	// all is everything that has been shown, and unread what no expectation has passed.
	all, unread string
}

func start(t *testing.T, home string, environment []string, args ...string) *user {
	t.Helper()
	return startCommand(t, home, environment, exec.Command(testenv.Binary(t), args...))
}

func startCommand(t *testing.T, home string, environment []string, process *exec.Cmd) *user {
	t.Helper()
	process.Dir, process.Env = home, append([]string{"HOME=" + home, "TERM=xterm"}, environment...)
	device, err := pty.StartWithSize(process, &pty.Winsize{Rows: 24, Cols: 80})
	if err != nil {
		t.Fatal(err)
	}
	u := &user{T: t, process: process, device: device, arrived: make(chan string, 1024)}
	go func() {
		defer close(u.arrived)
		for buffer := make([]byte, 4096); ; {
			n, err := device.Read(buffer)
			if err != nil {
				return
			}
			u.arrived <- string(buffer[:n])
		}
	}()
	t.Cleanup(func() {
		_ = process.Process.Kill() // it may have ended
		_ = process.Wait()
		device.Close()
	})
	return u
}

// atPrompt starts gprolog in a folder of its own, with the given files.
func atPrompt(t *testing.T, files map[string]string, args ...string) *user {
	t.Helper()
	t.Parallel()
	home := t.TempDir()
	for name, text := range files {
		write(t, filepath.Join(home, name), text)
	}
	u := start(t, home, nil, args...)
	u.sees("?- ")
	return u
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func (u *user) types(keys string) {
	u.Helper()
	if _, err := u.device.WriteString(keys); err != nil {
		u.Fatal(err)
	}
}

// sees waits for each text in turn.
func (u *user) sees(texts ...string) {
	u.Helper()
	deadline := time.After(patience)
	for _, text := range texts {
		for !strings.Contains(u.unread, text) {
			select {
			case more, open := <-u.arrived:
				if !open {
					u.Fatalf("it ended before showing %q; it showed %q", text, u.unread)
				}
				more = strings.ReplaceAll(more, "\r", "")
				u.all, u.unread = u.all+more, u.unread+more
			case <-deadline:
				u.Fatalf("it did not show %q; it showed %q", text, u.unread)
			}
		}
		_, u.unread, _ = strings.Cut(u.unread, text)
	}
}

// asks enters a line, and waits for the texts and then the next prompt.
func (u *user) asks(query string, texts ...string) {
	u.Helper()
	u.types(query + "\r")
	u.sees(append(texts, "\n?- ")...)
}

// edits types some keys, and waits until the line editor shows a line.
func (u *user) edits(keys, line string) {
	u.Helper()
	u.types(keys)
	u.sees(line)
}

func (u *user) exits(want int) {
	u.Helper()
	timer := time.AfterFunc(patience, func() { _ = u.process.Process.Kill() })
	defer timer.Stop()
	_ = u.process.Wait() // the status is what counts
	if got := u.process.ProcessState.ExitCode(); got != want {
		u.Errorf("exit status %d, want %d", got, want)
	}
}

func TestQueryWithAndWithoutPrompt(t *testing.T) {
	u := atPrompt(t, map[string]string{"a.pl": "solve :- writeln(solved)."}, "a")
	if !strings.Contains(u.all, "halt.") {
		t.Errorf("no banner in %q", u.all)
	}
	u.asks("solve.", "solved\ntrue.")
	u.asks("?- solve.", "solved\ntrue.")
	u.types("halt.\r")
	u.exits(0)
}

func TestKeysAfterAnAnswer(t *testing.T) {
	u := atPrompt(t, nil)
	for _, keys := range [][2]string{{";", "\r"}, {" ", "."}, {"\t", "\x03"}} {
		u.edits("between(1, 9, X).\r", "\nX = 1 ")
		u.edits(keys[0], ";\nX = 2 ")
		u.edits(keys[1], ".\n\n?- ")
	}
	u.edits("between(1, 3, X).\r", "\nX = 1 ")
	u.edits("?", "all the answers")
	u.sees("X = 1 ")
	u.edits("a", ";\nX = 2 ;\nX = 3.\n\n?- ")
	u.edits("numlist(1, 999, X) ; true.\r", "|...] ")
	u.edits("w", "998, 999] ")
	u.edits("\r", "?- ")
	u.asks("member(X, [only]).", "X = only.")
}

func TestSeveralLinesAreOneHistoryEntry(t *testing.T) {
	u := atPrompt(t, nil)
	u.edits("X = '50%', % a comment\r", "|    ")
	u.asks("Y = 0'% .", "Y = 37.")
	u.edits("\x1b[A", "?- X = '50%', Y = 0'% .")
	u.asks("", "Y = 37.")
	u.asks("Z = last.", "Z = last.")
	u.types("\x04")
	u.exits(0)

	next := start(t, u.process.Dir, nil, "-q")
	next.sees("?- ")
	next.edits("\x1b[A", "?- Z = last.")
	next.edits("\x1b[A", "?- X = '50%', Y = 0'% .")
	if info, err := os.Stat(filepath.Join(u.process.Dir, ".gprolog_history")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the history is not private: %v, %v", info, err)
	}
}

func TestCompletion(t *testing.T) {
	long := "wide_" + strings.Repeat("x", 100)
	u := atPrompt(t, map[string]string{"animals.pl": fmt.Sprintf("zebra_crossing.\n%s_a.\n%s_b.", long, long)})
	u.edits("[anim\t", "[animals")
	u.asks("].", "true.")
	u.edits("consult('anim\t", "consult('animals.pl'")
	u.asks(").", "true.")
	u.edits("zebr\t", "zebra_crossing")
	u.asks(".", "true.")
	u.edits("atom_l\t", "atom_length")
	u.asks("(peg, N).", "N = 3.")
	u.edits("wide\t", long+"_")
	u.edits("\t", long+"_b\n")
	u.asks("a.", "true.")
}

func TestEditingKeys(t *testing.T) {
	u := atPrompt(t, nil)
	u.edits(" = 1", "?-  = 1")
	u.edits("\x1b[1~X\x00\x1b[4~2", "?- X = 12")
	u.asks(".", "X = 12.")
	u.edits("\x1b[3~", "?- ") // Delete, unlike Ctrl-D, does not end the input
	u.edits("XY = 1\x1b[H\x1b[3~\x1b[F", "?- Y = 1")
	u.asks(".", "Y = 1.")
	u.edits("abandoned", "abandoned")
	u.edits("\x03", "^C\n")
	u.sees("?- ")
	u.asks("true.", "true.")
}

func TestPastedBlock(t *testing.T) {
	u := atPrompt(t, nil)
	u.types("?- member(X, [1, 2]).\r\nY\t=\tatom_l,\r\n\tZ = 2.\r\n% a comment\r\nA = 1. B = 2.\r\nmember(C, [1, 2]).\r\n;\r\ntrue.\r\n")
	u.sees("X = 1 .\n", "Y = atom_l,\nZ = 2.\n", "\nA = 1.\n", "\nB = 2.\n", "C = 1 ;\nC = 2.\n", "\ntrue.\n")
}

func TestConsultUserAndMake(t *testing.T) {
	u := atPrompt(t, map[string]string{"a.pl": "version(1)."})
	u.edits("[user].\r", "|: ")
	u.edits("likes(ann, tea).\r", "\n|: ")
	u.edits("\x04", "true.\n\n?- ")
	u.asks("likes(ann, What).", "What = tea.")
	u.asks("[a].", "true.")
	write(t, filepath.Join(u.process.Dir, "a.pl"), "version(2).")
	u.asks("make.", "true.")
	u.asks("version(N).", "N = 2.")
}

func TestInterruptKeepsTheProgram(t *testing.T) {
	u := atPrompt(t, map[string]string{"a.pl": "spin :- catch(spin_on, _, spin).\nspin_on :- repeat, fail.\nkept(yes)."}, "a")
	for _, goal := range []string{"spin", "sleep(1000)", "read(_)", "get_single_char(_)"} {
		u.edits("format('~a~n', [running]), "+goal+".\r", "\nrunning\n")
		u.edits("\x03", "interrupted")
		u.sees("\n?- ")
	}
	u.edits("repeat.\r", "\ntrue ")
	u.edits("a", "true ;\ntrue ;\n")
	u.edits("\x03", "interrupted")
	u.sees("\n?- ")
	u.asks("kept(X).", "X = yes.")
}

func TestTimeLimitEndsAWaitForTyping(t *testing.T) {
	u := atPrompt(t, nil)
	for _, goal := range []string{"read(_)", "get_single_char(_)"} {
		u.asks("catch(call_with_time_limit(0.05, "+goal+"), Ball, true).", "Ball = time_limit_exceeded.")
	}
	u.asks("X = next.", "X = next.")
}

func TestInterruptAtAPlainTerminalKeepsTheNextLine(t *testing.T) {
	t.Parallel()
	u := start(t, t.TempDir(), []string{"TERM=dumb"})
	u.sees("?- ")
	u.edits("unfinished\x03", "\n?- ")
	u.edits("read(_).\r", "|: ")
	u.edits("\x03", "interrupted")
	u.asks("catch(call_with_time_limit(0.05, read(_)), Ball, true).", "Ball = time_limit_exceeded.")
	u.asks("X is 1 + 1.", "X = 2.")
}

func TestInterruptWhileLoadingLeadsToThePrompt(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	write(t, filepath.Join(home, "a.pl"), "kept(yes).\n:- writeln(running), repeat, fail.")
	u := start(t, home, nil, "a")
	u.sees("running\n")
	u.edits("\x03", "\n?- ")
	u.asks("kept(X).", "X = yes.")
}

func TestTextAdventure(t *testing.T) {
	u := atPrompt(t, map[string]string{
		"game.pl": "play :- write('Where? '), read(Way), ( Way == quit -> true ; format('You go ~w.~n', [Way]), play ).",
	}, "game")
	u.edits("play.\r", "Where? ")
	u.edits("nor", "Where? nor")
	u.edits("th.\r", "You go north.\nWhere? ")
	u.asks("quit.", "true.")
	u.edits("get_char(C).\r", "|: ")
	u.asks("yes", "C = y.")
	u.edits("read(X).\r", "|: ")
	u.edits("\x04", "X = end_of_file.\n\n?- ")
	u.edits("format('~`-t~80|'), read(X).\r", "-----")
	u.edits("wide", "wide")
	u.asks(".", "X = wide.")
}

func TestColour(t *testing.T) {
	t.Parallel()
	for setting, coloured := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		u := start(t, t.TempDir(), []string{setting})
		u.sees("?- ")
		u.asks("nothing.", "there is no predicate")
		if strings.Contains(u.all, "\x1b[") != coloured {
			t.Errorf("with %s it showed %q", setting, u.all)
		}
	}
}

func TestProgressBar(t *testing.T) {
	t.Parallel()
	u := start(t, filepath.Join(testenv.Root(t), "examples", "class"), nil, "grade", "tests.plt", "submissions/right.pl")
	u.sees("] 0/1", "#] 1/1", "right.pl", "10/10")
	u.exits(0)
}
