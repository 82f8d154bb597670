package explain

// Two proofs of one answer run together up to the choice that the search went back
// to. Up to there their steps are the very same calls.

import "gprolog/engine"

// labelledSteps is how many steps of the first proof are written down in case they differ.
const labelledSteps = 2000

type pastStep struct {
	held
	clause *engine.Clause
}

// showParting says where the proofs of two answers part.
func (v *interview) showParting(first, second int) error {
	var earlier []pastStep
	return v.eachAnswer(func(number int) bool {
		switch number {
		case first:
			for g := range stepsOf(v.root) {
				step := pastStep{*g.Data.(*held), g.Clause}
				if len(earlier) < labelledSteps {
					step.text = v.asItHeld(g)
				}
				earlier = append(earlier, step)
			}
		case second:
			v.note("The answer %s comes twice.", v.provedQuery())
			v.compareProofs(earlier)
		}
		return number < second
	})
}

func (v *interview) compareProofs(earlier []pastStep) {
	// again is the latest goal that is known to have given another answer.
	again := v.root
	for g := range stepsOf(v.root) {
		own := g.Data.(*held)
		if len(earlier) == 0 || own.call != earlier[0].call {
			if again.Clause == nil && again.Last == nil {
				break // the goals after it are called afresh
			}
			v.partAtBranch(again)
			return
		}
		if g.Clause != earlier[0].clause {
			v.note("The two proofs part at %s:", nameOfPredicate(v.m, g.Definition))
			v.note("  %s", joinWords(" by ", earlier[0].text, describeClause(earlier[0].clause)))
			v.note("  %s by %s", v.asItHeld(g), describeClause(g.Clause))
			v.note("Make the two clauses exclude each other, or ask for one proof with once/1.")
			return
		}
		if own.answers != earlier[0].answers {
			again = g
		}
		earlier = earlier[1:]
	}
	frame, _ := again.Frame()
	place, _ := placeOfGoal(v.m, frame)
	v.note("The two proofs part at %s, which succeeds again.", joinWords(" at ", v.asItHeld(again), place.String()))
}

func (v *interview) partAtBranch(g *engine.Goal) {
	for g.Clause == nil && g != v.root {
		g = g.Parent
	}
	if g == v.root {
		v.note("The two proofs take different branches of a ; in the query.")
	} else {
		v.note("The two proofs take different branches of a ; in %s of %s.", describeClause(g.Clause), nameOfPredicate(v.m, g.Definition))
	}
}
