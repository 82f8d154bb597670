//go:build !unix

// Package cputime reports how much processor time the process has used.
package cputime

import "time"

var start = time.Now()

// Used returns the time since the process started, which is the nearest thing here.
func Used() time.Duration { return time.Since(start) }
