package builtins

// Every error and warning reaches the user through Report.

import (
	"errors"
	"maps"
	"slices"
	"sync"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/flags"
	"gprolog/system/report"
	"gprolog/system/stream"
)

// Typed is a query or a directive as its author wrote it.
type Typed = report.Typed

// Report shows a diagnostic, unless the file being loaded has silenced its
// code, and counts it against that file.
func Report(m *engine.Machine, d *diagnostic.Diagnostic) {
	l := loadedProgram.Of(m).loading
	if l != nil && d.Severity != diagnostic.Error && l.allowed.Silences(d.Code) {
		return
	}
	if receive := configs.Of(m).Report; receive != nil {
		receive(d)
	} else {
		writeMessage(m, d.Render(flags.Of(m).Colour))
	}
	var action string
	switch {
	case l == nil:
	case d.Severity == diagnostic.Error:
		l.file.errors++
		action = flags.Of(m).OnError
	case d.Severity == diagnostic.Warning:
		l.file.warnings++
		action = flags.Of(m).OnWarning
	}
	if action == "halt" {
		m.Stop(&Halt{1})
	}
}

// writeMessage writes whole lines on user_error.
func writeMessage(m *engine.Machine, text string) {
	streams := stream.Of(m)
	// If messages cannot be written, there is nowhere left to say so.
	if streams.UserOutput.IsTerminal() && streams.UserError.IsTerminal() {
		_ = streams.UserOutput.FreshLine()
	}
	_ = streams.UserError.FreshLine()
	_, _ = streams.UserError.WriteString(text)
}

// inform prints a remark that is neither an error nor a warning, unless asked to be quiet.
func inform(m *engine.Machine, text string) {
	if flags.Of(m).Verbose != "silent" {
		writeMessage(m, "% "+text+"\n")
	}
}

// Explain describes the error that ended a query, which may be nil. Call it
// before running anything else.
func Explain(m *engine.Machine, err error, query *Typed) *diagnostic.Diagnostic {
	d := &diagnostic.Diagnostic{Code: "internal-error", Message: err.Error()}
	// The terms made here are garbage at once; if there is no room for them, the
	// plain message stands.
	_ = m.Try(func() {
		mark := m.Mark()
		if exception, ok := errors.AsType[*engine.Exception](err); ok {
			d.Code, d.Message = "uncaught-exception", "nothing caught an exception that is too large to show"
			d = report.Explain(m, m.Load(exception.Ball), exception.Trace, explaining(m, query))
		} else if interrupted, ok := errors.AsType[*Interrupted](err); ok {
			d = report.Interruption(m, interrupted.Trace, explaining(m, query))
		} else if unreadable, ok := errors.AsType[*parser.Error](err); ok {
			d = &unreadable.Diagnostic
		} else if errors.Is(err, ErrAborted) {
			d.Severity, d.Code = diagnostic.Warning, "aborted"
		} else if _, ok := errors.AsType[*engine.InternalError](err); !ok {
			d.Code = "interrupted"
		}
		m.Undo(mark)
	})
	return d
}

func explaining(m *engine.Machine, query *Typed) report.Context {
	if query != nil && query.Source == nil {
		query = nil
	}
	return report.Context{Typed: query, LoadErrors: ErrorCount(m), Offers: offers, Libraries: func() []string {
		return append(slices.Sorted(maps.Keys(libraryTexts())), builtInLibraries...)
	}}
}

var offers = sync.OnceValue(func() (all []report.Offer) {
	for _, entry := range Documentation() {
		for i, name := range entry.Indicators {
			all = append(all, report.Offer{Name: name, Head: entry.Heads[i], Import: entry.Import()})
		}
	}
	return all
})

// placedAtLoad points a diagnostic at the clause being loaded, if there is one.
func placedAtLoad(m *engine.Machine, d *diagnostic.Diagnostic) *diagnostic.Diagnostic {
	if l := loadedProgram.Of(m).loading; l != nil && l.reader != nil && d.Source == nil {
		d.Source, d.Span = l.Source, l.Clause.Span
	}
	return d
}
