package engine

// Destructive assignment: to arguments, and to global variables.

// SetArg replaces argument i of a compound, counting from 0, until backtracking.
func (m *Machine) SetArg(c Cell, i int, value Cell) {
	m.checkSetArg(c, i)
	m.assign(argumentsOf(c)+address(i)*cellSize, value)
}

// SetArgForever replaces argument i of a compound with a copy of value that
// backtracking does not take back.
func (m *Machine) SetArgForever(c Cell, i int, value Cell) {
	m.checkSetArg(c, i)
	m.setArgumentForever(argumentsOf(c)+address(i)*cellSize, m.lastingCopy(value))
}

// LinkArgForever is SetArgForever without the copy, for a value that is such a copy already.
func (m *Machine) LinkArgForever(c Cell, i int, value Cell) {
	m.checkSetArg(c, i)
	m.setArgumentForever(argumentsOf(c)+address(i)*cellSize, value)
}

// ShareArgForever is LinkArgForever for any value, which it copies only if
// backtracking could change it.
func (m *Machine) ShareArgForever(c Cell, i int, value Cell) {
	m.LinkArgForever(c, i, m.sharedOrCopied(value))
}

// sharedOrCopied copies a value that leads through a bound or attributed variable.
func (m *Machine) sharedOrCopied(value Cell) Cell {
	isDirect := m.Walk(value, func(part Cell) bool {
		for rest := m.arguments(part); rest.at < rest.end; rest.at += cellSize {
			if raw := m.mem.get(rest.at); raw.IsVar() && m.mem.get(raw) != raw {
				return false
			}
		}
		return !part.IsVar() || part >= m.heapBase
	})
	if isDirect {
		return value
	}
	return m.lastingCopy(value)
}

// lastingCopy returns a copy whose attributed variables backtracking does not discard.
func (m *Machine) lastingCopy(value Cell) Cell {
	value = m.Deref(value)
	if !value.isPointer() {
		return value
	}
	before := m.attributedTop
	value = m.Copy(value)
	if m.attributedTop != before {
		m.frozenAttributed = m.attributedTop
	}
	return value
}

func (m *Machine) linkForever(at address, value Cell) {
	if value.isPointer() {
		// The copy must outlive every choice point that is older than it.
		m.frozen, m.trailBelow = m.heapTop, m.heapTop
		// The collector learns from the trail which old cells point to new terms,
		// and this change is not on the trail.
		if at >= m.heapBase && (m.query == nil || at < m.query.heapFloor) {
			if m.remembered == nil {
				m.remembered = map[address]struct{}{}
			}
			m.remembered[at] = struct{}{}
		}
	}
	m.mem.set(at, value)
}

// Global is a named variable that lies outside the heap and never moves.
//
// It is two cells: a value, and [] or a cover. A cover is a list cell on the heap
// whose head hides that value. Assignments that backtracking undoes go to the
// cover, so one that it must not undo has only to throw the cover away.
type Global struct{ at address }

const globalSize = 2 * cellSize

func (g Global) cover() address { return g.at + cellSize }

// unset is what a global holds before its first assignment. It is not a term.
const unset = headerFunctor

// Global returns the global variable named by an atom, making it if need be.
func (m *Machine) Global(name Cell) Global {
	g, ok := m.globals[name]
	if !ok {
		if m.globalTop == m.attributedBase {
			m.ResourceError("global_variables")
		}
		m.commitAhead(0)
		if m.globals == nil {
			m.globals = map[Cell]Global{}
		}
		g = Global{m.globalTop}
		m.globalTop += globalSize
		m.globals[name] = g
		m.UnsetGlobal(g)
	}
	return g
}

// GlobalNames returns the names of the global variables that have a value, in no order.
func (m *Machine) GlobalNames() []Cell {
	var names []Cell
	for name, g := range m.globals {
		if _, ok := m.GlobalValue(g); ok {
			names = append(names, name)
		}
	}
	return names
}

// GlobalValue returns the term in g, not a copy, and whether there is one.
func (m *Machine) GlobalValue(g Global) (Cell, bool) {
	at := g.at
	if cover := m.mem.get(g.cover()); cover != Nil {
		at = cover.address()
	}
	value := m.mem.get(at)
	return m.Deref(value), value != unset
}

// SetGlobal puts value in g until backtracking.
func (m *Machine) SetGlobal(g Global, value Cell) {
	if cover := m.mem.get(g.cover()); cover != Nil {
		m.assign(cover.address(), value)
		return
	}
	// Backtracking only ever puts [] back here, so it revives no cover.
	m.assign(g.cover(), m.Cons(value, Nil))
}

// SetGlobalForever is to SetGlobal what SetArgForever is to SetArg.
func (m *Machine) SetGlobalForever(g Global, value Cell) { m.replaceGlobal(g, m.lastingCopy(value)) }

// ShareGlobalForever is to SetGlobal what ShareArgForever is to SetArg.
func (m *Machine) ShareGlobalForever(g Global, value Cell) {
	m.replaceGlobal(g, m.sharedOrCopied(value))
}

// UnsetGlobal removes the value of g for good.
func (m *Machine) UnsetGlobal(g Global) { m.replaceGlobal(g, unset) }

func (m *Machine) replaceGlobal(g Global, value Cell) {
	m.linkForever(g.at, value)
	m.mem.set(g.cover(), Nil)
}

// changedArgument is an argument of a term that nb_setarg/3 has changed under a Guard.
type changedArgument struct{ before, now Cell }

// setArgumentForever notes a change to a term that is older than a guarded observation.
func (m *Machine) setArgumentForever(at address, value Cell) {
	if o := m.observation; o != nil && o.Guard != nil && at < o.heapTop {
		change, known := o.changed[at]
		if !known {
			change.before = m.mem.get(at)
		}
		change.now = value
		o.changed[at] = change
	}
	m.linkForever(at, value)
}

// restoreArguments takes those changes back, unless backtracking already has.
func (o *observation) restoreArguments(m *Machine) {
	for at, change := range o.changed {
		if m.mem.get(at) == change.now {
			m.linkForever(at, change.before)
		}
	}
}
