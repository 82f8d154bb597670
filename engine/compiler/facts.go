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
	arity, count := p.Functor.Arity(), p.ClauseCount()
	buckets := 1 << bits.Len(uint(count))
	rowsAt := 1 + arity*buckets
	t := factTable{rows: make([]int32, 0, count)}
	t.cells = append(make([]engine.Cell, rowsAt, rowsAt+len(rows)+(1+arity)*count), rows...)
	for at := rowsAt; at < len(t.cells); at += bits.Len64(uint64(t.cells[at])) {
		t.rows = append(t.rows, int32(at+1))
	}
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
	cells []engine.Cell
	rows  []int32 // where each starts
}

// addRuns deals the rows out to some buckets by one argument, keeping their order.
func (t *factTable) addRuns(buckets []engine.Cell, argument int) {
	bucketOf := func(row int32) uint64 { return ops.HashKey(uint64(t.cells[int(row)+argument]), uint64(len(buckets)-1)) }
	next := make([]int32, len(buckets)) // first the size of each run, and then where it goes on
	for _, row := range t.rows {
		next[bucketOf(row)]++
	}
	for i, size := range next {
		start := len(t.cells)
		buckets[i], next[i] = engine.Cell(ops.NewRun(int(size), start*ops.CellSize)), int32(start)
		t.cells = t.cells[:start+int(size)]
	}
	for _, row := range t.rows {
		at := &next[bucketOf(row)]
		t.cells[*at] = engine.Cell(row) * ops.CellSize
		*at++
	}
}
