// What the checker knows of a program: its modules, predicates and clauses.

package check

import (
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/load"
	"gprolog/term"
)

type checker struct {
	// machine has the modules and declarations of the program, and none of its code.
	machine    *engine.Machine
	unsaved    map[string]*diagnostic.Source
	sources    []*diagnostic.Source
	unreadable []Place
	known      map[*engine.Predicate]*predicate
	predicates []*predicate // that have clauses
	clauses    []*clause    // directives too
	previous   *clause      // the last one read, unless that was faulty

	broken    map[string]bool           // names that start a clause with a syntax error
	testedFor map[string]bool           // names of which the program asks whether they exist
	functions map[engine.Indicator]bool // declared by arithmetic_function/1
	// openWorld says that predicates may come from somewhere the checker cannot see.
	openWorld bool
	expands   bool // the program rewrites its own clauses or goals
	shifts    bool // a goal calls shift/1
	asserts   bool // a goal adds a predicate that has no clause in the text

	obeyed map[*term.Term]bool // the goals that load files which have been read

	namesCompared int
	called        map[string]bool           // see isCalled
	constants     map[engine.Indicator]bool // see usesAsData

	findings []diagnostic.Diagnostic
	settled  int // how many of them are from before the clause being read
}

type predicate struct {
	engine.Indicator
	definition *engine.Predicate
	file       *load.File
	clauses    []*clause
	summary    *summary
}

// A clause is a fact, a rule, a grammar rule or a directive.
type clause struct {
	parser.Clause
	place
	module    *engine.Module
	predicate *predicate // nil for a directive or a CHR rule
	head      *term.Term // nil for those too
	body      *term.Term // nil for a fact
	grammar   bool
	goals     []goal
}

// predicateOf returns what the checker knows of a definition.
func (c *checker) predicateOf(definition *engine.Predicate) *predicate {
	p, ok := c.known[definition]
	if !ok {
		p = &predicate{Indicator: c.machine.IndicatorOf(definition.Functor), definition: definition}
		c.known[definition] = p
	}
	return p
}

// define returns the predicate to which a file has added a clause.
func (c *checker) define(definition *engine.Predicate, file *load.File) *predicate {
	if p := c.predicateOf(definition); p.file != nil && p.file != file && !load.IsMultifile(c.machine, definition) {
		delete(c.known, definition) // the loader replaces the clauses; the old ones are still worth checking
	}
	p := c.predicateOf(definition)
	if p.file == nil {
		c.predicates = append(c.predicates, p)
	}
	p.file = file
	return p
}

func (c *checker) functor(name engine.Indicator) engine.Functor {
	return engine.NewFunctor(c.machine.Atom(name.Name), name.Arity)
}

// resolve returns the predicate that a call in m reaches, if the program defines,
// declares or imports it, or else nil.
func (c *checker) resolve(m *engine.Module, name engine.Indicator) *predicate {
	definition := c.machine.Visible(m, c.functor(name))
	if definition == nil || definition.Module == c.machine.System {
		return nil
	}
	return c.predicateOf(definition)
}

// isStatic reports whether p has clauses, and can get no others.
func (c *checker) isStatic(p *predicate) bool {
	return p.hasClauses() && !p.definition.IsDynamic() && !load.IsMultifile(c.machine, p.definition)
}

// isComplete reports whether the checker has seen every clause that p will have.
func (c *checker) isComplete(p *predicate) bool { return c.isStatic(p) && !c.broken[p.Name] }

// isTest reports whether a clause is one of the tests of a plunit unit.
func (cl *clause) isTest() bool {
	return cl.module.Parent != nil && cl.head != nil && cl.head.Text == "test"
}

// unqualified strips Module: from t, and returns the module that then applies.
// That is nil if it is only known when the program runs.
func (c *checker) unqualified(m *engine.Module, t *term.Term) (*engine.Module, *term.Term) {
	for ; t.Is(":", 2); t = &t.Args[1] {
		m = nil
		if t.Args[0].Kind == term.Atom {
			m = c.machine.Module(c.machine.Atom(t.Args[0].Text))
		}
	}
	return m, t
}

func indicatorOf(t *term.Term, extra int) engine.Indicator {
	return engine.Indicator{Name: t.Text, Arity: len(t.Args) + extra}
}

// parseIndicator reads Name/Arity or Name//Arity.
func parseIndicator(t *term.Term) (engine.Indicator, bool) {
	if !t.Is("/", 2) && !t.Is("//", 2) || t.Args[0].Kind != term.Atom || t.Args[1].Kind != term.Integer ||
		t.Args[1].Int < 0 || t.Args[1].Int > engine.MaxArity-grammarArguments {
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
	return cl.predicate != nil && g.Is(cl.head.Text, len(cl.head.Args)) && g.indicator() == cl.predicate.Indicator && g.module == cl.predicate.definition.Module
}

// isFreshIn reports whether v is a variable that first occurs inside t, and so
// has no value when t is reached.
func (cl *clause) isFreshIn(v, t *term.Term) bool {
	return v.Kind == term.Variable && cl.Variables[v.Int].Span.Start >= t.Span.Start
}

func hasNumber(t *term.Term) bool { return t.Contains((*term.Term).IsNumber) }
