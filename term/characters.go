// The character classes of Prolog text (ISO 6.5), extended to Unicode. The
// reader and the writer share them, so what is written bare reads back.

package term

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsLayout reports whether r only separates tokens. That includes the no-break
// space, the zero-width space and a stray byte order mark, which come with text
// pasted from web pages and slides.
func IsLayout(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
}

// IsAlphanumeric reports whether r can continue a name or a variable.
func IsAlphanumeric(r rune) bool {
	if uint32(r) < utf8.RuneSelf {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_'
	}
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Nd, unicode.Mn, unicode.Mc)
}

// IsVariableStart reports whether a word that starts with r is a variable.
func IsVariableStart(r rune) bool { return r == '_' || unicode.IsUpper(r) }

// IsAtomStart reports whether a word that starts with r is an atom. Letters
// that have no case, such as Chinese ones, count as lower case.
func IsAtomStart(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r && r <= 'z'
	}
	return unicode.In(r, unicode.L, unicode.Nl) && !unicode.IsUpper(r)
}

// IsSymbol reports whether r is one of the characters that join into atoms such
// as =.. and →.
func IsSymbol(r rune) bool {
	if r < utf8.RuneSelf {
		switch r {
		case '+', '-', '*', '/', '\\', '^', '<', '>', '=', '~', ':', '.', '?', '@', '#', '&', '$':
			return true
		}
		return false
	}
	return r != utf8.RuneError && unicode.In(r, unicode.S, unicode.P)
}

// IsSolo reports whether r is an atom by itself, whatever stands next to it.
func IsSolo(r rune) bool {
	return r == '!' || r == ';' || r >= utf8.RuneSelf && unicode.Is(unicode.No, r)
}

// NeedsQuotes reports whether the atom reads back only if written in quotes.
func NeedsQuotes(name string) bool {
	first, size := utf8.DecodeRuneInString(name)
	switch {
	case IsAtomStart(first):
		return !alphanumerics.hasAll(name[size:])
	case IsSymbol(first):
		return name == "." || strings.HasPrefix(name, "/*") || !symbols.hasAll(name[size:])
	case IsSolo(first):
		return size < len(name)
	}
	return name != Nil && name != "{}"
}

// Class is a class of characters, with a table for those of ASCII.
type Class struct {
	Has   func(rune) bool
	ascii [256]bool
}

// NewClass returns the class of the characters that pass a test.
func NewClass(has func(rune) bool) *Class {
	c := &Class{Has: has}
	for r := range rune(utf8.RuneSelf) {
		c.ascii[r] = has(r)
	}
	return c
}

// The classes whose characters join into names.
var (
	alphanumerics = NewClass(IsAlphanumeric)
	symbols       = NewClass(IsSymbol)
)

// ASCIIPrefix counts the ASCII characters of the class at the start of text.
func (c *Class) ASCIIPrefix(text string) int {
	n := 0
	for n < len(text) && c.ascii[text[n]] {
		n++
	}
	return n
}

func (c *Class) hasAll(text string) bool {
	for _, r := range text[c.ASCIIPrefix(text):] {
		if !c.Has(r) {
			return false
		}
	}
	return true
}

// AtomSpelling returns a variable's name as an atom would have it: Ann is ann.
func AtomSpelling(variable string) string {
	name := strings.TrimLeft(variable, "_")
	if name == strings.ToUpper(name) {
		return strings.ToLower(name)
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToLower(first)) + name[size:]
}

// IsWord reports whether a name starts with a letter, unlike =.. and [].
func IsWord(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return IsAtomStart(first)
}

// SameName is a == b without a call, which takes longer than comparing the usual name.
func SameName(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}
