package load

// A library may set a clause aside and make others from it later, as CHR does at
// the end of a file. It keeps the clause's place, which is a number. In the list
// that term_expansion/2 gives, '$place'(Number) says where the clauses after it
// came from, so that messages and reloading treat them as written there.

import (
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/report"
	"gprolog/term"
)

var functorPlace = engine.StaticFunctor("$place", 1)

// KeepPlace returns a number for the clause being read, good until the load ends.
func (l *Loader) KeepPlace() int {
	l.places = append(l.places, l.keepClause())
	return len(l.places) - 1
}

func (l *Loader) place(number engine.Cell) *report.Typed {
	i := l.m.MustInt(number)
	if i < 0 || i >= len(l.places) {
		l.m.DomainError("clause_place", number)
	}
	return l.places[i]
}

// ReportAt reports d at a kept place. It marks the first part of the clause
// that has the name and arity of culprit, or else the whole.
func (l *Loader) ReportAt(number, culprit engine.Cell, d *diagnostic.Diagnostic) {
	typed := l.place(number)
	d.Source, d.Span = typed.Source, typed.Clause.Term.Span
	wanted := l.m.Export(culprit)
	for part := range typed.Clause.Term.Subterms() {
		if wanted.IsCallable() && part.Is(wanted.Text, len(wanted.Args)) ||
			wanted.Kind == term.Integer && part.Kind == term.Integer && part.Int == wanted.Int {
			d.Span = part.Span
			break
		}
	}
	Report(l.m, d)
}
