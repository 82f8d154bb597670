package io

import (
	"strings"

	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/system/textform"
)

func startProtocol(c *engine.Call, mode string) bool {
	stopProtocol(c)
	stream.Of(c.Machine).Protocol = openFile(c, mode).Stream
	return true
}

func stopProtocol(c *engine.Call) bool {
	streams := stream.Of(c.Machine)
	// What was written so far belongs to the old protocol, if any.
	stream.Port{Stream: streams.UserOutput, Call: c}.Check(streams.UserOutput.Flush())
	return streams.Protocol == nil || stream.Port{Stream: streams.Protocol, Call: c}.Check(streams.CloseStream(streams.Protocol))
}

var terminalBuiltins = []engine.Builtin{
	{
		Head:    "get_single_char(-Code)",
		Doc:     "Code is the next key that is pressed, without waiting for Enter. From a pipe it is the first character on the next line.",
		Example: "?- open_string(\"y\\n\", S), set_stream(S, alias(user_input)), get_single_char(C), close(S).\nS = '$stream'(3),\nC = 121.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			streams := stream.Of(c.Machine)
			key, err := streams.ReadKey()
			if (stream.Port{Stream: streams.UserInput, Call: c}).Reached(err) {
				key = stream.EndOfInput
			}
			return c.UnifyInt(0, int(key))
		},
	},
	{
		Head:    "prompt(-Old, +New)",
		Doc:     "Changes the prompt that is shown when a program waits for a line to be typed.",
		Example: "?- prompt(Old, '> ').\nOld = '|: '.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			streams := stream.Of(c.Machine)
			if !c.UnifyAtom(0, streams.Prompt) {
				return false
			}
			streams.Prompt = strings.Clone(textform.Of(c.Machine, c.Arg(1)))
			return true
		},
	},
	{
		Head:    "prompt1(+Prompt)",
		Doc:     "Sets the prompt for the next typed line only.",
		Example: "?- prompt1('Your move: ').\ntrue.",
		Effect:  engine.Writes,
		Run: func(c *engine.Call) bool {
			stream.Of(c.Machine).NextPrompt = strings.Clone(textform.Of(c.Machine, c.Arg(0)))
			return true
		},
	},
	{
		Head:    "tty_size(-Rows, -Columns)",
		Doc:     "The size of the terminal. It is an error if there is none.",
		Example: "?- catch(tty_size(_, _), error(system_error, _), true).\ntrue.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			streams := stream.Of(c.Machine)
			for _, s := range []*stream.Stream{streams.UserOutput, streams.UserInput} {
				if columns, rows, ok := s.TerminalSize(); ok {
					return c.UnifyInt(0, rows) && c.UnifyInt(1, columns)
				}
			}
			return c.RaiseWithMessage(c.Atom("system_error"), "there is no terminal")
		},
	},
	{
		Head:    "protocol(+File)",
		Doc:     "Starts to copy all that is typed and shown to File.",
		Example: "?- protocol('session.txt'), write(peg), noprotocol, size_file('session.txt', N).\npeg\nN = 3.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return startProtocol(c, "write") },
	},
	{
		Head:    "protocola(+File)",
		Doc:     "As protocol/1, but keeps what File holds.",
		Example: "?- protocola('session.txt'), noprotocol.\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return startProtocol(c, "append") },
	},
	{
		Head:    "protocolling(-File)",
		Doc:     "The session is being copied to File.",
		Example: "?- protocol('session.txt'), protocolling(F), noprotocol.\nF = 'session.txt'.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			protocol := stream.Of(c.Machine).Protocol
			return protocol != nil && c.UnifyAtom(0, protocol.FileName)
		},
	},
	{
		Head:    "noprotocol",
		Doc:     "Stops copying the session, and closes its file.",
		Example: "?- noprotocol, \\+ protocolling(_).\ntrue.",
		Effect:  engine.Lasting,
		Run:     stopProtocol,
	},
}
