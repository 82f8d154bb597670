package explain

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"gprolog/engine"
	"gprolog/system/cputime"
	"gprolog/system/syntax"
)

// The largest bounds that a Question may have. Pictures are walked recursively.
const (
	MaxNodes = 20000
	MaxDepth = 200
)

// errEnough stops a search that has reached a bound.
var errEnough = errors.New("the explanation is long enough")

// Question is a goal to explain. Explaining it leaves its variables unbound.
type Question struct {
	// Nodes, Depth and Answers bound the picture; 0 is the default.
	Nodes, Depth, Answers int
	// Past is what the goal did to the database, if it has just been run. WhyNot
	// overlooks what it asserted, and so follows the same path as it did.
	Past engine.Edits
	// Seen is how many of its answers the user saw, if it has just been run.
	Seen int

	m         *engine.Machine
	module    *engine.Module
	goal      engine.Cell
	variables []namedVariable
}

// Ask returns a question about a goal. If its variables have no names of their
// own, they keep those of the running query.
func Ask(m *engine.Machine, module *engine.Module, goal syntax.Term) Question {
	q := Question{m: m, variables: appendVariables(nil, goal)}
	q.module, q.goal = m.StripModule(module, goal.Cell)
	if goal.Variables == nil {
		for _, typed := range *typedVariables.Of(m) {
			if v := m.Deref(typed.cell); v.IsVar() {
				q.variables = append(q.variables, namedVariable{typed.name, v})
			}
		}
	}
	return q
}

// inquiry is a question that is being run.
type inquiry struct {
	Question
	*namer
	m *engine.Machine
	// root stands for the query; its Last is the last goal that succeeded in it.
	root    *engine.Goal
	picture Picture
	steps   int
	started time.Duration
	// running is the latest goal to be called that has not ended.
	running *engine.Goal
}

func (q Question) begin() *inquiry {
	return &inquiry{Question: q, m: q.m, namer: newNamer(q.m, &q.variables), root: &engine.Goal{Term: q.goal, Body: q.goal}}
}

// step counts an event towards a bound on the search. A builtin that has built a
// large term counts as many, or length(List, _) would take hours to reach the bound.
// Builtins that are slow and build nothing are caught by the clock.
func (q *inquiry) step(port engine.Port, g *engine.Goal) int {
	const (
		bytesPerStep = 256
		clockSteps   = 1024
		patience     = 3 * time.Second
		endlessSteps = 1 << 24
	)
	if q.steps == 0 {
		q.started = cputime.Used()
	}
	q.steps++
	if q.steps%clockSteps == 0 && cputime.Used()-q.started > patience {
		q.steps += endlessSteps
	}
	if port == engine.PortExit && g.Definition.Builtin != nil {
		q.steps += q.m.HeapSince(g) / bytesPerStep
	}
	return q.steps
}

// run solves the goal under an observer, until answer returns false.
func (q *inquiry) run(observer engine.Observer, answer func(more bool) bool) error {
	notify := observer.Notify
	observer.Root, observer.Notify = q.root, func(port engine.Port, g *engine.Goal) engine.Reply {
		switch {
		case port == engine.PortCall:
			q.running = g
		case port == engine.PortEnter && !observer.Forward:
			q.enter(g)
		case port == engine.PortExit || port == engine.PortFail:
			q.running = g.Parent
			if port == engine.PortExit && g.Parent == q.root {
				set(q.m, &q.root.Last, g)
			}
		}
		return notify(port, g)
	}
	q.running = q.root
	stop := sync.OnceFunc(q.m.Observe(observer))
	defer stop() // Ctrl-C may come while an answer is being looked at
	query := q.m.NewQuery(q.module, q.goal)
	for more := true; more && query.Next(); {
		more = answer(query.HasChoices())
	}
	stop() // first, so that cleanup goals run as they are
	query.Close()
	if errors.Is(query.Err(), errEnough) {
		return nil
	}
	return query.Err()
}

// set changes a variable until backtracking.
func set[T any](m *engine.Machine, variable *T, value T) {
	old := *variable
	*variable = value
	m.OnBacktrack(func() { *variable = old })
}

func (q *inquiry) note(format string, arguments ...any) {
	q.picture.Notes = append(q.picture.Notes, fmt.Sprintf(format, arguments...))
}

// premisesOf returns the goals that proved g, in the order in which they ran.
func premisesOf(g *engine.Goal) (premises []*engine.Goal) {
	for premise := g.Last; premise != nil; premise = premise.Previous {
		premises = append(premises, premise)
	}
	slices.Reverse(premises)
	return premises
}

// stepsOf yields the goals in the proof of g, each before its own premises.
func stepsOf(g *engine.Goal) iter.Seq[*engine.Goal] {
	return func(yield func(*engine.Goal) bool) {
		for pending := []*engine.Goal{g}; len(pending) > 0; {
			step := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			if step != g && !yield(step) {
				return
			}
			for premise := step.Last; premise != nil; premise = premise.Previous {
				pending = append(pending, premise)
			}
		}
	}
}

// hugeTerm is more subterms than are worth comparing.
const hugeTerm = 1_000_000

// sizeOf counts the subterms of c up to a limit, a shared one each time that it occurs.
func sizeOf(m *engine.Machine, c engine.Cell, limit int) (size int) {
	for pending := []engine.Cell{c}; len(pending) > 0 && size < limit; size++ {
		last := len(pending) - 1
		if part := m.Deref(pending[last]); part.IsCompound() && size+len(pending) < limit {
			pending = m.AppendArgs(pending[:last], part)
		} else {
			pending = pending[:last]
		}
	}
	return size
}

// variantHash is the same for two terms that differ only in their variables. A huge
// or cyclic term has none.
func variantHash(m *engine.Machine, c engine.Cell) (hash uint64, ok bool) {
	if sizeOf(m, c, hugeTerm) == hugeTerm {
		return 0, false
	}
	defer m.Undo(m.Mark())
	return m.VariantHash(m.CopyPlain(c)), true
}

// answer returns the values of the goal's named variables.
func (q *inquiry) answer(variables []namedVariable) string {
	var bindings []string
	for _, v := range variables {
		if value := q.text(v.cell); value != v.name {
			bindings = append(bindings, v.name+" = "+value)
		}
	}
	return clip(strings.Join(bindings, ", "))
}

// libraryName returns the name of a goal's predicate, or "" if that is the program's.
func libraryName(m *engine.Machine, g *engine.Goal) string {
	if g == nil || g.Definition == nil || !g.Definition.Module.Library {
		return ""
	}
	return m.AtomName(g.Definition.Functor.Name())
}

func isNegation(m *engine.Machine, g *engine.Goal) bool {
	name := libraryName(m, g)
	return name == `\+` || name == "not"
}

// isSubsearch reports whether g runs a search of its own, whose answers are not g's.
func isSubsearch(m *engine.Machine, g *engine.Goal) bool {
	switch libraryName(m, g) {
	case `\+`, "not", "forall", "findall", "findnsols", "bagof", "setof", "aggregate", "aggregate_all":
		return true
	}
	return false
}
