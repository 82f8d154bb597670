package chr

import (
	"slices"
	"strconv"

	"gprolog/engine"
)

// kind is what the compiler has found out about one declared constraint.
// Positions of arguments count from 0.
type kind struct {
	number engine.Cell
	arity  int
	// watched are the arguments whose variables wake the constraint.
	watched []int
	// indexes lists, for each hash table, the arguments that make its key.
	indexes [][]int

	root         engine.Global
	storeFunctor engine.Functor
}

type state struct {
	kinds  []*kind
	lastID int
	// These buffers are kept to save allocating them.
	variables, suspensions []engine.Cell
}

var states = engine.NewExtension(func(*engine.Machine) *state { return new(state) })

func declareKind(c *engine.Call) bool {
	state := states.Of(c.Machine)
	k := &kind{number: engine.SmallInt(len(state.kinds)), arity: c.IntArg(0)}
	k.watched = k.positions(c.Machine, c.Arg(1))
	for _, index := range c.ListArg(2) {
		key := k.positions(c.Machine, index)
		k.indexes = append(k.indexes, key)
		k.watched = append(k.watched, key...) // in case a key is not as ground as its mode says
	}
	slices.Sort(k.watched)
	k.watched = slices.Compact(k.watched)
	k.root = c.Global(c.Atom("$chr " + strconv.Itoa(len(state.kinds))))
	k.storeFunctor = engine.NewFunctor(atomStore, storeTables+len(k.indexes))
	state.kinds = append(state.kinds, k)
	return c.UnifyArg(3, k.number)
}

func (k *kind) positions(m *engine.Machine, list engine.Cell) (positions []int) {
	for _, c := range m.MustList(list) {
		position := m.MustInt(c) - 1
		if position < 0 || position >= k.arity {
			m.DomainError("argument_position", c)
		}
		positions = append(positions, position)
	}
	return positions
}

func (s *state) kind(m *engine.Machine, number engine.Cell) *kind {
	i := number.SmallInt()
	if i < 0 || i >= int64(len(s.kinds)) {
		m.DomainError("chr_kind", number)
	}
	return s.kinds[i]
}

func (k *kind) mustFit(m *engine.Machine, constraint engine.Cell) engine.Cell {
	if m.FunctorOf(constraint).Arity() != k.arity {
		m.TypeError("chr_constraint", constraint)
	}
	return constraint
}

func (k *kind) constraintOf(s suspension) engine.Cell {
	return k.mustFit(s.m, s.field(suspensionConstraint))
}

func (k *kind) hasGroundKeys(m *engine.Machine, constraint engine.Cell) bool {
	for _, key := range k.indexes {
		for _, i := range key {
			if _, found := firstVariable(m, m.ArgOf(constraint, i)); found {
				return false
			}
		}
	}
	return true
}
