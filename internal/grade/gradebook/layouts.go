package gradebook

// The columns of each platform, as its importer reads them: Moodle's
// mod/assign/feedback/offline/importgradeslib.php, and Canvas's lib/gradebook_importer.rb.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gprolog/internal/grade/class"
)

// layout says where and how a sheet takes grades.
type layout struct {
	platform    class.Platform
	gradeColumn int
	// Maximum is the grade for full marks.
	Maximum float64
	decimal string // the point or comma that the sheet uses
}

func (b *Book) setMaximum(text string) error {
	var ok bool
	b.Maximum, b.decimal, ok = parseNumber(text)
	if !ok {
		return fmt.Errorf("the assignment must be marked out of a number of points, but its maximum is %q", text)
	}
	return nil
}

func isMoodleHeader(r row) bool { return r.column("Identifier") >= 0 && r.column("Grade") >= 0 }

func (b *Book) readMoodle() error {
	header := b.rows[0]
	b.platform, b.gradeColumn = class.Moodle, header.column("Grade")
	for i, r := range b.rows {
		cell := func(title string) string { return r.cell(header.column(title)) }
		id := strings.TrimLeftFunc(cell("Identifier"), func(r rune) bool { return !unicode.IsDigit(r) }) // Participant 123
		if i == 0 || id == "" {
			continue
		}
		earlier := b.Maximum
		if err := b.setMaximum(cell("Maximum Grade")); err != nil {
			return fmt.Errorf("%s: %w", cell("Identifier"), err)
		}
		if earlier != 0 && earlier != b.Maximum {
			return fmt.Errorf("the maximum grade is both %v and %v", earlier, b.Maximum)
		}
		late := slices.Contains(strings.Fields(cell("Status")), "late")
		b.students = append(b.students, student{row: i, id: id, name: cell("Full name"), group: cell("Group"), late: late})
	}
	return nil
}

func isCanvasHeader(r row) bool {
	return r.column("ID") >= 0 && (r.column("Student") >= 0 || r.column("LastName") >= 0)
}

func (b *Book) readCanvas(assignment string) (err error) {
	header := b.rows[0]
	b.platform = class.Canvas
	if b.gradeColumn, err = assignmentColumn(header, assignment); err != nil {
		return err
	}
	for i, r := range b.rows {
		cell := func(title string) string { return r.cell(header.column(title)) }
		name := strings.TrimSpace(cell("Student") + cell("LastName") + " " + cell("FirstName"))
		if strings.Contains(name, "Points Possible") && cell("ID") == "" {
			err = b.setMaximum(r.cell(b.gradeColumn))
		} else if i > 0 && cell("ID") != "" {
			b.students = append(b.students, student{row: i, id: cell("ID"), name: name})
		}
	}
	if err == nil && b.Maximum == 0 {
		err = errors.New("the row Points Possible is missing")
	}
	return err
}

// assignmentColumn finds the column "Title (ID)" that wanted names, or else the only one.
func assignmentColumn(header row, wanted string) (int, error) {
	var all []string
	var matching []int
	for i := range header.cells {
		cell := header.cell(i)
		open := strings.LastIndex(cell, " (")
		if open < 0 {
			continue
		}
		title, id := cell[:open], strings.TrimSuffix(cell[open+len(" ("):], ")")
		if id == "" || strings.TrimFunc(id, unicode.IsDigit) != "" {
			continue
		}
		all = append(all, cell)
		if slices.ContainsFunc([]string{"", cell, title, id}, func(name string) bool { return strings.EqualFold(name, wanted) }) {
			matching = append(matching, i)
		}
	}
	switch {
	case all == nil:
		return 0, errors.New("no column is an assignment's")
	case len(matching) != 1:
		return 0, fmt.Errorf("say with --column which of these to fill:\n  %s", strings.Join(all, "\n  "))
	}
	return matching[0], nil
}
