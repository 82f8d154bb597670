package engine

// A small static predicate is compiled at its first call. Any other is searched, until that
// has gone on, with no change to its clauses, for about as long as compiling will take.

import "slices"

const (
	// SmallPredicate is the most clauses with which a static predicate is compiled at once.
	SmallPredicate = 200
	// Past largePredicate clauses, only a table of facts is compiled.
	largePredicate = 5000
	// maxTableCells bounds the arguments in a table of facts, and so the time to go through it.
	maxTableCells = 1 << 20

	// The costs of compiling, in clauses tried.
	baseCost, costOfClause, costOfRowCell = 1000, 500, 1
)

// demand counts the clauses of a predicate that have been tried, and the searches.
type demand struct{ count, reviewed int }

// isDue counts one more, and reports whether it is time to think about compiling.
func (d *demand) isDue() bool {
	d.count++
	if d.count < baseCost+2*d.reviewed {
		return false
	}
	d.reviewed = d.count
	return true
}

func (m *Machine) isWatched(p *Predicate) bool { return m.watcher != nil && p.dynamic }

func (m *Machine) isWorthCompiling(p *Predicate, d demand) bool {
	return d.count >= costOfClause*p.ClauseCount() && p.ClauseCount() <= largePredicate && !m.isWatched(p)
}

func (m *Machine) searchOrCompile(p *Predicate) bool {
	if p.searches.isDue() && p.dispatch == nil {
		if rows := m.rowsOf(p); rows != nil {
			m.invalidate(p)
			p.dispatch = m.install(p, m.config.Compiler.Facts(m, p, rows))
		} else if m.isWorthCompiling(p, p.searches) {
			m.invalidate(p)
			m.compileDispatch(p)
		}
	}
	return m.call.startSearch(p, register(0), nil)
}

// rowsOf returns the arguments of all the clauses of p, if it should become a table of facts.
func (m *Machine) rowsOf(p *Predicate) []Cell {
	// With its indexes a table is up to five times as large, and its block twice that.
	const cellsForEach = 10
	size := p.ClauseCount() * p.Functor.Arity()
	fits := 0 < size && size <= maxTableCells && register(cellsForEach*size) <= (m.globalBase-m.code.top)/2
	isWorthIt := p.ClauseCount() > fewClauses && p.searches.count >= costOfRowCell*size
	if !fits || !isWorthIt || m.isWatched(p) || m.coverage != nil || m.NoIndexing {
		return nil
	}
	var rows []Cell
	for c := range p.Clauses() {
		arguments := c.cells[c.arguments()/cellSize:][:p.Functor.Arity()]
		if !c.IsFact() || slices.ContainsFunc(arguments, Cell.isPointer) {
			return nil
		}
		rows = append(roomFor(rows, len(arguments)), arguments...)
	}
	return rows
}
