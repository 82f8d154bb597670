package builtins

// The one loader. A clause travels one way: it is read, checked for slips,
// expanded, and then run if it is a directive or else added to its predicate.
// A mistake costs only the clause that holds it: it is reported, and loading
// goes on with the next.

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/system/stream"
	"gprolog/system/syntax"
)

// maxLoadDepth bounds files that load or include one another.
const maxLoadDepth = 200

// load is the loading of one file, with the files that it includes.
type load struct {
	m      *engine.Machine
	outer  *load
	depth  int
	file   *sourceFile
	module *engine.Module // where clauses go now
	// quotes is the flag double_quotes as it was before a module set its own.
	quotes parser.Quotes

	text
	including      []string // the paths of the texts being read, outermost first
	allowed        lint.Allowed
	declaration    *Typed // the directive module/2
	conditions     []condition
	initialization []*postponedGoal
	progress       map[*engine.Predicate]*progress
	previous       *engine.Predicate // that the last clause belonged to
	names          []string          // of the last clause's variables
}

// text is the place that a load has reached in the file or in one it includes.
type text struct {
	path      string
	reader    *parser.Reader
	Typed                   // the clause being handled
	variables []engine.Cell // of that clause
	// scratch holds the terms of that clause until the next is read; see keepClause.
	scratch *parser.Scratch
}

// A text shorter than this is not worth a parser.Scratch.
const longText = 32 << 10

// keepClause returns the current clause in a form that outlasts it.
func (t *text) keepClause() *Typed {
	if t.scratch != nil {
		t.scratch = new(parser.Scratch)
	}
	return new(t.Typed)
}

// loadFile replaces the contents of file by what read gives to the load.
func loadFile(m *engine.Machine, file *sourceFile, context *engine.Module, read func(*load)) {
	unload(m, file)
	p := loadedProgram.Of(m)
	l := &load{m: m, outer: p.loading, file: file, module: context, progress: map[*engine.Predicate]*progress{}}
	if l.outer != nil {
		l.depth = l.outer.depth
	}
	file.context, file.loading, p.loading = context, true, l
	defer func() { file.loading, p.loading = false, l.outer }()
	l.readAll(read)
	file.loading, file.loaded = false, true
	if file.module != nil && !file.library {
		l.checkExports()
	}
	for i := 0; i < len(l.initialization); i++ {
		_, _ = l.initialization[i].run(m) // it reports its own failure
	}
}

func (l *load) readAll(read func(*load)) {
	defer func() {
		if l.file.module != nil && !l.file.library {
			syntax.Of(l.m).DoubleQuotes = l.quotes
		}
	}()
	read(l)
	l.closeConditions()
	l.closeMatchingRules()
	if !l.file.library && l.Source != nil && len(l.expander().hooks(functorTermExpansion)) > 0 {
		l.variables = nil
		l.attempt(func() { l.handleTerm(syntax.EndOfFile) })
	}
}

// readText handles each clause of a source. It reports whether it got to the
// end, and not only to a clause end_of_file.
func (l *load) readText(path string, source *diagnostic.Source) bool {
	if l.depth++; l.depth > maxLoadDepth {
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
	l.text = text{path: path, reader: parser.NewReader(source, parser.Options{})}
	if len(source.Text) > longText {
		l.scratch = new(parser.Scratch)
	}
	l.file.sources = append(l.file.sources, source)
	for {
		if !l.file.library {
			l.m.Poll()
		}
		l.reader.Options = l.syntax()
		l.reader.Scratch = l.scratch
		clause, err := l.reader.Next()
		l.Typed = Typed{Source: l.reader.Source(), Clause: clause}
		switch {
		case errors.Is(err, io.EOF):
			return true
		case err != nil:
			l.reportSyntaxError(err)
		case clause.Term.Is("end_of_file", 0):
			return false
		default:
			l.attempt(l.handleClause)
		}
	}
}

func (l *load) syntax() parser.Options {
	if l.file.library {
		return parser.Options{Operators: syntax.Operators(l.m, l.module)}
	}
	return syntax.Options(l.m, l.module)
}

func (l *load) reportSyntaxError(err error) {
	if problem, ok := errors.AsType[*parser.Error](err); ok && !l.skipping() {
		Report(l.m, &problem.Diagnostic)
	}
}

// attempt runs a step, frees the terms that it built, and reports its exception.
func (l *load) attempt(step func()) {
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
	if l.file.library {
		m.Propagate(err)
	}
	if _, ok := errors.AsType[*engine.Exception](err); ok {
		Report(m, Explain(m, err, &l.Typed))
	} else {
		passOnStop(m, err, &l.Typed)
	}
}

// passOnStop lets halt/0 or the like end the load, unless SurviveStops says otherwise.
func passOnStop(m *engine.Machine, err error, directive *Typed) {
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

func (l *load) handleClause() {
	written := &l.Clause.Term
	isDirective := written.IsDirective()
	if isDirective && l.handleCondition(&written.Args[0]) || l.skipping() {
		return
	}
	if isDirective && l.allowed.Directive(&written.Args[0]) {
		return
	}
	if !l.file.library {
		findings := lint.Clause(l.Source, &l.Clause)
		for i := range findings {
			Report(l.m, &findings[i])
		}
	}
	l.handleTerm(l.build())
}

// build puts the current clause on the heap.
func (l *load) build() (clause engine.Cell) {
	clause, l.variables = l.m.Put(&l.Clause.Term, l.variables[:0])
	return clause
}

func (l *load) handleTerm(c engine.Cell) {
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

func (l *load) handleExpanded(c engine.Cell) {
	switch f := l.m.FunctorOf(c); {
	case f == functorDirective || f == functorQuery:
		if !l.m.Once(l.module, l.m.ArgOf(c, 0)) {
			Report(l.m, failure(&l.Typed, diagnostic.Warning))
		}
	case c != syntax.EndOfFile:
		l.addClause(c)
	}
}

func (l *load) refuseList() {
	Report(l.m, &diagnostic.Diagnostic{
		Code: "not-a-clause", Message: "a list is not a fact or a rule", Source: l.Source, Span: l.Clause.Term.Span,
		Fix: fmt.Sprintf("to load files, write :- %s.", l.Source.Excerpt(l.Clause.Term.Span)),
	})
}

// setEncoding reads the rest of the text in another encoding.
func (l *load) setEncoding(name string) bool {
	if l.reader == nil || !l.reader.SetEncoding(name) {
		return false
	}
	l.file.sources = append(l.file.sources, l.reader.Source())
	return true
}

// readUser reads clauses as they are typed, up to the end of the input or end_of_file.
func (l *load) readUser() {
	input := stream.Of(l.m).UserInput
	var pending strings.Builder
	for lines, more := 0, true; more; {
		line, err := input.ReadLine()
		pending.WriteString(line)
		if more = err == nil; more && (!strings.Contains(line, ".") || !endsInFullStop(pending.String(), l.syntax())) {
			continue
		}
		source := &diagnostic.Source{Name: "user", Text: pending.String(), LinesBefore: lines}
		lines += strings.Count(source.Text, "\n")
		pending.Reset()
		more = l.readText(l.file.path, source) && more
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
