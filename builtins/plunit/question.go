package plunit

// Turning a test into a query that a student can type: the goals that call the
// program, with the inputs that the test has worked out by then.

import (
	"slices"
	"strings"

	"gprolog/engine"
)

// maxUnfolded bounds the helpers of the tests that are opened in search of those goals.
const maxUnfolded = 4

type questioning struct {
	*trial
	// variables are those of the clauses that have been opened, and names what those call them.
	variables []engine.Cell
	names     []string
}

func (t *questioning) open(clause *engine.Clause) (head, body engine.Cell) {
	head, body = t.LoadClause(clause)
	if variables := t.Variables(t.Cons(head, body)); clause.Origin != nil && len(clause.Origin.Names) == len(variables) {
		t.variables, t.names = append(t.variables, variables...), append(t.names, clause.Origin.Names...)
	}
	return head, body
}

// write gives each variable that is still unbound its name, unless another has that.
func (t *questioning) write(goals []engine.Cell) string {
	names, taken := map[engine.Cell]string{}, map[string]bool{}
	for i, name := range t.names {
		if v := t.Deref(t.variables[i]); v.IsVar() && names[v] == "" && !taken[name] {
			names[v], taken[name] = name, true
		}
	}
	var texts []string
	for _, goal := range goals {
		texts = append(texts, t.showWith(goal, names))
	}
	return strings.Join(texts, ", ") + "."
}

// Question returns the query for a test, in the given instance of its forall, or
// "" if there is none. It runs the test's set-up and the start of its body.
func (r *Runner) Question(test *Test, instance int) string {
	mark := r.Mark()
	defer r.Undo(mark)
	t := &questioning{trial: &trial{Runner: r, module: test.unit.Module}}
	head, body := t.open(test.clause)
	o, _ := parseOptions(r.Machine, optionsOf(r.Machine, head))
	if o.forall != 0 {
		if found, _, _ := t.solve(r.Term("call_nth", o.forall, engine.SmallInt(instance+1))); !found {
			return ""
		}
	}
	before, asked := t.aroundProgram(body)
	for _, goal := range append([]engine.Cell{o.setup}, before...) {
		if found, _, _ := t.solve(goal); !found {
			return ""
		}
	}
	if len(asked) == 0 {
		return ""
	}
	return t.write(asked)
}

// aroundProgram returns the goals of a body that come before its first call of
// the program, and those from there to its last.
func (t *questioning) aroundProgram(body engine.Cell) (before, asked []engine.Cell) {
	goals := t.conjuncts(body)
	for range maxUnfolded {
		if first := slices.IndexFunc(goals, t.callsProgram); first >= 0 {
			for !t.callsProgram(goals[len(goals)-1]) {
				goals = goals[:len(goals)-1]
			}
			return goals[:first], goals[first:]
		}
		var unfolded []engine.Cell
		for _, goal := range goals {
			unfolded = append(unfolded, t.conjuncts(t.unfold(goal))...)
		}
		goals = unfolded
	}
	return nil, nil
}

func (t *questioning) conjuncts(body engine.Cell) (goals []engine.Cell) {
	for body = t.Deref(body); t.FunctorOf(body) == engine.FunctorAnd; body = t.ArgOf(body, 1) {
		goals = append(goals, t.ArgOf(body, 0))
	}
	return append(goals, body)
}

// unfold returns the body of the one clause that a goal of the tests has, or else the goal.
func (t *questioning) unfold(goal engine.Cell) engine.Cell {
	if !goal.IsCallable() {
		return goal
	}
	if p := t.Visible(t.module, t.FunctorOf(goal)); p != nil && !p.Module.Library && p.ClauseCount() == 1 {
		for clause := range p.Clauses() {
			if head, body := t.open(clause); t.Unify(head, goal) {
				return body
			}
		}
	}
	return goal
}

// callsProgram reports whether a goal is unknown, or has a predicate of the program within it.
func (t *questioning) callsProgram(goal engine.Cell) bool {
	if !goal.IsCallable() {
		return false
	}
	isProgram := func(f engine.Functor) bool {
		p := t.Resolve(t.module, f)
		return p != nil && !p.Module.IsTrusted() || t.IsExpected(t.IndicatorOf(f))
	}
	f := t.FunctorOf(goal)
	calls := isProgram(f) || !engine.IsControl(f) && t.Resolve(t.module, f) == nil
	t.Walk(goal, func(c engine.Cell) bool {
		calls = calls || c.IsCompound() && isProgram(t.FunctorOf(c))
		return !calls
	})
	return calls
}
