//go:build !wasm

package native

// Showing a translation, for any processor that has a back end.

import (
	"fmt"
	"strings"

	"golang.org/x/arch/arm64/arm64asm"
	"golang.org/x/arch/x86/x86asm"

	"gprolog/engine/native/amd64"
	"gprolog/engine/native/arm64"
	"gprolog/engine/native/asm"
	"gprolog/engine/native/ir"
)

type processor struct {
	backEnd asm.BackEnd
	// decode returns the instruction that starts some code, which is at an offset.
	decode func(code []byte, offset int) (text string, size int, err error)
}

var processors = map[string]processor{
	"amd64": {amd64.New, func(code []byte, offset int) (string, int, error) {
		instruction, err := x86asm.Decode(code, 64)
		return x86asm.IntelSyntax(instruction, uint64(offset), nil), instruction.Len, err
	}},
	"arm64": {arm64.New, func(code []byte, _ int) (string, int, error) {
		instruction, err := arm64asm.Decode(code)
		return strings.TrimSpace(arm64asm.GNUSyntax(instruction)), 4, err
	}},
}

// List translates the code that an address leads to, and installs nothing. It shows
// only the usual path. It fails if the processor, named as GOARCH does, is unknown.
func List(set *ir.InstructionSet, code Code, memory []byte, address int64, name string) ([]Listed, error) {
	p, ok := processors[name]
	if !ok {
		return nil, fmt.Errorf("there is no translator for %s", name)
	}
	t := newTranslator(set, code, memory, p.backEnd)
	t.prelude()
	prelude := t.buffer.Link(nil, t.processor)
	var listing []Listed
	var spans [][2]asm.Position
	t.onInstruction = func(address int64, start asm.Position) {
		listing = append(listing, Listed{Address: address})
		spans = append(spans, [2]asm.Position{start, t.buffer.Here()})
	}
	t.translate(address)
	bytes := t.buffer.Link(prelude, t.processor)[len(prelude):]
	for i, span := range spans {
		start, end := t.buffer.Offset(span[0], 0), t.buffer.Offset(span[1], 0)
		if i+1 < len(spans) {
			end = min(end, t.buffer.Offset(spans[i+1][0], 0)) // its last jump may have been dropped
		}
		var err error
		if listing[i].Lines, err = p.disassemble(bytes[:end], int(start)); err != nil {
			return nil, err
		}
	}
	return listing, nil
}

func (p processor) disassemble(code []byte, offset int) (lines []string, err error) {
	for offset < len(code) {
		text, size, err := p.decode(code[offset:], offset)
		if err != nil {
			return nil, err
		}
		lines = append(lines, fmt.Sprintf("%#-5x %s", offset, text))
		offset += size
	}
	return lines, nil
}
