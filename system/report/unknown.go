package report

// A call to a predicate that does not exist. The likeliest causes come first.

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/programs"
	"gprolog/term"
)

const howToAdd = "put it in a file and load that with [file]., or type [user]. first"

func (e *explanation) explainUnknown(name engine.Indicator) {
	e.site.narrow(name)
	if (name.Name == ":-" || name.Name == "-->") && name.Arity == 2 {
		e.say("rule-at-prompt", "a rule is not a query: the prompt only asks questions")
		e.suggest(howToAdd)
		return
	}
	e.say("unknown-predicate", "there is no predicate %s", Name(name))
	switch {
	case e.m.IsExpected(name):
		if !e.suggestModule(name) && !e.suggestNearName(name, e.ownPredicates()) {
			e.suggest("it is one of the exercises, so your program must define it")
		}
	case e.suggestCommand(name), e.suggestModule(name), e.suggestOtherArity(name), e.suggestImport(name), e.suggestArithmetic(name):
	case e.suggestNearName(name, e.ownPredicates()), e.suggestBundled(name), e.suggestNearName(name, e.offeredPredicates()):
	case e.suggestTerminal(name):
	case e.LoadErrors > 0:
		e.suggest("if its clauses were among those with errors, mend them and run make.; otherwise define it")
	case e.isTypedFact():
		e.suggest("to state it as a fact, " + howToAdd)
	default:
		e.suggest("define it; or, if it may have no clauses yet, add :- dynamic %s.", Name(name))
	}
}

// candidate is a predicate that may have been meant.
type candidate struct {
	name       engine.Indicator
	definition *engine.Predicate // nil for the system's
}

func (c candidate) String() string {
	if c.definition == nil {
		return Name(c.name)
	}
	if place := placeOf(c.definition); place != "" {
		return fmt.Sprintf("%s (%s)", Name(c.name), place)
	}
	return Name(c.name)
}

func (e *explanation) ownPredicates() (own []candidate) {
	for _, module := range e.m.Modules() {
		for p := range module.Definitions() {
			if !module.Library && e.m.Visible(e.module(), p.Functor) == p {
				own = append(own, candidate{e.m.IndicatorOf(p.Functor), p})
			}
		}
	}
	return own
}

func (e *explanation) offeredPredicates() (offered []candidate) {
	for _, offer := range e.Offers() {
		if offer.Import == "" {
			offered = append(offered, candidate{name: offer.Name})
		}
	}
	return offered
}

func listed(candidates []candidate, conjunction string) string {
	var texts []string
	for _, c := range candidates[:min(len(candidates), 3)] {
		texts = append(texts, c.String())
	}
	return diagnostic.List(texts, conjunction)
}

// suggestCommand recognises what one types at other prompts.
func (e *explanation) suggestCommand(name engine.Indicator) bool {
	if e.site.clause != nil {
		return false
	}
	switch name.String() {
	case "exit/0", "quit/0", "bye/0":
		e.suggest("to leave, type halt. or Ctrl-D")
	case "clear/0", "cls/0":
		e.suggest("to clear the screen, type tty_clear. or Ctrl-L")
	case "load/1":
		e.suggest("to load a file, type [file]. or consult(file).")
	case "reload/0":
		e.suggest("to load the files that have changed, type make.")
	default:
		return false
	}
	return true
}

// suggestTerminal recognises a word in a grammar rule that lacks its brackets.
func (e *explanation) suggestTerminal(name engine.Indicator) bool {
	isWord := e.site.isGrammarRule && name.Arity == 2
	if isWord {
		e.suggest("write a rule %s --> ...; or, for the word itself, [%[1]s]", e.text(e.m.Atom(name.Name)))
	}
	return isWord
}

func (e *explanation) suggestModule(name engine.Indicator) bool {
	for _, module := range e.m.Modules() {
		for p := range module.Definitions() {
			if !module.Library && p.Functor == e.functor(name) && e.m.Visible(e.module(), p.Functor) != p {
				home := e.text(module.Name)
				e.suggest("module %s has one: export and import it, or call %s:%s", home, home, name.Name)
				return true
			}
		}
	}
	return false
}

func (e *explanation) suggestOtherArity(name engine.Indicator) bool {
	differs := func(c candidate) bool { return c.name.Name != name.Name || c.name == name }
	others := slices.DeleteFunc(e.ownPredicates(), differs)
	if len(others) == 0 {
		if _, bundled := programs.Defining(name.Name, name.Arity); bundled || e.importFor(name) != "" || isFunction(name) && name.Arity > 0 {
			return false
		}
		others = slices.DeleteFunc(e.offeredPredicates(), differs)
	}
	if len(others) == 0 {
		return false
	}
	e.suggest("check the number of arguments: there is %s", listed(others, "and"))
	for _, other := range others {
		if other.name.Arity == name.Arity+2 && e.isGrammarRule(other.definition) {
			e.suggest("%s is a grammar rule: call it as phrase(%s, List)", name.Name, e.goalText(name))
		} else if other.name.Arity == 2 && name.Arity == 1 && e.isGrammarRule(other.definition) {
			e.suggest("%s is a grammar rule: call it as phrase(%[1]s, List)", name.Name)
		} else if other.name.Arity == name.Arity-2 && e.site.isGrammarRule {
			e.suggest("%s is an ordinary goal: in a grammar rule, write {%s}", other, e.goalText(name))
		}
	}
	return true
}

func (e *explanation) goalText(name engine.Indicator) string {
	if goal := e.site.goal; goal != nil && goal.Text == name.Name {
		return e.site.excerpt(goal)
	}
	return name.Name
}

func (e *explanation) isGrammarRule(p *engine.Predicate) bool {
	if p == nil {
		return false
	}
	for clause := range p.Clauses() {
		return clause.Origin != nil && e.siteOf(engine.Frame{Clause: clause}).isGrammarRule
	}
	return false
}

func (e *explanation) importFor(name engine.Indicator) string {
	for _, offer := range e.Offers() {
		if offer.Name == name {
			return offer.Import
		}
	}
	return ""
}

func (e *explanation) suggestImport(name engine.Indicator) bool {
	library := e.importFor(name)
	if library != "" {
		e.suggest("add :- use_module(library(%s)). at the top of the file", library)
	}
	return library != ""
}

func (e *explanation) suggestArithmetic(name engine.Indicator) bool {
	if !isFunction(name) || name.Arity == 0 {
		return false
	}
	e.suggest("%s is an arithmetic function: get its value with X is %s", Name(name), e.goalText(name))
	return true
}

func (e *explanation) suggestBundled(name engine.Indicator) bool {
	program, ok := programs.Defining(name.Name, name.Arity)
	ok = ok && !e.m.IsConfined(e.m.User) // a submission cannot load it
	if ok {
		e.suggest("the bundled program %s defines it: load that with [%s].", program, program)
	}
	return ok
}

func (e *explanation) suggestNearName(name engine.Indicator, candidates []candidate) bool {
	names := make([]string, len(candidates))
	for i, c := range candidates {
		names[i] = c.name.Name
	}
	var sameArity, others []candidate
	for _, near := range diagnostic.Near(name.Name, names) {
		for _, c := range candidates {
			if c.name.Name == near && c.name.Arity == name.Arity {
				sameArity = append(sameArity, c)
			} else if c.name.Name == near && c.definition != nil {
				others = append(others, c)
			}
		}
	}
	if len(sameArity) > 0 {
		others = sameArity
	}
	if len(others) == 0 {
		return false
	}
	e.suggest("did you mean %s?", listed(others, "or"))
	if e.isTypedFact() {
		e.note("to state a new fact, " + howToAdd)
	}
	return true
}

// isTypedFact reports whether the query is one goal with arguments and no variables.
func (e *explanation) isTypedFact() bool {
	if e.Typed == nil || e.site.goal != &e.Typed.Clause.Term || strings.HasPrefix(e.Typed.Source.Name, "-") {
		return false
	}
	return len(e.Typed.Clause.Variables) == 0 && e.site.goal.Kind == term.Compound
}
