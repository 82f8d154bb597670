package engine

// Frames and choice points, as Go makes and drops them. Package ops has their layout.

import "gprolog/engine/ops"

func (m *Machine) stackTop() address { return max(m.frame, m.choice) }

func (m *Machine) pushFrame(size address) {
	m.commitAhead(0) // a continuation may bring back any number of frames
	frame := m.stackTop() + size
	m.mem.set(frame-ops.FrameContinuation, m.continuation)
	m.mem.set(frame-ops.FramePrevious, m.frame)
	m.frame = frame
}

func (m *Machine) popFrame() {
	m.continuation = m.mem.get(m.frame - ops.FrameContinuation)
	m.frame = m.mem.get(m.frame - ops.FramePrevious)
}

func (m *Machine) pushChoice(arguments int, alternative address) {
	mem, start, size := m.mem, m.stackTop(), register(arguments)
	for at := address(0); at < size; at += cellSize {
		mem.set(start+at, mem.get(at))
	}
	choice := start + size + ops.ChoiceSize
	mem.set(choice-ops.ChoiceAlternative, alternative)
	mem.set(choice-ops.ChoicePrevious, m.choice)
	mem.set(choice-ops.ChoiceFrame, m.frame)
	mem.set(choice-ops.ChoiceContinuation, m.continuation)
	mem.set(choice-ops.ChoiceHeap, m.heapTop)
	mem.set(choice-ops.ChoiceTrail, m.trailTop)
	mem.set(choice-ops.ChoiceArguments, size)
	m.choice, m.trailBelow = choice, m.heapTop
}

// savedArguments returns the registers that a choice point holds.
func (m *Machine) savedArguments(choice address) []Cell {
	size := m.mem.get(choice - ops.ChoiceArguments)
	return m.mem.cells(choice-ops.ChoiceSize-size, int(size/cellSize))
}

func (m *Machine) restoreArguments() {
	mem, size := m.mem, m.mem.get(m.choice-ops.ChoiceArguments)
	start := m.choice - ops.ChoiceSize - size
	for at := address(0); at < size; at += cellSize { // too few to repay a call of copy
		mem.set(at, mem.get(start+at))
	}
}

// restoreChoice returns the heap, the trail and the continuation to their state
// at the newest choice point, which it keeps.
func (m *Machine) restoreChoice() {
	m.untrail(m.mem.get(m.choice - ops.ChoiceTrail))
	m.heapTop = max(m.mem.get(m.choice-ops.ChoiceHeap), m.frozen)
	m.frame, m.continuation = m.mem.get(m.choice-ops.ChoiceFrame), m.mem.get(m.choice-ops.ChoiceContinuation)
}

// dropChoices makes choice the newest choice point. None above it may have a cleanup goal.
func (m *Machine) dropChoices(choice address) {
	m.choice = choice
	m.trailBelow = max(m.mem.get(choice-ops.ChoiceHeap), m.frozen)
}
