package ir

// The Builder's arithmetic and memory. Each operation first tries to find its
// result without emitting anything.

import (
	"math"
	"math/bits"
)

// Program is what a translator knows of the code that it translates.
type Program interface {
	// Read returns the signed number of size bytes at an address, unless that may change.
	Read(address int64, size int) (value int64, isFixed bool)
	// Version returns the label of a translation of the code at an address that
	// assumes no more than tags of the first cells; or 0 if there is to be none.
	Version(address int64, tags Tags) Label
}

// Builder collects the code of one instruction of the machine at a time.
type Builder struct {
	Set *InstructionSet
	// Program is nil while building an interpreter.
	Program Program
	Code    []Instruction

	known       facts
	reachable   bool
	depth       uint8
	temporaries int32
	labels      []label
}

// IsInterpreter reports whether the operands are unknown until the code runs.
func (b *Builder) IsInterpreter() bool { return b.Program == nil }

// Start begins code that can be reached, with the tags of the first cells known.
func (b *Builder) Start(tags Tags) {
	b.Code, b.temporaries = b.Code[:0], 0
	b.known, b.reachable = facts{cells: tags}, true
}

// Known returns the tags of the first cells at the end of the code, and reports
// whether it can run off that end.
func (b *Builder) Known() (tags Tags, reachable bool) { return b.known.cells, b.reachable }

func (b *Builder) emit(i Instruction) {
	if b.reachable {
		i.Depth = b.depth
		b.Code = append(b.Code, i)
	}
}

// Temporary returns a new variable.
func (b *Builder) Temporary() Value {
	v := Value{Kind: Temporary, Index: b.temporaries}
	b.temporaries++
	b.noteTag(v, 0, false)
	return v
}

// Assign gives a variable a value.
func (b *Builder) Assign(variable, value Value) {
	if !b.reachable || variable.IsSame(value) {
		return
	}
	if variable.IsConstant() || variable.Offset != 0 {
		panic("ir: assignment to what is no variable")
	}
	tag, ok := b.tagOf(value)
	b.emit(Instruction{Op: Move, To: variable, A: value})
	b.noteTag(variable, tag, ok)
}

// Copy returns a new variable that holds a value.
func (b *Builder) Copy(value Value) Value {
	v := b.Temporary()
	b.Assign(v, value)
	return v
}

// plain returns v as a constant or a variable with no offset.
func (b *Builder) plain(v Value) Value {
	if v.IsConstant() || v.Offset == 0 {
		return v
	}
	return b.Copy(v)
}

// Load returns the 64 bits at an address. For a cell that is the cell itself.
func (b *Builder) Load(address Value) Value {
	if b.isCell(address) {
		return CellAt(address.Offset)
	}
	return b.load(Load, address, 8)
}

// LoadWord returns the signed 32 bits at an address.
func (b *Builder) LoadWord(address Value) Value { return b.load(LoadWord, address, 4) }

// isCell may be asked of any number: code that cannot be reached is built too.
func (b *Builder) isCell(address Value) bool {
	return address.IsConstant() && 0 <= address.Offset && address.Offset < b.Set.Cells
}

func (b *Builder) load(op Op, address Value, size int) Value {
	if address.IsConstant() && !b.IsInterpreter() && b.reachable {
		if n, ok := b.Program.Read(address.Offset, size); ok {
			return Const(n)
		}
	}
	result := b.Temporary()
	b.emit(Instruction{Op: op, To: result, A: address})
	return result
}

// Store puts 64 bits at an address.
func (b *Builder) Store(address, value Value) {
	if b.isCell(address) {
		b.Assign(CellAt(address.Offset), value)
		return
	}
	b.emit(Instruction{Op: Store, A: address, B: b.plain(value)})
}

// Note has an interpreter put a word at an address, as a hint for a later translation.
func (b *Builder) Note(address Value, word int64) {
	if b.IsInterpreter() {
		b.emit(Instruction{Op: StoreWord, A: address, B: Const(word)})
	}
}

var folds = [Place]func(x, y int64) int64{
	Add:        func(x, y int64) int64 { return x + y },
	Subtract:   func(x, y int64) int64 { return x - y },
	Multiply:   func(x, y int64) int64 { return x * y },
	And:        func(x, y int64) int64 { return x & y },
	Or:         func(x, y int64) int64 { return x | y },
	Xor:        func(x, y int64) int64 { return x ^ y },
	ShiftLeft:  func(x, y int64) int64 { return x << (y & 63) },
	ShiftRight: func(x, y int64) int64 { return x >> (y & 63) },
	Max:        func(x, y int64) int64 { return max(x, y) },
	Min:        func(x, y int64) int64 { return min(x, y) },
	ToFloat:    func(x, _ int64) int64 { return int64(math.Float64bits(float64(x))) },
}

// Compute returns x op y.
func (b *Builder) Compute(op Op, x, y Value) Value {
	if fold := folds[op]; fold != nil && x.IsConstant() && y.IsConstant() {
		return Const(fold(x.Offset, y.Offset))
	}
	return b.Checked(op, x, y, 0)
}

// Checked returns x op y for an operation that goes to a label if it overflows.
func (b *Builder) Checked(op Op, x, y Value, overflow Label) Value {
	x, y = b.plain(x), b.plain(y)
	if y.IsConstant() && !isSmall(y.Offset) {
		y = b.Copy(y)
	}
	tag, ok := b.tagOfResult(op, x, y)
	if overflow != 0 {
		b.arrive(overflow)
	}
	result := b.Temporary()
	b.emit(Instruction{Op: op, To: result, A: x, B: y, Label: overflow})
	b.noteTag(result, tag, ok)
	return result
}

// isSmall reports whether every processor can take n as an operand or an offset.
func isSmall(n int64) bool { return -1<<30 < n && n < 1<<30 }

func (b *Builder) tagOfResult(op Op, x, y Value) (tag int64, ok bool) {
	tagX, knownX := b.tagOf(x)
	tagY, knownY := b.tagOf(y)
	switch op {
	case CheckedAdd, CheckedSubtract, CheckedMultiply:
		op -= CheckedAdd - Add
	}
	switch op {
	case Multiply, And:
		if knownX && tagX == 0 || knownY && tagY == 0 {
			return 0, true
		}
	case ShiftLeft:
		return 0, y.IsConstant() && y.Offset >= 3
	case Max, Min:
		return tagX, knownX && knownY && tagX == tagY
	case Add, Subtract, Or, Xor:
	default:
		return 0, false
	}
	return folds[op](tagX, tagY), knownX && knownY
}

// Add returns x+y.
func (b *Builder) Add(x, y Value) Value {
	offset := x.Offset + y.Offset
	switch {
	case !isSmall(offset):
		return b.Compute(Add, x, y)
	case x.IsConstant():
		return y.Plus(x.Offset)
	case y.IsConstant():
		return x.Plus(y.Offset)
	}
	return b.Compute(Add, x.Variable(), y.Variable()).Plus(offset)
}

// Subtract returns x-y.
func (b *Builder) Subtract(x, y Value) Value {
	if y.IsConstant() {
		return b.Add(x, Const(-y.Offset))
	}
	return b.Compute(Subtract, x, y)
}

// And returns the bits that are set in both x and mask.
func (b *Builder) And(x, mask Value) Value {
	if mask.IsConstant() {
		if tag, ok := b.tagOf(x); ok && mask.Offset&^TagMask == 0 || mask.Offset == 0 {
			return Const(tag & mask.Offset)
		}
		if mask.Offset == -1 {
			return x
		}
	}
	return b.Compute(And, x, mask)
}

// ShiftLeft returns x<<n.
func (b *Builder) ShiftLeft(x Value, n int64) Value { return b.Compute(ShiftLeft, x, Const(n)) }

// ShiftRight returns x>>n, keeping the sign.
func (b *Builder) ShiftRight(x Value, n int64) Value { return b.Compute(ShiftRight, x, Const(n)) }

// Divide returns x/y, rounded towards zero, for a positive y.
func (b *Builder) Divide(x, y Value) Value {
	if !y.IsPowerOfTwo() {
		return b.Compute(Divide, x, y)
	}
	rounding := b.And(b.ShiftRight(x, 63), y.Plus(-1))
	return b.ShiftRight(b.Add(x, rounding), int64(bits.TrailingZeros64(uint64(y.Offset))))
}

// IsPowerOfTwo reports whether v is a constant with one bit set.
func (v Value) IsPowerOfTwo() bool {
	return v.IsConstant() && bits.OnesCount64(uint64(v.Offset)) == 1
}

// TagIn returns the condition that set has the bit for the tag of v.
func (b *Builder) TagIn(v, set Value) Condition {
	if set.IsConstant() {
		switch tags := uint8(set.Offset); bits.OnesCount8(tags) {
		case 1:
			return v.HasTag(int64(bits.TrailingZeros8(tags)))
		case TagMask:
			return v.LacksTag(int64(bits.TrailingZeros8(^tags)))
		}
	}
	return Condition{HasBit, set, b.And(v, Const(TagMask))}
}
