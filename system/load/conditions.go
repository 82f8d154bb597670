package load

// Conditional compilation: the directives if, elif, else and endif.

import (
	"gprolog/diagnostic"
	"gprolog/term"
)

// condition is an if that has not yet met its endif.
type condition struct {
	source *diagnostic.Source
	span   term.Span
	// active is set in the branch that is being loaded, and settled once no
	// later branch can be.
	active, settled bool
}

func (l *Loader) skipping() bool {
	return len(l.conditions) > 0 && !l.conditions[len(l.conditions)-1].active
}

// handleCondition obeys a directive if it is one of the four, and reports whether it is.
func (l *Loader) handleCondition(goal *term.Term) bool {
	opens := goal.Is("if", 1)
	if opens {
		l.conditions = append(l.conditions, condition{source: l.Source, span: goal.Span, settled: l.skipping()})
	} else if !goal.Is("elif", 1) && !goal.Is("else", 0) && !goal.Is("endif", 0) {
		return false
	}
	last := len(l.conditions) - 1
	switch {
	case last < 0:
		l.reportUnbalanced(l.Source, goal.Span, ":- "+goal.Text+" has no :- if before it", "remove it, or add :- if(Condition).")
	case goal.Text == "endif":
		l.conditions = l.conditions[:last]
	case l.inspector != nil:
		l.conditions[last].active = true
	default:
		// A condition that raises an exception counts as false.
		l.conditions[last].active = false
		if !l.conditions[last].settled && (goal.Text == "else" || l.holds()) {
			l.conditions[last].active, l.conditions[last].settled = true, true
		}
	}
	return true
}

// holds runs the condition in the current directive.
func (l *Loader) holds() bool {
	m := l.m
	return m.Once(l.Module, l.expander().goal(m.ArgOf(m.ArgOf(l.build(), 0), 0)))
}

func (l *Loader) closeConditions() {
	unclosed := l.conditions
	l.conditions = nil
	for _, open := range unclosed {
		l.reportUnbalanced(open.source, open.span, "this :- if is never closed", "add :- endif. after the clauses that it covers")
	}
}

func (l *Loader) reportUnbalanced(source *diagnostic.Source, span term.Span, message, fix string) {
	Report(l.m, &diagnostic.Diagnostic{Code: "unbalanced-if", Message: message, Fix: fix, Source: source, Span: span})
}
