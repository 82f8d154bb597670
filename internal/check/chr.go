// Constraint Handling Rules. A declared constraint is a predicate without clauses,
// and the guard and body of a rule are checked like the goals of a directive.

package check

import (
	"fmt"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/lint"
	"gprolog/term"
)

// addCHR takes a clause that belongs to library(chr), and reports whether it does.
func (c *checker) addCHR(cl *clause) bool {
	t := &cl.Term
	if cl.module.imports[engine.Indicator{Name: "chr_constraint", Arity: 1}] == nil {
		return false
	}
	if t.Is("constraints", 1) {
		c.noteDeclaration(cl.module, t)
	}
	rule, isRule := t.CHRRule()
	if !isRule {
		return t.Is("constraints", 1) || t.Is("handler", 1) || t.Is("rules", 1)
	}
	for _, finding := range lint.Clause(cl.source, &cl.Clause) {
		c.report(&cl.place, finding)
	}
	cl.chrHeads, cl.body = &rule.Args[0], &rule.Args[1]
	if cl.body.Is("|", 2) {
		cl.body = &term.Term{Kind: term.Compound, Text: ",", Span: cl.body.Span, Args: cl.body.Args}
	}
	c.clauses = append(c.clauses, cl)
	return true
}

func (c *checker) checkCHRHeads(cl *clause) {
	for head := range cl.chrHeads.Leaves(func(t *term.Term) bool { return t.Is(",", 2) || t.Is(`\`, 2) }) {
		if head.Is("#", 2) {
			head = &head.Args[0]
		}
		name := indicatorOf(head, 0)
		if p := cl.module.predicates[name]; head.IsCallable() && (p == nil || !p.constraint) {
			c.report(&cl.place, diagnostic.Diagnostic{
				Code: "chr-undeclared", Span: head.Span,
				Message: describe(name, false) + " is in the head of a rule, but is not a declared constraint",
				Fix:     fmt.Sprintf("check the spelling and the arguments, or add :- chr_constraint %s.", describe(name, false)),
			})
		}
	}
}
