package clpqr

// Branch and bound (Land and Doig, 1960; Dakin, 1965). If the best solution gives
// 2.4 to a variable that should be an integer, the search goes on with X =< 2 and
// then with X >= 3. It leaves a branch that cannot beat the best found so far.

import "slices"

// branch is a case that is still to be searched.
type branch[N number[N]] struct {
	from     checkpoint
	variable *variable[N]
	relation relation
	limit    N
}

// integerMinimum returns the infimum of objective where each of integers is
// within slack of an integer, and those integers there.
func (s *solver[N]) integerMinimum(objective *variable[N], integers []*variable[N], slack N) (best N, vertex []N, found bool) {
	var open []branch[N]
	for feasible := true; ; {
		if feasible {
			minimum, isBounded := s.optimize(objective, lower)
			if isBounded && (!found || minimum.Cmp(best) < 0) {
				nearest, cases := s.split(integers, slack)
				open = append(open, cases...)
				if cases == nil {
					best, vertex, found = minimum, nearest, true
				}
			}
		}
		if len(open) == 0 {
			return best, vertex, found
		}
		next := pop(&open)
		s.undo(next.from)
		feasible = s.relate(next.variable, next.relation, next.limit)
	}
}

// split returns the integers that the current values stand for, or else the
// cases to try, last first.
func (s *solver[N]) split(integers []*variable[N], slack N) (nearest []N, cases []branch[N]) {
	half, isExact := s.one.Quo(s.one.Add(s.one)), true
	for _, v := range integers {
		value := s.alone(v).expanded().value().standard
		whole := value.Add(half).Floor()
		if off := value.Sub(whole); off.Cmp(slack) > 0 || off.Neg().Cmp(slack) > 0 {
			here, below := s.mark(), value.Floor()
			return nil, []branch[N]{{here, v, greater | equal, below.Add(s.one)}, {here, v, less | equal, below}}
		}
		nearest, isExact = append(nearest, whole), isExact && value.Cmp(whole) == 0
	}
	if !isExact || s.allows(integers, nearest) {
		return nearest, nil
	}
	// A strict inequality or a disequation rules out this very point.
	i := slices.IndexFunc(integers, func(v *variable[N]) bool { return !v.isFixed() })
	here, v, whole := s.mark(), integers[i], nearest[i]
	return nil, []branch[N]{
		{here, v, greater | equal, whole.Add(s.one)}, {here, v, equal, whole}, {here, v, less | equal, whole.Sub(s.one)},
	}
}

// allows reports whether some solution gives these values to these variables.
func (s *solver[N]) allows(variables []*variable[N], values []N) bool {
	defer s.undo(s.mark())
	for i, v := range variables {
		if !s.relate(v, equal, values[i]) {
			return false
		}
	}
	return true
}
