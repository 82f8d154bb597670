// Reading one clause: scan it, parse it, and if that fails explain why.

package parser

import (
	"io"
	"sync"

	"gprolog/diagnostic"
	"gprolog/term"
)

// reading says what the text is meant to be.
type reading uint8

const (
	asClause reading = iota // a sentence of a program
	asQuery                 // a sentence typed at the prompt
	asData                  // any term, as read/1 wants it
)

// parser holds all that is needed to read one clause. Its grammar and buffers
// are kept for the next.
type parser struct {
	lexer      lexer
	source     *diagnostic.Source // made on demand, unless a file is being read
	sourceName string

	reading      reading
	previousRule term.Span
	stream       stream

	sentenceParser
}

var parsers = sync.Pool{New: func() any { return new(parser) }}

// Buffers that have grown past this many tokens are kept only while clauses fill them.
const mostTokensKept = 1 << 12

func acquire(options *Options) *parser {
	p := parsers.Get().(*parser)
	p.lexer.Options, p.source, p.previousRule = *options, nil, term.Span{}
	switch {
	case options.Operators != nil:
	case options.ISO:
		p.lexer.Operators = term.ISOOperators()
	default:
		p.lexer.Operators = term.DefaultOperators()
	}
	return p
}

func (p *parser) release() {
	if max(cap(p.lexer.tokens), cap(p.trees.stack)) <= max(mostTokensKept, 2*len(p.lexer.tokens)) {
		parsers.Put(p)
	}
}

// read scans and parses the next clause. It fills in clause only if there is no error.
func (p *parser) read(as reading, clause *Clause) error {
	p.reading = as
	l := &p.lexer
	start := l.offset
	l.scanClause()
	if err := l.finishStream(); err != nil {
		return err
	}
	if l.fault == nil && l.tokens[0].kind == eofToken {
		return io.EOF
	}
	if fault := p.checkSize(start); fault != nil {
		return fault
	}
	if !p.parse() || l.fault != nil {
		return p.explain(start)
	}
	if l.Builder == nil {
		clause.Term = *p.trees.last()
	}
	clause.Variables = l.Scratch.copyVariables(p.variables)
	clause.Span = term.Span{Start: l.tokens[0].span.Start, End: l.last().span.End}
	return nil
}

// parse gives the lexer's tokens to the builder as a term. If it fails, the termParser says where.
func (p *parser) parse() (ok bool) {
	l := &p.lexer
	p.begin(l.tokens, &l.Options)
	if p.reading == asData {
		ok = p.parseTerm(term.MaxPriority) && (p.peek().kind == endToken || p.peek().kind == eofToken && l.wholeText)
	} else {
		ok = p.parseSentence(p.reading == asQuery)
	}
	if ok && l.wholeText {
		p.next = len(l.tokens) - 1
		l.skipLayout()
		ok = l.offset == len(l.text)
	}
	return ok
}
