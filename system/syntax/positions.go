package syntax

import (
	"strings"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/term"
)

// locator turns the spans of a term into the term of subterm_positions.
type locator struct {
	*engine.Machine
	text string
	// characters holds, for each byte of text, the number of characters before it.
	characters []int64
	// pending holds the subterms whose positions are still unbound variables.
	pending []unlocated
}

type unlocated struct {
	term     *term.Term
	position engine.Cell
}

// Positions returns where t and its subterms stand in the text that t was read
// from, as counts of characters from first on.
func (t Term) Positions(m *engine.Machine, text string, first int64) engine.Cell {
	l := locator{Machine: m, text: text, characters: make([]int64, len(text)+1)}
	l.characters[0] = first
	for i := range len(text) {
		l.characters[i+1] = l.characters[i]
		if utf8.RuneStart(text[i]) {
			l.characters[i+1]++
		}
	}
	root := l.later(&t.Clause.Term)
	for len(l.pending) > 0 {
		next := l.pending[len(l.pending)-1]
		l.pending = l.pending[:len(l.pending)-1]
		m.Unify(next.position, l.locate(next.term))
	}
	return m.Deref(root)
}

func (l *locator) later(t *term.Term) engine.Cell {
	position := l.NewVar()
	l.pending = append(l.pending, unlocated{t, position})
	return position
}

func (l *locator) at(offset int32) engine.Cell { return l.Int(l.characters[offset]) }

func (l *locator) locate(t *term.Term) engine.Cell {
	from, to := l.at(t.Span.Start), l.at(t.Span.End)
	written := l.text[t.Span.Start:t.Span.End]
	var parts []engine.Cell
	switch {
	case strings.HasPrefix(written, `"`) && (t.Kind != term.Compound || t.Is(term.Cons, 2)), strings.HasPrefix(written, "`") && t.Is(term.Cons, 2):
		return l.Term("string_position", from, to)
	case t.Kind != term.Compound:
		return l.Compound(engine.FunctorPair, from, to)
	case t.Is("{}", 1) && !strings.HasPrefix(written, "{}("):
		return l.Term("brace_term_position", from, to, l.later(&t.Args[0]))
	case t.Is(term.Cons, 2) && strings.HasPrefix(written, "["):
		items, tail := t.Elements()
		for _, item := range items {
			parts = append(parts, l.later(item))
		}
		rest := l.Atom("none")
		if !tail.Is(term.Nil, 0) {
			rest = l.later(tail)
		}
		return l.Term("list_position", from, to, l.List(parts...), rest)
	}
	for i := range t.Args {
		parts = append(parts, l.later(&t.Args[i]))
	}
	name := l.functorSpan(t)
	return l.Term("term_position", from, to, l.at(name.Start), l.at(name.End), l.List(parts...))
}

// functorSpan finds the name of a compound, which stands before its first
// argument or, for an infix or postfix operator, after it.
func (l *locator) functorSpan(t *term.Term) term.Span {
	gap := term.Span{Start: t.Span.Start, End: t.Args[0].Span.Start}
	if strings.TrimFunc(l.text[gap.Start:gap.End], isBracketOrLayout) == "" {
		gap = (term.Span{Start: t.Args[0].Span.End, End: t.Span.End})
		if len(t.Args) > 1 {
			gap.End = t.Args[1].Span.Start
		}
	}
	name := strings.TrimLeftFunc(l.text[gap.Start:gap.End], isBracketOrLayout)
	start := gap.End - int32(len(name))
	if !strings.HasPrefix(name, t.Text) {
		return term.Span{Start: start, End: start + int32(len(strings.TrimRightFunc(name, isBracketOrLayout)))}
	}
	return term.Span{Start: start, End: start + int32(len(t.Text))}
}

func isBracketOrLayout(r rune) bool { return r == '(' || r == ')' || term.IsLayout(r) }
