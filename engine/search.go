package engine

// Dynamic and very large predicates have no compiled choice of clause. A call
// takes the candidates from an index and looks through them; clause/2 and
// retract/1 do the same for any predicate.

// search is the state of one pass over a predicate's clauses.
type search struct {
	clauses    []*Clause // the first is known to be a candidate
	generation uint64
	// found is what a builtin does with a matching clause. It is nil for a call.
	found func(*Call, *Clause) bool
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

// EraseMatching erases every clause of p whose head unifies with head.
func (m *Machine) EraseMatching(p *Predicate, head Cell) {
	goal := m.keyedArguments(p, argumentsOf(head))
	for rest := m.candidates(p, goal); ; rest = rest[1:] {
		if rest = m.skip(rest, goal, m.generation); len(rest) == 0 {
			return
		}
		mark := m.Mark()
		matches := m.unifyClause(rest[0], goal.at, 0)
		if m.Undo(mark); matches {
			m.Erase(rest[0])
		}
	}
}

func (c *Call) startSearch(p *Predicate, arguments address, found func(*Call, *Clause) bool) bool {
	goal := c.keyedArguments(p, arguments)
	clauses := c.skip(c.candidates(p, goal), goal, c.generation)
	return len(clauses) > 0 && c.tryClause(search{clauses, c.generation, found}, goal)
}

func (c *Call) resumeSearch(s search) bool {
	arguments := register(0)
	if s.found != nil {
		arguments = argumentsOf(c.Arg(0))
	}
	return c.tryClause(s, c.keyedArguments(s.clauses[0].Predicate, arguments))
}

// tryClause tries the first clause of s. It looks ahead, so that the last
// candidate leaves no choice point.
func (c *Call) tryClause(s search, goal span) bool {
	clause := s.clauses[0]
	if len(s.clauses) > 1 {
		if s.clauses = c.skip(s.clauses[1:], goal, s.generation); len(s.clauses) > 0 {
			c.pushRedo().search = s
		}
	}
	switch {
	case s.found != nil:
		return c.unifyClause(clause, goal.at, c.Arg(1)) && s.found(c, clause)
	case clause.IsFact():
		return c.unifyClause(clause, goal.at, 0) && c.covered(clause)
	}
	if code := c.codeOf(clause); code != nil {
		c.pc = code.start
		return true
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
	first := int(argumentsOf(c.cells[0]) / cellSize)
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
