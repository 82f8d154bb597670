package builtins

// Grammar rules. Each part of a rule's body becomes a goal that relates two
// lists: the tokens before that part, and those left after it.
//
//	greeting --> [hello], name.
//	greeting([hello|S1], S) :- name(S1, S).
//
// Terminals at the start of a body move into the head, where indexing can pick
// the rule by its first token. Nothing is ever unified ahead of a cut or a
// goal in braces, so the translation is steadfast.

import (
	"slices"

	"gprolog/engine"
)

var (
	functorGrammarRule = engine.StaticFunctor("-->", 2)
	functorBar         = engine.StaticFunctor("|", 2)
	functorBraces      = engine.StaticFunctor("{}", 1)
	functorPhrase      = engine.StaticFunctor("phrase", 3)
	atomBraces         = engine.StaticAtom("{}")
	atomGrammarCut     = engine.StaticAtom("!")
)

// translateRule returns the clause for Head --> Body.
func translateRule(m *engine.Machine, rule engine.Cell) engine.Cell {
	mustBeAcyclic(m, rule)
	head, body := m.ArgOf(rule, 0), m.ArgOf(rule, 1)
	before, after := m.NewVar(), m.NewVar()
	rest, pushback := after, engine.Cell(0)
	if m.FunctorOf(head) == engine.FunctorAnd {
		rest = m.NewVar()
		pushback = m.Compound(engine.FunctorEquals, after, terminals(m, m.ArgOf(head, 1), rest))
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
		body = translateBody(m, body, before, rest)
	default:
		body = conjoin(m, translateBody(m, body, before, rest), pushback)
	}
	return m.Compound(engine.FunctorRule, head, body)
}

func translateHead(m *engine.Machine, head, before, after engine.Cell) engine.Cell {
	module, plain := m.StripModule(nil, head)
	if !isNonterminal(m, m.MustCallable(plain)) {
		m.PermissionError("define", "dcg_nonterminal", plain)
	}
	if head = withArguments(m, plain, before, after); module != nil {
		return m.Qualify(module, head)
	}
	return head
}

func isTerminals(m *engine.Machine, c engine.Cell) bool {
	return c.IsCons() || c == engine.Nil || m.IsString(c)
}

// isNonterminal reports whether c stands for a call with two more arguments.
func isNonterminal(m *engine.Machine, c engine.Cell) bool {
	switch m.FunctorOf(c) {
	case 0, engine.FunctorCons, engine.FunctorAnd, engine.FunctorOr, functorBar, engine.FunctorIf, engine.FunctorSoftIf,
		engine.FunctorNot, engine.FunctorQualified, functorBraces:
		return false
	}
	return c != engine.Nil && c != atomBraces && c != atomGrammarCut
}

// terminals returns the tokens of a list or string, followed by tail.
func terminals(m *engine.Machine, c, tail engine.Cell) engine.Cell {
	if m.IsString(c) {
		return codeList(m, m.StringValue(c), tail)
	}
	return m.ListWithTail(m.MustList(c), tail)
}

// translateBody returns the goal for a grammar body. It builds the goal from the
// top down, leaving a variable as a hole for each part still to be translated.
func translateBody(m *engine.Machine, body, before, after engine.Cell) engine.Cell {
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
		case f == engine.FunctorAnd:
			middle := m.NewVar()
			second := laterThen(m.ArgOf(p.body, 1), middle, p.after, p.next)
			goal, p.next = laterThen(m.ArgOf(p.body, 0), p.before, middle, second), 0
		case f == engine.FunctorIf || f == engine.FunctorSoftIf:
			middle := m.NewVar()
			goal = m.Compound(f, later(m.ArgOf(p.body, 0), p.before, middle), later(m.ArgOf(p.body, 1), middle, p.after))
		case f == engine.FunctorOr || f == functorBar:
			goal = m.Compound(engine.FunctorOr, later(m.ArgOf(p.body, 0), p.before, p.after), later(m.ArgOf(p.body, 1), p.before, p.after))
		case f == engine.FunctorNot:
			goal = consumingNothing(m.Compound(f, later(m.ArgOf(p.body, 0), p.before, m.NewVar())))
		case f == engine.FunctorQualified:
			goal = m.Compound(f, m.ArgOf(p.body, 0), later(m.ArgOf(p.body, 1), p.before, p.after))
		case f == functorBraces:
			goal = consumingNothing(m.ArgOf(p.body, 0))
		case p.body == atomGrammarCut:
			goal = consumingNothing(p.body)
		case p.body == atomBraces:
			goal = consumingNothing(engine.True)
		default:
			goal = withArguments(m, m.MustCallable(p.body), p.before, p.after)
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

func phrase(c *engine.Call) bool {
	module, body := c.StripModule(c.Context(), c.Arg(0))
	before, after := c.Arg(1), engine.Nil
	if c.Arity() == 3 {
		after = c.Arg(2)
	}
	if body.IsVar() {
		c.InstantiationError()
	}
	// Looking at one cell keeps a parser that calls phrase/3 at each token linear.
	for _, list := range [...]engine.Cell{before, after} {
		if c.ISO {
			c.MustPartialList(list)
		} else if !list.IsVar() && !list.IsCons() && list != engine.Nil {
			c.TypeError("list", list)
		}
	}
	if isNonterminal(c.Machine, body) {
		return c.Become(module, withArguments(c.Machine, body, before, after))
	}
	mustBeAcyclic(c.Machine, body)
	return c.Become(module, translateBody(c.Machine, body, before, after))
}

func init() {
	declare("Grammar rules", []engine.Builtin{
		{
			Head:    "phrase(:Body, ?List)",
			Doc:     "The grammar body Body describes all of List.",
			Example: "?- phrase(([the], ([cat] ; [dog])), Words).\nWords = [the, cat] ;\nWords = [the, dog].",
			Run:     phrase,
		},
		{
			Head:    "phrase(:Body, ?List, ?Rest)",
			Doc:     "The grammar body Body describes the start of List, and Rest is what follows.",
			Example: "?- phrase([the], [the, cat], Rest).\nRest = [cat].",
			Run:     phrase,
		},
		{
			Head:    "dcg_translate_rule(+Rule, -Clause)",
			Doc:     "Clause is what the grammar rule Head --> Body stands for.",
			Example: "?- dcg_translate_rule((pet --> [cat]), pet(Words, [])).\nWords = [cat].",
			Run: func(c *engine.Call) bool {
				return c.FunctorOf(c.Arg(0)) == functorGrammarRule && c.UnifyArg(1, translateRule(c.Machine, c.Arg(0)))
			},
		},
	})
}
