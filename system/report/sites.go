package report

// A clause keeps only the place of its text. To mark one goal, that text is read
// again, and the path that the engine gives is followed through it.

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/system/syntax"
	"gprolog/term"
)

// site is a goal in the program's text. Its terms are nil where the text could
// not be read again, and its source is nil if there is no text.
type site struct {
	source           *diagnostic.Source
	whole            term.Span
	clause           *engine.Clause // nil in a query or directive
	head, body, goal *term.Term
	isGrammarRule    bool
}

func (s *site) span() term.Span {
	if s.goal != nil {
		return s.goal.Span
	}
	return s.whole
}

func (s *site) excerpt(t *term.Term) string { return s.source.Excerpt(t.Span) }

// locate picks the innermost goal that the program's author wrote.
func (e *explanation) locate() {
	for i, frame := range e.trace {
		if isWritten(frame) {
			e.site, e.callers = e.siteOf(frame), e.trace[i:]
			return
		}
	}
	e.callers = e.trace
	if e.Typed == nil {
		return
	}
	whole := &e.Typed.Clause.Term
	e.site = site{source: e.Typed.Source, whole: whole.Span, body: whole}
	if whole.IsDirective() {
		e.site.body = &whole.Args[0]
	}
	e.site.goal = e.site.body
	if len(e.trace) > 0 {
		e.site.narrow(e.predicateOf(e.trace[len(e.trace)-1]))
	}
}

func isWritten(frame engine.Frame) bool { return frame.Clause.Origin != nil }

func (e *explanation) predicateOf(frame engine.Frame) engine.Indicator {
	return e.m.IndicatorOf(frame.Clause.Predicate.Functor)
}

func (e *explanation) siteOf(frame engine.Frame) site {
	origin := frame.Clause.Origin
	s := site{source: origin.Source, whole: origin.Span, clause: frame.Clause}
	options := syntax.Options(e.m, frame.Clause.Predicate.Module)
	read, err := parser.ReadTerm("", origin.Source.Slice(origin.Span), options)
	if err != nil {
		return s
	}
	rule, isCHR := read.Term.CHRRule()
	if !rule.IsRule() && !isCHR {
		return s
	}
	for t := range read.Term.Subterms() {
		t.Span.Start += origin.Span.Start
		t.Span.End += origin.Span.Start
	}
	s.head, s.body, s.isGrammarRule = &rule.Args[0], &rule.Args[1], rule.Is("-->", 2)
	_, cell := e.m.LoadClause(frame.Clause)
	compiled := e.m.Export(cell)
	switch goal := follow(&compiled, frame.Path); {
	case goal == nil || lint.IsControl(goal):
	case isCHR:
		s.goal = onlyMention(s.body, goal)
	default:
		s.goal = s.counterpart(&compiled, goal, frame.Path)
	}
	return s
}

// onlyMention returns the one call in body of a goal's predicate, or else nil.
func onlyMention(body, goal *term.Term) (found *term.Term) {
	for t := range body.Subterms() {
		if t.Is(goal.Text, len(goal.Args)) {
			if found != nil {
				return nil
			}
			found = t
		}
	}
	return found
}

// Written returns the line and the text of a running goal. Where the goal cannot
// be told from the rest, the line is its clause's and the text is empty.
func Written(m *engine.Machine, frame engine.Frame) (line int, text string) {
	s := (&explanation{m: m}).siteOf(frame)
	if s.goal != nil {
		text = s.excerpt(s.goal)
	}
	return s.source.Line(s.span().Start), text
}

func follow(t *term.Term, path []int) *term.Term {
	for _, i := range path {
		if i >= len(t.Args) {
			return nil
		}
		t = &t.Args[i]
	}
	return t
}

// counterpart returns the text of a goal in the compiled body. Expansion may have
// changed the body's shape; then the nth call of a predicate is still its nth mention.
func (s *site) counterpart(compiled, goal *term.Term, path []int) *term.Term {
	if written := follow(s.body, path); !s.isGrammarRule && written != nil &&
		(written.Is(goal.Text, len(goal.Args)) || written.Kind == term.Variable) {
		return written
	}
	calls := func(body *term.Term, missing int) (found []*term.Term) {
		for t := range body.Subterms() {
			if t.Is(goal.Text, len(goal.Args)) || t.Is(goal.Text, len(goal.Args)-missing) {
				found = append(found, t)
			}
		}
		return found
	}
	written := calls(s.body, s.hiddenArguments())
	if n := slices.Index(calls(compiled, 0), goal); 0 <= n && n < len(written) {
		return written[n]
	}
	return nil
}

func (s *site) hiddenArguments() int {
	if s.isGrammarRule {
		return 2
	}
	return 0
}

// narrow moves the mark from a goal such as findall/3 or maplist/3 to the goal or
// closure inside it that calls name.
func (s *site) narrow(name engine.Indicator) {
	if s.goal == nil || name.Name == "" {
		return
	}
	var exact, closures []*term.Term
	for t := range s.goal.Subterms() {
		if t.Is(name.Name, name.Arity) {
			exact = append(exact, t)
		} else if t.IsCallable() && t.Text == name.Name && len(t.Args) < name.Arity {
			closures = append(closures, t)
		}
	}
	// Where several goals could be the one, marking all is better than a wrong guess.
	if len(exact) == 1 || len(exact) > 1 && exact[0] == s.goal {
		s.goal = exact[0]
	} else if len(exact) == 0 && len(closures) == 1 {
		s.goal = closures[0]
	}
}

// shownCallers is how many lines the list of callers may take.
const shownCallers = 5

// noteCallers lists the goals that led to the site, each run of recursion once.
func (e *explanation) noteCallers() {
	var lines []string
	var seen []engine.Frame
	gap := false
	for i, frame := range e.callers {
		gap = gap || frame.AfterLastCall
		if i == 0 && isWritten(frame) || slices.ContainsFunc(seen, func(other engine.Frame) bool { return isSameGoal(frame, other) }) {
			seen = append(seen, frame)
			continue
		}
		seen = append(seen, frame)
		if len(lines) == shownCallers {
			lines = append(lines, "and from others")
			break
		}
		lines = append(lines, e.describeCaller(frame, gap))
		gap = false
	}
	for _, line := range lines {
		e.note("%s", line)
	}
}

func isSameGoal(a, b engine.Frame) bool { return a.Clause == b.Clause && slices.Equal(a.Path, b.Path) }

func (e *explanation) describeCaller(frame engine.Frame, afterLastCalls bool) string {
	name := Name(e.predicateOf(frame))
	if frame.Clause.Origin == nil {
		return "in an asserted clause of " + name
	}
	verb := "called from"
	if afterLastCalls {
		verb = "reached through last calls from"
	}
	s := e.siteOf(frame)
	line := fmt.Sprintf("%s %s at %s", verb, name, s.source.Place(s.span().Start))
	if s.goal != nil {
		line += ": " + s.excerpt(s.goal)
	}
	return line
}

// placeOf returns file:line of a predicate's first clause, or "".
func placeOf(p *engine.Predicate) string {
	for clause := range p.Clauses() {
		if origin := clause.Origin; origin != nil {
			return fmt.Sprintf("%s:%d", origin.Source.Name, origin.Source.Line(origin.Span.Start))
		}
		break
	}
	return ""
}
