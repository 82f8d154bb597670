package engine

import (
	"fmt"
	"strings"
)

// Disassemble returns the compiled code of a definition: its entry table, its
// choice of clause, and each clause. Registers are X0, X1...; slots Y0, Y1...
func (m *Machine) Disassemble(p *Predicate) string {
	m.prepare(p)
	d := disassembler{m: m, labels: map[address]string{m.stubs.fail: "fail"}}
	var blocks []*block
	if p.dispatch != nil {
		blocks = append(blocks, p.dispatch)
	}
	number := 0
	for clause := range p.Clauses() {
		number++
		if code := m.codeOf(clause); code != nil {
			d.labels[code.start] = fmt.Sprint("clause", number)
			blocks = append(blocks, code)
		}
	}
	// The first pass only finds the labels.
	for range 2 {
		d.text.Reset()
		if p.dispatch != nil {
			fmt.Fprintf(&d.text, "    %-16s%s\n", "entry", d.entry(&p.entries))
		}
		for _, b := range blocks {
			for pc := b.start; pc < b.end; {
				pc = d.instruction(pc)
			}
		}
	}
	return d.text.String()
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

func (d *disassembler) entry(table *entryTable) string {
	labels := d.byTag(func(tag int) address { return table.byTag[tag] })
	if table.key == noKey {
		return labels
	}
	return d.source(table.key) + ", " + labels
}

// byTag shows a label for each tag, leaving out those that fail.
func (d *disassembler) byTag(entry func(tag int) address) string {
	var parts []string
	allSame := true
	for tag, name := range []string{"var", "struct", "list", "atom", "int", "float", "box"} {
		if allSame = allSame && entry(tag) == entry(0); entry(tag) != d.m.stubs.fail {
			parts = append(parts, name+":"+d.label(entry(tag)))
		}
	}
	if allSame {
		return d.label(entry(0))
	}
	return strings.Join(parts, " ")
}

// instruction shows the instruction at pc, and returns the address of the next.
func (d *disassembler) instruction(pc address) address {
	if label, ok := d.labels[pc]; ok {
		fmt.Fprintf(&d.text, "%s:\n", label)
	}
	next := func() Cell {
		pc += wordSize
		return d.m.mem.word(pc - wordSize)
	}
	format := instructions[next()]
	var operands []string
	for _, kind := range format.operands {
		switch word := next(); kind {
		case 'r', 's':
			operands = append(operands, d.source(word))
		case 'l':
			operands = append(operands, d.label(word))
		case 'p':
			operands = append(operands, d.cell(Cell(d.m.predicateOf(word).Functor)))
		case 'n':
			operands = append(operands, fmt.Sprint(int64(word)))
		case 'i':
			operands = append(operands, fmt.Sprint(word.SmallInt()))
		case 'T':
			table := pc - wordSize
			operands = append(operands, d.byTag(func(tag int) address { return d.m.mem.word(table + address(tag)*wordSize) }))
			pc = table + tagHeader*wordSize
		case 'M':
			for range word {
				operands = append(operands, d.source(next())+"="+d.source(next()))
			}
		case 'C':
			for range word {
				operands = append(operands, d.part(next()))
			}
		case 'K':
			for range d.m.mem.word(pc+keySlotSize-wordSize) + 1 {
				if key := d.m.mem.get(pc); key != 0 {
					operands = append(operands, d.cell(key)+":"+d.label(d.m.mem.word(pc+cellSize)))
				}
				pc += keySlotSize
			}
		}
	}
	d.text.WriteString(strings.TrimRight(fmt.Sprintf("    %-16s%s", format.name, strings.Join(operands, ", ")), " ") + "\n")
	return pc
}

func (d *disassembler) part(word Cell) string {
	switch word.tag() {
	case 0:
		return d.source(word)
	case partFresh:
		return "new " + d.source(word.address())
	}
	return fmt.Sprint("@", word/cellSize)
}

func (d *disassembler) source(word Cell) string {
	switch {
	case int64(word) < 0:
		return fmt.Sprint("Y", (-word-firstSlot)/cellSize)
	case word == register(discard):
		return "_"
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
