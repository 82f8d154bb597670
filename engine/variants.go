package engine

// Two terms are variants if they differ only in the names of their variables.
// Written in prefix order, with the variables numbered as they appear, variants
// give the same bytes. Tables keep their calls and answers in that form, which is
// quick to hash and to compare, and a fraction of the size of the terms.

import (
	"encoding/binary"
	"hash/maphash"

	"gprolog/engine/ops"
)

// Key stands for a row of terms, up to variance. It is a run of varints, one for
// each symbol, that hold a tag and a number:
//
//	variable    how many other variables appeared before it
//	atom        its number
//	integer     its value
//	list cell   0
//	structure   the number of its name; a varint with its arity follows
//	box         its header; its contents follow
//
// Its holder must keep its atoms alive.
type Key []byte

// keyBuffers are used again by each key that is written or read.
type keyBuffers struct {
	key       Key
	variables []Cell
	postponed []span
}

func symbol(tag Cell, number int) uint64 { return uint64(number)<<ops.TagBits | uint64(tag) }

func isConstant(c Cell) bool { return c.IsAtom() || c.IsSmallInt() }

func appendConstant(key Key, c Cell) Key {
	if c.IsAtom() {
		c = Cell(symbol(tagAtom, c.AtomNumber()))
	}
	return binary.AppendUvarint(key, uint64(c))
}

// KeyOfArgs returns the key of the arguments of c, and their variables. The next
// use of a key overwrites both. It raises a type error if c is cyclic or has an
// attributed variable.
func (m *Machine) KeyOfArgs(c Cell) (Key, []Cell) {
	mem, b := m.mem, &m.keys
	key := b.key[:0]
	b.variables, b.postponed = b.variables[:0], b.postponed[:0]
	size, checkAt := 0, 1<<16 // in cells
	for rest := m.arguments(c); rest.at < rest.end; rest = b.ascend(rest) {
		part := mem.deref(mem.get(rest.at))
		rest.at += cellSize
		// Most long terms are lists of constants, which need no stack.
		for ; part.IsCons() && isConstant(m.Head(part)) && size <= checkAt; size += 2 {
			key = appendConstant(append(key, byte(tagList)), m.Head(part))
			part = m.Tail(part)
		}
		switch part.tag() {
		case tagInt, tagAtom:
			key = appendConstant(key, part)
		case tagRef:
			key = binary.AppendUvarint(key, symbol(tagRef, m.numberVariable(part, c)))
		case tagHeader: // a variable that has its number
			key = binary.AppendUvarint(key, symbol(tagRef, int(part>>5/cellSize)))
		case tagList:
			key = append(key, byte(tagList))
			rest = b.descend(rest, span{part - tagList, part - tagList + 2*cellSize})
			size += 2
		case tagStruct:
			f := Functor(mem.get(part - tagStruct))
			key = binary.AppendUvarint(key, symbol(tagStruct, f.Name().AtomNumber()))
			key = binary.AppendUvarint(key, uint64(f.Arity()))
			rest = b.descend(rest, span{argumentsOf(part), argumentsOf(part) + register(f.Arity())})
			size += 1 + f.Arity()
		default:
			header := mem.get(part.address())
			key = binary.AppendUvarint(key, symbol(part.tag(), int(header)))
			key = append(key, mem.bytes(part.address()+cellSize, boxCells(header)*cellSize)...)
			size += 1 + boxCells(header)
		}
		if size > checkAt {
			// Checking may poll, and so make other keys. Start again.
			m.checkLargeKey(c, size)
			b.variables, b.postponed = b.variables[:0], b.postponed[:0]
			key, rest, size, checkAt = key[:0], m.arguments(c), 0, 4*size
		}
	}
	m.forgetNumbers()
	if cap(key) != cap(b.key) && cap(key) <= maxScratch {
		b.key = key
	}
	return key, b.variables
}

// descend postpones what is left of a row of arguments, to go on with an inner one.
func (b *keyBuffers) descend(rest, inner span) span {
	if rest.at < rest.end {
		b.postponed = append(b.postponed, rest)
	}
	return inner
}

// ascend returns to the row that was postponed last, if nothing is left of this one.
func (b *keyBuffers) ascend(rest span) span {
	if rest.at == rest.end && len(b.postponed) > 0 {
		last := len(b.postponed) - 1
		rest, b.postponed = b.postponed[last], b.postponed[:last]
	}
	return rest
}

// numberVariable gives a variable of root the next number, and overwrites it with that.
func (m *Machine) numberVariable(v, root Cell) int {
	if v < m.heapBase && m.Attributes(v) != Nil {
		m.forgetNumbers()
		m.TypeError("free_of_attvar", root)
	}
	number := len(m.keys.variables)
	m.keys.variables = append(m.keys.variables, v)
	m.mem.set(v, moved(headerMovedVar, number))
	return number
}

func (m *Machine) forgetNumbers() {
	for _, v := range m.keys.variables {
		m.mem.set(v, v)
	}
}

// checkLargeKey raises an error if root, whose key has come to some number of
// cells, is cyclic or could not be built again.
func (m *Machine) checkLargeKey(root Cell, size int) {
	m.forgetNumbers()
	m.Reserve(2 * size)
	if !m.IsAcyclic(root) {
		m.TypeError("acyclic_term", root)
	}
}

// VariantHash returns a number that is the same for c and its variants, while the
// process lasts. It raises the errors that KeyOfArgs does.
func (m *Machine) VariantHash(c Cell) uint64 {
	key, _ := m.KeyOfArgs(m.Cons(c, Nil))
	return key.Hash()
}

// Hash returns a hash of k.
func (k Key) Hash() uint64 {
	if len(k) >= cellSize {
		return maphash.Bytes(nameSeed, k)
	}
	// Most keys fit in a word, which is quicker to mix in place.
	word := Cell(1)
	for _, b := range k {
		word = word<<8 | Cell(b)
	}
	return uint64(mix(0, mix(0, word)))
}

// varint reads the number at a position, and returns the position after it. Go can
// inline this, and not binary.Uvarint.
func (k Key) varint(at int) (value Cell, next int) {
	for shift := 0; ; shift += 7 {
		b := k[at]
		at++
		value |= Cell(b&0x7F) << (shift & 63)
		if b < 0x80 {
			return value, at
		}
	}
}

// UnifyArgs unifies the arguments of c with fresh copies of the terms of a key.
func (m *Machine) UnifyArgs(c Cell, key Key) bool {
	m.keys.variables = m.keys.variables[:0]
	for rest, at := m.arguments(c), 0; rest.at < rest.end && at < len(key); rest.at += cellSize {
		value, next := key.varint(at)
		if value.IsAtom() {
			value = atomCell(int(value >> ops.TagBits))
		} else if !value.IsSmallInt() {
			value, next = m.build(key, at)
		}
		at = next
		if argument := m.mem.deref(m.mem.get(rest.at)); argument.IsVar() && !value.IsVar() {
			m.bind(argument, value)
		} else if !m.Unify(argument, value) {
			return false
		}
	}
	return true
}

// build makes the term that starts at a position in a key, and returns the position after it.
func (m *Machine) build(key Key, at int) (built Cell, next int) {
	mem, b := m.mem, &m.keys
	b.postponed = b.postponed[:0]
	root := m.allocate(1)
	for rest := (span{root, root + cellSize}); rest.at < rest.end; rest = b.ascend(rest) {
		hole := rest.at
		rest.at += cellSize
		var part Cell
		part, at = key.varint(at)
		switch number := int(part >> ops.TagBits); part.tag() {
		case tagInt:
		case tagAtom:
			part = atomCell(number)
		case tagRef:
			if number == len(b.variables) {
				b.variables = append(b.variables, hole)
			}
			part = b.variables[number]
		case tagList:
			start := m.allocate(2)
			part, rest = start|tagList, b.descend(rest, span{start, m.heapTop})
		case tagStruct:
			var arity, start Cell
			arity, at = key.varint(at)
			part, start = m.newCompound(NewFunctor(atomCell(number), int(arity)))
			rest = b.descend(rest, span{start, m.heapTop})
		default:
			header := Cell(number)
			box := m.allocate(1 + boxCells(header))
			mem.set(box, header)
			at += copy(mem.bytes(box+cellSize, boxCells(header)*cellSize), key[at:])
			part = box | part.tag()
		}
		mem.set(hole, part)
	}
	return mem.get(root), at
}

// KeepCells passes keep a cell for each symbol of k.
func (k Key) KeepCells(keep func(Cell)) {
	for at := 0; at < len(k); {
		var part Cell
		part, at = k.varint(at)
		switch number := part >> ops.TagBits; part.tag() {
		case tagAtom:
			part = atomCell(int(number))
		case tagStruct:
			part = atomCell(int(number))
			_, at = k.varint(at)
		case tagFloat, tagBox:
			at += boxCells(number) * cellSize
		}
		keep(part)
	}
}
