package engine

import (
	"slices"

	"gprolog/engine/ops"
)

// OccursCheck says what happens when a variable is unified with a term that
// contains it.
type OccursCheck uint8

// The values of the occurs_check flag.
const (
	OccursCheckOff   OccursCheck = iota // the term becomes cyclic
	OccursCheckFail                     // the unification fails
	OccursCheckError                    // it raises an error
)

// OccursCheck returns the current setting.
func (m *Machine) OccursCheck() OccursCheck { return m.occursCheck }

// SetOccursCheck changes the setting, for the clauses that are running too.
func (m *Machine) SetOccursCheck(check OccursCheck) {
	if check == m.occursCheck {
		return
	}
	m.occursCheck = check
	m.dropTranslations()
	m.unlinkAll()
	for _, b := range slices.Compact(slices.Clone(m.code.owners)) {
		if b != nil {
			m.applyOccursCheck(b)
		}
	}
}

// applyOccursCheck marks the instructions of a block that must make the check.
func (m *Machine) applyOccursCheck(b *block) {
	for pc := range m.instructionsOf(b) {
		op := m.opcodeAt(pc)
		if unifies(op) && m.occursCheck != OccursCheckOff {
			op |= ops.Checked
		}
		m.mem.setWord(pc, op)
	}
}

// Unify makes a and b equal, if it can. When it cannot, some variables may stay
// bound until the caller fails or calls Undo.
func (m *Machine) Unify(a, b Cell) bool {
	a = m.mem.deref(a)
	if a.IsVar() && !b.IsVar() && (m.occursCheck == OccursCheckOff || b.IsAtomic()) {
		m.bind(a, b)
		return true
	}
	return m.unify(a, m.mem.deref(b), m.occursCheck)
}

// UnifyWithOccursCheck is Unify that never makes a cyclic term.
func (m *Machine) UnifyWithOccursCheck(a, b Cell) bool {
	return m.unify(m.mem.deref(a), m.mem.deref(b), OccursCheckFail)
}

// unify is in two parts so that the loop that does most of the work makes no call.
func (m *Machine) unify(a, b Cell, check OccursCheck) bool {
	m.walk.start()
	for {
		a, b = m.unifyPlainly(a, b, check != OccursCheckOff)
		if a == b {
			return a != 0
		}
		switch {
		case a.IsVar():
			if m.occurs(a, b, check) {
				return false
			}
			m.bind(a, b)
		case a.IsBoxed():
			if !slices.Equal(m.Box(a), m.Box(b)) {
				return false
			}
		default:
			m.descend(a, b)
		}
		a, b = Nil, Nil
	}
}

// unifyPlainly unifies a with b, and then the pairs that m.walk has put off. It
// returns a pair that needs more care; else two zeros for failure, or two equal
// terms for success.
func (m *Machine) unifyPlainly(a, b Cell, checked bool) (Cell, Cell) {
	mem, w := m.mem, &m.walk
	left, right, end := w.rest.left, w.rest.right, w.rest.end
	for {
		switch {
		case a == b:
		case a.IsVar() || b.IsVar():
			// Of two variables, bind the younger: it may need no trail entry.
			if !a.IsVar() || b.IsVar() && b > a {
				a, b = b, a
			}
			if checked && b.IsCompound() {
				w.rest = pending{left, right, end}
				return a, b
			}
			m.bind(a, b)
		case a.tag() != b.tag() || a.IsAtom() || a.IsSmallInt():
			return 0, 0
		case a.tag() == tagStruct && mem.get(a-tagStruct) != mem.get(b-tagStruct):
			return 0, 0
		default:
			w.steps++
			if w.steps > shortWalk || a.IsBoxed() {
				w.rest = pending{left, right, end}
				return a, b
			}
			w.postpone(left, right, end)
			left, right, end = mem.pairs(a, b)
		}
		if left == end {
			if w.depth == 0 {
				return Nil, Nil
			}
			left, right, end = w.resume()
		}
		a, b = mem.deref(mem.get(left)), mem.deref(mem.get(right))
		left, right = left+cellSize, right+cellSize
	}
}

func (m *Machine) occurs(v, in Cell, check OccursCheck) bool {
	if !in.IsCompound() || !m.contains(in, v, v) {
		return false
	}
	if check == OccursCheckError {
		m.Raise(m.Term("occurs_check", v, in))
	}
	return true
}

// UnifiesIgnoringAttributes reports whether a and b unify, and leaves them as they were. It
// ignores attributes.
func (m *Machine) UnifiesIgnoringAttributes(a, b Cell) bool {
	mark := m.Mark()
	defer m.Undo(mark)
	return m.Unify(a, b)
}
