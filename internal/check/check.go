// Package check reports what can be known about a program without running it.
//
// The loader inspects the files (reading.go), which runs none of their code. The
// checker collects the clauses into predicates (program.go) and their bodies into
// goals (goals.go). Each remaining file then looks for one family of mistakes.
//
// An error is certain to go wrong when reached. A warning is not drawn by
// correct code. Whatever correct code can draw too is a hint.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/host"
	"gprolog/system/lint"
	"gprolog/system/load"
	"gprolog/system/stream"
	"gprolog/term"
)

// Options say where and in which dialect a program would run.
type Options struct {
	Host host.Host // for the files that the program loads; nil if there are none
	ISO  bool
}

// Files checks the named files as one program, loaded in the given order, together
// with the files that they load. ".pl" may be left off. The findings come file by
// file, top to bottom.
func Files(names []string, options Options) ([]diagnostic.Diagnostic, error) {
	return inspect(options, func(m *engine.Machine) error {
		for _, name := range names {
			if _, ok := load.LocateSource(stream.Of(m).Host, name, ""); !ok {
				return fmt.Errorf("there is no file %s", name)
			}
			if err := load.EnsureLoaded(m, name); err != nil {
				return errors.New(load.Explain(m, err, nil).Message)
			}
		}
		return nil
	})
}

// Source is Files for a text in hand.
func Source(source *diagnostic.Source, options Options) ([]diagnostic.Diagnostic, error) {
	return inspect(options, func(m *engine.Machine) error { return load.InspectSource(m, source) })
}

// silentHost keeps an inspection from the standard streams, which [user] would read.
type silentHost struct{ host.Host }

func (silentHost) Standard() host.Standard { return host.Standard{} }

func inspect(options Options, read func(*engine.Machine) error) ([]diagnostic.Diagnostic, error) {
	c := &checker{
		known: map[*engine.Predicate]*predicate{}, broken: map[string]bool{}, testedFor: map[string]bool{},
		functions: map[engine.Indicator]bool{}, obeyed: map[*term.Term]bool{},
	}
	config := builtins.Config{ISO: options.ISO, Report: c.receive}
	if options.Host != nil {
		config.Host = silentHost{options.Host}
	}
	m, err := builtins.New(config)
	if err != nil {
		return nil, err
	}
	defer m.Close() //nolint:errcheck // it has written nothing
	c.machine = m
	load.Inspect(m, c)
	if err := read(m); err != nil {
		return nil, err
	}
	err = m.Try(c.checkProgram)
	return c.findings, err
}

func (c *checker) checkProgram() {
	for _, cl := range c.clauses {
		c.listGoals(cl)
	}
	for i := range c.findings {
		if d := &c.findings[i]; d.Code == "undefined-export" && (c.openWorld || c.asserts || len(c.broken) > 0) {
			d.Severity = diagnostic.Hint
		}
	}
	for _, cl := range c.clauses {
		c.checkClause(cl)
	}
	for _, p := range c.predicates {
		c.checkRecursion(p)
		c.checkCut(p)
	}
	order := map[string]int{}
	for _, file := range load.Files(c.machine) {
		for _, source := range file.Sources() {
			order[source.Name] = cmp.Or(order[source.Name], len(order)+1)
		}
	}
	slices.SortStableFunc(c.findings, func(a, b diagnostic.Diagnostic) int {
		return cmp.Or(order[a.Source.Name]-order[b.Source.Name], cmp.Compare(a.Span.Start, b.Span.Start))
	})
}

// isGenerated reports whether a clause is larger than people write. Comparing its
// goals or arguments with each other would take long and help nobody.
func (cl *clause) isGenerated() bool {
	const most = 300
	return len(cl.goals) > most || cl.head != nil && len(cl.head.Args) > most
}

// maySearchNames reports whether there is time for one more search of the program
// for a near name. A huge program with many mistakes gets only the first few.
func (c *checker) maySearchNames() bool {
	const mostNamesCompared = 500_000
	c.namesCompared += len(c.predicates) + len(provided())
	return c.namesCompared <= mostNamesCompared
}

func (c *checker) checkClause(cl *clause) {
	for i := range cl.goals {
		g := &cl.goals[i]
		c.checkCall(cl, g)
		c.checkDatabaseChange(cl, g)
		c.checkFunctions(cl, g)
		if !cl.isGenerated() {
			c.checkUnevaluated(cl, g)
			c.checkOrder(cl, i)
		}
	}
	if cl.predicate != nil && !cl.isGenerated() {
		c.checkLastGoal(cl)
		c.checkLowerCase(cl)
		c.checkHeadArithmetic(cl)
		c.checkListPatterns(cl)
	}
}

// place is where findings arise, with what decides whether they are wanted.
type place struct {
	source  *diagnostic.Source
	allowed lint.Allowed
	quiet   bool // under an :- if that may not hold
}

func (c *checker) report(at *place, d diagnostic.Diagnostic) {
	if !at.quiet && !at.allowed.Silences(d.Code) {
		d.Source = at.source
		c.findings = append(c.findings, d)
	}
}

// text returns a term as the user wrote it.
func (at *place) text(t *term.Term) string { return at.source.Excerpt(t.Span) }

func (at *place) note(t *term.Term, message string) []diagnostic.Note {
	return []diagnostic.Note{{Source: at.source, Span: t.Span, Message: message}}
}

// warningIf returns Warning for a finding that correct code does not draw, else Hint.
func warningIf(sure bool) diagnostic.Severity {
	if sure {
		return diagnostic.Warning
	}
	return diagnostic.Hint
}
