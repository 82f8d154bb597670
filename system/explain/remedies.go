package explain

// The clause to blame for a loop, and the remedy that fits it.

import (
	"cmp"
	"fmt"
	"slices"

	"gprolog/system/report"
)

// A recursion that has given someAnswers is taken for a generator.
const someAnswers = 10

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
