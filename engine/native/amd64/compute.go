package amd64

// Arithmetic. The processor's instructions overwrite their first operand.

import "gprolog/engine/native/ir"

var choices = [ir.Place]register{
	ir.Add: chooseAdd, ir.CheckedAdd: chooseAdd, ir.Subtract: chooseSubtract, ir.CheckedSubtract: chooseSubtract,
	ir.And: chooseAnd, ir.Or: chooseOr, ir.Xor: chooseXor,
	ir.ShiftLeft: chooseShiftLeft, ir.ShiftRight: chooseShiftSigned,
}

var floatOps = [ir.Place]opcode{ir.FloatAdd: 0x58, ir.FloatMultiply: 0x59, ir.FloatSubtract: 0x5C, ir.FloatDivide: 0x5E}

func (e *encoder) compute(step *ir.Instruction) {
	a, b := step.A, step.B
	r := e.workspace(step.To)
	if !b.IsConstant() && e.place(b) == direct(r) {
		r = scratch
	}
	switch step.Op {
	case ir.Divide, ir.Remainder:
		e.divide(step)
		r = scratch
	case ir.ShiftLeft, ir.ShiftRight:
		r = e.shift(choices[step.Op], r, a, b)
	case ir.Max, ir.Min:
		replace := less
		if step.Op == ir.Min {
			replace = greater
		}
		e.load(r, a)
		e.choose(replace, r, b)
	case ir.Multiply, ir.CheckedMultiply:
		e.multiply(r, a, b)
	case ir.ToFloat:
		e.encode(opClearXMM, 0, direct(0)) // or the conversion would wait for its last value
		e.encode(opIntegerToFloat, 0, e.operand(a))
		e.encode(opFromXMM, 0, direct(r))
	case ir.FloatAdd, ir.FloatSubtract, ir.FloatMultiply, ir.FloatDivide:
		e.encode(opToXMM, 0, e.operand(a))
		e.encode(opToXMM, 1, e.operand(b))
		e.encode(opFloat|floatOps[step.Op], 0, direct(1))
		e.encode(opFromXMM, 0, direct(r))
	default:
		e.load(r, a)
		if b.IsConstant() {
			e.arithmeticConstant(choices[step.Op], direct(r), b.Offset)
		} else {
			e.arithmetic(choices[step.Op], r, e.place(b))
		}
	}
	if step.Label != 0 {
		e.jumpIf(overflow, step.Label)
	}
	e.keep(e.place(step.To), r)
}

// choose replaces r by v if r compares with v as the condition says.
func (e *encoder) choose(replace condition, r register, v ir.Value) {
	from := func(at operand) {
		e.arithmetic(chooseCompare, r, at)
		e.encode(opMoveIf|opcode(replace), r, at)
	}
	if v.IsConstant() && r == scratch {
		e.withRegister(v, func(other register) { from(direct(other)) })
	} else {
		from(e.operand(v))
	}
}

func (e *encoder) multiply(r register, a, b ir.Value) {
	if b.IsConstant() {
		e.encode(opMultiplyBy, r, e.operand(a))
		e.Word(uint32(b.Offset))
		return
	}
	e.load(r, a)
	e.encode(opMultiply, r, e.place(b))
}

// shift returns the register that has the result: r, if it can.
func (e *encoder) shift(choice, r register, a, count ir.Value) register {
	if count.IsConstant() {
		e.load(r, a)
		e.encode(opShiftBy, choice, direct(r))
		e.Bytes(byte(count.Offset))
		return r
	}
	e.load(scratch, a)
	e.push(rcx)
	e.load(rcx, count)
	e.encode(opShiftByCL, choice, direct(scratch))
	e.pop(rcx)
	return scratch
}

// divide leaves its result in the scratch register.
func (e *encoder) divide(step *ir.Instruction) {
	e.load(rax, step.A)
	e.push(rcx)
	e.push(rdx)
	e.load(rcx, step.B)
	e.Bytes(0x48, 0x99) // CQO
	e.encode(opUnary, chooseDivide, direct(rcx))
	if step.Op == ir.Remainder {
		e.keep(direct(rax), rdx)
	}
	e.pop(rdx)
	e.pop(rcx)
}
