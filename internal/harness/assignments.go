package harness

// Tests that use exercise/1, forbid/1, permit/1 or provide/1 set an assignment.
// They are run as gprolog grade runs them, so that the verdict is the same: the
// tests are loaded first, and the program after them, under their policy.

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gprolog/builtins/plunit"
	"gprolog/engine"
	"gprolog/internal/grade/policy"
	"gprolog/system/load"
)

// The limits of each test of an assignment, unless others are given.
const (
	AssignmentTimeout = 2 * time.Second
	AssignmentMemory  = 256 << 20
)

// Reworded fits a message to the tools that run tests: it names their flag for
// memory, and no sealed module.
func Reworded(text string) string {
	return strings.ReplaceAll(policy.WithoutSecrets(text), "--stack-limit", "--memory")
}

// Seal has the suite load and run its tests out of reach of the program.
func (s *Suite) Seal() { s.Module, s.Strict = policy.TestModule(s.m), true }

func (r *jobRun) limits() (time.Duration, int64) {
	if r.assignment == "" {
		return cmp.Or(r.Options.Timeout, DefaultTimeout), r.Memory
	}
	return cmp.Or(r.Options.Timeout, AssignmentTimeout), cmp.Or(r.Memory, AssignmentMemory)
}

// findsAssignment reports whether the file just loaded has set one. If so, the
// job must start afresh.
func (r *jobRun) findsAssignment(path string) bool {
	if !plunit.AssignmentOf(r.m).IsSet() {
		return false
	}
	r.assignment, r.done = path, 0
	r.report.Counts, r.report.LoadFailures = plunit.Counts{}, 0
	r.text.Reset()
	return true
}

// assignmentCases is cases for a job that has an assignment.
func (r *jobRun) assignmentCases(yield func(Case) bool) {
	r.Seal()
	programs := slices.Clone(r.programs)
	if i := slices.Index(programs, r.assignment); i >= 0 {
		programs = slices.Delete(programs, i, i+1)
		r.load(func() error { return load.ConsultInto(r.m, r.Module, r.assignment) })
	}
	var transcripts []Case
	for i, source := range r.sources {
		if source.Name == r.assignment || i == len(r.sources)-1 {
			r.noteLoad(r.LoadTests(source))
			transcripts = append(transcripts, TranscriptCases(source)...)
		} else {
			programs = append(programs, source.Name) // whose own tests earn no marks
		}
	}
	cases, assignment := r.UnitCases(), plunit.AssignmentOf(r.m)
	if len(programs) == 0 {
		programs = r.programsAmongTests(&assignment)
	}
	r.load(func() error {
		policy.Confine(r.m, assignment)
		return nil
	})
	for _, path := range programs {
		// As in marking, a mistake in the program costs only the tests that it makes fail.
		messages, _ := r.Load(func() error { return load.EnsureLoaded(r.m, path) })
		r.noteLoad(messages, true)
	}
	slices.Values(append(cases, transcripts...))(yield)
}

// programsAmongTests serves when no program is named, because the tests load it or
// share its file. It returns the files that define the exercises. If there are no
// exercises, whatever the loaded files define becomes one.
func (r *jobRun) programsAmongTests(assignment *plunit.Assignment) (paths []string) {
	files := slices.DeleteFunc(load.Files(r.m), func(file *load.File) bool { return file.Library || !file.IsOnDisk() })
	if len(files) > 1 {
		files = files[1:] // the first is the tests' own
	}
	isFromFiles := func(p *engine.Predicate) bool { return p != nil && slices.Contains(files, load.Declared(r.m, p).File) }
	if len(assignment.Exercises) == 0 {
		assignment.Exercises = slices.Collect(r.Module.Definitions())
		for _, imported := range r.Module.Imports() {
			assignment.Exercises = append(assignment.Exercises, imported)
		}
		assignment.Exercises = slices.DeleteFunc(assignment.Exercises, func(p *engine.Predicate) bool {
			return !isFromFiles(p) || slices.Contains(assignment.Provided, p)
		})
	}
	for _, exercise := range assignment.Exercises {
		if p := r.m.Visible(r.Module, exercise.Functor); isFromFiles(p) {
			paths = append(paths, load.Declared(r.m, p).File.Path)
		}
	}
	return paths
}
