package engine

import "slices"

// When to collect, and when to give up.

const (
	// minCollection is the least growth between two collections.
	minCollection = 4 << 20
	// Growth up to cheapGrowth is little memory to pay for fewer collections.
	cheapGrowth = 48 << 20
	// A program that uses more than hugeAfter saves much time by faulting in larger pages.
	hugeAfter = 2 * minCollection
)

type collectionPlan struct {
	collectAt address // when heapTop passes this, it is time to check
	dueAt     address // collect when collectable passes this
	postponed bool
}

// collectable measures what a collection could free. Attributed variables
// count fourfold, as their region is a quarter of the limit.
func (m *Machine) collectable() address {
	return m.heapTop - m.heapBase + 4*(m.attributedTop-m.attributedBase) + m.trailTop - m.trailBase
}

func (m *Machine) used() address { return m.collectable() + m.stackTop() - m.stackBase }

// planCollection sets the next collection for when the heap has grown by a
// multiple of the work that the last one took.
func (m *Machine) planCollection(work address) {
	growth := min(max(minCollection, work), m.limit-min(m.limit, m.used()))
	for mustCommit && growth > 0 && !m.tryToCommit(growth) {
		growth /= 2
	}
	m.collectionPlan = collectionPlan{collectAt: m.heapTop + growth, dueAt: m.collectable() + growth}
}

func (m *Machine) isCollectionDue() bool {
	return m.heapTop > m.collectAt || m.collectable() > m.dueAt || m.used() > m.limit
}

// Collect has garbage and unused atoms collected at the next call.
func (m *Machine) Collect() {
	m.dueAt, m.atoms.sweepAt = 0, 0
	m.requestPoll()
}

// makeRoom is called before n cells take the heap past collectAt.
func (m *Machine) makeRoom(n int) {
	m.Reserve(n)
	m.requestPoll()
	// A large term is seldom garbage as soon as it is made, so once it does not count.
	if size := register(n); size > minCollection && !m.postponed {
		m.expect(m.used() + size)
		m.planCollection(2 * size)
		m.postponed = true
	}
}

func (m *Machine) expect(bytes address) {
	if bytes > hugeAfter && !m.hasHugePages {
		m.hasHugePages = true
		preferHugePages(m.block[m.heapBase:])
	}
}

func (m *Machine) collectInQuery() {
	if m.restCollector() {
		return
	}
	// Runaway recursion fills the stack, which collecting would not empty.
	if stack := m.stackTop() - m.stackBase; m.used() > m.limit && (m.isTooFull(stack) || m.collector.futile && stack > m.limit/2) {
		m.overflow()
	}
	m.expect(m.used())
	q := m.query
	if !m.collect(m.live, q.barrier, q.heapFloor, q.attributedFloor) || m.isTooFull(m.used()) {
		m.overflow()
	}
}

// isTooFull reports whether so much is in use that collections would come one after another.
func (m *Machine) isTooFull(used address) bool { return used > m.limit-m.limit/32 }

// releaseAfterOverflow gives the memory that an overflow touched back to the system.
func (m *Machine) releaseAfterOverflow() {
	if !m.collector.overflowed || m.used() > m.limit/2 {
		return
	}
	m.collector = collector{runs: m.collector.runs, freed: m.collector.freed}
	m.redos = slices.Clone(m.redos)
	m.walk.reset()
	m.keys = keyBuffers{}
	for _, unused := range [...]span{
		{m.attributedTop, m.committed.attributed}, {m.heapTop, m.committed.heap},
		{m.stackTop(), m.committed.stack}, {m.trailTop, m.committed.trail},
	} {
		if from := alignUp(unused.at, pageSize); from < unused.end {
			giveBack(m.block[from:unused.end])
		}
	}
	m.planCollection(m.used())
}
