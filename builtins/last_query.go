package builtins

// The last query is kept as it was typed, so that whynot/0 can explain it.

import "gprolog/engine"

type pastQuery struct {
	*Typed // nil before the first
	edits  engine.Edits
}

var lastQueries = engine.NewExtension(func(*engine.Machine) *pastQuery { return new(pastQuery) })

// RememberQuery notes a query that began at start, and has just ended.
func RememberQuery(m *engine.Machine, query *Typed, start engine.Moment) {
	*lastQueries.Of(m) = pastQuery{query, m.EditsSince(start)}
}
