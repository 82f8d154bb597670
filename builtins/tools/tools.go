// Package tools holds the predicates with which a person looks into a program:
// help, listing, the tracer and the explanations.
package tools

import "gprolog/system/catalog"

// Sections are the predicates of this topic.
var Sections = []catalog.Section{
	{Title: "Compiled code", Builtins: compiledCodeBuiltins},
	{Title: "Loading files", Builtins: editingBuiltins},
	{Title: "Loading files", Builtins: checkingBuiltins},
	{Title: "Explaining", Builtins: explainingBuiltins},
	{Title: "Help", Builtins: helpBuiltins},
	{Title: "Writing terms", Builtins: listingBuiltins},
	{Title: "Time and memory", Builtins: statisticsBuiltins},
	{Title: "The tracer", Builtins: tracerBuiltins},
}
