package parser_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"gprolog/diagnostic"
	"gprolog/internal/testenv"
	"gprolog/parser"
	"gprolog/term"
)

func TestMain(m *testing.M) {
	testenv.SeedRapid()
	m.Run()
}

// A phrase is a random term, written with no more brackets than it needs.
type phrase struct {
	text, canonical string
	priority        int
}

func (p phrase) within(priority int) string {
	if p.priority > priority {
		return "( " + p.text + " )"
	}
	return p.text
}

func drawPhrase(t *rapid.T, operators *term.Operators, depth int) phrase {
	shape := rapid.IntRange(0, 5).Draw(t, "shape")
	if depth == 0 || shape == 0 {
		leaf := rapid.SampledFrom([]string{"a", "X", "_y", "[]", "{}", "é", "!"}).Draw(t, "leaf")
		return phrase{leaf, leaf, 0}
	}
	gap := rapid.SampledFrom([]string{" ", "\n", "\u00a0", " /* . */ ", " % .\r\n"}).Draw(t, "gap")
	a, b := drawPhrase(t, operators, depth-1), drawPhrase(t, operators, depth-1)
	name := rapid.SampledFrom(operators.Names()).Draw(t, "operator")
	switch operator := operators.Lookup(name); {
	case shape == 1:
		return phrase{fmt.Sprintf("[%s|%s%s]", a.within(999), gap, b.within(999)), fmt.Sprintf(".(%s %s)", a.canonical, b.canonical), 0}
	case shape == 2:
		return phrase{fmt.Sprintf("f(%s,%s%s)", a.within(999), gap, b.within(999)), fmt.Sprintf("f(%s %s)", a.canonical, b.canonical), 0}
	case operator.Prefix.Defined() && (shape == 3 || !operator.Infix.Defined()):
		return phrase{name + gap + a.within(operator.Prefix.Right()), fmt.Sprintf("%s(%s)", name, a.canonical), int(operator.Prefix.Priority)}
	default:
		text := a.within(operator.Infix.Left()) + gap + name + gap + b.within(operator.Infix.Right())
		return phrase{text, fmt.Sprintf("%s(%s %s)", name, a.canonical, b.canonical), int(operator.Infix.Priority)}
	}
}

func TestOperatorTermsReadBack(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		for _, options := range []parser.Options{{Operators: term.DefaultOperators()}, {Operators: term.ISOOperators(), ISO: true}} {
			var text, want []string
			for range 5 {
				p := drawPhrase(r, options.Operators, 4)
				text, want = append(text, p.text+" .\n"), append(want, p.canonical)
			}
			if got, faults := consult(t, strings.Join(text, ""), options); strings.Join(got, "\n") != strings.Join(want, "\n") {
				r.Fatalf("%q\nread as %q (%v)\nwant    %q", text, got, faults, want)
			}
		}
	})
}

// The grammar must read what the operator table alone would, with the same spans.
func TestGrammarAgreesWithOperatorTable(t *testing.T) {
	changed := term.DefaultOperators()
	changed.Define(1200, term.YFX, "since")
	changed.Define(1075, term.XFY, "else")
	changed.Define(700, term.XFX, "->")
	changed.Define(200, term.XF, ";")
	operands := []string{"a", "X", "f(X, Y)", "[a|Y]", "(a)", "(a, X)", "(a -> b ; c)", "((a ; b), c)", "(a :- b)", "(-)", `\+ a`,
		"(a, (b ; (c :- d), (X)) -> (a) = b)", "(a ; (b c))", "((a, ), b)"}
	joints := []string{",", ",", ";", "->", "*->", "|", ":-", "-->", "=", "since", "else"}
	strays := append([]string{"(", ")", "]", "-", "dynamic", "?-", "';'", "','", ""}, joints...)
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 10_000 {
		var text string
		for i := range 1 + 2*random.IntN(5) {
			if random.IntN(8) == 0 {
				text += strays[random.IntN(len(strays))] + " "
			}
			choices := [][]string{operands, joints}[i%2]
			text += choices[random.IntN(len(choices))] + " "[random.IntN(2):]
		}
		text += " ."
		options := []parser.Options{{}, {ISO: true}, {Operators: changed}}[round%3]
		want, wantErr := parser.ReadTerm("t.pl", text, options)
		query, queryErr := parser.ReadQuery("t.pl", text, options)
		clause, clauseErr := parser.NewReader(diagnostic.NewSource("t.pl", text), options).Next()
		if (queryErr == nil) != (wantErr == nil) || (clauseErr == nil) != (wantErr == nil) ||
			!reflect.DeepEqual(query, want) || !reflect.DeepEqual(clause, want) {
			t.Fatalf("%q (round %d)\nas a term   %v %v\nas a query  %v %v\nas a clause %v %v",
				text, round, want, wantErr, query, queryErr, clause, clauseErr)
		}
	}
}

func TestBareAtomsReadBack(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		for range 20 {
			name := rapid.StringOfN(rapid.OneOf(rapid.RuneFrom([]rune("a_A1./*+![]{};,|%")), rapid.Rune()), 0, 3, -1).Draw(r, "name")
			clause, err := parser.ReadTerm("text", "f("+name+")", parser.Options{})
			if !term.NeedsQuotes(name) && (err != nil || !clause.Term.Is("f", 1) || !clause.Term.Args[0].Is(name, 0)) {
				r.Fatalf("%q does not read back: %v", name, err)
			}
		}
	})
}

// FuzzReader checks that any text ends in clauses and errors that can be shown,
// and that a file and a stream agree on its first clause.
func FuzzReader(f *testing.F) {
	for _, mistake := range mistakes {
		f.Add(strings.Replace(mistake.text, "§", "", 1))
	}
	for _, reading := range readings {
		f.Add(reading.text + " .")
	}
	f.Fuzz(expectSaneReading)
}

func expectSaneReading(t *testing.T, text string) {
	for _, options := range []parser.Options{{}, {ISO: true}, {CharConversion: map[rune]rune{'é': '\'', 'x': '中', '&': '.', '中': '*'}}} {
		clauses, faults := consult(t, text, options)
		_, err := parser.ReadTerm("text", text, options)
		if fault, ok := errors.AsType[*parser.Error](err); ok {
			faults = append(faults, fault)
		}
		for _, fault := range faults {
			if span := fault.Span; span.Start > span.End || int(span.End) > len(text) || !strings.HasPrefix(fault.Render(false), "error[syntax-") {
				t.Errorf("%q: bad error %+v", text, fault.Span)
			}
		}
		parser.ReadNumber(text, options)
		streamed, err := parser.Read(parser.Input{Text: &trickle{text}}, &options)
		if err == nil && utf8.ValidString(text) && !strings.HasPrefix(text, "#!") && (len(clauses) == 0 || clauses[0] != canonical(&streamed.Term)) {
			t.Errorf("a stream gives %s, a file %q", canonical(&streamed.Term), clauses)
		}
	}
}

// Splicing two mistakes at any byte reaches the recognisers in scenes that none expects.
func TestSplicedMistakes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	piece := func() string {
		text := strings.Replace(mistakes[random.IntN(len(mistakes))].text, "§", "", 1) + "\n"
		start := random.IntN(len(text)) * random.IntN(2)
		return text[start : start+1+random.IntN(len(text)-start)]
	}
	for range 3000 {
		expectSaneReading(t, piece()+piece()+piece())
	}
}
