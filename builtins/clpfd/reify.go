package clpfd

// Reification: each part of a formula gets a truth value, which is 0, 1 or a
// variable that can be either.

import (
	"math/bits"

	"gprolog/engine"
)

// formula is a constraint that is still to be posted.
type formula struct{ constraint, truth engine.Cell }

// truthTable has the value of a connective for P and Q in bit 2*P+Q.
type truthTable int

const (
	tableAnd        truthTable = 0b1000
	tableOr         truthTable = 0b1110
	tableXor        truthTable = 0b0110
	tableEquivalent truthTable = 0b1001
	tableImplies    truthTable = 0b1011
	tableImpliedBy  truthTable = 0b1101
)

var (
	functorAnd        = engine.StaticFunctor(`#/\`, 2)
	functorOr         = engine.StaticFunctor(`#\/`, 2)
	functorNot        = engine.StaticFunctor(`#\`, 1)
	functorImplies    = engine.StaticFunctor("#==>", 2)
	functorEquivalent = engine.StaticFunctor("#<==>", 2)
	functorIn         = engine.StaticFunctor("in", 2)
	functorInSet      = engine.StaticFunctor("in_set", 2)
	functorTuplesIn   = engine.StaticFunctor("tuples_in", 2)

	// connectives is indexed by truth table.
	connectives = [16]engine.Functor{
		tableAnd: functorAnd, tableOr: functorOr, tableXor: engine.StaticFunctor(`#\`, 2),
		tableEquivalent: functorEquivalent, tableImplies: functorImplies, tableImpliedBy: engine.StaticFunctor("#<==", 2),
	}
)

func connectiveOf(f engine.Functor) (truthTable, bool) {
	for table, functor := range connectives {
		if functor == f && f != 0 {
			return truthTable(table), true
		}
	}
	return 0, false
}

func truthValue(holds bool) integer {
	if holds {
		return 1
	}
	return 0
}

var truthValues = bitset(0b11)

func (s *solver) newTruth() engine.Cell {
	return s.asTruth(s.NewVar())
}

// asTruth gives a truth value its domain, if it is a variable without attributes.
// That is left until now, since many are known as soon as their constraint is posted.
func (s *solver) asTruth(truth engine.Cell) engine.Cell {
	if truth.IsVar() && s.Attributes(truth) == engine.Nil {
		truth, _ = s.newRecord(truth, truthValues)
	}
	return truth
}

// truthOf returns the truth value of a constraint, which impose will post.
func (s *solver) truthOf(constraint engine.Cell) engine.Cell {
	truth := constraint
	if !constraint.IsVar() && constraint != zero && constraint != one {
		truth = s.newTruth()
	}
	s.formulas = append(s.formulas, formula{constraint, truth})
	return truth
}

// impose posts a formula that must hold.
func (s *solver) impose(constraint engine.Cell) bool {
	return s.require(constraint, one) && s.postFormulas(constraint)
}

// postFormulas posts what is left of a constraint.
func (s *solver) postFormulas(constraint engine.Cell) bool {
	for count := 1; len(s.formulas) > 0; count++ {
		s.checkLength(constraint, count, 0)
		if next := pop(&s.formulas); !s.reify(s.Deref(next.constraint), s.Deref(next.truth)) {
			return false
		}
	}
	return true
}

func (s *solver) require(constraint, truth engine.Cell) bool {
	s.formulas = append(s.formulas, formula{constraint, truth})
	return true
}

func (s *solver) reify(constraint, truth engine.Cell) bool {
	if constraint.IsVar() || constraint == zero || constraint == one {
		return s.restrictTo(constraint, truthValues) && s.equate(constraint, truth)
	}
	f := s.FunctorOf(constraint)
	if c, ok := comparisonOf(f); ok {
		return s.postComparison(c, s.ArgOf(constraint, 0), s.ArgOf(constraint, 1), truth)
	}
	if table, ok := connectiveOf(f); ok {
		return s.reifyConnective(table, constraint, truth)
	}
	switch f {
	case functorNot:
		if truth.IsVar() {
			return s.postConnective(tableXor, s.truthOf(s.ArgOf(constraint, 0)), one, truth)
		}
		return s.require(s.ArgOf(constraint, 0), s.cell(1-s.integerOf(truth)))
	case functorIn, functorInSet:
		x, d := s.mustBeOperand(s.ArgOf(constraint, 0)), s.newDomain(s.parseSet(s.ArgOf(constraint, 1)))
		return s.start(s.newPropagator(kindMember, x, engine.Cell(d), truth), onDomain, x, truth)
	case functorTuplesIn:
		return s.require(s.tuplesFormula(s.ArgOf(constraint, 0), s.ArgOf(constraint, 1)), truth)
	case functorIntegerOf, functorQuery:
		return s.require(s.mustBeOperand(s.ArgOf(constraint, 0)), truth)
	}
	return s.DomainError("clpfd_reifiable_expression", constraint)
}

func (s *solver) reifyConnective(table truthTable, constraint, truth engine.Cell) bool {
	left, right := s.ArgOf(constraint, 0), s.ArgOf(constraint, 1)
	switch {
	case table == tableAnd && truth == one, table == tableOr && truth == zero:
		return s.require(right, truth) && s.require(left, truth)
	case table == tableEquivalent && truth == one:
		if right.IsCompound() {
			left, right = right, left
		}
		if c, ok := comparisonOf(s.FunctorOf(left)); ok && right.IsVar() {
			return (s.Attributes(right) == engine.Nil || s.restrictTo(right, truthValues)) &&
				s.postComparison(c, s.ArgOf(left, 0), s.ArgOf(left, 1), s.Deref(right))
		}
		// The right side is posted first, so it is a truth value by the time that the left uses it.
		s.require(left, one)
		at := len(s.formulas) - 1
		shared := s.truthOf(right)
		s.formulas[at].truth = shared
		return true
	case table == tableOr && truth == one:
		if x, values, ok := s.asDomain(constraint); ok {
			return s.restrict(x, values)
		}
	}
	return s.postConnective(table, s.truthOf(left), s.truthOf(right), truth)
}

// asDomain recognises a disjunction that lists the values of one variable,
// such as X #= 1 #\/ X in 4..6.
func (s *solver) asDomain(disjunction engine.Cell) (x engine.Cell, values set, ok bool) {
	parts := append(make([]engine.Cell, 0, 8), disjunction)
	for count := 1; len(parts) > 0; count++ {
		s.checkLength(disjunction, count, len(values))
		part := pop(&parts)
		f := s.FunctorOf(part)
		if f != functorOr && f != functorEqual && f != functorIn {
			return x, nil, false
		}
		left, right := s.ArgOf(part, 0), s.ArgOf(part, 1)
		if f == functorOr {
			parts = append(parts, left, right)
			continue
		}
		if f == functorEqual && right.IsVar() {
			left, right = right, left
		}
		if !left.IsVar() || ok && left != x || f == functorEqual && !s.IsInteger(right) {
			return x, nil, false
		}
		x, values, ok = left, append(values, s.parseSet(right)...), true
	}
	return x, s.normalize(values), true
}

// tuplesFormula spells tuples_in/2 out: each tuple equals one of the rows.
func (s *solver) tuplesFormula(tuples, relation engine.Cell) engine.Cell {
	join := func(connective engine.Functor, identity, left, right engine.Cell) engine.Cell {
		if left == identity {
			return right
		}
		return s.Compound(connective, left, right)
	}
	all := one
	rows := s.mustBeRows(relation)
	for _, tuple := range s.MustList(tuples) {
		some, variables := zero, s.mustBeOperands(tuple)
		for _, row := range rows {
			if values := s.MustList(row); len(values) == len(variables) {
				same := one
				for i, x := range variables {
					same = join(functorAnd, one, same, s.Compound(functorEqual, x, values[i]))
				}
				some = join(functorOr, zero, some, same)
			}
		}
		all = join(functorAnd, one, all, some)
	}
	return all
}

func (s *solver) postConnective(table truthTable, left, right, truth engine.Cell) bool {
	return s.start(s.newPropagator(kindConnective, left, right, truth, engine.SmallInt(int(table))), onValue, left, right, truth)
}

// enforceConnective keeps the values that occur in a row of the truth table
// that is still possible.
func (s *solver) enforceConnective(p propagator) bool {
	cells := [3]engine.Cell{s.fields.Deref(s.field(p, 0)), s.fields.Deref(s.field(p, 1)), s.fields.Deref(s.field(p, 2))}
	// For each cell, the rows in which it is 1.
	columns := [3]uint8{0b1100, 0b1010, uint8(s.field(p, 3).SmallInt())}
	rows := uint8(0b1111)
	for i, x := range cells {
		switch next := (i + 1) % 3; {
		case x == one:
			rows &= columns[i]
		case x == zero:
			rows &^= columns[i]
		case !x.IsVar():
			return false
		case x == cells[next]:
			rows &^= columns[i] ^ columns[next]
		}
	}
	open := 0
	for i, x := range cells {
		if ones := rows & columns[i]; ones != 0 && ones != rows {
			open++
		} else if rows == 0 || x.IsVar() && !s.assign(x, truthValue(ones != 0)) {
			return false
		}
	}
	return bits.OnesCount8(rows) < 1<<open || s.retire(p)
}

func (s *solver) enforceMember(p propagator) bool {
	x, d, truth := s.operand(p, 0), domain(s.operand(p, 1)), s.operand(p, 2)
	switch {
	case truth == zero:
		return s.retire(p) && s.restrict(x, s.complement(s.appendSet(nil, d)))
	case !truth.IsVar():
		return s.retire(p) && s.restrictTo(x, d)
	}
	values := s.domainOf(x)
	shared := s.common(values, d)
	return shared != values && shared != emptyDomain || s.retire(p) && s.assign(truth, truthValue(shared == values))
}
