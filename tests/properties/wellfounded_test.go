package properties_test

import (
	"fmt"
	"maps"
	"testing"

	"pgregory.net/rapid"

	"gprolog/engine"
)

// wellFoundedModel is Van Gelder's alternating fixpoint.
func wellFoundedModel(rules []rule) (certain, possible map[literal]bool) {
	for {
		possible = leastModel(rules, certain)
		next := leastModel(rules, possible)
		if maps.Equal(next, certain) {
			return certain, possible
		}
		certain = next
	}
}

func (r rule) text(negation string) string {
	text := r.head.String() + " :- true"
	for _, l := range r.body {
		text += ", " + l.String()
	}
	for _, l := range r.negated {
		text += fmt.Sprintf(", %s(%s)", negation, l)
	}
	return text
}

// The first query is cut short, which must leave no table half filled.
const showTruth = `
:- table (r0/2, r1/2, r2/2, r3/2) as (incremental, dynamic).
show(G, Limit) :-
    ignore(\+ call_with_inference_limit(G, Limit, _)),
    findall(G, call_delays(G, true), Certain), findall(G, G, Possible),
    msort(Certain, C), msort(Possible, P), print(C-P), nl.
main :- true`

// checkNegation adds rules in stages, and after each asks queries if isDefined accepts the model.
func checkNegation(t *rapid.T, negation string, isDefined func(certain, possible map[literal]bool) bool) {
	text, want := showTruth, ""
	var program []rule
	for _, stage := range rapid.SliceOfN(rapid.SliceOfN(rules(2), 4, 16), 1, 3).Draw(t, "stages") {
		for _, r := range stage {
			text += fmt.Sprintf(",\n    assertz((%s))", r.text(negation))
		}
		program = append(program, stage...)
		certain, possible := wellFoundedModel(program)
		if !isDefined(certain, possible) {
			continue
		}
		for _, query := range rapid.SliceOfN(literals(anyArguments), 1, 6).Draw(t, "queries") {
			text += fmt.Sprintf(",\n    show(%s, %d)", query, rapid.IntRange(1, 100).Draw(t, "limit"))
			want += instancesIn(query, certain) + "-" + instancesIn(query, possible) + "\n"
		}
	}
	flags := engine.Flags{CollectAlways: rapid.Bool().Draw(t, "collect")}
	requireSame(t, "tabled", text, output(t, text+".", flags), want)
}

func TestTnotGivesTheWellFoundedModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkNegation(t, "tnot", func(_, _ map[literal]bool) bool { return true })
	})
}

func TestPlainNegationGivesTheWellFoundedModelIfNothingIsUndefined(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkNegation(t, `\+`, maps.Equal) })
}
