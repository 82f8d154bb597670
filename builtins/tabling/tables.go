// Package tabling remembers the answers of tabled predicates, so that left
// recursion ends and nothing is proved twice.
//
// The first call of each variant of a goal makes a table and runs the clauses.
// A call that meets an incomplete table becomes a consumer: its continuation is
// stored, and it fails for now. Tables that depend on each other form a
// component. The oldest of them, its leader, feeds answers to consumers until
// there are no new ones, and then the whole component is complete.
//
// Three things build on that: tnot/1 and undefined answers (delays.go), calls
// that cannot wait (rounds.go), and tables that follow the database (incremental.go).
// Two only make it quicker: batch.go and forwarding.go.
package tabling

import (
	"slices"
	"weak"

	"gprolog/engine"
	"gprolog/system/load"
)

// declaration is what table/1 said of a predicate.
type declaration struct {
	predicate *engine.Predicate
	// modes has an element for each argument, and aggregated those that are not indexed.
	modes, aggregated []mode
	incremental       bool
	text              string
}

func (d *declaration) hasModes() bool { return len(d.aggregated) > 0 }

type stage uint8

const (
	running stage = iota // its clauses
	feeding              // the consumers of the component that it leads
	waiting              // for an older leader to do that
	complete
)

// table holds the answers to one call. An answer is a term with the values of
// the call's variables.
type table struct {
	*declaration
	*progress     // nil once it is complete
	number    int // of the call
	stage     stage
	// ground says that the call has no variables, and so at most one answer.
	ground bool
	// stale says that something it depends on has changed; see incremental.go.
	stale bool

	answers engine.VariantSet
	values  []value // of each answer, if it has modes
	doubts  *doubts // nil in most tables
	charged int
}

// progress is what only an incomplete table needs. A program may keep millions of
// tables, and most have few incomplete at once.
type progress struct {
	position  int // in tables.incomplete
	opened    int // how many tables were opened before it
	consumers []*consumer
	// news lists the answers of a table with modes in order of their improvements, once it has a consumer.
	news   []int32
	guess  *table // what calls that could not wait were given
	rounds *rounds
}

// maxSpare bounds the progress that is kept to be used again.
const maxSpare = 1024

const tableOverhead = 256

type component struct {
	leader int   // a position in tables.incomplete
	queue  queue // of those that may have answers waiting
	// negations are the calls of tnot/1 that wait until there is nothing else to do.
	negations []*consumer
}

// tables is all of one machine's tables.
type tables struct {
	m            *engine.Machine
	declarations map[*engine.Predicate]*declaration
	// The library's module, and the predicate at which continuations end.
	library *engine.Module
	solve   *engine.Predicate

	calls      engine.VariantSet
	byCall     []*table
	incomplete []*table
	components []component
	opened     int
	spare      []*progress
	batch      batch
	// evaluations are those that backtracking has not passed, and abandon takes the newest.
	evaluations []evaluation
	abandon     func()
	// dropped tables may still be giving answers.
	dropped []weak.Pointer[table]
	// guessedBy holds, by call, the leader whose rounds have a guess for it.
	guessedBy map[int]*table

	conditions
	dependencies
}

var state = engine.NewExtension(func(m *engine.Machine) *tables {
	ts := &tables{m: m, declarations: map[*engine.Predicate]*declaration{}, guessedBy: map[int]*table{}}
	ts.abandon = ts.abandonEvaluation
	load.BeforeReload(m, ts.abolishAll)
	return ts
})

// KeepCells implements engine.CellHolder.
func (ts *tables) KeepCells(keep func(engine.Cell)) {
	ts.calls.KeepCells(keep)
	ts.recorded.KeepCells(keep)
	ts.batch.KeepCells(keep)
	ts.dropped = slices.DeleteFunc(ts.dropped, func(t weak.Pointer[table]) bool { return t.Value() == nil })
	for _, t := range ts.dropped {
		t.Value().keepCells(keep)
	}
	for _, t := range ts.byCall {
		t.keepCells(keep)
	}
	for _, d := range ts.declarations {
		d.keepCells(keep)
	}
}

func (t *table) keepCells(keep func(engine.Cell)) {
	if t == nil {
		return
	}
	t.answers.KeepCells(keep)
	for _, v := range t.values {
		v.keepCells(keep)
	}
	if t.progress == nil {
		return
	}
	if t.rounds != nil {
		t.rounds.keepCells(keep)
	}
	for _, c := range t.consumers {
		c.call.KeepCells(keep)
	}
}

func (ts *tables) charge(t *table, bytes int) {
	ts.m.Charge(bytes)
	t.charged += bytes
}

// open starts a table, in a component of its own.
func (ts *tables) open(t *table) {
	ts.addBatch()
	ts.charge(t, tableOverhead)
	if t.incremental {
		ts.filling++
		ts.anyFresh = true
	}
	if last := len(ts.spare) - 1; last >= 0 {
		t.progress, ts.spare = ts.spare[last], ts.spare[:last]
	} else {
		t.progress = new(progress)
	}
	t.position, t.opened = len(ts.incomplete), ts.opened
	ts.opened++
	ts.byCall[t.number] = t
	ts.incomplete = append(ts.incomplete, t)
	ts.components = append(ts.components, component{leader: t.position})
	ts.evaluations = append(ts.evaluations, evaluation{t.position, t.opened})
	ts.m.OnBacktrack(ts.abandon)
}

// evaluation names a table by its place, since the trail may outlast it by far.
type evaluation struct{ position, opened int }

// abandonEvaluation undoes open, if an exception or Ctrl-C has come before the evaluation was over.
func (ts *tables) abandonEvaluation() {
	last := len(ts.evaluations) - 1
	e := ts.evaluations[last]
	ts.evaluations = ts.evaluations[:last]
	if e.position >= len(ts.incomplete) {
		return
	}
	if t := ts.incomplete[e.position]; t.opened == e.opened && t.stage != waiting {
		ts.close(t, false)
	}
}

// tableNumbered returns nil if there is none, as when an exception has dropped it.
func (ts *tables) tableNumbered(number engine.Cell) *table {
	if n := uint64(number.SmallInt()); number.IsSmallInt() && n < uint64(len(ts.byCall)) {
		return ts.byCall[n]
	}
	return nil
}

func (ts *tables) top() *component { return &ts.components[len(ts.components)-1] }

// dependOn merges the components from that of t to the newest.
func (ts *tables) dependOn(t *table) {
	for ts.top().leader > t.position {
		newer := *ts.top()
		ts.components = ts.components[:len(ts.components)-1]
		top := ts.top()
		top.queue.join(newer.queue)
		top.negations = merged(top.negations, newer.negations)
	}
}

// merged appends the shorter list to the longer.
func merged(a, b []*consumer) []*consumer {
	if len(a) < len(b) {
		a, b = b, a
	}
	return append(a, b...)
}

// close takes t and all newer incomplete tables off the stack: to be kept, or
// else forgotten.
func (ts *tables) close(t *table, keep bool) {
	position := t.position
	for _, member := range ts.incomplete[position:] {
		ts.stopFilling(member)
		if !keep {
			ts.drop(member)
		}
	}
	clear(ts.incomplete[position:])
	ts.incomplete = ts.incomplete[:position]
	for len(ts.components) > 0 && ts.top().leader >= position {
		ts.components = ts.components[:len(ts.components)-1]
	}
}

func (ts *tables) stopFilling(t *table) {
	for _, c := range t.consumers {
		ts.charge(t, -c.call.Size())
	}
	if t.incremental {
		ts.noteFilled()
	}
	if t == ts.batch.table {
		ts.batch.clear()
	}
	t.answers.Finish()
	ts.forgetGuesses(t)
	if len(ts.spare) < maxSpare {
		*t.progress = progress{}
		ts.spare = append(ts.spare, t.progress)
	}
	t.stage, t.progress = complete, nil
}

func (ts *tables) drop(t *table) {
	ts.m.Charge(-t.charged - t.answers.Size())
	ts.byCall[t.number] = nil
	ts.forgetConditions(t)
	ts.forgetDependencies(t)
	if t.answers.Len() > 1 {
		ts.dropped = append(ts.dropped, weak.Make(t))
	}
}

// abolishIf forgets some tables. Those that are still being filled go once they are complete.
func (ts *tables) abolishIf(isUnwanted func(*table) bool) {
	for _, t := range ts.byCall {
		if t == nil || !isUnwanted(t) {
			continue
		}
		ts.invalidate(t)
		if t.stage == complete {
			ts.drop(t)
		} else {
			ts.toDrop = append(ts.toDrop, t)
		}
	}
}

func (ts *tables) abolishAll() {
	ts.abolishIf(func(*table) bool { return true })
	if len(ts.incomplete) == 0 {
		ts.m.Charge(-ts.calls.Size())
		ts.calls, ts.byCall, ts.toDrop = engine.VariantSet{}, nil, nil
	}
}

// unify unifies result, which has the shape that call gives it, with answer i.
func (t *table) unify(m *engine.Machine, i int, result engine.Cell) bool {
	if t.hasModes() {
		return m.UnifyArgs(m.ArgOf(result, 0), t.answers.Key(i)) && m.Unify(m.ArgOf(result, 1), t.values[i].load(m))
	}
	return m.UnifyArgs(result, t.answers.Key(i))
}

// give is unify for a caller, which goes on under the answer's condition, if it has one.
func (ts *tables) give(t *table, i int, result engine.Cell) bool {
	if t.doubts != nil && t.doubts.ofAnswer[i] != nil {
		ts.delay(t.doubts.ofAnswer[i].id, result)
	}
	return t.unify(ts.m, i, result)
}
