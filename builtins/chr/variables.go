package chr

// A variable knows the constraints that watch it, both to wake them and to find
// the partners that share it. Its attribute is a list of Kind-Bag, by rising Kind.

import (
	"cmp"
	"slices"

	"gprolog/engine"
	"gprolog/system/attribute"
)

var atomRuntime = engine.StaticAtom("chr_runtime")

const pairKind, pairBag = 0, 1

func firstVariable(m *engine.Machine, c engine.Cell) (v engine.Cell, found bool) {
	for i := range m.FunctorOf(c).Arity() {
		argument := m.ArgOf(c, i)
		if argument.IsVar() {
			return argument, true
		}
		if argument.IsCompound() && !m.IsGround(argument) {
			m.Walk(argument, func(part engine.Cell) bool {
				v = part
				return !part.IsVar()
			})
			return v, true
		}
	}
	return c, c.IsVar()
}

// variablesAt returns the variables in some arguments of a term, each once.
// The result is valid until the next call.
func (s *state) variablesAt(m *engine.Machine, term engine.Cell, positions []int) []engine.Cell {
	s.variables = s.variables[:0]
	for _, i := range positions {
		argument := m.ArgOf(term, i)
		if argument.IsCompound() && !m.IsGround(argument) {
			arguments := make([]engine.Cell, len(positions))
			for j, position := range positions {
				arguments[j] = m.ArgOf(term, position)
			}
			return m.Variables(m.List(arguments...))
		}
		if argument.IsVar() && !slices.Contains(s.variables, argument) {
			s.variables = append(s.variables, argument)
		}
	}
	return s.variables
}

func pairsOn(m *engine.Machine, v engine.Cell) engine.Cell {
	pairs, _ := attribute.Get(m, v, atomRuntime)
	return pairs
}

func splitPair(m *engine.Machine, pair engine.Cell) (kind engine.Cell, b bag) {
	if m.FunctorOf(pair) != engine.FunctorPair || m.FunctorOf(m.ArgOf(pair, pairBag)) != functorBag {
		m.TypeError("chr_store", pair)
	}
	return m.ArgOf(pair, pairKind), bag{m, m.ArgOf(pair, pairBag)}
}

func findBag(m *engine.Machine, v, kind engine.Cell) (bag, bool) {
	for pair := range m.Elements(pairsOn(m, v)) {
		if k, b := splitPair(m, pair); k == kind {
			return b, true
		}
	}
	return bag{}, false
}

func suspendedOn(m *engine.Machine, v, kind engine.Cell) engine.Cell {
	if b, ok := findBag(m, v, kind); ok {
		return b.list()
	}
	return engine.Nil
}

// bagOn returns the bag that v has for a kind, giving it one if need be.
func bagOn(m *engine.Machine, v, kind engine.Cell) bag {
	v = m.Deref(v)
	b, ok := findBag(m, v, kind)
	if ok {
		return b
	}
	b = newBag(m)
	pairs := m.AppendList(make([]engine.Cell, 0, 8), pairsOn(m, v))
	at := 0
	for at < len(pairs) && m.ArgOf(pairs[at], pairKind) < kind {
		at++
	}
	pairs = slices.Insert(pairs, at, m.Compound(engine.FunctorPair, kind, b.term))
	attribute.Put(m, v, atomRuntime, m.List(pairs...))
	return b
}

// release tells v that a constraint is gone, and takes its attribute with the last one.
func release(m *engine.Machine, v, kind engine.Cell) {
	isUsed := false
	for pair := range m.Elements(pairsOn(m, v)) {
		k, b := splitPair(m, pair)
		if k == kind {
			b.noteRemoval()
		}
		isUsed = isUsed || b.list() != engine.Nil
	}
	if !isUsed {
		attribute.Delete(m, v, atomRuntime)
	}
}

// handOver passes the constraints of a variable that has been bound to the
// variables of its value. It lists them for waking: kind by kind, oldest first.
// Under the tracer, that is observed(List).
func handOver(c *engine.Call) bool {
	m := c.Machine
	state := states.Of(m)
	var heirs []engine.Cell
	if value := c.Arg(1); value.IsVar() || value.IsCompound() {
		heirs = state.variablesAt(m, m.Cons(value, engine.Nil), []int{0})
	}
	woken := state.suspensions[:0]
	for pair := range m.Elements(c.Arg(0)) {
		kind, b := splitPair(m, pair)
		start := len(woken)
		woken = b.appendLive(woken)
		own := woken[start:]
		if len(own) == 0 {
			continue
		}
		sortByAge(m, own)
		for _, heir := range heirs {
			b := bagOn(m, heir, kind)
			b.refill(b.appendLive(append(make([]engine.Cell, 0, 16), own...)))
		}
	}
	for _, heir := range heirs {
		putOldestFirst(m, m.Deref(heir))
	}
	state.suspensions = woken
	if m.IsObserved() {
		return c.UnifyArg(2, m.Term("observed", m.List(woken...)))
	}
	return c.UnifyArg(2, m.List(woken...))
}

// putOldestFirst orders the bags of an heir, and drops what came in twice. This
// is the order in which SWI-Prolog tries partners after such a binding.
func putOldestFirst(m *engine.Machine, v engine.Cell) {
	for pair := range m.Elements(pairsOn(m, v)) {
		_, b := splitPair(m, pair)
		live := b.appendLive(make([]engine.Cell, 0, 8))
		sortByAge(m, live)
		b.refill(slices.Compact(live))
	}
}

func sortByAge(m *engine.Machine, suspensions []engine.Cell) {
	if len(suspensions) > 1 {
		slices.SortFunc(suspensions, func(a, b engine.Cell) int {
			return cmp.Compare(suspension{m, a}.id(), suspension{m, b}.id())
		})
	}
}
