package core

// What a file of tests tells gprolog grade, and the step that turns a machine
// which holds such tests into one that can be given a submission.

import (
	"maps"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/load"
	"gprolog/system/syntax"
)

type assignment struct {
	engine.Confinement
	provided []*engine.Predicate
	// inPlace is set if the tests have provided setarg/3.
	inPlace bool
	// testData holds the kinds of term that the tests write, once it is needed.
	testData map[engine.Functor]bool
}

var assignments = engine.NewExtension(func(*engine.Machine) *assignment {
	return &assignment{Confinement: engine.Confinement{Exercises: map[engine.Indicator]bool{}, Forbidden: map[engine.Indicator]bool{}}}
})

// Confine seals what has been loaded, and confines whatever is loaded next, as
// the directives exercise/1, forbid/1 and provide/1 have asked.
func Confine(m *engine.Machine) {
	a := assignments.Of(m)
	load.ForgetFiles(m)
	*syntax.QuotingIn(m, m.User) = syntax.Quoting{}
	for _, provided := range a.provided {
		if definition := m.Visible(provided.Module, provided.Functor); definition != nil && definition.Builtin == nil {
			m.Import(m.User, provided.Functor, definition)
		}
		a.inPlace = a.inPlace || m.IndicatorOf(provided.Functor) == engine.Indicator{Name: "setarg", Arity: 3}
	}
	m.Confine(engine.Confinement{Exercises: maps.Clone(a.Exercises), Forbidden: maps.Clone(a.Forbidden)})
}

func namedPredicates(c *engine.Call) (named []*engine.Predicate) {
	for module, item := range load.DeclaredItems(c) {
		named = append(named, c.Predicate(module, argument.MustIndicator(c.Machine, item)))
	}
	return named
}

// isLockedFlag reports whether a submission has tried to set a flag on which the
// tests may depend. That has no effect, and draws a warning if it could matter.
func isLockedFlag(c *engine.Call, name string) bool {
	if !c.IsConfined(c.Context()) || name == "double_quotes" || name == "back_quotes" || name == "character_escapes" {
		return false
	}
	if name == "iso" || name == "unknown" || name == "occurs_check" {
		load.Report(c.Machine, load.PlacedAtLoad(c.Machine, &diagnostic.Diagnostic{
			Severity: diagnostic.Warning, Code: "flag-ignored", Message: "only the tests can set the flag " + name,
		}))
	}
	return systemFlagNamed(c.User, name) != nil || name == "print_write_options"
}

// mustBeOwnAttribute keeps a submission from the library's attributes, which hold goals.
func mustBeOwnAttribute(c *engine.Call, name engine.Cell) {
	if c.IsConfined(c.Context()) && c.Module(name).IsTrusted() {
		c.PermissionError("access", "attribute", name)
	}
}

// mustBeOwnTerm keeps a submission from changing in place what a test has given
// it, and may go on to use in working out the right answer. Where a term came
// from is not recorded, so it goes by the term's name and arity.
func mustBeOwnTerm(c *engine.Call, t engine.Cell) {
	if !c.IsConfined(c.Context()) {
		return
	}
	a := assignments.Of(c.Machine)
	if a.testData == nil {
		a.testData = c.WrittenInTests()
	}
	if a.testData[c.FunctorOf(t)] && !a.inPlace {
		c.RaiseWithMessage(c.Term("permission_error", c.Atom("modify"), c.Atom("term"), t),
			"the tests use such terms; to let a submission change them, they must say :- provide([setarg/3])")
	}
}

// restrict adds the predicates in a call's argument to a set.
func restrict(c *engine.Call, set map[engine.Indicator]bool) bool {
	for _, p := range namedPredicates(c) {
		if !engine.CanConfine(p.Functor) {
			c.RaiseWithMessage(c.Term("permission_error", c.Atom("restrict"), c.Atom("control_construct"), c.IndicatorTerm(p.Functor)),
				"it is part of the language, and not a predicate that is called")
		}
		set[c.IndicatorOf(p.Functor)] = true
	}
	return true
}

var exercisesBuiltins = []engine.Builtin{
	{
		Head:    "exercise(+Predicates)",
		Doc:     "Tells gprolog grade that these mean the submission's definitions, never the library's.",
		Example: "?- exercise([append/3, reverse/2]).\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return restrict(c, assignments.Of(c.Machine).Exercises) },
	},
	{
		Head:    "forbid(+Predicates)",
		Doc:     "Tells gprolog grade that a submission may not call these library predicates. It may define its own.",
		Example: "?- forbid([msort/2, findall/3]).\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return restrict(c, assignments.Of(c.Machine).Forbidden) },
	},
	{
		Head:    "provide(+Predicates)",
		Doc:     "Tells gprolog grade that a submission may call these predicates of the tests, such as the facts of a puzzle.",
		Example: "?- provide([parent/2]).\ntrue.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			a := assignments.Of(c.Machine)
			a.provided = append(a.provided, namedPredicates(c)...)
			return true
		},
	},
}
