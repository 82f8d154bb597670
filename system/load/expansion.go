package load

// Expansion rewrites a clause between reading and adding it: first by
// term_expansion/2, then grammar rules become clauses, and last each goal is
// rewritten by goal_expansion/2. The hooks of the module come first, then the
// user's, then the library's; the library's own text sees only the last.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/dcg"
	"gprolog/term"
)

var (
	functorTermExpansion = engine.StaticFunctor("term_expansion", 2)
	functorGoalExpansion = engine.StaticFunctor("goal_expansion", 2)
)

// maxGoalRewrites bounds the expansions of expansions of one goal.
const maxGoalRewrites = 1000

// expander expands text that belongs to a module.
type expander struct {
	m      *engine.Machine
	module *engine.Module
}

func (l *Loader) expander() expander { return expander{l.m, l.Module} }

// ExpandTerm returns the clause, or the list of clauses, that the loader would make of c.
func ExpandTerm(m *engine.Machine, c engine.Cell) engine.Cell {
	return expander{m, SourceModule(m)}.term(c)
}

// ExpandGoal returns what the loader would make of a body.
func ExpandGoal(m *engine.Machine, body engine.Cell) engine.Cell {
	return expander{m, SourceModule(m)}.goal(body)
}

// ExpandQuery returns the goal to run for a query that was typed.
func ExpandQuery(m *engine.Machine, query engine.Cell) engine.Cell {
	if f := m.FunctorOf(query); f == functorDirective || f == functorQuery {
		query = m.ArgOf(query, 0)
	}
	return expander{m, m.User}.goal(query)
}

// hooks returns the modules that have clauses for a hook, in the order to try.
func (e expander) hooks(hook engine.Functor) (modules []*engine.Module) {
	if e.m.IsShielded(e.module) {
		return nil
	}
	isInspection := loadedProgram.Of(e.m).inspector != nil
	for _, module := range [...]*engine.Module{e.module, e.m.User, e.m.System} {
		visible := module.Library || !e.module.Library
		if isInspection && !e.module.Library {
			visible = module == e.m.System && hook == functorTermExpansion
		}
		if visible && e.m.Predicate(module, hook).ClauseCount() > 0 && !slices.Contains(modules, module) {
			modules = append(modules, module)
		}
	}
	return modules
}

// rewrite calls a hook on c.
func (e expander) rewrite(module *engine.Module, hook engine.Functor, c engine.Cell) (engine.Cell, bool) {
	result := e.m.NewVar()
	if !e.m.Once(module, e.m.Compound(hook, c, result)) {
		return c, false
	}
	return e.m.Deref(result), true
}

// term returns the clause, or the list of clauses, that c expands to.
func (e expander) term(c engine.Cell) engine.Cell {
	if c.IsVar() {
		return c
	}
	m, isList := e.m, false
	clauses := []engine.Cell{c}
	for _, module := range e.hooks(functorTermExpansion) {
		var results []engine.Cell
		for _, clause := range clauses {
			if result, ok := e.rewrite(module, functorTermExpansion, clause); ok && (result.IsCons() || result == engine.Nil) {
				results, isList = append(results, m.MustList(result)...), true
			} else {
				results = append(results, result)
			}
		}
		clauses = results
	}
	for i, clause := range clauses {
		clauses[i] = e.clause(clause)
	}
	if isList {
		return m.List(clauses...)
	}
	return clauses[0]
}

func (e expander) clause(c engine.Cell) engine.Cell {
	m := e.m
	if m.FunctorOf(c) == dcg.FunctorRule {
		c = dcg.TranslateRule(m, c)
	} else if isMatchingRule(m, e.module, c) {
		return e.matchingRule(c)
	}
	switch f := m.FunctorOf(c); f {
	case engine.FunctorRule:
		if body := e.goal(m.ArgOf(c, 1)); body != m.ArgOf(c, 1) {
			return m.Compound(f, m.ArgOf(c, 0), body)
		}
	case functorDirective, functorQuery:
		return m.Compound(f, e.goal(m.ArgOf(c, 0)))
	}
	return c
}

// matchingRule expands the guard and the body of Head, Guard => Body.
func (e expander) matchingRule(rule engine.Cell) engine.Cell {
	m := e.m
	head := m.ArgOf(rule, 0)
	if m.FunctorOf(head) == engine.FunctorAnd {
		head = m.Compound(engine.FunctorAnd, m.ArgOf(head, 0), e.goal(m.ArgOf(head, 1)))
	}
	return m.Compound(functorMatchingRule, head, e.goal(m.ArgOf(rule, 1)))
}

// goal expands each goal of a body, also inside control constructs and the
// arguments of meta-predicates. Like TranslateBody it fills holes from the top down.
func (e expander) goal(body engine.Cell) engine.Cell {
	hooks := e.hooks(functorGoalExpansion)
	if len(hooks) == 0 {
		return body
	}
	m := e.m
	argument.MustBeAcyclic(m, body)
	type part struct {
		goal, hole engine.Cell
		// origins are the goals whose expansion this is part of. They are not
		// expanded again, so a hook may wrap a goal in a check.
		origins []engine.Cell
	}
	whole := m.NewVar()
	for parts := []part{{goal: body, hole: whole}}; len(parts) > 0; {
		p := parts[len(parts)-1]
		parts = parts[:len(parts)-1]
		p.goal = m.Deref(p.goal)
		if result, ok := e.rewriteGoal(hooks, p.goal, p.origins); ok {
			parts = append(parts, part{result, p.hole, append(slices.Clip(p.origins), p.goal)})
			continue
		}
		if positions := e.goalArguments(p.goal); len(positions) > 0 {
			arguments := m.AppendArgs(nil, p.goal)
			for _, i := range slices.Backward(positions) {
				hole := m.NewVar()
				parts = append(parts, part{arguments[i], hole, p.origins})
				arguments[i] = hole
			}
			p.goal = m.Compound(m.FunctorOf(p.goal), arguments...)
		}
		m.Unify(p.hole, p.goal)
	}
	return m.Deref(whole)
}

func (e expander) rewriteGoal(hooks []*engine.Module, goal engine.Cell, origins []engine.Cell) (engine.Cell, bool) {
	m := e.m
	if !goal.IsCallable() || slices.ContainsFunc(origins, func(origin engine.Cell) bool { return m.Compare(origin, goal) == 0 }) {
		return goal, false
	}
	if len(origins) > maxGoalRewrites {
		m.ResourceError("goal_expansion")
	}
	for _, module := range hooks {
		if result, ok := e.rewrite(module, functorGoalExpansion, goal); ok {
			return result, true
		}
	}
	return goal, false
}

// goalArguments returns the positions of the arguments of goal that are goals.
func (e expander) goalArguments(goal engine.Cell) []int {
	if !goal.IsCompound() {
		return nil
	}
	meta := VisibleMeta(e.m, e.module, e.m.FunctorOf(goal))
	if meta == nil {
		return nil
	}
	var positions []int
	for i, mode := range meta.Args {
		if mode.Kind == term.Integer && mode.Int == 0 || mode.Is("^", 0) {
			positions = append(positions, i)
		}
	}
	return positions
}
