package policy

// The builtins by which a submission could reach the tests or the library's
// insides. Each has a guard, which sees the call first.

import (
	"slices"

	"gprolog/builtins/core"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/attribute"
	"gprolog/system/load"
)

// A guard raises an error, or reports whether the builtin is to run. If not, the
// call succeeds and does nothing.
type guard func(*policy, *engine.Call) bool

var guards = map[engine.Indicator]guard{
	{Name: "put_attr", Arity: 3}:           guardAttribute,
	{Name: "get_attr", Arity: 3}:           guardAttribute,
	{Name: "del_attr", Arity: 2}:           guardAttribute,
	{Name: "get_attrs", Arity: 2}:          guardGetAttributes,
	{Name: "put_attrs", Arity: 2}:          guardPutAttributes,
	{Name: "setarg", Arity: 3}:             guardTestData,
	{Name: "nb_setarg", Arity: 3}:          guardTestData,
	{Name: "nb_linkarg", Arity: 3}:         guardTestData,
	{Name: "set_prolog_flag", Arity: 2}:    guardFlag,
	{Name: "create_prolog_flag", Arity: 3}: guardNewFlag,
	{Name: "current_atom", Arity: 1}:       guardAtoms,
}

// guarded returns a definition behind its guard, if it has one.
func (p *policy) guarded(definition *engine.Predicate) *engine.Predicate {
	allows := guards[p.m.IndicatorOf(definition.Functor)]
	if allows == nil || definition.Builtin == nil {
		return definition
	}
	if p.substitutes[definition] == nil {
		p.substitutes[definition] = p.m.Substitute(definition, func(c *engine.Call) bool {
			if c.IsConfined(c.Context()) && !allows(p, c) {
				return true
			}
			return definition.Builtin.Run(c)
		})
	}
	return p.substitutes[definition]
}

// mustBeOwnAttribute keeps a submission from the library's attributes, which hold goals.
func mustBeOwnAttribute(c *engine.Call, name engine.Cell) {
	if name.IsAtom() && c.Module(name).IsTrusted() {
		c.PermissionError("access", "attribute", name)
	}
}

// mustBeOwnAttributes checks a chain, as far as it is one.
func mustBeOwnAttributes(c *engine.Call, chain engine.Cell) {
	seen := map[engine.Cell]bool{}
	for link := chain; c.FunctorOf(link) == attribute.Functor && !seen[link]; link = c.ArgOf(link, attribute.Rest) {
		seen[link] = true
		mustBeOwnAttribute(c, c.ArgOf(link, attribute.Module))
	}
}

func guardAttribute(_ *policy, c *engine.Call) bool {
	mustBeOwnAttribute(c, c.Arg(1))
	return true
}

func guardGetAttributes(_ *policy, c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		mustBeOwnAttributes(c, c.Attributes(c.Arg(0)))
	}
	return true
}

func guardPutAttributes(_ *policy, c *engine.Call) bool {
	mustBeOwnAttributes(c, c.Arg(1))
	return true
}

// guardTestData keeps a submission from changing in place what a test has given
// it, and may go on to use in working out the right answer. Where a term came
// from is not recorded, so it goes by the term's name and arity.
func guardTestData(p *policy, c *engine.Call) bool {
	if p.testData == nil {
		p.testData = p.writtenInTests()
	}
	if p.testData[c.FunctorOf(c.Arg(1))] && !p.provided[engine.Indicator{Name: "setarg", Arity: 3}] {
		c.RaiseWithMessage(c.Term("permission_error", c.Atom("modify"), c.Atom("term"), c.Arg(1)),
			"the tests use such terms; to let a submission change them, they must say :- provide([setarg/3])")
	}
	return true
}

// writtenInTests returns the functor of each compound in the clauses of the tests.
func (p *policy) writtenInTests() map[engine.Functor]bool {
	m, written := p.m, map[engine.Functor]bool{}
	for _, module := range p.tests {
		for definition := range module.Definitions() {
			for clause := range definition.Clauses() {
				mark := m.Mark()
				m.Walk(m.Cons(m.LoadClause(clause)), func(c engine.Cell) bool {
					written[m.FunctorOf(c)] = true
					return true
				})
				m.Undo(mark)
			}
		}
	}
	return written
}

// guardFlag ignores the setting of a flag on which the tests may depend, with a
// warning if that could matter.
func guardFlag(_ *policy, c *engine.Call) bool {
	_, flag := c.StripModule(c.Context(), c.Arg(0))
	name := c.MustAtom(flag)
	switch name {
	case "double_quotes", "back_quotes", "character_escapes":
		return true
	case "print_write_options":
		return false
	case "iso", "unknown", "occurs_check":
		load.Report(c.Machine, load.PlacedAtLoad(c.Machine, &diagnostic.Diagnostic{
			Severity: diagnostic.Warning, Code: "flag-ignored", Message: "only the tests can set the flag " + name,
		}))
	}
	return !core.IsSystemFlag(c.Machine, name)
}

// guardNewFlag also drops the options that would keep the tests from setting the flag.
func guardNewFlag(p *policy, c *engine.Call) bool {
	options := slices.DeleteFunc(c.ListArg(2), func(option engine.Cell) bool {
		return !option.IsCallable() || c.IndicatorOf(c.FunctorOf(option)).Name != "keep"
	})
	c.ReplaceArg(2, c.List(options...))
	return guardFlag(p, c)
}

// guardAtoms refuses to list the atoms, since those of the tests are among them.
func guardAtoms(_ *policy, c *engine.Call) bool {
	if c.Arg(0).IsVar() {
		c.PermissionError("access", "atom_table", c.User.Name)
	}
	return true
}
