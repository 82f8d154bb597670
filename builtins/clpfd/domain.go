package clpfd

// A domain is a set of integers as a term that never changes. One that lies
// within 0..59, as most do, is a small integer with a bit for each member. Else one
// modest interval is a negative small integer that holds both ends. Any
// other is a compound that holds the two ends of each of its intervals.

import (
	"iter"
	"math/bits"
	"slices"
	"sort"

	"gprolog/engine"
)

type domain engine.Cell

const (
	bitsetSize = 60
	rangeBits  = bitsetSize / 2
)

var (
	atomIntervals = engine.StaticAtom("$intervals")
	emptyDomain   = bitset(0)
)

func bitset(members uint64) domain { return domain(engine.SmallInt(int64(members))) }
func (d domain) isPacked() bool    { return engine.Cell(d).IsSmallInt() }
func (d domain) isBitset() bool    { return engine.Cell(d).IsNaturalWithout(engine.SmallInt(0)) }
func (d domain) count() integer    { return integer(bits.OnesCount64(d.bits())) }
func (d domain) bits() uint64      { return uint64(engine.Cell(d).SmallInt()) }

// bitOf returns the bitset of n alone, which is empty if n does not fit in one.
func bitOf(n integer) engine.Cell { return engine.Cell(bitset(1 << uint64(n) % (1 << bitsetSize))) }

// packed returns the domain of an interval that is modest and not empty.
func (i interval) packed() domain {
	if i.low >= 0 && i.high < bitsetSize {
		return bitset(2<<(i.high&63) - 1<<(i.low&63))
	}
	return domain(engine.SmallInt(engine.MinSmallInt | int64(i.low+maxModest)<<rangeBits | int64(i.high+maxModest)))
}

func hullOfBits(members uint64) interval {
	// The extra bits spare the processor a test for the empty set.
	return interval{integer(bits.TrailingZeros64(members | 1<<63)), integer(bits.Len64(members|1) - 1)}
}

// packedHull is hull for a domain that is a small integer.
func (d domain) packedHull() interval {
	n := d.bits()
	if int64(d) >= 0 {
		return hullOfBits(n)
	}
	return interval{integer(n>>rangeBits%(2*maxModest)) - maxModest, integer(n%(2*maxModest)) - maxModest}
}

// bits returns the part of i that a bitset can hold.
func (i interval) bits() uint64 {
	if i.high < 0 || i.low >= bitsetSize {
		return 0
	}
	return (2<<uint(min(i.high, bitsetSize-1)) - 1) &^ (1<<uint(max(i.low, 0)) - 1)
}

func (a set) bits() (members uint64) {
	for _, i := range a {
		members |= i.bits()
	}
	return members
}

func (s *solver) allIntegers() domain {
	return domain(s.Compound(engine.NewFunctor(atomIntervals, 2), atomInf, atomSup))
}

func (s *solver) singleton(n integer) domain {
	if n.isModest() {
		return interval{n, n}.packed()
	}
	return s.newDomain(set{{n, n}})
}

func (s *solver) newDomain(a set) domain {
	if len(a) == 1 && a[0].low.isModest() && a[0].high.isModest() {
		return a[0].packed()
	}
	ends := s.ends[:0]
	for _, i := range a {
		ends = append(ends, s.cell(i.low), s.cell(i.high))
	}
	return s.fromEnds(ends)
}

// fromEnds makes a domain of the ends of its intervals, which are in s.ends' memory.
func (s *solver) fromEnds(ends []engine.Cell) domain {
	s.ends = ends
	if len(ends) == 0 {
		return emptyDomain
	}
	hull := interval{s.boundOf(ends[0]), s.boundOf(ends[len(ends)-1])}
	if len(ends) == 2 && hull.low.isModest() && hull.high.isModest() {
		return hull.packed()
	}
	if hull.low >= 0 && hull.high < bitsetSize {
		var members uint64
		for i := 0; i < len(ends); i += 2 {
			members |= interval{s.boundOf(ends[i]), s.boundOf(ends[i+1])}.bits()
		}
		return bitset(members)
	}
	return domain(s.Compound(engine.NewFunctor(atomIntervals, len(ends)), ends...))
}

// endCount, end and endsOf read a domain that is not a bitset.
func (s *solver) endCount(d domain) int {
	if d.isPacked() {
		return 2
	}
	return s.FunctorOf(engine.Cell(d)).Arity()
}

func (s *solver) end(d domain, i int) integer {
	if d.isPacked() {
		hull := d.packedHull()
		return [...]integer{hull.low, hull.high}[i]
	}
	return s.boundOf(s.ArgOf(engine.Cell(d), i))
}

func (s *solver) endsOf(d domain) []engine.Cell {
	if d.isPacked() {
		return append(s.ends[:0], s.cell(s.end(d, 0)), s.cell(s.end(d, 1)))
	}
	return s.AppendArgs(s.ends[:0], engine.Cell(d))
}

// appendSet appends the intervals of d to result.
func (s *solver) appendSet(result set, d domain) set {
	if !d.isBitset() {
		for i, count := 0, s.endCount(d); i < count; i += 2 {
			result = append(result, interval{s.end(d, i), s.end(d, i+1)})
		}
		return result
	}
	for members := d.bits(); members != 0; {
		low := bits.TrailingZeros64(members)
		carried := members + 1<<low // clears the lowest run of ones, and sets the bit above it
		result = append(result, interval{integer(low), integer(bits.TrailingZeros64(carried) - 1)})
		members &= carried
	}
	return result
}

// hull returns the least and the greatest member of a domain that has some.
func (s *solver) hull(d domain) interval {
	if d.isPacked() {
		return d.packedHull()
	}
	return interval{s.end(d, 0), s.end(d, s.endCount(d)-1)}
}

func (s *solver) size(d domain) integer {
	if d.isBitset() {
		return d.count()
	}
	if d.isPacked() {
		hull := d.packedHull()
		return hull.high - hull.low + 1
	}
	count := s.endCount(d)
	size := integer(count / 2)
	for i := 0; i < count; i += 2 {
		size = s.add(size, s.add(s.end(d, i+1), -s.end(d, i)))
	}
	return size
}

func (s *solver) contains(d domain, n integer) bool {
	if d.isBitset() {
		return d.bits()>>uint64(n)&1 != 0
	}
	if d.isPacked() {
		hull := d.packedHull()
		return hull.low <= n && n <= hull.high
	}
	_, found := s.locate(d, n)
	return found
}

// locate returns the place of the low end of the first interval that is not
// wholly below n, and whether n is in it.
func (s *solver) locate(d domain, n integer) (at int, found bool) {
	count := s.endCount(d)
	at = 2 * sort.Search(count/2, func(i int) bool { return !s.less(s.end(d, 2*i+1), n) })
	return at, at < count && !s.less(n, s.end(d, at))
}

// without returns d less the member n: d itself, if n is not in it.
func (s *solver) without(d domain, n integer) domain {
	if d.isBitset() {
		return bitset(d.bits() &^ (1 << uint64(n)))
	}
	at, found := s.locate(d, n)
	if !found {
		return d
	}
	ends := s.endsOf(d)
	pieces := make([]engine.Cell, 0, 4)
	if s.less(s.end(d, at), n) {
		pieces = append(pieces, ends[at], s.cell(s.add(n, -1)))
	}
	if s.less(n, s.end(d, at+1)) {
		pieces = append(pieces, s.cell(s.add(n, 1)), ends[at+1])
	}
	return s.fromEnds(slices.Replace(ends, at, at+2, pieces...))
}

// clip returns the part of d that lies in i, which is not empty.
func (s *solver) clip(d domain, i interval) domain {
	if d.isBitset() {
		return bitset(d.bits() & i.bits())
	}
	if d.isPacked() {
		hull := d.packedHull()
		if i.low > hull.high || i.high < hull.low {
			return emptyDomain
		}
		return interval{max(i.low, hull.low), min(i.high, hull.high)}.packed()
	}
	if s.endCount(d) == 2 {
		i = s.overlap(i, s.hull(d))
		if s.isEmpty(i) {
			return emptyDomain
		}
		return s.fromEnds(append(s.ends[:0], s.cell(i.low), s.cell(i.high)))
	}
	ends := s.endsOf(d)
	first, cutsLow := s.locate(d, i.low)
	end, cutsHigh := s.locate(d, i.high)
	if cutsLow {
		ends[first] = s.cell(i.low)
	}
	if cutsHigh {
		ends[end+1] = s.cell(i.high)
		end += 2
	}
	return s.fromEnds(append(ends[:0], ends[first:end]...))
}

// members yields the members of a finite domain in rising order.
func (s *solver) members(d domain) iter.Seq[integer] {
	return func(yield func(integer) bool) {
		if d.isBitset() {
			for rest := d.bits(); rest != 0 && yield(integer(bits.TrailingZeros64(rest))); {
				rest &= rest - 1
			}
			return
		}
		for i, count := 0, s.endCount(d); i < count; i += 2 {
			for n, high := s.end(d, i), s.end(d, i+1); !s.less(high, n); n = s.add(n, 1) {
				if !yield(n) {
					return
				}
			}
		}
	}
}

// within returns the part of d that lies in a: d itself, if that is all of it.
func (s *solver) within(d domain, a set) domain {
	if d.isBitset() {
		return bitset(d.bits() & a.bits())
	}
	s.before = s.appendSet(s.before[:0], d)
	s.after = s.intersect(s.after[:0], s.before, a)
	if s.sameSet(s.before, s.after) {
		return d
	}
	return s.newDomain(s.after)
}

// common returns the part of d that lies in other: d itself, if that is all of it.
func (s *solver) common(d, other domain) domain {
	if d.isBitset() && other.isBitset() {
		return bitset(d.bits() & other.bits())
	}
	return s.within(d, s.appendSet(make(set, 0, 8), other))
}
