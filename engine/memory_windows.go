package engine

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// DefaultStackLimit is the limit of a machine that is not given one.
const DefaultStackLimit = 1 << 30

// reserve claims address space. None of it may be touched before commit.
func reserve(size int) ([]byte, error) {
	start, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_RESERVE, windows.PAGE_READWRITE)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Add(nil, start)), size), nil
}

func commit(pages []byte) error {
	_, err := windows.VirtualAlloc(uintptr(unsafe.Pointer(&pages[0])), uintptr(len(pages)), windows.MEM_COMMIT, windows.PAGE_READWRITE)
	return err
}

func unreserve(block []byte) error {
	return windows.VirtualFree(uintptr(unsafe.Pointer(&block[0])), 0, windows.MEM_RELEASE)
}

// giveBack lets the system reuse pages whose contents no longer matter. It is
// advice, so a refusal is harmless.
func giveBack(pages []byte) {
	_, _ = windows.VirtualAlloc(uintptr(unsafe.Pointer(&pages[0])), uintptr(len(pages)), windows.MEM_RESET, windows.PAGE_READWRITE)
}
