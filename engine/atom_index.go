package engine

// Finding an atom by its name. Programs that work on text make and drop atoms
// by the million, and with a Go map each costs three hashings: to miss it, to
// add it and to delete it. This table keeps the hashes, so each costs one.

import (
	"hash/fnv"
	"hash/maphash"
)

// atomIndex is a hash table with linear probing. It is at most half full, and
// its size is a power of two.
type atomIndex struct {
	slots []atomSlot
	count int
}

// atomSlot is empty if its hash is 0.
type atomSlot struct{ hash, number uint32 }

var nameSeed = maphash.MakeSeed()

func hashName(name string) uint32 { return max(uint32(maphash.String(nameSeed, name)), 1) }

// steadyHash has no seed, and so is no good for a table that a program fills.
func steadyHash(name string) uint32 {
	hash := fnv.New32a()
	hash.Write([]byte(name))
	return max(hash.Sum32(), 1)
}

func (x *atomIndex) find(entries []atom, name string, hash uint32) (Cell, bool) {
	mask := uint32(len(x.slots) - 1)
	for i := hash & mask; x.slots[i].hash != 0; i = (i + 1) & mask {
		if slot := x.slots[i]; slot.hash == hash && entries[slot.number].name == name {
			return atomCell(int(slot.number)), true
		}
	}
	return 0, false
}

func (x *atomIndex) add(slot atomSlot) {
	if 2*x.count >= len(x.slots) {
		x.rebuild(2*len(x.slots), func(uint32) bool { return true })
	}
	mask := uint32(len(x.slots) - 1)
	i := slot.hash & mask
	for x.slots[i].hash != 0 {
		i = (i + 1) & mask
	}
	x.slots[i] = slot
	x.count++
}

// rebuild moves the atoms that stay to a new table.
func (x *atomIndex) rebuild(size int, stays func(number uint32) bool) {
	old := x.slots
	*x = atomIndex{slots: make([]atomSlot, size)}
	for _, slot := range old {
		if slot.hash != 0 && stays(slot.number) {
			x.add(slot)
		}
	}
}
