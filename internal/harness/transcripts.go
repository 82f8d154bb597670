package harness

// A transcript is a line that starts with ?-, the rest of that query, and then
// what the REPL printed. Nothing marks its end, so it runs to the next query, or
// to a last answer that a blank line follows.

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gprolog/diagnostic"
	"gprolog/internal/toplevel"
	"gprolog/parser"
	"gprolog/term"
)

// transcript is a query with what it should print.
type transcript struct {
	source   *diagnostic.Source
	span     term.Span // of the query's first line
	query    string
	expected []string
	input    string // what was typed after the prompt "|: "
	// last is the line on which the query, or its input, ends.
	last line
}

// passage is a transcript, or clauses in a Markdown file to load before the next.
type passage struct {
	transcript *transcript
	program    *diagnostic.Source
	isExercise bool
}

func isMarkdown(path string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(filepath.Ext(path)))
}

// passagesIn returns the passages of a Prolog or Markdown file.
func passagesIn(source *diagnostic.Source) (passages []passage) {
	blocks := comments
	if isMarkdown(source.Name) {
		blocks, source = codeBlocks, withoutQuoteMarks(source)
	}
	for _, b := range blocks(linesOf(source)) {
		passages = append(passages, b.passages(source)...)
	}
	return passages
}

// promptAt returns the place of the ?- that starts a line, or -1. Comment marks
// may stand before it, a mode such as [trace], and SWI-Prolog's query number.
func promptAt(text string) int {
	rest := strings.TrimLeft(text, " \t\u00a0%*")
	for _, mode := range []string{"[trace]", "[debug]"} {
		rest = strings.TrimLeft(strings.TrimPrefix(rest, mode), " ")
	}
	rest = strings.TrimLeft(rest, "0123456789")
	if rest = strings.TrimPrefix(rest, " "); !strings.HasPrefix(rest, "?-") {
		return -1
	}
	return len(text) - len(rest)
}

func (b block) passages(source *diagnostic.Source) (passages []passage) {
	// A transcript in a program's comment waits until that program is loaded.
	commented := map[int32]bool{}
	if b.isProgram {
		for _, comment := range comments(b.lines) {
			for _, l := range comment.lines {
				commented[l.start] = true
			}
		}
	}
	isQuery := func(l line) bool { return promptAt(l.text) >= 0 && !commented[l.start] }
	var clauses []line
	for lines := b.lines; len(lines) > 0; {
		n := lengthBefore(lines, isQuery)
		if b.isExercise {
			clauses = append(clauses, lines[:n]...)
		} else {
			passages = append(passages, b.programPassages(source, lines[:n])...)
		}
		if lines = lines[n:]; len(lines) > 0 {
			t, used := b.readTranscript(source, lines[:1+lengthBefore(lines[1:], isQuery)])
			passages, lines = append(passages, passage{transcript: t}), lines[used:]
		}
	}
	// An exercise's clauses are one program, wherever among its transcripts the reader writes them.
	passages = append(b.programPassages(source, clauses), passages...)
	for i := range passages {
		passages[i].isExercise = b.isExercise
	}
	return passages
}

// programPassages returns the clauses on some of a block's lines, and then the
// transcripts in their comments. The lines that are left out become blank.
func (b block) programPassages(source *diagnostic.Source, lines []line) []passage {
	if !b.isProgram || !slices.ContainsFunc(lines, func(l line) bool { return !l.isBlank() }) {
		return nil
	}
	var text strings.Builder
	end := int(lines[0].start)
	for _, l := range lines {
		text.WriteString(strings.Repeat("\n", strings.Count(source.Text[end:l.start], "\n")) + l.text)
		end = int(l.start) + len(l.text)
	}
	passages := []passage{{program: &diagnostic.Source{
		Name: source.Name, Text: text.String(), LinesBefore: source.Line(lines[0].start) - 1, Decoded: source.Decoded,
	}}}
	for _, comment := range comments(lines) {
		passages = append(passages, comment.passages(source)...)
	}
	return passages
}

// readTranscript reads the transcript that lines start with, and says how many it took.
func (b block) readTranscript(source *diagnostic.Source, lines []line) (t *transcript, used int) {
	margin := lines[0].text[:promptAt(lines[0].text)]
	first := lines[0].from(len(margin))
	t = &transcript{source: source, span: term.Span{Start: first.start, End: first.start + int32(len(strings.TrimSpace(first.text)))}}
	texts := []string{strings.TrimPrefix(first.text, "?-")}
	for _, l := range lines[1:] {
		texts = append(texts, strings.TrimRight(withoutMargin(l.text, margin), " \t\u00a0"))
	}
	for complete := false; !complete && used < len(texts); used++ {
		t.query += toplevel.WithoutContinuation(texts[used]) + "\n"
		var end int
		if end, complete = parser.ClauseEnd(t.query, parser.Options{}); complete {
			if rest := t.query[end:]; !parser.IsBlank(rest) {
				t.expected = []string{strings.TrimSpace(rest)}
			}
			t.query = t.query[:end]
		}
	}
	t.query, t.last = strings.TrimSpace(t.query), lines[used-1]
	rest := texts[used:]
	n := b.expectedLength(rest)
	for i, text := range rest[:n] {
		if typed, ok := strings.CutPrefix(text, "|: "); ok {
			t.input += typed + "\n"
			t.last = lines[used+i]
		} else if strings.HasSuffix(text, " [write]") || strings.HasSuffix(text, " [print]") {
			// At these keys SWI-Prolog shows the same answer again.
			for len(t.expected) > 0 && strings.HasSuffix(t.expected[len(t.expected)-1], ",") {
				t.expected = t.expected[:len(t.expected)-1]
			}
		} else if text != "" {
			t.expected = append(t.expected, text)
		}
	}
	return t, used + n
}

// withoutMargin removes as much of the query's margin as the line shares.
func withoutMargin(text, margin string) string {
	for _, r := range margin {
		rest, shared := strings.CutPrefix(text, string(r))
		if !shared || unicode.IsDigit(r) || r == '[' {
			break
		}
		text = rest
	}
	return text
}

// expectedLength returns how many of the lines after a query belong to it.
func (b block) expectedLength(lines []string) int {
	answering, reporting := false, false
	for i, text := range lines {
		answering = answering || startsAnswer(text)
		reporting = reporting && !answering || startsError(text)
		// A reader may write a clause straight under an exercise's last answer.
		if b.isExercise && answering && endingOf(text) >= stops {
			return i + 1
		}
		paragraphEnds := i+1 == len(lines) || lines[i+1] == ""
		if paragraphEnds && (reporting && !slices.ContainsFunc(lines[i:], startsAnswer) || answering && endingOf(text) >= stops) {
			return i + 1
		}
		answering = answering && endingOf(text) == continues && !paragraphEnds
	}
	// No answer is recognised. Text straight after the query and its input is still
	// expected, so that a mistyped answer fails its test and is not taken for prose.
	if i := slices.IndexFunc(lines, func(text string) bool { return !strings.HasPrefix(text, "|: ") }); i >= 0 && lines[i] == "" {
		return i
	}
	return len(lines)
}

// startsAnswer reports whether a line starts with a truth value, or Variable = or in.
func startsAnswer(text string) bool {
	text = strings.TrimSpace(text)
	rest := strings.TrimLeftFunc(text, term.IsAlphanumeric)
	word := text[:len(text)-len(rest)]
	if isTruthValue(word) {
		return endingOf(rest) != continues
	}
	return strings.IndexFunc(word, term.IsVariableStart) == 0 && (strings.HasPrefix(rest, " = ") || strings.HasPrefix(rest, " in "))
}

func isTruthValue(word string) bool { return word == "true" || word == "false" || word == "undefined" }

// startsError reports whether a line starts an error message, ours or SWI-Prolog's.
func startsError(text string) bool {
	return strings.HasPrefix(text, "error[") || strings.HasPrefix(text, "ERROR:")
}

// ending is how a line of an answer ends.
type ending uint8

const (
	continues ending = iota // the answer goes on in the next line
	asksMore                // ;
	stops                   // a space and a full stop: the user wanted no more
	closes                  // a full stop: there are no more
)

func endingOf(text string) ending {
	switch text = withoutRemark(text); {
	case strings.HasSuffix(text, ";"):
		return asksMore
	case strings.HasSuffix(text, " ."):
		return stops
	case strings.HasSuffix(text, "."):
		return closes
	}
	return continues
}

// withoutRemark removes a comment from the end of a line of an answer.
func withoutRemark(text string) string {
	if i := strings.LastIndex(text, " %"); i >= 0 && !strings.ContainsAny(text[i:], `'"`) {
		text = text[:i]
	}
	return strings.TrimSpace(text)
}
