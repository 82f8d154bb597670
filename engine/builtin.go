package engine

// How a predicate written in Go is declared, and reads its arguments.

import (
	"slices"
	"strconv"
	"strings"
)

// Builtin declares a predicate written in Go. Help, completion, the reference
// page and a test of each example all derive from it.
type Builtin struct {
	// Head gives the name and the modes, in functional notation and with the
	// name unquoted: "atom_length(+Atom, ?Length)", "=(?Left, ?Right)", "nl".
	Head string
	// Doc says in a sentence what the predicate means.
	Doc string
	// Example is a query and its answers, as the REPL shows them.
	Example string
	// ISO is the section of the standard that defines the predicate, if any.
	ISO string
	// Meta gives the arguments as meta_predicate/1 would, if any is a goal or
	// depends on the caller's module: "0, ?, 0" for catch/3.
	Meta string
	// Effect is what a call does besides binding variables. It may be left out
	// where a builtin and all its neighbours are pure.
	Effect Effect
	// Run reports whether the call succeeds.
	Run func(*Call) bool
	// Shortcuts, if set, tells the compiler when a goal need not be called.
	Shortcuts func(m *Machine, goal Cell) []Shortcut
}

// Effect tells whynot/1, which must change nothing, how to treat a builtin.
type Effect uint8

const (
	// Pure is safe to run: it only looks, writes to the current output, or makes
	// a change that backtracking undoes.
	Pure Effect = iota + 1
	// Writes sends output elsewhere, or waits, and can be left out.
	Writes
	// WritesOrBuilds is Writes if the first argument is a stream, and Pure if it
	// asks for text, as atom(A) does.
	WritesOrBuilds
	// Asserts adds the clause in its argument, which can be taken back.
	Asserts
	// Lasting is any other change, and the reading of input.
	Lasting
)

// Indicator names a predicate independently of any machine.
type Indicator struct {
	Name  string
	Arity int
}

func (i Indicator) String() string { return i.Name + "/" + strconv.Itoa(i.Arity) }

// Indicator returns the name and arity in b's Head.
func (b *Builtin) Indicator() Indicator {
	name, arguments, ok := strings.Cut(b.Head, "(")
	if !ok {
		return Indicator{name, 0}
	}
	return Indicator{name, strings.Count(arguments, ",") + 1}
}

// IndicatorOf returns f as a name and an arity.
func (m *Machine) IndicatorOf(f Functor) Indicator { return Indicator{m.AtomName(f.Name()), f.Arity()} }

// Call is one call of a builtin. Arguments count from 0.
type Call struct {
	*Machine
	functor Functor
	caller  *Predicate // the builtin as the calling module sees it
}

// Context returns the module from which the builtin was called.
func (c *Call) Context() *Module { return c.caller.Module }

// Caller is Context for code that a builtin calls with only the machine. Outside
// any builtin it is the user's module.
func (m *Machine) Caller() *Module {
	if m.call.functor == 0 || m.call.caller == nil {
		return m.User
	}
	return m.call.Context()
}

// Arity returns the number of arguments.
func (c *Call) Arity() int { return c.functor.Arity() }

func register(i int) address { return address(i) * cellSize }

// Arg returns argument i.
func (c *Call) Arg(i int) Cell { return c.mem.deref(c.mem.get(register(i))) }

// ReplaceArg changes what Arg(i) returns, also after a later Retry. It is how a
// builtin keeps a heap term from one answer to the next.
func (c *Call) ReplaceArg(i int, value Cell) { c.mem.set(register(i), value) }

// KeepArgs replaces all the arguments, of which there may then be more or fewer.
func (c *Call) KeepArgs(values ...Cell) {
	c.live = copy(c.mem.cells(register(0), len(values)), values)
}

// UnifyArg unifies argument i with value.
func (c *Call) UnifyArg(i int, value Cell) bool {
	arg := c.Arg(i)
	if arg.IsVar() && !value.IsVar() && c.occursCheck == OccursCheckOff {
		c.bind(arg, value) // most builtins end this way
		return true
	}
	return arg == value || c.Unify(arg, value)
}

// UnifyInt unifies argument i with an integer.
func (c *Call) UnifyInt(i, n int) bool {
	if cell := SmallInt(n); cell.SmallInt() == int64(n) {
		return c.UnifyArg(i, cell)
	}
	return c.UnifyArg(i, c.Int(int64(n)))
}

// UnifyAtom unifies argument i with an atom.
func (c *Call) UnifyAtom(i int, name string) bool { return c.UnifyArg(i, c.Atom(name)) }

// IntArg returns argument i, which must be an integer; see MustInt.
func (c *Call) IntArg(i int) int {
	arg := c.Arg(i)
	if arg.IsSmallInt() {
		return int(arg.SmallInt())
	}
	return c.MustInt(arg)
}

// AtomArg returns the name of argument i, which must be an atom.
func (c *Call) AtomArg(i int) string { return c.MustAtom(c.Arg(i)) }

// ListArg returns the elements of argument i, which must be a list.
func (c *Call) ListArg(i int) []Cell { return c.MustList(c.Arg(i)) }

// GoalArg returns argument i, which must be callable, and the module it belongs to.
func (c *Call) GoalArg(i int) (*Module, Cell) {
	module, goal := c.StripModule(c.Context(), c.Arg(i))
	return module, c.MustCallable(goal)
}

// MustInt returns the value of an integer. One that does not fit in a cell is
// clamped to MinSmallInt or MaxSmallInt, which no count or position can reach.
func (m *Machine) MustInt(c Cell) int {
	switch {
	case c.IsSmallInt():
		return int(c.SmallInt())
	case !m.IsInteger(c):
		m.TypeError("integer", c)
	case m.mem.get(c-tagBox)&boxKindMask == boxNegative:
		return MinSmallInt
	}
	return MaxSmallInt
}

// MustAtom returns the name of an atom.
func (m *Machine) MustAtom(c Cell) string {
	if !c.IsAtom() {
		m.TypeError("atom", c)
	}
	return m.AtomName(c)
}

// MustCallable returns c if it is an atom or a compound.
func (m *Machine) MustCallable(c Cell) Cell {
	if !c.IsCallable() {
		m.TypeError("callable", c)
	}
	return c
}

// MustList returns the elements of a list.
func (m *Machine) MustList(list Cell) []Cell { return m.AppendList([]Cell{}, list) }

// AppendList is MustList that appends to elements.
func (m *Machine) AppendList(elements []Cell, list Cell) []Cell {
	// Most lists fit in the room that the caller has, and need only one pass.
	short, rest := elements, list
	for ; rest.IsCons() && len(short) < cap(short); rest = m.Tail(rest) {
		short = append(short, m.Head(rest))
	}
	if rest == Nil {
		return short
	}
	length, end := m.SkipList(list)
	if end.IsVar() {
		m.InstantiationError()
	} else if end != Nil {
		m.TypeError("list", list)
	}
	for elements = slices.Grow(elements, length); list.IsCons(); list = m.Tail(list) {
		elements = append(elements, m.Head(list))
	}
	return elements
}

// MustPartialList checks that c is a list or could become one.
func (m *Machine) MustPartialList(c Cell) {
	if _, end := m.SkipList(c); end != Nil && !end.IsVar() {
		m.TypeError("list", c)
	}
}

// Become makes the call go on as call(module:goal), with all its answers and
// without nesting. Return its result at once.
func (c *Call) Become(module *Module, goal Cell) bool {
	c.ReplaceArg(0, goal)
	c.callGoal(module, 0)
	return true
}
