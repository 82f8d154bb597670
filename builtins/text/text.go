// Package text holds the predicates on atoms, strings and characters.
package text

import "gprolog/system/catalog"

// Sections are the predicates of this topic.
var Sections = []catalog.Section{
	{Title: "Character classes", Builtins: charactersBuiltins},
	{Title: "Converting text", Builtins: conversionBuiltins},
	{Title: "Joining and splitting text", Builtins: joiningBuiltins},
	{Title: "Parts of text", Builtins: partsBuiltins},
}
