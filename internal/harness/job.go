package harness

// Running one job. A test that fills the memory spoils its machine, so the job
// then loads its files on a new one and goes on from the next test.

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gprolog/builtins"
	"gprolog/builtins/plunit"
	"gprolog/diagnostic"
	"gprolog/system/host"
	"gprolog/system/load"
)

// DefaultTimeout is the time limit of each test, unless another is given.
const DefaultTimeout = 10 * time.Second

// Options say how files are tested. The zero value has the default limits.
type Options struct {
	Timeout time.Duration
	Memory  int64
	ISO     bool
	Colour  bool
	// Coverage asks for a list of the clauses that no test used.
	Coverage bool
	// Hints has each suspect show the edit that was found.
	Hints bool
	// JSON gives each diagnostic as a line of JSON.
	JSON bool
}

// Report is what came of a job.
type Report struct {
	Counts plunit.Counts
	// LoadFailures counts the files, and the blocks of Markdown, that have errors.
	LoadFailures int
	// Text holds the messages about failures, and any warnings.
	Text string
	// Suspects are the likeliest causes of the failures, best first.
	Suspects []diagnostic.Diagnostic

	coverage coverage
}

// OK reports whether nothing failed.
func (r *Report) OK() bool { return r.Counts[plunit.Failed] == 0 && r.LoadFailures == 0 }

type jobRun struct {
	Job
	Options
	*Suite
	report Report
	text   strings.Builder
	// done counts the tests that have been run, and reached those that this
	// machine has come to. While it is catching up, nothing is reported twice.
	done, reached int
	// assignment is the file that has turned out to set one, if any.
	assignment string
	verdicts   []plunit.Verdict
	// While skipsLoads is set nothing is loaded, and hasSkippedLoad says whether that has mattered.
	skipsLoads, hasSkippedLoad bool
}

// Run loads the job's files on a new machine and runs their tests.
func (j Job) Run(options Options) (Report, error) {
	r := &jobRun{Job: j, Options: options, report: Report{coverage: coverage{}}}
	for finished := false; !finished; {
		world := host.OS(host.Standard{})
		timeout, memory := r.limits()
		m, err := builtins.New(builtins.Config{Host: world, StackLimit: memory, ISO: options.ISO})
		if err != nil {
			return Report{}, err
		}
		r.Suite, r.reached = NewSuite(m, timeout), 0
		r.WhyNot, r.asJSON = true, options.JSON
		noteCoverage := func() {}
		if options.Coverage {
			noteCoverage = r.report.coverage.watch(m)
		}
		assignment := r.assignment
		finished = r.runAll(r.allCases(world)) && r.assignment == assignment
		noteCoverage()
		if err := m.Close(); err != nil {
			return Report{}, err
		}
	}
	var err error
	if r.report.Counts[plunit.Failed] > 0 {
		err = r.addSuspects()
	}
	r.report.Text = Reworded(r.text.String())
	return r.report, err
}

func (r *jobRun) allCases(world host.Host) iter.Seq[Case] {
	if r.assignment != "" {
		return r.assignmentCases
	}
	return r.cases(world)
}

// paragraph returns a diagnostic as it stands among others.
func (o *Options) paragraph(d *diagnostic.Diagnostic) string {
	if o.JSON {
		return jsonLine(d)
	}
	return d.Render(o.Colour) + "\n"
}

// runAll reports whether it got to the end, and did not have to give up its machine.
func (r *jobRun) runAll(cases iter.Seq[Case]) bool {
	defer r.Finish()
	for c := range cases {
		r.reached++
		if r.reached <= r.done {
			continue
		}
		outcome := r.Suite.Run(c)
		r.verdicts = append(r.verdicts[:r.done], outcome.Verdict)
		r.done++
		r.report.Counts[outcome.Verdict]++
		if outcome.Problem != nil && outcome.Problem.Severity != diagnostic.Hint {
			r.text.WriteString(r.paragraph(outcome.Problem))
		}
		if outcome.Verdict == plunit.Failed && r.IsCrowded() {
			return false
		}
	}
	return true
}

// cases yields the job's tests, and loads each part of the program when it is due.
func (r *jobRun) cases(world host.Host) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for _, path := range r.programs {
			r.load(func() error { return load.Consult(r.m, path) })
			if r.findsAssignment(path) {
				return
			}
		}
		for _, source := range r.sources {
			r.load(func() error {
				if isMarkdown(source.Name) {
					return world.SetDirectory(filepath.Dir(source.Name))
				}
				return load.Consult(r.m, source.Name)
			})
			if r.findsAssignment(source.Name) {
				return
			}
		}
		for _, source := range r.sources {
			for _, p := range passagesIn(source) {
				if p.transcript == nil {
					r.loadPassage(p)
					if r.findsAssignment(source.Name) {
						return
					}
				} else if !yield(p.asCase()) {
					return
				}
			}
		}
		for _, c := range r.UnitCases() {
			if !yield(c) {
				return
			}
		}
	}
}

func (r *jobRun) load(load func() error) {
	r.hasSkippedLoad = r.skipsLoads
	if !r.skipsLoads {
		r.noteLoad(r.Load(load))
	}
}

// loadPassage overlooks the faults of an exercise, which are the reader's to mend.
func (r *jobRun) loadPassage(p passage) {
	consult := func() error { return load.ConsultPassage(r.m, r.Module, p.program) }
	if p.isExercise && !r.skipsLoads {
		r.Load(consult)
	} else {
		r.load(consult)
	}
}

func (r *jobRun) noteLoad(messages string, ok bool) {
	if r.reached < r.done {
		return
	}
	r.text.WriteString(messages)
	if !ok {
		r.report.LoadFailures++
	}
}

// RunExample replays, on a new machine, a text that holds only transcripts.
func RunExample(name, text string, world host.Host) (Report, error) {
	m, err := builtins.New(builtins.Config{Host: world})
	if err != nil {
		return Report{}, err
	}
	source := diagnostic.NewSource(name, text)
	r := &jobRun{Suite: NewSuite(m, DefaultTimeout)}
	r.runAll(slices.Values(casesAmong(block{lines: linesOf(source)}.passages(source))))
	r.report.Text = r.text.String()
	return r.report, m.Close()
}
