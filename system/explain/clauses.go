package explain

// Comparing a goal with the heads of clauses.

import (
	"fmt"
	"slices"

	"gprolog/engine"
)

// listedClauses is the most clauses that are named one by one.
const listedClauses = 8

// mismatch says how near the head of a clause comes to a goal.
type mismatch struct {
	clause *engine.Clause
	// wrong counts the arguments that do not unify, and first is the first of them.
	wrong, first int
	// alike counts the subterms that agree.
	alike int
	// isSlip is set if the first clash is between names that are spelt alike.
	isSlip bool
	// slip holds those names.
	slip clash
}

func (d mismatch) isCloserThan(other mismatch) bool {
	switch {
	case d.wrong != other.wrong:
		return d.wrong < other.wrong
	case d.isSlip != other.isSlip:
		return d.isSlip
	}
	return d.alike > other.alike
}

func compareHead(m *engine.Machine, goal engine.Cell, clause *engine.Clause) mismatch {
	defer m.Undo(m.Mark())
	head, _ := m.LoadClause(clause)
	result := mismatch{clause: clause, alike: likeness(m, goal, head, 4)}
	for i := range m.FunctorOf(head).Arity() {
		if a, b := m.ArgOf(goal, i), m.ArgOf(head, i); m.UnifiesIgnoringAttributes(a, b) {
			m.Unify(a, b)
			continue
		}
		result.wrong++
		if result.wrong == 1 {
			found, _ := firstClash(m, m.ArgOf(goal, i), m.ArgOf(head, i))
			result.first, result.isSlip, result.slip = i, found.isSlip(m), found
		}
	}
	return result
}

func likeness(m *engine.Machine, a, b engine.Cell, depth int) int {
	f := m.FunctorOf(a)
	if depth == 0 || a != b && (f == 0 || f != m.FunctorOf(b)) {
		return 0
	}
	count := 1
	for i := range min(f.Arity(), listedClauses) {
		count += likeness(m, m.ArgOf(a, i), m.ArgOf(b, i), depth-1)
	}
	return count
}

// describe returns the clause's head as written, and what is wrong with it.
func (d mismatch) describe(n *namer, goal engine.Cell) (head, fault string) {
	m := n.m
	defer m.Undo(m.Mark())
	term, body := m.LoadClause(d.clause)
	own := newNamer(m, new([]namedVariable))
	own.name(d.clause.Origin, m.Variables(m.Cons(term, body)))
	head = own.text(term)
	wanted, written := m.ArgOf(goal, d.first), m.ArgOf(term, d.first)
	fault, asWritten := fmt.Sprintf("argument %d is %s, ", d.first+1, n.text(wanted)), own.text(written)
	hidden := -1 // which of a grammar rule's two added arguments is wrong
	if isGrammarRule(d.clause) {
		hidden = d.first - (m.FunctorOf(term).Arity() - 2)
	}
	if hidden == 0 {
		fault = "the input is " + n.text(wanted) + ", "
	}
	if !m.UnifiesIgnoringAttributes(wanted, written) {
		if where := describeClash(n, own, wanted, written); where != "" && hidden < 0 {
			asWritten += "; they clash where " + where
		}
		return head, fault + "not " + asWritten
	}
	before := n.text(wanted)
	for i := range d.first {
		m.Unify(m.ArgOf(goal, i), m.ArgOf(term, i))
	}
	if hidden == 1 {
		return head, "it leaves " + n.text(written) + " of the input, not " + before
	}
	if after := n.text(wanted); after != before {
		fault += "by then " + after + ", "
	}
	if after := own.text(written); after != asWritten {
		return head, fault + "but " + asWritten + " is already " + after
	}
	return head, fault + "not " + asWritten
}

// closestClauses returns the few clauses of p that come nearest to matching a goal.
func closestClauses(m *engine.Machine, goal engine.Cell, p *engine.Predicate, past engine.Edits, count int) []mismatch {
	var closest []mismatch
	for clause := range p.Clauses() {
		m.Poll()
		if d := compareHead(m, goal, clause); d.wrong > 0 && !past.Asserted(clause) {
			at := slices.IndexFunc(closest, d.isCloserThan)
			if at < 0 {
				at = len(closest)
			}
			closest = slices.Insert(closest, at, d)
			closest = closest[:min(len(closest), count)]
		}
	}
	return slices.DeleteFunc(slices.Clone(closest), func(d mismatch) bool { return d.wrong > closest[0].wrong })
}

// matchingClauses returns the first clauses of g's predicate that match it as it is called.
func matchingClauses(m *engine.Machine, g *engine.Goal) (clauses []*engine.Clause) {
	const examined = 200
	for _, clause := range g.Untried()[:min(len(g.Untried()), examined)] {
		if len(clauses) < listedClauses && !clause.IsErased() && compareHead(m, g.Term, clause).wrong == 0 {
			clauses = append(clauses, clause)
		}
	}
	return clauses
}
