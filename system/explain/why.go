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

// Why returns the proofs of the goal's first answers. Those found before an error
// are returned with it.
func Why(question Question) (Picture, error) {
	q := question.begin()
	room, answers := cmp.Or(q.Nodes, 300), cmp.Or(q.Answers, 10)
	notify := func(port engine.Port, g *engine.Goal) engine.Reply {
		if len(q.picture.Roots) > 0 && q.step(port, g) > furtherSteps {
			q.note("Stopped looking for another answer after %d steps.", furtherSteps)
			q.m.Stop(errEnough)
		}
		return engine.Proceed
	}
	err := q.run(engine.Observer{Notify: notify, Forward: true}, func(more bool) bool {
		proof, size := q.proof()
		q.picture.Roots, q.steps = append(q.picture.Roots, proof), 0
		room -= size
		enough := len(q.picture.Roots) == answers || room < size && q.Answers == 0 || len(q.picture.Roots)*size > MaxNodes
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

// proof builds the tree level by level, so that a bound hides only its details.
func (q *inquiry) proof() (root *Node, size int) {
	type step struct {
		goal *engine.Goal
		node *Node
	}
	defer q.m.Undo(q.m.Mark()) // forgets the names
	root = &Node{Kind: KindGoal, Label: q.conjunction([]engine.Cell{q.goal}, MaxDepth)}
	isCut := false
	for steps := []step{{q.root, root}}; len(steps) > 0; steps = steps[1:] {
		s := steps[0]
		var premises []*engine.Goal
		for g := s.goal.Last; g != nil; g = g.Previous {
			premises = append(premises, g)
		}
		for _, g := range slices.Backward(premises) {
			if size >= cmp.Or(q.Nodes, 300) || g.Depth > cmp.Or(q.Depth, 40) {
				s.node.Children, isCut = append(s.node.Children, &Node{Kind: KindStopped, Label: "..."}), true
				break
			}
			node := q.premise(g)
			s.node.Children, steps = append(s.node.Children, node), append(steps, step{g, node})
			size++
		}
	}
	if note := "Steps marked ... are left out; the options nodes(N) and depth(N) show more."; isCut && !slices.Contains(q.picture.Notes, note) {
		q.note("%s", note)
	}
	if len(root.Children) == 1 {
		root = root.Children[0]
	}
	return root, size
}

func (q *inquiry) premise(g *engine.Goal) *Node {
	if g.Clause != nil {
		q.enter(g)
	}
	node := &Node{Kind: KindSuccess, Label: q.text(g.Term), Place: placeOfClause(g.Clause)}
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
