package clpqr

// Adding a constraint to the tableau. It may leave values outside their bounds,
// for repair to bring back.

import "math"

// relation is the set of signs that an expression may have.
type relation uint8

const (
	less relation = 1 << iota
	equal
	greater
)

func (r relation) holdsFor(sign int) bool { return r>>(sign+1)&1 != 0 }

// through returns the relation that holds after multiplying by a number of some sign.
func (r relation) through(sign int) relation {
	if sign < 0 {
		return r&equal | (r&less)<<2 | (r&greater)>>2
	}
	return r
}

// impose relates a to 0, and reports whether there is still a solution. An
// equation is solved for subject, if that is not nil and costs nothing.
func (s *solver[N]) impose(a linear[N], r relation, subject *variable[N]) bool {
	if r == equal || len(a.terms) != 1 || a.terms[0].variable.isFixed() {
		a = a.expanded()
	}
	switch {
	case a.isConstant():
		return r.holdsFor(a.constant.Sign())
	case r == equal:
		v := s.unknownOf(a, subject)
		s.define(v, a.solvedFor(v))
	case len(a.terms) == 1:
		k := a.terms[0].coefficient
		s.restrict(a.terms[0].variable, r.through(k.Sign()), a.constant.Quo(k).Neg())
	default:
		s.restrict(s.standIn(linear[N]{terms: a.terms, denominator: a.denominator}), r, a.unscaled(a.constant.Neg()))
	}
	return s.repair()
}

// relate is impose for a variable and a number.
func (s *solver[N]) relate(v *variable[N], r relation, limit N) bool {
	return s.impose(linear[N]{constant: limit.Neg(), terms: s.alone(v).terms}, r, nil)
}

// unknownOf chooses the variable to solve an equation for. It prefers one that
// has no bound and is in few rows, and then one that needs no division.
func (s *solver[N]) unknownOf(a linear[N], subject *variable[N]) *variable[N] {
	var best *variable[N]
	least, smallest := math.MaxInt, s.smallestPivot(a.terms)
	for _, t := range a.terms {
		v := t.variable
		if v == subject && v.uses == 0 && !v.isBounded() {
			return v
		}
		cost, size := 2*pivotCost(v), magnitude(t.coefficient)
		if size.Cmp(s.one) != 0 {
			cost++
		}
		if cost <= least && (s.isExact || size.Float() >= smallest) {
			best, least = v, cost
		}
	}
	return best
}

// pivotCost ranks the parameters that might become basic. One that has no bound
// will never have to change back.
func pivotCost[N number[N]](v *variable[N]) int {
	const boundCost = 1 << 30
	if v.isBounded() {
		return boundCost + v.uses
	}
	return v.uses
}

// smallestPivot returns the size below which a coefficient would magnify rounding errors.
func (s *solver[N]) smallestPivot(terms []term[N]) (size float64) {
	if s.isExact {
		return 0
	}
	// A long equation comes of many pivots, whose errors multiply. A short one may
	// as well be solved as it was written.
	const longEquation = 8
	share := 1e-3
	if len(terms) >= longEquation {
		share = 0.25
	}
	for _, t := range terms {
		size = max(size, share*math.Abs(finite(s.Machine, t.coefficient.Float())))
	}
	return size
}

// define adds the equation that the parameter v equals a row.
func (s *solver[N]) define(v *variable[N], row linear[N]) {
	if v.uses > 0 || v.isBounded() {
		s.move(v, row.value())
	}
	s.suspect(v)
	s.eliminate(v, row)
}

// restrict adds an inequality or a disequation between v and a number.
func (s *solver[N]) restrict(v *variable[N], r relation, limit N) {
	s.touch(v, changedBounds)
	if r == less|greater {
		v.excluded = append(v.excluded, limit)
		return
	}
	d, isStrict := lower, r&equal == 0
	if r&less != 0 {
		d = upper
	}
	if old := v.bounds[d]; old.isSet {
		if looser := limit.Cmp(old.limit) * d.sign(); looser > 0 || looser == 0 && !isStrict {
			return
		}
	}
	if v.isBasic && !v.isBounded() {
		s.setValue(v, v.row.value())
	}
	v.bounds[d] = bound[N]{limit, true, isStrict}
	switch other := v.bounds[d.opposite()]; {
	case other.isSet && other.limit.Cmp(limit)*d.sign() >= 0:
		// The bounds meet or cross, and fixing v finds out which.
		s.failed = s.failed || !s.relate(v, equal, limit)
	case v.isBasic:
		s.suspect(v)
	case s.beyond(v, d) > 0:
		s.move(v, s.edge(v, d))
	}
}

// edge returns the value just inside one of v's bounds.
func (s *solver[N]) edge(v *variable[N], d side) nudged[N] {
	if d == upper {
		return nudged[N]{v.bounds[d].limit, s.one.Neg()}
	}
	return nudged[N]{v.bounds[d].limit, s.one}
}

// beyond is positive if v is past an edge, 0 if it is there, and negative if it has room.
func (s *solver[N]) beyond(v *variable[N], d side) int {
	if !v.bounds[d].isSet {
		return -1
	}
	return v.value.compare(s.edge(v, d)) * d.sign()
}

// fixAll fixes each parameter of a row, which is at an edge, to that bound.
func (s *solver[N]) fixAll(row linear[N]) {
	var users []term[N]
	for _, t := range row.terms {
		s.move(t.variable, nudged[N]{standard: t.variable.value.standard})
		users = append(users, s.column(t.variable)...)
		s.setRow(t.variable, linear[N]{constant: t.variable.value.standard})
	}
	// Each row is rewritten once, however many of them it mentions.
	s.visits++
	for _, t := range users {
		if t.variable.visit != s.visits {
			t.variable.visit = s.visits
			s.setRow(t.variable, t.variable.row.expanded())
		}
	}
}
