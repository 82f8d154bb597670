package engine

// pairWalk is the state of a walk over two terms at once, to unify or compare them.
type pairWalk struct {
	rest pending
	// postponed[:depth] holds the arguments to come back to. It has room for as
	// many more as there are steps left before shortWalk.
	postponed    []pending
	depth, steps int
	// longSteps counts the steps of a long walk, and guard ends a cyclic one.
	longSteps int
	guard     cycleGuard[[2]Cell]
}

// pending is a run of pairs of arguments.
type pending struct{ left, right, end address }

// shortWalk is the number of steps within which a walk needs no guard at all.
const shortWalk = 256

func (w *pairWalk) reset() { *w = pairWalk{postponed: make([]pending, shortWalk+2)} }

func (w *pairWalk) start() { w.rest.left, w.rest.end, w.depth, w.steps, w.longSteps = 0, 0, 0, 0, 0 }

func (w *pairWalk) postpone(left, right, end address) {
	if left < end {
		w.postponed[w.depth] = pending{left, right, end}
		w.depth++
	}
}

func (w *pairWalk) resume() (left, right, end address) {
	w.depth--
	next := &w.postponed[w.depth]
	return next.left, next.right, next.end
}

// pairs returns the arguments of two compounds that have the same functor.
func (mem memory) pairs(a, b Cell) (left, right, end address) {
	if a.IsCons() {
		return a - tagList, b - tagList, a + (2*cellSize - tagList)
	}
	left = a + (cellSize - tagStruct)
	return left, b + (cellSize - tagStruct), left + register(Functor(mem.get(a-tagStruct)).Arity())
}

// descend is the step into two compounds once a walk has grown long.
func (m *Machine) descend(a, b Cell) {
	w := &m.walk
	if w.longSteps == 0 {
		w.guard.seen = nil
	}
	if need := w.depth + shortWalk + 2; need > len(w.postponed) {
		w.postponed = append(w.postponed, make([]pending, need)...)
	}
	w.longSteps += shortWalk
	if w.longSteps <= m.patience() {
		w.steps = 0
	} else if w.guard.remember(m, [2]Cell{a, b}) {
		return
	}
	w.postpone(w.rest.left, w.rest.right, w.rest.end)
	w.rest.left, w.rest.right, w.rest.end = m.mem.pairs(a, b)
}
