// Terms are parsed by precedence climbing (ISO 6.3). The parser alternates
// between two states: it wants an operand, or it has one and looks for an
// operator that may follow. Whatever is still waiting for the operand to end (an
// operator, an open bracket) is a frame on an explicit stack, so a term can be a
// million levels deep.

package parser

import (
	"unicode/utf8"

	"gprolog/term"
)

type frameKind uint8

const (
	wholeFrame frameKind = iota
	prefixFrame
	infixFrame
	parenthesesFrame
	curlyFrame
	argumentsFrame
	listFrame
	tailFrame // after the | of a list
)

// A frame is a term that has begun and waits for an operand.
type frame struct {
	kind     frameKind
	within   frameKind // the nearest frame that is not an operator, maybe this one
	limit    int16     // the highest priority that the operand may have
	priority int16     // of the term, once it is finished
	token    int32     // the operator or the opening bracket
	start    int32     // the offset at which the term begins
	earlier  int32     // how many operands came before the one that it waits for
}

type termParser struct {
	options *Options
	tokens  []token
	next    int  // after a failure, the token at which the parser is stuck
	state   step // after a failure, whether it wanted an operand or had one

	frames  []frame
	builder Builder // the caller's, or else trees
	trees   treeBuilder

	// Of the operand in hand, which is the builder's last; start includes any parentheses around it.
	priority int
	start    int32

	variables     []Variable
	variableIndex map[string]int // used only for clauses with many variables
}

// step is the state of the parser.
type step uint8

const (
	wantOperand step = iota
	haveOperand
	finished
	stuck
)

var commaOperator = term.Operator{Priority: 1000, Specifier: term.XFY}

func (p *termParser) begin(tokens []token, options *Options) {
	p.tokens, p.options, p.next = tokens, options, 0
	p.frames, p.state = append(p.frames[:0], frame{}), wantOperand
	p.builder, p.trees.scratch = options.Builder, options.Scratch
	if p.builder == nil {
		p.builder = &p.trees
		options.Scratch.reset()
	}
	p.variables, p.variableIndex = p.variables[:0], nil
}

// extend adds a zero item to a stack, for the caller to fill in place. It doubles
// a full stack, where append would copy a large one many times.
func extend[T any](stack *[]T) *T {
	n := len(*stack)
	if n == cap(*stack) {
		*stack = append(make([]T, 0, max(2*n, 16)), *stack...)
	}
	*stack = (*stack)[:n+1]
	var zero T
	(*stack)[n] = zero
	return &(*stack)[n]
}

func (p *termParser) peek() *token { return &p.tokens[p.next] }
func (p *termParser) top() *frame  { return &p.frames[len(p.frames)-1] }

// parseTerm parses the longest term of at most the given priority.
func (p *termParser) parseTerm(limit int) bool {
	p.frames, p.trees.stack = append(p.frames[:0], frame{limit: int16(limit)}), p.trees.stack[:0]
	next := wantOperand
	for next == wantOperand {
		p.state = wantOperand
		next = p.beginOperand(p.peek())
		for next == haveOperand {
			p.state = haveOperand
			next = p.afterOperand()
		}
	}
	return next == finished
}

func (p *termParser) beginOperand(t *token) step {
	if !t.startsTerm() || t.kind == backQuotedToken && p.options.ISO && p.options.BackQuotes == DefaultQuotes {
		return stuck
	}
	p.next++
	p.priority, p.start = 0, t.span.Start
	switch t.kind {
	case nameToken:
		return p.beginName(t)
	case variableToken:
		p.variable(t)
	case stringToken, backQuotedToken:
		p.quotedText(t)
	case openToken:
		return p.open(parenthesesFrame)
	case openListToken:
		return p.beginBrackets(listFrame, closeListToken, term.Nil)
	case openCurlyToken:
		return p.beginBrackets(curlyFrame, closeCurlyToken, "{}")
	case integerToken:
		p.builder.Integer(t.value, t.span)
	default:
		p.builder.Constant(t.number(false))
	}
	return haveOperand
}

// beginBrackets starts a list or a curly term, unless it is the atom [] or {}.
func (p *termParser) beginBrackets(kind frameKind, closer tokenKind, empty string) step {
	if p.peek().kind != closer {
		return p.open(kind)
	}
	p.next++
	return p.atomOrCompound(empty)
}

func (p *termParser) beginName(t *token) step {
	next := p.peek()
	switch {
	case next.opensArguments():
	case t.text == "-" && next.isNumber() && (p.options.ISO || !next.spaced && !t.quoted):
		p.next++
		number := next.number(true)
		number.Span.Start = p.start
		p.builder.Constant(number)
		return haveOperand
	case t.operator.Prefix.Defined() && p.actsAsPrefix(t):
		if t.operator.Prefix.Priority > p.top().limit {
			p.next--
			return stuck
		}
		return p.pushOperator(prefixFrame, t.operator.Prefix)
	case p.options.ISO && t.operator.Any() && !p.standsAlone():
		p.next--
		return stuck
	}
	return p.atomOrCompound(t.text)
}

// actsAsPrefix tells the operator in - a from the atom in - = a.
func (p *termParser) actsAsPrefix(t *token) bool {
	next := p.peek()
	switch {
	case !next.startsTerm():
		return false
	case p.options.ISO:
		return true
	case t.quoted && !term.NeedsQuotes(t.text):
		return false
	case !next.operator.Infix.Defined():
		return true
	}
	after := &p.tokens[p.next+1]
	if t.operator.Prefix.Priority > p.top().limit {
		return false
	}
	if after.operator.Infix.Defined() && !after.operator.Prefix.Defined() && !next.operator.Prefix.Defined() && after.kind == nameToken {
		third := &p.tokens[p.next+2] // as in dynamic mod/2
		return third.startsTerm() && !third.opensArguments()
	}
	return next.operator.Prefix.Defined() || after.opensArguments() || !after.startsTerm()
}

// standsAlone reports whether the atom just read is no operator's operand, which
// is where the standard lets an operator be an atom.
func (p *termParser) standsAlone() bool {
	f, next := p.top(), p.peek()
	switch {
	case f.kind != f.within || f.kind == wholeFrame && p.next > 1:
		return false
	case next.kind == commaToken || next.kind == barToken:
		return f.kind >= argumentsFrame
	}
	return !next.startsTerm()
}

func (p *termParser) atomOrCompound(name string) step {
	if p.peek().opensArguments() {
		p.next++
		if p.peek().kind != closeToken || p.options.ISO {
			return p.open(argumentsFrame)
		}
		p.next++ // main() is main
	}
	p.builder.Atom(name, p.spanFrom(p.start))
	return haveOperand
}

// open pushes the frame of the bracket just read.
func (p *termParser) open(kind frameKind) step {
	limit := int16(term.MaxPriority)
	if kind >= argumentsFrame && p.options.ISO {
		limit = term.ArgumentPriority
	}
	p.pushFrame(kind, kind, limit, 0)
	return wantOperand
}

// pushOperator pushes the frame of the operator just read.
func (p *termParser) pushOperator(kind frameKind, operator term.Operator) step {
	p.pushFrame(kind, p.top().within, int16(operator.Right()), operator.Priority)
	if kind == infixFrame {
		p.top().earlier = 1
	}
	return wantOperand
}

// pushFrame pushes a frame for the token just read.
func (p *termParser) pushFrame(kind, within frameKind, limit, priority int16) {
	f := extend(&p.frames)
	f.kind, f.within, f.limit, f.priority = kind, within, limit, priority
	f.token, f.start = int32(p.next-1), p.start
}

// afterOperand extends the operand in hand with an operator if one fits, and
// otherwise gives it to the frame that waits for it.
func (p *termParser) afterOperand() step {
	t, f := p.peek(), p.top()
	if t.mayBeOperator() || t.kind == commaToken && f.within < argumentsFrame {
		if next := p.applyOperator(f, t); next != stuck {
			return next
		}
	}
	switch {
	case f.kind == wholeFrame:
		return finished
	case f.kind == prefixFrame || f.kind == infixFrame:
		p.builder.Compound(p.tokens[f.token].text, int(f.earlier)+1, p.spanFrom(f.start))
	case t.kind == commaToken && (f.kind == argumentsFrame || f.kind == listFrame), t.kind == barToken && f.kind == listFrame:
		p.next++
		f.earlier++
		if t.kind == barToken {
			f.kind, f.within = tailFrame, tailFrame
		}
		return wantOperand
	case t.kind == p.tokens[f.token].closer():
		p.next++
		p.closeBrackets(f)
	default:
		return stuck
	}
	p.priority, p.start = int(f.priority), f.start
	p.frames = p.frames[:len(p.frames)-1]
	return haveOperand
}

// applyOperator takes t as an infix or a postfix operator. It is stuck if neither fits f.
func (p *termParser) applyOperator(f *frame, t *token) step {
	infix, postfix := t.operator.Infix, t.operator.Postfix
	switch {
	case t.kind == commaToken:
		infix = commaOperator
	case t.kind == barToken && f.within >= listFrame:
		infix = term.Operator{}
	}
	if p.fits(f, infix) && (!p.fits(f, postfix) || p.tokens[p.next+1].startsTerm()) {
		p.next++
		return p.pushOperator(infixFrame, infix)
	}
	if p.fits(f, postfix) {
		p.next++
		p.priority = int(postfix.Priority)
		p.builder.Compound(t.text, 1, p.spanFrom(p.start))
		return haveOperand
	}
	return stuck
}

func (p *termParser) fits(f *frame, operator term.Operator) bool {
	return operator.Defined() && operator.Priority <= f.limit && p.priority <= operator.Left()
}

// closer returns the kind of bracket that closes t.
func (t *token) closer() tokenKind { return t.kind + closeToken - openToken }

func (p *termParser) closeBrackets(f *frame) {
	operands, span := int(f.earlier)+1, p.spanFrom(f.start)
	switch f.kind {
	case curlyFrame:
		p.builder.Compound("{}", operands, span)
	case argumentsFrame:
		p.builder.Compound(p.tokens[f.token-1].endedName(), operands, span)
	case listFrame:
		p.builder.Atom(term.Nil, p.tokens[p.next-1].span)
		p.builder.List(operands, span)
	case tailFrame:
		p.builder.List(operands-1, span)
	}
}

// endedName returns the name whose last token is t.
func (t *token) endedName() string {
	switch t.kind {
	case closeListToken:
		return term.Nil
	case closeCurlyToken:
		return "{}"
	}
	return t.text
}

func (p *termParser) spanFrom(start int32) term.Span {
	return term.Span{Start: start, End: p.tokens[p.next-1].span.End}
}

// meaningOf returns what "text" or `text` stands for under the current flags.
func (o *Options) meaningOf(t *token) Quotes {
	switch {
	case t.kind != stringToken:
		return o.BackQuotes
	case o.DoubleQuotes == DefaultQuotes && !o.ISO:
		return String
	}
	return o.DoubleQuotes
}

func (p *termParser) quotedText(t *token) {
	switch meaning := p.options.meaningOf(t); meaning {
	case String:
		p.builder.Constant(term.Term{Kind: term.String, Text: t.text, Span: t.span})
	case Atom:
		p.builder.Atom(t.text, t.span)
	default:
		for i, r := range t.text {
			if meaning == Chars {
				p.builder.Atom(t.text[i:i+utf8.RuneLen(r)], t.span)
			} else {
				p.builder.Integer(int64(r), t.span)
			}
		}
		p.builder.Atom(term.Nil, term.Span{})
		p.builder.List(utf8.RuneCountInString(t.text), t.span)
	}
}

// Up to this many variables, searching the list is faster than a map.
const fewVariables = 24

func (p *termParser) variable(t *token) {
	number := p.findVariable(t.text)
	if number < 0 {
		number = len(p.variables)
		first := extend(&p.variables)
		first.Name, first.Span = t.text, t.span
		if number >= fewVariables {
			if p.variableIndex == nil {
				p.variableIndex = map[string]int{}
			}
			p.variableIndex[t.text] = number
		}
	}
	p.variables[number].Occurrences++
	p.builder.Variable(number, t.text, t.span)
}

func (p *termParser) findVariable(name string) int {
	if name == "_" {
		return -1
	}
	if p.variableIndex != nil {
		if number, ok := p.variableIndex[name]; ok {
			return number
		}
	}
	for i := range min(len(p.variables), fewVariables) {
		if known := p.variables[i].Name; term.SameName(known, name) {
			return i
		}
	}
	return -1
}
