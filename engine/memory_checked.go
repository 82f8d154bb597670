//go:build checked

package engine

import "unsafe"

type memory struct{ block []byte }

func newMemory(block []byte) memory { return memory{block} }

func (mem memory) pointer(a address) unsafe.Pointer {
	return unsafe.Pointer((*[cellSize]byte)(mem.block[a:]))
}
