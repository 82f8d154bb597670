// Package os holds the predicates on files, dates and the process. They reach
// the operating system only through the machine's host.
package os

import "gprolog/system/catalog"

// Sections are the predicates of this topic.
var Sections = []catalog.Section{
	{Title: "Dates and times", Builtins: datesBuiltins},
	{Title: "Files", Builtins: fileNamesBuiltins},
	{Title: "Files", Builtins: filesBuiltins},
	{Title: "The operating system", Builtins: processBuiltins},
}
