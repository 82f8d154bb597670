package engine

// A query runs on top of whatever the machine is already doing, so a builtin
// can call Prolog. Its first choice point is a barrier: failure, exceptions and
// the collector all stop there, and nothing older is moved.

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"gprolog/engine/ops"
)

// maxNesting bounds queries within queries, which use Go's own stack. In
// WebAssembly they also use the browser's, which is small and cannot grow.
func maxNesting() int {
	if runtime.GOARCH == "wasm" {
		return 100
	}
	return 2000
}

// Query is a goal that is being solved. Queries end in the reverse order of
// their starts, each with Close or Commit.
type Query struct {
	m       *Machine
	outer   *Query
	depth   int
	module  *Module
	goal    Cell
	started bool
	done    bool
	err     error

	unwinding bool // the goal cleans up after an exception or a stop

	barrier address
	// The collector leaves alone what lies below these.
	heapFloor, attributedFloor address

	saved         registers
	savedCall     Call
	savedWakeFrom address
	savedPlan     collectionPlan
}

// NewQuery prepares to solve goal in a module. The goal's variables hold each
// answer after Next; the terms that they point to last until the next Next.
func (m *Machine) NewQuery(module *Module, goal Cell) *Query {
	q := &Query{
		m: m, outer: m.query, module: module, goal: goal,
		heapFloor: m.heapTop, attributedFloor: m.attributedTop,
		saved: m.registers, savedCall: m.call, savedWakeFrom: m.wakeFrom, savedPlan: m.collectionPlan,
	}
	if q.outer != nil {
		q.depth = q.outer.depth + 1
	}
	// The barrier saves the arguments. It is never popped by failure, as the
	// choice point above it is. Code addresses on the stack keep their code.
	m.mem.set(register(m.live), m.pc)
	m.pushChoice(m.live+1, m.stubs.retreat)
	q.barrier = m.choice
	m.continuation, m.live = m.stubs.succeed, 0
	m.pushChoice(0, m.stubs.lastChoice)
	m.query, m.wakeFrom = q, nothingToWake
	m.planCollection(0)
	return q
}

// Next finds the next answer, and reports whether there is one. If not, see Err.
func (q *Query) Next() bool {
	if q.done {
		return false
	}
	m := q.m
	for prepare := q.resume; ; {
		found, raised := m.runRecovering(prepare)
		if raised == nil {
			q.done = !found
			m.live, m.call.functor = 0, 0
			return found
		}
		m.closeQueriesWithin(q)
		prepare = func() { m.handle(raised) }
	}
}

// closeQueriesWithin ends the queries that an error has made a builtin abandon.
func (m *Machine) closeQueriesWithin(q *Query) {
	for m.query != q {
		m.query.Close()
	}
}

func (q *Query) resume() {
	m := q.m
	if q.started {
		m.pc, m.wakeFrom = m.stubs.fail, nothingToWake
		return
	}
	q.started = true
	if q.depth > maxNesting() {
		m.ResourceError("nested_queries")
	}
	m.site, m.call.functor = 0, 0
	m.call.Become(q.module, q.goal)
}

func (m *Machine) runRecovering(prepare func()) (found bool, raised error) {
	defer func() {
		if value := recover(); value != nil {
			raised = errorOf(value)
		}
	}()
	prepare()
	return m.run(m.pc), nil
}

// InternalError is a fault in gprolog itself. It ends the query, not the process.
type InternalError struct {
	Cause any
	Stack []byte
}

func (e *InternalError) Error() string {
	return fmt.Sprintf("internal error: %v\n%s", e.Cause, e.Stack)
}

func errorOf(raised any) error {
	switch raised := raised.(type) {
	case *Exception:
		return raised
	case stop:
		return raised.err
	}
	return &InternalError{raised, debug.Stack()}
}

// Err returns what ended the query early: an *Exception, the error given to
// Stop, an *InternalError, or nil.
func (q *Query) Err() error { return q.err }

// HasChoices reports whether Next could find another answer.
func (q *Query) HasChoices() bool { return !q.done && q.m.choice > q.barrier+ops.ChoiceSize }

// Close ends the query and undoes its bindings. Cleanup goals may run; see Err.
func (q *Query) Close() { q.end(true) }

// Commit ends the query and keeps the bindings of its latest answer.
func (q *Query) Commit() { q.end(q.done) }

func (q *Query) end(undo bool) {
	m := q.m
	if q.barrier == 0 {
		return
	}
	m.closeQueriesWithin(q)
	m.live = 0
	for m.cleanupTop > q.barrier {
		if err := m.runCleanup(atomCut); q.err == nil {
			q.err = err
		}
	}
	m.choice = q.barrier
	if m.dropBags(); undo {
		m.restoreChoice()
	}
	m.restoreArguments()
	m.registers, m.call, m.query = q.saved, q.savedCall, q.outer
	m.dropChoices(m.choice)
	m.collectionPlan, m.wakeFrom = q.savedPlan, q.savedWakeFrom
	if m.wakePending() || m.isCollectionDue() {
		m.requestPoll()
	}
	q.barrier, q.done = 0, true
	m.releaseAfterOverflow()
}

// Once solves goal and keeps the bindings of its first answer. It is for use
// inside a builtin: an exception passes on to the builtin's caller.
func (m *Machine) Once(module *Module, goal Cell) bool {
	q := m.NewQuery(module, goal)
	found := q.Next()
	if q.Commit(); q.err != nil {
		m.Propagate(q.err)
	}
	return found
}
