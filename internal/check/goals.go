// A body is flattened into the list of its goals, in the order written. Each
// keeps what the checks need to know about the constructs around it.

package check

import (
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/load"
	"gprolog/term"
)

type goal struct {
	*term.Term
	module *engine.Module
	extra  int // arguments that a caller such as maplist/3 adds

	grammar  bool // it stands where a nonterminal may
	first    bool // nothing runs before it in the clause
	optional bool // the clause can succeed without it
	caught   bool // inside catch/3, where an error may be intended
	delayed  bool // it may run at another time than where it stands

	negation *term.Term   // the nearest \+ or not/1 around it
	scope    *term.Term   // the nearest construct around it that undoes its bindings
	others   *alternative // the branches that run in its place
}

// An alternative is the right-hand branch of a disjunction around a goal.
type alternative struct {
	branch *term.Term
	outer  *alternative
}

func (g *goal) indicator() engine.Indicator { return indicatorOf(g.Term, g.extra) }

// is reports whether g is a plain call of one of the predicates of that arity.
func (g *goal) is(arity int, names ...string) bool {
	return g.extra == 0 && g.IsCallable() && len(g.Args) == arity && slices.Contains(names, g.Text)
}

// reaches reports whether a goal written later can run after g.
func (g *goal) reaches(later *goal) bool {
	for a := g.others; a != nil; a = a.outer {
		if encloses(a.branch, later.Term) {
			return false
		}
	}
	return true
}

func encloses(outer, inner *term.Term) bool {
	return outer.Span.Start <= inner.Span.Start && inner.Span.End <= outer.Span.End
}

func (c *checker) listGoals(cl *clause) {
	if cl.body == nil {
		return
	}
	pending := []goal{{Term: cl.body, module: cl.module, grammar: cl.grammar, first: true}}
	for len(pending) > 0 {
		g := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		g.module, g.Term = c.unqualified(g.module, g.Term)
		if g.module == nil || g.Kind == term.Variable {
			g.Term, g.module = &term.Term{Kind: term.Variable, Span: g.Span}, cl.module
			cl.goals = append(cl.goals, g)
			continue
		}
		parts, isControl := controlParts(g)
		if !isControl {
			if g.grammar && !g.Is("!", 0) {
				g.extra = grammarArguments
			}
			cl.goals = append(cl.goals, g)
			c.noteEffects(&g)
			parts = c.goalArguments(g)
		}
		slices.Reverse(parts)
		pending = append(pending, parts...)
	}
}

// controlParts returns the goals inside a control construct.
func controlParts(g goal) (parts []goal, isControl bool) {
	if g.extra > 0 || g.Kind != term.Compound {
		return nil, false
	}
	left, right := g, g
	left.Term, right.Term = &g.Args[0], &g.Args[len(g.Args)-1]
	switch {
	case g.is(2, ",", "->", "*->"):
		right.first = false
	case g.is(2, ";", "|"):
		left.others, left.optional, right.optional = &alternative{right.Term, g.others}, true, true
		right.first = g.first && !left.Is("->", 2) && !left.Is("*->", 2)
	case g.is(1, `\+`) || g.is(1, "not") && !g.grammar:
		left.negation, left.scope, left.optional = g.Term, g.Term, true
		return []goal{left}, true
	case g.grammar && g.is(1, "{}"):
		left.grammar = false
		return []goal{left}, true
	default:
		return nil, false
	}
	return []goal{left, right}, true
}

// isTerminals reports whether g is a list or a string in a grammar rule.
func (g *goal) isTerminals() bool {
	return g.grammar && (g.Kind == term.String || g.Is(term.Cons, 2) || g.Is(term.Nil, 0) || g.Is("{}", 0))
}

// goalArguments returns the arguments that g will call.
func (c *checker) goalArguments(g goal) []goal {
	if g.Kind != term.Compound || g.isTerminals() {
		return nil
	}
	if g.Is(">>", 2) {
		return lambdaBody(g)
	}
	var parts []goal
	for i, mode := range c.metaModes(&g) {
		if i >= len(g.Args) || mode == notCalled || mode == named {
			continue
		}
		part := g
		part.Term, part.extra, part.grammar, part.first, part.optional = &g.Args[i], int(mode), false, false, true
		switch mode {
		case grammarBody:
			part.extra, part.grammar = 0, true
		case existential:
			part.extra = 0
			for part.Is("^", 2) {
				part.Term = &part.Args[1]
			}
		}
		switch g.Text {
		case "findall", "forall", "bagof", "setof", "aggregate_all":
			part.scope = g.Term
		case "catch":
			part.caught = true
		case "once", "ignore", "call", "time":
		default:
			part.delayed = true
		}
		parts = append(parts, part)
	}
	return parts
}

// lambdaBody returns the body of Parameters>>Body, which gets the arguments that are left over.
func lambdaBody(g goal) []goal {
	parameters := &g.Args[0]
	if parameters.Is("/", 2) {
		parameters = &parameters.Args[1]
	}
	items, tail := parameters.Elements()
	if !tail.Is(term.Nil, 0) {
		return nil
	}
	g.Term, g.extra = &g.Args[1], max(g.extra-len(items), 0)
	g.grammar, g.first, g.optional, g.delayed = false, false, true, true
	return []goal{g}
}

// noteEffects records how a goal may add to the program when it runs.
func (c *checker) noteEffects(g *goal) {
	switch {
	case g.IsCallable() && slices.Contains([]string{"assert", "asserta", "assertz", "retractall", "abolish"}, g.Text):
		if m, head := c.changedHead(g); head == nil {
			c.openWorld = c.openWorld || strings.HasPrefix(g.Text, "assert")
		} else if name, ok := parseIndicator(head); g.Text == "abolish" && ok {
			c.makeDynamic(m, name)
		} else if p := c.resolve(m, indicatorOf(head, 0)); !p.hasClauses() {
			c.makeDynamic(m, indicatorOf(head, 0))
		}
	case g.IsCallable() && strings.HasPrefix(g.Text, "$"): // a private builtin may define anything
		c.openWorld = true
	case g.is(2, "set_prolog_flag") && g.Args[0].Is("unknown", 0), g.is(2, "unknown"):
		c.openWorld = true
	case isLoad(g.Term) && !g.grammar:
		c.openWorld = c.openWorld || !c.obeyed[g.Term]
	case g.is(1, "current_predicate"), g.is(2, "current_predicate", "predicate_property"):
		for part := range g.Subterms() {
			c.testedFor[part.Text] = true
		}
	case c.callsSystem(g, 1, "shift"):
		c.shifts = true
	case g.is(1, "dynamic"):
		declaration, _ := c.machine.Put(g.Term, nil)
		load.Declare(c.machine, g.module, declaration)
	case g.is(1, "arithmetic_function"):
		if name, ok := parseIndicator(&g.Args[0]); ok {
			c.functions[name] = true
		}
	}
}

// makeDynamic gives the machine a predicate that a goal will create or change.
func (c *checker) makeDynamic(m *engine.Module, name engine.Indicator) {
	if f := c.functor(name); !m.Library && !c.machine.IsProtected(f) {
		c.asserts = true
		c.machine.SetDynamic(c.machine.Predicate(m, f))
	}
}

// changedHead returns the head of the clause that g adds or removes, or nil if
// that is only known when the program runs.
func (c *checker) changedHead(g *goal) (*engine.Module, *term.Term) {
	if len(g.Args) == 0 {
		return nil, nil
	}
	m, head := c.unqualified(g.module, &g.Args[0])
	if m != nil && head.Is(":-", 2) {
		m, head = c.unqualified(m, &head.Args[0])
	}
	if m == nil || !head.IsCallable() {
		return nil, nil
	}
	return m, head
}
