// Package io holds the predicates that read and write streams.
package io

import "gprolog/system/catalog"

// Sections are the predicates of this topic.
var Sections = []catalog.Section{
	{Title: "Character input and output", Builtins: characterIOBuiltins},
	{Title: "Edinburgh input and output", Builtins: edinburghIOBuiltins},
	{Title: "Formatted output", Builtins: formatBuiltins},
	{Title: "Messages", Builtins: messagesBuiltins},
	{Title: "Streams", Builtins: streamPropertiesBuiltins},
	{Title: "Streams", Builtins: streamsBuiltins},
	{Title: "Reading terms", Builtins: termInputBuiltins},
	{Title: "Writing terms", Builtins: termOutputBuiltins},
	{Title: "The terminal", Builtins: terminalBuiltins},
	{Title: "Character input and output", Builtins: textInputBuiltins},
}
