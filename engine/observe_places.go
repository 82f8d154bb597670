package engine

// An observed goal arrives as a predicate and arguments. Where it was written is
// found by looking for those very arguments in the body that called it.

import "slices"

var functorExists = StaticFunctor("^", 2)

// maxLocated is the number of subterms of a body that locate looks through.
const maxLocated = 4000

// locate sets the path of g. Of two identical goals it takes the first that
// follows the previous goal.
func (m *Machine) locate(g *Goal) {
	parent, room := g.Parent, maxLocated
	if parent == nil || g.HasPath {
		return
	}
	var buffer [16]int
	var search func(c Cell, path []int) bool
	search = func(c Cell, path []int) bool {
		f := m.FunctorOf(c)
		holdsGoals := IsControl(f) || f == functorExists || len(path) == 0 && parent.Definition != nil && !parent.IsOpen()
		if room--; room < 0 {
			return false
		}
		if !holdsGoals && m.isSameCall(c, g.Term) && (g.Previous == nil || !g.Previous.HasPath || slices.Compare(path, g.Previous.Path) > 0) {
			g.Path, g.HasPath = slices.Clone(path), true
			return true
		}
		for i := 0; holdsGoals && i < f.Arity(); i++ {
			if search(m.ArgOf(c, i), append(path, i)) {
				return true
			}
		}
		return false
	}
	search(m.Deref(parent.Body), buffer[:0])
}

func (m *Machine) isSameCall(a, b Cell) bool {
	f := m.FunctorOf(a)
	if f != m.FunctorOf(b) {
		return false
	}
	for i := range f.Arity() {
		if m.ArgOf(a, i) != m.ArgOf(b, i) {
			return false
		}
	}
	return true
}

// maxGoalNesting is how many meta-calls Frame looks out through.
const maxGoalNesting = 16

// Frame returns where g was written, or failing that the goal that called it. It
// reports false for a goal of the query.
func (g *Goal) Frame() (Frame, bool) {
	var path []int
	for range maxGoalNesting {
		if path = slices.Concat(g.Path, path); !g.HasPath {
			path = nil
		}
		if g = g.Parent; g == nil {
			break
		}
		if g.Clause != nil {
			return Frame{Clause: g.Clause, Path: path}, true
		}
	}
	return Frame{}, false
}

// observeUnknown gives a call that is about to raise an existence error its place in the backtrace.
func (m *Machine) observeUnknown(p *Predicate) {
	if o := m.observation; o != nil && o.running != nil && !o.running.isOpaque() {
		term := p.Functor.Name()
		if p.Functor.Arity() > 0 {
			term = m.Compound(p.Functor, m.mem.cells(register(0), p.Functor.Arity())...)
		}
		g := &Goal{Term: term, Body: term, Parent: o.running, Previous: o.succeeded}
		o.moveTo(m, position{running: g})
		if o.Unknown != nil {
			m.locate(g)
			o.Unknown(g)
		}
	}
}

// IsObserved reports whether goals are being reported to an observer.
func (m *Machine) IsObserved() bool { return m.observation != nil }

// observedFrames is the backtrace of the goals that are being observed.
func (m *Machine) observedFrames() (frames []Frame) {
	if m.observation == nil {
		return nil
	}
	for g, n := m.observation.running, 0; g != nil && n < maxFrames*maxGoalNesting; g, n = g.Parent, n+1 {
		m.locate(g)
	}
	for g := m.observation.running; g != nil && len(frames) < maxFrames; g = g.Parent {
		if frame, ok := g.Frame(); ok && (len(frames) == 0 || g.Parent.Clause != nil) {
			frames = append(frames, frame)
		}
	}
	return frames
}
