package clpb

// Between calls a diagram is an ordinary term, so backtracking restores it, the
// collector reclaims it, and copy_term/2 and findall/3 copy it. Each variable has
// a record as its attribute, and the records of a group share a store:
//
//	'$boolean'(Index, Variable, Store)
//	'$store'(Nodes, Records)
//
// Nodes is a large integer, each of whose digits is a node, and a node's level is
// a place in Records. Indexes number the variables by first use, and give them
// their order. In place of a store, [] says that there is no constraint, and 0 or 1
// that the variable has that value. An atom gets a record in each store that it is in.

import (
	"cmp"
	"math/big"
	"slices"

	"gprolog/engine"
	"gprolog/system/attribute"
	"gprolog/system/flags"
)

const (
	fieldIndex = iota
	fieldCell
	fieldStore
)

var (
	atomClpb      = engine.StaticAtom("clpb")
	functorRecord = engine.StaticFunctor("$boolean", 3)
	functorStore  = engine.StaticFunctor("$store", 2)
	zero, one     = engine.SmallInt(0), engine.SmallInt(1)
)

func isBit(c engine.Cell) bool { return c == zero || c == one }

// solver holds what one call of a builtin works on.
type solver struct {
	builder
	// slots are the variables and atoms, by level once they are sorted.
	slots  []slot
	stores []engine.Cell
	// levels finds a slot by its key, and has an entry for each of stores too.
	levels map[engine.Cell]int

	// isMonotonic says that each variable of the formula must be written v(X).
	isMonotonic bool

	// These last from call to call.
	indexes     int
	atomIndexes map[string]int
}

type slot struct {
	index int
	// cell is the variable or atom, or what a unification has made of the variable.
	cell engine.Cell
	// record is 0 for what has none yet.
	record engine.Cell
	isAtom bool
}

// key is the record, or the cell of an atom or of a variable that has no record.
func (v slot) key() engine.Cell {
	if v.record == 0 || v.isAtom {
		return v.cell
	}
	return v.record
}

func (s *solver) begin() {
	s.slots, s.stores, s.levels = s.slots[:0], s.stores[:0], map[engine.Cell]int{}
	s.isMonotonic = false
}

// hasFlag reports whether one of the library's flags has a value.
func (s *solver) hasFlag(name string, value engine.Cell) bool {
	current, _ := flags.Of(s.Machine).Term(name)
	return current == value
}

// includeFormula is includeAll for a formula that a program has written.
func (s *solver) includeFormula(formula engine.Cell) {
	s.isMonotonic = s.hasFlag("clpb_monotonic", engine.True)
	s.includeAll(formula)
}

// expect refuses what a program has put in the attribute itself.
func (s *solver) expect(isRight bool, c engine.Cell) {
	if !isRight {
		s.TypeError("clpb_attribute", c)
	}
}

func (s *solver) slotIn(record engine.Cell) slot {
	s.expect(s.FunctorOf(record) == functorRecord, record)
	index := s.MustInt(s.ArgOf(record, fieldIndex))
	// An atom's index is negated, which tells it from a variable that is now that atom.
	return slot{max(index, -index), s.ArgOf(record, fieldCell), record, index < 0}
}

func (s *solver) add(v slot) {
	if _, ok := s.levels[v.key()]; !ok {
		s.levels[v.key()] = len(s.slots)
		s.slots = append(s.slots, v)
	}
}

// include adds a record's variable, and all that share its store.
func (s *solver) include(record engine.Cell) {
	v, store := s.slotIn(record), s.ArgOf(record, fieldStore)
	if _, isKnown := s.levels[store]; store.IsCompound() && !isKnown {
		s.expect(s.FunctorOf(store) == functorStore, store)
		s.levels[store], s.stores = 0, append(s.stores, store)
		for _, member := range s.MustList(s.ArgOf(store, 1)) {
			s.add(s.slotIn(member))
		}
	}
	s.add(v)
}

// keyOf returns the key of a variable or an atom.
func (s *solver) keyOf(c engine.Cell) engine.Cell {
	if c.IsVar() {
		if record, ok := attribute.Get(s.Machine, c, atomClpb); ok {
			return record
		}
	}
	return c
}

func (s *solver) levelOf(c engine.Cell) int { return s.levels[s.keyOf(c)] }

// includeAll adds the variables and atoms of a term.
func (s *solver) includeAll(formula engine.Cell) {
	if !s.IsAcyclic(formula) {
		s.TypeError("acyclic_term", formula)
	}
	s.Walk(formula, func(c engine.Cell) bool {
		switch key := s.keyOf(c); {
		case key != c:
			s.include(key)
		case c.IsVar():
			s.indexes++
			s.add(slot{index: s.indexes, cell: c})
		case c.IsAtom() && c != engine.Nil:
			s.add(slot{index: s.atomIndex(s.AtomName(c)), cell: c, isAtom: true})
		}
		return true
	})
}

func (s *solver) atomIndex(name string) int {
	if s.atomIndexes[name] == 0 {
		const entrySize = 64
		s.Charge(entrySize + len(name))
		s.indexes++
		s.atomIndexes[name] = s.indexes
	}
	return s.atomIndexes[name]
}

// load gives each slot its level, and returns the conjunction of the stores.
func (s *solver) load() ref {
	if len(s.slots) >= leafLevel {
		s.RaiseWithMessage(s.Term("resource_error", s.Atom("clpb_variables")), "at most 65,534 variables can be connected")
	}
	// Copies of a variable have the same index, and must keep their order within a store.
	slices.SortStableFunc(s.slots, func(a, b slot) int { return cmp.Compare(a.index, b.index) })
	for level, v := range s.slots {
		s.levels[v.key()] = level
	}
	diagrams, room := make([]diagram, len(s.stores)), 0
	for i, store := range s.stores {
		diagrams[i] = s.diagramIn(store)
		room += len(diagrams[i])
	}
	s.reset(room)
	// From the bottom up, a conjunction of stores that lie apart copies each only once.
	top := func(d diagram) int { return d[d.root()].level() }
	slices.SortStableFunc(diagrams, func(a, b diagram) int { return top(b) - top(a) })
	all := truth
	for _, d := range diagrams {
		all = s.and(fold(d, falsity, truth, s.branchOrValue), all)
	}
	return all
}

// branchOrValue leaves out a variable that a unification has just bound.
func (s *solver) branchOrValue(n node, low, high ref) ref {
	switch s.slots[n.level()].cell {
	case zero:
		return low
	case one:
		return high
	}
	return s.branch(n.level(), low, high)
}

// diagramIn returns the diagram of a store, with the levels of this call.
func (s *solver) diagramIn(store engine.Cell) diagram {
	var levels []int
	for record := range s.Elements(s.ArgOf(store, 1)) {
		levels = append(levels, s.levels[s.slotIn(record).key()])
	}
	s.expect(s.IsInteger(s.ArgOf(store, 0)), store)
	digits := s.BorrowBig(new(big.Int), s.ArgOf(store, 0)).Bits()
	d := append(make(diagram, 0, len(leaves)+len(digits)), leaves...)
	for _, digit := range digits {
		n := node(digit)
		s.expect(n.level() < len(levels) && max(n.low(), n.high()) <= d.root(), store)
		d = append(d, newNode(levels[n.level()], n.low(), n.high()))
	}
	return d
}

// isSatisfiable reports whether, for all values of the atoms, f has a solution.
func (s *solver) isSatisfiable(f ref) bool {
	if f == falsity || !slices.ContainsFunc(s.slots, func(v slot) bool { return v.isAtom }) {
		return f != falsity
	}
	return s.quantify(f, s.or, func(level int) bool { return !s.slots[level].isAtom }) == truth
}

// isLive reports whether a slot is the one of an unbound variable. A variable that
// has been unified with another keeps its slot until it is woken.
func (s *solver) isLive(v slot) bool { return v.cell.IsVar() && s.keyOf(v.cell) == v.key() }

// save makes f the constraint on all the slots, and reports whether it has a
// solution. It binds the variables that have only one value left, and unifies
// those that must be equal.
func (s *solver) save(f ref) bool {
	if !s.isSatisfiable(f) {
		return false
	}
	d := s.extract(f)
	usages := d.usages(len(s.slots))
	aliases := s.aliases(d, usages)
	if len(aliases) > 0 || slices.ContainsFunc(usages, usage.isForced) {
		d = s.extract(s.quantify(f, s.or, func(level int) bool {
			_, isAlias := aliases[level]
			return isAlias || usages[level].isForced()
		}))
	}
	store := s.Compound(functorStore)
	places, records := make([]int, len(s.slots)), make([]engine.Cell, 0, len(s.slots))
	for level, u := range usages {
		_, isAlias := aliases[level]
		switch v := s.slots[level]; {
		case isAlias:
			attribute.Delete(s.Machine, v.cell, atomClpb)
		case u.isForced() && u.takesHigh:
			s.settle(v, one)
		case u.isForced():
			s.settle(v, zero)
		case isBit(v.cell):
			s.settle(v, v.cell)
		case u.isTested():
			places[level] = len(records)
			records = append(records, s.attach(v, store))
		default:
			s.attach(v, engine.Nil)
		}
	}
	digits := make([]big.Word, 0, len(d))
	for _, n := range d[truth+1:] {
		digits = append(digits, big.Word(newNode(places[n.level()], n.low(), n.high())))
	}
	s.SetArg(store, 0, s.BigInt(new(big.Int).SetBits(digits)))
	s.SetArg(store, 1, s.List(records...))
	for level, v := range s.slots {
		if other, isAlias := aliases[level]; isAlias {
			s.Unify(v.cell, s.slots[other].cell)
		}
	}
	return true
}

// attach puts a slot in a store, and returns its record.
func (s *solver) attach(v slot, store engine.Cell) engine.Cell {
	if v.isAtom {
		return s.Compound(functorRecord, engine.SmallInt(-v.index), v.cell, engine.Nil)
	}
	if v.record == 0 {
		v.record = s.Compound(functorRecord, engine.SmallInt(v.index), v.cell, store)
		attribute.Put(s.Machine, v.cell, atomClpb, v.record)
	} else {
		s.SetArg(v.record, fieldStore, store)
	}
	return v.record
}

// settle gives a slot its value. If its variable is waiting to be woken, that will find the value in its record.
func (s *solver) settle(v slot, value engine.Cell) {
	if v.record != 0 {
		s.SetArg(v.record, fieldStore, value)
	}
	if s.isLive(v) {
		s.Unify(v.cell, value)
	}
}

// aliases maps the level of each variable that equals another variable, or an atom,
// in every solution to that other's level.
func (s *solver) aliases(d diagram, usages []usage) map[int]int {
	var candidates []int
	for level, u := range usages {
		if v := s.slots[level]; !u.isSkipped && !u.isForced() && (v.isAtom || s.isLive(v)) {
			candidates = append(candidates, level)
		}
	}
	if len(candidates) < 2 {
		return nil
	}
	fingerprints := d.fingerprints(len(usages))
	slices.SortFunc(candidates, func(a, b int) int { return cmp.Or(cmp.Compare(fingerprints[a], fingerprints[b]), a-b) })
	aliases, kept := map[int]int{}, candidates[0]
	for _, level := range candidates[1:] {
		switch {
		case fingerprints[level] != fingerprints[kept] || !d.areEqual(kept, level):
			kept = level
		case s.slots[level].isAtom:
			aliases[kept], kept = level, level
		default:
			aliases[level] = kept
		}
	}
	return aliases
}
