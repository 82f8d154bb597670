package engine

// A confined program must not read or change the frames of the library and the
// tests, which could make them call anything. It gets a number in place of each.
// The frames wait in a list of Number-Frame, newest first, until backtracking.

var atomHiddenFrames = StaticAtom("$hidden_frames")

func (m *Machine) isSecret(r *returnPoint) bool {
	p := r.predicate()
	return m.confinement != nil && (p == nil || p.Module.IsTrusted() && !isInLibrary(p, atomContinuations))
}

func (m *Machine) hiddenFrames() Cell {
	if list, ok := m.GlobalValue(m.Global(atomHiddenFrames)); ok {
		return list
	}
	return Nil
}

func (m *Machine) hideFrame(saved Cell) Cell {
	points := captured.Of(m)
	points.hidden++
	number := SmallInt(points.hidden)
	m.SetGlobal(m.Global(atomHiddenFrames), m.Cons(m.Compound(FunctorPair, number, saved), m.hiddenFrames()))
	return number
}

func (m *Machine) hiddenFrame(number Cell) Cell {
	for pair := range m.Elements(m.hiddenFrames()) {
		if m.FunctorOf(pair) == FunctorPair && m.ArgOf(pair, 0) == number {
			return m.ArgOf(pair, 1)
		}
	}
	m.ExistenceError("continuation", number)
	return Nil
}
