// Package grade marks the submissions of a class against one file of tests.
// docs/instructors.md says what it promises.
package grade

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"gprolog/diagnostic"
	"gprolog/internal/grade/class"
	"gprolog/internal/ordered"
)

// Options say how a class is marked.
type Options struct {
	Timeout time.Duration
	Memory  int64
	ISO     bool
	// Encoding, if not empty, is that of the files which are not UTF-8.
	Encoding string
	// Explain asks for what only feedback shows: what whynot/1 says of each
	// unexpected failure, and the guidance. With Hints, that has edits too.
	Explain, Hints bool
	// Workers is the number of processes, and Command starts one that calls Work.
	Workers int
	Command []string
	// Progress, if set, is called from any goroutine when a submission is done.
	Progress func()
}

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
	empty, err := g.run(&g.workers[0], g.request(nil))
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

// TestNames returns the name of each test, in the order of a mark's results.
func (g *Grader) TestNames() (names []string) {
	for _, test := range g.plan {
		names = append(names, test.Name)
	}
	return names
}

// Marks yields the mark of each submission, in the order given. An error is
// never a submission's fault.
func (g *Grader) Marks(submissions []class.Submission) iter.Seq2[*Mark, error] {
	type outcome struct {
		mark *Mark
		err  error
	}
	return func(yield func(*Mark, error) bool) {
		for s, o := range ordered.Map(submissions, len(g.workers), func(i int, submission class.Submission) outcome {
			mark, err := g.mark(&g.workers[i], &submission)
			if g.Progress != nil {
				g.Progress()
			}
			return outcome{mark, err}
		}) {
			if o.err == nil {
				o.mark.Submission, o.mark.ID, o.mark.Name, o.mark.Late = s.Label, s.ID, s.Name, s.Late
			}
			if !yield(o.mark, o.err) {
				return
			}
		}
	}
}

func (g *Grader) request(s *class.Submission) request {
	return request{
		Tests: []byte(g.tests), Submission: s, Limit: g.Timeout, Memory: g.Memory,
		Encoding: g.Encoding, ISO: g.ISO, Explain: g.Explain && s != nil, Hints: g.Hints,
	}
}

// mark marks a submission, and explains the mark if that is asked for.
func (g *Grader) mark(w *worker, s *class.Submission) (*Mark, error) {
	r := g.request(s)
	mark, err := g.run(w, r)
	if err == nil && len(mark.versions) > 1 {
		mark, r.Version, err = g.lowestVersion(w, r, mark)
	}
	if err != nil {
		return nil, err
	}
	if !g.Explain || len(slices.Concat(mark.versions...)) == 0 {
		return mark, nil
	}
	r.Seed = mark.seed
	if err := g.retellWithoutHidden(w, r, mark); err != nil {
		return nil, err
	}
	g.guide(w, r, mark)
	return mark, nil
}

// lowestVersion marks the rivals of a submission's first version. Only a person can
// say which was meant, so the lowest mark stands until one does.
func (g *Grader) lowestVersion(w *worker, r request, first *Mark) (lowest *Mark, version int, err error) {
	versions := first.versions
	lowest = first
	var summaries []string
	for i := range versions {
		mark := first
		if i > 0 {
			r.Version = i
			if mark, err = g.run(w, r); err != nil {
				return nil, 0, err
			}
		}
		summaries = append(summaries, versionName(versions, i)+" gets "+number(mark.Points))
		if mark.Points < lowest.Points {
			lowest, version = mark, i
		}
	}
	lowest.flag("rival versions: " + diagnostic.List(summaries, "and"))
	lowest.Diagnostics = fmt.Sprintf("warning: there are several versions; this is the mark of %s\n%s",
		versionName(versions, version), lowest.Diagnostics)
	return lowest, version, nil
}

// versionName lists the files of a version that some other lacks.
func versionName(versions [][]string, i int) string {
	isInAll := func(name string) bool {
		return !slices.ContainsFunc(versions, func(files []string) bool { return !slices.Contains(files, name) })
	}
	return strings.Join(slices.DeleteFunc(slices.Clone(versions[i]), isInAll), " + ")
}

// retellWithoutHidden words again each failure that came after a hidden test, from
// a run without those. A submission could have kept their inputs, to show them later.
func (g *Grader) retellWithoutHidden(w *worker, r request, mark *Mark) (err error) {
	var again *Mark
	r.OnlyVisible = true
	afterHidden := false
	for i := range mark.Tests {
		test := &mark.Tests[i]
		afterHidden = afterHidden || test.Hidden
		if test.Hidden || test.Passed || !afterHidden {
			continue
		}
		if again == nil {
			if again, err = g.run(w, r); err != nil {
				return err
			}
		}
		if retold := again.Tests[i]; retold.Passed {
			test.fail("it passes only when the hidden tests have not run before it")
		} else {
			*test = retold
		}
	}
	return nil
}

// guide adds as much guidance as the worker lives to give.
func (g *Grader) guide(w *worker, r request, mark *Mark) {
	r.Failures = map[int]int{}
	for i, test := range mark.Tests {
		if !test.Passed && !test.Hidden {
			r.Failures[i] = test.instance
		}
	}
	if w.send(g.Command, r) != nil {
		return
	}
	for range r.guides() {
		part, err := w.receive()
		if err != nil || part.Fault != "" {
			return
		}
		mark.Guidance = paragraphs(mark.Guidance, part.Messages)
	}
}

// paragraphs joins the texts that are not empty, with a blank line between them.
func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

// run starts again after each test that costs a worker its life or its machine.
func (g *Grader) run(w *worker, r request) (*Mark, error) {
	mark := new(Mark)
	for g.plan == nil || mark.Total < len(g.plan) {
		r.From = mark.Total
		if err := w.send(g.Command, r); err != nil {
			return nil, fmt.Errorf("cannot start a worker: %w", err)
		}
		loaded, err := w.receive()
		switch {
		case loaded.Fault != "":
			return nil, errors.New(loaded.Fault)
		case err != nil && g.plan == nil:
			return nil, fmt.Errorf("cannot load the tests: %w", err)
		case err != nil:
			mark.Diagnostics = "error: loading was stopped: " + err.Error() + "\n"
			mark.flag("loading was cut short: " + err.Error())
			g.failUpTo(len(g.plan), mark, "the submission did not load")
			return mark, nil
		case g.plan == nil:
			g.plan = loaded.Plan
		}
		r.Seed, mark.seed, mark.versions = loaded.Seed, loaded.Seed, loaded.Versions
		mark.Diagnostics = loaded.Messages
		mark.flag(loaded.Review...)
		g.collectResults(w, mark)
	}
	return mark, nil
}

func (g *Grader) collectResults(w *worker, mark *Mark) {
	for gaveUp := false; !gaveUp && mark.Total < len(g.plan); {
		done, err := w.receive()
		if err != nil {
			g.failUpTo(mark.Total+1, mark, err.Error())
			return
		}
		done.Result.instance = done.Instance
		mark.add(*done.Result)
		mark.flag(done.Review...)
		if done.Advice != "" {
			mark.Advice = append(mark.Advice, done.Advice)
		}
		gaveUp = done.GaveUp
	}
}

func (g *Grader) failUpTo(end int, mark *Mark, reason string) {
	for _, result := range g.plan[mark.Total:end] {
		result.fail(reason)
		mark.add(result)
	}
}
