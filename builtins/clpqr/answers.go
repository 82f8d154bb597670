package clpqr

// Writing a projection as terms, in SWI-Prolog's forms: Z = 10-X-Y, X+3r2*Y =< 5.

import (
	"cmp"
	"slices"

	"gprolog/engine"
	"gprolog/system/attribute"
)

// describe returns the constraints that a component puts on some of its members,
// which come in the order that they are to be written in. Bounds come first, then
// equations, other inequalities and disequations.
func (s *solver[N]) describe(members, targets []*variable[N]) []engine.Cell {
	p := s.project(members, targets)
	w := wording[N]{s, map[*variable[N]]int{}, nil}
	for _, v := range targets {
		w.places[v] = len(w.names)
		w.names = append(w.names, s.Deref(v.cell))
	}
	var bounds, others []engine.Cell
	slices.SortStableFunc(p.inequalities, w.compare)
	for _, c := range p.inequalities {
		if len(c.terms) == 1 {
			bounds = append(bounds, w.comparison(c))
		} else {
			others = append(others, w.comparison(c))
		}
	}
	for _, c := range p.disequations {
		others = append(others, w.comparison(c))
	}
	var equations []engine.Cell
	slices.SortFunc(p.solved, func(a, b *variable[N]) int { return cmp.Compare(b.record, a.record) }) // newest first
	for _, v := range p.solved {
		row := v.row.plain()
		equations = append(equations, s.Compound(engine.FunctorEquals, s.Deref(v.cell), w.sum(row.constant, w.inOrder(row.terms))))
	}
	return slices.Concat(bounds, equations, others)
}

// wording gives each variable a place, and a Prolog variable to show for it.
type wording[N number[N]] struct {
	*solver[N]
	places map[*variable[N]]int
	names  []engine.Cell
}

func (w *wording[N]) inOrder(terms []term[N]) []term[N] {
	for _, t := range terms {
		if _, ok := w.places[t.variable]; !ok {
			w.places[t.variable] = len(w.names)
			w.names = append(w.names, w.NewVar())
		}
	}
	return slices.SortedFunc(slices.Values(terms), func(a, b term[N]) int { return w.places[a.variable] - w.places[b.variable] })
}

// compare orders inequalities by their first variable, lower bounds first.
func (w *wording[N]) compare(a, b constraint[N]) int {
	x, y := w.inOrder(a.terms)[0], w.inOrder(b.terms)[0]
	return cmp.Or(w.places[x.variable]-w.places[y.variable], int(a.sideFor(x.coefficient)-b.sideFor(y.coefficient)))
}

// comparison writes c with 1 as its first coefficient, and its constant on the right.
func (w *wording[N]) comparison(c constraint[N]) engine.Cell {
	c.linear = c.plain()
	first := w.inOrder(c.terms)[0].coefficient
	scaled, r := c.over(first, nil), c.relation.through(first.Sign())
	i := slices.IndexFunc(comparisons, func(c comparison) bool { return c.relation == r })
	var none N
	return w.Compound(comparisons[i].functor, w.sum(none, w.inOrder(scaled.terms)), w.cell(scaled.constant.Neg()))
}

func (w *wording[N]) sum(constant N, terms []term[N]) engine.Cell {
	sum := w.cell(constant)
	for i, t := range terms {
		k, name := t.coefficient, w.names[w.places[t.variable]]
		switch isFirst := i == 0 && constant.Sign() == 0; {
		case isFirst && k.Neg().Cmp(w.one) == 0:
			sum = w.Compound(functorNegative, name)
		case isFirst:
			sum = w.product(k, name)
		case k.Sign() < 0:
			sum = w.Compound(functorMinus, sum, w.product(k.Neg(), name))
		default:
			sum = w.Compound(functorPlus, sum, w.product(k, name))
		}
	}
	return sum
}

func (w *wording[N]) product(k N, name engine.Cell) engine.Cell {
	if k.Cmp(w.one) == 0 {
		return name
	}
	return w.Compound(functorTimes, w.cell(k), name)
}

// projectOn returns the constraints on some distinct variables. As in SWI-Prolog's
// dump/3, the last component comes first.
func (s *solver[N]) projectOn(cells []engine.Cell) []engine.Cell {
	places := map[*variable[N]]int{}
	var targets []*variable[N]
	for _, cell := range cells {
		if record, ok := attribute.Get(s.Machine, cell, s.module); ok {
			targets = append(targets, s.load(record))
			places[s.load(record)] = len(targets)
		}
	}
	var groups [][]engine.Cell
	for _, v := range targets {
		if places[v] == 0 {
			continue
		}
		members := s.component(v)
		shown := slices.DeleteFunc(slices.Clone(members), func(v *variable[N]) bool { return places[v] == 0 })
		slices.SortFunc(shown, func(a, b *variable[N]) int { return places[a] - places[b] })
		groups = append(groups, s.describe(members, shown))
		for _, done := range shown {
			delete(places, done)
		}
	}
	slices.Reverse(groups)
	return slices.Concat(groups...)
}

// residualGoals returns the goal, if any, that stands for the component of a
// variable. It takes the attribute from all that it describes, so that each is
// described once.
func (s *solver[N]) residualGoals(cell engine.Cell) []engine.Cell {
	s.mostWork = workForAnswer
	members := s.component(s.variableOf(cell))
	shown := slices.DeleteFunc(slices.Clone(members), func(v *variable[N]) bool { return !s.isOwnedBy(s.Deref(v.cell), v) })
	slices.SortFunc(shown, func(a, b *variable[N]) int { return s.Compare(a.cell, b.cell) })
	constraints := s.describe(members, shown)
	for _, v := range shown {
		attribute.Delete(s.Machine, s.Deref(v.cell), s.module)
	}
	if len(constraints) == 0 {
		return nil
	}
	return []engine.Cell{s.braces(constraints)}
}

// braces returns {A, B, ...}.
func (s *solver[N]) braces(constraints []engine.Cell) engine.Cell {
	all := pop(&constraints)
	for _, c := range slices.Backward(constraints) {
		all = s.Compound(engine.FunctorAnd, c, all)
	}
	return s.Term("{}", all)
}
