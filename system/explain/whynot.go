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
	// isOutranked is set if a clause gives an answer that the table has not kept.
	isOutranked bool
	answers     int
	// passed counts the goals of its parent that succeeded before it.
	passed int
	cause  *failure
	// committed is a clause whose cut removed others; witness is what made a negation fail.
	committed *engine.Clause
	witness   string
	// cutOff is a goal of that clause which had other choices, if the cut removed those.
	cutOff *engine.Predicate
	// tabled is set once its table has failed, and its clauses are run to see why.
	tabled *tabledFailure
}

// tabledFailure is why a tabled goal has no answer. That is nil while its clauses are being run.
type tabledFailure struct{ cause *failure }

// failure is a goal that had no answer.
type failure struct {
	attempt
	label     string
	predicate *engine.Predicate
	frame     engine.Frame
	path      []int
	// progress counts the goals that succeeded on the way to the one to blame.
	progress int
	// unmatched is the goal, if no clause matched it.
	unmatched *term.Term
	hint      string
	// unevaluated says that it, or else one of its causes, takes an expression for a number.
	unevaluated string
	// isCircular is set if it ends in a tabled goal that needs itself, and isMisspelt
	// if in one that a clause would match but for a name that is misspelt.
	isCircular, isMisspelt bool
	// pruned is what once/1 or -> had last removed.
	pruned *alternative
	// labeling is set if it is a search for the values of constrained variables.
	labeling *labeling
}

type failureSearch struct {
	*inquiry
	stopped  bool
	tabled   map[uint64]*tabledFailure
	pruning  pruning
	spelling spelling
	posted   *constraint
	// usedDynamic is set once a dynamic predicate has been called.
	usedDynamic bool
}

// WhyNot says why the goal has no answer. It runs the goal without its effects.
func WhyNot(question Question) (Picture, error) {
	s := &failureSearch{inquiry: question.begin(), tabled: map[uint64]*tabledFailure{}, spelling: newSpelling(question)}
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
	s.pruning.watch(s.m, port, g)
	if port == engine.PortCall && g.Data == nil {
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
	case port == engine.PortExit && own.tabled != nil:
		own.cause, own.isOutranked = nil, true
		return engine.FailGoal
	case port == engine.PortExit:
		own.answers++
		s.notePosted(g)
		if isNegation(s.m, g.Parent) {
			g.Parent.Data.(*attempt).witness = s.text(g.Term)
		}
	case port == engine.PortFail && own.answers == 0 && s.matters(g):
		return s.explainFailure(g, own)
	}
	return engine.Proceed
}

// matters reports whether the failure of g can make its parent fail.
func (s *failureSearch) matters(g *engine.Goal) bool {
	name := libraryName(s.m, g.Parent)
	return !isSubsearch(s.m, g.Parent) || name == "forall" || name == "bagof" || name == "setof"
}

// explainFailure offers a goal that has had no answer to its parent. A tabled goal is
// first retried by its clauses, once for all its variants.
func (s *failureSearch) explainFailure(g *engine.Goal, own *attempt) engine.Reply {
	f := failure{attempt: *own}
	if own.cause != nil {
		f.progress, f.isCircular, f.isMisspelt = own.cause.progress, own.cause.isCircular, own.cause.isMisspelt
	} else if g.IsOpen() && !own.entered {
		f.isMisspelt = s.spelling.hasSlip(g)
	}
	if g.IsTabled() && s.steps < whyNotSteps/2 {
		hash, ok := variantHash(s.m, s.m.Qualify(g.Definition.Module, g.Term))
		switch known := s.tabled[hash]; {
		case !ok:
		case known == nil:
			own.tabled = new(tabledFailure)
			s.tabled[hash] = own.tabled
			g.Unwrap()
			return engine.RetryGoal
		case known.cause == nil:
			f.isCircular = true
		default:
			f = *known.cause
		}
	}
	if own.tabled != nil {
		s.examine(g, &f)
		own.tabled.cause = new(f)
	}
	f.passed = own.passed
	f.progress += own.passed
	if parent := g.Parent.Data.(*attempt); isBetter(g, &f, parent.cause) {
		parent.cause = new(f)
		s.examine(g, parent.cause)
	}
	return engine.Proceed
}

// isBetter reports whether f, the failure of g, says more than the best so far.
func isBetter(g *engine.Goal, f, best *failure) bool {
	switch {
	case best == nil:
		return true
	case f.isCircular != best.isCircular:
		return best.isCircular
	case f.isMisspelt != best.isMisspelt:
		return f.isMisspelt
	}
	// Within one body, the later goal wins: an else branch over its condition.
	order := 0
	if g.HasPath && best.path != nil && (g.Parent.Clause == nil || best.frame.Clause == g.Parent.Clause) {
		order = slices.Compare(g.Path, best.path)
	}
	return order > 0 || order == 0 && f.progress > best.progress && !f.isMisspelt
}

// examine notes what can be said of a failure only while its goal is alive.
func (s *failureSearch) examine(g *engine.Goal, f *failure) {
	f.label, f.predicate, f.path, f.pruned = s.text(g.Term), g.Definition, g.Path, s.pruning.latest
	f.frame, _ = g.Frame()
	if g.IsOpen() {
		f.unevaluated = s.unevaluatedHint(g)
	}
	if f.unevaluated == "" && f.cause != nil {
		f.unevaluated = f.cause.unevaluated
	}
	if g.IsOpen() && !f.entered {
		if _, small := variablesIn(s.m, g.Term); small {
			f.unmatched = new(s.m.Export(g.Term))
		}
	} else if f.cause == nil {
		f.hint, f.labeling = s.hintFor(g), s.labelingOf(g)
	}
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
	s.blameConstraint(chain[len(chain)-1])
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
	if first.unevaluated != "" {
		s.note("%s", first.unevaluated)
	}
	if cut == nil {
		s.mentionPruned(chain[len(chain)-1])
	} else if cut.cutOff != nil {
		s.note("The cut in %s of %s kept %s from trying again.", describeClause(cut.committed), nameOfPredicate(s.m, cut.predicate), nameOfPredicate(s.m, cut.cutOff))
	} else {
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
	case culprit.isOutranked:
		s.note("A clause gives it, but the table keeps only the best answer.")
	case culprit.isCircular:
		s.note("It is needed for its own proof, and nothing else proves it.")
	case culprit.predicate.Module.IsTrusted() || culprit.predicate.IsWrapped() && culprit.tabled == nil || culprit.predicate.Opaque:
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
		if written, meant := s.spelling.slipIn(goal, culprit.predicate); meant != "" {
			s.note("The program never mentions %s: did you mean %s?", written, meant)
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
