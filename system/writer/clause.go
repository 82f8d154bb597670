package writer

// A clause is laid out with a goal on each line, and with the brackets and the
// operators of a control construct in one column:
//
//	max(A, B, C) :-
//	    (   A>=B
//	    ->  C=A
//	    ;   C=B
//	    ).

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/term"
)

const (
	bodyIndent = 4
	lineWidth  = 79
	// deepestIndent keeps the text of deeply nested goals linear in their number.
	deepestIndent = 160

	conjunctionPriority = 1000
)

var braces = engine.Indicator{Name: "{}", Arity: 1}

// piece is text to write, and then perhaps a goal to lay out.
type piece struct {
	newLine bool // start a line at indent first
	text    string
	goal    engine.Cell // 0 for none
	data    bool        // the goal is only a term, to write on one line
	// indent is the column of the text, and priority the highest that the goal may have.
	indent, priority int
	// inside is the priority of the branching operator whose brackets the goal may share.
	inside int
}

type layout struct {
	*writer
	pieces []piece
}

// Clause lays c out as portray_clause/1 does, with its full stop and a newline. A
// variable that options.Names lacks is given a letter, or _ if it occurs once.
func Clause(m *engine.Machine, out io.Writer, c engine.Cell, options Options) error {
	c = m.Deref(c)
	options.Names = letterNames(m, c, options.Names)
	l := layout{writer: newWriter(m, out, &options)}
	l.text = append(l.text, strings.Repeat(" ", l.Indent)...)
	l.clause(l.withoutCycles(c))
	for len(l.pieces) > 0 && l.keepsUp() {
		next := l.pieces[len(l.pieces)-1]
		l.pieces = l.pieces[:len(l.pieces)-1]
		l.place(next)
	}
	l.token(".")
	l.punctuation('\n')
	return l.finish()
}

// then schedules pieces ahead of those that are waiting.
func (l *layout) then(pieces ...piece) {
	slices.Reverse(pieces)
	l.pieces = append(l.pieces, pieces...)
}

func (l *layout) flat(c engine.Cell, priority int) {
	l.pushTerm(c, priority, 2)
	l.run()
}

// shape returns the name and arity of a compound that is written out in full.
func (l *layout) shape(c engine.Cell) engine.Indicator {
	if !c.IsCompound() || l.Names[c] != "" {
		return engine.Indicator{}
	}
	return l.m.IndicatorOf(l.m.FunctorOf(c))
}

func (l *layout) clause(c engine.Cell) {
	switch shape, operator := l.shape(c), l.operatorOf(l.m.FunctorOf(c)); {
	case shape == braces:
		l.then(piece{goal: c, priority: term.MaxPriority})
	case !operator.Defined() || operator.Specifier.IsPostfix():
		l.flat(c, term.MaxPriority)
	case shape.Arity == 2 && (shape.Name == ":-" || shape.Name == "-->" || shape.Name == "=>" && operator.Priority == term.MaxPriority):
		head, body := l.m.ArgOf(c, 0), l.m.ArgOf(c, 1)
		if shape.Name == ":-" && body == engine.True && l.shape(head).Name != ":-" {
			l.flat(head, term.MaxPriority)
			return
		}
		l.pushOperand(head, operator.Left(), 2).before = operator.Priority
		l.run()
		l.then(piece{text: " " + shape.Name}, piece{newLine: true, goal: body, indent: bodyIndent, priority: operator.Right()})
	case shape.Arity == 1 && (shape.Name == ":-" || shape.Name == "?-"):
		l.then(piece{text: shape.Name + " ", goal: l.m.ArgOf(c, 0), priority: operator.Right()})
	case l.isConjunction(c) || l.branching(c) > 0 || shape == engine.Indicator{Name: `\+`, Arity: 1}:
		l.then(piece{goal: c, priority: term.MaxPriority})
	default:
		l.flat(c, term.MaxPriority)
	}
}

func (l *layout) place(p piece) {
	if p.newLine {
		l.punctuation('\n')
		l.text = append(l.text, strings.Repeat(" ", l.Indent+min(p.indent, deepestIndent))...)
	}
	if p.text != "" {
		l.text, l.previous = append(l.text, p.text...), 0
	}
	if p.data {
		l.flat(p.goal, p.priority)
	} else if p.goal != 0 {
		l.goal(p.goal, p.indent+utf8.RuneCountInString(p.text), p.priority, p.inside)
	}
}

// branching returns the priority of ;, -> or *->, and 0 for any other term.
func (l *layout) branching(c engine.Cell) int {
	if shape := l.shape(c); shape.Arity == 2 && (shape.Name == ";" || shape.Name == "->" || shape.Name == "*->") {
		if operator := l.operatorOf(l.m.FunctorOf(c)); operator.Specifier == term.XFY && operator.Priority > conjunctionPriority {
			return int(operator.Priority)
		}
	}
	return 0
}

func (l *layout) isConjunction(c engine.Cell) bool {
	return l.shape(c) == engine.Indicator{Name: ",", Arity: 2}
}

func (l *layout) goal(c engine.Cell, column, priority, inside int) {
	m, shape, operator := l.m, l.shape(c), l.operatorOf(l.m.FunctorOf(c))
	closer := piece{newLine: true, text: ")", indent: column}
	switch branching := l.branching(c); {
	case branching > inside:
		l.then(piece{text: "(   ", goal: c, indent: column, inside: branching}, closer)
	case branching > 0:
		l.then(piece{goal: m.ArgOf(c, 0), indent: column, priority: branching - 1, inside: branching - 1},
			piece{newLine: true, text: (shape.Name + "   ")[:bodyIndent], goal: m.ArgOf(c, 1),
				indent: column - bodyIndent, priority: branching, inside: branching})
	case l.isConjunction(c) && priority < conjunctionPriority:
		l.then(piece{text: "( ", goal: c, indent: column, priority: conjunctionPriority}, closer)
	case l.isConjunction(c):
		l.then(piece{goal: m.ArgOf(c, 0), indent: column, priority: term.ArgumentPriority}, piece{text: ","},
			piece{newLine: true, goal: m.ArgOf(c, 1), indent: column, priority: conjunctionPriority})
	case shape.Name == `\+` && operator.Specifier.IsPrefix() && operator.Defined() && priority >= int(operator.Priority):
		l.then(piece{text: `\+ `, goal: m.ArgOf(c, 0), indent: column, priority: operator.Right()})
	case shape == braces && !l.IgnoreOps:
		l.then(piece{text: "{ ", goal: m.ArgOf(c, 0), indent: column, priority: term.MaxPriority},
			piece{newLine: true, text: "}", indent: column})
	case l.hasBodyArgument(c) || l.isTooWide(c, column):
		l.spread(c, column)
	default:
		l.pushOperand(c, min(priority, term.ArgumentPriority), 2)
		l.run()
	}
}

// hasBodyArgument reports whether c calls a goal that needs several lines.
func (l *layout) hasBodyArgument(c engine.Cell) bool {
	switch l.shape(c).Name {
	case "forall", "findall", "bagof", "setof", "aggregate_all", "catch", "call", "once", "ignore",
		"setup_call_cleanup", "call_cleanup":
		return !l.operatorOf(l.m.FunctorOf(c)).Defined() && slices.ContainsFunc(l.m.AppendArgs(nil, c),
			func(argument engine.Cell) bool { return l.isConjunction(argument) || l.branching(argument) > 0 })
	}
	return false
}

// isTooWide reports whether c is a list of arguments that overflows its line.
func (l *layout) isTooWide(c engine.Cell, column int) bool {
	f := l.m.FunctorOf(c)
	if l.shape(c).Arity < 2 || f == engine.FunctorCons || l.operatorOf(f).Defined() {
		return false
	}
	probe := newWriter(l.m, &ruler{room: lineWidth - column}, &l.Options)
	probe.Portray = nil
	probe.pushTerm(c, term.ArgumentPriority, 1)
	probe.run()
	return probe.finish() != nil
}

// ruler is a writer that fails once it has been given more characters than fit.
type ruler struct {
	stream.Position
	room int
}

func (r *ruler) Write(text []byte) (int, error) {
	r.Advance(text)
	if r.Column > r.room {
		return 0, io.ErrShortWrite
	}
	return len(text), nil
}

// spread writes each argument of c on a line of its own.
func (l *layout) spread(c engine.Cell, column int) {
	opening, asGoals := QuoteAtom(l.nameOf(c))+"(", l.hasBodyArgument(c)
	column += utf8.RuneCountInString(opening)
	l.token(opening)
	var pieces []piece
	for i, argument := range l.m.AppendArgs(nil, c) {
		if i > 0 {
			pieces = append(pieces, piece{text: ","})
		}
		pieces = append(pieces, piece{newLine: i > 0, goal: argument, indent: column, priority: term.ArgumentPriority, data: !asGoals})
	}
	l.then(append(pieces, piece{text: ")"})...)
}
