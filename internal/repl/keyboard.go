package repl

// Everything typed passes through one buffer, whether the line editor takes it or
// a prompt for one key does, so nothing typed ahead or pasted is lost between them.

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"strings"
	"sync/atomic"
	"unicode"
)

const (
	controlA = 0x01
	controlC = 0x03
	controlD = 0x04
	controlE = 0x05
	controlZ = 0x1a
	escape   = 0x1b

	deleteKey = "\x1b[3~"
)

type keyboard struct {
	*bufio.Reader
	// afterReturn is set when a line feed would be the second half of CR LF.
	afterReturn bool
	// arrival is closed when the goroutine that expect started is done with the Reader.
	arrival chan struct{}
	failure error // what that goroutine got in place of a key
	// ending is done when the process is to end, which is the end of the input.
	ending context.Context
	// deleting is set when the editor's next Ctrl-D is really the Delete key.
	deleting atomic.Bool
	// suspend is called for Ctrl-Z, while no read is waiting that could take the shell's input.
	suspend func()
}

// expect returns a channel that is closed once a key, or an error, has arrived.
func (k *keyboard) expect() <-chan struct{} {
	if k.arrival == nil {
		arrival := make(chan struct{})
		k.arrival = arrival
		go func() {
			defer close(arrival)
			_, k.failure = k.Peek(1)
		}()
	}
	return k.arrival
}

// reclaim waits until something has arrived and the Reader is free to use.
func (k *keyboard) reclaim() error {
	if k.arrival != nil || k.Buffered() == 0 {
		select {
		case <-k.expect():
			k.arrival = nil
			return k.failure
		case <-k.ending.Done():
		}
	}
	if k.ending.Err() != nil {
		return io.EOF
	}
	return nil
}

// wait blocks until there is a key, and returns all that has arrived.
func (k *keyboard) wait() ([]byte, error) {
	for {
		if err := k.reclaim(); err != nil {
			return nil, err
		}
		next, _ := k.Peek(1) // it has arrived
		// The line editor would take NUL for the end of the input.
		skip := next[0] == 0 || next[0] == '\n' && k.afterReturn
		k.afterReturn = false
		if !skip {
			return k.Peek(k.Buffered())
		}
		k.take(1)
	}
}

// take drops n bytes that have arrived.
func (k *keyboard) take(n int) {
	taken, _ := k.Peek(n) // they are in the buffer
	k.afterReturn = bytes.HasSuffix(taken, []byte{'\r'})
	_, _ = k.Discard(n)
}

// wholeLine returns the first line in arrived, if it has ended and holds no
// editing key. A line that arrives all at once has been pasted.
func wholeLine(arrived []byte) (line string, ok bool) {
	end := bytes.IndexAny(arrived, "\r\n")
	if end < 0 {
		return "", false
	}
	line = string(arrived[:end])
	return line, !strings.ContainsFunc(line, func(r rune) bool { return r != '\t' && unicode.IsControl(r) })
}

// Read gives the line editor one byte at a time, since it would keep any more.
func (k *keyboard) Read(into []byte) (int, error) {
	arrived, err := k.wait()
	if err != nil {
		return 0, err
	}
	key, length := arrived[0], 1
	if key == '\t' && len(bytes.TrimLeft(arrived, "\t")) > 0 {
		key = ' ' // it was pasted, and asks for no completion
	}
	// The editor does not know Home and End as tmux and rxvt send them.
	switch string(arrived[:min(len(arrived), 4)]) {
	case "\x1b[1~", "\x1b[7~":
		key, length = controlA, 4
	case "\x1b[4~", "\x1b[8~":
		key, length = controlE, 4
	case deleteKey:
		key, length = controlD, 4
		k.deleting.Store(true)
	}
	k.take(length)
	if key == controlZ {
		k.suspend()
	}
	into[0] = key
	return 1, nil
}

func (*keyboard) Close() error { return nil }
