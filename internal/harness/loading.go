package harness

import (
	"cmp"
	"errors"
	"strings"

	"gprolog/diagnostic"
	"gprolog/system/load"
)

// Loading the program under test. A directive that halts or loops costs only
// itself, up to a few times.

// Load calls consult within the time limit. It returns the messages that were
// printed meanwhile, and whether they are free of errors.
func (s *Suite) Load(consult func() error) (messages string, ok bool) {
	before := load.ErrorCount(s.m)
	var failure error
	s.timeouts = 0
	load.SurviveStops(s.m, s.stoppedDirective)
	defer load.SurviveStops(s.m, nil)
	defer load.SkipGoals(s.m, false)
	var text strings.Builder
	if s.asJSON {
		load.ReportTo(s.m, func(d *diagnostic.Diagnostic) { text.WriteString(s.render(d)) })
		defer load.ReportTo(s.m, nil)
	}
	stopped := s.limited(strings.NewReader(""), func() { failure = consult() })
	for _, run := range s.output.take() {
		if run.isMessage && s.asJSON {
			text.WriteString(s.render(&diagnostic.Diagnostic{Severity: diagnostic.Hint, Code: "printed", Message: strings.TrimSpace(run.text)}))
		} else if run.isMessage {
			text.WriteString(run.text)
		}
	}
	failure = cmp.Or(stopped, failure)
	if failure != nil {
		text.WriteString(s.render(s.explain(failure)))
	}
	if s.IsOutOfTime() {
		const message = "loading stopped here, as it ran out of time again and again; the rest was not read"
		text.WriteString(s.render(&diagnostic.Diagnostic{Code: "time-limit", Message: message}))
	}
	return Reworded(text.String()), failure == nil && load.ErrorCount(s.m) <= before
}

func (s *Suite) render(d *diagnostic.Diagnostic) string {
	if s.asJSON {
		return jsonLine(d)
	}
	return d.Render(false)
}

func jsonLine(d *diagnostic.Diagnostic) string {
	var line strings.Builder
	_ = d.WriteJSON(&line) // a Builder never fails
	return line.String()
}

// loadTimeouts is how many directives may reach the time limit before the rest are
// skipped. If the limit is reached even then, loading is given up.
const loadTimeouts = 3

// IsOutOfTime reports whether the latest Load has been given up.
func (s *Suite) IsOutOfTime() bool { return s.timeouts > loadTimeouts }

// WasCutShort reports, right after a Load, whether any part of it ran out of time.
func (s *Suite) WasCutShort() bool { return s.timeouts > 0 }

// stoppedDirective lets a directive that halts or loops cost only itself.
func (s *Suite) stoppedDirective(err error) *diagnostic.Diagnostic {
	d := s.explain(err)
	_, late := errors.AsType[*timeLimit](err)
	switch {
	case !late:
		d.Severity = diagnostic.Warning
	case s.IsOutOfTime():
		return nil
	case s.timeouts == loadTimeouts:
		load.SkipGoals(s.m, true)
		d.Notes = append(d.Notes, diagnostic.Note{Message: "loading stopped running directives here; the later clauses and declarations were still loaded"})
	}
	return d
}

// LoadTests loads a Prolog file, or the programs of a Markdown file, into the suite's module.
func (s *Suite) LoadTests(source *diagnostic.Source) (messages string, ok bool) {
	return s.Load(func() (err error) {
		if !isMarkdown(source.Name) {
			return load.ConsultInto(s.m, s.Module, source.Name)
		}
		for _, p := range passagesIn(source) {
			if p.program != nil && err == nil {
				err = load.ConsultPassage(s.m, s.Module, p.program)
			}
		}
		return err
	})
}
