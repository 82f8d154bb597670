package arm64

// The few forms of A64 instruction that the back end needs; see part C4 of the Arm
// Architecture Reference Manual.

import (
	"encoding/binary"

	"gprolog/engine/native/ir"
)

type register uint32

const (
	linkRegister register = 30
	zero         register = 31
)

// opcode is an instruction with its operands' fields empty.
type opcode uint32

const (
	// These take three registers.
	opAdd              opcode = 0x8B000000
	opSubtract         opcode = 0xCB000000
	opAnd              opcode = 0x8A000000
	opOr               opcode = 0xAA000000
	opXor              opcode = 0xCA000000
	opMultiply         opcode = 0x9B007C00
	opMultiplyHigh     opcode = 0x9B407C00
	opMultiplySubtract opcode = 0x9B008000
	opDivide           opcode = 0x9AC00C00
	opShiftLeft        opcode = 0x9AC02000
	opShiftRight       opcode = 0x9AC02800
	opSelect           opcode = 0x9A800000
	opFloatMultiply    opcode = 0x1E600800
	opFloatDivide      opcode = 0x1E601800
	opFloatAdd         opcode = 0x1E602800
	opFloatSubtract    opcode = 0x1E603800

	// These change an addition or a subtraction.
	setsFlags       opcode = 1 << 29
	subtracts       opcode = 1 << 30
	shiftedUnsigned opcode = 1 << 22
	shiftedSigned   opcode = 2 << 22

	opAddConstant    opcode = 0x91000000
	opTestLowBits    opcode = 0xF2400000
	opMoveUnsigned   opcode = 0xD3400000 // UBFM, which shifts left
	opMoveSigned     opcode = 0x93400000 // SBFM, which shifts right
	opMoveInverted   opcode = 0x92800000
	opMoveZero       opcode = 0xD2800000
	opMoveKeep       opcode = 0xF2800000
	opToFloatBits    opcode = 0x9E670000
	opFromFloatBits  opcode = 0x9E660000
	opIntegerToFloat opcode = 0x9E620000

	// These take a register and a signed offset of nine bits.
	opStore        opcode = 0xF8000000
	opLoad         opcode = 0xF8400000
	opLoad32       opcode = 0xB8400000
	opLoadSigned32 opcode = 0xB8800000
	// These change them to take a scaled offset of twelve bits, or a second register.
	scaled  opcode = 0x01000000
	indexed opcode = 0x00206800

	opJump         opcode = 0x14000000
	opCall         opcode = 0x94000000
	opJumpIf       opcode = 0x54000000
	opPageOf       opcode = 0x90000000
	opJumpRegister opcode = 0xD61F0000
	opReturn       opcode = 0xD65F0000
)

type condition uint32

const (
	equal    condition = 0x0
	notEqual condition = 0x1
	overflow condition = 0x6
	less     condition = 0xB
	greater  condition = 0xC
)

// encode writes an instruction with its registers in the usual fields.
func (e *encoder) encode(op opcode, to, first, second register) {
	e.Word(uint32(op) | uint32(second<<16|first<<5|to))
}

// field returns a number as the field that starts at bit 10.
func field(n int64) opcode { return opcode(n) << 10 }

func (e *encoder) copy(to, from register) {
	if to != from {
		e.encode(opOr, to, zero, from)
	}
}

// loadConstant sets sixteen bits at a time, passing over those that are like the sign.
func (e *encoder) loadConstant(r register, n int64) {
	first, sign := opMoveZero, uint16(0)
	if n < 0 {
		first, sign = opMoveInverted, 0xFFFF
	}
	e.encode(first|opcode(uint16(n)^sign)<<5, r, 0, 0)
	for quarter := opcode(1); quarter < 4; quarter++ {
		if bits := uint16(n >> (16 * quarter)); bits != sign {
			e.encode(opMoveKeep|quarter<<21|opcode(bits)<<5, r, 0, 0)
		}
	}
}

// addConstant writes to = from + n. It may use the spare register.
func (e *encoder) addConstant(flags opcode, to, from register, n int64) {
	switch {
	case 0 <= n && n < 1<<12:
		e.encode(opAddConstant|flags|field(n), to, from, 0)
	case -1<<12 < n && n < 0:
		e.encode(opAddConstant|(flags^subtracts)|field(-n), to, from, 0)
	default:
		e.loadConstant(spare, n)
		e.encode(opAdd|flags, to, from, spare)
	}
}

// access loads or stores r at an offset from a register. It may use the spare register.
func (e *encoder) access(op opcode, r, from register, offset int64) {
	size := int64(1) << (op >> 30)
	switch {
	case offset >= 0 && offset%size == 0 && offset/size < 1<<12:
		e.encode(op|scaled|field(offset/size), r, from, 0)
	case -256 <= offset && offset < 256:
		e.encode(op|opcode(offset&0x1FF)<<12, r, from, 0)
	default:
		e.loadConstant(spare, offset)
		e.encode(op|indexed, r, from, spare)
	}
}

// relative writes an instruction that holds the distance to a label.
func (e *encoder) relative(op opcode, to ir.Label) {
	e.Refer(to)
	e.Word(uint32(op))
}

func (e *encoder) jump(to ir.Label) {
	start := e.Here()
	e.relative(opJump, to)
	e.NoteJump(start)
}

// jumpIf reaches a megabyte, which is more than a batch but less than the cache.
func (e *encoder) jumpIf(c condition, to ir.Label) {
	if !e.IsInCache(to) {
		e.relative(opJumpIf|opcode(c), to)
		return
	}
	e.Word(uint32(opJumpIf) | 2<<5 | uint32(c^1))
	e.relative(opJump, to)
}

func (e *encoder) Patch(code []byte, distance int) {
	word := binary.LittleEndian.Uint32(code)
	switch opcode(word) &^ 0x1F {
	case opJumpIf:
		word |= uint32(distance>>2) & (1<<19 - 1) << 5
	case opPageOf: // the label is at the start of a page
		pages := uint32(-(-distance >> 12))
		word |= pages&3<<29 | pages>>2&(1<<19-1)<<5
	default:
		word |= uint32(distance>>2) & (1<<26 - 1)
	}
	binary.LittleEndian.PutUint32(code, word)
}
