package builtins

import (
	"gprolog/builtins/flags"
	"gprolog/builtins/stream"
	"gprolog/builtins/writer"
	"gprolog/engine"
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

// isTextSink reports whether c is a term such as atom(A), which asks for output as text.
func isTextSink(m *engine.Machine, c engine.Cell) bool {
	if !c.IsCompound() {
		return false
	}
	switch kind := m.IndicatorOf(m.FunctorOf(c)); kind.Name {
	case "atom", "string":
		return kind.Arity == 1
	case "codes", "chars":
		return kind.Arity <= 2
	}
	return false
}

func fillTextSink(m *engine.Machine, c engine.Cell, text string) bool {
	kind, result, tail := m.IndicatorOf(m.FunctorOf(c)), m.ArgOf(c, 0), engine.Nil
	if kind.Arity == 2 {
		tail = m.ArgOf(c, 1)
	}
	switch kind.Name {
	case "atom":
		return m.Unify(result, m.Atom(text))
	case "string":
		return m.Unify(result, m.NewString(text))
	case "codes":
		return m.Unify(result, codeList(m, text, tail))
	}
	return m.Unify(result, charList(m, text, tail))
}

func withOutputTo(c *engine.Call) (succeeded bool) {
	m, target := c.Machine, c.Arg(0)
	module, goal := c.GoalArg(1)
	streams := stream.Of(m)
	if !isTextSink(m, target) {
		streams.Redirect(outputArg(c, 0), func() { succeeded = m.Once(module, goal) })
		return succeeded
	}
	text := streams.Capture(func() { succeeded = m.Once(module, goal) })
	return succeeded && fillTextSink(m, target, text)
}
