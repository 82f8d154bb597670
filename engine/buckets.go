package engine

// Every call of a dynamic predicate looks up a key, in a plain table with linear
// probing. It keeps only the hashes, so two keys may rarely share a bucket, which
// only gives a search more to pass over. Most keys have one clause, and that needs no group.

import "math/bits"

// bucketTable maps keys to clauses. It is never more than half full.
type bucketTable struct {
	slots []bucketSlot // a power of two of them
	count int
	// These only grow, until the table is rebuilt; so a search may hold a slice of singles.
	singles []*Clause
	groups  []*group
}

type bucketSlot struct {
	hash uint32 // 0 in a free slot
	// place is an index of singles or, complemented, of groups.
	place int32
}

func newBucketTable() bucketTable { return bucketTable{slots: make([]bucketSlot, 8)} }

func hashKey(key Cell) uint32 { return uint32(key*0x9E3779B97F4A7C15>>32) | 1 }

// home returns the slot at which the search for a hash starts.
func (t *bucketTable) home(hash uint32) int { return int(uint64(hash) * uint64(len(t.slots)) >> 32) }

// find returns the slot that holds a hash, or the free one where it belongs.
func (t *bucketTable) find(hash uint32) int {
	i := t.home(hash)
	for t.slots[i].hash != hash && t.slots[i].hash != 0 {
		i = (i + 1) & (len(t.slots) - 1)
	}
	return i
}

// get returns the clauses that have key. A single one is from no group.
func (t *bucketTable) get(key Cell) run {
	switch slot := t.slots[t.find(hashKey(key))]; {
	case slot.hash == 0:
		return run{}
	case slot.place >= 0:
		return run{clauses: t.singles[slot.place:][:1]}
	default:
		g := t.groups[^slot.place]
		return run{g.all(), g}
	}
}

// admit keeps the first clause with a key. For any other, it returns the group to add it to.
func (t *bucketTable) admit(key Cell, c *Clause) *group {
	if 2*(t.count+1) > len(t.slots) {
		t.rebuild(t.count + t.count/2 + 1)
	}
	slot := &t.slots[t.find(hashKey(key))]
	if slot.hash == 0 {
		*slot = bucketSlot{hashKey(key), int32(len(t.singles))}
		t.singles = append(t.singles, c)
		t.count++
		return nil
	}
	if slot.place >= 0 {
		t.groups = append(t.groups, newGroup(t.singles[slot.place]))
		slot.place = ^int32(len(t.groups) - 1)
	}
	return t.groups[^slot.place]
}

// rebuild makes room for n keys, and forgets the buckets that were removed.
func (t *bucketTable) rebuild(n int) {
	old := *t
	t.slots = makeLarge[bucketSlot](1 << bits.Len(uint(2*n-1)))
	t.singles, t.groups = make([]*Clause, 0, n), make([]*group, 0, min(len(old.groups), n))
	for _, slot := range old.slots {
		switch {
		case slot.hash == 0:
			continue
		case slot.place >= 0:
			t.singles = append(t.singles, old.singles[slot.place])
			slot.place = int32(len(t.singles) - 1)
		default:
			t.groups = append(t.groups, old.groups[^slot.place])
			slot.place = ^int32(len(t.groups) - 1)
		}
		t.slots[t.find(slot.hash)] = slot
	}
}

// remove takes out a key that is in the table, and closes the gap, at which
// the search for a later key would stop.
func (t *bucketTable) remove(key Cell) {
	t.count--
	gap, mask := t.find(hashKey(key)), len(t.slots)-1
	for i := (gap + 1) & mask; t.slots[i].hash != 0; i = (i + 1) & mask {
		if (i-t.home(t.slots[i].hash))&mask >= (i-gap)&mask {
			t.slots[gap], gap = t.slots[i], i
		}
	}
	t.slots[gap] = bucketSlot{}
	// A key may have been in both lists, so a third entry for each is waste.
	const slack = 16
	if len(t.singles)+len(t.groups) > 3*t.count+slack {
		t.rebuild(t.count + slack)
	}
}
