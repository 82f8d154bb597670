package builtins

// The last query is kept as it was typed, so that whynot/0 can explain it.

import "gprolog/engine"

var lastQuery = engine.NewExtension(func(*engine.Machine) *Typed { return new(Typed) })

// RememberQuery notes a query that has just ended.
func RememberQuery(m *engine.Machine, query *Typed) { *lastQuery.Of(m) = *query }

// LastQuery returns the query before the one that is running, or nil.
func LastQuery(m *engine.Machine) *Typed {
	if query := lastQuery.Of(m); query.Source != nil {
		return query
	}
	return nil
}
