package writer

// Tokens, and the spaces between them. A space is written only where two tokens
// would otherwise read back as one, or as something else.

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/term"
)

// class says what the text so far ends with, and so what may not follow at once.
type class uint8

const (
	alphanumeric class = 1 << iota
	symbol
	singleQuote
	doubleQuote
	digit  // a number, which a quote would turn into 0'c or 16'ff
	prefix // a prefix operator, which a bracket would turn into a functor
	minus  // a prefix minus, which a digit would turn into a sign
)

var asciiClasses = func() (classes [utf8.RuneSelf]class) {
	for r := range classes {
		classes[r] = classify(rune(r))
	}
	return classes
}()

func classOf(r rune) class {
	if r < utf8.RuneSelf {
		return asciiClasses[r]
	}
	return classify(r)
}

func classify(r rune) class {
	switch {
	case term.IsAlphanumeric(r):
		return alphanumeric
	case term.IsSymbol(r):
		return symbol
	case r == '\'':
		return singleQuote
	case r == '"':
		return doubleQuote
	}
	return 0
}

// separate writes a space if a token that starts with r would join the last one.
func (w *writer) separate(r rune) {
	if w.previous == 0 {
		return
	}
	if w.previous&classOf(r) != 0 || w.previous&digit != 0 && r == '\'' || w.previous&minus != 0 && '0' <= r && r <= '9' {
		w.text = append(w.text, ' ')
	}
}

func (w *writer) token(text string) {
	if text == "" {
		return
	}
	if w.previous != 0 {
		first, _ := utf8.DecodeRuneInString(text)
		w.separate(first)
	}
	last := rune(text[len(text)-1])
	if last >= utf8.RuneSelf {
		last, _ = utf8.DecodeLastRuneInString(text)
	}
	w.text, w.previous = append(w.text, text...), classOf(last)
}

func (w *writer) punctuation(b byte) { w.text, w.previous = append(w.text, b), 0 }

func (w *writer) opener(b byte) {
	if w.previous&prefix != 0 && (b == '(' || b == '{' && !w.m.ISO) {
		w.text = append(w.text, ' ')
	}
	w.punctuation(b)
}

func (w *writer) comma() {
	w.punctuation(',')
	if w.Spaced {
		w.punctuation(' ')
	}
}

func (w *writer) atom(name string) {
	if w.Quoted && term.NeedsQuotes(name) {
		w.quote(name, '\'')
	} else {
		w.token(name)
	}
}

func (w *writer) string(text string) {
	switch {
	case !w.Quoted:
		w.token(text)
	case w.BackQuotes:
		w.quote(text, '`')
	default:
		w.quote(text, '"')
	}
}

func (w *writer) quote(text string, quote rune) {
	w.separate(quote)
	w.text, w.previous = w.appendQuoted(w.text, text, quote), classOf(quote)
}

func (w *writer) number(c engine.Cell) {
	if w.previous != 0 && isNegative(w.m, c) {
		w.separate('-')
	} else {
		w.separate('0')
	}
	w.text, w.previous = AppendNumber(w.m, w.text, c), alphanumeric
	if !w.m.ISO || c == engine.SmallInt(0) { // the standard has 0'c, but no 16'ff
		w.previous |= digit
	}
}

// QuoteAtom returns name in quotes if it needs them to be read as an atom.
func QuoteAtom(name string) string {
	if !term.NeedsQuotes(name) {
		return name
	}
	return string(new(Options).appendQuoted(nil, name, '\''))
}

func (o *Options) appendQuoted(to []byte, text string, quote rune) []byte {
	to = append(to, byte(quote))
	for _, r := range text {
		switch {
		case r == quote && o.NoEscapes:
			to = append(to, byte(r), byte(r))
		case r == quote || r == '\\':
			to = append(to, '\\', byte(r))
		case ' ' <= r && r <= '~':
			to = append(to, byte(r))
		case o.NoEscapes:
			to = utf8.AppendRune(to, r)
		case '\a' <= r && r <= '\r':
			to = append(to, '\\', "abtnvfr"[r-'\a'])
		case unicode.IsPrint(r):
			to = utf8.AppendRune(to, r)
		case o.UnicodeEscapes && r <= 0xFFFF:
			to = fmt.Appendf(to, `\u%04X`, r)
		case o.UnicodeEscapes:
			to = fmt.Appendf(to, `\U%08X`, r)
		default:
			to = fmt.Appendf(to, `\x%X\`, r)
		}
	}
	return append(to, byte(quote))
}
