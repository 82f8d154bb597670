//go:build !wasm

package native

import (
	"regexp"
	"strings"
	"testing"

	"gprolog/engine/native/asm"
	"gprolog/engine/native/ir"
)

// The first seven cells get registers, and inMemory and farAway do not.
var (
	x, y, z           = ir.CellAt(0), ir.CellAt(8), ir.CellAt(48)
	inMemory, farAway = ir.CellAt(72), ir.CellAt(40000)

	testSet = &ir.InstructionSet{Cells: 1 << 16, Spills: 41000, Busiest: []ir.Value{
		x, y, ir.CellAt(16), ir.CellAt(24), ir.CellAt(32), ir.CellAt(40), z,
	}}
)

type nothingFixed struct{}

func (nothingFixed) IsFixed(int64) bool { return false }

// encoded returns the disassembly of what define builds. Its label is the one that follows.
func encoded(t *testing.T, name string, define func(*ir.Builder, ir.Label)) string {
	tr := newTranslator(testSet, nothingFixed{}, nil, processors[name].backEnd)
	tr.startBatch()
	tr.builder.Start(0)
	end := tr.builder.NewLabel()
	define(&tr.builder, end)
	tr.builder.Place(end)
	tr.processor.Instruction(tr.builder.Code)
	lines, err := processors[name].disassemble(tr.buffer.Link(nil, tr.processor), 0)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(^|; )0x\w+ +`).ReplaceAllString(strings.Join(lines, "; "), "$1")
}

func computing(op ir.Op, to, a, b ir.Value) func(*ir.Builder, ir.Label) {
	return func(builder *ir.Builder, _ ir.Label) { builder.Assign(to, builder.Compute(op, a, b)) }
}

func checking(op ir.Op, a, b ir.Value) func(*ir.Builder, ir.Label) {
	return func(builder *ir.Builder, end ir.Label) { builder.Assign(x, builder.Checked(op, a, b, end)) }
}

func branching(c ir.Condition) func(*ir.Builder, ir.Label) {
	return func(b *ir.Builder, end ir.Label) { b.GotoIf(c, end) }
}

var encodings = []struct {
	name         string
	define       func(*ir.Builder, ir.Label)
	amd64, arm64 string
}{
	{
		"move with an offset", func(b *ir.Builder, _ ir.Label) { b.Assign(x, z.Plus(-2)) },
		"lea rbx, ptr [r13-0x2]",
		"sub x19, x25, #0x2",
	},
	{
		"move within memory", func(b *ir.Builder, _ ir.Label) { b.Assign(farAway, inMemory.Plus(5000)) },
		"mov rax, qword ptr [r15+0x48]; add rax, 0x1388; mov qword ptr [r15+0x9c40], rax",
		"ldr x16, [x27,#72]; mov x14, #0x1388; add x16, x16, x14; str x16, [x26,#7232]",
	},
	{
		"wide constant", func(b *ir.Builder, _ ir.Label) { b.Assign(y, ir.Const(-1<<40)) },
		"mov r8, 0xffffff0000000000",
		"mov x20, #0xffffffffffff0000; movk x20, #0x0, lsl #16; movk x20, #0xff00, lsl #32",
	},
	{
		"load", func(b *ir.Builder, _ ir.Label) { b.Assign(x, b.Load(z.Plus(-2))) },
		"mov rbx, qword ptr [r15+r13-0x2]",
		"add x16, x27, x25; ldur x19, [x16,#-2]",
	},
	{
		"load a word", func(b *ir.Builder, _ ir.Label) { b.Assign(inMemory, b.LoadWord(y.Plus(1000))) },
		"movsxd rax, dword ptr [r15+r8+0x3e8]; mov qword ptr [r15+0x48], rax",
		"add x16, x27, x20; ldrsw x16, [x16,#1000]; str x16, [x27,#72]",
	},
	{
		"load from afar", func(b *ir.Builder, _ ir.Label) { b.Assign(x, b.Load(ir.Const(1<<20))) },
		"mov rbx, qword ptr [r15+0x100000]",
		"mov x14, #0x0; movk x14, #0x10, lsl #16; ldr x19, [x27,x14]",
	},
	{
		"store", func(b *ir.Builder, _ ir.Label) { b.Store(y, z) },
		"mov qword ptr [r15+r8], r13",
		"str x25, [x27,x20]",
	},
	{
		"store through memory", func(b *ir.Builder, _ ir.Label) { b.Store(inMemory.Plus(8), farAway) },
		"mov rax, qword ptr [r15+0x48]; push rcx; mov rcx, qword ptr [r15+0x9c40]; mov qword ptr [r15+rax+0x8], rcx; pop rcx",
		"ldr x17, [x26,#7232]; ldr x16, [x27,#72]; add x16, x27, x16; str x17, [x16,#8]",
	},
	{
		"subtract into the second operand", computing(ir.Subtract, y, x, y),
		"mov rax, rbx; sub rax, r8; mov r8, rax",
		"sub x20, x19, x20",
	},
	{
		"and", computing(ir.And, x, x, ir.Const(255)),
		"and rbx, 0xff",
		"mov x17, #0xff; and x19, x19, x17",
	},
	{
		"or", computing(ir.Or, x, x, inMemory),
		"or rbx, qword ptr [r15+0x48]",
		"ldr x17, [x27,#72]; orr x19, x19, x17",
	},
	{
		"xor", computing(ir.Xor, x, y, z),
		"mov rbx, r8; xor rbx, r13",
		"eor x19, x20, x25",
	},
	{
		"multiply", computing(ir.Multiply, x, y, ir.Const(32)),
		"imul rbx, r8, 0x20",
		"mov x17, #0x20; mul x19, x20, x17",
	},
	{
		"divide", computing(ir.Divide, x, y, z),
		"mov rax, r8; push rcx; push rdx; mov rcx, r13; cqo; idiv rcx; pop rdx; pop rcx; mov rbx, rax",
		"sdiv x19, x20, x25",
	},
	{
		"remainder", computing(ir.Remainder, x, y, z),
		"mov rax, r8; push rcx; push rdx; mov rcx, r13; cqo; idiv rcx; mov rax, rdx; pop rdx; pop rcx; mov rbx, rax",
		"sdiv x14, x20, x25; msub x19, x14, x25, x20",
	},
	{
		"shift left", computing(ir.ShiftLeft, x, x, ir.Const(3)),
		"shl rbx, 0x3",
		"lsl x19, x19, #3",
	},
	{
		"shift right", computing(ir.ShiftRight, x, x, ir.Const(63)),
		"sar rbx, 0x3f",
		"asr x19, x19, #63",
	},
	{
		"shift by a variable", computing(ir.ShiftRight, x, x, y),
		"mov rax, rbx; push rcx; mov rcx, r8; sar rax, cl; pop rcx; mov rbx, rax",
		"asr x19, x19, x20",
	},
	{
		"max", computing(ir.Max, x, y, inMemory),
		"mov rbx, r8; cmp rbx, qword ptr [r15+0x48]; cmovl rbx, qword ptr [r15+0x48]",
		"ldr x17, [x27,#72]; cmp x20, x17; csel x19, x20, x17, gt",
	},
	{
		"min", computing(ir.Min, x, y, z),
		"mov rbx, r8; cmp rbx, r13; cmovnle rbx, r13",
		"cmp x20, x25; csel x19, x20, x25, lt",
	},
	{
		"to float", computing(ir.ToFloat, x, y, ir.Const(0)),
		"xorps xmm0, xmm0; cvtsi2sd xmm0, r8; movq rbx, xmm0",
		"scvtf d0, x20; fmov x19, d0",
	},
	{
		"float divide", computing(ir.FloatDivide, x, y, inMemory),
		"movq xmm0, r8; movq xmm1, qword ptr [r15+0x48]; divsd xmm0, xmm1; movq rbx, xmm0",
		"ldr x17, [x27,#72]; fmov d0, x20; fmov d1, x17; fdiv d0, d0, d1; fmov x19, d0",
	},
	{
		"checked add", checking(ir.CheckedAdd, x, ir.Const(-8)),
		"mov rcx, rbx; add rcx, -0x8; jo 0x10; mov rbx, rcx",
		"subs x0, x19, #0x8; b.vs .+0x8; mov x19, x0",
	},
	{
		"checked subtract", checking(ir.CheckedSubtract, x, y),
		"mov rcx, rbx; sub rcx, r8; jo 0xf; mov rbx, rcx",
		"subs x0, x19, x20; b.vs .+0x8; mov x19, x0",
	},
	{
		"checked multiply", checking(ir.CheckedMultiply, x, y),
		"mov rcx, rbx; imul rcx, r8; jo 0x10; mov rbx, rcx",
		"smulh x14, x19, x20; mul x0, x19, x20; cmp x14, x0, asr #63; b.ne .+0x8; mov x19, x0",
	},
	{
		"less", branching(x.Below(inMemory)),
		"cmp rbx, qword ptr [r15+0x48]; jl 0xa",
		"ldr x17, [x27,#72]; cmp x19, x17; b.lt .+0x4",
	},
	{
		"not greater", branching(x.Above(ir.Const(-3)).Not()),
		"cmp rbx, -0x3; jle 0xa",
		"cmn x19, #0x3; b.le .+0x4",
	},
	{
		"equal to a wide constant", branching(inMemory.Is(ir.Const(5<<32 | 3))),
		"mov rax, 0x500000003; cmp qword ptr [r15+0x48], rax; jz 0x14",
		"ldr x16, [x27,#72]; mov x14, #0x3; movk x14, #0x5, lsl #32; cmp x16, x14; b.eq .+0x4",
	},
	{
		"has a tag", branching(z.HasTag(2)),
		"lea eax, ptr [r13-0x2]; test al, 0x7; jz 0xe",
		"sub x16, x25, #0x2; tst x16, #0x7; b.eq .+0x4",
	},
	{
		"lacks the tag 0", branching(x.LacksTag(0)),
		"test bl, 0x7; jnz 0xa",
		"tst x19, #0x7; b.ne .+0x4",
	},
	{
		"has a bit", branching(ir.Condition{Test: ir.HasBit, A: ir.Const(24), B: y}),
		"mov eax, 0x18; bt rax, r8; jb 0xf",
		"mov x16, #0x18; asr x16, x16, x20; tst x16, #0x1; b.ne .+0x4",
	},
	{
		"dispatch", func(b *ir.Builder, _ ir.Label) { b.Jump(inMemory) },
		"mov rcx, qword ptr [r15+0x48]; mov eax, dword ptr [r15+rcx]; shr eax, 0x8; lea rdx, ptr [rip-0x13]; add rax, rdx; jmp rax",
		"ldr x0, [x27,#72]; ldr w16, [x27,x0]; adrp x17, .+0x0; add x16, x17, x16, lsr #8; br x16",
	},
	{
		"exit", func(b *ir.Builder, _ ir.Label) { b.Exit(ir.Const(9)) },
		"mov ecx, 0x9; jmp 0x0",
		"mov x0, #0x9; b .+0xfffffffffffffffc",
	},
}

func TestEncodersAgreeWithTheDisassemblers(t *testing.T) {
	for _, c := range encodings {
		for name, want := range map[string]string{"amd64": c.amd64, "arm64": c.arm64} {
			if got := encoded(t, name, c.define); got != want {
				t.Errorf("%s on %s:\n got %s\nwant %s", c.name, name, got, want)
			}
		}
	}
}

func TestJumpToTheNextLabelIsDropped(t *testing.T) {
	var buffer asm.Buffer
	processors["amd64"].backEnd(&buffer, testSet).Instruction([]ir.Instruction{{Op: ir.Goto, Label: 2}, {Op: ir.Place, Label: 2}})
	if buffer.Size() != 0 {
		t.Errorf("%d bytes were written", buffer.Size())
	}
}
