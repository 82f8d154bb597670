//go:build unix

package native

// macOS allows these calls to any program that has not asked for its hardened
// runtime, and refuses them cleanly to one that has.

import "golang.org/x/sys/unix"

func mapPages(size int) ([]byte, error) {
	return unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
}

func unmapPages(pages []byte) error { return unix.Munmap(pages) }

func makeWritable(pages []byte) error { return unix.Mprotect(pages, unix.PROT_READ|unix.PROT_WRITE) }

func makeExecutable(pages []byte) error {
	flushInstructions(&pages[0], len(pages))
	return unix.Mprotect(pages, unix.PROT_READ|unix.PROT_EXEC)
}
