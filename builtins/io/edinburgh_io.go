package io

// The input and output of the textbooks, in which a file is named and not opened.

import (
	"maps"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/stream"
	"gprolog/system/writer"
	"gprolog/term"
)

// switches remembers, for each open stream that see/1 or tell/1 has made current,
// the one that it replaced.
type switches struct {
	previous map[*stream.Stream]*stream.Stream
}

var edinburghSwitches = engine.NewExtension(func(*engine.Machine) *switches {
	return &switches{map[*stream.Stream]*stream.Stream{}}
})

// currentAndUser returns the field that holds the current stream, and the user's stream.
func currentAndUser(streams *stream.Table, input bool) (current **stream.Stream, user *stream.Stream) {
	if input {
		return &streams.Input, streams.UserInput
	}
	return &streams.Output, streams.UserOutput
}

func switchTo(c *engine.Call, mode string) bool {
	m, input := c.Machine, mode == "read"
	streams, previous := stream.Of(m), edinburghSwitches.Of(m).previous
	maps.DeleteFunc(previous, func(s, _ *stream.Stream) bool { return !streams.IsOpen(s) })
	var next *stream.Stream
	if name := c.Arg(0); name.IsVar() || name == stream.AtomUserStream || stream.IsTerm(m, name) || stream.Find(m, name) != nil {
		next = stream.PortArg(c, 0, input).Stream
	} else {
		file, _ := argument.TryFileName(m, name)
		for s := range previous {
			if file != "" && s.FileName == file && s.IsInput() == input {
				next = s
			}
		}
	}
	if next == nil {
		next = openFile(c, mode).Stream
		if input {
			next.SkipByteOrderMark()
		}
	}
	current, _ := currentAndUser(streams, input)
	if previous[next] == nil && !next.IsStandard() {
		previous[next] = *current
	}
	*current = next
	return true
}

func closeCurrent(c *engine.Call, input bool) bool {
	streams := stream.Of(c.Machine)
	current, user := currentAndUser(streams, input)
	p := stream.Port{Stream: *current, Call: c}
	err := streams.CloseStream(p.Stream)
	*current = edinburghSwitches.Of(c.Machine).previous[p.Stream]
	if *current == nil || !streams.IsOpen(*current) {
		*current = user
	}
	return p.Check(err)
}

func unifyCurrent(c *engine.Call, input bool) bool {
	current, user := currentAndUser(stream.Of(c.Machine), input)
	if *current == user {
		return c.UnifyArg(0, stream.AtomUserStream)
	}
	return c.UnifyArg(0, stream.Term(c.Machine, *current))
}

func getVisible(c *engine.Call) bool {
	return inputCode(c, func(p stream.Port) rune {
		for {
			if r := p.Get(); r == stream.EndOfInput || r > ' ' && !term.IsLayout(r) {
				return r
			}
		}
	})
}

func skip(c *engine.Call) bool {
	p, last := stream.Source(c, 1), looseChar(c.Machine, c.Arg(argument.Last(c)))
	for {
		if r := p.Get(); r == last || r == stream.EndOfInput {
			return true
		}
	}
}

func put(c *engine.Call) bool {
	return stream.Sink(c, 1).Put(looseChar(c.Machine, c.Arg(argument.Last(c))))
}

func display(c *engine.Call) bool {
	return writeWith(stream.Sink(c, 1), c.Arg(argument.Last(c)), &writer.Options{Quoted: true, IgnoreOps: true, DotLists: true, PlainBraces: true})
}

var edinburghIOBuiltins = []engine.Builtin{
	{
		Head:    "see(+File)",
		Doc:     "Makes File the current input, opening it unless it is being read already. The name user stands for the keyboard.",
		Example: "?- tell('pegs.txt'), write('a.'), told, see('pegs.txt'), read(T), seen.\nT = a.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return switchTo(c, "read") },
	},
	{
		Head:    "seeing(-Stream)",
		Doc:     "Stream is the current input, or user.",
		Example: "?- seeing(S).\nS = user.",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return unifyCurrent(c, true) },
	},
	{
		Head:    "seen",
		Doc:     "Closes the current input, and goes back to the one before it.",
		Example: "?- tell('pegs.txt'), write('a.'), told, see('pegs.txt'), seen, seeing(S).\nS = user.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return closeCurrent(c, true) },
	},
	{
		Head:    "tell(+File)",
		Doc:     "Makes File the current output, emptying it unless it is being written already. The name user stands for the screen.",
		Example: "?- tell('pegs.txt'), write('a.'), told, size_file('pegs.txt', N).\nN = 2.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return switchTo(c, "write") },
	},
	{
		Head:    "append(+File)",
		Doc:     "As tell/1, but keeps what File holds.",
		Example: "?- tell('pegs.txt'), write('a.'), told, append('pegs.txt'), nl, told, size_file('pegs.txt', N).\nN = 3.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return switchTo(c, "append") },
	},
	{
		Head:    "telling(-Stream)",
		Doc:     "Stream is the current output, or user.",
		Example: "?- telling(S).\nS = user.",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return unifyCurrent(c, false) },
	},
	{
		Head:    "told",
		Doc:     "Closes the current output, and goes back to the one before it.",
		Example: "?- tell('pegs.txt'), write('a.'), told, telling(S).\nS = user.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return closeCurrent(c, false) },
	},
	{
		Head:    "get0(-Code)",
		Doc:     "The old name of get_code/1.",
		Example: "?- open_string(\" a\", S), see(S), get0(C), seen.\nS = '$stream'(3),\nC = 32.",
		Effect:  engine.Lasting,
		Run:     getCode,
	},
	{
		Head:    "get0(+Stream, -Code)",
		Doc:     "The old name of get_code/2.",
		Example: "?- open_string(\" a\", S), get0(S, C).\nS = '$stream'(3),\nC = 32.",
		Effect:  engine.Lasting,
		Run:     getCode,
	},
	{
		Head:    "get(-Code)",
		Doc:     "As get0/1, but passes over blank space.",
		Example: "?- open_string(\" a\", S), see(S), get(C), seen.\nS = '$stream'(3),\nC = 97.",
		Effect:  engine.Lasting,
		Run:     getVisible,
	},
	{
		Head:    "get(+Stream, -Code)",
		Doc:     "As get/1, from Stream.",
		Example: "?- open_string(\" a\", S), get(S, C).\nS = '$stream'(3),\nC = 97.",
		Effect:  engine.Lasting,
		Run:     getVisible,
	},
	{
		Head:    "skip(+Char)",
		Doc:     "Reads up to and including Char, a character or a code.",
		Example: "?- open_string(\"a,b\", S), see(S), skip(','), get_char(C), seen.\nS = '$stream'(3),\nC = b.",
		Effect:  engine.Lasting,
		Run:     skip,
	},
	{
		Head:    "skip(+Stream, +Char)",
		Doc:     "As skip/1, from Stream.",
		Example: "?- open_string(\"a,b\", S), skip(S, 44), get_char(S, C).\nS = '$stream'(3),\nC = b.",
		Effect:  engine.Lasting,
		Run:     skip,
	},
	{
		Head:    "put(+Char)",
		Doc:     "Writes Char, a character or a code.",
		Example: "?- put(104), put(i).\nhi\ntrue.",
		Effect:  engine.Pure,
		Run:     put,
	},
	{
		Head:    "put(+Stream, +Char)",
		Doc:     "As put/1, to Stream.",
		Example: "?- put(user_output, 33).\n!\ntrue.",
		Effect:  engine.Writes,
		Run:     put,
	},
	{
		Head:    "display(+Term)",
		Doc:     "Writes Term without operators or list notation, which shows its structure.",
		Example: "?- display([1 + 2]).\n'.'(+(1,2),[])\ntrue.",
		Effect:  engine.Pure,
		Run:     display,
	},
	{
		Head:    "display(+Stream, +Term)",
		Doc:     "As display/1, to Stream.",
		Example: "?- display(user_output, a - b).\n-(a,b)\ntrue.",
		Effect:  engine.Writes,
		Run:     display,
	},
	{
		Head:    "ttyflush",
		Doc:     "Sends what has been written to the user on its way.",
		Example: "?- write(ready), ttyflush.\nready\ntrue.",
		Effect:  engine.Writes,
		Run: func(c *engine.Call) bool {
			p := stream.Port{Stream: stream.Of(c.Machine).UserOutput, Call: c}
			return p.Check(p.Flush())
		},
	},
	{
		Head:    "flush",
		Doc:     "The old name of flush_output/0.",
		Example: "?- write(ready), flush.\nready\ntrue.",
		Effect:  engine.Writes,
		Run:     flushOutput,
	},
}
