// Package tabling remembers the answers of tabled predicates, so that left
// recursion ends and nothing is proved twice.
//
// The first call of each variant of a goal makes a table and runs the clauses.
// A call that meets an incomplete table becomes a consumer: its continuation is
// stored, and it fails for now. Tables that depend on each other form a
// component. The oldest of them, its leader, feeds answers to consumers until
// there are no new ones, and then the whole component is complete. The loop
// that does so is in library/tabling.pl.
package tabling

import (
	"slices"
	"weak"

	"gprolog/engine"
	"gprolog/system/load"
)

// table holds the answers to one call. An answer is a term with the values of
// the call's variables.
type table struct {
	predicate *engine.Predicate
	number    int // of the call
	position  int // in tables.incomplete
	opened    int // how many tables were opened before it
	// evaluated says that its own clauses have run, and a leader will do the rest.
	evaluated, complete bool
	answers             engine.VariantSet
	consumers           []*consumer

	// With modes, answers holds only the indexed arguments, best the other
	// arguments for each, and news the answers in order of their improvements.
	moded bool
	best  []*engine.Stored
	news  []int32
	// latest holds each answer's last position in news.
	latest []int32

	charged int
}

const tableOverhead = 256

// consumer is a suspended call.
type consumer struct {
	table  *table
	call   *engine.Stored // Answer-Continuation
	next   int            // the first of the table's news that it has not had
	queued bool
}

type component struct {
	leader int         // a position in tables.incomplete
	queue  []*consumer // those that may have answers waiting
}

// declaration is what table/1 said of a predicate.
type declaration struct {
	isModed     []bool
	incremental bool
	text        string
}

// tables is all of one machine's tables.
type tables struct {
	m          *engine.Machine
	calls      engine.VariantSet
	byCall     []*table
	incomplete []*table
	components []component

	declarations map[*engine.Predicate]*declaration
	// incremental tables were made since the database had changed so many times.
	incremental []*table
	changes     uint64

	opened int
	// dropped tables may still be giving answers.
	dropped []weak.Pointer[table]
}

var state = engine.NewExtension(func(m *engine.Machine) *tables {
	ts := &tables{m: m, declarations: map[*engine.Predicate]*declaration{}}
	load.BeforeReload(m, ts.abolish)
	return ts
})

// KeepCells implements engine.CellHolder.
func (ts *tables) KeepCells(keep func(engine.Cell)) {
	ts.calls.KeepCells(keep)
	ts.dropped = slices.DeleteFunc(ts.dropped, func(t weak.Pointer[table]) bool { return t.Value() == nil })
	for _, t := range ts.dropped {
		t.Value().keepCells(keep)
	}
	for _, t := range ts.byCall {
		t.keepCells(keep)
	}
}

func (t *table) keepCells(keep func(engine.Cell)) {
	if t == nil {
		return
	}
	t.answers.KeepCells(keep)
	for _, values := range t.best {
		values.KeepCells(keep)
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
	ts.charge(t, tableOverhead)
	t.position, t.opened = len(ts.incomplete), ts.opened
	ts.opened++
	ts.byCall[t.number] = t
	ts.incomplete = append(ts.incomplete, t)
	ts.components = append(ts.components, component{leader: t.position})
}

func (ts *tables) top() *component { return &ts.components[len(ts.components)-1] }

func (ts *tables) isLeader(t *table) bool { return !t.complete && ts.top().leader == t.position }

// dependOn merges the components from that of t to the newest.
func (ts *tables) dependOn(t *table) {
	for ts.top().leader > t.position {
		queue := ts.top().queue
		ts.components = ts.components[:len(ts.components)-1]
		if top := ts.top(); len(top.queue) < len(queue) {
			top.queue = append(queue, top.queue...)
		} else {
			top.queue = append(top.queue, queue...)
		}
	}
}

func (t *table) newsCount() int {
	if t.moded {
		return len(t.news)
	}
	return t.answers.Len()
}

// hasNews skips answers that have since been improved, and reports whether one is waiting.
func (c *consumer) hasNews() bool {
	t := c.table
	for t.moded && c.next < len(t.news) && int(t.latest[t.news[c.next]]) != c.next {
		c.next++
	}
	return c.next < t.newsCount()
}

func (ts *tables) schedule(c *consumer) {
	if !c.queued {
		c.queued = true
		ts.top().queue = append(ts.top().queue, c)
	}
}

// announce tells the consumers of t that it has a new answer.
func (ts *tables) announce(t *table) {
	for _, c := range t.consumers {
		ts.schedule(c)
	}
}

// nextConsumer returns a consumer in the newest component that has answers waiting, or nil.
func (ts *tables) nextConsumer() *consumer {
	for top := ts.top(); len(top.queue) > 0; top.queue = top.queue[1:] {
		c := top.queue[0]
		if c.hasNews() && ts.byCall[c.table.number] == c.table {
			return c
		}
		c.queued = false
	}
	return nil
}

// close takes t and all newer incomplete tables off the stack: as complete, or
// else to be forgotten.
func (ts *tables) close(t *table, complete bool) {
	for _, member := range ts.incomplete[t.position:] {
		for _, c := range member.consumers {
			ts.charge(member, -c.call.Size())
		}
		member.complete, member.consumers, member.news, member.latest = true, nil, nil, nil
		if !complete {
			ts.drop(member)
		}
	}
	clear(ts.incomplete[t.position:])
	ts.incomplete = ts.incomplete[:t.position]
	for len(ts.components) > 0 && ts.top().leader >= t.position {
		ts.components = ts.components[:len(ts.components)-1]
	}
}

func (ts *tables) drop(t *table) {
	ts.m.Charge(-t.charged - t.answers.Size())
	ts.byCall[t.number] = nil
	if t.answers.Len() > 1 {
		ts.dropped = append(ts.dropped, weak.Make(t))
	}
}

// dropStale forgets the incremental tables if the database has changed. It waits
// until none of them is being filled, so that one evaluation sees one set of tables.
func (ts *tables) dropStale() {
	if ts.changes == ts.m.Changes() || slices.ContainsFunc(ts.incomplete, ts.isIncremental) {
		return
	}
	for _, t := range ts.incremental {
		if ts.byCall[t.number] == t {
			ts.drop(t)
		}
	}
	ts.incremental, ts.changes = nil, ts.m.Changes()
}

func (ts *tables) isIncremental(t *table) bool { return ts.declarations[t.predicate].incremental }

// abolish forgets every table but those that are still being filled.
func (ts *tables) abolish() {
	for _, t := range ts.byCall {
		if t != nil && t.complete {
			ts.drop(t)
		}
	}
	if len(ts.incomplete) == 0 {
		ts.m.Charge(-ts.calls.Size())
		ts.calls, ts.byCall, ts.incremental = engine.VariantSet{}, nil, nil
	}
}
