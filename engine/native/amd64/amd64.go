// Package amd64 encodes three-address code for x86-64.
//
// R15 holds the start of memory, and RAX is scratch. Four registers hold
// temporaries and seven the busiest cells. The code takes some hundred bytes of
// the caller's stack, which Go's stack guard leaves room for.
package amd64

import (
	"encoding/binary"
	"slices"

	"gprolog/engine/native/asm"
	"gprolog/engine/native/ir"
)

const (
	base    = r15
	scratch = rax
	// result holds the address that is dispatched to, and what Leave returns.
	result = rcx
)

var (
	forTemporaries = []register{rcx, rdx, rsi, rdi}
	forCells       = []register{rbx, r8, r9, r10, r11, r12, r13}
)

type encoder struct {
	*asm.Buffer
	set       *ir.InstructionSet
	busiest   []ir.Value // the cells in forCells
	allocator ir.Allocator
	// temporaries is forTemporaries, and in a routine also those that it has borrowed.
	temporaries, borrowed []register
	// The processor's flags describe flagsOf while nothing is written after flagsAt.
	flagsOf operand
	flagsAt asm.Position
}

// New returns a back end that writes to a buffer.
func New(buffer *asm.Buffer, set *ir.InstructionSet) asm.Processor {
	return &encoder{Buffer: buffer, set: set, busiest: set.Busiest[:min(len(set.Busiest), len(forCells))]}
}

func inMemory(cell ir.Value) operand { return indirect(base, noIndex, int64(cell.Index)) }

func (e *encoder) Leave() {
	for i, cell := range e.busiest {
		e.encode(opStore, forCells[i], inMemory(cell))
	}
	e.Bytes(0xC3)
}

// Enter expects where to start in RAX.
func (e *encoder) Enter() {
	for i, cell := range e.busiest {
		e.encode(opLoad, forCells[i], inMemory(cell))
	}
	e.encode(opIndirect, chooseJump, direct(scratch))
}

func (e *encoder) Patch(code []byte, distance int) {
	binary.LittleEndian.PutUint32(code, uint32(distance-4))
}

func (e *encoder) Instruction(code []ir.Instruction) {
	e.temporaries = forTemporaries
	e.allocator.Allocate(code, int32(len(e.temporaries)), e.set.Spills)
	e.steps(code)
}

// Routine borrows the registers of the cells that the routine does not mention.
func (e *encoder) Routine(code []ir.Instruction) {
	e.borrowed = nil
	for i, cell := range e.busiest {
		mentions := func(step ir.Instruction) bool {
			return cell.IsSame(step.To) || cell.IsSame(step.A.Variable()) || cell.IsSame(step.B)
		}
		if !slices.ContainsFunc(code, mentions) {
			e.borrowed = append(e.borrowed, forCells[i])
			e.push(forCells[i])
		}
	}
	e.temporaries = slices.Concat(forTemporaries, e.borrowed)
	e.allocator.Allocate(code, int32(len(e.temporaries)), e.set.Spills+8*ir.MaxLive)
	e.steps(code)
}

func (e *encoder) steps(code []ir.Instruction) {
	e.flagsOf = direct(scratch)
	e.Each(code, e.step)
}

func (e *encoder) step(step *ir.Instruction) {
	switch step.Op {
	case ir.Move:
		e.move(e.place(step.To), step.A)
	case ir.Load, ir.LoadWord:
		op, r := opLoad, e.workspace(step.To)
		if step.Op == ir.LoadWord {
			op = opLoadSigned32
		}
		e.encode(op, r, e.address(step.A))
		e.keep(e.place(step.To), r)
	case ir.Store:
		e.store(step.A, step.B)
	case ir.Place, ir.Loop:
		e.Place(step.Label)
		e.flagsOf = direct(scratch)
	case ir.Goto:
		e.jump(step.Label)
	case ir.Branch:
		e.jumpIf(e.test(step.Test&^1, step.A, step.B)^condition(step.Test&1), step.Label)
	case ir.Dispatch:
		e.dispatch(step.A)
	case ir.Exit:
		e.load(result, step.A)
		e.jump(asm.LeaveLabel)
	case ir.Call:
		e.call(step)
	case ir.Return:
		for _, r := range slices.Backward(e.borrowed) {
			e.pop(r)
		}
		e.Bytes(0xC3)
	default:
		e.compute(step)
	}
}

// place returns where a variable is.
func (e *encoder) place(v ir.Value) operand {
	if v.Kind == ir.Temporary {
		return direct(e.temporaries[v.Index])
	}
	if i := v.IndexIn(e.busiest); i >= 0 {
		return direct(forCells[i])
	}
	return inMemory(v)
}

// workspace returns the register in which to compute a new value for a variable.
func (e *encoder) workspace(v ir.Value) register {
	if at := e.place(v); !at.isMemory {
		return at.register
	}
	return scratch
}

func (e *encoder) keep(to operand, r register) {
	if to != direct(r) {
		e.encode(opStore, r, to)
	}
}

func (e *encoder) load(r register, v ir.Value) {
	if v.IsConstant() {
		e.loadConstant(r, v.Offset)
		return
	}
	from := e.place(v)
	if !from.isMemory && v.Offset != 0 {
		e.encode(opAddress, r, indirect(from.register, noIndex, v.Offset))
		return
	}
	if from != direct(r) {
		e.encode(opLoad, r, from)
	}
	if v.Offset != 0 {
		e.arithmeticConstant(chooseAdd, direct(r), v.Offset)
	}
}

// inRegister returns a register that holds v: its own, or else spare.
func (e *encoder) inRegister(v ir.Value, spare register) register {
	if !v.IsConstant() && v.Offset == 0 {
		if at := e.place(v); !at.isMemory {
			return at.register
		}
	}
	e.load(spare, v)
	return spare
}

// operand returns where v is, first putting a constant in the scratch register.
func (e *encoder) operand(v ir.Value) operand {
	if v.IsConstant() {
		return direct(e.inRegister(v, scratch))
	}
	return e.place(v)
}

func (e *encoder) move(to operand, v ir.Value) {
	switch {
	case !v.IsConstant() && e.place(v) == to:
		e.arithmeticConstant(chooseAdd, to, v.Offset)
		e.flagsOf, e.flagsAt = to, e.Here()
	case !to.isMemory:
		e.load(to.register, v)
	case v.IsConstant() && fits32(v.Offset):
		e.encode(opStoreImmediate, 0, to)
		e.Word(uint32(v.Offset))
	default:
		e.keep(to, e.inRegister(v, scratch))
	}
}

// address returns the memory that v points to. It may use the scratch register.
func (e *encoder) address(v ir.Value) operand {
	if v.IsConstant() {
		return indirect(base, noIndex, v.Offset)
	}
	return indirect(base, e.inRegister(v.Variable(), scratch), v.Offset)
}

func (e *encoder) store(address, v ir.Value) {
	to := e.address(address)
	needsRegister := v.IsConstant() && !fits32(v.Offset) || !v.IsConstant() && e.place(v).isMemory
	if to.index != scratch || !needsRegister {
		e.move(to, v)
		return
	}
	e.push(rcx)
	e.keep(to, e.inRegister(v, rcx))
	e.pop(rcx)
}

// test sets the flags, and returns the condition under which the test holds.
func (e *encoder) test(test ir.Test, a, b ir.Value) condition {
	switch test {
	case ir.HasTag:
		at := e.place(a)
		if b.Offset != 0 {
			e.encode(opAddress32, scratch, indirect(e.inRegister(a, scratch), noIndex, -b.Offset))
			at = direct(scratch)
		}
		e.encode(opTestByte, 0, at)
		e.Bytes(ir.TagMask)
		return equal
	case ir.HasBit:
		e.load(scratch, a)
		e.withRegister(b, func(index register) { e.encode(opBitTest, index, direct(scratch)) })
		return carry
	}
	switch {
	case test == ir.Less && b.IsSame(ir.Const(0)) && e.flagsAt == e.Here() && e.flagsOf == e.place(a):
		return negative
	case b.IsConstant() && fits32(b.Offset):
		e.arithmeticConstant(chooseCompare, e.place(a), b.Offset)
	case b.IsConstant():
		e.encode(wide|chooseCompare<<3|1, e.inRegister(b, scratch), e.place(a))
	default:
		e.arithmetic(chooseCompare, e.inRegister(a, scratch), e.place(b))
	}
	return [...]condition{ir.Equal: equal, ir.Less: less, ir.Greater: greater}[test]
}

// withRegister calls use with a register, not the scratch one, that holds v.
func (e *encoder) withRegister(v ir.Value, use func(register)) {
	if !v.IsConstant() && !e.place(v).isMemory {
		use(e.place(v).register)
		return
	}
	e.push(rcx)
	use(e.inRegister(v, rcx))
	e.pop(rcx)
}

func (e *encoder) dispatch(address ir.Value) {
	e.load(result, address)
	e.encode(opLoad32, scratch, indirect(base, result, 0))
	e.encode(opShiftBy32, chooseShiftUnsigned, direct(scratch))
	e.Bytes(8)
	e.relative(asm.LeaveLabel, 0x48, 0x8D, 0x15) // LEA RDX, the start of the cache
	e.arithmetic(chooseAdd, scratch, direct(rdx))
	e.encode(opIndirect, chooseJump, direct(scratch))
}

func (e *encoder) call(step *ir.Instruction) {
	for i, r := range forTemporaries {
		if step.Live>>i&1 != 0 {
			e.push(r)
		}
	}
	e.relative(asm.FirstRoutineLabel+ir.Label(step.A.Offset), 0xE8)
	for i, r := range slices.Backward(forTemporaries) {
		if step.Live>>i&1 != 0 {
			e.pop(r)
		}
	}
}
