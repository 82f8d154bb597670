package locate

// Edits that remove, move or add a goal.

import (
	"slices"
	"strings"

	"gprolog/system/lint"
	"gprolog/term"
)

// Goals are made of at most this many variables, and moved only in a sequence this long.
const maxVariables, maxGoals = 9, 16

func (e *editor) editGoals() {
	if e.body() == nil {
		e.extendFact()
	}
	for _, q := range e.sequences {
		e.rearrange(q)
	}
	for _, q := range e.sequences {
		e.insertGoals(q)
	}
}

func (e *editor) goalTexts(q sequence) (texts []string) {
	for _, goal := range q.goals {
		texts = append(texts, e.argument(goal))
	}
	return texts
}

// withGoals returns the clause with other goals in the place of a sequence.
func (e *editor) withGoals(q sequence, goals []string) string {
	text := strings.Join(goals, ", ")
	switch {
	case len(goals) == 0 && q.inGrammar:
		text = "[]"
	case len(goals) == 0:
		text = "true"
	case len(goals) > 1 && q.isBare:
		text = " (" + text + ")"
	}
	return splice(e.text, q.span, text)
}

func (e *editor) rearrange(q sequence) {
	goals := e.goalTexts(q)
	for i, goal := range q.goals {
		others := slices.Delete(slices.Clone(goals), i, i+1)
		cost := 4.5
		if goal.Is("!", 0) {
			cost = 3
		} else if !lint.IsControl(goal) {
			e.replace(5, goal, `\+ `+goals[i])
			e.replace(6, goal, "once("+goals[i]+")")
		}
		e.add(cost, goal.Span, e.withGoals(q, others), "remove this goal")
		for j := range min(len(goals), maxGoals) {
			hint := "move this goal after "
			if j < i {
				hint = "move this goal before "
			}
			e.add(3.5, goal.Span, e.withGoals(q, slices.Insert(slices.Clone(others), j, goals[i])), hint+oneLine(goals[j]))
		}
		e.insert(e.costOfCut(i+1 == len(goals)), q, i+1, "!")
	}
	e.insert(e.costOfCut(false), q, 0, "!")
}

// costOfCut is low for a new cut that is like those of the clause's neighbours. A cut
// hides many a fault elsewhere, so it is high in a program that has none.
func (e *editor) costOfCut(isLast bool) float64 {
	cost := 5.5
	if e.hasCuts {
		cost = 4.5
	}
	for _, c := range e.owner.clauses {
		if c.body() == nil {
			continue
		}
		goals := slices.Collect(lint.Goals(c.body()))
		if i := slices.IndexFunc(goals, func(goal *term.Term) bool { return goal.Is("!", 0) }); i >= 0 {
			cost = min(cost, 3.5)
			if isLast == (i == len(goals)-1) {
				cost = 2.5
			}
		}
	}
	return cost
}

func (e *editor) editControl(s site) {
	switch {
	case s.Is(`\+`, 1):
		e.replace(3.5, s.Term, e.argument(&s.Args[0]))
	case s.Is("->", 2):
		e.rename(4.5, s, ",")
	case s.Is(";", 2) && s.Args[0].Is("->", 2):
		then, otherwise := &s.Args[0].Args[1], &s.Args[1]
		text := splice(splice(e.text, otherwise.Span, e.argument(then)), then.Span, e.argument(otherwise))
		e.add(4, then.Span, text, "exchange this branch with the other")
	case s.Is(";", 2):
		e.rename(4.5, s, ",")
		e.replace(5, s.Term, e.slice(&s.Args[0]), e.slice(&s.Args[1]))
	}
}

// insert notes the edit that adds a goal to a sequence, before the goal number at.
func (e *editor) insert(cost float64, q sequence, at int, goal string) {
	if q.inGrammar && goal != "!" {
		goal = "{" + goal + "}"
	}
	text := e.withGoals(q, slices.Insert(e.goalTexts(q), at, goal))
	if at == len(q.goals) {
		e.add(cost, q.goals[at-1].Span, text, "add "+goal+" after this goal")
	} else {
		e.add(cost, q.goals[at].Span, text, "add "+goal+" before this goal")
	}
}

func (e *editor) extendFact() {
	extend := func(cost float64, goal string) {
		e.add(cost, e.Term.Span, e.slice(&e.Term)+" :- "+goal+".", "add :- "+goal)
	}
	extend(e.costOfCut(true), "!")
	for _, g := range e.newGoals() {
		extend(g.cost, g.text)
	}
}

// newGoal is a goal that may be missing.
type newGoal struct {
	text      string
	variables []string
	cost      float64
}

// insertGoals tries each new goal at the first place where its variables are known, and at the end.
func (e *editor) insertGoals(q sequence) {
	known := map[string]int{}
	for _, v := range e.Variables {
		known[v.Name] = 0
		for i, goal := range q.goals {
			if goal.Span.Start <= v.Span.Start && v.Span.Start < goal.Span.End {
				known[v.Name] = i + 1
			}
		}
	}
	inner := 0.0
	if q.span != e.sequences[0].span {
		inner = 1
	}
	for _, g := range e.newGoals() {
		at := 0
		for _, v := range g.variables {
			at = max(at, known[v])
		}
		e.insert(g.cost+inner, q, at, g.text)
		// A variable of the head may get its value later, and one of a goal may need it before.
		e.insert(g.cost+inner+1, q, min(at+1, len(q.goals)), g.text)
		e.insert(g.cost+inner+1, q, max(at-1, 0), g.text)
		e.insert(g.cost+inner+1, q, len(q.goals), g.text)
	}
}

// newGoals returns tests and calls that are made of the clause's variables.
func (e *editor) newGoals() (goals []newGoal) {
	variables := e.variables[:min(len(e.variables), maxVariables)]
	add := func(cost float64, text string, variables ...string) {
		goals = append(goals, newGoal{text, variables, cost})
	}
	for i, x := range variables {
		add(4.5, x+" > 0", x)
		for _, test := range []string{" > 1", " >= 0", ` \= []`, ` \= 0`} {
			add(5.5, x+test, x)
		}
		for _, test := range []string{"number", "atom", "atomic", "is_list", `\+ is_list`} {
			add(6.5, test+"("+x+")", x)
		}
		for j, y := range variables {
			if i < j {
				add(4.5, x+` \= `+y, x, y)
				add(6.5, x+" = "+y, x, y)
			}
			if i != j {
				add(5.5, x+" < "+y, x, y)
				add(5.5, x+" =< "+y, x, y)
				add(5.5, `\+ member(`+x+", "+y+")", x, y)
				add(6.5, "member("+x+", "+y+")", x, y)
				add(6.5, x+" is "+y+" + 1", x, y)
				add(6.5, x+" is "+y+" - 1", x, y)
			}
		}
	}
	for _, lone := range e.loneVariables() {
		for _, pair := range arrangements(variables, 2) {
			for _, operator := range []string{" + ", " - ", " * "} {
				add(5.5, lone.Name+" is "+pair[0]+operator+pair[1], pair...)
			}
		}
	}
	for _, p := range e.predicates {
		cost := 5.5 + 0.5*float64(p.Arity)
		if !e.mentioned[p.Name] {
			cost -= 2 // it was written to be called
		}
		for _, arguments := range arrangements(variables, p.Arity) {
			add(cost, call(p.Name, arguments), arguments...)
			add(cost+0.5, `\+ `+call(p.Name, arguments), arguments...)
		}
		if !e.mentioned[p.Name] && p.Arity > 1 {
			goals = append(goals, e.usesOf(p, variables)...)
		}
	}
	return goals
}

// usesOf returns pairs of goals: a call of p, and a check of its result by a predicate that the clause calls.
func (e *editor) usesOf(p *predicate, variables []string) (goals []newGoal) {
	result := e.freshVariable()
	for _, arguments := range arrangements(variables, p.Arity-1) {
		for _, s := range e.sites {
			if s.role == asGoal && len(s.Args) == 1 && !lint.IsControl(s.Term) {
				text := call(p.Name, append(slices.Clone(arguments), result)) + ", " + call(s.Text, []string{result})
				goals = append(goals, newGoal{text, arguments, 4})
			}
		}
	}
	return goals
}

// arrangements returns the lists of n different items, or nil if they are too many to try.
func arrangements(items []string, n int) [][]string {
	const tooMany = 130
	lists := [][]string{nil}
	for range n {
		var longer [][]string
		for _, list := range lists {
			for _, item := range items {
				if !slices.Contains(list, item) {
					longer = append(longer, append(slices.Clone(list), item))
				}
			}
		}
		if len(longer) > tooMany {
			return nil
		}
		lists = longer
	}
	return lists
}
