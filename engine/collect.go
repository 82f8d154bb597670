package engine

// The collector marks the live cells in a bitmap and slides them down. Sliding
// keeps their order, on which the age of variables and the heap top of every
// choice point depend. A cell's new address follows from the number of marks
// below it, so cells need no spare bits.
//
// Only what the current query has made is collected. An older cell can point
// there only if it was changed since the query began, and then the trail lists it.

import (
	"math/bits"
	"slices"

	"gprolog/engine/ops"
)

type collector struct {
	mem              memory
	heap, attributed space
	visited          bitmap    // the stack cells that are known roots, and the frames that were walked
	roots            []address // the roots that are not on the stack
	gray             []Cell

	runs, freed int64
	overflowed  bool
	// futile says that the last collection freed little.
	futile bool
}

// bitmap has a bit for each cell from floor to top.
type bitmap struct {
	floor, top address
	bits       []uint64
}

func (b *bitmap) reset(floor, top address) {
	words := int((top-floor)/cellSize/64) + 1
	b.floor, b.top, b.bits = floor, top, slices.Grow(b.bits[:0], words)[:words]
	clear(b.bits)
}

func (b *bitmap) covers(at address) bool { return at-b.floor < b.top-b.floor }

// mark sets the bit of a cell, and reports whether it was clear.
func (b *bitmap) mark(at address) bool {
	i := (at - b.floor) / cellSize
	word := &b.bits[i/64]
	was := *word
	*word |= 1 << (i % 64)
	return was != *word
}

func (b *bitmap) isMarked(at address) bool {
	i := (at - b.floor) / cellSize
	return b.bits[i/64]>>(i%64)&1 != 0
}

// space is a region that is being collected.
type space struct {
	bitmap
	starts []address // where the first live cell of each word of bits goes
}

// plan fills in starts, and returns the top of the space once it has slid.
func (s *space) plan() address {
	top := s.floor
	s.starts = slices.Grow(s.starts[:0], len(s.bits))
	for _, word := range s.bits {
		s.starts = append(s.starts, top)
		top += address(bits.OnesCount64(word)) * cellSize
	}
	return top
}

// moved returns where an address, or a pointer, in the space will be.
func (s *space) moved(c Cell) Cell {
	i := (c - s.floor) / cellSize
	return s.starts[i/64] + address(bits.OnesCount64(s.bits[i/64]&(1<<(i%64)-1)))*cellSize + c.tag()
}

// collect collects what lies above the floors. The roots are the first live
// registers, and the frames, choice points and trail above barrier. It gives up,
// and reports false, if what is live leaves no room.
func (m *Machine) collect(live int, barrier, heapFloor, attributedFloor address) bool {
	g := &m.collector
	g.mem, g.roots = m.mem, g.roots[:0]
	g.heap.reset(heapFloor, m.heapTop)
	g.attributed.reset(attributedFloor, m.attributedTop)
	g.visited.reset(barrier, m.stackTop())
	before := m.collectable()

	choices := m.choicesFrom(barrier)
	m.tidyTrail(choices)
	m.markRoots(live, choices)
	heapTop, attributedTop := g.heap.plan(), g.attributed.plan()
	if m.isTooFull(heapTop - m.heapBase) {
		return false
	}
	m.moveRoots(choices)
	g.slide(&g.heap)
	g.slide(&g.attributed)
	m.heapTop, m.attributedTop, m.wakeFrom = heapTop, attributedTop, nothingToWake
	m.dropChoices(m.choice)

	freed := before - m.collectable()
	work := heapTop - heapFloor + 4*(attributedTop-attributedFloor) + m.stackTop() - barrier +
		m.trailTop - m.mem.get(barrier-ops.ChoiceTrail) + m.globalTop - m.globalBase
	g.runs, g.freed, g.futile = g.runs+1, g.freed+int64(freed), freed < work/4
	if g.futile {
		work *= 2
	}
	m.planCollection(max(2*work, min(6*work, cheapGrowth)))
	return true
}

// choicesFrom returns barrier and the choice points above it, oldest first.
func (m *Machine) choicesFrom(barrier address) []address {
	var choices []address
	for choice := m.choice; choice > barrier; choice = m.mem.get(choice - ops.ChoicePrevious) {
		choices = append(choices, choice)
	}
	choices = append(choices, barrier)
	slices.Reverse(choices)
	return choices
}

// rewriteTrail keeps the trail entries, above the first of choices, that keep
// accepts; it may change them. Before the entries of each choice point it calls start.
func (m *Machine) rewriteTrail(choices []address, start func(choice address), keep func(entry []Cell) bool) {
	from := m.mem.get(choices[0] - ops.ChoiceTrail)
	to := from
	for i, choice := range choices {
		end := m.trailTop
		if i+1 < len(choices) {
			end = m.mem.get(choices[i+1] - ops.ChoiceTrail)
		}
		m.mem.set(choice-ops.ChoiceTrail, to)
		for start(choice); from < end; {
			size := 1
			if m.mem.get(from).tag() == ops.TrailValue {
				size = valueEntrySize / cellSize
			}
			entry := m.mem.cells(from, size)
			from += register(size)
			if keep(entry) {
				to += register(copy(m.mem.cells(to, size), entry))
			}
		}
	}
	m.trailTop = to
}

// tidyTrail drops the entries that cuts have made needless: those for cells
// younger than their choice point, and all but the first for any one cell.
func (m *Machine) tidyTrail(choices []address) {
	var oldHeap, oldAttributed address
	var current address
	assigned := map[address]address{} // to the choice point under which that happened
	m.rewriteTrail(choices, func(choice address) {
		current, oldHeap, oldAttributed = choice, max(m.mem.get(choice-ops.ChoiceHeap), m.frozen), m.heapBase
	}, func(entry []Cell) bool {
		at := entry[0].address()
		switch {
		case entry[0].tag() == ops.TrailFunction:
			return true
		case at >= oldHeap || oldAttributed <= at && at < m.heapBase:
			return false
		case entry[0].tag() == ops.TrailAttributed:
			if at < m.frozenAttributed {
				return false
			}
			oldAttributed = at
		case entry[0].tag() == ops.TrailValue:
			if assigned[at] == current {
				return false
			}
			assigned[at] = current
		}
		return true
	})
}

func (m *Machine) markRoots(live int, choices []address) {
	g := &m.collector
	for i := range live {
		g.roots = append(g.roots, register(i))
	}
	for at := m.globalBase; at < m.globalTop; at += cellSize {
		g.roots = append(g.roots, at)
	}
	for at := range m.remembered {
		if at < g.heap.floor {
			g.roots = append(g.roots, at)
		} else {
			delete(m.remembered, at)
		}
	}
	m.rewriteTrail(choices, func(address) {}, func(entry []Cell) bool {
		if kind := entry[0].tag(); kind <= ops.TrailValue {
			if at := entry[0].address(); g.spaceOf(at) == nil {
				g.roots = append(g.roots, at)
			}
			if kind == ops.TrailValue {
				g.mark(entry[1])
			}
		}
		return true
	})
	slices.Sort(g.roots)
	g.roots = slices.Compact(g.roots)
	for _, at := range g.roots {
		g.mark(m.mem.get(at))
	}
	if len(choices) == 1 {
		return // no query is running
	}
	m.markFrames(m.frame, m.continuation)
	for _, choice := range choices[1:] {
		end := choice - ops.ChoiceSize
		for at := end - m.mem.get(choice-ops.ChoiceArguments); at < end; at += cellSize {
			g.markStackCell(at)
		}
		m.markFrames(m.mem.get(choice-ops.ChoiceFrame), m.mem.get(choice-ops.ChoiceContinuation))
	}
}

var wakeSlots = []int32{-wakeRegisters}

// liveSlots returns the slots that hold terms in the frame to which continuation belongs.
func (m *Machine) liveSlots(continuation address) []int32 {
	switch continuation {
	case m.stubs.catchExit:
		return nil
	case m.stubs.afterWake:
		return wakeSlots
	}
	return m.siteAt(continuation - 1).Slots
}

// markFrames marks a chain of frames. Several chains may share a frame, each
// with its own live slots; what lies beyond that frame is the same for all.
func (m *Machine) markFrames(frame, continuation address) {
	g := &m.collector
	var slots []int32
	for slotsOf := address(0); continuation != m.stubs.succeed; {
		if continuation != slotsOf {
			slots, slotsOf = m.liveSlots(continuation), continuation
		}
		for _, slot := range slots {
			g.markStackCell(frame + address(slot))
		}
		// The link is no pointer into the heap, so marking it does no harm.
		if !g.visited.mark(frame - ops.FramePrevious) {
			return
		}
		frame, continuation = m.mem.get(frame-ops.FramePrevious), m.mem.get(frame-ops.FrameContinuation)
	}
}

func (g *collector) markStackCell(at address) {
	if c := g.mem.get(at); c.isPointer() && g.visited.mark(at) {
		g.mark(c)
	}
}

func (g *collector) spaceOf(at address) *space {
	if g.heap.covers(at) {
		return &g.heap
	}
	if g.attributed.covers(at) {
		return &g.attributed
	}
	return nil
}

// mark marks everything that c leads to. Of the pointers in a compound it follows
// the first at once and puts off the others, so a long list piles up nothing.
func (g *collector) mark(c Cell) {
	mem, gray := g.mem, g.gray
	for {
		var next Cell
		if s := g.spaceOf(c); s != nil && c.isPointer() {
			at, cells := c.address(), 1
			switch {
			case c.IsCons() || s == &g.attributed:
				cells = 2
			case c.IsVar():
			case !s.mark(at):
				cells = 0
			case c.tag() == tagStruct:
				cells, at = Functor(mem.get(at)).Arity(), at+cellSize
			default:
				for i := range boxCells(mem.get(at)) {
					s.mark(at + register(1+i))
				}
				cells = 0
			}
			for cell := at + register(cells); cell > at; {
				cell -= cellSize
				if content := mem.get(cell); s.mark(cell) && content.isPointer() && content != cell && content != next {
					if next != 0 {
						gray = append(gray, next)
					}
					next = content
				}
			}
		}
		c = next
		if c != 0 {
			continue
		}
		if len(gray) == 0 {
			g.gray = gray
			return
		}
		c, gray = gray[len(gray)-1], gray[:len(gray)-1]
	}
}

// forward returns what the cell c becomes once everything has slid.
func (g *collector) forward(c Cell) Cell {
	if s := g.spaceOf(c); s != nil && c.isPointer() {
		return s.moved(c)
	}
	return c
}

func (m *Machine) moveRoots(choices []address) {
	g := &m.collector
	for _, at := range g.roots {
		m.mem.set(at, g.forward(m.mem.get(at)))
	}
	for i, word := range g.visited.bits {
		for ; word != 0; word &= word - 1 {
			at := g.visited.floor + register(i*64+bits.TrailingZeros64(word))
			m.mem.set(at, g.forward(m.mem.get(at)))
		}
	}
	m.rewriteTrail(choices, func(choice address) {
		m.mem.set(choice-ops.ChoiceHeap, g.heap.moved(m.mem.get(choice-ops.ChoiceHeap)))
	}, func(entry []Cell) bool {
		kind, at := entry[0].tag(), entry[0].address()
		if kind == ops.TrailAttributed {
			entry[0] = g.attributed.moved(entry[0])
			return true
		}
		if s := g.spaceOf(at); s != nil {
			if !s.isMarked(at) {
				return false
			}
			entry[0] = s.moved(entry[0])
		}
		if kind == ops.TrailValue {
			entry[1], entry[2] = g.forward(entry[1]), entry[0]
		}
		return true
	})
	if m.frozen > g.heap.floor {
		m.frozen = g.heap.moved(m.frozen)
	}
	if m.frozenAttributed > g.attributed.floor {
		m.frozenAttributed = g.attributed.moved(m.frozenAttributed)
	}
}

func (g *collector) slide(s *space) {
	mem, to := g.mem, s.floor
	raw := 0 // cells of a box that are still to come
	for i, word := range s.bits {
		for ; word != 0; word &= word - 1 {
			c := mem.get(s.floor + register(i*64+bits.TrailingZeros64(word)))
			switch {
			case raw > 0:
				raw--
			case c.isPointer():
				c = g.forward(c)
			case c&headerMask == headerBox:
				raw = boxCells(c)
			}
			mem.set(to, c)
			to += cellSize
		}
	}
}
