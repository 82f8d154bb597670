package argument

import (
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/host"
	"gprolog/system/stream"
	"gprolog/system/textform"
)

// TryFileName returns the file that c names: a text, or parts joined by /. A ~ at
// its start stands for the user's home.
func TryFileName(m *engine.Machine, c engine.Cell) (string, bool) {
	var parts []string
	for more := m.IsAcyclic(c); more; {
		part := c
		more = m.FunctorOf(c) == engine.FunctorSlash && !m.ISO
		if more {
			c, part = m.ArgOf(c, 0), m.ArgOf(c, 1)
		}
		if part.IsVar() {
			m.InstantiationError()
		}
		text, ok := textform.Try(m, part)
		if !ok || m.ISO && !part.IsAtom() {
			return "", false
		}
		parts = append(parts, strings.Clone(text))
	}
	slices.Reverse(parts)
	return host.ExpandHome(stream.Of(m).Host, strings.Join(parts, "/")), parts != nil
}

// FileName returns the file name in argument i.
func FileName(c *engine.Call, i int) string {
	name, ok := TryFileName(c.Machine, c.Arg(i))
	if !ok {
		c.TypeError("text", c.Arg(i))
	}
	return name
}
