package builtins

import (
	"gprolog/engine"
	"gprolog/system/flags"
	"gprolog/system/writer"
)

func init() {
	declare("Writing terms", []engine.Builtin{
		{
			Head: "write(+Term)", ISO: "8.14.2",
			Doc:     "Writes Term for people to read: with operators, and without quotes.",
			Example: "?- write('Peg' + [1,2]).\nPeg+[1,2]\ntrue.",
			Run:     write,
		},
		{
			Head: "write(+Stream, +Term)", ISO: "8.14.2",
			Doc:     "As write/1, to Stream.",
			Example: "?- write(user_output, 'Peg').\nPeg\ntrue.",
			Run:     write,
		},
		{
			Head:    "writeln(+Term)",
			Doc:     "As write/1, and then starts a new line.",
			Example: "?- writeln(a), writeln(b).\na\nb\ntrue.",
			Run:     writeLine,
		},
		{
			Head:    "writeln(+Stream, +Term)",
			Doc:     "As writeln/1, to Stream.",
			Example: "?- writeln(user_output, a).\na\ntrue.",
			Run:     writeLine,
		},
		{
			Head:    "write_ln(+Term)",
			Doc:     "The old name of writeln/1.",
			Example: "?- write_ln(a).\na\ntrue.",
			Run:     writeLine,
		},
		{
			Head: "writeq(+Term)", ISO: "8.14.2",
			Doc:     "Writes Term with the quotes that read/1 needs to read it back.",
			Example: "?- writeq('Peg' + [1,2]).\n'Peg'+[1,2]\ntrue.",
			Run:     writeQuoted,
		},
		{
			Head: "writeq(+Stream, +Term)", ISO: "8.14.2",
			Doc:     "As writeq/1, to Stream.",
			Example: "?- writeq(user_output, 'Peg').\n'Peg'\ntrue.",
			Run:     writeQuoted,
		},
		{
			Head:    "print(+Term)",
			Doc:     "As writeq/1, but offers each subterm to your portray/1 first.",
			Example: "?- print('Peg').\n'Peg'\ntrue.",
			Run:     printTerm,
		},
		{
			Head:    "print(+Stream, +Term)",
			Doc:     "As print/1, to Stream.",
			Example: "?- print(user_output, 'Peg').\n'Peg'\ntrue.",
			Run:     printTerm,
		},
		{
			Head: "write_canonical(+Term)", ISO: "8.14.2",
			Doc:     "Writes Term with quotes and without operators, which shows its structure.",
			Example: "?- write_canonical(1 + 2 * 3).\n+(1,*(2,3))\ntrue.",
			Run:     writeCanonical,
		},
		{
			Head: "write_canonical(+Stream, +Term)", ISO: "8.14.2",
			Doc:     "As write_canonical/1, to Stream.",
			Example: "?- write_canonical(user_output, a - b).\n-(a,b)\ntrue.",
			Run:     writeCanonical,
		},
		{
			Head: "write_term(+Term, +Options)", ISO: "8.14.2",
			Doc:     "Writes Term under the options quoted, ignore_ops, numbervars, portray, dotlists, fullstop and nl (each true or false), max_depth(N), priority(P), spacing(next_argument), variable_names(Pairs) and module(M).",
			Example: "?- write_term([a,b,c,d], [max_depth(3)]).\n[a,b|...]\ntrue.",
			Run:     writeTerm,
		},
		{
			Head: "write_term(+Stream, +Term, +Options)", ISO: "8.14.2",
			Doc:     "As write_term/2, to Stream.",
			Example: "?- write_term(user_output, f(X), [variable_names(['Peg'=X])]).\nf(Peg)\ntrue.",
			Run:     writeTerm,
		},
		{
			Head:    "with_output_to(+Sink, :Goal)",
			Doc:     "Calls Goal once, and collects its output in Sink: atom(A), string(S), codes(Cs), codes(Cs, Tail), chars(Cs) or chars(Cs, Tail).",
			Example: "?- with_output_to(atom(A), (write(1), write(x))).\nA = '1x'.",
			Run:     withOutputTo,
		},
	})
}

var (
	plainly = writer.Options{NumberVars: true}
	quoted  = writer.Options{NumberVars: true, Quoted: true}
)

func (p port) write(term engine.Cell, options *writer.Options) bool {
	m := p.call.Machine
	if !options.Quoted && options.Portray == nil && !options.FullStop && !options.NewLine && options.Priority == 0 && term.IsAtom() {
		return p.wrote(p.WriteString(m.AtomName(term)))
	}
	return p.check(writer.Write(m, p.Stream, term, *options))
}

func write(c *engine.Call) bool       { return sink(c, 1).write(c.Arg(lastArg(c)), &plainly) }
func writeQuoted(c *engine.Call) bool { return sink(c, 1).write(c.Arg(lastArg(c)), &quoted) }

func writeLine(c *engine.Call) bool {
	p := sink(c, 1)
	return p.write(c.Arg(lastArg(c)), &plainly) && p.put('\n')
}

func printTerm(c *engine.Call) bool { return sink(c, 1).print(c.Arg(lastArg(c))) }

func (p port) print(term engine.Cell) bool {
	m := p.call.Machine
	options := writer.Options{Quoted: true, NumberVars: true, Portray: writer.UserPortray(m)}
	if settings := flags.Of(m); settings.IsSet("print_write_options") {
		list, _ := settings.Term("print_write_options")
		options = writer.ParseOptions(m, list, writer.Options{})
	}
	return p.write(term, &options)
}

func writeCanonical(c *engine.Call) bool { return sink(c, 1).writeCanonical(c.Arg(lastArg(c))) }

func (p port) writeCanonical(term engine.Cell) bool {
	options := writer.Canonical(p.call.Machine, term)
	return p.write(term, &options)
}

func writeTerm(c *engine.Call) bool {
	p := sink(c, 2)
	options := writer.ParseOptions(c.Machine, c.Arg(lastArg(c)), writer.Options{})
	return p.write(c.Arg(lastArg(c)-1), &options)
}
