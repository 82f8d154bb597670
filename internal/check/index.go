// The index says where a program names each predicate, for an editor to find
// and to rename. A name counts where it is certain to mean the predicate: in a
// head, a goal, a declaration or a %! comment, and not in mere data.

package check

import (
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/catalog"
	"gprolog/system/lint"
	"gprolog/system/load"
	"gprolog/term"
)

// Index is what an editor needs to know of a program.
type Index struct {
	Sources []*diagnostic.Source
	Symbols []*Symbol
	// Clauses holds each clause and directive that could be read.
	Clauses []Clause
	// Unreadable holds the texts that could not, or that the loader refused.
	Unreadable []Place
}

// Place is a span of a text.
type Place struct {
	Source *diagnostic.Source
	Span   term.Span
}

// Clause is a clause as it was written.
type Clause struct {
	*parser.Clause
	Source  *diagnostic.Source
	Defines *Symbol // nil for a directive
	Name    term.Span
}

// Symbol is a predicate that the program names.
type Symbol struct {
	engine.Indicator
	// Module is empty unless the program defines or declares the predicate.
	Module string
	// Private says that its module does not export it.
	Private, Grammar bool
	Comment          *catalog.Entry
	Mentions         []Mention
}

// Label returns Name/Arity, or Name//Arity.
func (s *Symbol) Label() string { return describe(s.Indicator, s.Grammar) }

// Mention is the place of a predicate's name.
type Mention struct {
	Place
	Role       Role
	IsOperator bool
	// IsAlias says that an import has given the predicate the name that stands here.
	IsAlias bool
}

// Role says what a mention does with its predicate.
type Role uint8

// The roles.
const (
	Uses Role = iota
	Defines
	Declares
	Documents
)

// IndexOf reads a file and those that it loads.
func IndexOf(name string, options Options) (*Index, error) {
	x := indexer{symbols: map[symbolKey]*Symbol{}}
	_, err := inspect(options, loadingFiles(name), x.build)
	return &x.Index, err
}

type indexer struct {
	Index
	*checker
	symbols map[symbolKey]*Symbol
}

// A symbolKey has the definition of a program's own predicate, and the name of any other.
type symbolKey struct {
	own  *predicate
	name engine.Indicator
}

func (x *indexer) build(c *checker) {
	x.checker = c
	x.Sources, x.Index.Unreadable = c.sources, c.unreadable
	for _, cl := range c.clauses {
		written := Clause{Clause: &cl.Clause, Source: cl.source}
		if cl.predicate != nil {
			written.Defines = x.mention(cl, cl.head, cl.predicate, cl.predicate.Indicator, Defines)
			written.Defines.Grammar = cl.grammar
			written.Name, _ = lint.NameSpan(cl.source, cl.head)
		}
		x.Clauses = append(x.Clauses, written)
		x.indexGoals(cl)
		if rule, ok := cl.Term.CHRRule(); ok && cl.predicate == nil {
			x.indexItems(cl, cl.module, &rule.Args[0], Uses)
		}
		if cl.isTest() && len(cl.head.Args) == 2 {
			x.indexOptions(cl, &cl.head.Args[1])
		}
	}
	for _, source := range c.sources {
		x.indexComments(source)
	}
}

// mention notes that the name of t means p or, if that is nil, a predicate that
// the program does not have.
func (x *indexer) mention(cl *clause, t *term.Term, p *predicate, name engine.Indicator, role Role) *Symbol {
	key := symbolKey{name: name}
	if p != nil {
		key.name = p.Indicator
	}
	if p != nil && !p.definition.Module.Library {
		key.own = p
	}
	s, ok := x.symbols[key]
	if !ok {
		s = &Symbol{Indicator: key.name}
		if key.own != nil {
			s.Module = x.machine.AtomName(p.definition.Module.Name)
			s.Private = p.definition.Module != x.machine.User && !load.IsExported(x.machine, p.definition)
		}
		x.symbols[key] = s
		x.Symbols = append(x.Symbols, s)
	}
	span, isOperator := lint.NameSpan(cl.source, t)
	s.Mentions = append(s.Mentions, Mention{Place{cl.source, span}, role, isOperator, t.Text != s.Name})
	return s
}

func (x *indexer) indexGoals(cl *clause) {
	for i := range cl.goals {
		g := &cl.goals[i]
		if g.IsCallable() && !g.isTerminals() && !g.Is(term.Cons, 2) {
			x.mention(cl, g.Term, x.resolve(g.module, g.indicator()), g.indicator(), Uses)
			x.indexArguments(cl, g)
		}
	}
}

// indexArguments finds the predicates that a goal declares, imports or changes.
func (x *indexer) indexArguments(cl *clause, g *goal) {
	role := Uses
	if cl.Term.IsDirective() && load.Declares(g.indicator()) {
		role = Declares
	}
	switch {
	case x.callsSystem(g, 2, "module"):
		x.indexItems(cl, x.machine.Module(x.machine.Atom(g.Args[0].Text)), &g.Args[1], Uses)
	case x.callsSystem(g, 2, "use_module", "reexport"):
		x.indexImports(cl, &g.Args[1])
	case x.callsSystem(g, 2, "begin_tests"):
		x.indexOptions(cl, &g.Args[1])
	case x.callsSystem(g, 1, "chr_constraint", "import"):
		x.indexItems(cl, g.module, &g.Args[0], role)
	case isLoad(g.Term), g.is(3, "op"), x.resolve(g.module, g.indicator()).hasClauses():
	default:
		for i, mode := range x.metaModes(g) {
			if mode == named && i < len(g.Args) {
				x.indexItems(cl, g.module, &g.Args[i], role)
			}
		}
	}
}

// indexItems finds the program's predicates in indicators, heads or clauses, however they are joined.
func (x *indexer) indexItems(cl *clause, context *engine.Module, items *term.Term, role Role) {
	type item struct {
		*term.Term
		module *engine.Module
	}
	for pending := []item{{items, context}}; len(pending) > 0; pending = pending[1:] {
		module, t := x.unqualified(pending[0].module, pending[0].Term)
		name, isIndicator := parseIndicator(t)
		switch {
		case module == nil || !t.IsCallable():
		case t.Is(",", 2), t.Is(term.Cons, 2), t.Is(`\`, 2):
			pending = append(pending, item{&t.Args[0], module}, item{&t.Args[1], module})
		case t.Is("as", 2), t.Is("#", 2):
			pending = append(pending, item{&t.Args[0], module})
		case t.Is(":-", 2):
			pending = append(pending, item{&t.Args[0], module})
			x.indexBody(cl, module, &t.Args[1])
		case isIndicator:
			x.mentionOwn(cl, &t.Args[0], module, name, role)
		default:
			x.mentionOwn(cl, t, module, indicatorOf(t, 0), role)
		}
	}
}

func (x *indexer) mentionOwn(cl *clause, t *term.Term, module *engine.Module, name engine.Indicator, role Role) {
	if p := x.resolve(module, name); p != nil {
		x.mention(cl, t, p, name, role)
	}
}

// indexBody takes a part of cl for a body. It looks no deeper for clauses inside that.
func (x *indexer) indexBody(cl *clause, module *engine.Module, body *term.Term) {
	inner := &clause{place: cl.place, module: module, body: body}
	x.listGoals(inner)
	for _, g := range inner.goals {
		if g.IsCallable() {
			x.mention(cl, g.Term, x.resolve(g.module, g.indicator()), g.indicator(), Uses)
		}
	}
}

// indexOptions finds the goals in the options of a test or of a unit.
func (x *indexer) indexOptions(cl *clause, options *term.Term) {
	for option := range options.Leaves(func(t *term.Term) bool { return t.Is(term.Cons, 2) }) {
		if len(option.Args) == 1 && slices.Contains([]string{"setup", "cleanup", "condition", "forall", "true"}, option.Text) {
			x.indexBody(cl, cl.module, &option.Args[0])
		}
	}
}

// indexImports finds the exports that a list names, which the importer may not see under those names.
func (x *indexer) indexImports(cl *clause, imports *term.Term) {
	for t := range imports.Subterms() {
		name, ok := parseIndicator(t)
		if !ok {
			continue
		}
		p := x.resolve(cl.module, name)
		if p == nil || p.definition.Module == cl.module {
			i := slices.IndexFunc(x.predicates, func(p *predicate) bool { return p.Indicator == name && load.IsExported(x.machine, p.definition) })
			if i < 0 {
				continue
			}
			p = x.predicates[i]
		}
		x.mention(cl, &t.Args[0], p, name, Uses)
	}
}

// indexComments gives each comment to the predicate of its name that the same text defines or declares.
func (x *indexer) indexComments(source *diagnostic.Source) {
	comments := catalog.Comments(source.Text)
	if len(comments) == 0 {
		return
	}
	here := map[engine.Indicator]*Symbol{}
	for _, s := range x.Symbols {
		if slices.ContainsFunc(s.Mentions, func(m Mention) bool { return m.Source == source && (m.Role == Defines || m.Role == Declares) }) {
			here[s.Indicator] = s
		}
	}
	for _, comment := range comments {
		for i, name := range comment.Indicators {
			if s := here[name]; s != nil {
				s.Comment = &comment.Entry
				s.Mentions = append(s.Mentions, Mention{Place: Place{source, comment.Names[i]}, Role: Documents})
			}
		}
	}
}
