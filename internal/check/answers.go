// Programs that run, and give too few answers, too many or unfinished ones. Each
// of these shapes can be meant, so they draw only hints.

package check

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/term"
)

func (c *checker) checkAnswers(cl *clause) {
	if cl.grammar || cl.isTest() {
		return
	}
	c.checkOverlap(cl)
	for i := range cl.goals {
		if g := &cl.goals[i]; g.Kind == term.Compound && g.extra == 0 {
			c.checkCutGenerator(cl, i)
			c.checkLoneNegation(cl, g)
			c.checkLabeling(cl, g)
			c.checkMappedConstraint(cl, g)
		}
	}
}

// isCalled reports whether any clause has a goal with one of the names, of any arity.
func (c *checker) isCalled(names ...string) bool {
	if c.called == nil {
		c.called = map[string]bool{}
		for _, cl := range c.clauses {
			for i := range cl.goals {
				c.called[cl.goals[i].Text] = true
			}
		}
	}
	return slices.ContainsFunc(names, func(name string) bool { return c.called[name] })
}

// elementPair finds the X and the H of a head p(X, [H|T]), by their positions.
func (cl *clause) elementPair(item, list int) (x, h *term.Term, ok bool) {
	x, pattern := &cl.head.Args[item], &cl.head.Args[list]
	if x.Kind != term.Variable || !pattern.Is(term.Cons, 2) || pattern.Args[0].Kind != term.Variable {
		return nil, nil, false
	}
	return x, &pattern.Args[0], true
}

// matchedElement returns the positions of X and of the list in a head p(X, [X|T]).
func (cl *clause) matchedElement() (item, list int, ok bool) {
	const examined = 3
	arity := min(len(cl.head.Args), examined)
	for list = range arity {
		for item = range arity {
			if x, h, isPair := cl.elementPair(item, list); isPair && x.SameVariable(h) {
				return item, list, true
			}
		}
	}
	return 0, 0, false
}

// onlyRecurses reports whether the body is one recursive call, and so tests nothing.
func (cl *clause) onlyRecurses() bool { return len(cl.goals) == 1 && cl.isRecursiveCall(&cl.goals[0]) }

// checkOverlap recognises del(X, [H|T], [H|R]) after del(X, [X|T], R), where both go on.
func (c *checker) checkOverlap(cl *clause) {
	const mostClauses = 4
	if len(cl.predicate.clauses) > mostClauses || !cl.onlyRecurses() {
		return
	}
	for _, special := range cl.predicate.clauses[:max(slices.Index(cl.predicate.clauses, cl), 0)] {
		item, list, ok := special.matchedElement()
		if !ok || special.grammar || !special.onlyRecurses() {
			continue
		}
		if x, h, isPair := cl.elementPair(item, list); isPair && !x.SameVariable(h) && x.Text != "_" && h.Text != "_" {
			test := fmt.Sprintf("dif(%s, %s)", x.Text, h.Text)
			c.report(&cl.place, diagnostic.Diagnostic{
				Severity: diagnostic.Hint, Code: "overlapping-clauses", Span: h.Span,
				Message: fmt.Sprintf("this clause also applies when %s is %s, and then gives further answers", h.Text, x.Text),
				Fix:     "start its body with " + test, Replacements: diagnostic.Insert(cl.body.Span.Start, test+", "),
				Notes: special.note(special.head, "this clause is for that case"),
			})
		}
	}
}

// checkCutGenerator recognises mem(X, A), mem(X, B) where mem(X, [X|_]) ends in a cut.
func (c *checker) checkCutGenerator(cl *clause, index int) {
	g := &cl.goals[index]
	p := c.resolve(g.module, g.indicator())
	if !p.hasClauses() || p == cl.predicate || len(p.clauses) != 2 || g.negation != nil || index+1 == len(cl.goals) {
		return
	}
	first, next := p.clauses[0], &cl.goals[index+1]
	item, _, ok := first.matchedElement()
	if !ok || len(first.goals) != 1 || !first.goals[0].is(0, "!") {
		return
	}
	v := &g.Args[item]
	isTestedAgain := next.Is(g.Text, len(g.Args)) && next.Args[item].SameVariable(v)
	if v.Kind == term.Variable && next.Mentions(v) && !c.bindsBefore(cl, g, v) && (cl.isFreshIn(v, g.Term) || isTestedAgain) {
		c.report(&first.place, diagnostic.Diagnostic{
			Severity: diagnostic.Hint, Code: "cut-loses-answers", Span: first.goals[0].Span,
			Message: fmt.Sprintf("with this cut, %s gives an unbound variable only the first element", describe(p.Indicator, false)),
			Fix:     "remove the cut", Replacements: diagnostic.Replace(term.Span{Start: first.head.Span.End, End: first.body.Span.End}, ""),
			Notes: cl.note(g.Term, "this call may need the other values of "+v.Text),
		})
	}
}

// checkLoneNegation recognises vacant(S) :- \+ booked(_, S), if it is there to be queried.
func (c *checker) checkLoneNegation(cl *clause, g *goal) {
	if g.negation != cl.body || g.Term != &cl.body.Args[0] || len(cl.head.Args) != 1 || c.isCalled(cl.head.Text) {
		return
	}
	v := &cl.head.Args[0]
	if p := c.resolve(g.module, g.indicator()); v.Kind == term.Variable && g.Mentions(v) && p.hasClauses() && p.summarise().onlyFacts {
		c.report(&cl.place, diagnostic.Diagnostic{
			Severity: diagnostic.Hint, Code: "unbound-negation", Span: cl.body.Span,
			Message: fmt.Sprintf("%s can test a value of %s, but never finds one", cl.body.Text, v.Text),
			Fix:     "put a goal that gives " + v.Text + " its values first",
		})
	}
}

// checkLabeling recognises a model that nothing calls, in a program that never labels.
func (c *checker) checkLabeling(cl *clause, g *goal) {
	if !g.is(2, "ins") || !c.isFromLibrary(g) || c.isCalled(cl.head.Text, "label", "labeling", "indomain") {
		return
	}
	labeling := "label(" + cl.text(&g.Args[0]) + ")"
	c.report(&cl.place, diagnostic.Diagnostic{
		Severity: diagnostic.Hint, Code: "no-labeling", Span: g.Args[0].Span,
		Message: "nothing picks values for these variables, so an answer may hold only their domains",
		Fix:     "end the clause with " + labeling, Replacements: diagnostic.Insert(cl.body.Span.End, ", "+labeling),
	})
}

// checkMappedConstraint recognises maplist(all_distinct, Row), where Row holds integers.
func (c *checker) checkMappedConstraint(cl *clause, g *goal) {
	if !g.is(2, "maplist") || !g.Args[0].Is("all_distinct", 0) && !g.Args[0].Is("all_different", 0) {
		return
	}
	list := &g.Args[1]
	if slices.ContainsFunc(cl.goals, func(other goal) bool { return other.is(2, "ins") && other.Args[0].SameVariable(list) }) {
		whole := g.Args[0].Text + "(" + list.Text + ")"
		c.report(&cl.place, diagnostic.Diagnostic{
			Severity: diagnostic.Warning, Code: "wrong-type", Span: g.Span,
			Message: fmt.Sprintf("%s/1 needs a list, but maplist/2 gives it each integer of %s", g.Args[0].Text, list.Text),
			Fix:     "write " + whole, Replacements: diagnostic.Replace(g.Span, whole),
		})
	}
}

func (c *checker) isFromLibrary(g *goal) bool {
	p := c.resolve(g.module, g.indicator())
	return p == nil || p.definition.Module.Library
}
