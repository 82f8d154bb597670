package textform

// Where a stream is expected, some builtins also take atom(A), string(S),
// codes(Codes) or chars(Chars), and bind that to what they would have written.

import (
	"gprolog/engine"
	"gprolog/system/stream"
)

// IsSink reports whether c is a term such as atom(A), which asks for output as text.
func IsSink(m *engine.Machine, c engine.Cell) bool {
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

// FillSink binds a term such as atom(A) to text.
func FillSink(m *engine.Machine, c engine.Cell, text string) bool {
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
		return m.Unify(result, CodeList(m, text, tail))
	}
	return m.Unify(result, charList(m, text, tail))
}

// Send writes text to argument i: a stream, or a term such as atom(A).
func Send(c *engine.Call, i int, text string) bool {
	if IsSink(c.Machine, c.Arg(i)) {
		return FillSink(c.Machine, c.Arg(i), text)
	}
	out := stream.PortArg(c, i, false).ForText()
	return out.Wrote(out.WriteString(text))
}
