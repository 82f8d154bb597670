package explain

// A goal that succeeded and was then backtracked into is innocent: something after
// it failed. So each goal that fails without ever succeeding offers itself to its
// parent as the cause, and the parent keeps the attempt that got furthest. Following
// those from the query leads to the goal to blame.

import (
	"cmp"
	"fmt"
	"slices"

	"gprolog/engine"
	"gprolog/term"
)

const (
	// whyNotSteps and whyNotDepth end a search that may never fail.
	whyNotSteps = 2_000_000
	whyNotDepth = 200_000
	// A goal that has given manyAnswers by then may have no end of them.
	manyAnswers = 100
	// shownCauses is how many goals are shown at each end of a chain of causes.
	shownCauses  = 2
	shownClosest = 3
)

// attempt is what is known of a goal that is running.
type attempt struct {
	entered bool
	answers int
	// passed counts the goals of its parent that succeeded before it.
	passed int
	cause  *failure
	// committed is a clause whose cut removed others; witness is what made a negation fail.
	committed *engine.Clause
	witness   string
	// cutOff is a goal of that clause which had other choices, if the cut removed those.
	cutOff *engine.Predicate
}

// failure is a goal that had no answer.
type failure struct {
	attempt
	label     string
	predicate *engine.Predicate
	frame     engine.Frame
	path      []int
	// progress counts the goals that succeeded on the way to the one to blame.
	progress int
	// unmatched is the goal, if no clause matched it, and names are its variables'.
	unmatched *term.Term
	hint      string
}

type failureSearch struct {
	*inquiry
	stopped bool
	// usedDynamic is set once a dynamic predicate has been called.
	usedDynamic bool
}

// WhyNot says why the goal has no answer. It runs the goal without its effects.
func WhyNot(question Question) (Picture, error) {
	s := &failureSearch{inquiry: question.begin()}
	outcome, answered := new(attempt), false
	s.root.Data = outcome
	err := s.rehearse(engine.Observer{Notify: s.notify}, func(bool) bool {
		answered = true
		if bindings := s.answer(s.variables); bindings != "" {
			s.note("The goal has an answer: %s. why/1 shows its proof.", bindings)
		} else {
			s.note("The goal succeeds; why/1 shows its proof.")
		}
		return false
	})
	if s.excuse(err, "whynot") {
		return s.picture, nil
	}
	switch {
	case s.stopped && s.picture.Roots == nil:
		picture, err := WhyLoop(question)
		picture.Notes = slices.Insert(picture.Notes, 0, "No goal can be blamed yet, since the search has not ended.")
		return picture, err
	case err != nil || answered || s.stopped:
	case outcome.cause != nil:
		s.blame(outcome.cause)
	default:
		s.note("The goal fails on a constraint, or on a goal that was delayed.")
	}
	if s.usedDynamic && s.Past.Erased() && !s.stopped {
		s.note("The query retracted clauses, which this run did not see; it may have failed elsewhere.")
	}
	return s.picture, err
}

func (s *failureSearch) notify(port engine.Port, g *engine.Goal) engine.Reply {
	if port == engine.PortCall {
		own := new(attempt)
		s.usedDynamic = s.usedDynamic || g.Definition.IsDynamic()
		g.Data = own
		if g.Previous != nil {
			own.passed = g.Previous.Data.(*attempt).passed + 1
		}
	}
	if s.step(port, g) > whyNotSteps || g.Depth > whyNotDepth {
		s.stopped = true
		if g.Depth <= whyNotDepth {
			s.blameTest(g)
		}
		s.m.Stop(errEnough)
	}
	switch own := g.Data.(*attempt); {
	case port == engine.PortEnter:
		own.entered = true
	case port == engine.PortCut && g.Clause != nil:
		own.cause = nil
		if slices.Contains(g.Pruned, g) {
			own.committed = g.Clause
		}
		if i := slices.IndexFunc(g.Pruned, func(other *engine.Goal) bool { return other.Parent == g }); i >= 0 {
			own.committed, own.cutOff = g.Clause, g.Pruned[i].Definition
		}
	case port == engine.PortExit:
		own.answers++
		if isNegation(s.m, g.Parent) {
			g.Parent.Data.(*attempt).witness = s.text(g.Term)
		}
	case port == engine.PortFail && own.answers == 0:
		s.offer(g, own)
	}
	return engine.Proceed
}

// offer makes g its parent's cause of failure, unless that has a better one.
func (s *failureSearch) offer(g *engine.Goal, own *attempt) {
	if name := libraryName(s.m, g.Parent); isSubsearch(s.m, g.Parent) && name != "forall" && name != "bagof" && name != "setof" {
		return
	}
	progress, parent := own.passed, g.Parent.Data.(*attempt)
	if own.cause != nil {
		progress += own.cause.progress
	}
	if best := parent.cause; best != nil {
		// Within one body, the later goal wins: an else branch over its condition.
		order := 0
		if g.HasPath && best.path != nil && (g.Parent.Clause == nil || best.frame.Clause == g.Parent.Clause) {
			order = slices.Compare(g.Path, best.path)
		}
		if order < 0 || order == 0 && progress <= best.progress {
			return
		}
	}
	f := &failure{attempt: *own, label: s.text(g.Term), predicate: g.Definition, path: g.Path, progress: progress}
	f.frame, _ = g.Frame()
	if g.IsOpen() && !own.entered {
		if _, small := variablesIn(s.m, g.Term); small {
			f.unmatched = new(s.m.Export(g.Term))
		}
	} else if own.cause == nil {
		f.hint = s.hintFor(g)
	}
	parent.cause = f
}

// blame draws the two ends of a chain of causes, and says what is wrong with the last.
func (s *failureSearch) blame(first *failure) {
	var chain []*failure
	var cut *failure
	for f := first; f != nil; f = f.cause {
		chain = append(chain, f)
		if f.committed != nil {
			cut = f
		}
	}
	top := new(Node)
	node, written := top, ""
	for i, f := range chain {
		next := &Node{Kind: KindGoal, Label: f.label}
		if hidden := len(chain) - 2*shownCauses; hidden < 2 || i < shownCauses || i >= len(chain)-shownCauses {
			next.Place, written = placeOfGoal(s.m, f.frame)
		} else if i > shownCauses {
			continue
		} else {
			next.Label = fmt.Sprintf("... %d more calls", hidden)
		}
		node.Children, node = []*Node{next}, next
	}
	s.picture.Roots, node.Kind = top.Children, KindFailure
	s.accuse(chain[len(chain)-1], node, written)
	if cut != nil && cut.cutOff != nil {
		s.note("The cut in %s of %s kept %s from trying again.", describeClause(cut.committed), nameOfPredicate(s.m, cut.predicate), nameOfPredicate(s.m, cut.cutOff))
	} else if cut != nil {
		s.note("The cut in %s of %s kept the later clauses from being tried.", describeClause(cut.committed), nameOfPredicate(s.m, cut.predicate))
	}
}

func (s *failureSearch) accuse(culprit *failure, node *Node, written string) {
	if node.Line == 0 {
		s.note("The goal to blame is %s.", node.Label)
	} else {
		s.note("The goal to blame is %s, in %s at %s.", cmp.Or(written, node.Label), nameOfPredicate(s.m, culprit.frame.Clause.Predicate), node.Place)
	}
	switch {
	case culprit.witness != "":
		s.note("It fails because %s holds.", culprit.witness)
		if culprit.hint != "" {
			s.note("%s", culprit.hint)
		}
	case culprit.hint != "":
		s.note("%s", culprit.hint)
	case culprit.predicate.Module.IsTrusted() || culprit.predicate.IsWrapped() || culprit.predicate.Opaque:
	case !s.hadClauses(culprit.predicate):
		s.note("%s has no clauses.", nameOfPredicate(s.m, culprit.predicate))
	case culprit.entered:
		s.note("A clause matches it, but breaks a constraint.")
	case culprit.unmatched == nil:
		s.note("No clause matches it.")
	default:
		s.note("No clause matches it. The closest:")
		defer s.m.Undo(s.m.Mark())
		goal, _ := s.m.Put(culprit.unmatched, nil)
		for _, d := range closestClauses(s.m, goal, culprit.predicate, s.Past, shownClosest) {
			head, fault := d.describe(s.namer, goal)
			if place := placeOfClause(d.clause).String(); place != "" {
				head += " at " + place
			}
			s.note("  %s: %s", head, fault)
		}
	}
}

func (s *failureSearch) hadClauses(p *engine.Predicate) bool {
	for clause := range p.Clauses() {
		if !s.Past.Asserted(clause) {
			return true
		}
	}
	return false
}
