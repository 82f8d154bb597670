package harness

// Notes in a web page come as code blocks, already cut out of their Markdown. They
// are read as one text, so that they build on one another as they do in a file.

import (
	"strings"

	"gprolog/diagnostic"
)

// Block is a code block of some notes. Its text has no final newline.
type Block struct {
	Text       string `json:"text"`
	IsProgram  bool   `json:"isProgram"`
	IsExercise bool   `json:"isExercise"`
}

// Passage is either clauses to load or a transcript.
type Passage struct {
	Program *diagnostic.Source
	Case    Case
	// Query and Expected are the two parts of the transcript, which starts on Line.
	Query, Expected string
	Line            int
	IsExercise      bool
}

// Passages returns those of the last block, and before them those of all the others.
func Passages(name string, blocks []Block) (earlier, last []Passage) {
	source := &diagnostic.Source{Name: name, Decoded: true}
	for _, b := range blocks {
		source.Text += b.Text + "\n"
	}
	lines := linesOf(source)
	for _, b := range blocks {
		count := strings.Count(b.Text, "\n") + 1
		earlier, last = append(earlier, last...), nil
		for _, p := range (block{lines[:count], b.IsProgram, b.IsExercise}).passages(source) {
			last = append(last, p.exported())
		}
		lines = lines[count:]
	}
	return earlier, last
}

func (p passage) exported() Passage {
	t := p.transcript
	if t == nil {
		return Passage{Program: p.program, IsExercise: p.isExercise}
	}
	return Passage{
		Case: t.asCase(), Query: t.query, Expected: strings.Join(t.expected, "\n"),
		Line: t.source.Line(t.span.Start), IsExercise: p.isExercise,
	}
}

// asCase excuses the transcript of an exercise, which is not yet meant to pass.
func (p passage) asCase() Case {
	c := p.transcript.asCase()
	c.Excused = c.Excused || p.isExercise
	return c
}
