// Hover and completion: what the declarations and the %! comments say.

package lsp

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gprolog/builtins"
	"gprolog/engine"
	"gprolog/internal/check"
	"gprolog/system/arithmetic"
	"gprolog/system/catalog"
	"gprolog/system/report"
	"gprolog/term"
)

func (s *server) hover(d *document, p *params) (any, error) {
	offset := s.linesOf(d.source).offsetOf(p.Position)
	index := s.indexFor(d)
	var entries []catalog.Entry
	symbol, mention := mentionAt(index, d.source, offset)
	span := mention.Span
	switch {
	case symbol == nil:
		// In data or in a half-typed clause only the name is known.
		span = wordAt(d.source.Text, offset)
		matches := func(name engine.Indicator) bool { return name.Name == d.source.Slice(span) }
		entries = slices.Concat(ownEntries(index, d, matches), providedEntries(matches), functionEntries(matches))
	case symbol.Module == "":
		entries = providedEntries(func(name engine.Indicator) bool { return name == symbol.Indicator })
	default:
		entries = []catalog.Entry{entryOf(symbol)}
	}
	if len(entries) == 0 {
		return nil, nil
	}
	return hover{markdown(entries...), s.linesOf(d.source).rangeOf(span)}, nil
}

func wordAt(text string, offset int32) term.Span {
	start := len(strings.TrimRightFunc(text[:offset], term.IsAlphanumeric))
	end := len(text) - len(strings.TrimLeftFunc(text[offset:], term.IsAlphanumeric))
	return term.Span{Start: int32(start), End: int32(end)}
}

func (s *server) completions(d *document, p *params) (any, error) {
	offset := s.linesOf(d.source).offsetOf(p.Position)
	start := d.source.Text[wordAt(d.source.Text, offset).Start:offset]
	matches := func(name engine.Indicator) bool {
		return strings.HasPrefix(name.Name, start) && term.IsWord(name.Name) && !term.NeedsQuotes(name.Name)
	}
	items, offered := []completionItem{}, map[engine.Indicator]bool{}
	// The program's own come first, and hide those that they replace. Those that need an import come last.
	for rank, entries := range [][]catalog.Entry{ownEntries(s.indexFor(d), d, matches), providedEntries(matches)} {
		for _, entry := range entries {
			detail, order := "", rank
			if entry.Import != "" {
				detail, order = "library("+entry.Import+"): ", rank+1
			}
			for i, name := range entry.Indicators {
				if matches(name) && !offered[name] {
					offered[name] = true
					items = append(items, completionItem{
						Label: report.Name(name), Kind: functionCompletion, Detail: detail + entry.Heads[min(i, len(entry.Heads)-1)],
						Documentation: markupContent{"markdown", prose(&entry)},
						InsertText:    name.Name, FilterText: name.Name, SortText: fmt.Sprint(order, name.Name, " ", name.Arity),
					})
				}
			}
		}
	}
	return items, nil
}

// ownEntries describes those of the program's predicates that d can call, and that match.
func ownEntries(index *check.Index, d *document, matches func(engine.Indicator) bool) (entries []catalog.Entry) {
	isHere := func(m check.Mention) bool { return m.Source == d.source }
	for _, symbol := range index.Symbols {
		if symbol.Module != "" && matches(symbol.Indicator) && (!symbol.Private || slices.ContainsFunc(symbol.Mentions, isHere)) {
			entries = append(entries, entryOf(symbol))
		}
	}
	return entries
}

// entryOf describes a program's predicate by its comment, or else by its name.
func entryOf(symbol *check.Symbol) catalog.Entry {
	entry := catalog.Entry{Heads: []string{symbol.Label()}}
	if symbol.Comment != nil {
		entry = *symbol.Comment
	}
	entry.Indicators = []engine.Indicator{symbol.Indicator}
	if places := definitionsOf(symbol); len(places) > 0 {
		first := places[0]
		entry.Doc += fmt.Sprintf("\n\nDefined in %s, line %d.", filepath.Base(first.Source.Name), first.Source.Line(first.Span.Start))
	}
	return entry
}

// providedEntries puts what needs no import first.
func providedEntries(matches func(engine.Indicator) bool) []catalog.Entry {
	var visible, hidden []catalog.Entry
	for _, entry := range builtins.Catalog.Entries() {
		switch {
		case !slices.ContainsFunc(entry.Indicators, matches):
		case entry.Import == "":
			visible = append(visible, entry)
		default:
			hidden = append(hidden, entry)
		}
	}
	return append(visible, hidden...)
}

func functionEntries(matches func(engine.Indicator) bool) (entries []catalog.Entry) {
	for _, function := range arithmetic.Functions() {
		if matches(function.Indicator()) {
			entries = append(entries, catalog.Entry{Heads: []string{function.Head}, Doc: "In arithmetic: " + function.Doc})
		}
	}
	return entries
}

func markdown(entries ...catalog.Entry) markupContent {
	var parts []string
	for _, entry := range entries {
		parts = append(parts, codeBlock(strings.Join(entry.Heads, "\n"))+prose(&entry))
	}
	return markupContent{"markdown", strings.Join(parts, "\n\n---\n")}
}

// prose returns the text and the example of an entry. Nothing in them counts as markup.
func prose(entry *catalog.Entry) string {
	var text strings.Builder
	for i, r := range strings.TrimSpace(entry.Description()) {
		if strings.ContainsRune("\\`*_[<&~", r) || i == 0 && strings.ContainsRune("#>+-", r) {
			text.WriteByte('\\')
		}
		text.WriteRune(r)
	}
	if entry.Example != "" {
		text.WriteString("\n" + codeBlock(entry.Example))
	}
	return text.String()
}

func codeBlock(code string) string {
	fence := strings.Repeat("`", 3+strings.Count(code, "`"))
	return fence + "prolog\n" + code + "\n" + fence + "\n"
}
