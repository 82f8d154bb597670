package repl

// A student who has saved a file easily forgets that the prompt still has the old one.

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/syntax"
)

// noteChanges says which files have changed on disk, once for each change.
func (s *session) noteChanges(query string) {
	changes := load.Changes(s.m)
	var names []string
	for _, change := range changes {
		if !slices.Contains(s.noted, change) {
			names = append(names, change.Name)
		}
	}
	if len(names) > 0 && s.reloads(query) {
		return
	}
	s.noted = changes
	switch len(names) {
	case 0:
	case 1:
		report.Inform(s.m, fmt.Sprintf("%s has changed on disk; type make. to load it again.", names[0]))
	default:
		report.Inform(s.m, fmt.Sprintf("%s have changed on disk; type make. to load them again.", diagnostic.List(names, "and")))
	}
}

// reloads reports whether a query loads files itself, or leaves.
func (s *session) reloads(query string) bool {
	typed, err := parser.ReadQuery("", query, syntax.Options(s.m, s.m.User))
	if err != nil {
		return false
	}
	goals := &typed.Term
	if goals.IsDirective() {
		goals = &goals.Args[0]
	}
	for goal := range lint.Goals(goals) {
		if goal.Is("make", 0) || goal.Is("halt", 0) || load.LoadsFiles(engine.Indicator{Name: goal.Text, Arity: len(goal.Args)}) {
			return true
		}
	}
	return false
}
