// Package gradebook fills in the sheet that a platform exports and imports:
// Moodle's grading worksheet, or Canvas's gradebook.
package gradebook

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gprolog/internal/grade/class"
)

// Book is a sheet that is being filled.
type Book struct {
	*sheet
	layout
	path     string
	students []student
	// byID and byGroup find students, and entered holds the grade for a row.
	byID, byGroup map[string][]*student
	entered       map[int]string
	unlisted      []string
}

type student struct {
	row             int
	id, name, group string
	late            bool
	// submission is the label of the one whose mark has been entered.
	submission string
}

// Open reads a sheet. For Canvas, assignment is the title or ID of the column to
// fill; it may be empty if there is only one.
func Open(path, assignment string) (*Book, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	b := &Book{path: path, byID: map[string][]*student{}, byGroup: map[string][]*student{}, entered: map[int]string{}}
	if err := b.read(text, assignment); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i := range b.students {
		s := &b.students[i]
		b.byID[s.id] = append(b.byID[s.id], s)
		if group := letters(s.group); group != "" {
			b.byGroup[group] = append(b.byGroup[group], s)
		}
	}
	return b, nil
}

func (b *Book) read(text []byte, assignment string) error {
	if bytes.Contains(text, []byte("\r")) && !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\r\n")) // Excel's "CSV (Macintosh)"
	}
	for _, separator := range ",;" {
		s, err := readSheet(text, separator)
		header := slices.IndexFunc(s.rows, func(r row) bool { return isMoodleHeader(r) || isCanvasHeader(r) })
		if header < 0 {
			continue
		}
		s.rows = s.rows[header:]
		b.sheet = s
		switch {
		case err != nil:
			return err
		case isMoodleHeader(s.rows[0]):
			return b.readMoodle()
		}
		return b.readCanvas(assignment)
	}
	return errors.New("this is neither Moodle's grading worksheet (with the columns Identifier and Grade) nor Canvas's gradebook " +
		"(Student and ID); export it in English, and save it as CSV in UTF-8, with commas or semicolons")
}

// letters is a name without what a platform drops to make a file's name of it.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

// authors returns who is to get a submission's mark. Moodle names a group's
// folder after the group, and the number in it is then not a student's.
func (b *Book) authors(s *class.Submission) []*student {
	if s.Platform != b.platform {
		return nil
	}
	if members := b.byGroup[letters(s.Name)]; members != nil {
		return members
	}
	return slices.DeleteFunc(slices.Clone(b.byID[s.ID]), func(listed *student) bool {
		return listed.group != "" && listed.name != "" && !strings.Contains(letters(s.Name), letters(listed.name))
	})
}

// Match makes sure that the sheet is for this class, and that it has one place for each
// mark. It notes who is late, which only Moodle's sheet says.
func (b *Book) Match(submissions []class.Submission) error {
	for i := range submissions {
		s := &submissions[i]
		authors := b.authors(s)
		if len(authors) == 0 {
			b.unlisted = append(b.unlisted, s.Label)
		}
		for _, author := range authors {
			if author.submission != "" {
				return fmt.Errorf("%s: %s has two submissions, %s and %s", b.path, author, author.submission, s.Label)
			}
			author.submission = s.Label
			s.Late = s.Late || author.late
		}
	}
	if len(b.unlisted) == len(submissions) {
		return fmt.Errorf("%s lists none of these submissions; give the platform's export of the same assignment", b.path)
	}
	return nil
}

func (s *student) String() string { return strings.TrimSpace(s.name + " (" + s.id + ")") }

// Enter gives a submission's authors a share, from 0 to 1, of the maximum grade.
func (b *Book) Enter(s *class.Submission, share float64) {
	grade := strconv.FormatFloat(math.Round(share*b.Maximum*100)/100, 'f', -1, 64)
	for _, author := range b.authors(s) {
		if !strings.EqualFold(b.rows[author.row].cell(b.gradeColumn), "EX") { // Canvas's word for excused
			b.entered[author.row] = strings.Replace(grade, ".", cmp.Or(b.decimal, "."), 1)
		}
	}
}

// Unmatched returns the submissions that the sheet does not list, and the students who have none.
func (b *Book) Unmatched() (unlisted, absent []string) {
	for i := range b.students {
		if s := &b.students[i]; s.submission == "" {
			absent = append(absent, s.String())
		}
	}
	return b.unlisted, absent
}

// Save writes the filled copy beside the sheet, and returns its name. An earlier
// copy that differs may hold a person's corrections, so it stays.
func (b *Book) Save() (string, error) {
	text := b.with(b.gradeColumn, b.entered)
	stem := strings.TrimSuffix(b.path, filepath.Ext(b.path)) + "-marked"
	for n := 1; ; n++ {
		name := stem + ".csv"
		if n > 1 {
			name = fmt.Sprintf("%s-%d.csv", stem, n)
		}
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_, err = file.Write(text)
			return name, errors.Join(err, file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		if earlier, _ := os.ReadFile(name); bytes.Equal(earlier, text) {
			return name, nil
		}
	}
}
