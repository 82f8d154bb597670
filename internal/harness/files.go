package harness

// Testing files: which of them share a machine, and the report on each machine.

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gprolog/builtins"
	"gprolog/builtins/host"
	"gprolog/builtins/plunit"
	"gprolog/engine"
	"gprolog/internal/diagnostic"
	"gprolog/parser"
)

// The limits of each test, unless others are given.
const (
	DefaultTimeout = 10 * time.Second
	DefaultMemory  = 1 << 30
)

// Options say how files are tested. The zero value has the default limits.
type Options struct {
	Timeout time.Duration
	Memory  int64
	ISO     bool
	Colour  bool
}

// Job is the files that are tested on one machine.
type Job struct {
	// programs are loaded first, for the sake of the tests in sources.
	programs []string
	sources  []*diagnostic.Source
}

// Name returns the name of the job's last file.
func (j Job) Name() string { return j.sources[len(j.sources)-1].Name }

// ReadFile reads and decodes a file.
func ReadFile(path string) (*diagnostic.Source, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parser.Decode(path, data)
}

func hasTests(source *diagnostic.Source) bool {
	return strings.Contains(source.Text, "begin_tests") ||
		slices.ContainsFunc(TranscriptCases(source), func(c Case) bool { return !c.Excused })
}

// Plan shares files and folders out among machines. Each file with tests gets its
// own, except that a .plt file joins the .pl file before it. A Prolog file that
// is named and has no tests is loaded first on every machine.
func Plan(paths []string) (jobs []Job, err error) {
	var programs []string
	var untested Job
	for _, path := range paths {
		sources, isFolder, err := sourcesAt(path)
		if err != nil {
			return nil, err
		}
		for _, source := range sources {
			last := len(jobs) - 1
			switch tested := hasTests(source); {
			case !tested && (isFolder || isMarkdown(source.Name)):
			case !tested:
				programs, untested.sources = append(programs, source.Name), append(untested.sources, source)
			case filepath.Ext(source.Name) == ".plt" && last >= 0 && joins(jobs[last], source.Name, isFolder):
				jobs[last].sources = append(jobs[last].sources, source)
			default:
				jobs = append(jobs, Job{programs: companionOf(source.Name), sources: []*diagnostic.Source{source}})
			}
		}
	}
	if jobs == nil && programs != nil {
		return []Job{untested}, nil // they may load their tests themselves
	}
	for i := range jobs {
		jobs[i].programs = append(slices.Clone(programs), jobs[i].programs...)
	}
	return jobs, nil
}

func joins(job Job, tests string, inFolder bool) bool {
	program := job.sources[0].Name
	return program+"t" == tests || !inFolder && filepath.Ext(program) == ".pl" && companionOf(tests) == nil
}

// companionOf returns the x.pl that goes with x.plt, if there is one.
func companionOf(path string) []string {
	if program := strings.TrimSuffix(path, "t"); filepath.Ext(path) == ".plt" {
		if _, err := os.Stat(program); err == nil {
			return []string{program}
		}
	}
	return nil
}

// sourcesAt reads a file, or the Prolog and Markdown files in and below a folder.
func sourcesAt(root string) (sources []*diagnostic.Source, isFolder bool, err error) {
	info, err := os.Stat(root)
	if errors.Is(err, fs.ErrNotExist) {
		if source, err := ReadFile(root + ".pl"); err == nil {
			return []*diagnostic.Source{source}, false, nil
		}
	}
	if err != nil || !info.IsDir() {
		source, err := ReadFile(root)
		return []*diagnostic.Source{source}, false, err
	}
	err = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); err != nil || entry.IsDir() || extension != ".pl" && extension != ".plt" && !isMarkdown(path) {
			return err
		}
		source, err := ReadFile(path)
		sources = append(sources, source)
		return err
	})
	return sources, true, err
}

// Report is what came of a job.
type Report struct {
	Counts plunit.Counts
	// LoadFailures counts the files, and the blocks of Markdown, that have errors.
	LoadFailures int
	// Text holds the messages about failures, and any warnings.
	Text string
}

// OK reports whether nothing failed.
func (r *Report) OK() bool { return r.Counts[plunit.Failed] == 0 && r.LoadFailures == 0 }

type jobRun struct {
	*Suite
	Options
	report Report
	text   strings.Builder
}

// Run loads the job's files on a new machine and runs their tests.
func (j Job) Run(options Options) (Report, error) {
	world := host.OS(host.Standard{})
	m, err := builtins.New(builtins.Config{Host: world, StackLimit: cmp.Or(options.Memory, DefaultMemory), ISO: options.ISO})
	if err != nil {
		return Report{}, err
	}
	r := &jobRun{Suite: NewSuite(m, cmp.Or(options.Timeout, DefaultTimeout)), Options: options}
	r.WhyNot = true
	for _, path := range j.programs {
		r.load(func() error { return builtins.Consult(m, path) })
	}
	for _, source := range j.sources {
		if !isMarkdown(source.Name) {
			r.load(func() error { return builtins.Consult(m, source.Name) })
		} else if err := world.SetDirectory(filepath.Dir(source.Name)); err != nil {
			return Report{}, errors.Join(err, m.Close())
		}
	}
	for _, c := range r.UnitCases() {
		r.run(c)
	}
	r.Finish()
	for _, source := range j.sources {
		r.runPassages(source)
	}
	r.report.Text = r.text.String()
	return r.report, m.Close()
}

func (r *jobRun) load(load func() error) {
	messages, ok := r.Load(load)
	if r.text.WriteString(messages); !ok {
		r.report.LoadFailures++
	}
}

func (r *jobRun) runPassages(source *diagnostic.Source) {
	for _, p := range passagesIn(source) {
		if p.transcript != nil {
			r.run(p.transcript.asCase())
		} else {
			r.load(func() error { return builtins.ConsultPassage(r.m, r.Module, p.program) })
		}
	}
}

func (r *jobRun) run(c Case) {
	outcome := r.Run(c)
	r.report.Counts[outcome.Verdict]++
	if outcome.Problem != nil && outcome.Problem.Severity != diagnostic.Hint {
		r.text.WriteString(outcome.Problem.Render(r.Colour) + "\n")
	}
}

// RunExample replays, on a new machine, a text that holds only transcripts.
func RunExample(name, text string, world host.Host) (Report, error) {
	m, err := builtins.New(builtins.Config{Host: world})
	if err != nil {
		return Report{}, err
	}
	return runExample(m, diagnostic.NewSource(name, text)), m.Close()
}

func runExample(m *engine.Machine, source *diagnostic.Source) Report {
	r := &jobRun{Suite: NewSuite(m, DefaultTimeout)}
	for _, p := range (block{lines: slices.Collect(linesOf(source))}).passages(source) {
		r.run(p.transcript.asCase())
	}
	r.report.Text = r.text.String()
	return r.report
}
