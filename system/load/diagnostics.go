package load

// Every error and warning reaches the user through Report.

import (
	"errors"
	"sync"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/catalog"
	"gprolog/system/flags"
	"gprolog/system/halting"
	"gprolog/system/report"
)

// ReportTo has receive take each diagnostic in place of user_error, unless it is nil.
func ReportTo(m *engine.Machine, receive func(*diagnostic.Diagnostic)) {
	loadedProgram.Of(m).receive = receive
}

// Report shows a diagnostic, unless the file being loaded has silenced its
// code or message_hook/3 takes it.
func Report(m *engine.Machine, d *diagnostic.Diagnostic) {
	if !isSilenced(m, d) && !isHooked(m, d, nil) {
		Show(m, d)
	}
}

func isSilenced(m *engine.Machine, d *diagnostic.Diagnostic) bool {
	l := Current(m)
	return l != nil && d.Severity != diagnostic.Error && l.allowed.Silences(d.Code)
}

// Show is Report for what message_hook/3 has already passed over. It counts d
// against the file being loaded.
func Show(m *engine.Machine, d *diagnostic.Diagnostic) {
	if isSilenced(m, d) {
		return
	}
	l := Current(m)
	if receive := loadedProgram.Of(m).receive; receive != nil {
		receive(d)
	} else {
		report.WriteMessage(m, d.Render(flags.Of(m).Colour))
	}
	var action string
	switch {
	case l == nil:
	case d.Severity == diagnostic.Error:
		l.File.errors++
		action = flags.Of(m).OnError
	case d.Severity == diagnostic.Warning:
		l.File.warnings++
		action = flags.Of(m).OnWarning
	}
	if action == "halt" {
		m.Stop(&halting.Halt{Status: 1})
	}
}

// Explain describes the error that ended a query, which may be nil. Call it
// before running anything else.
func Explain(m *engine.Machine, err error, query *report.Typed) *diagnostic.Diagnostic {
	d := &diagnostic.Diagnostic{Code: "internal-error", Message: err.Error()}
	// The terms made here are garbage at once; if there is no room for them, the
	// plain message stands.
	_ = m.Try(func() {
		mark := m.Mark()
		if exception, ok := errors.AsType[*engine.Exception](err); ok {
			d.Code, d.Message = "uncaught-exception", "nothing caught an exception that is too large to show"
			d = report.Explain(m, m.Load(exception.Ball), exception.Trace, explaining(m, query))
		} else if interrupted, ok := errors.AsType[*halting.Interrupted](err); ok {
			d = report.Interruption(m, interrupted.Trace, explaining(m, query))
		} else if unreadable, ok := errors.AsType[*parser.Error](err); ok {
			d = &unreadable.Diagnostic
		} else if errors.Is(err, halting.ErrAborted) {
			d.Severity, d.Code = diagnostic.Warning, "aborted"
		} else if _, ok := errors.AsType[*engine.InternalError](err); !ok {
			d.Code = "interrupted"
		}
		m.Undo(mark)
	})
	return d
}

func explaining(m *engine.Machine, query *report.Typed) report.Context {
	if query != nil && query.Source == nil {
		query = nil
	}
	known := catalog.Of(m)
	return report.Context{
		Typed: query, LoadErrors: ErrorCount(m), Libraries: known.LibraryNames,
		Offers: sync.OnceValue(func() []report.Offer { return offers(known) }),
	}
}

func offers(known *catalog.Catalog) (all []report.Offer) {
	for _, entry := range known.Entries() {
		for i, name := range entry.Indicators {
			all = append(all, report.Offer{Name: name, Head: entry.Heads[i], Import: entry.Import})
		}
	}
	return all
}

// ExplainBall describes a ball as Explain would if nothing had caught it.
func ExplainBall(m *engine.Machine, ball engine.Cell) *diagnostic.Diagnostic {
	return report.Explain(m, ball, nil, explaining(m, nil))
}

// CountError notes an error that the program printed itself. During a load,
// Report counts it against the file.
func CountError(m *engine.Machine) {
	if p := loadedProgram.Of(m); p.loading == nil {
		p.otherErrors++
	}
}

// PlacedAtLoad points a diagnostic at the clause being loaded, if there is one.
func PlacedAtLoad(m *engine.Machine, d *diagnostic.Diagnostic) *diagnostic.Diagnostic {
	if l := Current(m); l != nil && l.reader != nil && d.Source == nil {
		d.Source, d.Span = l.Source, l.Clause.Span
	}
	return d
}
