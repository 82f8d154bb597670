package engine

// Every call of a dynamic predicate looks up a key. A key is one word and never
// zero, so a plain table with linear probing serves, and is quicker than Go's map.

import "math/bits"

// bucketTable maps keys to clauses. It is never more than half full.
type bucketTable struct {
	slots []bucketSlot // a power of two of them
	count int
}

type bucketSlot struct {
	key  Cell // anyKey in a free slot
	list *group
}

func newBucketTable() bucketTable { return bucketTable{slots: make([]bucketSlot, 8)} }

// home returns the slot at which the search for key starts.
func (t *bucketTable) home(key Cell) int {
	return int(key * 0x9E3779B97F4A7C15 >> 32 * Cell(len(t.slots)) >> 32)
}

// find returns the slot that holds key, or the free one where it belongs.
func (t *bucketTable) find(key Cell) int {
	i := t.home(key)
	for t.slots[i].key != key && t.slots[i].key != anyKey {
		i = (i + 1) & (len(t.slots) - 1)
	}
	return i
}

// get returns the clauses that have key, or nil.
func (t *bucketTable) get(key Cell) *group { return t.slots[t.find(key)].list }

// insert adds a key that is not in the table.
func (t *bucketTable) insert(key Cell, list *group) {
	t.count++
	if 2*t.count > len(t.slots) {
		t.reserve(t.count)
	}
	t.slots[t.find(key)] = bucketSlot{key, list}
}

// reserve makes room for n keys.
func (t *bucketTable) reserve(n int) {
	old := t.slots
	t.slots = make([]bucketSlot, 1<<bits.Len(uint(2*n-1)))
	for _, slot := range old {
		if slot.key != anyKey {
			t.slots[t.find(slot.key)] = slot
		}
	}
}

// remove takes out a key that is in the table, and closes the gap, at which
// the search for a later key would stop.
func (t *bucketTable) remove(key Cell) {
	t.count--
	gap, mask := t.find(key), len(t.slots)-1
	for i := (gap + 1) & mask; t.slots[i].key != anyKey; i = (i + 1) & mask {
		if (i-t.home(t.slots[i].key))&mask >= (i-gap)&mask {
			t.slots[gap], gap = t.slots[i], i
		}
	}
	t.slots[gap] = bucketSlot{}
}
