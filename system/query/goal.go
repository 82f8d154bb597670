package query

import (
	"errors"
	"io"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/explain"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/syntax"
)

// RunGoal reads a goal and runs it once, as the flag -g does. It reports a
// failure, a syntax error or an exception, and returns the last two.
func RunGoal(m *engine.Machine, name, text string) (ok bool, err error) {
	clause, err := parser.ReadTerm(name, text, syntax.Options(m, m.User))
	if errors.Is(err, io.EOF) {
		return true, nil
	}
	typed := &report.Typed{Source: diagnostic.NewSource(name, text), Clause: clause}
	if err == nil {
		err = m.Try(func() {
			goal := syntax.Build(m, clause)
			defer explain.NameQuery(m, goal)()
			ok = m.Once(m.User, load.ExpandQuery(m, goal.Cell))
		})
	}
	_, raised := errors.AsType[*engine.Exception](err)
	if _, unreadable := errors.AsType[*parser.Error](err); raised || unreadable {
		load.Report(m, load.Explain(m, err, typed))
	} else if err == nil && !ok {
		load.Report(m, load.Failure(typed, diagnostic.Error))
	}
	return ok, err
}
