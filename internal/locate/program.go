package locate

// The program is kept as text, so that an edit is a change of text: what is shown
// to the user is exactly what was run.

import (
	"cmp"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/load"
	"gprolog/system/syntax"
	"gprolog/term"
)

// A predicate with more clauses than this is data, and is left alone.
const maxClauses = 300

// predicate is one that the program's text defines.
type predicate struct {
	*engine.Predicate
	engine.Indicator
	clauses []*clause
	// isData is set for a table of facts without variables.
	isData bool
}

// clause is a clause as it was written, or an edited copy.
type clause struct {
	text string
	// The spans of its terms point into text.
	parser.Clause
	owner  *predicate
	origin *engine.Origin
}

func (c *clause) head() *term.Term {
	head := &c.Term
	if head.IsRule() || head.Is("=>", 2) {
		head = &head.Args[0]
	}
	if head.Is(",", 2) { // with a pushback list or a guard
		head = &head.Args[0]
	}
	return head
}

// body returns nil for a fact.
func (c *clause) body() *term.Term {
	if c.head() == &c.Term {
		return nil
	}
	return &c.Term.Args[1]
}

func (c *clause) isGrammarRule() bool { return c.Term.Is("-->", 2) }

func (c *clause) slice(t *term.Term) string { return c.text[t.Span.Start:t.Span.End] }

// loneVariables returns the variables that occur once, and whose names do not say so.
func (c *clause) loneVariables() []parser.Variable {
	return slices.DeleteFunc(c.Singletons(), func(v parser.Variable) bool { return strings.HasPrefix(v.Name, "_") })
}

// patch gives the clauses that stand in the place of some of the program's.
type patch map[*clause][]*clause

func (p patch) with(other patch) patch {
	both := maps.Clone(other)
	maps.Copy(both, p)
	return both
}

type program struct {
	m          *engine.Machine
	predicates []*predicate
	byEngine   map[*engine.Predicate]*predicate
	// installed is the patch that the machine holds now.
	installed patch
}

func readProgram(m *engine.Machine, modules []*engine.Module) *program {
	prog := &program{m: m, byEngine: map[*engine.Predicate]*predicate{}}
	for _, module := range modules {
		for definition := range module.Definitions() {
			if p := prog.readPredicate(definition); p != nil {
				prog.predicates = append(prog.predicates, p)
				prog.byEngine[definition] = p
			}
		}
	}
	return prog
}

// readPredicate returns nil unless each clause is just what its text says, and is not the tests'.
func (prog *program) readPredicate(definition *engine.Predicate) *predicate {
	if definition.ClauseCount() == 0 || definition.ClauseCount() > maxClauses {
		return nil
	}
	p := &predicate{Predicate: definition, Indicator: prog.m.IndicatorOf(definition.Functor), isData: true}
	for loaded := range definition.Clauses() {
		origin := loaded.Origin
		if origin == nil || isTestFile(origin.Source) {
			return nil
		}
		if n := len(p.clauses); n > 0 && p.clauses[n-1].origin == origin {
			continue // the loader's own last clause, after rules written with =>
		}
		c := prog.parse(&clause{owner: p, origin: origin}, origin.Source.Slice(origin.Span))
		if c == nil || c.indicator() != p.Indicator {
			return nil
		}
		p.clauses = append(p.clauses, c)
		p.isData = p.isData && c.body() == nil && len(c.Variables) == 0
	}
	return p
}

func isTestFile(source *diagnostic.Source) bool {
	return strings.EqualFold(filepath.Ext(source.Name), ".plt")
}

// parse returns a clause to stand in the place of another, or nil if text is not one.
func (prog *program) parse(place *clause, text string) *clause {
	read, err := parser.ReadTerm("", text, syntax.Options(prog.m, place.owner.Module))
	if err != nil {
		return nil
	}
	return &clause{text: text, Clause: read, owner: place.owner, origin: place.origin}
}

func (c *clause) indicator() engine.Indicator {
	name := engine.Indicator{Name: c.head().Text, Arity: len(c.head().Args)}
	if c.isGrammarRule() {
		name.Arity += 2
	}
	return name
}

// targetOf returns the predicate that a clause defines, which an edit of its head can change.
func (prog *program) targetOf(c *clause) *engine.Predicate {
	return prog.m.Predicate(c.owner.Module, functorOf(prog.m, c.indicator()))
}

func functorOf(m *engine.Machine, name engine.Indicator) engine.Functor {
	return engine.NewFunctor(m.Atom(name.Name), name.Arity)
}

func (prog *program) clauses() iter.Seq[*clause] {
	return func(yield func(*clause) bool) {
		for _, p := range prog.predicates {
			for _, c := range p.clauses {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// install makes the machine hold the program with a patch. It returns the number
// of clauses that it has added, and whether the machine took them all.
func (prog *program) install(next patch) (added int, ok bool) {
	m := prog.m
	err := m.Try(func() {
		var touched []*engine.Predicate
		for _, changes := range []patch{prog.installed, next} {
			for old, replacements := range changes {
				touched = appendNew(touched, old.owner.Predicate)
				for _, c := range replacements {
					touched = appendNew(touched, prog.targetOf(c))
				}
			}
		}
		prog.installed = next
		for _, p := range touched {
			prog.empty(p)
		}
		for _, c := range prog.clausesOf(touched) {
			mark := m.Mark()
			load.AddClause(m, c.owner.Module, syntax.Build(m, c.Clause).Cell, c.origin)
			m.Undo(mark)
			added++
		}
	})
	return added, err == nil
}

func (prog *program) empty(p *engine.Predicate) {
	if prog.byEngine[p] == nil {
		prog.m.Undefine(p) // only an edit has defined it
	}
	for c := range p.Clauses() {
		prog.m.Erase(c)
	}
}

// clausesOf returns the clauses that some predicates have under the installed patch, in the order written.
func (prog *program) clausesOf(predicates []*engine.Predicate) (clauses []*clause) {
	for _, definition := range predicates {
		if p := prog.byEngine[definition]; p != nil {
			for _, c := range p.clauses {
				if replacements, ok := prog.installed[c]; ok {
					clauses = append(clauses, replacements...)
				} else {
					clauses = append(clauses, c)
				}
			}
		}
	}
	if slices.ContainsFunc(clauses, func(c *clause) bool { return c.indicator() != c.owner.Indicator }) {
		slices.SortStableFunc(clauses, func(a, b *clause) int { return cmp.Compare(a.origin.Span.Start, b.origin.Span.Start) })
	}
	return clauses
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
