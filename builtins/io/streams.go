package io

import (
	"cmp"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"

	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/argument"
	"gprolog/system/flags"
	"gprolog/system/stream"
	"gprolog/system/syntax"
	"gprolog/system/textform"
)

// unifyStream unifies the first argument, which must be unbound or a stream, with s.
func unifyStream(c *engine.Call, s *stream.Stream) bool {
	given := c.Arg(0)
	if given.IsVar() {
		return c.UnifyArg(0, stream.Term(c.Machine, s))
	}
	found := stream.Find(c.Machine, given)
	if found == nil || c.ISO && given.IsAtom() {
		c.DomainError("stream", given)
	}
	return found == s
}

func flushOutput(c *engine.Call) bool {
	p := stream.PortArg(c, argument.Last(c), false)
	return p.Check(p.Flush())
}

func atEndOfStream(c *engine.Call) bool {
	if c.Arity() == 1 && c.ISO && !stream.Arg(c, 0).IsInput() {
		return false
	}
	p := stream.PortArg(c, argument.Last(c), true)
	if p.EndOfStream() == "past" {
		return true
	}
	_, err := p.PeekByte()
	return p.Reached(err)
}

func closeStream(c *engine.Call) bool {
	force := false
	if c.Arg(0).IsVar() {
		c.InstantiationError()
	}
	if c.Arity() == 2 {
		argument.EachOption(c.Machine, c.Arg(1), "close_option", func(name string, value engine.Cell) (ok bool) {
			if name == "force" {
				force, ok = syntax.Boolean(c.Machine, value)
			}
			return ok
		})
	}
	p := stream.EitherPortArg(c, 0)
	err := stream.Of(c.Machine).CloseStream(p.Stream)
	return force || p.Check(err)
}

// streamOptions are the settings that open/4 and set_stream/2 have in common.
// An empty one is left as it is.
type streamOptions struct {
	kind, eofAction, buffering, encoding, newline string
	aliases                                       []string
}

// accept records an option, and reports whether it is valid. Outside ISO mode
// one that is not known is ignored.
func (o *streamOptions) accept(m *engine.Machine, name string, value engine.Cell) bool {
	switch name {
	case "type":
		return argument.Choose(m, &o.kind, value, "text", "binary")
	case "eof_action":
		return argument.Choose(m, &o.eofAction, value, "error", "eof_code", "reset")
	case "buffer":
		return argument.Choose(m, &o.buffering, value, "full", "line", "false")
	case "newline":
		return argument.Choose(m, &o.newline, value, "posix", "dos", "detect")
	case "encoding":
		o.encoding = m.MustAtom(value)
		if _, known := parser.Encoding(o.encoding); !known {
			m.DomainError("encoding", value)
		}
		return true
	case "alias":
		if !value.IsVar() && !value.IsAtom() {
			return false
		}
		o.aliases = append(o.aliases, m.MustAtom(value))
		return true
	}
	return !m.ISO
}

func (o *streamOptions) apply(p stream.Port) {
	c := p.Call
	if o.kind != "" {
		p.Binary = o.kind == "binary"
	}
	p.EOFAction, p.Buffering = cmp.Or(o.eofAction, p.EOFAction), cmp.Or(o.buffering, p.Buffering)
	p.Newline = cmp.Or(o.newline, p.Newline)
	if p.Binary {
		p.Check(p.SetEncoding("octet", nil))
	} else if name := o.encoding; name != "" || o.kind != "" && p.Encoding == "octet" {
		name = cmp.Or(name, "utf8")
		encoding, _ := parser.Encoding(name)
		p.Check(p.SetEncoding(name, encoding))
	}
	for _, alias := range o.aliases {
		if !stream.Of(c.Machine).SetAlias(alias, p.Stream) {
			c.PermissionError(stream.Direction(!p.IsInput()), "stream", p.Culprit())
		}
	}
}

func open(c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		c.InstantiationError()
	}
	mode := c.AtomArg(1)
	var options streamOptions
	if usual := flags.Of(c.Machine).Encoding; usual != "utf8" {
		options.encoding = usual
	}
	var reposition, bom string
	if c.Arity() == 4 {
		argument.EachOption(c.Machine, c.Arg(3), "stream_option", func(name string, value engine.Cell) bool {
			switch name {
			case "reposition":
				return argument.Choose(c.Machine, &reposition, value, "true", "false")
			case "bom":
				return argument.Choose(c.Machine, &bom, value, "true", "false")
			case "create":
				return isUsualPermission(c.Machine, value) || syntax.Unsupported(c.Machine, "stream_option", name, value)
			}
			return options.accept(c.Machine, name, value)
		})
	}
	if !c.Arg(2).IsVar() && (c.ISO || !c.Arg(2).IsAtom()) {
		c.UninstantiationError(c.Arg(2))
	} else if c.Arg(2).IsAtom() {
		options.aliases = append(options.aliases, c.AtomArg(2))
	}
	for _, alias := range options.aliases {
		// Refuse now: opening a file for writing empties it.
		streams := stream.Of(c.Machine)
		if c.ISO && streams.ByAlias(alias) != nil || !streams.SuitsAlias(alias, mode == "read") {
			c.PermissionError("open", "source_sink", c.Term("alias", c.Atom(alias)))
		}
	}
	p := openFile(c, mode)
	if reposition == "true" && !p.Repositionable {
		p.Check(stream.Of(c.Machine).CloseStream(p.Stream))
		c.PermissionError("open", "source_sink", c.Term("reposition", engine.True))
	}
	p.Repositionable = p.Repositionable && reposition != "false"
	if p.IsInput() && options.kind != "binary" && bom != "false" && options.encoding != "octet" && p.SkipByteOrderMark() {
		options.encoding = ""
	}
	options.apply(p)
	if bom == "true" && !p.IsInput() {
		p.Wrote(p.WriteRune('\ufeff'))
	}
	return c.Arg(2).IsAtom() || c.UnifyArg(2, p.Culprit())
}

// isUsualPermission reports whether the option create(List) asks for what every new file gets.
func isUsualPermission(m *engine.Machine, list engine.Cell) bool {
	var names []string
	for _, permission := range m.MustList(list) {
		names = append(names, m.MustAtom(permission))
	}
	slices.Sort(names)
	return slices.Equal(names, []string{"default"}) || slices.Equal(names, []string{"read", "write"})
}

// openFile opens the file that the first argument names.
func openFile(c *engine.Call, mode string) stream.Port {
	flag, known := map[string]int{
		"read":   os.O_RDONLY,
		"write":  os.O_WRONLY | os.O_CREATE | os.O_TRUNC,
		"append": os.O_WRONLY | os.O_CREATE | os.O_APPEND,
		"update": os.O_WRONLY | os.O_CREATE,
	}[mode]
	name, ok := argument.TryFileName(c.Machine, c.Arg(0))
	if !ok {
		c.DomainError("source_sink", c.Arg(0))
	}
	if !known {
		c.DomainError("io_mode", c.Atom(mode))
	}
	streams := stream.Of(c.Machine)
	var file fs.File
	info, err := streams.Host.Stat(name)
	if err == nil && info.IsDir() {
		err = syscall.EISDIR
	} else {
		streams.UseFile(info, func() { file, err = streams.Host.Open(name, flag) })
	}
	if err != nil {
		stream.RaiseFileError(c, err, "open", "source_sink", c.Arg(0))
	}
	s := streams.AddFile(name, mode, file)
	if c.ISO {
		s.EOFAction = "error"
	}
	return stream.Port{Stream: s, Call: c}
}

var streamsBuiltins = []engine.Builtin{
	{
		Head: "open(+File, +Mode, -Stream)", ISO: "8.11.5",
		Doc:     "Opens File as Stream. Mode is read, write, append or update.",
		Example: "?- catch(open('no such file', read, _), error(E, _), true).\nE = existence_error(source_sink, 'no such file').",
		Effect:  engine.Lasting,
		Run:     open,
	},
	{
		Head: "open(+File, +Mode, -Stream, +Options)", ISO: "8.11.5",
		Doc: "As open/3, with the options type(text or binary), alias(Atom), eof_action(eof_code, error or reset), " +
			"reposition(Bool), encoding(Name), newline(posix, dos or detect), bom(Bool) and buffer(full, line or false).",
		Example: "?- open('notes.txt', write, _, [alias(notes)]), write(notes, hello), close(notes), size_file('notes.txt', N).\nN = 5.",
		Effect:  engine.Lasting,
		Run:     open,
	},
	{
		Head:    "open_string(+Text, -Stream)",
		Doc:     "Stream is a new stream from which Text can be read.",
		Example: "?- open_string(\"peg. hole.\", S), read(S, T).\nS = '$stream'(3),\nT = peg.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			text := strings.Clone(textform.Of(c.Machine, c.Arg(0)))
			return c.UnifyArg(1, stream.Term(c.Machine, stream.Of(c.Machine).AddText(text)))
		},
	},
	{
		Head:    "open_null_stream(-Stream)",
		Doc:     "Stream is a new stream that counts what is written to it, and discards it.",
		Example: "?- open_null_stream(S), write(S, peg), character_count(S, N).\nS = '$stream'(3),\nN = 3.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			return c.UnifyArg(0, stream.Term(c.Machine, stream.Of(c.Machine).AddSink()))
		},
	},
	{
		Head: "close(+Stream)", ISO: "8.11.6",
		Doc:     "Closes Stream. If it was the current input or output, the user's takes its place.",
		Example: "?- open_string(\"\", S), close(S), \\+ is_stream(S).\nS = '$stream'(3).",
		Effect:  engine.Lasting,
		Run:     closeStream,
	},
	{
		Head: "close(+Stream, +Options)", ISO: "8.11.6",
		Doc:     "As close/1. With the option force(true), a failure to write is no error.",
		Example: "?- open_null_stream(S), close(S, [force(true)]).\nS = '$stream'(3).",
		Effect:  engine.Lasting,
		Run:     closeStream,
	},
	{
		Head:    "is_stream(@Term)",
		Doc:     "Term is an open stream, or the alias of one.",
		Example: "?- is_stream(user_error).\ntrue.",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return stream.Find(c.Machine, c.Arg(0)) != nil },
	},
	{
		Head: "current_input(?Stream)", ISO: "8.11.1",
		Doc:     "Stream is the one that read/1 and get_char/1 read.",
		Example: "?- current_input(S).\nS = '$stream'(0).",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return unifyStream(c, stream.Of(c.Machine).Input) },
	},
	{
		Head: "current_output(?Stream)", ISO: "8.11.2",
		Doc:     "Stream is the one that write/1 and nl/0 write.",
		Example: "?- current_output(S).\nS = '$stream'(1).",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return unifyStream(c, stream.Of(c.Machine).Output) },
	},
	{
		Head: "set_input(+Stream)", ISO: "8.11.3",
		Doc:     "Makes Stream the current input.",
		Example: "?- open_string(\"peg.\", S), set_input(S), read(T), close(S).\nS = '$stream'(3),\nT = peg.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			stream.Of(c.Machine).Input = stream.PortArg(c, 0, true).Stream
			return true
		},
	},
	{
		Head: "set_output(+Stream)", ISO: "8.11.4",
		Doc:     "Makes Stream the current output.",
		Example: "?- open_null_stream(S), set_output(S), write(unseen), close(S).\nS = '$stream'(3).",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			stream.Of(c.Machine).Output = stream.PortArg(c, 0, false).Stream
			return true
		},
	},
	{
		Head: "flush_output", ISO: "8.11.7",
		Doc:     "Sends what has been written to the current output on its way.",
		Example: "?- write(ready), flush_output.\nready\ntrue.",
		Effect:  engine.Writes,
		Run:     flushOutput,
	},
	{
		Head: "flush_output(+Stream)", ISO: "8.11.7",
		Doc:     "Sends what has been written to Stream on its way.",
		Example: "?- flush_output(user_output).\ntrue.",
		Effect:  engine.Writes,
		Run:     flushOutput,
	},
	{
		Head: "at_end_of_stream", ISO: "8.11.8",
		Doc:     "The current input has nothing more to read.",
		Example: "?- open_string(\"\", S), set_input(S), at_end_of_stream, close(S).\nS = '$stream'(3).",
		Effect:  engine.Lasting,
		Run:     atEndOfStream,
	},
	{
		Head: "at_end_of_stream(+Stream)", ISO: "8.11.8",
		Doc:     "Stream has nothing more to read.",
		Example: "?- open_string(\"more\", S), at_end_of_stream(S).\nfalse.",
		Effect:  engine.Lasting,
		Run:     atEndOfStream,
	},
}
