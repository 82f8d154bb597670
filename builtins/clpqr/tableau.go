// Package clpqr solves linear constraints over the rationals and over floats. It
// is the Go half of library(clpq) and library(clpr).
//
// The constraints are kept as a tableau (Dutertre and de Moura, "A Fast
// Linear-Arithmetic Solver for DPLL(T)", 2006). Each basic variable has a row,
// which gives it in terms of the other variables, the parameters. An equation
// makes one more variable basic. An inequality is a bound on a variable, if need
// be on a new one that stands for its left side.
//
// The variables also have values, which satisfy every row and lie strictly
// inside every bound. So no inequality is an equation in disguise: a variable
// has only one possible value just when its row is a constant.
package clpqr

import (
	"slices"

	"gprolog/engine"
	"gprolog/term/fraction"
)

// side is the lower or the upper end of a variable's range.
type side int

const (
	lower side = iota
	upper
)

func (d side) opposite() side { return upper - d }

// sign is that of a move toward d.
func (d side) sign() int { return 2*int(d) - 1 }

// through returns where a product moves when one factor moves toward d, and the other has a sign.
func (d side) through(sign int) side {
	if sign < 0 {
		return d.opposite()
	}
	return d
}

type bound[N any] struct {
	limit           N
	isSet, isStrict bool
}

type variable[N number[N]] struct {
	// id orders the variables of one run.
	id int
	// cell is the Prolog variable, or [] for one of the solver's own.
	cell engine.Cell
	// record is where it lies on the heap, or 0 if it is new.
	record engine.Cell
	// visit is the last of solver.visits that came by.
	visit int
	// place is for linear.expanded.
	place     int
	isSuspect bool
	state[N]
}

// state is the part of a variable that an experiment restores.
type state[N number[N]] struct {
	isBasic  bool
	row      linear[N]
	bounds   [2]bound[N]
	excluded []N
	// value is not kept up for a basic variable that has no bound.
	value nudged[N]
	// uses counts the rows that mention it. Their variables are among users and
	// the list storedUsers, along with repeats and some that no longer do.
	uses        int
	users       []*variable[N]
	storedUsers engine.Cell
	changes     change
	experiment  int
}

// change is a set of the parts of a variable that differ from its record.
type change uint8

const (
	changedRow change = 1 << iota
	changedBounds
	changedValue
	changedUsers
)

func (v *variable[N]) isBounded() bool { return v.bounds[lower].isSet || v.bounds[upper].isSet }
func (v *variable[N]) isFixed() bool   { return v.isBasic && v.row.isConstant() }

// solver holds the part of the tableau that one call of a builtin has looked at.
type solver[N number[N]] struct {
	*engine.Machine
	field[N]
	variables []*variable[N]
	// fresh finds the variables that have no record yet.
	fresh map[engine.Cell]*variable[N]
	// suspects are the basic variables that may be outside their bounds.
	suspects []*variable[N]
	failed   bool
	visits   int
	// size estimates the cells that the new rows take, and work those of all that were ever made.
	size, work int
	// mostWork limits a projection, unless it is 0.
	mostWork int

	// experiment numbers the current one, or is 0; see mark.
	experiment int
	trail      []saved[N]

	parser parser[N]
	buffer []engine.Cell
	// ranks counts the variables that ordering/1 has placed, in all runs.
	ranks int
}

type saved[N number[N]] struct {
	variable *variable[N]
	state    state[N]
}

// keptRoom is the most variables for which a run leaves its buffers to the next.
const keptRoom = 1024

// begin starts a run, forgetting the last one.
func (s *solver[N]) begin() {
	if s.fresh == nil || len(s.variables) > keptRoom {
		*s = solver[N]{Machine: s.Machine, field: s.field, ranks: s.ranks, fresh: map[engine.Cell]*variable[N]{}}
	}
	clear(s.fresh)
	s.variables, s.suspects, s.trail = s.variables[:0], s.suspects[:0], nil
	s.failed, s.size, s.experiment, s.mostWork = false, 0, 0, 0
}

func (s *solver[N]) newVariable(cell engine.Cell) *variable[N] {
	id := len(s.variables)
	s.variables = slices.Grow(s.variables, 1)[:id+1]
	if s.variables[id] == nil { // or else an earlier run has left one
		s.variables[id] = new(variable[N])
	}
	v := s.variables[id]
	*v = variable[N]{id: id, cell: cell, state: state[N]{users: v.users[:0], storedUsers: engine.Nil}}
	return v
}

// standIn returns a new basic variable that equals a.
func (s *solver[N]) standIn(a linear[N]) *variable[N] {
	v := s.newVariable(engine.Nil)
	s.setRow(v, a.expanded())
	return v
}

func (s *solver[N]) alone(v *variable[N]) linear[N] { return linear[N]{terms: []term[N]{{v, s.one}}} }

// touch must come before each change to a variable.
func (s *solver[N]) touch(v *variable[N], what change) {
	if v.experiment != s.experiment {
		s.trail = append(s.trail, saved[N]{v, v.state})
		v.experiment = s.experiment
	}
	v.changes |= what
}

// checkpoint is a feasible state to return to.
type checkpoint struct{ trail, size int }

// mark starts an experiment, which undo takes back.
func (s *solver[N]) mark() checkpoint {
	s.experiment++
	return checkpoint{len(s.trail), s.size}
}

func (s *solver[N]) undo(to checkpoint) {
	for len(s.trail) > to.trail {
		old := pop(&s.trail)
		old.variable.state = old.state
	}
	for len(s.suspects) > 0 {
		pop(&s.suspects).isSuspect = false
	}
	s.failed, s.size = false, to.size
	s.experiment++
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

// poll looks at Ctrl-C, the limits, and the memory that the run has taken.
func (s *solver[N]) poll() {
	const cellsPerVariable = 32
	s.CountStep()
	s.Reserve(max(s.size, 0) + cellsPerVariable*(len(s.variables)+len(s.trail)))
}

// fitting returns k, unless it is too long to compute with.
func (s *solver[N]) fitting(k N) N {
	if s.isExact && k.Bits() > fraction.MaxBits {
		s.Raise(s.Term("resource_error", s.Atom("integer_size")))
	}
	return k
}

// setRow makes v basic, with a row that mentions only parameters.
func (s *solver[N]) setRow(v *variable[N], row linear[N]) {
	s.replaceRow(v, row)
	v.isBasic = true
	if row.isConstant() {
		s.failed = s.failed || !v.admits(row.constant)
		s.touch(v, changedBounds)
		v.bounds, v.excluded = [2]bound[N]{}, nil
	}
}

// replaceRow keeps each parameter's users up to date.
func (s *solver[N]) replaceRow(v *variable[N], row linear[N]) {
	if v.experiment == s.experiment { // or else the trail keeps the old row
		s.size -= v.row.cells()
	}
	s.touch(v, changedRow)
	old := v.row.terms
	drop := func() {
		s.touch(old[0].variable, changedUsers)
		old[0].variable.uses--
		old = old[1:]
	}
	for _, t := range row.terms {
		for len(old) > 0 && old[0].variable.id < t.variable.id {
			drop()
		}
		if len(old) > 0 && old[0].variable == t.variable {
			old = old[1:]
			continue
		}
		s.touch(t.variable, changedUsers)
		t.variable.uses++
		t.variable.users = append(t.variable.users, v)
	}
	for len(old) > 0 {
		drop()
	}
	s.fitting(row.constant)
	s.fitting(row.denominator)
	cells := row.cells()
	s.size, s.work = s.size+cells, s.work+cells
	v.row = row
	s.poll()
}

// admits reports whether v may have a value.
func (v *variable[N]) admits(value N) bool {
	for d, b := range v.bounds {
		if !b.isSet {
			continue
		}
		if beyond := value.Cmp(b.limit) * side(d).sign(); beyond > 0 || beyond == 0 && b.isStrict {
			return false
		}
	}
	for _, other := range v.excluded {
		if value.Cmp(other) == 0 {
			return false
		}
	}
	return true
}

// column returns the basic variables whose rows mention v, each with v's coefficient there.
func (s *solver[N]) column(v *variable[N]) []term[N] {
	if v.uses == 0 {
		return nil
	}
	s.loadUsers(v)
	s.visits++
	column := make([]term[N], 0, v.uses)
	for _, user := range v.users {
		if k, ok := user.row.coefficient(v); ok && user.visit != s.visits {
			user.visit = s.visits
			column = append(column, term[N]{user, k})
		}
	}
	if len(column) < len(v.users) {
		s.touch(v, changedUsers)
		v.users = make([]*variable[N], len(column))
		for i, t := range column {
			v.users[i] = t.variable
		}
	}
	return column
}

// move gives the parameter v a new value, and its users follow.
func (s *solver[N]) move(v *variable[N], to nudged[N]) {
	step := to.minus(v.value)
	if step.isZero() {
		return
	}
	for _, t := range s.column(v) {
		if t.variable.isBounded() {
			s.setValue(t.variable, t.variable.value.plus(step.times(t.coefficient)))
		}
	}
	s.setValue(v, to)
}

func (s *solver[N]) setValue(v *variable[N], value nudged[N]) {
	s.touch(v, changedValue)
	v.value = value
	s.suspect(v)
}

func (s *solver[N]) suspect(v *variable[N]) {
	if !v.isSuspect && v.isBounded() {
		v.isSuspect = true
		s.suspects = append(s.suspects, v)
	}
}

// eliminate makes the parameter v basic, and puts its row in its place everywhere.
func (s *solver[N]) eliminate(v *variable[N], row linear[N]) {
	for _, t := range s.column(v) {
		s.setRow(t.variable, t.variable.row.plus(t.coefficient, row, v))
	}
	s.touch(v, changedUsers)
	v.users, v.storedUsers = nil, engine.Nil
	s.setRow(v, row)
}

// pivot exchanges a basic variable with a parameter of its row. No value changes.
func (s *solver[N]) pivot(leaving, entering *variable[N]) {
	row := leaving.row.plus(s.one.Neg(), s.alone(leaving), nil).solvedFor(entering)
	s.replaceRow(leaving, linear[N]{})
	leaving.isBasic = false
	s.eliminate(entering, row)
}
