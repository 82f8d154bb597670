// Package dcg translates grammar rules. Each part of a rule's body becomes a goal
// that relates two lists: the tokens before that part, and those left after it.
//
//	greeting --> [hello], name.
//	greeting([hello|S1], S) :- name(S1, S).
//
// Terminals at the start of a body move into the head, where indexing can pick
// the rule by its first token. Nothing is ever unified ahead of a cut or a
// goal in braces, so the translation is steadfast.
package dcg

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/textform"
)

// The names that have a meaning in a grammar rule.
var (
	FunctorRule    = engine.StaticFunctor("-->", 2)
	FunctorBraces  = engine.StaticFunctor("{}", 1)
	functorPhrase  = engine.StaticFunctor("phrase", 3)
	AtomBraces     = engine.StaticAtom("{}")
	atomGrammarCut = engine.StaticAtom("!")
)

// TranslateRule returns the clause for Head --> Body.
func TranslateRule(m *engine.Machine, rule engine.Cell) engine.Cell {
	argument.MustBeAcyclic(m, rule)
	head, body := m.ArgOf(rule, 0), m.ArgOf(rule, 1)
	before, after := m.NewVar(), m.NewVar()
	rest, pushback := after, engine.Cell(0)
	if m.FunctorOf(head) == engine.FunctorAnd {
		rest = m.NewVar()
		pushback = translatePushback(m, m.ArgOf(head, 1), after, rest)
		head = m.ArgOf(head, 0)
	}
	head = translateHead(m, head, before, after)
	for body != 0 {
		first, others := body, engine.Cell(0)
		if m.FunctorOf(body) == engine.FunctorAnd {
			first, others = m.ArgOf(body, 0), m.ArgOf(body, 1)
		}
		if !isTerminals(m, first) {
			break
		}
		next := rest
		if others != 0 {
			next = m.NewVar()
		}
		m.Unify(before, terminals(m, first, next))
		before, body = next, others
	}
	switch {
	case body == 0 && pushback == 0:
		return head
	case body == 0:
		body = pushback
	case pushback == 0:
		body = TranslateBody(m, body, before, rest)
	default:
		body = conjoin(m, TranslateBody(m, body, before, rest), pushback)
	}
	return m.Compound(engine.FunctorRule, head, body)
}

// translatePushback returns the goal that puts tokens back in front of rest. The
// standard allows only a list, and SWI-Prolog any body that describes one.
func translatePushback(m *engine.Machine, tokens, after, rest engine.Cell) engine.Cell {
	if m.ISO {
		return m.Compound(engine.FunctorEquals, after, terminals(m, tokens, rest))
	}
	return TranslateBody(m, tokens, after, rest)
}

func translateHead(m *engine.Machine, head, before, after engine.Cell) engine.Cell {
	module, plain := m.StripModule(nil, head)
	if !IsNonterminal(m, m.MustCallable(plain)) {
		m.PermissionError("define", "dcg_nonterminal", plain)
	}
	head = argument.WithArguments(m, plain, before, after)
	if module != nil {
		return m.Qualify(module, head)
	}
	return head
}

func isTerminals(m *engine.Machine, c engine.Cell) bool {
	return c.IsCons() && !isOpenList(m, c) || c == engine.Nil || m.IsString(c)
}

// isOpenList reports whether c is terminals such as [a|More], whose number is
// known only when the rule runs. The standard has none.
func isOpenList(m *engine.Machine, c engine.Cell) bool {
	_, end := m.SkipList(c)
	return c.IsCons() && end.IsVar() && !m.ISO
}

// IsNonterminal reports whether c stands for a call with two more arguments.
func IsNonterminal(m *engine.Machine, c engine.Cell) bool {
	switch m.FunctorOf(c) {
	case 0, engine.FunctorCons, engine.FunctorAnd, engine.FunctorOr, engine.FunctorBar, engine.FunctorIf, engine.FunctorSoftIf,
		engine.FunctorNot, engine.FunctorQualified, FunctorBraces:
		return false
	}
	return c != engine.Nil && c != AtomBraces && c != atomGrammarCut
}

// terminals returns the tokens of a list or string, followed by tail.
func terminals(m *engine.Machine, c, tail engine.Cell) engine.Cell {
	if m.IsString(c) {
		return textform.CodeList(m, m.StringValue(c), tail)
	}
	return m.ListWithTail(m.MustList(c), tail)
}

// TranslateBody returns the goal for a grammar body. It builds the goal from the
// top down, leaving a variable as a hole for each part still to be translated.
func TranslateBody(m *engine.Machine, body, before, after engine.Cell) engine.Cell {
	// A part knows the goal that comes next, if any, so that conjunctions nest
	// to the right, as in a clause that a person would write.
	type part struct{ body, before, after, next, hole engine.Cell }
	var parts []part
	laterThen := func(body, before, after, next engine.Cell) engine.Cell {
		parts = append(parts, part{body, before, after, next, m.NewVar()})
		return parts[len(parts)-1].hole
	}
	later := func(body, before, after engine.Cell) engine.Cell { return laterThen(body, before, after, 0) }
	whole := later(body, before, after)
	for len(parts) > 0 {
		p := parts[len(parts)-1]
		parts = parts[:len(parts)-1]
		consumingNothing := func(goal engine.Cell) engine.Cell {
			p.next = conjoin(m, m.Compound(engine.FunctorEquals, p.after, p.before), p.next)
			return goal
		}
		var goal engine.Cell
		switch f := m.FunctorOf(p.body); {
		case p.body.IsVar():
			goal = m.Compound(functorPhrase, p.body, p.before, p.after)
		case isTerminals(m, p.body):
			goal = m.Compound(engine.FunctorEquals, p.before, terminals(m, p.body, p.after))
		case isOpenList(m, p.body):
			goal = m.Compound(engine.FunctorQualified, m.Atom("lists"), m.Term("append", p.body, p.after, p.before))
		case f == engine.FunctorAnd:
			middle := m.NewVar()
			second := laterThen(m.ArgOf(p.body, 1), middle, p.after, p.next)
			goal, p.next = laterThen(m.ArgOf(p.body, 0), p.before, middle, second), 0
		case f == engine.FunctorIf || f == engine.FunctorSoftIf:
			middle := m.NewVar()
			goal = m.Compound(f, later(m.ArgOf(p.body, 0), p.before, middle), later(m.ArgOf(p.body, 1), middle, p.after))
		case f == engine.FunctorOr || f == engine.FunctorBar:
			goal = m.Compound(engine.FunctorOr, later(m.ArgOf(p.body, 0), p.before, p.after), later(m.ArgOf(p.body, 1), p.before, p.after))
		case f == engine.FunctorNot:
			goal = consumingNothing(m.Compound(f, later(m.ArgOf(p.body, 0), p.before, m.NewVar())))
		case f == engine.FunctorQualified:
			goal = m.Compound(f, m.ArgOf(p.body, 0), later(m.ArgOf(p.body, 1), p.before, p.after))
		case f == FunctorBraces:
			goal = consumingNothing(m.ArgOf(p.body, 0))
		case p.body == atomGrammarCut:
			goal = consumingNothing(p.body)
		case p.body == AtomBraces:
			goal = consumingNothing(engine.True)
		default:
			goal = argument.WithArguments(m, m.MustCallable(p.body), p.before, p.after)
		}
		m.Unify(p.hole, conjoin(m, goal, p.next))
	}
	return m.Deref(whole)
}

// conjoin returns the goals of a conjunction followed by next, which may be 0 for none.
func conjoin(m *engine.Machine, goals, next engine.Cell) engine.Cell {
	if next == 0 {
		return goals
	}
	var leading []engine.Cell
	for ; m.FunctorOf(goals) == engine.FunctorAnd; goals = m.ArgOf(goals, 1) {
		leading = append(leading, m.ArgOf(goals, 0))
	}
	goals = m.Compound(engine.FunctorAnd, goals, next)
	for _, goal := range slices.Backward(leading) {
		goals = m.Compound(engine.FunctorAnd, goal, goals)
	}
	return goals
}
