package catalog

// One list describes every predicate. Those in Go say what they are in their
// declaration, and those in Prolog in a comment:
//
//	%! append(?Front, ?Back, ?Whole)
//	%  Whole is Front followed by Back.
//	%  ?- append([a], [b], L).
//	%  L = [a, b].

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/term"
)

// Entry documents a predicate, or several that share one text.
type Entry struct {
	Heads      []string
	Indicators []engine.Indicator
	Doc        string
	Example    string
	ISO        string
	Topic      string
	// Library is the name of the library that defines the predicates, if one does.
	Library string
	// Import is the library that a program must import first, if any.
	Import string
}

// Description returns the text of e, and the import that it needs.
func (e *Entry) Description() string {
	if e.Import == "" {
		return e.Doc
	}
	return e.Doc + " It needs :- use_module(library(" + e.Import + "))."
}

const (
	headPrefix   = "%! "
	isoPrefix    = "%  ISO "
	controlTopic = "Control"
)

// Entries describes every builtin and every export of the library.
func (c *Catalog) Entries() []Entry { return c.entries() }

func (c *Catalog) describe() []Entry {
	entries := describeEngine()
	for _, section := range c.sections {
		entries = appendBuiltins(entries, section.Title, section.Builtins)
	}
	texts := c.texts()
	for _, library := range slices.Sorted(maps.Keys(texts)) {
		shared := Entry{Topic: "library(" + library + ")", Library: library, Import: c.libraries.importFor(library)}
		entries = appendComments(entries, shared, texts[library]())
	}
	return entries
}

func describeEngine() []Entry {
	entries := appendBuiltins(nil, controlTopic, engine.Primitives())
	return appendComments(entries, Entry{Topic: controlTopic}, engine.ControlSource)
}

func appendBuiltins(entries []Entry, topic string, builtins []engine.Builtin) []Entry {
	for _, b := range builtins {
		if !strings.HasPrefix(b.Head, "$") {
			entries = append(entries, Entry{
				Heads: []string{b.Head}, Indicators: []engine.Indicator{b.Indicator()},
				Doc: b.Doc, Example: b.Example, ISO: b.ISO, Topic: topic,
			})
		}
	}
	return entries
}

// appendComments adds an entry for each comment of a text, with the fields that they share.
func appendComments(entries []Entry, shared Entry, text string) []Entry {
	for comment := range docComments(text) {
		entry := shared
		for head := range documentedHeads(comment) {
			entry.Heads = append(entry.Heads, head)
			entry.Indicators = append(entry.Indicators, indicatorOfHead(head))
		}
		if entry.Library == "gnu_fd" && strings.HasPrefix(entry.Heads[0], "#") {
			entry.Import = entry.Library // its predicates load on demand, but not its operators
		}
		var prose []string
		for _, line := range strings.Split(comment, "\n")[len(entry.Heads):] {
			if section, ok := strings.CutPrefix(line, isoPrefix); ok {
				entry.ISO = section
			} else {
				prose = append(prose, strings.TrimPrefix(strings.TrimPrefix(line, "%"), "  "))
			}
		}
		entry.addProse(prose)
		entries = append(entries, entry)
	}
	return entries
}

// addProse takes the lines of a comment after its heads. The example starts at the first query.
func (e *Entry) addProse(lines []string) {
	example := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "?- ") })
	if example < 0 {
		example = len(lines)
	}
	e.Doc = strings.TrimSpace(strings.Join(lines[:example], " "))
	e.Example = strings.TrimSpace(strings.Join(lines[example:], "\n"))
}

// docComments yields each run of comment lines that starts with a "%!" line.
func docComments(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for {
			start := strings.Index(text, "\n"+headPrefix)
			if start < 0 {
				return
			}
			text = text[start+1:]
			end := 0
			for line := range strings.Lines(text) {
				if line[0] != '%' {
					break
				}
				end += len(line)
			}
			if !yield(strings.TrimRight(text[:end], "\n")) {
				return
			}
			text = text[end:]
		}
	}
}

func documentedHeads(comment string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(comment) {
			if head, ok := strings.CutPrefix(line, headPrefix); !ok || !yield(strings.TrimSpace(head)) {
				return
			}
		}
	}
}

func indicatorOfHead(head string) engine.Indicator {
	name, arity := term.SplitHead(head)
	return engine.Indicator{Name: name, Arity: arity}
}
