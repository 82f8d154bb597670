package writer

// The shape of a term: its operators, brackets and lists. Each step writes what
// it can at once, and pushes the rest as tasks, the last part first.

import (
	"strconv"

	"gprolog/engine"
	"gprolog/system/attribute"
	"gprolog/term"
)

type step uint8

const (
	writeTerm      step = iota
	writeArguments      // those of cell from index on
	writeListRest       // what follows an element; cell is the tail
	writeInfix          // the operator of cell
	writePostfix        // likewise
	writeCloser         // the bracket in index
)

// task is something that has yet to be written.
type task struct {
	cell  engine.Cell
	depth int32
	index int32
	// priority is the highest that the term may have without brackets.
	priority int16
	// before is the priority of the operator whose left operand this is, or 0.
	before  int16
	operand bool
	step    step
}

var (
	functorBraces = engine.StaticFunctor("{}", 1)
	functorVar    = engine.StaticFunctor("$VAR", 1)
)

func (w *writer) push(step step, c engine.Cell, depth int32) *task {
	n := len(w.tasks)
	w.tasks = engine.RoomFor(w.tasks, 1)[:n+1]
	t := &w.tasks[n]
	t.step, t.cell, t.depth, t.before, t.operand = step, c, depth, 0, false
	return t
}

func (w *writer) pushTerm(c engine.Cell, priority int, depth int32) *task {
	t := w.push(writeTerm, c, depth)
	t.priority = int16(priority)
	return t
}

func (w *writer) pushOperand(c engine.Cell, priority int, depth int32) *task {
	t := w.pushTerm(c, priority, depth)
	t.operand = true
	return t
}

// open writes an opening bracket, and schedules its partner.
func (w *writer) open(opener, closer byte) {
	w.opener(opener)
	w.push(writeCloser, 0, 0).index = int32(closer)
}

// run does all the tasks.
func (w *writer) run() {
	for len(w.tasks) > 0 {
		if len(w.text) >= chunkSize || len(w.tasks) >= chunkSize {
			w.checkForCycles()
			if !w.keepsUp() {
				return
			}
		}
		t := &w.tasks[len(w.tasks)-1] // to be read before the next push
		w.tasks = w.tasks[:len(w.tasks)-1]
		switch t.step {
		case writeTerm:
			if !t.cell.IsCompound() {
				w.simple(t.cell, t.depth, t.operand)
			} else if c, depth := t.cell, t.depth; !w.substitute(c, depth) {
				w.compound(c, depth, t.priority, t.before)
			}
		case writeArguments:
			w.arguments(t.cell, int(t.index), t.depth)
		case writeListRest:
			if list, depth := t.cell, t.depth; w.afterElement(list, depth) {
				w.elements(list, depth)
			}
		case writeInfix:
			w.infixOperator(w.nameOf(t.cell))
		case writePostfix:
			w.atom(w.nameOf(t.cell))
		case writeCloser:
			w.punctuation(byte(t.index))
		}
	}
}

func (w *writer) nameOf(c engine.Cell) string { return w.m.AtomName(w.m.FunctorOf(c).Name()) }

// substitute writes what the options put in place of c, and reports whether there was any.
func (w *writer) substitute(c engine.Cell, depth int32) bool {
	if w.MaxDepth > 0 && int(depth) > w.MaxDepth {
		w.elide()
		return true
	}
	if w.Names != nil && (c.IsVar() || depth > 1) {
		if name, ok := w.Names[c]; ok {
			w.token(name)
			return true
		}
	}
	if w.Portray != nil && !c.IsVar() {
		if text, ok := w.Portray(c); ok {
			w.token(text)
			return true
		}
	}
	return false
}

// simple writes a term that is not compound.
func (w *writer) simple(c engine.Cell, depth int32, operand bool) {
	switch {
	case w.substitute(c, depth):
	case c.IsAtom():
		name := w.m.AtomName(c)
		if operand && w.operators.Lookup(name).Any() {
			w.opener('(')
			w.atom(name)
			w.punctuation(')')
		} else {
			w.atom(name)
		}
	case c.IsVar():
		w.separate('_')
		w.text, w.previous = w.m.AppendVarName(w.text, c), alphanumeric
		if w.Attributes != "" {
			w.attributes(w.m.Attributes(c))
		}
	case w.m.IsString(c):
		text, _ := w.m.BorrowText(c)
		w.string(text)
	default:
		w.number(c)
	}
}

// attributes writes those of a variable, in braces. The variables in them are
// written bare, since they often lead back.
func (w *writer) attributes(chain engine.Cell) {
	if chain == engine.Nil || w.Attributes == "ignore" {
		return
	}
	w.punctuation('{')
	switch w.Attributes {
	case "dots":
		w.token("...")
	case "write":
		w.token(Text(w.m, chain, Options{Quoted: w.Quoted, IgnoreOps: w.IgnoreOps, NumberVars: w.NumberVars, Module: w.Module}))
	default:
		for link := chain; link != engine.Nil; link = w.m.ArgOf(link, attribute.Rest) {
			if link != chain {
				w.text = append(w.text, ", "...)
			}
			w.text = append(w.text, w.m.AtomName(w.m.ArgOf(link, attribute.Module))+" = ..."...)
		}
	}
	w.punctuation('}')
}

func (w *writer) elide() {
	w.token("...")
	if w.Elided != nil {
		*w.Elided = true
	}
}

func (w *writer) compound(c engine.Cell, depth int32, priority, before int16) {
	f := w.m.FunctorOf(c)
	switch {
	case f == engine.FunctorCons && !w.DotLists:
		w.opener('[')
		w.elements(c, depth)
	case f == functorBraces && !w.PlainBraces:
		w.open('{', '}')
		w.pushTerm(w.m.ArgOf(c, 0), term.MaxPriority, depth+1)
	case f == functorVar && w.NumberVars && w.numberedVariable(w.m.ArgOf(c, 0)):
	default:
		operator := w.operatorOf(f)
		if !operator.Defined() {
			w.atom(w.m.AtomName(f.Name()))
			w.punctuation('(')
			w.arguments(c, 0, depth)
			return
		}
		// In "fy 1 yf" both operators could take the 1, and the reader gives it to yf.
		captures := before > 0 && !operator.Specifier.IsPostfix() && operator.Right() >= int(before)
		if captures || operator.Priority > priority {
			w.open('(', ')')
		}
		w.operation(c, operator, depth+1)
	}
}

// numberedVariable writes the name that '$VAR'(n) stands for, if there is one.
func (w *writer) numberedVariable(n engine.Cell) bool {
	switch {
	case n.IsSmallInt() && n.SmallInt() >= 0:
		w.token(VariableName(int(n.SmallInt())))
	case w.m.ISO:
		return false
	case n.IsSmallInt():
		w.token("S_" + strconv.FormatInt(-n.SmallInt(), 10))
	case n.IsAtom() && isVariableName(w.m.AtomName(n)):
		w.token(w.m.AtomName(n))
	default:
		return false
	}
	return true
}

// Arguments and elements that are not compound are written as they come, which
// spares most of them the stack.

func (w *writer) arguments(c engine.Cell, next int, depth int32) {
	for arity := w.m.FunctorOf(c).Arity(); next < arity; next++ {
		if next > 0 {
			w.comma()
		}
		argument := w.m.ArgOf(c, next)
		if argument.IsCompound() || len(w.text) >= chunkSize {
			rest := w.push(writeArguments, c, depth)
			rest.index = int32(next + 1)
			w.pushTerm(argument, term.ArgumentPriority, depth+1)
			return
		}
		w.simple(argument, depth+1, false)
	}
	w.punctuation(')')
}

// elements writes a list after its bracket. Each element counts as deeper than the last.
func (w *writer) elements(list engine.Cell, depth int32) {
	for {
		head := w.m.Head(list)
		list, depth = w.m.Tail(list), depth+1
		if head.IsCompound() || len(w.text) >= chunkSize {
			w.push(writeListRest, list, depth)
			w.pushTerm(head, term.ArgumentPriority, depth)
			return
		}
		w.simple(head, depth, false)
		if !w.afterElement(list, depth) {
			return
		}
	}
}

// afterElement writes what follows an element, and reports whether that is a comma.
func (w *writer) afterElement(tail engine.Cell, depth int32) bool {
	switch {
	case tail == engine.Nil:
		w.punctuation(']')
	case w.MaxDepth > 0 && int(depth) >= w.MaxDepth:
		w.punctuation('|')
		w.elide()
		w.punctuation(']')
	case tail.IsCons() && (w.Names == nil || w.Names[tail] == ""):
		w.comma()
		return true
	default:
		w.punctuation('|')
		w.push(writeCloser, 0, 0).index = ']'
		w.pushTerm(tail, term.ArgumentPriority, depth+1)
	}
	return false
}

// operatorOf returns the operator with which to write a term of functor f, if any.
func (w *writer) operatorOf(f engine.Functor) term.Operator {
	if w.IgnoreOps || f.Arity() == 0 || f.Arity() > 2 || f == engine.FunctorCons {
		return term.Operator{}
	}
	definitions := w.operators.Lookup(w.m.AtomName(f.Name()))
	switch {
	case f.Arity() == 2:
		return definitions.Infix
	case definitions.Prefix.Defined():
		return definitions.Prefix
	}
	return definitions.Postfix
}

func (w *writer) operation(c engine.Cell, operator term.Operator, depth int32) {
	first := w.m.ArgOf(c, 0)
	switch {
	case operator.Specifier.IsPrefix():
		w.prefixOperation(w.nameOf(c), first, operator.Right(), depth)
		return
	case operator.Specifier.IsInfix():
		w.pushOperand(w.m.ArgOf(c, 1), operator.Right(), depth)
		if !first.IsCompound() {
			w.simple(first, depth, true)
			w.infixOperator(w.nameOf(c))
			return
		}
		w.push(writeInfix, c, 0)
	default:
		w.push(writePostfix, c, 0)
	}
	w.pushOperand(first, operator.Left(), depth).before = operator.Priority
}

func (w *writer) prefixOperation(name string, operand engine.Cell, priority int, depth int32) {
	w.atom(name)
	w.previous |= prefix
	if name == "-" {
		w.previous |= minus
		// The standard reads "- 1" as a number, so brackets must keep the two apart.
		if w.m.ISO && w.mayStartWithDigit(operand) {
			w.open('(', ')')
			priority = term.MaxPriority
		}
	}
	w.pushOperand(operand, priority, depth)
}

func (w *writer) mayStartWithDigit(c engine.Cell) bool {
	if w.m.IsNumber(c) {
		return !isNegative(w.m, c)
	}
	f := w.m.FunctorOf(c)
	operator := w.operatorOf(f)
	return operator.Defined() && !operator.Specifier.IsPrefix() && (f != functorVar || !w.NumberVars)
}

func (w *writer) infixOperator(name string) {
	switch name {
	case ",":
		w.comma()
	case "|":
		w.punctuation('|')
		if w.Spaced {
			w.punctuation(' ')
		}
	default:
		// A space on one side only would look lopsided.
		start := len(w.text)
		w.atom(name)
		if len(w.text) > start && w.text[start] == ' ' && (!w.m.ISO || w.previous != symbol) {
			w.punctuation(' ')
		}
	}
}
