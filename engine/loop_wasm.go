//go:build wasmloop

package engine

// With the build tag wasmloop, whoever starts this WebAssembly program must give it
// the module that ops/generate writes; see web/src/engine.js.

import "gprolog/engine/portable"

//go:wasmimport loop interpret
func interpret(start *byte, pc uint32) uint32

func (m *Machine) loop(pc address) address {
	if m.translation.Translating == TranslateNever {
		return address(portable.Run(m.block, uint64(pc)))
	}
	return address(interpret(&m.block[0], uint32(pc)))
}
