package engine

// Walks over a term keep their own stack, and must end on a cyclic term.
// Remembering every compound visited would slow down the usual case, so a walk
// starts to remember only after more steps than a tree on this heap could need.

// cycleGuard tells a walk which of its steps it has already taken.
type cycleGuard[Step comparable] struct {
	patience int
	seen     map[Step]struct{}
}

// patience is the number of steps that a walk takes before it suspects a cycle.
func (m *Machine) patience() int { return int((m.heapTop - m.heapBase) / (2 * cellSize)) }

func (g *cycleGuard[Step]) repeats(m *Machine, step Step) bool {
	g.patience--
	return g.patience < 0 && g.remember(m, step)
}

func (g *cycleGuard[Step]) remember(m *Machine, step Step) bool {
	if _, ok := g.seen[step]; ok {
		return true
	}
	if g.seen == nil {
		g.seen = map[Step]struct{}{}
	}
	g.seen[step] = struct{}{}
	if len(g.seen)%fuelPerPoll == 0 {
		m.Reserve(len(g.seen))
		m.Poll()
	}
	return false
}

// span is a run of cells that a walk has yet to visit.
type span struct{ at, end address }

func (m *Machine) arguments(c Cell) span {
	at := argumentsOf(c)
	return span{at, at + address(m.FunctorOf(c).Arity())*cellSize}
}

// Walk calls visit on c and its subterms, depth first and left to right, until
// visit returns false; it reports whether it got to the end. A part that is
// shared or cyclic is visited at least once, but not always each time it occurs.
func (m *Machine) Walk(c Cell, visit func(Cell) bool) bool { return m.walkOver(c, false, visit) }

func (m *Machine) walkOver(c Cell, onlyVariables bool, visit func(Cell) bool) bool {
	mem, guard := m.mem, cycleGuard[Cell]{patience: m.patience()}
	stack := make([]span, 0, 16)
	var at, end address
	for c = mem.deref(c); onlyVariables && !c.IsVar() || visit(c); at += cellSize {
		if c.IsCompound() && !guard.repeats(m, c) {
			if at < end {
				stack = append(stack, span{at, end})
			}
			at, _, end = mem.pairs(c, c)
		} else if at == end {
			if len(stack) == 0 {
				return true
			}
			rest := stack[len(stack)-1]
			at, end, stack = rest.at, rest.end, stack[:len(stack)-1]
		}
		c = mem.deref(mem.get(at))
	}
	return false
}

// IsGround reports whether c has no variables.
func (m *Machine) IsGround(c Cell) bool { return !m.contains(c, 0, ^Cell(0)) }

// contains reports whether c has a variable whose address is from low to high.
// The occurs check runs at every binding, so a small term gets a loop of its own.
func (m *Machine) contains(c Cell, low, high address) bool {
	mem := m.mem
	var compounds [16]Cell
	compounds[0] = mem.deref(c)
	for depth, steps := 1, 0; compounds[0].IsCompound() && steps < shortWalk; steps++ {
		depth--
		at, _, end := mem.pairs(compounds[depth], compounds[depth])
		if depth+int((end-at)/cellSize) > len(compounds) {
			break
		}
		for ; at < end; end -= cellSize {
			if part := mem.deref(mem.get(end - cellSize)); part.IsCompound() {
				compounds[depth] = part
				depth++
			} else if part.IsVar() && low <= part && part <= high {
				return true
			}
		}
		if depth == 0 {
			return false
		}
	}
	return !m.walkOver(c, true, func(part Cell) bool { return part < low || high < part })
}

// Variables returns the variables of c, in order of first appearance.
func (m *Machine) Variables(c Cell) []Cell { return m.AppendVariables(nil, c) }

// AppendVariables appends the variables of c to an empty buffer.
func (m *Machine) AppendVariables(variables []Cell, c Cell) []Cell {
	// Binding each variable as it is found hides its later occurrences.
	defer func() {
		for _, v := range variables {
			m.mem.set(v, v)
		}
	}()
	m.walkOver(c, true, func(v Cell) bool {
		variables = append(RoomFor(variables, 4), v)
		m.mem.set(v, Nil)
		return true
	})
	return variables
}

// IsAcyclic reports whether c is a finite tree.
func (m *Machine) IsAcyclic(c Cell) bool {
	patience := m.patience()
	if m.Walk(c, func(c Cell) bool {
		if c.IsCompound() {
			patience--
		}
		return patience >= 0
	}) {
		return true
	}
	// Too large for a tree: either cyclic, or only much shared.
	type visit struct {
		term Cell
		rest span
	}
	c = m.Deref(c)
	finished := map[Cell]bool{c: false}
	for path := []visit{{c, m.arguments(c)}}; len(path) > 0; {
		top := &path[len(path)-1]
		if top.rest.at == top.rest.end {
			finished[top.term] = true
			path = path[:len(path)-1]
			continue
		}
		child := m.Deref(top.rest.at)
		top.rest.at += cellSize
		if !child.IsCompound() {
			continue
		}
		if done, seen := finished[child]; !seen {
			m.Poll()
			finished[child] = false
			path = append(path, visit{child, m.arguments(child)})
		} else if !done {
			return false
		}
	}
	return true
}
