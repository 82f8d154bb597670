package text

// Conversions between the forms of text. Outside --iso any form will do where
// the meaning is clear, as in SWI-Prolog.

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/textform"
	"gprolog/term"
)

// wordsOf is Of for the builtins that take no numbers.
func wordsOf(m *engine.Machine, c engine.Cell) string {
	if m.IsNumber(c) {
		m.TypeError("text", c)
	}
	return textform.Of(m, c)
}

// atomArgText returns the text of an argument that the standard wants to be an atom.
func atomArgText(c *engine.Call, i int) string {
	if arg := c.Arg(i); arg.IsAtom() || c.ISO {
		return c.MustAtom(arg)
	}
	return textform.MustAtomic(c.Machine, c.Arg(i), "atom")
}

// appendSpelling appends the text of argument 1, which should be a list of a
// form. It reports false if the list is not yet complete.
func appendSpelling(c *engine.Call, buffer []byte, form textform.Form) ([]byte, bool) {
	list := c.Arg(1)
	switch {
	case list.IsVar():
		return nil, false
	case c.IsString(list) && !c.ISO:
		text, _ := c.BorrowText(list)
		return append(buffer, text...), true
	}
	found := textform.OfList(c.Machine, list, form)
	if !c.ISO {
		form = found
	}
	text, ok := textform.AppendList(c.Machine, buffer, list)
	if !ok || found != form {
		textform.CheckList(c.Machine, list, form)
	}
	return text, ok
}

// spell relates text to argument 1, a list of a form.
func spell(c *engine.Call, text string, form textform.Form) bool {
	if given, ok := appendSpelling(c, make([]byte, 0, textform.Short), form); ok {
		return string(given) == text
	}
	return c.UnifyArg(1, form.Build(c.Machine, text))
}

// unspell binds argument 0 to the text of argument 1, a list of a form.
func unspell(c *engine.Call, result, form textform.Form) bool {
	text, ok := appendSpelling(c, make([]byte, 0, textform.Short), form)
	if !ok {
		c.InstantiationError()
	}
	return c.UnifyArg(0, result.Build(c.Machine, string(text)))
}

func atomAndList(c *engine.Call, form textform.Form) bool {
	if c.Arg(0).IsVar() {
		return unspell(c, textform.Atom, form)
	}
	return spell(c, atomArgText(c, 0), form)
}

func stringAndList(c *engine.Call, form textform.Form) bool {
	if c.Arg(0).IsVar() {
		return unspell(c, textform.String, form)
	}
	return convertText(c, textform.Of(c.Machine, c.Arg(0)), form)
}

// convertText binds argument 1 to text in a form, unless it already is text of any form.
func convertText(c *engine.Call, text string, form textform.Form) bool {
	textOf := textform.TryList
	if form == textform.String {
		textOf = textform.Try
	}
	if given, ok := textOf(c.Machine, c.Arg(1)); ok {
		return given == text
	}
	return c.UnifyArg(1, form.Build(c.Machine, text))
}

func charCode(c *engine.Call) bool {
	char, code := c.Arg(0), c.Arg(1)
	if char.IsVar() {
		return c.UnifyArg(0, c.Char(textform.MustCode(c.Machine, code)))
	}
	value := textform.MustChar(c.Machine, char)
	if !code.IsVar() {
		textform.MustCode(c.Machine, code)
	}
	return c.UnifyInt(1, int(value))
}

// parseNumber returns the number that text spells after any layout.
func parseNumber(m *engine.Machine, text string) (engine.Cell, bool) {
	// A few plain digits need no lexer.
	if len(text) > 0 && len(text) < 18 && !strings.ContainsFunc(text, func(r rune) bool { return !isASCIIDigit(r) }) {
		n, _ := strconv.ParseInt(text, 10, 64)
		return engine.SmallInt(n), true
	}
	number, ok := parser.ReadNumber(text, parser.Options{ISO: m.ISO})
	switch {
	case !ok:
		return 0, false
	case number.Kind == term.Float:
		return m.Float(number.Float), true
	case number.Kind == term.BigInteger:
		return m.BigInt(number.Big), true
	case number.Kind == term.Rational:
		return m.Rational(number.Fraction()), true
	}
	return m.Int(number.Int), true
}

// parseBareNumber is parseNumber with nothing allowed before the number.
func parseBareNumber(m *engine.Machine, text string) (engine.Cell, bool) {
	if first, _ := utf8.DecodeRuneInString(text); !strings.ContainsRune("0123456789+-", first) {
		return 0, false
	}
	return parseNumber(m, text)
}

func mayBeNumber(c *engine.Call, i int) {
	if number := c.Arg(i); !number.IsVar() && !c.IsNumber(number) {
		c.TypeError("number", number)
	}
}

// numberArgText returns the text of argument i, which must be a number.
func numberArgText(c *engine.Call, i int) string {
	if !c.IsNumber(c.Arg(i)) {
		c.TypeError("number", c.Arg(i))
	}
	return textform.Of(c.Machine, c.Arg(i))
}

func numberAndList(c *engine.Call, form textform.Form) bool {
	mayBeNumber(c, 0)
	text, ok := appendSpelling(c, make([]byte, 0, textform.Short), form)
	if !ok {
		return c.UnifyArg(1, form.Build(c.Machine, numberArgText(c, 0)))
	}
	number, ok := parseNumber(c.Machine, string(text))
	if !ok {
		c.Raise(c.Term("syntax_error", c.Atom("illegal_number")))
	}
	return c.UnifyArg(0, number)
}

func atomicName(c *engine.Call) bool {
	atomic := c.Arg(0)
	text, ok := appendSpelling(c, make([]byte, 0, textform.Short), textform.Codes)
	if !ok || !atomic.IsVar() && !c.IsNumber(atomic) {
		return spell(c, textform.MustAtomic(c.Machine, atomic, "atomic"), textform.Codes)
	}
	if number, ok := parseBareNumber(c.Machine, string(text)); ok {
		return c.UnifyArg(0, number)
	}
	return c.UnifyAtom(0, string(text))
}

func atomNumber(c *engine.Call) bool {
	atom := c.Arg(0)
	if atom.IsVar() {
		return c.UnifyAtom(0, numberArgText(c, 1))
	}
	if !atom.IsAtom() && !c.IsString(atom) {
		c.TypeError("atom", atom)
	}
	text, _ := c.BorrowText(atom)
	number, ok := parseBareNumber(c.Machine, text)
	return ok && c.UnifyArg(1, number)
}

func numberString(c *engine.Call) bool {
	mayBeNumber(c, 0)
	if c.Arg(1).IsVar() {
		return c.UnifyArg(1, c.NewString(numberArgText(c, 0)))
	}
	number, ok := parseBareNumber(c.Machine, wordsOf(c.Machine, c.Arg(1)))
	return ok && c.UnifyArg(0, number)
}

func atomString(c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		return c.UnifyArg(0, textform.Atom.Build(c.Machine, textform.Of(c.Machine, c.Arg(1))))
	}
	if c.Arg(0).IsAtom() {
		return convertText(c, c.AtomArg(0), textform.String)
	}
	return convertText(c, textform.Of(c.Machine, c.Arg(0)), textform.String)
}

// textToString is there to convert lists, so for it [] is empty.
func textToString(c *engine.Call) bool {
	if c.Arg(0) == engine.Nil {
		return convertText(c, "", textform.String)
	}
	return convertText(c, wordsOf(c.Machine, c.Arg(0)), textform.String)
}

var conversionBuiltins = []engine.Builtin{
	{
		Head:    "atom_chars(?Atom, ?Chars)",
		Doc:     "Chars is the list of the characters of Atom.",
		Example: "?- atom_chars(peg, Chars).\nChars = [p, e, g].",
		ISO:     "8.16.4",
		Run:     func(c *engine.Call) bool { return atomAndList(c, textform.Chars) },
	},
	{
		Head:    "atom_codes(?Atom, ?Codes)",
		Doc:     "Codes is the list of the character codes of Atom.",
		Example: "?- atom_codes(Atom, [104, 105]).\nAtom = hi.",
		ISO:     "8.16.5",
		Run:     func(c *engine.Call) bool { return atomAndList(c, textform.Codes) },
	},
	{
		Head:    "char_code(?Char, ?Code)",
		Doc:     "Code is the Unicode number of the character Char.",
		Example: "?- char_code(a, Code).\nCode = 97.",
		ISO:     "8.16.6",
		Run:     charCode,
	},
	{
		Head:    "number_chars(?Number, ?Chars)",
		Doc:     "Chars is the list of the characters of Number. Text that is no number is a syntax error.",
		Example: "?- number_chars(N, ['4', '2']).\nN = 42.",
		ISO:     "8.16.7",
		Run:     func(c *engine.Call) bool { return numberAndList(c, textform.Chars) },
	},
	{
		Head:    "number_codes(?Number, ?Codes)",
		Doc:     "Codes is the list of the character codes of Number. Text that is no number is a syntax error.",
		Example: "?- number_codes(42, Codes).\nCodes = [52, 50].",
		ISO:     "8.16.8",
		Run:     func(c *engine.Call) bool { return numberAndList(c, textform.Codes) },
	},
	{
		Head:    "name(?Atomic, ?Codes)",
		Doc:     "Codes is the list of the character codes of Atomic, which is a number if they spell one.",
		Example: "?- name(X, [52, 50]).\nX = 42.",
		Run:     atomicName,
	},
	{
		Head:    "atom_number(?Atom, ?Number)",
		Doc:     "Atom spells Number. Fails if it spells no number.",
		Example: "?- atom_number('3.5', N).\nN = 3.5.",
		Run:     atomNumber,
	},
	{
		Head:    "number_string(?Number, ?String)",
		Doc:     "String spells Number. Fails if it spells no number.",
		Example: "?- number_string(N, \"42\").\nN = 42.",
		Run:     numberString,
	},
	{
		Head:    "atom_string(?Atom, ?String)",
		Doc:     "Atom and String have the same text.",
		Example: "?- atom_string(peg, String).\nString = \"peg\".",
		Run:     atomString,
	},
	{
		Head:    "string_chars(?String, ?Chars)",
		Doc:     "Chars is the list of the characters of String.",
		Example: "?- string_chars(\"peg\", Chars).\nChars = [p, e, g].",
		Run:     func(c *engine.Call) bool { return stringAndList(c, textform.Chars) },
	},
	{
		Head:    "string_codes(?String, ?Codes)",
		Doc:     "Codes is the list of the character codes of String.",
		Example: "?- string_codes(String, [104, 105]).\nString = \"hi\".",
		Run:     func(c *engine.Call) bool { return stringAndList(c, textform.Codes) },
	},
	{
		Head:    "text_to_string(+Text, ?String)",
		Doc:     "String has the text of an atom, a string, or a list of codes or characters.",
		Example: "?- text_to_string([h, i], String).\nString = \"hi\".",
		Run:     textToString,
	},
}
