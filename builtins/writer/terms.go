package writer

import (
	"strconv"

	"gprolog/engine"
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

func (w *writer) push(t task) { w.tasks = append(w.tasks, t) }

// open writes an opening bracket, and schedules its partner.
func (w *writer) open(opener, closer byte) {
	w.opener(opener)
	w.push(task{step: writeCloser, index: int32(closer)})
}

func (w *writer) write(t task) {
	for w.push(t); len(w.tasks) > 0 && w.keepsUp(); {
		t, w.tasks = w.tasks[len(w.tasks)-1], w.tasks[:len(w.tasks)-1]
		switch t.step {
		case writeTerm:
			w.term(t)
		case writeArguments:
			w.arguments(t)
		case writeListRest:
			w.listRest(t)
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

func (w *writer) term(t task) {
	m, c := w.m, t.cell
	if w.MaxDepth > 0 && int(t.depth) > w.MaxDepth {
		w.elide()
		return
	}
	if w.Names != nil && (c.IsVar() || t.depth > 1) {
		if name, ok := w.Names[c]; ok {
			w.token(name)
			return
		}
	}
	if w.Portray != nil && !c.IsVar() {
		if text, ok := w.Portray(c); ok {
			w.token(text)
			return
		}
	}
	switch {
	case c.IsVar():
		w.separate('_')
		w.text = strconv.AppendInt(append(w.text, "_G"...), c.VarNumber(), 10)
		w.previous = alphanumeric
	case c.IsAtom():
		name := m.AtomName(c)
		if t.operand && w.operators.Lookup(name).Any() {
			w.open('(', ')')
		}
		w.atom(name)
	case c.IsCompound():
		w.compound(t)
	case m.IsString(c):
		text, _ := m.BorrowText(c)
		w.string(text)
	default:
		w.number(c)
	}
}

func (w *writer) elide() {
	if w.token("..."); w.Elided != nil {
		*w.Elided = true
	}
}

func (w *writer) compound(t task) {
	f := w.m.FunctorOf(t.cell)
	switch {
	case f == engine.FunctorCons && !w.DotLists:
		w.opener('[')
		w.element(t)
	case f == functorBraces && !w.PlainBraces:
		w.open('{', '}')
		w.push(task{cell: w.m.ArgOf(t.cell, 0), priority: term.MaxPriority, depth: t.depth + 1})
	case f == functorVar && w.NumberVars && w.numberedVariable(w.m.ArgOf(t.cell, 0)):
	default:
		if operator := w.operatorOf(f); operator.Defined() {
			w.operation(t, operator)
			return
		}
		w.atom(w.m.AtomName(f.Name()))
		w.punctuation('(')
		w.arguments(task{cell: t.cell, depth: t.depth})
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

// VariableName returns the nth of A, B, ... Z, A1, B1 and so on, counting from 0.
func VariableName(n int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	name := letters[n%len(letters):][:1]
	if n >= len(letters) {
		name += strconv.Itoa(n / len(letters))
	}
	return name
}

func (w *writer) arguments(t task) {
	if t.index > 0 {
		w.comma()
	}
	if int(t.index)+1 < w.m.FunctorOf(t.cell).Arity() {
		w.push(task{step: writeArguments, cell: t.cell, index: t.index + 1, depth: t.depth})
	} else {
		w.push(task{step: writeCloser, index: ')'})
	}
	w.argument(w.m.ArgOf(t.cell, int(t.index)), t.depth+1)
}

func (w *writer) argument(c engine.Cell, depth int32) {
	t := task{cell: c, priority: term.ArgumentPriority, depth: depth}
	if c.IsCompound() {
		w.push(t)
	} else {
		w.term(t)
	}
}

// element writes the head of a list cell. Each counts as deeper than the last.
func (w *writer) element(t task) {
	w.push(task{step: writeListRest, cell: w.m.Tail(t.cell), depth: t.depth + 1})
	w.argument(w.m.Head(t.cell), t.depth+1)
}

func (w *writer) listRest(t task) {
	switch {
	case t.cell == engine.Nil:
		w.punctuation(']')
	case w.MaxDepth > 0 && int(t.depth) >= w.MaxDepth:
		w.punctuation('|')
		w.elide()
		w.punctuation(']')
	case t.cell.IsCons() && w.Names[t.cell] == "":
		w.comma()
		w.element(t)
	default:
		w.punctuation('|')
		w.push(task{step: writeCloser, index: ']'})
		w.argument(t.cell, t.depth+1)
	}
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

func (w *writer) operation(t task, operator term.Operator) {
	// In "fy 1 yf" both operators could take the 1, and the reader gives it to yf.
	open := t.before > 0 && !operator.Specifier.IsPostfix() && operator.Right() >= int(t.before)
	if open || operator.Priority > t.priority {
		w.open('(', ')')
	}
	first := w.m.ArgOf(t.cell, 0)
	right := task{cell: first, priority: int16(operator.Right()), operand: true, depth: t.depth + 1}
	switch {
	case operator.Specifier.IsPrefix():
		w.prefixOperator(w.nameOf(t.cell), right)
		return
	case operator.Specifier.IsInfix():
		right.cell = w.m.ArgOf(t.cell, 1)
		w.push(right)
		w.push(task{step: writeInfix, cell: t.cell})
	default:
		w.push(task{step: writePostfix, cell: t.cell})
	}
	w.push(task{cell: first, priority: int16(operator.Left()), before: operator.Priority, operand: true, depth: t.depth + 1})
}

func (w *writer) prefixOperator(name string, operand task) {
	w.atom(name)
	w.previous |= prefix
	if name == "-" {
		w.previous |= minus
		// The standard reads "- 1" as a number, so brackets must keep the two apart.
		if w.m.ISO && w.mayStartWithDigit(operand.cell) {
			w.open('(', ')')
			operand.priority, operand.operand = term.MaxPriority, false
		}
	}
	w.push(operand)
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
		if w.punctuation('|'); w.Spaced {
			w.punctuation(' ')
		}
	default:
		// A space on one side only would look lopsided.
		start := len(w.text)
		if w.atom(name); len(w.text) > start && w.text[start] == ' ' && (!w.m.ISO || w.previous != symbol) {
			w.punctuation(' ')
		}
	}
}
