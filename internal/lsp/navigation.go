// Definitions, references and the outline.

package lsp

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/term"
)

// mentionAt returns the predicate whose name is at an offset, or nil. Between two names it takes the second.
func mentionAt(index *check.Index, source *diagnostic.Source, offset int32) (symbol *check.Symbol, found check.Mention) {
	for _, candidate := range index.Symbols {
		for _, m := range candidate.Mentions {
			if m.Source == source && covers(m.Span, offset) && (symbol == nil || m.Span.Start > found.Span.Start) {
				symbol, found = candidate, m
			}
		}
	}
	return symbol, found
}

// variableAt returns the occurrences of the variable at an offset in order, and their clause.
func variableAt(index *check.Index, source *diagnostic.Source, offset int32) (places []check.Place, clause *check.Clause) {
	i := slices.IndexFunc(index.Clauses, func(cl check.Clause) bool { return cl.Source == source && covers(cl.Term.Span, offset) })
	if i < 0 {
		return nil, nil
	}
	clause = &index.Clauses[i]
	for variable := range clause.Term.Subterms() {
		if variable.Kind != term.Variable || !covers(variable.Span, offset) {
			continue
		}
		for part := range clause.Term.Subterms() {
			if part.SameVariable(variable) {
				places = append(places, check.Place{Source: source, Span: part.Span})
			}
		}
		break
	}
	return places, clause
}

// definitionsOf returns the head of each clause or, if there is none, the declarations.
func definitionsOf(symbol *check.Symbol) (places []check.Place) {
	for _, role := range []check.Role{check.Defines, check.Declares} {
		for _, m := range symbol.Mentions {
			if m.Role == role {
				places = append(places, m.Place)
			}
		}
		if places != nil {
			break
		}
	}
	return places
}

func (s *server) locations(places []check.Place) []location {
	locations := []location{}
	for _, at := range places {
		if where, ok := s.locate(at); ok {
			locations = append(locations, where)
		}
	}
	return locations
}

// definitions goes to the first clause in each file, or to a variable's first occurrence.
func (s *server) definitions(d *document, p *params) (any, error) {
	index, offset := s.indexFor(d), s.linesOf(d.source).offsetOf(p.Position)
	places, _ := variableAt(index, d.source, offset)
	if symbol, _ := mentionAt(index, d.source, offset); symbol != nil && places == nil {
		places = definitionsOf(symbol)
	}
	return s.locations(slices.CompactFunc(places, func(a, b check.Place) bool { return a.Source == b.Source })), nil
}

// A sighting is a predicate as one program has it.
type sighting struct {
	*check.Symbol
	index *check.Index
}

// sightings returns a predicate in each program that loads its definition.
func (s *server) sightings(symbol *check.Symbol, index *check.Index) []sighting {
	all := []sighting{{symbol, index}}
	places := definitionsOf(symbol)
	if len(places) == 0 {
		return all
	}
	home := places[0]
	for _, root := range s.rootsOf(home.Source.Name) {
		other := s.indexOf(root)
		for _, source := range other.Sources {
			if other == index || s.key(source.Name) != s.key(home.Source.Name) {
				continue
			}
			if same, _ := mentionAt(other, source, home.Span.Start); same != nil {
				all = append(all, sighting{same, other})
			}
		}
	}
	return all
}

// placesOf returns each place once at which the sightings have a wanted mention.
func placesOf(sightings []sighting, wanted func(check.Mention) bool) (places []check.Place) {
	type spot struct {
		name  string
		start int32
	}
	seen := map[spot]bool{}
	for _, symbol := range sightings {
		for _, m := range symbol.Mentions {
			if at := (spot{m.Source.Name, m.Span.Start}); wanted(m) && !seen[at] {
				seen[at] = true
				places = append(places, m.Place)
			}
		}
	}
	return places
}

func (s *server) references(d *document, p *params) (any, error) {
	index, offset := s.indexFor(d), s.linesOf(d.source).offsetOf(p.Position)
	places, _ := variableAt(index, d.source, offset)
	if symbol, _ := mentionAt(index, d.source, offset); symbol != nil && places == nil {
		places = placesOf(s.sightings(symbol, index), func(m check.Mention) bool {
			return m.Role == check.Uses || p.Context.IncludeDeclaration && m.Role != check.Documents
		})
	}
	return s.locations(places), nil
}

// outline has an item for each run of clauses of one predicate.
func (s *server) outline(d *document, _ *params) (any, error) {
	items, l := []documentSymbol{}, s.linesOf(d.source)
	var last *check.Symbol
	count := 0
	for _, cl := range s.indexFor(d).Clauses {
		if cl.Source != d.source || cl.Defines == nil {
			continue
		}
		if cl.Defines != last {
			last, count = cl.Defines, 0
			items = append(items, documentSymbol{
				Name: last.Label(), Detail: "1 clause", Kind: functionSymbol, Range: l.rangeOf(cl.Span), SelectionRange: l.rangeOf(cl.Name),
			})
		}
		count++
		if item := &items[len(items)-1]; count > 1 {
			item.Range.End, item.Detail = l.positionAt(cl.Span.End), fmt.Sprint(count, " clauses")
		}
	}
	return items, nil
}
