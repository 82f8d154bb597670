package engine

// Two terms are variants if they differ only in the names of their variables.
// Copied out of the heap with nothing shared but variables, variants give the
// same cells; so a set of them is a hash table of such copies.

import "slices"

// VariantSet is a set of terms up to variance, numbered from 0 as they are
// added. The zero value is empty. Its holder must keep its atoms alive.
type VariantSet struct {
	// Term i is cells[ends[i]:ends[i+1]]. But while all are records with the same
	// functor, ends is nil and cells holds only their arguments.
	cells       []Cell
	ends        []uint32
	functor     Functor
	count, size int
	// slots is nil in a set of one term. It is never more than half full.
	slots []variantSlot
}

type variantSlot struct{ hash, number uint32 } // numbered from 1; 0 is free

// A record is a structure of atoms and small integers, as most answers are. Its
// copy starts with a pointer to itself and its functor.
const recordStart = 2

func isRecord(copied []Cell) bool {
	return copied[0].tag() == tagStruct && !slices.ContainsFunc(copied[recordStart:], Cell.isPointer)
}

// Len returns the number of terms.
func (s *VariantSet) Len() int { return s.count }

func (s *VariantSet) arguments(i int) []Cell {
	arity := s.functor.Arity()
	return s.cells[i*arity:][:arity]
}

// appendTerm appends the copy of term i to cells.
func (s *VariantSet) appendTerm(cells []Cell, i int) []Cell {
	if s.ends == nil {
		return append(append(cells, cellSize|tagStruct, Cell(s.functor)), s.arguments(i)...)
	}
	return append(cells, s.cells[s.ends[i]:s.ends[i+1]]...)
}

func (s *VariantSet) holdsAt(i int, copied []Cell) bool {
	if s.ends == nil {
		return copied[0].tag() == tagStruct && Functor(copied[1]) == s.functor && slices.Equal(s.arguments(i), copied[recordStart:])
	}
	return slices.Equal(s.cells[s.ends[i]:s.ends[i+1]], copied)
}

func (s *VariantSet) append(copied []Cell) {
	if s.ends == nil && isRecord(copied) && (s.count == 0 || Functor(copied[1]) == s.functor) {
		s.functor, copied = Functor(copied[1]), copied[recordStart:]
	} else if s.ends == nil {
		s.expandRecords()
	}
	if size := len(s.cells) + len(copied); size > cap(s.cells) {
		s.cells = append(makeLarge[Cell](size + len(s.cells))[:0], s.cells...)
	}
	s.cells = append(s.cells, copied...)
	s.count++
	if s.ends != nil {
		s.ends = append(s.ends, uint32(len(s.cells)))
	}
}

func (s *VariantSet) expandRecords() {
	var cells []Cell
	ends := make([]uint32, 1, s.count+2)
	for i := range s.count {
		cells = s.appendTerm(cells, i)
		ends = append(ends, uint32(len(cells)))
	}
	s.cells, s.ends = cells, ends
}

// Unify unifies c with a fresh copy of term i. A record needs no copy.
func (s *VariantSet) Unify(m *Machine, i int, c Cell) bool {
	switch {
	case s.ends != nil:
		return m.Unify(c, m.loadCells(s.cells[s.ends[i]:s.ends[i+1]]))
	case m.FunctorOf(c) != s.functor:
		return m.Unify(c, m.Compound(s.functor, s.arguments(i)...))
	}
	for n, value := range s.arguments(i) {
		if argument := m.ArgOf(c, n); argument.IsVar() {
			m.bind(argument, value)
		} else if argument != value {
			return false
		}
	}
	return true
}

// KeepCells passes the cells of s to keep.
func (s *VariantSet) KeepCells(keep func(Cell)) {
	keep(Cell(s.functor))
	(&Stored{cells: s.cells}).KeepCells(keep)
}

// Size returns the bytes that Add has charged for s.
func (s *VariantSet) Size() int { return s.size }

func sizeOfVariant(copied []Cell) int {
	const overhead = 32
	return len(copied)*cellSize + overhead
}

// Add returns the number of c, and whether it is new. It raises a type error if
// c is cyclic or has an attributed variable.
func (s *VariantSet) Add(m *Machine, c Cell) (number int, isNew bool) {
	copied := m.flatten(c)
	number, slot := s.find(copied)
	if number >= 0 {
		return number, false
	}
	m.Charge(sizeOfVariant(copied))
	s.insert(copied, slot)
	return s.count - 1, true
}

// AddFrom adds term i of another set, which must be new to s. It charges nothing.
func (s *VariantSet) AddFrom(other *VariantSet, i int) {
	copied := other.appendTerm(nil, i)
	_, slot := s.find(copied)
	s.insert(copied, slot)
}

func (s *VariantSet) insert(copied []Cell, slot *variantSlot) {
	s.size += sizeOfVariant(copied)
	s.append(copied)
	if slot != nil {
		slot.number = uint32(s.count)
	}
	if s.count > 1 && 2*s.count > len(s.slots) {
		s.grow()
	}
}

// Find returns the number of c, if it is in the set.
func (s *VariantSet) Find(m *Machine, c Cell) (number int, ok bool) {
	number, _ = s.find(m.flatten(c))
	return number, number >= 0
}

// VariantHash returns a number that is the same for c and its variants. It
// raises the errors that Add does.
func (m *Machine) VariantHash(c Cell) uint64 { return uint64(hashCells(m.flatten(c))) }

// find returns the number of a term; or -1 and, if there are slots, a free one that is ready for it.
func (s *VariantSet) find(copied []Cell) (int, *variantSlot) {
	if s.slots == nil {
		if s.count == 1 && s.holdsAt(0, copied) {
			return 0, nil
		}
		return -1, nil
	}
	return s.findHashed(copied, uint32(hashCells(copied)))
}

func (s *VariantSet) findHashed(copied []Cell, hash uint32) (int, *variantSlot) {
	for i := hash; ; i++ {
		slot := &s.slots[i&uint32(len(s.slots)-1)]
		if slot.number == 0 {
			slot.hash = hash
			return -1, slot
		}
		if slot.hash == hash && s.holdsAt(int(slot.number-1), copied) {
			return int(slot.number - 1), nil
		}
	}
}

func (s *VariantSet) grow() {
	old := s.slots
	if old == nil {
		old = make([]variantSlot, s.count)
		for i := range old {
			old[i] = variantSlot{uint32(hashCells(s.appendTerm(make([]Cell, 0, 16), i))), uint32(i + 1)}
		}
	}
	s.slots = makeLarge[variantSlot](max(2*len(old), 8))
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
		cells[1+i] = m.mem.deref(part)
		if cells[1+i].isPointer() {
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
		case c.IsBoxed():
			cells, c = append(cells, m.Box(c)...), next
		case c&headerMask == headerMovedVar:
			c >>= 5
		case c&headerMask == headerBox:
			scan += boxCells(c)
			continue
		}
		cells[scan] = c
		if len(cells) > checkAt {
			// So large that it may be cyclic, or too large. Check, and start again.
			m.unmark(marks)
			m.Reserve(2 * len(cells))
			if !m.IsAcyclic(root) {
				m.TypeError("acyclic_term", root)
			}
			cells, marks, scan, checkAt = append(cells[:0], root), marks[:0], -1, 4*len(cells)
		}
	}
	m.unmark(marks)
	if cap(cells) <= maxScratch {
		m.copier.scratch = cells
	}
	return cells
}
