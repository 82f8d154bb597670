package arithmetic

// Each machine has its own random numbers. They differ from run to run unless
// the program gives a seed.

import (
	"crypto/sha256"
	"encoding/binary"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gprolog/engine"
)

type generator struct {
	*rand.Rand
	source *rand.PCG
}

var generators = engine.NewExtension(func(*engine.Machine) *generator {
	source := rand.NewPCG(rand.Uint64(), rand.Uint64())
	return &generator{rand.New(source), source}
})

// Seed starts the sequence of random numbers that belongs to seed.
func Seed(m *engine.Machine, seed string) {
	hash := sha256.Sum256([]byte(seed))
	generators.Of(m).source.Seed(binary.LittleEndian.Uint64(hash[:]), binary.LittleEndian.Uint64(hash[8:]))
}

// DrawSeed returns the next random number, from which to start other sequences.
func DrawSeed(m *engine.Machine) uint64 { return generators.Of(m).Uint64() }

// RandomState returns an integer from which SetRandomState resumes the sequence.
func RandomState(m *engine.Machine) engine.Cell {
	state, _ := generators.Of(m).source.MarshalBinary() // it cannot fail
	return m.BigInt(new(big.Int).SetBytes(state))
}

// SetRandomState reports whether state came from RandomState.
func SetRandomState(m *engine.Machine, state engine.Cell) bool {
	return m.IsInteger(state) && generators.Of(m).source.UnmarshalBinary(m.BigValue(state).Bytes()) == nil
}

func randomFloat(c call) engine.Cell {
	return c.Float((float64(generators.Of(c.Machine).Uint64N(1<<52)) + 0.5) / (1 << 52))
}

func randomInteger(c call, limit engine.Cell) engine.Cell {
	c.mustBePositive(limit)
	g := generators.Of(c.Machine)
	if limit.IsSmallInt() {
		return engine.SmallInt(g.Int64N(limit.SmallInt()))
	}
	// Draw as many bits as the limit has, until they make a number below it.
	bound := c.big(limit)
	digits := slices.Clone(bound.Bits())
	for {
		for i := range digits {
			digits[i] = big.Word(g.Uint())
		}
		digits[len(digits)-1] >>= len(digits)*bits.UintSize - bound.BitLen()
		if n := new(big.Int).SetBits(digits); n.Cmp(bound) < 0 {
			return c.BigInt(n)
		}
	}
}
