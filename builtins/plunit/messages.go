package plunit

// Wording what came of a test. The harness words its transcripts the same way.

import (
	"fmt"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/writer"
	"gprolog/term"
)

// A message shows this much of a term.
const (
	shownDepth = 100
	shownBytes = 2000
)

func (t *trial) show(c engine.Cell) string { return t.showWith(c, map[engine.Cell]string{}) }

// showWith is show for variables that may have names. It adds those that it makes up.
func (t *trial) showWith(c engine.Cell, names map[engine.Cell]string) string {
	if t.IsHurried {
		return ""
	}
	for _, v := range t.Variables(c) {
		if names[v] == "" {
			names[v] = "_" + writer.VariableName(len(names))
		}
	}
	text := writer.Text(t.Machine, c, writer.Options{Quoted: true, Spaced: true, MaxDepth: shownDepth, Module: t.module, Names: names})
	if len(text) > shownBytes {
		return strings.ToValidUTF8(text[:shownBytes], "") + "..."
	}
	return text
}

func (t *trial) message(severity diagnostic.Severity, text string) *diagnostic.Diagnostic {
	return message(t.origin, severity, t.subject+" "+text)
}

func message(origin *engine.Origin, severity diagnostic.Severity, text string) *diagnostic.Diagnostic {
	d := Failure(origin.Source, origin.Span, text)
	d.Severity = severity
	if severity == diagnostic.Hint {
		d.Code = "test-excused"
	}
	return d
}

// Failure returns a message about a test, which shows only the test's first line.
func Failure(source *diagnostic.Source, span term.Span, text string) *diagnostic.Diagnostic {
	span.End = min(span.End, source.LineAround(span.Start).End)
	return &diagnostic.Diagnostic{Code: "test-failed", Message: text, Source: source, Span: span}
}

func (t *trial) failed(text string, notes ...diagnostic.Note) Outcome {
	d := t.message(diagnostic.Error, text)
	d.Notes = notes
	return Outcome{Failed, d}
}

func (t *trial) differs(text, expected, actual string, difference ...diagnostic.Note) Outcome {
	return t.failed(text, append(Comparison(expected, actual), difference...)...)
}

// Comparison returns the notes that show what was expected above what happened.
func Comparison(expected, actual string) []diagnostic.Note {
	return []diagnostic.Note{Block("expected", expected), Block("actual", actual)}
}

// Block returns a note whose lines all start in one column, after a label.
func Block(label, text string) diagnostic.Note {
	const indent = "\n          "
	text = strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", indent)
	return diagnostic.Note{Message: fmt.Sprintf("%-*s%s", len(indent)-1, label+":", text)}
}

func (t *trial) raised(text string, err error) Outcome {
	if !isException(err) {
		t.Propagate(err)
	}
	return Outcome{Failed, Because(t.message(diagnostic.Error, text), t.Explain(err))}
}

// Because adds to a failed test's message the one about its cause.
func Because(failure, cause *diagnostic.Diagnostic) *diagnostic.Diagnostic {
	failure.Message += ": " + cause.Message
	if cause.Source != nil {
		failure.Notes = append(failure.Notes, diagnostic.Note{Message: "here", Source: cause.Source, Span: cause.Span})
	}
	if cause.Fix != "" {
		failure.Notes = append(failure.Notes, diagnostic.Note{Message: cause.Fix})
	}
	failure.Notes = append(failure.Notes, cause.Notes...)
	return failure
}

func (t *trial) withoutAnswer(outcome Outcome, goal engine.Cell) Outcome {
	if t.WhyNot == nil {
		return outcome
	}
	if t.module.Sealed {
		goal = t.body // no explanation looks inside a sealed clause
	}
	if reason := t.WhyNot(t.module, goal, t.start); reason != "" {
		outcome.Problem.Notes = append(outcome.Problem.Notes, Block("why not", reason))
	}
	return outcome
}
