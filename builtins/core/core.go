// Package core holds the predicates on terms, control, arithmetic and the database.
package core

import "gprolog/system/catalog"

// Sections are the predicates of this topic.
var Sections = []catalog.Section{
	{Title: "All solutions", Builtins: allSolutionsBuiltins},
	{Title: "Attributed variables", Builtins: attributedBuiltins},
	{Title: "Unification and comparison", Builtins: comparisonBuiltins},
	{Title: "The database", Builtins: databaseBuiltins},
	{Title: "Coroutines", Builtins: difBuiltins},
	{Title: "Arithmetic", Builtins: evaluationBuiltins},
	{Title: "Control", Builtins: controlBuiltins},
	{Title: "Global variables", Builtins: globalVariablesBuiltins},
	{Title: "Grammar rules", Builtins: phraseBuiltins},
	{Title: "Starting and stopping", Builtins: haltBuiltins},
	{Title: "Lambda expressions", Builtins: lambdaBuiltins()},
	{Title: "Time and memory", Builtins: limitsBuiltins},
	{Title: "Lists", Builtins: listsBuiltins},
	{Title: "Operators", Builtins: operatorsBuiltins},
	{Title: "The database", Builtins: predicatePropertiesBuiltins},
	{Title: "Flags", Builtins: prologFlagsBuiltins},
	{Title: "The database", Builtins: referencesBuiltins},
	{Title: "The database", Builtins: recordsBuiltins},
	{Title: "Association lists", Builtins: assocBuiltins},
	{Title: "Sorting", Builtins: sortingBuiltins},
	{Title: "Building and inspecting terms", Builtins: termStructureBuiltins},
	{Title: "Building and inspecting terms", Builtins: termVariablesBuiltins},
	{Title: "Building and inspecting terms", Builtins: hashingBuiltins},
	{Title: "Type tests", Builtins: typeTestsBuiltins},
}
