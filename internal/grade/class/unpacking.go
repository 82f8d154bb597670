package class

// Unpacking a submission into memory. A file is read only when it is opened, so
// a report or a film beside the program costs nothing.

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The limits of one submission. They keep a worker well inside its memory.
const (
	maxFiles   = 1000
	maxBytes   = 64 << 20 // read from it in all, archives and their contents
	maxNesting = 3        // of the student's own archives
)

var errTooLarge = fmt.Errorf("it takes the submission past %d MB", maxBytes>>20)

var otherArchives = []string{".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"}

// Unpacker makes disks. It keeps the class's archive open from one to the next.
type Unpacker struct {
	path    string
	archive *zip.ReadCloser
}

type opener func() (io.ReadCloser, error)

// Unpack returns a submission's disk. Files that are not UTF-8 are read in
// encoding, unless that is empty.
func (u *Unpacker) Unpack(s *Submission, encoding string) *Disk {
	d := &Disk{
		files: fstest.MapFS{}, unread: map[string]opener{}, byPlainName: map[string][]string{},
		encoding: encoding, allowance: maxBytes,
	}
	if s.Problem != "" {
		d.Problems = append(d.Problems, s.Problem)
	}
	if len(s.Files) > maxFiles {
		d.Problems = append(d.Problems, errTooManyFiles(maxFiles).Error())
		return d
	}
	names := uploadedNames(s)
	for i, file := range s.Files {
		name := d.add(names[i], u.openerOf(file), 0)
		if file.IsProgram {
			d.named = name
		}
	}
	return d
}

func (u *Unpacker) openerOf(file File) opener {
	return func() (io.ReadCloser, error) {
		where := string(file.Path)
		if file.Entry == 0 {
			return os.Open(where)
		}
		if where != u.path {
			archive, err := zip.OpenReader(where)
			if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
				return nil, err
			}
			if u.archive != nil {
				_ = u.archive.Close() // it was only read
			}
			u.path, u.archive = where, archive
		}
		if file.Entry > len(u.archive.File) {
			return nil, errors.New("the archive has changed")
		}
		return openEntry(u.archive.File[file.Entry-1])
	}
}

func openEntry(entry *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	switch {
	case entry.Flags&encrypted != 0:
		return nil, errors.New("it needs a password")
	case entry.UncompressedSize64 > maxBytes:
		return nil, errTooLarge
	}
	return entry.Open()
}

// add puts a file on the disk, or what it holds if it is a zip, and returns its
// name there. No name leads out of the disk, and none hides another.
func (d *Disk) add(name string, open opener, depth int) string {
	name = strings.TrimPrefix(path.Clean("/"+name), "/")
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	if IsZipName(name) {
		if err := d.addArchive(stem, open, depth+1); err != nil {
			d.Problems = append(d.Problems, cannotUnpack(name, err).Error())
		}
		return ""
	}
	if slices.Contains(otherArchives, strings.ToLower(extension)) {
		d.Problems = append(d.Problems, cannotUnpack(name, errors.New("only zips are read")).Error())
		return ""
	}
	for n := 2; d.files[name] != nil; n++ {
		name = fmt.Sprintf("%s (%d)%s", stem, n, extension)
	}
	d.files[name], d.unread[name] = &fstest.MapFile{}, open
	plain := plainName(name)
	d.byPlainName[plain] = append(d.byPlainName[plain], name)
	return name
}

func (d *Disk) addArchive(folder string, open opener, depth int) error {
	if depth > maxNesting {
		return fmt.Errorf("archives lie more than %d deep", maxNesting)
	}
	data, err := d.read(open)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	entries := slices.DeleteFunc(archive.File, func(entry *zip.File) bool {
		return entry.Mode()&fs.ModeSymlink != 0 || isLitter(File{Name: entryName(entry)})
	})
	d.unpacked += len(entries)
	if d.unpacked > maxFiles {
		return errTooManyFiles(maxFiles)
	}
	for _, entry := range entries {
		d.add(folder+path.Clean("/"+entryName(entry)), func() (io.ReadCloser, error) { return openEntry(entry) }, depth)
	}
	return nil
}

// read returns a file's bytes, if the submission has that many left.
func (d *Disk) read(open opener) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	data, err := io.ReadAll(io.LimitReader(file, d.allowance+1))
	if int64(len(data)) > d.allowance {
		d.allowance /= 2 // so that many such files are soon refused, and small ones still read
		return nil, errTooLarge
	}
	d.allowance -= int64(len(data))
	return data, err
}

// IsZipName reports whether a file is a zip by its name.
func IsZipName(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func cannotUnpack(name string, err error) error {
	return fmt.Errorf("%s could not be unpacked: %s", name, strings.TrimPrefix(err.Error(), "zip: "))
}

// entryName returns the path of an entry. Some of Windows's archivers write backslashes.
func entryName(entry *zip.File) string { return strings.ReplaceAll(validName(entry.Name), `\`, "/") }

// validName reads a name that is not UTF-8 in the code page that zip prescribes.
func validName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning
	}
	return name
}
