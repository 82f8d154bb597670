package diagnostic

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/fatih/color"
	"github.com/mattn/go-runewidth"

	"gprolog/term"
)

// Of a long line, this many characters are shown before, inside and after the
// span: generated files can have a megabyte on one line.
const (
	shownBefore = 80
	shownMarked = 80
	shownAfter  = 60
)

// A fix that would end past this column goes on a line of its own.
const fixColumnLimit = 100

// Render returns the diagnostic as people read it, ending in a newline:
//
//	error[syntax-operator]: Prolog has no <= operator
//	 --> sizes.pl:3:15
//	  |
//	3 | small(X) :- X <= 3.
//	  |               ^^ write =< for "less than or equal"
func (d *Diagnostic) Render(colour bool) string {
	p := page{colour: colour, margin: d.marginWidth()}
	accent := [...]color.Attribute{color.FgRed, color.FgYellow, color.FgCyan}[d.Severity]
	heading := d.Severity.String()
	if d.Code != "" {
		heading += "[" + d.Code + "]"
	}
	p.line(p.paint(heading, accent), p.paint(": "+printable(d.Message), color.Bold))
	if d.Source != nil {
		p.snippet(d.Source, d.Span, "^", d.Fix, accent)
	} else if d.Fix != "" {
		p.remark("fix: ", d.Fix)
	}
	for _, note := range d.Notes {
		if note.Source != nil {
			p.snippet(note.Source, note.Span, "-", note.Message, color.FgBlue)
		} else {
			p.remark("", note.Message)
		}
	}
	return p.text.String()
}

func (d *Diagnostic) marginWidth() int {
	last := 1
	if d.Source != nil {
		last = d.Source.Line(d.Span.Start)
	}
	for _, note := range d.Notes {
		if note.Source != nil {
			last = max(last, note.Source.Line(note.Span.Start))
		}
	}
	return len(strconv.Itoa(last))
}

type page struct {
	text   strings.Builder
	colour bool
	margin int // the width of the line numbers
}

func (p *page) line(parts ...string) {
	p.text.WriteString(strings.TrimRight(strings.Join(parts, ""), " "))
	p.text.WriteByte('\n')
}

func (p *page) paint(text string, attribute color.Attribute) string {
	if !p.colour {
		return text
	}
	style := color.New(attribute, color.Bold)
	style.EnableColor()
	return style.Sprint(text)
}

func (p *page) gutter(number, rule string) string {
	return p.paint(fmt.Sprintf("%*s%s", p.margin, number, rule), color.FgBlue) + " "
}

func (p *page) remark(label, text string) {
	indent := "\n" + strings.Repeat(" ", p.margin+len(" = ")+len(label))
	p.line(p.gutter("", " ="), label, strings.ReplaceAll(printable(text), "\n", indent))
}

// snippet shows the first line of a span, underlined and labelled.
func (p *page) snippet(source *Source, span term.Span, mark, label string, accent color.Attribute) {
	before, marked, after := splitLine(source, span)
	indent := strings.Repeat(" ", runewidth.StringWidth(before))
	underline := strings.Repeat(mark, max(1, runewidth.StringWidth(marked)))
	p.line(p.gutter("", "-->"), printable(source.Place(span.Start)))
	p.line(p.gutter("", " |"))
	p.line(p.gutter(strconv.Itoa(source.Line(span.Start)), " |"), before, marked, after)
	if strings.Contains(label, "\n") || len(indent)+len(underline)+len(label) > fixColumnLimit {
		p.line(p.gutter("", " |"), indent, p.paint(underline, accent))
		if label != "" {
			p.remark("", label)
		}
		return
	}
	p.line(p.gutter("", " |"), indent, p.paint(underline+" "+printable(label), accent))
}

// splitLine returns what is shown before, inside and after a span on its line.
func splitLine(source *Source, span term.Span) (before, marked, after string) {
	line := source.LineAround(span.Start)
	start := min(max(span.Start, line.Start), line.End)
	end := min(max(span.End, start), line.End)
	before, marked, after = source.Text[line.Start:start], source.Text[start:end], source.Text[end:line.End]
	if short := lastRunes(before, shownBefore); len(short) < len(before) {
		before = "..." + short
	}
	if short := firstRunes(marked, shownMarked); len(short) < len(marked) {
		marked, after = short, "..."
	}
	if short := firstRunes(after, shownAfter); len(short) < len(after) {
		after = short + "..."
	}
	return printable(before), printable(marked), printable(after)
}

// printable keeps a file's text from moving the cursor or restyling the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
}
