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
type submission struct {
	files fs.FS
	// only is the one file that can be seen, if the submission is not a folder.
	only string
	// tests is kept out of sight even if it lies in the folder.
	tests fs.FileInfo
	close func() error
}

func openSubmission(name, testsPath string) (*submission, error) {
	tests, err := os.Stat(testsPath)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return &submission{os.DirFS(filepath.Dir(name)), filepath.Base(name), tests, func() error { return nil }}, nil
	}
	// No link leads out of a Root.
	root, err := os.OpenRoot(name)
	if err != nil {
		return nil, err
	}
	return &submission{root.FS(), "", tests, root.Close}, nil
}

// Open makes a submission an fs.FS.
func (s *submission) Open(name string) (fs.File, error) {
	if s.only != "" && name != s.only {
		return nil, fs.ErrNotExist
	}
	info, err := fs.Stat(s.files, name)
	if err != nil {
		return nil, err
	}
	if os.SameFile(info, s.tests) || !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fs.ErrPermission
	}
	return s.files.Open(name)
}

var prologExtensions = []string{".pl", ".pro", ".prolog"}

// programs returns the files to load: the submission itself, or the Prolog files
// in and below its folder, other than the hidden ones that archives leave.
func (s *submission) programs() (names []string, err error) {
	if s.only != "" {
		return []string{s.only}, nil
	}
	err = fs.WalkDir(s.files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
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
