package explain

// Propagation misses some contradictions, and then it is labeling that fails. To find
// the constraint at fault, copies of the constraints are posted again: first to find
// how few of them already leave no solution, then to drop those that play no part.

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/attribute"
)

const (
	// labelingInferences bounds each trial, and siftedConstraints the number of trials.
	labelingInferences = 1_000_000
	siftedConstraints  = 40
)

// constraint is a goal of CLP(FD) that has been posted.
type constraint struct {
	earlier *constraint
	goal    *engine.Goal
}

// labeling is a copy of a labeling goal that failed, with all that it had to satisfy.
type labeling struct {
	// problem is a list: the variables, the goal, the domains, and then each constraint.
	problem *engine.Stored
	names   []string
	frames  []engine.Frame
}

func isLabeling(m *engine.Machine, g *engine.Goal) bool {
	return solverOf(m, g) == "clpfd" && slices.Contains([]string{"label", "labeling", "indomain"}, libraryName(m, g))
}

func isDomain(m *engine.Machine, g *engine.Goal) bool {
	return solverOf(m, g) == "clpfd" && slices.Contains([]string{"in", "ins"}, libraryName(m, g))
}

// domainOf returns the domain of a variable of CLP(FD).
func domainOf(m *engine.Machine, v engine.Cell) (domain engine.Cell, ok bool) {
	name := m.Atom("clpfd")
	v = m.Deref(v)
	if !v.IsVar() {
		return 0, false
	}
	_, ok = attribute.Get(m, v, name)
	if ok {
		domain = m.NewVar()
		ok = m.Once(m.Module(name), m.Term("fd_dom", v, domain))
	}
	return domain, ok
}

// domains writes X in 1..3 for each named variable in the values of some variables.
func (n *namer) domains(variables []namedVariable) (texts []string) {
	defer n.m.Undo(n.m.Mark())
	for _, named := range variables {
		inside, _ := variablesIn(n.m, named.cell)
		for _, v := range inside {
			if domain, ok := domainOf(n.m, v); ok && len(texts) < shownDepth {
				if text := n.text(v) + " in " + n.text(domain); !slices.Contains(texts, text) && !strings.HasSuffix(text, " inf..sup") {
					texts = append(texts, text)
				}
			}
		}
	}
	return texts
}

func (s *failureSearch) notePosted(g *engine.Goal) {
	if solverOf(s.m, g) == "clpfd" && !isLabeling(s.m, g) && !isDomain(s.m, g) {
		set(s.m, &s.posted, &constraint{s.posted, g})
	}
}

// labelingOf returns nil unless g is a labeling goal.
func (s *failureSearch) labelingOf(g *engine.Goal) *labeling {
	if !isLabeling(s.m, g) {
		return nil
	}
	m, l := s.m, new(labeling)
	defer m.Undo(m.Mark())
	var constraints, domains []engine.Cell
	for c := s.posted; c != nil; c = c.earlier {
		if m.HasAttributed(c.goal.Term) {
			frame, _ := c.goal.Frame()
			constraints = append(constraints, c.goal.Term)
			l.frames = append(l.frames, frame)
		}
	}
	slices.Reverse(constraints)
	slices.Reverse(l.frames)
	variables := m.Variables(m.Cons(g.Term, m.List(constraints...)))
	for i, v := range variables {
		name := s.nameOf(v)
		if name == "" {
			name = "_" + strconv.Itoa(i+1)
		}
		l.names = append(l.names, name)
		if domain, ok := domainOf(m, v); ok {
			domains = append(domains, m.Term("in", v, domain))
		}
	}
	parts := append([]engine.Cell{m.List(variables...), g.Term, m.List(domains...)}, constraints...)
	l.problem = m.Store(m.CopyPlain(m.List(parts...)))
	return l
}

// blameConstraint turns the failure of a labeling goal into that of a constraint.
func (s *failureSearch) blameConstraint(f *failure) {
	if f.labeling == nil || len(f.labeling.frames) == 0 {
		return
	}
	m := s.m
	parts := m.MustList(m.Load(f.labeling.problem))
	variables, goal, allDomains, constraints := m.MustList(parts[0]), parts[1], m.MustList(parts[2]), parts[3:]
	isImpossible := func(some []engine.Cell) bool {
		return hasNoSolution(m, slices.Concat(allDomains, some, []engine.Cell{goal}))
	}
	last := sort.Search(len(constraints)-1, func(i int) bool { return isImpossible(constraints[:i+1]) })
	needed := slices.Clone(constraints[:last+1])
	for i := last - 1; i >= 0 && last <= siftedConstraints; i-- {
		if fewer := slices.Delete(slices.Clone(needed), i, i+1); isImpossible(fewer) {
			needed = fewer
		}
	}

	var named []namedVariable
	for i, v := range variables {
		named = append(named, namedVariable{f.labeling.names[i], m.Deref(v)})
	}
	names := newNamer(m, &named)
	var others, domains []string
	for _, other := range needed[:len(needed)-1] {
		others = append(others, names.text(other))
	}
	involved := m.Variables(m.List(needed...))
	for _, domain := range allDomains {
		if slices.Contains(involved, m.ArgOf(domain, 0)) {
			domains = append(domains, names.text(m.ArgOf(domain, 0))+" in "+names.text(m.ArgOf(domain, 1)))
		}
	}
	f.label, f.frame = names.text(constraints[last]), f.labeling.frames[last]
	f.hint = "Labeling finds that it cannot hold"
	if others != nil {
		f.hint += " together with " + diagnostic.List(others, "and")
	}
	f.hint += ", for " + diagnostic.List(domains, "and") + "."
}

// hasNoSolution reports whether some goals of CLP(FD) are soon found to fail.
func hasNoSolution(m *engine.Machine, goals []engine.Cell) bool {
	body := engine.True
	for _, goal := range slices.Backward(goals) {
		body = m.Compound(engine.FunctorAnd, goal, body)
	}
	limited := m.Term("call_with_inference_limit", body, engine.SmallInt(labelingInferences), m.NewVar())
	query := m.NewQuery(m.Module(m.Atom("clpfd")), limited)
	found := query.Next()
	query.Close()
	passOn(m, query.Err())
	return !found && query.Err() == nil
}

// blameUnlabeled reports whether an answer still has variables with domains, and if so says so.
func (v *interview) blameUnlabeled() bool {
	open := v.domains([]namedVariable{{cell: v.goal}})
	var domain *engine.Goal
	for g := range stepsOf(v.root) {
		if isDomain(v.m, g) && v.m.HasAttributed(g.Term) {
			domain = g
		}
	}
	if len(open) == 0 || domain == nil {
		return false
	}
	v.picture.Roots = []*Node{v.nodeOf(KindSuccess, domain)}
	v.note("The answer is not finished: constraints only narrow domains, and nothing picks the values.")
	if frame, ok := domain.Frame(); ok {
		v.blameClause(frame.Clause)
	}
	v.note("Remedy: call label/1 on these variables after the last constraint.")
	return true
}
