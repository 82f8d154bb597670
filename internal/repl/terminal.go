package repl

// The terminal is raw only while a line or a key is awaited. While a query runs
// it is in its usual mode, so that Ctrl-C is a signal and commands work.

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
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
	// display is the screen, for text that may hold escape sequences.
	display io.Writer
	mode    readline.RawMode
	// plain is set where escape sequences would show as text, as in Emacs.
	plain bool

	editor   *readline.Instance // made at first use
	history  history
	resized  func()
	hasText  atomic.Bool // whether the line that is being edited has any
	prompt   string
	complete completer // nil while a program is reading
	closed   bool
}

// Attach puts a line editor behind the machine's standard input, if that is a
// terminal, and reports whether it is. The input ends when ending is done.
func Attach(ending context.Context, m *engine.Machine) bool {
	if _, _, typed := host.TerminalSize(os.Stdin); !typed {
		return false
	}
	t := &terminal{m: m, screen: os.Stdout, plain: os.Getenv("TERM") == "dumb"}
	if _, _, shown := host.TerminalSize(os.Stdout); !shown {
		t.screen = os.Stderr
	}
	if _, _, shown := host.TerminalSize(t.screen); !shown {
		t.plain = true
	}
	keys := keySource()
	if t.plain {
		keys = os.Stdin
	}
	t.keys.Reader, t.keys.ending = bufio.NewReaderSize(keys, keyboardBuffer), ending
	t.keys.suspend = t.suspend
	t.display = escapeWriter(t.screen)
	stream.Of(m).Terminal = t
	return true
}

// raw stops the terminal from echoing and gathering keys, until restore is called.
func (t *terminal) raw() (restore func()) {
	// Only a terminal that has gone away fails, and the next read says so.
	_ = t.mode.Enter()
	return func() { _ = t.mode.Exit() }
}

// suspend is Ctrl-Z while the terminal is raw. It returns when the job is resumed.
func (t *terminal) suspend() {
	t.show("\n")
	_ = t.mode.Exit()
	suspendJob()
	t.raw()
}

func (t *terminal) show(text string) {
	_, _ = io.WriteString(t.display, text) // if the terminal is gone, the next read says so
}

// ReadLine reads a line for the running program.
func (t *terminal) ReadLine(prompt string) (string, error) {
	line, err := t.edit(prompt, nil)
	if errors.Is(err, errInterrupted) {
		stream.Of(t.m).Echoed("")
		halting.Interrupt(t.m)
	}
	t.m.Poll() // the input also ends when the process is to
	return line, err
}

// ReadKey reads one key for the running program.
func (t *terminal) ReadKey() (rune, error) {
	defer t.raw()()
	key, err := rune(controlZ), error(nil)
	for key == controlZ && err == nil {
		t.awaitTyping()
		key, err = t.key()
	}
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
	if key == controlZ {
		t.suspend()
	}
	return key, err
}

// reply calls show, and returns the key with which the user replies to an answer.
func (t *terminal) reply(show func()) rune {
	defer t.raw()()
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
	defer t.raw()()
	t.show("\r" + prompt)
	if complete == nil {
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
	t.prompt = ""
	if isRedrawable(prompt, t.width()) {
		t.prompt = prompt
	} else {
		t.show("\n")
	}
	t.complete = complete
	t.lineEditor().SetPrompt(t.prompt)
	line, err := t.editor.Readline()
	if t.keys.ending.Err() != nil {
		return "", io.EOF // the editor would hand over an unfinished line
	}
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
	t.awaitTyping() // here Ctrl-C is a signal, and no key
	var line string
	err := t.keys.reclaim()
	if err == nil {
		line, err = t.keys.ReadString('\n')
	}
	if err != nil {
		t.show("\n")
		return "", io.EOF
	}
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
	// NewEx has no failure of its own.
	t.editor, _ = readline.NewEx(&readline.Config{
		Stdin: &t.keys, Stdout: t.display, ForceUseInteractive: true, EOFPrompt: "\n",
		HistoryLimit: historyLength + 1, DisableAutoSaveHistory: true,
		AutoComplete: t, Painter: t,
		// The editor loops for ever if the prompt fills its line exactly.
		FuncGetWidth: func() int { return max(t.width(), widthOf(t.prompt)+1) },
		// Its own handler for resizing races with it, so the width is read at each key.
		FuncOnWidthChanged:  func(resized func()) { t.resized = resized },
		FuncFilterInputRune: t.filter,
	})
	var queries []string
	t.history, queries = openHistory()
	for _, query := range queries {
		_ = t.editor.SaveHistory(query) // it has no file of its own to fail on
	}
	return t.editor
}

// filter sees each key before the editor, and reports whether the editor is to have it.
func (t *terminal) filter(key rune) (rune, bool) {
	t.resized()
	switch {
	case key == controlZ: // the job has been resumed; the editor would stop this process again
		t.editor.Refresh()
		return readline.CharBell, true // which does nothing
	case key == controlD && t.keys.deleting.Swap(false):
		return key, t.hasText.Load() // on an empty line it would end the input
	}
	return key, true
}

// Paint makes up for the editor, which steps back to the cursor by one column a character.
func (t *terminal) Paint(line []rune, cursor int) []rune {
	t.hasText.Store(len(line) > 0)
	after := line[cursor:]
	extra := max(readline.Runes{}.WidthAll(after)-len(after), 0)
	return slices.Concat(line, bytes.Runes(bytes.Repeat([]byte{'\b'}, extra)))
}

// remember adds a query to the history.
func (t *terminal) remember(query string) {
	if t.plain {
		return
	}
	// Saving nothing first drops the editor's memory of an entry that was recalled.
	_ = t.lineEditor().SaveHistory("")
	_ = t.editor.SaveHistory(query)
	t.history.add(query)
}
