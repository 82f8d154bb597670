package engine

// A set of keys is a hash table with linear probing. The keys lie end to end in
// one slice, so Go's collector has nothing to follow however many there are.

import "math"

// VariantSet is a set of keys, numbered from 0 as they are added. The zero value
// is empty. Its holder must keep its atoms alive.
type VariantSet struct {
	keys  Key
	count int
	// index is nil until there are two keys; most tables have one answer.
	index *variantIndex
}

type variantIndex struct {
	// Key i is keys[starts[i]:starts[i+1]].
	starts []uint32
	// slots is at most three quarters full, and its size is a power of two.
	slots []variantSlot
}

type variantSlot struct{ hash, number uint32 } // numbered from 1; 0 is free

// Len returns the number of keys.
func (s *VariantSet) Len() int { return s.count }

// Key returns key i.
func (s *VariantSet) Key(i int) Key {
	if s.index == nil {
		return s.keys
	}
	return s.keys[s.index.starts[i]:s.index.starts[i+1]]
}

// KeepCells passes the cells of s to keep.
func (s *VariantSet) KeepCells(keep func(Cell)) { s.keys.KeepCells(keep) }

// Size returns the bytes that Add has charged for s.
func (s *VariantSet) Size() int { return sizeOfKeys(s.count, len(s.keys)) }

// sizeOfKeys allows for the copies that growing leaves behind.
func sizeOfKeys(count, bytes int) int { return 40*count + 4*bytes }

// Find returns the number of a key, if it is in the set.
func (s *VariantSet) Find(key Key) (number int, ok bool) {
	if s.index == nil {
		return 0, s.count == 1 && string(s.keys) == string(key)
	}
	slot := s.slotFor(key, uint32(key.Hash()))
	return int(slot.number) - 1, slot.number != 0
}

// slotFor returns the slot that holds a key, or else the free one where it belongs.
func (s *VariantSet) slotFor(key Key, hash uint32) *variantSlot {
	slots := s.index.slots
	for i := hash; ; i++ {
		slot := &slots[i&uint32(len(slots)-1)]
		if slot.number == 0 || slot.hash == hash && string(s.Key(int(slot.number-1))) == string(key) {
			return slot
		}
	}
}

// Add returns the number of a key, and whether it is new.
func (s *VariantSet) Add(m *Machine, key Key) (number int, isNew bool) {
	switch {
	case s.index != nil:
	case s.count == 0:
		s.append(m, key)
		return 0, true
	case string(s.keys) == string(key):
		return 0, false
	default:
		s.index = &variantIndex{append(make([]uint32, 0, 8), 0, uint32(len(s.keys))), make([]variantSlot, 8)}
		hash := uint32(s.keys.Hash())
		*s.slotFor(s.keys, hash) = variantSlot{hash, 1}
	}
	return s.addHashed(m, key, uint32(key.Hash()))
}

func (s *VariantSet) addHashed(m *Machine, key Key, hash uint32) (number int, isNew bool) {
	x, slot := s.index, s.slotFor(key, hash)
	if slot.number != 0 {
		return int(slot.number - 1), false
	}
	s.append(m, key)
	x.starts = append(RoomFor(x.starts, 1), uint32(len(s.keys)))
	*slot = variantSlot{hash, uint32(s.count)}
	if 4*s.count > 3*len(x.slots) {
		x.grow()
	}
	return s.count - 1, true
}

func (s *VariantSet) append(m *Machine, key Key) {
	if len(s.keys)+len(key) > math.MaxUint32 {
		m.ResourceError("memory")
	}
	m.Charge(sizeOfKeys(1, len(key)))
	s.keys = append(RoomFor(s.keys, len(key)), key...)
	s.count++
}

func (x *variantIndex) grow() {
	old := x.slots
	x.slots = makeLarge[variantSlot](2 * len(old))
	mask := uint32(len(x.slots) - 1)
	for _, slot := range old {
		if slot.number == 0 {
			continue
		}
		i := slot.hash
		for x.slots[i&mask].number != 0 {
			i++
		}
		x.slots[i&mask] = slot
	}
}

// Finish frees what only Add and Find need. Neither may be called again.
func (s *VariantSet) Finish() {
	if s.index != nil {
		s.index.slots = nil
	}
}

// VariantBatch holds keys that are yet to be added to a set. Adding a key to a large
// set mostly waits for memory, and the processor can wait for many slots at once.
// The zero value is empty.
type VariantBatch struct {
	keys    Key
	entries []batchEntry
	// fetched keeps the reads that only fill the cache from being optimised away.
	fetched uint32
}

type batchEntry struct {
	end  int
	hash uint32
}

// Len returns the number of keys.
func (b *VariantBatch) Len() int { return len(b.entries) }

// Put appends a key.
func (b *VariantBatch) Put(key Key) {
	b.keys = append(b.keys, key...)
	b.entries = append(b.entries, batchEntry{len(b.keys), uint32(key.Hash())})
}

// KeepCells passes the cells of b to keep.
func (b *VariantBatch) KeepCells(keep func(Cell)) { b.keys.KeepCells(keep) }

// Clear empties b.
func (b *VariantBatch) Clear() { b.keys, b.entries = b.keys[:0], b.entries[:0] }

// AddBatch adds the keys of b, in order, to a set that has several already.
func (s *VariantSet) AddBatch(m *Machine, b *VariantBatch) {
	slots := s.index.slots
	for _, entry := range b.entries {
		b.fetched += slots[entry.hash&uint32(len(slots)-1)].number
	}
	start := 0
	for _, entry := range b.entries {
		s.addHashed(m, b.keys[start:entry.end], entry.hash)
		start = entry.end
	}
}
