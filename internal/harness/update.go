package harness

// gprolog test --update runs the queries that have nothing under them, each in its
// turn among the others, and writes what they print into their files.

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"gprolog/builtins"
	"gprolog/internal/toplevel"
	"gprolog/system/host"
	"gprolog/system/query"
)

// writtenAnswers is how many are given of a query that has more.
const writtenAnswers = 10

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
	return lines, filling{t, lines}.check()
}
