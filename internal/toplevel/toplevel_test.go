package toplevel

import (
	"strings"
	"testing"

	"gprolog/builtins"
	"gprolog/internal/testmachine"
	"gprolog/system/host"
)

// converse runs queries, making the given choices in turn, and returns all that is printed.
func converse(t *testing.T, choices []Choice, queries ...string) string {
	t.Helper()
	var out strings.Builder
	m := testmachine.New(t, builtins.Config{Host: host.Confined(host.Standard{Out: &out, Err: &out}, nil)})
	for _, query := range queries {
		out.Reset()
		if err := Run(m, query, func() Choice {
			next := choices[0]
			choices = choices[1:]
			return next
		}); err != nil {
			t.Fatal(err)
		}
	}
	return strings.TrimSuffix(out.String(), "\n\n")
}

// Transcripts ignore layout, so it is pinned here.
func TestLayout(t *testing.T) {
	for _, c := range [][2]string{
		{"?- true.", "true."},
		{"X = Y, Y = Z", "X = Y, Y = Z."},
		{"Z = 1, Y = 2, X = 1.", "Z = X, X = 1,\nY = 2."},
		{"A = B, C = f(B), D = C.", "A = B,\nC = D, D = f(B)."},
		{"X = f(_, _A, Y, Y).", "X = f(_, _A, Y, Y)."},
		{"length(Z, 1), W = k(Z), length(_A, 1).", "Z = [_B],\nW = k([_B]),\n_A = [_]."},
		{`X = (a:-b,c), Y = (+), Z = 'a b', S = "s".`, "X = (a:-b, c),\nY = (+),\nZ = 'a b',\nS = \"s\"."},
		{"X = # .", "X = # ."},
		{"X = [a|X], Y = g(X).", "X = [a|X],\nY = g(X)."},
		{"X = f(_), arg(1, X, A), A = g(A, _).", "X = f(A),\nA = g(A, _)."},
		{"dif(X, Y), Y = f(_).", "Y = f(_A),\ndif(X, f(_A))."},
		{"freeze(X, writeln(a)), Y = X.", "X = Y,\nfreeze(Y, writeln(a))."},
		{"write(a).", "a\ntrue."},
		{"write(a), fail.", "a\nfalse."},
	} {
		if got := converse(t, nil, c[0]); got != c[1] {
			t.Errorf("%s\ngot:\n%s\nwant:\n%s", c[0], got, c[1])
		}
	}
}

func TestUnnamedCycle(t *testing.T) {
	if got, want := converse(t, nil, "assertz((knot(f(A)) :- A = g(A))).", "knot(X)."), "X = f(_S1),\n_S1 = g(_S1)."; got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestChoices(t *testing.T) {
	for want, choices := range map[string][]Choice{
		"X = 1 .":                  {Stop},
		"X = 1 ;\nX = 2 .":         {Next, Stop},
		"X = 1 ;\nX = 2 ;\nfalse.": {All},
	} {
		if got := converse(t, choices, "X = 1 ; X = 2 ; fail."); got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestAnswerThatIsCutShortSaysHowToSeeIt(t *testing.T) {
	const query = "numlist(1, 1000, L)."
	short := converse(t, nil, query)
	lines := strings.Split(strings.TrimSpace(short), "\n")
	if !strings.Contains(short, "|...]") {
		t.Fatalf("the answer is whole:\n%s", short)
	}
	advice := strings.TrimPrefix(lines[len(lines)-1], "% ")
	for _, whole := range []string{converse(t, nil, advice, query), converse(t, []Choice{InFull, Stop}, "numlist(1, 1000, L) ; true.")} {
		if !strings.Contains(whole, "999, 1000]") {
			t.Errorf("the answer is not whole:\n%s", whole)
		}
	}
}

func TestBushyAnswerIsShallow(t *testing.T) {
	got := converse(t, nil, "assertz((bush(N, f(T, T)) :- succ(M, N) -> bush(M, T) ; T = leaf)).", "bush(100, T).")
	if len(got) > longestTerm || !strings.HasPrefix(got, "T = f(f(") || !strings.Contains(got, "cut short") {
		t.Errorf("%.200s", got)
	}
}
