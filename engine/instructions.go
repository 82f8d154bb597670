package engine

// Reading compiled code. Package ops says what each instruction does.

import (
	"iter"
	"strings"

	"gprolog/engine/ops"
)

type opcode = Cell

const wordSize = ops.WordSize

// opcodeAt returns the opcode at pc, without the other bits that its word may have.
func (m *Machine) opcodeAt(pc address) opcode { return m.mem.word(pc) & (ops.Checked - 1) }

// operandWord returns operand i, counting from 1, of the instruction at pc.
func (m *Machine) operandWord(pc, i address) Cell { return m.mem.word(pc + i*wordSize) }

// sourceAddress returns where a source is: a register, a constant or a slot.
func (m *Machine) sourceAddress(source Cell) address {
	if int64(source) < 0 {
		return m.frame + source
	}
	return source
}

// fetch returns the term in a source.
func (m *Machine) fetch(source Cell) Cell { return m.mem.deref(m.mem.get(m.sourceAddress(source))) }

// operandAt returns the term in the source that is operand i.
func (m *Machine) operandAt(pc, i address) Cell { return m.fetch(m.operandWord(pc, i)) }

// fixedSizes gives the size of each instruction, or 0 if that depends on its operands.
var fixedSizes = func() (sizes [ops.Checked]uint8) {
	for op, instruction := range ops.Instructions {
		if !strings.ContainsAny(instruction.Operands, "MCTK") {
			sizes[op] = wordSize * uint8(1+len(instruction.Operands))
		}
	}
	return sizes
}()

// nextInstruction returns the address that follows the instruction at pc.
func (m *Machine) nextInstruction(pc address) address {
	if size := fixedSizes[m.opcodeAt(pc)]; size != 0 {
		return pc + address(size)
	}
	kinds := ops.Instructions[m.opcodeAt(pc)].Operands
	next := pc + wordSize*address(1+len(kinds))
	switch kinds[len(kinds)-1] {
	case 'M':
		next += 2 * wordSize * m.mem.word(next-wordSize)
	case 'C':
		next += wordSize * m.mem.word(next-wordSize)
	case 'T':
		next += wordSize * (tagHeader - 1)
	case 'K':
		next += ops.SlotSize * (1 + m.mem.word(next+ops.SlotFollowing))
	}
	return next
}

// instructionsOf yields the address of each instruction in a block.
func (m *Machine) instructionsOf(b *block) iter.Seq[address] {
	return func(yield func(address) bool) {
		for pc := b.start; pc < b.end && yield(pc); {
			pc = m.nextInstruction(pc)
		}
	}
}

// typeOf returns the one type in the set that a term has.
func (m *Machine) typeOf(c Cell) Cell {
	if m.IsString(c) {
		return ops.TypeString
	}
	if m.IsFraction(c) {
		return ops.TypeFraction
	}
	return 1 << c.tag()
}

func orderOf(comparison int) Cell { return Cell(ops.OrderOf(comparison)) }
