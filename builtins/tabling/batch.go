package tabling

// A large table takes its true answers in batches, which is quicker. Until then
// they are as if not yet found, so a batch must be added before the component
// looks for more to do. It is always for a table of the newest component.

import "gprolog/engine"

const (
	largeTable = 1 << 14
	batchSize  = 32
)

type batch struct {
	engine.VariantBatch
	table *table // nil if it is empty
}

// addTrue adds an answer that has no delays to a table that has no doubts, now or with its batch.
func (ts *tables) addTrue(t *table, answer engine.Key) {
	if t.answers.Len() <= largeTable {
		ts.add(t, answer)
		return
	}
	if ts.batch.table != t || ts.batch.Len() == batchSize {
		ts.addBatch()
		ts.batch.table = t
	}
	ts.batch.Put(answer)
}

func (ts *tables) addBatch() {
	if t := ts.batch.table; t != nil {
		ts.announce(t)
		t.answers.AddBatch(ts.m, &ts.batch.VariantBatch)
		ts.batch.clear()
	}
}

func (b *batch) clear() {
	b.Clear()
	b.table = nil
}
