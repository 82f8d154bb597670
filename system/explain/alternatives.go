package explain

// The alternatives that the search could still go back to. Backtracking takes each off
// the list as it comes to it, so one whose choice point goes while it is listed has
// been pruned: by a cut, by once/1 or by the condition of ->.

import (
	"slices"

	"gprolog/engine"
)

// alternative is another branch of a ;, the other clauses for a goal, or else the other
// answers of a goal of the library.
type alternative struct {
	older  *alternative
	choice engine.Choice
	goal   *engine.Goal
	// branch holds the goals of the other branch, and isElse says that -> comes before it.
	branch engine.Cell
	isElse bool
	// clause is the first of the other clauses.
	clause *engine.Clause
	// show draws it as pruned.
	show func()
}

type alternatives struct{ newest *alternative }

// add lists the alternatives that a port opens, and returns them.
func (as *alternatives) add(m *engine.Machine, port engine.Port, g *engine.Goal) (added []*alternative) {
	switch choice, isOwn := m.ChoiceOf(g); {
	case port == engine.PortCall && g.HasPath:
		for i, other := range slices.Backward(branchesAround(m, g.Parent.Body, g.Path)) {
			if other.condition != engine.FunctorSoftIf {
				isElse := other.condition == engine.FunctorIf
				added = append(added, &alternative{choice: m.ChoiceBefore(g, i+1), goal: g, branch: other.goals, isElse: isElse})
			}
		}
	case port == engine.PortTry && isOwn:
		added = append(added, &alternative{choice: choice, goal: g, clause: g.NextClause()})
	case port == engine.PortExit && isOwn && !g.IsOpen() && g.Last == nil:
		added = append(added, &alternative{choice: choice, goal: g})
	}
	for _, a := range added {
		a.older = as.newest
		set(m, &as.newest, a)
	}
	return added
}

// takePruned returns those that have been pruned since the previous port, newest first.
func (as *alternatives) takePruned(m *engine.Machine) (pruned []*alternative) {
	kept := as.newest
	for ; kept != nil && m.IsCut(kept.choice); kept = kept.older {
		pruned = append(pruned, kept)
	}
	if pruned != nil {
		set(m, &as.newest, kept)
	}
	return pruned
}

// otherBranch is the right side of a ;, and condition the functor of its left.
type otherBranch struct {
	goals     engine.Cell
	condition engine.Functor
}

// branchesAround returns the other branch of each ; whose left side starts with the
// goal at a path, innermost first. Each has just made one choice point.
func branchesAround(m *engine.Machine, body engine.Cell, path []int) (others []otherBranch) {
	body = m.Deref(body)
	for _, i := range path {
		switch f := m.FunctorOf(body); {
		case f == engine.FunctorOr || f == engine.FunctorBar:
			if i == 0 {
				others = append(others, otherBranch{m.ArgOf(body, 1), m.FunctorOf(m.ArgOf(body, 0))})
			}
		case i > 0 && f != engine.FunctorQualified:
			others = nil
		}
		body = m.ArgOf(body, i)
	}
	slices.Reverse(others)
	return others
}
