package lint

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/term"
)

// NewVariableFix says what to write for a goal such as N is N+1. A counter on its way
// down a recursion needs its next value; a result is computed from the recursive call's.
// The head is nil in a query.
func NewVariableFix(source *diagnostic.Source, head, body, goal *term.Term) string {
	variable, value := &goal.Args[0], &goal.Args[1]
	if call := callForResult(head, body, goal); call != nil {
		inner := unusedName(body, variable.Text, '0')
		return fmt.Sprintf("compute it from the result of the recursive call: %s, %s is %s",
			renamed(source, call, variable, inner), variable.Text, renamed(source, value, variable, inner))
	}
	next := unusedName(body, variable.Text, '1')
	fix := fmt.Sprintf("use a new variable: %s is %s", next, source.Excerpt(value.Span))
	if body.Contains(func(part *term.Term) bool { return part.SameVariable(variable) && part.Span.Start >= goal.Span.End }) {
		fix += ", and pass " + next + " on"
	}
	return fix
}

// callForResult returns the recursive call that shares the goal's variable with the
// head as a last argument, if nothing else before the goal uses that variable.
func callForResult(head, body, goal *term.Term) (call *term.Term) {
	variable := &goal.Args[0]
	endsInVariable := func(t *term.Term) bool { return len(t.Args) > 1 && t.Args[len(t.Args)-1].SameVariable(variable) }
	if head == nil || !endsInVariable(head) {
		return nil
	}
	takesApart := slices.ContainsFunc(head.Args, func(argument term.Term) bool { return argument.Kind == term.Compound })
	for other := range Goals(body) {
		isEarlier := other.Span.End <= goal.Span.Start
		if other.Is(head.Text, len(head.Args)) && endsInVariable(other) && (isEarlier || takesApart && !goal.Args[1].Is("-", 2)) {
			call = other
		} else if isEarlier && other.Mentions(variable) {
			return nil
		}
	}
	return call
}

func unusedName(body *term.Term, stem string, digit rune) string {
	name := stem + string(digit)
	for body.Contains(func(part *term.Term) bool { return part.Kind == term.Variable && part.Text == name }) {
		name += string(digit)
	}
	return name
}

// renamed returns the text of t with another name for a variable.
func renamed(source *diagnostic.Source, t, variable *term.Term, name string) string {
	var text strings.Builder
	rest := t.Span
	for part := range t.Subterms() {
		if part.SameVariable(variable) {
			text.WriteString(source.Slice(term.Span{Start: rest.Start, End: part.Span.Start}) + name)
			rest.Start = part.Span.End
		}
	}
	return strings.Join(strings.Fields(text.String()+source.Slice(rest)), " ")
}
