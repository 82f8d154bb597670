//go:build !unix && !windows

package cputime

import "time"

var start = time.Now()

// Used returns the time since the process started, which is the nearest thing here.
func Used() time.Duration { return time.Since(start) }
