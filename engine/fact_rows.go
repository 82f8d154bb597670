package engine

// Which predicates can be a table of facts, and the rows that their clauses become; see ops/facts.go.

import (
	"slices"

	"gprolog/engine/ops"
)

// These bound the arguments in a table of facts, and so the time to go through it.
const maxTableArity, maxTableArguments = 16, 1 << 20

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
		rows = appendRow(RoomFor(rows, 1+len(row)), row, c.arguments())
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
