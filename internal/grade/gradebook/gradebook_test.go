package gradebook

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gprolog/internal/grade/class"
)

// Each sheet has @ where the grade goes, and must come back with no other change.
func TestRoundTrip(t *testing.T) {
	moodle := class.Student{Platform: class.Moodle, ID: "7", Name: "José Ng"}
	canvas := class.Student{Platform: class.Canvas, ID: "7"}
	for _, test := range []struct {
		name         string
		student      class.Student
		sheet, grade string
	}{
		{"as Moodle saves it", moodle, "\ufeffIdentifier,\"Full name\",Grade,\"Maximum grade\",Text\n" +
			"\"Participant 70\",\"Zoë; X\",,10.00,\"two\r\nlines, \"\"quoted\"\"\"\n\"Participant 7\",\"José Ng\",@,10.00,=1\n", "2.5"},
		{"semicolons and empty rows", moodle, "Identifier;Full name;Grade;Maximum Grade\r\n;;;\r\n\r\nParticipant 7;Ng, José;@;10,00\r\n;;;\r\n", "2,5"},
		{"decimal comma among commas", moodle, "Identifier,Grade,Maximum Grade\nParticipant 7,@,\"10,00\"", `"2,5"`},
		{"Windows-1252", moodle, "Identifier,Full name,Maximum Grade,Grade\r\nParticipant 7,Jos\xe9 Ng,10,@\r\n", "2.5"},
		{"a group's number is no student's", class.Student{Platform: class.Moodle, ID: "7", Name: "Team 1"},
			"Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 7,A,Team 2,,4\nParticipant 8,B,Team 1,@,4\nParticipant 9,C,Team 1,@,4\n", "1"},
		{"as Canvas saves it", canvas, "\ufeffStudent,ID,Section,A (1) (22),Final Score\n,,,Manual Posting,\n" +
			"    Points Possible,,,\"1,000.00\",(read only)\n\"Ng, José\",7,S,@,\n\"Student, Test\",8,S,,\n", "250"},
		{"names apart", canvas, "LastName;FirstName;ID;Section;A (22)\nPoints Possible;;;;5,00\nNg;José;7;S;@", "1,25"},
	} {
		t.Run(test.name, func(t *testing.T) {
			for _, before := range []string{"", `"3"`} {
				got := filled(t, strings.ReplaceAll(test.sheet, "@", before), test.student)
				if want := strings.ReplaceAll(test.sheet, "@", test.grade); got != want {
					t.Errorf("got  %q\nwant %q", got, want)
				}
			}
		})
	}
}

func TestRowsThatWereCutShort(t *testing.T) {
	got := filled(t, "Marks\n\nStudent,ID,Section,A (2)\nPoints Possible,,,4\nNg,7\n", class.Student{Platform: class.Canvas, ID: "7"})
	if got != "Student,ID,Section,A (2)\nPoints Possible,,,4\nNg,7,,1\n" {
		t.Errorf("%q", got)
	}
}

func TestLinesThatEndInCarriageReturns(t *testing.T) {
	got := filled(t, "Identifier,Grade,Maximum Grade\rParticipant 7,,4\r", class.Student{Platform: class.Moodle, ID: "7"})
	if got != "Identifier,Grade,Maximum Grade\r\nParticipant 7,1,4\r\n" {
		t.Errorf("%q", got)
	}
}

func TestSheetsThatAreRefused(t *testing.T) {
	for sheet, reason := range map[string]string{
		"Name\tGrade\n": "neither Moodle's",
		"Identifier,Grade,Scale\nParticipant 7,,Good\n":         "number of points",
		"Identifier,Grade,Maximum Grade\nParticipant 7,\",10\n": "line 2",
		"Student,ID,A (2)\nNg,7,\n":                             "Points Possible",
	} {
		if _, err := Open(saved(t, sheet), ""); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q: %v", sheet, err)
		}
	}
}

func saved(t *testing.T, sheet string) string {
	path := filepath.Join(t.TempDir(), "sheet.csv")
	if err := os.WriteFile(path, []byte(sheet), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// filled returns a sheet in which a student has a quarter of the marks.
func filled(t *testing.T, sheet string, student class.Student) string {
	submissions := []class.Submission{{Label: "only", Student: student}}
	book, err := Open(saved(t, sheet), "")
	if err == nil {
		err = book.Match(submissions)
	}
	if err != nil {
		t.Fatal(err)
	}
	book.Enter(&submissions[0], 0.25)
	name, err := book.Save()
	if err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(name)
	return string(text)
}
