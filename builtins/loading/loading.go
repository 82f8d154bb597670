// Package loading holds the predicates and directives that load files and make
// modules. Package load does the work.
package loading

import "gprolog/system/catalog"

// Sections are the predicates of this topic.
var Sections = []catalog.Section{
	{Title: "Loading files", Builtins: consultBuiltins},
	{Title: "Loading files", Builtins: declarationsBuiltins},
	{Title: "Modules", Builtins: metaPredicateBuiltins},
	{Title: "Loading files", Builtins: expansionBuiltins},
	{Title: "Loading files", Builtins: loadContextBuiltins},
	{Title: "Loading files", Builtins: placeBuiltins},
	{Title: "Modules", Builtins: modulesBuiltins},
	{Title: "Loading files", Builtins: initializationBuiltins},
}
