package explain

// How an explanation names a clause or a goal, and where it was written.

import (
	"fmt"
	"path/filepath"

	"gprolog/engine"
	"gprolog/system/report"
	"gprolog/system/writer"
)

// Place is a line of a program. It is zero for what has no text.
type Place struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// String returns file:line without the folder, or "".
func (p Place) String() string {
	if p.Line == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d", filepath.Base(p.File), p.Line)
}

func placeOfClause(clause *engine.Clause) Place {
	if clause == nil || clause.Origin == nil {
		return Place{}
	}
	return Place{clause.Origin.Source.Name, clause.Origin.Source.Line(clause.Origin.Span.Start)}
}

// placeOfGoal returns where a goal was written, and how.
func placeOfGoal(m *engine.Machine, frame engine.Frame) (place Place, text string) {
	place = placeOfClause(frame.Clause)
	if place.Line != 0 {
		mark := m.Mark()
		place.Line, text = report.Written(m, frame)
		m.Undo(mark)
	}
	return place, text
}

// clauseTitle returns "clause 2", counting within the predicate.
func clauseTitle(clause *engine.Clause) string {
	number := 0
	for other := range clause.Predicate.Clauses() {
		number++
		if other == clause {
			return fmt.Sprint("clause ", number)
		}
	}
	return "a retracted clause"
}

// textOfClause returns a clause on one line, as it was written if that is known.
func textOfClause(m *engine.Machine, clause *engine.Clause) string {
	if origin := clause.Origin; origin != nil {
		return clip(report.OnOneLine(origin.Source.Slice(origin.Span)))
	}
	defer m.Undo(m.Mark())
	head, body := m.LoadClause(clause)
	names := newNamer(m, new([]namedVariable))
	names.name(nil, m.Variables(m.Cons(head, body)))
	if clause.IsFact() {
		return names.text(head) + "."
	}
	return names.text(head) + " :- " + names.conjunction([]engine.Cell{body}, MaxDepth) + "."
}

// blameClause names the clause that is at fault.
func (q *inquiry) blameClause(clause *engine.Clause) {
	name := clauseTitle(clause) + " of " + nameOfPredicate(q.m, clause.Predicate)
	q.note("The clause to blame is %s.", joinWords(", at ", name, placeOfClause(clause).String()))
}

// describeClause returns "clause 2 (file:line)".
func describeClause(clause *engine.Clause) string {
	if place := placeOfClause(clause).String(); place != "" {
		return clauseTitle(clause) + " (" + place + ")"
	}
	return clauseTitle(clause)
}

func nameOfPredicate(m *engine.Machine, p *engine.Predicate) string {
	name := m.IndicatorOf(p.Functor)
	for first := range p.Clauses() {
		if isGrammarRule(first) && name.Arity >= 2 {
			return fmt.Sprintf("%s//%d", writer.QuoteAtom(name.Name), name.Arity-2)
		}
		break
	}
	return report.Name(name)
}

func isGrammarRule(clause *engine.Clause) bool {
	return clause.Origin != nil && clause.Origin.IsGrammarRule
}
