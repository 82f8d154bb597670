package chr

// The constraints of one kind are store(All, Unfiled, Table...): a bag of them
// all, and a hash table for each index. A table is a compound whose arguments
// are buckets: a bag, or to save room a list of one, or anything else if empty.
// Keys that collide share a bucket, since the rule tests each candidate anyway.
//
// A constraint whose key has a variable is in no table, though a binding may
// give it any key. Unfiled counts those, and the tables serve only at zero.

import (
	"slices"

	"gprolog/engine"
)

type store struct {
	m    *engine.Machine
	kind *kind
	term engine.Cell
}

const storeAll, storeUnfiled, storeTables = 0, 1, 2

const (
	// A store gets its tables when it outgrows this. Until then a scan is faster.
	smallStore  = 4
	tableGrowth = 4
	// hashedParts bounds the work on a huge or cyclic key.
	hashedParts = 256
)

var (
	atomStore      = engine.StaticAtom("store")
	atomTable      = engine.StaticAtom("table")
	functorUnfiled = engine.StaticFunctor("unfiled", 1)
)

func (k *kind) existingStore(m *engine.Machine) (st store, ok bool) {
	term, ok := m.GlobalValue(k.root)
	return store{m, k, term}, ok && m.FunctorOf(term) == k.storeFunctor
}

func (k *kind) store(m *engine.Machine) store {
	st, ok := k.existingStore(m)
	if !ok {
		st.term = m.Compound(k.storeFunctor, newBag(m).term, m.Compound(functorUnfiled, engine.SmallInt(0)))
		m.SetGlobal(k.root, st.term)
	}
	return st
}

func (st store) all() bag { return asBag(st.m, st.m.ArgOf(st.term, storeAll)) }

func (st store) unfiled() engine.Cell {
	return mustBe(st.m, functorUnfiled, st.m.ArgOf(st.term, storeUnfiled))
}

// table returns the table of an index and its size, which is 0 if it has none yet.
func (st store) table(index int) (table engine.Cell, size int) {
	table = st.m.ArgOf(st.term, storeTables+index)
	return table, st.m.FunctorOf(table).Arity()
}

func (st store) add(s suspension) {
	all := st.all()
	all.add(s)
	for index := range st.kind.indexes {
		if _, size := st.table(index); all.size() > max(size, smallStore) {
			st.rebuild(index, (max(size, smallStore)+1)*tableGrowth-1)
		} else {
			st.file(index, s)
		}
	}
}

func (st store) rebuild(index, size int) {
	m := st.m
	m.Reserve(size)
	m.SetArg(st.term, storeTables+index, m.Compound(engine.NewFunctor(atomTable, size)))
	for _, c := range slices.Backward(st.all().appendLive(nil)) {
		st.file(index, suspension{m, c})
	}
}

// slot returns where s belongs in the table of an index, if anywhere.
func (st store) slot(index int, s suspension) (table engine.Cell, slot int, ok bool) {
	table, size := st.table(index)
	if size == 0 || !s.field(suspensionFiling).IsAtom() {
		return 0, 0, false
	}
	constraint := st.kind.constraintOf(s)
	var hash uint64
	for _, i := range st.kind.indexes[index] {
		hash = mixTerm(st.m, hash, st.m.ArgOf(constraint, i))
	}
	return table, slotOf(hash, size), true
}

func (st store) file(index int, s suspension) {
	table, slot, ok := st.slot(index, s)
	if !ok {
		return
	}
	m := st.m
	switch bucket := m.ArgOf(table, slot); m.FunctorOf(bucket) {
	case functorBag:
		bag{m, bucket}.add(s)
	case engine.FunctorCons:
		m.SetArg(table, slot, newBag(m, s.term, m.Head(bucket)).term)
	default:
		m.SetArg(table, slot, m.Cons(s.term, engine.Nil))
	}
}

func (st store) noteRemoval(s suspension) {
	m := st.m
	st.all().noteRemoval()
	if filing := s.field(suspensionFiling); m.FunctorOf(filing) == functorUnfiled {
		addToCount(m, filing, 0, -1)
	}
	for index := range st.kind.indexes {
		table, slot, ok := st.slot(index, s)
		if !ok {
			continue
		}
		if bucket := m.ArgOf(table, slot); m.FunctorOf(bucket) == functorBag {
			bag{m, bucket}.noteRemoval()
		} else if bucket.IsCons() && m.Head(bucket) == s.term {
			m.SetArg(table, slot, engine.Nil)
		}
	}
}

// withKey returns a list that has every constraint with a ground key.
func (st store) withKey(index int, key engine.Cell) engine.Cell {
	m := st.m
	if index < 0 || index >= len(st.kind.indexes) {
		return st.all().list()
	}
	table, size := st.table(index)
	if size == 0 || countAt(m, st.unfiled(), 0) > 0 {
		return st.all().list()
	}
	var hash uint64
	if len(st.kind.indexes[index]) == 1 {
		hash = mixTerm(m, 0, key)
	} else {
		for i := range m.FunctorOf(key).Arity() {
			hash = mixTerm(m, hash, m.ArgOf(key, i))
		}
	}
	switch bucket := m.ArgOf(table, slotOf(hash, size)); m.FunctorOf(bucket) {
	case functorBag:
		return bag{m, bucket}.list()
	case engine.FunctorCons:
		return bucket
	}
	return engine.Nil
}

// slotOf gives consecutive integers consecutive slots, which suits the cache. The
// sizes are odd, so other strides spread too.
func slotOf(hash uint64, size int) int { return int(uint32(mix(hash>>32, hash)) % uint32(size)) }

func mix(hash, word uint64) uint64 { return hash*0x9e3779b97f4a7c15 + word }

// mixTerm adds a ground term to a hash. Unlike term_hash/2 it never reads the
// name of an atom, since the result need not outlast the machine.
func mixTerm(m *engine.Machine, hash uint64, c engine.Cell) uint64 {
	if c.IsSmallInt() || c.IsAtom() {
		return mix(hash, uint64(c.SmallInt()))
	}
	return mixParts(m, hash, c)
}

func mixParts(m *engine.Machine, hash uint64, c engine.Cell) uint64 {
	parts := append(make([]engine.Cell, 0, 16), c)
	for i := 0; i < len(parts); i++ {
		switch part := parts[i]; {
		case part.IsSmallInt() || part.IsAtom():
			hash = mix(hash, uint64(part.SmallInt()))
		case part.IsCompound():
			hash = mix(hash, uint64(m.FunctorOf(part)))
			if len(parts) < hashedParts {
				parts = m.AppendArgs(parts, part)
			}
		case part.IsBoxed():
			for _, word := range m.Box(part) {
				hash = mix(hash, uint64(word))
			}
		}
	}
	return hash
}
