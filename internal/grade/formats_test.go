package grade

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gprolog/internal/grade/class"
)

const hostile = "=1+1;@x <b>&\"\x1b[2J\n"

// written returns two hostile marks in a format.
func written(t *testing.T, name string) string {
	t.Helper()
	mark := &Mark{Submission: hostile, Diagnostics: hostile, Name: "-x"}
	mark.add(Result{Name: "good", Passed: true, Points: 0.1, MaxPoints: 0.1})
	mark.add(Result{Name: hostile, MaxPoints: 0.2, Message: hostile, Details: hostile})
	format, _ := FormatNamed(name, []string{hostile}, []string{"good", hostile})
	var one strings.Builder
	if err := format.Write(&one, mark); err != nil {
		t.Fatal(err)
	}
	text := format.Start + one.String() + format.Separator + one.String() + format.End
	if strings.Contains(text, "\x1b") {
		t.Errorf("an escape sequence gets through: %q", text)
	}
	return text
}

func TestTableHasALineForEachMark(t *testing.T) {
	if text := written(t, "table"); strings.Count(text, "\n") != 3 || !strings.Contains(text, "0.1/0.3") {
		t.Error(text)
	}
}

func TestCSVHasNoFormula(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(written(t, "csv"))).ReadAll()
	if want := []string{`'=1+1;'@x <b>&"\x1b[2J\n`, "1", "2", "0.1", "0.3", "", "'-x", "", "", "0.1", "0"}; err != nil || len(rows) != 3 ||
		!slices.Equal(rows[1], want) || rows[0][10] != want[0] {
		t.Errorf("%q, %v", rows, err)
	}
}

func TestJSONKeepsText(t *testing.T) {
	var marks []Mark
	if err := json.Unmarshal([]byte(written(t, "json")), &marks); err != nil || len(marks) != 2 || marks[1].Tests[1].Name != hostile {
		t.Errorf("%+v, %v", marks, err)
	}
}

func TestJUnitHasTheRequiredAttributes(t *testing.T) {
	var report struct {
		XMLName xml.Name `xml:"testsuites"`
		Suites  []struct {
			Name     string   `xml:"name,attr"`
			Tests    string   `xml:"tests,attr"`
			Failures string   `xml:"failures,attr"`
			Errors   string   `xml:"errors,attr"`
			Details  []string `xml:"testcase>failure"`
		} `xml:"testsuite"`
	}
	if err := xml.Unmarshal([]byte(written(t, "junit")), &report); err != nil || len(report.Suites) != 2 {
		t.Fatalf("%+v, %v", report, err)
	}
	text := strings.ReplaceAll(hostile, "\x1b", "\ufffd") // XML cannot hold it
	if s := report.Suites[0]; s.Name != text || s.Tests+s.Failures+s.Errors != "210" || !slices.Equal(s.Details, []string{text}) {
		t.Errorf("%+v", s)
	}
}

func TestGradescopeIsToldThatAllIsText(t *testing.T) {
	line, _, _ := strings.Cut(written(t, "gradescope"), "\n")
	var results map[string]any
	if err := json.Unmarshal([]byte(line), &results); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]any{"score": 0.1, "output": hostile, "output_format": "text", "test_output_format": "text", "test_name_format": "text"} {
		if results[key] != want {
			t.Errorf("%s is %v", key, results[key])
		}
	}
	if !strings.Contains(line, `{"name":"good","score":0.1,"max_score":0.1,"status":"passed"}`) {
		t.Error(line)
	}
}

func TestFeedbackFilesAreDistinctAndInTheirFolder(t *testing.T) {
	folder := t.TempDir()
	var submissions []class.Submission
	for _, name := range []string{"class/ann/a.pl", "class/ann_a.pl", "class/Bob.pl", "class/bob", "class/..x"} {
		submissions = append(submissions, class.Submission{Label: name})
	}
	feedback, err := NewFeedback(folder, submissions)
	for _, s := range submissions {
		if err == nil {
			err = feedback.Write(&s, &Mark{Submission: s.Label})
		}
	}
	for _, name := range []string{"ann_a", "ann_a-2", "Bob", "bob-2", "x"} {
		if err == nil {
			_, err = os.Stat(filepath.Join(folder, name+".txt"))
		}
	}
	if err != nil {
		t.Error(err)
	}
}

// The samples were written by releases. Each of their fields must keep its name and value.
func TestFieldsOfStoredReportsStay(t *testing.T) {
	for release, formats := range map[string][]string{
		"first":  {"json.json", "gradescope.json"},
		"second": {"json.json", "gradescope.json", "csv.csv"},
	} {
		sample := func(format string) []byte {
			text, err := os.ReadFile(filepath.Join("testdata", release+"_"+format))
			if err != nil {
				t.Fatal(err)
			}
			return text
		}
		var marks []*Mark
		if err := json.Unmarshal(sample("json.json"), &marks); err != nil {
			t.Fatal(err)
		}
		var tests []string
		for _, test := range marks[0].Tests {
			tests = append(tests, test.Name)
		}
		for _, file := range formats {
			format, _ := FormatNamed(strings.TrimSuffix(file, filepath.Ext(file)), nil, tests)
			var text strings.Builder
			if err := format.Write(&text, marks[0]); err != nil || format.Start+text.String()+format.End != string(sample(file)) {
				t.Errorf("%s_%s: %v\n%s", release, file, err, &text)
			}
		}
	}
}
