package engine

// Windows promises a page only once it has been committed, and charges every
// committed page to its page file. Touching any other is a fault that cannot be
// recovered from, so each region is committed ahead of its top wherever the machine
// tests a limit. On other systems all of this compiles to nothing.

import "runtime"

const (
	mustCommit = runtime.GOOS == "windows"
	// commitStep spaces out the system calls.
	commitStep = 1 << 20
)

// commitments holds the address up to which each region may be touched.
type commitments struct{ code, globals, attributed, heap, stack, trail address }

// commitAhead prepares for all that can happen before the next poll, and for growth
// more bytes on the heap. If the system refuses, that is an overflow.
func (m *Machine) commitAhead(growth address) {
	if mustCommit && !m.tryToCommit(growth) {
		m.overflow()
	}
}

func (m *Machine) tryToCommit(growth address) bool {
	c := &m.committed
	return m.commitRegion(&c.code, m.code.top+pageSize, m.globalBase) &&
		m.commitRegion(&c.globals, m.globalTop+pageSize, m.attributedBase) &&
		m.commitRegion(&c.attributed, m.attributedTop+pageSize, m.heapBase) &&
		m.commitRegion(&c.heap, m.heapTop+growth+slack, m.stackBase) &&
		m.commitRegion(&c.stack, m.stackTop()+slack, m.trailBase) &&
		// One unification may bind every variable there is.
		m.commitRegion(&c.trail, m.trailTop+(c.attributed-m.attributedBase)+(c.heap-m.heapBase), m.end)
}

func (m *Machine) commitRegion(committed *address, needed, end address) bool {
	return needed <= *committed || m.extendRegion(committed, min(alignUp(needed, commitStep), end))
}

func (m *Machine) extendRegion(committed *address, to address) bool {
	if to > *committed && commit(m.block[*committed:to]) != nil {
		return false
	}
	*committed = to
	return true
}

// startCommitting makes a new block ready for use, and reports whether it could.
func (m *Machine) startCommitting() bool {
	if !mustCommit {
		m.committed = commitments{m.globalBase, m.attributedBase, m.heapBase, m.stackBase, m.trailBase, m.end}
		return true
	}
	m.committed = commitments{0, m.globalBase, m.attributedBase, m.heapBase, m.stackBase, m.trailBase}
	// The tops of the regions cannot be read yet, since they are kept in the block.
	c := &m.committed
	return m.commitRegion(&c.code, codeBase+pageSize, m.globalBase) &&
		m.commitRegion(&c.heap, m.heapBase+slack, m.stackBase) &&
		m.commitRegion(&c.stack, m.stackBase+slack, m.trailBase) &&
		m.commitRegion(&c.trail, m.trailBase+2*slack, m.end)
}
