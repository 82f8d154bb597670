package engine

// Frames and choice points share one stack. Each is addressed by its top, with
// its fields below, so the free space starts at the higher of the two: a frame
// that a choice point may return to is never overwritten.

// A frame holds what a clause needs after a call. Its slots lie below these fields.
const (
	frameContinuation = (iota + 1) * cellSize
	framePrevious
	firstSlot // starts as the cut barrier; a clause with no later cut reuses it
)

// A choice point holds what is needed to try an alternative. The saved
// arguments lie below these fields.
const (
	choiceAlternative = (iota + 1) * cellSize
	choicePrevious
	choiceFrame
	choiceContinuation
	choiceHeap
	choiceTrail
	choiceArguments // their size in bytes
	choiceSize      = choiceArguments
)

func (m *Machine) stackTop() address { return max(m.frame, m.choice) }

func (m *Machine) pushFrame(size address) {
	m.commitAhead(0) // a continuation may bring back any number of frames
	frame := m.stackTop() + size
	m.mem.set(frame-frameContinuation, m.continuation)
	m.mem.set(frame-framePrevious, m.frame)
	m.frame = frame
}

func (m *Machine) popFrame() {
	m.continuation = m.mem.get(m.frame - frameContinuation)
	m.frame = m.mem.get(m.frame - framePrevious)
}

func (m *Machine) pushChoice(arguments int, alternative address) {
	mem, start, size := m.mem, m.stackTop(), register(arguments)
	for at := address(0); at < size; at += cellSize {
		mem.set(start+at, mem.get(at))
	}
	choice := start + size + choiceSize
	mem.set(choice-choiceAlternative, alternative)
	mem.set(choice-choicePrevious, m.choice)
	mem.set(choice-choiceFrame, m.frame)
	mem.set(choice-choiceContinuation, m.continuation)
	mem.set(choice-choiceHeap, m.heapTop)
	mem.set(choice-choiceTrail, m.trailTop)
	mem.set(choice-choiceArguments, size)
	m.choice, m.trailBelow = choice, m.heapTop
}

// savedArguments returns the registers that a choice point holds.
func (m *Machine) savedArguments(choice address) []Cell {
	size := m.mem.get(choice - choiceArguments)
	return m.mem.cells(choice-choiceSize-size, int(size/cellSize))
}

func (m *Machine) restoreArguments() {
	saved := m.savedArguments(m.choice)
	copy(m.mem.cells(0, len(saved)), saved)
}

// restoreChoice returns the heap, the trail and the continuation to their state
// at the newest choice point, which it keeps.
func (m *Machine) restoreChoice() {
	m.untrail(m.mem.get(m.choice - choiceTrail))
	m.heapTop = max(m.mem.get(m.choice-choiceHeap), m.frozen)
	m.frame, m.continuation = m.mem.get(m.choice-choiceFrame), m.mem.get(m.choice-choiceContinuation)
}

// dropChoices makes choice the newest choice point. None above it may have a cleanup goal.
func (m *Machine) dropChoices(choice address) {
	m.choice = choice
	m.trailBelow = max(m.mem.get(choice-choiceHeap), m.frozen)
}
