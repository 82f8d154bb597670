package locate

// The names and constants from which edits are made.

import (
	"slices"
	"strconv"

	"gprolog/engine"
	"gprolog/system/writer"
	"gprolog/term"
)

// families hold the operators and predicates that are taken for each other.
var families = [][]string{
	{"<", "=<", ">", ">="},
	{"=", "==", "=:=", "is"},
	{`\=`, `\==`, `=\=`},
	{"=", `\=`}, {"==", `\==`}, {"=:=", `=\=`},
	{"@<", "@=<", "@>", "@>="},
	{"#=", `#\=`, "#<", "#=<", "#>", "#>="},
	{"+", "-", "*"}, {"/", "//", "mod", "*"}, {"*", "**"}, {"min", "max", "+"},
	{"sort", "msort", "keysort", "reverse", "list_to_set"},
	{"member", "memberchk"}, {"nth0", "nth1"}, {"select", "delete", "selectchk"},
	{"findall", "bagof", "setof"}, {"include", "exclude", "maplist"},
	{"max_list", "min_list", "sum_list", "length", "last"},
	{"union", "intersection", "subtract", "append"},
	{"atom", "atomic", "number", "integer", "var", "nonvar", "is_list", "compound"},
	{"assertz", "asserta"}, {"retract", "retractall"},
	{"atom_chars", "atom_codes"}, {"number_codes", "number_chars"},
	{"true", "fail"}, {"true", "false"},
}

var arithmeticOperators = []string{"+", "-", "*", "/", "//", "mod"}

// cousins hold those that are confused less often.
var cousins = [][]string{
	{"<", "=<", ">", ">=", "=:=", `=\=`, "=", `\=`, "==", `\==`, "@<", "@>", "@=<", "@>="},
	arithmeticOperators,
	{"=", "is", "#="}, {"<", "#<"}, {">", "#>"}, {`=\=`, `#\=`},
}

func relatives(groups [][]string, name string) (names []string) {
	for _, group := range groups {
		if slices.Contains(group, name) {
			names = appendNew(names, group...)
		}
	}
	return slices.DeleteFunc(names, func(other string) bool { return other == name })
}

// No list of constants is longer than this.
const maxConstants = 24

type vocabulary struct {
	*program
	// atoms and numbers hold the constants of the rules, then of the tests, then of the data.
	atoms, numbers []string
	// inColumn holds the constants that are written in each argument of a predicate.
	inColumn map[column][]string
	// structures holds the names of the compound terms that are data.
	structures []engine.Indicator
	// mentioned holds the names that a test or another predicate's clause uses.
	mentioned map[string]bool
	hasCuts   bool
}

func newVocabulary(prog *program, tests []Test) *vocabulary {
	v := &vocabulary{program: prog, inColumn: map[column][]string{}, mentioned: map[string]bool{}}
	v.learnClauses(false)
	for _, test := range tests {
		if test.Words == nil {
			continue
		}
		for t := range test.Words.Subterms() {
			v.mentioned[t.Text] = true
			if !test.Passed {
				v.learn(site{Term: t})
			}
		}
	}
	v.learnClauses(true)
	return v
}

func (v *vocabulary) learnClauses(ofData bool) {
	for c := range v.clauses() {
		if c.owner.isData != ofData || len(c.text) > maxText {
			continue
		}
		v.hasCuts = v.hasCuts || c.Term.Contains(func(t *term.Term) bool { return t.Is("!", 0) })
		sites, _ := sitesOf(v.m, c)
		for _, s := range sites {
			v.mentioned[s.Text] = v.mentioned[s.Text] || s.Text != c.owner.Name
			if s.role == asData && s.Kind == term.Compound && term.IsWord(s.Text) {
				v.structures = appendFew(v.structures, s.indicator())
			}
			if s.role == asData || s.role == asExpression {
				v.learn(s)
			}
		}
	}
}

func (v *vocabulary) learn(s site) {
	var text string
	switch s.Kind {
	case term.Atom:
		text = writer.QuoteAtom(s.Text)
		v.atoms = appendFew(v.atoms, text)
	case term.Integer:
		text = strconv.FormatInt(s.Int, 10)
		v.numbers = appendFew(v.numbers, text)
	default:
		return
	}
	if s.column.Name != "" {
		v.inColumn[s.column] = appendFew(v.inColumn[s.column], text)
	}
}

func appendFew[T comparable](list []T, item T) []T {
	if len(list) >= maxConstants {
		return list
	}
	return appendNew(list, item)
}

// namesOfArity returns the names of the program's predicates that have an arity.
func (v *vocabulary) namesOfArity(arity int) (names []string) {
	for _, p := range v.predicates {
		if p.Arity == arity {
			names = appendFew(names, p.Name)
		}
	}
	return names
}
