package harness

import (
	"strings"
	"testing"

	"gprolog/builtins/plunit"
	"gprolog/diagnostic"
)

func replayed(t *testing.T, text string) Report {
	t.Helper()
	report, err := RunExample("example", text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestTranscriptsThatPass(t *testing.T) {
	for _, text := range []string{
		"?- member(X, [1,2]).\nX = 1 ;\nX = 2.",
		"?- member(X, [1,2]).\nX = 1 ;\nX = 2 ;\nfalse.",
		"?- (X = 1 ; fail).\nX = 1.",
		"?- between(1, inf, X).\nX = 1 ;\nX = 2 .",
		"?- between(1, inf, X).\nX = 1 ;\n...",
		"?- length(L, 2), M = L.\nL = M, M = [_G12, _13].",
		"?- X = 1, Y = 1, Z = 2.\nZ=2, X = 1,\n  Y = 1.  % in any order",
		"?- numlist(1, 20, L).\nL = [1, 2, 3, 4, 5, 6, 7, 8, 9|...].",
		"?- dif(X, a), dif(X, b).\ndif(X, b),\ndif(X, a).",
		"?- numlist(1, 9, _L), last(_L, X), _Y = 1.\nX = 9, _Y = 1.",
		"?- X = f(X).\nX = f(X).",
		"?- Y = 1, numlist(1, 3, L).\nY = 1,\nL = [1|...] [write]\nY = 1,\nL = [1, 2, 3].",
		"[debug] 2 ?- X = 1.\nX = 1.",
		"?- catch(atom_length(_, _), E, true).\nE = error(instantiation_error, context(system:atom_length/2, _)).",
		"?- write(a), nl, nl, print(f(_)).\na\n\nf(_G1)\ntrue.",
		"?- writeln(a), fail.\na\nfalse.",
		"?- format('X = ~w~n', [1]).\nX = 1\ntrue.",
		"?- X = 1,\n|    Y = 2.\nX = 1,\nY = 2.",
		"12 ?- read(X).\n|: foo.\n\nX = foo.",
		"?- time(true).\n% 1 inferences, 0.000 CPU in 0.000 seconds (75% CPU, 1 Lips)\ntrue.",
		"?- X is foo + 1.\nERROR: Arithmetic: evaluable `foo/0' does not exist\nERROR: In:",
		"?- nothing.\nerror[unknown-predicate]: there is no predicate nothing/0",
		"?- true.\ntrue.\nAnd some prose.",
	} {
		if report := replayed(t, text); report.Counts != (plunit.Counts{plunit.Passed: 1}) {
			t.Errorf("%s\n%s\n%s", text, report.Counts, report.Text)
		}
	}
}

func TestTranscriptsThatFail(t *testing.T) {
	for _, text := range []string{
		"?- member(X, [1,2]).\nX = 1.",
		"?- member(X, [1,2]).\nX = 2 ;\nX = 1.",
		"?- X = 1.\nX = 1 ;\nX = 2.",
		"?- X = 1.\nX = 1.0.",
		"?- X = 1.\ntrue.",
		"?- _X = 1.\n_X = 2.",
		"?- X = 1.\nY = 1.",
		"?- X = \"a\".\nX = a.",
		"?- X = 'a  b'.\nX = 'a b'.",
		"?- X = f(_, _).\nX = f(_A, _A).",
		"?- length(L, 1), M = f(L).\nL = [_], M = f([_]).",
		"?- X = f(Y).\nX = f(_).",
		"?- true.\nfalse.",
		"?- fail.\ntrue.",
		"?- true.\nture.",
		"?- write(a).\ntrue.",
		"?- true.\na\ntrue.",
		"?- write('a b').\na  b\ntrue.",
		"?- (true ; throw(late)).\ntrue.",
		"?- nothing.\nfalse.",
		"?- nothing.\nERROR: Arithmetic: evaluable `foo/0' does not exist",
		"?- nothing.\nerror[unknown-predicate]: there is no predicate nothing/0\n --> stale:1:1",
		"?- true.\nERROR: something",
		"?- true.\nwarning[singleton]: never printed\ntrue.",
		"?- halt.\ntrue.",
		"?- f(.\ntrue.",
	} {
		if report := replayed(t, text); report.Counts != (plunit.Counts{plunit.Failed: 1}) {
			t.Errorf("%s\n%s", text, report.Counts)
		}
	}
}

func TestFailureShowsBothSides(t *testing.T) {
	report := replayed(t, "\n?- member(X, [b, a]).\nX = a ;\nX = b.")
	for _, want := range []string{"example:2:1", "expected: X = a ;", "actual:   X = b ;", "X = a.\n"} {
		if !strings.Contains(report.Text, want) {
			t.Errorf("%q is missing from\n%s", want, report.Text)
		}
	}
}

func TestTranscriptsInComments(t *testing.T) {
	text := strings.Join([]string{
		"% ?- one.", "% true.", "p('/*').", "?- directive.",
		"q. /* ?- two.", "      true. */",
		"/**", " * ?- three,", " *    more.", " *   indented", " * true.", " */",
		"%! ?- not_run.", "", "% Prose.",
	}, "\r\n")
	var got []string
	for _, c := range TranscriptCases(diagnostic.NewSource("a.pl", text)) {
		got = append(got, c.Name+"="+strings.Join(c.transcript.expected, "|"))
	}
	want := "?- one.=true. ?- two.=true. ?- three, more.=  indented|true."
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
