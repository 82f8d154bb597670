package tabling

// A call inside \+, findall/3 or the condition of an if-then-else needs all the
// answers of a table at once, and cannot wait for one that is incomplete. It
// gets a guess instead: at first no answers, and later those of the round
// before. The component is evaluated again until its tables come out as guessed,
// so every such call has then seen the final answers. If the guesses go round in
// a circle, as they do for p :- \+ p, there is no such result.
//
// For negation this is Van Gelder's alternating fixpoint: the guesses are too
// low and too high by turns. It would settle on an arbitrary model if those were
// mixed. So each round evaluates every call that has been guessed, and one that
// meets a new call while guessing high goes back to the last low guesses.

import "gprolog/engine"

// rounds is what the leader of a component keeps from one round to the next.
type rounds struct {
	// calls are those that have been guessed. This round has evaluated the first few.
	calls     []int
	evaluated int
	// guesses are those of this round, by call, and low the last that were too low.
	guesses, low map[int]*table
	isHigh       bool
	// tried holds a digest of each round's guesses.
	tried map[uint64]bool
}

const roundOverhead = 32

var functorVisit = engine.StaticFunctor("visit", 1)

func (r *rounds) keepCells(keep func(engine.Cell)) {
	for _, number := range r.calls {
		r.guesses[number].keepCells(keep)
		r.low[number].keepCells(keep)
	}
}

// guess returns a complete table to use in place of t.
func (ts *tables) guess(t *table) *table {
	if leader := ts.guessedBy[t.number]; leader != nil {
		ts.dependOn(leader)
		t.guess = leader.rounds.guesses[t.number]
	}
	if t.guess == nil {
		t.guess = &table{declaration: t.declaration, number: t.number, stage: complete}
	}
	return t.guess
}

// unvisited returns a goal that evaluates a call which this round has left out, if there is one.
func (ts *tables) unvisited(r *rounds) (engine.Cell, bool) {
	for r != nil && r.evaluated < len(r.calls) {
		number := r.calls[r.evaluated]
		r.evaluated++
		if ts.byCall[number] == nil {
			goal, _ := ts.goalOf(number)
			return ts.m.Compound(functorVisit, goal), true
		}
	}
	return 0, false
}

// isLastRound reports whether the component of a leader has come out as guessed.
// If not, it forgets the component and opens the leader anew.
func (ts *tables) isLastRound(leader *table) bool {
	var guessed []*table
	for _, t := range ts.incomplete[leader.position:] {
		if t.guess != nil || len(ts.guessedBy) > 0 && ts.guessedBy[t.number] == leader {
			guessed = append(guessed, t)
		}
	}
	if guessed == nil {
		return true
	}
	r := leader.rounds
	if r == nil {
		r = &rounds{tried: map[uint64]bool{}}
	}
	results, isMixed, isSettled := map[int]*table{}, false, true
	var digest uint64
	for _, t := range guessed {
		if ts.guessedBy[t.number] != leader {
			r.calls = append(r.calls, t.number)
			clear(r.tried)
			isMixed = isMixed || r.isHigh || t.guess.answers.Len() > 0
		}
		own := ts.digest(t)
		isSettled = isSettled && own == ts.digest(ts.guess(t))
		results[t.number], digest = t, digest+own
	}
	if isSettled && !isMixed {
		return true
	}
	ts.close(leader, false)
	switch {
	case isMixed:
		r.guesses, r.isHigh = r.low, false
	case r.tried[digest]:
		ts.refuseToNegate(guessed[0].predicate)
	default:
		r.tried[digest] = true
		r.guesses, r.isHigh = results, !r.isHigh
		if !r.isHigh {
			r.low = results
		}
	}
	ts.reopen(leader, r)
	return false
}

func (ts *tables) refuseToNegate(p *engine.Predicate) {
	m := ts.m
	m.RaiseWithMessage(m.Term("permission_error", m.Atom("negate"), m.Atom("incomplete_table"), m.IndicatorTerm(p.Functor)),
		"its answers depend on their own negation and never settle; tnot/1 outside any condition would make them undefined")
}

func (ts *tables) reopen(leader *table, r *rounds) {
	again := &table{declaration: leader.declaration, number: leader.number, ground: leader.ground}
	ts.open(again)
	again.rounds = r
	ts.charge(again, roundOverhead*len(r.tried))
	r.evaluated = 0
	for _, number := range r.calls {
		ts.guessedBy[number] = again
	}
}

// forgetGuesses is called when a table is no longer incomplete.
func (ts *tables) forgetGuesses(t *table) {
	if t.rounds != nil {
		for _, number := range t.rounds.calls {
			delete(ts.guessedBy, number)
		}
	}
}

// digest returns a hash of a table's call and answers, whatever their order.
func (ts *tables) digest(t *table) (sum uint64) {
	m := ts.m
	for i := range t.answers.Len() {
		mark := m.Mark()
		value, isUndefined := engine.Nil, engine.False
		if t.hasModes() {
			value = m.CopyPlain(t.values[i].load(m))
		}
		if t.doubts != nil && t.doubts.ofAnswer[i] != nil {
			isUndefined = engine.True
		}
		answer := m.Int(int64(t.answers.Key(i).Hash()))
		sum += m.VariantHash(m.List(answer, value, isUndefined, engine.SmallInt(t.number)))
		m.Undo(mark)
	}
	return sum
}
