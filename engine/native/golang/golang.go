// Package golang prints an interpreter for an instruction set, as Go source.
//
// Go keeps nothing in registers across a call, and one call in a loop makes all of
// the loop spill. So the interpreter is one function of labels and gotos, and
// where it calls a routine it passes its variables through memory.
package golang

import (
	"fmt"
	"go/format"
	"strings"

	"gprolog/engine/native/ir"
)

type printer struct {
	strings.Builder
	set       *ir.InstructionSet
	builder   ir.Builder
	allocator ir.Allocator
	// locals are the cells that the function being printed keeps in variables.
	locals      []ir.Value
	temporaries int32
}

// Print returns the declarations of a function interpret(start, pc), which takes the
// start of the machine's memory, and runs until an instruction exits or is not one
// of the set's. They need the packages math and unsafe.
func Print(set *ir.InstructionSet, locals []ir.Value) ([]byte, error) {
	p := printer{set: set, builder: ir.Builder{Set: set}, locals: locals}
	var source strings.Builder
	p.line("%s", p.eachLocal("%[1]s := %[2]s"))
	p.line("dispatch:\ncode := unsafe.Add(start, pc)\nswitch *(*uint32)(code) {")
	for opcode, definition := range set.Instructions {
		p.line("case %d: // %s", opcode, definition.Name)
		p.builder.Start(0)
		definition.Define(&p.builder, ir.Value{Kind: ir.Counter})
		p.steps()
	}
	p.line("}\nexit:\n%s\nreturn pc", p.eachLocal("%[2]s = %[1]s"))
	p.finish(&source, "interpret(start unsafe.Pointer, pc uint64) uint64")
	p.locals = nil
	for _, routine := range set.Routines {
		p.builder.Start(0)
		routine.Define(&p.builder)
		p.steps()
		p.finish(&source, routine.Name+"Routine(start unsafe.Pointer)")
	}
	return format.Source([]byte(source.String()))
}

func (p *printer) line(format string, arguments ...any) { fmt.Fprintf(p, format+"\n", arguments...) }

func (p *printer) finish(source *strings.Builder, signature string) {
	names := make([]string, p.temporaries)
	for i := range names {
		names[i] = fmt.Sprint("t", i)
	}
	fmt.Fprintf(source, "\nfunc %s {\nvar %s uint64\n%s}\n", signature, strings.Join(names, ", "), p)
	p.Reset()
	p.temporaries = 0
}

// eachLocal fills in a format with the variable of each local cell, and its place in memory.
func (p *printer) eachLocal(format string) string {
	var lines []string
	for _, cell := range p.locals {
		lines = append(lines, fmt.Sprintf(format, p.value(cell), p.wordAt(int64(cell.Index))))
	}
	return strings.Join(lines, "\n")
}

func (p *printer) steps() {
	code := p.builder.Code
	p.allocator.Allocate(code, ir.MaxLive, 0)
	used := map[ir.Label]bool{}
	for _, step := range code {
		used[step.Label] = used[step.Label] || step.Op != ir.Place && step.Op != ir.Loop && step.Op != ir.EndLoop
	}
	for _, step := range code {
		isLabel := step.Op == ir.Place || step.Op == ir.Loop
		if !step.IsEmpty() && (!isLabel || used[step.Label]) {
			p.step(step)
		}
	}
}

func (p *printer) isInMemory(v ir.Value) bool {
	return v.Kind == ir.Cell && v.IndexIn(p.locals) < 0
}

func (p *printer) value(v ir.Value) string {
	var variable string
	switch {
	case v.IsConstant() && v.Offset < 0:
		return fmt.Sprintf("^uint64(%d)", ^v.Offset)
	case v.IsConstant():
		return fmt.Sprint(v.Offset)
	case v.Kind == ir.Counter:
		variable = "pc"
	case v.Kind == ir.Temporary:
		p.temporaries = max(p.temporaries, v.Index+1)
		variable = fmt.Sprint("t", v.Index)
	case p.isInMemory(v):
		variable = p.wordAt(int64(v.Index))
	default:
		variable = fmt.Sprint("cell", v.Index)
	}
	if v.Offset != 0 {
		return fmt.Sprintf("%s%+d", variable, v.Offset)
	}
	return variable
}

func (p *printer) signed(v ir.Value) string {
	if v.IsConstant() {
		return fmt.Sprint(v.Offset)
	}
	return "int64(" + p.value(v) + ")"
}

// at returns what is at an address. It calls no helper, since even one that Go
// inlines leaves an empty instruction behind.
func (p *printer) at(kind string, address ir.Value) string {
	pointer := "start"
	switch {
	case address.Kind == ir.Counter:
		pointer = "code"
	case !address.IsConstant():
		pointer = fmt.Sprintf("unsafe.Add(start, %s)", p.value(address.Variable()))
	}
	if address.Offset != 0 {
		pointer = fmt.Sprintf("unsafe.Add(%s, %d)", pointer, address.Offset)
	}
	return fmt.Sprintf("*(*%s)(%s)", kind, pointer)
}

func (p *printer) wordAt(address int64) string { return p.at("uint64", ir.Const(address)) }

// In these formats, 1 and 2 are the operands, and 3 and 4 the same with a sign.
var (
	expressions = [ir.Place]string{
		ir.Move: "%[1]s",
		ir.Add:  "%[1]s + %[2]s", ir.Subtract: "%[1]s - %[2]s", ir.Multiply: "%[1]s * %[2]s",
		ir.CheckedAdd: "%[1]s + %[2]s", ir.CheckedSubtract: "%[1]s - %[2]s", ir.CheckedMultiply: "%[1]s * %[2]s",
		ir.Divide: "uint64(%[3]s / %[4]s)", ir.Remainder: "uint64(%[3]s %% %[4]s)",
		ir.And: "%[1]s & %[2]s", ir.Or: "%[1]s | %[2]s", ir.Xor: "%[1]s ^ %[2]s",
		ir.ShiftLeft: "uint64(%[1]s) << (%[2]s & 63)", ir.ShiftRight: "uint64(%[3]s >> (%[2]s & 63))",
		ir.Max: "uint64(max(%[3]s, %[4]s))", ir.Min: "uint64(min(%[3]s, %[4]s))",
		ir.FloatAdd: float("+"), ir.FloatSubtract: float("-"), ir.FloatMultiply: float("*"), ir.FloatDivide: float("/"),
		ir.ToFloat: "uint64(math.Float64bits(float64(%[3]s)))",
	}
	overflows = [ir.Place]string{
		ir.CheckedAdd:      "int64((%[1]s ^ (%[1]s + %[2]s)) & (%[2]s ^ (%[1]s + %[2]s))) < 0",
		ir.CheckedSubtract: "int64((%[1]s ^ %[2]s) & (%[1]s ^ (%[1]s - %[2]s))) < 0",
		ir.CheckedMultiply: "math.Abs(float64(%[3]s)*float64(%[4]s)) >= 1<<62",
	}
	tests = [...]string{
		ir.Equal: "%[1]s == %[2]s", ir.NotEqual: "%[1]s != %[2]s",
		ir.Less: "%[3]s < %[4]s", ir.NotLess: "%[3]s >= %[4]s",
		ir.Greater: "%[3]s > %[4]s", ir.NotGreater: "%[3]s <= %[4]s",
		ir.HasTag: "%[1]s&7 == %[2]s", ir.LacksTag: "%[1]s&7 != %[2]s",
		ir.HasBit: "uint64(%[1]s)>>(%[2]s&63)&1 != 0", ir.LacksBit: "uint64(%[1]s)>>(%[2]s&63)&1 == 0",
	}
)

func float(operator string) string {
	return "uint64(math.Float64bits(math.Float64frombits(uint64(%[1]s)) " + operator + " math.Float64frombits(uint64(%[2]s))))"
}

func (p *printer) step(step ir.Instruction) {
	fill := func(format string) string {
		return fmt.Sprintf(format, p.value(step.A), p.value(step.B), p.signed(step.A), p.signed(step.B))
	}
	switch step.Op {
	case ir.Load:
		p.line("%s = %s", p.value(step.To), p.at("uint64", step.A))
	case ir.LoadWord:
		p.line("%s = uint64(%s)", p.value(step.To), p.at("int32", step.A))
	case ir.Store:
		p.line("%s = %s", p.at("uint64", step.A), p.value(step.B))
	case ir.StoreWord:
		p.line("%s = %s", p.at("int32", step.A), p.value(step.B))
	case ir.Place, ir.Loop:
		p.line("l%d:", step.Label)
	case ir.Goto:
		p.line("goto l%d", step.Label)
	case ir.Branch:
		p.line("if %s {\ngoto l%d\n}", fill(tests[step.Test]), step.Label)
	case ir.Dispatch:
		p.line("pc = %s\ngoto dispatch", p.value(step.A))
	case ir.Exit:
		p.line("pc = %s\ngoto exit", p.value(step.A))
	case ir.Call:
		p.call(step)
	case ir.Return:
		p.line("return")
	default:
		if step.Label != 0 {
			p.line("if %s {\ngoto l%d\n}", fill(overflows[step.Op]), step.Label)
		}
		p.line("%s = %s", p.value(step.To), fill(expressions[step.Op]))
	}
}

func (p *printer) call(step ir.Instruction) {
	saved := []string{"pc"}
	for i := range ir.MaxLive {
		if step.Live>>i&1 != 0 {
			saved = append(saved, fmt.Sprint("t", i))
		}
	}
	for i, name := range saved {
		p.line("%s = %s", p.wordAt(p.set.Spills+8*int64(i)), name)
	}
	p.line("%s", p.eachLocal("%[2]s = %[1]s"))
	p.line("%sRoutine(start)", p.set.Routines[step.A.Offset].Name)
	p.line("%s", p.eachLocal("%[1]s = %[2]s"))
	for i, name := range saved {
		p.line("%s = %s", name, p.wordAt(p.set.Spills+8*int64(i)))
	}
	p.line("code = unsafe.Add(start, pc)")
}
