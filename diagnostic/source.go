package diagnostic

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"gprolog/term"
)

// Source is a named, decoded text that spans point into.
type Source struct {
	Name string
	Text string

	// When Text is a piece of a stream, these count the lines before it, and
	// the characters before it on its first line.
	LinesBefore, ColumnsBefore int

	// Decoded says that Text is an editor's characters and not a file's bytes,
	// so that :- encoding(Name) has nothing to do.
	Decoded bool

	indexOnce  sync.Once
	lineStarts []int32

	counting sync.Mutex
	counted  term.Span // the last text whose characters were counted
	count    int
}

// NewSource returns a source that holds a whole text.
func NewSource(name, text string) *Source { return &Source{Name: name, Text: text} }

// Line returns the number of the line, from 1, that holds the byte at offset.
func (s *Source) Line(offset int32) int { return s.LinesBefore + s.lineIndex(offset) + 1 }

// Position returns the line and the column, in characters, both from 1.
func (s *Source) Position(offset int32) (line, column int) {
	offset = s.clamp(offset)
	index := s.lineIndex(offset)
	column = s.countRunes(s.lineStarts[index], offset) + 1
	if index == 0 {
		column += s.ColumnsBefore
	}
	return s.LinesBefore + index + 1, column
}

// Place returns file:line:column.
func (s *Source) Place(offset int32) string {
	line, column := s.Position(offset)
	return fmt.Sprintf("%s:%d:%d", s.Name, line, column)
}

// Slice returns the text of a span as the user wrote it.
func (s *Source) Slice(span term.Span) string {
	return s.Text[s.clamp(span.Start):s.clamp(max(span.Start, span.End))]
}

// Excerpt returns the text of a span on one line, shortened to fit a message.
func (s *Source) Excerpt(span term.Span) string {
	const longest = 60
	text := s.Slice(span)
	short := firstRunes(text, 4*longest)
	joined := strings.Join(strings.Fields(short), " ")
	if cut := firstRunes(joined, longest); len(cut) < len(joined) || len(short) < len(text) {
		return cut + "..."
	}
	return joined
}

// LineAround returns the span of the line that holds offset, without its ending.
func (s *Source) LineAround(offset int32) term.Span {
	index := s.lineIndex(offset)
	start, end := s.lineStarts[index], int32(len(s.Text))
	if index+1 < len(s.lineStarts) {
		end = s.lineStarts[index+1] - 1
	}
	return term.Span{Start: start, End: start + int32(len(strings.TrimSuffix(s.Text[start:end], "\r")))}
}

// Indent returns the width of the layout that starts the line holding offset.
func (s *Source) Indent(offset int32) int {
	const tabStop = 8
	width := 0
	for _, r := range s.Slice(s.LineAround(offset)) {
		switch {
		case r == '\t':
			width += tabStop - width%tabStop
		case term.IsLayout(r):
			width++
		default:
			return width
		}
	}
	return width
}

// StartsLine reports whether only layout comes before offset on its line.
func (s *Source) StartsLine(offset int32) bool {
	return strings.TrimRightFunc(s.Text[s.LineAround(offset).Start:s.clamp(offset)], term.IsLayout) == ""
}

// countRunes goes on from the last count where it can, so that many errors on
// one huge line take linear time.
func (s *Source) countRunes(start, end int32) int {
	s.counting.Lock()
	defer s.counting.Unlock()
	if s.counted.Start != start {
		s.counted, s.count = term.Span{Start: start, End: start}, 0
	}
	if last := s.counted.End; last <= end {
		s.count += utf8.RuneCountInString(s.Text[last:end])
	} else {
		s.count -= utf8.RuneCountInString(s.Text[end:last])
	}
	s.counted.End = end
	return s.count
}

func (s *Source) clamp(offset int32) int32 { return min(max(offset, 0), int32(len(s.Text))) }

func (s *Source) lineIndex(offset int32) int {
	s.indexOnce.Do(func() {
		s.lineStarts = make([]int32, 1, strings.Count(s.Text, "\n")+1)
		start := 0
		for line := range strings.Lines(s.Text) {
			start += len(line)
			if strings.HasSuffix(line, "\n") {
				s.lineStarts = append(s.lineStarts, int32(start))
			}
		}
	})
	next, _ := slices.BinarySearch(s.lineStarts, s.clamp(offset)+1)
	return next - 1
}

func firstRunes(text string, count int) string {
	for i := range text {
		count--
		if count < 0 {
			return text[:i]
		}
	}
	return text
}

func lastRunes(text string, count int) string {
	start := len(text)
	for ; start > 0 && count > 0; count-- {
		_, size := utf8.DecodeLastRuneInString(text[:start])
		start -= size
	}
	return text[start:]
}
