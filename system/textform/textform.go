// Package textform converts between Prolog text and Go strings.
//
// Text comes in five forms: atoms, strings, numbers, lists of codes and lists
// of one-character atoms. These functions turn each into a Go string and back.
// The strings that they return may be borrowed from the heap: clone one to keep
// it after the builtin returns.
package textform

import (
	"slices"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/syntax"
	"gprolog/system/writer"
)

// Short is the size of the buffers in which usual texts are built without allocating.
const Short = 64

// OfAtomic returns the text of an atom, a string or a number.
func OfAtomic(m *engine.Machine, c engine.Cell) (string, bool) {
	switch {
	case c.IsAtom():
		return m.AtomName(c), true
	case m.IsString(c):
		text, _ := m.BorrowText(c)
		return text, true
	case c.IsAtomic():
		return writer.Number(m, c), true
	}
	return "", false
}

// MustAtomic is OfAtomic, with a type error that names what was expected.
func MustAtomic(m *engine.Machine, c engine.Cell, expected string) string {
	text, ok := OfAtomic(m, c)
	if !ok {
		m.TypeError(expected, c)
	}
	return text
}

// Try returns the text of any of the five forms, where an atom or a string is
// expected. There [] is two characters, unless the caller's "" is read as [].
func Try(m *engine.Machine, c engine.Cell) (string, bool) {
	if c == engine.Nil && !quotesMakeList(m) {
		return OfAtomic(m, c)
	}
	return TryList(m, c)
}

func quotesMakeList(m *engine.Machine) bool {
	options := syntax.Options(m, m.Caller())
	return options.DoubleQuotes == parser.Codes || options.DoubleQuotes == parser.Chars ||
		options.DoubleQuotes == parser.DefaultQuotes && options.ISO
}

// TryList is Try where a list is expected, so that [] is the empty text.
func TryList(m *engine.Machine, c engine.Cell) (string, bool) {
	if c != engine.Nil && !c.IsCons() {
		return OfAtomic(m, c)
	}
	text, ok := AppendList(m, make([]byte, 0, Short), c)
	return string(text), ok
}

// Of is Try, with an error for what is not text.
func Of(m *engine.Machine, c engine.Cell) string {
	text, ok := Try(m, c)
	if !ok {
		if c.IsCons() {
			CheckList(m, c, OfList(m, c, Codes))
			m.InstantiationError()
		}
		m.TypeError("text", c)
	}
	return text
}

// codeOf returns the character that an integer is the code of.
func codeOf(c engine.Cell) (rune, bool) {
	code := c.SmallInt()
	return rune(code), c.IsSmallInt() && uint64(code) <= utf8.MaxRune && utf8.ValidRune(rune(code))
}

// charOf returns the character of a one-character atom.
func charOf(m *engine.Machine, c engine.Cell) (rune, bool) {
	if !c.IsAtom() || m.AtomLength(c) != 1 {
		return 0, false
	}
	char, _ := utf8.DecodeRuneInString(m.AtomName(c))
	return char, true
}

// MustChar returns the character of a one-character atom.
func MustChar(m *engine.Machine, c engine.Cell) rune {
	char, ok := charOf(m, c)
	if !ok {
		m.TypeError("character", c)
	}
	return char
}

// MustCode returns the character that an integer is the code of.
func MustCode(m *engine.Machine, c engine.Cell) rune {
	code, ok := codeOf(c)
	if !ok {
		m.MustInt(c)
		m.RepresentationError("character_code")
	}
	return code
}

// AppendList appends the text of a list of codes or a list of characters,
// and reports whether it is one.
func AppendList(m *engine.Machine, text []byte, list engine.Cell) ([]byte, bool) {
	length, end := m.SkipList(list)
	if end != engine.Nil {
		return text, false
	}
	text = slices.Grow(text, length)
	if length > 0 && m.Head(list).IsSmallInt() {
		for ; list.IsCons(); list = m.Tail(list) {
			code, ok := codeOf(m.Head(list))
			if !ok {
				return text, false
			}
			text = utf8.AppendRune(text, code)
		}
	}
	for ; list.IsCons(); list = m.Tail(list) {
		char := m.Head(list)
		if !char.IsAtom() || m.AtomLength(char) != 1 {
			return text, false
		}
		if name := m.AtomName(char); len(name) == 1 {
			text = append(text, name[0])
		} else {
			text = append(text, name...)
		}
	}
	return text, true
}

// CheckList raises an error unless list is, or could become, a list of the form.
func CheckList(m *engine.Machine, list engine.Cell, form Form) {
	m.MustPartialList(list)
	for element := range m.Elements(list) {
		switch {
		case element.IsVar():
		case form == Chars:
			MustChar(m, element)
		default:
			MustCode(m, element)
		}
	}
}

// OfList judges by a list's first element whether it holds codes or characters.
func OfList(m *engine.Machine, list engine.Cell, otherwise Form) Form {
	if list.IsCons() {
		if _, ok := charOf(m, m.Head(list)); ok {
			return Chars
		} else if _, ok := codeOf(m.Head(list)); ok {
			return Codes
		}
	}
	return otherwise
}

// Form is a form in which a builtin gives text.
type Form uint8

// The forms.
const (
	Atom Form = iota
	String
	Codes
	Chars
)

// Build returns text as a term of this form.
func (form Form) Build(m *engine.Machine, text string) engine.Cell {
	switch form {
	case String:
		return m.NewString(text)
	case Codes:
		return CodeList(m, text, engine.Nil)
	case Chars:
		return charList(m, text, engine.Nil)
	}
	if char, size := utf8.DecodeRuneInString(text); size == len(text) && char != utf8.RuneError {
		return m.Char(char)
	}
	return m.Atom(text)
}

// Unify binds argument i to text in a form. If the argument is already
// atomic, only its text has to match.
func Unify(c *engine.Call, i int, form Form, text string) bool {
	if arg := c.Arg(i); arg.IsAtomic() {
		given, _ := OfAtomic(c.Machine, arg)
		return given == text
	}
	return c.UnifyArg(i, form.Build(c.Machine, text))
}

// CodeList returns the codes of text, followed by tail.
func CodeList(m *engine.Machine, text string, tail engine.Cell) engine.Cell {
	return m.TextList(text, false, tail)
}

// charList returns the characters of text, followed by tail.
func charList(m *engine.Machine, text string, tail engine.Cell) engine.Cell {
	return m.TextList(text, true, tail)
}

// Reserve raises a resource error if no term could hold that many bytes.
func Reserve(m *engine.Machine, bytes int) { m.Reserve(bytes / 8) }
