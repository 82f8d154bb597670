// Package parser turns Prolog text into terms with source spans.
//
// It works a clause at a time, so that op/3 takes effect between clauses and
// read/1 never reads ahead. The lexer (lexer.go, plain.go, number.go, quoted.go)
// cuts the text up to the next full stop into tokens. The grammar (grammar.go)
// parses clauses and queries from an outline of those tokens (outline.go,
// sentences.go), and leaves each head and goal to a production that follows the
// live operator table (terms.go) and tells a builder what it finds (builder.go).
// When any of them is stuck, mistakes.go works out what the author meant and
// where the next clause begins.
package parser

import (
	"errors"
	"io"
	"strings"

	"gprolog/diagnostic"
	"gprolog/term"
)

// Quotes says what quoted text stands for.
type Quotes uint8

// The values of the flags double_quotes and back_quotes. The default is a
// string for "text" (codes under ISO) and codes for `text` (an error under ISO).
const (
	DefaultQuotes Quotes = iota
	Codes
	Chars
	Atom
	String
)

// QuotesNamed returns the meaning of a value of the flag double_quotes.
func QuotesNamed(name string) (Quotes, bool) {
	switch name {
	case "codes":
		return Codes, true
	case "chars":
		return Chars, true
	case "atom":
		return Atom, true
	case "string":
		return String, true
	}
	return DefaultQuotes, false
}

// Options are the settings that change how text is read. The zero value reads
// the default dialect.
type Options struct {
	Operators      *term.Operators // nil for the dialect's initial table
	DoubleQuotes   Quotes
	BackQuotes     Quotes
	Verbatim       bool          // a backslash between quotes starts no escape sequence
	ISO            bool          // accept nothing beyond the standard
	CharConversion map[rune]rune // applied outside quotes; nil when the flag is off
	MemoryLimit    int64         // about how many bytes reading one clause may take; 0 for any number
	Scratch        *Scratch      // if set, the clause lasts only until the next read that uses it
	Builder        Builder       // if set, Read and ReadTerm give the term to it, and leave Clause.Term blank
}

// Clause is a term that was read, with its variables.
type Clause struct {
	Term      term.Term
	Variables []Variable // indexed by the Int of a variable in Term
	Span      term.Span  // from the first token through the full stop

	// PreviousRule is the span of the clause before this one in a file, if that
	// was a rule or a directive. Its full stop may have been meant as a comma.
	PreviousRule term.Span
}

// Variable describes one variable of a clause. Each _ is a variable of its own.
type Variable struct {
	Name        string
	Occurrences int
	Span        term.Span // of the first occurrence
}

// Anonymous reports whether v was written _.
func (v Variable) Anonymous() bool { return v.Name == "_" }

// Singletons returns the named variables that occur once, _Name included.
func (c *Clause) Singletons() []Variable {
	var singletons []Variable
	for _, v := range c.Variables {
		if v.Occurrences == 1 && !v.Anonymous() {
			singletons = append(singletons, v)
		}
	}
	return singletons
}

// Error is a syntax error.
type Error struct {
	diagnostic.Diagnostic
	Reason string // the atom in syntax_error(Reason), such as operator_expected
	Name   string // the name that the broken clause starts with, if any
}

// Reader reads the clauses of a whole text, as consult/1 does.
type Reader struct {
	Options // may be changed between clauses
	source  *diagnostic.Source
	offset  int
	reading reading

	previousRule term.Span
	flatComments bool
}

// NewReader returns a reader at the start of source, past any #! line.
func NewReader(source *diagnostic.Source, options Options) *Reader {
	r := &Reader{Options: options, source: source}
	if strings.HasPrefix(source.Text, "#!") {
		line, _, _ := strings.Cut(source.Text, "\n")
		r.offset = len(line)
	}
	return r
}

// Source returns the text that the spans of the next clause will point into.
func (r *Reader) Source() *diagnostic.Source { return r.source }

// Next returns the next clause, io.EOF after the last, or an *Error. After an
// error the reader stands at the clause that follows the broken one.
func (r *Reader) Next() (clause Clause, err error) {
	p := acquire(&r.Options)
	defer p.release()
	p.source = r.source
	p.lexer.start(r.source.Text, r.offset)
	p.lexer.inFile, p.lexer.flatComments, p.previousRule = true, r.flatComments, r.previousRule
	err = p.read(r.reading, &clause)
	r.offset, r.flatComments = p.lexer.offset, p.lexer.flatComments
	clause.PreviousRule, r.previousRule = r.previousRule, term.Span{}
	if t := &clause.Term; t.IsRule() || t.IsDirective() {
		r.previousRule = clause.Span
	}
	return clause, err
}

// Lookahead is a stream that shows its text before giving it up.
type Lookahead interface {
	// Ahead returns some whole characters from offset bytes into the unread text,
	// waiting only if there are none yet; or an error such as io.EOF.
	Ahead(offset int) ([]byte, error)
	// Skip reads n bytes that Ahead has shown.
	Skip(n int)
}

// Input is a stream to read one clause from. Name, Line and Column (both
// counting what was read before, so from 0) place its errors.
type Input struct {
	Text         Lookahead
	Name         string
	Line, Column int
}

// Read reads one clause from a stream, as read/1 does, and leaves the stream
// just after the full stop, also on a syntax error. The error is io.EOF if only
// layout was left, an *Error, or what the stream returned. Spans count bytes
// from where the stream stood.
func Read(in Input, options *Options) (clause Clause, err error) {
	p := acquire(options)
	defer p.release()
	p.lexer.start("", 0)
	p.stream.Input, p.stream.seen, p.stream.err = in, options.Scratch.takeText(), nil
	p.lexer.stream = &p.stream
	p.lexer.fill() // so that the first token can be a plain one
	err = p.read(asData, &clause)
	if err == nil { // an error keeps the text, to show it
		options.Scratch.returnText(p.stream.seen)
	}
	return clause, err
}

// ReadTerm reads a text that holds one term, with or without a full stop. The
// error is io.EOF if it holds only layout, or an *Error whose source has the
// given name.
func ReadTerm(name, text string, options Options) (Clause, error) {
	return readWhole(name, text, options, asData)
}

// ReadQuery is ReadTerm for a query as it is typed at the prompt.
func ReadQuery(name, text string, options Options) (Clause, error) {
	return readWhole(name, text, options, asQuery)
}

func readWhole(name, text string, options Options, as reading) (clause Clause, err error) {
	p := acquire(&options)
	defer p.release()
	p.sourceName = name
	p.lexer.start(text, 0)
	p.lexer.wholeText = true
	err = p.read(as, &clause)
	return clause, err
}

// ClauseEnd returns the offset just past the full stop of the first clause in
// text. If there is none, complete is false and the REPL asks for another line.
func ClauseEnd(text string, options Options) (end int, complete bool) {
	p := acquire(&options)
	defer p.release()
	p.lexer.start(text, 0)
	p.lexer.scanClause()
	return p.lexer.offset, p.lexer.last().kind == endToken
}

// IsBlank reports whether text holds only layout and finished comments.
func IsBlank(text string) bool {
	var l lexer
	l.start(text, 0)
	l.skipLayout()
	return l.offset == len(text) && l.fault == nil
}

// ReadAll reads every term of a text in the default dialect, as read/1 would.
// It stops at the first error.
func ReadAll(text string) ([]term.Term, error) {
	reader := NewReader(diagnostic.NewSource("text", text), Options{})
	reader.reading = asData
	var terms []term.Term
	for {
		clause, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return terms, nil
		}
		if err != nil {
			return nil, err
		}
		terms = append(terms, clause.Term)
	}
}
