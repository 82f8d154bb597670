package tools

// check/0. The checker makes machines, so it stands above this package, and is
// handed to each machine that is to have it.

import (
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/load"
	"gprolog/system/report"
)

// A Checker returns the findings for the files that a machine has loaded.
type Checker func(*engine.Machine) ([]diagnostic.Diagnostic, error)

var checkers = engine.NewExtension(func(*engine.Machine) *Checker { return new(Checker) })

// UseChecker gives check/0 its checker.
func UseChecker(m *engine.Machine, checker Checker) { *checkers.Of(m) = checker }

func checkLoaded(c *engine.Call) bool {
	refuse := func(reason string) bool {
		return c.RaiseWithMessage(c.Term("permission_error", c.Atom("check"), c.Atom("module"), c.User.Name), reason)
	}
	checker := *checkers.Of(c.Machine)
	if checker == nil {
		return refuse("check/0 is not part of the Go API; use the command gprolog check")
	}
	if c.IsConfined(c.User) {
		return refuse("check/0 would show the text of the tests; use the command gprolog check")
	}
	findings, err := checker(c.Machine)
	if err != nil {
		return refuse(err.Error())
	}
	for i := range findings {
		load.Report(c.Machine, &findings[i])
	}
	if len(findings) == 0 {
		report.Inform(c.Machine, "No mistakes found.")
	}
	return true
}

var checkingBuiltins = []engine.Builtin{
	{
		Head:    "check",
		Doc:     "Reports the mistakes in the loaded files as they are now saved, as the command gprolog check does.",
		Example: "?- ( 1 > 2 -> check ; true ).\ntrue.",
		Effect:  engine.Lasting,
		Run:     checkLoaded,
	},
}
