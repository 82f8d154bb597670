// Package builtins lists the predicates that every program can call, and makes
// machines that have them. Each topic is a package in this folder. Predicates
// that are clearest in Prolog are in package library.
package builtins

import (
	"gprolog/builtins/chr"
	"gprolog/builtins/clpb"
	"gprolog/builtins/clpfd"
	"gprolog/builtins/clpqr"
	"gprolog/builtins/core"
	"gprolog/builtins/io"
	"gprolog/builtins/loading"
	"gprolog/builtins/os"
	"gprolog/builtins/plunit"
	"gprolog/builtins/tabling"
	"gprolog/builtins/text"
	"gprolog/builtins/tools"
	"gprolog/library"
	"gprolog/system/catalog"
)

// Catalog holds the library and every topic.
var Catalog = catalog.New(
	library.Libraries,
	core.Sections,
	text.Sections,
	io.Sections,
	os.Sections,
	loading.Sections,
	tools.Sections,
	plunit.Sections,
	tabling.Sections,
	chr.Sections,
	clpfd.Sections,
	clpqr.Sections,
	clpb.Sections,
)
