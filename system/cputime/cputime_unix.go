//go:build unix

package cputime

import (
	"syscall"
	"time"
)

// Used returns the time spent in the process and, on its behalf, in the kernel.
func Used() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on wrong arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
