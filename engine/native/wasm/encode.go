package wasm

// The binary format; see chapter 5 of the WebAssembly specification.

import (
	"encoding/binary"
	"slices"

	"gprolog/engine/native/ir"
)

const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	codeSection     = 10

	i32     = 0x7F
	i64     = 0x7E
	noValue = 0x40
)

// An instruction works on 64-bit integers unless its name says otherwise.
const (
	opBlock          = 0x02
	opLoop           = 0x03
	opEnd            = 0x0B
	opBranch         = 0x0C
	opBranchIf       = 0x0D
	opBranchTable    = 0x0E
	opReturn         = 0x0F
	opCall           = 0x10
	opSelect         = 0x1B
	opGet            = 0x20
	opSet            = 0x21
	opLoad32         = 0x28
	opLoad           = 0x29
	opStore          = 0x37
	opConstant       = 0x42
	opNotEqual32     = 0x47
	opFloatNotLess   = 0x66
	opAdd32          = 0x6A
	opFloatAbs       = 0x99
	opWrap           = 0xA7
	opExtend         = 0xAD
	opIntegerToFloat = 0xB9
	opFloatToBits    = 0xBD
	opBitsToFloat    = 0xBF
)

var opcodes = [ir.Place]byte{
	ir.Load: opLoad, ir.LoadWord: 0x34, ir.Store: opStore, ir.StoreWord: 0x3E,
	ir.Add: 0x7C, ir.Subtract: 0x7D, ir.Multiply: 0x7E, ir.Divide: 0x7F, ir.Remainder: 0x81,
	ir.CheckedAdd: 0x7C, ir.CheckedSubtract: 0x7D, ir.CheckedMultiply: 0x7E,
	ir.And: 0x83, ir.Or: 0x84, ir.Xor: 0x85, ir.ShiftLeft: 0x86, ir.ShiftRight: 0x87,
	ir.FloatAdd: 0xA0, ir.FloatSubtract: 0xA1, ir.FloatMultiply: 0xA2, ir.FloatDivide: 0xA3,
}

var tests = [...]byte{
	ir.Equal: 0x51, ir.NotEqual: 0x52, ir.Less: 0x53, ir.Greater: 0x55, ir.NotGreater: 0x57, ir.NotLess: 0x59,
	ir.HasTag: 0x51, ir.LacksTag: 0x52, ir.HasBit: 0x51, ir.LacksBit: 0x52,
}

func (e *encoder) emit(bytes ...byte) { e.code = append(e.code, bytes...) }

func (e *encoder) number(n int) { e.code = binary.AppendUvarint(e.code, uint64(n)) }

// constant writes a number with a sign, which package binary encodes in another way.
func (e *encoder) constant(n int64) {
	e.emit(opConstant)
	for ; n < -64 || n >= 64; n >>= 7 {
		e.emit(byte(n) | 0x80)
	}
	e.emit(byte(n) & 0x7F)
}

func (e *encoder) begin(op byte, label ir.Label) {
	e.emit(op, noValue)
	e.open = append(e.open, label)
}

func (e *encoder) end() {
	e.emit(opEnd)
	e.open = e.open[:len(e.open)-1]
}

func (e *encoder) depthOf(label ir.Label) int { return len(e.open) - 1 - slices.Index(e.open, label) }

func (e *encoder) branch(op byte, label ir.Label) {
	e.emit(op)
	e.number(e.depthOf(label))
}
