package io

// A program's own messages. A message term becomes a list of lines, by the
// program's grammar prolog:message//1 or by the rules here; message_hook/3 may
// then take it over, and otherwise it is printed on user_error.

import (
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/stream"
	"gprolog/system/textform"
	"gprolog/system/writer"
)

var functorFormatted = engine.StaticFunctor("format", 2)

// messageLines returns the lines of a message: a list of Format-Arguments, text and nl.
func messageLines(m *engine.Machine, message engine.Cell) engine.Cell {
	module, lines := m.Module(load.AtomProlog), m.NewVar()
	if m.Predicate(module, load.FunctorMessage).ClauseCount() > 0 && m.Once(module, m.Compound(load.FunctorMessage, message, lines, engine.Nil)) {
		return m.Deref(lines)
	}
	line := func(format, arguments engine.Cell) engine.Cell {
		return m.List(m.Compound(engine.FunctorPair, format, arguments))
	}
	switch m.FunctorOf(message) {
	case functorFormatted:
		return line(m.ArgOf(message, 0), m.ArgOf(message, 1))
	case engine.FunctorError:
		return line(m.Atom("~w"), m.List(m.NewString(load.ExplainBall(m, message).Message)))
	}
	return line(m.Atom("Unknown message: ~p"), m.List(message))
}

func linesText(c *engine.Call, lines engine.Cell) string {
	var text strings.Builder
	for _, part := range c.MustList(lines) {
		switch f := c.IndicatorOf(c.FunctorOf(part)); {
		case !part.IsCallable():
			text.WriteString(formatText(c, part, engine.Nil))
		case f == engine.Indicator{Name: "nl"}:
			text.WriteByte('\n')
		case f.Name == "flush" || f.Name == "at_same_line":
		case f == engine.Indicator{Name: "-", Arity: 2}:
			text.WriteString(formatText(c, c.ArgOf(part, 0), c.ArgOf(part, 1)))
		case f == engine.Indicator{Name: "ansi", Arity: 3}:
			text.WriteString(formatText(c, c.ArgOf(part, 1), c.ArgOf(part, 2)))
		case part.IsAtom():
			text.WriteString(formatText(c, part, engine.Nil))
		default:
			text.WriteString(writer.Quoted(c.Machine, part))
		}
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func printMessage(c *engine.Call) bool {
	m, kind, message := c.Machine, c.MustCallable(c.Arg(0)), c.Arg(1)
	lines := messageLines(m, message)
	if load.CallMessageHook(m, message, kind, lines) {
		return true
	}
	switch name := m.AtomName(m.FunctorOf(kind).Name()); name {
	case "silent":
	case "error", "warning":
		d := &diagnostic.Diagnostic{Code: "message", Message: linesText(c, lines)}
		if m.FunctorOf(message) == engine.FunctorError {
			explained := load.ExplainBall(m, message)
			d.Code, d.Fix, d.Notes = explained.Code, explained.Fix, explained.Notes
		}
		if name == "warning" {
			d.Severity = diagnostic.Warning
		} else {
			load.CountError(m)
		}
		load.Show(m, load.PlacedAtLoad(m, d))
	case "informational", "information", "banner":
		report.Inform(m, strings.ReplaceAll(linesText(c, lines), "\n", "\n% "))
	default:
		report.WriteMessage(m, linesText(c, lines)+"\n")
	}
	return true
}

func printMessageLines(c *engine.Call) bool {
	out, prefix := stream.OutputArg(c, 0), ""
	if !c.Arg(1).IsCompound() {
		prefix = formatText(c, c.Arg(1), engine.Nil)
	}
	text := prefix + strings.ReplaceAll(linesText(c, c.Arg(2)), "\n", "\n"+prefix)
	formatTo(c, out, c.Atom("~w~n"), c.List(c.NewString(text)))
	return true
}

func messageText(c *engine.Call) string { return linesText(c, messageLines(c.Machine, c.Arg(0))) }

var messagesBuiltins = []engine.Builtin{
	{
		Head: "print_message(+Kind, +Message)",
		Doc: "Prints format(Format, Arguments), an error term, or a term that the program's prolog:message//1 describes, on user_error. " +
			"Kind is error, warning, informational, help or silent. If the program's message_hook(Message, Kind, Lines) succeeds, nothing is printed.",
		Example: "?- print_message(silent, format(\"~w pegs left\", [3])).\ntrue.",
		Effect:  engine.Writes,
		Run:     printMessage,
	},
	{
		Head:    "print_message_lines(+Stream, +Prefix, +Lines)",
		Doc:     "Prints a list of Format-Arguments and nl, with Prefix before each line.",
		Example: "?- print_message_lines(user_output, '> ', ['~w pegs'-[3], nl, left]).\n> 3 pegs\n> left\ntrue.",
		Effect:  engine.Writes,
		Run:     printMessageLines,
	},
	{
		Head:    "message_to_string(+Message, -String)",
		Doc:     "String is the text that print_message/2 gives Message.",
		Example: "?- message_to_string(error(evaluation_error(zero_divisor), _), Text).\nText = \"division by zero\".",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.NewString(messageText(c))) },
	},
	{
		Head:    "message_to_codes(+Message, -Codes, ?Tail)",
		Doc:     "Codes is the text that print_message/2 gives Message, followed by Tail.",
		Example: "?- message_to_codes(format(ok, []), Codes, []).\nCodes = [111, 107].",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			return c.UnifyArg(1, textform.CodeList(c.Machine, messageText(c), c.Arg(2)))
		},
	},
}
