package compiler

import (
	"gprolog/engine"
	"gprolog/engine/ops"
)

type opcode = engine.Cell

// operand is a word of code that may not know its final value yet.
type operand int64

// The kinds of operand are in the bits above its value. All others are plain.
const (
	operandConstant operand = 1 << 40 // an index into the constants
	operandLabel    operand = 2 << 40 // an index into the labels
	operandIndex    operand = 1<<40 - 1
)

// noHint is what an instruction's hint starts as.
const noHint operand = 0

func (o operand) is(kind operand) bool { return o&^operandIndex == kind }

// assembler collects the instructions of a block.
type assembler struct {
	shape     engine.Shape
	words     []operand
	constants []engine.Cell
	floats    []int         // the constants that point to the two before them
	labels    []engine.Cell // offsets from the start of the block
}

func (a *assembler) here() engine.Cell { return engine.Cell(len(a.words)) * ops.WordSize }

func (a *assembler) emit(op opcode, operands ...operand) {
	a.words = append(append(a.words, operand(op)), operands...)
}

func (a *assembler) constant(c engine.Cell) operand {
	a.constants = append(a.constants, c)
	return operandConstant | operand(len(a.constants)-1)
}

// floatConstant returns a source that holds a float. The float is part of the
// code, so it must not get into a term.
func (a *assembler) floatConstant(box []engine.Cell) operand {
	a.constants = append(a.constants, box...)
	a.floats = append(a.floats, len(a.constants))
	return a.constant(0)
}

func (a *assembler) newLabel() operand {
	a.labels = append(a.labels, 0)
	return operandLabel | operand(len(a.labels)-1)
}

func (a *assembler) place(label operand) { a.labels[label&operandIndex] = a.here() }

// labelHere returns a label for the next instruction.
func (a *assembler) labelHere() operand {
	label := a.newLabel()
	a.place(label)
	return label
}

// resolve returns the value of an operand once all the code is there. An address in
// the block counts from its start.
func (a *assembler) resolve(o operand) engine.Cell {
	switch {
	case o.is(operandConstant):
		return (a.here()+ops.WordSize)&^(ops.CellSize-1) + engine.Cell(o&operandIndex)*ops.CellSize
	case o.is(operandLabel):
		return a.labels[o&operandIndex]
	}
	return engine.Cell(o)
}

func (a *assembler) finish() *engine.Code {
	code := &engine.Code{Words: make([]int32, len(a.words)), Constants: a.constants, OwnConstants: a.floats, Shape: a.shape}
	code.OwnWords = make([]int, 0, len(a.constants)+len(a.labels))
	for i, word := range a.words {
		code.Words[i] = int32(a.resolve(word))
		if word.is(operandConstant) || word.is(operandLabel) {
			code.OwnWords = append(code.OwnWords, i)
		}
	}
	for _, i := range a.floats {
		code.Constants[i] = a.resolve(operandConstant|operand(i-2)) + ops.TagFloat
	}
	return code
}
