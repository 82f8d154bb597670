package amd64

// The few forms of x86-64 instruction that the back end needs; see volume 2 of
// Intel's Software Developer's Manual.

import "gprolog/engine/native/ir"

type register uint8

const (
	rax register = iota
	rcx
	rdx
	rbx
	rsp
	_ // the frame pointer, which Go's profiler and tracer follow
	rsi
	rdi
	r8
	r9
	r10
	r11
	r12
	r13
	_ // Go's current goroutine
	r15

	noIndex = rsp // which is how the encoding says it
)

// operand is a register, or memory at register+index+displacement.
type operand struct {
	isMemory        bool
	register, index register
	displacement    int32
}

func direct(r register) operand { return operand{register: r} }

func indirect(base, index register, displacement int64) operand {
	return operand{true, base, index, int32(displacement)}
}

// opcode is an optional prefix, the REX prefix if one is always needed, and one or two bytes.
type opcode uint32

const (
	anyByte = 0x40 << 16 // lets a byte operand be the low byte of any register
	wide    = 0x48 << 16 // 64-bit operands

	opStore          opcode = wide | 0x89
	opLoad           opcode = wide | 0x8B
	opLoad32         opcode = 0x8B
	opLoadSigned32   opcode = wide | 0x63
	opStoreImmediate opcode = wide | 0xC7
	opAddress        opcode = wide | 0x8D
	opAddress32      opcode = 0x8D
	opTestByte       opcode = anyByte | 0xF6
	opBitTest        opcode = wide | 0x0FA3
	opMultiply       opcode = wide | 0x0FAF
	opMultiplyBy     opcode = wide | 0x69
	opMoveIf         opcode = wide | 0x0F40
	opShiftBy        opcode = wide | 0xC1
	opShiftBy32      opcode = 0xC1
	opShiftByCL      opcode = wide | 0xD3
	opUnary          opcode = wide | 0xF7
	opIndirect       opcode = 0xFF
	opToXMM          opcode = 0x66<<24 | wide | 0x0F6E
	opFromXMM        opcode = 0x66<<24 | wide | 0x0F7E
	opClearXMM       opcode = 0x0F57
	opIntegerToFloat opcode = 0xF2<<24 | wide | 0x0F2A
	opFloat          opcode = 0xF2<<24 | 0x0F00
)

// Some opcodes take a further choice in place of a register.
const (
	chooseAdd      = 0
	chooseOr       = 1
	chooseAnd      = 4
	chooseSubtract = 5
	chooseXor      = 6
	chooseCompare  = 7

	chooseShiftLeft     = 4
	chooseShiftUnsigned = 5
	chooseShiftSigned   = 7
	chooseDivide        = 7
	chooseJump          = 4
)

type condition uint8

const (
	overflow condition = 0x0
	carry    condition = 0x2
	equal    condition = 0x4
	negative condition = 0x8
	less     condition = 0xC
	greater  condition = 0xF
)

// encode writes an instruction that has a ModR/M byte.
func (e *encoder) encode(op opcode, r register, rm operand) {
	if prefix := byte(op >> 24); prefix != 0 {
		e.Bytes(prefix)
	}
	if rex := byte(op>>16) | byte(r>>3<<2|rm.index>>3<<1|rm.register>>3); rex != 0 {
		e.Bytes(0x40 | rex)
	}
	if escape := byte(op >> 8); escape != 0 {
		e.Bytes(escape)
	}
	fields := byte(r&7<<3 | rm.register&7)
	if !rm.isMemory {
		e.Bytes(byte(op), 0xC0|fields)
		return
	}
	isShort := rm.displacement == int32(int8(rm.displacement))
	mode := byte(0x80)
	if isShort {
		mode = 0x40
	}
	if rm.index != noIndex || rm.register&7 == rsp {
		e.Bytes(byte(op), mode|fields&^7|byte(rsp), byte(rm.index&7<<3|rm.register&7))
	} else {
		e.Bytes(byte(op), mode|fields)
	}
	if isShort {
		e.Bytes(byte(rm.displacement))
	} else {
		e.Word(uint32(rm.displacement))
	}
}

func fits32(n int64) bool { return n == int64(int32(n)) }

// short writes an instruction whose one byte includes a register.
func (e *encoder) short(op byte, r register) {
	if r >= r8 {
		e.Bytes(0x41)
	}
	e.Bytes(op | byte(r&7))
}

func (e *encoder) push(r register) { e.short(0x50, r) }
func (e *encoder) pop(r register)  { e.short(0x58, r) }

func (e *encoder) loadConstant(r register, n int64) {
	if n == int64(uint32(n)) {
		e.short(0xB8, r)
		e.Word(uint32(n))
		return
	}
	e.Bytes(0x48|byte(r>>3), 0xB8|byte(r&7))
	e.Word(uint32(n))
	e.Word(uint32(n >> 32))
}

// arithmetic writes r op= rm for one of the eight classic operations.
func (e *encoder) arithmetic(choice, r register, rm operand) {
	e.encode(wide|opcode(choice)<<3|3, r, rm)
}

func (e *encoder) arithmeticConstant(choice register, rm operand, n int64) {
	if n == int64(int8(n)) {
		e.encode(wide|0x83, choice, rm)
		e.Bytes(byte(n))
		return
	}
	e.encode(wide|0x81, choice, rm)
	e.Word(uint32(n))
}

// relative writes an instruction that ends in the distance to a label.
func (e *encoder) relative(to ir.Label, start ...byte) {
	e.Bytes(start...)
	e.Refer(to)
	e.Word(0)
}

func (e *encoder) jump(to ir.Label) {
	start := e.Here()
	e.relative(to, 0xE9)
	e.NoteJump(start)
}

func (e *encoder) jumpIf(c condition, to ir.Label) { e.relative(to, 0x0F, 0x80|byte(c)) }
