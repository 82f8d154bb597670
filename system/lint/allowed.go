package lint

import (
	"maps"
	"strings"

	"gprolog/term"
)

// Allowed holds the codes that a file has silenced so far. The zero value
// silences nothing, and a copy is not changed by later directives.
type Allowed struct{ codes map[string]bool }

// Silences reports whether warnings and hints with this code are to be dropped.
func (a *Allowed) Silences(code string) bool { return a.codes[code] }

// Directive obeys allow(Code), allow([Code, ...]), style_check(-Code) and
// style_check(+Code), and reports whether goal is one of them.
func (a *Allowed) Directive(goal *term.Term) bool {
	if !goal.Is("allow", 1) && !goal.Is("style_check", 1) {
		return false
	}
	items, tail := goal.Args[0].Elements()
	if !tail.Is(term.Nil, 0) {
		items = append(items, tail)
	}
	codes := map[string]bool{}
	maps.Copy(codes, a.codes)
	for _, item := range items {
		silenced := true
		if goal.Text == "style_check" {
			if !item.Is("-", 1) && !item.Is("+", 1) {
				return false
			}
			silenced, item = item.Text == "-", &item.Args[0]
		}
		code, ok := CodeOf(item)
		if !ok {
			return false
		}
		codes[code] = silenced
	}
	a.codes = codes
	return true
}

// CodeOf accepts a code with or without quotes: left-recursion is a term.
func CodeOf(t *term.Term) (string, bool) {
	var words []string
	for word := range t.Leaves(func(part *term.Term) bool { return part.Is("-", 2) }) {
		if word.Kind != term.Atom && word.Kind != term.String {
			return "", false
		}
		words = append(words, word.Text)
	}
	return strings.ReplaceAll(strings.Join(words, "-"), "_", "-"), true
}
