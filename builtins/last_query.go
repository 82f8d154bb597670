package builtins

// The last query is kept as it was typed, so that whynot/0 can explain it.

import "gprolog/engine"

var lastQueries = engine.NewExtension(func(*engine.Machine) *Typed { return new(Typed) })

// RememberQuery notes a query that has just ended.
func RememberQuery(m *engine.Machine, query *Typed) { *lastQueries.Of(m) = *query }

// lastQuery returns the query before the one that is running, or nil.
func lastQuery(m *engine.Machine) *Typed {
	if query := lastQueries.Of(m); query.Source != nil {
		return query
	}
	return nil
}
