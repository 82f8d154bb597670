package clpfd

// Residual goals: the constraints that are left on a variable, written as goals
// that would post them again.

import (
	"iter"

	"gprolog/engine"
)

// shown is the state of a propagator whose goal has been given, so that it is
// given for only one of its variables. copy_term/3 backtracks over the mark.
// The numbers of runs start above it.
var shown = engine.SmallInt(1)

// pending yields the propagators in a record that still have work to do.
func (s *solver) pending(record engine.Cell) iter.Seq[propagator] {
	return func(yield func(propagator) bool) {
		for event := onValue; event <= onDomain; event++ {
			for p := range s.ungrouped(s.ArgOf(record, event)) {
				listedTwice := event == onValue && s.kind(p) >= kindAllDistinct
				if !listedTwice && !s.isSpent(p) && !yield(p) {
					return
				}
			}
		}
	}
}

func (s *solver) residualGoals(x engine.Cell) []engine.Cell {
	if !x.IsVar() {
		return nil
	}
	_, record := s.constrain(x)
	values := s.setOf(x)
	goals := []engine.Cell{s.Compound(functorIn, x, s.setTerm(values))}
	constrained := false
	for p := range s.pending(record) {
		if s.kind(p) == kindNotEqual && s.common(s.domainOf(s.operand(p, 0)), s.image(s.operand(p, 1), 1, s.constant(p, 2))) == emptyDomain {
			continue
		}
		constrained = true
		if s.state(p) != shown {
			s.SetArg(engine.Cell(p), 0, shown)
			goals = append(goals, s.goal(p))
		}
	}
	if constrained && values[0] == everything {
		goals = goals[1:]
	}
	for i, goal := range goals {
		goals[i] = s.Compound(engine.FunctorQualified, atomClpfd, goal)
	}
	return goals
}

// goal returns the constraint that p enforces.
func (s *solver) goal(p propagator) engine.Cell {
	operands := s.allOperands(p)
	pair := func(sign integer, r relation) engine.Cell {
		summands := []summand{{coefficient: -sign, variable: operands[1]}, {coefficient: 1, variable: operands[0]}}
		return s.linearGoal(linear{summands, r, s.integerOf(operands[2])})
	}
	switch s.kind(p) {
	case kindNotEqual:
		return pair(1, notEqual)
	case kindDistance:
		return s.Compound(functorNotEqual, s.Compound(functorAbs, s.Compound(functorMinus, operands[:2]...)), operands[2])
	case kindOffset:
		return pair(s.integerOf(operands[3]), equal)
	case kindLinear, kindSum, kindEquality, kindOrder:
		goal := s.linearGoal(s.loadLinear(p))
		if !operands[linearTruth].IsVar() {
			return goal
		}
		return s.reifiedGoal(goal, operands[linearTruth])
	case kindFunction, kindProduct, kindSquare:
		return s.functionGoal(operands)
	case kindConnective:
		return s.reifiedGoal(s.Compound(connectives[s.integerOf(operands[3])], operands[:2]...), operands[2])
	case kindMember:
		return s.reifiedGoal(s.Compound(functorIn, operands[0], s.setTerm(s.appendSet(nil, domain(operands[1])))), operands[2])
	case kindCompare:
		return s.Term("zcompare", operands...)
	case kindLexical:
		return s.Term("lex_chain", s.List(operands...))
	case kindAllDifferent:
		return s.Term("all_different", s.List(operands...))
	case kindElement:
		return s.Term("element", operands[0], s.List(operands[2:]...), operands[1])
	case kindTable:
		return s.Compound(functorTuplesIn, s.List(operands[0]), operands[1])
	case kindAllDistinct:
		return s.Term("all_distinct", s.List(operands...))
	case kindCircuit:
		return s.Term("circuit", s.List(operands...))
	case kindCardinality:
		return s.Term("global_cardinality", operands...)
	default:
		return s.Term("cumulative", operands[0], s.List(s.Term("limit", operands[1])))
	}
}

func (s *solver) reifiedGoal(goal, truth engine.Cell) engine.Cell {
	if truth == one {
		return goal
	}
	return s.Compound(functorEquivalent, goal, truth)
}

func (s *solver) functionGoal(operands []engine.Cell) engine.Cell {
	op, defined := operator(s.integerOf(operands[3])), operands[4]
	left, right := s.Compound(functions[op], operands[:functions[op].Arity()]...), operands[2]
	if op > opPower {
		left, right = right, left
	}
	goal := s.Compound(functorEqual, left, right)
	if defined != one {
		return s.Compound(functorImplies, defined, goal)
	}
	return goal
}

// linearGoal puts each summand on the side where its coefficient is positive.
// The details follow SWI-Prolog, whose answers course notes show.
func (s *solver) linearGoal(l linear) engine.Cell {
	var left, right []engine.Cell
	for _, t := range l.summands {
		part := t.variable
		if t.coefficient.abs() != 1 {
			part = s.Compound(functorTimes, s.cell(t.coefficient.abs()), part)
		}
		if t.coefficient > 0 {
			left = append(left, part)
		} else {
			right = append(right, part)
		}
	}
	f := [...]engine.Functor{equal: functorEqual, notEqual: functorNotEqual, atMost: functorAtMost}[l.relation]
	if len(left) == 0 || l.relation == atMost && l.constant == 0 && len(left) == 1 && len(right) == 1 {
		left, right, l.constant = right, left, -l.constant
		if l.relation == atMost {
			f = functorAtLeast
		}
	}
	if l.constant < 0 && l.relation != atMost && len(right) > 0 {
		left = append(left, s.cell(-l.constant))
	} else if l.constant != 0 {
		right = append(right, s.cell(l.constant))
	}
	isOneOperation := len(right) == 1 && right[0].IsCompound() || len(right) == 2 && !right[0].IsCompound()
	if l.relation == equal && len(left) == 1 && left[0].IsVar() && isOneOperation {
		left, right = right, left
	}
	return s.Compound(f, s.sumTerm(left), s.sumTerm(right))
}

func (s *solver) sumTerm(parts []engine.Cell) engine.Cell {
	if len(parts) == 0 {
		return zero
	}
	sum := parts[0]
	for _, part := range parts[1:] {
		sum = s.Compound(functorPlus, sum, part)
	}
	return sum
}
