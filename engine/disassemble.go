package engine

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/engine/native"
	"gprolog/engine/ops"
)

// Disassemble returns the compiled code of a definition: its choice of clause, and
// each clause. Registers are X0, X1...; slots Y0, Y1...
func (m *Machine) Disassemble(p *Predicate) string {
	d, code := m.disassemblerOf(p)
	for _, pc := range code {
		d.instruction(pc)
	}
	return d.text.String()
}

// DisassembleFor is Disassemble with the machine code of each instruction, for a
// processor that is named as GOARCH does. An instruction may be there in several
// versions, or not at all. Code for the rarer cases is left out.
func (m *Machine) DisassembleFor(processor string, p *Predicate) (string, error) {
	if p.dispatch == nil {
		m.invalidate(p)
		m.compileDispatch(p)
	}
	d, _ := m.disassemblerOf(p)
	if p.dispatch == nil {
		return "", nil // a clause is too large to compile
	}
	listing, err := native.List(ops.Set(), codeOfPredicate{m, p}, m.block, int64(p.dispatch.Entry), processor)
	for _, listed := range listing {
		d.instruction(address(listed.Address))
		for _, line := range listed.Lines {
			fmt.Fprintf(&d.text, "        %s\n", line)
		}
	}
	return d.text.String(), err
}

// codeOfPredicate keeps a translation from following calls.
type codeOfPredicate struct {
	m *Machine
	p *Predicate
}

func (c codeOfPredicate) IsFixed(at int64) bool {
	b := c.m.blockAt(address(at))
	return b != nil && (b == c.p.dispatch || b.clause != nil && b.clause.Predicate == c.p && b.isTranslatable())
}

// disassemblerOf returns the instructions of p, and a disassembler that knows their labels.
func (m *Machine) disassemblerOf(p *Predicate) (d *disassembler, code []address) {
	m.prepare(p)
	d = &disassembler{m: m, labels: map[address]string{m.stubs.fail: "fail"}}
	if p.dispatch != nil {
		code = slices.Collect(m.instructionsOf(p.dispatch))
		slices.Reverse(code) // the tree was made from its leaves up
	}
	number := 0
	for clause := range p.Clauses() {
		number++
		if b := m.codeOf(clause); b != nil {
			d.labels[b.start] = fmt.Sprint("clause", number)
			code = slices.AppendSeq(code, m.instructionsOf(b))
		}
	}
	for _, pc := range code {
		d.instruction(pc)
	}
	d.text.Reset()
	return d, code
}

type disassembler struct {
	m      *Machine
	labels map[address]string
	count  int
	text   strings.Builder
}

func (d *disassembler) label(at address) string {
	if _, ok := d.labels[at]; !ok {
		d.count++
		d.labels[at] = fmt.Sprint("L", d.count)
	}
	return d.labels[at]
}

// byTag shows a label for each tag, leaving out those that fail.
func (d *disassembler) byTag(entry func(tag int) address) string {
	var parts []string
	allSame := true
	for tag, name := range []string{"var", "struct", "list", "atom", "int", "float", "box"} {
		allSame = allSame && entry(tag) == entry(0)
		if entry(tag) != d.m.stubs.fail {
			parts = append(parts, name+":"+d.label(entry(tag)))
		}
	}
	if allSame {
		return d.label(entry(0))
	}
	return strings.Join(parts, " ")
}

// instruction shows the instruction at pc. Hints and fuel are left out.
func (d *disassembler) instruction(pc address) {
	if label, ok := d.labels[pc]; ok {
		fmt.Fprintf(&d.text, "%s:\n", label)
	}
	format := ops.Instructions[d.m.opcodeAt(pc)]
	pc += wordSize
	next := func() Cell {
		pc += wordSize
		return d.m.mem.word(pc - wordSize)
	}
	var operands []string
	for _, kind := range format.Operands {
		switch word := next(); kind {
		case 'r', 's':
			operands = append(operands, d.source(word))
		case 'l':
			operands = append(operands, d.label(word))
		case 'p':
			operands = append(operands, d.cell(Cell(d.m.predicateOf(word).Functor)))
		case 'n':
			operands = append(operands, fmt.Sprint(int64(word)))
		case 'T':
			table := pc - wordSize
			operands = append(operands, d.byTag(func(tag int) address { return d.m.mem.word(table + address(tag)*wordSize) }))
		case 'M':
			for range word {
				operands = append(operands, d.source(next())+"="+d.source(next()))
			}
		case 'C':
			for range word {
				operands = append(operands, d.part(next()))
			}
		case 'K':
			for range d.m.mem.word(pc+ops.SlotFollowing) + 1 {
				if key := d.m.mem.get(pc); key != 0 {
					operands = append(operands, d.cell(key)+":"+d.label(d.m.mem.word(pc+ops.SlotLabel)))
				}
				pc += ops.SlotSize
			}
		}
	}
	d.text.WriteString(strings.TrimRight(fmt.Sprintf("    %-19s%s", format.Name, strings.Join(operands, ", ")), " ") + "\n")
}

func (d *disassembler) part(word Cell) string {
	switch word.tag() {
	case 0:
		return d.source(word)
	case ops.PartFresh:
		return "new " + d.source(word.address())
	}
	return fmt.Sprint("@", word/cellSize)
}

func (d *disassembler) source(word Cell) string {
	switch {
	case int64(word) < 0:
		return fmt.Sprint("Y", (-word-ops.FirstSlot)/cellSize)
	case word == ops.Discard:
		return "_"
	case word == ops.CutBarrierAt:
		return "barrier"
	case word < codeBase:
		return fmt.Sprint("X", word/cellSize)
	}
	return d.cell(d.m.mem.get(word))
}

func (d *disassembler) cell(c Cell) string {
	isNamed := int(c>>32) < len(d.m.atoms.entries) // the raw words of a box may look like anything
	switch {
	case c.IsAtom() && isNamed:
		return d.m.AtomName(c)
	case c&headerMask == headerFunctor && isNamed:
		return d.m.IndicatorOf(Functor(c)).String()
	case c.IsSmallInt():
		return fmt.Sprint(c.SmallInt())
	}
	return fmt.Sprintf("%#x", uint64(c))
}
