// Package builtins holds the predicates that every program can call, a topic a
// file. Those that are clearest in Prolog are in package library.
package builtins

import "gprolog/engine"

// section is a group of builtins that the reference lists together.
type section struct {
	title    string
	builtins []engine.Builtin
}

var (
	sections    []section
	byIndicator = make(map[engine.Indicator]*engine.Builtin, 800)
)

// declare adds builtins to every machine. Each file calls it from init.
func declare(title string, builtins []engine.Builtin) {
	sections = append(sections, section{title, builtins})
	for i := range builtins {
		byIndicator[builtins[i].Indicator()] = &builtins[i]
	}
}
