//go:build !checked

package engine

import "unsafe"

type memory struct{ base unsafe.Pointer }

func newMemory(block []byte) memory { return memory{unsafe.Pointer(&block[0])} }

func (mem memory) pointer(a address) unsafe.Pointer { return unsafe.Add(mem.base, a) }
