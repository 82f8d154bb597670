package engine

// Dynamic and very large predicates have no compiled choice of clause. A call
// takes the candidates from an index and looks through them; clause/2 and
// retract/1 do the same for any predicate.

import "slices"

// run is what a search has yet to try of a group.
type run struct {
	clauses []*Clause
	from    *group // nil for a clause that is alone with its key
}

// search is the state of one pass over a predicate's clauses. An index keeps
// the clauses without a key apart, so there may be several runs to merge. Each
// starts with a candidate, and the search's own run with the earliest.
type search struct {
	run
	others     []run
	generation uint64
	// found is what a builtin does with a matching clause. It is nil for a call.
	found func(*Call, *Clause) bool
}

// keyedArguments returns the arguments of a goal that indexing looks at.
func (m *Machine) keyedArguments(p *Predicate, arguments address) span {
	if m.NoIndexing {
		return span{arguments, arguments}
	}
	return span{arguments, arguments + register(p.Functor.Arity())}
}

// begin starts s on the clauses of p. The next search overwrites s.others.
func (m *Machine) begin(s *search, p *Predicate, goal span) {
	s.run = run{p.clauses.all(), &p.clauses}
	if p.clauses.indexes != nil && !m.NoIndexing {
		m.indexer.runs = m.indexer.runs[:0]
		s.run = m.narrow(&p.clauses, goal)
		s.others = m.indexer.runs
	}
	m.skip(&s.run, goal, s.generation)
	for i := range s.others {
		m.skip(&s.others[i], goal, s.generation)
	}
	s.takeEarliest()
}

// advance moves s on to its next candidate. It has no clauses if there is none.
func (m *Machine) advance(s *search, goal span) {
	s.clauses = s.clauses[1:]
	m.skip(&s.run, goal, s.generation)
	s.takeEarliest()
}

func (s *search) takeEarliest() {
	for i, other := range s.others {
		if len(other.clauses) > 0 && (len(s.clauses) == 0 || other.clauses[0].order < s.clauses[0].order) {
			s.run, s.others[i] = other, s.run
		}
	}
}

// runs returns all that s has yet to try.
func (s *search) runs() []run { return append(slices.Clip(s.others), s.run) }

// copyFrom makes s a copy of another search, in the room that it has.
func (s *search) copyFrom(other *search) {
	s.run, s.generation, s.found = other.run, other.generation, other.found
	s.others = s.others[:0]
	if len(other.others) > 0 {
		s.others = append(s.others, other.others...)
	}
}

// MatchClauses unifies head and body with each clause of p in turn, and then
// succeeds if found does. It replaces the call's first two arguments by head and
// body. What Retry says of resume holds for found.
func (c *Call) MatchClauses(p *Predicate, head, body Cell, found func(*Call, *Clause) bool) bool {
	c.ReplaceArg(0, head)
	c.ReplaceArg(1, body)
	c.live = max(c.live, 2)
	return c.startSearch(p, argumentsOf(head), found)
}

// Candidates returns the clauses of p whose heads do not clash with head. All
// that unify with it are among them.
func (m *Machine) Candidates(p *Predicate, head Cell) (clauses []*Clause) {
	goal := m.keyedArguments(p, argumentsOf(head))
	s := search{generation: m.generation}
	for m.begin(&s, p, goal); len(s.clauses) > 0; m.advance(&s, goal) {
		clauses = append(clauses, s.clauses[0])
	}
	return clauses
}

// EraseMatching erases every clause of p whose head unifies with head.
func (m *Machine) EraseMatching(p *Predicate, head Cell) {
	goal := m.keyedArguments(p, argumentsOf(head))
	s := search{generation: m.generation}
	m.begin(&s, p, goal)
	s.others = slices.Clone(s.others) // a watcher may search
	for ; len(s.clauses) > 0; m.advance(&s, goal) {
		mark := m.Mark()
		matches := m.unifyClause(s.clauses[0], goal.at, 0)
		m.Undo(mark)
		if matches {
			m.Erase(s.clauses[0])
		}
	}
}

func (c *Call) startSearch(p *Predicate, arguments address, found func(*Call, *Clause) bool) bool {
	if c.watcher != nil {
		c.noteRead(p, arguments)
	}
	goal := c.keyedArguments(p, arguments)
	s := search{generation: c.generation, found: found}
	c.begin(&s, p, goal)
	if len(s.clauses) == 0 {
		return false
	}
	clause := s.clauses[0]
	if c.hasMore(&s, goal) {
		c.pushRedo().search.copyFrom(&s)
	}
	return c.tryClause(clause, goal, found)
}

// resumeSearch goes on with s where it lies, in its redo.
func (c *Call) resumeSearch(s *search) bool {
	clause, arguments := s.clauses[0], register(0)
	if s.found != nil {
		arguments = argumentsOf(c.Arg(0))
	} else {
		clause.Predicate.searches.count++
	}
	goal := c.keyedArguments(clause.Predicate, arguments)
	if !c.hasMore(s, goal) {
		c.dropRedo()
	}
	return c.tryClause(clause, goal, s.found)
}

// hasMore looks ahead, so that the last candidate leaves no choice point.
func (m *Machine) hasMore(s *search, goal span) bool {
	if len(s.clauses) == 1 && len(s.others) == 0 {
		return false
	}
	m.advance(s, goal)
	return len(s.clauses) > 0
}

func (c *Call) tryClause(clause *Clause, goal span, found func(*Call, *Clause) bool) bool {
	switch {
	case found != nil:
		return c.unifyClause(clause, goal.at, c.Arg(1)) && found(c, clause)
	case clause.IsFact():
		return c.unifyClause(clause, goal.at, 0) && c.covered(clause)
	}
	if !c.isFleeting(clause) {
		if code := c.codeOf(clause); code != nil {
			c.pc = code.start
			return true
		}
	}
	body := c.NewVar()
	if !c.unifyClause(clause, goal.at, body) {
		return false
	}
	c.interpret(clause.Predicate.Module, body, c.cutBarrier)
	return c.covered(clause)
}

// unifyClause unifies a clause's head with the goal whose arguments are given,
// and its body with body unless that is 0.
func (m *Machine) unifyClause(c *Clause, arguments address, body Cell) bool {
	arity := c.Predicate.Functor.Arity()
	first := int(c.arguments() / cellSize)
	var start address // where the copy of the clause is, once one is needed
	if !c.IsFact() {
		start = m.loadCells(c.cells)
	}
	for i := range arity {
		wanted, stored := m.mem.deref(m.mem.get(arguments+register(i))), c.cells[first+i]
		if stored.isPointer() {
			if start == 0 {
				start = m.loadCells(c.cells)
			}
			stored = m.mem.deref(stored + start)
		} else if wanted.IsVar() {
			m.bind(wanted, stored)
			continue
		}
		if wanted != stored && !m.unify(wanted, stored, m.occursCheck) {
			return false
		}
	}
	if c.IsFact() {
		return body == 0 || m.Unify(body, True)
	}
	return body == 0 || m.Unify(body, start+cellSize)
}
