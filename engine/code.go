package engine

// Compiled code lives in the machine's memory, in blocks that never move. A
// block that is no longer wanted may still be running, so it is only retired;
// it is freed once no word of the stack points into it.

import (
	"math/bits"
	"sort"
)

const (
	granule         = 64 // blocks are a power of two times this
	minCodeReclaim  = 1 << 20
	blockSizeOrders = 32
)

// block is the code of one clause, or of one predicate's choice of clause.
type block struct {
	start, size address
	end         address // of the instructions; the constants follow
	Shape
	clause *Clause
	uses   []*block // the blocks that it jumps to
	inUse  bool     // set while reclaiming
	// See translate.go.
	heat     int32
	reliance reliance
}

type codeSpace struct {
	top     address
	owners  []*block // by granule
	free    [blockSizeOrders][]address
	retired []*block
	// Retired blocks are reclaimed when their size passes reclaimAt.
	retiredSize, reclaimAt address
}

// allocateCode returns room for at least size bytes, and how much it is.
func (m *Machine) allocateCode(size address) (start, room address) {
	space := &m.code
	order := bits.Len64(uint64((max(size, 1) - 1) / granule))
	room = granule << order
	if free := space.free[order]; len(free) > 0 {
		space.free[order] = free[:len(free)-1]
		return free[len(free)-1], room
	}
	if space.top+room > m.globalBase {
		m.ResourceError("code")
	}
	start = space.top
	space.top += room
	space.owners = append(space.owners, make([]*block, room/granule)...)
	m.commitAhead(0)
	return start, room
}

func (space *codeSpace) setOwner(b, owner *block) {
	for at := b.start; at < b.start+b.size; at += granule {
		space.owners[(at-codeBase)/granule] = owner
	}
}

// blockAt returns the block that holds an address, or nil.
func (m *Machine) blockAt(at address) *block {
	if at < codeBase || at >= m.code.top {
		return nil
	}
	return m.code.owners[(at-codeBase)/granule]
}

// siteAt returns the goal whose code holds an address, or nil. The call that a
// continuation returns from is at continuation-1.
func (m *Machine) siteAt(at address) *Site {
	b := m.blockAt(at)
	if b == nil {
		return nil
	}
	i := sort.Search(len(b.Sites), func(i int) bool { return b.Sites[i].End > at })
	if i == len(b.Sites) || b.Sites[i].Start > at {
		return nil
	}
	return &b.Sites[i]
}

func (m *Machine) retire(b *block) {
	m.code.retired = append(m.code.retired, b)
	m.code.retiredSize += b.size
}

func (m *Machine) reclaimCodeIfDue() {
	space := &m.code
	if space.retiredSize < max(space.reclaimAt, minCodeReclaim) {
		return
	}
	for _, b := range space.retired {
		b.inUse = false
	}
	keep := func(at address) {
		if b := m.blockAt(at); b != nil && !b.inUse {
			b.inUse = true
			for _, used := range b.uses {
				used.inUse = true
			}
		}
	}
	keep(m.continuation)
	keep(m.site)
	for at := m.stackBase; at < m.stackTop(); at += cellSize {
		keep(m.mem.get(at))
	}
	for at := range captured.Of(m).known {
		keep(at - 1)
	}
	var kept []*block
	for _, b := range space.retired {
		if b.inUse {
			kept = append(kept, b)
			continue
		}
		space.setOwner(b, nil)
		m.forgetTranslations(b)
		order := bits.TrailingZeros64(uint64(b.size / granule))
		space.free[order] = append(space.free[order], b.start)
		space.retiredSize -= b.size
	}
	space.retired = kept
	space.reclaimAt = 2*space.retiredSize + (m.stackTop()-m.stackBase)/16
}
