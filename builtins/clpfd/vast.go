package clpfd

// Propagation on vast domains could go on for ever, so it is cut short.

import "gprolog/engine"

func (i interval) isVast() bool {
	return !i.low.isSmall() || !i.high.isSmall() || i.high-i.low > vastWidth
}

const (
	// A domain wider than this is vast: too wide to empty one value at a time.
	vastWidth = 1 << 32
	// How often in one run an infinite or a vast domain may wake propagators.
	maxInfiniteMoves = 16
	maxVastMoves     = 1 << 16
)

// keepsMoving counts the changes to a vast domain, and reports whether there
// have been too many: X #> Y, Y #> X, X #> 0 would raise both bounds for ever.
// No solution is gained or lost by stopping, since every propagator runs again
// when its variables are bound.
func (s *solver) keepsMoving(x engine.Cell, hull interval) bool {
	if !x.IsVar() {
		return false
	}
	_, record := s.constrain(x)
	first := s.run * (maxVastMoves + 1)
	moves := s.ArgOf(record, fieldMoves).SmallInt() - first
	if moves < 0 || moves > maxVastMoves { // counted in another run
		moves = 0
	}
	if moves == maxVastMoves || moves >= maxInfiniteMoves && !hull.isFinite() {
		return true
	}
	if moves == 0 {
		s.moving = append(s.moving, record)
	}
	s.SetArgForever(record, fieldMoves, engine.SmallInt(first+moves+1))
	return false
}

// forgetMoves clears the counts, so that =@=/2 finds equal constraints equal.
func (s *solver) forgetMoves() {
	for _, record := range s.moving {
		s.SetArgForever(record, fieldMoves, zero)
	}
}
