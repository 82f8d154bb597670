package io

// Characters, codes and bytes, one at a time (ISO 8.12 and 8.13). Outside --iso
// a binary stream may be read as text too.

import (
	"math"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/arithmetic"
	"gprolog/system/stream"
	"gprolog/system/syntax"
	"gprolog/system/textform"
)

func getChar(c *engine.Call) bool  { return inputChar(c, stream.Port.Get) }
func peekChar(c *engine.Call) bool { return inputChar(c, stream.Port.Peek) }
func getCode(c *engine.Call) bool  { return inputCode(c, stream.Port.Get) }
func peekCode(c *engine.Call) bool { return inputCode(c, stream.Port.Peek) }
func getByte(c *engine.Call) bool  { return inputByte(c, stream.Port.Get) }
func peekByte(c *engine.Call) bool { return inputByte(c, stream.Port.Peek) }

func inputChar(c *engine.Call, read func(stream.Port) rune) bool {
	char := c.Arg(argument.Last(c))
	if !char.IsVar() && char != syntax.EndOfFile && (!char.IsAtom() || c.AtomLength(char) != 1) {
		c.TypeError("in_character", char)
	}
	r := read(stream.Source(c, 1))
	if r == stream.EndOfInput {
		return c.Unify(char, syntax.EndOfFile)
	}
	return c.Unify(char, c.Char(r))
}

func inputCode(c *engine.Call, read func(stream.Port) rune) bool {
	code := c.Arg(argument.Last(c))
	if !code.IsVar() && (c.MustInt(code) < stream.EndOfInput || c.MustInt(code) > utf8.MaxRune) {
		c.RepresentationError("in_character_code")
	}
	return c.Unify(code, engine.SmallInt(read(stream.Source(c, 1))))
}

func isByte(c engine.Cell) bool {
	return c.IsSmallInt() && 0 <= c.SmallInt() && c.SmallInt() <= math.MaxUint8
}

func inputByte(c *engine.Call, read func(stream.Port) rune) bool {
	b := c.Arg(argument.Last(c))
	if !b.IsVar() && !isByte(b) && b != engine.SmallInt(stream.EndOfInput) {
		c.TypeError("in_byte", b)
	}
	return c.Unify(b, engine.SmallInt(read(stream.PortArg(c, argument.Last(c)-1, true).ForBytes())))
}

// looseChar returns the character that c stands for: as a code, or as a text of
// one character such as a, "a" or [97].
func looseChar(m *engine.Machine, c engine.Cell) rune {
	if m.IsInteger(c) {
		return textform.MustCode(m, c)
	}
	if text, ok := textform.Try(m, c); ok && utf8.RuneCountInString(text) == 1 {
		r, _ := utf8.DecodeRuneInString(text)
		return r
	}
	return textform.MustChar(m, c)
}

func putChar(c *engine.Call) bool {
	p, char := stream.Sink(c, 1), c.Arg(argument.Last(c))
	if c.ISO || char.IsAtom() {
		return p.Put(textform.MustChar(c.Machine, char))
	}
	return p.Put(looseChar(c.Machine, char))
}

func putCode(c *engine.Call) bool {
	return stream.Sink(c, 1).Put(textform.MustCode(c.Machine, c.Arg(argument.Last(c))))
}

func putByte(c *engine.Call) bool {
	b := c.Arg(argument.Last(c))
	if !isByte(b) {
		c.TypeError("byte", b)
	}
	return stream.PortArg(c, argument.Last(c)-1, false).ForBytes().Put(rune(b.SmallInt()))
}

func newLine(c *engine.Call) bool { return stream.Sink(c, 0).Put('\n') }

func tab(c *engine.Call) bool {
	p := stream.Sink(c, 1)
	return p.Check(p.Repeat(' ', c.MustInt(arithmetic.Evaluate(c.Machine, c.Arg(argument.Last(c))))))
}

var characterIOBuiltins = []engine.Builtin{
	{
		Head: "get_char(?Char)", ISO: "8.12.1",
		Doc:     "Char is the next character of the current input, or end_of_file at its end.",
		Example: "?- open_string(\"peg\", S), set_input(S), get_char(X), close(S).\nS = '$stream'(3),\nX = p.",
		Effect:  engine.Lasting,
		Run:     getChar,
	},
	{
		Head: "get_char(+Stream, ?Char)", ISO: "8.12.1",
		Doc:     "As get_char/1, from Stream.",
		Example: "?- open_string(\"peg\", S), get_char(S, X).\nS = '$stream'(3),\nX = p.",
		Effect:  engine.Lasting,
		Run:     getChar,
	},
	{
		Head: "get_code(?Code)", ISO: "8.12.1",
		Doc:     "Code is the next character code of the current input, or -1 at its end.",
		Example: "?- open_string(\"peg\", S), set_input(S), get_code(X), close(S).\nS = '$stream'(3),\nX = 112.",
		Effect:  engine.Lasting,
		Run:     getCode,
	},
	{
		Head: "get_code(+Stream, ?Code)", ISO: "8.12.1",
		Doc:     "As get_code/1, from Stream.",
		Example: "?- open_string(\"peg\", S), get_code(S, X).\nS = '$stream'(3),\nX = 112.",
		Effect:  engine.Lasting,
		Run:     getCode,
	},
	{
		Head: "get_byte(?Byte)", ISO: "8.13.1",
		Doc:     "Byte is the next byte of the current input, or -1 at its end.",
		Example: "?- open_string(\"peg\", S), set_input(S), set_stream(S, type(binary)), get_byte(X), close(S).\nS = '$stream'(3),\nX = 112.",
		Effect:  engine.Lasting,
		Run:     getByte,
	},
	{
		Head: "get_byte(+Stream, ?Byte)", ISO: "8.13.1",
		Doc:     "As get_byte/1, from Stream.",
		Example: "?- open_string(\"peg\", S), set_stream(S, type(binary)), get_byte(S, X).\nS = '$stream'(3),\nX = 112.",
		Effect:  engine.Lasting,
		Run:     getByte,
	},
	{
		Head: "peek_char(?Char)", ISO: "8.12.2",
		Doc:     "Char is the next character of the current input, or end_of_file at its end. It is left unread.",
		Example: "?- open_string(\"peg\", S), set_input(S), peek_char(X), close(S).\nS = '$stream'(3),\nX = p.",
		Effect:  engine.Lasting,
		Run:     peekChar,
	},
	{
		Head: "peek_char(+Stream, ?Char)", ISO: "8.12.2",
		Doc:     "As peek_char/1, from Stream.",
		Example: "?- open_string(\"peg\", S), peek_char(S, X).\nS = '$stream'(3),\nX = p.",
		Effect:  engine.Lasting,
		Run:     peekChar,
	},
	{
		Head: "peek_code(?Code)", ISO: "8.12.2",
		Doc:     "Code is the next character code of the current input, or -1 at its end. It is left unread.",
		Example: "?- open_string(\"peg\", S), set_input(S), peek_code(X), close(S).\nS = '$stream'(3),\nX = 112.",
		Effect:  engine.Lasting,
		Run:     peekCode,
	},
	{
		Head: "peek_code(+Stream, ?Code)", ISO: "8.12.2",
		Doc:     "As peek_code/1, from Stream.",
		Example: "?- open_string(\"peg\", S), peek_code(S, X).\nS = '$stream'(3),\nX = 112.",
		Effect:  engine.Lasting,
		Run:     peekCode,
	},
	{
		Head: "peek_byte(?Byte)", ISO: "8.13.2",
		Doc:     "Byte is the next byte of the current input, or -1 at its end. It is left unread.",
		Example: "?- open_string(\"peg\", S), set_input(S), set_stream(S, type(binary)), peek_byte(X), close(S).\nS = '$stream'(3),\nX = 112.",
		Effect:  engine.Lasting,
		Run:     peekByte,
	},
	{
		Head: "peek_byte(+Stream, ?Byte)", ISO: "8.13.2",
		Doc:     "As peek_byte/1, from Stream.",
		Example: "?- open_string(\"peg\", S), set_stream(S, type(binary)), peek_byte(S, X).\nS = '$stream'(3),\nX = 112.",
		Effect:  engine.Lasting,
		Run:     peekByte,
	},
	{
		Head: "put_char(+Char)", ISO: "8.12.3",
		Doc:     "Writes a character.",
		Example: "?- put_char(p).\np\ntrue.",
		Effect:  engine.Pure,
		Run:     putChar,
	},
	{
		Head: "put_char(+Stream, +Char)", ISO: "8.12.3",
		Doc:     "Writes a character to Stream.",
		Example: "?- put_char(user_output, p).\np\ntrue.",
		Effect:  engine.Writes,
		Run:     putChar,
	},
	{
		Head: "put_code(+Code)", ISO: "8.12.3",
		Doc:     "Writes the character that has Code.",
		Example: "?- put_code(112).\np\ntrue.",
		Effect:  engine.Pure,
		Run:     putCode,
	},
	{
		Head: "put_code(+Stream, +Code)", ISO: "8.12.3",
		Doc:     "As put_code/1, to Stream.",
		Example: "?- put_code(user_output, 112).\np\ntrue.",
		Effect:  engine.Writes,
		Run:     putCode,
	},
	{
		Head: "put_byte(+Byte)", ISO: "8.13.3",
		Doc:     "Writes a byte to the current output, which must be binary.",
		Example: "?- open_null_stream(S), set_stream(S, type(binary)), set_output(S), put_byte(255), close(S).\nS = '$stream'(3).",
		Effect:  engine.Writes,
		Run:     putByte,
	},
	{
		Head: "put_byte(+Stream, +Byte)", ISO: "8.13.3",
		Doc:     "Writes a byte to a binary Stream.",
		Example: "?- open_null_stream(S), set_stream(S, type(binary)), put_byte(S, 255).\nS = '$stream'(3).",
		Effect:  engine.Writes,
		Run:     putByte,
	},
	{
		Head: "nl", ISO: "8.12.3",
		Doc:     "Starts a new line.",
		Example: "?- write(a), nl, write(b).\na\nb\ntrue.",
		Effect:  engine.Pure,
		Run:     newLine,
	},
	{
		Head: "nl(+Stream)", ISO: "8.12.3",
		Doc:     "Starts a new line on Stream.",
		Example: "?- write(a), nl(user_output), write(b).\na\nb\ntrue.",
		Effect:  engine.Writes,
		Run:     newLine,
	},
	{
		Head:    "tab(+Count)",
		Doc:     "Writes Count spaces. Count may be an expression.",
		Example: "?- write(a), tab(1+2), write(b).\na   b\ntrue.",
		Effect:  engine.Pure,
		Run:     tab,
	},
	{
		Head:    "tab(+Stream, +Count)",
		Doc:     "As tab/1, to Stream.",
		Example: "?- write(a), tab(user_output, 2), write(b).\na  b\ntrue.",
		Effect:  engine.Writes,
		Run:     tab,
	},
}
