package properties_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gprolog/engine"
)

const (
	relationCount = 4
	constantCount = 4
	variableCount = 3
)

// literal is relation(a, b). Arguments below constantCount are constants, and the rest variables.
type literal struct{ relation, a, b int }

type rule struct {
	head          literal
	body, negated []literal
}

func (l literal) String() string {
	name := func(n int) string { return string("0123XYZ"[n]) }
	return fmt.Sprintf("r%d(%s, %s)", l.relation, name(l.a), name(l.b))
}

func literals(arguments *rapid.Generator[int]) *rapid.Generator[literal] {
	return rapid.Custom(func(t *rapid.T) literal {
		return literal{rapid.IntRange(0, relationCount-1).Draw(t, "relation"), arguments.Draw(t, "a"), arguments.Draw(t, "b")}
	})
}

var anyArguments = rapid.SampledFrom([]int{4, 5, 6, 4, 5, 6, 0, 1})

// rules have up to maxNegated negative literals, which follow those that bind their variables.
func rules(maxNegated int) *rapid.Generator[rule] {
	return rapid.Custom(func(t *rapid.T) rule {
		body := rapid.SliceOfN(literals(anyArguments), 0, 3).Draw(t, "body")
		bound := []int{0, 1, 2, 3}
		for _, l := range body {
			bound = append([]int{l.a, l.b, l.a, l.b}, bound...)
		}
		ground := literals(rapid.SampledFrom(bound))
		return rule{ground.Draw(t, "head"), body, rapid.SliceOfN(ground, 0, maxNegated).Draw(t, "negated")}
	})
}

// instance returns l under an assignment, which has two bits for each variable.
func (l literal) instance(assignment int) literal {
	value := func(n int) int {
		if n < constantCount {
			return n
		}
		return assignment >> (2 * (n - constantCount)) % constantCount
	}
	return literal{l.relation, value(l.a), value(l.b)}
}

const assignmentCount = 1 << (2 * variableCount)

// leastModel takes a negative literal to hold if its atom is not among those assumed.
func leastModel(rules []rule, assumed map[literal]bool) map[literal]bool {
	model := map[literal]bool{}
	for size := -1; size < len(model); {
		size = len(model)
		for _, r := range rules {
			for assignment := range assignmentCount {
				if !slices.ContainsFunc(r.body, func(l literal) bool { return !model[l.instance(assignment)] }) &&
					!slices.ContainsFunc(r.negated, func(l literal) bool { return assumed[l.instance(assignment)] }) {
					model[r.head.instance(assignment)] = true
				}
			}
		}
	}
	return model
}

// instancesIn returns the sorted list of the instances of a query in a model.
func instancesIn(query literal, model map[literal]bool) string {
	var answers []string
	for assignment := range assignmentCount {
		if answer := query.instance(assignment); model[answer] {
			answers = append(answers, strings.ReplaceAll(answer.String(), " ", ""))
		}
	}
	slices.Sort(answers)
	return "[" + strings.Join(slices.Compact(answers), ",") + "]"
}

// Each query is first cut short by an inference limit, which must leave no table half filled.
func TestTabledDatalogHasItsLeastModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SliceOfN(rules(0), 6, 24).Draw(t, "rules")
		text := ":- table r0/2, r1/2, r2/2, r3/2.\n"
		for _, r := range rules {
			text += r.head.String() + " :- true"
			for _, l := range r.body {
				text += fmt.Sprintf(rapid.SampledFrom([]string{", %s", ", catch(%s, none, true)", ", call((true, %s))"}).Draw(t, "call"), l)
			}
			text += ".\n"
		}
		text += "show(G, Limit) :- ignore(\\+ call_with_inference_limit(G, Limit, _)), findall(G, G, L), msort(L, S), print(S), nl.\nmain :- true"
		model, want := leastModel(rules, nil), ""
		for _, query := range rapid.SliceOfN(literals(anyArguments), 1, 6).Draw(t, "queries") {
			text += fmt.Sprintf(", show(%s, %d)", query, rapid.IntRange(1, 100).Draw(t, "limit"))
			want += instancesIn(query, model) + "\n"
		}
		flags := engine.Flags{CollectAlways: rapid.Bool().Draw(t, "collect")}
		requireSame(t, "tabled", text, output(t, text+".", flags), want)
	})
}
