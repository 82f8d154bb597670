// The outline of a sentence is its tokens as the grammar sees them: each
// connective and the first token of each term. Goals in brackets count as one
// term, and have an outline of their own.
//
// In Prolog a token's spelling does not settle its type. The comma of f(a, b)
// belongs to a term, the ; of X = (;) is an atom, and op/3 can change even :-.
// And an operator that binds more loosely than a comma takes connectives into
// its operands, so dynamic a/1, b/2 is one term.

package parser

import (
	plexer "github.com/alecthomas/participle/v2/lexer"

	"gprolog/term"
)

// The grammar matches tokens by type, since a literal would match a quoted atom too.
const (
	termType  = iota
	looseType // no connective, but an operator as loose as one
	neckType
	arrowType
	queryType
	barType
	semicolonType
	thenType
	softThenType
	commaType
	openType
	closeType
	promptType
	endType
)

// tokenTypes names the types for participle, which never calls its Lex.
type tokenTypes struct{ plexer.Definition }

func (tokenTypes) Symbols() map[string]plexer.TokenType {
	return map[string]plexer.TokenType{
		"Neck": neckType, "Arrow": arrowType, "Query": queryType, "Bar": barType, "Semicolon": semicolonType, "Then": thenType,
		"SoftThen": softThenType, "Comma": commaType, "Open": openType, "Close": closeType, "Prompt": promptType, "End": endType,
	}
}

// connectives are the infix operators that the grammar knows, as it knows them.
var connectives = [...]struct {
	name     string
	operator term.Operator
}{
	neckType:      {":-", term.Operator{Priority: 1200, Specifier: term.XFX}},
	arrowType:     {"-->", term.Operator{Priority: 1200, Specifier: term.XFX}},
	barType:       {"|", term.Operator{Priority: 1105, Specifier: term.XFY}},
	semicolonType: {";", term.Operator{Priority: 1100, Specifier: term.XFY}},
	thenType:      {"->", term.Operator{Priority: 1050, Specifier: term.XFY}},
	softThenType:  {"*->", term.Operator{Priority: 1050, Specifier: term.XFY}},
}

// Brackets are parsed by recursion in Go. Participle takes 600 bytes for each goal,
// and stops at a million. A body past these limits is left to the term production.
const (
	deepestGroup = 16
	longestBody  = 10_000 // marks
)

type outline struct {
	tokens []token
	types  []byte
	marks  []mark // one for each of types
	depth  int    // the groups that it is inside
}

type mark struct {
	token int32
	limit int16 // the highest priority of the term that starts here
	group bool  // the term is goals in brackets
}

// draw outlines the tokens of a sentence.
func (o *outline) draw(tokens []token, typed bool) {
	o.tokens = tokens
	o.cut(0)
	if typed {
		o.add(promptType, 0, 0)
	}
	first, end := len(o.marks), len(tokens)-1
	if !o.markTokens(0, end, !typed) {
		o.cut(first)
		o.add(termType, 0, term.MaxPriority)
	}
	if tokens[end].kind == endToken {
		o.add(endType, end, 0)
	}
}

// drawGroup outlines a pair of brackets and what they hold, as if they were typed
// alone. It reports false if they hold no body.
func (o *outline) drawGroup(outer *outline, opener, closer int) bool {
	o.tokens, o.depth = outer.tokens, outer.depth+1
	o.cut(0)
	o.add(promptType, opener, 0)
	o.add(openType, opener, 0)
	isBody := o.markTokens(opener+1, closer, false)
	o.add(closeType, closer, 0)
	return isBody
}

func (o *outline) add(tokenType byte, token int, limit int16) {
	o.types = append(o.types, tokenType)
	o.marks = append(o.marks, mark{token: int32(token), limit: limit})
}

func (o *outline) cut(length int) { o.types, o.marks = o.types[:length], o.marks[:length] }

// tokenAt returns the index of the token at a place in the outline, or past it.
func (o *outline) tokenAt(place int) int {
	if place < len(o.marks) {
		return int(o.marks[place].token)
	}
	return len(o.tokens) - 1
}

// markTokens adds the tokens from start up to end. It reports false if an
// operator takes them all as its operands.
func (o *outline) markTokens(start, end int, allowNecks bool) bool {
	firstMark := len(o.marks)
	oneTerm := allowNecks // a head is one term, whatever it holds
	for i, last := start, 0; i < end; i = last + 1 {
		last = o.closerOf(i, end)
		switch tokenType := o.typeOf(i); {
		case allowNecks && tokenType >= neckType && tokenType <= queryType:
			o.add(tokenType, i, 0)
			firstMark, start, oneTerm = len(o.marks), i+1, false
		case tokenType != termType && o.tokens[i].loosest() == term.MaxPriority:
			return false
		case oneTerm || tokenType == looseType || len(o.marks)-firstMark > longestBody:
			o.cut(firstMark)
			o.add(termType, start, term.MaxPriority-1)
			oneTerm = true
		case tokenType != termType:
			o.add(tokenType, i, 0)
		case i > start && o.types[len(o.types)-1] == termType: // the term goes on
		default:
			o.add(termType, i, term.ArgumentPriority)
			o.marks[len(o.marks)-1].group = last < end && o.isGroup(i, last, end)
		}
	}
	return true
}

// isGroup reports whether a pair of brackets is a whole goal: those of (a ; b)
// are, but not those of (a ; b) = X.
func (o *outline) isGroup(opener, closer, end int) bool {
	return o.tokens[opener].kind == openToken && o.tokens[closer].kind == closeToken && o.tokens[closer-1].endsTerm() &&
		(closer+1 == end || o.typeOf(closer+1) != termType) && o.depth < deepestGroup
}

// closerOf returns the index of the bracket that closes token i, or end if none
// does. For a token that opens nothing it returns i.
func (o *outline) closerOf(i, end int) int {
	for depth := 0; i < end; i++ {
		depth += o.tokens[i].nesting()
		if depth <= 0 {
			break
		}
	}
	return i
}

// typeOf returns the type of token i, which no term's brackets enclose.
func (o *outline) typeOf(i int) byte {
	t := &o.tokens[i]
	switch {
	case t.kind == commaToken:
		return commaType
	case t.loosest() <= term.ArgumentPriority:
		return termType
	case t.quoted || t.operator.Postfix.Defined():
		return looseType
	case i == 0:
		return o.typeOfFirst()
	}
	for tokenType := range connectives {
		if c := &connectives[tokenType]; c.operator == t.operator.Infix && c.name == t.text && o.tokens[i-1].endsTerm() {
			return byte(tokenType)
		}
	}
	return looseType
}

// typeOfFirst tells the :- of a directive from that of :-(a, b) or :- = X.
func (o *outline) typeOfFirst() byte {
	t, next := &o.tokens[0], &o.tokens[1]
	isPrefix := t.operator.Prefix == term.Operator{Priority: term.MaxPriority, Specifier: term.FX} &&
		next.startsTerm() && !next.opensArguments() && !next.operator.Infix.Defined()
	switch {
	case isPrefix && t.is(":-"):
		return neckType
	case isPrefix && t.is("?-"):
		return queryType
	}
	return looseType
}

// loosest returns the highest priority that t has as an operator.
func (t *token) loosest() int16 {
	return max(t.operator.Prefix.Priority, t.operator.Infix.Priority, t.operator.Postfix.Priority)
}

// outlineLexer gives an outline to participle. The offset of a token is its place there.
type outlineLexer struct {
	types []byte
	place int
}

func (l *outlineLexer) Next() (plexer.Token, error) {
	next := plexer.EOFToken(plexer.Position{Offset: l.place})
	if l.place < len(l.types) {
		next.Type = plexer.TokenType(l.types[l.place])
		l.place++
	}
	return next, nil
}
