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

// AttributedVariables returns the attributed variables in c, and those that
// their attributes lead to.
func (m *Machine) AttributedVariables(c Cell) []Cell {
	if m.attributedTop == m.attributedBase {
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
		if seen[c] = true; c.IsVar() {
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

// Shortcut says that, when Test succeeds, a call can be replaced by Goal. Both
// are made of goals that are compiled in line.
type Shortcut struct{ Test, Goal Cell }

// withShortcuts returns a call, inside an if-then-else for each shortcut that
// its builtin offers. The clause itself is unchanged, so listing/1 shows the call.
func (m *Machine) withShortcuts(module *Module, call goal) goal {
	definition := m.Visible(module, call.callee.Functor)
	if definition == nil || definition.Builtin == nil || definition.Builtin.Shortcuts == nil || !m.mayInline(module, call.callee.Functor) {
		return call
	}
	parse := func(body Cell) []goal {
		goals := m.parseBody(nil, m.System, argumentsOf(m.Compound(functorCall, body)))
		placeAt(goals, call.at)
		return goals
	}
	result := call
	for _, s := range slices.Backward(definition.Builtin.Shortcuts(m, call.term)) {
		result = goal{kind: goalIf, term: call.term, at: call.at, condition: parse(s.Test), then: parse(s.Goal), otherwise: []goal{result}}
	}
	return result
}

// placeAt makes errors in goals point to the goal that they stand in for.
func placeAt(goals []goal, at address) {
	for i := range goals {
		g := &goals[i]
		g.at = at
		for _, part := range [...][]goal{g.condition, g.then, g.otherwise} {
			placeAt(part, at)
		}
	}
}
