package engine

// Coverage must not slow a test suite as observing would. So clauses are compiled
// as usual, but with one more goal at the start of the body.

var functorCover = StaticFunctor("$cover", 1)

type coverage struct {
	used    func(*Clause)
	clauses []*Clause // by the number in their '$cover'/1; nil once reported
}

// Cover has used called, at least once, for each clause of a program that is
// entered from now on: its head has matched a goal. A nil used ends that.
func (m *Machine) Cover(used func(*Clause)) {
	m.coverage = nil
	if used != nil {
		m.coverage = &coverage{used: used}
	}
	m.recompile()
}

// coverageGoal returns the goal to compile before the body of a clause, or 0.
func (m *Machine) coverageGoal(clause *Clause) Cell {
	if m.coverage == nil || clause.Origin == nil || clause.Predicate.Module.Library {
		return 0
	}
	term := m.Compound(functorCover, SmallInt(len(m.coverage.clauses)))
	m.coverage.clauses = append(m.coverage.clauses, clause)
	return term
}

// covered notes the use of a clause that has no compiled code, and returns true.
func (m *Machine) covered(clause *Clause) bool {
	if m.coverage != nil {
		m.coverage.used(clause)
	}
	return true
}

// cover is '$cover'(Number).
func cover(c *Call) bool {
	if n := c.IntArg(0); c.coverage != nil && 0 <= n && n < len(c.coverage.clauses) && c.coverage.clauses[n] != nil {
		c.covered(c.coverage.clauses[n])
		c.coverage.clauses[n] = nil
	}
	return true
}
