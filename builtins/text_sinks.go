package builtins

// Where a stream is expected, some builtins also take atom(A), string(S),
// codes(Codes) or chars(Chars), and bind that to what they would have written.

import (
	"gprolog/engine"
	"gprolog/system/stream"
)

// isTextSink reports whether c is a term such as atom(A), which asks for output as text.
func isTextSink(m *engine.Machine, c engine.Cell) bool {
	if !c.IsCompound() {
		return false
	}
	switch kind := m.IndicatorOf(m.FunctorOf(c)); kind.Name {
	case "atom", "string":
		return kind.Arity == 1
	case "codes", "chars":
		return kind.Arity <= 2
	}
	return false
}

func fillTextSink(m *engine.Machine, c engine.Cell, text string) bool {
	kind, result, tail := m.IndicatorOf(m.FunctorOf(c)), m.ArgOf(c, 0), engine.Nil
	if kind.Arity == 2 {
		tail = m.ArgOf(c, 1)
	}
	switch kind.Name {
	case "atom":
		return m.Unify(result, m.Atom(text))
	case "string":
		return m.Unify(result, m.NewString(text))
	case "codes":
		return m.Unify(result, codeList(m, text, tail))
	}
	return m.Unify(result, charList(m, text, tail))
}

// sendText writes text to argument i: a stream, or a term such as atom(A).
func sendText(c *engine.Call, i int, text string) bool {
	if isTextSink(c.Machine, c.Arg(i)) {
		return fillTextSink(c.Machine, c.Arg(i), text)
	}
	out := portArg(c, i, false).forText()
	return out.wrote(out.WriteString(text))
}

func withOutputTo(c *engine.Call) (succeeded bool) {
	m, target := c.Machine, c.Arg(0)
	module, goal := c.GoalArg(1)
	streams := stream.Of(m)
	if !isTextSink(m, target) {
		streams.Redirect(outputArg(c, 0), func() { succeeded = m.Once(module, goal) })
		return succeeded
	}
	text := streams.Capture(func() { succeeded = m.Once(module, goal) })
	return succeeded && fillTextSink(m, target, text)
}
