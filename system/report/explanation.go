package report

// The engine gives the ball of an exception that nothing caught, and the clauses
// that were running. sites.go finds the text of the goal to blame; the other
// files each know one family of causes.

import (
	"fmt"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/writer"
	"gprolog/term"
)

// Offer is a predicate of the system or its library.
type Offer struct {
	Name engine.Indicator
	// Head shows the modes of the arguments.
	Head string
	// Import is the library that must be imported first, if any.
	Import string
}

// Context is what is known besides the exception.
type Context struct {
	// Typed is the query that was running, or nil.
	Typed *Typed
	// LoadErrors counts the errors in the files that are loaded.
	LoadErrors int
	// Offers and Libraries list what the system has.
	Offers    func() []Offer
	Libraries func() []string
}

// explanation is a diagnostic in the making.
type explanation struct {
	diagnostic.Diagnostic
	Context
	m     *engine.Machine
	trace []engine.Frame
	// site is the text of the goal to blame, and callers the frames around it.
	site    site
	callers []engine.Frame
	// culprit is the builtin that the error names, if it names one.
	culprit engine.Indicator
}

// Explain describes a ball that was thrown while the goals of trace were running.
func Explain(m *engine.Machine, ball engine.Cell, trace []engine.Frame, context Context) *diagnostic.Diagnostic {
	e := &explanation{Context: context, m: m, trace: trace}
	e.locate()
	if m.FunctorOf(ball) == engine.FunctorError && m.ArgOf(ball, 0).IsCallable() {
		detail := e.readContext(m.ArgOf(ball, 1))
		if !isFunction(e.culprit) {
			e.site.narrow(e.culprit)
		}
		e.explainError(m.ArgOf(ball, 0))
		e.noteMapping(m.ArgOf(ball, 0))
		if detail != "" {
			e.note("%s", detail)
		}
	} else {
		e.explainBall(ball)
	}
	return e.finish()
}

func (e *explanation) finish() *diagnostic.Diagnostic {
	e.Source, e.Span = e.site.source, e.site.span()
	e.noteCallers()
	return &e.Diagnostic
}

// readContext takes the builtin from context(Name/Arity, Message), and returns the message.
func (e *explanation) readContext(context engine.Cell) string {
	m := e.m
	if m.IndicatorOf(m.FunctorOf(context)) != (engine.Indicator{Name: "context", Arity: 2}) {
		return ""
	}
	e.culprit, _ = e.indicator(m.ArgOf(context, 0))
	if message := m.ArgOf(context, 1); message.IsAtom() || m.IsString(message) {
		return writer.Text(m, message, writer.Options{})
	}
	return ""
}

// indicator reads Name/Arity, with or without a module.
func (e *explanation) indicator(c engine.Cell) (engine.Indicator, bool) {
	m := e.m
	if m.FunctorOf(c) == engine.FunctorQualified {
		c = m.ArgOf(c, 1)
	}
	if m.FunctorOf(c) != engine.FunctorSlash || !m.ArgOf(c, 0).IsAtom() || !m.ArgOf(c, 1).IsSmallInt() {
		return engine.Indicator{}, false
	}
	arity := m.ArgOf(c, 1).SmallInt()
	return engine.Indicator{Name: m.AtomName(m.ArgOf(c, 0)), Arity: int(arity)}, 0 <= arity && arity <= engine.MaxArity
}

func (e *explanation) functor(name engine.Indicator) engine.Functor {
	return engine.NewFunctor(e.m.Atom(name.Name), name.Arity)
}

// Of a term in a message, this many levels and characters are shown.
const (
	shownDepth  = 10
	shownLength = 200
)

// text puts brackets around a term with commas, which would blur into the sentence.
func (e *explanation) text(c engine.Cell) string {
	text := writer.Text(e.m, c, writer.Options{Quoted: true, NumberVars: true, Spaced: true, MaxDepth: shownDepth, Priority: term.ArgumentPriority})
	if len(text) > shownLength {
		return fmt.Sprintf("%.*s...", shownLength, text)
	}
	return text
}

func (e *explanation) say(code, format string, args ...any) {
	e.Code, e.Message = code, fmt.Sprintf(format, args...)
}

func (e *explanation) suggest(format string, args ...any) { e.Fix = fmt.Sprintf(format, args...) }

func (e *explanation) note(format string, args ...any) {
	e.Notes = append(e.Notes, diagnostic.Note{Message: fmt.Sprintf(format, args...)})
}
