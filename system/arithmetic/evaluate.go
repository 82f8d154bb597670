// Package arithmetic evaluates arithmetic expressions (ISO 9).
//
// Values are ordinary cells, so an integer is small, or boxed when it has to
// be, and no function needs to say which it returns. The functions are the rows
// of one table, in functions.go.
package arithmetic

import (
	"math"
	"unicode/utf8"

	"gprolog/engine"
)

// Evaluate returns the number that an expression stands for.
func Evaluate(m *engine.Machine, expression engine.Cell) engine.Cell {
	expression = m.Deref(expression)
	functor := m.FunctorOf(expression)
	// Compiled code has already evaluated the arguments, so try that case first.
	switch f := lookup(functor); {
	case f == nil:
		return leaf(m, expression)
	case f.binary != nil:
		if x, y := m.ArgOf(expression, 0), m.ArgOf(expression, 1); m.IsNumber(x) && m.IsNumber(y) {
			return f.binary(call{m, functor}, x, y)
		}
	case f.unary != nil:
		if x := m.ArgOf(expression, 0); m.IsNumber(x) {
			return f.unary(call{m, functor}, x)
		}
	}
	return evaluateNested(m, expression)
}

// Apply returns the value of an evaluable function of two numbers.
func Apply(m *engine.Machine, function engine.Functor, x, y engine.Cell) engine.Cell {
	return lookup(function).binary(call{m, function}, x, y)
}

// application is a function that waits for the values of its arguments.
type application struct {
	function *Function
	term     engine.Cell
	heapTop  engine.HeapTop // above this lie its arguments' values
	// earlier holds the values of its arguments before the last, or 0.
	earlier [mostArguments - 1]engine.Cell
}

const (
	// stepsPerPoll bounds the work between two looks at Ctrl-C. Even a small term
	// can take long, since shared parts are evaluated each time they occur.
	stepsPerPoll = 1024
	// maxKeptDepth is the deepest stack that is kept for the next evaluation.
	maxKeptDepth = 1 << 12
)

var stacks = engine.NewExtension(func(*engine.Machine) *[]application { return new([]application) })

func evaluateNested(m *engine.Machine, term engine.Cell) engine.Cell {
	// The stack is taken away meanwhile, since polling may evaluate too.
	kept := stacks.Of(m)
	waiting := *kept
	*kept = nil
	for steps := 1; ; steps++ {
		if steps%stepsPerPoll == 0 {
			m.Poll()
		}
		var value engine.Cell
		switch f := lookup(m.FunctorOf(term)); {
		case f == nil:
			value = leaf(m, term)
		case f.constant != nil:
			value = f.constant(call{m, f.functor})
		default:
			// Brent's method: a cycle leads back to a term on the path from the root.
			depth := len(waiting)
			if depth > 0 && waiting[depth/2].term == term {
				m.RaiseWithMessage(m.Term("type_error", m.Atom("expression"), waiting[0].term), "cyclic term")
			}
			waiting = engine.RoomFor(waiting, 1)[:depth+1]
			top := &waiting[depth]
			top.function, top.term, top.heapTop, top.earlier = f, term, m.HeapTop(), [2]engine.Cell{}
			term = m.ArgOf(term, 0)
			if !term.IsSmallInt() {
				continue
			}
			value = term
		}
		for isDone := true; isDone; {
			if len(waiting) == 0 {
				if cap(waiting) <= maxKeptDepth {
					*kept = waiting
				}
				return value
			}
			term, isDone = waiting[len(waiting)-1].take(m, value)
			if isDone {
				value, waiting = term, waiting[:len(waiting)-1]
			}
		}
	}
}

// take is given the value of an argument. It returns the function's value if that was
// the last, and otherwise the next argument to evaluate.
func (a *application) take(m *engine.Machine, value engine.Cell) (_ engine.Cell, isDone bool) {
	f := a.function
	switch c := (call{m, f.functor}); {
	case f.unary != nil:
		value = f.unary(c, value)
	case a.earlier[0] == 0:
		a.earlier[0] = value
		second := m.ArgOf(a.term, 1)
		if f.binary == nil || !second.IsSmallInt() {
			return second, false
		}
		value = f.binary(c, value, second)
	case f.binary != nil:
		value = f.binary(c, a.earlier[0], value)
	case a.earlier[1] == 0:
		a.earlier[1] = value
		return m.ArgOf(a.term, 2), false
	default:
		value = f.ternary(c, a.earlier[0], a.earlier[1], value)
	}
	if m.HeapTop() == a.heapTop {
		return value, true
	}
	return m.KeepOnly(a.heapTop, value), true
}

// leaf returns the value of a term that is not a function.
func leaf(m *engine.Machine, term engine.Cell) engine.Cell {
	switch {
	case m.IsNumber(term):
		return term
	case term.IsVar():
		m.InstantiationError()
	case m.IsString(term):
		if m.TextLength(term) != 1 {
			m.RaiseWithMessage(m.Term("type_error", engine.Nil, term), "only a string of one character has a value")
		}
		return firstCode(m, term)
	case term.IsCons() && !m.ISO:
		return onlyElement(m, term)
	}
	m.TypeError("evaluable", m.IndicatorTerm(m.FunctorOf(term)))
	return 0
}

// onlyElement evaluates [X], which is how "a" reads where strings are lists.
func onlyElement(m *engine.Machine, list engine.Cell) engine.Cell {
	if m.Tail(list) != engine.Nil {
		m.RaiseWithMessage(m.Term("type_error", engine.Nil, list), "only a list of one character has a value")
	}
	element := m.Head(list)
	if element.IsAtom() && m.AtomLength(element) == 1 {
		return firstCode(m, element)
	}
	if !element.IsSmallInt() || element.SmallInt() < 0 {
		m.TypeError("character", element)
	}
	return element
}

func firstCode(m *engine.Machine, c engine.Cell) engine.Cell {
	text, _ := m.BorrowText(c)
	code, _ := utf8.DecodeRuneInString(text)
	return engine.SmallInt(code)
}

// call is one call of a function. It knows the function's name, for errors.
type call struct {
	*engine.Machine
	functor engine.Functor
}

// raise throws error(formal, context(Function/Arity, _)). It does not return.
func (c call) raise(formal engine.Cell) engine.Cell {
	c.Throw(c.Compound(engine.FunctorError, formal, c.Term("context", c.IndicatorTerm(c.functor), c.NewVar())))
	return 0
}

func (c call) evaluationError(reason string) engine.Cell {
	return c.raise(c.Term("evaluation_error", c.Atom(reason)))
}

func (c call) typeError(expected string, culprit engine.Cell) engine.Cell {
	return c.raise(c.Term("type_error", c.Atom(expected), culprit))
}

func (c call) mustBeIntegers(values ...engine.Cell) {
	for _, x := range values {
		if !c.IsInteger(x) {
			c.typeError("integer", x)
		}
	}
}

func (c call) mustBeNatural(x engine.Cell) {
	c.mustBeIntegers(x)
	if c.sign(x) < 0 {
		c.raise(c.Term("domain_error", c.Atom("not_less_than_zero"), x))
	}
}

func (c call) mustBePositive(x engine.Cell) {
	c.mustBeIntegers(x)
	if c.sign(x) <= 0 {
		c.raise(c.Term("domain_error", c.Atom("not_less_than_one"), x))
	}
}

// float returns any number as a float.
func (c call) float(x engine.Cell) float64 {
	if x.IsFloat() {
		return c.FloatValue(x)
	}
	return c.rationalAsFloat(x)
}

// finite returns the result of a float operation, which must be an ordinary number.
func (c call) finite(f float64) engine.Cell {
	switch {
	case f-f == 0:
		return c.Float(f)
	case math.IsNaN(f):
		return c.evaluationError("undefined")
	}
	return c.evaluationError("float_overflow")
}
