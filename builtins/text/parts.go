package text

// The length of a text, and the parts of it. Positions count characters; the
// engine finds the byte at which one starts in constant time.

import (
	"strings"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/textform"
)

// indexedText makes argument i, which is any text, an atom or a string.
func indexedText(c *engine.Call, i int) engine.Cell {
	if arg := c.Arg(i); arg == engine.Nil || !arg.IsAtom() && !c.IsString(arg) {
		c.ReplaceArg(i, c.NewString(textform.Of(c.Machine, arg)))
	}
	return c.Arg(i)
}

func atomLength(c *engine.Call) bool {
	atom := c.Arg(0)
	if c.ISO {
		c.MustAtom(atom)
		argument.NaturalOrUnbound(c.Machine, c.Arg(1))
	}
	if !atom.IsAtom() {
		if atom.IsCompound() && !atom.IsCons() {
			c.TypeError("atom", atom)
		}
		atom = indexedText(c, 0)
	}
	return unifyLength(c, c.TextLength(atom))
}

func unifyLength(c *engine.Call, length int) bool {
	if !c.Arg(1).IsVar() {
		return c.IntArg(1) == length
	}
	return c.UnifyInt(1, length)
}

func stringCode(c *engine.Call) bool {
	index, length := argument.NaturalOrUnbound(c.Machine, c.Arg(0)), c.TextLength(indexedText(c, 1))
	if index < 0 {
		return c.Enumerate(length, func(c *engine.Call, i int) bool { return c.UnifyInt(0, i+1) && unifyCodeAt(c, i) })
	}
	return 1 <= index && index <= length && unifyCodeAt(c, index-1)
}

func unifyCodeAt(c *engine.Call, position int) bool {
	code, _ := utf8.DecodeRuneInString(c.BorrowPart(c.Arg(1), position, 1))
	return c.UnifyInt(2, int(code))
}

func findIgnoringCase(c *engine.Call) bool {
	text, part := strings.ToLower(atomArgText(c, 0)), strings.ToLower(atomArgText(c, 2))
	if before := argument.NaturalOrUnbound(c.Machine, c.Arg(1)); before >= 0 {
		lowered := c.NewString(text)
		after := c.TextLength(lowered) - before
		return after >= 0 && strings.HasPrefix(c.BorrowPart(lowered, before, after), part)
	}
	front, _, found := strings.Cut(text, part)
	return found && c.UnifyInt(1, utf8.RuneCountInString(front))
}

// The arguments of sub_atom/5.
const (
	wholeArg = iota
	beforeArg
	lengthArg
	afterArg
	partArg
)

// parts gives the answers of a call of sub_atom/5 or sub_string/5.
type parts struct {
	form textform.Form
	// total is the length of the whole text.
	total int
}

func subText(c *engine.Call, form textform.Form) bool {
	s := parts{form: form, total: c.TextLength(partText(c, wholeArg, form))}
	part := c.Arg(partArg)
	if !part.IsVar() {
		part = partText(c, partArg, form)
	}
	before := argument.NaturalOrUnbound(c.Machine, c.Arg(beforeArg))
	length := argument.NaturalOrUnbound(c.Machine, c.Arg(lengthArg))
	after := argument.NaturalOrUnbound(c.Machine, c.Arg(afterArg))
	if !part.IsVar() {
		if length >= 0 && length != c.TextLength(part) {
			return false
		}
		length = c.TextLength(part)
	}
	spare := s.total - max(before, 0) - max(length, 0) - max(after, 0)
	switch {
	case spare < 0:
		return false
	case before >= 0 && length >= 0:
		return s.answer(c, before, length)
	case before >= 0 && after >= 0:
		return s.answer(c, before, spare)
	case length >= 0 && after >= 0:
		return s.answer(c, spare, length)
	case length > 0 && !part.IsVar():
		return findPart(c, 0, 0)
	case length == 1 && form == textform.Atom && s.total <= textform.Short:
		return eachChar(c, spare)
	case length >= 0:
		return c.Enumerate(spare+1, func(c *engine.Call, i int) bool { return s.answer(c, i, s.total-spare) })
	case before >= 0:
		return c.Enumerate(spare+1, func(c *engine.Call, i int) bool { return s.answer(c, before, i) })
	case after >= 0:
		return c.Enumerate(spare+1, func(c *engine.Call, i int) bool { return s.answer(c, i, spare-i) })
	}
	return s.all(c)
}

var functorEachChar = engine.StaticFunctor("$each_char", 7)

// eachChar leaves the characters of a word to compiled code, which backtracks faster than Go.
func eachChar(c *engine.Call, last int) bool {
	text, _ := c.BorrowText(c.Arg(wholeArg))
	chars := textform.Chars.Build(c.Machine, text)
	return c.Become(c.System, c.Compound(functorEachChar,
		c.Tail(chars), c.Head(chars), engine.SmallInt(0), engine.SmallInt(last), c.Arg(beforeArg), c.Arg(afterArg), c.Arg(partArg)))
}

// partText makes argument i, which must be atomic, an atom or a string.
func partText(c *engine.Call, i int, form textform.Form) engine.Cell {
	switch arg := c.Arg(i); {
	case arg.IsAtom():
		return arg
	case form == textform.Atom && (c.ISO || !arg.IsAtomic()):
		c.TypeError("atom", arg)
	case !arg.IsAtomic():
		c.TypeError("string", arg)
	}
	return indexedText(c, i)
}

// all gives every part, by its start and then by its length.
func (s parts) all(c *engine.Call) bool {
	before, length := 0, -1
	var next func(*engine.Call) bool
	next = func(c *engine.Call) bool {
		length++
		if before+length > s.total {
			before, length = before+1, 0
		}
		if before < s.total {
			c.Retry(next)
		}
		return s.answer(c, before, length)
	}
	return next(c)
}

func (s parts) answer(c *engine.Call, before, length int) bool {
	part := c.BorrowPart(c.Arg(wholeArg), before, length)
	return textform.Unify(c, partArg, s.form, part) && unifyPlace(c, before, length, s.total)
}

func unifyPlace(c *engine.Call, before, length, total int) bool {
	return c.UnifyArg(beforeArg, engine.SmallInt(before)) && c.UnifyArg(lengthArg, engine.SmallInt(length)) &&
		c.UnifyArg(afterArg, engine.SmallInt(total-before-length))
}

// findPart gives each place where a known part occurs, from a position and its offset on.
func findPart(c *engine.Call, position, offset int) bool {
	text, ascii := c.BorrowText(c.Arg(wholeArg))
	part, _ := c.BorrowText(c.Arg(partArg))
	skipped := strings.Index(text[offset:], part)
	if skipped < 0 {
		return false
	}
	before, found := position+skipped, offset+skipped
	if !ascii {
		before = position + utf8.RuneCountInString(text[offset:found])
	}
	if found+len(part) < len(text) {
		_, size := utf8.DecodeRuneInString(part)
		nextPosition, nextOffset := before+1, found+size
		c.Retry(func(c *engine.Call) bool { return findPart(c, nextPosition, nextOffset) })
	}
	return unifyPlace(c, before, c.TextLength(c.Arg(partArg)), c.TextLength(c.Arg(wholeArg)))
}

var partsBuiltins = []engine.Builtin{
	{
		Head:    "atom_length(+Atom, ?Length)",
		Doc:     "Length is the number of characters in Atom.",
		Example: "?- atom_length(peg, N).\nN = 3.",
		ISO:     "8.16.1",
		Run:     atomLength,
	},
	{
		Head:    "string_length(+String, ?Length)",
		Doc:     "Length is the number of characters in String.",
		Example: "?- string_length(\"peg\", N).\nN = 3.",
		Run:     func(c *engine.Call) bool { return unifyLength(c, c.TextLength(indexedText(c, 0))) },
	},
	{
		Head:    "sub_atom(+Atom, ?Before, ?Length, ?After, ?Part)",
		Doc:     "Part is Length characters of Atom, with Before characters before it and After after it.",
		Example: "?- sub_atom(prolog, 3, 3, _, Part).\nPart = log.",
		ISO:     "8.16.3",
		Run:     func(c *engine.Call) bool { return subText(c, textform.Atom) },
	},
	{
		Head:    "sub_string(+String, ?Before, ?Length, ?After, ?Part)",
		Doc:     "Part is Length characters of String, with Before characters before it and After after it.",
		Example: "?- sub_string(\"prolog\", Before, _, 0, \"log\").\nBefore = 3.",
		Run:     func(c *engine.Call) bool { return subText(c, textform.String) },
	},
	{
		Head:    "sub_atom_icasechk(+Atom, ?Before, +Part)",
		Doc:     "Part first occurs in Atom after Before characters, ignoring case.",
		Example: "?- sub_atom_icasechk('ProLog', Before, log).\nBefore = 3.",
		Run:     findIgnoringCase,
	},
	{
		Head:    "atom_prefix(+Atom, ?Prefix)",
		Doc:     "Atom starts with Prefix.",
		Example: "?- atom_prefix(prolog, pro).\ntrue.",
		Run: func(c *engine.Call) bool {
			return c.Become(c.System, c.Term("sub_atom", c.Arg(0), engine.SmallInt(0), c.NewVar(), c.NewVar(), c.Arg(1)))
		},
	},
	{
		Head:    "string_code(?Index, +String, ?Code)",
		Doc:     "Code is the character code at Index in String, counting from 1.",
		Example: "?- string_code(1, \"abc\", Code).\nCode = 97.",
		Run:     stringCode,
	},
	{
		Head:    "get_string_code(+Index, +String, ?Code)",
		Doc:     "Like string_code/3, but an Index outside String is an error.",
		Example: "?- get_string_code(3, \"abc\", Code).\nCode = 99.",
		Run: func(c *engine.Call) bool {
			index, length := c.IntArg(0), c.TextLength(indexedText(c, 1))
			if index < 1 || index > length {
				c.Raise(c.Term("domain_error", c.Term("range", engine.SmallInt(1), engine.SmallInt(length)), c.Arg(0)))
			}
			return unifyCodeAt(c, index-1)
		},
	},
}
