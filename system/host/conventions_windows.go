package host

import (
	"os/exec"
	"slices"
	"strings"
	"syscall"
)

// homeVariables may name the user's home. Git's shell sets HOME, and Windows does not.
var homeVariables = []string{"HOME", "USERPROFILE"}

// Fold returns the form in which the system compares the names of files and variables.
func Fold(name string) string { return strings.ToLower(name) }

// With /S, cmd removes the outermost quotes of its command and leaves the others.
var shell = []string{"cmd", "/S", "/C"}

// keepQuotes gives a shell its command as it was written. Go would escape the
// quotes as a C program expects, which cmd does not understand.
func keepQuotes(command *exec.Cmd) {
	if last := len(command.Args) - 1; slices.Equal(command.Args[:last], shell) {
		command.SysProcAttr = &syscall.SysProcAttr{CmdLine: strings.Join(shell, " ") + ` "` + command.Args[last] + `"`}
	}
}
