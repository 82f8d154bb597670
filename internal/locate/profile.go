package locate

// Before any edit, each test is run once and watched: which clauses it enters,
// which predicates it calls and with what, and which of those do not exist.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/writer"
)

const (
	// A test that needs more inferences than this is watched only so far.
	watchedInferences = 500_000
	// So many calls of each predicate are looked at in each test.
	watchedCalls = 60
)

// profile is a test, with what it does.
type profile struct {
	*Test
	outcome
	entered   map[*engine.Origin]bool
	calls     map[*predicate]*calls
	undefined []*engine.Predicate
	// watched holds the calls that are looked at, and failures counts those of rules that had no answer.
	watched  []watchedCall
	failures int
}

type watchedCall struct {
	callee         *predicate
	shape          []string
	failuresBefore int
}

// calls are the calls of one predicate. Each is a list of the shapes of its arguments.
type calls struct {
	count  int
	shapes [][]string
	// unmatched are those that no clause's head fits.
	unmatched [][]string
	// refused are those that have no answer, and not because another rule has none.
	refused [][]string
}

func (l *lab) watch(test *Test) *profile {
	m := l.m
	p := &profile{Test: test, entered: map[*engine.Origin]bool{}, calls: map[*predicate]*calls{}}
	m.Cover(func(c *engine.Clause) { p.entered[c.Origin] = true })
	defer m.Cover(nil)
	usual := m.Unknown
	defer func() { m.Unknown = usual }()
	m.Unknown = func(undefined *engine.Predicate) bool {
		p.undefined = appendNew(p.undefined, undefined)
		return usual != nil && usual(undefined)
	}
	for _, each := range l.predicates {
		if each.IsWrapped() || !each.IsDefined() {
			p.calls[each] = new(calls) // it cannot be watched, and counts as called
			continue
		}
		m.Wrap(each.Predicate, func(c *engine.Call) bool { return p.noteCall(c, each) })
		defer m.Wrap(each.Predicate, nil)
	}
	p.defineHelpers(m)
	l.forgetTables()
	p.outcome = l.run(test, watchedInferences)
	l.spent += 2*p.inferences + int64(len(l.predicates)+len(p.entered))*workOfClause
	return p
}

func (p *profile) noteCall(c *engine.Call, callee *predicate) bool {
	arguments := make([]engine.Cell, callee.Arity)
	for i := range arguments {
		arguments[i] = c.Arg(i)
	}
	goal := c.Compound(callee.Functor, arguments...)
	if p.calls[callee] == nil {
		p.calls[callee] = new(calls)
	}
	seen := p.calls[callee]
	seen.count++
	if seen.count > watchedCalls || callee.Arity == 0 {
		return c.CallClauses(callee.Predicate, goal)
	}
	shape := make([]string, len(arguments))
	for i, argument := range arguments {
		shape[i] = shapeOf(c.Machine, argument)
	}
	seen.shapes = append(seen.shapes, shape)
	if len(c.Candidates(callee.Predicate, goal)) == 0 {
		seen.unmatched = append(seen.unmatched, shape)
	}
	number := engine.SmallInt(len(p.watched))
	p.watched = append(p.watched, watchedCall{callee, shape, p.failures})
	answers := c.Term("*->", c.Term("$watched_call", number, goal), engine.True)
	return c.Become(c.System, c.Term(";", answers, c.Term("$watched_failure", number)))
}

// defineHelpers gives noteCall the goals with which it sees whether a call has an answer.
func (p *profile) defineHelpers(m *engine.Machine) {
	define := func(head string, run func(*engine.Call, watchedCall) bool) {
		helper := &engine.Builtin{Head: head, Run: func(c *engine.Call) bool { return run(c, p.watched[c.IntArg(0)]) }}
		m.DefineBuiltin(m.Predicate(m.System, functorOf(m, helper.Indicator())), helper)
	}
	define("$watched_call(+Number, +Goal)", func(c *engine.Call, w watchedCall) bool {
		return c.CallClauses(w.callee.Predicate, c.Arg(1))
	})
	define("$watched_failure(+Number)", func(_ *engine.Call, w watchedCall) bool {
		if p.failures == w.failuresBefore {
			p.calls[w.callee].refused = append(p.calls[w.callee].refused, w.shape)
		}
		if !w.callee.isData {
			p.failures++
		}
		return false
	})
}

// shapeOf returns the text of a constant, or of the outermost layer of any other term.
func shapeOf(m *engine.Machine, c engine.Cell) string {
	switch {
	case c.IsCons() && m.Tail(c) == engine.Nil:
		return "[_]"
	case c.IsCons():
		return "[_|_]"
	case c.IsCompound():
		f := m.IndicatorOf(m.FunctorOf(c))
		return call(f.Name, slices.Repeat([]string{"_"}, min(f.Arity, maxArity)))
	case c.IsAtom() || c.IsSmallInt():
		return writer.Quoted(m, c)
	}
	return "_"
}

func (p *profile) enters(c *clause) bool { return p.entered[c.origin] }

func (p *profile) reaches(c *clause) bool { return p.calls[c.owner] != nil }
