//go:build unix

package engine

import "golang.org/x/sys/unix"

// DefaultStackLimit is the limit of a machine that is not given one.
const DefaultStackLimit = 1 << 30

// reserve claims address space. The system supplies a page when it is first touched.
func reserve(size int) ([]byte, error) {
	return unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON|unix.MAP_NORESERVE)
}

func commit([]byte) error { return nil }

func unreserve(block []byte) error { return unix.Munmap(block) }

// giveBack lets the system reuse pages whose contents no longer matter. It is
// advice, so a refusal is harmless.
func giveBack(pages []byte) { _ = unix.Madvise(pages, unix.MADV_DONTNEED) }
