// Package portable is the interpreter that runs wherever Go does. All of it but this
// file is generated from the definitions in package ops.
package portable

import "unsafe"

//go:generate go run ../ops/generate loop.go

// Run executes the code at pc, in a machine's block of memory. It returns where to
// go on, once it comes to something that it leaves to its caller.
func Run(block []byte, pc uint64) uint64 { return interpret(unsafe.Pointer(&block[0]), pc) }
