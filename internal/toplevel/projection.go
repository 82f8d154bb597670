package toplevel

import (
	"gprolog/engine"
	"gprolog/system/load"
)

// project lets each solver restate its constraints in terms of the answer's variables.
func (l *layout) project(values []engine.Cell) {
	m := l.m
	if all := m.List(values...); l.isConstrained(all) {
		m.Once(load.Library(m, "residuals").Module, m.Term("project", all))
	}
}

func (l *layout) isConstrained(c engine.Cell) bool {
	return !l.m.Walk(c, func(part engine.Cell) bool { return !part.IsVar() || l.m.Attributes(part) == engine.Nil })
}
