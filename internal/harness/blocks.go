package harness

// Transcripts stand in the comments of a Prolog file and in the code blocks of a
// Markdown file. Both are cut here into blocks of lines that remember their place.

import (
	"slices"
	"strings"

	"gprolog/diagnostic"
)

type line struct {
	text  string
	start int32 // the offset of text in its source
}

func (l line) from(i int) line { return line{l.text[i:], l.start + int32(i)} }
func (l line) isBlank() bool   { return strings.TrimSpace(l.text) == "" }

type block struct {
	lines []line
	// isProgram is set if whatever is not a transcript is clauses, and not prose.
	isProgram bool
	// isExercise is set if the program is the reader's to finish, so its transcripts may fail.
	isExercise bool
}

func linesOf(source *diagnostic.Source) (lines []line) {
	start := int32(0)
	for text := range strings.Lines(source.Text) {
		lines = append(lines, line{strings.TrimRight(text, "\r\n"), start})
		start += int32(len(text))
	}
	return lines
}

// comments returns each run of % lines, and each /* */ that starts a line or
// follows a clause.
func comments(lines []line) (blocks []block) {
	var current block
	end := func() {
		if current.lines != nil {
			blocks, current = append(blocks, current), block{}
		}
	}
	inside := false
	for _, l := range lines {
		if !inside && strings.HasPrefix(strings.TrimSpace(l.text), "%") {
			current.lines = append(current.lines, l)
			continue
		}
		if !inside {
			end()
			code, _, opens := strings.Cut(l.text, "/*")
			before := strings.TrimSpace(code)
			if !opens || before != "" && (!strings.HasSuffix(before, ".") || strings.Contains(before, "%")) {
				continue
			}
			l.text = strings.Repeat(" ", len(code+"/*")) + l.text[len(code+"/*"):]
		}
		var closes bool
		l.text, _, closes = strings.Cut(l.text, "*/")
		current.lines = append(current.lines, l)
		if inside = !closes; closes {
			end()
		}
	}
	end()
	return blocks
}

// codeBlocks returns the fenced blocks whose language is Prolog, and any other
// fenced or indented block that starts with a query. A block that is marked "ignore"
// is left out, as is one in an HTML comment, which no page shows.
func codeBlocks(lines []line) (blocks []block) {
	for i := 0; i < len(lines); i++ {
		text := strings.TrimSpace(lines[i].text)
		fence := fenceOf(text)
		if fence == "" {
			if isIndented(lines[i]) && strings.HasPrefix(text, "?-") {
				n := lengthBefore(lines[i:], func(l line) bool { return !isIndented(l) && !l.isBlank() })
				blocks, i = append(blocks, block{lines: lines[i : i+n]}), i+n-1
			} else if strings.HasPrefix(text, "<!--") {
				i += max(0, slices.IndexFunc(lines[i:], func(l line) bool { return strings.Contains(l.text, "-->") }))
			}
			continue
		}
		body := lines[i+1:]
		body = body[:lengthBefore(body, func(l line) bool { return closesFence(strings.TrimSpace(l.text), fence) })]
		i += len(body) + 1
		words := strings.FieldsFunc(strings.ToLower(text[len(fence):]), func(r rune) bool { return strings.ContainsRune(" \t,{}.", r) })
		isProgram := len(words) > 0 && (words[0] == "prolog" || words[0] == "pl")
		first := lengthBefore(body, func(l line) bool { return !l.isBlank() })
		if first == len(body) {
			continue
		}
		// Some Markdown converters drop a fence's later words, so a comment can be the mark too.
		isMarked := func(mark string) bool {
			return slices.Contains(words, mark) || strings.TrimSpace(body[first].text) == "% "+mark
		}
		if !isMarked("ignore") && (isProgram || promptAt(body[first].text) >= 0) {
			blocks = append(blocks, block{body, isProgram, isMarked("exercise")})
		}
	}
	return blocks
}

// withoutQuoteMarks returns a Markdown file with spaces for the > of its block
// quotes, so that the code in them is found, at the same places.
func withoutQuoteMarks(source *diagnostic.Source) *diagnostic.Source {
	var text strings.Builder
	fence := "" // that of the open block, outside any quote
	for l := range strings.Lines(source.Text) {
		switch content := strings.TrimSpace(l); {
		case fence == "" && strings.HasPrefix(content, ">"):
			rest := strings.TrimLeft(l, " \t>")
			l = strings.ReplaceAll(l[:len(l)-len(rest)], ">", " ") + rest
		case fence == "":
			fence = fenceOf(content)
		case closesFence(content, fence):
			fence = ""
		}
		text.WriteString(l)
	}
	return diagnostic.NewSource(source.Name, text.String())
}

func closesFence(text, fence string) bool {
	return strings.HasPrefix(text, fence) && text == fenceOf(text)
}

func isIndented(l line) bool {
	return strings.HasPrefix(l.text, "    ") || strings.HasPrefix(l.text, "\t")
}

// fenceOf returns the run of backticks or tildes with which text opens a block, if it does.
func fenceOf(text string) string {
	for _, mark := range []string{"`", "~"} {
		if rest := strings.TrimLeft(text, mark); len(text)-len(rest) >= 3 && !strings.Contains(rest, "`") {
			return text[:len(text)-len(rest)]
		}
	}
	return ""
}

// lengthBefore counts the lines before the first that ends a run.
func lengthBefore(lines []line, ends func(line) bool) int {
	if i := slices.IndexFunc(lines, ends); i >= 0 {
		return i
	}
	return len(lines)
}
