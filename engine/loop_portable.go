//go:build !wasmloop

package engine

import "gprolog/engine/portable"

func (m *Machine) loop(pc address) address { return address(portable.Run(m.block, uint64(pc))) }
