package engine

// What constraint libraries need of the engine, beyond attributes themselves.

import "slices"

// BindWithoutWaking binds an attributed variable to an atomic value, for a
// solver that deals with the consequences itself. The variable may be woken all
// the same, if others are waiting to be.
func (m *Machine) BindWithoutWaking(v, value Cell) {
	m.mem.set(v, value)
	m.mem.set(m.trailTop, v)
	m.trailTop += cellSize
}

// Binding is a variable and the value that a unification would give it.
type Binding struct{ Variable, Value Cell }

// Unifier returns the bindings that unifying a and b would make, in order, and
// whether they unify. It ignores attributes, and leaves the terms as they were.
func (m *Machine) Unifier(a, b Cell) (bindings []Binding, ok bool) {
	mark, from, wakeFrom := m.Mark(), m.trailTop, m.wakeFrom
	ok = m.Unify(a, b)
	for at := from; ok && at < m.trailTop; at += cellSize {
		v := m.mem.get(at)
		bindings = append(bindings, Binding{v, m.mem.get(v)})
	}
	m.Undo(mark)
	m.wakeFrom = wakeFrom
	return bindings, ok
}

// HasAttributed reports whether c has a variable with attributes.
func (m *Machine) HasAttributed(c Cell) bool {
	if m.attributedTop == m.attributedBase || !m.contains(c, m.attributedBase, m.heapBase-cellSize) {
		return false
	}
	return !m.walkOver(c, true, func(v Cell) bool { return m.Attributes(v) == Nil })
}

// AttributedVariables returns the attributed variables in c, and those that
// their attributes lead to.
func (m *Machine) AttributedVariables(c Cell) []Cell {
	if !m.HasAttributed(c) {
		return nil
	}
	// Attributes are much shared and often cyclic, which Walk would find out slowly.
	var found []Cell
	seen := map[Cell]bool{}
	for stack := []Cell{m.Deref(c)}; len(stack) > 0; {
		last := len(stack) - 1
		c, stack = stack[last], stack[:last]
		if !c.IsCompound() && (!c.IsVar() || m.Attributes(c) == Nil) || seen[c] {
			continue
		}
		m.Poll()
		seen[c] = true
		if c.IsVar() {
			found, stack = append(found, c), append(stack, m.Attributes(c))
		} else {
			stack = m.AppendArgs(stack, c)
			slices.Reverse(stack[last:])
		}
	}
	return found
}

var atomResidue = StaticAtom("$residue")

// RecordAttributed starts a list of the variables whose attributes are set,
// which also keeps them from the collector. Give its result to RecordedAttributed.
func (m *Machine) RecordAttributed() (earlier Cell) {
	m.residue = m.Global(atomResidue)
	if list, recording := m.GlobalValue(m.residue); recording {
		return list
	}
	m.SetGlobal(m.residue, Nil)
	return False
}

// NoteConstrained adds v to any such list. A solver that changes an attribute in
// place calls it.
func (m *Machine) NoteConstrained(v Cell) {
	if m.residue.at != 0 {
		m.recordAttributed(v)
	}
}

func (m *Machine) recordAttributed(v Cell) {
	if list, recording := m.GlobalValue(m.residue); recording {
		m.SetGlobal(m.residue, m.Cons(v, list))
	}
}

// RecordedAttributed ends a recording, and returns those of its variables that
// are still unbound and attributed, oldest first.
func (m *Machine) RecordedAttributed(earlier Cell) []Cell {
	var variables []Cell
	for list, _ := m.GlobalValue(m.residue); list.IsCons() && list != earlier; list = m.Tail(list) {
		if v := m.Head(list); v.IsVar() && m.Attributes(v) != Nil {
			variables = append(variables, v)
		}
	}
	if earlier == False {
		m.SetGlobal(m.residue, unset)
	}
	slices.Sort(variables)
	return slices.Compact(variables)
}

// IsNaturalWithout reports whether c is a small integer that is not negative, and shares
// no bit with another such integer.
func (c Cell) IsNaturalWithout(bits Cell) bool { return c&(1<<63|tagMask|bits) == tagInt }

// Fields reads and writes the structures that a solver has built itself, and so
// knows to hold no bound variables. It follows no references and checks nothing.
type Fields struct {
	mem       memory
	plainFrom address
}

// Fields returns what is valid until the machine is closed.
func (m *Machine) Fields() Fields { return Fields{m.mem, m.heapBase} }

func fieldAt(structure Cell, i int) address { return structure + register(i) + (cellSize - tagStruct) }

// Get returns argument i of a structure.
func (f Fields) Get(structure Cell, i int) Cell {
	return f.mem.get(fieldAt(structure, i))
}

// NewStructure returns a structure, every argument of which the caller must Overwrite at once.
func (m *Machine) NewStructure(f Functor) Cell {
	structure, _ := m.newCompound(f)
	return structure
}

// Overwrite sets argument i, which backtracking does not undo. So unless the structure
// is new, the value must be an atom or a small integer.
func (f Fields) Overwrite(structure Cell, i int, value Cell) {
	f.mem.set(fieldAt(structure, i), value)
}

// Is reports whether c is a structure with a functor.
func (f Fields) Is(c Cell, functor Functor) bool {
	return c&tagMask == tagStruct && f.mem.get(c-tagStruct) == Cell(functor)
}

// Arity returns that of a structure.
func (f Fields) Arity(structure Cell) int { return Functor(f.mem.get(structure - tagStruct)).Arity() }

// Split returns the head and the tail of a list cell.
func (f Fields) Split(list Cell) (head, tail Cell) {
	return f.mem.get(list - tagList), f.mem.get(list + (cellSize - tagList))
}

// Attributes is Machine.Attributes for a variable that has some.
func (f Fields) Attributes(v Cell) Cell { return f.mem.get(v + cellSize) }

// Attribute returns the second argument of a variable's attributes, if their first is
// key, and otherwise 0.
func (f Fields) Attribute(v, key Cell) Cell {
	if v < f.plainFrom {
		if at := f.mem.get(v+cellSize) - tagStruct; at&tagMask == 0 && f.mem.get(at+cellSize) == key {
			return f.mem.get(at + 2*cellSize)
		}
	}
	return 0
}

// Deref is Machine.Deref.
func (f Fields) Deref(c Cell) Cell { return f.mem.deref(c) }

// SetField is SetArg for such a structure.
func (m *Machine) SetField(structure Cell, i int, value Cell) {
	m.assign(fieldAt(structure, i), value)
}

// CountStep is Poll for a builtin that searches. It counts as an inference, so that a
// limit on those ends the search too.
func (m *Machine) CountStep() {
	m.inferences++
	if m.alarm.ring != nil && m.Inferences() > m.alarm.at {
		m.pollInPlace()
	}
	m.Poll()
}
