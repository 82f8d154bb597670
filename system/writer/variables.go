package writer

// The names under which variables are written.

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/term"
)

// VariableName returns the nth of A, B, ... Z, A1, B1 and so on, counting from 0.
func VariableName(n int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	name := letters[n%len(letters):][:1]
	if n >= len(letters) {
		name += strconv.Itoa(n / len(letters))
	}
	return name
}

func isVariableName(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return term.IsVariableStart(first) && !strings.ContainsFunc(name, func(r rune) bool { return !term.IsAlphanumeric(r) })
}

// letterNames returns given with a name for each other variable of c: _ if it
// occurs once, and otherwise the next of A, B and so on that is free.
func letterNames(m *engine.Machine, c engine.Cell, given map[engine.Cell]string) map[engine.Cell]string {
	variables := m.Variables(c)
	if len(variables) == 0 {
		return given
	}
	occurrences := Occurrences(m, nil, c)
	names, taken := make(map[engine.Cell]string, len(variables)), map[string]bool{}
	for v, name := range given {
		names[v], taken[name] = name, true
	}
	next := 0
	for _, v := range variables {
		if names[v] != "" {
			continue
		}
		names[v] = "_"
		if occurrences[v] > 1 {
			for taken[VariableName(next)] {
				next++
			}
			names[v] = VariableName(next)
			next++
		}
	}
	return names
}

// Occurrences counts each variable in roots, exactly as far as 2, and skips
// whatever has a name. Entering a compound twice is enough for that, and ends on
// a cyclic term. But most terms are trees, so each count pays for some free steps.
func Occurrences(m *engine.Machine, named map[engine.Cell]string, roots ...engine.Cell) map[engine.Cell]uint8 {
	counts := map[engine.Cell]uint8{}
	const stepsPerCount = 16
	free := 4 * stepsPerCount
	for pending := append(make([]engine.Cell, 0, 32), roots...); len(pending) > 0; {
		c := m.Deref(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		switch {
		case c.IsAtomic() || len(named) > 0 && named[c] != "":
		case c.IsCompound() && free >= m.FunctorOf(c).Arity():
			free -= m.FunctorOf(c).Arity()
			pending = m.AppendArgs(pending, c)
		case counts[c] < 2:
			counts[c]++
			free += stepsPerCount
			pending = m.AppendArgs(pending, c)
			m.Poll()
		}
	}
	return counts
}
