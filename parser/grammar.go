// The forms of a clause, as a participle grammar. Its terms are left to the
// production in terms.go, because struct tags cannot follow op/3.

package parser

import (
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/alecthomas/participle/v2"
	plexer "github.com/alecthomas/participle/v2/lexer"

	"gprolog/diagnostic"
	"gprolog/term"
)

// clauseForm is a fact, a rule, a grammar rule, a directive or a query.
type clauseForm struct {
	Head        production `parser:"@@"`
	Body        production `parser:"  ( End | Neck @@ End"`
	GrammarBody production `parser:"        | Arrow @@ End )"`
	Directive   production `parser:"| Neck @@ End"`
	Query       production `parser:"| Query @@ End"`
}

// production is a *term.Term. Participle wants an interface for a custom type.
type production any

// The grammar matches tokens by type, since a literal would match a quoted atom too.
const (
	otherType plexer.TokenType = iota
	neckType
	arrowType
	queryType
	endType
)

// tokenTypes names the token types for participle, which is given its tokens
// ready-made and so never calls Lex.
type tokenTypes struct{ plexer.Definition }

func (tokenTypes) Symbols() map[string]plexer.TokenType {
	return map[string]plexer.TokenType{"Neck": neckType, "Arrow": arrowType, "Query": queryType, "End": endType}
}

// parser holds all that is needed to read one clause. Its grammar and buffers
// are kept for the next.
type parser struct {
	lexer      lexer
	source     *diagnostic.Source // made on demand, unless a file is being read
	sourceName string

	previousRule term.Span

	grammar *participle.Parser[clauseForm]
	peeker  *plexer.PeekingLexer
	window  []plexer.Token // the peeker's own tokens; Pos.Offset is an index into tokens
	neck    int            // the index of the token that divides the clause, or -1
	parts   [2]term.Term   // the terms before and after it
	stream  stream

	termParser
}

var parsers = sync.Pool{New: func() any { return new(parser) }}

// Buffers that one huge clause has grown past this many tokens are not kept.
const mostTokensKept = 1 << 12

func acquire(options Options) *parser {
	p := parsers.Get().(*parser)
	switch {
	case options.Operators != nil:
	case options.ISO:
		options.Operators = term.ISOOperators()
	default:
		options.Operators = term.DefaultOperators()
	}
	p.lexer.Options, p.source, p.previousRule = options, nil, term.Span{}
	return p
}

func (p *parser) release() {
	if cap(p.lexer.tokens) <= mostTokensKept {
		parsers.Put(p)
	}
}

// read scans and parses the next clause.
func (p *parser) read() (Clause, error) {
	l := &p.lexer
	start := l.offset
	l.scanClause()
	if err := l.finishStream(); err != nil {
		return Clause{}, err
	}
	if l.fault == nil && l.tokens[0].kind == eofToken {
		return Clause{}, io.EOF
	}
	if clause, ok := p.parse(); ok && l.fault == nil {
		return clause, nil
	}
	return Clause{}, p.explain(start)
}

// parse parses the lexer's tokens. If it fails, the termParser says where.
func (p *parser) parse() (Clause, bool) {
	l := &p.lexer
	p.begin(l.tokens, &l.Options)
	var whole term.Term
	var ok bool
	switch {
	case l.wholeText:
		whole, ok = p.parseWholeText()
	case l.stream != nil: // read/1 wants a term, whatever its form; asking the grammar would double its time
		whole, ok = p.parseTerm(term.MaxPriority)
		ok = ok && p.peek().kind == endToken
	default:
		whole, ok = p.parseClause()
	}
	span := term.Span{Start: l.tokens[0].span.Start, End: l.last().span.End}
	return Clause{Term: whole, Variables: l.Scratch.copyVariables(p.variables), Span: span}, ok
}

// parseWholeText parses text that is a term and not a clause.
func (p *parser) parseWholeText() (term.Term, bool) {
	whole, ok := p.parseTerm(term.MaxPriority)
	if !ok || p.peek().kind < endToken {
		return whole, false
	}
	p.lexer.skipLayout()
	return whole, p.lexer.offset == len(p.lexer.text) && p.lexer.fault == nil
}

func (p *parser) parseClause() (term.Term, bool) {
	if p.grammar == nil {
		p.grammar = participle.MustBuild[clauseForm](
			participle.Lexer(tokenTypes{}), participle.ParseTypeWith(p.termProduction), participle.UseLookahead(0))
	}
	p.fillPeeker()
	form, err := p.grammar.ParseFromLexer(p.peeker)
	if err != nil {
		return term.Term{}, false
	}
	switch {
	case form.Body != nil:
		return p.join(":-", form.Head, form.Body), true
	case form.GrammarBody != nil:
		return p.join("-->", form.Head, form.GrammarBody), true
	case form.Directive != nil:
		return p.join(":-", form.Directive), true
	case form.Query != nil:
		return p.join("?-", form.Query), true
	}
	return *form.Head.(*term.Term), true
}

func (p *parser) join(name string, parts ...production) term.Term {
	args := p.options.Scratch.take(len(parts))
	for i, part := range parts {
		args[i] = *part.(*term.Term)
	}
	p.compound(name, p.tokens[0].span.Start, args)
	return p.operand
}

var errStuck = errors.New("the tokens do not form a term")

// termProduction parses a head or a body. Both have a priority below that of
// the neck; where the clause has no neck, the head is all of it.
func (p *parser) termProduction(peeker *plexer.PeekingLexer) (production, error) {
	p.next = peeker.Peek().Pos.Offset
	if p.next == 0 && p.neck == 0 {
		return nil, participle.NextMatch
	}
	priority := term.MaxPriority
	if p.neck >= 0 {
		priority--
	}
	parsed := &p.parts[min(p.next, 1)]
	var ok bool
	if *parsed, ok = p.parseTerm(priority); !ok {
		return nil, errStuck
	}
	for peeker.Peek().Pos.Offset < p.next {
		peeker.Next()
	}
	if peeker.Peek().Pos.Offset != p.next {
		return nil, errStuck // the term ended at a token that can follow none
	}
	return parsed, nil
}

// fillPeeker shows participle the tokens that decide the form of a clause: the
// first of each term, the neck and the end. It writes them over those of the
// clause before, since building a PeekingLexer costs as much as parsing.
func (p *parser) fillPeeker() {
	p.neck = p.findNeck()
	outline := [...]int{0, max(p.neck, 0), p.neck + 1, len(p.tokens) - 1}
	if p.peeker == nil {
		p.peeker, _ = plexer.Upgrade(&blankTokens{len(outline) + 1})
		p.window = p.peeker.Range(0, plexer.RawCursor(len(outline)+1))
	}
	p.peeker.LoadCheckpoint(plexer.Checkpoint{})
	indexes := slices.Compact(outline[:])
	for position, i := range indexes {
		shown := &p.window[position]
		shown.Type, shown.Pos.Offset = otherType, i
		if i == p.neck {
			shown.Type = neckTypeOf(p.tokens[i].text)
		} else if p.tokens[i].kind == endToken {
			shown.Type = endType
		}
	}
	p.window[len(indexes)].Type = plexer.EOF
}

func neckTypeOf(name string) plexer.TokenType {
	switch name {
	case ":-":
		return neckType
	case "-->":
		return arrowType
	case "?-":
		return queryType
	}
	return otherType
}

// findNeck returns the index of the :-, --> or ?- that divides the clause, or
// -1. A clause in which one might be an atom, or whose operators have been
// changed, has no neck: the operator table alone decides what it means.
func (p *parser) findNeck() int {
	neck, depth := -1, 0
	for i := range p.tokens {
		depth += p.tokens[i].nesting()
		if is := &p.tokens[i].operator; depth <= 0 && max(is.Prefix.Priority, is.Infix.Priority, is.Postfix.Priority) == term.MaxPriority {
			if neck >= 0 || !p.isNeck(i) {
				return -1
			}
			neck = i
		}
	}
	return neck
}

func (p *parser) isNeck(i int) bool {
	t, next := &p.tokens[i], &p.tokens[i+1]
	if t.quoted || neckTypeOf(t.text) == otherType || !next.startsTerm() {
		return false
	}
	if i == 0 {
		return t.text != "-->" && t.operator.Prefix == term.Operator{Priority: term.MaxPriority, Specifier: term.FX} &&
			!next.opensArguments() && !next.operator.Infix.Defined()
	}
	return t.text != "?-" && t.operator.Infix == term.Operator{Priority: term.MaxPriority, Specifier: term.XFX} &&
		p.tokens[i-1].endsTerm()
}

// endsTerm reports whether only an operator or punctuation can follow t.
func (t *token) endsTerm() bool { return t.closes() || t.kind < openToken && !t.operator.Any() }

// blankTokens is a lexer that sizes a PeekingLexer.
type blankTokens struct{ left int }

func (b *blankTokens) Next() (plexer.Token, error) {
	if b.left--; b.left < 0 {
		return plexer.EOFToken(plexer.Position{}), nil
	}
	return plexer.Token{}, nil
}
