package locate

// The parts of a clause, each with the role that it plays. A clause that is edited
// has at most maxText bytes, so these walks may recurse.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/lint"
	"gprolog/system/load"
	"gprolog/term"
)

type role uint8

const (
	asData role = iota
	asHead
	asGoal
	asExpression
	asClosure // a goal that is called with more arguments
)

// site is a term in a clause.
type site struct {
	*term.Term
	role role
	// extra counts the arguments that a goal gets besides those written.
	extra int
	// column is the argument of a goal or head that holds it.
	column column
}

// column is one argument of a predicate.
type column struct {
	engine.Indicator
	index int
}

func (s site) indicator() engine.Indicator {
	return engine.Indicator{Name: s.Text, Arity: len(s.Args) + s.extra}
}

// sequence is goals that are joined by commas, or one goal that could be.
type sequence struct {
	span  term.Span
	goals []*term.Term
	// isBare says that more goals would need brackets around them.
	isBare    bool
	inGrammar bool
}

type siteFinder struct {
	m         *engine.Machine
	module    *engine.Module
	sites     []site
	sequences []sequence
}

// sitesOf returns the sites from left to right, and the sequences with the body's first.
func sitesOf(m *engine.Machine, c *clause) ([]site, []sequence) {
	f := &siteFinder{m: m, module: c.owner.Module}
	extra := 0
	if c.isGrammarRule() {
		extra = 2
	}
	f.goal(site{Term: c.head(), role: asHead, extra: extra})
	if body := c.body(); body != nil {
		f.sequence(body, extra, false)
	}
	return f.sites, f.sequences
}

func (f *siteFinder) sequence(body *term.Term, extra int, isBare bool) {
	goals := slices.Collect(body.Leaves(func(t *term.Term) bool { return t.Is(",", 2) }))
	f.sequences = append(f.sequences, sequence{body.Span, goals, isBare && len(goals) == 1, extra > 0})
	for _, goal := range goals {
		f.control(goal, extra)
	}
}

func (f *siteFinder) control(goal *term.Term, extra int) {
	switch {
	case lint.IsControl(goal):
		f.sites = append(f.sites, site{Term: goal, role: asGoal})
		for i := range goal.Args {
			f.sequence(&goal.Args[i], extra, len(goal.Args) == 1)
		}
	case extra > 0 && goal.Is("{}", 1):
		f.sequence(&goal.Args[0], 0, false)
	case extra > 0 && (goal.Is(term.Cons, 2) || goal.Is(term.Nil, 0) || goal.Kind == term.String):
		f.data(site{Term: goal})
	case goal.IsCallable() && !goal.Is("!", 0):
		f.goal(site{Term: goal, role: asGoal, extra: extra})
	}
}

func (f *siteFinder) goal(s site) {
	f.sites = append(f.sites, s)
	name := s.indicator()
	meta := load.VisibleMeta(f.m, f.module, functorOf(f.m, name))
	firstEvaluated := len(s.Args) - len(lint.Evaluated(s.Term))
	for i := range s.Args {
		argument := site{Term: &s.Args[i], column: column{name, i}}
		var mode term.Term
		if meta != nil && s.role == asGoal && argument.IsCallable() {
			mode = meta.Args[i]
		}
		switch {
		case mode.Kind == term.Integer && mode.Int == 0 || mode.Is("^", 0):
			f.quantified(argument.Term)
		case mode.Kind == term.Integer:
			argument.role, argument.extra = asClosure, int(mode.Int)
			f.data(argument)
		case i >= firstEvaluated || isConstraint(s.Term):
			argument.role = asExpression
			f.data(argument)
		default:
			f.data(argument)
		}
	}
}

// isConstraint reports whether a goal is #=, #< or the like.
func isConstraint(goal *term.Term) bool {
	return len(goal.Args) == 2 && len(goal.Text) > 1 && goal.Text[0] == '#'
}

func (f *siteFinder) quantified(goal *term.Term) {
	for goal.Is("^", 2) {
		f.data(site{Term: &goal.Args[0]})
		goal = &goal.Args[1]
	}
	f.sequence(goal, 0, true)
}

func (f *siteFinder) data(s site) {
	f.sites = append(f.sites, s)
	for _, part := range partsOf(s.Term) {
		inner := site{Term: part, role: s.role, column: s.column}
		if s.role == asClosure {
			inner.role = asData
		}
		f.data(inner)
	}
}

// partsOf returns the terms that are written inside t: of a list, its items and any tail after a bar.
func partsOf(t *term.Term) (parts []*term.Term) {
	if !t.Is(term.Cons, 2) {
		for i := range t.Args {
			parts = append(parts, &t.Args[i])
		}
		return parts
	}
	items, tail := t.Elements()
	if items[0].Span == t.Span {
		return nil // it was written as a string
	}
	if tail.Is(term.Nil, 0) {
		return items
	}
	return append(items, tail)
}
