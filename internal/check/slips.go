// Slips that leave a legal program which means something else: a full stop for
// a comma, a comma for a full stop, a colon for :-, and x for X. Only the layout
// and the rest of the program give them away.

package check

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/system/lint"
	"gprolog/term"
)

// checkStrayFact recognises a fact that was meant as part of something else.
func (c *checker) checkStrayFact(cl *clause) (stray bool) {
	var d *diagnostic.Diagnostic
	switch rule := c.previous; {
	case cl.body != nil:
	case cl.Term.Is(":", 2) && cl.Term.Args[0].Kind == term.Atom && !strings.HasPrefix(cl.text(&cl.Term), cl.text(&cl.Term.Args[0])+":"+cl.head.Text):
		d = lint.ColonForNeck(cl.source, &cl.Term)
		c.broken[cl.Term.Args[0].Text] = true
	case rule != nil && rule.body != nil && rule.source == cl.source && rule.Span == cl.PreviousRule && rule.predicate != cl.predicate &&
		lint.ContinuesRule(cl.source, &cl.Clause) && cl.looksLikeGoalOf(rule):
		d = lint.StopForComma(cl.source, &cl.Clause)
	}
	if d != nil {
		d.Severity = diagnostic.Warning
		c.report(&cl.place, *d)
	}
	return d != nil
}

// looksLikeGoalOf reports whether a fact that is indented under a rule, or shares
// its line, also has the marks of a goal.
func (cl *clause) looksLikeGoalOf(rule *clause) bool {
	switch cl.source.Line(cl.Span.Start) - cl.source.Line(rule.Span.End) {
	case 0:
		singletons := cl.Singletons()
		return isProvided(cl.predicate.Indicator) && len(cl.head.Args) == 0 || len(singletons) > 0 && singletons[0].Name[0] != '_'
	case 1:
		return true
	}
	return cl.source.Indent(cl.Span.Start) == cl.source.Indent(rule.Span.End)
}

// checkLastGoal recognises a rule whose last goal was meant as the next fact.
func (c *checker) checkLastGoal(cl *clause) {
	if cl.body == nil || cl.grammar || !cl.body.Is(",", 2) {
		return
	}
	joint := cl.body
	for joint.Args[1].Is(",", 2) {
		joint = &joint.Args[1]
	}
	source, before, last := cl.source, &joint.Args[0], &joint.Args[1]
	margin := source.Indent(cl.Span.Start)
	isBodyIndented := source.Line(before.Span.End) == source.Line(cl.Span.Start) || source.Indent(before.Span.End) > margin
	if !last.IsCallable() || !isBodyIndented || !source.StartsLine(last.Span.Start) || source.Indent(last.Span.Start) > margin ||
		isProvided(indicatorOf(last, 0)) && !c.resolve(cl.module, indicatorOf(last, 0)).hasClauses() {
		return
	}
	sharesVariable := last.Contains(func(t *term.Term) bool { return t.Kind == term.Variable && !cl.isFreshIn(t, last) })
	afterBlankLine := source.Line(last.Span.Start) > source.Line(before.Span.End)+1
	if afterBlankLine || len(last.Args) > 0 && (!sharesVariable || source.Line(before.Span.End) > source.Line(cl.Span.Start)) {
		c.broken[last.Text] = true
		c.report(&cl.place, diagnostic.Diagnostic{
			Severity: warningIf(!sharesVariable), Code: "syntax-comma-for-stop", Span: lint.OperatorSpan(source, joint),
			Message:      fmt.Sprintf("this comma makes %s a goal of this rule, though it is laid out as a new clause", cl.text(last)),
			Fix:          "write a full stop, or indent the goal",
			Replacements: diagnostic.Replace(lint.OperatorSpan(source, joint), "."),
		})
	}
}

// checkLowerCase recognises pet(x) :- cat(x).
func (c *checker) checkLowerCase(cl *clause) {
	for i := range cl.head.Args {
		atom := &cl.head.Args[i]
		if atom.Kind != term.Atom || !term.IsWord(atom.Text) || c.usesAsData(atom) {
			continue
		}
		isLetter := len(atom.Text) == 1
		for j := range cl.goals {
			g := &cl.goals[j]
			position := slices.IndexFunc(g.Args, func(t term.Term) bool { return t.Is(atom.Text, 0) })
			if position < 0 {
				continue
			}
			p := c.resolve(g.module, g.indicator())
			hopeless := c.isComplete(p) && !p.summarise().open[position] && !p.summarise().atoms[positionedAtom{position, atom.Text}]
			if hopeless || isLetter && len(cl.Variables) == 0 {
				c.report(&cl.place, diagnostic.Diagnostic{
					Severity: warningIf(hopeless && isLetter), Code: "lower-case-variable", Span: atom.Span,
					Message:      fmt.Sprintf("%s is an atom, so this rule is only about something called %s", atom.Text, atom.Text),
					Fix:          "a variable starts with a capital letter: write " + capitalised(atom.Text),
					Replacements: cl.replacingAll(atom, capitalised(atom.Text)),
				})
				return
			}
		}
	}
}

// replacingAll offers a text for each occurrence of an atom in the clause's arguments.
func (cl *clause) replacingAll(atom *term.Term, text string) []diagnostic.Replacement {
	var mended strings.Builder
	end := cl.Span.Start
	for part := range cl.Term.Subterms() {
		isGoal := part == cl.head || slices.ContainsFunc(cl.goals, func(g goal) bool { return g.Term == part })
		if part.Is(atom.Text, 0) && !isGoal && part.Span.Start >= end {
			mended.WriteString(cl.source.Text[end:part.Span.Start] + text)
			end = part.Span.End
		}
	}
	return diagnostic.Replace(term.Span{Start: cl.Span.Start, End: end}, mended.String())
}

func capitalised(name string) string {
	letters := []rune(name)
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}
