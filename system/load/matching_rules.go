package load

// A rule Head, Guard => Body applies only to a goal that is an instance of Head,
// and commits once Guard holds. It becomes an ordinary clause whose head binds
// nothing. After a predicate's rules stands a clause that raises an error.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/syntax"
)

var (
	functorMatchingRule = engine.StaticFunctor("=>", 2)
	functorNonvar       = engine.StaticFunctor("nonvar", 1)
	functorIdentical    = engine.StaticFunctor("==", 2)
)

// isMatchingRule reports whether c is a rule written with =>. It is a plain fact
// once a program has declared => as an operator of its own.
func isMatchingRule(m *engine.Machine, module *engine.Module, c engine.Cell) bool {
	return m.FunctorOf(c) == functorMatchingRule && syntax.Operators(m, module).IsPredefined("=>")
}

// ordinaryClause returns a clause as the engine takes it, with its module, and
// reports whether it was written with =>.
func ordinaryClause(m *engine.Machine, module *engine.Module, clause engine.Cell) (*engine.Module, engine.Cell, bool) {
	module, clause = m.StripModule(module, clause)
	if !isMatchingRule(m, module, clause) {
		return module, clause, false
	}
	return module, translateMatchingRule(m, module, clause), true
}

// Assert is Machine.Assert for a clause that may be written with =>.
func Assert(m *engine.Machine, module *engine.Module, clause engine.Cell, atFront bool) *engine.Clause {
	module, clause, matches := ordinaryClause(m, module, clause)
	added := m.Assert(module, clause, atFront)
	if matches {
		closeRules(m, added.Predicate, nil)
	}
	return added
}

// RetractAll is Machine.EraseMatching for a predicate that may be written with =>.
func RetractAll(m *engine.Machine, p *engine.Predicate, head engine.Cell) {
	noMatch := Declared(m, p).noMatch
	if noMatch == nil || noMatch.IsErased() {
		m.EraseMatching(p, head)
		return
	}
	for _, rule := range slices.Collect(p.Clauses()) {
		if rule != noMatch && unifiesWithPattern(m, head, rule) {
			m.Erase(rule)
		}
	}
	if p.ClauseCount() == 1 {
		m.Erase(noMatch)
	}
}

// unifiesWithPattern reports whether a goal unifies with the head that a rule was
// written with, which it puts together again from pattern.tests. It binds nothing.
func unifiesWithPattern(m *engine.Machine, goal engine.Cell, rule *engine.Clause) (unifies bool) {
	m.WithClause(rule, func(head, body engine.Cell) {
		defer m.Undo(m.Mark())
		unifies = m.Unify(m.Deref(head), goal)
		for _, test := range conjuncts(m, m.Deref(body)) {
			switch m.FunctorOf(test) {
			case functorNonvar:
			case engine.FunctorEquals, functorIdentical:
				unifies = unifies && m.Unify(m.ArgOf(test, 0), m.ArgOf(test, 1))
			default:
				return
			}
		}
	})
	return unifies
}

// AddClause expands a clause as the loader would, and appends it to its predicate.
func AddClause(m *engine.Machine, module *engine.Module, clause engine.Cell, origin *engine.Origin) {
	module, clause, matches := ordinaryClause(m, module, expander{m, module}.clause(clause))
	p, head, body := m.SplitClause(module, clause)
	m.AddClause(p, head, body, origin)
	if matches {
		closeRules(m, p, origin)
	} else {
		reopenRules(m, p)
	}
}

func translateMatchingRule(m *engine.Machine, module *engine.Module, rule engine.Cell) engine.Cell {
	argument.MustBeAcyclic(m, rule)
	written := conjuncts(m, m.ArgOf(rule, 0))
	home, head := m.StripModule(module, written[0])
	p := pattern{Machine: m, seen: map[engine.Cell]bool{}}
	head = p.skeleton(m.MustCallable(head))
	guard := p.takeUnifications(head, written[1:])
	goals := append(slices.Concat(p.tests(), guard), m.Atom("!"))
	body := m.ArgOf(rule, 1)
	for _, goal := range slices.Backward(goals) {
		body = m.Compound(engine.FunctorAnd, goal, body)
	}
	if home != module {
		head = m.Qualify(home, head)
	}
	return m.Compound(engine.FunctorRule, head, body)
}

func conjuncts(m *engine.Machine, c engine.Cell) (parts []engine.Cell) {
	for ; m.FunctorOf(c) == engine.FunctorAnd; c = m.ArgOf(c, 1) {
		parts = append(parts, m.ArgOf(c, 0))
	}
	return append(parts, c)
}

// A pattern is a head that is being turned into tests.
type pattern struct {
	*engine.Machine
	seen map[engine.Cell]bool
	// postponed pairs a variable with the part of the pattern that it must match.
	postponed [][2]engine.Cell
}

// skeleton keeps the new variables of a term, and postpones its other arguments.
func (p *pattern) skeleton(term engine.Cell) engine.Cell {
	arguments := p.AppendArgs(nil, term)
	for i, part := range arguments {
		if !part.IsVar() || p.seen[part] {
			arguments[i] = p.NewVar()
			p.postponed = append(p.postponed, [2]engine.Cell{arguments[i], part})
		}
		p.seen[part] = true
	}
	return p.Compound(p.FunctorOf(term), arguments...)
}

// takeUnifications makes each Argument = Term that starts a guard a part of the
// pattern, so that it binds nothing either. It returns the rest of the guard.
func (p *pattern) takeUnifications(head engine.Cell, guard []engine.Cell) []engine.Cell {
	arguments := p.AppendArgs(nil, head)
	for ; len(guard) > 0; guard = guard[1:] {
		if guard[0] == engine.True {
			continue
		}
		if p.FunctorOf(guard[0]) != engine.FunctorEquals {
			break
		}
		variable, part := p.ArgOf(guard[0], 0), p.ArgOf(guard[0], 1)
		if part.IsVar() {
			variable, part = part, variable
		}
		if part.IsVar() || !slices.Contains(arguments, variable) {
			break
		}
		p.postponed = append(p.postponed, [2]engine.Cell{variable, part})
	}
	return guard
}

// tests returns the goals that match the postponed parts. Comparisons come last,
// since a repeated variable may be bound by a part that is further on.
func (p *pattern) tests() []engine.Cell {
	var shapes, comparisons []engine.Cell
	for i := 0; i < len(p.postponed); i++ {
		variable, part := p.postponed[i][0], p.postponed[i][1]
		if part.IsCompound() {
			shapes = append(shapes, p.Compound(functorNonvar, variable), p.Compound(engine.FunctorEquals, variable, p.skeleton(part)))
		} else {
			comparisons = append(comparisons, p.Compound(functorIdentical, variable, part))
		}
	}
	return append(shapes, comparisons...)
}

// closeRules moves the clause that raises the error to the end of p, or adds it.
func closeRules(m *engine.Machine, p *engine.Predicate, origin *engine.Origin) {
	reopenRules(m, p)
	head := m.Compound(p.Functor)
	goal := m.QualifyForMessage(p.Module, head)
	problem := m.Compound(engine.FunctorError, m.Term("existence_error", m.Atom("matching_rule"), goal))
	DeclarationOf(m, p).noMatch = m.AddClause(p, head, m.Term("throw", problem), origin)
}

// reopenRules removes that clause, if p has it.
func reopenRules(m *engine.Machine, p *engine.Predicate) {
	if last := Declared(m, p).noMatch; last != nil {
		m.Erase(last)
	}
}
