package host

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// system keeps its own working directory and environment, so that one machine
// cannot disturb another, or the program that embeds it.
type system struct {
	standard    Standard
	directory   string   // "" until it is changed
	environment []string // nil until it is needed
}

// OS returns a host that can do all that the process can.
func OS(standard Standard) Host { return &system{standard: standard} }

func (s *system) Standard() Standard { return s.standard }

// resolve leaves ".." in place: only the system knows where a link leads.
func (s *system) resolve(path string) string {
	if s.directory == "" || path == "" || IsRooted(path) {
		return path
	}
	return s.directory + string(os.PathSeparator) + path
}

func (s *system) Open(path string, flag int) (fs.File, error) {
	file, err := os.OpenFile(s.resolve(path), flag, 0o666)
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (s *system) Stat(path string) (fs.FileInfo, error)      { return os.Stat(s.resolve(path)) }
func (s *system) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(s.resolve(path)) }
func (s *system) Remove(path string) error                   { return os.Remove(s.resolve(path)) }
func (s *system) Rename(from, to string) error               { return os.Rename(s.resolve(from), s.resolve(to)) }
func (s *system) Mkdir(path string) error                    { return os.Mkdir(s.resolve(path), 0o777) }
func (s *system) TempDirectory() (string, error)             { return filepath.ToSlash(os.TempDir()), nil }

func (s *system) Directory() string {
	if s.directory != "" {
		return s.directory
	}
	if directory, err := os.Getwd(); err == nil {
		return filepath.ToSlash(directory)
	}
	return "." // it has been deleted, and the system will say so at the first use
}

func (s *system) SetDirectory(path string) error {
	err := checkDirectory(s, path)
	if err == nil {
		s.directory = Absolute(s, path)
	}
	return err
}

func checkDirectory(h Host, path string) error {
	info, err := h.Stat(path)
	if err == nil && !info.IsDir() {
		return &fs.PathError{Op: "chdir", Path: path, Err: syscall.ENOTDIR}
	}
	return err
}

// find returns the index of a variable in the environment, or -1.
func (s *system) find(name string) int {
	if s.environment == nil {
		s.environment = os.Environ()
	}
	return slices.IndexFunc(s.environment, func(entry string) bool {
		known, _, _ := strings.Cut(entry, "=")
		return name != "" && Fold(known) == Fold(name)
	})
}

func (s *system) Getenv(name string) (string, error) {
	i := s.find(name)
	if i < 0 {
		return "", fs.ErrNotExist
	}
	_, value, _ := strings.Cut(s.environment[i], "=")
	return value, nil
}

func (s *system) Setenv(name, value string) error {
	if name == "" || strings.ContainsAny(name, "=\x00") || strings.Contains(value, "\x00") {
		return fs.ErrInvalid
	}
	err := s.Unsetenv(name)
	s.environment = append(s.environment, name+"="+value)
	return err
}

func (s *system) Unsetenv(name string) error {
	if i := s.find(name); i >= 0 {
		s.environment = slices.Delete(s.environment, i, i+1)
	}
	return nil
}

func (s *system) Run(ctx context.Context, argv []string, standard Standard) (int, error) {
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	keepQuotes(command)
	command.Dir, command.Env = s.directory, s.environment
	command.Stdout, command.Stderr = standard.Out, standard.Err
	// Any other reader would be drained, whether or not the command reads.
	if file, ok := standard.In.(*os.File); ok {
		command.Stdin = file
	}
	command.WaitDelay = 100 * time.Millisecond // for a background job that keeps the output open
	err := command.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); exited || err == nil || errors.Is(err, exec.ErrWaitDelay) {
		return command.ProcessState.ExitCode(), nil
	}
	return 0, err
}
