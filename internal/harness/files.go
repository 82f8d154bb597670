package harness

// Testing files: which of them share a machine.

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/parser"
	"gprolog/system/host"
)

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
	data, err := host.ReadFile(host.OS(host.Standard{}), path, 0)
	if err != nil {
		return nil, err
	}
	return parser.Decode(path, data)
}

func hasTests(source *diagnostic.Source, unanswered bool) bool {
	return strings.Contains(source.Text, "begin_tests") ||
		slices.ContainsFunc(TranscriptCases(source), func(c Case) bool { return unanswered && isMarkdown(source.Name) || !c.Excused })
}

// Plan shares files and folders out among machines. Each file with tests gets its
// own, except that a .plt file joins the .pl file before it. A Prolog file that
// is named and has no tests is loaded first on every machine.
func Plan(paths []string) ([]Job, error) { return plan(paths, false) }

// plan can count Markdown whose queries have nothing under them as tests.
func plan(paths []string, unanswered bool) (jobs []Job, err error) {
	var programs []string
	var untested Job
	for _, path := range paths {
		sources, isFolder, err := sourcesAt(path)
		if err != nil {
			return nil, err
		}
		for _, source := range sources {
			last := len(jobs) - 1
			switch tested := hasTests(source, unanswered); {
			case !tested && (isFolder || isMarkdown(source.Name)):
			case !tested:
				programs, untested.sources = append(programs, source.Name), append(untested.sources, source)
			case extensionOf(source.Name) == ".plt" && last >= 0 && joins(jobs[last], source.Name, isFolder):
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

func extensionOf(path string) string { return host.Fold(filepath.Ext(path)) }

func joins(job Job, tests string, inFolder bool) bool {
	program := job.sources[0].Name
	return host.Fold(program+"t") == host.Fold(tests) || !inFolder && extensionOf(program) == ".pl" && companionOf(tests) == nil
}

// companionOf returns the x.pl that goes with x.plt, if there is one.
func companionOf(path string) []string {
	if extensionOf(path) == ".plt" {
		program := path[:len(path)-len("t")]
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
		if extension := extensionOf(path); err != nil || entry.IsDir() || extension != ".pl" && extension != ".plt" && !isMarkdown(path) {
			return err
		}
		source, err := ReadFile(path)
		sources = append(sources, source)
		return err
	})
	return sources, true, err
}
