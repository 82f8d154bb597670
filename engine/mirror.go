package engine

// A meta-interpreter calls clause/2 on the same predicates again and again. So a
// predicate that has stopped changing gets a mirror: a compiled predicate with
// one fact for each of its clauses, whose last argument is the body.

// UnifyClauses is clause/2: it unifies head and body with each clause of p in
// turn. Return its result at once.
func (c *Call) UnifyClauses(p *Predicate, head, body Cell) bool {
	if p.mirror == nil || p.mirror.dispatch == nil {
		if p.inspections.isDue() && c.isWorthCompiling(p, p.inspections) && p.Functor.Arity() < MaxPredicateArity {
			c.makeMirror(p)
		}
		return c.MatchClauses(p, head, body, func(*Call, *Clause) bool { return true })
	}
	end := register(p.Functor.Arity())
	for at, from := register(0), argumentsOf(head); at < end; at += cellSize {
		c.mem.set(at, c.mem.get(from+at))
	}
	c.mem.set(end, body)
	c.pc = p.mirror.dispatch.Entry
	return true
}

func (m *Machine) makeMirror(p *Predicate) {
	if p.mirror == nil {
		p.mirror = &Predicate{Module: m.System, Functor: NewFunctor(p.Functor.Name(), p.Functor.Arity()+1), dynamic: true}
	}
	if p.mirror.ClauseCount() > 0 {
		return // it has been made, and was too large to compile
	}
	for clause := range p.Clauses() {
		m.WithClause(clause, func(head, body address) {
			m.addClause(p.mirror, m.Compound(p.mirror.Functor, append(m.AppendArgs(nil, m.Deref(head)), m.Deref(body))...), True, false)
		})
	}
	m.compileDispatch(p.mirror)
}

func (m *Machine) clearMirror(p *Predicate) {
	p.inspections = demand{}
	if p.mirror != nil {
		m.invalidate(p.mirror)
		for fact := range p.mirror.Clauses() {
			m.Erase(fact)
		}
	}
}
