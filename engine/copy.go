package engine

// Copying a term out of the heap is Cheney's algorithm. Each variable and compound that
// has been copied is overwritten, for the moment, with a mark that says where it went.
// So what was shared stays shared, and a cyclic term is copied in finite space.

// copier holds the buffers of a copy, to be used again by the next.
type copier struct {
	scratch []Cell
	marks   []overwritten
}

type overwritten struct {
	at  address
	old Cell
}

const markSize = 2 * cellSize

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

func moved(kind Cell, index int) Cell { return register(index)<<5 | kind }

// completeCopy replaces the heap cells in s.cells[scan:] by copies, appending
// whatever they point to.
func (m *Machine) completeCopy(s *Stored, scan int, withAttributes bool) {
	cells, marks := s.cells, m.copier.marks[:0]
	for {
		at, end, marksEnd := m.copyPlainly(viewOf(cells), register(scan), register(len(cells)), register(cap(cells)),
			viewOf(marks), address(len(marks))*markSize, address(cap(marks))*markSize)
		scan, cells, marks = int(at/cellSize), cells[:end/cellSize], marks[:marksEnd/markSize]
		if at == end {
			break
		}
		switch c := cells[scan]; {
		case c.IsVar():
			marks = append(RoomFor(marks, 16), overwritten{c, c})
			m.mem.set(c, moved(headerMovedVar, scan))
			if c < m.heapBase && withAttributes && m.mem.get(c+cellSize) != Nil {
				s.attributed = append(s.attributed, attributedCopy{at, end})
				cells = append(cells, m.mem.get(c+cellSize))
			}
			cells[scan] = at
			scan++
		case c.IsBoxed():
			if end > m.limit { // boxes alone are not shared
				m.unmark(marks)
				m.overflow()
			}
			cells[scan] = end | c.tag()
			cells = append(cells, m.Box(c)...)
			scan++
		default:
			cells, marks = RoomFor(cells, 1+m.FunctorOf(c).Arity()), RoomFor(marks, 16)
		}
	}
	m.unmark(marks)
	s.cells = cells
}

// copyPlainly scans a copy from at to its end, which moves on. It stops early at a box, at
// an attributed variable, or for want of room. It makes no call, and so runs in registers.
func (m *Machine) copyPlainly(out memory, at, end, room address, marks memory, marksEnd, marksRoom address) (_, _, _ address) {
	mem := m.mem
	for ; at < end; at += cellSize {
		c := out.get(at)
	again:
		switch {
		case c.IsAtom() || c.IsSmallInt():
		case c.IsCompound():
			from := c.address()
			first := mem.get(from)
			if first&headerMask == headerMovedTerm {
				c = first>>5 | c.tag()
				break
			}
			size := address(2 * cellSize)
			if !c.IsCons() {
				size = register(1 + Functor(first).Arity())
			}
			if end+size > room || marksEnd == marksRoom {
				out.set(at, c)
				return at, end, marksEnd
			}
			marks.set(marksEnd, from)
			marks.set(marksEnd+cellSize, first)
			mem.set(from, end<<5|headerMovedTerm)
			out.set(end, first)
			for i := address(cellSize); i < size; i += cellSize {
				out.set(end+i, mem.get(from+i))
			}
			c = end | c.tag()
			end, marksEnd = end+size, marksEnd+markSize
		case c.IsVar():
			value := mem.get(c)
			if value&headerMask == headerMovedTerm {
				// The variable is the head of a list cell that has been copied. If
				// the scan has not passed that copy, the variable's value is there.
				copied := value >> 5
				value = out.get(copied)
				if copied < at {
					c = value
					break
				}
				if value == c {
					c = copied
					break
				}
			}
			if value != c {
				c = value
				goto again
			}
			if c < m.heapBase || marksEnd == marksRoom {
				out.set(at, c)
				return at, end, marksEnd
			}
			marks.set(marksEnd, c)
			marks.set(marksEnd+cellSize, c)
			mem.set(c, at<<5|headerMovedVar)
			c, marksEnd = at, marksEnd+markSize
		case c&headerMask == headerMovedVar:
			c >>= 5
		case c&headerMask == headerBox:
			at += register(boxCells(c))
			continue
		case c.IsBoxed():
			out.set(at, c)
			return at, end, marksEnd
		}
		out.set(at, c)
	}
	return at, end, marksEnd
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
