package engine

// A builtin raises an error by calling one of the functions here, which do not
// return: they panic, and the running query recovers. They are declared to
// return a bool so that a builtin can end with one.

import "errors"

// Exception is a Prolog exception that no catch/3 caught.
type Exception struct {
	// Ball is the term that was thrown. Load it before running anything else,
	// since nothing keeps its atoms alive.
	Ball *Stored
	// Trace holds the goals that were running, innermost first.
	Trace []Frame
}

func (*Exception) Error() string { return "uncaught Prolog exception" }

// stop is the panic that Stop raises.
type stop struct{ err error }

// Throw is throw/1.
func (m *Machine) Throw(ball Cell) bool { panic(&Exception{Ball: m.Store(ball)}) }

// Stop ends the running query with err. Cleanup goals run, but no catch/3 can
// intervene. It serves halt/1, abort/0 and Ctrl-C.
func (m *Machine) Stop(err error) bool { panic(stop{err}) }

// Propagate passes the error of a nested query on to the query around it.
func (m *Machine) Propagate(err error) bool {
	if exception, ok := errors.AsType[*Exception](err); ok {
		panic(exception)
	}
	return m.Stop(err)
}

// Try runs f, and returns the *Exception or Stop error that it raises, if any;
// what f bound is then undone. Go code outside any query needs it around
// whatever may raise, and building a term may.
func (m *Machine) Try(f func()) (err error) {
	mark, query, saved, call := m.Mark(), m.query, m.registers, m.call
	defer func() {
		if raised := recover(); raised != nil {
			err = errorOf(raised)
			m.closeQueriesWithin(query)
			m.registers, m.call = saved, call
			m.Undo(mark)
		}
	}()
	f()
	m.keep(mark)
	return nil
}

var functorContext = StaticFunctor("context", 2)

// Raise throws error(formal, context(Name/Arity, _)), naming the running builtin.
func (m *Machine) Raise(formal Cell) bool { return m.Throw(m.errorTerm(formal)) }

// RaiseWithMessage is Raise with a sentence for the user in the context.
func (m *Machine) RaiseWithMessage(formal Cell, message string) bool {
	ball := m.errorTerm(formal)
	m.bind(m.ArgOf(m.ArgOf(ball, 1), 1), m.Atom(message))
	return m.Throw(ball)
}

func (m *Machine) errorTerm(formal Cell) Cell {
	context := m.Compound(functorContext)
	if m.call.functor != 0 {
		m.bind(m.ArgOf(context, 0), m.IndicatorTerm(m.call.functor))
	}
	return m.Compound(FunctorError, formal, context)
}

// IndicatorTerm returns the term Name/Arity.
func (m *Machine) IndicatorTerm(f Functor) Cell {
	return m.Compound(FunctorSlash, f.Name(), SmallInt(f.Arity()))
}

// InstantiationError says that an argument is not bound enough.
func (m *Machine) InstantiationError() bool { return m.Raise(m.Atom("instantiation_error")) }

// UninstantiationError says that culprit should have been unbound.
func (m *Machine) UninstantiationError(culprit Cell) bool {
	return m.Raise(m.Term("uninstantiation_error", culprit))
}

// TypeError says that culprit is not of the expected type; or, if it is
// unbound, raises an instantiation error.
func (m *Machine) TypeError(expected string, culprit Cell) bool {
	if m.Deref(culprit).IsVar() {
		m.InstantiationError()
	}
	return m.Raise(m.Term("type_error", m.Atom(expected), culprit))
}

// DomainError says that culprit has the right type but a wrong value.
func (m *Machine) DomainError(domain string, culprit Cell) bool {
	return m.Raise(m.Term("domain_error", m.Atom(domain), culprit))
}

// ExistenceError says that there is no such thing as culprit.
func (m *Machine) ExistenceError(kind string, culprit Cell) bool {
	return m.Raise(m.Term("existence_error", m.Atom(kind), culprit))
}

// PermissionError says that action may not be done to culprit.
func (m *Machine) PermissionError(action, kind string, culprit Cell) bool {
	return m.Raise(m.Term("permission_error", m.Atom(action), m.Atom(kind), culprit))
}

// RepresentationError says that a value is past one of the system's limits.
func (m *Machine) RepresentationError(limit string) bool {
	return m.Raise(m.Term("representation_error", m.Atom(limit)))
}

var (
	functorResourceError = StaticFunctor("resource_error", 1)
	// These are needed when there is no room to make them.
	_, _, _ = StaticAtom("memory"), StaticAtom("stack_overflow"), StaticAtom("code")
)

// ResourceError says that the machine has run out of something.
func (m *Machine) ResourceError(resource string) bool {
	// The heap may be full, so the ball is made directly in its stored form:
	// error(resource_error(Resource), _).
	panic(&Exception{Ball: &Stored{cells: []Cell{
		1*cellSize | tagStruct,
		Cell(FunctorError), 4*cellSize | tagStruct, 3 * cellSize,
		Cell(functorResourceError), m.Atom(resource),
	}}})
}

func (m *Machine) overflow() {
	m.collector.overflowed = true
	m.requestPoll()
	m.ResourceError("stack_overflow")
}
