package gprolog_test

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"gprolog"
)

func newMachine(t testing.TB, config gprolog.Config, program string) *gprolog.Machine {
	t.Helper()
	m, err := gprolog.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { m.Close() })
	if err := m.Consult(t.Context(), "program", strings.NewReader(program)); err != nil {
		t.Fatal(err)
	}
	return m
}

// first returns the first answer to a query, or nil.
func first(ctx context.Context, m *gprolog.Machine, query string, given gprolog.Bindings) (gprolog.Bindings, error) {
	for answer, err := range m.Query(ctx, query, given) {
		return answer, err
	}
	return nil, nil
}

func codeOf(err error) string {
	if problem, ok := errors.AsType[*gprolog.Error](err); ok {
		return problem.Code
	}
	return fmt.Sprint(err)
}

func TestValuesComeBackAsTheyWent(t *testing.T) {
	m := newMachine(t, gprolog.Config{}, "")
	partial := gprolog.Compound{Name: ".", Args: []any{"a", gprolog.Compound{Name: ".", Args: []any{[]any{"b"}, "c"}}}}
	for _, value := range []any{
		"it's. :- halt.", int64(math.MinInt64), new(big.Int).Lsh(big.NewInt(1), 80), big.NewRat(-2, 3), 2.5, gprolog.String("naïve"),
		[]any{}, []any{int64(1), []any{"x"}}, gprolog.Compound{Name: "f", Args: []any{"a"}}, partial,
	} {
		answer, err := first(t.Context(), m, "Out = In", gprolog.Bindings{"In": value})
		if err != nil || !reflect.DeepEqual(answer["Out"], value) {
			t.Errorf("%#v came back as %#v, %v", value, answer["Out"], err)
		}
	}
}

func TestVariablesKeepTheirIdentity(t *testing.T) {
	m := newMachine(t, gprolog.Config{}, "")
	v := gprolog.Variable("V")
	answer, err := first(t.Context(), m, "L = [1, X, Y], Z = Y", gprolog.Bindings{"L": []any{v, v, nil}})
	if _, unbound := answer["Y"].(gprolog.Variable); err != nil || answer["X"] != int64(1) || !unbound || answer["Y"] != answer["Z"] {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestDeepTermsPassBothWays(t *testing.T) {
	m := newMachine(t, gprolog.Config{}, "peano(0, z) :- !. peano(N, s(T)) :- M is N-1, peano(M, T).")
	deep, err := first(t.Context(), m, "peano(300000, T)", nil)
	if err != nil {
		t.Fatal(err)
	}
	if answer, err := first(t.Context(), m, "peano(300000, _T)", gprolog.Bindings{"_T": deep["T"]}); answer == nil {
		t.Errorf("the term changed: %v", err)
	}
}

func TestMistakesAreErrors(t *testing.T) {
	m := newMachine(t, gprolog.Config{StackLimit: 4 << 20}, "loop :- loop, nl.")
	cyclic := []any{nil}
	cyclic[0] = cyclic
	for _, c := range []struct {
		query string
		given gprolog.Bindings
		want  string
	}{
		{"f(", nil, "syntax"},
		{" ", nil, "gprolog: the query is empty"},
		{"nothing", nil, "unknown-predicate"},
		{"loop", nil, "runaway-recursion"},
		{"X = f(X)", nil, "wrong-type"},
		{"X = 1", gprolog.Bindings{"Y": 1}, "gprolog: the query has no variable Y"},
		{"X = 1", gprolog.Bindings{"X": struct{}{}}, "gprolog: Prolog has no term"},
		{"X = 1", gprolog.Bindings{"X": cyclic}, "out-of-memory"},
		{"halt(3)", nil, "halt(3)"},
	} {
		if _, err := first(t.Context(), m, c.query, c.given); !strings.HasPrefix(codeOf(err), c.want) {
			t.Errorf("%q: got %s, want %s", c.query, codeOf(err), c.want)
		}
		if answer, err := first(t.Context(), m, "X is 1+1", nil); answer["X"] != int64(2) {
			t.Fatalf("after %q the machine answers %v, %v", c.query, answer, err)
		}
	}
}

func TestConsultReportsEveryErrorAndKeepsTheRest(t *testing.T) {
	var messages strings.Builder
	m := newMachine(t, gprolog.Config{Messages: &messages}, "")
	err := m.Consult(t.Context(), "p.pl", strings.NewReader("a(1).\na(2 3).\n:- nothing.\na(Lonely)."))
	if text := fmt.Sprint(err); !strings.Contains(text, "p.pl:2:") || !strings.Contains(text, "p.pl:3:4") {
		t.Errorf("got %v", err)
	}
	if !strings.Contains(messages.String(), "Lonely") {
		t.Errorf("no warning in %q", messages.String())
	}
	if answer, _ := first(t.Context(), m, "findall(x, a(_), L)", nil); fmt.Sprint(answer["L"]) != "[x x]" {
		t.Errorf("got %v", answer)
	}
}

func TestAMachineReadsOnlyTheFilesItIsGiven(t *testing.T) {
	files := fstest.MapFS{"a.pl": {Data: []byte("a.")}}
	sealed, open := newMachine(t, gprolog.Config{}, ""), newMachine(t, gprolog.Config{Files: files}, "")
	if err := sealed.ConsultFS(t.Context(), files, "a.pl"); err != nil {
		t.Fatal(err)
	}
	for _, query := range []string{"open('go.mod', read, _)", "open('a.pl', read, _)", "open(new, write, _)", "consult(a)"} {
		if _, err := first(t.Context(), sealed, query, nil); codeOf(err) != "not-permitted" && codeOf(err) != "missing-file" {
			t.Errorf("%s: got %v", query, err)
		}
	}
	if answer, err := first(t.Context(), open, "consult(a), a", nil); answer == nil {
		t.Errorf("got %v", err)
	}
}

func TestGoErrorsCanBeCaughtAndUnwrapped(t *testing.T) {
	m, broken := newMachine(t, gprolog.Config{}, ""), errors.New("broken")
	fails := func(context.Context, []any) ([][]any, error) { return nil, broken }
	if err := m.Register("fragile", 0, fails); err != nil {
		t.Fatal(err)
	}
	if _, err := first(t.Context(), m, "fragile", nil); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	if answer, _ := first(t.Context(), m, "catch(fragile, error(go_error(M), _), true)", nil); answer["M"] != gprolog.String("broken") {
		t.Errorf("got %v", answer)
	}
	if err := m.Register("is", 2, fails); codeOf(err) != "protected-predicate" {
		t.Errorf("got %v", err)
	}
}

func TestQueriesNest(t *testing.T) {
	m := newMachine(t, gprolog.Config{}, "")
	var sums []any
	for outer, err := range m.Query(t.Context(), "member(X, [1, 2])", nil) {
		if err != nil {
			t.Fatal(err)
		}
		for inner, err := range m.Query(t.Context(), "member(_Y, [10, 20]), Sum is X+_Y", outer) {
			if err != nil {
				t.Fatal(err)
			}
			sums = append(sums, inner["Sum"])
		}
		if m.Close() == nil {
			t.Fatal("closed during a query")
		}
	}
	if got := fmt.Sprint(sums); got != "[11 21 12 22]" {
		t.Errorf("got %s", got)
	}
	m.Close()
	if _, err := first(t.Context(), m, "true", nil); err == nil {
		t.Error("a closed machine answered")
	}
}

func TestACancelledContextEndsOnlyItsOwnQuery(t *testing.T) {
	m := newMachine(t, gprolog.Config{}, "count(0) :- !. count(N) :- M is N-1, count(M).")
	for range 50 {
		ctx, cancel := context.WithCancel(t.Context())
		for _, err := range m.Query(ctx, "true", nil) {
			cancel()
			if err != nil && !errors.Is(err, context.Canceled) {
				t.Fatal(err)
			}
		}
		cancel()
		if answer, err := first(t.Context(), m, "count(5000)", nil); answer == nil {
			t.Fatal(err)
		}
	}
}

func TestAnOuterContextEndsANestedQuery(t *testing.T) {
	m := newMachine(t, gprolog.Config{}, "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var inner error
	for _, err := range m.Query(ctx, "true", nil) {
		if err == nil {
			cancel()
			_, inner = first(t.Context(), m, "repeat, fail", nil)
		}
	}
	if !errors.Is(inner, context.Canceled) {
		t.Errorf("got %v", inner)
	}
}

func TestADeadlineEndsCleanupGoalsThatLoop(t *testing.T) {
	t.Parallel()
	m := newMachine(t, gprolog.Config{}, `
		:- dynamic cleaned/0.
		spin :- repeat, fail.
		breed :- setup_call_cleanup(true, (breed, spin), breed).`)
	for _, query := range []string{
		"setup_call_cleanup(true, spin, (assertz(cleaned), spin))",
		"setup_call_cleanup(true, setup_call_cleanup(true, spin, sleep(1000)), breed)",
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if _, err := first(ctx, m, query, nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s ended with %v", query, err)
		}
		cancel()
	}
	if answer, err := first(t.Context(), m, "cleaned", nil); answer == nil {
		t.Errorf("the cleanup goal did not start, or the machine stays stopped: %v", err)
	}
}

func TestAnEndlessSourceIsRefused(t *testing.T) {
	m := newMachine(t, gprolog.Config{StackLimit: 4 << 20}, "")
	if err := m.Consult(t.Context(), "endless", rand.Reader); !strings.Contains(fmt.Sprint(err), "too large") {
		t.Errorf("got %v", err)
	}
}

func TestScanRefusesWhatDoesNotFit(t *testing.T) {
	for value, into := range map[any]any{
		int64(300): new(struct{ X int8 }), int64(-1): new(struct{ X uint }), 1.5: new(struct{ X int }),
		"maybe": new(struct{ X bool }), gprolog.Variable("_0"): new(struct{ X string }), "a": new(struct{ Y string }), "b": 0,
	} {
		if (gprolog.Bindings{"X": value}).Scan(into) == nil {
			t.Errorf("%#v went into %T", value, into)
		}
	}
}

func TestMachinesRunInParallel(t *testing.T) {
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			m, err := gprolog.New(gprolog.Config{})
			if err != nil {
				t.Error(err)
				return
			}
			defer m.Close()
			query := `op(700, xfx, is_mine), assertz(mine(I)), findall(_X, mine(_X), Mine), sum_list(Mine, Sum), format("~q~n", [Sum])`
			if answer, err := first(t.Context(), m, query, gprolog.Bindings{"I": i}); answer["Sum"] != int64(i) {
				t.Errorf("machine %d: got %v, %v", i, answer, err)
			}
		})
	}
	group.Wait()
}

func BenchmarkSmallQuery(b *testing.B) {
	m := newMachine(b, gprolog.Config{}, "parent(tom, bob). parent(bob, ann). grandparent(X, Z) :- parent(X, Y), parent(Y, Z).")
	for b.Loop() {
		if answer, err := first(b.Context(), m, "grandparent(X, Z)", gprolog.Bindings{"X": "tom"}); answer == nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkFreshMachine(b *testing.B) {
	for b.Loop() {
		m, err := gprolog.New(gprolog.Config{})
		if err != nil {
			b.Fatal(err)
		}
		if answer, err := first(b.Context(), m, "X = 1", nil); answer == nil {
			b.Fatal(err)
		}
		m.Close()
	}
}

func BenchmarkConsult(b *testing.B) {
	var program strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&program, "row(%d, n(%d), [a, b]).\n", i, i%1000)
	}
	for i := range 100_000 {
		fmt.Fprintf(&program, "rule(k%d, X, Y) :- row(X, n(Z), _), Y is Z + %d.\n", i, i)
	}
	for b.Loop() {
		newMachine(b, gprolog.Config{}, program.String()).Close()
	}
}
