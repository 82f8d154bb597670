package clpb

// From a formula to its node. A part that is shared is built once.

import (
	"cmp"
	"slices"

	"gprolog/engine"
)

var (
	functorAnd, functorXor = engine.StaticFunctor("*", 2), engine.StaticFunctor("#", 2)
	functorOr, functorNot  = engine.StaticFunctor("+", 2), engine.StaticFunctor("~", 1)
	functorAll, functorAny = engine.StaticFunctor("*", 1), engine.StaticFunctor("+", 1)
	functorSame            = engine.StaticFunctor("=:=", 2)
	functorDifferent       = engine.StaticFunctor(`=\=`, 2)
	functorExists          = engine.StaticFunctor("^", 2)
	functorCard            = engine.StaticFunctor("card", 2)
	functorVariable        = engine.StaticFunctor("v", 1)
	functorRange           = engine.StaticFunctor("-", 2)
)

var connectives = map[engine.Functor]func(b *builder, p, q ref) ref{
	functorXor:                    (*builder).xor,
	functorDifferent:              (*builder).xor,
	functorSame:                   func(b *builder, p, q ref) ref { return b.choose(p, q, b.not(q)) },
	engine.StaticFunctor("=<", 2): func(b *builder, p, q ref) ref { return b.choose(p, q, truth) },
	engine.StaticFunctor(">=", 2): func(b *builder, p, q ref) ref { return b.choose(q, p, truth) },
	engine.StaticFunctor("<", 2):  func(b *builder, p, q ref) ref { return b.choose(p, falsity, q) },
	engine.StaticFunctor(">", 2):  func(b *builder, p, q ref) ref { return b.choose(q, falsity, p) },
}

// manyNodes is how many there must be before it pays to drop the unused ones.
const manyNodes = 1 << 16

// conjoin returns f and a formula. It takes the factors of a product one by one,
// so that f prunes each, and between them it may forget all other nodes.
func (s *solver) conjoin(f ref, formula engine.Cell) ref {
	seen, limit := map[engine.Cell]bool{}, max(manyNodes, 4*len(s.nodes))
	for pending := []engine.Cell{formula}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if seen[next] {
			continue
		}
		seen[next] = true
		if functor := s.FunctorOf(next); functor == functorAnd || functor == functorAll {
			if factors := s.operands(next); slices.ContainsFunc(factors, engine.Cell.IsCompound) {
				slices.Reverse(factors)
				pending = append(pending, factors...)
				continue
			}
		}
		f = s.and(f, s.build(next))
		if len(s.nodes) > limit {
			f = s.keepOnly(f)
			limit = max(manyNodes, 4*len(s.nodes))
		}
	}
	return f
}

// build returns the node of a formula whose variables have been included.
func (s *solver) build(formula engine.Cell) ref {
	type job struct {
		formula engine.Cell
		// count is the number of its operands, once they have been built, or else -1.
		count int
	}
	var values []ref
	built := map[engine.Cell]ref{}
	for jobs := []job{{formula, -1}}; len(jobs) > 0; {
		next := jobs[len(jobs)-1]
		jobs = jobs[:len(jobs)-1]
		s.Poll()
		value, isBuilt := built[next.formula]
		switch c := s.unwrapped(next.formula); {
		case isBuilt:
		case isBit(c):
			value = ref(c.SmallInt())
		case c.IsVar() || c.IsAtom() && c != engine.Nil:
			value = s.variable(s.levelOf(c))
		case next.count >= 0:
			first := len(values) - next.count
			value, values = s.combine(c, values[first:]), values[:first]
			built[c] = value
		default:
			operands := s.operands(c)
			jobs = append(jobs, job{c, len(operands)})
			for _, operand := range slices.Backward(operands) {
				jobs = append(jobs, job{operand, -1})
			}
			continue
		}
		values = append(values, value)
	}
	return values[0]
}

// unwrapped returns X for v(X), which says that X can only become 0 or 1, and any other formula as it is.
func (s *solver) unwrapped(formula engine.Cell) engine.Cell {
	if formula.IsVar() && s.isMonotonic {
		s.RaiseWithMessage(s.Atom("instantiation_error"), "while the flag clpb_monotonic is true, write a variable as v(X)")
	}
	if s.FunctorOf(formula) != functorVariable {
		return formula
	}
	inside := s.ArgOf(formula, 0)
	if !inside.IsVar() && !isBit(inside) {
		s.DomainError("clpb_expr", formula)
	}
	return inside
}

// operands returns the formulas within a formula.
func (s *solver) operands(formula engine.Cell) []engine.Cell {
	switch f := s.FunctorOf(formula); {
	case f == functorAnd || f == functorOr:
		// A + B + C is taken as +([A, B, C]).
		var operands []engine.Cell
		for ; s.FunctorOf(formula) == f; formula = s.ArgOf(formula, 0) {
			operands = append(operands, s.ArgOf(formula, 1))
		}
		operands = append(operands, formula)
		slices.Reverse(operands)
		return operands
	case connectives[f] != nil || f == functorNot:
		return s.AppendArgs(nil, formula)
	case f == functorAll || f == functorAny || f == functorCard:
		return s.MustList(s.ArgOf(formula, f.Arity()-1))
	case f != functorExists || !s.ArgOf(formula, 0).IsVar():
		s.DomainError("clpb_expr", formula)
	}
	return []engine.Cell{s.ArgOf(formula, 1)}
}

func (s *solver) combine(formula engine.Cell, operands []ref) ref {
	switch f := s.FunctorOf(formula); f {
	case functorNot:
		return s.not(operands[0])
	case functorExists:
		return s.without(operands[0], s.levelOf(s.ArgOf(formula, 0)))
	case functorAll, functorAnd:
		return s.joinAll(operands, truth, s.and)
	case functorAny, functorOr:
		return s.joinAll(operands, falsity, s.or)
	case functorCard:
		return s.cardinality(s.counts(s.ArgOf(formula, 0), len(operands)), operands)
	default:
		return connectives[f](&s.builder, operands[0], operands[1])
	}
}

// lowestFirst orders operands so that each is put on top of the ones before it,
// which then need no copying.
func (b *builder) lowestFirst(operands []ref) []ref {
	slices.SortStableFunc(operands, func(f, g ref) int { return cmp.Compare(b.nodes[g].level(), b.nodes[f].level()) })
	return operands
}

func (b *builder) joinAll(operands []ref, all ref, join func(f, g ref) ref) ref {
	for _, f := range b.lowestFirst(operands) {
		all = join(f, all)
	}
	return all
}

// counts returns, for each number from 0 to most, whether a list of integers and ranges allows it.
func (s *solver) counts(list engine.Cell, most int) []ref {
	allowed := make([]ref, most+1)
	for _, c := range s.MustList(list) {
		low, high := c, c
		if s.FunctorOf(c) == functorRange {
			low, high = s.ArgOf(c, 0), s.ArgOf(c, 1)
		}
		for n, last := max(s.MustInt(low), 0), min(s.MustInt(high), most); n <= last; n++ {
			allowed[n] = truth
		}
	}
	return allowed
}

// cardinality returns whether the number of true operands is allowed. At each
// step, rest[n] is that for the operands so far, if n of the others are true.
func (b *builder) cardinality(rest, operands []ref) ref {
	// From some count on the outcome is the same, and no operand changes it.
	steady := len(operands)
	for steady > 0 && rest[steady-1] == rest[steady] {
		steady--
	}
	for i, f := range b.lowestFirst(operands) {
		b.Poll()
		for n := range min(steady, len(operands)-i) {
			rest[n] = b.choose(f, rest[n+1], rest[n])
		}
	}
	return rest[0]
}
