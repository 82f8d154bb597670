package compiler

// Laying out a table of facts, as package ops describes it: the run of all rows, the
// buckets of each argument, the rows, and then the runs.

import (
	"math/bits"

	"gprolog/engine"
	"gprolog/engine/ops"
)

// Facts is part of engine.Compiler.
func (Compiler) Facts(m *engine.Machine, p *engine.Predicate, rows []engine.Cell) *engine.Code {
	arity := p.Functor.Arity()
	count := len(rows) / arity
	buckets := 1 << bits.Len(uint(count))
	t := factTable{rows: rows, arity: arity, rowsAt: 1 + arity*buckets}
	t.cells = append(make([]engine.Cell, t.rowsAt, t.rowsAt+2*len(rows)+count), rows...)
	t.addRuns(t.cells[:1], 0)
	for i := range arity {
		t.addRuns(t.cells[1+i*buckets:][:buckets], i)
	}

	a := assembler{constants: t.cells}
	const table = operandConstant
	search, take, again := a.newLabel(), a.newLabel(), a.newLabel()
	a.emit(ops.FindRow, operand(arity), table, operand(buckets-1), search)
	a.place(take)
	a.emit(ops.TakeRow, operand(arity), table, again)
	a.place(again)
	a.emit(ops.Trust, operand(arity+1), take)
	a.place(search)
	a.emit(ops.Search, operand(m.NumberOf(p)))
	return a.finish()
}

type factTable struct {
	rows, cells   []engine.Cell
	arity, rowsAt int
}

// addRuns deals the rows out to some buckets by one argument, keeping their order.
func (t *factTable) addRuns(buckets []engine.Cell, argument int) {
	bucketOf := func(row int) uint64 { return ops.HashKey(uint64(t.rows[row+argument]), uint64(len(buckets)-1)) }
	next := make([]int32, len(buckets)) // first the size of each run, and then where it goes on
	for row := 0; row < len(t.rows); row += t.arity {
		next[bucketOf(row)]++
	}
	for i, size := range next {
		start := len(t.cells)
		buckets[i], next[i] = engine.Cell(ops.NewRun(int(size), start*ops.CellSize)), int32(start)
		t.cells = t.cells[:start+int(size)]
	}
	for row := 0; row < len(t.rows); row += t.arity {
		at := &next[bucketOf(row)]
		t.cells[*at] = engine.Cell(t.rowsAt+row) * ops.CellSize
		*at++
	}
}
