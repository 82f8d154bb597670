package locate

// Edits for what a learner has misunderstood. Unlike a slip, that often takes
// changes in several places of a clause at once.

import (
	"slices"
	"strconv"
	"strings"

	"gprolog/system/lint"
	"gprolog/term"
)

func (e *editor) editMisconceptions() {
	e.evaluateArguments()
	e.addLabeling()
	for _, s := range e.sites {
		switch {
		case s.role == asGoal && s.extra > 0:
			e.mendNonterminal(s)
		case s.role == asData && s.Kind == term.Atom && term.IsWord(s.Text):
			e.capitalise(s)
		}
		if s.role == asGoal && s.indicator() == e.owner.Indicator && len(s.Args) <= maxArity {
			e.moveConstruction(s)
		}
	}
}

// evaluateArguments mends p(N - 1), which passes a term where a number is meant:
// each such term alone, and all of them.
func (e *editor) evaluateArguments() {
	if e.isGrammarRule() {
		return
	}
	var outermost []*term.Term
	for _, s := range e.sites {
		if s.role != asData || !e.isInfix(s.Term) || !slices.Contains(arithmeticOperators, s.Text) {
			continue
		}
		text := e.evaluated([]*term.Term{s.Term})
		e.add(3, s.Span, text, "compute this with is: write "+oneLine(text))
		if len(outermost) == 0 || !encloses(outermost[len(outermost)-1], s.Term) {
			outermost = append(outermost, s.Term)
		}
	}
	if len(outermost) > 1 {
		text := e.evaluated(outermost)
		e.add(3.5, outermost[0].Span, text, "compute each expression with is: write "+oneLine(text))
	}
}

func encloses(outer, inner *term.Term) bool {
	return outer.Span.Start <= inner.Span.Start && inner.Span.End <= outer.Span.End
}

// evaluated returns the clause with a new variable for each of some expressions. It
// is computed just before its goal or, if it is in the head, last.
func (e *editor) evaluated(expressions []*term.Term) string {
	type change struct {
		span term.Span
		text string
	}
	var changes []change
	var last []string
	for i, expression := range expressions {
		variable := e.freshVariable()
		if len(expressions) > 1 {
			variable += strconv.Itoa(i + 1)
		}
		changes = append(changes, change{expression.Span, variable})
		evaluation := variable + " is " + e.slice(expression)
		if goal := e.goalAround(expression); goal != nil {
			changes = append(changes, change{term.Span{Start: goal.Span.Start, End: goal.Span.Start}, evaluation + ", "})
		} else {
			last = append(last, evaluation)
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return int(a.span.Start+a.span.End) - int(b.span.Start+b.span.End) })
	text := e.text[:e.Term.Span.End]
	for _, c := range slices.Backward(changes) {
		text = splice(text, c.span, c.text)
	}
	switch {
	case last == nil:
		return text + "."
	case e.body() == nil:
		return text + " :- " + strings.Join(last, ", ") + "."
	}
	return text + ", " + strings.Join(last, ", ") + "."
}

// goalAround returns the innermost goal around t that another can be put before without brackets.
func (e *editor) goalAround(t *term.Term) (around *term.Term) {
	for _, q := range e.sequences {
		for _, goal := range q.goals {
			if !q.isBare && encloses(goal, t) {
				around = goal
			}
		}
	}
	return around
}

// moveConstruction mends a recursive call that builds what the head should, or the
// other way round, and one that adds an item to the wrong argument.
func (e *editor) moveConstruction(recursion site) {
	head := e.head()
	for i := range recursion.Args {
		given, passed := &head.Args[i], &recursion.Args[i]
		text := splice(splice(e.text, passed.Span, e.argument(given)), given.Span, e.argument(passed))
		e.add(4, passed.Span, text, "exchange this with "+oneLine(e.slice(given))+" in the head")
		if !passed.Is(term.Cons, 2) || passed.Args[1].Kind != term.Variable {
			continue
		}
		for j := range recursion.Args {
			if arguments := e.texts(recursion.Args); recursion.Args[j].Kind == term.Variable {
				arguments[i] = passed.Args[1].Text
				arguments[j] = listText([]string{e.argument(&passed.Args[0])}, arguments[j])
				e.replace(3.5, recursion.Term, call(recursion.Text, arguments))
			}
		}
	}
}

// capitalise mends a variable that is written in lower case throughout.
func (e *editor) capitalise(s site) {
	first, rest := []rune(s.Text)[0], []rune(s.Text)[1:]
	e.replace(3, s.Term, strings.ToUpper(string(first))+string(rest))
}

// mendNonterminal mends a goal without its braces, and a word without its brackets.
func (e *editor) mendNonterminal(s site) {
	switch {
	case e.isDefined(s.indicator()) && !e.isInfix(s.Term):
	case e.isDefined(site{Term: s.Term}.indicator()):
		e.replace(1, s.Term, "{"+e.slice(s.Term)+"}")
	case s.Kind == term.Atom:
		e.replace(1, s.Term, "["+e.slice(s.Term)+"]")
	}
}

// addLabeling mends a clause that gives its variables domains, and never values.
func (e *editor) addLabeling() {
	if e.body() == nil || e.isGrammarRule() {
		return
	}
	var lists, single []string
	for goal := range lint.Goals(e.body()) {
		switch {
		case goal.Is("ins", 2):
			lists = append(lists, e.slice(&goal.Args[0]))
		case goal.Is("in", 2):
			single = append(single, e.slice(&goal.Args[0]))
		}
	}
	if single != nil {
		lists = append(lists, listText(single, term.Nil))
	}
	if body := e.sequences[0]; lists != nil {
		e.insert(3, body, len(body.goals), "label("+strings.Join(lists, "), label(")+")")
	}
}
