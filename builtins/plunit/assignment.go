package plunit

// The directives by which a file of tests sets an assignment. They only record
// what they are told; gprolog grade and gprolog test enforce it.

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/load"
)

// Assignment holds the predicates that each directive has named.
type Assignment struct {
	Exercises, Forbidden, Permitted, Provided []*engine.Predicate
	// HasPermit tells an empty permit/1 from none.
	HasPermit bool
}

// IsSet reports whether any of the directives has said something.
func (a Assignment) IsSet() bool {
	return a.HasPermit || len(a.Exercises)+len(a.Forbidden)+len(a.Provided) > 0
}

var assignments = engine.NewExtension(func(*engine.Machine) *Assignment { return new(Assignment) })

// AssignmentOf returns what the directives that m has run have said.
func AssignmentOf(m *engine.Machine) Assignment { return *assignments.Of(m) }

// record adds the predicates in a call's argument to a list.
func record(c *engine.Call, list *[]*engine.Predicate) bool {
	for module, item := range load.DeclaredItems(c) {
		*list = append(*list, c.Predicate(module, argument.MustIndicator(c.Machine, item)))
	}
	return true
}

// restrict is record for a directive that changes what calls mean.
func restrict(c *engine.Call, list *[]*engine.Predicate) bool {
	var named []*engine.Predicate
	record(c, &named)
	for _, p := range named {
		if !engine.CanIntercept(p.Functor) {
			c.RaiseWithMessage(c.Term("permission_error", c.Atom("restrict"), c.Atom("control_construct"), c.IndicatorTerm(p.Functor)),
				"it is part of the language, and not a predicate that is called")
		}
	}
	*list = append(*list, named...)
	return true
}

var assignmentBuiltins = []engine.Builtin{
	{
		Head:    "exercise(+Predicates)",
		Doc:     "Tells gprolog grade and gprolog test that these mean the submission's definitions, never the library's.",
		Example: "?- exercise([append/3, reverse/2]).\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return restrict(c, &assignments.Of(c.Machine).Exercises) },
	},
	{
		Head:    "forbid(+Predicates)",
		Doc:     "Tells gprolog grade and gprolog test that a submission may not call these library predicates. It may define its own.",
		Example: "?- forbid([msort/2, findall/3]).\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return restrict(c, &assignments.Of(c.Machine).Forbidden) },
	},
	{
		Head: "permit(+Predicates)",
		Doc: "Tells gprolog grade and gprolog test that these are the only library predicates that a submission may call, " +
			"besides control, unification, comparison, arithmetic, type tests and declarations.",
		Example: "?- permit([append/3, member/2]).\ntrue.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			a := assignments.Of(c.Machine)
			a.HasPermit = true
			return record(c, &a.Permitted)
		},
	},
	{
		Head:    "provide(+Predicates)",
		Doc:     "Tells gprolog grade and gprolog test that a submission may call these predicates of the tests, such as the facts of a puzzle.",
		Example: "?- provide([parent/2]).\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return record(c, &assignments.Of(c.Machine).Provided) },
	},
}
