package stream

// Standard output is buffered even on a terminal, since a system call for each
// line would cost more than most programs' own work. To the user it is not: the
// buffer is sent moments after it stops being empty, and before the machine
// waits for anything or writes to standard error. Files are saved just as soon,
// so that whatever ends the process finds next to nothing unwritten.

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"sync"
	"sync/atomic"
	"time"

	"gprolog/engine"
	"gprolog/system/host"
)

// moment is a delay that a person does not notice.
const moment = 20 * time.Millisecond

// longestPrompt bounds the unfinished line that is kept, in bytes.
const longestPrompt = 1 << 10

// colourEscape matches what paints text on a terminal, and is only noise in a file.
var colourEscape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;]*m") })

// Terminal is a line editor that stands behind standard input.
type Terminal interface {
	// ReadLine shows prompt in place of the current line, and returns what is
	// typed after it, without the newline.
	ReadLine(prompt string) (string, error)
	// ReadKey returns one key, without echoing it.
	ReadKey() (rune, error)
}

type console struct {
	// Terminal, if set, supplies standard input.
	Terminal Terminal
	// Prompt is shown when a program waits for a line to be typed. NextPrompt,
	// if not empty, takes its place once.
	Prompt, NextPrompt string
	// Protocol, if set, gets a copy of the conversation.
	Protocol *Stream
	// OnClosedPipe, if set, is called in place of an error when nobody reads standard
	// output or standard error any more.
	OnClosedPipe func()

	unfinished []byte    // what standard output has shown since its last newline
	unsaved    []*Stream // the regular files whose buffers may hold text
	timer      *time.Timer
	timerIsSet bool
}

// SaveFiles flushes the regular files. A failure is kept for the next write to report.
func (t *Table) SaveFiles() {
	for _, s := range t.unsaved {
		_ = s.Flush()
	}
	clear(t.unsaved)
	t.unsaved = t.unsaved[:0]
}

// show is SaveFiles, and the same for standard output.
func (t *Table) show() {
	t.SaveFiles()
	_ = t.standard[stdout].Flush()
}

// sendSoon is told of standard output or a regular file when its buffer stops being empty.
func (t *Table) sendSoon(s *Stream) {
	if s.isRegularFile {
		t.unsaved = append(t.unsaved, s)
	}
	if t.timerIsSet {
		return
	}
	t.timerIsSet = true
	t.timer = time.AfterFunc(moment, func() {
		t.machine.Interrupt(func(*engine.Machine) {
			t.timerIsSet = false
			t.show()
		})
	})
}

// sending is told of all text that is about to leave a stream.
func (t *Table) sending(s *Stream, text []byte) {
	switch s {
	case t.standard[stdout]:
		if i := bytes.LastIndexByte(text, '\n'); i >= 0 {
			t.unfinished = append(t.unfinished[:0], text[i+1:]...)
		} else if len(t.unfinished) <= longestPrompt {
			t.unfinished = append(t.unfinished, text...)
		}
	case t.standard[stderr]:
		t.show()
		if out := t.standard[stdout]; out.Column > 0 && s.Column == 0 && s.IsTerminal() && out.IsTerminal() {
			out.Column, t.unfinished = 0, t.unfinished[:0] // they share a screen
		}
	default:
		return
	}
	if t.Protocol != nil {
		_, _ = t.Protocol.Write(colourEscape().ReplaceAll(text, nil)) // a failure is kept for Flush to report
	}
}

// Echoed notes that the terminal has shown text that the user typed, and that
// its line has ended.
func (t *Table) Echoed(text string) {
	t.show()
	t.standard[stdout].Column, t.standard[stderr].Column, t.unfinished = 0, 0, t.unfinished[:0]
	if t.Protocol != nil {
		_, _ = t.Protocol.WriteString(text) // a failure is kept for Flush to report
		_ = t.Protocol.FreshLine()
	}
}

// askTerminal returns a typed line with its newline.
func (t *Table) askTerminal() (string, error) {
	if len(t.unfinished)+t.standard[stdout].Column > longestPrompt {
		_ = t.standard[stdout].FreshLine() // a failure is kept for the next write to report
	}
	t.show()
	prompt := t.NextPrompt
	t.NextPrompt = ""
	if prompt == "" && len(t.unfinished) == 0 {
		prompt = t.Prompt
	}
	line, err := t.Terminal.ReadLine(string(t.unfinished) + prompt)
	t.Echoed(prompt + line)
	if err != nil {
		return "", err
	}
	return line + "\n", nil
}

// ReadKey returns one key from the user without waiting for Enter. If input is
// not typed, the key is the first character on the next line that is not blank space.
func (t *Table) ReadKey() (rune, error) {
	t.show()
	if t.UserInput.isTyped() {
		return t.Terminal.ReadKey()
	}
	line, err := t.UserInput.ReadLine()
	if errors.Is(err, io.EOF) {
		t.UserInput.PassEnd()
	}
	for _, r := range line {
		if r != ' ' && r != '\t' {
			return r, nil
		}
	}
	return ' ', err
}

// Run runs a command on the standard streams, and returns its exit status.
// Ctrl-C and time limits end it.
func (t *Table) Run(argv []string) (int, error) {
	for _, s := range t.open {
		_ = s.Flush() // a failure is kept for the next write to report
	}
	standard := host.Standard{In: t.standard[stdin].reader, Out: t.standard[stdout].writer, Err: t.standard[stderr].writer}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	var status int
	var err error
	go func() {
		defer close(done)
		status, err = t.Host.Run(ctx, argv, standard)
	}()
	defer func() {
		cancel()
		<-done
	}()
	Await(t.machine, done)
	return status, err
}

// UseFile calls use, which opens or reads a file; info is nil for a new one. A pipe or
// a device may keep it waiting for ever, so then Ctrl-C and time limits can end the query.
func (t *Table) UseFile(info fs.FileInfo, use func()) {
	if info == nil || info.Mode().IsRegular() {
		use()
		return
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		use()
	}()
	Await(t.machine, done)
}

// Await returns the next value from a channel. While it waits, Ctrl-C and time
// limits can end the query.
func Await[T any](m *engine.Machine, values <-chan T) T {
	ticker := time.NewTicker(moment / 4)
	defer ticker.Stop()
	for waited := waits.Of(m); ; m.Poll() {
		start := time.Now()
		select {
		case value := <-values:
			waited.Add(int64(time.Since(start)))
			return value
		case <-ticker.C:
			waited.Add(int64(time.Since(start)))
		}
	}
}

var waits = engine.NewExtension(func(*engine.Machine) *atomic.Int64 { return new(atomic.Int64) })

// WaitClock returns a function, safe on any goroutine, that tells how long m has spent in Await.
func WaitClock(m *engine.Machine) func() time.Duration {
	waited := waits.Of(m)
	return func() time.Duration { return time.Duration(waited.Load()) }
}
