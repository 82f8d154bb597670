// Package class finds the submissions in what a lecturer has downloaded, and
// gives each one a disk of its own. Nothing is unpacked to the real disk.
package class

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Submission is what one student has handed in.
type Submission struct {
	// Label is the path that was given, or the platform's name for the submission.
	Label string `json:"-"`
	Student
	Files []File
	// Problem, if not empty, says why there are no files.
	Problem string
}

// File says where one of a submission's files lies.
type File struct {
	// Name is the path that the student gave it.
	Name string
	// Path is that of the file, or of the archive that holds it. It is in bytes,
	// since JSON would mend one that is not UTF-8.
	Path []byte
	// Entry counts from 1 in the archive, and is 0 for a file of its own.
	Entry int
	// IsProgram is set if the file was named on the command line, whatever its extension.
	IsProgram bool
}

// Class is the submissions under some paths.
type Class struct {
	Submissions []Submission
	// Strays are the files of a platform's export that belong to no student.
	Strays []string

	tests fs.FileInfo
	// places holds the index in Submissions of each student's.
	places map[authorship]int
}

// authorship is the export that a submission came from, and whose it is.
type authorship struct{ source, student string }

// maxExportFiles bounds the files in one archive or folder that is given.
const maxExportFiles = 200_000

// Read lists the submissions under each path: a file, a folder or a zip, of one
// student or of a platform's whole class. The tests are left out wherever they lie.
func Read(paths []string, tests string) (*Class, error) {
	info, err := os.Stat(tests)
	if err != nil {
		return nil, err
	}
	c := &Class{tests: info, places: map[authorship]int{}}
	for _, path := range paths {
		if err := c.add(path); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// Missing returns the class of one student who has handed in nothing.
func Missing(label string) *Class {
	return &Class{Submissions: []Submission{{Label: label, Problem: "nothing was handed in"}}}
}

func (c *Class) add(path string) error {
	info, err := os.Stat(path)
	if err != nil || os.SameFile(info, c.tests) {
		return err
	}
	folder, base := filepath.Split(filepath.Clean(path))
	itself := File{Name: validName(base), Path: []byte(path), IsProgram: true}
	files := []File{itself}
	if info.IsDir() {
		files, err = c.listFolder(path)
	}
	if err == nil && isPartOfExport(base) {
		c.addPart(folder, itself, files, info.IsDir())
		return nil
	}
	if !info.IsDir() && IsZipName(base) {
		files, err = listArchive(path)
	}
	if err != nil {
		c.Submissions = append(c.Submissions, Submission{Label: path, Problem: err.Error()})
		return nil
	}
	if platform := platformOf(files); platform != None && (info.IsDir() || IsZipName(base)) {
		c.addExport(path, "", platform, files)
		return nil
	}
	if !info.IsDir() {
		files = []File{itself} // a student's archive is unpacked within the limits
	}
	c.Submissions = append(c.Submissions, Submission{Label: path, Files: slices.DeleteFunc(files, isLitter)})
	return nil
}

// addPart adds one student's folder or file, as a pattern such as class/* gives it.
func (c *Class) addPart(folder string, itself File, files []File, isFolder bool) {
	if isFolder {
		for i := range files {
			files[i].Name = itself.Name + "/" + files[i].Name
		}
		files = append(files, File{Name: itself.Name + "/"})
	}
	for i := range files {
		files[i].IsProgram = false
	}
	c.addExport(folder, folder, platformOf(files), files)
}

// addExport shares files out among students. A label is prefix and the platform's name.
func (c *Class) addExport(source, prefix string, platform Platform, files []File) {
	for _, file := range files {
		owner, ok := ownerOf(platform, file.Name)
		if !ok {
			if !isLitter(file) {
				c.Strays = append(c.Strays, file.Name)
			}
			continue
		}
		key := authorship{source, cmp.Or(owner.ID, owner.Name)}
		if _, known := c.places[key]; !known {
			c.places[key] = len(c.Submissions)
			c.Submissions = append(c.Submissions, Submission{Label: prefix + owner.label, Student: owner.Student})
		}
		s := &c.Submissions[c.places[key]]
		file.Name = owner.rest
		if isLitter(file) {
			continue
		}
		if len(s.Files) == 0 {
			// Feedback goes with the files, and not with a text that was typed on the page.
			s.Label, s.Student = prefix+owner.label, owner.Student
		}
		s.Files = append(s.Files, file)
	}
}

// listFolder returns the files in and below a folder, and its folders, whose
// names end in a slash. It follows no link.
func (c *Class) listFolder(root string) (files []File, err error) {
	err = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		relative, _ := filepath.Rel(root, path)
		name := validName(filepath.ToSlash(relative))
		switch {
		case name == ".":
			return err
		case len(files) > maxExportFiles:
			return errTooManyFiles(maxExportFiles)
		case entry.IsDir() && (err != nil || isLitterName(entry.Name())):
			return fs.SkipDir // a folder that cannot be read costs only what is in it
		case entry.IsDir():
			files = append(files, File{Name: name + "/"})
		case entry.Type().IsRegular():
			if info, err := entry.Info(); err != nil || !os.SameFile(info, c.tests) {
				files = append(files, File{Name: name, Path: []byte(path)})
			}
		}
		return nil
	})
	return files, err
}

func listArchive(path string) (files []File, err error) {
	archive, err := zip.OpenReader(path)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, cannotUnpack(filepath.Base(path), err)
	}
	defer archive.Close() //nolint:errcheck // it was only read
	if len(archive.File) > maxExportFiles {
		return nil, cannotUnpack(filepath.Base(path), errTooManyFiles(maxExportFiles))
	}
	for i, entry := range archive.File {
		if entry.Mode()&fs.ModeSymlink == 0 {
			files = append(files, File{Name: entryName(entry), Path: []byte(path), Entry: i + 1})
		}
	}
	return files, nil
}

func errTooManyFiles(most int) error { return fmt.Errorf("there are more than %d files", most) }

// isLitter reports whether a file is a folder, or something that an archiver or an editor has left.
func isLitter(file File) bool {
	if file.IsProgram {
		return false
	}
	return file.Name == "" || strings.HasSuffix(file.Name, "/") || slices.ContainsFunc(strings.Split(file.Name, "/"), isLitterName)
}

func isLitterName(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || name == "__MACOSX"
}
