package clpqr

// Projection: what the constraints say about some of their variables, the targets.
// Pivoting makes the targets parameters as far as can be, and the rows of the
// others are the equations. The remaining parameters are eliminated from the
// inequalities; see elimination.go.

import (
	"maps"
	"slices"
)

// constraint relates an expression to 0.
type constraint[N number[N]] struct {
	linear[N]
	relation relation
}

// projection is the outcome for one component. Its constraints may still mention
// variables that are not targets; see withoutOthers.
type projection[N number[N]] struct {
	// solved are the targets that their rows define.
	solved                     []*variable[N]
	inequalities, disequations []constraint[N]
}

// component returns the variables that rows connect with v.
func (s *solver[N]) component(v *variable[N]) []*variable[N] {
	members, seen := []*variable[N]{v}, map[*variable[N]]bool{v: true}
	for i := 0; i < len(members); i++ {
		s.poll()
		for _, t := range append(s.column(members[i]), members[i].row.terms...) {
			if !seen[t.variable] {
				seen[t.variable] = true
				members = append(members, t.variable)
			}
		}
	}
	return members
}

// project projects a component on targets, which are among its members.
func (s *solver[N]) project(members, targets []*variable[N]) (p projection[N]) {
	kept := map[*variable[N]]bool{}
	for _, v := range targets {
		kept[v] = true
	}
	for _, v := range targets {
		if i := slices.IndexFunc(v.row.terms, func(t term[N]) bool { return !kept[t.variable] }); i >= 0 {
			s.exchange(v, v.row.terms[i].variable)
		}
	}
	s.followOrdering(targets, kept)
	for _, v := range targets {
		if v.isBasic {
			p.solved = append(p.solved, v)
			delete(kept, v)
		}
	}
	for _, v := range members {
		for _, k := range v.excluded {
			p.disequations = append(p.disequations, s.comparison(v, less|greater, k))
			for _, t := range s.alone(v).expanded().terms {
				kept[t.variable] = true
			}
		}
	}
	if len(kept) == 1 {
		p.inequalities = s.rangeOf(slices.Collect(maps.Keys(kept))[0])
	} else {
		p.inequalities = s.withoutOthers(s.inequalities(members), kept)
	}
	return p
}

// exchange is pivot for a basic variable whose value may not have been kept up.
func (s *solver[N]) exchange(leaving, entering *variable[N]) {
	s.setValue(leaving, leaving.row.value())
	s.pivot(leaving, entering)
}

// followOrdering solves for the targets that ordering/1 has put first.
func (s *solver[N]) followOrdering(targets []*variable[N], isTarget map[*variable[N]]bool) {
	rank := func(v *variable[N]) int { return s.MustInt(s.ArgOf(v.record, fieldRank)) }
	ranked := slices.DeleteFunc(slices.Clone(targets), func(v *variable[N]) bool { return rank(v) == 0 })
	slices.SortFunc(ranked, func(a, b *variable[N]) int { return rank(a) - rank(b) })
	for i, v := range ranked {
		for _, t := range s.column(v) {
			if !v.isBasic && isTarget[t.variable] && !slices.Contains(ranked[:i], t.variable) {
				s.exchange(t.variable, v)
			}
		}
	}
}

func (s *solver[N]) comparison(v *variable[N], r relation, limit N) constraint[N] {
	return constraint[N]{linear[N]{constant: limit.Neg(), terms: s.alone(v).terms}.expanded(), r}
}

// within returns the relation of a value to a bound that it obeys.
func within(d side, isStrict bool) relation {
	if isStrict {
		return less.through(d.sign())
	}
	return less.through(d.sign()) | equal
}

func (s *solver[N]) inequalities(members []*variable[N]) (all []constraint[N]) {
	for _, v := range members {
		for d, b := range v.bounds {
			if b.isSet {
				all = append(all, s.comparison(v, within(side(d), b.isStrict), b.limit))
			}
		}
	}
	return all
}

// rangeOf projects on one parameter. That needs only the simplex method, however
// many others there are.
func (s *solver[N]) rangeOf(v *variable[N]) (ends []constraint[N]) {
	for d := lower; d <= upper; d++ {
		start := s.mark()
		limit, isBounded := s.optimize(s.standIn(s.alone(v)), d)
		isStrict := isBounded && !s.relate(v, equal, limit)
		s.undo(start)
		if isBounded {
			ends = append(ends, s.comparison(v, within(d, isStrict), limit))
		}
	}
	return ends
}
