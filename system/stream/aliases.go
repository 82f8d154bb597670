package stream

// The atoms that stand for streams. The standard ones name a role, which passes
// from one stream to another.

import (
	"maps"
	"slices"
)

// ByAlias returns the stream with the given alias, or nil.
func (t *Table) ByAlias(alias string) *Stream {
	if role := t.role(alias); role != nil {
		return *role
	}
	return t.aliases[alias]
}

func (t *Table) role(alias string) **Stream {
	switch alias {
	case "user_input":
		return &t.UserInput
	case "user_output":
		return &t.UserOutput
	case "user_error":
		return &t.UserError
	case "current_input":
		return &t.Input
	case "current_output":
		return &t.Output
	}
	return nil
}

// SuitsAlias reports whether a stream of that direction may have the alias.
func (t *Table) SuitsAlias(alias string, isInput bool) bool {
	role := t.role(alias)
	return role == nil || (*role).IsInput() == isInput
}

// SetAlias makes alias stand for s, in place of any other stream. It reports
// false if that would have a standard alias lead the wrong way.
func (t *Table) SetAlias(alias string, s *Stream) bool {
	role := t.role(alias)
	switch {
	case role == nil:
		if t.aliases[alias] == nil {
			t.machine.Charge(len(alias) + aliasOverhead)
		}
		t.aliases[alias] = s
	case !t.SuitsAlias(alias, s.IsInput()):
		return false
	default:
		*role = s
	}
	return true
}

const aliasOverhead = 64

// Aliases returns the aliases of s.
func (t *Table) Aliases(s *Stream) []string {
	all := append([]string{"user_input", "user_output", "user_error"}, slices.Sorted(maps.Keys(t.aliases))...)
	return slices.DeleteFunc(all, func(alias string) bool { return t.ByAlias(alias) != s })
}
