package grade

// A submission's machine has a disk that holds the submission and nothing else.

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// submission is the files of one student, seen from the root of their own disk.
// It does not use os.DirFS, which refuses a name that is not UTF-8, as one from
// an archive may be.
type submission struct {
	// folder is set if it is one. No link leads out of a Root.
	folder *os.Root
	// file is the path of a submission that is one file.
	file string
	// tests is kept out of sight even if it lies in the folder.
	tests fs.FileInfo
}

func openSubmission(name, testsPath string) (*submission, error) {
	tests, testsErr := os.Stat(testsPath)
	info, err := os.Stat(name)
	if err = errors.Join(testsErr, err); err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return &submission{file: name, tests: tests}, nil
	}
	folder, err := os.OpenRoot(name)
	return &submission{folder: folder, tests: tests}, err
}

func (s *submission) close() {
	if s.folder != nil {
		_ = s.folder.Close() // it was only read
	}
}

// Open makes a submission an fs.FS.
func (s *submission) Open(name string) (fs.File, error) {
	stat, open := s.folder.Stat, s.folder.Open
	if s.folder == nil {
		if name != filepath.Base(s.file) {
			return nil, fs.ErrNotExist
		}
		stat, open, name = os.Stat, os.Open, s.file
	}
	info, err := stat(name)
	if err != nil {
		return nil, err
	}
	if os.SameFile(info, s.tests) || !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fs.ErrPermission
	}
	return open(name)
}

var prologExtensions = []string{".pl", ".pro", ".prolog"}

// programs returns the files to load: the submission itself, or the Prolog files
// in and below its folder, other than the hidden ones that archives leave.
func (s *submission) programs() (names []string, err error) {
	if s.folder == nil {
		return []string{filepath.Base(s.file)}, nil
	}
	err = fs.WalkDir(s, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fs.SkipDir // a folder that cannot be read costs only what is in it
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		info, err := entry.Info()
		if err == nil && !hidden && info.Mode().IsRegular() && !os.SameFile(info, s.tests) &&
			slices.Contains(prologExtensions, strings.ToLower(path.Ext(name))) {
			names = append(names, name)
		}
		return err
	})
	if err == nil && names == nil {
		err = errors.New("the folder has no Prolog file (.pl, .pro or .prolog)")
	}
	return names, err
}
