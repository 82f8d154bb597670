package stream

import (
	"math"
	"unicode/utf8"
)

// EndOfInput is the code that is read at the end of a stream.
const EndOfInput = -1

// Get reads a character, or from a binary stream a byte.
func (p Port) Get() rune {
	if b, ok := p.ReadPlain(); ok {
		return rune(b)
	}
	if p.Binary {
		b, err := p.ReadByte()
		if p.Passed(err) {
			return EndOfInput
		}
		return rune(b)
	}
	r, size, err := p.ReadRune()
	if p.Passed(err) {
		return EndOfInput
	}
	return p.valid(r, size)
}

// Peek is Get, and leaves what it returns unread.
func (p Port) Peek() rune {
	if p.Binary {
		b, err := p.PeekByte()
		if p.Reached(err) {
			return EndOfInput
		}
		return rune(b)
	}
	r, size, err := p.PeekRune()
	if p.Reached(err) {
		return EndOfInput
	}
	return p.valid(r, size)
}

func (p Port) valid(r rune, size int) rune {
	if r == utf8.RuneError && size == 1 {
		p.Raise(ErrEncoding)
	}
	return r
}

// Put writes a character, or to a binary stream a byte.
func (p Port) Put(r rune) bool {
	if !p.Binary {
		return p.Wrote(p.WriteRune(r))
	}
	if r > math.MaxUint8 {
		p.Call.RepresentationError("byte")
	}
	return p.Check(p.WriteByte(byte(r)))
}

// Text returns the result of a read as characters; at the end of the stream it is empty.
func (p Port) Text(read string, err error) string {
	switch {
	case p.Passed(err):
	case p.Binary:
		characters := make([]rune, len(read))
		for i := range characters {
			characters[i] = rune(read[i])
		}
		return string(characters)
	case !utf8.ValidString(read):
		p.Raise(ErrEncoding)
	}
	return read
}
