// Package load is the one loader, with modules and expansion.
//
// A clause travels one way: it is read, checked for slips,
// expanded, and then run if it is a directive or else added to its predicate.
// A mistake costs only the clause that holds it: it is reported, and loading
// goes on with the next.
package load

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/system/report"
	"gprolog/system/stream"
	"gprolog/system/syntax"
	"gprolog/term"
)

// maxLoadDepth bounds files that load or include one another.
const maxLoadDepth = 200

// Loader is the loading of one file, with the files that it includes.
type Loader struct {
	m      *engine.Machine
	outer  *Loader
	depth  int
	File   *File
	Module *engine.Module // where clauses go now

	text
	including      []string // the paths of the texts being read, outermost first
	allowed        lint.Allowed
	declaration    *report.Typed // the directive module/2
	conditions     []condition
	initialization []*postponedGoal
	progress       map[*engine.Predicate]*progress
	previous       *engine.Predicate // that the last clause belonged to
	wording        *engine.Wording   // of the last clause
	places         []*report.Typed   // see KeepPlace
	inspector      Inspector         // nil unless this is an inspection of a file of the program
	defined        *engine.Predicate // that the current clause went to
}

// text is the place that a load has reached in the file or in one it includes.
type text struct {
	Path         string
	reader       *parser.Reader
	report.Typed               // the clause being handled
	variables    []engine.Cell // of that clause
	// scratch holds the terms of that clause until the next is read; see keepClause.
	scratch *parser.Scratch
}

// A text shorter than this is not worth a parser.Scratch.
const longText = 32 << 10

// keepClause returns the current clause in a form that outlasts it.
func (t *text) keepClause() *report.Typed {
	if t.scratch != nil {
		t.scratch = new(parser.Scratch)
	}
	return new(t.Typed)
}

// Current returns the innermost load in progress, or nil.
func Current(m *engine.Machine) *Loader { return loadedProgram.Of(m).loading }

// IsReading reports whether the load is at a clause, and not past its text.
func (l *Loader) IsReading() bool { return l.reader != nil }

// Bindings returns Name = Variable for each variable of the current clause.
func (l *Loader) Bindings() engine.Cell {
	return syntax.Term{Variables: l.variables, Clause: l.Clause}.Bindings(l.m)
}

// CheckStyle obeys a goal of style_check/1 for the rest of the file.
func (l *Loader) CheckStyle(goal engine.Cell) { l.allowed.Directive(new(l.m.Export(goal))) }

// loadFile replaces the contents of file by what read gives to the load.
func loadFile(m *engine.Machine, file *File, context *engine.Module, read func(*Loader)) {
	unload(m, file)
	p := loadedProgram.Of(m)
	l := &Loader{m: m, outer: p.loading, File: file, Module: context, progress: map[*engine.Predicate]*progress{}}
	if !file.Library {
		l.inspector = p.inspector
	}
	if l.outer != nil {
		l.depth = l.outer.depth
	}
	file.context, file.loading, p.loading = context, true, l
	defer func() { file.loading, p.loading = false, l.outer }()
	l.readAll(read)
	file.loading, file.Loaded = false, true
	if file.Module != nil && !file.Library {
		l.checkExports()
	}
	l.Module = context // whose operators and flags those goals read with
	for i := 0; i < len(l.initialization) && !l.skipsGoals(); i++ {
		_, _ = l.initialization[i].run(m) // it reports its own failure
	}
}

func (l *Loader) readAll(read func(*Loader)) {
	read(l)
	l.closeConditions()
	if !l.File.Library && l.Source != nil && len(l.expander().hooks(functorTermExpansion)) > 0 {
		l.variables = nil
		l.attempt(func() { l.handleTerm(syntax.EndOfFile) })
	}
}

// readText handles each clause of a source. It reports whether it got to the
// end, and not only to a clause end_of_file.
func (l *Loader) readText(path string, source *diagnostic.Source) bool {
	l.depth++
	if l.depth > maxLoadDepth {
		l.m.ResourceError("nested_files")
	}
	outer := l.text
	l.including = append(l.including, path)
	defer func() {
		l.depth, l.including, l.reader = l.depth-1, l.including[:len(l.including)-1], nil
		if outer.reader != nil {
			l.text = outer
		}
	}()
	l.text = text{Path: path, reader: parser.NewReader(source, parser.Options{})}
	if len(source.Text) > longText && l.inspector == nil {
		l.scratch = new(parser.Scratch)
	}
	l.File.sources = append(l.File.sources, source)
	for {
		if !l.File.Library {
			l.m.Poll()
		}
		l.reader.Options = l.syntax()
		l.reader.Scratch = l.scratch
		start := l.reader.Offset()
		clause, err := l.reader.Next()
		l.Typed = report.Typed{Source: l.reader.Source(), Clause: clause}
		switch {
		case errors.Is(err, io.EOF):
			return true
		case err != nil:
			l.reportSyntaxError(err, start)
		case clause.Term.Is("end_of_file", 0):
			_, err := l.reader.Next()
			l.File.EndsEarly = !errors.Is(err, io.EOF)
			return false
		case l.inspector != nil:
			l.inspectClause()
		default:
			l.attempt(l.handleClause)
		}
	}
}

func (l *Loader) syntax() parser.Options {
	if l.File.Library {
		return parser.Options{Operators: syntax.Operators(l.m, l.Module)}
	}
	return syntax.Options(l.m, l.Module)
}

func (l *Loader) reportSyntaxError(err error, start int32) {
	problem, ok := errors.AsType[*parser.Error](err)
	switch {
	case !ok || l.skipping():
	case l.inspector != nil:
		l.inspector.Unreadable(l, problem, term.Span{Start: start, End: l.reader.Offset()})
	default:
		Report(l.m, &problem.Diagnostic)
	}
}

// attempt runs a step, frees the terms that it built, and reports its exception.
func (l *Loader) attempt(step func()) {
	m := l.m
	err := m.Try(func() {
		mark := m.Mark()
		step()
		m.Undo(mark)
	})
	if err == nil {
		return
	}
	// What goes wrong in the library, such as a time limit, is the caller's.
	if l.File.Library {
		m.Propagate(err)
	}
	if _, ok := errors.AsType[*engine.Exception](err); ok {
		reportException(m, err, &l.Typed)
	} else {
		passOnStop(m, err, &l.Typed)
	}
}

// passOnStop lets halt/0 or the like end the load, unless SurviveStops says otherwise.
func passOnStop(m *engine.Machine, err error, directive *report.Typed) {
	var d *diagnostic.Diagnostic
	if p := loadedProgram.Of(m); p.survives != nil && directive != nil {
		d = p.survives(err)
	}
	if d == nil {
		m.Propagate(err)
	} else if d.Source == nil {
		d.Source, d.Span = directive.Source, directive.Clause.Span
	}
	Report(m, d)
}

func (l *Loader) handleClause() {
	written := &l.Clause.Term
	isDirective := written.IsDirective()
	if isDirective && l.handleCondition(&written.Args[0]) || l.skipping() {
		return
	}
	if isDirective && l.allowed.Directive(&written.Args[0]) {
		return
	}
	if !l.File.Library {
		findings := lint.Clause(l.Source, &l.Clause)
		for i := range findings {
			Report(l.m, &findings[i])
		}
	}
	l.handleTerm(l.build())
}

// build puts the current clause on the heap.
func (l *Loader) build() (clause engine.Cell) {
	clause, l.variables = l.m.Put(&l.Clause.Term, l.variables[:0])
	return clause
}

func (l *Loader) handleTerm(c engine.Cell) {
	expanded := l.expander().term(c)
	if !expanded.IsCons() && expanded != engine.Nil {
		l.handleExpanded(expanded)
		return
	}
	if expanded == c {
		l.refuseList()
		return
	}
	for _, each := range l.m.MustList(expanded) {
		l.handleExpanded(each)
	}
}

var (
	functorDirective = engine.StaticFunctor(":-", 1)
	functorQuery     = engine.StaticFunctor("?-", 1)
)

func (l *Loader) handleExpanded(c engine.Cell) {
	switch f := l.m.FunctorOf(c); {
	case f == functorDirective || f == functorQuery:
		if l.inspector != nil || l.skipsGoals() {
			Declare(l.m, l.Module, l.m.ArgOf(c, 0))
		} else if !l.m.Once(l.Module, l.m.ArgOf(c, 0)) {
			Report(l.m, Failure(&l.Typed, diagnostic.Warning))
		}
	case f == functorPlace:
		l.Typed = *l.place(l.m.ArgOf(c, 0))
	case c != syntax.EndOfFile:
		l.addClause(c)
	}
}

func (l *Loader) skipsGoals() bool { return !l.File.Library && loadedProgram.Of(l.m).skipsGoals }

func (l *Loader) refuseList() {
	Report(l.m, &diagnostic.Diagnostic{
		Code: "not-a-clause", Message: "a list is not a fact or a rule", Source: l.Source, Span: l.Clause.Term.Span,
		Fix: fmt.Sprintf("to load files, write :- %s.", l.Source.Excerpt(l.Clause.Term.Span)),
	})
}

// SetEncoding reads the rest of the text in another encoding.
func (l *Loader) SetEncoding(name string) bool {
	if l.reader == nil || !l.reader.SetEncoding(name) {
		return false
	}
	l.File.sources = append(l.File.sources, l.reader.Source())
	return true
}

// readUser reads clauses as they are typed, up to the end of the input or end_of_file.
func (l *Loader) readUser() {
	input := stream.Of(l.m).UserInput
	var pending strings.Builder
	for lines, more := 0, true; more; {
		line, err := input.ReadLine()
		pending.WriteString(line)
		more = err == nil
		if more && (!strings.Contains(line, ".") || !endsInFullStop(pending.String(), l.syntax())) {
			continue
		}
		source := &diagnostic.Source{Name: "user", Text: pending.String(), LinesBefore: lines}
		lines += strings.Count(source.Text, "\n")
		pending.Reset()
		more = l.readText(l.File.Path, source) && more
	}
}

// endsInFullStop reports whether text holds only whole clauses.
func endsInFullStop(text string, options parser.Options) bool {
	for !parser.IsBlank(text) {
		end, complete := parser.ClauseEnd(text, options)
		if !complete {
			return false
		}
		text = text[end:]
	}
	return true
}

// SourceModule returns the module that is being loaded into, or else user.
func SourceModule(m *engine.Machine) *engine.Module {
	if l := Current(m); l != nil {
		return l.Module
	}
	return m.User
}
