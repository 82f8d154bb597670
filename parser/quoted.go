// Quoted tokens and their escape sequences (ISO 6.4.2).

package parser

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gprolog/term"
)

// noCharacter is the value of an escape that only continues a line.
const noCharacter rune = -2

var plainInQuotes = term.NewClass(func(r rune) bool { return ' ' <= r && r <= '~' && !strings.ContainsRune("'\"`\\", r) })

func (l *lexer) scanQuoted(t *token, quote rune) {
	start := l.offset
	switch quote {
	case '"':
		t.kind = stringToken
	case '`':
		t.kind = backQuotedToken
	}
	t.quoted = true
	_, size := l.raw(start)
	l.offset += size

	// Most quoted text is a slice of the source; unescaped stays empty for it.
	var unescaped strings.Builder
	plain := l.offset
	for {
		l.offset += plainInQuotes.ASCIIPrefix(l.text[l.offset:])
		here := l.offset
		r, size := l.raw(here)
		switch {
		case r == endOfText, r == '\n' && l.oneLine:
			l.abandonQuoted(t, start)
			return
		case r == quote:
			l.offset++
			if next, _ := l.raw(l.offset); next == quote {
				unescaped.WriteString(l.text[plain:l.offset])
				l.offset++
				plain = l.offset
				continue
			}
			t.text = l.text[plain:here]
			if unescaped.Len() > 0 {
				t.text = unescaped.String() + t.text
			}
			return
		case r == '\\' && !l.Verbatim:
			unescaped.WriteString(l.text[plain:here])
			r = l.scanEscape()
			if r != noCharacter {
				unescaped.WriteRune(r)
			}
			plain = l.offset
		case r == '\r' && l.peek(1) == '\n':
			unescaped.WriteString(l.text[plain:here])
			l.offset++
			plain = l.offset
		default:
			l.offset += size
			if !l.allowedInQuotes(r, size) {
				l.fail(illegalCharacter(r, l.spanFrom(here)))
			}
		}
	}
}

// abandonQuoted gives up on quoted text. If the line that it swallowed ends
// with a full stop, so does the clause.
func (l *lexer) abandonQuoted(t *token, start int) {
	l.fail(unclosedQuote(l.text[start], start))
	swallowed := l.text[start:l.offset]
	beforeComment, _, _ := strings.Cut(swallowed, "%")
	for _, text := range []string{swallowed, beforeComment} {
		if l.oneLine && strings.HasSuffix(strings.TrimSpace(text), ".") {
			t.kind = endToken
		}
	}
}

func (l *lexer) allowedInQuotes(r rune, size int) bool {
	if r == utf8.RuneError && size == 1 {
		return false
	}
	return !l.ISO || !unicode.IsControl(r)
}

// scanEscape reads the escape sequence that starts here with a backslash.
func (l *lexer) scanEscape() rune {
	start := l.offset
	r, size := l.raw(start + 1)
	l.offset += 1 + size
	if r == '\r' && l.peek(0) == '\n' {
		r = '\n'
		l.offset++
	}
	if i := strings.IndexRune("abfnrtv\\'\"`", r); i >= 0 {
		return rune("\a\b\f\n\r\t\v\\'\"`"[i])
	}
	switch {
	case r == '\n' && l.ISO:
		return noCharacter
	case r == 'x':
		return l.scanNumericEscape(start, 16)
	case digitValue(r) < 8:
		l.offset--
		return l.scanNumericEscape(start, 8)
	case l.ISO:
	case r == '\n':
		l.skipWhile(func(r rune) bool { return r != '\n' && term.IsLayout(r) })
		return noCharacter
	case r == 'c':
		l.skipWhile(term.IsLayout)
		return noCharacter
	case r == 'e':
		return '\x1b'
	case r == 's':
		return ' '
	case r == 'u':
		return l.scanUnicodeEscape(start, 4)
	case r == 'U':
		return l.scanUnicodeEscape(start, 8)
	}
	l.fail(unknownEscape(l.text, l.spanFrom(start)))
	return noCharacter
}

// scanNumericEscape reads the digits of \101\ or \x41\. Only the standard
// insists on the closing backslash.
func (l *lexer) scanNumericEscape(start, base int) rune {
	code, count := l.scanCode(base, longestText)
	closed := l.peek(0) == '\\'
	if closed {
		l.offset++
	}
	return l.checkCode(code, count > 0 && (closed || !l.ISO), start)
}

func (l *lexer) scanUnicodeEscape(start, digits int) rune {
	code, count := l.scanCode(16, digits)
	return l.checkCode(code, count == digits, start)
}

func (l *lexer) scanCode(base, mostDigits int) (code rune, count int) {
	for ; count < mostDigits; count++ {
		r, _ := l.raw(l.offset)
		if digitValue(r) >= base {
			break
		}
		code = min(code*rune(base)+rune(digitValue(r)), unicode.MaxRune+1)
		l.offset++
	}
	return code, count
}

func (l *lexer) checkCode(code rune, wellFormed bool, start int) rune {
	if !wellFormed || !utf8.ValidRune(code) {
		l.fail(badNumericEscape(l.text, l.spanFrom(start)))
		return noCharacter
	}
	return code
}
