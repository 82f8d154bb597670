package engine

// An atom is an index into its machine's table. Every table starts with the
// same static atoms, so Go code can compare cells with them. The others are
// reclaimed once nothing refers to them.

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gprolog/engine/ops"
	"gprolog/term"
)

type atom struct {
	name   string
	length int32  // in characters; -1 marks a free entry
	hash   uint32 // see AtomHash; 0 until it is needed
	uses   *atomUses
}

// atomUses lets a call find its predicate without hashing.
type atomUses struct {
	module     *Module
	predicates []*Predicate
}

type atomTable struct {
	entries []atom
	index   atomIndex
	free    []uint32
	chars   [quickChars]Cell
	// landmarks are made on demand; see text.go.
	landmarks map[Cell][]byte
	// bytes is the size of the atoms; the next sweep is due at sweepAt.
	bytes, sweepAt int
}

const (
	quickChars   = 0x500 // found without hashing: the Latin, Greek and Cyrillic alphabets
	atomOverhead = 80
	minAtomSweep = 1 << 20 // small enough for short-lived atoms to stay in the cache
)

var staticAtoms = struct {
	entries []atom
	index   atomIndex
}{index: atomIndex{slots: make([]atomSlot, 1024)}}

// StaticAtom returns the cell that stands for name in every machine. Call it
// only to initialise a package's variables.
func StaticAtom(name string) Cell {
	hash := hashName(name)
	c, ok := staticAtoms.index.find(staticAtoms.entries, name, hash)
	if !ok {
		c = atomCell(len(staticAtoms.entries))
		staticAtoms.entries = append(staticAtoms.entries, newAtom(name))
		staticAtoms.index.add(atomSlot{hash, uint32(c.AtomNumber())})
	}
	return c
}

// StaticFunctor is to functors what StaticAtom is to atoms.
func StaticFunctor(name string, arity int) Functor { return NewFunctor(StaticAtom(name), arity) }

// Atoms and functors that most packages need.
var (
	// These come first, since package ops knows their numbers.
	Nil              = StaticAtom(term.Nil)
	FunctorCons      = StaticFunctor(term.Cons, 2)
	FunctorQualified = StaticFunctor(":", 2)

	True  = StaticAtom("true")
	False = StaticAtom("false")

	FunctorAnd    = StaticFunctor(",", 2)
	FunctorOr     = StaticFunctor(";", 2)
	FunctorBar    = StaticFunctor("|", 2)
	FunctorIf     = StaticFunctor("->", 2)
	FunctorSoftIf = StaticFunctor("*->", 2)
	FunctorNot    = StaticFunctor(`\+`, 1)
	FunctorRule   = StaticFunctor(":-", 2)
	FunctorEquals = StaticFunctor("=", 2)
	FunctorPair   = StaticFunctor("-", 2)
	FunctorSlash  = StaticFunctor("/", 2)
	FunctorError  = StaticFunctor("error", 2)

	atomUser    = StaticAtom("user")
	atomSystem  = StaticAtom("system")
	functorCall = StaticFunctor("call", 1)
)

func atomCell(index int) Cell { return Cell(index)<<32 | tagAtom }

func newAtom(name string) atom { return atom{name: name, length: int32(countCharacters(name))} }

func (t *atomTable) init() {
	t.entries = append(make([]atom, 0, len(staticAtoms.entries)+256), staticAtoms.entries...)
	t.index = atomIndex{slices.Clone(staticAtoms.index.slots), staticAtoms.index.count}
	t.sweepAt = minAtomSweep
}

// Atom returns the atom called name. It lives while a term, a clause or an
// CellHolder refers to it.
func (m *Machine) Atom(name string) Cell {
	if len(name) == 1 && name[0] < utf8.RuneSelf {
		return m.Char(rune(name[0]))
	}
	return m.intern(name)
}

func (m *Machine) intern(name string) Cell {
	t := &m.atoms
	hash := hashName(name)
	if c, ok := t.index.find(t.entries, name, hash); ok {
		return c
	}
	size := len(name) + atomOverhead
	m.Charge(size)
	t.bytes += size
	if t.bytes > t.sweepAt {
		m.requestPoll()
	}
	entry := newAtom(strings.Clone(name)) // name may be borrowed, or part of a whole file
	index := len(t.entries)
	if last := len(t.free) - 1; last >= 0 {
		index, t.free = int(t.free[last]), t.free[:last]
		t.entries[index] = entry
	} else {
		t.entries = append(t.entries, entry)
	}
	t.index.add(atomSlot{hash, uint32(index)})
	return atomCell(index)
}

// Char returns the atom of one character.
func (m *Machine) Char(r rune) Cell {
	if uint32(r) < quickChars && m.atoms.chars[r] != 0 {
		return m.atoms.chars[r]
	}
	return m.newChar(r)
}

func (m *Machine) newChar(r rune) Cell {
	c := m.intern(string(r))
	if uint32(r) < quickChars {
		m.atoms.chars[r] = c
	}
	return c
}

// AtomNumber returns the place of an atom in the table. Static atoms come first,
// so a slice can map them to anything.
func (c Cell) AtomNumber() int { return int(c >> 32) }

// AtomName returns the text of an atom.
func (m *Machine) AtomName(c Cell) string { return m.atoms.entries[c>>32].name }

// AtomLength returns the number of characters in an atom, in constant time.
func (m *Machine) AtomLength(c Cell) int { return int(m.atoms.entries[c>>32].length) }

// AtomHash returns a hash of an atom's name that is the same in every run.
func (m *Machine) AtomHash(c Cell) uint32 {
	entry := &m.atoms.entries[c>>32]
	if entry.hash == 0 {
		entry.hash = steadyHash(entry.name)
	}
	return entry.hash
}

// Atoms returns the name of every atom.
func (m *Machine) Atoms() []string {
	var names []string
	for _, entry := range m.atoms.entries {
		if entry.length >= 0 {
			names = append(names, entry.name)
		}
	}
	return names
}

func (m *Machine) usesOf(name Cell) *atomUses {
	entry := &m.atoms.entries[name>>32]
	if entry.uses == nil {
		entry.uses = new(atomUses)
	}
	return entry.uses
}

// sweepAtoms frees the atoms that nothing refers to. It takes any word of the
// machine's memory that looks like an atom for one, which can only keep too many.
func (m *Machine) sweepAtoms() {
	t := &m.atoms
	t.landmarks = nil
	clear(m.mem.bytes(ops.Prefixes, ops.PrefixCount*ops.PrefixSize))
	used := make([]bool, len(t.entries))
	scanned := 0
	keep := func(c Cell) {
		scanned += cellSize
		if (c.IsAtom() || c&headerMask == headerFunctor) && int(c>>32) < len(used) {
			used[c>>32] = true
		}
	}
	m.keepCells(keep)
	for i := len(staticAtoms.entries); i < len(used); i++ {
		if entry := &t.entries[i]; !used[i] && entry.length >= 0 && entry.uses == nil {
			size := len(entry.name) + atomOverhead
			t.bytes -= size
			m.Charge(-size)
			*entry = atom{length: -1}
			t.free = append(t.free, uint32(i))
		}
	}
	t.index.rebuild(len(t.index.slots), func(number uint32) bool { return t.entries[number].length >= 0 })
	// Sweeping costs what was scanned, so wait until as much has been made.
	room := int(int64(m.limit)-m.charged) / 2
	t.sweepAt = t.bytes + min(max(minAtomSweep, t.bytes, scanned/2), max(room, int(m.limit)/16))
}

func (m *Machine) keepCells(keep func(Cell)) {
	keepAll := func(cells []Cell) {
		for _, c := range cells {
			keep(c)
		}
	}
	keepAll(m.atoms.chars[:])
	for _, region := range [][2]address{
		{0, register(m.live)}, {m.globalBase, m.globalTop}, {m.attributedBase, m.attributedTop},
		{m.heapBase, m.heapTop}, {m.stackBase, m.stackTop()}, {m.trailBase, m.trailTop},
		{ops.NewAnswers, ops.NewAnswers + m.answersSize},
	} {
		keepAll(m.mem.cells(region[0], int(region[1]-region[0])/cellSize))
	}
	for clause := range m.reachableClauses() {
		keepAll(clause.cells)
	}
	for _, b := range m.code.retired { // a table of facts may outlive its clauses
		constants := alignUp(b.end, cellSize)
		keepAll(m.mem.cells(constants, int(b.start+b.size-constants)/cellSize))
	}
	for _, bag := range m.bags {
		keepAll(bag.cells)
		for _, p := range bag.full {
			keepAll(p.cells)
		}
	}
	for name := range m.globals {
		keep(name)
	}
	for _, extension := range m.extensions {
		if holder, ok := extension.(CellHolder); ok {
			holder.KeepCells(keep)
		}
	}
}
