package builtins

// A program names a stream by the term '$stream'(N) or by an alias. Most
// predicates come in two arities, and the shorter uses the current stream.

import (
	"errors"
	"io"
	"io/fs"
	"syscall"

	"gprolog/engine"
	"gprolog/system/stream"
)

var functorStream = engine.StaticFunctor("$stream", 1)

func streamTerm(m *engine.Machine, s *stream.Stream) engine.Cell {
	return m.Compound(functorStream, engine.SmallInt(s.ID))
}

func isStreamTerm(m *engine.Machine, c engine.Cell) bool {
	return m.FunctorOf(c) == functorStream && m.ArgOf(c, 0).IsSmallInt()
}

// findStream returns the open stream that c names, or nil.
func findStream(m *engine.Machine, c engine.Cell) *stream.Stream {
	switch {
	case isStreamTerm(m, c):
		return stream.Of(m).ByID(int(m.ArgOf(c, 0).SmallInt()))
	case c.IsAtom():
		return stream.Of(m).ByAlias(m.AtomName(c))
	}
	return nil
}

// streamArg returns the open stream that argument i names.
func streamArg(c *engine.Call, i int) *stream.Stream {
	name := c.Arg(i)
	s := findStream(c.Machine, name)
	switch {
	case s != nil:
	case name.IsVar():
		c.InstantiationError()
	case name.IsAtom() || isStreamTerm(c.Machine, name):
		c.ExistenceError("stream", name)
	default:
		c.DomainError("stream_or_alias", name)
	}
	return s
}

// port is a stream as one call uses it.
type port struct {
	*stream.Stream
	call *engine.Call
	// name is the argument that named the stream, or 0 if it is the current one.
	name engine.Cell
}

var atomUserStream = engine.StaticAtom("user")

// eitherPortArg returns the stream in argument i, whichever way it leads.
func eitherPortArg(c *engine.Call, i int) port { return port{streamArg(c, i), c, c.Arg(i)} }

// portArg returns the stream in argument i, or the current one if i is negative.
func portArg(c *engine.Call, i int, input bool) port {
	streams := stream.Of(c.Machine)
	switch {
	case i < 0 && input:
		return port{streams.Input, c, 0}
	case i < 0:
		return port{streams.Output, c, 0}
	case c.Arg(i) == atomUserStream && input:
		return port{streams.UserInput, c, atomUserStream}
	case c.Arg(i) == atomUserStream:
		return port{streams.UserOutput, c, atomUserStream}
	}
	p := eitherPortArg(c, i)
	if p.IsInput() != input {
		c.PermissionError(direction(input), "stream", p.name)
	}
	return p
}

func direction(input bool) string {
	if input {
		return "input"
	}
	return "output"
}

// source returns the text stream to read, for a predicate that has n arguments
// besides the optional stream in front.
func source(c *engine.Call, n int) port { return portArg(c, c.Arity()-n-1, true).forText() }

// sink is source for output.
func sink(c *engine.Call, n int) port { return portArg(c, c.Arity()-n-1, false).forText() }

func currentOutput(c *engine.Call) port { return portArg(c, -1, false).forText() }

func outputArg(c *engine.Call, i int) *stream.Stream { return portArg(c, i, false).forText().Stream }

func (p port) culprit() engine.Cell {
	if p.name == 0 {
		return streamTerm(p.call.Machine, p.Stream)
	}
	return p.name
}

func (p port) forText() port {
	if p.Binary && p.call.ISO {
		p.call.PermissionError(direction(p.IsInput()), "binary_stream", p.culprit())
	}
	return p
}

func (p port) forBytes() port {
	if !p.Binary && (p.call.ISO || p.Encoding != "octet" && p.Encoding != "iso_latin_1") {
		p.call.PermissionError(direction(p.IsInput()), "text_stream", p.culprit())
	}
	return p
}

// check raises err as a Prolog error, or returns true if it is nil.
func (p port) check(err error) bool { return err == nil || p.raise(err) }

// wrote is check for the results of a write.
func (p port) wrote(_ int, err error) bool { return p.check(err) }

// reached reports whether a read met the end of the stream, and raises any other error.
func (p port) reached(err error) bool { return err != nil && (errors.Is(err, io.EOF) || p.raise(err)) }

// passed is reached for a read that uses the end up.
func (p port) passed(err error) bool {
	if !p.reached(err) {
		return false
	}
	p.PassEnd()
	return true
}

func (p port) raise(err error) bool {
	c := p.call
	switch {
	case errors.Is(err, stream.ErrPastEnd):
		return c.PermissionError("input", "past_end_of_stream", p.culprit())
	case errors.Is(err, stream.ErrNotRepositionable):
		return c.PermissionError("reposition", "stream", p.culprit())
	case errors.Is(err, stream.ErrEncoding):
		return c.RaiseWithMessage(c.Term("representation_error", c.Atom("character")), err.Error())
	}
	operation, name := "write", p.culprit()
	if p.IsInput() {
		operation = "read"
	}
	if aliases := stream.Of(c.Machine).Aliases(p.Stream); len(aliases) > 0 {
		name = c.Atom(aliases[0])
	}
	return c.RaiseWithMessage(c.Term("io_error", c.Atom(operation), name), err.Error())
}

// raiseFileError raises the error for the host's refusal to do action to a
// source_sink, a file or a directory.
func raiseFileError(c *engine.Call, err error, action, kind string, culprit engine.Cell) bool {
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
