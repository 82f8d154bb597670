package report

// Errors in arithmetic, and goals that need a value that they do not have. The
// bindings are gone by the time an exception is explained, so the variable to
// blame is worked out from the order of the goals.

import (
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/arithmetic"
	"gprolog/system/lint"
	"gprolog/term"
)

func isFunction(name engine.Indicator) bool { return arithmetic.IsEvaluable(name.Name, name.Arity) }

func isComparison(name string) bool {
	return slices.Contains(lint.Comparisons, name)
}

func (e *explanation) arithmetic() []term.Term { return lint.Evaluated(e.site.goal) }

func variablesOf(terms []term.Term) (variables []*term.Term) {
	seen := map[int64]bool{}
	for i := range terms {
		for t := range terms[i].Subterms() {
			if t.Kind == term.Variable && !seen[t.Int] {
				seen[t.Int] = true
				variables = append(variables, t)
			}
		}
	}
	return variables
}

// isFresh reports whether nothing before a goal mentions a variable.
func (s *site) isFresh(variable, goal *term.Term) bool {
	for t := range s.body.Subterms() {
		if t.SameVariable(variable) && t.Span.Start < goal.Span.Start {
			return false
		}
	}
	return !s.head.Mentions(variable)
}

// laterBinder returns the first goal after the site's that could bind a variable.
func (s *site) laterBinder(variable *term.Term) *term.Term {
	for goal := range lint.Goals(s.body) {
		if goal.Span.Start < s.goal.Span.End || !goal.Mentions(variable) {
			continue
		}
		onlyReads := slices.ContainsFunc(variablesOf(lint.Evaluated(goal)), variable.SameVariable) ||
			slices.Contains([]string{"write", "writeln", "print", "format", "==", `\==`, `\=`}, goal.Text)
		if !onlyReads {
			return goal
		}
	}
	return nil
}

// isEvaluatedEarlier reports whether an earlier goal has shown a variable to be a number.
func (s *site) isEvaluatedEarlier(variable *term.Term) bool {
	for goal := range s.body.Leaves(isConjunction) {
		if goal.Span.End <= s.goal.Span.Start && lint.Evaluated(goal) != nil && goal.Mentions(variable) {
			return true
		}
	}
	return false
}

// pickUnboundGoal chooses, in a query of several goals, the first arithmetic
// that uses a variable which nothing before it mentions.
func (e *explanation) pickUnboundGoal() {
	s := &e.site
	inArithmetic := e.culprit.Name == "" || e.culprit.Name == "is" || isComparison(e.culprit.Name) || isFunction(e.culprit)
	if s.goal == nil || e.arithmetic() != nil || !inArithmetic {
		return
	}
	for goal := range s.goal.Subterms() {
		if slices.ContainsFunc(variablesOf(lint.Evaluated(goal)), func(v *term.Term) bool { return s.isFresh(v, goal) }) {
			s.goal = goal
			return
		}
	}
}

func (e *explanation) explainUnbound() {
	e.pickUnboundGoal()
	s := &e.site
	if s.goal != nil && s.goal.Kind == term.Variable {
		e.say("unbound-argument", "%s is called as a goal, but has no value", s.goal.Text)
		e.suggest("bind it first; the name of a predicate starts with a lower-case letter")
		return
	}
	suspects := slices.DeleteFunc(variablesOf(e.arithmetic()), s.isEvaluatedEarlier)
	if len(suspects) == 0 {
		e.say("unbound-argument", "%s needs a value where it found an unbound variable", e.subject())
		e.suggestUsage()
		if strings.Contains(e.Fix, "+") {
			e.note("an argument marked + must have a value before the call")
		}
		return
	}
	suspects = preferring(suspects, func(v *term.Term) bool { return s.isFresh(v, s.goal) })
	suspects = preferring(suspects, func(v *term.Term) bool { return s.laterBinder(v) != nil })
	var names []string
	for _, v := range suspects {
		names = append(names, v.Text)
	}
	variable, fresh := suspects[0], s.isFresh(suspects[0], s.goal)
	if fresh {
		names = names[:1]
	}
	e.say("unbound-arithmetic", "%s has no value yet, and arithmetic needs one", diagnostic.List(names, "or"))
	switch binder := s.laterBinder(variable); {
	case s.goal.Is("is", 2) && s.goal.Args[0].SameVariable(variable):
		e.Fix = lint.NewVariableFix(s.source, s.head, s.body, s.goal)
	case binder != nil:
		e.suggest("move this goal after %s", s.excerpt(binder))
		e.Notes = append(e.Notes, diagnostic.Note{Message: variable.Text + " gets its value here, too late", Source: s.source, Span: binder.Span})
	case s.goal.Text == "is" && fresh && s.goal.Args[1].Kind == term.Variable && s.goal.Args[0].Kind != term.Variable:
		e.suggest("is evaluates its right side: write %s is %s", variable.Text, s.excerpt(&s.goal.Args[0]))
	case fresh:
		e.suggest("nothing before this goal mentions %s%s", variable.Text, s.nearVariable(variable))
	case s.head.Mentions(variable):
		e.suggest("the caller must give a number; for arithmetic that works both ways, see library(clpfd)")
	default:
		e.suggest("the goals before this one left it unbound")
	}
}

// preferring returns the suspects that pass a test, or all if none does.
func preferring(suspects []*term.Term, test func(*term.Term) bool) []*term.Term {
	if passed := slices.DeleteFunc(slices.Clone(suspects), func(v *term.Term) bool { return !test(v) }); len(passed) > 0 {
		return passed
	}
	return suspects
}

func (s *site) nearVariable(variable *term.Term) string {
	parts := []term.Term{*s.body}
	if s.head != nil {
		parts = append(parts, *s.head)
	}
	var names []string
	for _, v := range variablesOf(parts) {
		names = append(names, v.Text)
	}
	if near := diagnostic.Near(variable.Text, names); len(near) > 0 {
		return ": did you mean " + near[0] + "?"
	}
	return ""
}

func (e *explanation) explainNotAFunction(name engine.Indicator) {
	written := e.findInArithmetic(name)
	relation := engine.Indicator{Name: name.Name, Arity: name.Arity + 1}
	if name.Name == term.Nil || name.Name == term.Cons || name.Name == "[|]" {
		e.say("not-a-number", "arithmetic needs a number, but found a list")
		e.suggest("to unify terms, write = and not is; to add up a list, use sum_list/2")
		return
	}
	if e.m.Resolve(e.module(), e.functor(relation)) != nil && (written != nil || name.Arity > 0) {
		e.say("predicate-as-function", "%s is a predicate, not a function: it returns no value", Name(relation))
		e.suggest("call it first, with a last argument for the result")
		if written != nil {
			call := strings.TrimSuffix(e.site.excerpt(written), ")") + ", Result)"
			if name.Arity == 0 {
				call = name.Name + "(Result)"
			}
			e.site.goal = written
			e.suggest("call %s first, and use Result here", call)
		}
		return
	}
	if name.Arity == 0 {
		e.say("not-a-number", "arithmetic needs a number, but found the atom %s", e.text(e.m.Atom(name.Name)))
		switch {
		case written != nil && term.IsWord(name.Name):
			e.suggest("a variable starts with a capital letter; to unify with an atom, write =")
		case e.arithmetic() != nil && e.site.goal.Text != "is":
			e.suggest("to compare terms that are not numbers, use ==, \\== or @<")
		default:
			e.suggest("a variable here holds this atom: check where its value comes from")
		}
		return
	}
	e.say("not-a-number", "%s is not an arithmetic function", Name(name))
	e.suggest("to build a term, write = and not is; help(functions) lists the functions")
	var functions []string
	for _, function := range arithmetic.Functions() {
		functions = append(functions, function.Indicator().Name)
	}
	if near := diagnostic.Near(name.Name, functions); len(near) > 0 {
		e.suggest("did you mean %s?", near[0])
	}
}

// findInArithmetic returns the mention of name in an expression at the site, and
// moves the site to the goal that evaluates it.
func (e *explanation) findInArithmetic(name engine.Indicator) *term.Term {
	if e.site.goal == nil {
		return nil
	}
	for goal := range e.site.goal.Subterms() {
		expressions := lint.Evaluated(goal)
		for i := range expressions {
			for t := range expressions[i].Subterms() {
				if t.Is(name.Name, name.Arity) {
					e.site.goal = goal
					return t
				}
			}
		}
	}
	return nil
}

func (e *explanation) explainNoValue(reason string) {
	e.site.narrow(e.culprit)
	switch reason {
	case "zero divisor":
		e.say("no-value", "division by zero")
		e.suggest(`test the divisor first, with =\= 0`)
	case "undefined":
		e.say("no-value", "this expression has no value: a function is used outside its domain")
	case "float overflow":
		e.say("no-value", "the result is too large for a float")
	default:
		e.say("no-value", "this expression has no value: %s", reason)
	}
}
