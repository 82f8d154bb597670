package engine

// A term that must outlive backtracking is copied out of the heap into a flat
// run of cells, whose addresses count from the start of the run. Putting it
// back is one pass that adds the new start to each address.
//
// Copying out is Cheney's algorithm. Each variable and compound that has been
// copied is overwritten, for the moment, with a mark that says where it went.
// So what was shared stays shared, and a cyclic term is copied in finite space.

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

// copier holds the buffers of a copy, to be used again by the next.
type copier struct {
	scratch []Cell
	marks   []overwritten
}

// roomFor returns buffer with room for n more. It doubles a full one, where
// append would copy a large buffer many times.
func roomFor[T any](buffer []T, n int) []T {
	if len(buffer)+n > cap(buffer) {
		return append(make([]T, 0, 2*len(buffer)+n), buffer...)
	}
	return buffer
}

type overwritten struct {
	at  address
	old Cell
}

// maxScratch is the largest buffer, in cells, that is kept between copies.
const maxScratch = 1 << 20

// copyOut returns a run that starts with copies of roots. The next copy overwrites it.
func (m *Machine) copyOut(withAttributes bool, roots ...Cell) Stored {
	s := Stored{cells: append(m.copier.scratch[:0], roots...)}
	m.completeCopy(&s, 0, withAttributes)
	if cap(s.cells) <= maxScratch {
		m.copier.scratch = s.cells
	}
	return s
}

func moved(kind Cell, index int) Cell { return Cell(index)*cellSize<<5 | kind }

// completeCopy replaces the heap cells in s.cells[scan:] by copies, appending
// whatever they point to.
func (m *Machine) completeCopy(s *Stored, scan int, withAttributes bool) {
	mem, cells, marks := m.mem, s.cells, m.copier.marks[:0]
	for ; scan < len(cells); scan++ {
		c := cells[scan]
		if c.IsAtom() || c.IsSmallInt() {
			continue
		}
	again:
		switch c.tag() {
		case tagRef:
			value := mem.get(c)
			switch {
			case value == c:
				marks = append(marks, overwritten{c, c})
				mem.set(c, moved(headerMovedVar, scan))
				if c < m.heapBase && withAttributes && mem.get(c+cellSize) != Nil {
					s.attributed = append(s.attributed, attributedCopy{address(scan) * cellSize, address(len(cells)) * cellSize})
					cells = append(cells, mem.get(c+cellSize))
				}
				c = Cell(scan) * cellSize
			case value&headerMask == headerMovedTerm:
				// The variable is the head of a list cell that has been copied. If
				// the scan has not passed that copy, the variable's value is there.
				index := int(value >> 5 / cellSize)
				if old := cells[index]; index < scan {
					c = old
				} else if old == c {
					c = value >> 5
				} else {
					c = old
					goto again
				}
			default:
				c = value
				goto again
			}
		case tagStruct, tagList:
			at := c.address()
			first := mem.get(at)
			if first&headerMask == headerMovedTerm {
				c = first>>5 | c.tag()
				break
			}
			start, size := len(cells), 2
			if c.tag() == tagStruct {
				size = 1 + Functor(first).Arity()
			}
			cells = roomFor(cells, size)[:start+size]
			for i := range size {
				cells[start+i] = mem.get(at + register(i))
			}
			marks = roomFor(marks, 1)[:len(marks)+1]
			marks[len(marks)-1] = overwritten{at, first}
			mem.set(at, moved(headerMovedTerm, start))
			c = register(start) | c.tag()
		case tagFloat, tagBox:
			box := m.Box(c)
			if len(cells) > int(m.limit/cellSize) { // boxes alone are not shared
				m.unmark(marks)
				m.overflow()
			}
			c = Cell(len(cells))*cellSize | c.tag()
			cells = append(cells, box...)
		case tagHeader:
			switch c & headerMask {
			case headerBox:
				scan += boxCells(c)
				continue
			case headerMovedVar:
				c >>= 5
			}
		}
		cells[scan] = c
	}
	m.unmark(marks)
	s.cells = cells
}

func (m *Machine) unmark(marks []overwritten) {
	mem := m.mem
	for i := len(marks) - 1; i >= 0; i-- {
		mem.set(marks[i].at, marks[i].old)
	}
	if cap(marks) <= maxScratch {
		m.copier.marks = marks
	}
}
