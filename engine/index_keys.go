package engine

// Indexing reads the arguments of a goal, which are on the heap, and those of a
// clause, which are stored. It asks two things of them: whether they clash, and
// what key each has at some place.

import "slices"

// A key summarises a term: terms whose keys differ cannot unify, unless one key
// is anyKey.
const anyKey Cell = 0

// maxCompared ends the comparison of a goal and a clause, which may be cyclic.
const maxCompared = 1 << 16

// termSpace is the cells that addresses count from: the machine's memory, or a stored term.
type termSpace []Cell

func (m *Machine) space() termSpace { return m.mem.cells(0, len(m.block)/cellSize) }

// at returns the term at an address, dereferenced.
func (s termSpace) at(a address) Cell {
	for {
		c := s[a/cellSize]
		if c == a || !c.IsVar() {
			return c
		}
		a = c
	}
}

// symbol returns the key that tells only a term's constant or functor.
func (s termSpace) symbol(c Cell) Cell {
	switch c.tag() {
	case tagRef:
		return anyKey
	case tagStruct:
		return s[c/cellSize]
	case tagList:
		return tagList
	case tagFloat, tagBox:
		return hashCells(s.box(c))<<3 | tagBox
	}
	return c
}

func (s termSpace) box(c Cell) []Cell {
	box := s[c/cellSize:]
	return box[:1+boxCells(box[0])]
}

// arguments returns where the arguments of a compound are.
func (s termSpace) arguments(c Cell) span {
	arity := 2
	if c.tag() == tagStruct {
		arity = Functor(s[c/cellSize]).Arity()
	}
	return span{argumentsOf(c), argumentsOf(c) + register(arity)}
}

func mix(a, b Cell) Cell {
	hash := (a*31 + b) * 0x9E3779B97F4A7C15
	return hash ^ hash>>32
}

func hashCells(cells []Cell) (hash Cell) {
	for _, c := range cells {
		hash = mix(hash, c)
	}
	return hash
}

// keyPlace says where in a head an index finds its key.
type keyPlace struct {
	argument int
	// path leads on from that argument: an argument of it, an argument of that, and so on.
	path []int
	// width is how many symbols of the term there make up the key.
	width int
}

func (p *keyPlace) equal(other *keyPlace) bool {
	return p.argument == other.argument && p.width == other.width && slices.Equal(p.path, other.path)
}

// indexer holds the buffers of indexing, to be used again by the next call.
type indexer struct {
	unread   []span
	compared []comparedPair
	runs     []run
}

// keyAt returns the key of the head whose arguments start at an address.
func (x *indexer) keyAt(p *keyPlace, s termSpace, arguments address) Cell {
	c := s.at(arguments + register(p.argument))
	for _, i := range p.path {
		if !c.IsCompound() {
			return s.symbol(c)
		}
		inner := s.arguments(c)
		if inner.at+register(i) >= inner.end {
			return s.symbol(c)
		}
		c = s.at(inner.at + register(i))
	}
	if p.width == 1 || !c.IsCompound() {
		return s.symbol(c)
	}
	return x.wideKey(s, c, p.width)
}

// wideKey hashes the first symbols of a compound, in the order of writing. A
// variable among them makes it anyKey.
func (x *indexer) wideKey(s termSpace, c Cell, width int) Cell {
	hash, rest := s.symbol(c), s.arguments(c)
	x.unread = x.unread[:0]
	for range width - 1 {
		if rest.at == rest.end {
			last := len(x.unread) - 1
			if last < 0 {
				break
			}
			rest, x.unread = x.unread[last], x.unread[:last]
		}
		c = s.at(rest.at)
		if c.IsVar() {
			return anyKey
		}
		hash = mix(hash, s.symbol(c))
		rest.at += cellSize
		if c.IsCompound() {
			if rest.at < rest.end {
				x.unread = append(x.unread, rest)
			}
			rest = s.arguments(c)
		}
	}
	return hash | 1
}

// comparedPair is two compounds with one functor, and the argument that their comparison has reached.
type comparedPair struct {
	wanted, stored  address
	argument, arity int
}

// clashes reports whether a term of a goal and one of a clause have different
// symbols at some place, to which m.indexer.compared then leads.
func (m *Machine) clashes(wanted Cell, clause termSpace, stored Cell) bool {
	x := &m.indexer
	x.compared = x.compared[:0]
	for range maxCompared {
		switch {
		case wanted.IsVar() || stored.IsVar():
		case wanted.tag() != stored.tag():
			return true
		case stored.IsCompound():
			pair := comparedPair{argumentsOf(wanted), argumentsOf(stored), -1, 2}
			if stored.tag() == tagStruct {
				functor := clause[stored/cellSize]
				if m.mem.get(wanted-tagStruct) != functor {
					return true
				}
				pair.arity = Functor(functor).Arity()
			}
			x.compared = append(x.compared, pair)
		case stored.IsBoxed():
			if !slices.Equal(m.Box(wanted), clause.box(stored)) {
				return true
			}
		case wanted != stored:
			return true
		}
		pair := x.nextPair()
		if pair == nil {
			break
		}
		wanted = m.mem.deref(m.mem.get(pair.wanted + register(pair.argument)))
		stored = clause[int(pair.stored/cellSize)+pair.argument]
	}
	return false
}

// nextPair moves the comparison on by one argument, or returns nil at its end.
func (x *indexer) nextPair() *comparedPair {
	for len(x.compared) > 0 {
		pair := &x.compared[len(x.compared)-1]
		pair.argument++
		if pair.argument < pair.arity {
			return pair
		}
		x.compared = x.compared[:len(x.compared)-1]
	}
	return nil
}
