// Package query is the one way to run a query that was given as text. The prompt,
// the flag -g, the test harness, the playground and the Go API all stand on it.
package query

import (
	"cmp"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/explain"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/syntax"
)

// Read parses a query for a module. The text may start with ?- and may lack its
// full stop. The error is a *parser.Error, or io.EOF for a blank text.
func Read(m *engine.Machine, module *engine.Module, text string) (*report.Typed, error) {
	return readFrom(m, module, diagnostic.NewSource("query", text))
}

func readFrom(m *engine.Machine, module *engine.Module, source *diagnostic.Source) (*report.Typed, error) {
	clause, err := parser.ReadQuery(source.Name, source.Text, syntax.Options(m, module))
	if err != nil {
		return nil, err
	}
	if clause.Term.Is("?-", 1) {
		clause.Term = clause.Term.Args[0]
	}
	return &report.Typed{Source: source, Clause: clause}, nil
}

// Query is a query whose answers are being found.
type Query struct {
	Machine *engine.Machine
	Module  *engine.Module
	Typed   *report.Typed
	// Variables holds the cell of each variable in Typed.
	Variables []engine.Cell

	mark    engine.Mark
	start   engine.Moment
	forget  func() // the names of the variables
	search  *engine.Query
	answers int
	closed  bool
	err     error
	problem *diagnostic.Diagnostic
}

// Start prepares to run a query in a module. End it with Close.
func Start(m *engine.Machine, module *engine.Module, typed *report.Typed) *Query {
	return StartWith(m, module, typed, func([]engine.Cell) {})
}

// StartWith is Start that first lets give fill in the values of some variables.
func StartWith(m *engine.Machine, module *engine.Module, typed *report.Typed, give func(variables []engine.Cell)) *Query {
	q := &Query{Machine: m, Module: module, Typed: typed, mark: m.Mark(), start: m.Now(), forget: func() {}}
	var goal engine.Cell
	built := q.Try(func() {
		given := make([]engine.Cell, len(typed.Clause.Variables))
		give(given)
		goal, q.Variables = m.Put(&typed.Clause.Term, given)
		q.forget = explain.NameQuery(m, syntax.Term{Cell: goal, Variables: q.Variables, Clause: typed.Clause})
		if module == m.User {
			goal = load.ExpandQuery(m, goal)
		}
	})
	if built {
		q.search = m.NewQuery(module, goal)
	}
	return q
}

// Try runs a step on the query's terms, such as writing an answer, and reports
// whether it finished. If not, its error ends the query.
func (q *Query) Try(step func()) bool {
	err := q.Machine.Try(step)
	q.fail(err)
	return err == nil
}

// fail keeps the first error, and explains it while its terms are still alive.
func (q *Query) fail(err error) {
	if q.err == nil && err != nil {
		q.err = err
		q.problem = load.Explain(q.Machine, err, q.Typed)
	}
}

// Next finds the next answer, and reports whether there is one.
func (q *Query) Next() bool {
	if q.err != nil {
		return false
	}
	found := q.search.Next()
	q.fail(q.search.Err())
	if found {
		q.answers++
	}
	return found
}

// HasChoices reports whether Next could find another answer.
func (q *Query) HasChoices() bool { return q.err == nil && q.search.HasChoices() }

// Err returns what ended the query early, if anything did.
func (q *Query) Err() error { return q.err }

// Problem returns Err as a message for the user.
func (q *Query) Problem() *diagnostic.Diagnostic { return q.problem }

// Close ends the query and undoes its bindings. Cleanup goals may run, and so
// Err may change. A second call does nothing.
func (q *Query) Close() {
	if q.closed {
		return
	}
	q.closed = true
	q.end((*engine.Query).Close)
	q.Machine.Undo(q.mark)
	// Asking twice for an explanation should give the same one.
	if goal := &q.Typed.Clause.Term; !goal.Is("whynot", 0) && !goal.Is("whywrong", 0) && !goal.Is("whyloop", 0) {
		*pasts.Of(q.Machine) = q.past()
	}
}

func (q *Query) end(endSearch func(*engine.Query)) {
	if q.search != nil {
		endSearch(q.search)
		q.fail(q.search.Err())
	}
	q.forget()
}

// Past is a query that has ended, kept so that whynot/0 and its like can explain it.
type Past struct {
	*report.Typed
	// Edits are its changes to the database.
	Edits engine.Edits
	// Answers counts those that were asked for and found.
	Answers int
}

func (q *Query) past() Past { return Past{q.Typed, q.Machine.EditsSince(q.start), q.answers} }

// Question returns the query as a question about what it did.
func (p Past) Question(m *engine.Machine, module *engine.Module) explain.Question {
	question := explain.Ask(m, module, syntax.Build(m, p.Clause))
	question.Past, question.Seen = p.Edits, p.Answers
	return question
}

// Diagnosis is Problem for a query that has ended. If memory ran out, it takes the
// time to run the query again, and so names the clause that whyloop/1 would.
func (q *Query) Diagnosis() *diagnostic.Diagnostic {
	problem, m := q.problem, q.Machine
	if problem == nil || problem.Code != "runaway-recursion" && problem.Code != "out-of-memory" {
		return problem
	}
	_ = m.Try(func() { // if this goes wrong too, the first message stands
		mark := m.Mark()
		problem = cmp.Or(explain.Runaway(q.past().Question(m, q.Module)), problem)
		m.Undo(mark)
	})
	return problem
}

var pasts = engine.NewExtension(func(*engine.Machine) *Past { return new(Past) })

// Last returns the query that was closed last. Before the first, its Typed is nil.
func Last(m *engine.Machine) Past { return *pasts.Of(m) }
