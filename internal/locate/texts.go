package locate

// Writing the text of an edited clause from the parts of the original.

import (
	"strings"

	"gprolog/system/lint"
	"gprolog/system/writer"
	"gprolog/term"
)

// splice returns text with something else in the place of a span.
func splice(text string, span term.Span, with string) string {
	return text[:span.Start] + with + text[span.End:]
}

func oneLine(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, " ")
}

// call writes a goal or a structure.
func call(name string, arguments []string) string {
	if len(arguments) == 0 {
		return writer.QuoteAtom(name)
	}
	return writer.QuoteAtom(name) + "(" + strings.Join(arguments, ", ") + ")"
}

func listText(items []string, tail string) string {
	switch {
	case len(items) == 0:
		return tail
	case tail == term.Nil:
		return "[" + strings.Join(items, ", ") + "]"
	}
	return "[" + strings.Join(items, ", ") + "|" + tail + "]"
}

func (c *clause) texts(terms []term.Term) []string {
	texts := make([]string, len(terms))
	for i := range terms {
		texts[i] = c.argument(&terms[i])
	}
	return texts
}

// argument returns the text of a term, fit to stand between commas.
func (c *clause) argument(t *term.Term) string {
	if lint.IsControl(t) && len(t.Args) == 2 || t.IsRule() {
		return "(" + c.slice(t) + ")"
	}
	return c.slice(t)
}

// operand returns the text of a term, fit to stand beside any operator.
func (c *clause) operand(t *term.Term) string {
	if c.isInfix(t) {
		return "(" + c.slice(t) + ")"
	}
	return c.slice(t)
}

// isInfix reports whether t was written with an operator between its two arguments.
func (c *clause) isInfix(t *term.Term) bool {
	return len(t.Args) == 2 && t.Text != term.Cons && strings.Trim(c.text[t.Span.Start:t.Args[0].Span.Start], "( \t\r\n") == ""
}

// nameSpan returns where the name of an atom or a compound was written.
func (c *clause) nameSpan(t *term.Term) (span term.Span, ok bool) {
	from := t.Span.Start
	if c.isInfix(t) {
		from = t.Args[0].Span.End
	}
	i := strings.Index(c.text[from:t.Span.End], t.Text)
	return term.Span{Start: from + int32(i), End: from + int32(i+len(t.Text))}, i >= 0
}
