package locate

// Before any edit, each test is run once and watched: which clauses it enters,
// which predicates it calls and with what, and which of those do not exist.

import (
	"maps"
	"math"
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/writer"
)

const (
	// A test that needs more inferences than this is watched only so far.
	surveyLimit = 500_000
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

// survey is the profiles of the tests that behave here as they did for their verdicts.
type survey struct {
	all, passing, failing []*profile
	// inOrder says that the tests change the database, and so may rely on each other.
	inOrder bool
}

func (l *lab) survey(base patch, budget int64) (s survey) {
	l.begin(base)
	for i := range l.Tests {
		if l.spent > budget || l.gaveUp {
			break
		}
		p := l.watch(&l.Tests[i])
		switch {
		case p.Passed && p.ranOut():
			p.passed = true
		case base == nil && p.passed != p.Passed:
			continue
		}
		s.all = append(s.all, p)
		if p.passed {
			s.passing = append(s.passing, p)
		} else {
			s.failing = append(s.failing, p)
		}
	}
	s.inOrder = l.end()
	return s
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
	p.outcome = l.run(test, surveyLimit)
	l.spent += 2*p.inferences + int64(len(l.predicates)+len(p.entered))*costOfClause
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
		name := helper.Indicator()
		m.DefineBuiltin(m.Predicate(m.System, engine.NewFunctor(m.Atom(name.Name), name.Arity)), helper)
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

func call(name string, arguments []string) string {
	if len(arguments) == 0 {
		return writer.QuoteAtom(name)
	}
	return writer.QuoteAtom(name) + "(" + strings.Join(arguments, ", ") + ")"
}

func (p *profile) enters(c *clause) bool { return p.entered[c.origin] }

func (p *profile) reaches(c *clause) bool { return p.calls[c.owner] != nil }

func count(profiles []*profile, holds func(*profile) bool) (n int) {
	for _, p := range profiles {
		if holds(p) {
			n++
		}
	}
	return n
}

// correlation is Ochiai's measure, from 0 to 1, of how well a property of tests goes with failing.
func (s *survey) correlation(holds func(*profile) bool) float64 {
	failing, passing := count(s.failing, holds), count(s.passing, holds)
	if failing == 0 {
		return 0
	}
	return float64(failing) / math.Sqrt(float64(len(s.failing)*(failing+passing)))
}

// suspicion is high for a clause that the failing tests use and the passing ones do not.
// The head of a clause can be at fault even if it is never entered.
func (s *survey) suspicion(c *clause) float64 {
	entering := s.correlation(func(p *profile) bool { return p.enters(c) })
	reaching := s.correlation(func(p *profile) bool { return p.reaches(c) })
	return max(entering, 0.8*reaching)
}

// undefined returns the predicates that failing tests call and that do not exist.
func (s *survey) undefined() (predicates []*engine.Predicate) {
	for _, p := range s.failing {
		predicates = appendNew(predicates, p.undefined...)
	}
	return predicates
}

// lacksPredicate reports whether every failing test calls one that does not exist.
func (s *survey) lacksPredicate() bool {
	return count(s.failing, func(p *profile) bool { return p.undefined != nil }) == len(s.failing)
}

func unmatched(c *calls) [][]string { return c.unmatched }
func refused(c *calls) [][]string   { return c.refused }

// gaps returns the calls of a predicate, of one kind, that only failing tests make.
func (s *survey) gaps(callee *predicate, kind func(*calls) [][]string) [][]string {
	gaps := map[string][]string{}
	for _, p := range slices.Concat(s.failing, s.passing) {
		if p.calls[callee] == nil {
			continue
		}
		for _, shape := range kind(p.calls[callee]) {
			if key := call(callee.Name, shape); p.passed {
				delete(gaps, key)
			} else {
				gaps[key] = shape
			}
		}
	}
	return slices.SortedFunc(maps.Values(gaps), slices.Compare)
}
