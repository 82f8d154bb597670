package load

// A rule Head, Guard => Body applies only to a goal that is an instance of Head,
// and commits once Guard holds. It becomes an ordinary clause whose head binds
// nothing.

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/syntax"
)

var functorMatchingRule = engine.StaticFunctor("=>", 2)

// hasMatchingRules reports whether => has that meaning in a module. It does not
// once a program has declared it as an operator of its own.
func hasMatchingRules(m *engine.Machine, module *engine.Module) bool {
	return syntax.Operators(m, module).IsPredefined("=>")
}

func translateMatchingRule(m *engine.Machine, rule engine.Cell) engine.Cell {
	argument.MustBeAcyclic(m, rule)
	pattern, body := m.ArgOf(rule, 0), m.Compound(engine.FunctorAnd, m.Atom("!"), m.ArgOf(rule, 1))
	if m.FunctorOf(pattern) == engine.FunctorAnd {
		pattern, body = m.ArgOf(pattern, 0), m.Compound(engine.FunctorAnd, m.ArgOf(pattern, 1), body)
	}
	var tests []engine.Cell
	var postponed [][2]engine.Cell
	seen := map[engine.Cell]bool{}
	// skeleton keeps the new variables of a term, and postpones its other arguments.
	skeleton := func(term engine.Cell) engine.Cell {
		arguments := m.AppendArgs(nil, term)
		for i, argument := range arguments {
			if !argument.IsVar() || seen[argument] {
				arguments[i] = m.NewVar()
				postponed = append(postponed, [2]engine.Cell{arguments[i], argument})
			}
			seen[argument] = true
		}
		return m.Compound(m.FunctorOf(term), arguments...)
	}
	head := skeleton(m.MustCallable(pattern))
	for i := 0; i < len(postponed); i++ {
		if variable, part := postponed[i][0], postponed[i][1]; part.IsCompound() {
			tests = append(tests, m.Term("nonvar", variable), m.Compound(engine.FunctorEquals, variable, skeleton(part)))
		} else {
			// A repeated variable must first be bound, by a part that is further on.
			body = m.Compound(engine.FunctorAnd, m.Term("==", variable, part), body)
		}
	}
	for i := len(tests) - 1; i >= 0; i-- {
		body = m.Compound(engine.FunctorAnd, tests[i], body)
	}
	return m.Compound(engine.FunctorRule, head, body)
}

// closeMatchingRules makes it an error when none of a predicate's rules applies.
func (l *Loader) closeMatchingRules() {
	m := l.m
	for p, state := range l.progress {
		if state.matches && !p.IsDynamic() && !IsMultifile(m, p) {
			l.attempt(func() {
				head := m.Compound(p.Functor)
				problem := m.Compound(engine.FunctorError, m.Term("existence_error", m.Atom("matching_rule"), head))
				m.AddClause(p, head, m.Term("throw", problem), state.latest)
			})
		}
	}
}
