package clpb

// What can be read off a diagram in a pass or two. A path from the root to truth
// stands for solutions, in which the variables that it skips have either value.

import (
	"math/big"
	"math/bits"

	"gprolog/term/fraction"
)

// usage says what the paths to truth do at one level.
type usage struct{ isSkipped, takesLow, takesHigh bool }

func (u usage) isTested() bool { return u.takesLow || u.takesHigh }
func (u usage) isForced() bool { return !u.isSkipped && u.takesLow != u.takesHigh }

// usages returns the usage of each level, for a function that is not false.
func (d diagram) usages(levels int) []usage {
	usages := make([]usage, levels)
	// farthest is the lowest level that an edge from each level goes to.
	farthest := make([]int, levels)
	for _, n := range d[truth+1:] {
		level := n.level()
		if n.low() != falsity {
			usages[level].takesLow, farthest[level] = true, max(farthest[level], d[n.low()].level())
		}
		if n.high() != falsity {
			usages[level].takesHigh, farthest[level] = true, max(farthest[level], d[n.high()].level())
		}
	}
	reach := d[d.root()].level()
	for level := range usages {
		usages[level].isSkipped = level < reach
		reach = max(reach, farthest[level])
	}
	return usages
}

// Fingerprints are sums and products modulo this prime.
const prime = 1<<61 - 1

func multiplyAdd(a, b, c uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return (high<<3 + low>>61 + low&prime + c) % prime
}

// fingerprints returns for each level a hash of the set of paths that take a high
// edge there. Two variables that no path skips are equal in every solution only if
// their fingerprints are. A path's hash is the product of its high edges' weights.
func (d diagram) fingerprints(levels int) []uint64 {
	weights := make([]uint64, levels)
	for level, weight := 0, uint64(1); level < levels; level++ {
		weight = multiplyAdd(weight, weight, 0x9E3779B97F4A7C15%prime)
		weights[level] = weight
	}
	below, above := make([]uint64, len(d)), make([]uint64, len(d))
	below[truth], above[d.root()] = 1, 1
	for r := truth + 1; r <= d.root(); r++ {
		below[r] = multiplyAdd(weights[d[r].level()], below[d[r].high()], below[d[r].low()])
	}
	sums := make([]uint64, levels)
	for r := d.root(); r > truth; r-- {
		n := d[r]
		through := multiplyAdd(above[r], weights[n.level()], 0)
		above[n.low()] = (above[n.low()] + above[r]) % prime
		above[n.high()] = (above[n.high()] + through) % prime
		sums[n.level()] = multiplyAdd(through, below[n.high()], sums[n.level()])
	}
	return sums
}

// areEqual reports whether two variables that no path skips are equal in every
// solution. The first lies above the second.
func (d diagram) areEqual(first, second int) bool {
	// A node's value is the set of what the paths from it give to the second.
	const zero, one, mismatch = 1, 2, 4
	return fold(d, 0, 0, func(n node, low, high uint8) uint8 {
		switch {
		case n.level() == second && n.low() == falsity:
			return one
		case n.level() == second && n.high() == falsity:
			return zero
		case n.level() == second:
			return zero | one
		case n.level() == first && (low&one != 0 || high&zero != 0):
			return mismatch
		}
		return low | high
	})&mismatch == 0
}

// count returns the number of solutions over all the levels.
func (d diagram) count(levels int, poll func()) *big.Int {
	// A node's value counts the solutions from its own level down.
	from := func(level int, child ref, count *big.Int) *big.Int {
		if skipped := min(d[child].level(), levels) - level; skipped > 0 && child != falsity {
			return new(big.Int).Lsh(count, uint(skipped))
		}
		return count
	}
	return from(0, d.root(), fold(d, new(big.Int), big.NewInt(1), func(n node, low, high *big.Int) *big.Int {
		poll()
		return new(big.Int).Add(from(n.level()+1, n.low(), low), from(n.level()+1, n.high(), high))
	}))
}

// maximum returns the greatest sum of the weights of the levels that are 1 in a
// solution, for a function that is not false. It starts from the best that could
// be, and finds the path that loses least; a skipped level loses nothing.
func (d diagram) maximum(weights []fraction.Fraction) fraction.Fraction {
	var best, none fraction.Fraction
	for _, weight := range weights {
		if weight.Sign() > 0 {
			best = best.Add(weight)
		}
	}
	return best.Sub(fold(d, none, none, func(n node, low, high fraction.Fraction) fraction.Fraction {
		if weight := weights[n.level()]; weight.Sign() > 0 {
			low = low.Add(weight)
		} else {
			high = high.Sub(weight)
		}
		if n.low() == falsity || n.high() != falsity && high.Cmp(low) < 0 {
			return high
		}
		return low
	}))
}
