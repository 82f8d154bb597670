package explain

// What is said of a loop: its calls, its failure slice, the clause to blame and a remedy.
// The slice keeps the goals up to the call that never ends, and has false for the rest
// (Neumerkel and Mesnard). If the program is pure, nothing outside it can end the loop.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mattn/go-runewidth"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/report"
)

const (
	// shownRounds is how many calls of a loop are shown if none repeats.
	shownRounds = 4
	// shownCalls is the most calls of a chain that are drawn, and shownClauses of a slice.
	shownCalls   = 10
	shownClauses = 12
	// A recursion that has given someAnswers is taken for a generator.
	someAnswers = 10
)

// WhyLoop says what keeps the search for all of the goal's answers from ending. It
// runs the goal without its effects.
func WhyLoop(question Question) (Picture, error) {
	s := &loopSearch{inquiry: question.begin()}
	l, ended, err := s.findLoop()
	switch {
	case s.excuse(err, "whyloop"):
	case err != nil:
		return s.picture, err
	case ended && s.answers == 1:
		s.note("The goal does not loop: its search ends after 1 answer.")
	case ended:
		s.note("The goal does not loop: its search ends after %d answers.", s.answers)
	case l == nil:
		s.note("The search is long, but no call repeats or only grows, so it may end. tree/1 shows how it starts.")
	default:
		s.describe(l)
	}
	return s.picture, nil
}

// Runaway is WhyLoop as the message for a goal that ran out of memory, or nil if it
// finds no recursion to blame.
func Runaway(question Question) *diagnostic.Diagnostic {
	s := &loopSearch{inquiry: question.begin()}
	l, _, err := s.findLoop()
	passOn(s.m, err)
	if err != nil || l == nil || !l.isEndless() {
		return nil
	}
	culprit, remedy := s.judge(l)
	at := report.RecursionAt(s.m, culprit.frame)
	if at.Source == nil {
		return nil
	}
	notes := []diagnostic.Note{{Message: s.symptom(l)}, {Message: "whyloop. shows the calls, and the part of the program that makes them"}}
	if l.repeats < 0 {
		notes = append(notes, diagnostic.Note{Message: "if the recursion is meant to be this deep, raise --stack-limit"})
	}
	return &diagnostic.Diagnostic{
		Code: "runaway-recursion", Source: at.Source, Span: at.Span, Fix: remedy,
		Message: report.Name(s.m.IndicatorOf(culprit.predicate.Functor)) + " went on recursing until memory ran out",
		Notes:   notes,
	}
}

func (s *loopSearch) describe(l *loop) {
	shown := l.chain
	if l.repeats < 0 {
		shown = shown[:min(len(shown), l.start+shownRounds)]
	}
	s.drawChain(l, shown)
	switch first := cmp.Or(s.firstAnswer, "true"); {
	case s.answers >= someAnswers:
		s.note("The goal gives answers without end; the first is %s.", first)
	case s.answers > 0:
		s.note("The loop comes when Prolog looks for more answers; the first is %s.", first)
	}
	s.note("The search does not end: %s.", s.symptom(l))
	s.showSlice(shown)
	culprit, remedy := s.judge(l)
	if culprit.frame.Clause != nil {
		s.blameClause(culprit.frame.Clause)
	}
	s.note("Remedy: %s", withFullStop(remedy))
}

func withFullStop(text string) string {
	if text[len(text)-1] == '.' {
		return text
	}
	return text + "."
}

func (s *loopSearch) drawChain(l *loop, chain []*pastCall) {
	top := new(Node)
	node, hidden := top, 0
	add := func(next *Node) { node.Children, node = []*Node{next}, next }
	for i, c := range chain {
		if c.label == "" || len(chain) > shownCalls && i >= shownCauses && i < len(chain)-shownRounds && i != l.repeats {
			hidden++
			continue
		}
		if hidden > 0 {
			add(&Node{Kind: KindGoal, Label: fmt.Sprintf("... %d more calls", hidden)})
			hidden = 0
		}
		place, _ := placeOfGoal(s.m, c.frame)
		add(&Node{Kind: KindGoal, Label: c.label, Place: place})
	}
	node.Kind, node.isLoop, s.picture.Roots = KindStopped, true, top.Children
}

func (s *loopSearch) symptom(l *loop) string {
	last := l.chain[len(l.chain)-1]
	argument := fmt.Sprintf("argument %d of %s", l.trend.argument, nameOfPredicate(s.m, last.predicate))
	switch {
	case l.repeats >= 0:
		return cmp.Or(l.chain[l.repeats].label, last.label) + " leads to the same call again"
	case l.trend.falls:
		return argument + " only falls, past zero"
	case l.trend.argument > 0:
		return argument + " only grows"
	}
	return last.label + " keeps giving answers"
}

func (s *loopSearch) showSlice(chain []*pastCall) {
	type line struct {
		Place
		text string
	}
	var lines []line
	add := func(clause *engine.Clause, text string) {
		next := line{placeOfClause(clause), clip(cmp.Or(text, textOfClause(s.m, clause)))}
		if !slices.Contains(lines, next) && len(lines) < shownClauses {
			lines = append(lines, next)
		}
	}
	for _, c := range slices.Backward(chain[max(len(chain)-largeTerm, 0):]) {
		if c.frame.Clause != nil {
			add(c.frame.Clause, report.RecursionAt(s.m, c.frame).Slice)
		}
	}
	for _, c := range chain {
		for _, clause := range c.support {
			if !slices.ContainsFunc(chain, func(other *pastCall) bool { return other.frame.Clause == clause }) {
				add(clause, "")
			}
		}
	}
	if len(lines) == 0 {
		return
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	width := 0
	for _, l := range lines {
		width = max(width, len(l.String()))
	}
	s.note("The failure slice, the part of the program that loops:")
	for _, l := range lines {
		s.note("  %s  %s", runewidth.FillRight(l.String(), width), l.text)
	}
}

// judge returns the call whose clause is to blame, and what to do about it.
func (s *loopSearch) judge(l *loop) (culprit *pastCall, remedy string) {
	if !l.isEndless() {
		return s.judgeGenerator(l.chain[len(l.chain)-1])
	}
	round := l.chain[max(l.repeats, l.start)+1:]
	round = round[:min(len(round), largeTerm)]
	culprit = round[len(round)-1]
	at := report.RecursionAt(s.m, culprit.frame)
	builds := false
	for _, c := range slices.Backward(round) {
		other := report.RecursionAt(s.m, c.frame)
		builds = builds || other.Builds
		if at.Remedy == "" {
			culprit, at = c, other
		}
	}
	// A recursion that gives endless answers is right as it is; the fault is in its use.
	if at.Remedy == "" && builds && !l.trend.isInteger {
		if i := slices.IndexFunc(l.chain, s.isRejected); i >= 0 {
			return s.judgeGenerator(l.chain[i])
		}
	}
	table := ":- table " + nameOfPredicate(s.m, culprit.predicate)
	call := cmp.Or(at.Call, "the recursive call")
	switch {
	case at.Remedy != "":
		return culprit, at.Remedy
	case l.trend.falls:
		return culprit, fmt.Sprintf("add a guard such as %s > 0 before %s", s.parameter(culprit, l.trend.argument), call)
	case l.trend.isInteger:
		return culprit, fmt.Sprintf("add a guard such as %s < Limit before %s", s.parameter(culprit, l.trend.argument), call)
	case l.repeats < 0:
		return culprit, fmt.Sprintf("make %s work on a smaller term, or add a guard or a visited list that bounds argument %d", call, l.trend.argument)
	case len(round) > 1 && slices.ContainsFunc(round, func(c *pastCall) bool { return len(c.support) > 0 }):
		return culprit, report.VisitedList(table, !builds)
	case builds && l.chain[l.repeats].answers == 0:
		return culprit, fmt.Sprintf("%s is called with its arguments unbound: give them values first, by another goal order, or put the base case before this clause", call)
	case builds:
		return culprit, fmt.Sprintf("%s has endless answers while its arguments are unbound: give them values first, by another goal order, or take one answer with once/1", call)
	case len(round) > 1:
		return culprit, "these calls only lead to each other: give one rule another name than its facts, or add " + table + "."
	}
	return culprit, fmt.Sprintf("%s is given the same arguments as its caller: pass it a smaller one, or add a guard that stops it", call)
}

// isRejected reports whether a call keeps giving answers that its caller has no use for.
func (s *loopSearch) isRejected(c *pastCall) bool {
	if c.parent == nil {
		return c.answers >= someAnswers+s.answers
	}
	return c.answers >= someAnswers+c.parent.answers
}

func (s *loopSearch) judgeGenerator(generator *pastCall) (culprit *pastCall, remedy string) {
	at := report.RecursionAt(s.m, generator.frame)
	call := cmp.Or(at.Call, generator.label)
	switch {
	case !s.isRejected(generator):
		return generator, call + " has endless answers: give its arguments values or a bound first, or take one answer with once/1"
	case at.Next == "":
		return generator, call + " has endless answers, which later goals reject: give it a bound, or cut after the answer that you want"
	}
	return generator, fmt.Sprintf("%s has endless answers, which later goals reject: try another goal order, with %s first, or give it a bound", call, at.Next)
}

// parameter returns the name of the variable that is an argument of the head that made a call.
func (s *loopSearch) parameter(c *pastCall, number int) string {
	clause := c.frame.Clause
	if clause == nil || clause.Predicate != c.predicate {
		return "N"
	}
	defer s.m.Undo(s.m.Mark())
	head, body := s.m.LoadClause(clause)
	names := newNamer(s.m, new([]namedVariable))
	names.name(clause.Origin, s.m.Variables(s.m.Cons(head, body)))
	return cmp.Or(names.names[s.m.ArgOf(head, number-1)], "N")
}
