package clpb

// The predicates of library(clpb) that are written in Go. The library file documents them.

import (
	"cmp"
	"slices"

	"gprolog/engine"
	"gprolog/system/attribute"
	"gprolog/system/catalog"
	"gprolog/term/fraction"
)

// Sections holds what the library calls as it loads, so that a program that does
// not use it pays nothing.
var Sections = []catalog.Section{{Title: "Constraints", Builtins: []engine.Builtin{{Head: "$install_clpb", Run: install}}}}

func install(c *engine.Call) bool {
	s := &solver{builder: builder{Machine: c.Machine}, atomIndexes: map[string]int{}}
	for _, b := range []engine.Builtin{
		{Head: "sat(+Formula)", Run: s.sat},
		{Head: "taut(+Formula, ?Truth)", Run: s.taut},
		{Head: "sat_count(+Formula, ?Count)", Run: s.satCount},

		// The rest are private to the library.
		{Head: "$labeling_order(+Variables, -Ordered)", Run: s.labelingOrder},
		{Head: "maximum(+Weights, +Variables, ?Maximum)", Run: s.maximum},
		{Head: "attr_unify_hook(+Record, ?Value)", Run: s.wake},
		{Head: "attribute_goals(?Variable, -Goals, ?Rest)", Run: s.attributeGoals},
	} {
		name, run := b.Indicator(), b.Run
		b.Run = func(c *engine.Call) bool {
			s.begin()
			return run(c)
		}
		c.DefineBuiltin(c.Predicate(c.Module(atomClpb), engine.NewFunctor(c.Atom(name.Name), name.Arity)), &b)
	}
	return true
}

func (s *solver) sat(c *engine.Call) bool {
	s.includeFormula(c.Arg(0))
	return s.save(s.conjoin(s.load(), c.Arg(0)))
}

func (s *solver) taut(c *engine.Call) bool {
	s.includeFormula(c.Arg(0))
	store, outcome := s.load(), one
	if both := s.and(store, s.build(c.Arg(0))); !s.isSatisfiable(both) {
		outcome = zero
	} else if both != store {
		return false
	}
	for _, v := range s.slots {
		if v.record == 0 {
			s.attach(v, engine.Nil)
		}
	}
	return c.UnifyArg(1, outcome)
}

func (s *solver) satCount(c *engine.Call) bool {
	s.includeFormula(c.Arg(0))
	f := s.conjoin(s.load(), c.Arg(0))
	variables := s.Variables(c.Arg(0))
	isCounted := make([]bool, len(s.slots))
	for _, v := range variables {
		isCounted[s.levelOf(v)] = true
	}
	if len(variables) < len(s.slots) {
		f = s.quantify(f, s.or, func(level int) bool { return !isCounted[level] && !s.slots[level].isAtom })
		f = s.quantify(f, s.and, func(level int) bool { return s.slots[level].isAtom })
	}
	d := s.extract(f)
	s.Reserve(len(d) * (4 + len(s.slots)/128)) // a count has a bit for each level below its node
	count := d.count(len(s.slots), s.Poll)
	return c.UnifyArg(1, s.BigInt(count.Rsh(count, uint(len(s.slots)-len(variables)))))
}

// bitsArg returns argument i, which must be a list of variables, 0s and 1s.
func bitsArg(c *engine.Call, i int) []engine.Cell {
	elements := c.ListArg(i)
	for _, element := range elements {
		if !element.IsVar() && !isBit(element) {
			c.DomainError("clpb_variable", element)
		}
	}
	return elements
}

// labelingOrder puts the unconstrained variables first, and the others from the
// top of their diagrams down, as SWI-Prolog does.
func (s *solver) labelingOrder(c *engine.Call) bool {
	index := func(v engine.Cell) int {
		if record := s.keyOf(v); record != v {
			return s.slotIn(record).index
		}
		return 0
	}
	variables := bitsArg(c, 0)
	slices.SortStableFunc(variables, func(a, b engine.Cell) int { return cmp.Compare(index(a), index(b)) })
	return c.UnifyArg(1, s.List(variables...))
}

func (s *solver) maximum(c *engine.Call) bool {
	given, variables := c.ListArg(0), bitsArg(c, 1)
	if len(given) != len(variables) {
		return false
	}
	s.includeAll(c.Arg(1))
	f := s.load()
	var settled fraction.Fraction
	weights := make([]fraction.Fraction, len(s.slots))
	for i, v := range variables {
		s.MustInt(given[i])
		if weight := s.BorrowRational(given[i]); v.IsVar() {
			weights[s.levelOf(v)] = weights[s.levelOf(v)].Add(weight)
		} else if v == one {
			settled = settled.Add(weight)
		}
	}
	return f != falsity && c.UnifyArg(2, s.Rational(settled.Add(s.extract(f).maximum(weights))))
}

// wake is called after a unification has bound the variable that had a record,
// to 0, 1, another variable or a formula.
func (s *solver) wake(c *engine.Call) bool {
	record, value := s.slotIn(c.Arg(0)).record, c.Arg(1)
	switch store := s.ArgOf(record, fieldStore); {
	case s.IsNumber(value) && !isBit(value):
		return attribute.Refuse(s.Machine, s.Term("domain_error", s.Atom("clpb_expr"), value), "so its value can only be 0 or 1")
	case isBit(value) && !store.IsCompound():
		return store == value || store == engine.Nil
	case isBit(store):
		s.includeAll(value)
		return s.save(s.conjoin(s.load(), s.Compound(functorSame, value, store)))
	case value.IsVar() && s.keyOf(value) == value:
		attribute.Put(s.Machine, value, atomClpb, record)
		return true
	}
	s.include(record)
	if isBit(value) {
		return s.save(s.load())
	}
	s.includeAll(value)
	f := s.load()
	level := s.levels[record]
	return s.save(s.without(s.and(f, connectives[functorSame](&s.builder, s.variable(level), s.build(value))), level))
}

func (s *solver) attributeGoals(c *engine.Call) bool {
	record := s.keyOf(c.Arg(0))
	return record != c.Arg(0) && c.UnifyArg(1, s.ListWithTail(s.residualGoals(record), c.Arg(2)))
}
