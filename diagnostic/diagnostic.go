// Package diagnostic holds the one type for every error, warning and hint, and
// renders it for people and as JSON. docs/diagnostics.md explains each code.
package diagnostic

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"gprolog/term"
)

// Severity says how sure and how serious a finding is.
type Severity uint8

// The severities, most serious first.
const (
	Error   Severity = iota // the program cannot work as written
	Warning                 // almost certainly a mistake
	Hint                    // correct code can draw it too
)

func (s Severity) String() string { return [...]string{"error", "warning", "hint"}[s] }

// Diagnostic is one message to the user.
type Diagnostic struct {
	Severity Severity
	Code     string  // stable, such as "syntax-operator"
	Message  string  // the cause, in the user's words
	Source   *Source // nil if the message has no place
	Span     term.Span
	Fix      string // what to write instead; shown beside the marked span
	Notes    []Note
	// Replacements are the ways to carry out Fix, where it says exactly what to write.
	Replacements []Replacement
}

// Replacement is a text to put in place of a span of the diagnostic's source.
type Replacement struct {
	Span term.Span
	Text string
}

// Replace returns a replacement of span by each of the texts.
func Replace(span term.Span, texts ...string) (replacements []Replacement) {
	for _, text := range texts {
		replacements = append(replacements, Replacement{span, text})
	}
	return replacements
}

// Insert returns a replacement that adds each of the texts at an offset.
func Insert(offset int32, texts ...string) []Replacement {
	return Replace(term.Span{Start: offset, End: offset}, texts...)
}

// Note adds a remark or, if it has a Source, a second place.
type Note struct {
	Message string
	Source  *Source
	Span    term.Span
}

// Error returns the diagnostic on one line, as file:line:column: message.
func (d *Diagnostic) Error() string {
	if d.Source == nil {
		return d.Message
	}
	return fmt.Sprintf("%s: %s", d.Source.Place(d.Span.Start), d.Message)
}

// Record is the form of a diagnostic that programs read. Lines and columns
// count from 1, columns in characters; the end is just past the span.
type Record struct {
	File      string   `json:"file"`
	Line      int      `json:"line"`
	Column    int      `json:"column"`
	EndLine   int      `json:"end_line"`
	EndColumn int      `json:"end_column"`
	Severity  string   `json:"severity"`
	Code      string   `json:"code"`
	Message   string   `json:"message"`
	Fix       string   `json:"fix"`
	Notes     []string `json:"notes,omitempty"`
}

// Record returns d with its places as lines and columns.
func (d *Diagnostic) Record() Record {
	record := Record{Severity: d.Severity.String(), Code: d.Code, Message: d.Message, Fix: d.Fix}
	if d.Source != nil {
		record.File = d.Source.Name
		record.Line, record.Column = d.Source.Position(d.Span.Start)
		record.EndLine, record.EndColumn = d.Source.Position(d.Span.End)
	}
	for _, note := range d.Notes {
		text := note.Message
		if note.Source != nil {
			text = note.Source.Place(note.Span.Start) + ": " + text
		}
		record.Notes = append(record.Notes, text)
	}
	return record
}

// WriteJSON writes d's Record as one line of JSON.
func (d *Diagnostic) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(d.Record())
}

// List joins words as a sentence does: "a, b and c". It names at most eight.
func List(words []string, conjunction string) string {
	const most = 8
	if len(words) > most {
		words = append(words[:most-1:most-1], fmt.Sprintf("%d more", len(words)-most+1))
	}
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
