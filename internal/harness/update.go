package harness

// gprolog test --update runs the queries that have nothing under them, each in its
// turn among the others, and writes what they print into their files.

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gprolog/builtins"
	"gprolog/internal/toplevel"
	"gprolog/system/host"
	"gprolog/system/query"
)

// writtenAnswers is how many are given of a query that has more.
const writtenAnswers = 10

// filling is the lines that go under a query.
type filling struct {
	*transcript
	lines []string
}

// Update fills in files, and tells w what it did and did not.
func Update(w io.Writer, paths []string, options Options) error {
	jobs, err := plan(paths, true)
	if err != nil {
		return err
	}
	for _, job := range jobs {
		if err := job.update(w, options); err != nil {
			return err
		}
	}
	return nil
}

func (j Job) update(w io.Writer, options Options) error {
	world := host.OS(host.Standard{})
	r := &jobRun{Job: j, Options: options}
	timeout, memory := r.limits()
	m, err := builtins.New(builtins.Config{Host: world, StackLimit: memory, ISO: options.ISO})
	if err != nil {
		return err
	}
	defer m.Close()
	r.Suite = NewSuite(m, timeout)
	fillings := map[string][]filling{}
	for c := range r.cases(world) {
		switch t := c.transcript; {
		case t == nil:
		case len(t.expected) > 0:
			r.Suite.Run(c)
		case r.report.LoadFailures > 0: // the answers would be those of a broken program
		default:
			if lines, err := r.record(t); err != nil {
				fmt.Fprintf(w, "%s: left as it is: %v\n", t.source.Place(t.span.Start), err)
			} else {
				fillings[t.source.Name] = append(fillings[t.source.Name], filling{t, lines})
			}
		}
	}
	for _, source := range j.sources {
		if found := fillings[source.Name]; found != nil {
			if err := fillFile(source.Name, source.Text, found); err != nil {
				return err
			}
			fmt.Fprintf(w, "%s: filled in %d\n", source.Name, len(found))
		}
	}
	return nil
}

// record returns what the prompt would print for a query, or why that is no use as a test.
func (s *Suite) record(t *transcript) (lines []string, err error) {
	var failure error
	input := &watchedInput{Reader: strings.NewReader(t.input)}
	stopped := s.limited(input, func() { lines, failure = s.converse(t) })
	s.takeOutput()
	if input.wasRead && t.input == "" {
		return nil, errors.New(`it reads input; write that under it, after "|: "`)
	}
	return lines, cmp.Or(stopped, failure)
}

type watchedInput struct {
	io.Reader
	wasRead bool
}

func (w *watchedInput) Read(buffer []byte) (int, error) {
	w.wasRead = true
	return w.Reader.Read(buffer)
}

func (s *Suite) converse(t *transcript) (lines []string, err error) {
	typed, err := query.Read(s.m, s.Module, t.query)
	if err != nil {
		return nil, err
	}
	q := query.Start(s.m, s.Module, typed)
	hidden := (&replay{transcript: t}).unmentioned(typed)
	for count, ending := 1, " ;"; ending == " ;"; count++ {
		answer, found := toplevel.Answer{Text: "false"}, q.Next()
		if found {
			answer, found = toplevel.AnswerOf(q, toplevel.Unabridged, hidden)
		}
		for _, printed := range s.takeOutput() {
			if !printed.isMessage {
				lines = append(lines, printed.text)
			}
		}
		switch {
		case !found || !q.HasChoices():
			ending = toplevel.FullStopAfter(answer.Text)
		case count == writtenAnswers:
			ending = " ."
		}
		if q.Err() == nil {
			lines = append(lines, strings.Split(answer.Text+ending, "\n")...)
		}
	}
	q.Close()
	if q.Err() != nil && isStop(q.Err()) {
		return nil, q.Err()
	} else if q.Err() != nil {
		heading, _, _ := strings.Cut(q.Problem().Render(false), "\n")
		lines = append(lines, heading)
	}
	if slices.ContainsFunc(lines, endsTranscript) {
		return nil, errors.New("what it prints would end its block or comment")
	}
	return lines, nil
}

func endsTranscript(text string) bool {
	return promptAt(text) >= 0 || fenceOf(strings.TrimSpace(text)) != "" || strings.Contains(text, "*/")
}

// fillFile changes no other byte of the file, which had this text.
func fillFile(path, text string, fillings []filling) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	mark, isSame := bytes.CutSuffix(data, []byte(text))
	if !isSame {
		return fmt.Errorf("%s is not updated: it has just changed, or is not plain UTF-8", path)
	}
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	renumber := renumbering(path, fillings)
	filled, done := bytes.NewBuffer(slices.Clone(mark)), 0
	for _, f := range fillings {
		end := int(f.last.start) + len(f.last.text)
		filled.WriteString(text[done:end])
		margin := marginOf(text[f.source.LineAround(f.span.Start).Start:f.span.Start])
		for _, line := range f.lines {
			filled.WriteString(newline + margin + renumber(line))
		}
		done = end
	}
	filled.WriteString(text[done:])
	return replaceFile(path, filled.Bytes())
}

// renumbering returns a function that mends places such as notes.md:12, which why/1
// prints, since the fillings move the lines below them.
func renumbering(path string, fillings []filling) func(string) string {
	name := filepath.Base(path) + ":"
	places := regexp.MustCompile(regexp.QuoteMeta(name) + `\d+`)
	moved := func(place string) string {
		old, _ := strconv.Atoi(place[len(name):])
		added := 0
		for _, f := range fillings {
			if f.source.Line(f.last.start) < old {
				added += len(f.lines)
			}
		}
		return name + strconv.Itoa(old+added)
	}
	return func(text string) string { return places.ReplaceAllStringFunc(text, moved) }
}

// marginOf returns what goes before each line under a query, given what stands before its ?-.
func marginOf(before string) string {
	if code, rest, opens := strings.Cut(before, "/*"); opens {
		return strings.Repeat(" ", len(code+"/*")) + marginOf(rest)
	}
	if i := strings.IndexFunc(before, func(r rune) bool { return unicode.IsDigit(r) || r == '[' }); i >= 0 {
		return before[:i]
	}
	return before
}

// replaceFile leaves the old file whole if the new one cannot be written.
func replaceFile(path string, data []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".update")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Close(), os.Chmod(file.Name(), info.Mode())); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
