package load

// A program can be loaded for inspection, as check and the editor's server do.
// Modules, imports, operators and includes work as ever, but none of the
// program's code can run: each rule is stored with the body fail, only the
// library's term_expansion/2 applies, and of a directive only the goals that
// declare something are called. Every branch of an :- if is taken.

import (
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/host"
	"gprolog/system/lint"
	"gprolog/system/stream"
	"gprolog/term"
)

// An Inspector is shown the program's text, a clause at a time.
type Inspector interface {
	// Read follows the handling of l's clause, which was read in module and
	// went to p. That is nil for a directive, or a clause refused or set aside.
	Read(l *Loader, module *engine.Module, p *engine.Predicate)
	// Unreadable takes the place of a report of a syntax error, and gets the span of the text that was skipped.
	Unreadable(l *Loader, problem *parser.Error, skipped term.Span)
	// Unsaved returns the text to take in place of the file at path, or nil.
	Unsaved(path string) *diagnostic.Source
}

// Inspect makes every later load of m an inspection.
func Inspect(m *engine.Machine, inspector Inspector) { loadedProgram.Of(m).inspector = inspector }

// InspectSource loads a text in hand as the file that it is named after, unless that is loaded.
func InspectSource(m *engine.Machine, source *diagnostic.Source) error {
	file := loadedProgram.Of(m).file(host.Absolute(stream.Of(m).Host, source.Name))
	if file.Loaded {
		return nil
	}
	return m.Try(func() {
		loadFile(m, file, m.User, func(l *Loader) { l.readText(file.Path, source) })
		importFrom(m, m.User, file, 0)
	})
}

func (l *Loader) inspectClause() {
	module := l.Module
	l.defined = nil
	l.attempt(l.handleClause)
	l.inspector.Read(l, module, l.defined)
}

// Allowed returns the codes that the file has silenced so far.
func (l *Loader) Allowed() lint.Allowed { return l.allowed }

// IsConditional reports whether the current clause stands under an :- if.
func (l *Loader) IsConditional() bool { return len(l.conditions) > 0 }

// Sources returns the text of f, and those that it includes.
func (f *File) Sources() []*diagnostic.Source { return f.sources }

// An inspection stops including after this many texts, since a few files that
// each include the next twice would never end.
const maxInspectedTexts = 10_000

// The names of the goals that an inspection calls.
var (
	loadingGoals   = []string{".", "consult", "reconsult", "ensure_loaded", "load_files", "use_module", "reexport", "include"}
	declaringGoals = []string{
		"module", "export", "import", "op", "encoding", "begin_tests", "end_tests",
		"dynamic", "thread_local", "multifile", "discontiguous", "meta_predicate", "table",
		"chr_constraint", "chr_type", "chr_option",
	}
	syntaxFlags = []string{"double_quotes", "back_quotes", "character_escapes", "rational_syntax", "encoding"}
)

// LoadsFiles reports whether a goal of this name and arity loads files.
func LoadsFiles(name engine.Indicator) bool {
	return name.Arity > 0 && slices.Contains(loadingGoals, name.Name)
}

// Declares reports whether a goal of this name and arity only declares something or loads files.
func Declares(name engine.Indicator) bool {
	return LoadsFiles(name) || slices.Contains(declaringGoals, name.Name)
}

// Declare calls those goals of a directive that only declare something or load a file.
func Declare(m *engine.Machine, context *engine.Module, directive engine.Cell) {
	for pending := []engine.Cell{directive}; len(pending) > 0; {
		module, goal := m.StripModule(context, pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		switch f := m.FunctorOf(goal); {
		case !goal.IsCompound() && !goal.IsCons():
		case engine.IsControl(f) && f != engine.FunctorQualified:
			for _, part := range slices.Backward(m.AppendArgs(nil, goal)) {
				pending = append(pending, m.Qualify(module, part))
			}
		case onlyDeclares(m, module, goal):
			if err := m.Try(func() { m.Once(module, goal) }); err != nil && Current(m) != nil {
				reportOrPassOn(m, err)
			}
		}
	}
}

func onlyDeclares(m *engine.Machine, module *engine.Module, goal engine.Cell) bool {
	f := m.FunctorOf(goal)
	name := m.IndicatorOf(f)
	switch {
	case name.Name == "set_prolog_flag":
		flag := m.ArgOf(goal, 0)
		if !flag.IsAtom() || !slices.Contains(syntaxFlags, m.AtomName(flag)) {
			return false
		}
	case !Declares(name):
		return false
	}
	// Elsewhere a variable waits for a value from a goal that is not called.
	mayHaveVariables := name.Name == "table" || name.Name == "begin_tests" || strings.HasPrefix(name.Name, "chr_") ||
		name.Arity == 2 && LoadsFiles(name) && name.Name != "." && m.IsGround(m.ArgOf(goal, 0))
	if !mayHaveVariables && !m.IsGround(goal) {
		return false
	}
	p := m.Resolve(module, f)
	return p != nil && p.Module.Library
}

// withoutBody returns a rule with fail for its body, and a fact as it is.
func withoutBody(m *engine.Machine, clause engine.Cell) engine.Cell {
	if m.FunctorOf(clause) != engine.FunctorRule {
		return clause
	}
	return m.Compound(engine.FunctorRule, m.ArgOf(clause, 0), m.Atom("fail"))
}
