//go:build !checked

package engine

import "unsafe"

type memory struct{ base unsafe.Pointer }

func newMemory(block []byte) memory { return memory{unsafe.Pointer(unsafe.SliceData(block))} }

func (mem memory) pointer(a address) unsafe.Pointer { return unsafe.Add(mem.base, a) }
