// Package wasm encodes an interpreter for an instruction set as a WebAssembly module.
//
// Go's own WebAssembly sends every jump through one table for the whole function,
// which makes an interpreter slow. This module shares the Go program's memory, which
// it imports as go.memory. Its function interpret(start, pc) takes the address of the
// machine's block, and runs until an instruction exits or is not one of the set's.
package wasm

import (
	"encoding/binary"
	"slices"

	"gprolog/engine/native/ir"
)

// Module returns the module. It keeps the cells in locals in variables.
func Module(set *ir.InstructionSet, locals []ir.Value) []byte {
	e := &encoder{set: set, builder: ir.Builder{Set: set}, locals: locals}
	types, bodies := [][]byte{{0}}, [][]byte{e.interpreter()}
	e.locals = nil
	for _, routine := range set.Routines {
		e.builder.Start(0)
		routine.Define(&e.builder)
		e.steps()
		types, bodies = append(types, []byte{1}), append(bodies, e.finish())
	}
	const function, memory, functionType = 0, 2, 0x60
	return slices.Concat(
		[]byte("\x00asm\x01\x00\x00\x00"),
		section(typeSection, []byte{functionType, 2, i32, i32, 1, i32}, []byte{functionType, 2, i32, i32, 0}),
		section(importSection, slices.Concat(sized([]byte("go")), sized([]byte("memory")), []byte{memory, 0, 0})),
		section(functionSection, types...),
		section(exportSection, append(sized([]byte("interpret")), function, 0)),
		section(codeSection, bodies...),
	)
}

func sized(content []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
}

func section(id byte, entries ...[]byte) []byte {
	content := append(binary.AppendUvarint(nil, uint64(len(entries))), slices.Concat(entries...)...)
	return append([]byte{id}, sized(content)...)
}

// The variables of a function: two parameters, and then those of 64 bits.
const (
	startVariable = iota
	pcParameter
	pcVariable
	firstTemporary
	firstLocal = firstTemporary + ir.MaxLive
)

// Labels that the Builder does not give.
const (
	exitLabel ir.Label = -1 - iota
	dispatchLabel
	caseLabel
)

type encoder struct {
	set       *ir.InstructionSet
	builder   ir.Builder
	allocator ir.Allocator
	locals    []ir.Value
	code      []byte
	// open holds the label of each block that the code is in, outermost first.
	open []ir.Label
}

func (e *encoder) interpreter() []byte {
	e.emit(opGet, pcParameter, opExtend, opSet, pcVariable)
	e.loadLocals()
	e.begin(opBlock, exitLabel)
	e.begin(opLoop, dispatchLabel)
	for range e.set.Instructions {
		e.begin(opBlock, caseLabel)
	}
	e.access(opLoad32, ir.Value{Kind: ir.Counter}, nil)
	e.emit(opBranchTable)
	e.number(len(e.set.Instructions))
	for opcode := range e.set.Instructions {
		e.number(opcode)
	}
	e.number(e.depthOf(exitLabel))
	for _, definition := range e.set.Instructions {
		e.end()
		e.builder.Start(0)
		definition.Define(&e.builder, ir.Value{Kind: ir.Counter})
		e.steps()
	}
	e.end()
	e.end()
	e.storeLocals()
	e.emit(opGet, pcVariable, opWrap)
	return e.finish()
}

func (e *encoder) finish() []byte {
	variables := byte(firstLocal + len(e.locals) - pcVariable)
	body := sized(slices.Concat([]byte{1, variables, i64}, e.code, []byte{opEnd}))
	e.code = nil
	return body
}

func (e *encoder) loadLocals() {
	for i, cell := range e.locals {
		e.access(opLoad, ir.Const(int64(cell.Index)), nil)
		e.emit(opSet, byte(firstLocal+i))
	}
}

func (e *encoder) storeLocals() {
	for _, cell := range e.locals {
		e.access(opStore, ir.Const(int64(cell.Index)), func() { e.push(cell) })
	}
}

func (e *encoder) steps() {
	code := e.builder.Code
	e.allocator.Allocate(code, ir.MaxLive, 0)
	e.beginBlocks(code)
	for i := range code {
		switch step := &code[i]; {
		case step.Op == ir.Loop:
			e.begin(opLoop, step.Label)
			e.beginBlocks(code[i+1:])
		case step.Op == ir.Place || step.Op == ir.EndLoop:
			e.end()
		case !step.IsEmpty():
			e.step(step)
		}
	}
}

// beginBlocks opens a block for each label up to the end of this loop, apart from
// those in inner loops. To jump forward is to leave the block that ends at the label.
func (e *encoder) beginBlocks(code []ir.Instruction) {
	var labels []ir.Label
	for i, nesting := 0, 0; i < len(code) && nesting >= 0; i++ {
		switch step := code[i]; {
		case step.Op == ir.Loop:
			nesting++
		case step.Op == ir.EndLoop:
			nesting--
		case step.Op == ir.Place && nesting == 0:
			labels = append(labels, step.Label)
		}
	}
	for _, label := range slices.Backward(labels) {
		e.begin(opBlock, label)
	}
}

func (e *encoder) step(step *ir.Instruction) {
	switch step.Op {
	case ir.Move:
		e.assign(step.To, func() { e.push(step.A) })
	case ir.Load, ir.LoadWord:
		e.assign(step.To, func() { e.access(opcodes[step.Op], step.A, nil) })
	case ir.Store, ir.StoreWord:
		e.access(opcodes[step.Op], step.A, func() { e.push(step.B) })
	case ir.Goto:
		e.branch(opBranch, step.Label)
	case ir.Branch:
		e.test(step.Test, step.A, step.B)
		e.branch(opBranchIf, step.Label)
	case ir.Dispatch:
		e.goOnAt(step.A, dispatchLabel)
	case ir.Exit:
		e.goOnAt(step.A, exitLabel)
	case ir.Call:
		e.storeLocals()
		e.emit(opGet, startVariable, opGet, pcParameter, opCall, byte(1+step.A.Offset))
		e.loadLocals()
	case ir.Return:
		e.emit(opReturn)
	default:
		if step.Label != 0 {
			e.overflows(step)
			e.branch(opBranchIf, step.Label)
		}
		e.assign(step.To, func() { e.compute(step.Op, step.A, step.B) })
	}
}

func (e *encoder) goOnAt(address ir.Value, label ir.Label) {
	e.push(address)
	e.emit(opSet, pcVariable)
	e.branch(opBranch, label)
}

// variableOf returns the number of the variable that holds v, unless it is in memory.
func (e *encoder) variableOf(v ir.Value) (byte, bool) {
	switch v.Kind {
	case ir.Counter:
		return pcVariable, true
	case ir.Temporary:
		return firstTemporary + byte(v.Index), true
	}
	i := v.IndexIn(e.locals)
	return byte(firstLocal + i), i >= 0
}

func (e *encoder) push(v ir.Value) {
	if v.IsConstant() {
		e.constant(v.Offset)
		return
	}
	if variable, ok := e.variableOf(v); ok {
		e.emit(opGet, variable)
	} else {
		e.access(opLoad, ir.Const(int64(v.Index)), nil)
	}
	if v.Offset != 0 {
		e.constant(v.Offset)
		e.emit(opcodes[ir.Add])
	}
}

func (e *encoder) assign(to ir.Value, pushValue func()) {
	if variable, ok := e.variableOf(to); ok {
		pushValue()
		e.emit(opSet, variable)
	} else {
		e.access(opStore, ir.Const(int64(to.Index)), pushValue)
	}
}

// access loads from an address, or stores there what pushValue pushes.
func (e *encoder) access(op byte, address ir.Value, pushValue func()) {
	e.emit(opGet, startVariable)
	offset := max(address.Offset, 0) // an instruction's own offset has no sign
	if !address.IsConstant() {
		e.push(address.Plus(-offset))
		e.emit(opWrap, opAdd32)
	}
	if pushValue != nil {
		pushValue()
	}
	e.emit(op, 0)
	e.number(int(offset))
}

func (e *encoder) compute(op ir.Op, a, b ir.Value) {
	switch op {
	case ir.Max, ir.Min:
		e.push(a)
		e.push(b)
		e.test(map[ir.Op]ir.Test{ir.Max: ir.Greater, ir.Min: ir.Less}[op], a, b)
		e.emit(opSelect)
	case ir.ToFloat:
		e.push(a)
		e.emit(opIntegerToFloat, opFloatToBits)
	case ir.FloatAdd, ir.FloatSubtract, ir.FloatMultiply, ir.FloatDivide:
		e.onFloats(opBitsToFloat, op, a, b)
		e.emit(opFloatToBits)
	default:
		e.push(a)
		e.push(b)
		e.emit(opcodes[op])
	}
}

func (e *encoder) onFloats(convert byte, op ir.Op, a, b ir.Value) {
	e.push(a)
	e.emit(convert)
	e.push(b)
	e.emit(convert, opcodes[op])
}

// overflows pushes whether a checked operation does.
func (e *encoder) overflows(step *ir.Instruction) {
	if step.Op == ir.CheckedMultiply {
		e.onFloats(opIntegerToFloat, ir.FloatMultiply, step.A, step.B)
		e.emit(opFloatAbs)
		e.constant(1 << 62)
		e.emit(opIntegerToFloat, opFloatNotLess)
		return
	}
	// Adding a negative number makes less, and so does taking away a positive one.
	e.compute(step.Op, step.A, step.B)
	e.push(step.A)
	e.emit(tests[ir.Less])
	if step.Op == ir.CheckedAdd {
		e.test(ir.Less, step.B, ir.Const(0))
	} else {
		e.test(ir.Greater, step.B, ir.Const(0))
	}
	e.emit(opNotEqual32)
}

func (e *encoder) test(test ir.Test, a, b ir.Value) {
	switch test &^ 1 {
	case ir.HasTag:
		e.compute(ir.And, a, ir.Const(ir.TagMask))
		e.push(b)
	case ir.HasBit:
		e.compute(ir.ShiftRight, a, b)
		e.constant(1)
		e.emit(opcodes[ir.And])
		e.constant(1)
	default:
		e.push(a)
		e.push(b)
	}
	e.emit(tests[test])
}
