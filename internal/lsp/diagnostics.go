// The findings of check, and their quick fixes.

package lsp

import (
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"

	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/term"
)

// Editors show no more than this of a file's findings.
const mostFindings = 1000

// refresh checks a document, and publishes what is found in it.
func (s *server) refresh(d *document) {
	all, sources, err := s.checkProgramOf(d)
	if err != nil {
		all = []diagnostic.Diagnostic{{Code: "limit-exceeded", Message: "this file cannot be checked: " + err.Error(), Source: d.source}}
	}
	var program []string
	for _, source := range sources {
		program = append(program, s.key(source.Name))
	}
	// An edit that loads another file, or no longer does, may give that other roots.
	isRearranged := d.program != nil && !slices.Equal(d.program, program)
	d.program = program
	if isRearranged {
		s.startAfresh()
		s.refresh(d)
		return
	}
	s.markFresh(d)
	d.findings = slices.DeleteFunc(all, func(f diagnostic.Diagnostic) bool { return f.Source != d.source })
	d.findings = d.findings[:min(len(d.findings), mostFindings)]
	findings := make([]finding, len(d.findings))
	for i := range d.findings {
		findings[i] = s.translate(&d.findings[i])
	}
	s.publish(d, findings)
}

func (s *server) checkProgramOf(d *document) (all []diagnostic.Diagnostic, sources []*diagnostic.Source, err error) {
	defer surviveFault(&err)
	return check.Program(s.rootsOf(d.path)[:1], s.options)
}

func (s *server) publish(d *document, findings []finding) {
	s.send(jsonrpc2.NewNotification("textDocument/publishDiagnostics", encode(publishDiagnosticsParams{d.uri, d.version, findings})))
}

func (s *server) translate(d *diagnostic.Diagnostic) finding {
	// A hint becomes "information", since editors hardly show what the protocol calls hints.
	f := finding{Range: s.linesOf(d.Source).rangeOf(d.Span), Severity: int(d.Severity) + 1, Code: d.Code, Source: "gprolog", Message: d.Message}
	if d.Fix != "" {
		f.Message += "\n" + d.Fix
	}
	for _, note := range d.Notes {
		if note.Source == nil {
			f.Message += "\n" + note.Message
		} else if where, ok := s.locate(check.Place{Source: note.Source, Span: note.Span}); ok {
			f.Related = append(f.Related, relatedInformation{where, note.Message})
		}
	}
	return f
}

// codeActions offers the replacements of the findings on the lines of a range.
func (s *server) codeActions(d *document, p *params) (any, error) {
	if slices.Contains(s.stale, d) {
		s.refresh(d)
	}
	actions := []codeAction{}
	for i := range d.findings {
		where := s.linesOf(d.source).rangeOf(d.findings[i].Span)
		if where.End.Line < p.Range.Start.Line || where.Start.Line > p.Range.End.Line {
			continue
		}
		for j, replacement := range d.findings[i].Replacements {
			edit := textEdit{s.linesOf(d.source).rangeOf(replacement.Span), replacement.Text}
			if strings.Contains(d.source.Text, "\r\n") {
				edit.NewText = strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(edit.NewText)
			}
			actions = append(actions, codeAction{
				Title: title(d.source, replacement), Kind: "quickfix", IsPreferred: j == 0,
				Diagnostics: []finding{s.translate(&d.findings[i])},
				Edit:        workspaceEdit{map[string][]textEdit{d.uri: {edit}}},
			})
		}
	}
	return actions, nil
}

func title(source *diagnostic.Source, replacement diagnostic.Replacement) string {
	old := source.Excerpt(replacement.Span)
	text := diagnostic.NewSource("", replacement.Text).Excerpt(term.Span{End: int32(len(replacement.Text))})
	switch {
	case replacement.Span.Start == replacement.Span.End:
		return fmt.Sprintf("Add “%s”", text)
	case old == "" && text == "":
		return "Delete the space"
	case text == "":
		return fmt.Sprintf("Delete “%s”", old)
	case old == text:
		return fmt.Sprintf("Add a space after “%s”", old)
	}
	return fmt.Sprintf("Change “%s” to “%s”", old, text)
}
