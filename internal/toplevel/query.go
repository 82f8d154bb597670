// Package toplevel runs a typed query and lays out its answers. It knows no
// terminal: the REPL, the test harness and the playground all stand on it.
package toplevel

import (
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/explain"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/report"
	"gprolog/system/syntax"
)

// sourceName is the file name by which messages place a typed query.
const sourceName = "query"

// Read parses a query for a module. The text may start with ?- and may lack its
// full stop. The error is a *parser.Error, or io.EOF for a blank text.
func Read(m *engine.Machine, module *engine.Module, text string) (*report.Typed, error) {
	clause, err := parser.ReadTerm(sourceName, text, syntax.Options(m, module))
	if err != nil {
		return nil, err
	}
	if clause.Term.Is("?-", 1) {
		clause.Term = clause.Term.Args[0]
	}
	return &report.Typed{Source: diagnostic.NewSource(sourceName, text), Clause: clause}, nil
}

// Query is a typed query whose answers are being found.
type Query struct {
	// Hidden holds the names of variables that answers are to leave out.
	Hidden map[string]bool

	m         *engine.Machine
	module    *engine.Module
	typed     *report.Typed
	mark      engine.Mark
	start     engine.Moment
	variables []engine.Cell
	forget    func() // the names of the variables
	search    *engine.Query
	err       error
	problem   *diagnostic.Diagnostic
}

// Start prepares to run a query in a module. End it with Close.
func Start(m *engine.Machine, module *engine.Module, typed *report.Typed) *Query {
	q := &Query{m: m, module: module, typed: typed, mark: m.Mark(), start: m.Now(), forget: func() {}}
	var goal engine.Cell
	q.fail(m.Try(func() {
		built := syntax.Build(m, typed.Clause)
		q.forget = explain.NameQuery(m, built)
		if goal, q.variables = built.Cell, built.Variables; module == m.User {
			goal = load.ExpandQuery(m, goal)
		}
	}))
	if q.err == nil {
		q.search = m.NewQuery(module, goal)
	}
	return q
}

// fail keeps the first error, and explains it while its terms are still alive.
func (q *Query) fail(err error) {
	if q.err == nil && err != nil {
		q.err, q.problem = err, load.Explain(q.m, err, q.typed)
	}
}

// Next finds the next answer, and reports whether there is one.
func (q *Query) Next() bool {
	if q.err != nil {
		return false
	}
	found := q.search.Next()
	q.fail(q.search.Err())
	return found
}

// HasChoices reports whether Next could find another answer.
func (q *Query) HasChoices() bool { return q.err == nil && q.search.HasChoices() }

// Err returns what ended the query early, if anything did.
func (q *Query) Err() error { return q.err }

// Problem returns Err as a message for the user.
func (q *Query) Problem() *diagnostic.Diagnostic { return q.problem }

// Close ends the query. Cleanup goals may run, and so Err may change.
func (q *Query) Close() {
	if q.search != nil {
		q.search.Close()
		q.fail(q.search.Err())
	}
	q.forget()
	q.m.Undo(q.mark)
	// Asking twice for an explanation should give the same one.
	if !q.typed.Clause.Term.Is("whynot", 0) {
		query.RememberQuery(q.m, q.typed, q.start)
	}
}

// Continuation is the prompt for each line of a query after its first.
const Continuation = "|    "

// WithoutContinuation removes that prompt from a line that was copied with it.
func WithoutContinuation(line string) string { return strings.TrimPrefix(line, Continuation) }
