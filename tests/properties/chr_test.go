package properties_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gprolog/engine"
	"gprolog/internal/testenv"
)

var (
	chrSeed     = flag.Uint64("chr.seed", 1, "the seed of the random CHR programs")
	chrPrograms = flag.Int("chr.programs", 10, "how many random CHR programs to compare with SWI-Prolog")
)

// The body of a rule calls only constraints that come later here than all its
// heads, so every program ends.
var chrConstraints = []struct {
	name  string
	arity int
}{{"a", 2}, {"b", 1}, {"c", 2}, {"d", 0}, {"e", 1}}

// Each query writes the rules that fire, in order, and then the store.
const chrDriver = `
show(Term) :- \+ \+ (copy_term_nat(Term, Copy), numbervars(Copy, 0, _), print(Copy), write(' ')).
try(Query) :- \+ \+ (show(Query), (Query -> forall(current_chr_constraint(C), show(C)) ; write(failed)), nl).
small(0).
small(1).
`

type chrGenerator struct{ *rand.Rand }

func (g chrGenerator) oneOf(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g chrGenerator) constraint(kind int, arguments []string) string {
	c := chrConstraints[kind]
	if c.arity == 0 {
		return c.name
	}
	chosen := make([]string, c.arity)
	for i := range chosen {
		chosen[i] = g.oneOf(arguments...)
	}
	return c.name + "(" + strings.Join(chosen, ",") + ")"
}

func unification(a, b string) string { return "ignore(unify_with_occurs_check(" + a + ", " + b + "))" }

func (g chrGenerator) rule(number, mostHeads int) string {
	heads, latest := make([]string, 1+g.IntN(mostHeads)), 0
	for i := range heads {
		kind := g.IntN(len(chrConstraints))
		latest = max(latest, kind)
		heads[i] = g.constraint(kind, []string{"X", "X", "Y", "Y", "Z", "W", "_", "0", "f(X)"})
		// SWI-Prolog 9.0.4 matches this one pattern wrongly.
		heads[i] = strings.Replace(heads[i], "(f(X),X)", "(X,f(X))", 1)
		if i > 0 && g.IntN(10) == 0 {
			heads[i] += " # passive"
		}
	}
	left := strings.Join(heads, ", ")
	values := []string{"0", "1"}
	for _, name := range []string{"X", "Y", "Z", "W"} {
		if strings.Contains(left, name) {
			values = append(values, name, name, name)
		}
	}
	x, y := g.oneOf(values...), g.oneOf(values...)
	guard := g.oneOf("true", "true", "true", "nonvar("+x+")", x+` \== `+y, "nonvar("+x+"), small("+x+")", "ground("+x+"-"+y+"), "+x+" @< "+y)
	body := fmt.Sprintf("show(r%d(%s))", number, strings.Join(values[1:], ","))
	for range g.IntN(3) {
		if later := len(chrConstraints) - latest - 1; later > 0 && g.IntN(4) > 0 {
			body += ", " + g.constraint(latest+1+g.IntN(later), values)
		} else if g.IntN(2) == 0 {
			body += ", " + unification(g.oneOf(values...), g.oneOf(values...))
		}
	}
	arrow := g.oneOf("<=>", "==>")
	if kept := g.IntN(len(heads)); kept > 0 && arrow == "<=>" {
		left = strings.Join(heads[:kept], ", ") + ` \ ` + strings.Join(heads[kept:], ", ")
	}
	return fmt.Sprintf("%s %s %s | %s.\n", left, arrow, guard, body)
}

func (g chrGenerator) query() string {
	values := []string{"0", "1", "2", "f(0)", "f(1)"}
	hasVariables := g.IntN(3) > 0
	if hasVariables {
		values = append(values, "A", "A", "B", "B", "C", "f(A)")
	}
	goals := make([]string, 3+g.IntN(10))
	for i := range goals {
		goals[i] = g.constraint(g.IntN(len(chrConstraints)), values)
		if hasVariables && g.IntN(5) == 0 {
			goals[i] = unification(g.oneOf("A", "B", "C"), g.oneOf(values...))
		}
	}
	return "try((" + strings.Join(goals, ", ") + "))"
}

func (g chrGenerator) program(module string, mostHeads int) string {
	text := ":- module(" + module + ", []).\n:- use_module(library(chr)).\n:- style_check(-singleton).\n"
	for _, c := range chrConstraints {
		text += fmt.Sprintf(":- chr_constraint %s/%d.\n", c.name, c.arity)
	}
	for number := range 2 + g.IntN(5) {
		text += g.rule(number, mostHeads)
	}
	for range 30 {
		text += "query :- " + g.query() + ".\n"
	}
	return text + chrDriver + "user:main :- forall(query, true).\n"
}

func TestCHRFiresRulesInTheOrderOfSWI(t *testing.T) {
	swipl := testenv.Peer(t, "swipl")
	g := chrGenerator{rand.New(rand.NewPCG(*chrSeed, 0))}
	programs, goals, folder := make([]string, *chrPrograms), "true", t.TempDir()
	for i := range programs {
		module := fmt.Sprint("random", i)
		programs[i] = g.program(module, 2+i%2)
		if err := os.WriteFile(filepath.Join(folder, module+".pl"), []byte(programs[i]), 0o600); err != nil {
			t.Fatal(err)
		}
		goals += fmt.Sprintf(", [%s], main, writeln(end)", module)
	}
	command := exec.CommandContext(t.Context(), swipl, "-q", "--on-error=print", "-g", goals, "-t", "halt")
	command.Dir = folder
	printed, err := command.Output()
	theirs := strings.Split(string(printed), "end\n")
	if len(theirs) != len(programs)+1 {
		t.Fatalf("swipl ran %d programs of %d: %v", len(theirs)-1, len(programs), err)
	}
	for i, program := range programs {
		want := strings.Split(theirs[i], "\n")
		if i%4 == 0 { // with two heads a join has only one order, so optimizing must change nothing
			program += ":- chr_option(debug, off).\n"
		}
		got := strings.Split(output(t, program, engine.Flags{}), "\n")
		for line := range want {
			if line >= len(got) || got[line] != want[line] {
				rules, _, _ := strings.Cut(program, "query :-")
				t.Errorf("%s\ngprolog: %s\nswipl:   %s", rules, got[min(line, len(got)-1)], want[line])
				break
			}
		}
	}
}
