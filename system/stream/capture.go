package stream

import (
	"strings"
	"unsafe"
)

// Output that goes to memory, as for with_output_to/2.

// Collect returns what write writes to the stream that it is given, which no
// program can name. The text counts against the memory limit as it grows.
func (t *Table) Collect(write func(*Stream)) string { return strings.Clone(t.Borrow(write)) }

// Borrow is Collect for a text that lasts only until the next is collected.
func (t *Table) Borrow(write func(*Stream)) string {
	var s *Stream
	if last := len(t.spares) - 1; last >= 0 {
		s, t.spares = t.spares[last], t.spares[:last]
		s.ID, s.Position, s.Binary, s.LastByte, s.buffer = 0, Position{Line: 1}, false, 0, s.buffer[:0]
	} else {
		s = t.newStream("write", nil)
	}
	defer func() {
		s.charge(0)
		if cap(s.buffer) <= bufferSize {
			t.spares = append(t.spares, s)
		}
	}()
	write(s)
	return unsafe.String(unsafe.SliceData(s.buffer), len(s.buffer))
}

// BorrowOutput is Borrow for what run writes to the current output.
func (t *Table) BorrowOutput(run func()) string {
	return t.Borrow(func(s *Stream) {
		defer t.forget(t.add(s))
		t.Redirect(s, run)
	})
}

// Discarding drops what run writes to the current output.
func (t *Table) Discarding(run func()) {
	sink := t.AddSink()
	defer func() { _ = t.CloseStream(sink) }() // a sink cannot fail
	t.Redirect(sink, run)
}

// Redirect makes s the current output while run runs.
func (t *Table) Redirect(s *Stream, run func()) {
	outer := t.Output
	defer func() {
		t.Output = t.UserOutput
		if t.IsOpen(outer) {
			t.Output = outer
		}
	}()
	t.Output = s
	run()
}
