// Package clpfd solves constraints over the integers. It is the Go half of
// library(clpfd).
//
// A constraint is enforced by propagators, which remove from their variables'
// domains the values that cannot be part of a solution. A change to a domain
// schedules the propagators that watch it, and a run ends when none is left.
//
// Domains and propagators are ordinary terms, reached from the variables'
// attributes and changed with setarg. So backtracking restores them, the
// collector reclaims them, and copy_term/2 and findall/3 make independent
// copies, with no help from this package. Go holds only the queues of one run.
package clpfd

import (
	"math/big"

	"gprolog/engine"
)

type solver struct {
	*engine.Machine
	fields engine.Fields
	// run numbers the calls of the solver. Marks that are made with it need no
	// clearing when a run fails or is interrupted.
	run int64
	// The work that is left, most urgent first.
	bindings      []binding
	cheap, costly queue
	// moving holds the records whose moves this run has counted.
	moving []engine.Cell

	parser   parser
	short    shortSum
	formulas []formula
	graph    valueGraph

	// Buffers, each for one function.
	operands       [2]big.Int
	ends, listed   []engine.Cell
	parsed         [1]interval
	before, after  set
	summands       []summand
	weighted       []weighted
	holders        []handle
	rows           []engine.Cell
	parts, profile []period
	changes        []change
}

var solvers = engine.NewExtension(func(m *engine.Machine) *solver {
	s := &solver{Machine: m, fields: m.Fields(), run: shown.SmallInt()}
	m.BeforeWaking = s.beforeWaking
	return s
})

// begin starts a run.
func begin(m *engine.Machine) *solver {
	s := solvers.Of(m)
	s.run++
	s.bindings, s.formulas, s.moving = s.bindings[:0], s.formulas[:0], s.moving[:0]
	s.cheap.clear()
	s.costly.clear()
	return s
}

// pollWhileGrowing is for loops over a term, which sharing can make
// exponentially long, that have gathered count things so far.
func (s *solver) pollWhileGrowing(count int) {
	s.Poll()
	s.Reserve(8 * count)
}

func (s *solver) mustBeAcyclic(c engine.Cell) {
	if !s.IsAcyclic(c) {
		s.TypeError("acyclic_term", c)
	}
}
