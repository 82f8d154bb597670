package engine

// A small static predicate is compiled at its first call. Any other is searched, until that
// has gone on, with no change to its clauses, for about as long as compiling will take.

import (
	"slices"

	"gprolog/engine/ops"
)

const (
	// SmallPredicate is the most clauses with which a static predicate is compiled at once.
	SmallPredicate = 200
	// Past largePredicate clauses, only a table of facts is compiled.
	largePredicate = 5000
	// These bound the arguments in a table of facts, and so the time to go through it.
	maxTableArity, maxTableArguments = 16, 1 << 20

	// The costs of compiling, in clauses tried.
	baseCost, costOfClause, costOfArgument = 1000, 500, 1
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

// hasFleetingRules reports whether rules of p come and go so often that each should be
// interpreted at its first call. Others are compiled, so that an error can name the clause.
func (p *Predicate) hasFleetingRules() bool { return p.dynamic && p.erasedCode > 100 }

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
	if clauses := p.clauses.all(); len(clauses) == 1 && clauses[0].hasCode() && m.watcher == nil {
		m.pc = clauses[0].code.start // there is nothing to choose
		return true
	}
	return m.call.startSearch(p, register(0), nil)
}

// rowsOf returns the rows of all the clauses of p, if it should become a table of facts.
func (m *Machine) rowsOf(p *Predicate) (rows []Cell) {
	arity, count := p.Functor.Arity(), p.ClauseCount()
	arguments := arity * count
	isWorthIt := count > fewClauses && p.searches.count >= costOfArgument*arguments
	isWithinBounds := 0 < arity && arity <= maxTableArity && arguments <= maxTableArguments
	if !isWorthIt || !isWithinBounds || m.isWatched(p) || m.coverage != nil || m.NoIndexing {
		return nil
	}
	for c := range p.Clauses() {
		row := c.cells[c.arguments()/cellSize:]
		if !c.IsFact() || len(row) > ops.MaxRowCells || slices.ContainsFunc(row[:arity], Cell.IsVar) {
			return nil
		}
		// A table is no help to a call that has a compound in it, and a decision tree is.
		if row[0].isPointer() || len(row) > arity && count <= SmallPredicate {
			return nil
		}
		rows = appendRow(roomFor(rows, 1+len(row)), row, c.arguments())
	}
	// The indexes take up to four cells for each argument, and a block may be half empty.
	if size := 2 * register(len(rows)+4*arguments); size > (m.globalBase-m.code.top)/2 {
		return nil
	}
	return rows
}

// appendRow appends the shape and the cells of a row, which starts at an address of its clause.
func appendRow(rows, row []Cell, start address) []Cell {
	shape := len(rows)
	rows = append(append(rows, 1<<len(row)), row...)
	for i := 0; i < len(row); i++ {
		if row[i].isPointer() {
			rows[shape] |= 1 << i
			rows[shape+1+i] -= start
		} else if row[i]&headerMask == headerBox {
			i += boxCells(row[i])
		}
	}
	return rows
}
