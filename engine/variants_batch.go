package engine

// Adding a term to a large set mostly waits for memory. The processor can wait
// for many slots at once, so terms are quicker to add in batches.

// VariantBatch holds terms that are yet to be added to a set. The zero value is empty.
type VariantBatch struct {
	cells  []Cell
	ends   []int
	hashes []uint32
	// fetched keeps the reads that only fill the cache from being optimised away.
	fetched uint32
}

// Len returns the number of terms.
func (b *VariantBatch) Len() int { return len(b.ends) }

// Put appends a copy of c. It raises the errors that VariantSet.Add does.
func (b *VariantBatch) Put(m *Machine, c Cell) {
	copied := m.flatten(c)
	b.cells = append(b.cells, copied...)
	b.ends, b.hashes = append(b.ends, len(b.cells)), append(b.hashes, uint32(hashCells(copied)))
}

// KeepCells passes the cells of b to keep.
func (b *VariantBatch) KeepCells(keep func(Cell)) { (&Stored{cells: b.cells}).KeepCells(keep) }

// Clear empties b.
func (b *VariantBatch) Clear() { b.cells, b.ends, b.hashes = b.cells[:0], b.ends[:0], b.hashes[:0] }

// AddBatch adds the terms of b, in order, to a set that has several already.
func (s *VariantSet) AddBatch(m *Machine, b *VariantBatch) {
	mask := uint32(len(s.slots) - 1)
	for _, hash := range b.hashes {
		b.fetched += s.slots[hash&mask].number
	}
	start := 0
	for i, end := range b.ends {
		copied := b.cells[start:end]
		if number, slot := s.findHashed(copied, b.hashes[i]); number < 0 {
			m.Charge(sizeOfVariant(copied))
			s.insert(copied, slot)
		}
		start = end
	}
}
