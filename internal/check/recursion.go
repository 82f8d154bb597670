// Recursion that cannot end, or cannot succeed.

package check

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/term"
)

func (c *checker) checkRecursion(p *predicate) {
	if p.definition.IsWrapped() || !p.hasClauses() {
		return
	}
	guarded := false // an earlier clause may cut this one away
	for i, cl := range p.clauses {
		for j := range cl.goals {
			if g := &cl.goals[j]; g.first && g.negation == nil && !cl.isGenerated() && c.checkLeftRecursion(cl, g, i > 0, guarded) {
				break
			}
		}
		guarded = guarded || slices.ContainsFunc(cl.goals, func(g goal) bool { return g.is(0, "!") })
	}
	c.checkBaseCase(p)
}

// makesNoProgress reports whether calling g from cl's head takes nothing apart,
// so that the same clause could be chosen for ever.
func (cl *clause) makesNoProgress(g *goal) bool {
	for i := range cl.head.Args {
		parameter := &cl.head.Args[i]
		if parameter.Kind == term.Variable {
			if slices.ContainsFunc(cl.head.Args[:i], func(t term.Term) bool { return t.SameVariable(parameter) }) {
				return false
			}
		} else if !cl.isRecursiveCall(g) || !cl.isFreshIn(&g.Args[i], g.Term) && cl.text(&g.Args[i]) != cl.text(parameter) {
			return false
		}
	}
	return true
}

func (c *checker) checkLeftRecursion(cl *clause, g *goal, followsClause, guarded bool) (reported bool) {
	p := cl.predicate
	name := describe(p.Indicator, cl.grammar)
	d := diagnostic.Diagnostic{
		Severity: warningIf(!guarded), Code: "left-recursion", Span: g.Span,
		Message:      name + " calls itself before it does anything else, so it can loop for ever",
		Fix:          fmt.Sprintf("add :- table %s. before the first clause", name),
		Replacements: cl.declaring(p, "table "+name),
	}
	next := cl.goalAfter(g)
	// A table cannot hold answers that keep growing.
	isEndless := !cl.grammar && lint.Builds(cl.head, g.Term, slices.Collect(lint.Goals(cl.body)))
	if isEndless {
		d.Fix, d.Replacements = "bound the recursion with an argument that shrinks, or take one answer with once/1", nil
	}
	switch stalls := cl.makesNoProgress(g); {
	case !cl.isRecursiveCall(g):
		if !stalls || !c.leadsBack(cl, g) {
			return false
		}
		d.Message = fmt.Sprintf("%s and %s call each other before they do anything else, so they can loop for ever", name, describe(g.indicator(), g.grammar))
	case cl.grammar && g.grammar:
		// A rule that walks a given tree to produce a list is safe.
		if !stalls && !slices.ContainsFunc(cl.goals, func(g goal) bool { return g.isTerminals() }) {
			return false
		}
		d.Severity = warningIf(stalls && !guarded)
		d.Fix = fmt.Sprintf("make the rule read a word first, or add :- table %s.", name)
	case !stalls, p.Arity == 0 && followsClause:
		return false
	case slices.ContainsFunc(g.Args, func(t term.Term) bool { return isExpression(&t) && hasNumber(&t) }):
		return false // f(N-1) is another mistake, which checkUnevaluated explains
	case slices.ContainsFunc(cl.Singletons(), func(v parser.Variable) bool {
		return v.Name[0] != '_' && v.Span.Start > g.Span.Start && v.Span.End < g.Span.End
	}):
		return false // a misspelt variable, which has its own warning
	case next == nil:
	case followsClause && c.buildsOn(cl, g):
		// nat(N) :- nat(M), N is M + 1 is meant to give answers without end.
		d.Severity = diagnostic.Hint
		d.Message = name + " calls itself before it does anything else, so a search through it never ends"
	case !cl.isRecursiveCall(next) && len(next.evaluated()) == 0:
		d.Fix = "put " + cl.text(next.Term) + " first"
		if !isEndless {
			d.Fix += ", or add :- table " + name + "."
		}
	}
	c.report(&cl.place, d)
	return true
}

// goalAfter returns the goal that runs next after g, or nil.
func (cl *clause) goalAfter(g *goal) *goal {
	for i := range cl.goals {
		if later := &cl.goals[i]; later.Span.Start >= g.Span.End && g.reaches(later) {
			return later
		}
	}
	return nil
}

// buildsOn reports whether the clause makes each answer out of the one before,
// using nothing but builtins.
func (c *checker) buildsOn(cl *clause, call *goal) bool {
	return !slices.ContainsFunc(cl.goals, func(g goal) bool {
		p := c.resolve(g.module, g.indicator())
		return g.Term != call.Term && p.hasClauses() && (p.summarise().onlyFacts || p == cl.predicate)
	})
}

// leadsBack reports whether g reaches cl's predicate again through first goals
// that make no progress. It only says so for the last clause of such a cycle.
func (c *checker) leadsBack(cl *clause, g *goal) bool {
	const mostVisited = 200
	visited := map[*predicate]bool{}
	budget := mostVisited
	for pending := []*goal{g}; len(pending) > 0; pending = pending[1:] {
		p := c.resolve(pending[0].module, pending[0].indicator())
		if p == cl.predicate {
			return true
		}
		if !p.hasClauses() || p.definition.IsWrapped() || visited[p] || p.summarise().onlyFacts {
			continue
		}
		visited[p] = true
		for _, other := range p.clauses {
			budget--
			if budget < 0 || slices.ContainsFunc(other.goals, func(g goal) bool { return g.is(0, "!") }) {
				break
			}
			if len(other.goals) > 0 && !other.isGenerated() && other.goals[0].first && other.goals[0].negation == nil && other.source == cl.source &&
				other.Span.Start < cl.Span.Start && other.makesNoProgress(&other.goals[0]) {
				pending = append(pending, &other.goals[0])
			}
		}
	}
	return false
}

func (c *checker) checkBaseCase(p *predicate) {
	if !c.isComplete(p) || c.expands {
		return
	}
	shrinks, pure := false, true
	for _, cl := range p.clauses {
		calls := slices.DeleteFunc(cl.recursiveCalls(), func(g *goal) bool { return g.optional })
		if len(calls) == 0 {
			return
		}
		shrinks = shrinks || cl.takesApart(calls[0])
		pure = pure && !slices.ContainsFunc(cl.goals, func(g goal) bool { return !cl.isRecursiveCall(&g) && !c.isPure(&g) })
	}
	// A loop that talks to the user may be meant to end by halt, throw or failure,
	// and a generator hands out its results by shift/1.
	if !pure && (!shrinks && p.Arity == 0 || c.shifts) {
		return
	}
	first := p.clauses[0]
	d := diagnostic.Diagnostic{
		Severity: warningIf(shrinks || pure), Code: "no-base-case", Span: first.head.Span,
		Message: fmt.Sprintf("every clause of %s calls it again, so it can never succeed", describe(p.Indicator, first.grammar)),
		Fix:     "add a clause for the simplest case, such as [] or 0, that does not recurse",
	}
	if c.maySearchNames() {
		for _, other := range c.predicates {
			isNear := other.Name == p.Name || len(diagnostic.Near(p.Name, []string{other.Name})) > 0
			if other != p && len(other.clauses) == 1 && other.clauses[0].body == nil && isNear {
				d.Notes = other.clauses[0].note(other.clauses[0].head, "this is a clause of "+describe(other.Indicator, false)+", another predicate")
			}
		}
	}
	c.report(&first.place, d)
}

// takesApart reports whether a recursive call gets a piece of a head's argument.
func (cl *clause) takesApart(call *goal) bool {
	for i := range cl.head.Args {
		if cl.head.Args[i].Kind == term.Compound && cl.head.Args[i].Mentions(&call.Args[i]) {
			return true
		}
	}
	return false
}

// isPure reports whether g only computes or looks up facts.
func (c *checker) isPure(g *goal) bool {
	if len(g.evaluated()) > 0 || g.is(0, "!", "true") || g.is(2, "=", `\=`, "==", `\==`) || g.isTerminals() {
		return true
	}
	p := c.resolve(g.module, g.indicator())
	return c.isComplete(p) && p.summarise().onlyFacts
}

// checkListPatterns recognises [H,T] for [H|T], and a tail passed on as [T].
func (c *checker) checkListPatterns(cl *clause) {
	calls := cl.recursiveCalls()
	for i := 0; i < len(cl.head.Args) && len(calls) > 0; i++ {
		pattern := &cl.head.Args[i]
		items, tail := pattern.Elements()
		passes := func(v *term.Term) bool {
			return slices.ContainsFunc(calls, func(call *goal) bool { return call.Args[i].Mentions(v) })
		}
		argument := &calls[0].Args[i]
		switch {
		case len(items) == 0:
		case tail.Is(term.Nil, 0) && len(items) > 1 && argument.SameVariable(items[len(items)-1]):
			// [not, X] and [Left, Right] are trees that are written as lists.
			if items[0].Kind != term.Variable && items[0].Kind != term.Compound || slices.ContainsFunc(items[:min(len(items)-1, 3)], passes) {
				continue
			}
			front := term.Span{Start: items[0].Span.Start, End: items[len(items)-2].Span.End}
			c.report(&cl.place, diagnostic.Diagnostic{
				Severity: warningIf(len(items) == 2), Code: "list-pattern", Span: pattern.Span,
				Message:      fmt.Sprintf("%s matches only a list of exactly %d elements, but %s is used as the rest of the list", cl.text(pattern), len(items), argument.Text),
				Fix:          fmt.Sprintf("write [%s|%s]", cl.source.Excerpt(front), argument.Text),
				Replacements: diagnostic.Replace(pattern.Span, "["+cl.source.Slice(front)+"|"+argument.Text+"]"),
			})
		case argument.Is(term.Cons, 2) && argument.Args[0].SameVariable(tail) && argument.Args[1].Is(term.Nil, 0):
			c.report(&cl.place, diagnostic.Diagnostic{
				Severity: diagnostic.Warning, Code: "list-pattern", Span: argument.Span,
				Message: fmt.Sprintf("%s is already a list, so %s is a list of one element", tail.Text, cl.text(argument)),
				Fix:     "write " + tail.Text, Replacements: diagnostic.Replace(argument.Span, tail.Text),
			})
		}
	}
}
