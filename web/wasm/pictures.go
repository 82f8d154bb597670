//go:build js && wasm

package main

import (
	"cmp"

	"gprolog/diagnostic"
	"gprolog/system/explain"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/syntax"
)

// A picture holds more than at a terminal, since the page can fold and zoom.
const mostSteps, mostLevels = 500, 60

// picture is an explanation, with the name by which the page asked for it.
type picture struct {
	View string `json:"view"`
	File string `json:"file"`
	explain.Picture
}

func (s *session) draw(r request, typed *report.Typed) error {
	m := s.m
	mark := m.Mark()
	defer m.Undo(mark)
	drawn := picture{View: r.View, File: r.Name}
	var failure error
	err := m.Try(func() {
		question := explain.Ask(m, m.User, syntax.Build(m, typed.Clause))
		question.Nodes, question.Depth = mostSteps, mostLevels
		if r.Query == s.answered {
			question.Past = s.edits
		}
		switch r.View {
		case "proof":
			drawn.Picture, failure = explain.Why(question)
		case "whynot":
			drawn.Picture, failure = explain.WhyNot(question)
		case "tree":
			drawn.Picture, failure = explain.Tree(question)
		}
	})
	var problem *diagnostic.Diagnostic
	if err = cmp.Or(err, failure); err != nil {
		problem = load.Explain(m, err, typed)
		drawn.Notes = append(drawn.Notes, "The query ended early: "+problem.Message)
	}
	halt := s.conclude(err, problem)
	// What was found before an error or a Stop is still worth seeing.
	s.keepOwnLines(drawn.Roots)
	s.send(event{Kind: "picture", Picture: &drawn})
	return halt
}

// keepOwnLines drops the places that the editor cannot show.
func (s *session) keepOwnLines(nodes []*explain.Node) {
	for _, node := range nodes {
		if node.File != s.loaded.Name {
			node.Place = explain.Place{}
		}
		s.keepOwnLines(node.Children)
	}
}
