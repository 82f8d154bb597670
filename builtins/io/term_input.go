package io

import (
	"cmp"
	"errors"

	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/argument"
	"gprolog/system/load"
	"gprolog/system/stream"
	"gprolog/system/syntax"
	"gprolog/system/textform"
	"gprolog/system/writer"
	"gprolog/term"
)

func read(c *engine.Call) bool {
	r := newReading(c, "error", engine.Nil)
	return r.fromStream(stream.Source(c, 1), c.Arg(argument.Last(c)))
}

func readTerm(c *engine.Call) bool {
	p := stream.Source(c, 2)
	r := newReading(c, "error", c.Arg(argument.Last(c)))
	return r.fromStream(p, c.Arg(argument.Last(c)-1))
}

func convertTerm(c *engine.Call, options engine.Cell, makeText func(string) engine.Cell) bool {
	if !c.Arg(1).IsVar() {
		r := newReading(c, "error", options)
		return r.fromText(c.Arg(1), c.Arg(0))
	}
	return c.UnifyArg(1, makeText(writer.BorrowText(c.Machine, c.Arg(0), writer.ParseOptions(c.Machine, options, writer.Options{Quoted: true}))))
}

// reading is one call of read_term/3.
type reading struct {
	*engine.Call
	options parser.Options
	space   *readingSpace
	// The text is read as module would read it, except for the quoting that options give.
	module       *engine.Module
	double, back parser.Quotes
	verbatim     *bool
	// onError is the value of the option syntax_errors.
	onError string
	// questions are the options that ask about the term.
	questions []question
	// needsText is set if one of them is about places in the text.
	needsText bool
	// cycles says that @(Term, Equations) stands for a cyclic term.
	cycles bool
}

type question struct {
	name   string
	answer engine.Cell
}

// readingSpace is the memory in which a machine reads terms.
type readingSpace struct {
	scratch parser.Scratch
	builder *engine.Builder
}

var readingSpaces = engine.NewExtension(func(m *engine.Machine) *readingSpace {
	return &readingSpace{builder: m.NewBuilder()}
})

// start returns the parser's options for one attempt to read.
func (r *reading) start() *parser.Options {
	r.space.builder.Reset()
	return &r.options
}

func newReading(c *engine.Call, onError string, list engine.Cell) *reading {
	r := &reading{Call: c, onError: onError} // once this is inlined, r is on the caller's stack
	r.configure(list)
	return r
}

func (r *reading) configure(list engine.Cell) {
	r.module, r.space = load.SourceModule(r.Machine), readingSpaces.Of(r.Machine)
	if list != engine.Nil {
		argument.EachOption(r.Machine, list, "read_option", r.accept)
	}
	r.options = syntax.Options(r.Machine, r.module)
	r.options.Scratch = &r.space.scratch
	if !r.needsText { // the heap does not keep the places of a term's parts
		r.options.Builder = r.space.builder
	}
	r.options.DoubleQuotes = cmp.Or(r.double, r.options.DoubleQuotes)
	r.options.BackQuotes = cmp.Or(r.back, r.options.BackQuotes)
	if r.verbatim != nil {
		r.options.Verbatim = *r.verbatim
	}
}

func (r *reading) accept(name string, value engine.Cell) (ok bool) {
	switch name {
	case "variables", "variable_names", "singletons":
		r.questions = append(r.questions, question{name, value})
	case "term_position", "subterm_positions":
		r.questions, r.needsText = append(r.questions, question{name, value}), true
	case "syntax_errors":
		return argument.Choose(r.Machine, &r.onError, value, "error", "fail", "quiet", "dec10")
	case "double_quotes":
		r.double, ok = parser.QuotesNamed(r.MustAtom(value))
		return ok
	case "back_quotes":
		r.back, ok = parser.QuotesNamed(r.MustAtom(value))
		return ok
	case "module":
		r.MustAtom(value)
		r.module = r.Module(value)
	case "cycles":
		r.cycles, ok = syntax.Boolean(r.Machine, value)
		return ok
	case "quasi_quotations":
		r.questions = append(r.questions, question{name, value})
	case "var_prefix":
		return value == engine.False || syntax.Unsupported(r.Machine, "read_option", name, value)
	case "character_escapes":
		escapes, ok := syntax.Boolean(r.Machine, value)
		r.verbatim = new(!escapes)
		return ok
	case "comments":
		return syntax.Unsupported(r.Machine, "read_option", name, value)
	default:
		return !r.ISO
	}
	return true
}

func (r *reading) fromStream(p stream.Port, result engine.Cell) bool {
	for {
		start := p.Position
		clause, err := parser.Read(parser.Input{Text: p.Stream, Name: p.Name(), Line: start.Line - 1, Column: start.Column}, r.start())
		if fault, ok := errors.AsType[*parser.Error](err); ok {
			r.complain(fault)
			if r.onError == "dec10" {
				continue
			}
			return false
		}
		var text string
		if r.needsText {
			text = p.Skipped(start)
		}
		return r.answer(result, &clause, p.Passed(err), text, start)
	}
}

func (r *reading) fromText(given, result engine.Cell) bool {
	text, ok := textform.OfAtomic(r.Machine, given)
	if !ok {
		text = textform.Of(r.Machine, given)
	}
	clause, err := parser.ReadTerm("text", text, *r.start())
	if err != nil {
		// As from a stream, only the first of several terms is read.
		end, _ := parser.ClauseEnd(text, r.options)
		clause, err = parser.ReadTerm("text", text[:end], *r.start())
	}
	if fault, ok := errors.AsType[*parser.Error](err); ok {
		r.complain(fault)
		return false
	}
	return r.answer(result, &clause, err != nil, text, stream.Position{Line: 1})
}

func (r *reading) complain(fault *parser.Error) {
	switch {
	case r.onError == "error" || fault.Reason == parser.TooLarge:
		syntax.Raise(r.Machine, fault)
	case r.onError != "quiet":
		load.Report(r.Machine, &fault.Diagnostic)
	}
}

// answer unifies result with what was read from text, which began at start, and
// answers the questions about it.
func (r *reading) answer(result engine.Cell, clause *parser.Clause, atEnd bool, text string, start stream.Position) bool {
	if atEnd {
		end := term.Span{Start: int32(len(text)), End: int32(len(text))}
		*clause = parser.Clause{Term: term.Term{Kind: term.Atom, Text: "end_of_file", Span: end}, Span: end}
	}
	m := r.Machine
	var cell engine.Cell
	var variables []engine.Cell
	if atEnd || r.needsText {
		cell, variables = m.Put(&clause.Term, nil)
	} else {
		cell, variables = r.space.builder.Term()
	}
	for _, q := range r.questions {
		read := syntax.Term{Cell: cell, Variables: variables, Clause: *clause}
		var answer engine.Cell
		switch q.name {
		case "variables":
			answer = m.List(read.Variables...)
		case "variable_names":
			answer = read.Bindings(m)
		case "singletons":
			answer = read.Singletons(m)
		case "quasi_quotations":
			answer = engine.Nil
		case "term_position":
			position := start
			position.Advance([]byte(text[:clause.Span.Start]))
			answer = stream.PositionTerm(m, position)
		default:
			answer = read.Positions(m, text, start.Characters)
		}
		if !m.Unify(q.answer, answer) {
			return false
		}
	}
	if r.cycles && m.FunctorOf(cell) == functorCyclic {
		return solveEquations(m, m.ArgOf(cell, 1)) && m.Unify(result, m.ArgOf(cell, 0))
	}
	return m.Unify(result, cell)
}

var functorCyclic = engine.StaticFunctor("@", 2)

func solveEquations(m *engine.Machine, list engine.Cell) bool {
	for _, equation := range m.MustList(list) {
		if m.FunctorOf(equation) != engine.FunctorEquals {
			m.TypeError("substitution", equation)
		}
		if !m.Unify(m.ArgOf(equation, 0), m.ArgOf(equation, 1)) {
			return false
		}
	}
	return true
}

var termInputBuiltins = []engine.Builtin{
	{
		Head: "read(-Term)", ISO: "8.14.1",
		Doc:     "Reads the next term, which ends in a full stop, from the current input. At the end Term is end_of_file.",
		Example: "?- open_string(\"1 + 2.\", S), set_input(S), read(T), close(S).\nS = '$stream'(3),\nT = 1+2.",
		Effect:  engine.Lasting,
		Run:     read,
	},
	{
		Head: "read(+Stream, -Term)", ISO: "8.14.1",
		Doc:     "As read/1, from Stream.",
		Example: "?- open_string(\"peg.\", S), read(S, A), read(S, B).\nS = '$stream'(3),\nA = peg,\nB = end_of_file.",
		Effect:  engine.Lasting,
		Run:     read,
	},
	{
		Head: "read_term(-Term, +Options)", ISO: "8.14.1",
		Doc:     "As read/1. The options variables(Vs), variable_names(Pairs), singletons(Pairs), term_position(P) and subterm_positions(P) tell more about Term; syntax_errors(error, fail, quiet or dec10), double_quotes(Meaning), back_quotes(Meaning) and module(M) change how it is read.",
		Example: "?- open_string(\"f(X).\", S), set_input(S), read_term(f(1), [variable_names(Ns)]), close(S).\nS = '$stream'(3),\nNs = ['X'=1].",
		Effect:  engine.Lasting,
		Run:     readTerm,
	},
	{
		Head: "read_term(+Stream, -Term, +Options)", ISO: "8.14.1",
		Doc:     "As read_term/2, from Stream.",
		Example: "?- open_string(\"f(X, Y, X).\", S), read_term(S, f(1, 2, _), [singletons(Ns)]).\nS = '$stream'(3),\nNs = ['Y'=2].",
		Effect:  engine.Lasting,
		Run:     readTerm,
	},
	{
		Head:    "read_clause(+Stream, -Term, +Options)",
		Doc:     "As read_term/3, but reports a syntax error and goes on to the next term.",
		Example: "?- open_string(\"a :- b.\", S), read_clause(S, T, []).\nS = '$stream'(3),\nT = (a:-b).",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			r := newReading(c, "dec10", c.Arg(2))
			return r.fromStream(stream.Source(c, 2), c.Arg(1))
		},
	},
	{
		Head:    "term_to_atom(?Term, ?Atom)",
		Doc:     "Atom is the text of Term. If Atom is bound it is read; if not, Term is written with quotes.",
		Example: "?- term_to_atom(T, '1 + 2').\nT = 1+2.",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return convertTerm(c, engine.Nil, c.Atom) },
	},
	{
		Head:    "term_string(?Term, ?String)",
		Doc:     "As term_to_atom/2, for a string.",
		Example: "?- term_string(f('A'), S).\nS = \"f('A')\".",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return convertTerm(c, engine.Nil, c.NewString) },
	},
	{
		Head:    "term_string(?Term, ?String, +Options)",
		Doc:     "As term_string/2, with the options of read_term/2 or write_term/2.",
		Example: "?- term_string(f(1), \"f(X)\", [variable_names(Ns)]).\nNs = ['X'=1].",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return convertTerm(c, c.Arg(2), c.NewString) },
	},
	{
		Head:    "atom_to_term(+Atom, -Term, -Bindings)",
		Doc:     "Reads Term from Atom. Bindings has Name = Variable for each of its variables.",
		Example: "?- atom_to_term('f(X)', f(1), Bindings).\nBindings = ['X'=1].",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			r := newReading(c, "error", c.List(c.Term("variable_names", c.Arg(2))))
			return r.fromText(c.Arg(0), c.Arg(1))
		},
	},
	{
		Head:    "read_term_from_atom(+Atom, -Term, +Options)",
		Doc:     "Reads Term from Atom, with the options of read_term/2.",
		Example: "?- read_term_from_atom('[a, b]', T, []).\nT = [a, b].",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			r := newReading(c, "error", c.Arg(2))
			return r.fromText(c.Arg(0), c.Arg(1))
		},
	},
}
