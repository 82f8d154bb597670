// The lexer cuts one clause into tokens (ISO 6.4). It asks a stream for more
// only when it must see it, and the last that it must see is the character
// after the full stop, which it leaves unread. After a fault it keeps going, so
// that the next clause starts in the right place.

package parser

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"gprolog/term"
)

type tokenKind uint8

const (
	nameToken tokenKind = iota
	variableToken
	integerToken  // value
	bigToken      // text holds the digits, value their base
	rationalToken // text holds the digits, with a / between the parts
	floatToken    // value holds the bits
	stringToken
	backQuotedToken
	openToken
	openListToken
	openCurlyToken
	closeToken
	closeListToken
	closeCurlyToken
	commaToken
	barToken
	endToken // the full stop
	eofToken // the text ended first
)

// punctuation holds the characters of the kinds from openToken to barToken.
const punctuation = "([{)]},|"

var punctuationKinds = [utf8.RuneSelf]tokenKind{
	'(': openToken, '[': openListToken, '{': openCurlyToken,
	')': closeToken, ']': closeListToken, '}': closeCurlyToken, ',': commaToken, '|': barToken,
}

type token struct {
	kind     tokenKind
	spaced   bool // layout comes before it
	quoted   bool
	operator term.Definitions
	span     term.Span
	text     string
	value    int64
}

func (t *token) isNumber() bool   { return t.kind >= integerToken && t.kind <= floatToken }
func (t *token) startsTerm() bool { return t.kind <= openCurlyToken }
func (t *token) opens() bool      { return t.kind >= openToken && t.kind <= openCurlyToken }
func (t *token) closes() bool     { return t.kind >= closeToken && t.kind <= closeCurlyToken }

func (t *token) mayBeOperator() bool { return t.kind == nameToken || t.kind == barToken }

// nesting returns how t changes the depth of brackets.
func (t *token) nesting() int {
	switch {
	case t.opens():
		return 1
	case t.closes():
		return -1
	}
	return 0
}

// is reports whether t is the given name, written without quotes.
func (t *token) is(name string) bool { return t.kind == nameToken && !t.quoted && t.text == name }

// endsTerm reports whether only an operator or punctuation can follow t.
func (t *token) endsTerm() bool { return t.closes() || t.kind < openToken && !t.operator.Any() }

// opensArguments reports whether t is a bracket that touches the token before.
func (t *token) opensArguments() bool { return t.kind == openToken && !t.spaced }

// endOfText stands for the character after the last.
const endOfText rune = -1

// stream supplies the lexer's text on demand.
type stream struct {
	Input
	seen []byte // the lexer's text shares these bytes, so they are only added to
	err  error
}

type lexer struct {
	Options
	text   string
	offset int
	stream *stream

	inFile    bool // more clauses follow, and one may start where a full stop is missing
	wholeText bool // the text is one term, and needs no full stop
	oneLine   bool // quoted text ends with its line
	forgiving bool // foreign comments and curly quotes work, to find the end of a broken clause

	flatComments bool // nesting has left a comment open in this text

	tokens  []token
	skipped int    // how many were left out, of a clause that is too large
	fault   *Error // the first lexical error
}

func (l *lexer) start(text string, offset int) {
	*l = lexer{Options: l.Options, text: text, offset: offset, tokens: l.tokens[:0], oneLine: l.ISO}
}

func (l *lexer) last() *token { return &l.tokens[len(l.tokens)-1] }

// raw returns the character at offset as it was written, and its size.
func (l *lexer) raw(offset int) (rune, int) {
	for offset >= len(l.text) {
		if !l.fill() {
			return endOfText, 0
		}
	}
	return utf8.DecodeRuneInString(l.text[offset:])
}

// at is raw after char_conversion/2.
func (l *lexer) at(offset int) (rune, int) {
	if offset < len(l.text) && l.text[offset] < utf8.RuneSelf && l.CharConversion == nil {
		return rune(l.text[offset]), 1
	}
	r, size := l.raw(offset)
	return l.convert(r), size
}

func (l *lexer) convert(r rune) rune {
	if converted, ok := l.CharConversion[r]; ok {
		return converted
	}
	return r
}

// peek returns the character that starts ahead bytes from here.
func (l *lexer) peek(ahead int) rune {
	r, _ := l.at(l.offset + ahead)
	return r
}

// since returns the unquoted text from start to here.
func (l *lexer) since(start int) string {
	if l.CharConversion != nil {
		return strings.Map(l.convert, l.text[start:l.offset])
	}
	return l.text[start:l.offset]
}

func (l *lexer) spanFrom(start int) term.Span {
	return term.Span{Start: int32(start), End: int32(l.offset)}
}

func (l *lexer) fill() bool {
	s := l.stream
	if s == nil || s.err != nil {
		return false
	}
	if len(l.text) >= longestText-utf8.UTFMax {
		s.err = errors.New("a term can be at most 2 GB long")
		return false
	}
	var more []byte
	more, s.err = s.Text.Ahead(len(l.text))
	if s.err != nil {
		return false
	}
	s.seen = append(s.seen, more...)
	l.text = unsafe.String(unsafe.SliceData(s.seen), len(s.seen))
	return true
}

// finishStream takes the clause from the stream, and returns the stream's
// error, if it had one.
func (l *lexer) finishStream() error {
	s := l.stream
	if s == nil {
		return nil
	}
	s.Text.Skip(l.offset)
	if s.err == nil || errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

// fewTokens is how many there is room for at first.
const fewTokens = 64

// scanClause fills tokens; the last is an endToken or an eofToken.
func (l *lexer) scanClause() {
	for !l.scanTokens() {
		if len(l.tokens) < mostTokensKept {
			l.tokens = slices.Grow(l.tokens, max(len(l.tokens), fewTokens))
		} else if !l.makeRoomForRest() {
			return
		}
	}
}

// scanTokens adds tokens while there is room, and reports whether the clause has ended.
func (l *lexer) scanTokens() bool {
	for {
		if l.CharConversion == nil && !l.forgiving && l.scanPlainTokens() {
			return true
		}
		if len(l.tokens) == cap(l.tokens) {
			return false
		}
		before := l.offset
		l.skipLayout()
		start := l.offset
		t := extend(&l.tokens)
		l.scanToken(t)
		t.spaced, t.span = start > before, l.spanFrom(start)
		if t.kind >= endToken {
			return true
		}
		if t.mayBeOperator() {
			l.Operators.Find(t.text, &t.operator)
		}
	}
}

func (l *lexer) scanToken(t *token) {
	start := l.offset
	r, size := l.at(start)
	switch {
	case uint32(r) < utf8.RuneSelf && punctuationKinds[r] != nameToken:
		l.offset += size
		t.kind = punctuationKinds[r]
		t.text = punctuation[t.kind-openToken:][:1]
	case r == '\'' || r == '"' || r == '`':
		l.scanQuoted(t, r)
	case r == endOfText:
		t.kind = eofToken
	case term.IsAtomStart(r):
		l.skipWhile(term.IsAlphanumeric)
		t.text = l.since(start)
	case isDigit(r):
		l.scanNumber(t)
	case term.IsVariableStart(r):
		l.skipWhile(term.IsAlphanumeric)
		t.kind, t.text = variableToken, l.since(start)
	case l.forgiving && strings.ContainsRune(curlyQuotes, r):
		l.offset += size
		l.skipWhile(func(r rune) bool { return r != '\n' && !strings.ContainsRune(curlyQuotes, r) })
		_, size = l.raw(l.offset)
		l.offset += size
	case r == '.' && endsClause(l.peek(size)):
		l.offset += size
		t.kind, t.text = endToken, "."
	case term.IsSymbol(r):
		l.offset += size
		l.skipWhile(term.IsSymbol)
		t.text = l.since(start)
	default:
		l.offset += size
		t.text = l.since(start)
		if !term.IsSolo(r) {
			l.fail(illegalCharacter(r, l.spanFrom(start)))
		}
	}
}

// endsClause reports whether a dot before r is a full stop.
func endsClause(r rune) bool { return r == endOfText || r == '%' || term.IsLayout(r) }

func (l *lexer) skipWhile(inClass func(rune) bool) {
	for {
		r, size := l.at(l.offset)
		if r == endOfText || !inClass(r) {
			return
		}
		l.offset += size
	}
}

func (l *lexer) skipLayout() {
	for {
		switch r, size := l.at(l.offset); {
		case r == '%', l.forgiving && l.atForeignComment():
			l.skipLine()
		case r == '/' && l.peek(size) == '*':
			l.skipBlockComment()
		case term.IsLayout(r):
			l.offset += size
		default:
			return
		}
	}
}

func (l *lexer) skipLine() {
	if end := strings.IndexByte(l.text[l.offset:], '\n'); end >= 0 && l.CharConversion == nil {
		l.offset += end
		return
	}
	l.skipWhile(func(r rune) bool { return r != '\n' })
}

// atForeignComment reports whether a // or a # stands here with a space after it.
func (l *lexer) atForeignComment() bool {
	rest := l.text[l.offset:]
	return strings.HasPrefix(rest, "// ") || strings.HasPrefix(rest, "# ")
}

// skipBlockComment lets comments nest, as SWI-Prolog does. Where that would
// leave one open, the text was written for the standard, in which they do not.
func (l *lexer) skipBlockComment() {
	start := l.offset
	if l.skipComment(!l.ISO && !l.flatComments) {
		return
	}
	if l.stream == nil && !l.flatComments {
		l.offset, l.flatComments = start, true
		if l.skipComment(false) {
			return
		}
	}
	l.fail(unclosedComment(start))
}

// skipComment lets the /*/ of a path such as src/*/a.pl open a comment and close
// it. After layout those characters only close one, as the standard has it.
func (l *lexer) skipComment(nesting bool) (closed bool) {
	l.offset += len("/*")
	earlier, previous := ' ', ' '
	for depth := 1; depth > 0; {
		r, size := l.raw(l.offset)
		l.offset += size
		switch {
		case r == endOfText:
			return false
		case previous == '*' && r == '/':
			depth--
		case previous == '/' && r == '*' && nesting && (l.peek(0) != '/' || !term.IsLayout(earlier)):
			depth++
		}
		earlier, previous = previous, r
	}
	return true
}

func (l *lexer) fail(fault *Error) {
	if l.fault == nil {
		l.fault = fault
	}
}
