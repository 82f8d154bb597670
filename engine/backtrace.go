package engine

// Which goals are running is read from the chain of continuations, through the
// side table of each clause's code.

import "gprolog/engine/ops"

// Frame is a goal of the program that is running.
type Frame struct {
	Clause *Clause
	// Path leads from the clause's body to the goal: at each step, the index of
	// an argument, counting from 0.
	Path []int
	// AfterLastCall says that this goal did not call the previous frame's
	// predicate directly: last calls in between have left no trace.
	AfterLastCall bool
}

const (
	// An exception that may be caught notes only shortTrace return addresses.
	shortTrace = 24
	longTrace  = 4096
	maxFrames  = 32
)

// Backtrace returns the innermost running goals, innermost first. Those of the
// library are left out.
func (m *Machine) Backtrace() []Frame { return m.framesAt(m.returnAddresses(nil, true)) }

// returnAddresses appends an address inside each running goal.
func (m *Machine) returnAddresses(addresses []address, long bool) []address {
	limit := shortTrace
	if long {
		limit = longTrace
	}
	addresses = append(addresses, m.site)
	for frame, continuation := m.frame, m.continuation; continuation != m.stubs.succeed && len(addresses) < limit; {
		addresses = append(addresses, continuation-1)
		frame, continuation = m.mem.get(frame-ops.FramePrevious), m.mem.get(frame-ops.FrameContinuation)
	}
	return addresses
}

func (m *Machine) framesAt(addresses []address) []Frame {
	if frames := m.observedFrames(); frames != nil {
		return frames
	}
	// If the latest goal's clause has a frame, the first continuation is its own.
	if s := m.siteAt(addresses[0]); s != nil && s.HasFrame && len(addresses) > 1 && m.blockAt(addresses[0]) == m.blockAt(addresses[1]) {
		addresses = append(addresses[:1], addresses[2:]...)
	}
	var frames []Frame
	var inner *Predicate
	for _, at := range addresses {
		s := m.siteAt(at)
		if s == nil || len(frames) == maxFrames {
			continue
		}
		clause := m.blockAt(at).clause
		if !clause.Predicate.Module.Library {
			skipped := inner != nil && s.Callee != nil && s.Callee.link != inner && s.Callee.link != nil && !s.Callee.link.Module.Library
			frames = append(frames, Frame{clause, clause.pathTo(address(s.Goal)), skipped})
		}
		inner = clause.Predicate
	}
	return frames
}

// pathTo returns the path from the body to the cell at an offset. It recurses
// only on compiled clauses, whose size is bounded.
func (c *Clause) pathTo(goal address) []int {
	var path []int
	var search func(at address) bool
	search = func(at address) bool {
		cell := c.cells[at/cellSize]
		if at == goal || cell.tag() != tagStruct {
			return at == goal
		}
		for i := range Functor(c.cells[cell/cellSize]).Arity() {
			path = append(path, i)
			if search(argumentsOf(cell) + register(i)) {
				return true
			}
			path = path[:len(path)-1]
		}
		return false
	}
	search(cellSize)
	return path
}
