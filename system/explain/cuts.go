package explain

// A cut far from the goal to blame may have removed the way to an answer. Most cuts
// are harmless, so each is tried: the goal is run again as if it were not there.

import (
	"slices"

	"gprolog/engine"
)

const (
	// At most triedCuts are tried, each for cutSteps.
	triedCuts = 6
	cutSteps  = 200_000
)

// pruning is what a search has lost.
type pruning struct {
	open alternatives
	// cuts holds the first alternative that the cut of each clause removed.
	cuts []cut
	// latest is what once/1, -> or a cut of the query last removed on the way here.
	latest *alternative
}

type cut struct {
	clause  *engine.Clause
	removed *alternative
}

func (p *pruning) watch(m *engine.Machine, port engine.Port, g *engine.Goal) {
	pruned := slices.DeleteFunc(p.open.takePruned(m), func(a *alternative) bool { return a.isElse })
	switch {
	case len(pruned) == 0:
	case port != engine.PortCut || g.Clause == nil:
		set(m, &p.latest, pruned[0])
	case len(p.cuts) < triedCuts && !slices.ContainsFunc(p.cuts, func(c cut) bool { return c.clause == g.Clause }):
		p.cuts = append(p.cuts, cut{g.Clause, pruned[0]})
	}
	p.open.add(m, port, g)
}

// mentionPruned names a cut that hides an answer, or else what was pruned before the culprit.
func (s *failureSearch) mentionPruned(culprit *failure) {
	for _, c := range slices.Backward(s.pruning.cuts) {
		if answer, found := s.answerWithout(c.clause); found {
			s.note("The cut in %s of %s removed %s.", describeClause(c.clause), nameOfPredicate(s.m, c.clause.Predicate), s.describeAlternative(c.removed))
			s.note("Without that cut the goal succeeds%s.", answer)
			return
		}
	}
	if culprit.pruned != nil {
		s.note("Before it, a cut, once/1 or -> removed %s.", s.describeAlternative(culprit.pruned))
	}
}

func (s *failureSearch) describeAlternative(a *alternative) string {
	name := nameOfPredicate(s.m, a.goal.Definition)
	switch {
	case a.branch != 0:
		return "the other branch of a ;"
	case a.clause != nil:
		return describeClause(a.clause) + " of " + name
	}
	return "the other answers of " + name
}

// answerWithout runs the goal with the cuts of a clause left out.
func (s *failureSearch) answerWithout(clause *engine.Clause) (answer string, found bool) {
	q := s.begin()
	notify := func(port engine.Port, g *engine.Goal) engine.Reply {
		if q.step(port, g) > cutSteps {
			q.m.Stop(errEnough)
		}
		return engine.Proceed
	}
	spares := func(g *engine.Goal) bool { return g.Clause == clause }
	err := q.rehearse(engine.Observer{Notify: notify, SparesCut: spares}, func(bool) bool {
		found = true
		if bindings := q.answer(q.variables); bindings != "" {
			answer = ", with " + bindings
		}
		return false
	})
	passOn(q.m, err)
	return answer, found
}
