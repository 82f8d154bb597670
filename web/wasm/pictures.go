//go:build js && wasm

package main

import (
	"cmp"
	"regexp"

	"gprolog/system/explain"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/report"
	"gprolog/system/syntax"
)

// A picture holds more than at a terminal, since the page can fold and zoom. Each
// time that it is asked to go further, it takes the next of these bounds.
var reaches = []struct{ steps, levels, proofs int }{{500, 60, 10}, {2000, 120, 40}, {8000, explain.MaxDepth, 160}}

// picture is an explanation, with the name by which the page asked for it.
type picture struct {
	View string `json:"view"`
	File string `json:"file"`
	// Warning is about an error in the program, of which the picture shows only the effect.
	Warning string `json:"warning,omitempty"`
	CanGrow bool   `json:"canGrow"`
	explain.Picture
}

var tools = map[string]func(explain.Question) (explain.Picture, error){
	"proof": explain.Why, "whynot": explain.WhyNot, "tree": explain.Tree,
	"whywrong": explain.WhyWrong, "whyloop": explain.WhyLoop,
}

func (s *session) draw(r request, typed *report.Typed) error {
	m := s.m
	mark := m.Mark()
	defer m.Undo(mark)
	drawn := picture{View: r.View, File: r.Program.Name}
	var failure error
	err := m.Try(func() {
		question := explain.Ask(m, m.User, syntax.Build(m, typed.Clause))
		reach := reaches[r.Reach]
		question.Nodes, question.Depth = reach.steps, reach.levels
		if r.View == "proof" && r.Reach > 0 {
			question.Answers = reach.proofs
		}
		if r.Query == s.answered {
			last := query.Last(m)
			question.Past, question.Seen = last.Edits, last.Answers
		}
		drawn.Picture, failure = tools[r.View](question)
	})
	drawn.CanGrow = dropOptions(drawn.Notes) && r.Reach+1 < len(reaches)
	if err = cmp.Or(err, failure); err != nil {
		problem := load.Explain(m, err, typed)
		drawn.Notes = append(drawn.Notes, "The query ended early: "+problem.Message)
		err = s.conclude(err, problem)
	}
	if s.loadError != nil {
		drawn.Warning = "The program has an error. " + s.loadError.Error()
	}
	// What was found before an error or a Stop is still worth seeing.
	s.keepOwnLines(drawn.Roots)
	s.send(event{Kind: "picture", Picture: &drawn})
	return err
}

// dropOptions removes the advice to give an option, for which the page has a
// button, and reports whether there was any.
func dropOptions(notes []string) (found bool) {
	advice := regexp.MustCompile(`[.;][^.;]*\b(depth|nodes|answers)\(N\)[^.;]*`)
	for i, note := range notes {
		notes[i] = forThePage(advice.ReplaceAllString(note, ""))
		found = found || advice.MatchString(note)
	}
	return found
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
