package locate

// Edits that remove, move or add a whole clause. A missing clause is usually a
// base case, or else much like one of its neighbours.

import (
	"slices"
	"strings"

	"gprolog/term"
)

const (
	// A clause is moved up past at most this many others.
	maxMove = 4
	// maxNewClauses bounds the facts, and the copies, that are made for one predicate.
	maxNewClauses = 3000
	// Only a clause of at most so many bytes is the model for a new one.
	maxCopied = maxText / 4
)

func (e *editor) editClauseOrder(base patch) {
	place, siblings := e.head().Span, e.owner.clauses
	e.edits = append(e.edits, edit{kind: remove, clause: e.clause, place: place, hint: "remove this clause", cost: e.prior + 5.5})
	i := slices.Index(siblings, e.clause)
	for _, other := range siblings[max(i-maxMove, 0):i] {
		if _, isPatched := base[other]; !isPatched {
			hint := "move this clause before the one for " + oneLine(other.slice(other.head()))
			e.edits = append(e.edits, edit{kind: moveUp, clause: e.clause, other: other, place: place, hint: hint, cost: e.prior + 4.5})
		}
	}
}

// newClauses returns the edits that add a clause to p.
func (s *search) newClauses(p *predicate) (edits []edit) {
	prior := 3 * (1 - s.correlation(func(t *profile) bool { return t.calls[p] != nil }))
	gaps := s.gaps(p, unmatched)
	if len(gaps) == 0 {
		prior++
	}
	add := func(kind editKind, beside *clause, text string, cost float64) {
		if _, isPatched := s.base[beside]; !isPatched {
			hint := "add " + oneLine(text) + " after this clause"
			if kind == addBefore {
				hint = "add " + oneLine(text) + " before this clause"
			}
			edits = append(edits, edit{kind: kind, clause: beside, text: text, place: beside.head().Span, hint: hint, cost: prior + cost})
		}
	}
	first, last := p.clauses[0], p.clauses[len(p.clauses)-1]
	for _, f := range s.newFacts(p, gaps) {
		add(addBefore, first, f.text+".", f.cost)
		add(addAfter, last, f.text+".", f.cost+0.5)
		if !p.isData && !first.isGrammarRule() {
			add(addBefore, first, f.text+" :- !.", f.cost+1.5)
		}
	}
	limit := len(edits) + maxNewClauses
	for _, c := range p.clauses {
		if len(c.text) > maxCopied || len(edits) > limit {
			continue
		}
		for _, like := range s.lookalikes(c) {
			add(addAfter, c, like.text, like.cost)
			add(addBefore, c, like.text, like.cost+0.5)
		}
	}
	return edits
}

// draft is the text of a new clause, or of a part of one.
type draft struct {
	text string
	cost float64
}

// newFacts returns heads that fit the calls which failing tests make of p.
func (s *search) newFacts(p *predicate, gaps [][]string) (facts []draft) {
	written := p.Arity
	if p.clauses[0].isGrammarRule() {
		written -= 2
	}
	lists := []draft{{cost: 3}}
	for i := range min(written, maxArity) {
		var longer []draft
		for _, option := range s.argumentsFor(column{p.Indicator, i}, p, gaps) {
			for _, list := range lists {
				longer = append(longer, draft{list.text + ", " + option.text, list.cost + option.cost})
			}
		}
		slices.SortStableFunc(longer, func(a, b draft) int { return int(10 * (a.cost - b.cost)) })
		lists = longer[:min(len(longer), maxNewClauses/3)]
	}
	for _, list := range lists {
		if strings.Count(list.text, sharedVariable) == 1 {
			continue
		}
		if strings.Trim(list.text, "_, "+sharedVariable) == "" {
			list.cost += 2 // it looks at none of its arguments
		}
		head := call(p.Name, nil)
		if written > 0 {
			head = call(p.Name, []string{strings.ReplaceAll(list.text[len(", "):], sharedVariable, "X")})
		}
		if written < p.Arity {
			head += " --> []"
		}
		facts = append(facts, draft{head, list.cost})
	}
	return facts
}

// sharedVariable stands for X in a new fact, until the whole is known.
const sharedVariable = "\x00"

// argumentsFor returns what a new fact could have as one argument.
func (s *search) argumentsFor(at column, p *predicate, gaps [][]string) []draft {
	options := []draft{{"_", 0.3}, {sharedVariable, 0.3}}
	add := func(cost float64, texts ...string) {
		for _, text := range texts {
			if len(options) < maxConstants && !slices.ContainsFunc(options, func(d draft) bool { return d.text == text }) {
				options = append(options, draft{text, cost})
			}
		}
	}
	addShape := func(cost float64, shape string) {
		add(cost, shape)
		for i, r := range shape {
			if r == '_' && i > 0 && strings.ContainsRune("([ |", rune(shape[i-1])) {
				add(cost+0.3, shape[:i]+sharedVariable+shape[i+1:])
			}
		}
	}
	for _, gap := range gaps {
		addShape(0.3, gap[at.index])
	}
	var seen []string
	for _, t := range s.failing {
		if made := t.calls[p]; made != nil {
			for _, shape := range made.shapes {
				seen = appendFew(seen, shape[at.index])
			}
		}
	}
	isOutput := len(seen) == 0 || slices.Contains(seen, "_")
	for _, usual := range []string{"[]", "0", "1", "[_]", "[_|_]"} {
		if isOutput || slices.Contains(seen, usual) {
			addShape(0.8, usual)
		}
	}
	for _, shape := range seen {
		addShape(3, shape)
	}
	// Without a gap to fill, these would only copy a test's answer.
	if isOutput && len(gaps) > 0 {
		add(1.5, s.words.inColumn[at]...)
		add(2.5, slices.Concat(s.words.atoms, s.words.numbers)...)
	}
	return options
}

var opposites = map[string]string{
	"<": ">=", ">=": "<", ">": "=<", "=<": ">", "=:=": `=\=`, `=\=`: "=:=",
	"=": `\=`, `\=`: "=", "==": `\==`, `\==`: "==", "@<": "@>=", "@>=": "@<", "@>": "@=<", "@=<": "@>",
}

// lookalikes returns clauses that differ from c in one goal, in one term, or in both.
func (s *search) lookalikes(c *clause) (drafts []draft) {
	original := s.editorOf(c, 0)
	drafts = original.recursions()
	for _, variant := range original.variants() {
		copied := s.parse(c, variant.text)
		if copied == nil {
			continue
		}
		drafts = append(drafts, draft{variant.text, variant.cost + 2})
		e := s.editorOf(copied, variant.cost)
		e.editTerms()
		for _, each := range e.edits {
			if each.cost <= variant.cost+4.5 {
				drafts = append(drafts, draft{each.text, each.cost})
			}
		}
	}
	return drafts
}

// recursions returns the usual partners of a base case: a clause that goes on down
// a list, and one that takes a step and goes on from where it leads.
func (e *editor) recursions() (drafts []draft) {
	head, fresh := e.head(), e.freshVariable()
	if e.isGrammarRule() || len(head.Args) > maxArity {
		return nil
	}
	with := func(arguments []string, i int, argument string) string {
		return call(head.Text, slices.Replace(slices.Clone(arguments), i, i+1, argument))
	}
	general := []string{"A", "B", "C", "D", "E", "F", "G", "H"}[:len(head.Args)]
	for i := range head.Args {
		if head.Args[i].Is(term.Cons, 2) || head.Args[i].Is(term.Nil, 0) {
			drafts = append(drafts, draft{with(general, i, "[_|T]") + " :- " + with(general, i, "T") + ".", 4})
		}
		for _, s := range e.sites {
			if s.Kind == term.Variable && s.Span.Start > head.Span.End && e.body() != nil {
				step := splice(e.text[:e.Term.Span.End], s.Span, fresh)
				drafts = append(drafts, draft{step + ", " + with(e.texts(head.Args), i, fresh) + ".", 4})
			}
		}
	}
	return drafts
}

// variants returns the clause on one line: as it is, and with each goal left out or turned into its opposite.
func (e *editor) variants() []draft {
	if e.body() == nil {
		return []draft{{e.text, 3.5}}
	}
	q := e.sequences[0]
	neck := e.slice(&e.Term.Args[0]) + " " + e.Term.Text + " "
	var variants []draft
	add := func(cost float64, goals []string) {
		if len(goals) > 0 {
			variants = append(variants, draft{neck + strings.Join(goals, ", ") + ".", cost})
		} else if !q.inGrammar {
			variants = append(variants, draft{e.slice(e.head()) + ".", cost})
		}
	}
	goals := e.goalTexts(q)
	add(3.5, goals)
	for i, goal := range q.goals {
		add(4, slices.Delete(slices.Clone(goals), i, i+1))
		add(4.5, slices.Replace(slices.Clone(goals), i, i+1, e.opposite(goal)))
		if goal.Is("!", 0) {
			add(3.5, goals[i+1:])
		}
	}
	return variants
}

func (e *editor) opposite(goal *term.Term) string {
	switch {
	case goal.Is(`\+`, 1):
		return e.argument(&goal.Args[0])
	case len(goal.Args) == 2 && opposites[goal.Text] != "":
		return e.slice(&goal.Args[0]) + " " + opposites[goal.Text] + " " + e.slice(&goal.Args[1])
	}
	return `\+ ` + e.argument(goal)
}
