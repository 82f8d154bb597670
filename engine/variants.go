package engine

// Two terms are variants if they differ only in the names of their variables.
// Copied out of the heap with nothing shared but variables, variants give the
// same cells; so a set of them is a hash table of such copies.

import "slices"

// VariantSet is a set of terms up to variance, numbered from 0 as they are
// added. The zero value is empty. Its holder must keep its atoms alive.
type VariantSet struct {
	cells []Cell
	count int
	// While all terms have the same size, ends is nil. Otherwise term i is cells[ends[i]:ends[i+1]].
	size  int
	ends  []uint32
	slots []variantSlot
}

type variantSlot struct{ hash, number uint32 } // numbered from 1; 0 is free

// Len returns the number of terms.
func (s *VariantSet) Len() int { return s.count }

func (s *VariantSet) term(i int) []Cell {
	if s.ends == nil {
		return s.cells[i*s.size:][:s.size]
	}
	return s.cells[s.ends[i]:s.ends[i+1]]
}

func (s *VariantSet) append(cells []Cell) {
	if s.count == 0 {
		s.size = len(cells)
	} else if s.ends == nil && len(cells) != s.size {
		for i := range s.count + 1 {
			s.ends = append(s.ends, uint32(i*s.size))
		}
	}
	if s.cells, s.count = append(roomFor(s.cells, len(cells)), cells...), s.count+1; s.ends != nil {
		s.ends = append(s.ends, uint32(len(s.cells)))
	}
}

// Unify unifies c with a fresh copy of term i. A structure of atoms and small
// integers needs no copy.
func (s *VariantSet) Unify(m *Machine, i int, c Cell) bool {
	cells := s.term(i)
	if cells[0].tag() != tagStruct || m.FunctorOf(c) != Functor(cells[1]) || slices.ContainsFunc(cells[2:], Cell.isPointer) {
		return m.Unify(c, m.loadCells(cells))
	}
	for n, value := range cells[2:] {
		if argument := m.ArgOf(c, n); argument.IsVar() {
			m.bind(argument, value)
		} else if argument != value {
			return false
		}
	}
	return true
}

// KeepCells passes the cells of s to keep.
func (s *VariantSet) KeepCells(keep func(Cell)) { (&Stored{cells: s.cells}).KeepCells(keep) }

// Size returns the bytes that Add has charged for s.
func (s *VariantSet) Size() int { return len(s.cells)*cellSize + s.count*variantOverhead }

const variantOverhead = 32

// Add returns the number of c, and whether it is new. It raises a type error if
// c is cyclic or has an attributed variable.
func (s *VariantSet) Add(m *Machine, c Cell) (number int, isNew bool) {
	cells := m.flatten(c)
	slot := s.slotFor(cells)
	if isNew = slot.number == 0; isNew {
		m.Charge(len(cells)*cellSize + variantOverhead)
		s.append(cells)
		slot.number = uint32(s.count)
	}
	return int(slot.number - 1), isNew
}

// AddFrom adds term i of another set, which must be new to s. It charges nothing.
func (s *VariantSet) AddFrom(other *VariantSet, i int) {
	slot := s.slotFor(other.term(i))
	s.append(other.term(i))
	slot.number = uint32(s.count)
}

// Find returns the number of c, if it is in the set.
func (s *VariantSet) Find(m *Machine, c Cell) (number int, ok bool) {
	slot := s.slotFor(m.flatten(c))
	return int(slot.number) - 1, slot.number != 0
}

// VariantHash returns a number that is the same for c and its variants. It
// raises the errors that Add does.
func (m *Machine) VariantHash(c Cell) uint64 { return uint64(hashCells(m.flatten(c))) }

// slotFor returns the slot that holds a term, or a free one that is ready to.
func (s *VariantSet) slotFor(cells []Cell) *variantSlot {
	hash := hashCells(cells)
	if 4*s.count >= 3*len(s.slots) {
		s.grow()
	}
	for i := uint32(hash); ; i++ {
		slot := &s.slots[i&uint32(len(s.slots)-1)]
		if slot.number == 0 {
			slot.hash = uint32(hash)
			return slot
		}
		if slot.hash == uint32(hash) && slices.Equal(s.term(int(slot.number-1)), cells) {
			return slot
		}
	}
}

func (s *VariantSet) grow() {
	old := s.slots
	s.slots = make([]variantSlot, max(2*len(old), 4))
	mask := uint32(len(s.slots) - 1)
	for _, slot := range old {
		if slot.number == 0 {
			continue
		}
		i := slot.hash
		for s.slots[i&mask].number != 0 {
			i++
		}
		s.slots[i&mask] = slot
	}
}

// flattenRecord is flatten for the usual answer: a structure of atoms and small
// integers. For any other term it returns nil.
func (m *Machine) flattenRecord(c Cell) []Cell {
	if c.tag() != tagStruct {
		return nil
	}
	parts := m.mem.cells(c-tagStruct, 1+m.FunctorOf(c).Arity())
	if len(parts) >= cap(m.copier.scratch) {
		return nil
	}
	cells := m.copier.scratch[:1+len(parts)]
	cells[0] = cellSize | tagStruct
	for i, part := range parts {
		if cells[1+i] = m.mem.deref(part); cells[1+i].isPointer() {
			return nil
		}
	}
	return cells
}

// flatten is copyOut without sharing. The next copy overwrites its result.
func (m *Machine) flatten(root Cell) []Cell {
	if record := m.flattenRecord(m.mem.deref(root)); record != nil {
		return record
	}
	cells, marks := append(m.copier.scratch[:0], root), m.copier.marks[:0]
	checkAt := 1 << 16
	for scan := 0; scan < len(cells); scan++ {
		c := m.mem.deref(cells[scan])
		next := Cell(len(cells))*cellSize | c.tag()
		switch {
		case c.IsVar():
			if m.Attributes(c) != Nil {
				m.unmark(marks)
				m.TypeError("free_of_attvar", root)
			}
			marks = append(marks, overwritten{c, c})
			m.mem.set(c, moved(headerMovedVar, scan))
			c = Cell(scan) * cellSize
		case c.IsCompound():
			cells = roomFor(cells, 16)
			for at, end := c.address(), m.arguments(c).end; at < end; at += cellSize {
				cells = append(cells, m.mem.get(at))
			}
			c = next
		case c.isBoxed():
			cells, c = append(cells, m.box(c)...), next
		case c&headerMask == headerMovedVar:
			c >>= 5
		case c&headerMask == headerBox:
			scan += boxCells(c)
			continue
		}
		if cells[scan] = c; len(cells) > checkAt {
			// So large that it may be cyclic, or too large. Check, and start again.
			m.unmark(marks)
			if m.Reserve(2 * len(cells)); !m.IsAcyclic(root) {
				m.TypeError("acyclic_term", root)
			}
			cells, marks, scan, checkAt = append(cells[:0], root), marks[:0], -1, 4*len(cells)
		}
	}
	if m.unmark(marks); cap(cells) <= maxScratch {
		m.copier.scratch = cells
	}
	return cells
}
