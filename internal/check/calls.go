// Calls that cannot work: of a predicate that does not exist, or to change one
// that is static.

package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/system/report"
	"gprolog/term"
)

func (c *checker) checkCall(cl *clause, g *goal) {
	if g.Kind == term.Variable || g.isTerminals() {
		return
	}
	if !g.IsCallable() {
		if !g.caught {
			c.report(&cl.place, diagnostic.Diagnostic{
				Code: "not-callable", Span: g.Span, Message: cl.text(g.Term) + " is not a goal", Fix: "a goal starts with the name of a predicate",
			})
		}
		return
	}
	name := g.indicator()
	if c.resolve(g.module, name) != nil || isProvided(name) || c.broken[name.Name] || c.obeyed[g.Term] || strings.HasPrefix(name.Name, "$") {
		return
	}
	d := c.unknownCall(cl, g)
	// Of a library's own predicates, the checker knows only the exports.
	if g.module != cl.module && g.module.Library || c.openWorld && !strings.HasPrefix(d.Code, "syntax") || g.caught || c.testedFor[name.Name] {
		d.Severity = diagnostic.Hint
	}
	c.report(&cl.place, d)
}

func (c *checker) unknownCall(cl *clause, g *goal) diagnostic.Diagnostic {
	name := g.indicator()
	d := diagnostic.Diagnostic{Code: "unknown-predicate", Span: g.Span, Message: "there is no predicate " + describe(name, g.grammar)}
	switch entry := provided()[name]; {
	case g.is(2, "=>", ":="):
		advice, spellings := parser.PrologSpelling(g.Text)
		d.Code, d.Span, d.Fix = "syntax-operator", lint.OperatorSpan(cl.source, g.Term), advice
		d.Replacements = diagnostic.Replace(d.Span, spellings...)
		d.Message = g.Text + " is not a comparison or an assignment in Prolog"
	case g.is(2, "//") && g.Args[0].IsCallable():
		d.Code, d.Span = "syntax-comment", lint.OperatorSpan(cl.source, g.Term)
		d.Message, d.Fix = "// does not start a comment in Prolog", "write % for a comment"
		d.Replacements = diagnostic.Replace(d.Span, "%")
	case g.extra == 0 && isOperation(g.Term):
		d.Message, d.Fix = cl.text(g.Term)+" is an expression, not a goal", "to compute it, write Result is "+cl.text(g.Term)
	case entry != nil && (!g.grammar || !c.isPredicate(g, indicatorOf(g.Term, 0))):
		d.Fix = fmt.Sprintf("add the line :- use_module(library(%s)).", entry.Import)
		d.Replacements = cl.declaring(cl.predicate, "use_module(library("+entry.Import+"))")
	default:
		c.suggest(&d, cl, g)
	}
	return d
}

// describe writes a predicate indicator, as name//arity for a nonterminal.
func describe(name engine.Indicator, grammar bool) string {
	if grammar && name.Arity >= grammarArguments {
		return fmt.Sprintf("%s//%d", name.Name, name.Arity-grammarArguments)
	}
	return report.Name(name)
}

// suggest adds the predicates that an unknown call may have meant.
func (c *checker) suggest(d *diagnostic.Diagnostic, cl *clause, g *goal) {
	name := g.indicator()
	d.Fix = fmt.Sprintf("define it, or if its clauses are added later, write :- dynamic %s.", describe(name, false))
	if !c.maySearchNames() {
		return
	}
	own := map[engine.Indicator]*predicate{}
	for _, module := range c.machine.Modules() {
		for definition := range module.Definitions() {
			if !module.Library {
				p := c.predicateOf(definition)
				own[p.Indicator] = p
			}
		}
	}
	for f, definition := range g.module.Imports() {
		own[c.machine.IndicatorOf(f)] = c.predicateOf(definition)
	}
	if p := own[name]; p != nil && p.definition.IsDefined() {
		d.Message = fmt.Sprintf("%s is in the module %s, and is not imported here", describe(name, g.grammar), c.machine.AtomName(p.definition.Module.Name))
		d.Fix = "export it there, and load that file with use_module/1"
		d.Notes = p.definedHere()
		return
	}
	near := nearPredicates(name, slices.Collect(maps.Keys(own)))
	if len(near) == 0 {
		near = nearPredicates(name, slices.DeleteFunc(slices.Collect(maps.Keys(provided())), func(n engine.Indicator) bool { return !isProvided(n) }))
	}
	if len(near) == 0 {
		d.Replacements = cl.declaring(cl.predicate, "dynamic "+describe(name, false))
		return
	}
	var names []string
	for _, other := range near {
		p := own[other]
		names = append(names, describe(other, p.hasClauses() && p.clauses[0].grammar))
		d.Notes = append(d.Notes, p.definedHere()...)
		if span, isOperator := lint.NameSpan(cl.source, g.Term); other.Arity == name.Arity && !isOperator && !term.NeedsQuotes(other.Name) {
			d.Replacements = append(d.Replacements, diagnostic.Replacement{Span: span, Text: other.Name})
		}
	}
	d.Fix = "did you mean " + diagnostic.List(names, "or") + "?"
	switch p := own[near[0]]; {
	case near[0].Name != name.Name:
	case g.grammar && near[0].Arity == len(g.Args):
		d.Fix = fmt.Sprintf("%s is an ordinary goal: in a grammar rule, put it in { }", describe(near[0], false))
		d.Replacements = diagnostic.Replace(g.Span, "{ "+cl.source.Slice(g.Span)+" }")
	case p.hasClauses() && p.clauses[0].grammar && near[0].Arity == name.Arity+grammarArguments:
		d.Fix = names[0] + " is a grammar rule: call it with phrase/2"
	default:
		d.Fix = "wrong number of arguments: " + d.Fix
	}
}

// nearPredicates returns those with the same name, or failing that a near name.
func nearPredicates(name engine.Indicator, known []engine.Indicator) []engine.Indicator {
	slices.SortFunc(known, func(a, b engine.Indicator) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Arity-b.Arity) })
	var near []engine.Indicator
	var sameArity, others []string
	for _, other := range known {
		switch {
		case other.Name == name.Name:
			near = append(near, other)
		case other.Arity == name.Arity:
			sameArity = append(sameArity, other.Name)
		default:
			others = append(others, other.Name)
		}
	}
	for _, other := range diagnostic.Near(name.Name, sameArity) {
		near = append(near, engine.Indicator{Name: other, Arity: name.Arity})
	}
	if len(near) == 0 {
		names := diagnostic.Near(name.Name, others)
		near = slices.DeleteFunc(known, func(other engine.Indicator) bool { return !slices.Contains(names, other.Name) })
	}
	return near[:min(len(near), 3)]
}

// declaring offers a directive before the first clause of p, if that is in cl's
// text. With no p it goes before cl.
func (cl *clause) declaring(p *predicate, goal string) []diagnostic.Replacement {
	first := cl
	if p != nil {
		first = p.clauses[0]
	}
	if first.source != cl.source {
		return nil
	}
	return diagnostic.Insert(first.Span.Start, ":- "+goal+".\n")
}

func (p *predicate) definedHere() []diagnostic.Note {
	if !p.hasClauses() {
		return nil
	}
	first := p.clauses[0]
	return first.note(first.head, describe(p.Indicator, first.grammar)+" is defined here")
}

func (c *checker) checkDatabaseChange(cl *clause, g *goal) {
	if cl.predicate == nil || g.caught || !c.callsSystem(g, 1, "assert", "asserta", "assertz", "retract", "retractall") {
		return
	}
	m, head := c.changedHead(g)
	if head == nil {
		return
	}
	if p := c.resolve(m, indicatorOf(head, 0)); c.isStatic(p) && p.definition.Module == m {
		name := describe(p.Indicator, false)
		c.report(&cl.place, diagnostic.Diagnostic{
			Code: "static-predicate", Span: g.Span, Notes: p.definedHere(),
			Message:      fmt.Sprintf("%s/1 cannot change %s, which is static", g.Text, name),
			Fix:          fmt.Sprintf("add :- dynamic %s. before its first clause", name),
			Replacements: cl.declaring(p, "dynamic "+name),
		})
	}
}
