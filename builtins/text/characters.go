package text

// The classes of characters, and changes of case. They follow Unicode, and do
// not depend on the locale.

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/system/syntax"
	"gprolog/system/textform"
	"gprolog/term"
)

// charClass is a type that char_type/2 knows.
type charClass struct {
	functor engine.Functor
	has     func(rune) bool
	// A class with an argument maps a member to that, and may map it back.
	argument, member func(rune) rune
	weighted         bool // the argument is a number, not a character
}

func plainClass(name string, has func(rune) bool) charClass {
	return charClass{functor: engine.StaticFunctor(name, 0), has: has}
}

func caseClass(name string, has func(rune) bool, argument, member func(rune) rune) charClass {
	return charClass{functor: engine.StaticFunctor(name, 1), has: has, argument: argument, member: member}
}

func digitClass(name, digits string) charClass {
	weight := func(r rune) rune { return rune(strings.IndexRune(digits, unicode.ToLower(r))) }
	return charClass{
		functor: engine.StaticFunctor(name, 1), weighted: true, argument: weight,
		has: func(r rune) bool { return r < utf8.RuneSelf && weight(r) >= 0 },
		member: func(weight rune) rune {
			if int(weight) >= len(digits) {
				return stream.EndOfInput
			}
			return rune(digits[weight])
		},
	}
}

func oneOf(chars string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(chars, r) }
}

var charClasses = []charClass{
	plainClass("alnum", isAlnum),
	plainClass("alpha", isAlpha),
	plainClass("csym", func(r rune) bool { return r == '_' || isAlnum(r) }),
	plainClass("csymf", func(r rune) bool { return r == '_' || isAlpha(r) }),
	plainClass("prolog_var_start", term.IsVariableStart),
	plainClass("prolog_atom_start", term.IsAtomStart),
	plainClass("prolog_identifier_continue", term.IsAlphanumeric),
	plainClass("prolog_symbol", term.IsSymbol),
	plainClass("decimal", unicode.IsDigit),
	{functor: engine.StaticFunctor("decimal", 1), has: unicode.IsDigit, argument: decimalWeight, weighted: true},
	plainClass("ascii", func(r rune) bool { return 0 <= r && r < utf8.RuneSelf }),
	plainClass("white", oneOf(" \t")),
	plainClass("cntrl", isControl),
	plainClass("digit", isASCIIDigit),
	plainClass("print", isPrintable),
	plainClass("space", isSpace),
	plainClass("graph", isVisible),
	plainClass("lower", isLower),
	plainClass("upper", isUpper),
	plainClass("punct", func(r rune) bool { return isVisible(r) && !isAlnum(r) }),
	plainClass("end_of_file", func(r rune) bool { return r == stream.EndOfInput }),
	plainClass("end_of_line", oneOf("\n\v\f\r")),
	plainClass("newline", oneOf("\n")),
	plainClass("period", oneOf(".!?")),
	plainClass("quote", oneOf("'\"`")),
	plainClass("paren", oneOf("()[]{}")),
	caseClass("lower", isLower, unicode.ToUpper, func(r rune) rune { return changed(r, unicode.ToLower(r)) }),
	caseClass("upper", isUpper, unicode.ToLower, func(r rune) rune { return changed(r, unicode.ToUpper(r)) }),
	caseClass("to_lower", utf8.ValidRune, unicode.ToUpper, unicode.ToLower),
	caseClass("to_upper", utf8.ValidRune, unicode.ToLower, unicode.ToUpper),
	digitClass("digit", "0123456789"),
	digitClass("xdigit", "0123456789abcdef"),
}

func changed(before, after rune) rune {
	if before == after {
		return stream.EndOfInput
	}
	return after
}

func isASCIIDigit(r rune) bool { return '0' <= r && r <= '9' }
func isAlnum(r rune) bool      { return isASCIIDigit(r) || isAlpha(r) }
func isControl(r rune) bool    { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }
func isVisible(r rune) bool    { return isPrintable(r) && !isSpace(r) }

func isAlpha(r rune) bool {
	return unicode.IsLetter(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Nl, unicode.Nd, unicode.Other_Alphabetic)
}

func isLower(r rune) bool {
	return unicode.IsLower(r) || r >= utf8.RuneSelf && (unicode.ToUpper(r) != r || unicode.Is(unicode.Other_Lowercase, r))
}

func isUpper(r rune) bool {
	return unicode.IsUpper(r) || r >= utf8.RuneSelf && (unicode.ToLower(r) != r || unicode.Is(unicode.Other_Uppercase, r))
}

// isSpace leaves out the spaces that must not break a line.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) && (r < utf8.RuneSelf || !strings.ContainsRune("\u0085\u00a0\u2007\u202f", r))
}

func isPrintable(r rune) bool {
	return unicode.IsGraphic(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Co)
}

// decimalWeight relies on Unicode's keeping each script's digits together, from 0 to 9.
func decimalWeight(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (digit - zero) % 10
}

// anyCharOf returns the character of a code, or of an atom or string of one character.
func anyCharOf(m *engine.Machine, c engine.Cell) (rune, bool) {
	if c.IsSmallInt() {
		return rune(c.SmallInt()), stream.EndOfInput <= c.SmallInt() && c.SmallInt() <= utf8.MaxRune
	}
	if !c.IsAtom() && !m.IsString(c) {
		return 0, false
	}
	text, _ := m.BorrowText(c)
	if text == "end_of_file" {
		return stream.EndOfInput, true
	}
	char, size := utf8.DecodeRuneInString(text)
	return char, size > 0 && size == len(text)
}

// characterAs returns one element of a list of this form.
func characterAs(m *engine.Machine, form textform.Form, char rune) engine.Cell {
	switch {
	case form == textform.Codes:
		return engine.SmallInt(char)
	case char == stream.EndOfInput:
		return syntax.EndOfFile
	}
	return m.Char(char)
}

func classify(c *engine.Call, form textform.Form) bool {
	if c.Arg(0).IsVar() {
		return classOf(c).members(c, form)
	}
	char, ok := anyCharOf(c.Machine, c.Arg(0))
	if !ok {
		c.TypeError("character", c.Arg(0))
	}
	if !c.Arg(1).IsVar() {
		return classOf(c).accepts(c, char, form)
	}
	var types []engine.Cell
	for i := range charClasses {
		if class := &charClasses[i]; class.has(char) && class.argument == nil {
			types = append(types, class.functor.Name())
		} else if class.has(char) {
			types = append(types, c.Compound(class.functor, class.argumentTerm(c.Machine, char, form)))
		}
	}
	return c.UnifyEach(1, c.List(types...))
}

func classOf(c *engine.Call) *charClass {
	functor := c.FunctorOf(c.Arg(1))
	for i := range charClasses {
		if charClasses[i].functor == functor {
			return &charClasses[i]
		}
	}
	c.TypeError("char_type", c.Arg(1))
	return nil
}

func (class *charClass) argumentTerm(m *engine.Machine, char rune, form textform.Form) engine.Cell {
	if class.weighted {
		form = textform.Codes
	}
	return characterAs(m, form, class.argument(char))
}

// givenArgument returns the argument of the type, or false if it is nothing that could match.
func (class *charClass) givenArgument(c *engine.Call) (rune, bool) {
	argument := c.ArgOf(c.Arg(1), 0)
	value, ok := anyCharOf(c.Machine, argument)
	return value, ok && value >= 0 && (argument.IsSmallInt() || !class.weighted)
}

func (class *charClass) accepts(c *engine.Call, char rune, form textform.Form) bool {
	if has := class.has(char); !has || class.argument == nil {
		return has
	}
	if argument := c.ArgOf(c.Arg(1), 0); argument.IsVar() {
		return c.Unify(argument, class.argumentTerm(c.Machine, char, form))
	}
	value, ok := class.givenArgument(c)
	return ok && (class.argument(char) == value || class.member != nil && class.member(value) == char)
}

func (class *charClass) members(c *engine.Call, form textform.Form) bool {
	if class.member != nil && !c.ArgOf(c.Arg(1), 0).IsVar() {
		value, ok := class.givenArgument(c)
		return ok && class.has(class.member(value)) && c.UnifyArg(0, characterAs(c.Machine, form, class.member(value)))
	}
	next := rune(stream.EndOfInput)
	var resume func(*engine.Call) bool
	resume = func(c *engine.Call) bool {
		for ; next <= utf8.MaxRune; next++ {
			if char := next; class.has(char) {
				next++
				c.Retry(resume)
				return class.accepts(c, char, form) && c.UnifyArg(0, characterAs(c.Machine, form, char))
			}
		}
		return false
	}
	return resume(c)
}

var charactersBuiltins = []engine.Builtin{
	{
		Head: "char_type(?Char, ?Type)",
		Doc: "Char is of Type: alpha, alnum, csym, csymf, digit, digit(Weight), xdigit(Weight), space, white, upper, " +
			"upper(Lower), lower, lower(Upper), to_lower(Other), to_upper(Other), punct, graph, print, cntrl, ascii, " +
			"end_of_line, newline, end_of_file, period, quote, paren, decimal, decimal(Weight), prolog_var_start, " +
			"prolog_atom_start, prolog_identifier_continue or prolog_symbol.",
		Example: "?- char_type('7', digit(Weight)).\nWeight = 7.",
		Run:     func(c *engine.Call) bool { return classify(c, textform.Chars) },
	},
	{
		Head:    "code_type(?Code, ?Type)",
		Doc:     "Like char_type/2, but the characters that it finds are codes.",
		Example: "?- code_type(0'A, upper(Lower)).\nLower = 97.",
		Run:     func(c *engine.Call) bool { return classify(c, textform.Codes) },
	},
	{
		Head:    "upcase_atom(+Text, ?Upper)",
		Doc:     "Upper is the atom of Text in upper case.",
		Example: "?- upcase_atom('peg 1', Upper).\nUpper = 'PEG 1'.",
		Run: func(c *engine.Call) bool {
			return textform.Unify(c, 1, textform.Atom, strings.ToUpper(atomicArgText(c, 0)))
		},
	},
	{
		Head:    "downcase_atom(+Text, ?Lower)",
		Doc:     "Lower is the atom of Text in lower case.",
		Example: "?- downcase_atom('Peg', Lower).\nLower = peg.",
		Run: func(c *engine.Call) bool {
			return textform.Unify(c, 1, textform.Atom, strings.ToLower(atomicArgText(c, 0)))
		},
	},
	{
		Head:    "string_upper(+Text, ?Upper)",
		Doc:     "Upper is the string of Text in upper case.",
		Example: "?- string_upper(\"peg\", Upper).\nUpper = \"PEG\".",
		Run: func(c *engine.Call) bool {
			return textform.Unify(c, 1, textform.String, strings.ToUpper(atomicArgText(c, 0)))
		},
	},
	{
		Head:    "string_lower(+Text, ?Lower)",
		Doc:     "Lower is the string of Text in lower case.",
		Example: "?- string_lower(\"Peg\", Lower).\nLower = \"peg\".",
		Run: func(c *engine.Call) bool {
			return textform.Unify(c, 1, textform.String, strings.ToLower(atomicArgText(c, 0)))
		},
	},
	{
		Head:    "normalize_space(+Output, +Text)",
		Doc:     "Writes Text with one space between its words and none around them, to a stream or to atom(A), string(S), codes(Cs) or chars(Cs).",
		Example: "?- normalize_space(atom(A), \"  two   words \").\nA = 'two words'.",
		Run: func(c *engine.Call) bool {
			var words strings.Builder
			for word := range strings.FieldsFuncSeq(textform.Of(c.Machine, c.Arg(1)), isSpace) {
				words.WriteString(word)
				words.WriteByte(' ')
			}
			return textform.Send(c, 0, strings.TrimSuffix(words.String(), " "))
		},
	},
}
