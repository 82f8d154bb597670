// Mistakes that come from expecting Prolog to evaluate: only is/2 and the
// arithmetic comparisons do, and only the built-in functions.

package check

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/arithmetic"
	"gprolog/system/lint"
	"gprolog/term"
)

func (g *goal) evaluated() []term.Term {
	if g.extra > 0 {
		return nil
	}
	return lint.Evaluated(g.Term)
}

func isOperation(t *term.Term) bool {
	return len(t.Args) == 2 && slices.Contains([]string{"+", "-", "*", "/", "//", "mod", "rem", "**"}, t.Text)
}

// isExpression reports whether t is an operation on numbers and variables only.
func isExpression(t *term.Term) bool {
	return isOperation(t) && !t.Contains(func(part *term.Term) bool {
		return part.IsCallable() && (len(part.Args) == 0 || !arithmetic.IsEvaluable(part.Text, len(part.Args))) || part.Kind == term.String
	})

}

// mayBePair reports whether t is written as Key-Value and Name/Arity are.
func (cl *clause) mayBePair(t *term.Term) bool {
	return (t.Text == "-" || t.Text == "/") && !strings.Contains(cl.text(t), " ") &&
		!strings.HasSuffix(cl.source.Text[:t.Span.Start], " (")
}

// checkFunctions reports what an expression holds that is not a function.
func (c *checker) checkFunctions(cl *clause, g *goal) {
	isFunction := func(t *term.Term) bool {
		return t.IsCallable() && (arithmetic.IsEvaluable(t.Text, len(t.Args)) || c.functions[indicatorOf(t, 0)])
	}
	expressions := g.evaluated()
	for i := 0; i < len(expressions) && !g.caught && !c.expands; i++ {
		for part := range expressions[i].Leaves(isFunction) {
			if part.IsCallable() && (!part.Is(term.Cons, 2) || !part.Args[1].Is(term.Nil, 0)) {
				c.report(&cl.place, c.notAFunction(cl, g, part))
				return
			}
		}
	}
	if len(expressions) == 0 {
		c.checkNestedCall(cl, g)
	}
}

func (c *checker) notAFunction(cl *clause, g *goal, t *term.Term) diagnostic.Diagnostic {
	d := diagnostic.Diagnostic{Code: "not-a-number", Span: t.Span, Message: cl.text(t) + " is not a number or an arithmetic function"}
	switch whole := g.Text == "is" && t == &g.Args[1]; {
	case t.Kind == term.Compound && c.isPredicate(g, indicatorOf(t, 1)):
		d.Code, d.Message = "predicate-as-function", describe(indicatorOf(t, 1), false)+" is a predicate, so it has no value to compute with"
		d.Fix = "call it first, as " + lint.WithResult(cl.source, t, "Result") + ", and use Result here"
	case whole:
		d.Fix = fmt.Sprintf("is only does arithmetic; to unify, write %s = %s", cl.text(&g.Args[0]), cl.text(t))
		d.Replacements = cl.replacingOperator(g, "=")
	case t.Kind == term.Atom && !term.NeedsQuotes(t.Text) && t.Text != term.Nil && (len(t.Text) <= 2 || g.Text == "is"):
		d.Fix = "a variable starts with a capital letter"
	case g.Text == "=:=" || g.Text == `=\=`:
		d.Fix = `compare other terms than numbers with == or \==`
		d.Replacements = cl.replacingOperator(g, map[string]string{"=:=": "==", `=\=`: `\==`}[g.Text])
	default:
		d.Fix = "only numbers and the built-in functions can be evaluated"
	}
	return d
}

func (c *checker) isPredicate(g *goal, name engine.Indicator) bool {
	return c.resolve(g.module, name) != nil || isProvided(name)
}

// checkNestedCall recognises N = length(L) and append(reverse(T), [H], R).
func (c *checker) checkNestedCall(cl *clause, g *goal) {
	if !g.is(2, "=", "==", "member", "length") && !g.is(1, "write", "writeln", "print") && !g.is(3, "append") && !cl.isRecursiveCall(g) {
		return
	}
	if g.is(2, "=") && (cl.callsVariable(&g.Args[0]) || cl.callsVariable(&g.Args[1])) {
		return // as in Test = age(tom), call(Test, Age)
	}
	for i := range g.Args {
		t := &g.Args[i]
		if t.Kind != term.Compound || term.NeedsQuotes(t.Text) || !term.IsWord(t.Text) || c.usesAsData(t) || c.isPredicate(g, indicatorOf(t, 0)) {
			continue
		}
		name := indicatorOf(t, 1)
		if c.resolve(g.module, name).hasClauses() || isProvided(name) && isListFunction(name) {
			c.report(&cl.place, diagnostic.Diagnostic{
				Severity: diagnostic.Hint, Code: "predicate-as-function", Span: t.Span,
				Message: fmt.Sprintf("%s is only a term here: %s is not called", cl.text(t), describe(name, false)),
				Fix:     "call it first, as " + lint.WithResult(cl.source, t, "Result") + ", and use Result here",
			})
		}
	}
}

// callsVariable reports whether t is a variable that the clause runs as a goal.
func (cl *clause) callsVariable(t *term.Term) bool {
	return t.Kind == term.Variable && slices.ContainsFunc(cl.goals, func(g goal) bool {
		return g.Kind == term.Variable && cl.text(g.Term) == t.Text
	})
}

func isListFunction(name engine.Indicator) bool {
	return provided()[name].Library != "" || slices.Contains([]string{"length", "sort", "msort", "atom_length"}, name.Name)
}

// usesAsData reports whether the head of some clause has t's functor inside it.
func (c *checker) usesAsData(t *term.Term) bool {
	if c.constants == nil {
		c.constants = map[engine.Indicator]bool{}
		for _, cl := range c.clauses {
			for i := 0; cl.head != nil && i < len(cl.head.Args); i++ {
				for part := range cl.head.Args[i].Subterms() {
					if part.Kind == term.Compound || part.Kind == term.Atom && cl.body == nil {
						c.constants[indicatorOf(part, 0)] = true
					}
				}
			}
		}
	}
	return c.constants[indicatorOf(t, 0)]
}

// checkUnevaluated recognises an expression where its value was meant.
func (c *checker) checkUnevaluated(cl *clause, g *goal) {
	if cl.predicate != nil && cl.predicate.summarise().symbolic {
		return
	}
	switch {
	case g.is(2, "is"):
		c.checkAccumulation(cl, g)
	case g.is(2, "=", "==", `\=`, `\==`):
		left, right := &g.Args[0], &g.Args[1]
		if !isExpression(right) {
			left, right = right, left
		}
		if isExpression(right) && g.Text == "=" && left.Kind == term.Variable {
			c.checkAssignment(cl, g, left, right)
		} else if isExpression(right) {
			c.checkComparison(cl, g, left, right)
		}
	case cl.isRecursiveCall(g):
		for i := range g.Args {
			if t := &g.Args[i]; isExpression(t) && hasNumber(t) && cl.predicate.summarise().numeric[i] {
				c.report(&cl.place, diagnostic.Diagnostic{
					Severity: warningIf(t.Mentions(&cl.head.Args[i])), Code: "unevaluated", Span: t.Span,
					Message: fmt.Sprintf("this passes the term %s, not its value, so it never matches a number", cl.text(t)),
					Fix:     fmt.Sprintf("compute it first, with Next is %s, and pass Next", cl.text(t)),
				})
			}
		}
	}
}

// checkHeadArithmetic recognises len([_|T], N+1) beside len([], 0).
func (c *checker) checkHeadArithmetic(cl *clause) {
	if c.resolve(cl.module, engine.Indicator{Name: "{}", Arity: 1}) != nil {
		return // with library(clpq) or library(clpr), that is how a constraint is built
	}
	for i := range cl.head.Args {
		t := &cl.head.Args[i]
		if !isExpression(t) || cl.mayBePair(t) || !cl.predicate.summarise().numeric[i] {
			continue
		}
		if slices.ContainsFunc(cl.recursiveCalls(), func(call *goal) bool { return t.Mentions(&call.Args[i]) }) && !cl.predicate.summarise().symbolic {
			c.report(&cl.place, diagnostic.Diagnostic{
				Severity: diagnostic.Hint, Code: "unevaluated", Span: t.Span,
				Message: fmt.Sprintf("a head does no arithmetic: this is the term %s, not its value", cl.text(t)),
				Fix:     fmt.Sprintf("write Result here, and Result is %s as the last goal", cl.text(t)),
			})
		}
	}
}

// checkAssignment recognises N = M+1.
func (c *checker) checkAssignment(cl *clause, g *goal, variable, expression *term.Term) {
	takesApart := expression.Contains(func(t *term.Term) bool { return cl.isFreshIn(t, g.Term) })
	passed, returned := cl.standsForNumber(variable)
	if takesApart && !returned || !passed && !returned && cl.mayBePair(expression) {
		return
	}
	d := diagnostic.Diagnostic{
		Severity: warningIf(passed && hasNumber(expression)), Code: "unevaluated", Span: lint.OperatorSpan(cl.source, g.Term),
		Message: fmt.Sprintf("= does no arithmetic: %s becomes the term %s, not its value", variable.Text, cl.text(expression)),
		Fix:     fmt.Sprintf("write %s is %s", variable.Text, cl.text(expression)),
	}
	if expression.Mentions(variable) {
		d.Severity, d.Message = diagnostic.Warning, "= does no arithmetic, and a variable keeps its value"
		d.Fix = lint.NewVariableFix(cl.source, cl.head, cl.body, g.Term)
	} else {
		d.Replacements = diagnostic.Replace(g.Span, variable.Text+" is "+cl.source.Slice(expression.Span))
	}
	c.report(&cl.place, d)
}

// checkAccumulation recognises Sum is Sum+X, which unlike N is N+1 can succeed.
func (c *checker) checkAccumulation(cl *clause, g *goal) {
	variable, value := &g.Args[0], &g.Args[1]
	if variable.Kind != term.Variable || !isOperation(value) || !value.Mentions(variable) || lint.Reassigns(g.Term) {
		return
	}
	c.report(&cl.place, diagnostic.Diagnostic{
		Severity: diagnostic.Hint, Code: "reassignment", Span: g.Span,
		Message: fmt.Sprintf("%s only tests whether both sides are equal: a variable keeps its value", cl.text(g.Term)),
		Fix:     lint.NewVariableFix(cl.source, cl.head, cl.body, g.Term),
	})
}

// standsForNumber reports whether a variable is an argument of a recursive call,
// or of the head, at which another clause has a number.
func (cl *clause) standsForNumber(variable *term.Term) (passed, returned bool) {
	if cl.predicate == nil {
		return false, false
	}
	calls := cl.recursiveCalls()
	for i := range cl.head.Args {
		if cl.predicate.summarise().numeric[i] {
			returned = returned || cl.head.Args[i].SameVariable(variable)
			passed = passed || slices.ContainsFunc(calls, func(call *goal) bool { return call.Args[i].SameVariable(variable) })
		}
	}
	return passed, returned
}

// checkComparison recognises Y1 - Y == X1 - X and N mod 2 = 0.
func (c *checker) checkComparison(cl *clause, g *goal, other, expression *term.Term) {
	sure := true
	switch {
	case other.IsNumber():
	case isExpression(other) && g.Text != "=":
		sure = !cl.mayBePair(other) || !cl.mayBePair(expression)
	case isExpression(other) || other.Kind == term.Variable:
		sure = false
		if cl.mayBePair(expression) {
			return
		}
	default:
		return
	}
	replacement := "=:="
	if strings.HasPrefix(g.Text, `\`) {
		replacement = `=\=`
	}
	fix := "to compare their values, write " + replacement
	replacements := cl.replacingOperator(g, replacement)
	if g.Text == "==" {
		replacements = cl.replacingOperator(g, "=:=", `=\=`)
		fix = `write =:= for "has the same value", or =\= for "has a different value"`
	}
	c.report(&cl.place, diagnostic.Diagnostic{
		Severity: warningIf(sure && cl.predicate != nil && !cl.isTest()), Code: "term-comparison", Span: lint.OperatorSpan(cl.source, g.Term), Fix: fix,
		Message:      fmt.Sprintf("%s compares the terms as written, and does not compute %s", g.Text, cl.text(expression)),
		Replacements: replacements,
	})
}

// replacingOperator offers other operators for that of g, if it is written infix.
func (cl *clause) replacingOperator(g *goal, operators ...string) []diagnostic.Replacement {
	span, isOperator := lint.NameSpan(cl.source, g.Term)
	if !isOperator {
		return nil
	}
	return diagnostic.Replace(span, operators...)
}
