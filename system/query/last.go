package query

// The last query is kept as it was typed, so that whynot/0 can explain it.

import (
	"gprolog/engine"
	"gprolog/system/report"
)

type pastQuery struct {
	*report.Typed // nil before the first
	Edits         engine.Edits
}

var LastQueries = engine.NewExtension(func(*engine.Machine) *pastQuery { return new(pastQuery) })

// RememberQuery notes a query that began at start, and has just ended.
func RememberQuery(m *engine.Machine, query *report.Typed, start engine.Moment) {
	*LastQueries.Of(m) = pastQuery{query, m.EditsSince(start)}
}
