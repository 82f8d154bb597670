// What the checker knows of a program: its modules, predicates and clauses.

package check

import (
	"cmp"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/term"
)

const userModule = "user"

type checker struct {
	Options
	modules    map[string]*module
	files      map[string]*file // by path
	fileOrder  map[string]int   // by the name that messages show
	predicates []*predicate
	clauses    []*clause // directives too

	broken    map[string]bool // names that start a clause with a syntax error
	testedFor map[string]bool // names of which the program asks whether they exist
	// openWorld says that predicates may come from somewhere the checker cannot see.
	openWorld bool
	expands   bool // the program rewrites its own clauses or goals

	obeyed map[*term.Term]bool // the goals that load files which have been read

	nesting, texts int

	namesCompared int
	constants     map[engine.Indicator]bool // see usesAsData

	findings []diagnostic.Diagnostic
}

func newChecker(options Options) *checker {
	return &checker{
		Options: options, broken: map[string]bool{}, testedFor: map[string]bool{}, obeyed: map[*term.Term]bool{},
		modules: map[string]*module{}, files: map[string]*file{}, fileOrder: map[string]int{},
	}
}

type module struct {
	name       string
	parent     *module // of a unit of tests: the module that it tests
	syntax     parser.Options
	predicates map[engine.Indicator]*predicate
	imports    map[engine.Indicator]*predicate
	exports    []*term.Term
}

type predicate struct {
	engine.Indicator
	module  *module
	file    *file
	clauses []*clause
	meta    *term.Term // its meta_predicate declaration

	dynamic, multifile, discontiguous, tabled bool
	constraint                                bool // declared by chr_constraint/1
	asserted                                  bool // some goal adds clauses to it
	evaluable                                 bool // declared by arithmetic_function/1, with its arity as a function

	summary *summary
}

// A clause is a fact, a rule, a grammar rule or a directive.
type clause struct {
	parser.Clause
	place
	module    *module
	predicate *predicate // nil for a directive
	head      *term.Term // nil for a directive
	body      *term.Term // nil for a fact
	chrHeads  *term.Term // of a CHR rule, which has no head or predicate
	grammar   bool
	goals     []goal
}

func (c *checker) module(name string) *module {
	if m, ok := c.modules[name]; ok {
		return m
	}
	m := &module{
		name: name, syntax: parser.Options{ISO: c.ISO, Operators: term.DefaultOperators()},
		predicates: map[engine.Indicator]*predicate{}, imports: map[engine.Indicator]*predicate{},
	}
	if name != userModule {
		m.syntax.Operators = c.module(userModule).syntax.Operators.Child()
	} else if c.ISO {
		m.syntax.Operators = term.ISOOperators()
	}
	c.modules[name] = m
	return m
}

// declare returns the predicate of a module, which it creates if need be.
func (c *checker) declare(m *module, name engine.Indicator) *predicate {
	p, ok := m.predicates[name]
	if !ok {
		p = &predicate{Indicator: name, module: m}
		m.predicates[name] = p
		c.predicates = append(c.predicates, p)
	}
	return p
}

// resolve returns the predicate of the program that a call in m reaches, or nil.
func (c *checker) resolve(m *module, name engine.Indicator) *predicate {
	for _, m := range []*module{m, cmp.Or(m.parent, m), c.module(userModule)} {
		if p := m.predicates[name]; p.exists() {
			return p
		}
		if p := m.imports[name]; p != nil {
			return p
		}
	}
	return nil
}

func (p *predicate) exists() bool {
	return p != nil && (len(p.clauses) > 0 || p.dynamic || p.multifile || p.discontiguous || p.tabled || p.constraint || p.asserted)
}

// isComplete reports whether the checker has seen every clause that p will have.
func (c *checker) isComplete(p *predicate) bool {
	return p != nil && len(p.clauses) > 0 && !p.dynamic && !p.multifile && !p.asserted && !c.broken[p.Name]
}

// unqualified strips Module: from t, and returns the module that then applies.
// That is nil if it is only known when the program runs.
func (c *checker) unqualified(m *module, t *term.Term) (*module, *term.Term) {
	for ; t.Is(":", 2); t = &t.Args[1] {
		if m = nil; t.Args[0].Kind == term.Atom {
			m = c.module(t.Args[0].Text)
		}
	}
	return m, t
}

func indicatorOf(t *term.Term, extra int) engine.Indicator {
	return engine.Indicator{Name: t.Text, Arity: len(t.Args) + extra}
}

// parseIndicator reads Name/Arity or Name//Arity.
func parseIndicator(t *term.Term) (engine.Indicator, bool) {
	if !t.Is("/", 2) && !t.Is("//", 2) || t.Args[0].Kind != term.Atom || t.Args[1].Kind != term.Integer {
		return engine.Indicator{}, false
	}
	name := engine.Indicator{Name: t.Args[0].Text, Arity: int(t.Args[1].Int)}
	if t.Text == "//" {
		name.Arity += grammarArguments
	}
	return name, true
}

// grammarArguments is how many arguments translation adds to a nonterminal.
const grammarArguments = 2

// A summary holds what the clauses of a predicate have in common. It is worked
// out once, so that a large table of facts is not searched for each call of it.
type summary struct {
	onlyFacts bool
	recursive bool
	symbolic  bool         // some head takes a sum or a product apart
	numeric   map[int]bool // positions at which some head has a number
	open      map[int]bool // positions at which some head has a variable
	atoms     map[positionedAtom]bool
}

type positionedAtom struct {
	position int
	name     string
}

func (p *predicate) summarise() *summary {
	if p.summary != nil {
		return p.summary
	}
	s := &summary{onlyFacts: true, numeric: map[int]bool{}, open: map[int]bool{}, atoms: map[positionedAtom]bool{}}
	for _, cl := range p.clauses {
		s.onlyFacts = s.onlyFacts && cl.body == nil
		s.recursive = s.recursive || len(cl.recursiveCalls()) > 0
		for i := range cl.head.Args {
			switch argument := &cl.head.Args[i]; {
			case argument.IsNumber():
				s.numeric[i] = true
			case argument.Kind == term.Variable:
				s.open[i] = true
			case argument.Kind == term.Atom:
				s.atoms[positionedAtom{i, argument.Text}] = true
			case isOperation(argument) && !hasNumber(argument):
				s.symbolic = true
			}
		}
	}
	p.summary = s
	return s
}

// recursiveCalls returns the goals that call the clause's own predicate, with
// the same arguments written out as in the head.
func (cl *clause) recursiveCalls() []*goal {
	var calls []*goal
	for i := range cl.goals {
		if g := &cl.goals[i]; cl.isRecursiveCall(g) {
			calls = append(calls, g)
		}
	}
	return calls
}

func (cl *clause) isRecursiveCall(g *goal) bool {
	return cl.predicate != nil && g.Is(cl.head.Text, len(cl.head.Args)) && g.indicator() == cl.predicate.Indicator && g.module == cl.predicate.module
}

// isFreshIn reports whether v is a variable that first occurs inside t, and so
// has no value when t is reached.
func (cl *clause) isFreshIn(v, t *term.Term) bool {
	return v.Kind == term.Variable && cl.Variables[v.Int].Span.Start >= t.Span.Start
}

func hasNumber(t *term.Term) bool { return t.Contains((*term.Term).IsNumber) }
