// Package policy says what a submission may do on a machine that also holds the
// tests by which it is marked.
//
// The tests are loaded first, into sealed modules, which the submission cannot
// list and whose names it cannot guess. Once the machine is confined, the
// submission's code stays in its own modules: a qualification such as lists:Goal
// does not take it into the library, where it could change what the tests rely on.
package policy

import (
	"regexp"
	"strings"
	"sync"

	"gprolog/builtins/plunit"
	"gprolog/engine"
	"gprolog/system/load"
	"gprolog/system/syntax"
)

// policy is an engine.Policy.
type policy struct {
	m *engine.Machine
	// tests are the sealed modules, and nowhere is an empty one.
	tests   []*engine.Module
	nowhere *engine.Module

	exercises, forbidden, provided names
	// permitted is nil unless the tests list all that may be called.
	permitted names

	standIns    map[*engine.Module]bool
	substitutes map[*engine.Predicate]*engine.Predicate
	// testData holds the kinds of term that the tests write, once it is needed.
	testData map[engine.Functor]bool
}

type names map[engine.Indicator]bool

func namesOf(m *engine.Machine, predicates []*engine.Predicate) names {
	set := names{}
	for _, p := range predicates {
		set[m.IndicatorOf(p.Functor)] = true
	}
	return set
}

// TestModule returns a new module to load tests into.
func TestModule(m *engine.Machine) *engine.Module {
	module := m.Module(m.Atom("$tests"))
	m.Seal(module)
	return module
}

// Confine seals what has been loaded, and confines whatever is loaded next, as
// the directives of the tests have asked.
func Confine(m *engine.Machine, assignment plunit.Assignment) {
	p := &policy{
		m:           m,
		exercises:   namesOf(m, assignment.Exercises),
		forbidden:   namesOf(m, assignment.Forbidden),
		provided:    namesOf(m, assignment.Provided),
		standIns:    map[*engine.Module]bool{},
		substitutes: map[*engine.Predicate]*engine.Predicate{},
	}
	if assignment.HasPermit {
		p.permitted = namesOf(m, assignment.Permitted)
	}
	load.ForgetFiles(m)
	plunit.Withdraw(m)
	*syntax.QuotingIn(m, m.User) = syntax.Quoting{}
	for _, provided := range assignment.Provided {
		if definition := m.Visible(provided.Module, provided.Functor); definition != nil && definition.Builtin == nil {
			m.Import(m.User, provided.Functor, definition)
		}
	}
	for _, module := range m.Modules() {
		if module.Library || module == m.User {
			continue
		}
		if !module.Sealed {
			m.Seal(module)
		}
		p.tests = append(p.tests, module)
	}
	p.nowhere = TestModule(m)
	m.Confine(p)
}

// Expects reports whether a predicate is one of the exercises.
func (p *policy) Expects(name engine.Indicator) bool { return p.exercises[name] }

// Intercepts reports whether the tests have changed what f means.
func (p *policy) Intercepts(f engine.Functor) bool {
	name := p.m.IndicatorOf(f)
	return p.exercises[name] || p.forbidden[name] || !p.permits(name) && engine.CanIntercept(f)
}

// Reach returns a stand-in for a trusted module. Through it lists:append/3 is
// still the library's, but whatever the submission adds there stays its own.
func (p *policy) Reach(trusted *engine.Module) *engine.Module {
	standIn := p.m.Module(p.m.Atom("own_" + p.m.AtomName(trusted.Name)))
	p.standIns[standIn] = true
	return standIn
}

// Resolve lets the tests prefer their own predicates and the library's, so that
// the submission cannot change their checks.
func (p *policy) Resolve(from *engine.Module, f engine.Functor) *engine.Predicate {
	m := p.m
	var definition *engine.Predicate
	switch {
	case from.Sealed:
		if !p.exercises[m.IndicatorOf(f)] {
			definition = m.LookUp(from, f)
		}
		if definition != nil {
			return p.guarded(definition)
		}
	case p.onlyStandsIn(from, f):
		definition = m.LookUp(p.nowhere, f)
	default:
		return p.granted(m.LookUp(from, f))
	}
	if definition == nil {
		definition = m.Visible(m.User, f)
	}
	return p.granted(definition)
}

// onlyStandsIn reports whether a module is a stand-in with no meaning of its own
// for f. One that a file has declared is that file's, like any other module.
func (p *policy) onlyStandsIn(module *engine.Module, f engine.Functor) bool {
	return p.standIns[module] && load.InterfaceOf(p.m, module).File == nil && p.m.Visible(module, f) == p.m.Visible(p.m.User, f)
}

// granted returns what the submission gets when it calls a definition. The
// definition's own name counts, since an import can give it another.
func (p *policy) granted(definition *engine.Predicate) *engine.Predicate {
	if definition == nil || !definition.Module.IsTrusted() {
		return definition
	}
	switch name := p.m.IndicatorOf(definition.Functor); {
	case p.exercises[name]:
		return nil
	case p.forbidden[name], definition.Module.Library && !p.permits(name) && engine.CanIntercept(definition.Functor):
		return p.m.Substitute(definition, func(c *engine.Call) bool {
			return c.RefuseCall(definition.Functor, "this exercise is to be solved without it")
		})
	}
	return p.guarded(definition)
}

var secretName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\btests_[A-Z2-7]{26}\w*:?`) })

// WithoutSecrets removes the names of sealed modules, which differ from run to run.
func WithoutSecrets(text string) string {
	if !strings.Contains(text, "tests_") {
		return text
	}
	return secretName().ReplaceAllString(text, "")
}
