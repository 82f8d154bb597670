package grade

// Feedback is a text for each submission, in a folder or in a zip that the
// platform takes back. Only feedback that is still as an earlier run left it is
// ever overwritten, so each carries a checksum: on its last line, or as the zip's comment.

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"gprolog/internal/grade/class"
)

// Feedback writes the texts.
type Feedback struct {
	path string
	// shared is the part of their paths that all submissions have in common.
	shared string
	taken  map[string]bool
	// archive is nil for a folder. It is kept in packed until it is complete.
	archive *zip.Writer
	packed  bytes.Buffer
	entries []*zip.FileHeader
	// Kept lists the files in the folder that were in the way.
	Kept []string
}

func signature(contents []byte) string {
	return fmt.Sprintf("Feedback from gprolog grade, checksum %08x\n", crc32.ChecksumIEEE(contents))
}

func signatureOfZip(entries []*zip.FileHeader) string {
	var directory []byte
	for _, entry := range entries {
		directory = fmt.Appendln(directory, entry.Name, entry.CRC32)
	}
	return signature(directory)
}

// NewFeedback prepares a folder, or a zip if the path ends in .zip. Close it after the last mark.
func NewFeedback(path string, submissions []class.Submission) (*Feedback, error) {
	shared, _ := filepath.Split(filepath.Clean(submissions[0].Label))
	for _, s := range submissions {
		for !strings.HasPrefix(filepath.Clean(s.Label), shared) {
			shared, _ = filepath.Split(shared[:len(shared)-1])
		}
	}
	f := &Feedback{path: path, shared: shared, taken: map[string]bool{}}
	if !class.IsZipName(path) {
		return f, os.MkdirAll(path, 0o777)
	}
	if !mayWrite(path, isFeedbackZip) {
		return nil, fmt.Errorf("%s exists, and is not feedback or has been edited; give --feedback another name", path)
	}
	f.archive = zip.NewWriter(&f.packed)
	return f, os.MkdirAll(filepath.Dir(path), 0o777)
}

// mayWrite reports whether a path is free, or a plain file that isOurs accepts.
func mayWrite(path string, isOurs func(path string) bool) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return true // if it is there even so, writing fails as well
	}
	return info.Mode().IsRegular() && isOurs(path)
}

func isFeedbackZip(path string) bool {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	var entries []*zip.FileHeader
	for _, file := range archive.File {
		entries = append(entries, &file.FileHeader)
	}
	return archive.Close() == nil && archive.Comment == signatureOfZip(entries)
}

func isFeedbackText(path string) bool {
	text, err := os.ReadFile(path)
	end := len(text) - len(signature(nil))
	return err == nil && end >= 0 && string(text[end:]) == signature(text[:end])
}

// longestName leaves room for a number and an extension in a file's name, in bytes.
const longestName = 230

// nameFor names a file after what tells a submission from the others. No two get
// the same one, even where the disk ignores case.
func (f *Feedback) nameFor(submission string) string {
	stem := strings.TrimSuffix(strings.TrimPrefix(filepath.Clean(submission), f.shared), ".pl")
	stem = strings.TrimLeft(strings.NewReplacer("/", "_", `\`, "_", ":", "_").Replace(Printable(stem, "")), ".")
	stem = cmp.Or(strings.ToValidUTF8(stem[:min(len(stem), longestName)], ""), "submission")
	name := stem + ".txt"
	for n := 2; !f.take(name); n++ {
		name = stem + "-" + strconv.Itoa(n) + ".txt"
	}
	return name
}

// take reports whether a name is free, which it no longer is afterwards.
func (f *Feedback) take(name string) bool {
	if f.taken[strings.ToLower(name)] {
		return false
	}
	f.taken[strings.ToLower(name)] = true
	path := filepath.Join(f.path, name)
	if f.archive == nil && !mayWrite(path, isFeedbackText) {
		f.Kept = append(f.Kept, path)
		return false
	}
	return true
}

// Write writes a submission's mark, diagnostics, failed tests and guidance.
func (f *Feedback) Write(s *class.Submission, m *Mark) error {
	parts := []string{fmt.Sprintf("%s: %d of %d tests passed, %s of %s points\n",
		Printable(m.Submission, ""), m.Passed, m.Total, number(m.Points), number(m.MaxPoints)), m.Diagnostics}
	for _, test := range m.Tests {
		parts = append(parts, test.Details)
	}
	text := []byte(Printable(paragraphs(append(parts, m.Guidance)...), "\n\t"))
	if f.archive == nil {
		text = append(text, '\n')
		return os.WriteFile(filepath.Join(f.path, f.nameFor(s.Label)), append(text, signature(text)...), 0o666)
	}
	name := s.FeedbackName
	if !fs.ValidPath(name) || f.taken[name] {
		name = f.nameFor(s.Label)
	}
	f.taken[name] = true
	f.entries = append(f.entries, &zip.FileHeader{Name: name, CRC32: crc32.ChecksumIEEE(text)})
	entry, err := f.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	if err == nil {
		_, err = entry.Write(text)
	}
	return err
}

// Close writes the zip, if there is one.
func (f *Feedback) Close() error {
	if f.archive == nil {
		return nil
	}
	if err := errors.Join(f.archive.SetComment(signatureOfZip(f.entries)), f.archive.Close()); err != nil {
		return err
	}
	return os.WriteFile(f.path, f.packed.Bytes(), 0o666)
}
