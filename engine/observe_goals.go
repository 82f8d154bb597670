package engine

// What an observer can learn of a goal.

import (
	"cmp"
	"slices"
)

// Goal is one call. Its cells are valid until it has failed.
type Goal struct {
	Term       Cell
	Definition *Predicate
	Depth      int
	// Previous is the goal of the same parent that succeeded just before this one
	// was called. Once this one has succeeded, Last is the last of its own.
	Parent, Previous, Last *Goal
	// Path leads to the goal from its parent's Body, as in Frame.
	Path    []int
	HasPath bool

	// Clause is the one in use.
	Clause *Clause
	// Body is that of Clause. For a goal that is not the program's it is Term,
	// whose arguments may be goals.
	Body Cell

	// Pruned holds, at PortCut, the goals that have just lost choices, newest first.
	Pruned []*Goal
	// Data is for the observer.
	Data any

	number   int64
	caller   *Predicate
	untried  search
	snapshot uint64  // the generation at the call
	heapTop  address // at the call
	// box is the choice point that reports the failure; choices is the newest one
	// that the goal itself has left.
	box, choices address
	copy         address // of the clause
	retrying     bool
	unwrapped    bool
}

// HeapSince returns the bytes of terms that have been built since g was called.
func (m *Machine) HeapSince(g *Goal) int { return max(int(m.heapTop)-int(g.heapTop), 0) }

// IsOpen reports whether the clauses that solve g are reported.
func (g *Goal) IsOpen() bool {
	p := g.Definition
	return p != nil && p.Builtin == nil && !p.Module.Library && !g.isOpaque()
}

// IsTabled reports whether g is answered from a table, and could be unwrapped.
func (g *Goal) IsTabled() bool {
	p := g.Definition
	return p != nil && p.wrapper != nil && !g.unwrapped && !p.Opaque && !p.Module.IsTrusted()
}

// Unwrap has a tabled goal solved by its clauses, from its call or its retry on.
// The tabled goals in their bodies still use their tables.
func (g *Goal) Unwrap() { g.unwrapped = g.unwrapped || g.IsTabled() }

// isOpaque reports whether nothing is reported while g runs. A tabled goal and
// reset/3 move continuations about, and the clauses of tests are secret.
func (g *Goal) isOpaque() bool {
	p := g.Definition
	return p != nil && !g.unwrapped && (p.Opaque || p.wrapper != nil || p.Module.Sealed || isInLibrary(p, atomContinuations) || isInLibrary(p, atomTabling))
}

// ClauseVariables returns the variables of g's clause, in the order of Origin.Names.
func (m *Machine) ClauseVariables(g *Goal) (variables []Cell) {
	m.WithClause(g.Clause, func(head, body address) {
		variables = m.Variables(m.Cons(m.Deref(head), m.Deref(body)))
		for i := range variables {
			variables[i] += g.copy - head
		}
	})
	return variables
}

// NextClause returns the first of Untried.
func (g *Goal) NextClause() *Clause { return g.untried.clauses[0] }

// Untried returns the clauses that are left for g, the first of which matched it.
func (g *Goal) Untried() (clauses []*Clause) {
	if len(g.untried.others) == 0 {
		return g.untried.clauses
	}
	for _, r := range g.untried.runs() {
		clauses = append(clauses, r.clauses...)
	}
	slices.SortFunc(clauses, func(a, b *Clause) int { return cmp.Compare(a.order, b.order) })
	return clauses
}
