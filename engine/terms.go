package engine

// Building terms on the heap, and taking them apart. Every function here
// expects dereferenced cells to inspect, and returns dereferenced cells.

import (
	"iter"
	"math"
	"math/big"
	"strconv"

	"gprolog/engine/ops"
)

// Deref follows a chain of bound variables to its end. A cell that was read
// before a unification needs it again afterwards.
func (m *Machine) Deref(c Cell) Cell { return m.mem.deref(c) }

func (mem memory) deref(c Cell) Cell {
	for c&tagMask == tagRef {
		next := mem.get(c)
		if next == c {
			break
		}
		c = next
	}
	return c
}

// allocate takes n cells from the heap. The caller must fill them all.
func (m *Machine) allocate(n int) address {
	start := m.heapTop
	if start+address(n)*cellSize > m.collectAt {
		m.makeRoom(n)
	}
	m.heapTop += address(n) * cellSize
	return start
}

// Reserve raises a resource error unless n more cells fit on the heap. Call it
// before making something large in Go that will be copied there.
func (m *Machine) Reserve(n int) {
	if uint64(n) > uint64(m.limit/cellSize) || m.heapTop-m.heapBase+address(n)*cellSize > m.limit+slack/4 {
		m.overflow()
	}
	m.commitAhead(address(n) * cellSize)
}

// HeapTop is a place on the heap, for KeepOnly.
type HeapTop address

// HeapTop returns the place where the next term will be built.
func (m *Machine) HeapTop() HeapTop { return HeapTop(m.heapTop) }

// KeepOnly frees all that was built since top, except for one number, which it
// returns. Nothing may have been bound in between.
func (m *Machine) KeepOnly(top HeapTop, number Cell) Cell {
	start := address(top)
	if start < m.frozen {
		return number
	}
	m.heapTop = start
	if number.IsBoxed() && number > start {
		box := m.Box(number)
		m.heapTop += address(copy(m.mem.cells(start, len(box)), box)) * cellSize
		return start | number.tag()
	}
	return number
}

// NewVar returns a fresh variable.
func (m *Machine) NewVar() Cell {
	v := m.allocate(1)
	m.mem.set(v, v)
	return v
}

// AppendVarName appends a name that tells an unbound variable from all others.
// It changes when the collector runs.
func (m *Machine) AppendVarName(to []byte, v Cell) []byte {
	if v < m.heapBase {
		return strconv.AppendUint(append(to, "_G"...), uint64(v-m.attributedBase)/attributedSize, 10)
	}
	return strconv.AppendUint(append(to, '_'), uint64(v-m.heapBase)/cellSize, 10)
}

// Int returns the integer n.
func (m *Machine) Int(n int64) Cell {
	if MinSmallInt <= n && n <= MaxSmallInt {
		return SmallInt(n)
	}
	return m.BigInt(big.NewInt(n))
}

// BigInt returns the integer n, as a small one if it fits.
func (m *Machine) BigInt(n *big.Int) Cell {
	if n.IsInt64() && MinSmallInt <= n.Int64() && n.Int64() <= MaxSmallInt {
		return SmallInt(n.Int64())
	}
	kind, digits := boxPositive, n.Bits()
	if n.Sign() < 0 {
		kind = boxNegative
	}
	box := m.allocate(1 + len(digits))
	m.mem.set(box, Cell(len(digits)*cellSize)<<8|kind)
	copy(m.mem.digits(box+cellSize, len(digits)), digits)
	return box | tagBox
}

// PlaceBig gives z room for some words just where BigInt would copy it to, and
// returns z. Build nothing else until z has been passed to BigInt.
func (m *Machine) PlaceBig(z *big.Int, words int) *big.Int {
	m.Reserve(1 + words)
	return z.SetBits(m.mem.digits(m.heapTop+cellSize, words)[:0])
}

// Float returns the float f.
func (m *Machine) Float(f float64) Cell {
	box := m.allocate(2)
	m.mem.set(box, ops.FloatHeader)
	m.mem.set(box+cellSize, Cell(math.Float64bits(f)))
	return box | tagFloat
}

func (m *Machine) newBox(kind Cell, bytes int) address {
	header := Cell(bytes)<<8 | kind
	box := m.allocate(1 + boxCells(header))
	m.mem.set(m.heapTop-cellSize, 0) // equal boxes must have equal padding
	m.mem.set(box, header)
	return box
}

// Box returns the header and contents of a float or other box.
func (m *Machine) Box(c Cell) []Cell {
	return m.mem.cells(c.address(), 1+boxCells(m.mem.get(c.address())))
}

// IsString reports whether c is a string.
func (m *Machine) IsString(c Cell) bool { return c.tag() == tagBox && m.mem.get(c-tagBox)&boxText != 0 }

// IsInteger reports whether c is an integer of any size.
func (m *Machine) IsInteger(c Cell) bool {
	return c.IsSmallInt() || c.tag() == tagBox && m.mem.get(c-tagBox)&boxKindMask <= boxNegative
}

// IsNumber reports whether c is an integer, a fraction or a float.
func (m *Machine) IsNumber(c Cell) bool { return c.IsFloat() || m.IsRational(c) }

// FloatValue returns the value of a float.
func (m *Machine) FloatValue(c Cell) float64 { return m.mem.float(c) }

// BorrowBig makes z the integer c, of any size, and returns z. It may share the
// heap's memory: do not change z, or keep it after the builtin returns.
func (m *Machine) BorrowBig(z *big.Int, c Cell) *big.Int {
	if c.IsSmallInt() {
		return z.SetBits(nil).SetInt64(c.SmallInt())
	}
	header := m.mem.get(c - tagBox)
	z.SetBits(m.mem.digits(c-tagBox+cellSize, boxCells(header)))
	if header&boxKindMask == boxNegative {
		z.Neg(z)
	}
	return z
}

// BigValue returns a copy of an integer of any size.
func (m *Machine) BigValue(c Cell) *big.Int { return new(big.Int).Set(m.BorrowBig(new(big.Int), c)) }

// newCompound allocates a compound, and returns it with its unset arguments.
func (m *Machine) newCompound(f Functor) (Cell, address) {
	if f == FunctorCons {
		start := m.allocate(2)
		return start | tagList, start
	}
	start := m.allocate(1 + f.Arity())
	m.mem.set(start, Cell(f))
	return start | tagStruct, start + cellSize
}

// Compound returns f(args...), or for arity 0 the atom. Arguments that are not
// given are fresh variables.
func (m *Machine) Compound(f Functor, args ...Cell) Cell {
	if f.Arity() == 0 {
		return f.Name()
	}
	c, at := m.newCompound(f)
	for _, arg := range args {
		m.mem.set(at, arg)
		at += cellSize
	}
	for mem, end := m.mem, m.heapTop; at < end; at += cellSize {
		mem.set(at, at)
	}
	return c
}

// Term returns name(args...). Where speed matters, use Compound with a StaticFunctor.
func (m *Machine) Term(name string, args ...Cell) Cell {
	return m.Compound(NewFunctor(m.Atom(name), len(args)), args...)
}

// Cons returns [head|tail].
func (m *Machine) Cons(head, tail Cell) Cell {
	start := m.allocate(2)
	m.mem.set(start, head)
	m.mem.set(start+cellSize, tail)
	return start | tagList
}

// List returns the list of items.
func (m *Machine) List(items ...Cell) Cell { return m.ListWithTail(items, Nil) }

// ListWithTail returns [items...|tail].
func (m *Machine) ListWithTail(items []Cell, tail Cell) Cell {
	if len(items) == 0 {
		return tail
	}
	start := m.allocate(2 * len(items))
	mem, at := m.mem, start
	for _, item := range items {
		mem.set(at, item)
		mem.set(at+cellSize, (at+2*cellSize)|tagList)
		at += 2 * cellSize
	}
	m.mem.set(at-cellSize, tail)
	return start | tagList
}

// FreshList returns a list of n fresh variables.
func (m *Machine) FreshList(n int) Cell {
	if n == 0 {
		return Nil
	}
	m.Reserve(n)
	start := m.allocate(2 * n)
	for mem, at, end := m.mem, start, m.heapTop; at < end; at += 2 * cellSize {
		mem.set(at, at)
		mem.set(at+cellSize, (at+2*cellSize)|tagList)
	}
	m.mem.set(m.heapTop-cellSize, Nil)
	return start | tagList
}

// FunctorOf returns the name and arity of a compound, name/0 for an atom, and
// 0 for any other term.
func (m *Machine) FunctorOf(c Cell) Functor {
	switch c.tag() {
	case tagStruct:
		return Functor(m.mem.get(c - tagStruct))
	case tagList:
		return FunctorCons
	case tagAtom:
		return Functor(c + (headerFunctor - tagAtom))
	}
	return 0
}

// argumentsOf returns the address of a compound's first argument. A structure
// (tag 1) starts with its functor; a list cell (tag 2) has none.
func argumentsOf(c Cell) address { return c&^tagMask + c&1*cellSize }

// Place returns a reference to the cell that holds argument i of a compound.
func (c Cell) Place(i int) Cell { return argumentsOf(c) + register(i) }

// ArgOf returns argument i of a compound, counting from 0.
func (m *Machine) ArgOf(c Cell, i int) Cell {
	return m.mem.deref(m.mem.get(argumentsOf(c) + address(i)*cellSize))
}

// AppendArgs appends the arguments of a term to cells.
func (m *Machine) AppendArgs(cells []Cell, c Cell) []Cell {
	for i := range m.FunctorOf(c).Arity() {
		cells = append(cells, m.ArgOf(c, i))
	}
	return cells
}

// ArgumentList returns the list of a term's arguments.
func (m *Machine) ArgumentList(c Cell) Cell {
	if !c.IsCompound() {
		return Nil
	}
	return m.ListWithTail(m.mem.cells(argumentsOf(c), m.FunctorOf(c).Arity()), Nil)
}

// Head returns the first element of a list cell.
func (m *Machine) Head(c Cell) Cell { return m.mem.deref(m.mem.get(c - tagList)) }

// Tail returns the rest of a list cell.
func (m *Machine) Tail(c Cell) Cell { return m.mem.deref(m.mem.get(c + (cellSize - tagList))) }

// SkipList counts the list cells at the start of c, and returns what follows
// them: [] for a list, a variable for a partial list, a list cell for a cyclic
// list, and any other term for no list at all.
func (m *Machine) SkipList(c Cell) (length int, end Cell) {
	// Brent's method: a cycle brings us back to a cell that we remembered.
	var remembered Cell
	for c.IsCons() && c != remembered {
		if length&(length-1) == 0 {
			remembered = c
		}
		length++
		c = m.Tail(c)
	}
	return length, c
}

// Elements yields the elements of a list that is known not to be cyclic.
func (m *Machine) Elements(list Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for list.IsCons() && yield(m.Head(list)) {
			list = m.Tail(list)
		}
	}
}
