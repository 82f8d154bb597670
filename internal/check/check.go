// Package check reports what can be known about a program without running it.
//
// The loader inspects the files (reading.go), which runs none of their code. The
// checker collects the clauses into predicates (program.go) and their bodies into
// goals (goals.go). index.go serves editors, and each other file looks for one
// family of mistakes.
//
// An error is certain to go wrong when reached. A warning is not drawn by
// correct code. Whatever correct code can draw too is a hint.
package check

import (
	"cmp"
	"slices"

	"gprolog/diagnostic"
	"gprolog/system/lint"
	"gprolog/term"
)

func (c *checker) checkProgram() {
	for i := range c.findings {
		if d := &c.findings[i]; d.Code == "undefined-export" && (c.openWorld || c.asserts || len(c.broken) > 0) {
			d.Severity = diagnostic.Hint
		}
	}
	for _, cl := range c.clauses {
		c.checkClause(cl)
	}
	for _, p := range c.predicates {
		c.checkRecursion(p)
		c.checkCut(p)
	}
	order := map[string]int{}
	for _, source := range c.sources {
		order[source.Name] = cmp.Or(order[source.Name], len(order)+1)
	}
	slices.SortStableFunc(c.findings, func(a, b diagnostic.Diagnostic) int {
		return cmp.Or(order[a.Source.Name]-order[b.Source.Name], cmp.Compare(a.Span.Start, b.Span.Start))
	})
}

// isGenerated reports whether a clause is larger than people write. Comparing its
// goals or arguments with each other would take long and help nobody.
func (cl *clause) isGenerated() bool {
	const most = 300
	return len(cl.goals) > most || cl.head != nil && len(cl.head.Args) > most
}

// maySearchNames reports whether there is time for one more search of the program
// for a near name. A huge program with many mistakes gets only the first few.
func (c *checker) maySearchNames() bool {
	const mostNamesCompared = 500_000
	c.namesCompared += len(c.predicates) + len(provided())
	return c.namesCompared <= mostNamesCompared
}

func (c *checker) checkClause(cl *clause) {
	for i := range cl.goals {
		g := &cl.goals[i]
		c.checkCall(cl, g)
		c.checkDatabaseChange(cl, g)
		c.checkFunctions(cl, g)
		if !cl.isGenerated() {
			c.checkUnevaluated(cl, g)
			c.checkOrder(cl, i)
		}
	}
	if cl.predicate != nil && !cl.isGenerated() {
		c.checkLastGoal(cl)
		c.checkLowerCase(cl)
		c.checkHeadArithmetic(cl)
		c.checkListPatterns(cl)
		c.checkAnswers(cl)
	}
}

// place is where findings arise, with what decides whether they are wanted.
type place struct {
	source  *diagnostic.Source
	allowed lint.Allowed
	quiet   bool // under an :- if that may not hold
}

func (c *checker) report(at *place, d diagnostic.Diagnostic) {
	if !at.quiet && !at.allowed.Silences(d.Code) {
		d.Source = at.source
		c.findings = append(c.findings, d)
	}
}

// text returns a term as the user wrote it.
func (at *place) text(t *term.Term) string { return at.source.Excerpt(t.Span) }

func (at *place) note(t *term.Term, message string) []diagnostic.Note {
	return []diagnostic.Note{{Source: at.source, Span: t.Span, Message: message}}
}

// warningIf returns Warning for a finding that correct code does not draw, else Hint.
func warningIf(sure bool) diagnostic.Severity {
	if sure {
		return diagnostic.Warning
	}
	return diagnostic.Hint
}
