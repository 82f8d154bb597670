// Spans count bytes of UTF-8. The protocol counts UTF-16 code units, in lines that
// end with LF, CR LF or CR.

package lsp

import (
	"slices"
	"strings"
	"unicode/utf16"

	"gprolog/diagnostic"
	"gprolog/term"
)

type lines struct {
	text   string
	starts []int
	// The last conversion, from which the next can go on, so that many places on
	// one huge line take linear time.
	lastOffset int
	last       position
}

func (s *server) linesOf(source *diagnostic.Source) *lines {
	l, ok := s.lines[source]
	if !ok {
		l = newLines(source.Text)
		s.lines[source] = l
	}
	return l
}

func newLines(text string) *lines {
	l := &lines{text: text, starts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			l.starts = append(l.starts, i+1)
		}
	}
	return l
}

func (l *lines) positionAt(at int32) position {
	offset := min(max(int(at), 0), len(l.text))
	next, _ := slices.BinarySearch(l.starts, offset+1)
	if l.last.Line != next-1 {
		l.lastOffset, l.last = l.starts[next-1], position{Line: next - 1}
	}
	if offset >= l.lastOffset {
		l.last.Character += codeUnits(l.text[l.lastOffset:offset])
	} else {
		l.last.Character -= codeUnits(l.text[offset:l.lastOffset])
	}
	l.lastOffset = offset
	return l.last
}

func codeUnits(text string) (count int) {
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}

func (l *lines) rangeOf(span term.Span) textRange {
	return textRange{l.positionAt(span.Start), l.positionAt(span.End)}
}

// offsetOf takes a position past the end of its line for that end.
func (l *lines) offsetOf(p position) int32 {
	if p.Line >= len(l.starts) {
		return int32(len(l.text))
	}
	start, units := l.starts[max(p.Line, 0)], 0
	for i, r := range l.text[start:] {
		if units >= p.Character || r == '\r' || r == '\n' {
			return int32(start + i)
		}
		units += utf16.RuneLen(r)
	}
	return int32(len(l.text))
}

func covers(span term.Span, offset int32) bool { return span.Start <= offset && offset <= span.End }
