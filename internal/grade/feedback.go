package grade

// Feedback is a text for each submission, in a folder or in a zip that the
// platform takes back. Only feedback of an earlier run is ever overwritten.

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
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
}

// signature is the comment of a zip of feedback.
const signature = "Feedback from gprolog grade"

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
		return nil, fmt.Errorf("%s exists, and is not feedback; give --feedback another name", path)
	}
	f.archive = zip.NewWriter(&f.packed)
	return f, errors.Join(f.archive.SetComment(signature), os.MkdirAll(filepath.Dir(path), 0o777))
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
	return err == nil && archive.Close() == nil && archive.Comment == signature
}

var heading = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`: \d+ of \d+ tests passed, [\d.]+ of [\d.]+ points$`)
})

func isFeedbackText(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // it was only read
	lines := bufio.NewScanner(file)
	return lines.Scan() && heading().Match(lines.Bytes())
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
	for n := 2; f.taken[strings.ToLower(name)] || f.archive == nil && !mayWrite(filepath.Join(f.path, name), isFeedbackText); n++ {
		name = stem + "-" + strconv.Itoa(n) + ".txt"
	}
	f.taken[strings.ToLower(name)] = true
	return name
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
		return os.WriteFile(filepath.Join(f.path, f.nameFor(s.Label)), text, 0o666)
	}
	name := s.FeedbackName
	if !fs.ValidPath(name) || f.taken[name] {
		name = f.nameFor(s.Label)
	}
	f.taken[name] = true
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
	if err := f.archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(f.path, f.packed.Bytes(), 0o666)
}
