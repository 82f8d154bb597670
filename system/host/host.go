// Package host is a machine's only way to the world outside: files, standard
// streams, the environment and commands. What a host refuses, no Prolog program
// can do; that is all there is to the sandbox.
package host

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"
)

// Standard holds the standard streams. A nil reader is empty, and a nil writer
// discards what it is given.
type Standard struct {
	In       io.Reader
	Out, Err io.Writer
}

// Host is what a machine can reach. A relative path starts at Directory. An
// operation that is not allowed returns an error that is fs.ErrPermission.
type Host interface {
	Standard() Standard

	// Open takes the flags of os.OpenFile. A file that is opened for writing is
	// an io.Writer, and one that can be repositioned is an io.Seeker.
	Open(path string, flag int) (fs.File, error)
	Stat(path string) (fs.FileInfo, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	Remove(path string) error
	Rename(from, to string) error
	Mkdir(path string) error

	// Directory returns the working directory, as an absolute path.
	Directory() string
	SetDirectory(path string) error
	// TempDirectory returns the place for scratch files.
	TempDirectory() (string, error)

	// Getenv returns fs.ErrNotExist for a variable that is not set.
	Getenv(name string) (string, error)
	Setenv(name, value string) error
	Unsetenv(name string) error

	// Run runs a command to its end, or until ctx is done, and returns its exit status.
	Run(ctx context.Context, argv []string, standard Standard) (status int, err error)
}

// Absolute returns the shortest absolute form of path, with / between folders on every system.
func Absolute(h Host, path string) string {
	if !IsRooted(path) {
		path = filepath.Join(h.Directory(), path)
	}
	return filepath.ToSlash(filepath.Clean(path))
}

// IsRooted reports whether a path does not depend on the working directory. On
// Windows that includes one with no drive, as all of a confined host's are.
func IsRooted(path string) bool {
	return filepath.IsAbs(path) || path != "" && os.IsPathSeparator(path[0])
}

// ExpandHome replaces a ~ that starts a path by the user's home, if h tells it.
func ExpandHome(h Host, path string) string {
	rest, found := strings.CutPrefix(path, "~")
	if !found || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path
	}
	for _, variable := range homeVariables {
		if home, err := h.Getenv(variable); err == nil {
			return filepath.ToSlash(home + rest)
		}
	}
	return path
}

// Shell returns the arguments with which Run has the system's shell run command.
func Shell(command string) []string { return append(slices.Clone(shell), command) }

// TerminalSize returns the size of the terminal behind a reader or a writer,
// and whether there is one.
func TerminalSize(device any) (columns, rows int, ok bool) {
	file, ok := device.(interface{ Fd() uintptr })
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0, 0, false
	}
	if columns, rows, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
		return columns, rows, true
	}
	return 80, 24, true // a serial line or a bare pseudo-terminal has no size
}
