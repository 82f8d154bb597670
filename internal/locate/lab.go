package locate

// Running tests on edited programs, and counting the work.

import (
	"errors"
	"slices"

	"gprolog/builtins/core"
	"gprolog/engine"
	"gprolog/system/arithmetic"
	"gprolog/system/halting"
	"gprolog/system/load"
)

const (
	// Work other than inference is counted as the inferences that take about as long.
	workOfRun     = 1000
	workOfClause  = 1000
	workOfReading = 300
	workOfTimeout = 10_000_000
	// Copying large terms counts as few inferences, so a test also gets only so much memory.
	leastMemory, bytesPerInference = 1 << 20, 100
)

var errRanOut = errors.New("the test has used up its inferences")

// lab is a machine on which edits are tried.
type lab struct {
	Problem
	*program
	// start is the state from which the tests of each edit are run.
	start *core.Snapshot
	words *vocabulary
	// spent counts the work so far, in inferences.
	spent int64
	// memory is the machine's own limit.
	memory   int64
	gaveUp   bool
	isTabled bool
}

func newLab(problem Problem) *lab {
	m := problem.Machine
	l := &lab{Problem: problem, program: readProgram(m, problem.Modules), start: core.TakeSnapshot(m), memory: m.StackLimit()}
	l.words = newVocabulary(l.program, problem.Tests)
	l.isTabled = slices.ContainsFunc(l.predicates, func(p *predicate) bool { return p.IsWrapped() })
	// Each edit would discard the machine code.
	m.SetTranslating(engine.TranslateNever)
	return l
}

// outcome is what came of running a test.
type outcome struct {
	passed     bool
	err        error
	inferences int64
}

func (o outcome) ranOut() bool { return errors.Is(o.err, errRanOut) || o.timedOut() }

func (o outcome) timedOut() bool {
	_, ok := errors.AsType[*halting.Interrupted](o.err)
	return ok
}

// run runs a test, and stops it after limit inferences.
func (l *lab) run(test *Test, limit int64) (o outcome) {
	m := l.m
	var stop func(*engine.Machine)
	stop = func(m *engine.Machine) {
		m.SetAlarm(m.Inferences()+workOfRun, stop) // a cleanup goal may loop too
		// A library that is being loaded must finish.
		if !load.SourceModule(m).Library {
			m.Stop(errRanOut)
		}
	}
	usage := m.Usage()
	m.SetStackLimit(min(l.memory, 2*(usage.Charged+usage.Heap)+leastMemory+bytesPerInference*limit))
	defer m.SetStackLimit(l.memory)
	before := m.Inferences()
	m.SetAlarm(before+limit, stop)
	o.passed, o.err = test.Run()
	m.SetAlarm(0, nil)
	o.inferences = m.Inferences() - before
	l.spent += o.inferences + workOfRun
	l.gaveUp = l.gaveUp || errors.Is(o.err, ErrGiveUp)
	return o
}

// begin readies the machine for the tests of a patched program, and reports whether it could.
func (l *lab) begin(p patch) bool {
	added, ok := l.install(p)
	l.spent += int64(added) * workOfClause
	l.forgetTables()
	arithmetic.Seed(l.m, "suspects") // every edit meets the same random numbers
	return ok
}

func (l *lab) forgetTables() {
	if l.isTabled {
		l.m.Once(l.m.System, l.m.Atom("abolish_all_tables"))
	}
}

// end undoes what the tests have done, and reports whether they had changed the machine's state.
func (l *lab) end() (changed bool) {
	l.Reset()
	size, changed := l.start.Restore(l.m)
	l.spent += int64(size)
	if changed {
		l.spent += int64(size) * workOfClause / 10
	}
	return changed
}
