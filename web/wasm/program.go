//go:build js && wasm

package main

// Making the machine on which a query runs. In notes, that means doing first all
// that gprolog test does before it comes to the query.

import (
	"cmp"
	"errors"
	"slices"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/internal/harness"
	"gprolog/system/halting"
	"gprolog/system/host"
	"gprolog/system/load"
)

// program is the playground's text, or the blocks of some notes up to the one that is run.
type program struct {
	Name   string          `json:"name"`
	Text   string          `json:"text"`
	Blocks []harness.Block `json:"blocks"`
	// Exercise is the last block as its author wrote it.
	Exercise string `json:"exercise"`
}

func (p program) source() *diagnostic.Source {
	return &diagnostic.Source{Name: p.Name, Text: p.Text, Decoded: true}
}

func (p program) equals(other program) bool {
	return p.Name == other.Name && p.Text == other.Text && slices.Equal(p.Blocks, other.Blocks)
}

func (p program) passages() (earlier, own []harness.Passage) {
	if p.Blocks == nil {
		return nil, []harness.Passage{{Program: p.source()}}
	}
	return harness.Passages(p.Name, p.Blocks)
}

var errNoQuery = errors.New("gprolog test sees no query on this line")

// prepare readies a machine for a request, and returns the query.
func (s *session) prepare(r request) (asked harness.Passage, err error) {
	asked.Query = r.Query
	if r.Line == 0 && s.isWhole && s.loaded.equals(r.Program) {
		return asked, nil
	}
	earlier, own := r.Program.passages()
	if r.Line != 0 {
		i := slices.IndexFunc(own, func(p harness.Passage) bool { return p.Line == r.Line })
		if i < 0 {
			s.discard()
			return asked, errNoQuery
		}
		asked, own = own[i], own[:i]
		s.send(event{Kind: "query", Text: asked.Query})
	}
	suite, err := s.start(r.Program, earlier)
	for _, p := range own {
		if err == nil && p.Program != nil {
			err = s.consult(p.Program)
		} else if err == nil {
			err = s.replay(suite, p)
		}
	}
	if err == nil && load.HasMain(s.m) {
		s.send(event{Kind: "note", Text: "The goal of initialization(Goal, main) runs here when you ask it as a query."})
	}
	s.isWhole = r.Line == 0
	return asked, err
}

// start makes a machine, and takes it through the earlier blocks. Only their errors are shown.
func (s *session) start(p program, earlier []harness.Passage) (*harness.Suite, error) {
	s.discard()
	m, err := builtins.New(builtins.Config{Host: host.Confined(s.standard(), nil), Report: s.report})
	if err != nil {
		return nil, err
	}
	s.attach(m)
	s.loaded = p
	suite := harness.NewSuite(m, harness.DefaultTimeout)
	for _, passage := range earlier {
		if err := s.replay(suite, passage); err != nil {
			return nil, err
		}
	}
	return suite, nil
}

func (s *session) discard() {
	if s.m != nil {
		_ = s.m.Close() // its only streams are the console's, which cannot fail
	}
	s.m, s.isWhole, s.loadError, s.answered = nil, false, nil, ""
}

// replay loads or runs a passage for the sake of its effects. Its error is a Stop.
func (s *session) replay(suite *harness.Suite, p harness.Passage) error {
	defer load.ReportTo(s.m, s.report)
	load.ReportTo(s.m, func(d *diagnostic.Diagnostic) {
		if d.Severity == diagnostic.Error && p.Program != nil && !p.IsExercise {
			s.loadError = cmp.Or(s.loadError, d)
			s.report(d)
		}
	})
	if p.Program != nil {
		suite.Load(func() error { return load.ConsultPassage(s.m, s.m.User, p.Program) })
	} else if !p.IsExercise {
		suite.Run(p.Case)
	}
	if !s.wasStopped {
		return nil
	}
	if p.Program == nil {
		s.send(event{Kind: "note", Text: "An earlier query was still running: " + p.Case.Name})
	}
	return &halting.Interrupted{}
}

// consult loads clauses. A halt ends only its directive, or no query could ever be asked.
func (s *session) consult(source *diagnostic.Source) error {
	defer load.SurviveStops(s.m, nil)
	load.SurviveStops(s.m, func(err error) *diagnostic.Diagnostic {
		halt, ok := errors.AsType[*halting.Halt](err)
		if !ok {
			return nil
		}
		return &diagnostic.Diagnostic{
			Severity: diagnostic.Hint, Code: "halt-ignored",
			Message: "the program called " + halt.Error() + "; here it stays loaded, for your queries",
		}
	})
	defer load.ReportTo(s.m, s.report)
	load.ReportTo(s.m, func(d *diagnostic.Diagnostic) {
		if d.Severity == diagnostic.Error {
			s.loadError = cmp.Or(s.loadError, d)
		}
		s.report(d)
	})
	if s.loaded.Blocks == nil {
		return load.ConsultSource(s.m, source)
	}
	return load.ConsultPassage(s.m, s.m.User, source)
}
