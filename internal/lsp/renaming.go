// Renaming. It is refused, with the reason, wherever it could change what the program means.

package lsp

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.lsp.dev/jsonrpc2"

	"gprolog/builtins"
	"gprolog/engine"
	"gprolog/internal/check"
	"gprolog/parser"
	"gprolog/system/report"
	"gprolog/term"
)

func refusal(format string, args ...any) error {
	return jsonrpc2.Errorf(requestFailed, format, args...)
}

// A renaming has the places of a name, and a test of a new one.
type renaming struct {
	here   term.Span
	places []check.Place
	allows func(name string) error
}

func (s *server) prepareRename(d *document, p *params) (any, error) {
	r, err := s.renamingAt(d, p.Position)
	return s.linesOf(d.source).rangeOf(r.here), err
}

func (s *server) rename(d *document, p *params) (any, error) {
	// A closed file may have changed without a word from the editor.
	clear(s.roots)
	clear(s.indexes)
	r, err := s.renamingAt(d, p.Position)
	if err == nil && p.NewName != d.source.Slice(r.here) {
		err = r.allows(p.NewName)
	}
	if err != nil {
		return nil, err
	}
	edit := workspaceEdit{map[string][]textEdit{}}
	for _, at := range r.places {
		where, ok := s.locate(at)
		if !ok {
			return nil, refusal("%s comes with gprolog, and cannot be changed", at.Source.Name)
		}
		edit.Changes[where.URI] = append(edit.Changes[where.URI], textEdit{where.Range, p.NewName})
	}
	return edit, nil
}

func (s *server) renamingAt(d *document, p position) (renaming, error) {
	index, offset := s.indexFor(d), s.linesOf(d.source).offsetOf(p)
	if places, clause := variableAt(index, d.source, offset); places != nil {
		return renaming{wordAt(d.source.Text, offset), places, func(name string) error { return allowsVariable(clause, name) }}, nil
	}
	symbol, mention := mentionAt(index, d.source, offset)
	switch {
	case symbol == nil:
		return renaming{}, refusal("only a predicate or a variable can be renamed, in a clause without a syntax error")
	case symbol.Module == "":
		return renaming{}, refusal("%s is not defined by this program", symbol.Label())
	case mention.IsAlias:
		return renaming{}, refusal("this name is given to %s by an import; change it there", symbol.Label())
	}
	sightings := s.sightings(symbol, index)
	for _, each := range sightings {
		if err := each.obstacle(); err != nil {
			return renaming{}, err
		}
	}
	places := placesOf(sightings, func(m check.Mention) bool { return !m.IsAlias })
	return renaming{mention.Span, places, func(name string) error { return allowsPredicate(sightings, name) }}, nil
}

// obstacle returns why some mention could not be renamed, if there is one.
func (s sighting) obstacle() error {
	if slices.ContainsFunc(s.Mentions, func(m check.Mention) bool { return m.IsOperator }) {
		return refusal("%s is written as an operator, which its new name would not be", s.Label())
	}
	for _, text := range s.index.Unreadable {
		if at := strings.Index(text.Source.Slice(text.Span), s.Name); at >= 0 {
			return refusal("mend the clause at %s first: it may use %s", text.Source.Place(text.Span.Start+int32(at)), s.Label())
		}
	}
	return nil
}

func allowsVariable(clause *check.Clause, name string) error {
	first, _ := utf8.DecodeRuneInString(name)
	if !term.IsVariableStart(first) || strings.TrimLeftFunc(name, term.IsAlphanumeric) != "" || name == "_" {
		return refusal("a variable starts with a capital letter, and has only letters, digits and _")
	}
	if slices.ContainsFunc(clause.Variables, func(v parser.Variable) bool { return v.Name == name }) {
		return refusal("this clause has a variable %s already", name)
	}
	return nil
}

func allowsPredicate(sightings []sighting, name string) error {
	if !term.IsWord(name) || term.NeedsQuotes(name) {
		return refusal("a predicate's name starts with a lower-case letter, and has only letters, digits and _")
	}
	renamed := engine.Indicator{Name: name, Arity: sightings[0].Arity}
	if builtins.Catalog.IsStandard(renamed, false) || term.DefaultOperators().Lookup(name).Any() {
		return refusal("%s is built in", name)
	}
	for _, each := range sightings {
		// Calls of a predicate that does not exist yet are what a renaming may be meant to mend.
		isTaken := func(other *check.Symbol) bool {
			return other.Indicator == renamed && (other.Module != "" || len(providedEntries(func(n engine.Indicator) bool { return n == renamed })) > 0)
		}
		if slices.ContainsFunc(each.index.Symbols, isTaken) {
			return refusal("the program uses %s already", report.Name(renamed))
		}
	}
	return nil
}
