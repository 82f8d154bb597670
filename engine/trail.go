package engine

// The trail records each change that backtracking must undo. A cell younger
// than the newest choice point needs no entry: backtracking discards the heap
// above that point anyway.

import "gprolog/engine/ops"

const valueEntrySize = 3 * cellSize

// bind gives the unbound variable v a value.
func (m *Machine) bind(v address, value Cell) {
	m.mem.set(v, value)
	if v < m.trailBelow {
		m.trailBinding(v)
	}
}

func (m *Machine) trailBinding(v address) {
	if v < m.heapBase {
		m.wakeFrom = min(m.wakeFrom, m.trailTop)
		m.requestPoll()
	}
	m.mem.set(m.trailTop, v)
	m.trailTop += cellSize
}

// pushTrail adds an entry that, unlike a binding, a builtin can make without end.
func (m *Machine) pushTrail(entry Cell) {
	m.mem.set(m.trailTop, entry)
	m.trailTop += cellSize
	if m.trailTop-m.trailBase > m.limit {
		m.overflow()
	}
	m.commitAhead(0)
}

// assign overwrites a cell until backtracking.
func (m *Machine) assign(at address, value Cell) {
	if at < m.trailBelow {
		if m.trailTop-m.trailBase > m.limit {
			m.overflow()
		}
		m.commitAhead(0)
		mem, top := m.mem, m.trailTop
		m.trailTop += valueEntrySize
		mem.set(top, at|ops.TrailValue)
		mem.set(top+cellSize, mem.get(at))
		mem.set(top+2*cellSize, at|ops.TrailValue)
	}
	m.mem.set(at, value)
}

// OnBacktrack arranges for undo to be called when execution backtracks past
// this point. It must only restore Go state, and must not hold heap cells.
func (m *Machine) OnBacktrack(undo func()) {
	m.undos = append(m.undos, undo)
	m.pushTrail(ops.TrailFunction)
}

// untrail undoes every change recorded above the trail position to.
func (m *Machine) untrail(to address) {
	mem, top := m.mem, m.trailTop
	for top > to {
		top -= cellSize
		switch entry := mem.get(top); entry.tag() {
		case ops.TrailBinding:
			mem.set(entry, entry)
		case ops.TrailValue:
			mem.set(entry.address(), mem.get(top-cellSize))
			top -= valueEntrySize - cellSize
		case ops.TrailAttributed:
			m.attributedTop = max(entry.address(), m.frozenAttributed)
		case ops.TrailFunction: // the newest of undos
			last := len(m.undos) - 1
			undo := m.undos[last]
			m.undos[last], m.undos = nil, m.undos[:last]
			undo()
		}
	}
	m.trailTop = top
}

// Mark is a state of the machine that Go code can return to. End each with one
// call of Undo, newest first; raising an error ends them all.
type Mark struct {
	choice address
	// idle says that nothing was running or built, so that once the mark is
	// undone Go code holds no cells.
	idle bool
}

// Mark notes the current state.
func (m *Machine) Mark() Mark {
	idle := m.choice == m.stackBase+ops.ChoiceSize && m.heapTop == max(m.heapBase, m.frozen)
	m.pushChoice(0, m.stubs.retreat)
	return Mark{m.choice, idle}
}

// Undo unbinds every variable bound since mark, and frees every term built since.
func (m *Machine) Undo(mark Mark) {
	m.choice = mark.choice
	m.restoreChoice()
	m.dropChoices(m.mem.get(mark.choice - ops.ChoicePrevious))
	if mark.idle && m.isCollectionDue() {
		m.collect(0, m.choice, m.heapBase, m.attributedBase)
		m.frozen, m.frozenAttributed = m.heapTop, m.attributedTop
		m.dropChoices(m.choice)
	}
}

// keep ends mark and keeps what was done since.
func (m *Machine) keep(mark Mark) { m.dropChoices(m.mem.get(mark.choice - ops.ChoicePrevious)) }
