package io

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/flags"
	"gprolog/system/stream"
	"gprolog/system/textform"
	"gprolog/system/writer"
)

var (
	plainly = writer.Options{NumberVars: true}
	quoted  = writer.Options{NumberVars: true, Quoted: true}
)

func writeWith(p stream.Port, term engine.Cell, options *writer.Options) bool {
	m := p.Call.Machine
	if options.Partial {
		options.After = p.LastByte
	} else if !options.Quoted && options.Portray == nil && !options.FullStop && !options.NewLine && options.Priority == 0 && term.IsAtom() {
		return p.Wrote(p.WriteString(m.AtomName(term)))
	}
	return p.Check(writer.Write(m, p.Stream, term, *options))
}

func write(c *engine.Call) bool {
	return writeWith(stream.Sink(c, 1), c.Arg(argument.Last(c)), &plainly)
}
func writeQuoted(c *engine.Call) bool {
	return writeWith(stream.Sink(c, 1), c.Arg(argument.Last(c)), &quoted)
}

func writeLine(c *engine.Call) bool {
	p := stream.Sink(c, 1)
	return writeWith(p, c.Arg(argument.Last(c)), &plainly) && p.Put('\n')
}

func printTerm(c *engine.Call) bool {
	return writeWith(stream.Sink(c, 1), c.Arg(argument.Last(c)), new(printing(c.Machine)))
}

// printing returns the options of print/1.
func printing(m *engine.Machine) writer.Options {
	if settings := flags.Of(m); settings.IsSet("print_write_options") {
		list, _ := settings.Term("print_write_options")
		return writer.ParseOptions(m, list, writer.Options{})
	}
	return writer.Options{Quoted: true, NumberVars: true, Portray: writer.UserPortray(m)}
}

func writeCanonical(c *engine.Call) bool {
	term := c.Arg(argument.Last(c))
	return writeWith(stream.Sink(c, 1), term, new(writer.Canonical(c.Machine, term)))
}

func writeTerm(c *engine.Call) bool {
	p := stream.Sink(c, 2)
	options := writer.ParseOptions(c.Machine, c.Arg(argument.Last(c)), writer.Options{})
	return writeWith(p, c.Arg(argument.Last(c)-1), &options)
}

func withOutputTo(c *engine.Call) (succeeded bool) {
	m, target := c.Machine, c.Arg(0)
	module, goal := c.GoalArg(1)
	streams := stream.Of(m)
	if !textform.IsSink(m, target) {
		streams.Redirect(stream.OutputArg(c, 0), func() { succeeded = m.Once(module, goal) })
		return succeeded
	}
	text := streams.BorrowOutput(func() { succeeded = m.Once(module, goal) })
	return succeeded && textform.FillSink(m, target, text)
}

var termOutputBuiltins = []engine.Builtin{
	{
		Head: "write(+Term)", ISO: "8.14.2",
		Doc:     "Writes Term for people to read: with operators, and without quotes.",
		Example: "?- write('Peg' + [1,2]).\nPeg+[1,2]\ntrue.",
		Effect:  engine.Pure,
		Run:     write,
	},
	{
		Head: "write(+Stream, +Term)", ISO: "8.14.2",
		Doc:     "As write/1, to Stream.",
		Example: "?- write(user_output, 'Peg').\nPeg\ntrue.",
		Effect:  engine.Writes,
		Run:     write,
	},
	{
		Head:    "writeln(+Term)",
		Doc:     "As write/1, and then starts a new line.",
		Example: "?- writeln(a), writeln(b).\na\nb\ntrue.",
		Effect:  engine.Pure,
		Run:     writeLine,
	},
	{
		Head:    "writeln(+Stream, +Term)",
		Doc:     "As writeln/1, to Stream.",
		Example: "?- writeln(user_output, a).\na\ntrue.",
		Effect:  engine.Writes,
		Run:     writeLine,
	},
	{
		Head:    "write_ln(+Term)",
		Doc:     "The old name of writeln/1.",
		Example: "?- write_ln(a).\na\ntrue.",
		Effect:  engine.Pure,
		Run:     writeLine,
	},
	{
		Head: "writeq(+Term)", ISO: "8.14.2",
		Doc:     "Writes Term with the quotes that read/1 needs to read it back.",
		Example: "?- writeq('Peg' + [1,2]).\n'Peg'+[1,2]\ntrue.",
		Effect:  engine.Pure,
		Run:     writeQuoted,
	},
	{
		Head: "writeq(+Stream, +Term)", ISO: "8.14.2",
		Doc:     "As writeq/1, to Stream.",
		Example: "?- writeq(user_output, 'Peg').\n'Peg'\ntrue.",
		Effect:  engine.Writes,
		Run:     writeQuoted,
	},
	{
		Head:    "print(+Term)",
		Doc:     "As writeq/1, but offers each subterm to your portray/1 first.",
		Example: "?- print('Peg').\n'Peg'\ntrue.",
		Effect:  engine.Pure,
		Run:     printTerm,
	},
	{
		Head:    "print(+Stream, +Term)",
		Doc:     "As print/1, to Stream.",
		Example: "?- print(user_output, 'Peg').\n'Peg'\ntrue.",
		Effect:  engine.Writes,
		Run:     printTerm,
	},
	{
		Head: "write_canonical(+Term)", ISO: "8.14.2",
		Doc:     "Writes Term with quotes and without operators, which shows its structure.",
		Example: "?- write_canonical(1 + 2 * 3).\n+(1,*(2,3))\ntrue.",
		Effect:  engine.Pure,
		Run:     writeCanonical,
	},
	{
		Head: "write_canonical(+Stream, +Term)", ISO: "8.14.2",
		Doc:     "As write_canonical/1, to Stream.",
		Example: "?- write_canonical(user_output, a - b).\n-(a,b)\ntrue.",
		Effect:  engine.Writes,
		Run:     writeCanonical,
	},
	{
		Head: "write_term(+Term, +Options)", ISO: "8.14.2",
		Doc:     "Writes Term under the options quoted, ignore_ops, numbervars, portray, dotlists, brace_terms, character_escapes, cycles, partial, fullstop and nl (each true or false), max_depth(N), priority(P), attributes(ignore, dots, write or portray), portray_goal(Goal), spacing(next_argument), variable_names(Pairs) and module(M).",
		Example: "?- write_term([a,b,c,d], [max_depth(3)]).\n[a,b|...]\ntrue.",
		Effect:  engine.Pure,
		Run:     writeTerm,
	},
	{
		Head: "write_term(+Stream, +Term, +Options)", ISO: "8.14.2",
		Doc:     "As write_term/2, to Stream.",
		Example: "?- write_term(user_output, f(X), [variable_names(['Peg'=X])]).\nf(Peg)\ntrue.",
		Effect:  engine.Writes,
		Run:     writeTerm,
	},
	{
		Head:    "with_output_to(+Sink, :Goal)",
		Doc:     "Calls Goal once, and collects its output in Sink: atom(A), string(S), codes(Cs), codes(Cs, Tail), chars(Cs) or chars(Cs, Tail).",
		Example: "?- with_output_to(atom(A), (write(1), write(x))).\nA = '1x'.",
		Meta:    "+, 0",
		Effect:  engine.Pure,
		Run:     withOutputTo,
	},
}
