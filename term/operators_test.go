package term_test

import (
	"slices"
	"testing"

	"gprolog/term"
)

func TestChildTablesInheritAndOverride(t *testing.T) {
	parent := term.DefaultOperators()
	child := parent.Child()
	child.Define(0, term.FY, "-")
	child.Define(0, term.XFX, "is")
	parent.Define(700, term.XFX, "likes")

	if minus := child.Lookup("-"); minus.Prefix.Defined() || minus.Infix.Left() != 500 || minus.Infix.Right() != 499 {
		t.Errorf("the child's minus is %+v", minus)
	}
	if names := child.Names(); slices.Contains(names, "is") || !slices.Contains(names, "likes") {
		t.Errorf("the child has %q", names)
	}
	if !parent.Lookup("-").Prefix.Defined() || term.DefaultOperators().Lookup("likes").Any() {
		t.Error("a change reached another table")
	}
	if term.ISOOperators().Lookup("dynamic").Any() {
		t.Error("dynamic is an operator in the standard's table")
	}
}
