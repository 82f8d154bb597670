package engine

// A term that must outlive backtracking is copied out of the heap into a flat
// run of cells, whose addresses count from the start of the run. Putting it
// back is one pass that adds the new start to each address.

import "slices"

// Stored is a copy of a term, kept in Go's heap. Its holder must keep its atoms
// alive (see CellHolder) and should Charge its Size.
type Stored struct {
	cells      []Cell
	attributed []attributedCopy
}

// attributedCopy says where in a run a variable and its attributes are.
type attributedCopy struct{ variable, attributes address }

// Store returns a copy of c, with the attributes of its variables.
func (m *Machine) Store(c Cell) *Stored {
	s := m.copyOut(true, c)
	return &Stored{slices.Clone(s.cells), s.attributed}
}

// Load builds a fresh copy of s on the heap.
func (m *Machine) Load(s *Stored) Cell { return m.Deref(m.load(s)) }

// Copy returns a copy of c with fresh variables, which have the same attributes.
func (m *Machine) Copy(c Cell) Cell {
	s := m.copyOut(true, c)
	return m.Load(&s)
}

// CopyPlain returns a copy of c with fresh variables that have no attributes.
func (m *Machine) CopyPlain(c Cell) Cell {
	s := m.copyOut(false, c)
	return m.Load(&s)
}

// Size returns the bytes that s takes.
func (s *Stored) Size() int { return (len(s.cells) + 6) * cellSize }

// KeepCells passes the cells of s to keep.
func (s *Stored) KeepCells(keep func(Cell)) {
	for _, c := range s.cells {
		keep(c)
	}
}

func (m *Machine) load(s *Stored) address {
	start := m.loadCells(s.cells)
	for _, a := range s.attributed {
		m.SetAttributes(m.Deref(start+a.variable), m.mem.get(start+a.attributes))
	}
	return start
}

func (m *Machine) loadCells(cells []Cell) address {
	start := m.allocate(len(cells))
	heap := m.mem.cells(start, len(cells))
	for i := 0; i < len(cells); i++ {
		c := cells[i]
		heap[i] = c + start&-(pointerTags>>(c&tagMask)&1) // only an address changes
		if c&headerMask == headerBox {
			i += copy(heap[i+1:], cells[i+1:i+1+boxCells(c)])
		}
	}
	return start
}
