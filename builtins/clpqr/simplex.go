package clpqr

// The simplex method, in two forms: one finds a solution and one improves it.
// Each first chooses its pivots greedily. That can go round in circles, so after
// a while it takes the eligible variable of least id (Bland's rule), which cannot.

import (
	"math"
	"slices"
)

// patience returns the number of greedy steps to try.
func (s *solver[N]) patience() int { return 20 + len(s.variables) }

// repair brings every value inside its bounds, and reports whether it could.
func (s *solver[N]) repair() bool {
	for steps := 0; !s.failed; steps++ {
		v, d := s.violator()
		if v == nil {
			return true
		}
		isCareful := steps > s.patience()
		helper := s.helperOf(v, d.opposite(), isCareful)
		switch {
		case helper.variable != nil:
			helper.coefficient = v.row.unscaled(helper.coefficient)
			s.shift(v, d, helper, isCareful)
		case v.value.standard.Cmp(v.bounds[d].limit) != 0:
			s.failed = true
		default:
			// Only δ is missing: v reaches its bound just if all these reach theirs.
			s.fixAll(v.row)
			steps = 0
		}
	}
	return false
}

// violator returns the variable of least id that is past an edge, or nil.
func (s *solver[N]) violator() (*variable[N], side) {
	slices.SortFunc(s.suspects, func(a, b *variable[N]) int { return b.id - a.id })
	for len(s.suspects) > 0 {
		v := s.suspects[len(s.suspects)-1]
		for d := lower; d <= upper && v.isBasic; d++ {
			if s.beyond(v, d) > 0 {
				return v, d
			}
		}
		pop(&s.suspects).isSuspect = false
	}
	return nil, lower
}

// movers returns the terms of v's row whose parameters have room to move v toward d.
// Their coefficients are not yet divided by its denominator.
func (s *solver[N]) movers(v *variable[N], d side) (movers []term[N]) {
	for _, t := range v.row.terms {
		if s.beyond(t.variable, d.through(t.coefficient.Sign())) < 0 {
			movers = append(movers, t)
		}
	}
	return movers
}

// helperOf returns the mover that is cheapest to pivot on, if there is any.
func (s *solver[N]) helperOf(v *variable[N], d side, isCareful bool) (best term[N]) {
	movers := s.movers(v, d)
	if isCareful && len(movers) > 0 {
		return movers[0]
	}
	smallest := s.smallestPivot(movers)
	for _, t := range movers {
		isCheaper := best.variable == nil || pivotCost(t.variable) < pivotCost(best.variable)
		if isCheaper && (s.isExact || math.Abs(t.coefficient.Float()) >= smallest) {
			best = t
		}
	}
	return best
}

// shift brings the basic variable v to an edge by moving a parameter of its row.
// They change places, unless that has disturbed nothing else.
func (s *solver[N]) shift(v *variable[N], d side, by term[N], mustPivot bool) {
	parameter, edge := by.variable, s.edge(v, d)
	s.move(parameter, parameter.value.plus(edge.minus(v.value).over(by.coefficient)))
	s.setValue(v, edge) // floats may have missed it
	if mustPivot || parameter.uses > 1 || s.beyond(parameter, lower) > 0 || s.beyond(parameter, upper) > 0 {
		s.pivot(v, parameter)
	}
}

// optimize moves a basic variable that has no bound as far as it goes toward d.
// It returns the limit, and whether there is one.
func (s *solver[N]) optimize(objective *variable[N], d side) (limit N, ok bool) {
	for stalls := 0; ; {
		movers := s.movers(objective, d)
		if len(movers) == 0 {
			return objective.row.value().standard, true
		}
		best := movers[0]
		for _, t := range movers {
			if stalls <= s.patience() && magnitude(t.coefficient).Cmp(magnitude(best.coefficient)) > 0 {
				best = t
			}
		}
		before := best.variable.value
		if !s.advance(best.variable, d.through(best.coefficient.Sign())) {
			return limit, false
		}
		stalls++
		if best.variable.value.compare(before) != 0 {
			stalls = 0
		}
	}
}

// advance moves the parameter v toward d until some variable meets an edge, and
// reports whether one did.
func (s *solver[N]) advance(v *variable[N], d side) bool {
	s.Poll()
	var blocker term[N]
	var shortest nudged[N]
	for _, t := range append(s.column(v), term[N]{v, s.one}) {
		toward := d.through(t.coefficient.Sign())
		if !t.variable.bounds[toward].isSet {
			continue
		}
		step := s.edge(t.variable, toward).minus(t.variable.value).over(t.coefficient)
		order := step.compare(shortest) * d.sign()
		if blocker.variable == nil || order < 0 || order == 0 && t.variable.id < blocker.variable.id {
			blocker, shortest = t, step
		}
	}
	switch blocker.variable {
	case nil:
		return false
	case v:
		s.move(v, s.edge(v, d))
	default:
		s.shift(blocker.variable, d.through(blocker.coefficient.Sign()), term[N]{v, blocker.coefficient}, true)
	}
	return true
}

// reachVertex moves each parameter that is at no edge until something stops it.
// At an optimum, these are not in the objective's row.
func (s *solver[N]) reachVertex() {
	for i := 0; i < len(s.variables); i++ { // advancing may load more
		v := s.variables[i]
		if !v.isBasic && s.beyond(v, lower) < 0 && s.beyond(v, upper) < 0 && !s.advance(v, lower) {
			s.advance(v, upper)
		}
	}
}
