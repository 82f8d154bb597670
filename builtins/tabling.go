package builtins

import "gprolog/builtins/tabling"

func init() {
	declare("Tabling", tabling.Builtins)
	reloadHooks = append(reloadHooks, tabling.Abolish)
}
