// Running the grammar. Its parse tree numbers the terms and does not hold them,
// so it depends on the outline alone. A program has few different outlines, and
// the tree of each is remembered: participle takes several times as long over a
// rule as the rest of the reader does.

package parser

import (
	"errors"

	"github.com/alecthomas/participle/v2"
	plexer "github.com/alecthomas/participle/v2/lexer"

	"gprolog/term"
)

// mostMarksKept bounds the memory of the remembered trees, by their outlines' length.
const mostMarksKept = 1 << 17

type sentenceParser struct {
	termParser
	level
	groups    []level // by depth, the levels that are not being parsed
	grammar   *participle.Parser[sentence]
	parsed    map[string]*sentence // by the types of the outline
	marksKept int
}

// A level is a sentence, or a group of goals in brackets.
type level struct {
	outline outline
	pieces  []piece // its terms, from the left
}

// A piece is a term with its first and last token, which may be brackets around it.
type piece struct {
	term        term.Term
	first, last int32
}

// termNumber is an operatorTerm in a parse tree: an index into pieces.
type termNumber int

func (n termNumber) build(p *sentenceParser) *piece { return &p.pieces[n] }

// parseSentence parses the tokens as a sentence of a file, or as a typed one.
func (p *sentenceParser) parseSentence(typed bool) bool {
	p.outline.draw(p.tokens, typed)
	whole, ok := p.parseOutline()
	if ok {
		*p.trees.last() = whole.term // in place of its last piece
	}
	return ok
}

func (p *sentenceParser) parseOutline() (*piece, bool) {
	p.pieces = p.pieces[:0]
	tree, ok := p.parsed[string(p.outline.types)]
	if ok {
		ok = p.parsePieces()
	} else {
		tree, ok = p.runGrammar()
	}
	if !ok {
		return nil, false
	}
	return tree.build(p), true
}

// runGrammar parses an outline for the first time. If participle meets a token
// that it did not expect, the parser is left stuck there, for mistakes.go to say why.
func (p *sentenceParser) runGrammar() (*sentence, bool) {
	if p.grammar == nil {
		p.grammar = participle.MustBuild[sentence](
			participle.Lexer(tokenTypes{}), participle.ParseTypeWith(p.termProduction), participle.UseLookahead(0))
	}
	peeker, _ := plexer.Upgrade(&outlineLexer{types: p.outline.types}) // that lexer has no errors
	tree, err := p.grammar.ParseFromLexer(peeker)
	if unexpected, ok := errors.AsType[*participle.UnexpectedTokenError](err); ok {
		p.next = p.outline.tokenAt(unexpected.Position().Offset)
	}
	if err != nil {
		return nil, false
	}
	p.remember(tree)
	return tree, true
}

func (p *sentenceParser) remember(tree *sentence) {
	if p.parsed == nil || p.marksKept > mostMarksKept {
		p.parsed, p.marksKept = map[string]*sentence{}, 0
	}
	p.parsed[string(p.outline.types)] = tree
	p.marksKept += len(p.outline.types)
}

var errBadTerm = errors.New("the tokens do not form a term")

// termProduction is what participle calls for an operatorTerm.
func (p *sentenceParser) termProduction(peeker *plexer.PeekingLexer) (operatorTerm, error) {
	if peeker.Peek().Type != termType {
		p.state = wantOperand
		return nil, participle.NextMatch
	}
	if !p.parsePiece(peeker.Next().Pos.Offset) {
		return nil, errBadTerm
	}
	return termNumber(len(p.pieces) - 1), nil
}

// parsePieces parses the terms for a remembered tree.
func (p *sentenceParser) parsePieces() bool {
	for place, tokenType := range p.outline.types {
		if tokenType == termType && !p.parsePiece(place) {
			return false
		}
	}
	return true
}

// parsePiece parses the term at a place in the outline. It must reach the next.
func (p *sentenceParser) parsePiece(place int) (ok bool) {
	start := p.outline.marks[place]
	p.next = int(start.token)
	parsed := extend(&p.pieces)
	if start.group {
		parsed.term, ok = p.parseGroup(p.outline.closerOf(p.next, len(p.tokens)))
	} else {
		parsed.term, ok = p.parseTree(int(start.limit))
	}
	parsed.first, parsed.last = start.token, int32(p.next-1)
	return ok && p.next == p.outline.tokenAt(place+1)
}

func (p *sentenceParser) parseTree(limit int) (term.Term, bool) {
	if !p.parseTerm(limit) {
		return term.Term{}, false
	}
	return *p.trees.last(), true
}

// parseGroup parses the goals in brackets from the next token to closer.
func (p *sentenceParser) parseGroup(closer int) (term.Term, bool) {
	depth := p.outline.depth
	if depth == len(p.groups) {
		p.groups = append(p.groups, level{})
	}
	if !p.groups[depth].outline.drawGroup(&p.outline, p.next, closer) {
		return p.parseTree(term.ArgumentPriority)
	}
	swapLevels := func() { p.level, p.groups[depth] = p.groups[depth], p.level }
	swapLevels()
	defer swapLevels()
	whole, ok := p.parseOutline()
	if !ok {
		return term.Term{}, false
	}
	p.next = closer + 1
	return whole.term, true
}

// infix joins two pieces by the connective between them, in place of the left one.
func (p *sentenceParser) infix(left, right *piece) *piece {
	args := p.options.Scratch.take(2)
	args[0], args[1] = left.term, right.term
	connective := left.last + 1
	left.last = right.last
	return p.fill(left, connective, args)
}

// prefix applies the connective before a piece to it.
func (p *sentenceParser) prefix(operand *piece) *piece {
	args := p.options.Scratch.take(1)
	args[0] = operand.term
	operand.first--
	return p.fill(operand, operand.first, args)
}

func (p *sentenceParser) fill(whole *piece, connective int32, args []term.Term) *piece {
	span := term.Span{Start: p.tokens[whole.first].span.Start, End: p.tokens[whole.last].span.End}
	whole.term = term.Term{Kind: term.Compound, Text: p.tokens[connective].text, Span: span, Args: args}
	return whole
}

func (inner *piece) bracketed() *piece {
	inner.first--
	inner.last++
	return inner
}
