// The loader inspects the program, and reports what it would report of any load.
// The checker keeps each clause as it was written, with its predicate.

package check

import (
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/system/load"
	"gprolog/system/syntax"
	"gprolog/term"
)

func placeOf(l *load.Loader) place {
	return place{source: l.Source, allowed: l.Allowed(), quiet: l.IsConditional()}
}

// receive takes a report of the loader's.
func (c *checker) receive(d *diagnostic.Diagnostic) {
	at := place{source: d.Source}
	if l := load.Current(c.machine); l != nil {
		at = placeOf(l)
		at.source = load.PlacedAtLoad(c.machine, d).Source
		// A declaration that went wrong, or a file that is missing, may have given anything.
		c.openWorld = c.openWorld || d.Severity == diagnostic.Error && l.IsReading() && l.Clause.Term.IsDirective()
	}
	if at.source != nil {
		c.report(&at, *d)
	}
}

// Unreadable notes a clause with a syntax error.
func (c *checker) Unreadable(l *load.Loader, problem *parser.Error, skipped term.Span) {
	c.unreadable = append(c.unreadable, Place{l.Source, skipped})
	c.report(new(placeOf(l)), problem.Diagnostic)
	c.broken[problem.Name] = true
	c.previous = nil
	c.settled = len(c.findings)
}

// Read keeps the clause that the loader has just handled.
func (c *checker) Read(l *load.Loader, module *engine.Module, p *engine.Predicate) {
	cl := &clause{Clause: l.Clause, place: placeOf(l), module: module}
	rule, isCHR := cl.Term.CHRRule()
	switch {
	case cl.Term.IsDirective():
		c.addDirective(cl)
	case p != nil:
		c.splitClause(cl)
		c.addClause(cl, c.define(p, l.File))
	case isCHR:
		// Its guard and its body are checked like the goals of a directive.
		cl.body = &rule.Args[1]
		if cl.body.Is("|", 2) {
			cl.body = conjunction(cl.body.Span, cl.body.Args...)
		}
		c.clauses = append(c.clauses, cl)
	default:
		c.noteRefused(cl)
	}
	c.settled = len(c.findings)
}

func conjunction(span term.Span, goals ...term.Term) *term.Term {
	return &term.Term{Kind: term.Compound, Text: ",", Span: span, Args: goals}
}

func (c *checker) addDirective(cl *clause) {
	cl.body = &cl.Term.Args[0]
	if goal := cl.body; goal.Is("if", 1) || goal.Is("elif", 1) || goal.Is("else", 0) || goal.Is("endif", 0) || new(lint.Allowed).Directive(goal) {
		return
	}
	for goal := range lint.Goals(cl.body) {
		// A file that is named by a variable, or typed by the user, has not been read.
		_, goal = c.unqualified(cl.module, goal)
		if isLoad(goal) {
			c.obeyed[goal] = !goal.Args[0].Contains(func(t *term.Term) bool { return t.Kind == term.Variable || t.Is("user", 0) })
		}
	}
	c.clauses = append(c.clauses, cl)
}

func isLoad(goal *term.Term) bool { return load.LoadsFiles(indicatorOf(goal, 0)) }

func (c *checker) addClause(cl *clause, p *predicate) {
	cl.predicate = p
	stray := c.checkStrayFact(cl)
	if stray || c.expands || c.previous == nil || c.previous.predicate == p {
		c.withdraw("discontiguous") // what stands between is no clause of its own
	}
	if !stray {
		c.previous = cl
	}
	p.clauses = append(p.clauses, cl)
	c.clauses = append(c.clauses, cl)
	c.expands = c.expands || p.Name == "term_expansion" || p.Name == "goal_expansion"
	c.openWorld = c.openWorld || c.expands
}

// noteRefused keeps the names in a clause that the loader refused from being
// reported again as unknown.
func (c *checker) noteRefused(cl *clause) {
	c.splitClause(cl)
	for part := range lint.Goals(cl.head) {
		c.broken[part.Text] = true
	}
	if colon := lint.LeadingColon(&cl.Term); colon != nil {
		c.broken[colon.Args[0].Text], c.broken[colon.Args[1].Text] = true, true
	}
	c.unreadable = append(c.unreadable, Place{cl.source, cl.Span})
	c.withdraw("singleton")
	if c.expands {
		c.withdraw("") // the program's hook may make sense of it
	}
	c.previous = nil
}

// withdraw drops what the loader has said of the current clause: all, or what has a code.
func (c *checker) withdraw(code string) {
	kept := slices.DeleteFunc(c.findings[c.settled:], func(d diagnostic.Diagnostic) bool { return code == "" || d.Code == code })
	c.findings = c.findings[:c.settled+len(kept)]
}

// splitClause finds the head and the body as they were written.
func (c *checker) splitClause(cl *clause) {
	m, t := c.unqualified(cl.module, &cl.Term)
	cl.head = t
	if m == nil || !t.IsRule() && (!t.Is("=>", 2) || !syntax.Operators(c.machine, m).IsPredefined("=>")) {
		return
	}
	cl.module, cl.head, cl.body, cl.grammar = m, &t.Args[0], &t.Args[1], t.Text == "-->"
	if cl.head.Is(",", 2) && t.Text != ":-" {
		if !cl.grammar { // the guard comes before the body
			cl.body = conjunction(t.Span, cl.head.Args[1], t.Args[1])
		}
		cl.head = &cl.head.Args[0]
	}
	_, cl.head = c.unqualified(m, cl.head)
}
