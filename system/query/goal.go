package query

import (
	"errors"
	"io"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/load"
)

// RunGoal reads a goal and runs it once, as the flag -g does. It reports a
// failure, a syntax error or an exception, and returns the last two.
func RunGoal(m *engine.Machine, name, text string) (ok bool, err error) {
	typed, err := readFrom(m, m.User, diagnostic.NewSource(name, text))
	if errors.Is(err, io.EOF) {
		return true, nil
	}
	if err != nil {
		load.Report(m, load.Explain(m, err, nil))
		return false, err
	}
	q := Start(m, m.User, typed)
	found := q.Next()
	q.end((*engine.Query).Commit) // the next goal sees what b_setval/2 has set
	if _, raised := errors.AsType[*engine.Exception](q.err); raised {
		load.Report(m, q.Diagnosis())
	} else if q.err == nil && !found {
		load.Report(m, load.Failure(typed, diagnostic.Error))
	}
	return found && q.err == nil, q.err
}
