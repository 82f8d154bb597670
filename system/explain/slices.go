package explain

// What is said of a loop: its calls, its symptom and its failure slice.
// The slice keeps the goals up to the call that never ends, and has false for the rest
// (Neumerkel and Mesnard). If the program is pure, nothing outside it can end the loop.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	if culprit.frame.Clause == nil { // the query itself calls a generator
		culprit = l.chain[len(l.chain)-1]
	}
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
	s.note("Remedy: %s.", strings.TrimSuffix(remedy, "."))
}

func (s *loopSearch) drawChain(l *loop, chain []*pastCall) {
	top := new(Node)
	node, hidden := top, 0
	add := func(next *Node) {
		node.Children = []*Node{next}
		node = next
	}
	for i, c := range chain {
		isInMiddle := i >= shownCauses && i < len(chain)-shownRounds
		if c.label == "" || len(chain) > shownCalls && isInMiddle && i != l.repeats {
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
	node.Kind, node.isLoop = KindStopped, true
	s.picture.Roots = top.Children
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
		clause *engine.Clause
		text   string
	}
	var lines []line
	add := func(clause *engine.Clause, text string) {
		next := line{placeOfClause(clause), clause, clip(cmp.Or(text, textOfClause(s.m, clause)))}
		// A clause that loops at two of its goals is shown up to the later.
		switch i := slices.IndexFunc(lines, func(l line) bool { return l.clause == clause }); {
		case i >= 0 && len(next.text) > len(lines[i].text):
			lines[i] = next
		case i < 0 && len(lines) < shownClauses:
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
