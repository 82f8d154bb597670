package load

// Adding a clause from a file. The program's definition wins, silently, over
// the library's and over every builtin that the standard does not protect. A
// predicate belongs to one file unless it is declared multifile.

import (
	"fmt"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/catalog"
	"gprolog/system/lint"
	"gprolog/system/report"
	"gprolog/term"
)

// progress is what one load has done with a predicate.
type progress struct {
	latest *engine.Origin // of the last clause added
	// Each of these is reported once.
	refused, scattered bool
	// matches says that the last clause was written with =>.
	matches bool
}

func (l *Loader) progressOf(p *engine.Predicate) *progress {
	state, ok := l.progress[p]
	if !ok {
		state = new(progress)
		l.progress[p] = state
		l.File.predicates = append(l.File.predicates, p)
	}
	return state
}

func (l *Loader) addClause(clause engine.Cell) {
	m := l.m
	module, clause, matches := ordinaryClause(m, l.Module, clause)
	if l.refuseHead(module, clause) {
		return
	}
	if l.inspector != nil {
		clause = withoutBody(m, clause)
	}
	p, head, body := m.SplitClause(module, clause)
	if p.Module == m.System && !l.File.Library {
		// The library must never run a program's hooks as its own.
		p = m.Predicate(m.User, p.Functor)
	}
	state := l.progressOf(p)
	switch {
	case state.refused:
		l.reportSlip()
		return
	case state.latest == nil:
		state.refused = !l.claim(p)
		if state.refused {
			return
		}
	case p != l.previous && !state.scattered && !l.File.Library && !IsDiscontiguous(m, p) && !IsMultifile(m, p):
		state.scattered = true
		l.warnScattered(p, state.latest)
	}
	origin := &engine.Origin{Source: l.Source, Span: l.Clause.Span, Wording: l.wordingOf(head, body)}
	m.AddClause(p, head, body, origin)
	state.latest, l.previous, l.defined = origin, p, p
	if matches {
		closeRules(m, p, origin)
	} else if state.matches {
		reopenRules(m, p)
	}
	state.matches = matches
}

// refuseHead reports a variable, a number or a string that stands for a head, if one does.
func (l *Loader) refuseHead(module *engine.Module, head engine.Cell) bool {
	if l.m.FunctorOf(head) == engine.FunctorRule {
		_, head = l.m.StripModule(module, l.m.ArgOf(head, 0))
	}
	if head.IsCallable() {
		return false
	}
	if !l.reportSlip() {
		l.reportAtHead(&diagnostic.Diagnostic{
			Code: "not-a-clause", Message: "a variable, a number or a string cannot be a fact or the head of a rule",
			Fix: "start with a name in lower case; to run a goal or load files, put :- before it",
		})
	}
	return true
}

func (l *Loader) wordingOf(head, body engine.Cell) *engine.Wording {
	names, isGrammarRule := l.appendNames(make([]string, 0, usualVariables), head, body), l.Clause.Term.Is("-->", 2)
	if last := l.wording; last == nil || last.IsGrammarRule != isGrammarRule || !slices.Equal(last.Names, names) {
		l.wording = &engine.Wording{Names: append([]string(nil), names...), IsGrammarRule: isGrammarRule}
	}
	return l.wording
}

// usualVariables are as many as a clause can have and be compared without allocating.
const usualVariables = 16

// appendNames appends what the author called each variable of a clause; those
// that expansion added have no name.
func (l *Loader) appendNames(names []string, head, body engine.Cell) []string {
	if len(l.variables) == 0 {
		return names
	}
	m := l.m
	found := m.AppendVariables(make([]engine.Cell, 0, usualVariables), m.Cons(head, body))
	var moved map[engine.Cell]string
	for i, v := range found {
		if i < len(l.variables) && m.Deref(l.variables[i]) == v {
			names = append(names, l.Clause.Variables[i].Name)
			continue
		}
		if moved == nil {
			moved = make(map[engine.Cell]string, len(l.variables))
			for j, written := range l.variables {
				moved[m.Deref(written)] = l.Clause.Variables[j].Name
			}
		}
		names = append(names, moved[v])
	}
	return names
}

// claim prepares p for its first clause from this file, and reports whether the
// file may define it.
func (l *Loader) claim(p *engine.Predicate) bool {
	m := l.m
	if IsHook(m, p) {
		m.SetDynamic(p)
		return true
	}
	if !l.File.Library && !l.mayDefine(p) {
		return false
	}
	d := DeclarationOf(m, p)
	if d.Multifile {
		return true
	}
	if d.File != nil && d.File != l.File {
		l.warnRedefined(p)
		d.File.eraseClauses(m, p)
	}
	d.File = l.File
	return true
}

func (l *Loader) mayDefine(p *engine.Predicate) bool {
	m := l.m
	name := m.IndicatorOf(p.Functor)
	switch {
	case p.Module.Library:
		loadModuleOfLibrary(m, p.Module)
		if IsMultifile(m, p) {
			return true
		}
		l.reportAtHead(&diagnostic.Diagnostic{
			Code:    "protected-predicate",
			Message: fmt.Sprintf("%s is a library module, which a program cannot change", m.AtomName(p.Module.Name)),
			Fix:     fmt.Sprintf("define %s without the module name", report.Name(name)),
		})
		return false
	case m.IsProtected(p.Functor) || p.Builtin != nil:
		if !l.reportSlip() {
			l.reportAtHead(protectedDefinition(name, l.Clause.Term.IsRule()))
		}
		return false
	case catalog.IsClassicExercise(name):
		l.noteClassicExercise(name)
	case !p.IsDefined():
		l.warnIfImported(p)
	}
	return true
}

// reportSlip reports the punctuation that made a clause one for a builtin, if any did.
func (l *Loader) reportSlip() bool {
	slip := lint.Misshapen(l.Source, &l.Clause)
	if slip != nil {
		Report(l.m, slip)
	}
	return slip != nil
}

// protectedDefinition words the refusal of a clause for a builtin.
func protectedDefinition(name engine.Indicator, isRule bool) *diagnostic.Diagnostic {
	d := &diagnostic.Diagnostic{
		Code:    "protected-predicate",
		Message: report.Name(name) + " is built in, and a program cannot change it",
		Fix:     "choose another name, such as my_" + name.Name,
	}
	switch isOperator := name.Name == "is" || !term.IsWord(name.Name); {
	case isOperator && isRule:
		d.Fix = "give your relation a name of its own, written as name(X, Y)"
	case isOperator:
		d.Message = "this is a goal outside any rule, and would redefine " + report.Name(name)
		d.Fix = "if it continues the rule above, end that line with a comma; to run it, put :- before it"
	}
	if name.Name == "is" {
		d.Notes = append(d.Notes, diagnostic.Note{Message: "for a relation of your own, choose another name, such as is_a"})
	}
	return d
}

func (l *Loader) noteClassicExercise(name engine.Indicator) {
	if !l.allowed.Silences("own-definition") {
		report.Inform(l.m, fmt.Sprintf("%s: your %s replaces the built-in one in this program.", l.Source.Place(l.Clause.Span.Start), name))
	}
}

func (l *Loader) warnIfImported(p *engine.Predicate) {
	m := l.m
	if other := m.Visible(p.Module, p.Functor); other != nil && loadedProgram.Of(m).imports(p.Module, other) {
		l.reportAtHead(importOverridden(m, other))
	}
}

func (l *Loader) warnRedefined(p *engine.Predicate) {
	name := report.Name(l.m.IndicatorOf(p.Functor))
	for clause := range p.Clauses() {
		if old := clause.Origin; old != nil && old.Source.Name != l.Source.Name {
			l.reportAtHead(&diagnostic.Diagnostic{
				Severity: diagnostic.Warning, Code: "redefined",
				Message: fmt.Sprintf("%s replaces the %s that %s defined", l.Source.Name, name, old.Source.Name),
				Fix:     fmt.Sprintf("rename one, or to keep the clauses of both add :- multifile %s. to both files", name),
				Notes:   []diagnostic.Note{{Message: "no longer loaded", Source: old.Source, Span: old.Span}},
			})
			return
		}
	}
}

func (l *Loader) warnScattered(p *engine.Predicate, earlier *engine.Origin) {
	name, between := l.m.IndicatorOf(p.Functor), l.m.IndicatorOf(l.previous.Functor)
	stray := l.progress[l.previous].latest
	d := &diagnostic.Diagnostic{
		Severity: diagnostic.Warning, Code: "discontiguous",
		Message: fmt.Sprintf("the clauses of %s are not together", report.Name(name)),
		Fix:     fmt.Sprintf("move this clause up, or add :- discontiguous %s.", report.Name(name)),
		Notes:   []diagnostic.Note{{Message: "the clause before it", Source: earlier.Source, Span: earlier.Span}},
	}
	if earlier.Source == l.Source {
		d.Replacements = diagnostic.Insert(earlier.Span.Start, fmt.Sprintf(":- discontiguous %s.\n", report.Name(name)))
	}
	if between.Name == name.Name || len(diagnostic.Near(between.Name, []string{name.Name})) > 0 && between.Arity == name.Arity {
		d.Notes = append(d.Notes, diagnostic.Note{
			Message: fmt.Sprintf("this defines %s: is %s meant?", report.Name(between), report.Name(name)),
			Source:  stray.Source, Span: stray.Span,
		})
	}
	l.reportAtHead(d)
}

func (l *Loader) reportAtHead(d *diagnostic.Diagnostic) {
	head := &l.Clause.Term
	if head.IsRule() {
		head = &head.Args[0]
	}
	d.Source, d.Span = l.Source, head.Span
	Report(l.m, d)
}
