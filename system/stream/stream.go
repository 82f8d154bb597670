// Package stream holds a machine's open streams (ISO 7.10). A stream does its
// own buffering, since it must count lines and columns, look ahead, and let
// Ctrl-C end a read. Its buffer always holds UTF-8, or plain bytes; any other
// encoding is converted between the buffer and the device.
package stream

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"runtime"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gprolog/system/host"
)

const bufferSize = 32 << 10

// TabWidth is the distance between tab stops.
const TabWidth = 8

// Position says how much of a stream has been read or written. Line counts
// from 1, and Column from 0.
type Position struct {
	Characters, Bytes int64
	Line, Column      int
}

// Advance moves p past text.
func (p *Position) Advance(text []byte) {
	p.Bytes += int64(len(text))
	characters, column := len(text), p.Column
	for len(text) > 0 {
		if len(text) >= 8 {
			marks := markUnusual(binary.LittleEndian.Uint64(text))
			if marks == 0 {
				text, column = text[8:], column+8
				continue
			}
			plain := bits.TrailingZeros64(marks) / 8
			text, column = text[plain:], column+plain
		}
		b := text[0]
		text = text[1:]
		switch {
		case b-' ' < utf8.RuneSelf-' ':
			column++
		case !utf8.RuneStart(b):
			characters--
		case b == '\n':
			p.Line++
			column = 0
		case b == '\r':
			column = 0
		case b == '\t':
			column += TabWidth - column%TabWidth
		case b == '\b':
			column = max(column-1, 0)
		default:
			column++
		}
	}
	p.Characters += int64(characters)
	p.Column = column
}

// markUnusual sets the top bit in the first of eight bytes that is beyond ASCII, or is
// below a space, from which subtracting a space borrows. It may mark later ones too.
func markUnusual(word uint64) uint64 {
	const eachByte = 0x0101010101010101
	return (word | (word - ' '*eachByte)) & (utf8.RuneSelf * eachByte)
}

// Stream is a source or a sink of characters or bytes.
type Stream struct {
	Position
	ID int
	// Mode is read, write, append or update.
	Mode string
	// FileName is empty unless the stream is a file.
	FileName string
	Binary   bool
	// EOFAction says what a read past the end does: error, eof_code or reset.
	EOFAction string
	// Buffering is full, line or false.
	Buffering string
	// Encoding is the name given to SetEncoding.
	Encoding string
	// LastByte is the last that was written.
	LastByte byte
	// Repositionable is false if Reposition may not be used.
	Repositionable bool
	// Newline is posix, dos or detect. Under the last two, reading characters skips
	// carriage returns; under dos, writing puts one before each newline.
	Newline string

	table *Table
	// device is the reader or the writer as it was given, and nil for a stream in memory.
	device  any
	buffer  []byte
	charged int
	input
	output
}

// IsInput reports whether s is read; if not, it is written.
func (s *Stream) IsInput() bool { return s.Mode == "read" }

// Name returns what to call an input stream in a message.
func (s *Stream) Name() string {
	switch {
	case s.FileName != "":
		return s.FileName
	case s.IsStandard():
		return "user_input"
	}
	return "text"
}

// IsStandard reports whether s is standard input, output or error.
func (s *Stream) IsStandard() bool { return s.ID < len(s.table.standard) }

// IsTerminal reports whether a person is at the other end of s.
func (s *Stream) IsTerminal() bool {
	_, _, ok := s.TerminalSize()
	return ok || s.isTyped()
}

// TerminalSize returns the size of the terminal behind s, and whether there is one.
func (s *Stream) TerminalSize() (columns, rows int, ok bool) { return host.TerminalSize(s.device) }

// charge accounts for s's buffer, now that it is to hold size bytes.
func (s *Stream) charge(size int) {
	s.table.machine.Charge(size - s.charged)
	s.charged = size
}

// SetEncoding changes the encoding of what is yet to be read or written.
func (s *Stream) SetEncoding(name string, to encoding.Encoding) error {
	if s.device == nil {
		return nil // text in memory was never encoded
	}
	err := s.Flush()
	s.Encoding = name
	if to == unicode.UTF8 {
		to = nil
	}
	switch {
	case !s.IsInput() && to == nil:
		s.encoder = nil
	case !s.IsInput():
		s.encoder = to.NewEncoder()
	case s.encoding != to:
		s.decodeRest(to)
	}
	// Offsets in the buffer are no longer offsets in the file.
	s.Repositionable = s.Repositionable && to == nil
	return err
}

func (s *Stream) decodeRest(to encoding.Encoding) {
	var rest io.Reader = bytes.NewReader(bytes.Clone(s.buffer[s.next:]))
	if s.reader != nil {
		rest = io.MultiReader(rest, s.reader)
	}
	if s.encoding != nil {
		rest = transform.NewReader(rest, s.encoding.NewEncoder())
	}
	if to != nil {
		rest = transform.NewReader(rest, to.NewDecoder())
	}
	s.reader, s.encoding, s.exhausted = rest, to, false
	s.buffer, s.next = s.buffer[:0], 0
}

// ErrNotRepositionable is the error of Reposition on a stream that does not allow it.
var ErrNotRepositionable = errors.New("the stream cannot be repositioned")

// Reposition moves s to the byte offset in p, and takes its other counts from there.
func (s *Stream) Reposition(p Position) error {
	seeker, ok := s.device.(io.Seeker)
	if !ok || !s.Repositionable {
		return ErrNotRepositionable
	}
	if err := s.Flush(); err != nil {
		return err
	}
	if _, err := seeker.Seek(p.Bytes, io.SeekStart); err != nil {
		return err
	}
	s.Position, s.buffer = p, s.buffer[:0]
	s.input = input{}
	s.reader, _ = s.device.(io.Reader)
	return nil
}

// Size returns the length in bytes of a stream that can be repositioned.
func (s *Stream) Size() (int64, error) {
	seeker, ok := s.device.(io.Seeker)
	if !ok || !s.Repositionable {
		return 0, ErrNotRepositionable
	}
	if err := s.Flush(); err != nil {
		return 0, err
	}
	here, err := seeker.Seek(0, io.SeekCurrent)
	if err != nil {
		return 0, err
	}
	size, err := seeker.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = seeker.Seek(here, io.SeekStart)
	}
	return size, err
}

// systemNewline returns the Newline of a stream that reads the system's own text.
func systemNewline() string {
	if runtime.GOOS == "windows" {
		return "detect"
	}
	return "posix"
}
