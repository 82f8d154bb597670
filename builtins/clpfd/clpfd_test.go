package clpfd_test

// Random small problems are solved both by the solver and by trying every
// combination of values; testdata/brute_force.pl compares the two.

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gprolog/internal/testenv"
	"gprolog/system/query"
)

func TestMain(m *testing.M) {
	testenv.SeedRapid()
	testenv.SetFlag("rapid.checks", "400")
	m.Run()
}

// generator draws the parts of one problem, as Prolog text.
type generator struct {
	*rapid.T
	// base is added to values, to bring them near where representations change.
	base *big.Int
}

var (
	variables   = []string{"A", "B", "C", "D"}
	comparisons = []string{"#=", `#\=`, "#<", "#>", "#=<", "#>="}
	bases       = []string{"0", "0", "0", "0", "3", "7", "58", "-20", "23169", "536870911", "-536870912", "1152921504606846975", "-1152921504606846976", "10000000000000000000000000"}
)

func (g generator) between(low, high int) int    { return rapid.IntRange(low, high).Draw(g.T, "n") }
func (g generator) oneOf(items ...string) string { return rapid.SampledFrom(items).Draw(g.T, "item") }
func (g generator) variable() string             { return g.oneOf(variables...) }
func (g generator) small() string                { return fmt.Sprintf("(%d)", g.between(-4, 5)) }
func (g generator) near(offset int) string {
	return new(big.Int).Add(g.base, big.NewInt(int64(offset))).String()
}
func (g generator) value() string { return "(" + g.near(g.between(-4, 5)) + ")" }
func list(items []string) string  { return "[" + strings.Join(items, ", ") + "]" }
func (g generator) list(n int, item func() string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item()
	}
	return list(items)
}

func (g generator) operand() string {
	return []func() string{g.variable, g.variable, g.variable, g.small, g.value}[g.between(0, 4)]()
}

func (g generator) expression(depth int) string {
	if depth == 0 {
		return g.operand()
	}
	part := func() string { return g.expression(g.between(0, depth-1)) }
	switch f := g.oneOf("+", "-", "*", "//", "div", "mod", "rem", "min", "max", "abs", "negate", "^", "scale", `/\`, "msb", "popcount"); f {
	case "abs", "msb", "popcount":
		return f + "(" + part() + ")"
	case "negate":
		return "-(" + part() + ")"
	case "scale":
		return "*(" + g.small() + ", " + part() + ")"
	case "^":
		if g.base.Sign() != 0 {
			return "^(" + part() + ", " + g.small() + ")"
		}
		return "^(" + part() + ", " + g.operand() + ")"
	default:
		return f + "(" + part() + ", " + part() + ")"
	}
}

func (g generator) comparison() string {
	if g.between(0, 9) == 9 {
		return fmt.Sprintf(`(abs(%s - %s) #\= %s)`, g.variable(), g.operand(), g.small())
	}
	return fmt.Sprintf("(%s %s %s)", g.expression(g.between(0, 2)), g.oneOf(comparisons...), g.expression(g.between(0, 1)))
}

func (g generator) formula(depth int) string {
	switch choice := g.between(0, 9); {
	case choice == 0:
		return fmt.Sprintf("(%s in %s..%s \\/ %s..sup)", g.operand(), g.oneOf("inf", g.value()), g.value(), g.value())
	case choice == 1:
		return g.table()
	case choice == 2:
		return fmt.Sprintf("(%s #= %s)", g.variable(), g.operand())
	case depth == 0 || choice == 3:
		return g.comparison()
	case choice == 4:
		return `(#\ ` + g.formula(depth-1) + ")"
	}
	return fmt.Sprintf("(%s %s %s)", g.formula(depth-1), g.oneOf(`#/\`, `#\/`, `#\`, "#==>", "#<==", "#<==>"), g.formula(depth-1))
}

func (g generator) table() string {
	width := g.between(1, 2)
	return fmt.Sprintf("tuples_in([%s], %s)", g.list(width, g.operand), g.list(g.between(0, 12), func() string { return g.list(width, g.value) }))
}

// different lists variables without repeats, which mostly have no solution.
func (g generator) different() string {
	items := rapid.Permutation(slices.Concat(variables, []string{g.value()})).Draw(g.T, "order")
	return list(items[:g.between(0, len(items))])
}

func (g generator) global() string {
	n := g.between(1, 4)
	operands := func() string { return g.list(n, g.operand) }
	switch name := g.oneOf("all_different", "all_distinct", "sum", "scalar_product", "element", "tuples_in", "lex_chain",
		"chain", "zcompare", "global_cardinality", "circuit", "cumulative", "dif", "="); name {
	case "all_different", "all_distinct":
		return name + "(" + g.oneOf(g.different(), operands()) + ")"
	case "circuit":
		return "circuit(" + list(rapid.Permutation(variables).Draw(g.T, "order")[:n]) + ")"
	case "sum":
		return fmt.Sprintf("sum(%s, %s, %s)", operands(), g.oneOf(comparisons...), g.expression(1))
	case "scalar_product":
		return fmt.Sprintf("scalar_product(%s, %s, %s, %s)", g.list(n, g.small), operands(), g.oneOf(comparisons...), g.operand())
	case "element":
		return fmt.Sprintf("element(%s, %s, %s)", g.operand(), operands(), g.operand())
	case "tuples_in":
		return g.table()
	case "lex_chain":
		return "lex_chain(" + g.list(g.between(2, 3), operands) + ")"
	case "chain":
		return fmt.Sprintf("chain(%s, %s)", operands(), g.oneOf("#=", "#<", "#>="))
	case "zcompare":
		return fmt.Sprintf("zcompare(%s, %s, %s)", g.oneOf("<", "=", ">"), g.operand(), g.operand())
	case "global_cardinality":
		count := func() string { return g.oneOf(g.variable(), "0", "1", "2") }
		return fmt.Sprintf("global_cardinality(%s, [%s-%s, %s-%s, %s-%s])", g.list(n, g.variable), g.near(0), count(), g.near(1), count(), g.near(3), count())
	case "cumulative":
		task := func() string {
			start, duration := g.between(-1, 3), g.between(1, 3)
			return g.oneOf(
				fmt.Sprintf("task(%s, %d, %s, %s, t)", g.variable(), duration, g.variable(), g.oneOf("1", "2", g.variable())),
				fmt.Sprintf("task(%s, %s, %s, 1, t)", g.near(start), g.variable(), g.variable()),
				fmt.Sprintf("task(%s, %d, %s, 1, t)", g.near(start), duration, g.near(start+duration)))
		}
		return fmt.Sprintf("cumulative(%s, [limit(%d)])", g.list(n, task), g.between(1, 3))
	case "dif":
		return fmt.Sprintf("dif(%s, %s)", operands(), operands())
	default:
		return fmt.Sprintf("(%s = %s)", g.variable(), g.variable())
	}
}

// problem gives each variable some of the values from low to high, and shuffles
// the domains in among the constraints, so that some start on unbounded variables.
func (g generator) problem(low, high int, goals ...string) string {
	var allValues []string
	for _, name := range variables {
		var values []string
		for _, offset := range rapid.SliceOfNDistinct(rapid.IntRange(low, high), 1, 6, rapid.ID).Draw(g.T, name) {
			values = append(values, "("+g.near(offset)+")")
		}
		allValues = append(allValues, list(values))
		goals = append(goals, name+" in "+strings.Join(values, `\/`))
	}
	return fmt.Sprintf("problem(%s, %s, %s)", list(variables), list(allValues), list(rapid.Permutation(goals).Draw(g.T, "goals")))
}

func (g generator) options() string {
	return list([]string{g.oneOf("leftmost", "ff", "ffc", "min", "max"), g.oneOf("up", "down"), g.oneOf("step", "enum", "bisect")})
}

// check runs the goals that draw makes up, each of which must succeed.
func check(t *testing.T, draw func(generator) string) {
	m, report := consulted(t, "testdata/brute_force.pl", 0)
	rapid.Check(t, func(t *rapid.T) {
		g := generator{t, new(big.Int)}
		g.base.SetString(g.oneOf(bases...), 10)
		goal := draw(g)
		*report, m.CollectAlways = "", g.between(0, 63) == 37
		if ok, err := query.RunGoal(m, "goal", `\+ \+ (`+goal+")"); !ok {
			t.Fatalf("%s\n%v\n%s", goal, err, *report)
		}
	})
}

func agrees(g generator, low int, goals ...string) string {
	return fmt.Sprintf("agrees(%s, %s)", g.problem(low, 5, goals...), g.options())
}

func TestArithmeticHasTheSolutionsOfBruteForce(t *testing.T) {
	check(t, func(g generator) string { return agrees(g, -4, g.comparison()) })
}

func TestFormulasHaveTheSolutionsOfBruteForce(t *testing.T) {
	check(t, func(g generator) string { return agrees(g, -4, g.formula(2)) })
}

func TestGlobalConstraintsHaveTheSolutionsOfBruteForce(t *testing.T) {
	check(t, func(g generator) string { return agrees(g, 0, g.global()) })
}

func TestMixturesHaveTheSolutionsOfBruteForce(t *testing.T) {
	check(t, func(g generator) string {
		return agrees(g, -2, g.formula(1), g.oneOf(g.global(), g.variable()+" = "+g.variable()), g.oneOf(g.global(), g.comparison()))
	})
}

func TestOptimisationGivesTheBestFirst(t *testing.T) {
	check(t, func(g generator) string {
		return fmt.Sprintf("optimises(%s, %s)", g.problem(-2, 2, g.formula(1)), g.expression(1))
	})
}

func TestAllDistinctIsDomainConsistent(t *testing.T) {
	check(t, func(g generator) string {
		return fmt.Sprintf("domain_consistent(%s)", g.problem(-1, 4, "all_distinct("+g.different()+")"))
	})
}

func TestRunawayConstraintsMeetTheStackLimit(t *testing.T) {
	m, report := consulted(t, "testdata/runaway.pl", 4<<20)
	for _, goal := range []string{"overflows(chain_on(_))", "overflows(differ_on(_))", "overflows(doubled_on(_))", "lasts(200000)"} {
		if ok, err := query.RunGoal(m, "goal", goal); !ok {
			t.Error(goal, err, *report)
		}
	}
}
