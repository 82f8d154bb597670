package grade

// The formats of the results. Each writes a mark as soon as it has it, so memory
// does not grow with the class. Names and messages are a student's text, and
// must reach a spreadsheet, a page or a terminal as nothing more than that.

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// Format is a way to write results.
type Format struct {
	// Start and End stand around the marks, and Separator between them.
	Start, Separator, End string
	Write                 func(io.Writer, *Mark) error
}

// FormatNames lists the formats, the default first.
const FormatNames = "table, csv, json, junit or gradescope"

// FormatNamed returns a format for the marks of the given submissions in the given tests.
func FormatNamed(name string, submissions, tests []string) (Format, bool) {
	switch name {
	case "table":
		return table(submissions), true
	case "csv":
		header := []string{"submission", "passed", "total", "points", "max_points", "id", "name", "late", "review"}
		return Format{Start: csvLine(append(header, tests...)), Write: writeCSV}, true
	case "json":
		return Format{Start: "[\n", Separator: ",\n", End: "\n]\n", Write: writeJSON}, true
	case "junit":
		return Format{Start: xml.Header + "<testsuites>\n", Separator: "\n", End: "\n</testsuites>\n", Write: writeJUnit}, true
	case "gradescope":
		return Format{Write: writeGradescope}, true
	}
	return Format{}, false
}

func number(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

// Printable spells out each character, other than those in keep, that a terminal would obey.
func Printable(text, keep string) string {
	var safe strings.Builder
	for _, r := range text {
		if (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) && !strings.ContainsRune(keep, r) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// remarkWidth bounds the list of failed tests in a row of the table.
const remarkWidth = 48

func table(submissions []string) Format {
	width := len("submission")
	for _, name := range submissions {
		width = max(width, runewidth.StringWidth(Printable(name, "")))
	}
	row := func(name, passed, points, failed string) string {
		text := fmt.Sprintf("%s  %7s  %9s  %s", runewidth.FillRight(name, width), passed, points, failed)
		return strings.TrimRight(text, " ") + "\n"
	}
	return Format{Start: row("submission", "passed", "points", "failed"), Write: func(w io.Writer, m *Mark) error {
		var failed []string
		for _, test := range m.Tests {
			if !test.Passed {
				failed = append(failed, Printable(test.Name, ""))
			}
		}
		if m.Passed == 0 {
			failed = []string{"all"}
		}
		text := row(Printable(m.Submission, ""), fmt.Sprintf("%d/%d", m.Passed, m.Total),
			number(m.Points)+"/"+number(m.MaxPoints), runewidth.Truncate(strings.Join(failed, ", "), remarkWidth, "..."))
		for _, reason := range m.Review {
			text += "  review: " + Printable(reason, "") + "\n"
		}
		_, err := io.WriteString(w, text)
		return err
	}}
}

// formula matches where a spreadsheet would start one. In many countries a
// spreadsheet also starts a cell at a semicolon.
var formula = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|;)([\s"]*[=+\-@])`) })

func csvLine(cells []string) string {
	for i, cell := range cells {
		cells[i] = formula().ReplaceAllString(Printable(cell, ""), "$1'$2")
	}
	var line strings.Builder
	_ = csv.NewWriter(&line).WriteAll([][]string{cells}) // a Builder never fails
	return line.String()
}

func writeCSV(w io.Writer, m *Mark) error {
	late := ""
	if m.Late {
		late = "yes"
	}
	cells := []string{
		m.Submission, strconv.Itoa(m.Passed), strconv.Itoa(m.Total), number(m.Points), number(m.MaxPoints),
		m.ID, m.Name, late, strings.Join(m.Review, "; "),
	}
	for _, test := range m.Tests {
		cells = append(cells, number(test.Points))
	}
	_, err := io.WriteString(w, csvLine(cells))
	return err
}

func writeJSON(w io.Writer, m *Mark) error {
	text, err := json.Marshal(m)
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}

// writeJUnit writes a submission as a test suite, by Jenkins's schema junit-10.xsd.
func writeJUnit(w io.Writer, m *Mark) error {
	type failure struct {
		Message string `xml:"message,attr"`
		Details string `xml:",chardata"`
	}
	type testCase struct {
		Name    string   `xml:"name,attr"`
		Class   string   `xml:"classname,attr"`
		Failure *failure `xml:"failure"`
	}
	suite := struct {
		XMLName     xml.Name   `xml:"testsuite"`
		Name        string     `xml:"name,attr"`
		Tests       int        `xml:"tests,attr"`
		Failures    int        `xml:"failures,attr"`
		Errors      int        `xml:"errors,attr"`
		Cases       []testCase `xml:"testcase"`
		Diagnostics string     `xml:"system-err,omitempty"`
	}{Name: m.Submission, Tests: m.Total, Failures: m.Total - m.Passed, Diagnostics: m.Diagnostics}
	for _, test := range m.Tests {
		c := testCase{Name: test.Name, Class: m.Submission}
		if !test.Passed {
			c.Failure = &failure{test.Message, test.Details}
		}
		suite.Cases = append(suite.Cases, c)
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("  ", "  ")
	return encoder.Encode(suite)
}

// writeGradescope writes a submission's results.json on one line. Gradescope
// renders the top-level output as HTML unless it is told otherwise.
func writeGradescope(w io.Writer, m *Mark) error {
	type test struct {
		Name     string  `json:"name"`
		Score    float64 `json:"score"`
		MaxScore float64 `json:"max_score"`
		Status   string  `json:"status"`
		Output   string  `json:"output,omitempty"`
	}
	results := struct {
		Score            float64           `json:"score"`
		Output           string            `json:"output"`
		OutputFormat     string            `json:"output_format"`
		TestOutputFormat string            `json:"test_output_format"`
		TestNameFormat   string            `json:"test_name_format"`
		ExtraData        map[string]string `json:"extra_data"`
		Tests            []test            `json:"tests"`
	}{m.Points, paragraphs(m.Diagnostics, m.Guidance), "text", "text", "text", map[string]string{"submission": m.Submission}, nil}
	for _, r := range m.Tests {
		status := "failed"
		if r.Passed {
			status = "passed"
		}
		results.Tests = append(results.Tests, test{r.Name, r.Points, r.MaxPoints, status, r.Details})
	}
	return json.NewEncoder(w).Encode(results)
}
