package io

import (
	"strconv"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/stream"
	"gprolog/system/syntax"
)

func seek(c *engine.Call) bool {
	p, place := stream.EitherPortArg(c, 0), int64(c.IntArg(1))
	switch c.AtomArg(2) {
	case "bof":
	case "current":
		place += p.Bytes
	case "eof":
		size, err := p.Size()
		p.Check(err)
		place += size
	default:
		c.DomainError("seek_method", c.Arg(2))
	}
	if place < 0 {
		c.DomainError("position", c.Arg(1))
	}
	p.Check(p.Reposition(stream.Position{Characters: place, Bytes: place, Line: 1}))
	return c.UnifyArg(3, c.Int(place))
}

func streamProperty(c *engine.Call) bool {
	m, name, property := c.Machine, c.Arg(0), c.Arg(1)
	streams := stream.Of(m).Streams()
	if !name.IsVar() {
		if !stream.IsTerm(m, name) && (m.ISO || stream.Find(m, name) == nil) {
			m.DomainError("stream", name)
		}
		streams = []*stream.Stream{stream.Arg(c, 0)}
	}
	if !property.IsVar() && !isStreamProperty(m, property) {
		m.DomainError("stream_property", property)
	}
	var pairs []engine.Cell
	for _, s := range streams {
		if c.Arg(0).IsVar() {
			name = stream.Term(m, s)
		}
		for _, found := range propertiesOf(m, s) {
			pairs = append(pairs, m.Compound(engine.FunctorPair, name, found))
		}
	}
	return argument.UnifyEachPair(c, pairs)
}

func isStreamProperty(m *engine.Machine, property engine.Cell) bool {
	if !property.IsCallable() {
		return false
	}
	switch indicator := m.IndicatorOf(m.FunctorOf(property)); indicator.Name {
	case "input", "output":
		return indicator.Arity == 0
	case "file_name", "mode", "alias", "position", "end_of_stream", "eof_action", "reposition", "type",
		"file_no", "buffer", "encoding", "tty", "bom", "newline":
		return indicator.Arity == 1
	}
	return false
}

func propertiesOf(m *engine.Machine, s *stream.Stream) []engine.Cell {
	var properties []engine.Cell
	add := func(holds bool, name, value string) {
		if holds {
			properties = append(properties, m.Term(name, m.Atom(value)))
		}
	}
	add(s.FileName != "", "file_name", s.FileName)
	add(true, "mode", s.Mode)
	properties = append(properties, m.Atom(stream.Direction(s.IsInput())))
	for _, alias := range stream.Of(m).Aliases(s) {
		add(true, "alias", alias)
	}
	if s.Repositionable || !m.ISO {
		properties = append(properties, m.Term("position", stream.PositionTerm(m, s.Position)))
	}
	if s.IsInput() {
		add(true, "end_of_stream", s.EndOfStream())
	}
	add(true, "eof_action", s.EOFAction)
	add(true, "reposition", strconv.FormatBool(s.Repositionable))
	add(s.Binary, "type", "binary")
	add(!s.Binary, "type", "text")
	if s.IsStandard() {
		properties = append(properties, m.Term("file_no", engine.SmallInt(s.ID)))
	}
	add(!s.IsInput(), "buffer", s.Buffering)
	add(true, "encoding", s.Encoding)
	add(!s.Binary, "newline", s.Newline)
	add(s.IsTerminal(), "tty", "true")
	return properties
}

func setStream(c *engine.Call) bool {
	p := stream.EitherPortArg(c, 0)
	var options streamOptions
	argument.EachOption(c.Machine, c.List(c.Arg(1)), "stream_property", func(name string, value engine.Cell) bool {
		switch name {
		case "line_position":
			p.Column = max(c.MustInt(value), 0)
		case "file_name":
			p.FileName = c.MustAtom(value)
		case "timeout":
			return value == c.Atom("infinite") || value == c.Atom("inf") || syntax.Unsupported(c.Machine, "stream_property", name, value)
		case "representation_errors":
			return value == c.Atom("error") || syntax.Unsupported(c.Machine, "stream_property", name, value)
		default:
			return options.accept(c.Machine, name, value)
		}
		return true
	})
	options.apply(p)
	return true
}

var streamPropertiesBuiltins = []engine.Builtin{
	{
		Head: "stream_property(?Stream, ?Property)", ISO: "8.11.8",
		Doc: "The open Stream has Property: file_name(F), mode(M), input, output, alias(A), position(P), " +
			"end_of_stream(E), eof_action(A), reposition(B), type(T), file_no(N), buffer(B), encoding(E) or tty(true).",
		Example: "?- stream_property(S, alias(user_error)).\nS = '$stream'(2).",
		Effect:  engine.Pure,
		Run:     streamProperty,
	},
	{
		Head:    "set_stream(+Stream, +Property)",
		Doc:     "Changes a property of Stream: alias(A), type(T), eof_action(A), buffer(B), encoding(E), newline(N) or line_position(N).",
		Example: "?- set_stream(user_output, alias(screen)), write(screen, hello).\nhello\ntrue.",
		Effect:  engine.Lasting,
		Run:     setStream,
	},
	{
		Head: "set_stream_position(+Stream, +Position)", ISO: "8.11.9",
		Doc: "Moves Stream to a Position that stream_property/2 gave.",
		Example: "?- open_string(\"ab\", S), stream_property(S, position(P)), get_char(S, A), set_stream_position(S, P), get_char(S, a).\n" +
			"S = '$stream'(3),\nP = '$stream_position'(0, 1, 0, 0),\nA = a.",
		Effect: engine.Lasting,
		Run: func(c *engine.Call) bool {
			if c.Arg(1).IsVar() {
				c.InstantiationError()
			}
			p := stream.EitherPortArg(c, 0)
			return p.Check(p.Reposition(stream.PositionOf(c.Machine, c.Arg(1))))
		},
	},
	{
		Head:    "seek(+Stream, +Offset, +From, -Place)",
		Doc:     "Moves Stream by Offset bytes from bof, current or eof, to Place bytes from its start.",
		Example: "?- open_string(\"abc\", S), seek(S, -1, eof, P), get_char(S, C).\nS = '$stream'(3),\nP = 2,\nC = c.",
		Effect:  engine.Lasting,
		Run:     seek,
	},
	{
		Head:    "stream_position_data(?Field, +Position, ?Count)",
		Doc:     "Count is the char_count, line_count, line_position or byte_count in Position.",
		Example: "?- stream_position_data(line_count, '$stream_position'(20, 3, 0, 20), N).\nN = 3.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			stream.PositionOf(c.Machine, c.Arg(1))
			var pairs []engine.Cell
			for i, field := range []string{"char_count", "line_count", "line_position", "byte_count"} {
				pairs = append(pairs, c.Compound(engine.FunctorPair, c.Atom(field), c.ArgOf(c.Arg(1), i)))
			}
			return argument.UnifyMatching(c, c.Compound(engine.FunctorPair, c.Arg(0), c.Arg(2)), pairs)
		},
	},
	{
		Head:    "line_count(+Stream, -Line)",
		Doc:     "Stream is at Line, counting from 1.",
		Example: "?- open_string(\"a\\nb\", S), skip(S, 0'\\n), line_count(S, N).\nS = '$stream'(3),\nN = 2.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return c.UnifyInt(1, stream.Arg(c, 0).Line) },
	},
	{
		Head:    "line_position(+Stream, -Column)",
		Doc:     "Stream is at Column, counting from 0.",
		Example: "?- write(peg), line_position(user_output, N).\npeg\nN = 3.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return c.UnifyInt(1, stream.Arg(c, 0).Column) },
	},
	{
		Head:    "character_count(+Stream, -Count)",
		Doc:     "Count characters have been read from Stream, or written to it.",
		Example: "?- open_null_stream(S), write(S, é), character_count(S, N).\nS = '$stream'(3),\nN = 1.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.Int(stream.Arg(c, 0).Characters)) },
	},
	{
		Head:    "byte_count(+Stream, -Count)",
		Doc:     "Count bytes have been read from Stream, or written to it.",
		Example: "?- open_null_stream(S), write(S, é), byte_count(S, N).\nS = '$stream'(3),\nN = 2.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.Int(stream.Arg(c, 0).Bytes)) },
	},
}
