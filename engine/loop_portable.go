//go:build !wasmloop

package engine

func (m *Machine) loop(pc address) address { return interpret(m.mem, pc) }
