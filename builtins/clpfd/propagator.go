package clpfd

// A propagator is a term '$propagator'(State, Kind, Operand...). To add a kind,
// list it here, give it a case in enforce, and one in goal (residual.go).
// It must fail when all its variables are bound and the constraint is false.

import "gprolog/engine"

type propagator engine.Cell

type kind int

// The kinds of propagator, with their operands. Up to kindSquare, and for all_different/1
// and its like, X, Y, Z and each variable are handles; Truth and Defined never are.
const (
	kindNotEqual     kind = iota // X, Y, C: X #\= Y+C
	kindDistance                 // X, Y, C: abs(X-Y) #\= C
	kindGroup                    // X, Y, and see apart.go
	kindOffset                   // X, Y, C, Sign: X #= Sign*Y+C
	kindLinear                   // Truth, Relation, Constant, then each Coefficient and Variable
	kindSum                      // kindLinear with modest coefficients: an inequality, or an equation that must hold
	kindEquality                 // the same: a reified equation or disequation of X and C or Y+C
	kindOrder                    // the same: X #=< Y+C
	kindFunction                 // X, Y, Z, Operator, Defined: Defined #==> Operator(X, Y) #= Z
	kindProduct                  // kindFunction for X*Y
	kindSquare                   // kindFunction for X^2
	kindConnective               // P, Q, Truth, Table
	kindMember                   // X, Domain, Truth
	kindCompare                  // Order, X, Y
	kindLexical                  // Xs, Ys
	kindAllDifferent             // each variable
	kindElement                  // Index, Value, then each element
	kindTable                    // Tuple, Rows
	kindAllDistinct              // each variable
	kindCircuit                  // each variable
	kindCardinality              // Variables, Pairs
	kindCumulative               // Tasks, Limit

	// Costly propagators wait until the cheap ones have done all they can.
	firstCostlyKind = kindElement
)

func (k kind) isLinear() bool { return kindLinear <= k && k <= kindOrder }

// A propagator's state is one of these, or the number of the run in which it was
// queued. So it can be queued if its state is less than the number of this run.
// Only death is undone by backtracking.
var idle, dead = engine.SmallInt(0), engine.SmallInt(1 << 59)

var atomPropagator = engine.StaticAtom("$propagator")

const firstOperand = 2

// newPropagator makes a propagator that watches nothing yet.
func (s *solver) newPropagator(k kind, operands ...engine.Cell) propagator {
	p := s.blankPropagator(k, len(operands))
	for i, operand := range operands {
		s.fill(p, i, operand)
	}
	return p
}

// blankPropagator is newPropagator for a caller that will fill in every operand.
func (s *solver) blankPropagator(k kind, operandCount int) propagator {
	p := s.NewStructure(engine.NewFunctor(atomPropagator, firstOperand+operandCount))
	s.fields.Overwrite(p, 0, idle)
	s.fields.Overwrite(p, 1, engine.SmallInt(int(k)))
	return propagator(p)
}

func (s *solver) fill(p propagator, i int, operand engine.Cell) {
	s.fields.Overwrite(engine.Cell(p), firstOperand+i, operand)
}

// start schedules a new propagator, and makes it watch variables for an event.
func (s *solver) start(p propagator, event int, variables ...engine.Cell) bool {
	s.watch(p, event, variables...)
	s.schedule(p)
	return true
}

func (s *solver) state(p propagator) engine.Cell { return s.fields.Get(engine.Cell(p), 0) }
func (s *solver) kind(p propagator) kind         { return kind(s.fields.Get(engine.Cell(p), 1).SmallInt()) }
func (s *solver) isDead(p propagator) bool       { return s.state(p) == dead }

func (s *solver) mark(p propagator, state engine.Cell) { s.fields.Overwrite(engine.Cell(p), 0, state) }

// retire ends a propagator that has no more to say. It returns true.
func (s *solver) retire(p propagator) bool {
	s.SetField(engine.Cell(p), 0, dead)
	return true
}

// field is operand without following a handle or a variable.
func (s *solver) field(p propagator, i int) engine.Cell {
	return s.fields.Get(engine.Cell(p), firstOperand+i)
}

func (s *solver) handle(p propagator, i int) handle { return handle(s.field(p, i)) }

func (s *solver) operand(p propagator, i int) engine.Cell {
	c := s.field(p, i)
	if s.fields.Is(c, functorHandle) {
		return s.variableAt(handle(c))
	}
	return s.fields.Deref(c)
}

func (s *solver) constant(p propagator, i int) integer { return s.integerOf(s.field(p, i)) }

func (s *solver) setOperand(p propagator, i int, c engine.Cell) {
	s.SetField(engine.Cell(p), firstOperand+i, c)
}

func (s *solver) replaceHandle(p propagator, old, next handle) {
	for i := range s.operandCount(p) {
		if s.handle(p, i) == old {
			s.setOperand(p, i, engine.Cell(next))
		}
	}
}

func (s *solver) operandCount(p propagator) int {
	return s.fields.Arity(engine.Cell(p)) - firstOperand
}

func (s *solver) allOperands(p propagator) []engine.Cell {
	operands := make([]engine.Cell, s.operandCount(p))
	for i := range operands {
		operands[i] = s.operand(p, i)
	}
	return operands
}

// isSpent reports whether p has no more to do. The commonest kinds are never
// retired, since that would cost more than running them again.
func (s *solver) isSpent(p propagator) bool {
	return s.isDead(p) || s.kind(p) <= kindGroup && (!s.operand(p, 0).IsVar() || !s.operand(p, 1).IsVar())
}

// isIdempotent reports whether running p twice does no more than running it once.
func (s *solver) isIdempotent(p propagator) bool {
	k := s.kind(p)
	return k == kindOffset || k == kindAllDistinct || k.isLinear() && relation(s.constant(p, linearRelation)) == atMost
}

// enforce runs a propagator.
func (s *solver) enforce(p propagator) bool {
	switch s.kind(p) {
	case kindNotEqual, kindDistance:
		return s.enforceApart(p)
	case kindOffset:
		return s.enforceOffset(p)
	case kindLinear, kindSum, kindEquality, kindOrder:
		return s.enforceLinear(p)
	case kindFunction, kindProduct, kindSquare:
		return s.enforceFunction(p)
	case kindConnective:
		return s.enforceConnective(p)
	case kindMember:
		return s.enforceMember(p)
	case kindCompare:
		return s.enforceCompare(p)
	case kindLexical:
		return s.enforceLexical(p)
	case kindAllDifferent:
		return true // deliver does it all
	case kindElement:
		return s.enforceElement(p)
	case kindTable:
		return s.enforceTable(p)
	case kindAllDistinct:
		return s.enforceDistinct(p)
	case kindCircuit:
		return s.enforceCircuit(p)
	case kindCardinality:
		return s.enforceCardinality(p)
	default:
		return s.enforceCumulative(p)
	}
}

func (s *solver) mentionsTwice(p propagator, x engine.Cell) bool {
	count := 0
	for i := range s.operandCount(p) {
		if s.operand(p, i) == x {
			count++
		}
	}
	return count > 1
}

// simplify makes the most of two of p's variables having become one: X #< X is
// false, and X+X #= 4 has one solution.
func (s *solver) simplify(p propagator) bool {
	switch s.kind(p) {
	case kindNotEqual, kindDistance, kindOffset, kindLinear, kindSum, kindEquality, kindOrder:
		return s.retire(p) && s.impose(s.goal(p))
	case kindAllDifferent, kindAllDistinct, kindCircuit:
		return false
	default:
		return true
	}
}
