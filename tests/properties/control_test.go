package properties_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gprolog/engine"
	"gprolog/internal/testenv"
)

// program is a set of clauses and queries. Predicate i has i%3+1 arguments and
// calls only those before it, so every query ends.
type program struct {
	clauses []clause
	queries []string
}

type clause struct{ head, body string }

const predicateCount = 5

// generator writes names with @, which stands for a prefix of the program's own.
type generator struct{ *rapid.T }

func (g generator) upTo(n int) int { return rapid.IntRange(0, n).Draw(g.T, "n") }

func (g generator) oneOf(choices ...string) string { return choices[g.upTo(len(choices)-1)] }

func (g generator) variable() string { return g.oneOf("A", "B", "C", "D", "E") }

func (g generator) term(depth int) string {
	switch n := g.upTo(9); {
	case n < 5:
		return g.variable()
	case n < 8 || depth == 0:
		return g.oneOf("0", "1", "2", "a", "b", "[]", "_", "1.5", `"s"`, "100000000000000000000")
	}
	return fmt.Sprintf(g.oneOf("[%s|%s]", "f(%s, %s)", "g(%s, a, %s)", "[%s, %s]"), g.term(depth-1), g.term(depth-1))
}

func (g generator) expression(depth int) string {
	if depth == 0 || g.upTo(2) < 2 {
		return g.oneOf("A", "B", "C", "0", "1", "2")
	}
	format := g.oneOf("(%s + %s)", "(%s - %s)", "(%s * %s)", "abs(%s - %s)", "(%s + %s + 0.5)", "(3 * %s - %s)", "sign(%s * %s)")
	return fmt.Sprintf(format, g.expression(depth-1), g.expression(depth-1))
}

func (g generator) call(predicate int) string {
	arguments := make([]string, predicate%3+1)
	for i := range arguments {
		arguments[i] = g.term(2)
	}
	return fmt.Sprintf("@p%d(%s)", predicate, strings.Join(arguments, ", "))
}

func (g generator) goal(predicate, depth int) string {
	switch n := g.upTo(15); {
	case n < 3 && predicate > 0:
		return g.call(g.upTo(predicate - 1))
	case n < 5:
		return g.term(1) + g.oneOf(" = ", " = ", ` \= `, " == ", ` \== `) + g.term(2)
	case n < 6:
		return g.oneOf("var", "nonvar", "integer", "atomic", "compound", "number", "float") + "(" + g.variable() + ")"
	case n < 8:
		return g.expression(1) + g.oneOf(" < ", " =< ", " > ", " >= ", " =:= ", ` =\= `) + g.expression(1)
	case n < 9 && g.upTo(2) == 0:
		// The systems name a list cell differently, and order variables and [] differently.
		inspect := g.oneOf("functor(%[1]s, _, N), %[2]s = N", "arg(_, %[1]s, %[2]s)", "arg(2, %[1]s, %[2]s)", "arg(C, %[1]s, F), F = %[2]s")
		return fmt.Sprintf(g.oneOf(inspect, "(number(%[1]s), compare(O, %[1]s, 1), %[2]s = O)"), g.variable(), g.variable())
	case n < 9:
		return g.variable() + " is " + g.expression(2)
	case n < 10:
		return g.oneOf("!", "!", "!", "true", "fail", "throw(ball(A))")
	case n < 11 || depth == 0:
		return fmt.Sprintf(g.oneOf("pick(%s)", "pick(%s)", "dif(%s, 1)", "freeze(%s, pick(E))", "freeze(%s, D = a)"), g.variable())
	}
	format := g.oneOf("(%s -> %s ; %s)", "(%s -> %s ; %s)", "(%s ; %s ; %s)", "(%s *-> %s ; %s)", "((%s -> %s), %s)",
		`(\+ (%s), (%s ; %s))`, "(catch((%s), ball(B), (%s)), %s)", "(call((%s)), once((%s)), %s)",
		"(forall((%s), (%s)), %s)", "(%s, findall(x, (%s), C), %s)")
	return fmt.Sprintf(format, g.body(predicate, depth-1), g.body(predicate, depth-1), g.body(predicate, depth-1))
}

func (g generator) body(predicate, depth int) string {
	goals := make([]string, 1+g.upTo(depth+1))
	for i := range goals {
		goals[i] = g.goal(predicate, depth)
	}
	return strings.Join(goals, ", ")
}

var programs = rapid.Custom(func(t *rapid.T) program {
	var p program
	g := generator{t}
	for predicate := range predicateCount {
		for range 1 + g.upTo(3) {
			c := clause{g.call(predicate), "true"}
			if g.upTo(3) > 0 {
				c.body = g.body(predicate, g.upTo(2))
			}
			p.clauses = append(p.clauses, c)
		}
		for range 6 {
			p.queries = append(p.queries, g.oneOf("", "", "A = 1, B = 2, ", "A = 0, B = 0, C = 2, ")+g.call(predicate))
		}
	}
	return p
})

// The order in which an expression's errors are found is not defined, so all look alike.
const driver = `
pick(0). pick(1). pick(a).
show(Goal) :- catch(forall(limit(30, Goal), say(Goal)), Ball, ( Ball = error(_, _) -> say(error) ; say(Ball) )), nl.
say(Term) :- ( acyclic_term(Term) -> copy_term_nat(Term, Copy), numbervars(Copy, 0, _), writeq(Copy) ; write(cyclic) ), write(' ').
`

// text returns the program with each clause in a format, and @main to run its queries.
func (p program) text(prefix, format string) string {
	var text strings.Builder
	for _, c := range p.clauses {
		fmt.Fprintf(&text, format+"\n", c.head, c.body)
	}
	fmt.Fprintf(&text, "@main :- \\+ \\+ show((%s)).\n", strings.Join(p.queries, `)), \+ \+ show((`))
	return strings.ReplaceAll(text.String(), "@", prefix)
}

const (
	compiled = "%s :- %s."
	asserted = ":- assertz((%s :- %s))."
)

func TestAnswersDoNotDependOnHowClausesRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := programs.Draw(t, "program")
		want := output(t, driver+p.text("", compiled), engine.Flags{})
		for _, way := range []struct {
			name, format string
			flags        engine.Flags
		}{
			{"without indexing", compiled, engine.Flags{NoIndexing: true}},
			{"collecting at every call", compiled, engine.Flags{CollectAlways: true}},
			{"asserted", asserted, engine.Flags{}},
			{"asserted and collecting", asserted, engine.Flags{CollectAlways: true}},
		} {
			text := p.text("", way.format)
			requireSame(t, way.name, text, output(t, driver+text, way.flags), want)
		}
	})
}

func requireSame(t failer, name, text, got, want string) {
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s, query %d:\n got %s\nwant %s\n%s", name, i+1, gotLines[i], wantLines[i], text)
		}
	}
	if got != want {
		t.Fatalf("%s:\n got %s\nwant %s\n%s", name, got, want, text)
	}
}

func TestAnswersAreSWIs(t *testing.T) {
	swipl := testenv.Peer(t, "swipl")
	var texts []string
	var goals string
	for seed := range 300 {
		prefix := fmt.Sprint("r", seed)
		texts = append(texts, programs.Example(seed).text(prefix, compiled))
		goals += prefix + "main, writeln(end), "
	}
	file := filepath.Join(t.TempDir(), "random.pl")
	if err := os.WriteFile(file, []byte(":- set_prolog_flag(optimise_unify, false)."+driver+strings.Join(texts, "")+"main :- "+goals+"true.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	theirs, err := exec.CommandContext(t.Context(), swipl, "-q", "--on-warning=print", "-g", "main", "-t", "halt", file).Output()
	if err != nil {
		t.Fatal(err)
	}
	for seed, want := range strings.Split(string(theirs), "end\n")[:len(texts)] {
		prefix := fmt.Sprint("r", seed)
		text := programs.Example(seed).text(prefix, compiled)
		requireSame(t, prefix, text, output(t, driver+text+"main :- "+prefix+"main.", engine.Flags{}), want)
	}
}
