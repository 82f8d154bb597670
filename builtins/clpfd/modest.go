package clpfd

// Most models have only modest numbers, whose sums and products fit in a word. For
// those the commonest propagators need none of the care of integer.go. Each of those
// in modest_*.go does what its general form does, until it has no more to do, or passes the case on.

import "gprolog/engine"

const (
	// Modest integers lie closer to zero than maxModest.
	maxModest = 1 << (rangeBits - 1)
	// After maxRounds a propagator that still narrows its variables lets the others run.
	maxRounds = 8
)

func (n integer) isModest() bool { return uint64(n+maxModest) < 2*maxModest }

// outcome is how the run of a modest propagator ends.
type outcome int

const (
	passed outcome = iota // to the general form, perhaps with a part of the work done
	failed
	settled
	unfinished // it should run again after the others
	entailed   // it holds, whatever values its variables get
)

func (o outcome) provided(holds bool) outcome {
	if holds {
		return o
	}
	return failed
}

// operand is a handle and its bounds, which are modest.
type operand struct {
	handle handle
	interval
}

// load reports whether h is modest.
func (s *solver) load(o *operand, h handle) bool {
	d := s.domainAt(h)
	o.handle = h
	if d.isPacked() {
		o.interval = d.packedHull()
		return true
	}
	ends := engine.Cell(d)
	low, high := s.fields.Get(ends, 0), s.fields.Get(ends, s.fields.Arity(ends)-1)
	o.interval = interval{integer(low.SmallInt()), integer(high.SmallInt())}
	return low.IsSmallInt() && high.IsSmallInt() && o.low.isModest() && o.high.isModest()
}

// tighten is confine. It brings the operand's bounds up to date.
func (s *solver) tighten(o *operand, low, high integer) bool {
	return low <= o.low && o.high <= high || s.shrink(o, low, high)
}

// shrink is tighten for bounds that cut some values off. No other operand has o's handle.
func (s *solver) shrink(o *operand, low, high integer) bool {
	low, high = max(low, o.low), min(high, o.high)
	if low > high {
		return false
	}
	d := s.domainAt(o.handle)
	switch {
	case d.isBitset():
		members := d.bits() & (2<<(high&63) - 1<<(low&63))
		if members == 0 {
			return false
		}
		d, o.interval = bitset(members), hullOfBits(members)
	case d.isPacked():
		o.interval = interval{low, high}
		d = o.packed()
	default:
		d = s.clip(d, interval{low, high})
		o.interval = s.hull(d)
		return s.narrow(o.handle, d)
	}
	if o.low == o.high {
		return s.bind(o.handle, o.low)
	}
	s.change(o.handle, d, true)
	return true
}
