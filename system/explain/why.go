package explain

// At an answer, the goals that have succeeded and have not been backtracked over
// are the proof.

import (
	"cmp"
	"slices"

	"gprolog/engine"
)

// furtherSteps bounds the search for each answer after the first, which may never end.
const furtherSteps = 500_000

// proof is the picture of a proof in the making.
type proof struct {
	Question
	lemmas *lemmas
	size   int
	isCut  bool
	// tabled holds the steps whose own proofs are still to be found.
	tabled []tabledStep
}

type tabledStep struct {
	lemma *lemma
	node  *Node
	depth int
}

// Why returns the proofs of the goal's first answers. Those found before an error
// are returned with it.
func Why(question Question) (Picture, error) {
	q, known := question.begin(), newLemmas(question)
	room, answers := cmp.Or(q.Nodes, 300), cmp.Or(q.Answers, 10)
	notify := func(port engine.Port, g *engine.Goal) engine.Reply {
		if len(q.picture.Roots) > 0 && q.step(port, g) > furtherSteps {
			q.note("Stopped looking for another answer after %d steps.", furtherSteps)
			q.m.Stop(errEnough)
		}
		q.keepAsItHeld(port, g)
		return engine.Proceed
	}
	err := q.run(engine.Observer{Notify: notify, Forward: true}, func(more bool) bool {
		p := &proof{Question: question, lemmas: known}
		q.picture.Roots, q.steps = append(q.picture.Roots, p.draw(q)), 0
		if note := "Steps marked ... are left out; the options nodes(N) and depth(N) show more."; p.isCut && !slices.Contains(q.picture.Notes, note) {
			q.note("%s", note)
		}
		room -= p.size
		enough := len(q.picture.Roots) == answers || room < p.size && q.Answers == 0 || len(q.picture.Roots)*p.size > MaxNodes
		if enough && more {
			q.note("There may be more answers; why(Goal, [answers(N)]) shows N.")
		}
		return !enough
	})
	if len(q.picture.Roots) == 0 && err == nil {
		q.note("There is no answer, and so no proof; whynot/1 says why.")
	}
	return q.picture, err
}

func (p *proof) draw(q *inquiry) *Node {
	root := &Node{Kind: KindGoal, Label: q.provedQuery()}
	p.addPremises(q, q.root, root, 0)
	for ; len(p.tabled) > 0; p.tabled = p.tabled[1:] {
		step := p.tabled[0]
		proved := p.lemmas.withProof(step.lemma, func(inner *inquiry) {
			label := step.node.Label
			*step.node = *inner.premise(inner.root.Last)
			step.node.Label = label
			p.addPremises(inner, inner.root.Last, step.node, step.depth-1)
		})
		if !proved {
			step.node.Note = "tabled; no proof was found in time"
		}
	}
	if len(root.Children) == 1 {
		return root.Children[0]
	}
	return root
}

// addPremises builds the tree below a goal level by level, so that a bound hides
// only its details. The goals of q lie at some depth in the whole proof.
func (p *proof) addPremises(q *inquiry, top *engine.Goal, node *Node, depth int) {
	type step struct {
		goal *engine.Goal
		node *Node
	}
	defer q.m.Undo(q.m.Mark()) // forgets the names
	for steps := []step{{top, node}}; len(steps) > 0; steps = steps[1:] {
		s := steps[0]
		for _, g := range premisesOf(s.goal) {
			if p.size >= cmp.Or(p.Nodes, 300) || depth+g.Depth > cmp.Or(p.Depth, 40) {
				s.node.Children, p.isCut = append(s.node.Children, &Node{Kind: KindStopped, Label: "..."}), true
				break
			}
			child := q.premise(g)
			s.node.Children, steps = append(s.node.Children, child), append(steps, step{g, child})
			if l := p.lemmas.of(g); l != nil {
				p.tabled = append(p.tabled, tabledStep{l, child, depth + g.Depth})
			}
			p.size++
		}
	}
}

func (q *inquiry) premise(g *engine.Goal) *Node {
	if g.Clause != nil {
		q.enter(g)
	}
	node := &Node{Kind: KindSuccess, Label: q.asItHeld(g), Place: placeOfClause(g.Clause)}
	switch {
	case g.Clause != nil && g.Clause.IsFact() && !isGrammarRule(g.Clause):
		node.Note = "fact"
	case g.Clause != nil:
		node.Note = clauseTitle(g.Clause)
	case g.Definition.IsWrapped():
		node.Note = "tabled"
	}
	if g.Last != nil {
		node.Kind = KindGoal
	}
	return node
}
