// A cut commits only once the head has matched. If the head also fixes the
// result, a query that supplies another result never reaches the cut, and a
// later clause that relies on it gives a wrong answer. The check builds that query.

package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gprolog/diagnostic"
	"gprolog/system/lint"
	"gprolog/term"
)

func (c *checker) checkCut(p *predicate) {
	if len(p.clauses) < 2 || p.Arity < 2 {
		return
	}
	last := p.clauses[len(p.clauses)-1]
	if last.grammar || !last.isCatchAll() {
		return
	}
	for _, cl := range p.clauses[:len(p.clauses)-1] {
		cut := slices.IndexFunc(cl.goals, func(g goal) bool { return g.is(0, "!") && !g.optional })
		if cut < 0 || cut != len(cl.goals)-1 || cl.grammar || cl.isGenerated() || !cl.fixesResult() {
			continue
		}
		if query, ok := wrongQuery(cl, cl.goals[:cut], last); ok {
			c.report(&cl.place, diagnostic.Diagnostic{
				Severity: diagnostic.Hint, Code: "cut-after-result", Span: cl.result().Span,
				Message: "the head fixes the result before the cut, so " + query,
				Fix:     fmt.Sprintf("write a new variable Result here, and Result = %s after the cut", cl.text(cl.result())),
				Notes:   last.note(last.head, "that query misses the cut and matches this clause"),
			})
			return
		}
	}
}

// result returns the last argument of the head, by custom the output.
func (cl *clause) result() *term.Term { return &cl.head.Args[len(cl.head.Args)-1] }

func (cl *clause) inputs() []term.Term { return cl.head.Args[:len(cl.head.Args)-1] }

// resultSource returns the position of the input that is also the result, or -1.
func (cl *clause) resultSource() int {
	return slices.IndexFunc(cl.inputs(), func(t term.Term) bool { return t.SameVariable(cl.result()) })
}

func (cl *clause) fixesResult() bool {
	return cl.resultSource() >= 0 || cl.result().Kind != term.Variable && cl.result().Kind != term.Compound
}

// isCatchAll reports whether the clause gives its result for any input, untested.
func (cl *clause) isCatchAll() bool {
	seen := map[int64]bool{}
	for _, input := range cl.inputs() {
		if input.Kind != term.Variable || seen[input.Int] {
			return false
		}
		seen[input.Int] = true
	}
	return cl.fixesResult() && !slices.ContainsFunc(cl.goals, func(g goal) bool { return !g.is(0, "!", "true") })
}

// wrongQuery describes a query that passes the guard of cl, yet gets last's result.
func wrongQuery(cl *clause, guard []goal, last *clause) (string, bool) {
	values, concrete := satisfy(cl, guard)
	show := func(t *term.Term) string {
		if value, ok := values[t.Int]; ok && t.Kind == term.Variable {
			return strconv.FormatInt(value, 10)
		}
		return cl.text(t)
	}
	var args []string
	for i := range cl.inputs() {
		args = append(args, show(&cl.head.Args[i]))
	}
	wrong := last.text(last.result())
	if from := last.resultSource(); from >= 0 {
		wrong = args[from]
	}
	if wrong == show(cl.result()) || wrong == "_" {
		return "", false
	}
	query := fmt.Sprintf("%s(%s, %s) succeeds", cl.head.Text, strings.Join(args, ", "), wrong)
	if !concrete {
		query += " even when " + cl.source.Excerpt(term.Span{Start: guard[0].Span.Start, End: guard[len(guard)-1].Span.End})
	}
	return query, true
}

// satisfy searches for distinct integers, one for each variable among the
// inputs, that pass a guard made of simple comparisons.
func satisfy(cl *clause, guard []goal) (values map[int64]int64, ok bool) {
	const mostVariables, mostCandidates = 3, 12
	var variables []int64
	for _, input := range cl.inputs() {
		if input.Kind == term.Variable && !slices.Contains(variables, input.Int) {
			variables = append(variables, input.Int)
		}
	}
	candidates := []int64{1, 2, 3}
	for part := range cl.body.Subterms() {
		if part.Kind == term.Integer && len(candidates) < mostCandidates {
			candidates = append(candidates, part.Int+1, part.Int-1, part.Int)
		}
	}
	if len(variables) > mostVariables {
		return nil, len(guard) == 0
	}
	values = map[int64]int64{}
	var assign func(rest []int64, taken []int64) bool
	assign = func(rest, taken []int64) bool {
		if len(rest) == 0 {
			return !slices.ContainsFunc(guard, func(g goal) bool { return !holds(&g, values) })
		}
		return slices.ContainsFunc(candidates, func(value int64) bool {
			values[rest[0]] = value
			return !slices.Contains(taken, value) && assign(rest[1:], append(taken, value))
		})
	}
	if !assign(variables, nil) {
		return nil, false
	}
	return values, true
}

// holds reports whether g is a comparison of integers that is true.
func holds(g *goal, values map[int64]int64) bool {
	if !g.is(2, lint.Comparisons...) || g.optional {
		return false
	}
	var sides [2]int64
	for i, side := range g.Args {
		value, known := values[side.Int]
		if side.Kind == term.Integer {
			value = side.Int
		} else if side.Kind != term.Variable || !known {
			return false
		}
		sides[i] = value
	}
	left, right := sides[0], sides[1]
	truths := [...]bool{left < right, left > right, left <= right, left >= right, left == right, left != right}
	return truths[slices.Index(lint.Comparisons, g.Text)]
}
