package tests

import (
	"strings"
	"testing"

	"gprolog/builtins"
	"gprolog/diagnostic"
	checker "gprolog/internal/check"
	"gprolog/internal/testmachine"
	"gprolog/internal/toplevel"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/stream"
)

// An advice is a faulty program, what gprolog says of it, and the edit that those words ask for.
type advice struct {
	name, program string
	// asked draws the advice. If it is empty, the advice comes from gprolog check.
	asked, says, neverSays string
	// old becomes new. If both are empty, the edit is the diagnostic's own replacement.
	old, new string
	// query must then have all its answers, and no others.
	query, answers string
}

const (
	cycle = "e(a, b). e(b, a). e(b, c).\n"
	fd    = ":- use_module(library(clpfd)).\n"
)

var advices = []advice{
	{
		name: "guard", program: "f(0, 1).\nf(N, F) :- M is N-1, f(M, G), F is N*G.",
		asked: "whyloop(f(3, F)).", says: "add a guard such as N > 0 before f(M, G)",
		old: "M is", new: "N > 0, M is", query: "f(3, F).", answers: "F = 6",
	},
	{
		name: "goal order", program: "p(a, b). p(b, c).\nq(X, Y) :- p(X, Y).\nq(X, Y) :- q(Z, Y), p(X, Z).",
		asked: "q(a, z).", says: "put p(X, Z) first",
		old: "q(Z, Y), p(X, Z)", new: "p(X, Z), q(Z, Y)", query: "q(a, Y).", answers: "Y = b ; Y = c",
	},
	{
		name: "table", program: cycle + "r(X, Y) :- e(X, Y).\nr(X, Y) :- e(X, Z), r(Z, Y).",
		asked: "whyloop(r(a, z)).", says: "or add :- table r/2.",
		old: cycle, new: cycle + ":- table r/2.\n", query: "r(a, c).", answers: "true",
	},
	{
		name: "visited list", program: cycle + "r(X, X, _, [X]).\nr(X, Y, Seen, [X|P]) :- e(X, Z), r(Z, Y, [Z|Seen], P).",
		asked: "whyloop(r(a, z, [a], P)).", says: `test \+ member(Next, Visited) before this call`, neverSays: "table",
		old: "r(Z,", new: `\+ member(Z, Seen), r(Z,`, query: "r(a, c, [a], P).", answers: "P = [a, b, c]",
	},
	{
		name: "generator and test", program: "n(0).\nn(s(N)) :- n(N).\nle(0, _).\nle(s(A), s(B)) :- le(A, B).\nsmall(X) :- n(X), le(X, s(0)).",
		asked: "whyloop(small(X)).", says: "with le(X, s(0)) first", neverSays: "table",
		old: "n(X), le(X, s(0))", new: "le(X, s(0)), n(X)", query: "small(X).", answers: "X = 0 ; X = s(0)",
	},
	{
		name: "endless generator", program: "n(0).\nn(N) :- n(M), N is M+1.\nbig(N) :- n(N), N > 1.",
		says: "once/1", neverSays: "table",
		old: "n(N), N > 1", new: "once((n(N), N > 1))", query: "big(N).", answers: "N = 2",
	},
	{
		name: "unchanged list", program: "len([], 0).\nlen([H|T], N) :- len([H|T], M), N is M+1.",
		asked: "len([a], N).", says: "[H|T] is passed on unchanged", neverSays: "table",
		old: "[H|T], N) :- len([H|T]", new: "[_|T], N) :- len(T", query: "len([a], N).", answers: "N = 1",
	},
	{
		name: "result", program: "len([], 0).\nlen([_|T], N) :- N is N+1, len(T, N).",
		asked: "len([a], N).", says: "len(T, N0), N is N0+1", neverSays: "move",
		old: "N is N+1, len(T, N)", new: "len(T, N0), N is N0+1", query: "len([a], N).", answers: "N = 1",
	},
	{
		name: "counter", program: "len([], N, N).\nlen([_|T], A, N) :- A is A+1, len(T, A, N).", says: "A1 is A+1, and pass A1 on",
		old: "A is A+1, len(T, A,", new: "A1 is A+1, len(T, A1,", query: "len([a], 0, N).", answers: "N = 1",
	},
	{
		name: "cut", program: "m(X, [X|_]) :- !.\nm(X, [_|T]) :- m(X, T).\nboth(A, B, X) :- m(X, A), m(X, B).",
		says: "remove the cut", query: "both([a, b], [b], X).", answers: "X = b",
	},
	{
		name: "overlap", program: "d(_, [], []).\nd(X, [X|T], R) :- d(X, T, R).\nd(X, [H|T], [H|R]) :- d(X, T, R).",
		says: "dif(X, H)", query: "d(a, [a, b, a], L).", answers: "L = [b]",
	},
	{
		name: "negation", program: "seat(1). seat(2). booked(1).\nvacant(S) :- \\+ booked(S).", says: "put a goal that gives S its values first",
		old: `\+`, new: `seat(S), \+`, query: "vacant(S).", answers: "S = 2",
	},
	{name: "labeling", program: fd + "p(P) :- P = [_], P ins 1..2.", says: "label(P)", query: "p(P).", answers: "P = [1] ; P = [2]"},
	{
		name: "maplist", program: fd + "p(P) :- P = [1, _], P ins 1..2, maplist(all_distinct, P), label(P).",
		says: "write all_distinct(P)", query: "p(P).", answers: "P = [1, 2]",
	},
	{name: "neck", program: "q(1).\np(X) <= q(X).", says: "write :-", neverSays: "=<", query: "p(X).", answers: "X = 1"},
	{name: "comparison", program: "p(X) :- X <= 3.", says: "write =<", query: "p(3).", answers: "true"},
	{name: "name", program: "likes(Ann, tea).", says: "for a name write ann", query: "likes(W, tea).", answers: "W = ann"},
	{name: "unused", program: "take(0, Things, []).", says: "write _Things", neverSays: "name", query: "take(0, [a], L).", answers: "L = []"},
	{
		name: "rule for an operator", program: `X \= Y :- \+ X = Y.`, says: "a name of its own", neverSays: "outside any rule",
		old: `X \= Y`, new: "differ(X, Y)", query: "differ(a, b).", answers: "true",
	},
}

func TestAdviceMendsTheProgram(t *testing.T) {
	for _, a := range advices {
		t.Run(a.name, func(t *testing.T) {
			t.Parallel()
			said, mended := "", strings.Replace(a.program, a.old, a.new, 1)
			if a.asked != "" {
				said = converse(t, a.program, a.asked)
			} else if found := findings(t, a.program); len(found) > 0 {
				said = found[0].Render(false)
				if edits := found[0].Replacements; a.old == "" && len(edits) > 0 {
					mended = a.program[:edits[0].Span.Start] + edits[0].Text + a.program[edits[0].Span.End:]
				}
			}
			if !strings.Contains(said, a.says) || a.neverSays != "" && strings.Contains(said, a.neverSays) {
				t.Errorf("want %q and not %q in\n%s", a.says, a.neverSays, said)
			}
			answers := strings.Join(strings.Fields(converse(t, mended, a.query)), " ")
			if got := strings.TrimSuffix(strings.TrimSuffix(answers, "."), " ; false"); got != a.answers {
				t.Errorf("%s\ngives %s, want %s", mended, got, a.answers)
			}
		})
	}
}

func findings(t *testing.T, program string) []diagnostic.Diagnostic {
	t.Helper()
	found, err := checker.Source(diagnostic.NewSource("program.pl", program), checker.Options{Host: host.OS(host.Standard{})})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// converse returns all that is printed as a program is loaded and a query gives every answer.
func converse(t *testing.T, program, query string) string {
	t.Helper()
	m := testmachine.New(t, builtins.Config{})
	m.SetStackLimit(8 << 20)
	var printed strings.Builder
	restore := stream.Of(m).Replace(strings.NewReader(""), &printed, &printed)
	if err := load.ConsultSource(m, diagnostic.NewSource("program.pl", program)); err != nil {
		t.Fatal(err)
	}
	if err := toplevel.Run(m, query, func() toplevel.Choice { return toplevel.All }); err != nil {
		t.Fatal(err)
	}
	restore()
	return printed.String()
}
