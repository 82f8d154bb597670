//go:build !windows

package host

import "os/exec"

var homeVariables = []string{"HOME"}

// Fold returns the form in which the system compares the names of files and variables.
func Fold(name string) string { return name }

var shell = []string{"/bin/sh", "-c"}

func keepQuotes(*exec.Cmd) {}
