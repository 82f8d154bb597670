package report

// Programs that do not end: they run out of memory, or the user presses Ctrl-C.

import (
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/lint"
	"gprolog/term"
)

// Interruption says which clauses were running when the user pressed Ctrl-C.
func Interruption(m *engine.Machine, trace []engine.Frame, context Context) *diagnostic.Diagnostic {
	e := &explanation{Context: context, m: m, trace: trace}
	e.locate()
	e.say("interrupted", "interrupted")
	if s := &e.site; s.clause != nil {
		e.say("interrupted", "interrupted while running %s", Name(m.IndicatorOf(s.clause.Predicate.Functor)))
		if call := s.recursiveCall(); call != nil {
			s.goal = call
			e.Fix = e.remedy()
		}
	}
	return e.finish()
}

// A goal that appears this often among the callers is taken to be looping.
const loopingRepeats = 4

func (e *explanation) explainExhausted(resource string) {
	observed := resource == "observed calls"
	if !observed && resource != "stack overflow" && resource != "memory" && resource != "nested queries" {
		e.say("limit-exceeded", "%s ran past the limit on %s", e.subject(), resource)
		return
	}
	limit := e.m.Usage().Limit >> 20
	if frame, repeats := e.mostRepeated(); repeats >= loopingRepeats {
		e.site = e.siteOf(frame)
		e.callers = slices.Insert(slices.Clone(e.trace), 0, frame)
	} else if recursion, ok := e.nearestRecursion(); ok && resource != "memory" {
		e.site = recursion
	} else {
		e.say("out-of-memory", "%s ran out of memory (the limit is %d MB)", e.subject(), limit)
		e.suggest("look for a goal with endless answers, or raise the limit with --stack-limit")
		return
	}
	name := Name(e.m.IndicatorOf(e.site.clause.Predicate.Functor))
	e.say("runaway-recursion", "%s went on recursing until memory ran out", name)
	e.Fix = e.remedy()
	if e.Fix == "" && observed {
		e.say("out-of-memory", "%s made more calls than can be watched", name)
		e.suggest("every call is remembered while tracing or explaining: try a smaller input, or nodebug")
	} else if e.Fix == "" {
		e.suggest("this call never reaches a base case: check its arguments, or add a guard such as N > 0")
		e.note("if the recursion is meant to be this deep, raise --stack-limit from %d MB", limit)
	}
}

func (e *explanation) mostRepeated() (looping engine.Frame, most int) {
	counts := map[*engine.Clause]int{}
	for _, frame := range e.trace {
		if !isWritten(frame) {
			continue
		}
		// On a tie the later frame wins, as the first may be at a goal beside the loop.
		counts[frame.Clause]++
		if counts[frame.Clause] > most {
			looping, most = frame, counts[frame.Clause]
		}
	}
	return looping, most
}

// nearestRecursion finds a recursive call in the running predicates. A loop of last
// calls leaves no frames, so memory may run out in any clause that is beside it.
func (e *explanation) nearestRecursion() (site, bool) {
	s := e.site
	s.goal = s.recursiveCall()
	if s.goal != nil {
		return s, true
	}
	for _, frame := range e.trace {
		for clause := range frame.Clause.Predicate.Clauses() {
			if clause.Origin == nil || clause.IsFact() {
				continue
			}
			s = e.siteOf(engine.Frame{Clause: clause})
			s.goal = s.recursiveCall()
			if s.goal != nil {
				return s, true
			}
		}
	}
	return s, false
}

// recursiveCall returns the first goal with which a clause calls its own predicate.
func (s *site) recursiveCall() *term.Term {
	if s.head == nil {
		return nil
	}
	if s.goal != nil && s.goal.Is(s.head.Text, len(s.head.Args)) {
		return s.goal
	}
	for goal := range lint.Goals(s.body) {
		if goal.Is(s.head.Text, len(s.head.Args)) {
			return goal
		}
	}
	return nil
}
