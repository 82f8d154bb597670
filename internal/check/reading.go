// Reading a program without running it. Clauses are sorted into predicates as the
// loader would sort them, and refused where it would refuse them.

package check

import (
	"errors"
	"io"
	"strings"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/system/load"
	"gprolog/term"
)

// A file is being read, or has been. Included texts are part of it.
type file struct {
	place
	reader    *parser.Reader
	including []string // the paths of the texts being read, innermost last
	module    *module  // which its clauses go into
	declared  *module  // which it defines, if any
	library   bool
	ifDepth   int
	previous  *clause
	scattered map[*predicate]bool
}

// Files that load files deeper than this, or include more than this, do so in a
// loop through links, or by doubling.
const (
	mostNestedFiles = 200
	mostTexts       = 10_000
)

func (c *checker) loadFile(path string, source *diagnostic.Source, into string) *file {
	if f, ok := c.files[path]; ok {
		return f
	}
	f := &file{module: c.module(into), library: isLibrary(path), scattered: map[*predicate]bool{}}
	c.files[path] = f
	c.readText(f, path, source)
	return f
}

// isLibrary relies on the paths of a program's own files being absolute.
func isLibrary(path string) bool { return strings.HasPrefix(path, "library/") }

func (c *checker) readText(f *file, path string, source *diagnostic.Source) {
	if c.texts++; c.nesting >= mostNestedFiles || c.texts > mostTexts {
		c.openWorld = true
		return
	}
	if _, ok := c.fileOrder[source.Name]; !ok {
		c.fileOrder[source.Name] = len(c.fileOrder)
	}
	outer, outerSource := f.reader, f.source
	f.reader, f.including = parser.NewReader(source, parser.Options{}), append(f.including, path)
	c.nesting++
	for c.readClause(f) {
	}
	c.nesting--
	f.reader, f.source, f.including = outer, outerSource, f.including[:len(f.including)-1]
}

// readClause handles the next clause, and reports whether there was one.
func (c *checker) readClause(f *file) bool {
	f.reader.Options = f.module.syntax
	f.reader.ISO = c.ISO && !f.library
	read, err := f.reader.Next()
	f.source, f.quiet = f.reader.Source(), f.library || f.ifDepth > 0
	if fault, ok := errors.AsType[*parser.Error](err); ok {
		c.report(&f.place, fault.Diagnostic)
		c.broken[fault.Name], f.previous = true, nil
		return true
	}
	if errors.Is(err, io.EOF) || read.Term.Is("end_of_file", 0) {
		return false
	}
	cl := &clause{Clause: read, place: f.place, module: f.module}
	if t := &cl.Term; t.IsDirective() {
		c.directive(f, cl)
	} else if !f.library && !c.addCHR(cl) {
		c.addClause(f, cl)
	}
	// Of a library, only the declarations at its top matter.
	return !f.library || cl.Term.Is(":-", 1)
}

func (c *checker) addClause(f *file, cl *clause) {
	m := c.splitClause(cl)
	if refusal := c.refusal(f, cl, m); refusal != nil {
		c.report(&cl.place, *refusal)
		for part := range lint.Goals(cl.head) {
			c.broken[part.Text] = true
		}
		if colon := lint.LeadingColon(&cl.Term); colon != nil {
			c.broken[colon.Args[0].Text], c.broken[colon.Args[1].Text] = true, true
		}
		f.previous = nil
		return
	}
	for _, finding := range lint.Clause(cl.source, &cl.Clause) {
		c.report(&cl.place, finding)
	}
	name := indicatorOf(cl.head, 0)
	if cl.grammar {
		name.Arity += grammarArguments
	}
	p := c.declare(m, name)
	if p.file != nil && p.file != f && !p.multifile {
		// The loader replaces the clauses; the old ones are still worth checking.
		delete(m.predicates, name)
		p = c.declare(m, name)
	}
	cl.predicate = p
	if !c.checkStrayFact(f, cl) {
		c.checkTogether(f, cl)
		f.previous = cl
	}
	p.file, p.clauses = f, append(p.clauses, cl)
	c.clauses = append(c.clauses, cl)
	c.expands = c.expands || name.Name == "term_expansion" || name.Name == "goal_expansion"
	c.openWorld = c.openWorld || c.expands
}

// splitClause finds the head and the body, and returns the module of the head.
func (c *checker) splitClause(cl *clause) *module {
	m, t := c.unqualified(cl.module, &cl.Term)
	cl.head = t
	if m != nil && t.IsRule() {
		cl.module, cl.head, cl.body, cl.grammar = m, &t.Args[0], &t.Args[1], t.Text == "-->"
		if cl.grammar && cl.head.Is(",", 2) {
			cl.head = &cl.head.Args[0]
		}
		m, cl.head = c.unqualified(m, cl.head)
	} else if m != nil && t.Is("=>", 2) && m.syntax.Operators.IsPredefined("=>") {
		cl.module, cl.head, cl.body = m, &t.Args[0], &t.Args[1]
		if cl.head.Is(",", 2) { // the guard comes before the body
			cl.body = &term.Term{Kind: term.Compound, Text: ",", Span: t.Span, Args: []term.Term{cl.head.Args[1], t.Args[1]}}
			cl.head = &cl.head.Args[0]
		}
	}
	return m
}

// refusal returns why the loader would not add a clause to m, or nil if it would.
func (c *checker) refusal(f *file, cl *clause, m *module) *diagnostic.Diagnostic {
	callable := m != nil && cl.head.IsCallable() && !cl.head.Is(term.Cons, 2)
	if callable && (cl.grammar || !lint.IsControl(cl.head) && !builtins.Catalog.IsStandard(indicatorOf(cl.head, 0), c.ISO)) {
		return nil
	}
	cl.quiet = cl.quiet || c.expands
	if slip := lint.Misshapen(f.source, &cl.Clause); slip != nil {
		return slip
	}
	d := &diagnostic.Diagnostic{
		Code: "not-a-clause", Message: cl.text(cl.head) + " cannot be a fact or the head of a rule",
		Fix: "start with a name in lower case; to run a goal or load files, put :- before it",
	}
	if callable {
		d = load.ProtectedDefinition(indicatorOf(cl.head, 0))
	}
	d.Span = cl.head.Span
	return d
}

func (c *checker) checkTogether(f *file, cl *clause) {
	p := cl.predicate
	if len(p.clauses) == 0 || f.previous == nil || f.previous.predicate == p || p.discontiguous || p.multifile || f.scattered[p] {
		return
	}
	if f.scattered[p] = true; cl.isTest() || c.expands {
		return
	}
	origin := func(cl *clause) *engine.Origin { return &engine.Origin{Source: cl.source, Span: cl.Span} }
	d := load.Scattered(p.Indicator, origin(p.clauses[len(p.clauses)-1]), f.previous.predicate.Indicator, origin(f.previous))
	d.Span = cl.head.Span
	c.report(&cl.place, *d)
}

// isTest reports whether a clause is one of the tests of a plunit unit.
func (cl *clause) isTest() bool {
	return cl.module.parent != nil && cl.head != nil && cl.head.Text == "test"
}
