package explain

// A table keeps answers and not their proofs. To prove one, its clauses are run once
// more, with the tabled goals in their bodies answered from the tables. Each way of
// doing so needs other tabled answers, and some lead round in a circle. So the ways
// are explored breadth first, and an answer counts as proved once all that one of
// its ways needs is proved.

import "gprolog/engine"

// lemmaSteps bounds the search for the proofs of tabled answers.
const lemmaSteps = 20_000_000

// lemma is an answer of a tabled predicate.
type lemma struct {
	module *engine.Module
	goal   *engine.Stored
	// way counts the answers of its clauses up to the one that proves it, or is 0.
	way        int
	isExplored bool
	// needs holds the lemmas of all its ways, and waiting the ways that need it.
	needs   []*lemma
	waiting []*way
}

type way struct {
	of               *lemma
	number, unproved int
}

// lemmas holds the tabled answers that an explanation has met.
type lemmas struct {
	asked  Question
	byHash map[uint64]*lemma
	steps  int
}

func newLemmas(asked Question) *lemmas { return &lemmas{asked: asked, byHash: map[uint64]*lemma{}} }

// of returns the lemma that a goal has used, or nil if it is not tabled.
func (ls *lemmas) of(g *engine.Goal) *lemma {
	if !g.IsTabled() {
		return nil
	}
	m := ls.asked.m
	hash, ok := variantHash(m, m.Qualify(g.Definition.Module, g.Term))
	if ok && ls.byHash[hash] == nil {
		ls.byHash[hash] = &lemma{module: g.Definition.Module, goal: m.Store(m.CopyPlain(g.Term))}
	}
	return ls.byHash[hash]
}

// eachWay runs the clauses of l, and calls found with each proof until it returns false.
func (ls *lemmas) eachWay(l *lemma, found func(q *inquiry, number int) bool) {
	m := ls.asked.m
	defer m.Undo(m.Mark())
	q := Question{m: m, module: l.module, goal: m.Load(l.goal)}.begin()
	general, _ := variantHash(m, q.goal)
	notify := func(port engine.Port, g *engine.Goal) engine.Reply {
		ls.steps++
		if ls.steps > lemmaSteps {
			m.Stop(errEnough)
		}
		if port == engine.PortCall && g.Parent == q.root {
			g.Unwrap()
		}
		q.keepAsItHeld(port, g)
		return engine.Proceed
	}
	number := 0
	err := q.rehearse(engine.Observer{Notify: notify, Forward: true}, func(bool) bool {
		number++
		instance, _ := variantHash(m, q.goal)
		return instance != general || found(q, number)
	})
	passOn(m, err) // an error of the clauses only leaves the lemma without a proof
}

func (ls *lemmas) explore(l *lemma) {
	l.isExplored = true
	ls.eachWay(l, func(q *inquiry, number int) bool {
		w := &way{of: l, number: number}
		for g := range stepsOf(q.root) {
			if needed := ls.of(g); needed != nil && needed.way == 0 {
				w.unproved++
				needed.waiting = append(needed.waiting, w)
				l.needs = append(l.needs, needed)
			}
		}
		if w.unproved == 0 {
			w.prove()
		}
		return l.way == 0
	})
}

// prove marks the lemma of a way that needs nothing more, and those that waited only for it.
func (w *way) prove() {
	for ready := []*way{w}; len(ready) > 0; ready = ready[1:] {
		l := ready[0].of
		if l.way != 0 {
			continue
		}
		l.way = ready[0].number
		for _, waiting := range l.waiting {
			waiting.unproved--
			if waiting.unproved == 0 {
				ready = append(ready, waiting)
			}
		}
	}
}

// withProof calls use while a proof of l is running, and reports whether there is one.
// The proof's only premise is l's goal.
func (ls *lemmas) withProof(l *lemma, use func(*inquiry)) (proved bool) {
	seen := map[*lemma]bool{l: true}
	for pending := []*lemma{l}; len(pending) > 0 && l.way == 0 && ls.steps <= lemmaSteps; pending = pending[1:] {
		if !pending[0].isExplored {
			ls.explore(pending[0])
		}
		for _, needed := range pending[0].needs {
			if !seen[needed] && needed.way == 0 {
				seen[needed] = true
				pending = append(pending, needed)
			}
		}
	}
	if l.way == 0 {
		return false
	}
	spent := ls.steps
	ls.steps = 0 // this way has been reached before
	ls.eachWay(l, func(q *inquiry, number int) bool {
		proved = number == l.way
		if proved {
			use(q)
		}
		return !proved
	})
	ls.steps = spent
	return proved
}
