package writer

// A cyclic term has a finite text once a compound on each cycle has a name.

import (
	"maps"
	"strconv"

	"gprolog/engine"
)

// CycleEntries returns compounds that between them lie on every cycle in roots.
// Once each has a name in Options.Names, the roots have a finite text.
func CycleEntries(m *engine.Machine, roots ...engine.Cell) []engine.Cell {
	if m.IsAcyclic(m.List(roots...)) {
		return nil
	}
	return cycleEntries(m, roots, nil)
}

// cycleEntries searches depth first, and not below a compound that has a name.
// A compound that is met again while the search is inside it starts a cycle.
func cycleEntries(m *engine.Machine, roots []engine.Cell, named map[engine.Cell]string) []engine.Cell {
	const inside, left, entry = 1, 2, 3
	type visit struct {
		compound engine.Cell
		next     int
	}
	var entries []engine.Cell
	state := map[engine.Cell]int{}
	for _, root := range roots {
		root = m.Deref(root)
		if state[root] != 0 {
			continue
		}
		state[root] = inside
		for path := []visit{{root, 0}}; len(path) > 0; {
			top := &path[len(path)-1]
			if top.next == m.FunctorOf(top.compound).Arity() {
				state[top.compound], path = left, path[:len(path)-1]
				continue
			}
			child := m.ArgOf(top.compound, top.next)
			top.next++
			if !child.IsCompound() || named[child] != "" {
				continue
			}
			m.Poll()
			switch state[child] {
			case 0:
				state[child], path = inside, append(path, visit{child, 0})
			case inside:
				state[child], entries = entry, append(entries, child)
			}
		}
	}
	return entries
}

// withoutCycles returns c if its text is finite. If not it names the entries of
// the cycles, and returns @(c, [Name=Entry, ...]).
func (w *writer) withoutCycles(c engine.Cell) engine.Cell {
	m := w.m
	if !c.IsCompound() || m.IsAcyclic(c) {
		return c
	}
	entries := cycleEntries(m, []engine.Cell{c}, w.Names)
	if len(entries) == 0 {
		return c
	}
	names := make(map[engine.Cell]string, len(w.Names)+len(entries))
	maps.Copy(names, w.Names)
	equations := make([]engine.Cell, len(entries))
	for i, entry := range entries {
		names[entry] = "S_" + strconv.Itoa(i+1)
		equations[i] = m.Compound(engine.FunctorEquals, entry, unnamed(m, entry))
	}
	if _, named := w.Names[c]; named {
		c = unnamed(m, c)
	}
	w.Names = names
	return m.Term("@", c, m.List(equations...))
}

// unnamed returns an equal compound in a new place, to which no name applies.
func unnamed(m *engine.Machine, c engine.Cell) engine.Cell {
	return m.Compound(m.FunctorOf(c), m.AppendArgs(nil, c)...)
}
