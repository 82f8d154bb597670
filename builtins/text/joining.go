package text

// Joining texts, and splitting them again.

import (
	"strings"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/textform"
	"gprolog/system/writer"
)

func atomicArgText(c *engine.Call, i int) string {
	return textform.MustAtomic(c.Machine, c.Arg(i), "atomic")
}

func concatenate(c *engine.Call, form textform.Form, argText func(*engine.Call, int) string) bool {
	var texts [3]string
	var known [3]bool
	for i := range texts {
		known[i] = !c.Arg(i).IsVar()
		if known[i] {
			texts[i] = argText(c, i)
		}
	}
	switch front, back, whole := texts[0], texts[1], texts[2]; {
	case known[0] && known[1] && known[2]:
		rest, ok := strings.CutPrefix(whole, front)
		return ok && rest == back
	case known[0] && known[1]:
		textform.Reserve(c.Machine, len(front)+len(back))
		return c.UnifyArg(2, form.Build(c.Machine, front+back))
	case !known[2]:
		return c.InstantiationError()
	case known[0]:
		rest, ok := strings.CutPrefix(whole, front)
		return ok && c.UnifyArg(1, form.Build(c.Machine, rest))
	case known[1]:
		rest, ok := strings.CutSuffix(whole, back)
		return ok && c.UnifyArg(0, form.Build(c.Machine, rest))
	case c.Arg(0) == c.Arg(1):
		half := whole[:len(whole)/2]
		return half == whole[len(half):] && c.UnifyArg(0, form.Build(c.Machine, half))
	}
	if !c.Arg(2).IsAtom() {
		indexedText(c, 2)
	}
	return c.Enumerate(c.TextLength(c.Arg(2))+1, func(c *engine.Call, position int) bool {
		whole, _ := c.BorrowText(c.Arg(2))
		cut := len(c.BorrowPart(c.Arg(2), 0, position))
		return c.UnifyArg(0, form.Build(c.Machine, whole[:cut])) && c.UnifyArg(1, form.Build(c.Machine, whole[cut:]))
	})
}

func textConcat(c *engine.Call) bool {
	form := textform.Atom
	for i := range 3 {
		switch arg := c.Arg(i); {
		case c.IsString(arg):
			form = textform.String
		case arg.IsCons() && form == textform.Atom:
			form = textform.OfList(c.Machine, arg, textform.Codes)
		}
	}
	return concatenate(c, form, func(c *engine.Call, i int) string {
		if c.Arg(i) == engine.Nil && (form == textform.Codes || form == textform.Chars) {
			return ""
		}
		return textform.Of(c.Machine, c.Arg(i))
	})
}

// appendJoined appends the parts with separators between them. It reports false
// if it comes to a variable.
func appendJoined(m *engine.Machine, text []byte, parts engine.Cell, separator string) ([]byte, bool) {
	m.MustPartialList(parts)
	for between := ""; parts.IsCons(); between, parts = separator, m.Tail(parts) {
		text = append(text, between...)
		switch part := m.Head(parts); {
		case part.IsVar():
			return nil, false
		case part.IsAtom():
			text = append(text, m.AtomName(part)...)
		case m.IsNumber(part):
			m.Poll()
			text = writer.AppendNumber(m, text, part)
		default:
			text = append(text, textform.MustAtomic(m, part, "text")...)
		}
		if len(text) > textform.Short {
			textform.Reserve(m, 2*len(text)) // growing the buffer needs room for two
		}
	}
	return text, parts == engine.Nil
}

// join unifies the last argument with the joined parts.
func join(c *engine.Call, parts engine.Cell, separator string, form textform.Form) bool {
	text, ok := appendJoined(c.Machine, make([]byte, 0, textform.Short), parts, separator)
	if !ok {
		c.InstantiationError()
	}
	return c.UnifyArg(c.Arity()-1, form.Build(c.Machine, string(text)))
}

func joinOrSplit(c *engine.Call) bool {
	separator := textform.MustAtomic(c.Machine, c.Arg(1), "text")
	if text, ok := appendJoined(c.Machine, make([]byte, 0, textform.Short), c.Arg(0), separator); ok {
		return c.UnifyAtom(2, string(text))
	}
	whole := atomicArgText(c, 2)
	if separator == "" {
		c.DomainError("non_empty_atom", c.Arg(1))
	}
	parts := make([]engine.Cell, 0, 16)
	for part := range strings.SplitSeq(whole, separator) {
		parts = appendPart(c.Machine, parts, textform.Atom.Build(c.Machine, part))
	}
	return c.UnifyArg(0, c.List(parts...))
}

// appendPart adds to what will be a list, as long as the heap has room for it.
func appendPart(m *engine.Machine, parts []engine.Cell, part engine.Cell) []engine.Cell {
	if len(parts) == cap(parts) {
		m.Reserve(2 * len(parts))
		m.Poll()
	}
	return append(parts, part)
}

func splitString(c *engine.Call) bool {
	separators, padding := wordsOf(c.Machine, c.Arg(1)), wordsOf(c.Machine, c.Arg(2))
	rest := strings.Trim(wordsOf(c.Machine, c.Arg(0)), padding)
	parts := make([]engine.Cell, 0, 16)
	for {
		end := strings.IndexAny(rest, separators)
		if end < 0 {
			return c.UnifyArg(3, c.List(append(parts, c.NewString(strings.TrimLeft(rest, padding)))...))
		}
		parts = appendPart(c.Machine, parts, c.NewString(strings.Trim(rest[:end], padding)))
		// A separator that is also padding takes the padding after it along.
		_, size := utf8.DecodeRuneInString(rest[end:])
		rest = rest[max(end+size, len(rest)-len(strings.TrimLeft(rest[end:], padding))):]
	}
}

func stringLines(c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		lines := c.List(append(c.ListArg(1), c.Atom(""))...)
		text, ok := appendJoined(c.Machine, nil, lines, "\n")
		if !ok {
			c.InstantiationError()
		}
		return c.UnifyArg(0, c.NewString(string(text)))
	}
	var lines []engine.Cell
	for line := range strings.Lines(textform.Of(c.Machine, c.Arg(0))) {
		lines = appendPart(c.Machine, lines, c.NewString(strings.TrimSuffix(line, "\n")))
	}
	return c.UnifyArg(1, c.List(lines...))
}

var joiningBuiltins = []engine.Builtin{
	{
		Head:    "atom_concat(?Front, ?Back, ?Whole)",
		Doc:     "The atom Whole is Front followed by Back. Given only Whole, it finds each way to split it.",
		Example: "?- atom_concat(pro, Back, prolog).\nBack = log.",
		ISO:     "8.16.2",
		Run:     func(c *engine.Call) bool { return concatenate(c, textform.Atom, atomArgText) },
	},
	{
		Head:    "string_concat(?Front, ?Back, ?Whole)",
		Doc:     "The string Whole is Front followed by Back. Given only Whole, it finds each way to split it.",
		Example: "?- string_concat(\"pro\", log, Whole).\nWhole = \"prolog\".",
		Run:     func(c *engine.Call) bool { return concatenate(c, textform.String, atomicArgText) },
	},
	{
		Head:    "text_concat(?Front, ?Back, ?Whole)",
		Doc:     "Whole is Front followed by Back. What it finds is a string, a list or an atom, like the text that is given.",
		Example: "?- text_concat([a], [b, c], Whole).\nWhole = [a, b, c].",
		Run:     textConcat,
	},
	{
		Head:    "atomic_concat(+Front, +Back, ?Atom)",
		Doc:     "Atom is the text of Front followed by that of Back.",
		Example: "?- atomic_concat(peg, 7, Atom).\nAtom = peg7.",
		Run:     func(c *engine.Call) bool { return join(c, c.List(c.Arg(0), c.Arg(1)), "", textform.Atom) },
	},
	{
		Head:    "atomic_list_concat(+Parts, ?Atom)",
		Doc:     "Atom is the atoms, strings and numbers in Parts, joined.",
		Example: "?- atomic_list_concat([row, 3], Atom).\nAtom = row3.",
		Run:     func(c *engine.Call) bool { return join(c, c.Arg(0), "", textform.Atom) },
	},
	{
		Head:    "atomic_list_concat(?Parts, +Separator, ?Atom)",
		Doc:     "Atom is Parts joined with Separator between them. If Parts is not fully known, Atom is split.",
		Example: "?- atomic_list_concat(Parts, ', ', 'a, b').\nParts = [a, b].",
		Run:     joinOrSplit,
	},
	{
		Head:    "atomics_to_string(+Parts, ?String)",
		Doc:     "String is the atoms, strings and numbers in Parts, joined.",
		Example: "?- atomics_to_string([row, 3], String).\nString = \"row3\".",
		Run:     func(c *engine.Call) bool { return join(c, c.Arg(0), "", textform.String) },
	},
	{
		Head:    "atomics_to_string(+Parts, +Separator, ?String)",
		Doc:     "String is Parts joined with Separator between them.",
		Example: "?- atomics_to_string([row, 3], ' ', String).\nString = \"row 3\".",
		Run: func(c *engine.Call) bool {
			return join(c, c.Arg(0), textform.MustAtomic(c.Machine, c.Arg(1), "text"), textform.String)
		},
	},
	{
		Head:    "split_string(+String, +Separators, +Padding, ?Parts)",
		Doc:     "Parts are the strings between the characters of Separators in String, without the characters of Padding at their ends.",
		Example: "?- split_string(\"a, b; c\", \",;\", \" \", Parts).\nParts = [\"a\", \"b\", \"c\"].",
		Run:     splitString,
	},
	{
		Head:    "string_lines(?String, ?Lines)",
		Doc:     "Lines are the strings that String holds, each ended by a newline.",
		Example: "?- string_lines(\"a\\nb\\n\", Lines).\nLines = [\"a\", \"b\"].",
		Run:     stringLines,
	},
}
