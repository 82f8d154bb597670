//go:build js && wasm

package main

// A session keeps one machine for as long as the program's text is the same, so
// that what a query asserts is there for the next.

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/internal/toplevel"
	"gprolog/system/halting"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/report"
	"gprolog/system/stream"
)

type session struct {
	console
	loaded program
	// isWhole is set if the machine has all of that program, and not just what precedes a query.
	isWhole bool
	// loadError is the first error in it, if any.
	loadError *diagnostic.Diagnostic
	// answered is the last query that the machine ran for its answers.
	answered string
	// problems counts those of the current request.
	problems int
}

func newSession() *session {
	return &session{console: console{replies: make(chan request, 1), resumed: make(chan struct{}, 1)}}
}

// receive runs in the browser's event handler, which must not wait.
func (s *session) receive(r request) {
	switch r.Kind {
	case "lint":
		go lint(r)
	case "run":
		s.reset()
		go s.run(r)
	default:
		s.deliver(r)
	}
}

func lint(r request) {
	const mostFindings = 200
	findings := []diagnostic.Record{}
	all, _ := check.Source(r.Program.source(), check.Options{}) // running it will say what is too large
	for _, d := range all {
		if d.Source.Name == r.Program.Name && len(findings) < mostFindings {
			findings = append(findings, reworded(d).Record())
		}
	}
	post(event{Kind: "linted", ID: r.ID, Findings: findings})
}

func (s *session) run(r request) {
	s.problems = 0
	var err error
	if r.View == "check" {
		err = s.check(r.Program)
	} else {
		err = s.ask(r)
	}
	if halt, ok := errors.AsType[*halting.Halt](err); ok {
		load.RunHaltHooks(s.m)
		s.send(event{Kind: "note", Text: halt.Error() + ": the next query loads the program afresh."})
	} else if err != nil && s.m != nil {
		s.report(load.Explain(s.m, err, nil))
	} else if err != nil {
		s.send(event{Kind: "problem", Severity: "error", Text: err.Error()})
	}
	if err != nil || r.View == "check" {
		s.discard()
	}
	s.sendMode()
	s.send(event{Kind: "done"})
}

// ask reports what goes wrong in a query. Its error is a halt, or what ended the loading.
func (s *session) ask(r request) error {
	asked, err := s.prepare(r)
	if err != nil {
		return err
	}
	r.Query = asked.Query
	// What the last query left unread was meant for it, and its last line is over.
	m := s.m
	stream.Of(m).UserInput.Discard()
	stream.Of(m).Echoed("")
	typed, err := query.Read(m, m.User, r.Query)
	if errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		load.Report(m, load.Explain(m, err, nil))
		return nil
	}
	if r.View != "answers" && r.View != "unabridged" {
		return s.draw(r, typed)
	}
	style := toplevel.Usual
	if r.View == "unabridged" {
		style = toplevel.Unabridged
	}
	s.answered = r.Query
	return s.answer(typed, style, hidden(typed, asked.Expected))
}

// hidden returns the variables such as _Rows, which an answer leaves out as a transcript does.
func hidden(typed *report.Typed, expected string) map[string]bool {
	names := map[string]bool{}
	for _, v := range typed.Clause.Variables {
		if strings.HasPrefix(v.Name, "_") {
			names[v.Name] = !regexp.MustCompile(v.Name + `\b`).MatchString(expected)
		}
	}
	return names
}

func (s *session) answer(typed *report.Typed, style toplevel.Style, hidden map[string]bool) error {
	q := query.Start(s.m, s.m.User, typed)
	for wanted := "next"; wanted != "stop"; {
		if !q.Next() {
			if q.Err() == nil {
				s.send(event{Kind: "false"})
			}
			break
		}
		answer, ok := toplevel.AnswerOf(q, style, hidden)
		if !ok {
			break
		}
		ending := toplevel.FullStopAfter(answer.Text)
		if q.HasChoices() {
			ending = " ;"
		}
		s.send(event{Kind: "answer", Text: answer.Text + ending})
		if answer.Abridged {
			s.send(event{Kind: "abridged"})
		}
		if !q.HasChoices() {
			break
		}
		if wanted != "all" {
			s.sendMode()
			s.send(event{Kind: "more"})
			wanted, s.isStopping = (<-s.replies).Kind, false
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
		s.problems = 0 // however many came before, this one is shown
		load.Report(s.m, problem)
	}
	return nil
}
