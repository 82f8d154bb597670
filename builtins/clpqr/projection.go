package clpqr

// Projection: what the constraints say about some of their variables, the targets.
// Pivoting makes the targets parameters as far as can be, and the rows of the
// others are the equations. The remaining parameters are eliminated from the
// inequalities by Fourier and Motzkin's method: add each lower bound to each upper.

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
	return constraint[N]{linear[N]{limit.Neg(), s.alone(v).terms}.expanded(), r}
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

// A projection can be exponentially larger than the constraints. Nobody asked for
// the one in an answer, so it gets only this much work: about a second.
const workForAnswer = 5_000_000

func (s *solver[N]) isWeary() bool { return s.mostWork > 0 && s.work > s.mostWork }

// withoutOthers eliminates the variables that are not kept. If that is too much
// work, it leaves in those that make the inequalities multiply.
func (s *solver[N]) withoutOthers(all []constraint[N], kept map[*variable[N]]bool) []constraint[N] {
	s.work = 0
	var compact []constraint[N]
	for {
		v, growth := cheapestToEliminate(all, kept)
		if v == nil {
			return s.withoutRedundant(all, 0)
		}
		if growth > 0 && compact == nil {
			compact = all
		}
		old, added := s.eliminated(all, v)
		all = append(old, added...)
		if growth > 0 {
			all = s.withoutRedundant(all, len(old))
		}
		if compact != nil && s.isWeary() {
			return compact
		}
	}
}

// eliminated returns the inequalities that do not mention v, and what the others imply without it.
func (s *solver[N]) eliminated(all []constraint[N], v *variable[N]) (old, added []constraint[N]) {
	var ends [2][]constraint[N]
	for _, c := range all {
		if k, ok := c.coefficient(v); ok {
			ends[c.sideFor(k)] = append(ends[c.sideFor(k)], constraint[N]{c.solvedFor(v), c.relation})
		} else {
			old = append(old, c)
		}
	}
	size := 0
	for _, low := range ends[lower] {
		for _, high := range ends[upper] {
			if gap := high.plus(s.one.Neg(), low.linear, nil); !gap.isConstant() {
				added = append(added, constraint[N]{gap, greater | low.relation&high.relation&equal})
				size += gap.cells()
			}
			s.Poll()
			s.Reserve(size)
		}
	}
	return old, added
}

// sideFor returns which bound an inequality puts on a variable whose coefficient is k.
func (c constraint[N]) sideFor(k N) side {
	if c.relation.through(k.Sign())&less != 0 {
		return upper
	}
	return lower
}

// cheapestToEliminate returns the variable whose elimination adds the fewest
// inequalities, and how many; or nil if all are kept.
func cheapestToEliminate[N number[N]](all []constraint[N], kept map[*variable[N]]bool) (best *variable[N], growth int) {
	counts := map[*variable[N]][2]int{}
	for _, c := range all {
		for _, t := range c.terms {
			count := counts[t.variable]
			count[c.sideFor(t.coefficient)]++
			counts[t.variable] = count
		}
	}
	for v, count := range counts {
		added := count[lower]*count[upper] - count[lower] - count[upper]
		if !kept[v] && (best == nil || added < growth || added == growth && v.id < best.id) {
			best, growth = v, added
		}
	}
	return best, growth
}

// withoutRedundant drops each inequality, from some place on, that the others
// imply: then its negation has no solution with them.
func (s *solver[N]) withoutRedundant(all []constraint[N], from int) []constraint[N] {
	scratch := &solver[N]{Machine: s.Machine, field: s.field, work: s.work, mostWork: s.mostWork}
	defer func() { s.work = scratch.work }()
	copies, sides := map[*variable[N]]*variable[N]{}, make([]*variable[N], len(all))
	var origin N
	for i, c := range all {
		if scratch.isWeary() {
			return all
		}
		terms := slices.Clone(c.terms)
		for j, t := range terms {
			if copies[t.variable] == nil {
				copies[t.variable] = scratch.newVariable(0)
			}
			terms[j].variable = copies[t.variable]
		}
		sides[i] = scratch.standIn(collect(c.constant, terms))
		scratch.relate(sides[i], c.relation, origin)
	}
	needed := slices.Clone(all[:from])
	for i := from; i < len(all); i++ {
		if scratch.isWeary() {
			return append(needed, all[i:]...)
		}
		start, v := scratch.mark(), sides[i]
		scratch.touch(v, changedBounds)
		v.bounds = [2]bound[N]{}
		isNeeded := scratch.relate(v, all[i].relation^(less|equal|greater), origin)
		scratch.undo(start)
		if isNeeded {
			needed = append(needed, all[i])
		} else {
			v.bounds = [2]bound[N]{}
		}
	}
	return needed
}
