package stream

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// input is the state of a stream that is read. What is unread is buffer[next:].
type input struct {
	reader   io.Reader
	encoding encoding.Encoding // nil for UTF-8
	next     int
	// exhausted is set when the reader has said that it has no more; past, when
	// the program has been told so.
	exhausted, past bool
	// mayBlock marks a reader that can wait without end, such as a pipe. One
	// goroutine at a time reads it; if Ctrl-C ends the wait, the next read takes
	// over that goroutine's result.
	mayBlock bool
	arriving chan chunk
}

type chunk struct {
	data []byte
	err  error
}

// ErrPastEnd is the error of reading on after the end, under eof_action(error).
var ErrPastEnd = errors.New("the end of the stream has been read already")

// ErrEncoding is the error of reading bytes that are not a character.
var ErrEncoding = errors.New("this text is not UTF-8; save it as UTF-8, or open it with an option such as encoding(iso_latin_1)")

// fill adds at least one byte to the buffer, or returns an error such as io.EOF.
func (s *Stream) fill() error {
	switch {
	case s.past && s.EOFAction == "error":
		return ErrPastEnd
	case s.exhausted:
		return io.EOF
	}
	s.table.machine.Poll()
	if s.next > 0 {
		s.buffer, s.next = s.buffer[:copy(s.buffer, s.buffer[s.next:])], 0
	}
	if need := len(s.buffer) + bufferSize; need > s.charged {
		s.charge(need)
		s.grow(need)
	}
	before := len(s.buffer)
	var err error
	for err == nil && len(s.buffer) == before {
		err = s.receive()
	}
	s.exhausted = errors.Is(err, io.EOF)
	if len(s.buffer) > before {
		return nil
	}
	return err
}

// grow gives the buffer room for size bytes. Its sizes double up to the stack
// limit, so that all of them together take at most twice that much address space.
func (s *Stream) grow(size int) {
	const fewBuffers = 1 << 20
	if size <= max(cap(s.buffer), fewBuffers) {
		return
	}
	room := int(s.table.machine.StackLimit()) + fewBuffers
	for room/2 >= size {
		room /= 2
	}
	s.buffer = append(make([]byte, 0, max(room, size)), s.buffer...)
}

func (s *Stream) receive() error {
	if s.isTyped() {
		line, err := s.table.askTerminal()
		s.buffer = append(s.buffer, line...)
		return err
	}
	if s.reader == nil {
		return io.EOF
	}
	if !s.mayBlock {
		s.buffer = slices.Grow(s.buffer, bufferSize)
		n, err := s.reader.Read(s.buffer[len(s.buffer):][:bufferSize])
		s.buffer = s.buffer[:len(s.buffer)+n]
		return err
	}
	s.table.show()
	if s.arriving == nil {
		s.arriving = make(chan chunk, 1)
		go func(reader io.Reader, arriving chan<- chunk) {
			data := make([]byte, bufferSize)
			n, err := reader.Read(data)
			arriving <- chunk{data[:n], err}
		}(s.reader, s.arriving)
	}
	arrived := Await(s.table.machine, s.arriving)
	s.arriving, s.buffer = nil, append(s.buffer, arrived.data...)
	return arrived.err
}

func (s *Stream) isTyped() bool { return s.table.Terminal != nil && s == s.table.standard[stdin] }

// PeekRune returns the next character and its size, and leaves it unread. For a
// byte that starts no character it returns utf8.RuneError and 1.
func (s *Stream) PeekRune() (r rune, size int, err error) {
	for {
		for !utf8.FullRune(s.buffer[s.next:]) {
			if err := s.fill(); err != nil {
				if s.next == len(s.buffer) {
					return 0, 0, err
				}
				break
			}
		}
		r, size = utf8.DecodeRune(s.buffer[s.next:])
		if !s.Hides(r) {
			return r, size, nil
		}
		s.next++
		s.Bytes++
	}
}

// Hides reports whether a character of the device is left out of what is read.
func (s *Stream) Hides(r rune) bool { return r == '\r' && s.Newline != "posix" && !s.Binary }

// visible returns text without what s hides.
func (s *Stream) visible(text []byte) string {
	if s.Hides('\r') {
		return strings.ReplaceAll(string(text), "\r", "")
	}
	return string(text)
}

// ReadPlain reads the next character if it is printable ASCII and has arrived,
// which is the usual case and the quickest to count.
func (s *Stream) ReadPlain() (byte, bool) {
	if s.next >= len(s.buffer) || s.buffer[s.next]-' ' >= utf8.RuneSelf-' ' {
		return 0, false
	}
	s.next++
	s.Characters++
	s.Bytes++
	s.Column++
	return s.buffer[s.next-1], true
}

// ReadRune is PeekRune, and moves past the character.
func (s *Stream) ReadRune() (r rune, size int, err error) {
	if r, size, err = s.PeekRune(); err == nil {
		s.take(size)
	}
	return r, size, err
}

func (s *Stream) take(n int) []byte {
	taken := s.buffer[s.next : s.next+n]
	s.next += n
	s.Advance(taken)
	return taken
}

// PeekByte returns the next byte, and leaves it unread.
func (s *Stream) PeekByte() (byte, error) {
	if s.next == len(s.buffer) {
		if err := s.fill(); err != nil {
			return 0, err
		}
	}
	return s.buffer[s.next], nil
}

// ReadByte returns the next byte.
func (s *Stream) ReadByte() (byte, error) {
	b, err := s.PeekByte()
	if err == nil {
		s.take(1)
	}
	return b, err
}

// ReadLine returns the next line with its newline, which the last may lack. The
// error is io.EOF only if there is no text at all.
func (s *Stream) ReadLine() (string, error) {
	return s.ReadThrough(func(text []byte) int {
		if i := bytes.IndexByte(text, '\n'); i >= 0 {
			return i + 1
		}
		return -1
	})
}

// ReadThrough reads up to a place that end finds, or else to the end of the
// stream. It shows end each new run of whole characters; end returns how many
// of those bytes to take, or -1 for all of them and more.
func (s *Stream) ReadThrough(end func([]byte) int) (string, error) {
	n, err := s.scan(end)
	return s.visible(s.take(n)), err
}

// PeekThrough is ReadThrough, and leaves the text unread.
func (s *Stream) PeekThrough(end func([]byte) int) (string, error) {
	n, err := s.scan(end)
	return s.visible(s.buffer[s.next : s.next+n]), err
}

func (s *Stream) scan(end func([]byte) int) (int, error) {
	for scanned := 0; ; {
		run := wholeCharacters(s.buffer[s.next+scanned:])
		if n := end(run); n >= 0 {
			return scanned + n, nil
		}
		scanned += len(run)
		if err := s.fill(); errors.Is(err, io.EOF) && s.next < len(s.buffer) {
			return len(s.buffer) - s.next, nil
		} else if err != nil {
			return 0, err
		}
	}
}

// wholeCharacters drops a character whose last bytes have yet to arrive.
func wholeCharacters(text []byte) []byte {
	for i := len(text) - 1; i >= max(len(text)-utf8.UTFMax, 0); i-- {
		if utf8.RuneStart(text[i]) && !utf8.FullRune(text[i:]) {
			return text[:i]
		}
	}
	return text
}

// Ahead returns some of the unread text from offset on. It returns more the
// further it is asked to look, so that a short term costs little and a long one
// few calls. The text counts against the memory limit, so no term is endless.
func (s *Stream) Ahead(offset int) ([]byte, error) {
	const usualTerm = 256
	for {
		rest := s.buffer[s.next+offset:]
		if run := wholeCharacters(rest[:min(len(rest), usualTerm+offset)]); len(run) > 0 {
			return run, nil
		}
		if err := s.fill(); errors.Is(err, io.EOF) && len(rest) > 0 {
			return s.buffer[s.next+offset:], nil
		} else if err != nil {
			return nil, err
		}
	}
}

// Pending returns what has arrived and is not yet read.
func (s *Stream) Pending() string { return string(s.buffer[s.next:]) }

// Skip reads n bytes that Ahead has shown.
func (s *Stream) Skip(n int) { s.take(n) }

// Skipped returns the text of the latest Skip, which started at from.
func (s *Stream) Skipped(from Position) string {
	return string(s.buffer[s.next-int(s.Bytes-from.Bytes) : s.next])
}

// Unread puts text in front of what is yet to be read.
func (s *Stream) Unread(text string) {
	if len(text) <= s.next {
		s.next -= len(text)
		copy(s.buffer[s.next:], text)
	} else {
		s.buffer, s.next = append([]byte(text), s.buffer[s.next:]...), 0
	}
}

// Discard drops what has arrived but has not been read, an end of input included.
func (s *Stream) Discard() { s.next, s.exhausted, s.past = len(s.buffer), false, false }

// PassEnd notes that the program has been told of the end of the stream.
func (s *Stream) PassEnd() {
	s.past = s.EOFAction != "reset"
	s.exhausted = s.past
}

// EndOfStream returns not, at or past. It does not wait for input to find out.
func (s *Stream) EndOfStream() string {
	if s.past {
		return "past"
	}
	if !s.mayBlock && !s.isTyped() {
		_, _ = s.PeekByte() // a fault shows again at the next read
	}
	if s.exhausted && s.next == len(s.buffer) {
		return "at"
	}
	return "not"
}

// SkipByteOrderMark moves past a byte order mark at the start of s, and takes up
// the encoding that it stands for. It reports whether there was one.
func (s *Stream) SkipByteOrderMark() bool {
	if s.mayBlock {
		return false
	}
	if _, err := s.PeekByte(); err != nil {
		return false // a fault shows again at the next read
	}
	for _, known := range []struct {
		mark, name string
		encoding   encoding.Encoding
	}{
		{"\xef\xbb\xbf", "utf8", unicode.UTF8},
		{"\xff\xfe", "utf16le", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{"\xfe\xff", "utf16be", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	} {
		if bytes.HasPrefix(s.buffer, []byte(known.mark)) {
			s.next, s.Bytes = len(known.mark), int64(len(known.mark))
			return s.SetEncoding(known.name, known.encoding) == nil
		}
	}
	return false
}
