//go:build !amd64 && !arm64

package native

import "gprolog/engine/native/asm"

var backEnd asm.BackEnd

func enter(_, _, _ *byte) uint64   { panic("native: no translator") }
func flushInstructions(*byte, int) {}
