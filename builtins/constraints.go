package builtins

import (
	"gprolog/builtins/clpfd"
	"gprolog/engine"
)

func init() {
	declare("Constraints", []engine.Builtin{{
		// library(clpfd) calls this as it loads, so a program that does not use it pays nothing.
		Head: "$install_solver",
		Run: func(c *engine.Call) bool {
			clpfd.Install(c.Machine)
			return true
		},
	}})
}
