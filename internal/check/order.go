// Goals in the wrong order. Arithmetic, \+ and \= need their variables to have
// values already. A variable that first occurs in such a goal certainly has
// none; one from the head has none only if the caller gave none.

package check

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/system/lint"
	"gprolog/term"
)

func (c *checker) checkOrder(cl *clause, index int) {
	g := &cl.goals[index]
	if g.delayed || g.caught || g.Kind != term.Compound {
		return
	}
	expressions := g.evaluated()
	switch {
	case len(expressions) > 0:
		for i := range expressions {
			if c.checkArithmeticOrder(cl, index, &expressions[i]) {
				return
			}
		}
	case g.negation != nil:
		isFirstInside := index == 0 || cl.goals[index-1].negation != g.negation
		if isFirstInside {
			c.checkNegationOrder(cl, index, g.negation)
		}
	case g.is(2, `\=`, `\==`):
		c.checkNegationOrder(cl, index, g.Term)
	case cl.isRecursiveCall(g):
		c.checkLateStep(cl, index)
	}
}

// namedVariables returns the first occurrence in t of each of its first few
// variables that occur more than once in the clause.
func (cl *clause) namedVariables(t *term.Term) []*term.Term {
	const most = 20
	var found []*term.Term
	for part := range t.Subterms() {
		if part.Kind == term.Variable && cl.Variables[part.Int].Occurrences > 1 && len(found) < most && !slices.ContainsFunc(found, part.SameVariable) {
			found = append(found, part)
		}
	}
	return found
}

func (c *checker) checkArithmeticOrder(cl *clause, index int, expression *term.Term) (reported bool) {
	g := &cl.goals[index]
	for _, v := range cl.namedVariables(expression) {
		d := diagnostic.Diagnostic{Code: "unbound-arithmetic", Span: v.Span}
		switch binder := c.laterBinder(cl, index, v); {
		case cl.isFreshIn(v, g.Term) && binder == nil:
			d.Message = fmt.Sprintf("%s has no value here, and arithmetic needs one", v.Text)
			d.Fix = fmt.Sprintf("give %s a value in an earlier goal, or make it an argument", v.Text)
		case cl.isFreshIn(v, g.Term):
			d.Message = fmt.Sprintf("%s has no value yet, and arithmetic needs one", v.Text)
			d.Fix, d.Notes = cl.moveAfter(g.Term, binder, v)
		case c.onlyCallerBinds(cl, index, v, binder):
			d.Severity = diagnostic.Hint
			d.Message = fmt.Sprintf("unless the caller gives %s a value, it has none yet, and arithmetic needs one", v.Text)
			d.Fix, d.Notes = cl.moveAfter(g.Term, binder, v)
		default:
			continue
		}
		c.report(&cl.place, d)
		return true
	}
	return false
}

func (c *checker) checkNegationOrder(cl *clause, index int, test *term.Term) {
	for _, v := range cl.namedVariables(test) {
		binder := c.laterBinder(cl, index, v)
		fresh := cl.isFreshIn(v, test)
		if binder == nil || !fresh && !c.onlyCallerBinds(cl, index, v, binder) {
			continue
		}
		effect := fmt.Sprintf("%s fails if any %s would do", test.Text, v.Text)
		if test.Text == `\==` {
			effect = `\== finds it different from everything`
		}
		// \+ \+ Goal tries Goal on purpose without keeping its bindings.
		d := diagnostic.Diagnostic{Severity: warningIf(fresh && !cl.isDoubleNegation(test)), Code: "unbound-negation", Span: v.Span}
		d.Message = fmt.Sprintf("%s has no value yet, so %s", v.Text, effect)
		if !fresh {
			d.Message = fmt.Sprintf("unless the caller gives %s a value, it has none yet, so %s", v.Text, effect)
		}
		d.Fix, d.Notes = cl.moveAfter(test, binder, v)
		c.report(&cl.place, d)
		return
	}
}

func (cl *clause) isDoubleNegation(test *term.Term) bool {
	return cl.body.Contains(func(t *term.Term) bool { return len(t.Args) == 1 && &t.Args[0] == test && t.Text == test.Text })
}

// checkLateStep recognises fact(N1, F1), N1 is N - 1: the recursion gets no
// number, and the next round computes with that.
func (c *checker) checkLateStep(cl *clause, index int) {
	call := &cl.goals[index]
	for i := range call.Args {
		v, parameter := &call.Args[i], &cl.head.Args[i]
		if !cl.isFreshIn(v, call.Term) || parameter.Kind != term.Variable {
			continue
		}
		if step := c.laterBinder(cl, index, v); step != nil && step.is(2, "is") && step.Args[1].Mentions(parameter) && !c.bindsBefore(cl, step, parameter) {
			c.report(&cl.place, diagnostic.Diagnostic{
				Severity: diagnostic.Warning, Code: "unbound-arithmetic", Span: v.Span,
				Message: fmt.Sprintf("%s has no value yet, so in the next round %s has none to compute with", v.Text, parameter.Text),
				Fix:     fmt.Sprintf("move %s before this call", cl.text(step.Term)),
				Notes:   cl.note(step.Term, v.Text+" gets its value here"),
			})
		}
	}
}

func (cl *clause) moveAfter(early *term.Term, binder *goal, v *term.Term) (fix string, notes []diagnostic.Note) {
	return fmt.Sprintf("move %s after %s", cl.text(early), cl.text(binder.Term)), cl.note(binder.Term, v.Text+" gets its value here")
}

// mayBind reports whether g can give v a value.
func (c *checker) mayBind(g *goal, v *term.Term) bool {
	switch {
	case g.Kind != term.Compound:
		return false
	case g.is(2, "is"):
		return g.Args[0].SameVariable(v)
	case g.is(3, "findall", "bagof", "setof", "aggregate_all"):
		return g.Args[2].Mentions(v)
	case g.is(2, lint.Comparisons...), g.is(2, "==", `\==`, `\=`, "@<", "@>", "@=<", "@>=", "forall", "format", "dif"),
		c.callsSystem(g, 1, "write", "writeq", "writeln", "print", "var", "nonvar", "atom", "number", "integer", "assert", "assertz"):
		return false
	}
	return g.Mentions(v)
}

// laterBinder returns the first goal after the one at index that may give v a
// value on the same path, or nil.
func (c *checker) laterBinder(cl *clause, index int, v *term.Term) *goal {
	g := &cl.goals[index]
	for i := index + 1; i < len(cl.goals); i++ {
		later := &cl.goals[i]
		isLocal := later.scope != nil && !encloses(later.scope, g.Term) || later.negation != nil && later.negation == g.negation && len(g.evaluated()) == 0
		if !isLocal && !encloses(g.Term, later.Term) && g.reaches(later) && c.mayBind(later, v) {
			return later
		}
	}
	return nil
}

// bindsBefore reports whether a goal before g may give v a value.
func (c *checker) bindsBefore(cl *clause, g *goal, v *term.Term) bool {
	for i := range cl.goals {
		if earlier := &cl.goals[i]; earlier == g {
			break
		} else if c.mayBind(earlier, v) {
			return true
		}
	}
	return false
}

// onlyCallerBinds reports whether v is an argument of the head that nothing has
// touched yet, while binder looks meant to produce it.
func (c *checker) onlyCallerBinds(cl *clause, index int, v *term.Term, binder *goal) bool {
	isV := func(t term.Term) bool { return t.SameVariable(v) }
	if binder == nil || binder.optional || cl.head == nil || !slices.ContainsFunc(cl.head.Args, isV) ||
		slices.ContainsFunc(cl.goals[:index], func(g goal) bool { return g.Kind == term.Compound && g.Mentions(v) }) {
		return false
	}
	if p := c.resolve(binder.module, binder.indicator()); p.hasClauses() && p.Name != "member" {
		return c.isComplete(p) && !p.summarise().recursive && slices.ContainsFunc(binder.Args, isV) && c.generates(p)
	}
	return binder.is(2, "is") || binder.is(2, "member") && isV(binder.Args[0]) || binder.is(3, "between") && isV(binder.Args[2])
}

// generates reports whether p is a table of facts, or starts by consulting one.
func (c *checker) generates(p *predicate) bool {
	if first := p.clauses[0]; len(first.goals) > 0 && first.goals[0].IsCallable() {
		p = c.resolve(first.goals[0].module, first.goals[0].indicator())
	}
	return p.hasClauses() && p.summarise().onlyFacts && len(p.summarise().open) == 0
}
