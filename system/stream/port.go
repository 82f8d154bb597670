package stream

// A program names a stream by the term '$stream'(N) or by an alias. Most
// predicates come in two arities, and the shorter uses the current stream.

import (
	"errors"
	"io"
	"io/fs"
	"slices"
	"syscall"

	"gprolog/engine"
)

var functorStream = engine.StaticFunctor("$stream", 1)

// Term returns the term by which a program names s.
func Term(m *engine.Machine, s *Stream) engine.Cell {
	return m.Compound(functorStream, engine.SmallInt(s.ID))
}

// IsTerm reports whether c has the form of such a term.
func IsTerm(m *engine.Machine, c engine.Cell) bool {
	return m.FunctorOf(c) == functorStream && m.ArgOf(c, 0).IsSmallInt()
}

// Find returns the open stream that c names, or nil.
func Find(m *engine.Machine, c engine.Cell) *Stream {
	switch {
	case IsTerm(m, c):
		return Of(m).ByID(int(m.ArgOf(c, 0).SmallInt()))
	case c.IsAtom():
		return Of(m).ByAlias(m.AtomName(c))
	}
	return nil
}

// Arg returns the open stream that argument i names.
func Arg(c *engine.Call, i int) *Stream {
	name := c.Arg(i)
	s := Find(c.Machine, name)
	switch {
	case s != nil:
	case name.IsVar():
		c.InstantiationError()
	case name.IsAtom() || IsTerm(c.Machine, name):
		c.ExistenceError("stream", name)
	default:
		c.DomainError("stream_or_alias", name)
	}
	return s
}

// Port is a stream as one call uses it.
type Port struct {
	*Stream
	Call *engine.Call
	// name is the argument that named the stream, or 0 if it is the current one.
	name engine.Cell
}

// AtomUserStream names user_input or user_output, whichever is needed.
var AtomUserStream = engine.StaticAtom("user")

// EitherPortArg returns the stream in argument i, whichever way it leads.
func EitherPortArg(c *engine.Call, i int) Port {
	return Port{Stream: Arg(c, i), Call: c, name: c.Arg(i)}
}

// PortArg returns the stream in argument i, or the current one if i is negative.
func PortArg(c *engine.Call, i int, input bool) Port {
	streams := Of(c.Machine)
	switch {
	case i < 0 && input:
		return Port{Stream: streams.Input, Call: c}
	case i < 0:
		return Port{Stream: streams.Output, Call: c}
	case c.Arg(i) == AtomUserStream && input:
		return Port{Stream: streams.UserInput, Call: c, name: AtomUserStream}
	case c.Arg(i) == AtomUserStream:
		return Port{Stream: streams.UserOutput, Call: c, name: AtomUserStream}
	}
	p := EitherPortArg(c, i)
	if p.IsInput() != input {
		c.PermissionError(Direction(input), "stream", p.name)
	}
	return p
}

// Direction returns the word that errors use for the way a stream leads.
func Direction(input bool) string {
	if input {
		return "input"
	}
	return "output"
}

// Source returns the text stream to read, for a predicate that has n arguments
// besides the optional stream in front.
func Source(c *engine.Call, n int) Port { return PortArg(c, c.Arity()-n-1, true).ForText() }

// Sink is Source for output.
func Sink(c *engine.Call, n int) Port { return PortArg(c, c.Arity()-n-1, false).ForText() }

// CurrentOutput returns the current output, as a text stream.
func CurrentOutput(c *engine.Call) Port { return PortArg(c, -1, false).ForText() }

// OutputArg returns the text stream to write in argument i.
func OutputArg(c *engine.Call, i int) *Stream { return PortArg(c, i, false).ForText().Stream }

// Culprit returns the term by which errors name the stream.
func (p Port) Culprit() engine.Cell {
	if p.name == 0 {
		return Term(p.Call.Machine, p.Stream)
	}
	return p.name
}

// ForText returns p, if characters may pass through it.
func (p Port) ForText() Port {
	if p.Binary && p.Call.ISO {
		p.Call.PermissionError(Direction(p.IsInput()), "binary_stream", p.Culprit())
	}
	return p
}

// ForBytes returns p, if bytes may pass through it.
func (p Port) ForBytes() Port {
	if !p.Binary && (p.Call.ISO || p.Encoding != "octet" && p.Encoding != "iso_latin_1") {
		p.Call.PermissionError(Direction(p.IsInput()), "text_stream", p.Culprit())
	}
	return p
}

// Check raises err as a Prolog error, or returns true if it is nil.
func (p Port) Check(err error) bool { return err == nil || p.Raise(err) }

// Wrote is Check for the results of a write.
func (p Port) Wrote(_ int, err error) bool { return p.Check(err) }

// Reached reports whether a read met the end of the stream, and raises any other error.
func (p Port) Reached(err error) bool { return err != nil && (errors.Is(err, io.EOF) || p.Raise(err)) }

// Passed is Reached for a read that uses the end up.
func (p Port) Passed(err error) bool {
	if !p.Reached(err) {
		return false
	}
	p.PassEnd()
	return true
}

// Raise raises a failure to read or write as a Prolog error.
func (p Port) Raise(err error) bool {
	c := p.Call
	switch {
	case errors.Is(err, ErrPastEnd):
		return c.PermissionError("input", "past_end_of_stream", p.Culprit())
	case errors.Is(err, ErrNotRepositionable):
		return c.PermissionError("reposition", "stream", p.Culprit())
	case errors.Is(err, ErrEncoding):
		return c.RaiseWithMessage(c.Term("representation_error", c.Atom("character")), err.Error())
	}
	operation, name := "write", p.Culprit()
	if p.IsInput() {
		operation = "read"
	}
	if aliases := Of(c.Machine).Aliases(p.Stream); len(aliases) > 0 {
		name = c.Atom(aliases[0])
	}
	return c.RaiseWithMessage(c.Term("io_error", c.Atom(operation), name), err.Error())
}

// RaiseFileError raises the error for the host's refusal to do action to a
// source_sink, a file or a directory.
func RaiseFileError(c *engine.Call, err error, action, kind string, culprit engine.Cell) bool {
	formal := c.Term("permission_error", c.Atom(action), c.Atom(kind), culprit)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		formal = c.Term("existence_error", c.Atom(kind), culprit)
	case errors.Is(err, syscall.EMFILE):
		formal = c.Term("resource_error", c.Atom("max_files"))
	}
	message := "this Prolog is confined, and may not do that"
	if cause := errors.Unwrap(err); cause != nil {
		message = cause.Error()
	} else if !errors.Is(err, fs.ErrPermission) {
		message = err.Error()
	}
	return c.RaiseWithMessage(formal, message)
}

var functorPosition = engine.StaticFunctor("$stream_position", 4)

// PositionTerm returns p as a program sees it.
func PositionTerm(m *engine.Machine, p Position) engine.Cell {
	return m.Compound(functorPosition, m.Int(p.Characters), engine.SmallInt(p.Line), engine.SmallInt(p.Column), m.Int(p.Bytes))
}

// PositionOf is the inverse of PositionTerm.
func PositionOf(m *engine.Machine, c engine.Cell) Position {
	if c.IsVar() {
		m.InstantiationError()
	}
	counts := m.AppendArgs(nil, c)
	if m.FunctorOf(c) != functorPosition || slices.ContainsFunc(counts, func(n engine.Cell) bool { return !n.IsSmallInt() || n.SmallInt() < 0 }) {
		m.DomainError("stream_position", c)
	}
	return Position{Characters: counts[0].SmallInt(), Line: m.MustInt(counts[1]), Column: m.MustInt(counts[2]), Bytes: counts[3].SmallInt()}
}
