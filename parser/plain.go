// Nearly all tokens are plain: they are ASCII, no comment comes
// before them, and one more byte shows where they end. Those are cut here, with
// a table. All others are left to scanToken, which knows every rule.

package parser

import (
	"strings"
	"unicode/utf8"

	"gprolog/term"
)

// byteClass says what a byte can be part of.
type byteClass uint8

const (
	lowerByte byteClass = 1 << iota
	upperByte           // or _
	digitByte
	symbolByte
	soloByte
	blankByte
	punctuationByte
	wideByte // part of a character beyond ASCII

	wordByte = lowerByte | upperByte | digitByte
)

var byteClasses = func() (classes [256]byteClass) {
	for b := range classes {
		switch r := rune(b); {
		case r >= utf8.RuneSelf:
			classes[b] = wideByte
		case term.IsAtomStart(r):
			classes[b] = lowerByte
		case term.IsVariableStart(r):
			classes[b] = upperByte
		case isDigit(r):
			classes[b] = digitByte
		case term.IsSymbol(r):
			classes[b] = symbolByte
		case term.IsSolo(r):
			classes[b] = soloByte
		case term.IsLayout(r):
			classes[b] = blankByte
		case strings.ContainsRune(punctuation, r):
			classes[b] = punctuationByte
		}
	}
	return classes
}()

// skipBytes returns where a run of bytes of a class ends, and the class of the
// byte there. What follows the text is unknown, so it may be anything.
func skipBytes(text string, offset int, class byteClass) (int, byteClass) {
	for ; uint(offset) < uint(len(text)); offset++ {
		if next := byteClasses[text[offset]]; next&class == 0 {
			return offset, next
		}
	}
	return offset, wideByte
}

// mostPlainDigits always fit an int64.
const mostPlainDigits = 18

// scanPlainTokens adds tokens for as long as they are plain and there is room.
// It reports whether the last was the full stop.
func (l *lexer) scanPlainTokens() (ended bool) {
	text, room := l.text, l.tokens[:cap(l.tokens)]
	for i, end := len(l.tokens), l.offset; i < len(room); i++ {
		start, first := skipBytes(text, end, blankByte)
		kind, spaced, next := nameToken, start > end, byteClass(0)
		end = start + 1
		switch first {
		case punctuationByte:
			kind = punctuationKinds[text[start]]
		case lowerByte:
			end, next = skipBytes(text, end, wordByte)
		case upperByte:
			kind = variableToken
			end, next = skipBytes(text, end, wordByte)
		case digitByte:
			kind = integerToken
			end, next = skipBytes(text, end, digitByte)
			if next == wideByte || end-start > mostPlainDigits || mayContinueNumber(text[end:]) {
				return false
			}
		case symbolByte:
			end, next = skipBytes(text, end, symbolByte)
			if name := text[start:end]; name == "." && next == blankByte {
				kind = endToken
			} else if name == "." || strings.HasPrefix(name, "/*") {
				return false
			}
		case soloByte:
		default:
			return false
		}
		if next == wideByte {
			return false
		}
		t := &room[i]
		t.kind, t.spaced, t.quoted, t.operator = kind, spaced, false, term.Definitions{}
		t.span, t.text = term.Span{Start: int32(start), End: int32(end)}, text[start:end]
		l.offset, l.tokens = end, l.tokens[:i+1]
		switch {
		case t.mayBeOperator():
			l.Operators.Find(t.text, &t.operator)
		case kind == integerToken:
			t.value, t.text = decimalValue(t.text), ""
		case kind == endToken:
			return true
		}
	}
	return false
}

func decimalValue(digits string) (value int64) {
	for _, digit := range []byte(digits) {
		value = value*10 + int64(digit-'0')
	}
	return value
}

// mayContinueNumber reports whether digits before rest may be only the start of
// a number, as in 1.5, 0'a, 0xff or 1 000.
func mayContinueNumber(rest string) bool {
	if rest[0] == '.' || rest[0] == ' ' {
		return len(rest) == 1 || isDigit(rune(rest[1]))
	}
	return rest[0] == '\'' || byteClasses[rest[0]]&wordByte != 0
}
