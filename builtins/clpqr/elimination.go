package clpqr

// Eliminating a variable from inequalities, by Fourier and Motzkin's method: add
// each lower bound to each upper. Most of the sums are redundant. Chernikov's rule
// finds many by counting: after k eliminations, a sum of more than k+1 of the first
// inequalities is not needed. The simplex method finds the rest.

import "slices"

// A projection can be exponentially larger than the constraints. Nobody asked for
// the one in an answer, so it gets only this much work: about a second.
const workForAnswer = 5_000_000

// manyInequalities are so many that trying their pairs takes a second.
const manyInequalities = 5000

func (s *solver[N]) isWeary() bool { return s.mostWork > 0 && s.work > s.mostWork }

// derived is an inequality, with the places of the first ones that it is a sum of.
type derived[N number[N]] struct {
	constraint[N]
	sources []int
}

// afresh takes some inequalities as the first ones.
func afresh[N number[N]](constraints []constraint[N]) (all []derived[N]) {
	for i, c := range constraints {
		all = append(all, derived[N]{c, []int{i}})
	}
	return all
}

func constraintsOf[N number[N]](all []derived[N]) (constraints []constraint[N]) {
	for _, c := range all {
		constraints = append(constraints, c.constraint)
	}
	return constraints
}

// withoutOthers eliminates the variables that are not kept. If that is too much
// work, it leaves in those that make the inequalities multiply.
func (s *solver[N]) withoutOthers(given []constraint[N], kept map[*variable[N]]bool) []constraint[N] {
	s.work = 0
	var compact []derived[N]
	all, mostSources := afresh(given), 1
	for {
		v, growth := cheapestToEliminate(all, kept)
		if v == nil {
			all, _ = s.withoutRedundant(all, 0)
			return constraintsOf(all)
		}
		if growth > 0 && compact == nil {
			compact = all
		}
		mostSources++
		old, added := s.eliminated(all, v, mostSources)
		all = append(old, added...)
		// The simplex method costs far more than the rule, so it waits while that does well.
		ruleSuffices := len(all) < manyInequalities && (mostSources == 2 || 2*len(added) < growth)
		if growth > 0 && !ruleSuffices {
			var droppedTight bool
			all, droppedTight = s.withoutRedundant(all, len(old))
			if droppedTight { // the rule may have relied on its sums
				all, mostSources = afresh(constraintsOf(all)), 1
			}
		}
		if compact != nil && s.isWeary() {
			return constraintsOf(compact)
		}
	}
}

// eliminated returns the inequalities that do not mention v, and what the others imply without it.
func (s *solver[N]) eliminated(all []derived[N], v *variable[N], mostSources int) (old, added []derived[N]) {
	var ends [2][]derived[N]
	for _, c := range all {
		if k, ok := c.coefficient(v); ok {
			c.linear = c.solvedFor(v)
			ends[c.sideFor(k)] = append(ends[c.sideFor(k)], c)
		} else {
			old = append(old, c)
		}
	}
	size := 0
	for _, low := range ends[lower] {
		for _, high := range ends[upper] {
			s.CountStep()
			sources := slices.Concat(low.sources, high.sources)
			slices.Sort(sources)
			sources = slices.Compact(sources)
			s.work++
			if len(sources) > mostSources {
				continue
			}
			if gap := high.plus(s.one.Neg(), low.linear, nil); !gap.isConstant() {
				added = append(added, derived[N]{constraint[N]{gap, greater | low.relation&high.relation&equal}, sources})
				size += gap.cells() + len(sources)
			}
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
func cheapestToEliminate[N number[N]](all []derived[N], kept map[*variable[N]]bool) (best *variable[N], growth int) {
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

// withoutRedundant drops each inequality, from some place on, that the others imply.
// It reports whether one of those was tight: some solution is at its limit, or as near as one likes.
func (s *solver[N]) withoutRedundant(all []derived[N], from int) (needed []derived[N], droppedTight bool) {
	scratch := &solver[N]{Machine: s.Machine, field: s.field, work: s.work, mostWork: s.mostWork}
	defer func() { s.work = scratch.work }()
	copies := map[*variable[N]]*variable[N]{}
	var origin N

	// To keep the tableau small, one that the earlier ones make loose never enters it.
	var entered []derived[N]
	var sides []*variable[N]
	for i, c := range all {
		if scratch.isWeary() {
			return all, false
		}
		side := scratch.copyOf(c.linear, copies)
		if i < from || scratch.excess(side, c.relation) >= 0 {
			v := scratch.standIn(side)
			scratch.relate(v, c.relation, origin)
			entered, sides = append(entered, c), append(sides, v)
		}
	}

	needed = slices.Clone(all[:from])
	for i := from; i < len(entered); i++ {
		if scratch.isWeary() {
			return append(needed, entered[i:]...), droppedTight
		}
		start, v, r := scratch.mark(), sides[i], entered[i].relation
		scratch.touch(v, changedBounds)
		v.bounds = [2]bound[N]{}
		excess := scratch.excess(scratch.alone(v), r)
		isNeeded := excess > 0 || excess == 0 && scratch.relate(v, r^(less|equal|greater), origin)
		scratch.undo(start)
		if isNeeded {
			needed = append(needed, entered[i])
		} else {
			v.bounds = [2]bound[N]{}
			droppedTight = droppedTight || excess == 0
		}
	}
	return needed, droppedTight
}

// copyOf returns an expression of another solver in variables of this one.
func (s *solver[N]) copyOf(a linear[N], copies map[*variable[N]]*variable[N]) linear[N] {
	terms := slices.Clone(a.terms)
	for i, t := range terms {
		if copies[t.variable] == nil {
			copies[t.variable] = s.newVariable(0)
		}
		terms[i].variable = copies[t.variable]
	}
	return collect(a.constant, terms)
}

// excess is positive if a can go past the limit of an inequality with 0, is 0 if it
// can just get there, and is negative if it stays clear.
func (s *solver[N]) excess(a linear[N], r relation) int {
	defer s.undo(s.mark())
	d := constraint[N]{a, r}.sideFor(s.one)
	limit, isBounded := s.optimize(s.standIn(a), d)
	if !isBounded {
		return 1
	}
	return limit.Sign() * d.sign()
}
