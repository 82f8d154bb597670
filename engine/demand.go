package engine

// A small static predicate is compiled at its first call. Any other is searched, until that
// has gone on, with no change to its clauses, for about as long as compiling will take.

const (
	// SmallPredicate is the most clauses with which a static predicate is compiled at once.
	SmallPredicate = 200
	// Past largePredicate clauses, only a table of facts is compiled.
	largePredicate = 5000

	// The costs of compiling, in clauses tried.
	baseCost, costOfClause, costOfArgument = 1000, 500, 4
)

// demand counts the clauses of a predicate that have been tried, and the searches.
type demand struct{ count, reviewed int }

// isDue counts one more, and reports whether it is time to think about compiling.
func (d *demand) isDue() bool {
	d.count++
	if d.count < baseCost+2*d.reviewed {
		return false
	}
	d.reviewed = d.count
	return true
}

// isFleeting reports whether a rule has only just been asserted, where many have come and
// gone. It is then interpreted. Any other is compiled, so that an error can name it.
func (m *Machine) isFleeting(rule *Clause) bool {
	const many, few = 100, 16
	p := rule.Predicate
	if rule.code != nil || p.erasedCode < many || rule.Origin != nil {
		return false
	}
	return p.searches.count < few && int64(m.changes)-max(rule.order, -rule.order) < few
}

func (m *Machine) isWatched(p *Predicate) bool { return m.watcher != nil && p.dynamic }

func (m *Machine) isWorthCompiling(p *Predicate, d demand) bool {
	return d.count >= costOfClause*p.ClauseCount() && p.ClauseCount() <= largePredicate && !m.isWatched(p)
}

// review compiles p if it is time. A table that so many calls cannot use gives way to a decision tree.
func (m *Machine) review(p *Predicate) {
	if p.dispatch == nil {
		if rows := m.rowsOf(p); rows != nil {
			m.invalidate(p)
			p.dispatch = m.install(p, m.config.Compiler.Facts(m, p, rows))
			return
		}
	}
	if hasTree := p.dispatch != nil && p.dispatch.uses != nil; !hasTree && m.isWorthCompiling(p, p.searches) {
		m.invalidate(p)
		m.compileDispatch(p)
	}
}

func (m *Machine) searchOrCompile(p *Predicate) bool {
	if p.searches.isDue() {
		m.review(p)
	}
	if clauses := p.clauses.all(); len(clauses) == 1 && clauses[0].hasCode() && m.watcher == nil {
		m.pc = clauses[0].code.start // there is nothing to choose
		return true
	}
	return m.call.startSearch(p, register(0), nil)
}
