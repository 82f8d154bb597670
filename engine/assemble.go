package engine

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
	words     []operand
	constants []Cell
	floats    []int     // the constants that point to the two before them
	labels    []address // offsets from the start of the block
}

func (a *assembler) here() address { return address(len(a.words)) * wordSize }

func (a *assembler) emit(op opcode, operands ...operand) {
	a.words = append(append(a.words, operand(op)), operands...)
}

func (a *assembler) constant(c Cell) operand {
	a.constants = append(a.constants, c)
	return operandConstant | operand(len(a.constants)-1)
}

// floatConstant returns a source that holds a float. The float is part of the
// code, so it must not get into a term.
func (a *assembler) floatConstant(box []Cell) operand {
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

// resolve returns the value of an operand once b has been installed.
func (a *assembler) resolve(b *block, o operand) address {
	switch {
	case o.is(operandConstant):
		return alignUp(b.end, cellSize) + address(o&operandIndex)*cellSize
	case o.is(operandLabel):
		return b.start + a.labels[o&operandIndex]
	}
	return address(o)
}

// install copies the code into the machine's memory, and makes b describe it.
func (a *assembler) install(m *Machine, b *block) {
	b.start, b.size = m.allocateCode(alignUp(a.here(), cellSize) + address(len(a.constants))*cellSize)
	b.end = b.start + a.here()
	m.code.setOwner(b, b)
	for i, word := range a.words {
		m.mem.setWord(b.start+address(i)*wordSize, a.resolve(b, word))
	}
	copy(m.mem.cells(alignUp(b.end, cellSize), len(a.constants)), a.constants)
	for _, i := range a.floats {
		at := a.resolve(b, operandConstant|operand(i))
		m.mem.set(at, at-2*cellSize+tagFloat)
	}
	if m.occursCheck != OccursCheckOff {
		m.applyOccursCheck(b)
	}
	for i := range b.sites {
		b.sites[i].start += b.start
		b.sites[i].end += b.start
	}
	if b.afterGuard != 0 {
		b.afterGuard += b.start
	}
}
