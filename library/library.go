// Package library holds the predicates that are written in Prolog, as text
// inside the binary. A file is read when one of its predicates is first called.
package library

import (
	"embed"

	"gprolog/system/catalog"
)

// Libraries are the files in this folder. A new one needs no entry unless it is hidden.
var Libraries = catalog.Libraries{Files: files, Hidden: hidden, BuiltIn: builtIn, Aliases: aliases}

//go:embed *.pl */*.pl
var files embed.FS

// hidden are the libraries that keep their names and operators to themselves
// until they are imported. They have names, such as sum/3 and integer//1, that
// programs use for their own.
var hidden = []string{
	"clpb",
	"clpfd",
	"clpq",
	"clpr",
	"dcg/basics",
}

// builtIn are the libraries of SWI-Prolog whose predicates are here
// without a file of that name. Importing one does nothing.
var builtIn = []string{
	"apply_macros", "between", "codesio", "dialect", "edit", "files", "format", "help", "iso_ext", "listing", "main", "make",
	"operators", "pio", "plunit", "prolog_stack", "shell", "statistics", "strings", "system", "tables", "time", "tty", "yall",
}

// aliases are other names by which programs import a library.
var aliases = map[string]string{
	"bounds":     "clpfd",
	"clp/bounds": "clpfd",
	"clp/clpb":   "clpb",
	"clp/clpfd":  "clpfd",
	"clp/clpq":   "clpq",
	"clp/clpr":   "clpr",
}
