package engine

// Destructive assignment: to arguments, and to global variables.

// SetArg replaces argument i of a compound, counting from 0, until backtracking.
func (m *Machine) SetArg(c Cell, i int, value Cell) {
	m.checkSetArg(c, i)
	m.assign(argumentsOf(c)+address(i)*cellSize, value)
}

// SetArgForever replaces argument i of a compound with a copy of value, without
// attributes, that backtracking does not take back.
func (m *Machine) SetArgForever(c Cell, i int, value Cell) {
	m.checkSetArg(c, i)
	m.assignForever(argumentsOf(c)+address(i)*cellSize, value)
}

// LinkArgForever is SetArgForever without the copy, for a value that has no attributes.
func (m *Machine) LinkArgForever(c Cell, i int, value Cell) {
	m.checkSetArg(c, i)
	m.linkForever(argumentsOf(c)+address(i)*cellSize, value)
}

// ShareArgForever is LinkArgForever for any value. One that leads through a bound
// or attributed variable is copied after all, since backtracking could change it.
func (m *Machine) ShareArgForever(c Cell, i int, value Cell) {
	isDirect := m.Walk(value, func(part Cell) bool {
		for rest := m.arguments(part); rest.at < rest.end; rest.at += cellSize {
			if raw := m.mem.get(rest.at); raw.IsVar() && m.mem.get(raw) != raw {
				return false
			}
		}
		return !part.IsVar() || part >= m.heapBase
	})
	if isDirect {
		m.LinkArgForever(c, i, value)
	} else {
		m.SetArgForever(c, i, value)
	}
}

func (m *Machine) assignForever(at address, value Cell) {
	if value = m.Deref(value); value.isPointer() {
		value = m.CopyPlain(value)
	}
	m.linkForever(at, value)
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

// Global is a named cell that lies outside the heap and never moves.
type Global struct{ at address }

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
		m.globalTop += cellSize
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
	value := m.mem.get(g.at)
	return m.Deref(value), value != unset
}

// SetGlobal puts value in g until backtracking.
func (m *Machine) SetGlobal(g Global, value Cell) { m.assign(g.at, value) }

// SetGlobalForever is to SetGlobal what SetArgForever is to SetArg.
func (m *Machine) SetGlobalForever(g Global, value Cell) { m.assignForever(g.at, value) }

// UnsetGlobal removes the value of g.
func (m *Machine) UnsetGlobal(g Global) { m.mem.set(g.at, unset) }
