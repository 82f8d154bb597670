package harness

// Two answers are compared as terms, so that neither the layout, nor the order
// of the equations, nor the names of fresh variables matter, and "..." stands
// for whatever the expected answer leaves out.

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gprolog/parser"
	"gprolog/term"
)

// answerReader reads the answers to one query.
type answerReader struct {
	options parser.Options
	// named holds the names of the query's own variables.
	named map[string]bool
}

func (r answerReader) read(text string) (*term.Term, bool) {
	clause, err := parser.ReadTerm("answer", text+"\n.", r.options)
	return &clause.Term, err == nil
}

func (r answerReader) same(expected, actual string) bool {
	if expected == actual {
		return true
	}
	want, wantOK := r.read(expected)
	got, gotOK := r.read(actual)
	if !wantOK || !gotOK {
		// A stream, or what portray/1 printed, does not read back.
		return slices.Equal(strings.Fields(withoutVariableNumbers(expected)), strings.Fields(withoutVariableNumbers(actual)))
	}
	wanted, unmatched := r.conjuncts(want), r.conjuncts(got)
	renaming := map[int64]int64{}
	for _, goal := range wanted {
		i := slices.IndexFunc(unmatched, func(other *term.Term) bool {
			extended := maps.Clone(renaming)
			if !r.matches(goal, other, extended) {
				return false
			}
			renaming = extended
			return true
		})
		if i < 0 {
			return false
		}
		unmatched = slices.Delete(unmatched, i, i+1)
	}
	return len(unmatched) == 0
}

// conjuncts returns the parts of an answer, with X = Y, Y = 1 as X = 1, Y = 1.
func (r answerReader) conjuncts(answer *term.Term) []*term.Term {
	goals := slices.Collect(answer.Leaves(func(t *term.Term) bool { return t.Is(",", 2) }))
	values := map[string]term.Term{}
	for _, goal := range slices.Backward(goals) {
		if !goal.Is("=", 2) || goal.Args[0].Kind != term.Variable {
			continue
		}
		if value, ok := values[goal.Args[1].Text]; ok && goal.Args[1].Kind == term.Variable {
			goal.Args[1] = value
		}
		values[goal.Args[0].Text] = goal.Args[1]
	}
	return goals
}

// matches reports whether two terms are the same but for a one-to-one renaming of
// fresh variables, which it extends. A negative key is a variable of got.
func (r answerReader) matches(want, got *term.Term, renaming map[int64]int64) bool {
	for pairs := [][2]*term.Term{{want, got}}; len(pairs) > 0; {
		a, b := pairs[len(pairs)-1][0], pairs[len(pairs)-1][1]
		pairs = pairs[:len(pairs)-1]
		if a.Is(":", 2) && a.Args[0].Is("system", 0) && !b.Is(":", 2) {
			a = &a.Args[1] // as SWI-Prolog writes the context of an error
		}
		switch {
		case a.Is("...", 0):
		case a.Kind != b.Kind || len(a.Args) != len(b.Args):
			return false
		case a.Kind == term.Variable && !r.named[a.Text] && !r.named[b.Text]:
			from, to := a.Int, ^b.Int
			_, fromUsed := renaming[from]
			_, toUsed := renaming[to]
			if (fromUsed || toUsed) && renaming[from] != to {
				return false
			}
			renaming[from], renaming[to] = to, from
		case !sameRoot(a, b):
			return false
		default:
			for i := range a.Args {
				pairs = append(pairs, [2]*term.Term{&a.Args[i], &b.Args[i]})
			}
		}
	}
	return true
}

func sameRoot(a, b *term.Term) bool {
	switch a.Kind {
	case term.Integer:
		return a.Int == b.Int
	case term.BigInteger, term.Rational:
		return a.Big.Cmp(b.Big) == 0 && a.Text == b.Text
	case term.Float:
		return math.Float64bits(a.Float) == math.Float64bits(b.Float)
	}
	return a.Text == b.Text
}

var variableNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b_G?\d+\b`) })

// withoutVariableNumbers turns each _123 into _, as the number is only an address.
func withoutVariableNumbers(text string) string {
	if !strings.Contains(text, "_") {
		return text
	}
	return variableNumber().ReplaceAllString(text, "_")
}
