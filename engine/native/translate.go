package native

// The translator starts at one address and follows every jump whose target is
// known, into other procedures too. It may translate an address more than once,
// for different knowledge of the tags in the first cells; the tests that such a
// version need not make are simply not there. This is basic block versioning
// (Chevalier-Boisvert and Feeley, 2015).

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"gprolog/engine/native/asm"
	"gprolog/engine/native/ir"
)

const (
	// An address has at most maxVersions translations that assume something, and one
	// that assumes nothing.
	maxVersions = 2
	// A batch stops following jumps once it has batchSize bytes.
	batchSize = 48 << 10
	// Past maxBatchSize it leaves to the host even those that it has promised to
	// follow, since a branch on arm64 reaches only a megabyte.
	maxBatchSize = 256 << 10
	// Processors fetch code in aligned pieces.
	alignment = 16
)

// version is a translation of the code at one address.
type version struct {
	address int64
	assumes ir.Tags
	// label is its name in the latest batch that has mentioned it.
	label ir.Label
	batch int32
	// offset is its place in the cache, or 0 until its own batch is done.
	offset    int32
	isStarted bool
	other     *version // of the same address
}

type translator struct {
	set       *ir.InstructionSet
	code      Code
	memory    []byte
	builder   ir.Builder
	buffer    asm.Buffer
	processor asm.Processor

	versions map[int64]*version
	batch    int32
	// waiting holds the versions that this batch needs, in the order first wanted.
	waiting []*version
	byLabel map[ir.Label]*version
	// routines holds the offset of each routine.
	routines []int32
	// onInstruction, if set, is called after each instruction, with where its code starts.
	onInstruction func(address int64, start asm.Position)
}

func newTranslator(set *ir.InstructionSet, code Code, memory []byte, back asm.BackEnd) *translator {
	t := &translator{set: set, code: code, memory: memory, versions: map[int64]*version{}, byLabel: map[ir.Label]*version{}}
	t.builder = ir.Builder{Set: set, Program: t}
	t.processor = back(&t.buffer, set)
	return t
}

// prelude writes what every translation uses, and returns the offset of the way in.
func (t *translator) prelude() (entry int32) {
	t.startBatch()
	t.processor.Leave()
	t.buffer.Align(alignment)
	entry = t.buffer.Offset(t.buffer.Here(), 0)
	t.processor.Enter()
	for _, routine := range t.set.Routines {
		t.buffer.Align(alignment)
		t.routines = append(t.routines, t.buffer.Offset(t.buffer.Here(), 0))
		t.builder.Start(0)
		routine.Define(&t.builder)
		t.processor.Routine(t.builder.Code)
	}
	return entry
}

func (t *translator) startBatch() {
	t.batch++
	t.waiting = t.waiting[:0]
	clear(t.byLabel)
	t.buffer.Reset()
	t.builder.ForgetLabels()
	t.buffer.PlaceInCache(t.builder.NewLabel(), 0)
	for _, offset := range t.routines {
		t.buffer.PlaceInCache(t.builder.NewLabel(), offset)
	}
}

// Read is part of ir.Program.
func (t *translator) Read(address int64, size int) (int64, bool) {
	if !t.code.IsFixed(address) {
		return 0, false
	}
	if size == 4 {
		return int64(int32(binary.LittleEndian.Uint32(t.memory[address:]))), true
	}
	return int64(binary.LittleEndian.Uint64(t.memory[address:])), true
}

// Version is part of ir.Program.
func (t *translator) Version(address int64, tags ir.Tags) ir.Label {
	if !t.code.IsFixed(address) {
		return 0
	}
	if int(t.memory[address]) >= len(t.set.Instructions) {
		tags = 0 // it only exits
	}
	var best *version
	count := 0
	for v := t.versions[address]; v != nil; v = v.other {
		if v.assumes != 0 {
			count++
		}
		if v.assumes.Common(tags) == v.assumes && (best == nil || weight(v.assumes) > weight(best.assumes)) {
			best = v
		}
	}
	if count >= maxVersions {
		tags = 0
	}
	if best == nil || weight(best.assumes) < weight(tags) {
		if t.buffer.Size() > batchSize {
			return 0
		}
		best = &version{address: address, assumes: tags, other: t.versions[address]}
		t.versions[address] = best
	}
	return t.labelOf(best)
}

func weight(tags ir.Tags) int { return bits.OnesCount64(uint64(tags) & 0x8888888888888888) }

func (t *translator) labelOf(v *version) ir.Label {
	if v.batch == t.batch {
		return v.label
	}
	v.label, v.batch = t.builder.NewLabel(), t.batch
	if v.offset != 0 {
		t.buffer.PlaceInCache(v.label, v.offset)
	} else {
		t.waiting = append(t.waiting, v)
		t.byLabel[v.label] = v
	}
	return v.label
}

// translate writes a batch that starts at an address.
func (t *translator) translate(address int64) {
	t.startBatch()
	t.Version(address, 0)
	for i := 0; i < len(t.waiting); i++ {
		v := t.waiting[i]
		if !v.isStarted {
			t.buffer.Align(alignment)
		}
		// What the code ends by jumping to goes next, and then needs no jump.
		for ; v != nil && !v.isStarted && t.buffer.Size() < maxBatchSize; v = t.byLabel[t.buffer.JumpsTo()] {
			t.follow(v)
		}
		if !t.waiting[i].isStarted {
			t.putOff(t.waiting[i])
		}
	}
	t.waiting = slices.DeleteFunc(t.waiting, func(v *version) bool { return !v.isStarted })
}

// putOff has this batch's jumps to a version return to the host.
func (t *translator) putOff(v *version) {
	t.buffer.Place(v.label)
	t.builder.Start(0)
	t.builder.Exit(ir.Const(v.address))
	t.processor.Instruction(t.builder.Code)
}

// follow translates instructions until one does not run on into the next.
func (t *translator) follow(v *version) {
	v.isStarted = true
	t.buffer.Place(v.label)
	pc, tags := ir.Const(v.address), v.assumes
	for goesOn := true; goesOn; tags, goesOn = t.builder.Known() {
		address, start := pc.Offset, t.buffer.Here()
		t.builder.Start(tags)
		if opcode := int(t.memory[pc.Offset]); opcode < len(t.set.Instructions) {
			pc = t.set.Instructions[opcode].Define(&t.builder, pc)
		} else {
			t.builder.Exit(pc)
		}
		t.processor.Instruction(t.builder.Code)
		if t.onInstruction != nil {
			t.onInstruction(address, start)
		}
	}
}

// setEntry notes, in the word at an address, the offset of its translation; see asm.Processor.
func (t *translator) setEntry(address int64, offset int32) {
	binary.LittleEndian.PutUint32(t.memory[address:], uint32(offset)<<8|uint32(t.memory[address]))
}
