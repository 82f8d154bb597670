//go:build js && wasm

package main

// A session keeps one machine for as long as the program's text is the same, so
// that what a query asserts is there for the next.

import (
	"errors"
	"io"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/check"
	"gprolog/internal/toplevel"
	"gprolog/system/halting"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/report"
	"gprolog/system/stream"
)

type session struct {
	console
	loaded *diagnostic.Source
	// answered is the last query that the machine ran for its answers, and edits are its own.
	answered string
	edits    engine.Edits
}

func newSession() *session {
	return &session{console: console{replies: make(chan request, 1), resumed: make(chan struct{}, 1)}}
}

// receive runs in the browser's event handler, which must not wait.
func (s *session) receive(r request) {
	switch r.Kind {
	case "check":
		go checkProgram(r)
	case "run":
		s.reset()
		go s.run(r)
	default:
		s.deliver(r)
	}
}

func checkProgram(r request) {
	findings := []diagnostic.Record{}
	all, _ := check.Source(r.source(), check.Options{}) // running it will say what is too large
	for _, d := range all {
		if d.Source.Name == r.Name {
			findings = append(findings, d.Record())
		}
	}
	post(event{Kind: "checked", ID: r.ID, Findings: findings})
}

func (s *session) run(r request) {
	err := s.load(r.source())
	if err == nil {
		err = s.query(r)
	}
	if halt, ok := errors.AsType[*halting.Halt](err); ok {
		load.RunHaltHooks(s.m)
		s.send(event{Kind: "note", Text: halt.Error() + ": the next query loads the program afresh."})
	} else if err != nil {
		s.send(event{Kind: "problem", Severity: "error", Text: err.Error()})
	}
	if err != nil {
		s.discard()
	}
	s.send(event{Kind: "done"})
}

func (s *session) load(source *diagnostic.Source) error {
	if s.m != nil && s.loaded.Name == source.Name && s.loaded.Text == source.Text {
		return nil
	}
	s.discard()
	m, err := builtins.New(builtins.Config{Host: host.Confined(s.standard(), nil), Report: s.report})
	if err != nil {
		return err
	}
	s.attach(m)
	s.loaded, s.answered = source, ""
	return load.ConsultSource(m, source)
}

func (s *session) discard() {
	if s.m != nil {
		_ = s.m.Close() // its only streams are the console's, which cannot fail
		s.m = nil
	}
}

func (s *session) report(d *diagnostic.Diagnostic) {
	e := event{Kind: "problem", Severity: d.Severity.String(), Text: d.Render(false)}
	if d.Source != nil && d.Source.Name == s.loaded.Name {
		e.Line = d.Record().Line
	}
	s.send(e)
}

// query reports what goes wrong in a query. Its error is a *halting.Halt.
func (s *session) query(r request) error {
	// What the last query left unread was meant for it, and its last line is over.
	stream.Of(s.m).UserInput.Discard()
	stream.Of(s.m).Echoed("")
	typed, err := query.Read(s.m, s.m.User, r.Query)
	if errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		load.Report(s.m, load.Explain(s.m, err, nil))
		return nil
	}
	if r.View != "answers" {
		return s.draw(r, typed)
	}
	m, start := s.m, s.m.Now()
	err = s.answer(m, typed)
	s.answered, s.edits = r.Query, m.EditsSince(start)
	return err
}

// answersPerPause keeps a flood of answers from holding up the page.
const answersPerPause = 50

func (s *session) answer(m *engine.Machine, typed *report.Typed) error {
	q := query.Start(m, m.User, typed)
	for count, wanted := 1, "next"; wanted != "stop"; count++ {
		if !q.Next() {
			if q.Err() == nil {
				s.send(event{Kind: "false"})
			}
			break
		}
		answer, ok := toplevel.AnswerOf(q, toplevel.Usual, nil)
		if !ok {
			break
		}
		if !q.HasChoices() {
			s.send(event{Kind: "answer", Text: answer.Text + toplevel.FullStopAfter(answer.Text)})
			break
		}
		s.send(event{Kind: "answer", Text: answer.Text + " ;"})
		if wanted != "all" {
			s.send(event{Kind: "more"})
			wanted, s.isStopping = (<-s.replies).Kind, false
		} else if count%answersPerPause == 0 {
			m.Interrupt(s.pause)
		}
	}
	q.Close()
	return s.conclude(q.Err(), q.Problem())
}

// conclude reports the problem that ended a query, unless it was a halt, which it returns.
func (s *session) conclude(err error, problem *diagnostic.Diagnostic) error {
	if halt, ok := errors.AsType[*halting.Halt](err); ok {
		return halt
	}
	if err != nil {
		load.Report(s.m, problem)
	}
	return nil
}
