package builtins

// Characters, codes and bytes, one at a time (ISO 8.12 and 8.13). Outside --iso
// a binary stream may be read as text too.

import (
	"math"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/arithmetic"
	"gprolog/system/stream"
	"gprolog/system/syntax"
)

func init() {
	declare("Character input and output", []engine.Builtin{
		{
			Head: "get_char(?Char)", ISO: "8.12.1",
			Doc:     "Char is the next character of the current input, or end_of_file at its end.",
			Example: "?- open_string(\"peg\", S), set_input(S), get_char(X), close(S).\nS = '$stream'(3),\nX = p.",
			Run:     getChar,
		},
		{
			Head: "get_char(+Stream, ?Char)", ISO: "8.12.1",
			Doc:     "As get_char/1, from Stream.",
			Example: "?- open_string(\"peg\", S), get_char(S, X).\nS = '$stream'(3),\nX = p.",
			Run:     getChar,
		},
		{
			Head: "get_code(?Code)", ISO: "8.12.1",
			Doc:     "Code is the next character code of the current input, or -1 at its end.",
			Example: "?- open_string(\"peg\", S), set_input(S), get_code(X), close(S).\nS = '$stream'(3),\nX = 112.",
			Run:     getCode,
		},
		{
			Head: "get_code(+Stream, ?Code)", ISO: "8.12.1",
			Doc:     "As get_code/1, from Stream.",
			Example: "?- open_string(\"peg\", S), get_code(S, X).\nS = '$stream'(3),\nX = 112.",
			Run:     getCode,
		},
		{
			Head: "get_byte(?Byte)", ISO: "8.13.1",
			Doc:     "Byte is the next byte of the current input, or -1 at its end.",
			Example: "?- open_string(\"peg\", S), set_input(S), set_stream(S, type(binary)), get_byte(X), close(S).\nS = '$stream'(3),\nX = 112.",
			Run:     getByte,
		},
		{
			Head: "get_byte(+Stream, ?Byte)", ISO: "8.13.1",
			Doc:     "As get_byte/1, from Stream.",
			Example: "?- open_string(\"peg\", S), set_stream(S, type(binary)), get_byte(S, X).\nS = '$stream'(3),\nX = 112.",
			Run:     getByte,
		},
		{
			Head: "peek_char(?Char)", ISO: "8.12.2",
			Doc:     "Char is the next character of the current input, or end_of_file at its end. It is left unread.",
			Example: "?- open_string(\"peg\", S), set_input(S), peek_char(X), close(S).\nS = '$stream'(3),\nX = p.",
			Run:     peekChar,
		},
		{
			Head: "peek_char(+Stream, ?Char)", ISO: "8.12.2",
			Doc:     "As peek_char/1, from Stream.",
			Example: "?- open_string(\"peg\", S), peek_char(S, X).\nS = '$stream'(3),\nX = p.",
			Run:     peekChar,
		},
		{
			Head: "peek_code(?Code)", ISO: "8.12.2",
			Doc:     "Code is the next character code of the current input, or -1 at its end. It is left unread.",
			Example: "?- open_string(\"peg\", S), set_input(S), peek_code(X), close(S).\nS = '$stream'(3),\nX = 112.",
			Run:     peekCode,
		},
		{
			Head: "peek_code(+Stream, ?Code)", ISO: "8.12.2",
			Doc:     "As peek_code/1, from Stream.",
			Example: "?- open_string(\"peg\", S), peek_code(S, X).\nS = '$stream'(3),\nX = 112.",
			Run:     peekCode,
		},
		{
			Head: "peek_byte(?Byte)", ISO: "8.13.2",
			Doc:     "Byte is the next byte of the current input, or -1 at its end. It is left unread.",
			Example: "?- open_string(\"peg\", S), set_input(S), set_stream(S, type(binary)), peek_byte(X), close(S).\nS = '$stream'(3),\nX = 112.",
			Run:     peekByte,
		},
		{
			Head: "peek_byte(+Stream, ?Byte)", ISO: "8.13.2",
			Doc:     "As peek_byte/1, from Stream.",
			Example: "?- open_string(\"peg\", S), set_stream(S, type(binary)), peek_byte(S, X).\nS = '$stream'(3),\nX = 112.",
			Run:     peekByte,
		},
		{
			Head: "put_char(+Char)", ISO: "8.12.3",
			Doc:     "Writes a character.",
			Example: "?- put_char(p).\np\ntrue.",
			Run:     putChar,
		},
		{
			Head: "put_char(+Stream, +Char)", ISO: "8.12.3",
			Doc:     "Writes a character to Stream.",
			Example: "?- put_char(user_output, p).\np\ntrue.",
			Run:     putChar,
		},
		{
			Head: "put_code(+Code)", ISO: "8.12.3",
			Doc:     "Writes the character that has Code.",
			Example: "?- put_code(112).\np\ntrue.",
			Run:     putCode,
		},
		{
			Head: "put_code(+Stream, +Code)", ISO: "8.12.3",
			Doc:     "As put_code/1, to Stream.",
			Example: "?- put_code(user_output, 112).\np\ntrue.",
			Run:     putCode,
		},
		{
			Head: "put_byte(+Byte)", ISO: "8.13.3",
			Doc:     "Writes a byte to the current output, which must be binary.",
			Example: "?- open_null_stream(S), set_stream(S, type(binary)), set_output(S), put_byte(255), close(S).\nS = '$stream'(3).",
			Run:     putByte,
		},
		{
			Head: "put_byte(+Stream, +Byte)", ISO: "8.13.3",
			Doc:     "Writes a byte to a binary Stream.",
			Example: "?- open_null_stream(S), set_stream(S, type(binary)), put_byte(S, 255).\nS = '$stream'(3).",
			Run:     putByte,
		},
		{
			Head: "nl", ISO: "8.12.3",
			Doc:     "Starts a new line.",
			Example: "?- write(a), nl, write(b).\na\nb\ntrue.",
			Run:     newLine,
		},
		{
			Head: "nl(+Stream)", ISO: "8.12.3",
			Doc:     "Starts a new line on Stream.",
			Example: "?- write(a), nl(user_output), write(b).\na\nb\ntrue.",
			Run:     newLine,
		},
		{
			Head:    "tab(+Count)",
			Doc:     "Writes Count spaces. Count may be an expression.",
			Example: "?- write(a), tab(1+2), write(b).\na   b\ntrue.",
			Run:     tab,
		},
		{
			Head:    "tab(+Stream, +Count)",
			Doc:     "As tab/1, to Stream.",
			Example: "?- write(a), tab(user_output, 2), write(b).\na  b\ntrue.",
			Run:     tab,
		},
	})
}

// endOfInput is the code that is read at the end of a stream.
const endOfInput = -1

// get reads a character, or from a binary stream a byte.
func (p port) get() rune {
	if b, ok := p.ReadPlain(); ok {
		return rune(b)
	}
	if p.Binary {
		b, err := p.ReadByte()
		if p.passed(err) {
			return endOfInput
		}
		return rune(b)
	}
	r, size, err := p.ReadRune()
	if p.passed(err) {
		return endOfInput
	}
	return p.valid(r, size)
}

// peek is get, and leaves what it returns unread.
func (p port) peek() rune {
	if p.Binary {
		b, err := p.PeekByte()
		if p.reached(err) {
			return endOfInput
		}
		return rune(b)
	}
	r, size, err := p.PeekRune()
	if p.reached(err) {
		return endOfInput
	}
	return p.valid(r, size)
}

func (p port) valid(r rune, size int) rune {
	if r == utf8.RuneError && size == 1 {
		p.raise(stream.ErrEncoding)
	}
	return r
}

// put writes a character, or to a binary stream a byte.
func (p port) put(r rune) bool {
	if !p.Binary {
		return p.wrote(p.WriteRune(r))
	}
	if r > math.MaxUint8 {
		p.call.RepresentationError("byte")
	}
	return p.check(p.WriteByte(byte(r)))
}

func getChar(c *engine.Call) bool  { return inputChar(c, port.get) }
func peekChar(c *engine.Call) bool { return inputChar(c, port.peek) }
func getCode(c *engine.Call) bool  { return inputCode(c, port.get) }
func peekCode(c *engine.Call) bool { return inputCode(c, port.peek) }
func getByte(c *engine.Call) bool  { return inputByte(c, port.get) }
func peekByte(c *engine.Call) bool { return inputByte(c, port.peek) }

func inputChar(c *engine.Call, read func(port) rune) bool {
	char := c.Arg(lastArg(c))
	if !char.IsVar() && char != syntax.EndOfFile && (!char.IsAtom() || c.AtomLength(char) != 1) {
		c.TypeError("in_character", char)
	}
	r := read(source(c, 1))
	if r == endOfInput {
		return c.Unify(char, syntax.EndOfFile)
	}
	return c.Unify(char, c.Char(r))
}

func inputCode(c *engine.Call, read func(port) rune) bool {
	code := c.Arg(lastArg(c))
	if !code.IsVar() && (c.MustInt(code) < endOfInput || c.MustInt(code) > utf8.MaxRune) {
		c.RepresentationError("in_character_code")
	}
	return c.Unify(code, engine.SmallInt(read(source(c, 1))))
}

func isByte(c engine.Cell) bool {
	return c.IsSmallInt() && 0 <= c.SmallInt() && c.SmallInt() <= math.MaxUint8
}

func inputByte(c *engine.Call, read func(port) rune) bool {
	b := c.Arg(lastArg(c))
	if !b.IsVar() && !isByte(b) && b != engine.SmallInt(endOfInput) {
		c.TypeError("in_byte", b)
	}
	return c.Unify(b, engine.SmallInt(read(portArg(c, lastArg(c)-1, true).forBytes())))
}

// looseChar returns the character that c stands for: as a code, or as a text of
// one character such as a, "a" or [97].
func looseChar(m *engine.Machine, c engine.Cell) rune {
	if m.IsInteger(c) {
		return mustCode(m, c)
	}
	if text, ok := tryText(m, c); ok && utf8.RuneCountInString(text) == 1 {
		r, _ := utf8.DecodeRuneInString(text)
		return r
	}
	return mustChar(m, c)
}

func putChar(c *engine.Call) bool {
	p, char := sink(c, 1), c.Arg(lastArg(c))
	if c.ISO || char.IsAtom() {
		return p.put(mustChar(c.Machine, char))
	}
	return p.put(looseChar(c.Machine, char))
}

func putCode(c *engine.Call) bool { return sink(c, 1).put(mustCode(c.Machine, c.Arg(lastArg(c)))) }

func putByte(c *engine.Call) bool {
	b := c.Arg(lastArg(c))
	if !isByte(b) {
		c.TypeError("byte", b)
	}
	return portArg(c, lastArg(c)-1, false).forBytes().put(rune(b.SmallInt()))
}

func newLine(c *engine.Call) bool { return sink(c, 0).put('\n') }

func tab(c *engine.Call) bool {
	p := sink(c, 1)
	return p.check(p.Repeat(' ', c.MustInt(arithmetic.Evaluate(c.Machine, c.Arg(lastArg(c))))))
}
