// Package ir is the small language in which a virtual machine's instructions are
// defined. A definition is a Go function that calls a Builder, which writes down
// three-address code for a back end to print or encode.
//
// The same definition serves two ends. For an interpreter the program counter is
// a variable, so the code loads the instruction's operands as it runs. For a
// translator it is a constant: the Builder then reads the operands at once, and
// folds away every test and loop that depends only on them.
//
// The machine has one block of memory, and every value is 64 bits. An instruction
// starts with a 32-bit word whose low byte is its opcode.
package ir

// InstructionSet describes a virtual machine.
type InstructionSet struct {
	// Instructions is indexed by opcode. Those past its end are left to the host.
	Instructions []Definition
	Routines     []Routine
	// Words at constant addresses below Cells are variables, which a back end may
	// keep in registers. A translated definition must reach them by no other address.
	Cells int64
	// Busiest lists the cells that most deserve a register, best first.
	Busiest []Value
	// Spills is the address of 2*MaxLive words for temporaries that get no register.
	Spills int64
}

// Definition says what an instruction does. Define ends with Builder.Next, and
// returns the same address.
type Definition struct {
	Name   string
	Define func(b *Builder, pc Value) (next Value)
}

// Routine is code that instructions share. It takes its arguments, and leaves its
// results, in cells. It calls no other.
type Routine struct {
	Name   string
	Define func(*Builder)
}

// Op is an operation of the three-address code.
type Op uint8

// The operations. Only the A of Move and of the loads and stores has an Offset
// beside its variable.
const (
	Move      Op = iota // To = A
	Load                // To = the 64 bits at A
	LoadWord            // To = the signed 32 bits at A
	Store               // the 64 bits at A = B
	StoreWord           // the 32 bits at A = B; only interpreters need it

	Add // To = A op B
	Subtract
	Multiply
	Divide // B is positive, and the result is rounded towards zero
	Remainder
	And
	Or
	Xor
	ShiftLeft // B is from 0 to 63
	ShiftRight
	Max
	Min

	CheckedAdd // as above, or go to Label if the result overflows or comes close
	CheckedSubtract
	CheckedMultiply

	FloatAdd // on the bits of floats
	FloatSubtract
	FloatMultiply
	FloatDivide
	ToFloat

	Place // Label is here
	Loop  // the same, and jumps back to it may come up to its EndLoop
	EndLoop
	Goto
	Branch   // go to Label if Test holds of A and B
	Dispatch // go on with the machine's instruction at A
	Exit     // return A to the host
	Call     // the routine whose number is A
	Return
)

// Label names a place in the code. None is 0.
type Label int32

// Instruction is one step of three-address code.
type Instruction struct {
	Op   Op
	Test Test
	// Depth is 0 on the usual path, and grows as code is less likely to run. Code
	// never runs on from one depth into another, so each can be laid out apart.
	Depth uint8
	// Live has a bit for each register that holds a temporary; see Allocate.
	Live     uint16
	Label    Label
	To, A, B Value
}

// MaxDepth bounds Instruction.Depth.
const MaxDepth = 6
