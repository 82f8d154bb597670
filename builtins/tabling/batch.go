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

// addLater reports whether it has put an answer in the batch.
func (ts *tables) addLater(t *table, answer engine.Cell) bool {
	canWait := t.answers.Len() > largeTable && t.doubts == nil && ts.delays() == engine.Nil
	if !canWait || ts.batch.table != t || ts.batch.Len() == batchSize {
		ts.addBatch()
	}
	if canWait {
		ts.batch.Put(ts.m, answer)
		ts.batch.table = t
	}
	return canWait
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
