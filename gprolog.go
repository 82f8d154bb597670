// Package gprolog embeds Prolog in a Go program: make a [Machine], consult a
// program, and range over the answers to a query.
//
// Machines share nothing, so any number can run in parallel; each is for one
// goroutine at a time. A machine has no files, input or output unless its
// [Config] gives them, and can never write a file or run a command.
package gprolog

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"slices"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/stream"
)

// Config says what a machine may use. The zero value is a sealed machine.
type Config struct {
	// Input, Output and Messages are user_input, user_output and user_error.
	Input            io.Reader
	Output, Messages io.Writer
	// Files is all that the program can read.
	Files fs.FS
	// StackLimit bounds the machine's memory, in bytes. The default is 1 GB.
	StackLimit int64
	// ISO makes syntax, arithmetic, ordering and errors strictly the standard's.
	ISO bool
	// NoMachineCode keeps the machine from generating and running machine code, which makes it slower.
	NoMachineCode bool
}

// Machine is one Prolog, with its program.
type Machine struct {
	engine *engine.Machine // nil once closed
	config Config
	// calls are those in progress, innermost last.
	calls []call
	// willWatch says that the engine is to call watch at its next poll.
	willWatch bool
	// loadErrors collects the errors of the Consult in progress, if there is one.
	loadErrors *[]error
	// cause is the latest error of a predicate written in Go.
	cause error
}

// call is a call of Consult or Query.
type call struct {
	ctx          context.Context
	stopWatching func() // nil until its context is watched
}

// New returns a machine with an empty program. Close it to free its memory.
func New(config Config) (*Machine, error) {
	m := &Machine{config: config}
	var err error
	m.engine, err = builtins.New(builtins.Config{
		Host: m.hostWith(config.Files), StackLimit: config.StackLimit, ISO: config.ISO,
		NoMachineCode: config.NoMachineCode, Report: m.report,
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Machine) hostWith(files fs.FS) host.Host {
	return host.Confined(host.Standard{In: m.config.Input, Out: m.config.Output, Err: m.config.Messages}, files)
}

func (m *Machine) report(d *diagnostic.Diagnostic) {
	if m.loadErrors != nil && d.Severity == diagnostic.Error {
		*m.loadErrors = append(*m.loadErrors, newError(d))
		return
	}
	// If messages cannot be written, there is nowhere left to say so.
	_, _ = stream.Of(m.engine).UserError.WriteString(d.Render(false))
}

var (
	errClosed  = errors.New("gprolog: the machine is closed")
	errRunning = errors.New("gprolog: cannot close a machine during a query")
)

// Close flushes the machine's output and frees its memory.
func (m *Machine) Close() error {
	if len(m.calls) > 0 {
		return errRunning
	}
	if m.engine == nil {
		return nil
	}
	closing := m.engine
	m.engine = nil
	return closing.Close()
}

// during runs a call that ctx can end.
func (m *Machine) during(ctx context.Context, run func() error) error {
	if m.engine == nil {
		return errClosed
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if !m.willWatch {
		m.willWatch = true
		m.engine.Interrupt(m.watch)
	}
	depth := len(m.calls)
	m.calls = append(m.calls, call{ctx: ctx})
	defer func() {
		if stop := m.calls[depth].stopWatching; stop != nil {
			stop()
		}
		m.calls = slices.Delete(m.calls, depth, depth+1)
	}()
	return run()
}

// watch lets the contexts of the calls in progress stop the engine. It is put off
// until a poll, since a short query is over in little more time than this takes.
func (m *Machine) watch(e *engine.Machine) {
	m.willWatch = false
	for i, c := range m.calls {
		if c.stopWatching != nil {
			continue
		}
		deadline := e.NewDeadline(func() error { return context.Cause(c.ctx) })
		stop := context.AfterFunc(c.ctx, deadline.Pass)
		m.calls[i].stopWatching = func() {
			stop()
			deadline.Lift()
		}
	}
}

// Consult loads the program that r holds, in place of any that was loaded under
// the same name. A mistake costs only the clause that holds it; the result
// joins an [*Error] for each. Warnings go to Config.Messages.
func (m *Machine) Consult(ctx context.Context, name string, r io.Reader) error {
	data, err := host.ReadAll(r, m.config.StackLimit)
	if err != nil {
		return err
	}
	source, err := parser.Decode(name, data)
	if err != nil {
		return err
	}
	return m.load(ctx, func() error { return load.ConsultSource(m.engine, source) })
}

// ConsultFS is Consult for a file in files. While it loads, the program can read
// files, and so load others beside it.
func (m *Machine) ConsultFS(ctx context.Context, files fs.FS, name string) error {
	return m.load(ctx, func() error {
		streams := stream.Of(m.engine)
		defer func(usual host.Host) { streams.Host = usual }(streams.Host)
		streams.Host = m.hostWith(files)
		return load.Consult(m.engine, name)
	})
}

func (m *Machine) load(ctx context.Context, consult func() error) error {
	return m.during(ctx, func() error {
		var mistakes []error
		defer func(outer *[]error) { m.loadErrors = outer }(m.loadErrors)
		m.loadErrors = &mistakes
		err := m.errorOf(consult(), nil)
		return errors.Join(append(mistakes, err, stream.Of(m.engine).Flush())...)
	})
}

// Query yields each answer to a query, whose full stop may be left off. The
// variables named in given, which may be nil, start with those values. An error
// comes last: an [*Error], a [*Halt], or the cause of ctx.
//
// Answers are found as the loop asks for them. The loop's body may run other
// queries, but each must end before this one goes on.
func (m *Machine) Query(ctx context.Context, query string, given Bindings) iter.Seq2[Bindings, error] {
	return func(yield func(Bindings, error) bool) {
		err := m.during(ctx, func() error { return m.solve(ctx, query, given, yield) })
		if err != nil {
			yield(nil, err)
		}
	}
}

func (m *Machine) solve(ctx context.Context, text string, given Bindings, yield func(Bindings, error) bool) error {
	e := m.engine
	typed, err := query.Read(e, e.User, text)
	if errors.Is(err, io.EOF) {
		return errors.New("gprolog: the query is empty")
	}
	if err != nil {
		return m.errorOf(err, nil)
	}
	q := query.StartWith(e, e.User, typed, func(cells []engine.Cell) { bind(e, typed.Clause.Variables, cells, given) })
	defer q.Close()
	var answer Bindings
	for q.Next() && q.Try(func() { answer = bindingsOf(e, typed.Clause.Variables, q.Variables) }) {
		if err := stream.Of(e).Flush(); err != nil {
			return err
		}
		if !yield(answer, nil) {
			return nil
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	q.Close()
	flushed := stream.Of(e).Flush()
	return cmp.Or(m.errorOf(q.Err(), q.Problem()), flushed)
}

// Predicate is a predicate written in Go. It receives its arguments as the
// values of [Bindings], and returns its answers, none to fail. Each answer has a
// value for each argument, or nil to leave that argument as it is. An error is
// thrown as error(go_error(Message), _).
type Predicate func(ctx context.Context, args []any) (answers [][]any, err error)

// Register defines name/arity, in place of any definition that the program has.
// The standard's own predicates cannot be replaced.
func (m *Machine) Register(name string, arity int, predicate Predicate) error {
	e := m.engine
	if e == nil {
		return errClosed
	}
	if arity < 0 || arity > engine.MaxPredicateArity {
		return errors.New("gprolog: no predicate can have this arity")
	}
	builtin := &engine.Builtin{Head: name, Run: func(c *engine.Call) bool { return m.callGo(c, predicate) }}
	return m.errorOf(e.Try(func() {
		e.DefineBuiltin(e.Predicate(e.User, engine.NewFunctor(e.Atom(name), arity)), builtin)
	}), nil)
}

func (m *Machine) callGo(c *engine.Call, predicate Predicate) bool {
	cells := make([]engine.Cell, c.Arity())
	for i := range cells {
		cells[i] = c.Arg(i)
	}
	answers, err := predicate(m.calls[len(m.calls)-1].ctx, valuesOf(c.Machine, cells))
	if err != nil {
		m.cause = err
		c.Raise(c.Term(goError, c.NewString(err.Error())))
	}
	return c.Enumerate(len(answers), func(c *engine.Call, n int) bool {
		if len(answers[n]) != c.Arity() {
			c.Stop(errors.New("gprolog: an answer must have one value for each argument"))
		}
		for i, cell := range cellsOf(c.Machine, answers[n]) {
			if !c.UnifyArg(i, cell) {
				return false
			}
		}
		return true
	})
}
