// Package builtins holds the predicates that every program can call, a topic a
// file. Those that are clearest in Prolog are in the library folder.
package builtins

import "gprolog/engine"

// Topic is a group of builtins that the reference lists together.
type Topic struct {
	Title    string
	Builtins []engine.Builtin
}

var (
	topics []Topic
	table  = make(map[engine.Indicator]*engine.Builtin, 800)
)

// declare adds builtins to every machine. Each file calls it from init.
func declare(title string, builtins []engine.Builtin) {
	topics = append(topics, Topic{title, builtins})
	for i := range builtins {
		table[builtins[i].Indicator()] = &builtins[i]
	}
}
