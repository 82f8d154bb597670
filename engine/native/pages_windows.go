package native

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var flushInstructionCache = windows.NewLazySystemDLL("kernel32.dll").NewProc("FlushInstructionCache")

func addressOf(pages []byte) uintptr { return uintptr(unsafe.Pointer(&pages[0])) }

// mapPages only reserves; makeWritable commits.
func mapPages(size int) ([]byte, error) {
	address, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_RESERVE, windows.PAGE_NOACCESS)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Add(nil, address)), size), nil
}

func unmapPages(pages []byte) error {
	return windows.VirtualFree(addressOf(pages), 0, windows.MEM_RELEASE)
}

func makeWritable(pages []byte) error {
	if _, err := windows.VirtualAlloc(addressOf(pages), uintptr(len(pages)), windows.MEM_COMMIT, windows.PAGE_READWRITE); err != nil {
		return err
	}
	return protect(pages, windows.PAGE_READWRITE)
}

func makeExecutable(pages []byte) error {
	if err := protect(pages, windows.PAGE_EXECUTE_READ); err != nil {
		return err
	}
	if ok, _, err := flushInstructionCache.Call(uintptr(windows.CurrentProcess()), addressOf(pages), uintptr(len(pages))); ok == 0 {
		return err
	}
	return nil
}

func protect(pages []byte, protection uint32) error {
	var old uint32
	return windows.VirtualProtect(addressOf(pages), uintptr(len(pages)), protection, &old)
}
