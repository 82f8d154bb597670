// Package check reports what can be known about a program without running it.
//
// It reads the files as the loader would (reading.go), obeying the directives
// that declare something and no others, and collects clauses into predicates
// (program.go) and bodies into goals (goals.go). Each remaining file then looks
// for one family of mistakes.
//
// An error is certain to go wrong when reached. A warning is not drawn by
// correct code. Whatever correct code can draw too is a hint.
package check

import (
	"cmp"
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/parser"
	"gprolog/system/host"
	"gprolog/system/lint"
	"gprolog/system/load"
	"gprolog/term"
)

// Options say where and in which dialect a program would run.
type Options struct {
	Host host.Host // for the files that the program loads; nil if there are none
	ISO  bool
}

// Files checks the named files as one program. ".pl" may be left off.
func Files(names []string, options Options) ([]diagnostic.Diagnostic, error) {
	var sources []*diagnostic.Source
	for _, name := range names {
		_, source, err := readFile(options.Host, name, "")
		if err != nil {
			return nil, err
		}
		sources = append(sources, source)
	}
	return Sources(sources, options), nil
}

// readFile finds and reads the file that the file at from calls name.
func readFile(h host.Host, name, from string) (path string, source *diagnostic.Source, err error) {
	path, ok := load.LocateSource(h, name, from)
	if !ok {
		return "", nil, fmt.Errorf("there is no file %s", name)
	}
	shown, data, err := load.ReadSource(h, path, 0)
	if err != nil {
		return "", nil, err
	}
	source, err = parser.Decode(shown, data)
	return path, source, err
}

// Sources checks texts as one program, loaded in the given order, together with
// the files that they load. The findings come file by file, top to bottom.
func Sources(sources []*diagnostic.Source, options Options) []diagnostic.Diagnostic {
	if options.Host == nil {
		options.Host = host.Confined(host.Standard{}, nil)
	}
	c := newChecker(options)
	for _, source := range sources {
		c.loadFile(host.Absolute(options.Host, source.Name), source, userModule)
	}
	for _, cl := range c.clauses {
		c.listGoals(cl)
	}
	for _, cl := range c.clauses {
		c.checkClause(cl)
	}
	for _, p := range c.predicates {
		c.checkRecursion(p)
		c.checkCut(p)
	}
	slices.SortStableFunc(c.findings, func(a, b diagnostic.Diagnostic) int {
		return cmp.Or(cmp.Compare(c.fileOrder[a.Source.Name], c.fileOrder[b.Source.Name]), cmp.Compare(a.Span.Start, b.Span.Start))
	})
	return c.findings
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
	if cl.chrHeads != nil {
		c.checkCHRHeads(cl)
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
	quiet   bool // in the library, or under an :- if that may not hold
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
