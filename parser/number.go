// Number tokens (ISO 6.4.4 and 6.4.5). The default dialect adds digit groups,
// 16'ff, 1r3, 1e10, 1.0Inf, 1.5NaN and 0'' for the quote.

package parser

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"gprolog/term"
	"gprolog/term/huge"
)

// ReadNumber reads a text that holds layout, perhaps a sign, and one number, as
// number_codes/2 does. Of the options only ISO matters.
func ReadNumber(text string, options Options) (term.Term, bool) {
	l := lexer{Options: Options{ISO: options.ISO}, text: text}
	l.skipLayout()
	sign := l.peek(0)
	if sign == '-' || sign == '+' && !l.ISO {
		l.offset++
		if l.ISO && term.IsLayout(l.peek(0)) {
			l.skipLayout()
		}
	}
	if !isDigit(l.peek(0)) {
		return term.Term{}, false
	}
	var t token
	l.scanNumber(&t)
	if l.fault != nil || l.offset < len(text) {
		return term.Term{}, false
	}
	return t.number(sign == '-'), true
}

// number returns the value of a number token.
func (t *token) number(negative bool) term.Term {
	switch t.kind {
	case floatToken:
		value := math.Float64frombits(uint64(t.value))
		if negative {
			value = -value
		}
		return term.Term{Kind: term.Float, Span: t.span, Float: value}
	case bigToken:
		value := huge.Parse(t.text, int(t.value))
		if negative {
			value.Neg(value)
		}
		return t.placed(term.NewInteger(value))
	case rationalToken:
		numerator, denominator, _ := strings.Cut(t.text, "/")
		value := new(big.Rat).SetFrac(huge.Parse(numerator, 10), huge.Parse(denominator, 10))
		if negative {
			value.Neg(value)
		}
		return t.placed(term.NewRational(value))
	}
	if negative {
		return term.Term{Kind: term.Integer, Span: t.span, Int: -t.value}
	}
	return term.Term{Kind: term.Integer, Span: t.span, Int: t.value}
}

func (t *token) placed(number term.Term) term.Term {
	number.Span = t.span
	return number
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// digitValue returns the value of r as a digit, or a number above every base.
func digitValue(r rune) int {
	switch {
	case isDigit(r):
		return int(r - '0')
	case 'a' <= r && r <= 'z':
		return int(r-'a') + 10
	case 'A' <= r && r <= 'Z':
		return int(r-'A') + 10
	}
	return math.MaxInt
}

func (l *lexer) scanNumber(t *token) {
	start := l.offset
	digits := l.scanDigits(10)
	if digits == "0" && l.peek(0) == '\'' && l.scanCharacterCode(t) {
		return
	}
	base := l.baseAfter(digits)
	switch {
	case base != 0 && digitValue(l.peek(1)) < base:
		l.offset++
		l.setInteger(t, l.scanDigits(base), base, start)
	case len(digits) == l.offset-start && l.skipFraction():
		l.setFloat(t, start)
	case !l.ISO && l.peek(0) == 'r' && isDigit(l.peek(1)):
		l.offset++
		l.setRational(t, digits, l.scanDigits(10), start)
	default:
		l.setInteger(t, digits, 10, start)
	}
}

// baseAfter returns the base that 0x, 0o, 0b or a prefix like 16' announces, or 0.
func (l *lexer) baseAfter(digits string) int {
	mark := l.peek(0)
	if mark == '\'' && !l.ISO {
		if base, err := strconv.Atoi(digits); err == nil && 2 <= base && base <= 36 {
			return base
		}
	}
	if i := strings.IndexRune("box", mark); digits == "0" && i >= 0 {
		return [...]int{2, 8, 16}[i]
	}
	return 0
}

// scanDigits returns a run of digits without the separators of its groups.
func (l *lexer) scanDigits(base int) string {
	start, grouped := l.offset, false
	for {
		for r, size := l.at(l.offset); digitValue(r) < base; r, size = l.at(l.offset) {
			l.offset += size
		}
		if l.ISO || !l.skipGroupSeparator(base) {
			break
		}
		grouped = true
	}
	if grouped {
		return strings.Join(strings.Fields(strings.ReplaceAll(l.since(start), "_", "")), "")
	}
	return l.since(start)
}

// skipGroupSeparator passes the _ of 1_000 or the space of 1 000. A space needs
// exactly three digits after it, so that [1 2] is an error and not [12].
func (l *lexer) skipGroupSeparator(base int) bool {
	width := 1
	switch l.peek(0) {
	case '_':
		for strings.ContainsRune(" \t\r\n", l.peek(width)) {
			width++
		}
		if digitValue(l.peek(width)) >= base {
			return false
		}
	case ' ':
		if base != 10 || !isDigit(l.peek(1)) || !isDigit(l.peek(2)) || !isDigit(l.peek(3)) || isDigit(l.peek(4)) {
			return false
		}
	default:
		return false
	}
	l.offset += width
	return true
}

// Converting more digits than this takes many seconds, and cannot be interrupted.
const mostDigits = 10_000_000

func (l *lexer) setInteger(t *token, digits string, base, start int) {
	if len(digits) > mostDigits {
		l.fail(numberOutOfRange(l.spanFrom(start), "an integer can have at most 10,000,000 digits"))
		digits = "0"
	}
	if value, err := strconv.ParseInt(digits, base, 64); err == nil {
		t.kind, t.value = integerToken, value
		return
	}
	t.kind, t.text, t.value = bigToken, digits, int64(base)
}

// Reducing a fraction to lowest terms is slower still.
const mostRationalDigits = 1_000_000

func (l *lexer) setRational(t *token, numerator, denominator string, start int) {
	t.kind, t.text = rationalToken, "0/1"
	switch {
	case strings.Trim(denominator, "0") == "":
		l.fail(syntaxError("syntax-number", "illegal_number", l.spanFrom(start), "this number divides by zero", "the part after r cannot be 0"))
	case max(len(numerator), len(denominator)) > mostRationalDigits:
		l.fail(numberOutOfRange(l.spanFrom(start), "each part of a rational number can have at most 1,000,000 digits"))
	default:
		t.text = numerator + "/" + denominator
	}
}

// skipFraction passes what makes the digits before it a float, if that follows.
func (l *lexer) skipFraction() bool {
	if l.peek(0) != '.' || !isDigit(l.peek(1)) {
		return !l.ISO && l.skipExponent()
	}
	l.offset++
	l.skipWhile(isDigit)
	l.skipExponent()
	return true
}

func (l *lexer) skipExponent() bool {
	if r := l.peek(0); r != 'e' && r != 'E' {
		return false
	}
	width := 1
	if r := l.peek(1); r == '+' || r == '-' {
		width++
	}
	if !isDigit(l.peek(width)) {
		return false
	}
	l.offset += width
	l.skipWhile(isDigit)
	return true
}

func (l *lexer) setFloat(t *token, start int) {
	value, err := strconv.ParseFloat(l.since(start), 64)
	switch {
	case err != nil:
		l.fail(numberOutOfRange(l.spanFrom(start), "the largest float is about 1.8e308"))
	case !l.ISO && value == 1 && l.skipWord("Inf"):
		value = math.Inf(1)
	case !l.ISO && 1 < value && value < 2 && l.skipWord("NaN"):
		value = math.NaN()
	}
	t.kind, t.value = floatToken, int64(math.Float64bits(value))
}

func (l *lexer) skipWord(word string) bool {
	for i, r := range word {
		if l.peek(i) != r {
			return false
		}
	}
	l.offset += len(word)
	return true
}

// scanCharacterCode reads the 'c of 0'c. It declines where the standard reads
// the number 0 and then a quoted atom.
func (l *lexer) scanCharacterCode(t *token) bool {
	start := l.offset - 1
	r, size := l.raw(l.offset + 1)
	switch {
	case r == '\'' && l.peek(2) == '\'':
		l.offset += len("'''")
	case r == '\'' && l.ISO, r == '\\' && l.peek(2) == '\n':
		return false
	case r == '\\':
		l.offset++
		r = l.scanEscape()
		if r == noCharacter {
			l.fail(badCharacterCode(l.spanFrom(start)))
		}
	default:
		l.offset += 1 + size
		if r == endOfText || !l.allowedInQuotes(r, size) {
			l.fail(badCharacterCode(l.spanFrom(start)))
		}
	}
	t.kind, t.value = integerToken, int64(r)
	return true
}
