// Package engine runs Prolog: it holds terms and clauses, has the clauses compiled
// and executes them on a register machine in the family of Warren's.
//
// A Cell that points into the heap is valid until the builtin that holds it
// returns, because the collector moves terms between calls. Running a nested
// Query does not move older terms. To keep a term longer, Store it.
package engine

import "gprolog/engine/ops"

// Cell is one word of Prolog data. Its low three bits are a tag; the rest is a
// small integer, an atom's number, or the address of further cells. Two cells
// that hold the same atom or small integer are equal as Go values.
type Cell uint64

// An address is a byte offset into the machine's memory. A reference has tag
// 0, so the address of a cell is also a reference to it.
type address = Cell

const cellSize = ops.CellSize

// The tags, as cells. Package ops says what each stands for.
const (
	tagRef    Cell = ops.TagRef
	tagStruct Cell = ops.TagStruct
	tagList   Cell = ops.TagList
	tagAtom   Cell = ops.TagAtom
	tagInt    Cell = ops.TagInt
	tagFloat  Cell = ops.TagFloat
	tagBox    Cell = ops.TagBox
	tagHeader Cell = ops.TagHeader
	tagMask   Cell = 7

	pointerTags = 1<<tagRef | 1<<tagStruct | 1<<tagList | 1<<tagFloat | 1<<tagBox
)

// The two bits above the tag say what kind of header a cell is.
const (
	headerFunctor   = 0<<3 | tagHeader // atom<<32 | arity<<5
	headerBox       = 1<<3 | tagHeader // bytes<<8 | boxKind
	headerMovedVar  = 2<<3 | tagHeader // left by Store: offset<<5
	headerMovedTerm = 3<<3 | tagHeader
	headerMask      = 1<<5 - 1
)

// What a box holds. The kinds with boxText set are not numbers.
const (
	boxFloat    Cell = 0<<5 | headerBox
	boxPositive Cell = 1<<5 | headerBox
	boxNegative Cell = 2<<5 | headerBox
	boxFraction Cell = 3<<5 | headerBox
	boxASCII    Cell = 4<<5 | headerBox
	boxUTF8     Cell = 5<<5 | headerBox
	boxText     Cell = 4 << 5
	boxKindMask Cell = 1<<8 - 1
)

// Integers in this range fit in a cell; all others are boxed.
const (
	MinSmallInt = -1 << 60
	MaxSmallInt = 1<<60 - 1
)

// Limits on arity: a term's must fit in its functor, and a predicate's
// arguments in the registers.
const (
	MaxArity          = 1<<27 - 1
	MaxPredicateArity = 1024
)

// SmallInt returns the cell for n, which lies between MinSmallInt and
// MaxSmallInt. Machine.Int takes any value.
func SmallInt[T int | int64 | rune](n T) Cell { return Cell(int64(n))<<3 | tagInt }

// SmallInt returns the value of a cell that IsSmallInt.
func (c Cell) SmallInt() int64 { return int64(c) >> 3 }

// IsVar reports whether c is an unbound variable. Like all these tests it
// expects a dereferenced cell, which is what every accessor returns.
func (c Cell) IsVar() bool { return c&tagMask == tagRef }

// IsAtom reports whether c is an atom.
func (c Cell) IsAtom() bool { return c&tagMask == tagAtom }

// IsSmallInt reports whether c is an integer that fits in a cell.
func (c Cell) IsSmallInt() bool { return c&tagMask == tagInt }

// IsFloat reports whether c is a float.
func (c Cell) IsFloat() bool { return c&tagMask == tagFloat }

// IsCons reports whether c is a list cell, '.'(Head, Tail).
func (c Cell) IsCons() bool { return c&tagMask == tagList }

// IsCompound reports whether c has arguments. A list cell does.
func (c Cell) IsCompound() bool { return (c-1)&tagMask < 2 }

// IsCallable reports whether c is an atom or a compound.
func (c Cell) IsCallable() bool { return (c-1)&tagMask < 3 }

// IsAtomic reports whether c is an atom, a number or a string.
func (c Cell) IsAtomic() bool { return c&tagMask >= tagAtom }

// IsBoxed reports whether c is a float, a string or a number too large for a cell.
func (c Cell) IsBoxed() bool { return (c-tagFloat)&tagMask < 2 }

func (c Cell) tag() Cell        { return c & tagMask }
func (c Cell) address() address { return c &^ tagMask }
func (c Cell) isPointer() bool  { return pointerTags>>(c&tagMask)&1 != 0 }

func boxBytes(header Cell) int { return int(header >> 8) }

// boxCells is the size of a box, without its header.
func boxCells(header Cell) int { return (boxBytes(header) + cellSize - 1) / cellSize }

// Functor is a name and an arity. Equal functors are equal as Go values.
type Functor Cell

// NewFunctor returns name/arity.
func NewFunctor(name Cell, arity int) Functor {
	return Functor(name&^tagMask | Cell(arity)<<5 | headerFunctor)
}

// Name returns the functor's atom.
func (f Functor) Name() Cell { return Cell(f)>>32<<32 | tagAtom }

// Arity returns the number of arguments.
func (f Functor) Arity() int { return int(uint32(f) >> 5) }
