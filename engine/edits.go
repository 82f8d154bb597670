package engine

// What a query did to the database, so that it can be explained afterwards.

// Moment is a point in the history of the database.
type Moment struct{ changes, generation uint64 }

// Now returns the present moment.
func (m *Machine) Now() Moment { return Moment{m.changes, m.generation} }

// Edits are the changes to the database between two moments. The zero value has none.
type Edits struct{ from, to Moment }

// EditsSince returns the changes from a moment until now.
func (m *Machine) EditsSince(from Moment) Edits { return Edits{from, m.Now()} }

// Asserted reports whether the edits asserted a clause.
func (e Edits) Asserted(c *Clause) bool {
	addedAt := uint64(max(c.order, -c.order))
	return c.Origin == nil && e.from.changes <= addedAt && addedAt < e.to.changes
}

// Erased reports whether the edits erased any clause.
func (e Edits) Erased() bool { return e.from.generation != e.to.generation }
