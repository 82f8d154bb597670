package explain

// A node of the search tree is made when a goal is called, and shows that goal and
// all that is still to be proved. It hangs from the node of the goal before it,
// which backtracking restores; so alternatives become siblings.

import (
	"cmp"
	"slices"

	"gprolog/engine"
)

// shownGoals is how many goals of a resolvent are written out.
const shownGoals = 4

// branch is a node that the search is below.
type branch struct {
	node  *Node
	depth int
	// unbound holds the variables that the node's goal had, and domains what was known of them.
	unbound []namedVariable
	domains []string
	// clause is the one that the search took from the node.
	clause *engine.Clause
	// exited is set once the node's goal has succeeded.
	exited bool
}

type searchTree struct {
	*inquiry
	at             branch
	top            Node
	open           alternatives
	size, answered int
}

// Tree returns the goal's search tree, as far as its bounds or an error allow.
func Tree(question Question) (Picture, error) {
	t := &searchTree{inquiry: question.begin()}
	t.Nodes, t.Depth = cmp.Or(t.Nodes, 80), cmp.Or(t.Depth, 25)
	t.top = Node{Kind: KindGoal, Label: t.conjunction([]engine.Cell{t.goal}, MaxDepth)}
	t.at = branch{node: &t.top, unbound: t.unboundIn(t.goal)}
	var last *Node
	notify := func(port engine.Port, g *engine.Goal) engine.Reply {
		t.notify(port, g)
		last = t.at.node
		return engine.Proceed
	}
	unknown := func(g *engine.Goal) {
		t.showPruned()
		t.descend(append([]engine.Cell{g.Term}, t.after(g)...), nil)
		last = t.at.node
	}
	err := t.run(engine.Observer{Notify: notify, Unknown: unknown}, func(more bool) bool {
		t.showPruned()
		if !t.add(&Node{Kind: KindSuccess, isAnswer: true, Label: cmp.Or(t.state(t.variables, nil), "true")}) {
			return false
		}
		t.answered++
		if t.answered == t.Answers && more {
			t.note("Stopped at answer %d; the search may go on.", t.answered)
		}
		return t.answered != t.Answers
	})
	if err != nil {
		last = cmp.Or(last, &t.top)
		last.Children = append(last.Children, &Node{Kind: KindStopped, Label: "error"})
	}
	root := &t.top
	if len(root.Children) == 1 && root.Children[0].Kind == KindGoal {
		root = root.Children[0]
	}
	finish(root)
	t.picture.Roots = []*Node{root}
	return t.picture, err
}

// finish marks the dead ends, and moves pruned branches after those that were searched.
func finish(node *Node) {
	if node.Kind == KindGoal && len(node.Children) == 0 {
		node.Kind = KindFailure
	}
	var searched, pruned []*Node
	for _, child := range node.Children {
		finish(child)
		if child.Kind == KindPruned {
			pruned = append(pruned, child)
		} else {
			searched = append(searched, child)
		}
	}
	node.Children = append(searched, pruned...)
}

func (t *searchTree) notify(port engine.Port, g *engine.Goal) {
	own, _ := g.Data.(*branch)
	t.showPruned()
	for _, a := range t.open.add(t.m, port, g) {
		t.prepare(a, own)
	}
	switch port {
	case engine.PortCall:
		t.descend(append([]engine.Cell{g.Term}, t.after(g)...), t.unboundIn(g.Term))
		g.Data = new(t.at)
	case engine.PortTry:
		own.clause = g.Clause
		set(t.m, &t.at, *own)
	case engine.PortCut:
		t.cut(g)
	case engine.PortFail:
		// Otherwise a negation that fails would end in the success of its goal.
		if isNegation(t.m, g) && !own.exited {
			set(t.m, &t.at, *own)
			t.addOrStop(&Node{Kind: KindFailure, Label: t.text(g.Term)})
		}
	case engine.PortExit:
		own.exited = true
		if isSubsearch(t.m, g) {
			set(t.m, &t.at, *own)
		}
		leadsOn := libraryName(t.m, g.Parent) == "forall" && len(g.Path) > 0 && g.Path[0] == 0 // to the action
		if isSubsearch(t.m, g.Parent) && len(t.after(g)) == 0 && !leadsOn {
			t.addOrStop(&Node{Kind: KindSuccess, isAnswer: true, Label: t.text(g.Term), Note: "inside " + libraryName(t.m, g.Parent)})
		}
	}
}

// add hangs a node from the current one, and reports whether it is within the bounds.
func (t *searchTree) add(node *Node) bool {
	node.Edge, node.Place = t.state(t.at.unbound, t.at.domains), placeOfClause(t.at.clause)
	if t.at.clause != nil && node.Note == "" {
		node.Note = clauseTitle(t.at.clause)
	}
	t.at.node.Children = append(t.at.node.Children, node)
	t.size++
	switch {
	case t.at.depth >= t.Depth && node.Kind == KindGoal:
		t.note("Stopped at depth %d; the search would go on. The option depth(N) shows more.", t.Depth)
	case t.size > t.Nodes:
		t.note("Stopped after %d nodes; the search may go on. The option nodes(N) shows more.", t.Nodes)
	default:
		return true
	}
	if node.Kind == KindSuccess {
		t.at.node.Children = append(t.at.node.Children, &Node{Kind: KindStopped, Label: "..."})
	} else {
		node.Kind = KindStopped
	}
	return false
}

func (t *searchTree) addOrStop(node *Node) {
	if !t.add(node) {
		t.m.Stop(errEnough)
	}
}

func (t *searchTree) descend(resolvent []engine.Cell, unbound []namedVariable) {
	node := &Node{Kind: KindGoal, Label: t.conjunction(resolvent, shownGoals)}
	t.addOrStop(node)
	set(t.m, &t.at, branch{node: node, depth: t.at.depth + 1, unbound: unbound, domains: t.domains(unbound)})
}

// state writes the values of some variables, and those of their domains that are not known already.
func (t *searchTree) state(variables []namedVariable, known []string) string {
	domains := slices.DeleteFunc(t.domains(variables), func(domain string) bool { return slices.Contains(known, domain) })
	return clip(joinWords(", ", append([]string{t.answer(variables)}, domains...)...))
}

// prepare makes the nodes that will show an alternative if it is pruned, while its terms are unbound.
func (t *searchTree) prepare(a *alternative, own *branch) {
	var pruned []*Node
	from := t.at.node
	switch {
	case a.branch != 0:
		pruned = append(pruned, t.prunedBranch(a.branch))
	case a.clause != nil:
		from = own.node
		for _, clause := range matchingClauses(t.m, a.goal) {
			pruned = append(pruned, &Node{Kind: KindPruned, Label: clauseTitle(clause), Place: placeOfClause(clause)})
		}
	default:
		from, pruned = own.node, append(pruned, &Node{Kind: KindPruned, Label: "other answers"})
	}
	a.show = func() { from.Children = append(from.Children, pruned...) }
}

func (t *searchTree) prunedBranch(goals engine.Cell) *Node {
	return &Node{Kind: KindPruned, Label: t.conjunction([]engine.Cell{goals}, shownGoals)}
}

func (t *searchTree) showPruned() {
	for _, a := range t.open.takePruned(t.m) {
		a.show()
	}
}

func (t *searchTree) cut(g *engine.Goal) {
	resolvent := []engine.Cell{t.m.Atom("!")}
	if path, ok := cutAfter(t.m, g); ok {
		for _, other := range branchesAround(t.m, g.Body, path) {
			t.at.node.Children = append(t.at.node.Children, t.prunedBranch(other.goals))
		}
		resolvent = append(resolvent, t.after(&engine.Goal{Parent: g, Path: path, HasPath: true})...)
	}
	t.descend(resolvent, nil)
}

// cutAfter returns the path of the first cut in g's body after the goal that last succeeded.
func cutAfter(m *engine.Machine, g *engine.Goal) (found []int, ok bool) {
	var search func(c engine.Cell, path []int) bool
	room := largeTerm
	search = func(c engine.Cell, path []int) bool {
		f := m.FunctorOf(c)
		room--
		if room < 0 || !engine.IsControl(f) && len(path) > 0 {
			return false
		}
		if f.Arity() == 0 {
			found = path
			return g.Last == nil || slices.Compare(path, g.Last.Path) > 0
		}
		for i := range f.Arity() {
			if search(m.ArgOf(c, i), append(slices.Clip(path), i)) {
				return true
			}
		}
		return false
	}
	ok = search(m.Deref(g.Body), nil)
	return found, ok
}

// after returns the first of the goals that are to be proved after g.
func (t *searchTree) after(g *engine.Goal) (goals []engine.Cell) {
	for ; g.Parent != nil && len(goals) <= shownGoals; g = g.Parent {
		var own []engine.Cell
		body := t.m.Deref(g.Parent.Body)
		for _, i := range g.Path {
			if f := t.m.FunctorOf(body); i == 0 && (f == engine.FunctorAnd || f == engine.FunctorIf || f == engine.FunctorSoftIf) {
				own = append(own, t.m.ArgOf(body, 1))
			}
			body = t.m.ArgOf(body, i)
		}
		slices.Reverse(own)
		goals = append(goals, own...)
		if isSubsearch(t.m, g.Parent) {
			break
		}
	}
	return goals
}

func (t *searchTree) unboundIn(goal engine.Cell) (unbound []namedVariable) {
	variables, _ := variablesIn(t.m, goal)
	for _, cell := range variables {
		if v := (namedVariable{t.nameOf(cell), cell}); v.name != "" && !slices.Contains(unbound, v) {
			unbound = append(unbound, v)
		}
	}
	return unbound
}
