package stream

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"
)

// output is the state of a stream that is written. What has yet to reach the
// writer is in buffer; a stream in memory has no writer, and keeps it all.
type output struct {
	writer        io.Writer
	isRegularFile bool
	encoder       *encoding.Encoder // nil for UTF-8
	// failure is the first write error. Text has been lost, so every later
	// write, flush and close reports it too.
	failure error
}

// Write writes text, or bytes if s is binary.
func (s *Stream) Write(text []byte) (int, error) {
	if len(text) == 0 {
		return 0, s.failure
	}
	start := s.makeRoom(len(text))
	s.buffer = append(s.buffer, text...)
	return len(text), s.wrote(start)
}

// WriteString is Write for a string.
func (s *Stream) WriteString(text string) (int, error) {
	start := s.makeRoom(len(text))
	s.buffer = append(s.buffer, text...)
	return len(text), s.wrote(start)
}

// WriteRune writes one character.
func (s *Stream) WriteRune(r rune) (int, error) {
	start := s.makeRoom(utf8.UTFMax)
	s.buffer = utf8.AppendRune(s.buffer, r)
	return len(s.buffer) - start, s.wrote(start)
}

// WriteByte writes an ASCII character, or any byte if s is binary.
func (s *Stream) WriteByte(b byte) error {
	start := s.makeRoom(1)
	s.buffer = append(s.buffer, b)
	return s.wrote(start)
}

// FreshLine ends the current line, unless it is empty.
func (s *Stream) FreshLine() error {
	if s.Column == 0 {
		return nil
	}
	return s.WriteByte('\n')
}

// makeRoom prepares the buffer for n more bytes, and returns its length.
func (s *Stream) makeRoom(n int) int {
	if len(s.buffer)+n > cap(s.buffer) {
		s.growToWrite(n)
	}
	return len(s.buffer)
}

func (s *Stream) growToWrite(n int) {
	size := max(len(s.buffer)+n, cap(s.buffer)+cap(s.buffer)/2, 256)
	if s.writer == nil {
		s.charge(size)
	}
	s.buffer = slices.Grow(s.buffer, size-len(s.buffer))
}

// wrote accounts for the text from buffer[start] on, and sends it if it is due.
func (s *Stream) wrote(start int) error {
	text := s.buffer[start:]
	if s.Newline == "dos" && !s.Binary {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
		s.buffer = append(s.buffer[:start], text...)
	}
	s.Advance(text)
	if len(text) > 0 {
		s.LastByte = text[len(text)-1]
	}
	switch {
	case s.writer == nil:
		return nil
	case len(s.buffer) >= bufferSize:
		return s.Flush()
	case s.Buffering != "full" && (s.Buffering == "false" || bytes.IndexByte(text, '\n') >= 0):
		return s.Flush()
	case start == 0 && (s.isRegularFile || s == s.table.standard[stdout]):
		s.table.sendSoon(s)
	}
	return s.failure
}

// Flush sends all that has been written on to the device.
func (s *Stream) Flush() error {
	if s.writer == nil || len(s.buffer) == 0 {
		return s.failure
	}
	text := s.buffer
	s.buffer = text[:0]
	if cap(text) > 4*bufferSize {
		s.buffer = nil
	}
	s.table.sending(s, text)
	if s.encoder != nil {
		text = s.encode(text)
	}
	s.send(text)
	return s.failure
}

// encode converts text as far as the encoding has its characters, and notes a
// failure if that is not to the end.
func (s *Stream) encode(text []byte) []byte {
	encoded, _, err := transform.Bytes(s.encoder, text)
	if err != nil {
		s.send(encoded)
		s.failure = fmt.Errorf("the encoding %s lacks a character that was written", s.Encoding)
	}
	return encoded
}

func (s *Stream) send(data []byte) {
	if s.failure != nil {
		return
	}
	if !s.isRegularFile {
		s.table.SaveFiles() // the write may wait for ever, or end the process
	}
	_, s.failure = s.writer.Write(data)
	if gone := s.table.OnClosedPipe; gone != nil && s.IsStandard() && errors.Is(s.failure, syscall.EPIPE) {
		s.writer, s.failure = io.Discard, nil
		gone()
	}
}

// AppendRepeated appends a character n times.
func AppendRepeated(to []byte, r rune, n int) []byte {
	const spaces = "                                                                "
	if r == ' ' && n <= len(spaces) {
		return append(to, spaces[:n]...)
	}
	for range n {
		to = utf8.AppendRune(to, r)
	}
	return to
}

// Repeat writes a character n times.
func (s *Stream) Repeat(r rune, n int) error {
	for ; n > 0 && s.failure == nil; n -= bufferSize {
		count := min(n, bufferSize)
		start := s.makeRoom(count * utf8.UTFMax)
		s.buffer = AppendRepeated(s.buffer, r, count)
		if s.wrote(start) == nil && n > count {
			s.table.machine.Poll()
		}
	}
	return s.failure
}
