package locate

// What an edit is, and which clauses get them.

import (
	"cmp"
	"slices"

	"gprolog/system/lint"
	"gprolog/term"
)

const (
	// Only so many clauses are edited, and none that is longer than maxText bytes.
	maxEdited, maxText = 60, 2000
	// maxEdits bounds the edits of one clause.
	maxEdits = 5000
	// Terms with more arguments than this are not permuted.
	maxArity = 8
)

type editKind uint8

const (
	rewrite    editKind = iota // text replaces the clause
	renameHead                 // the same, and text is a clause of another predicate
	remove
	moveUp // to before other
	addBefore
	addAfter
)

// edit is a change to the program at one clause.
type edit struct {
	kind          editKind
	clause, other *clause
	text          string
	// place is the part of the clause's text to mark.
	place term.Span
	hint  string
	cost  float64
}

func (e *edit) addsClause() bool { return e.kind == addBefore || e.kind == addAfter }

// patchOf reads an edit. It returns nil if its text is not a clause, and else
// the cost of what is suspicious in that text.
func (s *search) patchOf(e edit) (p patch, flaws float64) {
	switch e.kind {
	case remove:
		return patch{e.clause: nil}, 0
	case moveUp:
		return patch{e.other: {e.clause, e.other}, e.clause: nil}, flawsOf(e.clause)
	}
	c := s.parse(e.clause, e.text)
	if c == nil || !c.head().IsCallable() || e.kind != renameHead && c.indicator() != c.owner.Indicator {
		return nil, 0
	}
	switch e.kind {
	case addBefore:
		return patch{e.clause: {c, e.clause}}, flawsOf(c)
	case addAfter:
		return patch{e.clause: {e.clause, c}}, flawsOf(c)
	}
	return patch{e.clause: {c}}, flawsOf(c)
}

const costOfFlaw = 2.5

// flawsOf returns the cost of the things in a clause that a right one seldom has.
func flawsOf(c *clause) float64 {
	flaws := len(c.loneVariables())
	if body := c.body(); body != nil {
		for goal := range lint.Goals(body) {
			if lint.Reassigns(goal) {
				flaws++
			}
		}
	}
	return costOfFlaw * float64(min(flaws, 2))
}

// costOfData says that a table of facts is less often wrong than a rule.
const costOfData = 2.5

// priorOf returns the part of an edit's cost that is due to its clause.
func (s *search) priorOf(c *clause) float64 {
	cost := 3*(1-s.suspicion(c)) - flawsOf(c)
	if c.owner.isData && len(c.owner.clauses) > 1 {
		cost += costOfData
	}
	return cost
}

// propose returns the edits to try.
func (s *search) propose() (edits []edit) {
	var reached []*clause
	priors := map[*clause]float64{}
	for c := range s.clauses() {
		if _, isPatched := s.base[c]; isPatched || len(c.text) > maxText {
			continue
		}
		edits = append(edits, s.renamings(c)...)
		if s.suspicion(c) > 0 {
			reached = append(reached, c)
			priors[c] = s.priorOf(c)
		}
	}
	slices.SortStableFunc(reached, func(a, b *clause) int { return cmp.Compare(priors[a], priors[b]) })
	var extended []*predicate
	for _, c := range reached[:min(len(reached), maxEdited)] {
		e := s.editorOf(c, priors[c])
		e.editMisconceptions()
		e.editTerms()
		e.editClauseOrder(s.base)
		if slices.ContainsFunc(s.failing, func(p *profile) bool { return p.enters(c) }) {
			e.editGoals()
		}
		edits = append(edits, e.edits...)
		extended = appendNew(extended, c.owner)
	}
	for _, p := range extended {
		edits = append(edits, s.newClauses(p)...)
	}
	s.spent += int64(len(edits)) * workOfReading / 10
	return edits
}

// editor makes the edits of one clause.
type editor struct {
	*clause
	*vocabulary
	sites     []site
	sequences []sequence
	// variables holds the names of the clause's variables.
	variables []string
	prior     float64
	edits     []edit
	// made holds the place in edits of each text.
	made map[string]int
}

func (l *lab) editorOf(c *clause, prior float64) *editor {
	e := &editor{clause: c, vocabulary: l.words, prior: prior, made: map[string]int{}}
	e.sites, e.sequences = sitesOf(l.m, c)
	for _, v := range c.Variables {
		if !v.Anonymous() {
			e.variables = append(e.variables, v.Name)
		}
	}
	return e
}

// add notes an edit that rewrites the clause, unless a cheaper one has the same text.
func (e *editor) add(cost float64, place term.Span, text, hint string) {
	made := edit{clause: e.clause, text: text, place: place, hint: hint, cost: e.prior + cost}
	i, isKnown := e.made[text]
	switch {
	case isKnown && made.cost < e.edits[i].cost:
		e.edits[i] = made
	case !isKnown && text != e.text && len(e.edits) < maxEdits:
		e.made[text] = len(e.edits)
		e.edits = append(e.edits, made)
	}
}

// replace notes the edits that put each of some texts in the place of a term. A slip
// is often repeated, so they are also put in the place of all that are written alike.
func (e *editor) replace(cost float64, t *term.Term, texts ...string) {
	var twins []term.Span
	for _, other := range e.sites {
		if t.Kind != term.Variable && other.role != asGoal && e.slice(other.Term) == e.slice(t) {
			twins = append(twins, other.Span)
		}
	}
	for _, text := range texts {
		e.add(cost, t.Span, splice(e.text, t.Span, text), "write "+oneLine(text)+" here")
		if len(twins) > 1 {
			all := e.text
			for _, span := range slices.Backward(twins) {
				all = splice(all, span, text)
			}
			e.add(cost+1, t.Span, all, "write "+oneLine(text)+" for each "+oneLine(e.slice(t))+" in this clause")
		}
	}
}

// freshVariable returns a name that the clause does not use.
func (e *editor) freshVariable() string {
	name := "New"
	for slices.Contains(e.variables, name) {
		name += "1"
	}
	return name
}
