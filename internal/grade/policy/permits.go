package policy

import (
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/load"
)

// language names what a submission may call without a permit, since no program
// could do without it. forbid/1 can still take any of it away.
const language = `
	: ^ fail false repeat call not catch throw phrase
	= \= == \== @< @=< @> @>= subsumes_term
	is =:= =\= < =< > >=
	var nonvar atom number integer float atomic compound callable is_list ground
	initialization set_prolog_flag style_check halt`

// permits reports whether permit/1, if the tests use it, lets a submission call
// a library predicate. Only the library's expansions write names that start with $.
func (p *policy) permits(name engine.Indicator) bool {
	return p.permitted == nil || p.permitted[name] || p.provided[name] ||
		slices.Contains(strings.Fields(language), name.Name) || load.Declares(name) || strings.HasPrefix(name.Name, "$")
}
