package grade

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Feedback writes a text file about each submission into a folder.
type Feedback struct {
	folder string
	// shared is the part of their paths that all submissions have in common.
	shared string
	taken  map[string]bool
}

// NewFeedback makes the folder, if need be.
func NewFeedback(folder string, submissions []string) (*Feedback, error) {
	shared, _ := filepath.Split(filepath.Clean(submissions[0]))
	for _, submission := range submissions {
		for !strings.HasPrefix(filepath.Clean(submission), shared) {
			shared, _ = filepath.Split(shared[:len(shared)-1])
		}
	}
	return &Feedback{folder, shared, map[string]bool{}}, os.MkdirAll(folder, 0o777)
}

// longestName leaves room for a number and an extension in a file's name, in bytes.
const longestName = 230

// fileFor names a file after what tells a submission from the others. No two get
// the same one, even where the disk ignores case.
func (f *Feedback) fileFor(submission string) string {
	stem := strings.TrimSuffix(strings.TrimPrefix(filepath.Clean(submission), f.shared), ".pl")
	stem = strings.TrimLeft(strings.NewReplacer("/", "_", `\`, "_", ":", "_").Replace(printable(stem, "")), ".")
	stem = cmp.Or(strings.ToValidUTF8(stem[:min(len(stem), longestName)], ""), "submission")
	name := stem
	for n := 2; f.taken[strings.ToLower(name)]; n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	f.taken[strings.ToLower(name)] = true
	return filepath.Join(f.folder, name+".txt")
}

// Write writes a submission's mark, diagnostics and failed tests.
func (f *Feedback) Write(m *Mark) error {
	parts := []string{fmt.Sprintf("%s: %d of %d tests passed, %s of %s points\n",
		printable(m.Submission, ""), m.Passed, m.Total, number(m.Points), number(m.MaxPoints))}
	if m.Diagnostics != "" {
		parts = append(parts, m.Diagnostics)
	}
	for _, test := range m.Tests {
		if !test.Passed {
			parts = append(parts, test.Details)
		}
	}
	return os.WriteFile(f.fileFor(m.Submission), []byte(printable(strings.Join(parts, "\n"), "\n\t")), 0o666)
}
