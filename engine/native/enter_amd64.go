package native

import (
	"gprolog/engine/native/amd64"
	"gprolog/engine/native/asm"
)

var backEnd asm.BackEnd = amd64.New

//go:noescape
func enter(entry, start, memory *byte) uint64

// flushInstructions has nothing to do: these processors see their own stores.
func flushInstructions(*byte, int) {}
