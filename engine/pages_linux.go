package engine

import "golang.org/x/sys/unix"

// preferHugePages is advice, so a refusal is harmless.
func preferHugePages(pages []byte) { _ = unix.Madvise(pages, unix.MADV_HUGEPAGE) }
