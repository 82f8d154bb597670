package gprolog

import (
	"errors"
	"fmt"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/halting"
	"gprolog/system/load"
)

// Error is a mistake in a program or a query, or an exception that nothing caught.
type Error struct {
	// Code is stable; docs/diagnostics.md explains each.
	Code string
	// Message gives the cause, and Fix, if it is not empty, the likely cure.
	Message, Fix string
	// File is empty if the error has no place. Line and Column count from 1.
	File         string
	Line, Column int
	// Ball is the term that a query threw, as a value of Bindings, or else nil.
	Ball any

	cause error
}

func newError(d *diagnostic.Diagnostic) *Error {
	r := d.Record()
	return &Error{Code: r.Code, Message: r.Message, Fix: r.Fix, File: r.File, Line: r.Line, Column: r.Column}
}

func (e *Error) Error() string {
	if e.File == "" {
		return e.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// Unwrap returns the error of a [Predicate], if that is what was thrown.
func (e *Error) Unwrap() error { return e.cause }

// Halt is the error with which halt/0,1 ends a query; its field Status is the
// argument. The machine stays usable.
type Halt = halting.Halt

// goError is the name of the error term for a Predicate's error.
const goError = "go_error"

// errorOf turns what ended a query into an *Error, if it is Prolog's. The
// problem is its explanation, or nil if it has none yet.
func (m *Machine) errorOf(err error, problem *diagnostic.Diagnostic) error {
	exception, raised := errors.AsType[*engine.Exception](err)
	if _, unreadable := errors.AsType[*parser.Error](err); !raised && !unreadable {
		return err
	}
	e := m.engine
	if problem == nil {
		problem = load.Explain(e, err, nil)
	}
	explained := newError(problem)
	if raised {
		defer e.Undo(e.Mark())
		// A cyclic ball has no Go value, and stays nil.
		_ = e.Try(func() { explained.Ball = valuesOf(e, []engine.Cell{e.Load(exception.Ball)})[0] })
	}
	if ball, ok := explained.Ball.(Compound); ok && ball.Name == "error" && m.cause != nil {
		if formal, ok := ball.Args[0].(Compound); ok && formal.Name == goError && formal.Args[0] == String(m.cause.Error()) {
			explained.Message, explained.cause = m.cause.Error(), m.cause
		}
	}
	return explained
}
