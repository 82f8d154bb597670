package ir

import "slices"

// Kind says where a Value comes from.
type Kind uint8

// The kinds of value.
const (
	Constant  Kind = iota
	Temporary      // a variable that lasts for one instruction of the machine
	Cell           // a variable at a fixed address
	Counter        // an interpreter's program counter
)

// Value is a constant, or a variable plus a constant. It names the variable and
// does not capture it: to keep what a variable holds now, Copy it.
type Value struct {
	Kind    Kind
	aligned bool
	// Index is the number of a temporary, or the address of a cell.
	Index  int32
	Offset int64
}

// Const returns a constant.
func Const(n int64) Value { return Value{Offset: n} }

// CellAt returns the variable at an address below InstructionSet.Cells.
func CellAt(address int64) Value { return Value{Kind: Cell, Index: int32(address)} }

// AlignedCellAt is CellAt for a variable whose tag is always 0.
func AlignedCellAt(address int64) Value {
	return Value{Kind: Cell, Index: int32(address), aligned: true}
}

// Plus returns v+n, at no cost where that is used as an address.
func (v Value) Plus(n int64) Value {
	v.Offset += n
	return v
}

// IsConstant reports whether v is known before the code runs.
func (v Value) IsConstant() bool { return v.Kind == Constant }

// Variable returns v without its offset.
func (v Value) Variable() Value { return v.Plus(-v.Offset) }

// IsSame reports whether two values are sure to be equal.
func (v Value) IsSame(w Value) bool {
	return v.Kind == w.Kind && v.Index == w.Index && v.Offset == w.Offset
}

// IndexIn returns the position among cells of the cell in v, or -1.
func (v Value) IndexIn(cells []Value) int {
	return slices.IndexFunc(cells, func(cell Value) bool { return cell.Index == v.Index })
}

// TagMask selects a value's tag: its low three bits.
const TagMask = 7

// Test is a way to compare two values, as signed numbers. Each is next to its opposite.
type Test uint8

// The tests.
const (
	Equal Test = iota
	NotEqual
	Less
	NotLess
	Greater
	NotGreater
	HasTag // B is a constant
	LacksTag
	HasBit // bit B of A is set
	LacksBit
)

// Opposite returns the test that holds just when t does not.
func (t Test) Opposite() Test { return t ^ 1 }

// Condition is a test with its operands.
type Condition struct {
	Test Test
	A, B Value
}

// Not returns the opposite condition.
func (c Condition) Not() Condition { return Condition{c.Test.Opposite(), c.A, c.B} }

// Is returns the condition v == w.
func (v Value) Is(w Value) Condition { return Condition{Equal, v, w} }

// IsNot returns the condition v != w.
func (v Value) IsNot(w Value) Condition { return Condition{NotEqual, v, w} }

// Below returns the condition v < w.
func (v Value) Below(w Value) Condition { return Condition{Less, v, w} }

// Above returns the condition v > w.
func (v Value) Above(w Value) Condition { return Condition{Greater, v, w} }

// HasTag returns the condition that v has a tag.
func (v Value) HasTag(tag int64) Condition { return Condition{HasTag, v, Const(tag)} }

// LacksTag returns the condition that v has another tag.
func (v Value) LacksTag(tag int64) Condition { return v.HasTag(tag).Not() }
