package engine

// All of a machine's memory is one block that holds no Go pointers, so Go's
// collector never scans it. The memory*.go files hold every use of
// unsafe; the build tag "checked" swaps in accessors that test their bounds.

import (
	"math/big"
	"unsafe"

	"gprolog/engine/ops"
)

func (mem memory) get(a address) Cell    { return *(*Cell)(mem.pointer(a)) }
func (mem memory) set(a address, c Cell) { *(*Cell)(mem.pointer(a)) = c }

// word reads a 32-bit word of code. It is signed because frame slots are
// negative offsets.
func (mem memory) word(a address) Cell       { return Cell(*(*int32)(mem.pointer(a))) }
func (mem memory) setWord(a address, w Cell) { *(*int32)(mem.pointer(a)) = int32(w) }

// viewOf returns all the room of a slice as a memory of its own.
func viewOf[T Cell | overwritten](s []T) memory {
	return newMemory(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), uintptr(cap(s))*unsafe.Sizeof(s[0])))
}

func (mem memory) state() *state { return (*state)(mem.pointer(ops.State)) }

func (mem memory) float(c Cell) float64 { return *(*float64)(mem.pointer(c + (cellSize - tagFloat))) }

// makeLarge makes a slice in Go's heap. If it is large, faulting it in by small
// pages would take longer than filling it.
func makeLarge[T any](n int) []T {
	made := make([]T, n)
	const hugePage = 2 << 20
	if size := uintptr(n) * unsafe.Sizeof(made[0]); size >= 2*hugePage {
		start := unsafe.Pointer(&made[0])
		preferHugePages(unsafe.Slice((*byte)(start), size)[-uintptr(start)%hugePage:])
	}
	return made
}

// RoomFor returns buffer with room for n more. It doubles a full one, where
// append would copy a large buffer many times.
func RoomFor[T any](buffer []T, n int) []T {
	if len(buffer)+n > cap(buffer) {
		return doubled(buffer, n)
	}
	return buffer
}

func doubled[T any](buffer []T, n int) []T {
	return append(makeLarge[T](2*len(buffer) + n)[:0], buffer...)
}

// These are views of the memory, not copies.

func (mem memory) cells(a address, n int) []Cell { return unsafe.Slice((*Cell)(mem.pointer(a)), n) }
func (mem memory) bytes(a address, n int) []byte { return unsafe.Slice((*byte)(mem.pointer(a)), n) }
func (mem memory) text(a address, n int) string  { return unsafe.String((*byte)(mem.pointer(a)), n) }

func (mem memory) digits(a address, n int) []big.Word {
	return unsafe.Slice((*big.Word)(mem.pointer(a)), n)
}
