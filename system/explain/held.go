package explain

// A proof is read at its end, when later goals have bound more of its variables. A
// pure goal stays true under those bindings; var(X) or X \== a need not. So such a
// goal, and each that rests on it, keeps its text from the moment that it held.

import (
	"slices"
	"strings"

	"gprolog/engine"
)

// held is what is kept of a step in a proof.
type held struct {
	// text is set if later bindings could make the goal false.
	text string
	// call numbers the goal within its search, and answers counts its exits.
	call, answers int
}

// pureGoals are the goals of the library that hold for every instance of an answer.
var pureGoals = []string{
	"=", "=..", "arg", "functor", "dif", "call",
	"phrase", "maplist", "foldl", "length", "member", "append", "select", "reverse", "permutation", "last", "nth0", "nth1",
}

func (q *inquiry) keepAsItHeld(port engine.Port, g *engine.Goal) {
	if port != engine.PortExit {
		return
	}
	own, _ := g.Data.(*held)
	if own != nil {
		own.text = ""
	}
	if !q.isImpure(g) || !hasVariables(q.m, g.Term) {
		return
	}
	if own == nil {
		own = new(held)
		g.Data = own
	}
	defer q.m.Undo(q.m.Mark()) // forgets the names
	if g.Parent.Clause != nil {
		q.enter(g.Parent)
	}
	own.text = q.text(g.Term)
}

func (q *inquiry) isImpure(g *engine.Goal) bool {
	for premise := g.Last; premise != nil; premise = premise.Previous {
		if keptText(premise) != "" {
			return true
		}
	}
	name := libraryName(q.m, g)
	return name != "" && !slices.Contains(pureGoals, name) && solverOf(q.m, g) == ""
}

// hasVariables looks at only as much of a term as can be shown.
func hasVariables(m *engine.Machine, c engine.Cell) (found bool) {
	room := largeTerm
	m.Walk(c, func(part engine.Cell) bool {
		found = part.IsVar()
		room--
		return !found && room > 0
	})
	return found
}

func keptText(g *engine.Goal) string {
	if own, ok := g.Data.(*held); ok {
		return own.text
	}
	return ""
}

// asItHeld writes a step of a proof.
func (q *inquiry) asItHeld(g *engine.Goal) string {
	if text := keptText(g); text != "" {
		return text
	}
	return q.text(g.Term)
}

// provedQuery writes the query as it held.
func (q *inquiry) provedQuery() string {
	if !q.isImpure(q.root) {
		return q.conjunction([]engine.Cell{q.goal}, MaxDepth)
	}
	var texts []string
	for _, g := range premisesOf(q.root) {
		texts = append(texts, q.asItHeld(g))
	}
	return clip(strings.Join(texts, ", "))
}

// solverOf returns the name of the constraint solver that g belongs to, or "".
func solverOf(m *engine.Machine, g *engine.Goal) string {
	if g.Definition == nil || !g.Definition.Module.Library {
		return ""
	}
	if name := m.AtomName(g.Definition.Module.Name); strings.HasPrefix(name, "clp") {
		return name
	}
	return ""
}
