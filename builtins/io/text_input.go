package io

// Reading lines and longer runs of text, which is much faster than a character at a time.

import (
	"strings"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/system/syntax"
	"gprolog/system/textform"
)

func readLine(c *engine.Call, makeText func(string) engine.Cell) bool {
	p := stream.Source(c, 1)
	line := p.Text(p.ReadLine())
	if line == "" {
		return c.UnifyArg(1, syntax.EndOfFile)
	}
	return c.UnifyArg(1, makeText(strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")))
}

// after finds the place that is n characters on, for ReadThrough.
func after(p stream.Port, n int) func([]byte) int {
	return func(text []byte) int {
		at := 0
		for n > 0 && at < len(text) {
			r, size := rune(text[at]), 1
			if !p.Binary {
				r, size = utf8.DecodeRune(text[at:])
			}
			at += size
			if !p.Hides(r) {
				n--
			}
		}
		if n > 0 {
			return -1
		}
		return at
	}
}

func readString(c *engine.Call) bool {
	p, limit := stream.Source(c, 2), engine.MaxSmallInt
	if !c.Arg(1).IsVar() {
		limit = c.IntArg(1)
		if limit < 0 {
			c.TypeError("not_less_than_zero", c.Arg(1))
		}
	}
	text := p.Text(p.ReadThrough(after(p, limit)))
	return (!c.Arg(1).IsVar() || c.UnifyInt(1, utf8.RuneCountInString(text))) && c.UnifyArg(2, c.NewString(text))
}

func readField(c *engine.Call) bool {
	p, separators, pad := stream.Source(c, 4), textform.Of(c.Machine, c.Arg(1)), textform.Of(c.Machine, c.Arg(2))
	r := p.Get()
	for r != stream.EndOfInput && strings.ContainsRune(pad, r) {
		r = p.Get()
	}
	field := stream.Of(c.Machine).Collect(func(field *stream.Stream) {
		for out := (stream.Port{Stream: field, Call: c}); r != stream.EndOfInput && !strings.ContainsRune(separators, r); r = p.Get() {
			out.Put(r)
		}
	})
	return c.UnifyInt(3, int(r)) && c.UnifyArg(4, c.NewString(strings.TrimRight(field, pad)))
}

var textInputBuiltins = []engine.Builtin{
	{
		Head:    "read_line_to_string(+Stream, -Line)",
		Doc:     "Line is the next line of Stream without its ending, or end_of_file.",
		Example: "?- open_string(\"one\\ntwo\", S), read_line_to_string(S, L).\nS = '$stream'(3),\nL = \"one\".",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return readLine(c, c.NewString) },
	},
	{
		Head:    "read_line_to_codes(+Stream, -Line)",
		Doc:     "As read_line_to_string/2, as a list of codes.",
		Example: "?- open_string(\"ab\\nc\", S), read_line_to_codes(S, L).\nS = '$stream'(3),\nL = [97, 98].",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			return readLine(c, func(line string) engine.Cell { return textform.CodeList(c.Machine, line, engine.Nil) })
		},
	},
	{
		Head:    "read_line_to_codes(+Stream, -Line, ?Tail)",
		Doc:     "Line has the codes of the next line with its newline, and then Tail. At the end of Stream, Tail is [].",
		Example: "?- open_string(\"a\\nb\", S), read_line_to_codes(S, L, []).\nS = '$stream'(3),\nL = [97, 10].",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			p := stream.Source(c, 2)
			line := p.Text(p.ReadLine())
			return (strings.HasSuffix(line, "\n") || c.UnifyArg(2, engine.Nil)) && c.UnifyArg(1, textform.CodeList(c.Machine, line, c.Arg(2)))
		},
	},
	{
		Head:    "read_string(+Stream, ?Length, -String)",
		Doc:     "String has the next Length characters of Stream, or if Length is unbound all that are left.",
		Example: "?- open_string(\"peg hole\", S), read_string(S, 3, T).\nS = '$stream'(3),\nT = \"peg\".",
		Effect:  engine.Lasting,
		Run:     readString,
	},
	{
		Head:    "read_string(+Stream, +Separators, +Pad, -End, -String)",
		Doc:     "Reads String up to the first of the Separators, whose code is End (-1 at the end of Stream), and strips the characters in Pad from both its ends.",
		Example: "?- open_string(\" peg , hole\", S), read_string(S, \",\", \" \", E, T).\nS = '$stream'(3),\nE = 44,\nT = \"peg\".",
		Effect:  engine.Lasting,
		Run:     readField,
	},
	{
		Head:    "peek_string(+Stream, +Length, -String)",
		Doc:     "String has the next Length characters of Stream, which are left unread.",
		Example: "?- open_string(\"peg\", S), peek_string(S, 2, T), get_char(S, C).\nS = '$stream'(3),\nT = \"pe\",\nC = p.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			p := stream.Source(c, 2)
			text, err := p.PeekThrough(after(p, c.IntArg(1)))
			p.Reached(err)
			return c.UnifyArg(2, c.NewString(p.Text(text, nil)))
		},
	},
	{
		Head:    "copy_stream_data(+From, +To)",
		Doc:     "Writes all that is left of the stream From to the stream To.",
		Example: "?- open_string(\"peg\", S), copy_stream_data(S, user_output).\npeg\nS = '$stream'(3).",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			from, to := stream.PortArg(c, 0, true), stream.PortArg(c, 1, false)
			for r := from.Get(); r != stream.EndOfInput; r = from.Get() {
				to.Put(r)
			}
			return true
		},
	},
}
