package clpfd

// A comparison whose variables turn out to be integers is plain arithmetic,
// which the compiler can do in line. For X #= Y+1 it makes, in effect,
//
//	( integer(Y), ( var(X) ; integer(X) ) -> X is Y+1 ; X #= Y+1 )

import (
	"slices"

	"gprolog/engine"
)

// maxShortcutSize bounds the subterms of an expression that is compiled twice.
const maxShortcutSize = 64

func shortcuts(m *engine.Machine, c comparison, goal engine.Cell) []engine.Shortcut {
	var result []engine.Shortcut
	sides := []engine.Cell{unmarked(m, m.ArgOf(goal, 0), maxShortcutSize), unmarked(m, m.ArgOf(goal, 1), maxShortcutSize)}
	for i, x := range sides {
		expression := sides[1-i]
		if test, ok := evaluableWhen(m, expression); ok && c.relation == equal && x.IsVar() {
			result = append(result, engine.Shortcut{Test: test, Goal: m.Term("is", x, expression), Result: x})
		}
	}
	if test, ok := evaluableWhen(m, m.Compound(functorMinus, sides...)); ok && result == nil {
		result = append(result, engine.Shortcut{Test: test, Goal: m.Term(c.arithmetic, sides...)})
	}
	return result
}

// unmarked writes X for each #X, down to a depth. The shortcut tests that it is an integer.
func unmarked(m *engine.Machine, expression engine.Cell, depth int) engine.Cell {
	if !expression.IsCompound() || depth == 0 {
		return expression
	}
	f, arguments := m.FunctorOf(expression), m.AppendArgs(nil, expression)
	if (f == functorIntegerOf || f == functorQuery) && !arguments[0].IsCompound() {
		return arguments[0]
	}
	for i, argument := range arguments {
		arguments[i] = unmarked(m, argument, depth-1)
	}
	return m.Compound(f, arguments...)
}

// evaluableWhen returns a test after which is/2 gives an expression the value
// that the solver would, if there is such a test.
func evaluableWhen(m *engine.Machine, expression engine.Cell) (test engine.Cell, ok bool) {
	// The test is built from its end, so each part is tested before what contains it.
	test = engine.True
	precede := func(name string, arguments ...engine.Cell) { test = m.Term(",", m.Term(name, arguments...), test) }
	var variables []engine.Cell
	size := 0
	ok = m.Walk(expression, func(part engine.Cell) bool {
		f := m.FunctorOf(part)
		op, isFunction := operatorOf(f)
		size++
		switch {
		case size > maxShortcutSize:
			return false
		case part.IsVar():
			if !slices.Contains(variables, part) {
				variables = append(variables, part)
			}
		case !isFunction:
			return m.IsInteger(part) || f == functorPlus || f == functorMinus || f == functorNegation
		case op.divides() || op == opPower:
			if right := m.ArgOf(part, 1); right.IsSmallInt() && right.SmallInt() > 0 {
				break
			} else if op == opPower {
				precede(">=", right, zero)
			} else {
				precede(`=\=`, right, zero)
			}
		}
		return op.leastOperand() == inf
	})
	for _, x := range variables {
		precede("integer", x)
	}
	return test, ok
}
