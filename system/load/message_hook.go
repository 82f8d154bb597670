package load

// The program's message_hook/3 may take over a message. It gets the loader's
// commonest ones as the terms that SWI-Prolog gives it, and the rest as format/2.

import (
	"errors"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/report"
)

func hasMessageHook(m *engine.Machine) bool {
	return m.Predicate(m.User, FunctorMessageHook).ClauseCount() > 0
}

// CallMessageHook reports whether message_hook/3 takes a message over.
func CallMessageHook(m *engine.Machine, message, kind, lines engine.Cell) bool {
	return hasMessageHook(m) && m.Once(m.User, m.Compound(FunctorMessageHook, message, kind, lines))
}

// reportException reports what a directive threw.
func reportException(m *engine.Machine, err error, directive *report.Typed) {
	exception, _ := errors.AsType[*engine.Exception](err)
	if d := Explain(m, err, directive); !isHooked(m, d, exception) {
		Show(m, d)
	}
}

// isHooked offers d to message_hook/3, unless a tool is collecting the diagnostics.
// A hook that raises an exception has not taken it.
func isHooked(m *engine.Machine, d *diagnostic.Diagnostic, cause *engine.Exception) (taken bool) {
	if loadedProgram.Of(m).receive != nil || !hasMessageHook(m) {
		return false
	}
	err := m.Try(func() {
		mark := m.Mark()
		format, arguments := m.Atom("~w"), m.List(m.NewString(d.Message))
		message := m.Term("format", format, arguments)
		if cause != nil {
			message = m.Load(cause.Ball)
		} else if l := Current(m); l != nil && l.IsReading() {
			message = l.messageTerm(d, message)
		}
		kind := "warning"
		if d.Severity == diagnostic.Error {
			kind = "error"
		}
		taken = CallMessageHook(m, message, m.Atom(kind), m.List(m.Compound(engine.FunctorPair, format, arguments)))
		m.Undo(mark)
	})
	if _, raised := errors.AsType[*engine.Exception](err); err != nil && !raised {
		m.Propagate(err)
	}
	return taken
}

// messageTerm returns the term for a diagnostic of the clause being loaded.
func (l *Loader) messageTerm(d *diagnostic.Diagnostic, otherwise engine.Cell) engine.Cell {
	m := l.m
	if strings.HasPrefix(d.Code, "syntax") && d.Source != nil {
		line, column := d.Source.Position(d.Span.Start)
		place := m.Term("file", m.Atom(l.File.Path), engine.SmallInt(line), engine.SmallInt(column-1), m.NewVar())
		return m.Compound(engine.FunctorError, m.Term("syntax_error", m.Atom(d.Message)), place)
	}
	clause, _ := m.Put(&l.Clause.Term, nil)
	switch {
	case d.Code == "singleton":
		var names []engine.Cell
		for _, v := range l.Clause.Singletons() {
			if v.Name[0] != '_' {
				names = append(names, m.Atom(v.Name))
			}
		}
		return m.Term("singletons", clause, m.List(names...))
	case d.Code == "discontiguous":
		if l.Clause.Term.IsRule() {
			clause = m.ArgOf(clause, 0)
		}
		return m.Term("discontiguous", m.IndicatorTerm(m.FunctorOf(clause)), m.NewVar())
	case d.Code == "goal-failed" && l.Clause.Term.IsDirective():
		return m.Term("goal_failed", m.Atom("directive"), m.Qualify(l.Module, m.ArgOf(clause, 0)))
	}
	return otherwise
}
