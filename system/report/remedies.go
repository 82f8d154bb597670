package report

// What the text of a clause says about a recursion that runs through it. A remedy is
// offered only where it ends that kind of loop: a table, for one, cannot hold
// answers that keep growing.

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/lint"
	"gprolog/term"
)

// Recursion describes a clause and the goal in it that does not end.
type Recursion struct {
	// Source and Span are where the goal was written; Source is nil if nowhere.
	Source *diagnostic.Source
	Span   term.Span
	// Call is the text of the goal, and Next of the one after it if that could run first.
	// Either may be empty.
	Call, Next string
	// Slice is the clause with false in place of all that follows the goal.
	Slice string
	// Builds says that the clause makes a larger answer out of the goal's.
	Builds bool
	// Remedy is empty unless the clause has one of the usual faults.
	Remedy string
}

// RecursionAt describes the goal of a frame.
func RecursionAt(m *engine.Machine, frame engine.Frame) Recursion {
	if frame.Clause == nil || !isWritten(frame) {
		return Recursion{}
	}
	defer m.Undo(m.Mark())
	e := &explanation{m: m}
	e.site = e.siteOf(frame)
	s := &e.site
	r := Recursion{Source: s.source, Span: s.span()}
	if s.goal == nil {
		return r
	}
	r.Call, r.Slice, r.Builds, r.Remedy = s.excerpt(s.goal), s.slice(), s.builds(), e.remedy()
	if _, after := s.neighbours(); len(after) > 0 && e.couldGoFirst(after[0]) {
		r.Next = s.excerpt(after[0])
	}
	return r
}

// OnOneLine joins the lines of a piece of a program, without their comments.
func OnOneLine(text string) string {
	var words []string
	for line := range strings.Lines(text) {
		if code, _, _ := strings.Cut(line, "%"); !strings.ContainsAny(code, "'\"`") {
			line = code
		}
		words = append(words, strings.Fields(line)...)
	}
	return strings.Join(words, " ")
}

func (s *site) slice() string {
	kept := s.whole
	for goal := range s.body.Leaves(isConjunction) {
		if goal.Span.Start <= s.goal.Span.Start {
			kept.End = goal.Span.End
		}
	}
	text := OnOneLine(s.source.Slice(kept))
	if s.isGrammarRule {
		return text + ", {false}."
	}
	return text + ", false."
}

// neighbours returns the goals that are written before the site's goal, and after it.
func (s *site) neighbours() (before, after []*term.Term) {
	for goal := range lint.Goals(s.body) {
		if goal.Span.End <= s.goal.Span.Start {
			before = append(before, goal)
		} else if goal.Span.Start >= s.goal.Span.End {
			after = append(after, goal)
		}
	}
	return before, after
}

func (s *site) builds() bool {
	_, after := s.neighbours()
	return lint.Builds(s.head, s.goal, after)
}

// remedy returns a fix if the site's goal is a recursive call with one of the usual faults.
func (e *explanation) remedy() string {
	s := &e.site
	if s.goal == nil || s.goal != s.recursiveCall() {
		return ""
	}
	table := ":- table " + Name(e.m.IndicatorOf(s.clause.Predicate.Functor))
	if s.isGrammarRule {
		table = fmt.Sprintf(":- table %s//%d", s.head.Text, len(s.head.Args))
	}
	before, after := s.neighbours()
	unevaluated := slices.IndexFunc(s.goal.Args, func(argument term.Term) bool {
		return (argument.Is("-", 2) || argument.Is("+", 2)) && argument.Args[1].Kind == term.Integer
	})
	unchanged := s.unchangedPattern()
	switch {
	case unevaluated >= 0:
		return fmt.Sprintf("arguments are not evaluated: write Next is %s first, and pass Next", s.excerpt(&s.goal.Args[unevaluated]))
	case !e.hasBaseCase(s.clause.Predicate):
		return fmt.Sprintf("every clause of %s calls it again: add a base case that does not", s.head.Text)
	case slices.ContainsFunc(before, e.looksUpArgument):
		return VisitedList(table, !s.builds() && !slices.ContainsFunc(before, isArithmetic))
	case unchanged != nil:
		return fmt.Sprintf("%s is passed on unchanged: pass only a part of it", s.excerpt(unchanged))
	case len(before) > 0:
		return ""
	case s.isGrammarRule:
		return "left recursion: rewrite the rule to read a token first, or add " + table + "."
	case len(after) > 0 && e.couldGoFirst(after[0]) && s.builds():
		return fmt.Sprintf("left recursion: put %s first", s.excerpt(after[0]))
	case len(after) > 0 && e.couldGoFirst(after[0]):
		return fmt.Sprintf("left recursion: put %s first, or add %s.", s.excerpt(after[0]), table)
	case s.builds():
		return ""
	case len(after) > 0:
		return "left recursion: add " + table + "."
	}
	return "this call makes no progress: give the rule another name than its facts, or add " + table + "."
}

// unchangedPattern returns the first pattern of the head, if the goal is given just that.
func (s *site) unchangedPattern() *term.Term {
	i := slices.IndexFunc(s.head.Args, func(argument term.Term) bool { return argument.Kind == term.Compound })
	if i < 0 || s.excerpt(&s.head.Args[i]) != s.excerpt(&s.goal.Args[i]) {
		return nil
	}
	return &s.goal.Args[i]
}

// VisitedList is the remedy for a search that goes round a cycle in its data.
func VisitedList(table string, isFinite bool) string {
	remedy := `the search goes round a cycle: carry a visited list, and test \+ member(Next, Visited) before this call`
	if isFinite {
		return remedy + ", or add " + table + "."
	}
	return remedy
}

func isArithmetic(goal *term.Term) bool { return goal.Is("is", 2) }

// sharesVariable reports whether a goal has an argument that is a variable of the site's goal.
func (s *site) sharesVariable(goal *term.Term) bool {
	return slices.ContainsFunc(goal.Args, func(v term.Term) bool { return v.Kind == term.Variable && s.goal.Mentions(&v) })
}

// couldGoFirst reports whether a later goal is another predicate of the program,
// which could give the site's goal a value.
func (e *explanation) couldGoFirst(goal *term.Term) bool {
	s := &e.site
	if !s.sharesVariable(goal) || goal.Is(s.head.Text, len(s.head.Args)) {
		return false
	}
	p := e.definitionOf(goal)
	return p == nil || !p.Module.Library
}

// looksUpArgument reports whether a goal finds, in facts, a value that the site's goal is given.
func (e *explanation) looksUpArgument(goal *term.Term) bool {
	s := &e.site
	isFound := func(v term.Term) bool {
		return v.Kind == term.Variable && !s.head.Mentions(&v) && slices.ContainsFunc(s.goal.Args, func(given term.Term) bool { return given.SameVariable(&v) })
	}
	if !slices.ContainsFunc(goal.Args, isFound) {
		return false
	}
	p := e.definitionOf(goal)
	if p == nil || p.Module.Library {
		return false
	}
	for clause := range p.Clauses() {
		if !clause.IsFact() {
			return false
		}
	}
	return true
}

func (e *explanation) definitionOf(goal *term.Term) *engine.Predicate {
	return e.m.Resolve(e.module(), e.functor(engine.Indicator{Name: goal.Text, Arity: len(goal.Args)}))
}

func (e *explanation) hasBaseCase(p *engine.Predicate) bool {
	for clause := range p.Clauses() {
		if clause.Origin == nil || clause.IsFact() {
			return true
		}
		s := e.siteOf(engine.Frame{Clause: clause})
		if s.head == nil || !slices.ContainsFunc(slices.Collect(s.body.Leaves(isConjunction)), func(goal *term.Term) bool {
			return goal.Is(s.head.Text, len(s.head.Args))
		}) {
			return true
		}
	}
	return false
}

func isConjunction(t *term.Term) bool { return t.Is(",", 2) }
