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
	var keys goalKeys
	keys.read(m, p, argumentsOf(head))
	for _, c := range m.candidates(p, &keys) {
		if !c.IsErased() && keys.admit(c) {
			mark := m.Mark()
			matches := m.unifyClause(c, argumentsOf(head), 0)
			if m.Undo(mark); matches {
				m.Erase(c)
			}
		}
	}
}

func (c *Call) startSearch(p *Predicate, arguments address, found func(*Call, *Clause) bool) bool {
	var keys goalKeys
	keys.read(c.Machine, p, arguments)
	clauses := keys.skip(c.candidates(p, &keys), c.generation)
	return len(clauses) > 0 && c.tryClause(search{clauses, c.generation, found}, &keys)
}

func (c *Call) resumeSearch(s search) bool {
	var keys goalKeys
	arguments := register(0)
	if s.found != nil {
		arguments = argumentsOf(c.Arg(0))
	}
	keys.read(c.Machine, s.clauses[0].Predicate, arguments)
	return c.tryClause(s, &keys)
}

// tryClause tries the first clause of s. It looks ahead, so that the last
// candidate leaves no choice point.
func (c *Call) tryClause(s search, keys *goalKeys) bool {
	clause := s.clauses[0]
	if s.clauses = keys.skip(s.clauses[1:], s.generation); len(s.clauses) > 0 {
		c.pushRedo().search = s
	}
	switch {
	case s.found != nil:
		return c.unifyClause(clause, keys.arguments, c.Arg(1)) && s.found(c, clause)
	case clause.IsFact():
		return c.unifyClause(clause, keys.arguments, 0)
	}
	if code := c.codeOf(clause); code != nil {
		c.pc = code.start
		return true
	}
	body := c.NewVar()
	if !c.unifyClause(clause, keys.arguments, body) {
		return false
	}
	c.interpret(clause.Predicate.Module, body, c.cutBarrier)
	return true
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
