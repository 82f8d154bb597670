package explain

// A wrong answer has a wrong step in its proof whose own premises are all right, and
// the clause of that step is at fault. The user says which steps are right. Asking
// about the one that best halves what is still in doubt finds it in a few questions
// (Shapiro's divide and query).

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/stream"
)

// examinedAnswers is how many answers are compared, and asked about.
const examinedAnswers = 200

// errUnanswered ends the questions when the user does not say yes or no.
var errUnanswered = errors.New("the question was not answered")

// interview holds what the user has said is right or wrong.
type interview struct {
	*inquiry
	lemmas   *lemmas
	verdicts map[string]bool
}

// answerFound is an answer, with the first one that is the same as it.
type answerFound struct {
	text  string
	first int
}

// WhyWrong finds the clause behind a wrong answer, by questions on the user's
// streams. It runs the goal without its effects.
func WhyWrong(question Question) (Picture, error) {
	v := &interview{question.begin(), newLemmas(question), map[string]bool{}}
	err := v.examine()
	switch {
	case v.excuse(err, "whywrong"):
	case errors.Is(err, errUnanswered):
		v.note("Stopped, as the answer was not y or n.")
	default:
		return v.picture, err
	}
	return v.picture, nil
}

func (v *interview) examine() error {
	answers, err := v.findAnswers()
	if len(answers) == 0 {
		if err == nil {
			v.note("The goal has no answer; whynot/1 says why.")
		}
		return err
	}
	if err != nil && !isOfProgram(err) {
		return err
	}
	var distinct []int
	isRepeated := false
	for i, answer := range answers {
		if answer.first == i {
			distinct = append(distinct, i)
		} else if !isRepeated {
			isRepeated = true
			if err := v.showParting(answer.first, i); err != nil {
				return err
			}
		}
	}
	if isRepeated && len(distinct) == 1 && v.Seen > 0 {
		return nil // the user saw nothing but the repetition
	}
	if v.Seen > 0 {
		slices.Reverse(distinct) // the user stopped at the last
	}
	for _, i := range distinct {
		right := false
		if len(answers) > 1 {
			if right, err = v.isRight(answers[i].text); err != nil {
				return err
			}
		}
		if !right {
			return v.diagnose(i)
		}
	}
	if !isRepeated {
		v.note("Then no answer is wrong. If one is missing, give it to whynot/1.")
	}
	return nil
}

// eachAnswer calls found at each answer with its number, until it returns false.
func (v *interview) eachAnswer(found func(number int) bool) error {
	answers, calls := 0, 0
	notify := func(port engine.Port, g *engine.Goal) engine.Reply {
		if answers >= max(v.Seen, 1) && v.step(port, g) > furtherSteps {
			v.m.Stop(errEnough)
		}
		switch port {
		case engine.PortCall:
			calls++
			g.Data = &held{call: calls}
		case engine.PortExit:
			g.Data.(*held).answers++
		}
		v.keepAsItHeld(port, g)
		return engine.Proceed
	}
	v.steps = 0
	return v.rehearse(engine.Observer{Notify: notify, Forward: true}, func(bool) bool {
		answers++
		return found(answers - 1)
	})
}

func (v *interview) findAnswers() (answers []answerFound, err error) {
	firsts := map[uint64]int{}
	err = v.eachAnswer(func(number int) bool {
		answer := answerFound{v.provedQuery(), number}
		if hash, ok := variantHash(v.m, v.goal); ok && !v.m.HasAttributed(v.goal) {
			if _, known := firsts[hash]; !known {
				firsts[hash] = number
			}
			answer.first = firsts[hash]
		}
		answers = append(answers, answer)
		return len(answers) < cmp.Or(v.Seen, examinedAnswers)
	})
	return answers, err
}

// diagnose finds the fault in the proof of an answer, and goes on inside tabled steps.
func (v *interview) diagnose(answer int) error {
	var inside *lemma
	var failure error
	err := v.eachAnswer(func(number int) bool {
		if number == answer && !v.blameUnlabeled() {
			top := v.root
			if premises := premisesOf(top); len(premises) == 1 && v.isQuestionable(premises[0]) {
				top = premises[0]
			}
			inside, failure = v.narrow(v.inquiry, top)
		}
		return number < answer
	})
	for inside != nil && failure == nil && err == nil {
		if !v.lemmas.withProof(inside, func(q *inquiry) { inside, failure = v.narrow(q, q.root.Last) }) {
			v.note("The wrong answer comes from a table, and no proof of it was found.")
			break
		}
	}
	return cmp.Or(err, failure)
}

// isQuestionable reports whether a step rests on the program. The library is trusted.
func (v *interview) isQuestionable(g *engine.Goal) bool {
	if isSubsearch(v.m, g) {
		return v.callsProgram(g)
	}
	return g.Clause != nil || !g.Definition.Module.IsTrusted()
}

// callsProgram reports whether a goal such as findall/3 mentions a predicate of the program.
func (v *interview) callsProgram(g *engine.Goal) bool {
	module := v.module
	if frame, ok := g.Frame(); ok {
		module = frame.Clause.Predicate.Module
	}
	return !v.m.Walk(g.Term, func(part engine.Cell) bool {
		if !part.IsCallable() {
			return true
		}
		p := v.m.Visible(module, v.m.FunctorOf(part))
		return p == nil || p.Module.IsTrusted()
	})
}

// doubt is a questionable step that may hold the fault.
type doubt struct {
	goal *engine.Goal
	// parent is the doubt that rests on this one, and weight counts those that this one rests on, and itself.
	parent, weight int
}

// doubtsIn returns the steps in the proof of top that are not known to be right,
// each before those that it rests on. The first is top.
func (v *interview) doubtsIn(top *engine.Goal, cleared map[*engine.Goal]bool) []doubt {
	doubts := []doubt{{top, 0, 1}}
	nearest := map[*engine.Goal]int{top: 0}
	for g := range stepsOf(top) {
		parent, inDoubt := nearest[g.Parent]
		if !inDoubt || cleared[g] {
			continue
		}
		nearest[g] = parent
		if v.isQuestionable(g) {
			nearest[g] = len(doubts)
			doubts = append(doubts, doubt{g, parent, 1})
		}
	}
	for _, d := range slices.Backward(doubts[1:]) {
		doubts[d.parent].weight += d.weight
	}
	return doubts
}

// narrow asks about the proof of a wrong goal until one step is left. If that is
// tabled it returns its lemma, and otherwise blames it.
func (v *interview) narrow(q *inquiry, wrong *engine.Goal) (*lemma, error) {
	cleared := map[*engine.Goal]bool{}
	for doubts := v.doubtsIn(wrong, cleared); len(doubts) > 1; doubts = v.doubtsIn(wrong, cleared) {
		distance := func(d doubt) int { return max(2*d.weight-len(doubts), len(doubts)-2*d.weight) }
		middle := slices.MinFunc(doubts[1:], func(a, b doubt) int { return distance(a) - distance(b) }).goal
		right, err := v.isRight(q.asItHeld(middle))
		if err != nil {
			return nil, err
		}
		cleared[middle] = right
		if !right {
			wrong = middle
		}
	}
	if l := v.lemmas.of(wrong); l != nil {
		return l, nil
	}
	v.blame(q, wrong)
	return nil, nil
}

func (v *interview) blame(q *inquiry, wrong *engine.Goal) {
	switch {
	case wrong == q.root:
		v.note("No step of the proof is wrong, so look at the query itself.")
	case wrong.Clause != nil:
		root := new(Node)
		(&proof{Question: Question{Depth: 1}, lemmas: v.lemmas}).addPremises(q, wrong, root, -wrong.Depth)
		for _, premise := range root.Children {
			premise.Children = nil
		}
		node := q.premise(wrong)
		node.Children = root.Children
		v.picture.Roots = []*Node{node}
		v.blameClause(wrong.Clause)
		v.note("  %s", textOfClause(v.m, wrong.Clause))
		if wrong.Last != nil {
			v.note("Its goals are right and its conclusion is not: a goal or the head is wrong, or a condition is missing.")
		}
	case isNegation(v.m, wrong):
		v.picture.Roots = []*Node{q.nodeOf(KindSuccess, wrong)}
		v.note("Then an answer is missing: ask whynot(%s).", q.text(v.m.ArgOf(wrong.Term, 0)))
	case isSubsearch(v.m, wrong):
		v.picture.Roots = []*Node{q.nodeOf(KindSuccess, wrong)}
		v.note("Then the goal inside it is at fault: give an answer too many to whywrong/1, or a missing one to whynot/1.")
	default:
		v.picture.Roots = []*Node{q.nodeOf(KindSuccess, wrong)}
		v.note("The fault is inside %s, which has no proof to show.", nameOfPredicate(v.m, wrong.Definition))
	}
}

// isRight asks the user about a goal, unless they have judged it already.
func (v *interview) isRight(goal string) (bool, error) {
	if verdict, judged := v.verdicts[goal]; judged && !strings.Contains(goal, "...") {
		return verdict, nil
	}
	streams := stream.Of(v.m)
	// A stream keeps its error for the program's next write.
	_ = streams.UserOutput.FreshLine()
	_, _ = streams.UserOutput.WriteString(v.picture.Text() + "Is " + goal + " right? (y/n)\n")
	v.picture = Picture{}
	for {
		line, err := streams.UserInput.ReadLine()
		switch strings.ToLower(strings.Trim(line, " \t\r\n.")) {
		case "y", "yes":
			v.verdicts[goal] = true
			return true, nil
		case "n", "no":
			v.verdicts[goal] = false
			return false, nil
		case "":
			if err == nil {
				continue
			}
		}
		if errors.Is(err, io.EOF) {
			streams.UserInput.PassEnd()
		} else if strings.HasSuffix(strings.TrimSpace(line), ".") {
			streams.UserInput.Unread(line) // it is the next query
		}
		return false, errUnanswered
	}
}
