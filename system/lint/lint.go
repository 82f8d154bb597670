// Package lint finds the mistakes that one clause shows for certain. The loader
// reports them; guesses, and whatever needs the whole program, are left to
// internal/check.
package lint

import (
	"fmt"
	"iter"
	"slices"

	"gprolog/diagnostic"
	"gprolog/parser"
	"gprolog/term"
)

// Clause returns the warnings for a clause as it was read. Directives get none.
func Clause(source *diagnostic.Source, clause *parser.Clause) []diagnostic.Diagnostic {
	t := &clause.Term
	if isDeclaration(t) {
		return []diagnostic.Diagnostic{{
			Severity: diagnostic.Warning, Code: "missing-directive", Source: source, Span: t.Span,
			Message: "this is read as a fact, so it declares and loads nothing", Fix: "put :- before it",
			Replacements: diagnostic.Insert(clause.Span.Start, ":- "),
		}}
	}
	if len(clause.Variables) == 0 || t.IsDirective() {
		return nil
	}
	found := singletons(source, clause)
	if t.Is(":-", 2) {
		for goal := range Goals(&t.Args[1]) {
			if Reassigns(goal) {
				found = append(found, reassignment(source, t, goal))
			}
		}
	}
	return found
}

// IsControl reports whether t joins or negates goals.
func IsControl(t *term.Term) bool {
	switch t.Text {
	case ",", ";", "|", "->", "*->":
		return len(t.Args) == 2
	case `\+`:
		return len(t.Args) == 1
	}
	return false
}

// Goals yields the goals of a body in the order written, looking inside the
// control constructs.
func Goals(body *term.Term) iter.Seq[*term.Term] {
	return body.Leaves(IsControl)
}

// Reassigns recognises N is N+1 and N is N-1, which no integer satisfies.
func Reassigns(goal *term.Term) bool {
	if !goal.Is("is", 2) || goal.Args[0].Kind != term.Variable {
		return false
	}
	variable, sum := &goal.Args[0], &goal.Args[1]
	shifts := func(old, step *term.Term) bool {
		return old.SameVariable(variable) && step.Kind == term.Integer && step.Int != 0
	}
	return (sum.Is("+", 2) || sum.Is("-", 2)) && shifts(&sum.Args[0], &sum.Args[1]) ||
		sum.Is("+", 2) && shifts(&sum.Args[1], &sum.Args[0])
}

func reassignment(source *diagnostic.Source, rule, goal *term.Term) diagnostic.Diagnostic {
	return diagnostic.Diagnostic{
		Severity: diagnostic.Warning, Code: "reassignment", Source: source, Span: goal.Span,
		Message: fmt.Sprintf("%s can never succeed: a variable keeps its value", source.Excerpt(goal.Span)),
		Fix:     NewVariableFix(source, &rule.Args[0], &rule.Args[1], goal),
	}
}

// Comparisons names the predicates that evaluate both their arguments.
var Comparisons = []string{"<", ">", "=<", ">=", "=:=", `=\=`}

// Evaluated returns the arguments that a goal evaluates. A nil goal has none.
func Evaluated(goal *term.Term) []term.Term {
	switch {
	case goal == nil || len(goal.Args) != 2:
		return nil
	case goal.Text == "is":
		return goal.Args[1:]
	case slices.Contains(Comparisons, goal.Text):
		return goal.Args
	}
	return nil
}
