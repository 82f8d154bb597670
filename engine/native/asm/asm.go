// Package asm holds machine code while it is being written: what every
// processor's back end needs, apart from the encoding of its instructions.
package asm

import (
	"gprolog/engine/native/ir"
)

// Processor encodes three-address code. Where the code finds an address to
// dispatch to, the upper three bytes of the word there are the offset of its
// translation in the cache. Offset 0 holds Leave, which returns the address.
type Processor interface {
	// Leave writes the way back to the host.
	Leave()
	// Enter writes the way in, which the host calls.
	Enter()
	// Routine writes a routine, and Instruction the code of one of the machine's instructions.
	Routine(code []ir.Instruction)
	Instruction(code []ir.Instruction)
	// Patch completes the reference that was noted at the start of code, given
	// the distance from there to its label.
	Patch(code []byte, distance int)
}

// BackEnd returns a Processor that writes to a buffer.
type BackEnd func(*Buffer, *ir.InstructionSet) Processor

// The first labels of every batch.
const (
	LeaveLabel ir.Label = 1 + iota
	FirstRoutineLabel
)

// Buffer is a batch of code. Each depth is written to a section of its own, so
// that the usual path is straight.
type Buffer struct {
	// Depth chooses the section that is written to.
	Depth uint8

	sections   [ir.MaxDepth][]byte
	labels     []Position
	references []reference
	lastJumps  [ir.MaxDepth]jump
}

// Position is a place in a section, or in the cache.
type Position struct {
	section uint8
	offset  int32
}

const inCache = ir.MaxDepth

type reference struct {
	from Position
	to   ir.Label
}

type jump struct {
	reference  int
	start, end int32
}

// Reset empties the buffer.
func (b *Buffer) Reset() {
	for i := range b.sections {
		b.sections[i] = b.sections[i][:0]
	}
	b.labels, b.references, b.Depth = b.labels[:0], b.references[:0], 0
	clear(b.lastJumps[:])
}

// Each has encode write each step of some code, in the section for its depth.
func (b *Buffer) Each(code []ir.Instruction, encode func(*ir.Instruction)) {
	for i := range code {
		if step := &code[i]; !step.IsEmpty() {
			b.Depth = step.Depth
			encode(step)
		}
	}
	b.Depth = 0
}

// Bytes appends to the code.
func (b *Buffer) Bytes(bytes ...byte) { b.sections[b.Depth] = append(b.sections[b.Depth], bytes...) }

// Word appends 32 bits, the lowest first.
func (b *Buffer) Word(w uint32) {
	b.sections[b.Depth] = append(b.sections[b.Depth], byte(w), byte(w>>8), byte(w>>16), byte(w>>24))
}

// Here returns the position of the next byte.
func (b *Buffer) Here() Position { return Position{b.Depth, int32(len(b.sections[b.Depth]))} }

// Size returns the number of bytes written.
func (b *Buffer) Size() (size int) {
	for _, section := range b.sections {
		size += len(section)
	}
	return size
}

// Align pads the code, which must not run on into the padding.
func (b *Buffer) Align(unit int) {
	b.Bytes(make([]byte, -len(b.sections[b.Depth])&(unit-1))...)
}

// Refer notes that what is written next refers to a label; see Processor.Patch.
func (b *Buffer) Refer(to ir.Label) { b.references = append(b.references, reference{b.Here(), to}) }

// NoteJump says that the code from start to here, with the latest reference, is
// only a jump. It is dropped if its label comes next.
func (b *Buffer) NoteJump(start Position) {
	b.lastJumps[b.Depth] = jump{len(b.references) - 1, start.offset, b.Here().offset}
}

// JumpsTo returns the label of the jump that the section ends with, or 0.
func (b *Buffer) JumpsTo() ir.Label {
	if last := b.lastJumps[b.Depth]; last.end != 0 && last.end == b.Here().offset {
		return b.references[last.reference].to
	}
	return 0
}

// Place puts a label here.
func (b *Buffer) Place(label ir.Label) {
	last := &b.lastJumps[b.Depth]
	if b.JumpsTo() == label {
		b.sections[b.Depth] = b.sections[b.Depth][:last.start]
		b.references[last.reference].to = 0
	}
	*last = jump{}
	b.setLabel(label, b.Here())
}

// PlaceInCache puts a label at code that an earlier batch made.
func (b *Buffer) PlaceInCache(label ir.Label, offset int32) {
	b.setLabel(label, Position{inCache, offset})
}

// IsInCache reports whether a label is in an earlier batch, and so may be far away.
func (b *Buffer) IsInCache(label ir.Label) bool {
	return int(label) < len(b.labels) && b.labels[label].section == inCache
}

func (b *Buffer) setLabel(label ir.Label, at Position) {
	if missing := int(label) + 1 - len(b.labels); missing > 0 {
		b.labels = append(b.labels, make([]Position, missing)...)
	}
	b.labels[label] = at
}

// Offset returns where a position is in the cache, if the batch starts at origin.
func (b *Buffer) Offset(at Position, origin int32) int32 {
	if at.section == inCache {
		return at.offset
	}
	for _, section := range b.sections[:at.section] {
		origin += int32(len(section))
	}
	return origin + at.offset
}

// OffsetOf is Offset for a label.
func (b *Buffer) OffsetOf(label ir.Label, origin int32) int32 {
	return b.Offset(b.labels[label], origin)
}

// Link appends the finished batch to the code that is in the cache.
func (b *Buffer) Link(cache []byte, processor Processor) []byte {
	origin := int32(len(cache))
	for _, section := range b.sections {
		cache = append(cache, section...)
	}
	for _, r := range b.references {
		if r.to != 0 {
			from := b.Offset(r.from, origin)
			processor.Patch(cache[from:], int(b.OffsetOf(r.to, origin)-from))
		}
	}
	return cache
}
