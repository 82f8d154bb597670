package io

// format/2 runs its directives as it reads them. Those for columns and for
// numbers are in format_columns.go and format_numbers.go.

import (
	"math"
	"strings"
	"sync"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/stream"
	"gprolog/system/textform"
	"gprolog/system/writer"
)

// formatter is one call of format/3.
type formatter struct {
	*engine.Call
	// arguments is the list of those that are yet to be used.
	arguments engine.Cell
	digitRoom [64]byte
	gathered
}

var formatters = sync.Pool{New: func() any { return new(formatter) }}

// noNumber stands for a directive's numeric argument when it is left out.
const noNumber = -1

// formatTo is format/3 on a stream. It fails only if the goal of a ~@ does.
func formatTo(c *engine.Call, out *stream.Stream, format, arguments engine.Cell) bool {
	text, ok := textform.Try(c.Machine, format)
	if !ok || c.IsNumber(format) {
		c.TypeError("text", format)
	}
	if !argument.IsProperList(c.Machine, arguments) {
		arguments = c.List(arguments)
	}
	f, _ := formatters.Get().(*formatter)
	f.Call, f.arguments = c, arguments
	f.start(stream.Port{Stream: out, Call: c}, strings.Contains(text, "|") || strings.Contains(text, "+"))
	defer f.release()
	ok = f.run(text)
	f.held = nothingHeld
	return f.out.Check(f.send()) && ok
}

// release gives f back to the pool. After an error, it first sends what came before.
func (f *formatter) release() {
	f.charge(0)  // first, since sending may raise an error too
	_ = f.send() // the stream keeps a failure for the next write
	if max(cap(f.buffer), cap(f.fills), cap(f.unpadded)) <= 4*muchText {
		formatters.Put(f)
	}
}

func formatInto(c *engine.Call, target, format, arguments engine.Cell) (ok bool) {
	text := stream.Of(c.Machine).Borrow(func(s *stream.Stream) { ok = formatTo(c, s, format, arguments) })
	return ok && textform.FillSink(c.Machine, target, text)
}

// formatText returns what format/2 would write.
func formatText(c *engine.Call, format, arguments engine.Cell) string {
	return stream.Of(c.Machine).Collect(func(s *stream.Stream) { formatTo(c, s, format, arguments) })
}

func (f *formatter) run(text string) bool {
	for text != "" {
		tilde := 0
		if text[0] != '~' { // directives often come in a row
			tilde = strings.IndexByte(text, '~')
		}
		if tilde < 0 {
			f.text(text)
			break
		}
		if tilde > 0 {
			f.text(text[:tilde])
		}
		n, rest := f.numericArgument(text[tilde+1:])
		rest = strings.TrimPrefix(rest, ":") // asks for the locale's way, and there is only one
		if rest == "" {
			f.complain("the format ends in the middle of a directive; write ~~ for a tilde")
		}
		letter, size := utf8.DecodeRuneInString(rest)
		text = rest[size:]
		if !f.directive(letter, n) {
			return false
		}
		f.keepUp()
	}
	if f.arguments != engine.Nil {
		f.complain("too many arguments")
	}
	return true
}

func (f *formatter) complain(problem string) { f.Raise(f.Term("format", f.Atom(problem))) }

func (f *formatter) refuse(letter string, argument engine.Cell) {
	f.Raise(f.Term("format_argument_type", f.Atom(letter), argument))
}

func (f *formatter) write(term engine.Cell, options *writer.Options) {
	if options.Portray != nil {
		f.out.Check(f.send()) // portray/1 may write to the stream too
	}
	if options.Partial {
		options.After = f.out.LastByte
		if len(f.buffer) > 0 {
			options.After = f.buffer[len(f.buffer)-1]
		}
	}
	if term.IsAtom() && options == &plainly {
		f.text(f.AtomName(term))
		return
	}
	f.out.Check(writer.Write(f.Machine, &f.gathered, term, *options))
}

func (f *formatter) next() engine.Cell {
	if f.arguments == engine.Nil {
		f.complain("not enough arguments")
	}
	argument := f.Head(f.arguments)
	f.arguments = f.Tail(f.arguments)
	return argument
}

// numericArgument takes digits, a * or a `c from the front of text.
func (f *formatter) numericArgument(text string) (n int, rest string) {
	switch {
	case text == "":
		return noNumber, text
	case text[0] == '*':
		argument := f.next()
		if !argument.IsSmallInt() || argument.SmallInt() < 0 {
			f.complain("no or negative integer for `*' argument")
		}
		return int(argument.SmallInt()), text[1:]
	case text[0] == '`':
		r, size := utf8.DecodeRuneInString(text[1:])
		return int(r), text[1+size:]
	}
	for n = noNumber; text != "" && '0' <= text[0] && text[0] <= '9'; text = text[1:] {
		n = max(n, 0)*10 + int(text[0]-'0')
		if n > math.MaxInt32 {
			f.complain("a directive's number is too large")
		}
	}
	return n, text
}

func orDefault(n, otherwise int) int {
	if n == noNumber {
		return otherwise
	}
	return n
}

func (f *formatter) directive(letter rune, n int) bool {
	switch letter {
	case 'w':
		f.write(f.next(), &plainly)
	case 'q':
		f.write(f.next(), &quoted)
	case 'p':
		f.write(f.next(), new(printing(f.Machine)))
	case 'k':
		term := f.next()
		f.write(term, new(writer.Canonical(f.Machine, term)))
	case 'W':
		term := f.next()
		options := writer.ParseOptions(f.Machine, f.next(), writer.Options{})
		f.write(term, &options)
	case 'a':
		f.textArgument("a", textform.OfAtomic)
	case 's':
		f.textArgument("s", textform.TryList)
	case 'c':
		code := f.next()
		if !code.IsSmallInt() {
			f.refuse("c", code)
		}
		f.repeat(textform.MustCode(f.Machine, code), orDefault(n, 1))
	case 'd', 'D', 'I', 'r', 'R':
		f.integer(letter, n)
	case 'e', 'f', 'g':
		f.float(byte(letter), orDefault(n, defaultDecimals))
	case 'n':
		f.repeat('\n', orDefault(n, 1))
	case 'N':
		if f.column() > 0 {
			f.text("\n")
		}
	case '~':
		f.text("~")
	case 'i':
		f.next()
	case '@':
		return f.callGoal(f.next())
	case 't':
		f.Reserve(4 * len(f.fills)) // so that they count against the stack limit
		f.addFill(textform.MustCode(f.Machine, engine.SmallInt(orDefault(n, ' '))))
	case '|':
		f.columnStop(orDefault(n, 0))
	case '+':
		f.columnStop(f.lastStop + orDefault(n, stream.TabWidth))
	default:
		f.ExistenceError("format_character", f.Char(letter))
	}
	return true
}

func (f *formatter) textArgument(letter string, convert func(*engine.Machine, engine.Cell) (string, bool)) {
	argument := f.next()
	text, ok := convert(f.Machine, argument)
	if !ok {
		f.refuse(letter, argument)
	}
	f.text(text)
}

func (f *formatter) callGoal(goal engine.Cell) (succeeded bool) {
	m, module := f.Machine, f.Context()
	f.out.Check(f.send()) // the goal may write to the stream too
	column := f.column()
	f.text(stream.Of(m).BorrowOutput(func() {
		stream.Of(m).Output.Column = column
		mark := m.Mark()
		succeeded = m.Once(module, goal)
		m.Undo(mark)
	}))
	return succeeded
}

var formatBuiltins = []engine.Builtin{
	{
		Head:    "format(+Format)",
		Doc:     "As format/2 with no arguments.",
		Example: "?- format(\"one~ntwo\").\none\ntwo\ntrue.",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			return formatTo(c, stream.Of(c.Machine).Output, c.Arg(0), engine.Nil)
		},
	},
	{
		Head:    "format(+Format, +Arguments)",
		Doc:     "Writes Format, with each directive replaced: ~w writes the next argument, ~q quotes it, ~p prints it, ~a takes an atom, ~s a string, ~d an integer, ~D one with commas, ~2f a number with two decimals, ~c a code and ~n starts a line. ~20| ends a column there, ~8+ one of that width, and ~t says where its padding goes. Also ~e ~g ~8r ~16R ~I ~k ~W ~@ ~i ~N and ~~.",
		Example: "?- format(\"~w~`.t~2f~12|\", [tea, 2.5]).\ntea.....2.50\ntrue.",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			return formatTo(c, stream.Of(c.Machine).Output, c.Arg(0), c.Arg(1))
		},
	},
	{
		Head:    "format(+Output, +Format, +Arguments)",
		Doc:     "As format/2, to a stream or to atom(A), string(S), codes(Cs) or chars(Cs).",
		Example: "?- format(atom(A), \"~a-~d\", [peg, 3]).\nA = 'peg-3'.",
		Effect:  engine.WritesOrBuilds,
		Run: func(c *engine.Call) bool {
			if textform.IsSink(c.Machine, c.Arg(0)) {
				return formatInto(c, c.Arg(0), c.Arg(1), c.Arg(2))
			}
			return formatTo(c, stream.OutputArg(c, 0), c.Arg(1), c.Arg(2))
		},
	},
	{
		Head:    "sformat(-String, +Format)",
		Doc:     "As sformat/3 with no arguments.",
		Example: "?- sformat(S, \"100~~\").\nS = \"100~\".",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return formatInto(c, c.Term("string", c.Arg(0)), c.Arg(1), engine.Nil) },
	},
	{
		Head:    "sformat(-String, +Format, +Arguments)",
		Doc:     "The old form of format(string(String), Format, Arguments).",
		Example: "?- sformat(S, \"~w!\", [go]).\nS = \"go!\".",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return formatInto(c, c.Term("string", c.Arg(0)), c.Arg(1), c.Arg(2)) },
	},
}
