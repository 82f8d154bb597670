package repl

// The terminal is raw only while a line or a key is awaited. While a query runs
// it is in its usual mode, so that Ctrl-C is a signal and commands work.

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/chzyer/readline"

	"gprolog/engine"
	"gprolog/system/halting"
	"gprolog/system/host"
	"gprolog/system/stream"
)

var errInterrupted = readline.ErrInterrupt

const (
	historyLength = 2000
	// keyboardBuffer is the longest pasted line that is taken in one piece.
	keyboardBuffer = 1 << 16
	// usualWidth is for a terminal that does not know its own.
	usualWidth = 80
)

// terminal is the stream.Terminal behind standard input.
type terminal struct {
	m      *engine.Machine
	keys   keyboard
	screen *os.File
	// plain is set where escape sequences would show as text, as in Emacs.
	plain bool

	editor   *readline.Instance // made at first use
	resized  func()
	prompt   string
	complete completer // nil while a program is reading
	closed   bool
}

// Attach puts a line editor behind the machine's standard input, if that is a
// terminal, and reports whether it is.
func Attach(m *engine.Machine) bool {
	if _, _, typed := host.TerminalSize(os.Stdin); !typed {
		return false
	}
	t := &terminal{m: m, screen: os.Stdout, plain: os.Getenv("TERM") == "dumb"}
	t.keys.Reader = bufio.NewReaderSize(os.Stdin, keyboardBuffer)
	if _, _, shown := host.TerminalSize(os.Stdout); !shown {
		t.screen = os.Stderr
	}
	if _, _, shown := host.TerminalSize(t.screen); !shown {
		t.plain = true
	}
	stream.Of(m).Terminal = t
	return true
}

// raw stops the terminal from echoing and gathering keys, until restore is called.
func raw() (restore func()) {
	var mode readline.RawMode
	// Only a terminal that has gone away fails, and the next read says so.
	_ = mode.Enter()
	return func() { _ = mode.Exit() }
}

func (t *terminal) show(text string) {
	_, _ = t.screen.WriteString(text) // if the terminal is gone, the next read says so
}

// ReadLine reads a line for the running program.
func (t *terminal) ReadLine(prompt string) (string, error) {
	line, err := t.edit(prompt, nil)
	if errors.Is(err, errInterrupted) {
		stream.Of(t.m).Echoed("")
		halting.Interrupt(t.m)
	}
	return line, err
}

// ReadKey reads one key for the running program.
func (t *terminal) ReadKey() (rune, error) {
	defer raw()()
	t.awaitTyping()
	key, err := t.key()
	if key == controlC {
		halting.Interrupt(t.m)
	}
	return key, err
}

// awaitTyping is how a running program waits. A time limit can end it, and so can a
// Ctrl-C that came as a signal, just before the terminal became raw.
func (t *terminal) awaitTyping() { stream.Await(t.m, t.keys.expect()) }

func (t *terminal) key() (rune, error) {
	if _, err := t.keys.wait(); err != nil {
		return 0, err
	}
	key, _, err := t.keys.ReadRune()
	t.keys.afterReturn = key == '\r'
	return key, err
}

// reply calls show, and returns the key with which the user replies to an answer.
func (t *terminal) reply(show func()) rune {
	defer raw()()
	show()
	arrived, err := t.keys.wait()
	if err != nil {
		return controlD
	}
	line, pasted := wholeLine(arrived)
	switch word := strings.TrimSpace(line); {
	case pasted && utf8.RuneCountInString(word) == 1 && (t.plain || word == ";" && len(arrived) > len(line)+1):
		t.keys.take(len(line) + 1)
		key, _ := utf8.DecodeRuneInString(word)
		return key
	case pasted && strings.ContainsFunc(word, unicode.IsLetter) && len(word) > 1 && word[0] != ';':
		return '.' // the next query is here already
	case arrived[0] == escape:
		t.keys.take(len(arrived)) // an arrow or the like is one key
		return escape
	}
	key, _ := t.key() // it has arrived
	return key
}

// edit shows prompt in place of the current line, and returns the line that is typed.
func (t *terminal) edit(prompt string, complete completer) (string, error) {
	if t.closed {
		return "", io.EOF
	}
	if t.plain {
		return t.readPlain(prompt)
	}
	defer raw()()
	if t.show("\r" + prompt); complete == nil {
		t.awaitTyping()
	}
	arrived, err := t.keys.wait()
	if err != nil {
		return "", io.EOF
	}
	// The editor would redraw a pasted line for each character, and complete at each tab.
	if line, pasted := wholeLine(arrived); pasted {
		t.keys.take(len(line) + 1)
		t.show(line + "\n")
		return line, nil
	}
	if t.prompt = ""; isRedrawable(prompt, t.width()) {
		t.prompt = prompt
	} else {
		t.show("\n")
	}
	t.complete = complete
	t.lineEditor().SetPrompt(t.prompt)
	line, err := t.editor.Readline()
	if errors.Is(err, io.EOF) {
		// After Ctrl-D the editor can go on, but after a hang-up it would block.
		_, _, alive := host.TerminalSize(os.Stdin)
		t.closed = !alive
	}
	return line, err
}

// readPlain leaves editing to the terminal.
func (t *terminal) readPlain(prompt string) (string, error) {
	if stream.Of(t.m).UserOutput.Column > 0 {
		t.show("\r")
	}
	t.show(prompt)
	t.keys.reclaim()
	line, err := t.keys.ReadString('\n')
	if err != nil {
		t.show("\n")
		return "", io.EOF
	}
	t.m.Poll() // for a Ctrl-C that was typed meanwhile
	return strings.TrimRight(line, "\r\n"), nil
}

var colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;]*m") })

// isRedrawable reports whether the editor can take a program's unfinished output as its prompt.
func isRedrawable(prompt string, width int) bool {
	visible := colourCode().ReplaceAllString(prompt, "")
	return !strings.ContainsFunc(visible, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }) && widthOf(visible) < width
}

func widthOf(text string) int { return readline.Runes{}.WidthAll([]rune(text)) }

func (t *terminal) width() int {
	if columns, _, _ := host.TerminalSize(t.screen); columns > 0 {
		return columns
	}
	return usualWidth
}

func (t *terminal) lineEditor() *readline.Instance {
	if t.editor != nil {
		return t.editor
	}
	// NewEx has no failure of its own: a history file that it cannot open is not kept.
	t.editor, _ = readline.NewEx(&readline.Config{
		Stdin: &t.keys, Stdout: t.screen, ForceUseInteractive: true, EOFPrompt: "\n",
		HistoryFile: historyFile(), HistoryLimit: historyLength, DisableAutoSaveHistory: true,
		AutoComplete: t, Painter: t,
		// The editor loops for ever if the prompt fills its line exactly.
		FuncGetWidth: func() int { return max(t.width(), widthOf(t.prompt)+1) },
		// Its own handler for resizing races with it, so the width is read at each key.
		FuncOnWidthChanged:  func(resized func()) { t.resized = resized },
		FuncFilterInputRune: func(key rune) (rune, bool) { t.resized(); return key, true },
	})
	return t.editor
}

// Paint makes up for the editor, which steps back to the cursor by one column a character.
func (*terminal) Paint(line []rune, cursor int) []rune {
	after := line[cursor:]
	extra := max(readline.Runes{}.WidthAll(after)-len(after), 0)
	return slices.Concat(line, bytes.Runes(bytes.Repeat([]byte{'\b'}, extra)))
}

// historyFile returns the path of the history, which only its owner may read, or "" for none.
func historyFile() string {
	path, named := os.LookupEnv("GPROLOG_HISTORY")
	if home, err := os.UserHomeDir(); !named && err == nil {
		path = filepath.Join(home, ".gprolog_history")
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDONLY, 0o600)
	if err != nil || file.Close() != nil {
		return ""
	}
	return path
}

// remember adds a query to the history.
func (t *terminal) remember(query string) {
	if t.plain {
		return
	}
	// Saving nothing first drops the editor's memory of an entry that was recalled.
	// A history that cannot be written is no reason to refuse a query.
	_ = t.lineEditor().SaveHistory("")
	_ = t.editor.SaveHistory(query)
}
