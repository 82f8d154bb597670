// Package grade marks the submissions of a class against one file of tests.
// docs/instructors.md says what it promises.
package grade

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"os/exec"
	"strings"
	"time"

	"gprolog/internal/ordered"
)

// The limits of each test, unless others are given.
const (
	DefaultTimeout = 2 * time.Second
	DefaultMemory  = 256 << 20
)

// Options say how a class is marked.
type Options struct {
	Timeout time.Duration
	Memory  int64
	ISO     bool
	// Explain adds to each unexpected failure what whynot/1 says of it.
	Explain bool
	// Workers is the number of processes, and Command starts one that calls Work.
	Workers int
	Command []string
	// Progress, if set, is called from any goroutine when a submission is done.
	Progress func()
}

// Result is what came of one test.
type Result struct {
	Name      string  `json:"name"`
	Passed    bool    `json:"passed"`
	Points    float64 `json:"points"`
	MaxPoints float64 `json:"max_points"`
	// Message says in a line why the test failed, and Details at length.
	Message string `json:"message,omitempty"`
	Details string `json:"details,omitempty"`
}

func (r *Result) fail(reason string) {
	r.Message = "test " + r.Name + " failed: " + reason
	r.Details = r.Message + "\n"
}

// Mark is what came of one submission.
type Mark struct {
	Submission string  `json:"submission"`
	Passed     int     `json:"passed"`
	Total      int     `json:"total"`
	Points     float64 `json:"points"`
	MaxPoints  float64 `json:"max_points"`
	// Diagnostics holds the errors and warnings from loading it.
	Diagnostics string   `json:"diagnostics"`
	Tests       []Result `json:"tests"`
	// Advice is for the author of the tests.
	Advice []string `json:"-"`
}

func (m *Mark) add(r Result) {
	m.Tests = append(m.Tests, r)
	m.Total++
	m.Points, m.MaxPoints = rounded(m.Points+r.Points), rounded(m.MaxPoints+r.MaxPoints)
	if r.Passed {
		m.Passed++
	}
}

// rounded keeps 0.1 + 0.2 points at 0.3.
func rounded(points float64) float64 { return math.Round(points*1e6) / 1e6 }

// Grader marks submissions in a pool of worker processes.
type Grader struct {
	Options
	tests   string
	plan    []Result
	workers []worker
}

// New tries the tests on an empty submission, and returns an error if it passes
// any: that test would give marks for nothing. Close the grader to end its workers.
func New(tests string, options Options) (*Grader, error) {
	g := &Grader{Options: options, tests: tests, workers: make([]worker, options.Workers)}
	empty, err := g.mark(&g.workers[0], "")
	if err == nil && empty.Passed > 0 {
		err = fmt.Errorf("nothing was marked, because some tests give marks for nothing:\n%s", strings.Join(empty.Advice, "\n"))
	}
	if err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// Close ends the workers.
func (g *Grader) Close() {
	for i := range g.workers {
		g.workers[i].end()
	}
}

// Marks yields the mark of each submission, in the order given. An error is
// never a submission's fault.
func (g *Grader) Marks(submissions []string) iter.Seq2[*Mark, error] {
	type outcome struct {
		mark *Mark
		err  error
	}
	return func(yield func(*Mark, error) bool) {
		for _, o := range ordered.Map(submissions, len(g.workers), func(i int, submission string) outcome {
			mark, err := g.mark(&g.workers[i], submission)
			if g.Progress != nil {
				g.Progress()
			}
			return outcome{mark, err}
		}) {
			if !yield(o.mark, o.err) {
				return
			}
		}
	}
}

// A worker ends itself when it has worked too long on one test. One that is silent
// by the clock for this many times as long is frozen, and is killed.
const frozenFactor = 30

// mark starts again after each test that costs a worker its life or its machine.
func (g *Grader) mark(w *worker, submission string) (*Mark, error) {
	mark := &Mark{Submission: submission}
	patience := frozenFactor * longestSilence(g.Timeout)
	for g.plan == nil || mark.Total < len(g.plan) {
		r := request{[]byte(g.tests), []byte(submission), mark.Total, g.Timeout, g.Memory, g.ISO, g.Explain && submission != ""}
		if err := w.send(g.Command, r); err != nil {
			return nil, fmt.Errorf("cannot start a worker: %w", err)
		}
		loaded, err := w.receive(patience)
		switch {
		case loaded.Fault != "":
			return nil, errors.New(loaded.Fault)
		case err != nil && g.plan == nil:
			return nil, fmt.Errorf("cannot load the tests: %w", err)
		case err != nil:
			mark.Diagnostics = "error: loading was stopped: " + err.Error() + "\n"
			g.failUpTo(len(g.plan), mark, "the submission did not load")
		case g.plan == nil:
			g.plan = loaded.Plan
		default:
			mark.Diagnostics = loaded.Messages
		}
		for done := (event{}); err == nil && !done.GaveUp && mark.Total < len(g.plan); {
			if done, err = w.receive(patience); err != nil {
				g.failUpTo(mark.Total+1, mark, err.Error())
			} else if mark.add(*done.Result); done.Advice != "" {
				mark.Advice = append(mark.Advice, done.Advice)
			}
		}
	}
	return mark, nil
}

func (g *Grader) failUpTo(end int, mark *Mark, reason string) {
	for _, result := range g.plan[mark.Total:end] {
		result.fail(reason)
		mark.add(result)
	}
}

// worker is the grader's end of a worker process, which is started when needed.
type worker struct {
	process  *exec.Cmd
	requests *json.Encoder
	events   *json.Decoder
}

func (w *worker) send(command []string, r request) error {
	if w.process == nil {
		process := exec.Command(command[0], command[1:]...)
		in, inErr := process.StdinPipe()
		out, outErr := process.StdoutPipe()
		if err := errors.Join(inErr, outErr, process.Start()); err != nil {
			return err
		}
		*w = worker{process, json.NewEncoder(in), json.NewDecoder(out)}
	}
	return w.requests.Encode(r)
}

// receive returns the next event. If none comes, the worker is ended and the error says why.
func (w *worker) receive(patience time.Duration) (e event, err error) {
	process := w.process
	deadline := time.AfterFunc(patience, func() { _ = process.Process.Kill() }) // it may have died already
	err = w.events.Decode(&e)
	inTime := deadline.Stop()
	if err == nil && inTime {
		return e, nil
	}
	switch w.end(); {
	case !inTime || process.ProcessState.ExitCode() == statusOutOfTime:
		return event{}, errors.New("it ran past the time limit")
	case process.ProcessState.ExitCode() == statusOutOfMemory:
		return event{}, errors.New("it used too much memory")
	}
	return event{}, fmt.Errorf("the process that ran it ended (%v)", process.ProcessState)
}

func (w *worker) end() {
	if w.process != nil {
		// It has nothing to save, and may have died already.
		_ = w.process.Process.Kill()
		_ = w.process.Wait()
	}
	*w = worker{}
}
