package parser_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"gprolog/diagnostic"
	"gprolog/parser"
)

// Each text has one mistake, whose place is marked with §. The test puts the
// clause ok. before and after it, and both must survive.
var mistakes = []struct{ text, code, says string }{
	{"cat(tom)§", "missing-stop", "add a full stop"},
	{"cat(tom)§   % a cat\n\n% more", "missing-stop", "add a full stop"},
	{"pet(X) :-\n    cat(X)§", "missing-stop", "add a full stop"},
	{"pet(X) :- cat(X), !§", "missing-stop", "add a full stop"},
	{"pet(X) :-\ncat(X)§\n", "missing-stop", "add a full stop"},
	{":- dynamic cat/1§", "missing-stop", "add a full stop"},
	{"n(N) :- N is 1 + 2§\r", "missing-stop", "add a full stop"},
	{"even(X) :- X§ % 2 =:= 0.", "missing-stop", "write mod"},
	{"§\x1b[32mcat(tom)\x1b[0m.", "character", "colour code"},
	{"c§\x00a\x00t\x00.", "encoding", "UTF-16"},
	{"rain§", "missing-stop", "add a full stop"},
	{"pet(X)§\n    cat(X).", "missing-stop", ":- to start the body"},
	{"a(1)§ a(2).", "missing-stop", "full stop"},
	{"a :- b§\n:- dynamic c/1.", "missing-stop", "add a full stop"},
	{"a :- b§,\nc :- d.", "comma-for-stop", "full stop in place of the ,"},
	{"a(X) :-\n    b(X)§;\n\na(X) :-\n    d(X).", "comma-for-stop", "in place of the ;"},
	{"a :- b§.\n  ; c.", "stop-for-comma", "remove the full stop"},
	{"a :- b§.\n  , c.", "stop-for-comma", "remove the full stop"},
	{"a :- ( b§.\n   c ).", "stop-for-comma", "write a comma"},
	{"likes(ann§. tea).", "stop-for-comma", "write a comma"},
	{"a :-\n    b§\n    c.", "missing-comma", "before c"},
	{"a :-\nb§\nc.", "missing-comma", "before c"},
	{"a :- b(X)§ c(X).", "missing-comma", "before c"},
	{"a :- !§ b.", "missing-comma", "before b"},
	{"city(new§ york).", "missing-comma", "'new york'"},
	{"l([1§ 2]).", "missing-comma", "before 2"},
	{"l([\na§\nb\n]).", "missing-comma", "before b"},
	{"a :- b§\n   ( c ; d ).", "missing-comma", "before ("},
	{"cat§(tom.", "unclosed-bracket", "closing )"},
	{"cat§(tom", "unclosed-bracket", "closing )"},
	{"pet§(X :- cat(X).", "unclosed-bracket", "closing )"},
	{"l(§[a, b).", "unclosed-bracket", "closed by )"},
	{"a :-\n  §( b\n  ; c.", "unclosed-bracket", "the clause ends here"},
	{"s --> §{ a.", "unclosed-bracket", "closing }"},
	{"cat(tom)§).", "unmatched-bracket", "closes nothing"},
	{"a :- X = a§], b(X).", "unmatched-bracket", "closes nothing"},
	{"a :- write(§'hello), nl.", "unclosed-quote", "closing '"},
	{"a :- write(§'hello), nl.\nb :- write('bye').", "unclosed-quote", "closing '"},
	{"a :- write(§\"hello), % greet\n  nl.\nb :- write(\"bye\").", "unclosed-quote", `closing "`},
	{"a(§'x). % note", "unclosed-quote", "closing '"},
	{"name(o§'brien).", "unclosed-quote", "double the apostrophe"},
	{"a :- write('don§'t'), nl.", "unclosed-quote", "double it"},
	{"a :- write('two\nlines'), nl§ nl.", "missing-comma", "before nl"},
	{"cat§ (tom).", "space", "write cat(...)"},
	{"a :- write§  (x), nl.", "space", "write write(...)"},
	{"'big cat'§ (tom).", "space", "'big cat'(...)"},
	{"§Cat(tom).", "capital", "cat(...)"},
	{"pet(X) :- §IsCat(X).", "capital", "isCat(...)"},
	{"§PARENT (a, b).", "capital", "parent(...)"},
	{"apply(P, X) :- §P(X).", "capital", "call(P, ...)"},
	{"s(X) :- X §<= 3.", "operator", "write =<"},
	{"s(X) :- ( X§<=3 -> a ; b ).", "operator", "write =<"},
	{"s(X) :- X §≤ 3.", "operator", "write =<"},
	{"s(X) :- X §= < 3.", "operator", "write =<"},
	{"s(X) :- X §=> 3.", "operator", "write >="},
	{"s(X) :-\n  t(X),\n  X§=>3,\n  u.", "operator", "write >="},
	{"d(X, Y) :- X §!= Y.", "operator", `write \=`},
	{"d(X, Y) :- X§!==Y.", "operator", `write \=`},
	{"d(X, Y) :- X §<> Y.", "operator", `write \=`},
	{"d(X, Y) :- X §=/= Y.", "operator", `write \=`},
	{"a :- b §&& c.", "operator", "comma"},
	{"a :- b(X)§&&c(X).", "operator", "comma"},
	{"a :- b §and c.", "operator", "comma"},
	{"a :- b §|| c.", "operator", "write ;"},
	{"a :- §!b.", "operator", `write \+`},
	{"a(X) §<- b(X).", "operator", "write :-"},
	{"a(X) §if b(X).", "operator", "write :-"},
	{"a(X) :- §if X > 1 then b else c.", "operator", "Condition -> Then"},
	{"a(X) :- X §+= 1.", "operator", "N1 is N + 1"},
	{"a(X) :- X§=-1.", "operator", "= -"},
	{`a§:-\+b.`, "operator", `:- \+`},
	{"a(X) :- X §likes tea.", "operator", "op/3"},
	{"a(X) :- X §in [1,2].", "operator", "member("},
	{"§// the cats", "comment", "write %"},
	{"§//Don't. Do this.", "comment", "write %"},
	{"§# the cats", "comment", "write %"},
	{"§#### Part 1. Cats", "comment", "write %"},
	{"§-- the cats", "comment", "write %"},
	{"cat(tom). §// a cat", "comment", "write %"},
	{"a :- b, §// first. Then it's c\n  c.", "comment", "write %"},
	{"a :- §# why\n  c.", "comment", "write %"},
	{"a :- b §// the first goal\n  , c.", "comment", "write %"},
	{"a :- write(§‘hello’).", "curly-quote", "straight quote '"},
	{"a :- write(§“Hi. Bye”), nl.", "curly-quote", `straight quote "`},
	{"a(X) §:– b(X).", "character", "type :-"},
	{"a(x§，y).", "character", "type ,"},
	{"a(§\x01).", "character", "U+0001"},
	{"a(caf§\xe9).", "encoding", "encoding(iso_latin_1)"},
	{"a('caf§\xe9').", "encoding", "UTF-8"},
	{"§This program finds the cats", "prose", "%"},
	{"§Exercise 1. It's about cats.", "prose", "%"},
	{"§Here is the answer (see page 3):", "prose", "%"},
	{"§It's a list", "prose", "%"},
	{"§Facts", "prose", "%"},
	{"§john likes mary.", "prose", "likes(john, mary)"},
	{"§yes", "pasted-answer", "delete it"},
	{"§X = tom", "pasted-answer", "delete it"},
	{"§X = tom ? ;", "pasted-answer", "delete it"},
	{"§| ?- cat(X).", "pasted-answer", "delete it"},
	{"§2 ?- cat(X).", "pasted-answer", "delete it"},
	{"§ERROR: Unknown procedure: cat/1", "pasted-answer", "delete it"},
	{"a(X) :- §not b(X).", "not", `\+ Goal`},
	{"a(X) :- c, §not (b(X), c).", "not", `\+ Goal`},
	{"a(X) :- §not X = 1.", "not", "op(900, fy, not)"},
	{"a(X) :- X §#= 1 + 2.", "clpfd", "use_module(library(clpfd))"},
	{"a(X) :- X §#=# 1 + 2.", "clpfd", "use_module(library(gnu_fd))"},
	{"a(X) :- X §in 1..9.", "clpfd", "use_module(library(clpfd))"},
	{"a(Xs) :- Xs §ins 0..1.", "clpfd", "use_module(library(clpfd))"},
	{"a(X) :- 1 < X §< 5.", "priority", "1 < X, X < ..."},
	{"a(X) :- b, ( 1 < X §< 5 ; c ).", "priority", "1 < X, X < ..."},
	{"a :- ( b ; c §-> ), d.", "missing-term", "after ->"},
	{"a :- b§, , c.", "missing-term", "nothing follows"},
	{`a(X) :- X = §\+ b.`, "priority", "brackets"},
	{"a :- b §:- c.", "priority", "only one :-"},
	{"§.", "missing-term", "cannot start with ."},
	{"a :- b§, .", "missing-term", "nothing follows"},
	{"a(b§,).", "missing-term", "nothing follows"},
	{"a §:- .", "missing-term", "a fact needs no"},
	{"a(X) :- X is 1 §+ .", "missing-term", "after +"},
	{"l([H|T§, U]).", "list-tail", "Rest]"},
	{"a(1)§.a(2).", "dot", "space or a new line"},
	{"a(1)§..", "dot", "single"},
	{":- consult(data§.pl).", "dot", "quotes"},
	{"a(§.5).", "number", "0.5"},
	{"a(§2nd).", "number", "quotes"},
	{"a(X, Y) :- Y is §2X.", "number", "*"},
	{"a(§1.0e999).", "number", "largest"},
	{`a('C:§\dir').`, "escape", `\\`},
	{`a('C:§\Users').`, "escape", `\\`},
}

func TestMistakes(t *testing.T) {
	for _, mistake := range mistakes {
		t.Run(mistake.text, func(t *testing.T) {
			marked := "ok.\n" + mistake.text + "\nok.\n"
			clauses, faults := consult(t, strings.Replace(marked, "§", "", 1), parser.Options{})
			if len(faults) != 1 {
				t.Fatalf("got %d errors, want 1: %v", len(faults), faults)
			}
			fault, shown := faults[0], faults[0].Render(false)
			if fault.Code != "syntax-"+mistake.code || int(fault.Span.Start) != strings.Index(marked, "§") ||
				!strings.Contains(shown, mistake.says) {
				t.Errorf("want syntax-%s saying %q at the mark, got\n%s", mistake.code, mistake.says, shown)
			}
			if len(clauses) < 2 || clauses[0] != "ok" || clauses[len(clauses)-1] != "ok" {
				t.Errorf("a neighbour was lost: read %q", clauses)
			}
		})
	}
}

func TestMistakesAtTheEndOfTheFile(t *testing.T) {
	for text, want := range map[string]string{
		"a.\ncat(tom)":         "t.pl:2:9: this clause does not end with a full stop",
		"a.\ncat(tom)\n\n":     "t.pl:2:9: this clause does not end with a full stop",
		"a :- b,\n":            "t.pl:1:7: the last clause ends with a comma",
		"a.\n/* cats\nb.\n":    "t.pl:2:1: this comment is never closed",
		"a :- b, /* c * / d.":  "t.pl:1:9: this comment is never closed",
		"a(\"b":                "t.pl:1:3: this quote is never closed",
		"é('日本', 'ü') :- x y.": "t.pl:1:18: a comma is missing before y",
	} {
		if _, faults := consult(t, text, parser.Options{}); len(faults) != 1 || faults[0].Error() != want {
			t.Errorf("%q: got %v, want %s", text, faults, want)
		}
	}
}

func TestEveryMissingFullStopIsReported(t *testing.T) {
	clauses, faults := consult(t, "a(1)\na(2)\na(3).\nb(1)\nb(2).\n", parser.Options{})
	if len(faults) != 3 || strings.Join(clauses, " ") != "a(3) b(2)" {
		t.Errorf("got %v and %v", clauses, faults)
	}
}

// consult reads a whole text, and returns its clauses in canonical form.
func consult(t testing.TB, text string, options parser.Options) (clauses []string, faults []*parser.Error) {
	t.Helper()
	reader := parser.NewReader(diagnostic.NewSource("t.pl", text), options)
	for range len(text) + 1 {
		clause, err := reader.Next()
		var fault *parser.Error
		switch {
		case errors.Is(err, io.EOF):
			return clauses, faults
		case errors.As(err, &fault):
			faults = append(faults, fault)
		default:
			clauses = append(clauses, canonical(&clause.Term))
		}
	}
	t.Fatalf("the reader makes no progress in %q", text)
	return nil, nil
}
