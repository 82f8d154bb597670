package native

import (
	"gprolog/engine/native/arm64"
	"gprolog/engine/native/asm"
)

var backEnd asm.BackEnd = arm64.New

//go:noescape
func enter(entry, start, memory *byte) uint64

// flushInstructions makes the processors fetch the code that has just been written.
//
//go:noescape
func flushInstructions(start *byte, size int)
