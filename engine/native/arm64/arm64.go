// Package arm64 encodes three-address code for 64-bit Arm.
//
// It leaves alone R18, which macOS and Windows keep for themselves, Go's R28, the
// frame pointer and the stack.
package arm64

import (
	"gprolog/engine/native/asm"
	"gprolog/engine/native/ir"
)

const (
	// result holds the address that is dispatched to, and what Leave returns.
	result register = 0
	// An operand that has no register is loaded into first or second.
	first, second, spare register = 16, 17, 14
	wayBack              register = 15
	// An offset reaches only 32 KB. So beside the start of memory, a register
	// points to the window that has the spills and the cells near them.
	window, base register = 26, 27
	windowSize            = 32 << 10
)

var (
	forTemporaries = []register{0, 1, 2, 3, 4}
	forRoutines    = []register{5, 6, 7, 8, 9, 10, 11, 12}
	forCells       = []register{19, 20, 21, 22, 23, 24, 25, 13}
)

type encoder struct {
	*asm.Buffer
	set         *ir.InstructionSet
	allocator   ir.Allocator
	temporaries []register
	busiest     []ir.Value // the cells in forCells
}

// New returns a back end that writes to a buffer.
func New(buffer *asm.Buffer, set *ir.InstructionSet) asm.Processor {
	return &encoder{Buffer: buffer, set: set, busiest: set.Busiest[:min(len(set.Busiest), len(forCells))]}
}

func (e *encoder) windowStart() int64 { return e.set.Spills &^ (windowSize - 1) }

func (e *encoder) accessCell(op opcode, r register, cell ir.Value) {
	if offset := int64(cell.Index) - e.windowStart(); offset >= 0 {
		e.access(op, r, window, offset)
	} else {
		e.access(op, r, base, int64(cell.Index))
	}
}

func (e *encoder) Leave() {
	for i, cell := range e.busiest {
		e.accessCell(opStore, forCells[i], cell)
	}
	e.encode(opReturn, 0, wayBack, 0)
}

// Enter expects the start of memory in R0, and where to start in R1.
func (e *encoder) Enter() {
	e.copy(wayBack, linkRegister)
	e.copy(base, 0)
	e.addConstant(0, window, base, e.windowStart())
	for i, cell := range e.busiest {
		e.accessCell(opLoad, forCells[i], cell)
	}
	e.encode(opJumpRegister, 0, 1, 0)
}

func (e *encoder) Instruction(code []ir.Instruction) { e.steps(code, forTemporaries, e.set.Spills) }

func (e *encoder) Routine(code []ir.Instruction) {
	e.steps(code, forRoutines, e.set.Spills+8*ir.MaxLive)
}

func (e *encoder) steps(code []ir.Instruction, temporaries []register, spills int64) {
	e.temporaries = temporaries
	e.allocator.Allocate(code, int32(len(temporaries)), spills)
	e.Each(code, e.step)
}

func (e *encoder) step(step *ir.Instruction) {
	switch step.Op {
	case ir.Move:
		e.keep(step.To, e.inRegister(step.A, e.workspace(step.To)))
	case ir.Load, ir.LoadWord:
		op, r := opLoad, e.workspace(step.To)
		if step.Op == ir.LoadWord {
			op = opLoadSigned32
		}
		e.accessAt(op, r, step.A)
		e.keep(step.To, r)
	case ir.Store:
		e.accessAt(opStore, e.inRegister(step.B, second), step.A)
	case ir.Place, ir.Loop:
		e.Place(step.Label)
	case ir.Goto:
		e.jump(step.Label)
	case ir.Branch:
		e.jumpIf(e.test(step.Test&^1, step.A, step.B)^condition(step.Test&1), step.Label)
	case ir.Dispatch:
		e.copy(result, e.inRegister(step.A, result))
		e.encode(opLoad32|indexed, first, base, result)
		e.relative(opPageOf|opcode(second), asm.LeaveLabel)
		e.encode(opAdd|shiftedUnsigned|field(8), first, second, first)
		e.encode(opJumpRegister, 0, first, 0)
	case ir.Exit:
		e.copy(result, e.inRegister(step.A, result))
		e.jump(asm.LeaveLabel)
	case ir.Call:
		e.relative(opCall, asm.FirstRoutineLabel+ir.Label(step.A.Offset))
	case ir.Return:
		e.encode(opReturn, 0, linkRegister, 0)
	default:
		e.compute(step)
	}
}

// registerOf returns the register of a variable, if it has one.
func (e *encoder) registerOf(v ir.Value) (register, bool) {
	if v.Kind == ir.Temporary {
		return e.temporaries[v.Index], true
	}
	if i := v.IndexIn(e.busiest); i >= 0 {
		return forCells[i], true
	}
	return first, false
}

// workspace returns the register in which to compute a new value for a variable.
func (e *encoder) workspace(v ir.Value) register {
	r, _ := e.registerOf(v)
	return r
}

func (e *encoder) keep(to ir.Value, r register) {
	if own, ok := e.registerOf(to); ok {
		e.copy(own, r)
	} else {
		e.accessCell(opStore, r, to)
	}
}

// inRegister returns a register that holds v: its own, or else free.
func (e *encoder) inRegister(v ir.Value, free register) register {
	if v.IsConstant() {
		e.loadConstant(free, v.Offset)
		return free
	}
	r, ok := e.registerOf(v)
	if !ok {
		r = free
		e.accessCell(opLoad, r, v)
	}
	if v.Offset == 0 {
		return r
	}
	e.addConstant(0, free, r, v.Offset)
	return free
}

// accessAt loads or stores r at the address that a value gives.
func (e *encoder) accessAt(op opcode, r register, address ir.Value) {
	switch {
	case address.IsConstant():
		e.access(op, r, base, address.Offset)
	case address.Offset == 0:
		e.encode(op|indexed, r, base, e.inRegister(address, first))
	default:
		e.encode(opAdd, first, base, e.inRegister(address.Variable(), first))
		e.access(op, r, first, address.Offset)
	}
}

// test sets the flags, and returns the condition under which the test holds.
func (e *encoder) test(test ir.Test, a, b ir.Value) condition {
	switch test {
	case ir.HasTag:
		e.encode(opTestLowBits|field(2), zero, e.inRegister(a.Plus(-b.Offset), first), 0)
		return equal
	case ir.HasBit:
		e.encode(opShiftRight, first, e.inRegister(a, first), e.inRegister(b, second))
		e.encode(opTestLowBits, zero, first, 0)
		return notEqual
	}
	e.add(subtracts|setsFlags, zero, e.inRegister(a, first), b)
	return [...]condition{ir.Equal: equal, ir.Less: less, ir.Greater: greater}[test]
}

// add writes to = a + b, or what the flags make of that.
func (e *encoder) add(flags opcode, to, a register, b ir.Value) {
	if b.IsConstant() {
		e.addConstant(flags, to, a, b.Offset)
	} else {
		e.encode(opAdd|flags, to, a, e.inRegister(b, second))
	}
}

var opcodes = [ir.Place]opcode{
	ir.Add: opAdd, ir.Subtract: opSubtract, ir.CheckedAdd: opAdd | setsFlags, ir.CheckedSubtract: opSubtract | setsFlags,
	ir.Multiply: opMultiply, ir.Divide: opDivide, ir.And: opAnd, ir.Or: opOr, ir.Xor: opXor,
	ir.ShiftLeft: opShiftLeft, ir.ShiftRight: opShiftRight,
	ir.Max: opSelect | opcode(greater)<<12, ir.Min: opSelect | opcode(less)<<12,
	ir.FloatAdd: opFloatAdd, ir.FloatSubtract: opFloatSubtract, ir.FloatMultiply: opFloatMultiply, ir.FloatDivide: opFloatDivide,
}

func (e *encoder) compute(step *ir.Instruction) {
	op, r, a := opcodes[step.Op], e.workspace(step.To), e.inRegister(step.A, first)
	switch n := step.B.Offset; {
	case op&^(subtracts|setsFlags) == opAdd:
		e.add(op&^opAdd, r, a, step.B)
		if step.Label != 0 {
			e.jumpIf(overflow, step.Label)
		}
	case step.Op == ir.ShiftLeft && step.B.IsConstant():
		e.encode(opMoveUnsigned|field(63-n), r, a, register(-n&63))
	case step.Op == ir.ShiftRight && step.B.IsConstant():
		e.encode(opMoveSigned|field(63), r, a, register(n))
	case step.Op == ir.ToFloat:
		e.encode(opIntegerToFloat, 0, a, 0)
		e.encode(opFromFloatBits, r, 0, 0)
	default:
		e.computeInRegisters(step, r, a, e.inRegister(step.B, second))
	}
	e.keep(step.To, r)
}

func (e *encoder) computeInRegisters(step *ir.Instruction, r, a, b register) {
	switch op := opcodes[step.Op]; step.Op {
	case ir.Remainder:
		e.encode(opDivide, spare, a, b)
		e.encode(opMultiplySubtract|field(int64(a)), r, spare, b)
	case ir.CheckedMultiply:
		e.encode(opMultiplyHigh, spare, a, b)
		e.encode(opMultiply, r, a, b)
		e.encode(opSubtract|setsFlags|shiftedSigned|field(63), zero, spare, r)
		e.jumpIf(notEqual, step.Label)
	case ir.Max, ir.Min:
		e.encode(opSubtract|setsFlags, zero, a, b)
		e.encode(op, r, a, b)
	case ir.FloatAdd, ir.FloatSubtract, ir.FloatMultiply, ir.FloatDivide:
		e.encode(opToFloatBits, 0, a, 0)
		e.encode(opToFloatBits, 1, b, 0)
		e.encode(op, 0, 0, 1)
		e.encode(opFromFloatBits, r, 0, 0)
	default:
		e.encode(op, r, a, b)
	}
}
