package engine

import "slices"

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

// SetOccursCheck changes the setting. Clauses that are running keep the old one
// for the unifications that were compiled into them.
func (m *Machine) SetOccursCheck(check OccursCheck) {
	if check != m.occursCheck {
		m.occursCheck = check
		m.Recompile()
	}
}

// pending is a run of argument pairs that unification or comparison has put off.
type pending struct{ left, right, end address }

// Unify makes a and b equal, if it can. When it cannot, some variables may stay
// bound until the caller fails or calls Undo.
func (m *Machine) Unify(a, b Cell) bool {
	a, b = m.mem.deref(a), m.mem.deref(b)
	return a == b || m.unify(a, b, m.occursCheck)
}

// UnifyWithOccursCheck is Unify that never makes a cyclic term.
func (m *Machine) UnifyWithOccursCheck(a, b Cell) bool {
	return m.unify(m.mem.deref(a), m.mem.deref(b), OccursCheckFail)
}

func (m *Machine) unify(a, b Cell, check OccursCheck) bool {
	mem := m.mem
	var rest pending
	var guard cycleGuard[[2]Cell]
	depth, steps := 0, 0
	for {
		switch {
		case a == b:
		case a.IsVar() || b.IsVar():
			// Of two variables, bind the younger: it may need no trail entry.
			if !a.IsVar() || b.IsVar() && b > a {
				a, b = b, a
			}
			if check != OccursCheckOff && m.occurs(a, b, check) {
				return false
			}
			m.bind(a, b)
		case a.tag() != b.tag():
			return false
		case a.IsCompound():
			size := address(2 * cellSize)
			if a.tag() == tagStruct {
				f := mem.get(a - tagStruct)
				if f != mem.get(b-tagStruct) {
					return false
				}
				size = address(Functor(f).Arity()) * cellSize
			}
			if steps++; steps > shortWalk && m.pairRepeats(&guard, steps, a, b) {
				break
			}
			if rest.left < rest.end {
				m.pairs = append(m.pairs[:depth], rest)
				depth++
			}
			rest = pending{argumentsOf(a), argumentsOf(b), argumentsOf(a) + size}
		case !a.isBoxed() || !slices.Equal(m.box(a), m.box(b)):
			return false
		}
		if rest.left == rest.end {
			if depth == 0 {
				return true
			}
			depth--
			rest = m.pairs[depth]
		}
		a, b = mem.deref(mem.get(rest.left)), mem.deref(mem.get(rest.right))
		rest.left += cellSize
		rest.right += cellSize
	}
}

// shortWalk is the number of steps within which a walk needs no guard at all.
const shortWalk = 256

func (m *Machine) pairRepeats(guard *cycleGuard[[2]Cell], steps int, a, b Cell) bool {
	return steps > m.patience() && guard.remember(m, [2]Cell{a, b})
}

func (m *Machine) occurs(v, in Cell, check OccursCheck) bool {
	if !in.IsCompound() || m.Walk(in, func(c Cell) bool { return c != v }) {
		return false
	}
	if check == OccursCheckError {
		m.Raise(m.Term("occurs_check", v, in))
	}
	return true
}

// CanUnify reports whether a and b unify, and leaves them as they were. It
// ignores attributes.
func (m *Machine) CanUnify(a, b Cell) bool {
	mark := m.Mark()
	defer m.Undo(mark)
	return m.Unify(a, b)
}
